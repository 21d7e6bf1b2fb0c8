"""The section `looks`. It mirrors the paths of the rules, and bears on none of them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from ..faults import AutomaError, Place, Report, error, nearest, unknown
from ..messages import Phrase, phrase, placeholders
from ..reading import images
from ..reading.document import Node
from ..reading.schema import shipped
from ..reading.spans import offer_yaml
from ..tree.changes import changed_by, is_stale
from ..tree.looks import PALETTE, PLAIN, Help, Look, Looks
from ..tree.parts import Path
from ..tree.rules import Action, Command, Phase, Priority, Question, Rung, TableRow, Term, Variable
from ..tree.ruleset import Ruleset
from ..tree.types import Choice, List, Number, Record, Type, Typed, innermost
from .scope import check_wordings, slots_in
from .symbols import noun

LEAVE_HELP_TRUE = ("auto", "before", "after")  # keys of a rule that a variant may change
HEX_COLOUR = re.compile(r"#[0-9a-f]{6}")
NO_ANSWER = phrase("no_answer_type")
LONGEST_EMOJI = 12  # a family or a flag is several characters


@cache
def icon_names() -> Collection[str]:
    return dict(json.loads((shipped("schema") / "icons.json").read_text("utf-8")))


def read_looks(rules: Ruleset, report: Report) -> Looks:
    for rule in rules.by_path.values():
        if isinstance(rule, Phase | Action | Term | Priority | Rung | TableRow):
            about = rules.merged.rules.lookup(str(rule.path))["about"]
            if isinstance(about.value, str) and not _is_overtaken(about, rules):
                with report.catching():
                    _settings_in(about, rules)
    return _LookReader(rules, report).looks()


def _is_overtaken(about: Node, rules: Ruleset) -> bool:
    """A variant may remove or declare anew a setting that another file's sentence names. That is no fault of either."""
    named = [Path.of("settings", slot.key) for slot in placeholders(about.text)]
    writers = {each.variant for each in rules.changes if any(each.path.is_within(path) for path in named)}
    return bool(writers - {about.source.variant})


def _settings_in(sentence: Node, rules: Ruleset) -> dict[str, Typed]:
    """Help and `about` are the same all through a game, so their placeholders name settings and nothing else."""
    if not sentence.text.strip():
        raise error("no_value", sentence.key_place, needed=phrase("a_sentence"), about=phrase("write_or_remove"))
    values = {}
    for slot in slots_in(sentence):
        if slot.key not in rules.settings:
            raise unknown(noun("settings"), slot.key, rules.settings, sentence.at(slot.offset))
        setting = rules.settings[slot.key]
        check_wordings(sentence, slot, setting.type)
        values[slot.key] = Typed(setting.type, rules.start[setting.slot])
    return values


class _LookReader:
    def __init__(self, rules: Ruleset, report: Report) -> None:
        self.rules = rules
        self.report = report
        self.document = rules.merged.rules
        self.kinds: dict[str, Type] = {**{name: table.row for name, table in rules.data.items()}, **rules.types}
        self.by_path: dict[str, Look] = {}
        self.images: dict[str, str] = {}
        self.texts: dict[str, str] = {}

    def looks(self) -> Looks:
        rules, node = self.rules, self.document["looks"]
        self._add(Path(), node["game"])
        self._types(node["types"])
        typed: dict[str, Mapping[str, Any]] = {
            "state": rules.declared,
            "settings": rules.settings,
            "questions": rules.questions,
        }
        for section, entries in typed.items():
            for name, entry in self._known(node[section].items(), noun(section), entries):
                self._add(Path.of(section, name), entry, entries[name].type)
        for section in ("commands", "actions", "flow", "terms"):
            for name, entry in self._known(node[section].items(), noun(section), self.document[section].keys()):
                self._add(Path.of(section, name), entry)
                takes = self.document[section][name]["takes"].keys()
                for value, look in self._known(entry["takes"].items(), phrase("noun_value_of", name=name), takes):
                    self._add(Path.of(section, name, "takes", value), look)
        self._hand_down()
        for name, line in rules.score.items():  # one that is just the state of its name is called as that is
            if line.body.span.text == name and (label := self.by_path.get(f"state.{name}", PLAIN).label):
                self.by_path[f"score.{name}"] = Look(label=label)
        set_up = self._listed(node["set_up"], "settings", rules.settings)
        progress = self._state_that_is(Number, node["progress"], "no_progress", may_be_hidden=False)
        order = self._state_that_is(List, node["turns"]["order"], "no_turns")
        at = self._state_that_is(Number, node["turns"]["at"], "no_turns")
        turns = (order[0], at[0]) if order and at else None
        ways = {name: (way["label"].text.strip(), way["help"].text.strip()) for name, way in node["ways"].items()}
        return Looks(self.by_path, set_up, progress, self.images, self.texts, turns, ways)

    def _may_be_outdated(self, node: Node) -> bool:
        """A later variant may have removed or replaced what it names, which is no fault of either file."""
        variants = list(self.rules.merged.variants)
        return bool(variants) and node.source.variant != variants[-1]

    def _warn(self, fault_id: str, node: Node, place: Place | None, **values: Any) -> None:
        if not self._may_be_outdated(node):
            self.report.warn(fault_id, place, **values)

    def _listed(self, node: Node, section: str, names: Collection[str]) -> list[str]:
        return [name for name, _ in self._known([(item.text, item) for item in node], noun(section), names)]

    def _state_that_is(self, kind: type[Type], node: Node, fault_id: str, may_be_hidden: bool = True) -> list[str]:
        found = []
        for name, item in self._known([(item.text, item) for item in node], noun("state"), self.rules.state):
            held = self.rules.state[name]
            if isinstance(held.type, kind) and (may_be_hidden or not held.hidden):
                found.append(name)
            else:
                self._warn(fault_id, item, item.place, name=name)
        return found

    def _known(self, entries: list[tuple[str, Node]], kind: Phrase, names: Collection[str]) -> list[tuple[str, Node]]:
        removed = {change.path.name for change in self.rules.changes if change.is_removal}
        for name, node in entries:
            if name not in names and name not in removed and not self._may_be_outdated(node):
                (fault,) = unknown(kind, name, names, node.key_place).faults
                values = dict(fault.values)
                if any(other == values["near"] for other, _ in entries):
                    values["mend"] = None  # it would stand twice
                self.report.warn("look_of_nothing", fault.place, **values)
        return [(name, node) for name, node in entries if name in names]

    def _types(self, node: Node) -> None:
        for name, entry in self._known(node.items(), noun("types"), self.kinds):
            kind, path = self.kinds[name], Path.of("types", name)
            if isinstance(inner := innermost(kind), Choice | Record) and inner.name != name:
                self._warn("look_of_other_name", entry, entry.key_place, name=name, other=inner.name)
                continue
            self._add(path, entry, kind, has_own_shape=isinstance(kind, Choice | Record))
            values = kind.values if isinstance(kind, Choice) else []
            for value, look in self._known(entry["values"].items(), phrase("noun_value_of", name=name), values):
                self._add(path / "values" / value, look)
            fields = kind.fields if isinstance(kind, Record) else {}
            for field, look in self._known(entry["fields"].items(), phrase("noun_field_of", name=name), fields):
                self._add(path / "fields" / field, look, fields[field])

    def _add(self, path: Path, node: Node, kind: Type | None = None, has_own_shape: bool = False) -> None:
        if not node:
            return
        look = PLAIN
        with self.report.catching():
            look = self._icon(node["icon"])
        with self.report.catching():
            look = look._replace(colour=_colour(node["colour"]))
        with self.report.catching():
            look = look._replace(help=self._help(path, node))
        with self.report.catching():
            self._text(path, node["text"])
        if node["label"] and not (path.parent == ("questions",) and self._is_stale(path, node["label"])):
            look = look._replace(label=node["label"].text.strip())
        look = look._replace(pause=node["pause"].text.strip(), heading=node["heading"].text.strip())
        if "show" in node:
            look = look._replace(show=self._listed(node["show"], "state", self.rules.declared))
        with self.report.catching():
            look = self._effects(look, node, kind)
        number = innermost(kind)
        if has_own_shape or isinstance(number, Number):
            look = look._replace(shape=node["shape"].value)
        if isinstance(number, Number):
            look = look._replace(usual=self._usual(node["usual"], number))
        for key in ("shape", "usual"):
            if node[key] and not isinstance(number, Number) and not (key == "shape" and has_own_shape):
                self._needs_number(node, key, kind)
        self.by_path[str(path)] = look

    def _needs_number(self, node: Node, key: str, found: Type | None) -> None:
        self._warn("look_needs_number", node[key], node[key].key_place, key=key, found=found or NO_ANSWER)

    def _effects(self, look: Look, node: Node, kind: Type | None) -> Look:
        stored = (each for each in self.rules.state.values() if not each.formula)
        numbers = [each.name for each in stored if isinstance(each.type, Number)] if node["changes"] else []
        look = look._replace(changes=self._listed(node["changes"], "state", numbers))
        look = look._replace(buttons=self._listed(node["buttons"], "commands", self.rules.commands))
        for key in ("on_gain", "on_loss"):
            for slot in slots_in(node[key]) if node[key] else ():
                if slot.key != "n":
                    raise unknown(phrase("noun_placeholder"), slot.key, ["n"], node[key].at(slot.offset))
                check_wordings(node[key], slot, Number())
            if node[key] and not isinstance(kind, Number):
                self._needs_number(node, key, kind)
        if not isinstance(kind, Number):
            return look
        return look._replace(on_gain=node["on_gain"].text.strip(), on_loss=node["on_loss"].text.strip())

    def _usual(self, node: Node, kind: Number) -> list[int]:
        for item in node:
            if not kind.low <= item.value <= kind.high:
                self._warn("usual_out_of_range", item, item.place, value=item.value, low=kind.low, high=kind.high)
        return list(dict.fromkeys(item.value for item in node if kind.low <= item.value <= kind.high))

    def _icon(self, node: Node) -> Look:
        name = node.text.strip()
        if images.names_file(node):
            return Look(image=self._image(node))
        if not node or name in icon_names():
            return Look(icon=name)
        if not name.isascii() and len(name) <= LONGEST_EMOJI and not any(c.isalpha() or c.isspace() for c in name):
            return Look(emoji=name)
        raise error("unknown_icon", node.place, name=name, near=nearest(name, icon_names()))

    def _image(self, node: Node) -> str:
        """Its key, or nothing if it could not be read."""
        key = images.key_of(node)
        if key not in self.images and (url := images.data_url(self.rules.merged.images.get(key, ""))):
            self.images[key] = url
        return key if key in self.images else ""

    def _is_stale(self, path: Path, words: Node) -> bool:
        """What was written before a variant changed the rule speaks of the rule as it was."""
        return is_stale(self.rules, words.source.variant, changed_by(self.rules, path, without=LEAVE_HELP_TRUE))

    def _text(self, path: Path, words: Node) -> None:
        """It is filled with the values of the question's own text or the record's `shown`, as a translation is."""
        if not words:
            return
        if path.section == "types" and path.name not in self.rules.types:
            path = Path.of("data", path.name)
        if self._is_stale(path, words):
            return
        own = self.document[path.section][path.name]["text" if path.section == "questions" else "shown"].text.strip()
        if not own:
            self._warn("idle_key", words, words.key_place, key="text", where=phrase("idle_no_shown"))
            return
        known = dict.fromkeys(slot.key for slot in placeholders(own))
        for slot in placeholders(words.text):
            if slot.key not in known:
                raise unknown(phrase("noun_placeholder"), slot.key, known, words.at(slot.offset))
        self.texts[own] = words.text.strip()

    def _help(self, path: Path, node: Node) -> Help | None:
        written = {key: node[key] for key in ("help", "points", "image") if key in node and node[key]}
        if not written:
            return None
        current = Node({key: part for key, part in written.items() if not self._is_stale(path, part)})
        settings: dict[str, Typed] = {}
        for sentence in (*current["help"], *current["points"]):
            try:
                settings |= _settings_in(sentence, self.rules)
            except AutomaError:
                if self._may_be_outdated(sentence):
                    return None
                raise
        if current["image"] and not images.names_file(current["image"]):
            raise error("not_an_image", current["image"].place, file=current["image"].text)
        image = self._image(current["image"]) if current["image"] else ""
        text, points = current["help"].text.strip(), [point.text.strip() for point in current["points"]]
        return Help(text, points, image or None, settings) if text or points or image else None

    def _hand_down(self) -> None:
        """The look of a named type of numbers goes to each place that is declared with it."""
        for path, kind in self._declarations():
            look, number = self.by_path.get(str(path), PLAIN), innermost(kind)
            for name in number.names if isinstance(number, Number) else ():
                look = look.over(self.by_path.get(f"types.{name}", PLAIN))
            if path.section == "questions" and self.rules.questions[path.name].die:
                look = look.over(Look(shape="die"))
            if look != PLAIN:
                self.by_path[str(path)] = look

    def _declarations(self) -> Iterator[tuple[Path, Type | None]]:
        for rule in self.rules.by_path.values():
            if isinstance(rule, Variable | Question):
                yield rule.path, rule.type
            elif isinstance(rule, Command):
                yield from ((rule.path / "takes" / each.name, each.type) for each in rule.takes)
        for name, kind in self.kinds.items():
            fields = kind.fields if isinstance(kind, Record | Choice) else {}
            yield from ((Path.of("types", name, "fields", field), part) for field, part in fields.items())


def _colour(node: Node) -> str:
    name = node.text.strip().lower()
    if not node or name in PALETTE or HEX_COLOUR.fullmatch(name):
        return PALETTE.get(name, name)
    digits = name.removeprefix("#")
    meant = "#" + ("".join(digit * 2 for digit in digits) if len(digits) == 3 else digits)
    values: dict[str, Any] = {"near": nearest(name, PALETTE)}
    if HEX_COLOUR.fullmatch(meant):
        values = {"near": f'"{meant}"', **offer_yaml(node, f'"{meant}"')}
    raise error("unknown_colour", node.place, name=node.text, known=", ".join(PALETTE), **values)
