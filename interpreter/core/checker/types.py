"""`types`, and types as they are written: `list of 3 colour`, `number 0..9`, `maybe card`."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, pairwise
from typing import TypeVar

from .. import limits
from ..faults import AlreadyReportedError, AutomaError, Fault, error, unknown
from ..messages import BRACES, phrase, placeholders
from ..reading import bounds
from ..reading.document import Node
from ..reading.spans import offer_yaml
from ..tree.parts import Local, Path
from ..tree.rules import NamedType
from ..tree.types import (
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
    YesNo,
    blank,
    cells,
    depth,
    innermost,
    parts,
    present,
    with_numbers,
)
from .scope import check_wordings, locals_for
from .symbols import ROWS, TYPE, Symbols, heading, noun, sound, value_names
from .value_codec import decode, value_of
from .value_reader import fold

Kind = TypeVar("Kind", bound=Type)
RANGE = re.compile(r"(-?[0-9]{1,10}) ?\.\. ?(-?[0-9]{1,10})")
PLAIN_TYPES = {"number": NUMBER, "text": TEXT, "yes or no": YES_NO}


def type_from(symbols: Symbols, node: Node) -> Type:
    text = " ".join(sound(node).text.split())
    if text.count(" ") > 4 * limits.TYPE_DEPTH:
        raise bounds.TYPE_DEPTH.fault(node.place)
    return _within_limits(_written(symbols, node, text, 0), node)


def _within_limits(kind: Kind, node: Node) -> Kind:
    bounds.TYPE_DEPTH.check(depth(kind), node)
    bounds.VALUE_SIZE.check(cells(kind), node)
    return kind


def _written(symbols: Symbols, node: Node, text: str, offset: int) -> Type:
    if found := re.fullmatch(r"(.+) by (\S+)", text):
        key = _written(symbols, node, found[2], offset + found.start(2))
        if not isinstance(key, Choice):
            raise error("bad_key", node.at(offset + found.start(2)), name=found[2])
        return Map(_written(symbols, node, found[1], offset), key)
    if found := re.fullmatch(r"(?:(maybe) |list of (?:([1-9][0-9]{0,8}) )?)(.+)", text):
        item = _written(symbols, node, found[3], offset + found.start(3))
        return Maybe(present(item)) if found[1] else List(item, int(found[2]) if found[2] else None)
    if text.startswith("number ") and (found := RANGE.fullmatch(text, len("number "))):
        return number_range(int(found[1]), int(found[2]), node)
    if text in symbols.rules["types"]:
        return symbols.use(TYPE, text, node.at(offset))
    if text in symbols.rules["data"]:
        return symbols.use(ROWS, text, node.at(offset))[0]
    if text == "action":
        if not symbols.action_type.names:
            raise error("no_actions_yet", node.at(offset))
        return symbols.action_type
    if found := re.fullmatch(r"(?:number )?([0-9]+) ?(?:-|to|\.\.) ?([0-9]+)", text):
        ours = f"number {found[1]}..{found[2]}"
        whole = " ".join(node.text.split()).replace(text, ours, 1)
        raise error("spelling", node.at(offset), found=text, ours=ours, **offer_yaml(node, whole))
    if text not in PLAIN_TYPES:
        known = [*symbols.rules["types"].keys(), *PLAIN_TYPES, "list of number"]
        raise unknown(noun("types"), text, known, node.at(offset))
    return PLAIN_TYPES[text]


def number_range(low: int, high: int, node: Node) -> Number:
    if not NUMBER.low <= low <= high <= NUMBER.high:
        raise error("bad_range", node.place, most=limits.NUMBER)
    return Number(low, high)


def typed_names(symbols: Symbols, node: Node) -> dict[str, Type]:
    """Fields, columns or parameters."""
    found = {}
    for name, entry in sound(node).items():
        with symbols.report.catching():
            found[name] = type_from(symbols, entry.main("type"))
    if len(found) < len(node.keys()):
        raise AlreadyReportedError()
    return found


def parameters_of(symbols: Symbols, rule: Node) -> tuple[Local, ...]:
    return locals_for(symbols, rule, typed_names(symbols, rule["takes"]))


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


def named_type(symbols: Symbols, path: Path, node: Node) -> Type:
    if not sound(node).is_mapping:
        number = innermost(kind := type_from(symbols, node))
        return with_numbers(kind, names=(path.name, *number.names)) if isinstance(number, Number) else kind
    if node["values"]:
        return _choice(symbols, path.name, node)
    if node["paths"]:
        raise error("needs_key", node["paths"].key_place, key="paths", other="values")
    if not node["fields"]:
        raise error("missing_key", node.key_place, key="values", about=phrase("values_or_fields"))
    return record(symbols, path.name, node["fields"], node)


def as_rule(symbols: Symbols, path: Path, node: Node) -> NamedType:
    return NamedType(**heading(path, node), type=symbols.get(TYPE, path.name))


def _choice(symbols: Symbols, name: str, node: Node) -> Choice:
    entries = node["values"].items()
    for item in node["values"] if not entries else ():
        if not (names := value_names(item)):
            raise error("bad_range", item.place, most=limits.NUMBER)
        entries += [(value, Node(None, key=item)) for value in names]
        if len(names) > 1:
            bounds.LIST_LENGTH.check(len(entries), item)
    letters = [[mark.text for mark in entry.main("typed")] for _, entry in entries]
    kind = Choice(name, [value for value, _ in entries], letters)
    symbols.built[TYPE, name] = kind  # so that its own fields may be of this type
    taken: dict[str, int] = {}
    for at, (value, entry) in enumerate(entries):
        for word in (value, *letters[at]):
            if not word.strip() or taken.setdefault(fold(word), at) != at:
                other = kind.values[taken.get(fold(word), at)]
                symbols.report.error("same_letters", entry.key_place, word=word, one=other, other=value)
    if node["paths"]:
        kind.paths = _neighbours(symbols, kind, node["paths"])
    kind.fields = typed_names(symbols, node["fields"])
    fields, rows = Record(name, kind.fields), []
    for _, entry in entries if kind.fields or any(set(entry.keys()) - {"typed"} for _, entry in entries) else ():
        given = replace(entry.key or entry, value={key: each for key, each in entry.items() if key != "typed"})
        row = None
        with symbols.report.catching():
            row = decode(fields, given)
        rows.append(blank(fields) if row is None else row)
    kind.attributes = dict(zip(kind.fields, zip(*rows, strict=True), strict=True))
    return kind


def _neighbours(symbols: Symbols, board: Choice, paths: Node) -> tuple[tuple[int, ...], ...]:
    """`[1-2-3, 3-keep]`, or each space with some of its neighbours. A path goes both ways."""

    def spaces(written: Node) -> list[int]:
        names = list(re.finditer(r"[^\s,\[\]\u2013-]+", written.text))
        for name in names:
            if name[0] not in board.values:
                raise unknown(value_of(board), name[0], board.values, written.at(name.start()))
        return [board.values.index(name[0]) for name in names]

    neighbours: list[set[int]] = [set() for _ in board.values]
    for entry in sound(paths).children():
        with symbols.report.catching():
            listed = spaces(entry)
            pairs = list(pairwise(listed))
            if paths.is_mapping:
                pairs = [(one, other) for one in spaces(entry.key or entry) for other in listed]
            if (paths.is_list and not pairs) or any(one == other for one, other in pairs):
                raise error("bad_path", entry.place, example="-".join(board.values[:2]))
            for one, other in pairs:
                neighbours[one].add(other)
                neighbours[other].add(one)
    return tuple(tuple(sorted(each)) for each in neighbours)


def record(symbols: Symbols, name: str, fields: Node, node: Node) -> Record:
    hidden = frozenset(key for key, entry in fields.items() if entry["hidden"].value is True)
    kind = Record(name, typed_names(symbols, fields), shown=node["shown"].text.strip(), hidden=hidden)
    bounds.FIELDS.check(len(kind.fields), fields.key_place)
    _check_slots(kind, [node["shown"], *node["typed"]])
    bounds.TEXT_LENGTH.check(_shown_length(kind), node.key_place)
    forms = []
    for template in node["typed"]:
        with symbols.report.catching():
            forms.append((_form(kind, template), template))
    for (one, first), (other, second) in combinations(forms[: limits.FIELDS], 2):
        if one != other and len(one) == len(other) and all(map(_alike, [kind] * len(one), one, other)):
            symbols.report.error("forms_confused", second.place, one=first.text, other=second.text)
    if len(forms) < len(list(node["typed"])):
        raise AlreadyReportedError()
    kind.forms = [form for form, _ in forms] or [[Slot(key) for key in kind.fields if key not in hidden]]
    return _within_limits(kind, node)


def _check_slots(kind: Record, templates: list[Node]) -> None:
    faults: list[Fault] = []
    for template in templates:
        for slot in placeholders(template.text):
            try:
                if slot.key not in kind.fields:
                    raise unknown(phrase("noun_field"), slot.key, kind.fields, template.at(slot.offset))
                check_wordings(template, slot, kind.fields[slot.key])
            except AutomaError as caught:
                faults += caught.faults[:1]
    if faults:
        raise AutomaError(*faults)


@lru_cache(maxsize=1024)
def _shown_length(kind: Type) -> int:
    """Of a value's wording, without the values. Records that repeat their fields could multiply it at each level."""
    if isinstance(kind, Record) and kind.shown:
        return len(kind.shown) + sum(_shown_length(kind.fields[slot.key]) for slot in placeholders(kind.shown))
    return sum(map(_shown_length, parts(kind)))


def _form(kind: Record, template: Node) -> list[Slot]:
    form: list[Slot] = []
    for at, piece in enumerate(BRACES.split(template.text)):
        key, *marks = [part.strip() for part in (piece or "").split("|")]
        if at % 2 and marks and (kind.fields[key] is not YES_NO or not marks[0] or marks[1]):
            raise error("bad_mark", template.place)
        if key.strip(" ,;()[]"):
            form.append(Slot(key, "".join(marks)) if at % 2 else Slot("", piece.strip(" ,;()[]")))
    typed = [slot.field for slot in form if slot.field]
    needed = [key for key, part in kind.fields.items() if not isinstance(part, Maybe | List | YesNo)]
    lacking = [key for key in needed if key not in typed]
    if lacking or len(set(typed)) < len(typed) or not form:
        raise error("form_fields", template.place, name=(lacking or typed or list(kind.fields))[0])
    return form


def _alike(kind: Record, one: Slot, other: Slot) -> bool:
    """Whether what is typed for the one could be read as the other."""

    def spellings(slot: Slot) -> set[object]:
        if slot.text:
            return {fold(slot.text)}
        part = present(kind.fields[slot.field])
        if isinstance(part, Choice):
            return set(map(fold, [*part.values, *(mark for marks in part.letters for mark in marks)]))
        return {NUMBER if isinstance(part, Number) else part}

    return bool(spellings(one) & spellings(other))
