"""How small and how large the numbers in a value can be. What cannot leave its range needs no check in play."""

from math import inf
from weakref import WeakKeyDictionary

from .. import limits
from . import expressions as e
from .parts import Expr, Formula
from .types import NUMBER, Number, Type, always_fits, fixed_size, innermost, with_numbers

Range = tuple[float, float]
ANY_NUMBER = (-inf, inf)
_OF_TERMS = WeakKeyDictionary[Formula, Range]()  # terms may use each other many times over


def is_in_range(value: Expr, wanted: Type = NUMBER) -> bool:
    low, high = range_of(value)
    return always_fits(with_numbers(value.type, low=low, high=high), wanted)


def range_of(value: Expr) -> Range:
    """Of a list, it is that of its items."""
    match value:
        case e.Use(rule=Formula() as term):
            if term not in _OF_TERMS:
                _OF_TERMS[term] = range_of(term.body)
            return _OF_TERMS[term]
        case e.Arithmetic(type=Number()):
            result = range_of(value.operands[0])
            for sign, operand in zip(value.signs, value.operands[1:], strict=True):
                result = _combined(result, sign, range_of(operand))
            return result
        case e.Function(name="sum", arguments=(items,)) if size := fixed_size(_source_of(items).type):
            return _combined((0, size), "*", range_of(items))
        case e.Function(name="min" | "max" | "numbers"):
            lows, highs = zip(*map(range_of, value.arguments), strict=True)
            return min(lows), max(highs)
        case e.Function(name="count"):
            return 0, limits.NUMBER
        case e.Function(name="first" | "last"):
            return range_of(value.arguments[0])
        case e.Pass():
            return range_of(value.result or value.items)
    kind = innermost(value.type)
    return _within_limit(kind.low, kind.high) if isinstance(kind, Number) else ANY_NUMBER


def _source_of(items: Expr) -> Expr:
    return items.items if isinstance(items, e.Pass) else items


def _combined(one: Range, sign: str, other: Range) -> Range:
    if ANY_NUMBER in (one, other):
        return ANY_NUMBER
    if sign == "+":
        return _within_limit(one[0] + other[0], one[1] + other[1])
    if sign == "-":
        return _within_limit(one[0] - other[1], one[1] - other[0])
    if sign == "*":
        products = [left * right for left in one for right in other]
        return _within_limit(min(products), max(products))
    if other[0] < 1:
        return ANY_NUMBER
    return (0, other[1] - 1) if sign == "%" else (min(one[0], 0), max(one[1], 0))


def _within_limit(low: float, high: float) -> Range:
    """Past the limit nothing is known, so a result that is known has never been past it on the way."""
    return (low, high) if -limits.NUMBER <= low and high <= limits.NUMBER else ANY_NUMBER
