"""An edit from a form, made to the variant's text."""

import re
from collections.abc import Collection
from copy import deepcopy
from functools import reduce
from typing import Any

from interpreter.core.checker.pieces import overridden
from interpreter.core.checker.value_codec import encode, from_plain
from interpreter.core.faults import AutomaError, error
from interpreter.core.reading.schema import below, schema
from interpreter.core.reading.spans import Span
from interpreter.core.reading.variants import evened
from interpreter.core.tree.parts import Path, Rule
from interpreter.core.tree.rules import Die, Level, Priority, Setting
from interpreter.core.tree.types import Map

from ..naming import LONGEST_NAME, name_for, words_in
from ..yaml_text import YamlText, same
from .difference import VERBS, at, put_entry, write_difference
from .fields import Field, fields_of
from .formula_row import GAPS, Piece, pieces
from .house_rule import OpenHouseRule, Said, said_in
from .records import FormEdit
from .replacements import as_formula

LONGEST_KEY = 300  # YAML has a limit on keys, and a part of a sentence finds it as well


def _free_name(wanted: str, taken: Collection[str], otherwise: str = "own") -> str:
    if wanted and not words_in(wanted):
        raise error("no_name_in_it", text=wanted[:LONGEST_NAME])
    return name_for(wanted.lower(), taken, otherwise)


def _unusable(key: str) -> AutomaError:
    return error("bad_request", where=f"`{key}`")


def _insert(entries: dict[str, Any], place: int, name: str, value: Any) -> None:
    items = [item for item in entries.items() if item[0] != name]
    items.insert(place, (name, value))
    entries.clear()
    entries.update(items)


def _as_written(formula: Any) -> Any:
    """As someone would write it in YAML."""
    if formula in GAPS:
        return formula == "true"
    return int(formula) if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})", str(formula)) else formula


def _spelt(value: Any) -> Any:
    """To the rules, an empty text is `none`, and a null is no value at all."""
    return "" if value is None else value


def field_at(house: OpenHouseRule, path: Path, key: str) -> Field:
    for field in fields_of(house, house.shown[path]) if path in house.shown else ():
        if str(field.key) == key:
            return field
    raise _unusable("field")


def piece_at(house: OpenHouseRule, field: Field, place: int) -> Piece:
    found = pieces(house, field.formula) if field.formula else []
    if not 0 <= place < len(found):
        raise _unusable("piece")
    return found[place]


class Editing:
    """The rules are changed as plain data, and then the variant is made to say the difference."""

    def __init__(self, house: OpenHouseRule, path: Path) -> None:
        self.house, self.path = house, path
        self.text, self.wanted = YamlText(house.text), deepcopy(house.new)

    def write(self, *paths: Path) -> None:
        for path in paths or [self.path]:
            write_difference(self.text, self.house.old, self.wanted, path)

    def holder(self, path: Path) -> dict[str, Any]:
        found: dict[str, Any] = self.wanted
        for name in path:
            if found.get(name) is None:
                found[name] = {}
            found = found[name]
            if not isinstance(found, dict):
                raise _unusable("path")
        return found

    def siblings(self) -> dict[str, Any]:
        if at(self.wanted, self.path) is None:
            raise _unusable("path")
        return self.holder(self.path.parent)

    def taken_names(self, path: Path) -> set[str]:
        keys = reduce(below, path, schema("ruleset")).get("properties", {})
        return {*(at(self.house.old, path) or {}), *self.holder(path), *keys}

    def move(self, step: int) -> None:
        entries, name = self.siblings(), self.path.name
        _insert(entries, max(0, list(entries).index(name) + step), name, entries[name])
        self.write()

    def remove(self) -> None:
        del self.siblings()[self.path.name]
        self.write()

    def take_back(self) -> None:
        house, path, rule = self.house, self.path, self.house.shown.get(self.path)
        if isinstance(rule, Said) or path.section == "reword":
            return self.text.drop_in("reword", rule.key if isinstance(rule, Said) else str(Path(path[1:])))
        if path.parent == ("settings",):
            self.text.drop_in("set", path.name)
        if isinstance(rule, Priority) and not house.is_new(path):
            path /= "among"  # its rungs are rules of their own
        old, entries, name = at(house.old, path.parent) or {}, self.holder(path.parent), path.name
        is_in_order = [each for each in entries if each in old] == [each for each in old if each in entries]
        if name not in old:
            entries.pop(name, None)
        elif name in entries and is_in_order:
            entries[name] = old[name]
        else:
            earlier, others = list(old)[: list(old).index(name)], (each for each in entries if each != name)
            place = max((index for index, each in enumerate(others, 1) if each in earlier), default=0)
            _insert(entries, place, name, old[name])
        return self.write()

    def add(self, name: str, offered: Any) -> None:
        group = next((each for each in self.house.groups if each.path == self.path and each.adds), None)
        if group is None or (group.adds == "add_rung" and not isinstance(offered, dict)):
            raise _unusable("path")
        entries = self.holder(group.path)
        rows = [entries[rule.name] for rule in group.rules if rule.path.parent == group.path and rule.name in entries]
        value: Any = 1 if group.adds == "add_line" else {}
        if group.adds == "add_rung":
            value = {key: _as_written(each) if isinstance(each, str) else each for key, each in offered.items()}
        elif group.section == "tables":
            value = {"when": True, "gives": rows[-1]["gives"] if rows else 0}
        elif group.adds == "add_row":
            value = {"when": True, "then": rows[0]["then"] if rows else None}
        elif group.adds == "add_scenario":
            value = {"always": {"then": next(iter(entries), None)}}
        self.path /= _free_name(name, self.taken_names(group.path))
        _insert(entries, 0 if group.adds in ("add_rung", "add_row") else len(entries), self.path.name, value)
        self.write()
        if group.adds == "add_scenario":
            self.path /= "always"

    def rename(self, wanted: str) -> None:
        entries, old = self.siblings(), self.path
        self.path = old.parent / _free_name(wanted, self.taken_names(old.parent) - {old.name}, old.name)
        _insert(entries, list(entries).index(old.name), self.path.name, entries.pop(old.name))
        self.text.rename_in("add", str(old), str(self.path))
        self.write(old, self.path)

    def reword(self, said: Said, sentence: str) -> None:
        quoted, originals = (
            evened(said.key or said.template.text),
            [evened(each.template.text) for each in said_in(self.house.base, {})],
        )
        old = quoted if quoted in originals else next((each for each in originals if quoted in each), quoted)
        if sentence != old and sentence in originals:  # `reword` could no longer tell the two apart
            raise error("same_message")
        key = said.key or quoted[:LONGEST_KEY].strip()
        if sentence in ("", old, evened(self.house.wording.text(old))):
            self.text.drop_in("reword", key)
        else:
            put_entry(self.text, "reword", key, sentence)

    def set_setting(self, setting: Setting, value: Any) -> None:
        """For every level, unless the house rule tells the levels apart. A map names only the keys that differ."""
        known = self.house.base.settings.get(setting.name)
        usual = encode(known.type, known.usual) if known else None
        is_usual = known is not None and same(value, usual)
        if self.house.sets_by_level(setting.name):
            old = at(self.house.old, self.path / "default")
            return self._store(Path.of("default"), old if is_usual else _spelt(value))
        if is_usual:
            return self.text.drop_in("set", setting.name)
        if isinstance(setting.type, Map) and isinstance(usual, dict):
            value = {key: each for key, each in value.items() if each != usual.get(key)}
        return put_entry(self.text, "set", setting.name, value)

    def set_at_level(self, setting: Setting, value: Any) -> None:
        """A `set` would win over the level. So it is first written as the default and the levels that it gives."""
        name, kind, values = setting.name, setting.type, {self.path.name: value}
        if name in self.house.variant["set"]:
            self.text.drop_in("set", name)
            self.holder(setting.path)["default"] = _spelt(encode(kind, setting.usual))
            self.write(setting.path)
            levels = self.house.rules.levels.items()
            values = {level: encode(kind, its[name]) for level, its in levels if name in its} | values
        for level, each in values.items():
            path = Path.of("levels", level)
            old, entries = at(self.house.old, path / name), self.holder(path)
            # What the level has without this change: the game's own value, or else the setting's.
            otherwise = setting.usual if old is None else overridden(name, kind, setting.usual, Span.of_plain(old))
            entries[name] = old if same(each, encode(kind, otherwise)) else _spelt(each)
            if entries[name] is None:
                del entries[name]
            self.write(path)

    def put_value(self, rule: Rule, field: Field, value: Any) -> None:
        """Where the value is the game's own again, so is the way in which it is written."""
        base, old = self.house.base, at(self.house.old, Path(self.path + field.key))
        if isinstance(rule, Setting):
            return self.set_setting(rule, value)
        if isinstance(rule, Level):
            return (
                None
                if same(value, field.value)
                else self.set_at_level(self.house.rules.settings[field.key.name], value)
            )
        state = base.declared.get(rule.name) if self.path.section == "state" else None
        if isinstance(rule, Die) and isinstance(value, int):
            value = f"{rule.faces[0]}..{value}"
        elif value == [old] or (state and same(value, encode(state.type, base.start[state.slot]))):
            value = old
        elif value in ([], 0) and (field.key == ("do",) or (self.path.section == "decks" and old is None)):
            value = None
        return self._store(field.key, value)

    def put(self, field: Field, value: Any, piece: int | None) -> None:
        rule = self.house.shown[self.path]
        if field.kind:
            return self.put_value(rule, field, encode(field.kind, from_plain(field.kind, value)))
        if piece is not None:
            clause = piece_at(self.house, field, piece).clause
            if clause is None or not re.fullmatch(r"-?\d+|\[(-?\w+(, -?\w+)*)?\]", as_formula(value)):
                raise _unusable("piece")
            value = clause.replaced(as_formula(value))[0]
        if not isinstance(value, str):
            raise _unusable("value")
        value = value.strip()
        if field.formula or field.is_optional:
            return self._store(field.key, _as_written(value) if value or not field.is_optional else None)
        if value in field.options:
            entries = self.holder(self.path)
            _insert(entries, list(entries).index(field.value), value, entries.pop(field.value))
            return self.write()
        if field.sentence is None:
            raise _unusable("field")
        if isinstance(rule, Said):
            return self.reword(rule, evened(value))
        return self.rename(value) if field.key == ("name",) else self._store(field.key, value or None)

    def _store(self, key: Path, value: Any) -> None:
        if key == ("start",) and not isinstance(declared := at(self.wanted, self.path), dict):
            self.siblings()[self.path.name] = {"type": declared}
        path = Path(self.path + key)
        entries = self.holder(path.parent)
        if value is None:
            entries.pop(path.name, None)
        elif path.name in entries or str(key) not in ("when", "needs", "do"):
            entries[path.name] = value
        else:
            _insert(entries, list(entries).index("then") if path.name == "do" else 0, path.name, value)
        self.write()


def edited(house: OpenHouseRule, edit: FormEdit) -> tuple[str, Path]:
    """The new text, and the path that the edited or added rule then has. The rules may not load with it."""
    editing, value = Editing(house, Path.parse(edit["path"])), edit.get("value")
    match edit["do"]:
        case "title" | "about" as key if sentence := evened(str(value or "")):
            editing.text.put(key, sentence, before=VERBS if key == "about" else ("extends", "about", *VERBS))
        case "about":
            editing.text.drop("about")
        case "title":
            pass  # it keeps its name
        case _ if not editing.path:
            raise _unusable("path")
        case "put":
            editing.put(field_at(house, editing.path, edit.get("field", "")), value, edit.get("piece"))
        case "earlier" | "later":
            editing.move(-1 if edit["do"] == "earlier" else 1)
        case "remove":
            editing.remove()
        case "take_back":
            editing.take_back()
        case "add":
            editing.add(edit.get("name", ""), value)
    return str(editing.text), editing.path
