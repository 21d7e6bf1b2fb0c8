"""Warnings about keys that the schema allows, yet that do nothing where they stand."""

from collections.abc import Iterable, Iterator

from ..reading.document import Node
from ..reading.schema import Schema, below, schema
from ..tree.types import TEXT, Map, Maybe, Type
from . import nouns
from .symbols import Symbols

Idle = Iterator[tuple[Node, Iterable[str], str]]  # an entry, the keys that do nothing in it, and why


def warn_of_idle_keys(symbols: Symbols) -> None:
    """Only for rules that have no fault."""
    entries = list(_entries(symbols.rules, schema("ruleset")))
    for node, keys, where in (*_in_declarations(symbols), *_in_steps(entries)):
        for key in keys:
            if node[key] and node[key].value is not False:
                symbols.report.warn("idle_key", node[key].key_place, key=key, where=where)
    values = set(_meant_to_be_empty(symbols))
    for node, part in entries:
        for key, child in node.items():
            is_empty = not child or (isinstance(child.value, str) and not child.value.strip())
            if is_empty and key in part.get("properties", ()) and child not in values:
                symbols.report.warn("empty_key", child.key_place, key=key)


def _entries(node: Node, part: Schema) -> Iterator[tuple[Node, Schema]]:
    """Each mapping that the schema describes."""
    if node.is_mapping and part:
        part = part.get("then", part)
        yield node, part
        for key, child in node.items():
            yield from _entries(child, below(part, key))
    elif node.is_list and "items" in part:
        for item in node:
            yield from _entries(item, part["items"])


def _meant_to_be_empty(symbols: Symbols) -> Iterator[Node]:
    """None and the empty text are values of some types."""
    for section, key in (("settings", "default"), ("state", "start")):
        for name, node in symbols.rules[section].items():
            if _can_be_empty(symbols.get(nouns.READABLE[section], name).type):
                yield node[key]


def _can_be_empty(kind: Type) -> bool:
    return isinstance(kind, Maybe) or kind is TEXT


def _in_declarations(symbols: Symbols) -> Idle:
    rules = symbols.rules
    for name, node in rules["state"].items():
        if node["is"]:
            yield node, ("start", "min", "max", "sorted_by", "as_list"), "beside `is`, which works the value out"
        elif not isinstance(symbols.get(nouns.STATE, name).type, Map):
            yield node, ["as_list"], "unless the type has `by`"
    for _, node in rules["types"].items():
        if node["values"]:
            yield node, ("typed", "shown"), "beside `values`, which are typed and shown by their names"
            for _, field in node["fields"].items():
                yield field, ["hidden"], "in a type that has `values`"
    for name, node in rules["dice"].items():
        if isinstance(symbols.get(nouns.DIE, name).faces, range):
            yield node, ["type"], "when the faces are a range"


def _in_steps(entries: list[tuple[Node, Schema]]) -> Idle:
    for node, part in entries:
        if "distinct" in part.get("properties", ()) and not node["count"]:
            yield node, ["distinct"], "without `count`"
