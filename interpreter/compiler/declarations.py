"""The things of a game: types, settings and state."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeVar

from .. import limits
from ..faults import AutomaError, Fault, error, unknown
from ..model.ruleset import Setting, Variable
from ..model.types import (
    NUMBER,
    TEXT,
    YES_NO,
    Choice,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Slot,
    Type,
    blank,
    cells,
    depth,
    parts,
    present,
    with_range,
)
from ..reading.document import Node
from ..reading.merge import Merged
from ..reading.schema import is_broken, mended
from ..templates import BRACES, placeholders
from ..text.value_codec import decode
from ..text.value_reader import fold
from .scope import wordings_for
from .symbols import Symbols

Kind = TypeVar("Kind", bound=Type)
RANGE = re.compile(r"(-?[0-9]{1,10}) ?\.\. ?(-?[0-9]{1,10})")
PLAIN_TYPES = {"number": NUMBER, "text": TEXT, "yes or no": YES_NO}


def sound(node: Node) -> Node:
    if is_broken(node):
        raise AutomaError()  # the schema has reported it
    return node


def type_from(symbols: Symbols, node: Node) -> Type:
    text = " ".join(sound(node).text.split())
    if text.count(" ") > 4 * limits.TYPE_DEPTH:
        raise error("limit", node.place, what="The depth of lists within lists", most=limits.TYPE_DEPTH)
    return _modest(_type(symbols, node, text, 0), node)


def _modest(kind: Kind, node: Node) -> Kind:
    if depth(kind) > limits.TYPE_DEPTH:
        raise error("limit", node.place, what="The depth of lists within lists", most=limits.TYPE_DEPTH)
    if cells(kind) > limits.LIST_LENGTH:
        raise error("limit", node.place, what="The size of one value", most=limits.LIST_LENGTH)
    return kind


def _type(symbols: Symbols, node: Node, text: str, offset: int) -> Type:
    if found := re.fullmatch(r"(.+) by (\S+)", text):
        key = _type(symbols, node, found[2], offset + found.start(2))
        if not isinstance(key, Choice):
            raise error("bad_key", node.at(offset + found.start(2)), name=found[2])
        return Map(_type(symbols, node, found[1], offset), key)
    if found := re.fullmatch(r"(?:(maybe) |list of (?:([1-9][0-9]{0,8}) )?)(.+)", text):
        item = _type(symbols, node, found[3], offset + found.start(3))
        return Maybe(present(item)) if found[1] else List(item, int(found[2]) if found[2] else None)
    if text.startswith("number ") and (found := RANGE.fullmatch(text, len("number "))):
        return number_range(found, node)
    if text in symbols.rules["types"]:
        return symbols.use("types", text, node.at(offset))  # type: ignore[no-any-return]
    if text in symbols.rules["data"]:
        return symbols.use("data/rows", text, node.at(offset))[0]  # type: ignore[no-any-return]
    if text == "action" and symbols.action_type.values:
        return symbols.action_type
    if found := re.fullmatch(r"(?:number )?([0-9]+) ?(?:-|to|\.\.) ?([0-9]+)", text):
        ours = f"number {found[1]}..{found[2]}"
        raise error("spelling", node.at(offset), found=text, ours=ours, mend=mended(node, ours, text))
    if text not in PLAIN_TYPES:
        raise unknown("type", text, [*symbols.rules["types"].keys(), *PLAIN_TYPES, "list of number"], node.at(offset))
    return PLAIN_TYPES[text]


def number_range(found: re.Match[str], node: Node) -> Number:
    if not NUMBER.low <= int(found[1]) <= int(found[2]) <= NUMBER.high:
        raise error("bad_range", node.place, most=limits.NUMBER)
    return Number(int(found[1]), int(found[2]))


def typed_names(symbols: Symbols, node: Node) -> dict[str, Type]:
    """Fields, columns or parameters."""
    found = {}
    for name, entry in sound(node).items():
        with symbols.report.catching():
            found[name] = type_from(symbols, entry.main("type"))
    if len(found) < len(node.keys()):
        raise AutomaError()
    return found


def declare_type(symbols: Symbols, name: str, node: Node) -> Type:
    if not sound(node).is_mapping:
        return type_from(symbols, node)
    if node["values"]:
        return _choice(symbols, name, node)
    if not node["fields"]:
        raise error("missing_key", node.key_place, key="values", about="A type has `values`, `fields` or both.")
    return record(symbols, name, node["fields"], node)


def _choice(symbols: Symbols, name: str, node: Node) -> Choice:
    entries = node["values"].items() or [(item.text, Node(None, key=item)) for item in node["values"]]
    letters = [[mark.text for mark in entry.main("typed")] for _, entry in entries]
    kind = symbols.built["types", name] = Choice(name, [value for value, _ in entries], letters)
    taken: dict[str, int] = {}
    for at, (value, entry) in enumerate(entries):
        for word in (value, *letters[at]):
            if not word.strip() or taken.setdefault(fold(word), at) != at:
                other = kind.values[taken.get(fold(word), at)]
                symbols.report.error("same_letters", entry.key_place, word=word, one=other, other=value)
    kind.fields = typed_names(symbols, node["fields"])
    fields, rows = Record(name, kind.fields), []
    for _, entry in entries if kind.fields or any(set(entry.keys()) - {"typed"} for _, entry in entries) else ():
        given = replace(entry.key or entry, value={key: each for key, each in entry.items() if key != "typed"})
        rows.append(blank(fields))
        with symbols.report.catching():
            rows[-1] = decode(fields, given)
    kind.attributes = dict(zip(kind.fields, zip(*rows, strict=True), strict=True))
    return kind


def record(symbols: Symbols, name: str, fields: Node, node: Node) -> Record:
    hidden = frozenset(key for key, entry in fields.items() if entry["hidden"].value is True)
    kind = Record(name, typed_names(symbols, fields), shown=node["shown"].text.strip(), hidden=hidden)
    if len(kind.fields) > limits.FIELDS:
        raise error("limit", fields.key_place, what="The number of fields", most=limits.FIELDS)
    if faults := [fault for template in (node["shown"], *node["typed"]) for fault in _slot_faults(kind, template)]:
        raise AutomaError(*faults)
    if shown_length(kind) > limits.TEXT_LENGTH:
        raise error("limit", node.key_place, what="The length of a text", most=limits.TEXT_LENGTH)
    forms = []
    for template in node["typed"]:
        with symbols.report.catching():
            forms.append((_form(kind, template), template))
    for (one, first), (other, second) in combinations(forms[: limits.FIELDS], 2):
        if one != other and len(one) == len(other) and all(map(_alike, [kind] * len(one), one, other)):
            symbols.report.error("forms_confused", second.place, one=first.text, other=second.text)
    if len(forms) < len(list(node["typed"])):
        raise AutomaError()
    kind.forms = [form for form, _ in forms] or [[Slot(key) for key in kind.fields if key not in hidden]]
    return _modest(kind, node)


def _slot_faults(kind: Record, template: Node) -> Iterator[Fault]:
    for slot in placeholders(template.text):
        if slot.key not in kind.fields:
            yield from unknown("field", slot.key, kind.fields, template.at(slot.offset)).faults
        elif slot.choices and len(slot.choices) != (needed := wordings_for(kind.fields[slot.key])):
            values = {"key": slot.key, "found": kind.fields[slot.key], "needed": needed or "no"}
            yield Fault("wordings", template.at(slot.offset), values)


@lru_cache(maxsize=1024)
def shown_length(kind: Type) -> int:
    """Of a value's wording, without the values. Records that repeat their fields could multiply it at each level."""
    if isinstance(kind, Record) and kind.shown:
        return len(kind.shown) + sum(shown_length(kind.fields[slot.key]) for slot in placeholders(kind.shown))
    return sum(map(shown_length, parts(kind)))


def _form(kind: Record, template: Node) -> list[Slot]:
    form: list[Slot] = []
    for at, piece in enumerate(BRACES.split(template.text)):
        key, *marks = [part.strip() for part in (piece or "").split("|")]
        if at % 2 and marks and (kind.fields[key] is not YES_NO or not marks[0] or marks[1]):
            raise error("bad_mark", template.place)
        if key.strip(" ,;()[]"):
            form.append(Slot(key, "".join(marks)) if at % 2 else Slot("", piece.strip(" ,;()[]")))
    typed = [slot.field for slot in form if slot.field]
    lacking = [
        key
        for key, part in kind.fields.items()
        if key not in typed and not isinstance(part, Maybe | List | type(YES_NO))
    ]
    if lacking or len(set(typed)) < len(typed) or not form:
        raise error("form_fields", template.place, name=(lacking or typed or list(kind.fields))[0])
    return form


def _alike(kind: Record, one: Slot, other: Slot) -> bool:
    def spellings(slot: Slot) -> set[str]:
        part = present(kind.fields[slot.field]) if not slot.text else None
        if isinstance(part, Choice):
            return set(map(fold, [*part.values, *(mark for marks in part.letters for mark in marks)]))
        return {fold(slot.text or str(part))}

    return bool(spellings(one) & spellings(other))


def evident_type(symbols: Symbols, node: Node, key: str) -> Type:
    """A number, true or false, and a list of numbers need no `type`."""
    value = node[key]
    if node["type"]:
        return type_from(symbols, node["type"])
    if value.text.lower() in ("true", "false", "yes", "no"):
        return YES_NO
    if re.fullmatch("-?[0-9][0-9.,]*", value.text):
        return NUMBER
    if value.is_list and value.value and all(type(item.value) is int for item in value):
        return List(NUMBER)
    raise error("needs_type", node.key_place, key=key)


def chosen_level(symbols: Symbols) -> str | None:
    level = symbols.merged.choice.level
    return level if level is not None else symbols.rules["default_level"].text or None


def setting_value(merged: Merged, name: str, kind: Type, level: str | None, *later: Node) -> Any:
    """The default, then the level, the variants and the command line. Keys that one leaves out stay as they were."""
    overrides = [given for setting, given in merged.settings if setting == name]
    return _overridden(merged.rules, name, kind, level, [*overrides, *later])


def _overridden(rules: Node, name: str, kind: Type, level: str | None, overrides: list[Node]) -> Any:
    value, by_level = decode(kind, rules["settings"][name]["default"]), rules["levels"][level or ""]
    for given in [by_level[name], *overrides] if name in by_level else overrides:
        old, value = value, decode(kind, given.named(Node(name)))
        if isinstance(kind, Map) and given.is_mapping:
            value = tuple(value[at] if key in given else old[at] for at, key in enumerate(kind.key.values))
    return value


def declare_setting(symbols: Symbols, name: str, node: Node) -> Setting:
    kind, level = evident_type(symbols, sound(node), "default"), chosen_level(symbols)
    overrides = symbols.overrides.get(name, [])
    for given in symbols.in_levels.get(name, []) + overrides:
        with symbols.report.catching():  # a level that is not chosen is checked too
            decode(kind, given.named(Node(name)))
    value, by_level = blank(kind), name in symbols.rules["levels"][level or ""]
    with symbols.report.catching():
        value = _overridden(symbols.rules, name, kind, level, overrides)
    set_by = (overrides[-1].source.variant or "command line") if overrides else "level" if by_level else ""
    return Setting(name, kind, symbols.slot(value), set_by=set_by, beats_level=by_level and bool(overrides))


def declare_state(symbols: Symbols, name: str, node: Node) -> Variable:
    flags = {flag: sound(node)[flag].value is True for flag in ("show", "hidden", "as_list")}
    if node["is"]:
        routine = symbols.get("state/formula", name, node.key_place)
        return Variable(name, routine.type, formula=routine.function.name, show=flags["show"], hidden=flags["hidden"])
    low, high = node["min"].value, node["max"].value
    plain = evident_type(symbols, node, "start")
    bounds = with_range(NUMBER, low, high)
    assert isinstance(bounds, Number)
    if not NUMBER.low <= bounds.low <= bounds.high <= NUMBER.high:
        raise error("bad_range", (node["min"] or node["max"]).place, most=limits.NUMBER)
    kind = with_range(plain, low, high)
    if (low, high) != (None, None) and with_range(plain, 0, 0) == with_range(plain, 1, 1):
        raise error("key_needs", (node["min"] or node["max"]).key_place, needed="numbers", found=kind)
    if flags["as_list"] and isinstance(kind, Map):
        kind = replace(kind, as_list=True)
    start, order = blank(kind), None
    if node["start"]:
        with symbols.report.catching():
            start = decode(kind, node["start"], partial=True)
    if key := node["sorted_by"]:
        fields = kind.item.fields if isinstance(kind, List) and isinstance(kind.item, Record) else {}
        sortable = [field for field, part in fields.items() if isinstance(part, Number | Choice)]
        if key.text not in sortable:
            raise unknown("field to sort by", key.text, sortable, key.place)
        order = at = list(fields).index(key.text)
        start = tuple(sorted(start, key=lambda item: item[at]))
    return Variable(name, kind, symbols.slot(start), sorted_by=order, show=flags["show"], hidden=flags["hidden"])
