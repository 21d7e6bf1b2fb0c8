"""Values to and from plain data: what YAML, spreadsheets, saves and the JSON lines hold."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from .. import limits
from ..faults import MOST_REPORTED, AutomaError, Fault, error, unknown
from ..model.types import TEXT, Choice, List, Map, Maybe, Number, Record, Slot, Type, YesNo, blank
from ..reading import bounds
from ..reading.document import Node
from ..reading.schema import mended
from .value_reader import fold, read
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


def decode(kind: Type, node: Node, partial: bool = False) -> Any:
    """A value may be spelt out in YAML, or written as it would be typed at the table.

    A `partial` record may leave out fields, which are then blank. One in a list is always given whole.
    """
    if isinstance(kind, Maybe):
        absent = not node.text.strip() or (kind.item is not TEXT and node.text.lower() in ("none", "-"))
        return None if absent else decode(kind.item, node)
    if node.is_list and isinstance(kind, List | Map):
        size = len(kind.key.values) if isinstance(kind, Map) else kind.size
        if size not in (None, len(node.value)):
            raise error("wrong_count", node.place, needed=size, found=len(node.value))
        bounds.LIST_LENGTH.check(len(node.value), node)
        return _all([(kind.item, item) for item in node.value], partial and isinstance(kind, Map))
    if node.is_mapping and isinstance(kind, Record | Map):
        return _by_name(kind, node, partial)
    if node.is_list or node.is_mapping:
        raise _wrong(kind, node)
    return _scalar(kind, node)


def _by_name(kind: Record | Map, node: Node, partial: bool) -> tuple[Any, ...]:
    if isinstance(kind, Map):
        fields, what, may_lack = dict.fromkeys(kind.key.values, kind.item), kind.key.name, True
    else:
        fields, what, may_lack = kind.fields, "field", partial and not kind.by_key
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


def _scalar(kind: Type, node: Node) -> Any:
    text = node.text.strip()
    bounds.TEXT_LENGTH.check(len(text), node)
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
    mend = None
    if node.source.name and node.style != "cell" and _has_no_own_form(kind):
        meant = _with_one_field(kind, node)
        example, reason = _as_yaml(encode(kind, meant or sample_value(kind))), ""
        mend = mended(node, example) if meant else None
    return error(
        "bad_value",
        node.place,
        subject=f"`{node.key.text}`" if node.key else "This",
        where=f" (row {node.line}, column {node.column})" if node.style == "cell" else "",
        needed=needed,
        found=f"`{node.text[:60]}`" if node.text else "nothing",
        reason=f"{reason} " if reason else "",
        example=example,
        mend=mend,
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


def _as_yaml(plain: Any) -> str:
    if isinstance(plain, dict):
        return "{" + ", ".join(f"{key}: {_as_yaml(part)}" for key, part in plain.items()) + "}"
    if isinstance(plain, list):
        return "[" + ", ".join(map(_as_yaml, plain)) + "]"
    return plain if isinstance(plain, str) and plain.isidentifier() else json.dumps(plain, ensure_ascii=False)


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
