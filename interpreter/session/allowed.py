"""Which answers a question would take now. Its own checks are tried, so that no rule is stated twice."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..model.types import Choice, List, Maybe, Number, Type, YesNo, present
from ..text.value_codec import sample_value

MOST_TRIED = 120  # values of one type
LONGEST_TRIED = 12  # items of one list
Allows = Callable[[Any], bool]


class Allowed(NamedTuple):
    """`values` are of the answer, or of a list's items, each with how often the list may hold it.

    None leaves it to the type: the checks refuse nothing, or what they refuse cannot be told value by value.
    """

    values: list[tuple[Any, int | None]] | None = None
    sizes: list[int] | None = None


def every_value(kind: Type) -> Sequence[Any]:
    """Nothing, if there are too many to try."""
    match kind:
        case YesNo():
            return (True, False)
        case Choice() if len(kind.values) <= MOST_TRIED:
            return range(len(kind.values))
        case Number() if kind.high - kind.low < MOST_TRIED:
            return range(kind.low, kind.high + 1)
    return ()


def allowed_now(kind: Type, allows: Allows) -> Allowed:
    if isinstance(kind, List):
        return Allowed() if kind.size else _of_list(kind, allows)
    values = every_value(present(kind))
    passing = [value for value in values if allows(value)]
    if len(passing) == len(values) or not (passing or isinstance(kind, Maybe)):
        return Allowed()
    return Allowed([(value, None) for value in passing])


def _of_list(kind: List, allows: Allows) -> Allowed:
    values = every_value(kind.item)
    if not values:
        sample = sample_value(kind.item)
        return Allowed(None, _telling([size for size in range(LONGEST_TRIED + 1) if allows((sample,) * size)]))
    alone = [value for value in values if allows((value,))]
    if not alone:  # only longer lists pass, and there are too many of those to try
        return Allowed()
    # An item that is refused alone may still be allowed in company.
    items = [value for value in values if value in alone or any(allows((other, value)) for other in alone[:8])]
    times = {value: _how_often(value, allows) if value in alone else None for value in items}
    longest: tuple[Any, ...] = ()
    for value in alone:
        while len(longest) < LONGEST_TRIED and allows((*longest, value)):
            longest += (value,)
    sizes = [0] * allows(()) + list(range(1, len(longest) + 1))
    is_open = len(items) == len(values) and not any(times.values())
    return Allowed(None if is_open else list(times.items()), _telling(sizes) if len(items) == len(alone) else None)


def _how_often(value: Any, allows: Allows) -> int | None:
    counts = [count for count in range(1, LONGEST_TRIED + 1) if allows((value,) * count)]
    return max(counts) if max(counts) < LONGEST_TRIED else None


def _telling(sizes: list[int]) -> list[int] | None:
    """A list that may be as long as any that was tried has no length to go by."""
    return sizes if sizes and sizes[-1] < LONGEST_TRIED else None
