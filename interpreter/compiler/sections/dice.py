"""`dice`."""

from ... import limits
from ...faults import error
from ...model.ruleset import Die
from ...model.types import List, Number
from ...reading import bounds
from ...reading.document import Node
from ...text.value_codec import decode
from .. import nouns
from ..symbols import Symbols, sound
from ..type_names import RANGE, evident_type, number_range, type_from


def declare_die(symbols: Symbols, name: str, node: Node) -> Die:
    faces = sound(node)["faces"]
    if found := RANGE.fullmatch(faces.text):
        span = number_range(found, faces)
        if span.high - span.low >= limits.LIST_LENGTH:
            raise bounds.LIST_LENGTH.fault(faces.place)
        return Die(name, range(span.low, span.high + 1), span)
    if not faces.is_list:
        raise error("bad_faces", faces.place)
    if node["type"]:
        kind = type_from(symbols, node["type"])
        return Die(name, decode(List(kind), faces), kind)
    values = decode(evident_type(symbols, node, "faces"), faces)
    return Die(name, values, Number(min(values), max(values)))


BUILDERS = [nouns.DIE.built_by(declare_die)]
