"""Values to and from plain data: what YAML, spreadsheets, saves and the JSON lines hold."""

import re
from decimal import Decimal
from typing import Any

from .. import limits
from ..faults import AutomaError, Fault, error, unknown
from ..reading.document import Node
from .typed import fold, read
from .types import TEXT, Choice, List, Map, Maybe, Number, Record, Type, YesNo, blank
from .wording import ENGLISH

MARKS = dict.fromkeys(("true", "yes", "y", "x", "1", "ja", "j", "wahr", "si", "vero", "✓", "✔"), True)
MARKS |= dict.fromkeys(("false", "no", "n", "", "0", "nein", "falsch", "falso", "-"), False)
WHOLE = re.compile(r"([+-]?[0-9]{1,18})([.,]0{1,2})?")
SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,15})?[eE]\+[0-9]{1,2}")  # a spreadsheet's cell format


def encode(kind: Type, value: Any, public: bool = False) -> Any:
    """What is public leaves out hidden fields, and gives a face-down list as its length."""
    if value is None:
        return None
    match kind:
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


def decode(kind: Type, node: Node) -> Any:
    """A value may be spelt out in YAML, or written as it would be typed at the table."""
    if isinstance(kind, Maybe):
        absent = not node.text.strip() or (kind.item is not TEXT and node.text.lower() in ("none", "-"))
        return None if absent else decode(kind.item, node)
    if node.is_list and isinstance(kind, List | Map):
        size = len(kind.key.values) if isinstance(kind, Map) else kind.size
        if size not in (None, len(node.value)):
            raise error("wrong_count", node.place, needed=size, found=len(node.value))
        if len(node.value) > limits.LIST_LENGTH:
            raise error("limit", node.place, what="The length of a list", most=limits.LIST_LENGTH)
        return _all([(kind.item, item) for item in node.value])
    if node.is_mapping and isinstance(kind, Record | Map):
        fields = kind.fields if isinstance(kind, Record) else dict.fromkeys(kind.key.values, kind.item)
        for name in node.keys():
            if name not in fields:
                raise unknown(
                    "field" if isinstance(kind, Record) else kind.key.name, name, fields, node[name].key_place
                )
        if isinstance(kind, Map):
            return tuple(decode(kind.item, node[name]) if name in node else blank(kind.item) for name in fields)
        return _all([(part, node[name].named(node[name].key or Node(name))) for name, part in fields.items()])
    if node.is_list or node.is_mapping:
        raise _wrong(kind, node)
    return _scalar(kind, node)


def _all(entries: list[tuple[Type, Node]]) -> tuple[Any, ...]:
    values = []
    faults: list[Fault] = []
    for kind, node in entries:
        try:
            values.append(decode(kind, node))
        except AutomaError as caught:
            faults += caught.faults
            if len(faults) > 100:
                break
    if faults:
        raise AutomaError(*faults)
    return tuple(values)


def _scalar(kind: Type, node: Node) -> Any:
    text = node.text.strip()
    if len(text) > limits.TEXT_LENGTH:
        raise error("limit", node.place, what="The length of a text", most=limits.TEXT_LENGTH)
    figures = text.replace("−", "-")
    number = WHOLE.fullmatch(
        f"{Decimal(figures.replace(',', '.')).normalize():f}" if SCIENTIFIC.fullmatch(figures) else figures
    )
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
                return read(kind, text, ENGLISH)
            except AutomaError as caught:
                if isinstance(kind, Choice):
                    raise unknown(kind.name, text, kind.values, node.place) from None
                raise _wrong(kind, node, ENGLISH.fault(caught.faults[0])) from None
    raise _wrong(kind, node)


def _wrong(kind: Type, node: Node, reason: str = "") -> AutomaError:
    needed = "a whole number" if isinstance(kind, Number) else str(kind)
    if isinstance(kind, Number) and kind != Number():
        needed += f" from {kind.low}" + (f" to {kind.high}" if kind.high < limits.NUMBER else "")
    example = "x, or leave it empty" if isinstance(kind, YesNo) and node.style == "cell" else sample(kind)
    if isinstance(kind, List) and isinstance(kind.item, Number) and not kind.size and node.style != "cell":
        example = "[1, 2, 3]"
    return error(
        "bad_value",
        node.place,
        subject=f"`{node.key.text}`" if node.key else "This",
        where=f" (row {node.line}, column {node.column})" if node.style == "cell" else "",
        needed=needed,
        found=f"`{node.text[:60]}`" if node.text else "nothing",
        reason=f"{reason} " if reason else "",
        example=example,
    )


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
    return ENGLISH.spell(kind, sample_value(kind))
