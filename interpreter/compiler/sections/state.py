"""`state`: what a game remembers, and what is worked out from that."""

from dataclasses import replace

from ... import limits
from ...faults import error, unknown
from ...model.ruleset import Variable
from ...model.types import NUMBER, Choice, List, Map, Number, Record, blank, with_range
from ...reading.document import Node
from ...text.value_codec import decode
from .. import nouns
from ..symbols import Symbols, sound
from ..type_names import evident_type
from .terms import formula


def declare_state(symbols: Symbols, name: str, node: Node) -> Variable:
    flags = {flag: sound(node)[flag].value is True for flag in ("show", "hidden", "as_list")}
    if node["is"]:
        routine = symbols.get(nouns.DERIVED, name, node.key_place)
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


BUILDERS = [nouns.STATE.built_by(declare_state), nouns.DERIVED.built_by(formula("state"))]
