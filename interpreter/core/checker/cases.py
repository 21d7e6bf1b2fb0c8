"""The values that the branches of a `case` are for."""

import re
from typing import Any

from ..faults import error
from ..reading.document import Node
from ..tree.actions import Actions
from ..tree.expressions import Named, Read
from ..tree.parts import Expr
from ..tree.types import TEXT, Maybe, Number, Type, Typed, listed_values, present
from .symbols import Symbols, sound
from .value_codec import decode

OPEN_ENDED = re.compile(r"^[<>≤≥]|^\.\.|[0-9] ?(\+|-|\.\.|or \w+)$")
RANGE = re.compile(r"(-?\d{1,18}) *(?:\.\.|-|\u2013) *(-?\d{1,18})")
MOST_LISTED = 1_000  # numbers, in one range or to be covered


def values_for(kind: Type, key: Node) -> list[Any]:
    if present(kind) is TEXT:
        return [decode(kind, key.holding(key.text.strip()))]
    found: list[Any] = []
    is_number = isinstance(present(kind), Number)
    for part in map(str.strip, sound(key).text.split(",")):
        span = RANGE.fullmatch(part)
        if span is None and is_number and OPEN_ENDED.search(part):
            raise error("case_open_ended", key.place, text=part)
        if span is None:
            found.append(decode(kind, key.holding(part)))
        elif 0 <= int(span[2]) - int(span[1]) < MOST_LISTED:
            numbers = range(int(span[1]), int(span[2]) + 1)
            found += numbers if is_number else [decode(kind, key.holding(str(space))) for space in numbers]
        else:
            raise error("case_range", key.place, text=part, most=MOST_LISTED)
    return found


def narrowed(symbols: Symbols, subject: Expr) -> Type:
    """A counter, or a name that a die was rolled into, can hold any number. Only those that come up need a case."""
    if not isinstance(subject.type, Number):
        return subject.type
    if isinstance(subject, Read):
        for phase in symbols.rules["flow"].children():
            for loop in (phase, phase["repeat"]):
                if loop["counter"].text == subject.variable.name and isinstance(loop["times"].value, int):
                    return Number(1, loop["times"].value)
    if not isinstance(subject, Named) or subject.local not in symbols.made:
        return subject.type
    spans = [kind if isinstance(kind, Number) else subject.type for kind in symbols.stored[subject.local]]
    return Number(min(each.low for each in spans), max(each.high for each in spans))


def check_covered(case: Node, kind: Type, covered: dict[Any, Node]) -> None:
    plain = present(kind)
    every, is_open = listed_values(plain), isinstance(plain, Actions) and plain.with_values
    if every is None or is_open or (isinstance(plain, Number) and len(every) > MOST_LISTED):
        raise error("needs_key", case.key_place, key="case", other="otherwise")
    if missing := [each for each in (*every, *[None] * isinstance(kind, Maybe)) if each not in covered]:
        raise error("case_missing", case.place, values=[Typed(kind, each) for each in missing[:12]])
