"""Every rule that has a form, in the player aid's words, and the list of what the house rule changes."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from interpreter.authoring.files import File
from interpreter.core.messages import BRACES
from interpreter.core.reading.document import Node
from interpreter.core.tree.types import YES_NO, Choice, Number, Typed
from interpreter.words.aid.records import Parts
from interpreter.words.aid.sections import grids, priorities, tables
from interpreter.words.plain_phrases import Words

from .. import own_files
from .entries import Entry, entries_in, lies_in
from .fields import candidates, fields_of, messages, reworded_by, title_of
from .house_rule import OpenHouseRule
from .names import in_reach, is_local, of_item, taken_by
from .offers import first_test
from .pieces import label_of, word
from .records import FormChange, FormGroup, FormLabel, FormOffer, FormOffers, FormParent, FormRule, FormSection, Word
from .yaml_text import YamlText

WHY_TEXT: dict[str, Word] = {"looks": "looks", "actions": "steps", "flow": "steps", "commands": "steps"}
WHY_TEXT |= {"questions": "questions", "types": "pieces", "data": "pieces", "state": "pieces", "decks": "pieces"}
IN_FORMS = ("when", "needs", "start")
NO_RULES = ("prefer", "scenarios")
TESTS: tuple[Word, ...] = ("favour", "avoid")


def _rung_offers(house: OpenHouseRule, path: str) -> list[FormOffers]:
    own = of_item(candidates(house, path))
    found: dict[Word, list[FormOffer]] = {kind: [] for kind in (*TESTS, "highest", "lowest", "order")}
    for thing in in_reach(house, path, taken_by(house.rules, path) | own):
        if not is_local(thing) or not any(each.text in own for each in thing.walk()):
            continue
        text, label = thing.text, label_of(house, thing)
        if isinstance(thing.type, Number):
            found["highest"].append({"label": {"text": label}, "value": {"highest": text}})
            found["lowest"].append({"label": {"text": label}, "value": {"lowest": text}})
        elif isinstance(thing.type, Choice):
            by = {} if text == "it" else {"by": text}
            found["order"].append({"label": {"text": label}, "value": by | {"order": [*thing.type.values]}})
        if (thing.type is YES_NO or isinstance(thing.type, Choice)) and (test := first_test(thing)):
            for kind in TESTS:
                offer: FormOffer = {"label": {"text": label}, "value": {kind: test}}
                if thing.type is not YES_NO:
                    offer |= {"label": {"text": f"{label} …"}, "next": len(test)}
                found[kind].append(offer)
    for kind in TESTS:
        found[kind].append({"label": word("own_test"), "value": {kind: "true"}})
    found["order"].append({"label": word("random"), "value": {"random": True}})
    return [{"title": word(kind), "offers": offers} for kind, offers in found.items() if offers]


def _holder(path: str, rules: Iterable[str]) -> str:
    """The innermost of these rules that the path lies in, if any."""
    return max((each for each in rules if lies_in(path, each)), key=len, default="")


class Overview:
    def __init__(self, house: OpenHouseRule) -> None:
        self.house, self.voice = house, house.voice

    @cached_property
    def _aid(self) -> dict[str, list[Parts]]:
        blocks = [block for build in (grids, tables, priorities) for block in build(self.voice)]
        entries = [entry for block in blocks for entry in (block["head"], *block["entries"]) if entry]
        return {each["path"]: [cell[0]["parts"] if cell else [] for cell in each["cells"]] for each in entries}

    def parts(self, words: Words) -> Parts:
        return self.voice.values.parts(self.voice.message(words))

    def _made(self, node: Node) -> Parts:
        formula = self.house.rules.parsed.get(node)
        return self.parts(self.voice.operand(formula.root)) if formula else []

    def _lines(self, path: str, node: Node) -> list[Parts]:
        """A rule that the house rule has touched is worded from its formulas, which cannot be out of date."""
        house, (section, _, name) = self.house, path.partition(".")
        own = [] if house.differs(path) else self._aid.get(path, [])
        if section == "settings":
            setting = house.rules.settings[name]
            own_values = [
                self.voice.say(
                    "plain_with_value", name=house.wording.label(level), value=Typed(setting.type, given[name])
                )
                for level, given in house.rules.levels.items()
                if given.get(name, setting.usual) != setting.usual
            ]
            return [
                self.parts((Typed(setting.type, setting.usual),)),
                self.parts(self.voice.joined("plain_and", own_values)),
            ]
        if section == "levels":
            given = house.rules.levels[name].items()
            values = ((house.wording.label(key), Typed(house.rules.settings[key].type, each)) for key, each in given)
            said = (self.voice.say("plain_with_value", name=key, value=value) for key, value in values)
            return [self.parts(self.voice.joined("plain_and", said))]
        if section == "default_level":
            return [[house.wording.label(house.rules.level or "")]]
        if section == "state" and not node["is"]:
            state = house.rules.declared[name]
            return [self._made(node["start"]) or self.parts((Typed(state.type, house.rules.start[state.slot]),))]
        if section in ("grids", "tables"):
            when, *rest = self._aid.get(path, [[]])
            actions, results = (rest[:1], rest[1:]) if section == "grids" else ([], rest)
            return [when if own else self._made(node["when"]) or when, *actions, *(["→ ", *each] for each in results)]
        if section == "priorities" and ".prefer." in path:
            return own or [self.parts(self.voice.rung(path))]
        if section in ("actions", "flow"):
            test = node["needs" if section == "actions" else "when"]
            return [self.parts(self.voice.because(path)) or self._made(test)] if test else []
        if section == "dice":
            return [[house.wording.formula(node["faces"].text.strip("[]")).replace("..", "\N{EN DASH}")]]
        if section == "decks":
            return [self._made(node["cards"]) or [*self.parts(self.voice.written(node["cards"].text.strip("[]{}")))]]
        return [self._made(node["among"] if section == "priorities" else node.main("is"))]

    def rule(self, path: str, node: Node) -> FormRule:
        house, label = self.house, title_of(self.house, path)
        if path.startswith("settings.") and node["about"]:
            label = {"text": house.wording.text(node["about"].text.strip())}
        elif path.startswith("priorities.") and path.count(".") == 1:
            label = word("among")
        rule: FormRule = {
            "path": path,
            "label": label,
            "look": self.voice.values.look(path),
            "lines": [line for line in self._lines(path, node) if line],
            "mark": "",
            "can": [],
        }
        if house.is_touched(path + ".among" if label == word("among") else path):
            rule["mark"] = "added" if house.is_new(path) and path != "default_level" else "changed"
            rule["can"].append("take_back")
        return rule

    def group(self, path: str, entries: Iterable[tuple[str, Node]], adds: Word | None = None) -> FormGroup:
        title = self.house.label(path.removesuffix(".prefer")) if "." in path else ""
        return {
            "path": path,
            "title": title,
            "rules": [self.rule(*each) for each in entries],
            "adds": adds,
            "offers": [],
        }

    def ladder(self, path: str, adds: Word) -> FormGroup:
        """Of rules whose order counts. A last row that always fits stays last."""
        is_table = path.startswith("tables.")
        entries = [(each, node) for each, node in self.house.under(path) if not is_table or "gives" in node]
        group = self.group(path, entries, adds)
        loose = [
            rule for rule, (_, node) in zip(group["rules"], entries, strict=True) if adds == "add_rung" or node["when"]
        ]
        for rule in loose:
            rule["can"] += ["earlier"] if rule is not loose[0] else []
            rule["can"] += ["later"] if rule is not loose[-1] else []
            rule["can"].append("remove")
        return group

    def _plain(self, section: str, adds: Word | None = None) -> list[FormGroup]:
        return [self.group(section, self.house.under(section), adds)]

    def _priorities(self) -> Iterator[FormGroup]:
        for path, node in self.house.under("priorities"):
            group = self.ladder(f"{path}.prefer", "add_rung")
            group["rules"].insert(0, self.rule(path, node))
            group["offers"] = _rung_offers(self.house, path)
            yield group

    def _grids(self) -> Iterator[FormGroup]:
        for path, grid in self.house.under("grids"):
            for at, (scenario, _) in enumerate(self.house.under(f"{path}.scenarios"), 1):
                group = self.ladder(scenario, "add_row")
                group["title"] = f"{at} {group['title']}"
                yield group
            stuck = [(f"{path}.stuck", grid["stuck"])] if grid["stuck"] else []
            yield self.group(f"{path}.scenarios", stuck, "add_scenario") | {"title": self.house.label(path)}

    def _messages(self) -> FormGroup:
        group = self.group("messages", [])
        for path, speaker, old, new in messages(self.house):
            is_changed = old != " ".join(new.split())
            group["rules"].append(
                {
                    "path": path,
                    "label": title_of(self.house, path),
                    "look": self.voice.values.look(speaker),
                    "lines": [[re.sub("…+", "…", BRACES.sub("…", self.house.wording.text(new)))]],
                    "mark": "changed" if is_changed else "",
                    "can": ["take_back"] if is_changed else [],
                }
            )
        return group

    def _in_force(self) -> list[FormSection]:
        house = self.house
        state = [(path, node) for path, node in house.under("state") if path[len("state.") :] in house.rules.declared]
        state.sort(key=lambda each: each[1]["show"].value is not True)
        derived = [each for each in state if each[1]["is"]]
        levels = self.group("levels", house.under("levels"), "add_level" if house.rules.settings else None)
        levels["rules"] += [self.rule("default_level", house.node("default_level"))] if house.rules.levels else []
        score = self._plain("score", "add_line")
        for rule in score[0]["rules"]:
            rule["can"].append("remove")
        sections: dict[Word, list[FormGroup]] = {
            "settings": self._plain("settings"),
            "levels": [levels],
            "start": [self.group("state", (each for each in state if each not in derived))],
            "priorities": list(self._priorities()),
            "grids": list(self._grids()),
            "tables": [self.ladder(path, "add_row") for path, _ in house.under("tables")],
            "decks": self._plain("decks"),
            "dice": self._plain("dice"),
            "actions": self._plain("actions"),
            "flow": self._plain("flow"),
            "terms": [self.group("terms", [*house.under("terms"), *derived])],
            "score": score,
            "messages": [self._messages()],
        }
        return [{"id": name, "groups": groups} for name, groups in sections.items()]

    @cached_property
    def sections(self) -> list[FormSection]:
        sections = self._in_force()
        if any(entry.section == "remove" and not self.house.node(entry.path) for entry in self.house.entries):
            self._add_removed(sections)
        for section in sections:
            section["groups"] = [group for group in section["groups"] if group["rules"] or group["adds"]]
        return [section for section in sections if section["groups"]]

    def _add_removed(self, sections: list[FormSection]) -> None:
        """What is switched off stays in its place, in the words that it had."""
        base = self.house.base
        groups = {group["path"]: group["rules"] for section in sections for group in section["groups"]}
        for section in Overview(OpenHouseRule(base, base, "format: 1", self.house.wording)).sections:
            for group in (each for each in section["groups"] if each["path"] in groups and each["path"] != "messages"):
                shown, place = groups[group["path"]], 0
                for rule in group["rules"]:
                    if Entry("remove", rule["path"]) in self.house.entries and not self.house.node(rule["path"]):
                        shown.insert(place, rule | {"mark": "removed", "can": ["take_back"]})
                    place = next((at for at, each in enumerate(shown, 1) if each["path"] == rule["path"]), place)

    @cached_property
    def _rules(self) -> dict[str, FormRule]:
        return {rule["path"]: rule for each in self.sections for group in each["groups"] for rule in group["rules"]}

    def shown_in(self, path: str) -> str:
        """The rule that shows this path, or the first that lies within it."""
        return _holder(path, self._rules) or next((each for each in self._rules if lies_in(each, path)), "")

    def changes(self) -> list[FormChange]:
        """A rule that has moved has two entries, and is one change. So is a rule whose entries would all read alike."""
        rules = self._rules
        found = {change["path"]: change for change in (self._change(entry, rules) for entry in self.house.entries)}
        by_rule: dict[str, list[FormChange]] = {}
        for path, change in found.items():
            by_rule.setdefault(_holder(path, rules), []).append(change)
        for holder, (first, *others) in by_rule.items():
            if holder and others and all(each | {"path": first["path"]} == first for each in others):
                first["path"] = holder
                for each in others:
                    del found[each["path"]]
        return list(found.values())

    def parent(self) -> FormParent | None:
        base = self.house.base.merged
        if len(base.files) < 2:
            return None
        variant = YamlText(File(base.files[-1], own_files.disk()).read_text()).root
        added = (entry.path.split(".") for entry in entries_in(variant) if entry.section == "add")
        reasons = {WHY_TEXT[names[0]] for names in added if names[0] in WHY_TEXT and names[-1] not in IN_FORMS}
        return {"title": self.house.wording.variant(variant["id"].text), "needs_text": sorted(reasons, reverse=True)}

    def _change(self, entry: Entry, rules: dict[str, FormRule]) -> FormChange:
        house, path = self.house, f"settings.{entry.path}" if entry.section == "set" else entry.path
        if entry.section == "reword":
            path = reworded_by(house, entry.path) or f"reword.{entry.path}"
        holder = _holder(path, rules)
        is_part = holder not in ("", path)
        rule = rules[holder] if holder else next((rules[each] for each in rules if lies_in(each, path)), None)
        what: Word = "changed"
        if not is_part and entry.section in ("add", "remove"):
            what = "added" if house.is_new(path) else "moved"
            if not house.node(path):
                what = "removed"
        names = [name for name in (rule["path"] if is_part and rule else path).split(".") if name not in NO_RULES]
        own_names = names[2 if names[0] == "looks" else 1 :]  # a section's name is not the game's, and not translated
        where: list[FormLabel] = [{"text": house.label(name)} for name in own_names or names[-1:]]
        needs_text = None if rule and self._has_form(rule, path) else WHY_TEXT.get(names[0], "unusual")
        if rule and holder and names[0] in ("settings", "messages", "default_level"):
            where = [rule["label"]]
        words = [part for line in rule["lines"] for part in (" · ", *line)][1:] if rule and not needs_text else []
        is_open = rule and not needs_text and what != "removed"
        return {
            "path": path,
            "rule": rule["path"] if rule and is_open else "",
            "what": what,
            "where": where,
            "words": words,
            "needs_text": needs_text,
        }

    def _has_form(self, rule: FormRule, path: str) -> bool:
        """Whether the forms could have made the change at this path."""
        section, key = path.partition(".")[0], path.removeprefix(rule["path"] + ".")
        if not lies_in(path, rule["path"]):
            return section == "grids" and path.count(".") == 3
        if path == rule["path"]:
            return section not in WHY_TEXT and (section != "terms" or not self.house.is_new(path))
        keys = [each.key for each in fields_of(self.house, rule["path"]) if each.kind or each.is_formula]
        is_turned = key in ("lowest", "highest", "favour", "avoid")
        return is_turned or any(lies_in(key, each) for each in keys)
