"""`state`: what a game remembers, and what is worked out from that."""

import re
from dataclasses import replace

from ... import limits
from ...faults import AutomaError, error, unknown
from ...reading.document import Node
from ...tree.ruleset import Compiled, Variable
from ...tree.types import NUMBER, Choice, List, Map, Number, Record, Type, blank, widened, with_range
from .. import nouns
from ..codegen import packed
from ..scope import Scope
from ..symbols import Symbols, sound
from ..type_names import evident_type
from ..value_codec import decode
from .terms import formula


def declare_state(symbols: Symbols, name: str, node: Node) -> Variable:
    flags = {flag: sound(node)[flag].value is True for flag in ("show", "hidden", "as_list")}
    if node["is"]:
        routine = symbols.get(nouns.DERIVED, name, node.key_place)
        return Variable(name, routine.type, formula=routine.function.name, show=flags["show"], hidden=flags["hidden"])
    low, high = node["min"].value, node["max"].value
    plain = _type_of(symbols, name, node)
    bounds = with_range(NUMBER, low, high)
    assert isinstance(bounds, Number)
    if not NUMBER.low <= bounds.low <= bounds.high <= NUMBER.high:
        raise error("bad_range", (node["min"] or node["max"]).place, most=limits.NUMBER)
    kind = with_range(plain, low, high)
    if (low, high) != (None, None) and with_range(plain, 0, 0) == with_range(plain, 1, 1):
        raise error("key_needs", (node["min"] or node["max"]).key_place, needed="numbers", found=kind)
    if flags["as_list"] and isinstance(kind, Map):
        kind = replace(kind, as_list=True)
    start, order, worked_out = blank(kind), None, None
    if node["start"]:
        with symbols.report.catching():
            try:
                start = decode(kind, node["start"], partial=True)
            except AutomaError:
                if not _reads_rules(symbols, node["start"]):
                    raise
                worked_out = _start_function(symbols, name, node["start"], kind)
    if key := node["sorted_by"]:
        fields = kind.item.fields if isinstance(kind, List) and isinstance(kind.item, Record) else {}
        sortable = [field for field, part in fields.items() if isinstance(part, Number | Choice)]
        if key.text not in sortable:
            raise unknown("field to sort by", key.text, sortable, key.place)
        order = at = list(fields).index(key.text)
        start = tuple(sorted(start, key=lambda item: item[at]))
    return Variable(name, kind, symbols.slot(start), None, order, flags["show"], flags["hidden"], worked_out)


def _reads_rules(symbols: Symbols, start: Node) -> bool:
    words = (word for part in start.walk() if not part.children() for word in re.findall(r"\w+", part.text))
    return any(word in symbols.sections for word in words)


def _type_of(symbols: Symbols, name: str, node: Node) -> Type:
    start = node["start"]
    if node["type"] or start.is_mapping or not _reads_rules(symbols, start):
        return evident_type(symbols, node, "start")
    scope = Scope.new(symbols, f"state.{name}.start", start)
    scope.function.close()
    return widened(scope.value(start).type)


def _start_function(symbols: Symbols, name: str, start: Node, kind: Type) -> Compiled:
    scope = Scope.new(symbols, f"state.{name}.start", start)
    try:
        scope.function.emit(f"return {_start_source(scope, name, start, kind)}", start)
    finally:
        scope.function.close()
    if any(word in symbols.rules["decks"] for word in re.findall(r"(?<![.\w])\w+", start.text)):
        raise error("start_reads_deck", start.place)
    return scope.function.name


def _start_source(scope: Scope, name: str, start: Node, kind: Type) -> str:
    if not _reads_rules(scope.symbols, start):
        return scope.symbols.program.constant(decode(kind, start, partial=True) if start else blank(kind))
    if start.is_mapping and isinstance(kind, Map | Record):
        parts = kind.fields if isinstance(kind, Record) else dict.fromkeys(kind.key.values, kind.item)
        for key, part in start.items():
            if key not in parts:
                raise unknown("key", key, parts, part.key_place)
        return packed(_start_source(scope, name, start[key], part) for key, part in parts.items())
    return scope.expect(start, kind, name)


BUILDERS = [nouns.STATE.built_by(declare_state), nouns.DERIVED.built_by(formula("state"))]
