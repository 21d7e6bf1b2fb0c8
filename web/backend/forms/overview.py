"""Every rule that has a form, in the describer's words, and the list of what the house rule changes."""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import Literal

from interpreter.core.messages import Label
from interpreter.core.tree.parts import Path, Rule
from interpreter.core.tree.rules import GridRow, Level, Priority, Rung, Scenario, ScoreLine, Setting, TableRow
from interpreter.words.briefs import brief

from .difference import at
from .fields import fields_of, title_of
from .house_rule import USUAL_LEVEL, Group, OpenHouseRule, Said, groups_of
from .records import FormChange, FormGroup, FormParent, FormRule, FormSection
from .replacements import new_rungs

WHY_TEXT = {"looks": "looks", "actions": "steps", "flow": "steps", "commands": "steps"}
WHY_TEXT |= {"questions": "questions", "types": "pieces", "data": "pieces", "state": "pieces", "decks": "pieces"}


def _upwards(path: Path) -> Iterator[Path]:
    return (Path(path[:length]) for length in range(len(path), 0, -1))


def nearest_form(house: OpenHouseRule, path: Path) -> Rule | None:
    """The rule that holds the path. Or else the first that lies within it, or the first thing that it says."""
    for above in _upwards(path):
        if above in house.shown:
            return house.shown[above]
    within = (Path(path), Path(path[:2]), Path.of("messages", *path[:2])) if path else ()
    return next((rule for above in within for each, rule in house.shown.items() if each.is_within(above)), None)


def why_text(house: OpenHouseRule, reasons: Container[str] = WHY_TEXT.values()) -> list[str]:
    return [house.word(each) for each in ("steps", "questions", "pieces", "looks") if each in reasons]


def parent_of(house: OpenHouseRule) -> FormParent | None:
    if not house.base.merged.variants:
        return None
    *_, parent = house.base.merged.variants
    paths = (each.path for each in house.base.changes if each.variant == parent and each.path.section in WHY_TEXT)
    reasons = {WHY_TEXT[path.section] for path in paths if not {"when", "needs", "start", "cards"} & set(path[2:3])}
    return {"title": house.wording.variant(parent), "needs_text": why_text(house, reasons)}


def _can_move(rule: Rule) -> bool:
    """A last row that always fits stays last."""
    return isinstance(rule, Rung) or (isinstance(rule, GridRow | TableRow) and rule.when is not None)


class Overview:
    def __init__(self, house: OpenHouseRule) -> None:
        self.house = house
        self.touched = {above for entry in house.entries for above in _upwards(entry.path)}
        self.removed = {entry.path for entry in house.entries if entry.verb == "remove"} - house.shown.keys()
        self.views: dict[Path, FormRule] = {}
        self.sections: list[FormSection] = []
        before = {group.path: group.rules for group in groups_of(house.base, {})} if self.removed else {}
        for group in house.groups:
            view = self._group(group, before.get(group.path, []))
            if not view["rules"] and not group.adds:
                continue
            title = house.word(group.section)
            if not self.sections or self.sections[-1]["title"] != title:
                self.sections.append({"title": title, "about": house.word(f"{group.section}_about"), "groups": []})
            self.sections[-1]["groups"].append(view)

    def _rule(self, rule: Rule) -> FormRule:
        house, path = self.house, rule.path
        label, is_removed = title_of(house, rule), path in self.removed
        if isinstance(rule, Setting) and rule.about:
            label = house.wording.text(rule.about)
        elif isinstance(rule, Priority):
            label, path = house.word("among"), path / "among"  # its rungs are rules of their own
        lines = brief(house.base if is_removed else house.rules, rule.template if isinstance(rule, Said) else rule)
        if rule is USUAL_LEVEL and house.rules.level:
            lines = [Label(house.rules.level)]
        self.views[rule.path] = view = FormRule(
            path=str(rule.path),
            label=label,
            look=house.values.look(str(rule.speaker.path if isinstance(rule, Said) else rule.path)),
            lines=[parts for each in lines if (parts := house.values.parts(each))],
            mark="",
            can=[],
        )
        if is_removed:
            view["mark"] = "removed"
        elif path in self.touched or house.differs(path) or (isinstance(rule, Said) and rule.key):
            is_added = house.is_new(rule.path) and rule is not USUAL_LEVEL and not isinstance(rule, Said)
            view["mark"] = "added" if is_added else "changed"
        if view["mark"]:
            view["can"].append("take_back")
        return view

    def _group(self, group: Group, before: list[Rule]) -> FormGroup:
        house, shown = self.house, {rule.path: [rule] for rule in group.rules}
        first = behind = list[Rule]()
        for rule in before:  # what is switched off stays in its place
            if rule.path in self.removed:
                behind.append(rule)
            behind = shown.get(rule.path, behind)
        views = [self._rule(rule) for rules in (first, *shown.values()) for rule in rules]
        movable = [rule for rule in group.rules if _can_move(rule)] if group.adds != "add_scenario" else []
        for rule in movable[1:]:
            self.views[rule.path]["can"].append("earlier")
        for rule in movable[:-1]:
            self.views[rule.path]["can"].append("later")
        for rule in movable or (each for each in group.rules if isinstance(each, ScoreLine)):
            self.views[rule.path]["can"].append("remove")
        owner = house.rules.by_path.get(group.path) or house.rules.by_path.get(group.path.parent)
        return {
            "path": str(group.path),
            "title": f"{group.number or ''} {house.title(owner.path)}".strip() if owner else "",
            "rules": views,
            "adds": group.adds and house.word(group.adds),
            "offers": new_rungs(house, owner) if isinstance(owner, Priority) else [],
        }


def changes_of(house: OpenHouseRule, views: dict[Path, FormRule]) -> list[FormChange]:
    """A rule that has moved has two entries, and is one change. So are several fields of one form."""
    reworded = {Path.of("reword", each.key): path for path, each in house.shown.items() if isinstance(each, Said)}
    found: dict[Path, FormChange] = {}
    for verb, path, _ in house.entries:
        path = reworded.get(path, path)
        holder = next((each for each in _upwards(path) if each in views), None)
        change = FormChange(path=str(path), rule="", what="changed", where="", words=[], needs_text="")
        if holder in (None, path) and verb in ("add", "remove"):
            change["what"] = _fate(house, path)
        if holder and path.section in ("settings", "messages", "default_level"):
            change["where"] = views[holder]["label"]
        else:
            change["where"] = " › ".join(map(house.title, _leading_to(holder or path)))
        if not _has_form(house, path, holder):
            change["needs_text"] = house.word(WHY_TEXT.get(path.section, "unusual"))
        elif holder:
            change["words"] = [part for line in views[holder]["lines"] for part in (" · ", *line)][1:]
            if holder in found and found[holder]["path"] != change["path"]:
                change["path"] = str(holder)
            path = holder
        if not change["needs_text"] and change["what"] != "removed" and (rule := nearest_form(house, path)):
            change["rule"] = str(rule.path)
        found[path] = change
    return list(found.values())


def _fate(house: OpenHouseRule, path: Path) -> Literal["added", "removed", "moved"]:
    if at(house.new, path) is None:
        return "removed"
    return "added" if house.is_new(path) else "moved"


def _leading_to(path: Path) -> list[Path]:
    """A section's name is not the game's, and nor are the keys that only hold rules."""
    path = Path(path[1:]) if path.section == "looks" and path[1:] else path
    named = [each for each in _upwards(path) if each[1:] and each.name not in ("prefer", "scenarios")]
    return named[::-1] or [path]


def _has_form(house: OpenHouseRule, path: Path, holder: Path | None) -> bool:
    """Whether the forms could have made the change at this path."""
    if holder is None:
        return isinstance(house.rules.by_path.get(path), Scenario)
    if path == holder or holder not in house.shown:
        return path.section not in WHY_TEXT and (path.section != "terms" or not house.is_new(path))
    if isinstance(house.shown[holder], Level):
        return path[2] in house.rules.settings
    return not _edited_by_form(house, holder).isdisjoint(_upwards(path))


@lru_cache(maxsize=1)
def _edited_by_form(house: OpenHouseRule, holder: Path) -> set[Path]:
    fields = fields_of(house, house.shown[holder])
    keys = [each.key for each in fields if each.kind or each.formula or each.is_optional]
    keys += [Path.of(kind) for each in fields for kind in each.options]
    return {Path(holder + key) for key in keys}
