"""An edit from a form, made to the variant's text."""

import re
import unicodedata
from collections.abc import Collection
from copy import deepcopy
from typing import Any

from interpreter.authoring.files import numbered_names
from interpreter.core.checker.parser import RESERVED
from interpreter.core.checker.sections.settings import overridden
from interpreter.core.checker.value_codec import decode, encode
from interpreter.core.faults import AutomaError, error
from interpreter.core.reading.document import Node
from interpreter.core.reading.schema import below, schema
from interpreter.core.tree.types import Map

from .entries import after, at, put_entry, write_difference
from .fields import Field, die_at, fields_of, messages, reworded_by
from .house_rule import OpenHouseRule
from .offers import as_formula
from .pieces import GAPS, pieces
from .records import FormEdit
from .yaml_text import YamlText, same

NAME_WORD = "[a-z0-9ß-öø-ɏ]+"
LONGEST_NAME = 40
LONGEST_KEY = 300  # YAML has a limit on keys, and a part of a sentence finds it as well


def words_in(name: str) -> list[str]:
    return re.findall(NAME_WORD, unicodedata.normalize("NFC", name).lower())


def _free_name(wanted: str, taken: Collection[str], otherwise: str = "own") -> str:
    """A `_` in front makes a name of what could not be one, and is not shown."""
    name = "_".join(words_in(wanted))[:LONGEST_NAME].strip("_")
    if wanted and not name:
        raise error("no_name_in_it", text=wanted[:LONGEST_NAME])
    if name[:1].isdigit() or name in RESERVED or name == "null":
        name = f"_{name}"
    return next(each for each in numbered_names(name or otherwise, "_") if each not in taken)


def _unusable(what: str) -> AutomaError:
    return error("bad_request", where=f"`{what}` of this edit")


def _inserted(entries: dict[str, Any], place: int, name: str, value: Any) -> None:
    items = [item for item in entries.items() if item[0] != name]
    items.insert(place, (name, value))
    entries.clear()
    entries.update(items)


def _as_written(formula: str) -> Any:
    """As someone would write it in YAML."""
    if formula in GAPS:
        return formula == "true"
    return int(formula) if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})", formula) else formula


def _spelt(value: Any) -> Any:
    """To the rules, an empty text is `none`, and a null is no value at all."""
    return "" if value is None else value


def _rung_name(rung: dict[str, Any]) -> str:
    """Its kind and what it goes by, such as `lowest price`."""
    kind, key = next(iter(rung.items()), ("", ""))
    names = re.findall(r"\w+", key.partition("==")[0]) if isinstance(key, str) else []
    return " ".join([kind, *(each for each in names if each not in ("it", "true"))])


def field_at(house: OpenHouseRule, path: str, key: str) -> Field:
    found = next((each for each in fields_of(house, path) if each.key == key), None)
    if found is None:
        raise _unusable("field")
    return found


class Editing:
    """The rules are changed as plain data, and then the variant is made to say the difference."""

    def __init__(self, house: OpenHouseRule, path: str) -> None:
        self.house, self.path = house, path
        self.text, self.wanted = YamlText(house.text), deepcopy(house.new)
        self.above, _, self.name = path.rpartition(".")

    def write(self, *paths: str) -> None:
        for path in paths or [self.path]:
            write_difference(self.text, self.house.old, self.wanted, path)

    def holder(self, path: str) -> dict[str, Any]:
        found = self.wanted
        for name in filter(None, path.split(".")):
            if found.get(name) is None:
                found[name] = {}
            found = found[name]
            if not isinstance(found, dict):
                raise _unusable("path")
        return found

    def siblings(self) -> dict[str, Any]:
        if at(self.wanted, self.path) is None or self.name not in self.holder(self.above):
            raise _unusable("path")
        return self.holder(self.above)

    def taken_names(self, path: str) -> list[str]:
        part = schema("ruleset")
        for name in path.split("."):
            part = below(part, name)
        return [*(at(self.house.old, path) or {}), *self.holder(path), *part.get("properties", {})]

    def move(self, step: int) -> None:
        entries = self.siblings()
        _inserted(entries, max(0, list(entries).index(self.name) + step), self.name, entries[self.name])
        self.write()

    def remove(self) -> None:
        del self.siblings()[self.name]
        self.write()

    def take_back(self) -> None:
        section, _, rest = self.path.partition(".")
        if section == "settings" and rest in self.text.root["set"]:
            self.text.drop(["set", rest])
            if not self.house.differs(self.path):
                return None
        if section == "reword":
            return self.text.drop(["reword", rest])
        if section == "messages":
            return self.reword("")
        if section == "priorities" and "." not in rest and not self.house.is_new(self.path):
            self.above, self.name = self.path, "among"  # its rungs are rules of their own
        old, entries = at(self.house.old, self.above) or {}, self.holder(self.above)
        if self.name in old:
            earlier = list(old)[: list(old).index(self.name)]
            others = [name for name in entries if name != self.name]
            place = max((index for index, name in enumerate(others, 1) if name in earlier), default=0)
            is_in_order = [name for name in entries if name in old] == [name for name in old if name in entries]
            if self.name in entries and is_in_order:
                place = list(entries).index(self.name)
            _inserted(entries, place, self.name, deepcopy(old[self.name]))
        else:
            entries.pop(self.name, None)
        return self.write()

    def add(self, name: str, offered: Any) -> None:
        group, names = self.path, self.path.split(".")
        entries, place = self.holder(group), 0
        value: Any
        if names[0] == "priorities" and isinstance(offered, dict):
            value = {key: _as_written(each) if isinstance(each, str) else each for key, each in offered.items()}
            name = name or _rung_name(offered)
        elif names[0] == "tables" and len(names) == 2:
            rows = [row for row in entries.values() if isinstance(row, dict) and "gives" in row]
            value = {"when": True, "gives": rows[-1]["gives"] if rows else 0}
        elif names[0] == "grids" and len(names) == 4:
            value = {"when": True, "then": at([*entries.values(), {}][0], "then")}
        elif names[0] == "grids" and len(names) == 3:
            value, place = {"always": {"then": next(iter(entries), None)}}, len(entries)
        elif group in ("score", "levels"):
            value, place = {"score": 1, "levels": {}}[group], len(entries)
        else:
            raise _unusable("path")
        name = _free_name(name, self.taken_names(group))
        _inserted(entries, place, name, value)
        self.path = f"{group}.{name}"
        self.write()
        if isinstance(value, dict) and "always" in value:
            self.path += ".always"

    def rename(self, wanted: str) -> None:
        entries = self.siblings()
        name = _free_name(wanted, [each for each in self.taken_names(self.above) if each != self.name], self.name)
        _inserted(entries, list(entries).index(self.name), name, entries.pop(self.name))
        old, self.path = self.path, f"{self.above}.{name}"
        self.text.rename(["add", old], self.path)
        self.write(old, self.path)

    def reword(self, sentence: str) -> None:
        originals = {path: old for path, _, old, _ in messages(self.house)}
        if (old := originals.get(self.path)) is None:
            raise _unusable("path")
        if sentence != old and sentence in originals.values():  # `reword` could no longer tell the two apart
            raise error("same_message")
        written = (key for key in self.text.root["reword"].keys() if reworded_by(self.house, key) == self.path)
        key = next(written, old[:LONGEST_KEY].strip())
        if sentence in ("", old, " ".join(self.house.wording.text(old).split())):
            self.text.drop(["reword", key])
        else:
            put_entry(self.text, "reword", key, sentence)

    def set(self, value: Any) -> None:
        """For every level, unless the house rule tells the levels apart. A map names only the keys that differ."""
        setting, known = self.house.rules.settings[self.name], self.house.base.settings.get(self.name)
        usual = encode(known.type, known.usual) if known else None
        is_usual = known is not None and same(value, usual)
        if self.house.sets_by_level(self.name):
            return self._store("default", at(self.house.old, f"{self.path}.default") if is_usual else _spelt(value))
        if is_usual:
            return self.text.drop(["set", self.name])
        if isinstance(setting.type, Map) and isinstance(usual, dict):
            value = {key: each for key, each in value.items() if each != usual.get(key)}
        return put_entry(self.text, "set", self.name, value)

    def set_level(self, name: str, value: Any) -> None:
        """A `set` would win over the level. So it is first written as the default and the levels that it gives."""
        rules, values = self.house.rules, {self.name: value}
        setting = rules.settings[name]
        if same(value, encode(setting.type, rules.settings_at(self.name)[name])):
            return
        if name in self.text.root["set"]:
            self.text.drop(["set", name])
            self.holder(f"settings.{name}")["default"] = _spelt(encode(setting.type, setting.usual))
            self.write(f"settings.{name}")
            values = {
                level: encode(setting.type, its[name]) for level, its in rules.levels.items() if name in its
            } | values
        for level, each in values.items():
            old, entries = at(self.house.old, f"levels.{level}.{name}"), self.holder(f"levels.{level}")
            # What the level has without this change: the game's own value, or else the setting's.
            otherwise = setting.usual if old is None else overridden(name, setting.type, setting.usual, Node.of(old))
            entries[name] = old if same(each, encode(setting.type, otherwise)) else _spelt(each)
            if entries[name] is None:
                del entries[name]
            self.write(f"levels.{level}")

    def _plain(self, made: Field, value: Any) -> Any:
        """What the rules are to hold for this value of a control. None is nothing at all."""
        house, section = self.house, self.path.partition(".")[0]
        old = at(house.old, f"{self.path}.{made.key}")
        if section == "dice" and isinstance(value, int):
            return f"{die_at(house, self.path).faces[0]}..{value}"
        if section == "state" and (state := house.base.declared.get(self.name)):
            return old if same(value, encode(state.type, house.base.start[state.slot])) else value
        if made.key == "do" and value == [old]:
            return old
        if value in ([], 0) and (made.key == "do" or (section == "decks" and old is None)):
            return None
        return value

    def put(self, made: Field, value: Any, piece: int | None) -> None:
        if made.kind:
            value = encode(made.kind, decode(made.kind, Node.of(value)))
            if self.above == "settings":
                return self.set(value)
            if self.above == "levels":
                return self.set_level(made.key, value)
            return self._store(made.key, self._plain(made, value))
        if piece is not None:
            found = pieces(self.house, made.formula) if made.formula else []
            spot = found[piece].spot if 0 <= piece < len(found) else None
            if spot is None or not re.fullmatch(r"-?\d+|\[(-?\w+(, -?\w+)*)?\]", as_formula(value)):
                raise _unusable("piece")
            value = spot.replaced(as_formula(value))[0]
        if not isinstance(value, str):
            raise _unusable("value")
        value = value.strip()
        if made.is_formula:
            return self._store(made.key, _as_written(value) if value or not made.optional else None)
        if value in made.options:
            entries = self.holder(self.path)
            _inserted(entries, list(entries).index(made.value), value, entries.pop(made.value))
            return self.write()
        if made.sentence is None:
            raise _unusable("field")
        if self.path.startswith("messages."):
            return self.reword(" ".join(value.split()))
        return self.rename(value) if made.key == "name" else self._store(made.key, value or None)

    def _store(self, key: str, value: Any) -> None:
        if key == "start" and not isinstance(declared := at(self.wanted, self.path), dict):
            self.holder(self.above)[self.name] = {"type": declared}
        names = [*self.path.split("."), *filter(None, key.split(".", 1))]
        entries = self.holder(".".join(names[:-1]))
        if value is None:
            entries.pop(names[-1], None)
        elif names[-1] in entries or key not in ("when", "needs", "do"):
            entries[names[-1]] = value
        else:
            _inserted(entries, list(entries).index("then") if key == "do" else 0, key, value)
        self.write()


def edited(house: OpenHouseRule, edit: FormEdit) -> tuple[str, str]:
    """The new text, and the path that the edited or added rule then has. The rules may not load with it."""
    editing, value = Editing(house, edit["path"]), edit.get("value")
    match edit["do"]:
        case "put":
            editing.put(field_at(house, edit["path"], edit.get("field", "")), value, edit.get("piece"))
        case "earlier" | "later":
            editing.move(-1 if edit["do"] == "earlier" else 1)
        case "remove":
            editing.remove()
        case "take_back":
            editing.take_back()
        case "add":
            editing.add(edit.get("name", ""), value)
        case "title" if title := str(value or "").strip():
            editing.text.put(["title"], title, before=("extends", "about", "set", *after("set")))
        case "about" if sentence := " ".join(str(value or "").split()):
            editing.text.put(["about"], sentence, before=("set", *after("set")))
        case "about":
            editing.text.drop(["about"])
    return str(editing.text), editing.path
