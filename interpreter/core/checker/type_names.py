"""Types as they are written: `list of 3 colour`, `number 0..9`, `maybe card`."""

import re
from typing import TypeVar

from .. import limits
from ..faults import AlreadyReportedError, error, unknown
from ..reading import bounds
from ..reading.document import Node
from ..reading.schema import mended
from ..tree.types import NUMBER, TEXT, YES_NO, Choice, List, Map, Maybe, Number, Type, cells, depth, present
from . import nouns
from .symbols import Symbols, sound

Kind = TypeVar("Kind", bound=Type)


RANGE = re.compile(r"(-?[0-9]{1,10}) ?\.\. ?(-?[0-9]{1,10})")


PLAIN_TYPES = {"number": NUMBER, "text": TEXT, "yes or no": YES_NO}


def type_from(symbols: Symbols, node: Node) -> Type:
    text = " ".join(sound(node).text.split())
    if text.count(" ") > 4 * limits.TYPE_DEPTH:
        raise bounds.TYPE_DEPTH.fault(node.place)
    return modest(_type(symbols, node, text, 0), node)


def modest(kind: Kind, node: Node) -> Kind:
    bounds.TYPE_DEPTH.check(depth(kind), node)
    bounds.VALUE_SIZE.check(cells(kind), node)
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
        return symbols.use(nouns.TYPE, text, node.at(offset))
    if text in symbols.rules["data"]:
        return symbols.use(nouns.ROWS, text, node.at(offset))[0]
    if text == "action":
        if not symbols.action_type.names:
            raise error("no_actions_yet", node.at(offset))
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
        raise AlreadyReportedError()
    return found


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
