"""Values to and from plain data: what YAML, spreadsheets, saves and the JSON lines hold."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import limits
from ..faults import MOST_REPORTED, AutomaError, Fault, Place, error, unknown
from ..messages import Phrase, phrase
from ..reading import bounds
from ..reading.document import Node
from ..reading.spans import Span, offer_yaml
from ..reading.yaml_writer import as_yaml
from ..tree.actions import Actions, Call
from ..tree.types import (
    ANY,
    TEXT,
    Choice,
    GridPlaces,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Slot,
    Type,
    YesNo,
    blank,
    fixed_size,
    named_parts,
    present,
)
from .lexicon import AS_WRITTEN
from .value_reader import fold, read

MARKS = dict.fromkeys(("true", "yes", "y", "x", "1", "ja", "j", "wahr", "si", "vero", "✓", "✔"), True)
MARKS |= dict.fromkeys(("false", "no", "n", "", "0", "nein", "falsch", "falso", "-"), False)
WHOLE = re.compile(r"([+-]?[0-9]{1,18})([.,]0{1,2})?")
PLAIN_CALL = re.compile(r"\w+\([\w, -]+\)")
SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,15})?[eE]\+[0-9]{1,2}")  # a spreadsheet's cell format


def encode(kind: Type, value: Any, public: bool = False) -> Any:
    """What is public leaves out hidden fields, and gives a face-down list as its length."""
    if value is None:
        return None
    match kind:
        case Actions() if isinstance(value, Call):
            return _encoded_call(kind, value, public)
        case Choice():
            return kind.values[value]
        case Record():
            return {
                name: encode(part, item, public)
                for (name, part), item in zip(kind.fields.items(), value, strict=True)
                if item is not None and not (public and name in kind.hidden)
            }
        case List() if public and kind.secret:
            return len(value)
        case Map() if not kind.as_list:
            return {key: encode(kind.item, item, public) for key, item in zip(kind.key.values, value, strict=True)}
        case List() | Map():
            return [encode(kind.item, item, public) for item in value]
        case Maybe():
            return encode(kind.item, value, public)
    return value


def _encoded_call(kind: Actions, call: Call, public: bool) -> Any:
    """`eggs(2)`, or `{sell: [...]}` with values that one word cannot hold."""
    given = [encode(part, item, public) for part, item in kind.given(call)]
    if _are_single_words(part for part, _ in kind.given(call)):
        return f"{kind.name_of(call)}({', '.join(map(str, given))})"
    return {kind.name_of(call): given if len(given) > 1 else given[0]}


def _are_single_words(kinds: Iterable[Type]) -> bool:
    return all(isinstance(kind, Number | Choice) and not isinstance(kind, Actions) for kind in kinds)


def whole_calls(listed: Node) -> list[Node]:
    """Within `[...]`, YAML parts `gain(wood, 2)` at its comma."""
    items: list[Node] = []
    unclosed = 0
    for item in listed:
        if unclosed > 0 and len(items[-1].text) <= limits.TEXT_LENGTH:
            items[-1] = replace(items[-1], value=f"{items[-1].text}, {item.text}", end=item.end)
        else:
            items.append(item)
        if isinstance(item.value, str):
            unclosed = max(unclosed + item.value.count("(") - item.value.count(")"), 0)
    return items


def value_of(kind: Choice) -> Phrase:
    """The noun for one of a type's values."""
    if isinstance(kind, Actions):
        return phrase("noun_actions")
    return phrase("noun_place_on" if isinstance(kind, GridPlaces) else "noun_value_of", name=kind.name)


def values_missing(kind: Actions, name: str, place: Place | None) -> AutomaError:
    example = ", ".join(map(sample, kind.takes(name).values()))
    return error("values_missing", place, name=name, example=f"{name}({example})")


def _call(kind: Actions, node: Node) -> Any:
    """A value of the type `action` that is not simply the name of one: `eggs(2)`, `eggs 2` or `{eggs: 2}`."""
    bounds.TEXT_LENGTH.check(len(node.text), node)
    name = node.keys()[0] if node.is_mapping else re.split(r"[\s(]", node.text.strip())[0]
    if name not in kind.names:
        with suppress(AutomaError):
            return read(kind, node.text, AS_WRITTEN)
        raise unknown(value_of(kind), name, kind.names, node.place)
    if name == node.text.strip() and not node.is_mapping:
        raise values_missing(kind, name, node.place)
    takes = kind.takes(name)
    if node.is_mapping:
        given = list(node[name]) if len(takes) > 1 else [node[name]]
    else:
        given = [node.holding(part.strip()) for part in node.text.partition("(")[2].removesuffix(")").split(",")]
        is_plain = _are_single_words(takes.values())
        if not (is_plain and PLAIN_CALL.fullmatch(node.text)) or len(given) != len(takes):
            try:
                return read(kind, node.text, AS_WRITTEN)
            except AutomaError as caught:
                if not is_plain or len(given) == len(takes):
                    raise _wrong(kind, node, caught.faults[0]) from None
    if len(given) != len(takes):
        wanted = [phrase("parameter", name=key, type=part) for key, part in takes.items()]
        raise error("arguments", node.place, name=name, wanted=wanted or phrase("no_values"), count=len(given))
    values = _all([(takes[key], part.named(node.holding(key))) for key, part in zip(takes, given, strict=True)], False)
    try:
        return kind.call(name, values)
    except AutomaError as caught:
        raise _wrong(kind, node, caught.faults[0]) from None


def decode(kind: Type, node: Node, partial: bool = False) -> Any:
    """A value may be spelt out in YAML, or written as it would be typed at the table.

    A `partial` record may leave out fields, which are then blank. One in a list is always given whole.
    """
    if isinstance(kind, Maybe):
        absent = not node.text.strip() or (kind.item is not TEXT and node.text.lower() in ("none", "-"))
        return None if absent else decode(kind.item, node)
    if isinstance(kind, Actions) and node.text and node.text.strip() not in kind.values:
        if len(node.keys()) == 1 or isinstance(node.value, str):
            return _call(kind, node)
    if node.is_list and isinstance(kind, List | Map):
        if isinstance(present(kind.item), Actions):
            node = replace(node, value=whole_calls(node))
        size = fixed_size(kind)
        if size not in (None, len(node.value)):
            raise error("wrong_count", node.place, needed=size, found=len(node.value))
        bounds.LIST_LENGTH.check(len(node.value), node)
        return _all([(kind.item, item) for item in node.value], partial and isinstance(kind, Map))
    if node.is_mapping and isinstance(kind, Record | Map):
        return _by_name(kind, node, partial)
    if node.is_list or node.is_mapping:
        raise _wrong(kind, node)
    return _scalar(kind, node, partial)


def from_plain(kind: Type, plain: Any) -> Any:
    """What `encode` gave, or what a save or a request holds in its place."""
    return decode(kind, Node.of(plain))


def from_span(kind: Type, written: Span) -> Any:
    return decode(kind, written.node)


def _by_name(kind: Record | Map, node: Node, partial: bool) -> tuple[Any, ...]:
    if isinstance(kind, Map):
        what, may_lack = value_of(kind.key), True
    else:
        what, may_lack = phrase("noun_field"), partial and not kind.by_key
    fields = named_parts(kind)
    strays = [name for name in node.keys() if name not in fields][:MOST_REPORTED]
    faults = [fault for name in strays for fault in unknown(what, name, fields, node[name].key_place).faults]
    entries: list[tuple[Type, Node | None]] = []
    for name, part in fields.items():
        if name in node:
            entries.append((part, node[name]))
        else:  # a misspelt field is not also a missing one
            entries.append((part, None if may_lack or strays else node[name].named(Node(name))))
    return _all(entries, partial, faults)


def _all(entries: Sequence[tuple[Type, Node | None]], partial: bool, earlier: Sequence[Fault] = ()) -> tuple[Any, ...]:
    values, faults = [], list(earlier)
    for kind, node in entries:
        try:
            values.append(blank(kind) if node is None else decode(kind, node, partial))
        except AutomaError as caught:
            faults += caught.faults
            if len(faults) > MOST_REPORTED:
                break
    if faults:
        raise AutomaError(*faults)
    return tuple(values)


def _scalar(kind: Type, node: Node, partial: bool) -> Any:
    text = node.text.strip()
    bounds.TEXT_LENGTH.check(len(text), node)
    figures = text.replace("−", "-")
    if SCIENTIFIC.fullmatch(figures):
        figures = f"{float(figures.replace(',', '.')):.15g}"
    number = WHOLE.fullmatch(figures)
    match kind:
        case _ if kind is TEXT:
            return text
        case YesNo() if (mark := number[1] if number else fold(text)) in MARKS:
            return MARKS[mark]
        case Number() if number and kind.low <= int(number[1]) <= kind.high:
            return int(number[1])
        case Choice() if text in kind.values:
            return kind.values.index(text)
        case List() if not text and not kind.size:
            return ()
        case Choice() | Record() | List() | Map() if text:
            try:
                return read(kind, text, AS_WRITTEN, some_keys=partial)
            except AutomaError as caught:
                if isinstance(kind, Choice):
                    raise unknown(value_of(kind), text, kind.values, node.place) from None
                raise _wrong(kind, node, caught.faults[0]) from None
    raise _wrong(kind, node)


def _needed(kind: Type) -> Phrase | Type:
    if not isinstance(kind, Number):
        return kind
    return phrase("whole_number", any=kind == Number(), low=kind.low, open=kind.high >= limits.NUMBER, high=kind.high)


def _wrong(kind: Type, node: Node, reason: Fault | None = None) -> AutomaError:
    in_a_cell, offer = node.style == "cell", {}
    example: str | Phrase = sample(kind)
    if in_a_cell and isinstance(kind, YesNo):
        example = phrase("mark_or_empty")
    elif not in_a_cell and node.source.name and _has_no_own_form(kind):
        meant = _with_one_field(kind, node)
        example, reason = as_yaml(encode(kind, meant or sample_value(kind))), None
        offer = offer_yaml(node, example) if meant else {}
    elif not in_a_cell and isinstance(kind, List) and isinstance(kind.item, Number) and not kind.size:
        example = "[1, 2, 3]"
    return error(
        "bad_value",
        node.place,
        subject=f"`{node.key.text}`" if node.key else phrase("this_value"),
        where=phrase("in_cell", row=node.line, column=node.column) if in_a_cell else None,
        needed=_needed(kind),
        found=f"`{node.text[:60]}`" if node.text else ANY,
        reason=reason,
        example=example,
        **offer,
    )


def _has_no_own_form(kind: Type) -> bool:
    """Such a record is typed as its fields run together, which nobody would write in a file."""
    if isinstance(kind, Record):
        plain = [Slot(name) for name in kind.fields if name not in kind.hidden]
        return len(plain) > 1 and kind.forms == [plain] and not kind.by_key
    return isinstance(kind, List | Map | Maybe) and _has_no_own_form(kind.item)


def _with_one_field(kind: Type, node: Node) -> tuple[Any, ...] | None:
    """A lone value in place of a record is probably meant for the first field that it fits."""
    if isinstance(kind, Record) and node and not node.children():
        start = blank(kind)
        for at, part in enumerate(kind.fields.values()):
            with suppress(AutomaError):
                return (*start[:at], decode(part, Node(node.value)), *start[at + 1 :])
    return None


def sample_value(kind: Type) -> Any:
    match kind:
        case Number():
            return min(max(2, kind.low), kind.high)
        case Record():
            return next(iter(kind.by_key.values()), None) or tuple(map(sample_value, kind.fields.values()))
        case List():
            return (sample_value(kind.item),) * (kind.size or 1)
        case Map():
            return (sample_value(kind.item),) * len(kind.key.values)
        case Maybe():
            return sample_value(kind.item)
    return "..." if kind is TEXT else blank(kind)


def sample(kind: Type) -> str:
    return AS_WRITTEN.spell(kind, sample_value(kind))
