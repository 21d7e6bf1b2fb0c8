"""`dice`."""

import re

from ... import limits
from ...faults import AutomaError, error
from ...reading import bounds
from ...reading.document import Node
from ...tree.ruleset import Die
from ...tree.types import List, Number, widened
from .. import nouns
from ..scope import Scope
from ..symbols import Symbols, sound, value_names
from ..type_names import RANGE, evident_type, number_range, type_from
from ..value_codec import decode


def declare_die(symbols: Symbols, name: str, node: Node) -> Die:
    faces = sound(node)["faces"]
    if found := RANGE.fullmatch(faces.text):
        span = number_range(found, faces)
        if span.high - span.low >= limits.LIST_LENGTH:
            raise bounds.LIST_LENGTH.fault(faces.place)
        numbers = range(span.low, span.high + 1)
        if _has_numbered_values(symbols, node["type"]):
            kind = type_from(symbols, node["type"])
            return Die(name, decode(List(kind), faces.holding(list(numbers))), kind)
        return Die(name, numbers, span)
    words = re.findall(r"[^\W\d]\w*", faces.text)
    if words and not faces.is_list:
        return _changing_die(symbols, name, node)
    try:
        return _listed_die(symbols, name, node)
    except AutomaError:
        if not any(word in symbols.sections for word in words):
            raise
    return _changing_die(symbols, name, node)


def _has_numbered_values(symbols: Symbols, kind: Node) -> bool:
    return any(value.isdigit() for value in value_names(symbols.rules["types"][kind.text]["values"]))


def _changing_die(symbols: Symbols, name: str, node: Node) -> Die:
    """Its faces are worked out at each roll."""
    scope, faces = Scope.new(symbols, f"dice.{name}", node), node["faces"]
    if span := re.fullmatch(r"(.+?)\.\.(.+)", faces.text):
        faces = faces.holding(f"numbers({span[1]}, {span[2]})")
    elif re.fullmatch(r"[0-9]+ *[a-z]* *[0-9]+|d[0-9]+", faces.text) and faces.text not in symbols.sections:
        raise error("bad_faces", faces.place)
    kind = type_from(symbols, node["type"]) if node["type"] else widened(scope.items(faces)[1])
    source = scope.expect(faces, List(kind), name)
    scope.function.emit(f"spend({scope.function.cost})", faces)
    scope.function.emit(f"return {source}", faces)
    return Die(name, (), kind, scope.function.close())


def _listed_die(symbols: Symbols, name: str, node: Node) -> Die:
    faces = node["faces"]
    if not faces.is_list:
        raise error("bad_faces", faces.place)
    if node["type"]:
        kind = type_from(symbols, node["type"])
        return Die(name, decode(List(kind), faces), kind)
    values = decode(evident_type(symbols, node, "faces"), faces)
    return Die(name, values, Number(min(values), max(values)))


BUILDERS = [nouns.DIE.built_by(declare_die)]
