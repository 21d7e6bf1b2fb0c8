"""The operations on values that compiled rules call. A fault raised here is given its rule's place by the machine."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any

from .. import limits
from ..faults import error
from ..messages import Name
from ..tree.actions import called
from ..tree.types import Choice, List, Map, Maybe, Number, Type

FEW = 4  # searching a list this often is quicker than counting its items
LONGEST_HEADING = 30
Items = tuple[Any, ...]
Groups = list[Items]  # candidates, best first, with those together that no rung has told apart


def bounded(value: int, low: int, high: int, name: str) -> int:
    if low <= value <= high:
        return value
    if abs(value) > limits.NUMBER:
        raise error("number_limit", name=name, most=limits.NUMBER)
    raise error("too_low" if value < low else "too_high", name=name, value=value, low=low, high=high)


def fitted(value: Any, kind: Type, name: str) -> Any:
    """Records are checked when they are made, so this need not look inside them."""
    if value is None and not isinstance(kind, Maybe):
        raise error("is_none", text=name)
    if isinstance(kind, Number):
        bounded(value, kind.low, kind.high, name)
    elif isinstance(kind, List) and kind.size not in (None, len(value)):
        raise error("wrong_length", name=name, needed=kind.size, count=len(value))
    elif isinstance(kind, Maybe):
        if value is not None:
            fitted(value, kind.item, name)
    elif isinstance(kind, (List, Map)):
        for each in value:
            fitted(each, kind.item, name)
    return value


def larger(one: int, other: int) -> int:
    """It takes a third of the time of Python's own."""
    return one if one > other else other


def need(value: Any, text: str) -> Any:
    if value is None:
        raise error("is_none", text=text)
    return value


def filled(items: Items) -> Items:
    if not items:
        raise error("empty_list")
    return items


def offset(items: Items, place: int) -> int:
    if not 1 <= abs(place) <= len(items):
        raise error("past_the_end", place=place, count=len(items))
    return place - 1 if place > 0 else len(items) + place


def item(items: Items, place: int) -> Any:
    return items[place - 1 if 0 < place <= len(items) else offset(items, place)]


def short(items: Items) -> Items:
    if len(items) > limits.LIST_LENGTH:
        raise error("list_limit", most=limits.LIST_LENGTH)
    return items


def joined(items: Items, more: Items) -> Items:
    items += more
    return items if len(items) <= limits.LIST_LENGTH else short(items)


def less(items: Items, gone: Items) -> Items:
    """Each item that goes takes the first one like it along, if there is one."""
    if len(gone) <= FEW:
        kept = list(items)
        for each in gone:
            try:  # noqa: SIM105 - `suppress` would take longer than all the rest
                kept.remove(each)
            except ValueError:
                pass
        return tuple(kept)
    going, kept = Counter(gone), []
    for each in items:
        going[each] -= 1
        if going[each] < 0:
            kept.append(each)
    return tuple(kept)


def shared(items: Items, wanted: Items) -> Items:
    return wanted if len(wanted) == 1 and wanted[0] in items else less(wanted, less(wanted, items))


def lifted(place: Items, wanted: Items, depth: int) -> tuple[Items, Items]:
    """Take pieces out of a list, or out of the lists within a place. Gives the place, and the pieces not found."""
    if not depth:
        return less(place, wanted), less(wanted, place)
    parts = []
    for part in place:
        part, wanted = lifted(part, wanted, depth - 1) if wanted else (part, wanted)
        parts.append(part)
    return tuple(parts), wanted


def first(items: Items, count: int) -> Items:
    return items[: max(count, 0)]


def last(items: Items, count: int) -> Items:
    return items[max(len(items) - count, 0) :]


def without(items: Items, place: int) -> Items:
    at = place - 1 if 0 < place <= len(items) else offset(items, place)
    return items[:at] + items[at + 1 :]


def place(wanted: Any, items: Items) -> int:
    return items.index(wanted) + 1 if wanted in items else 0


def last_place(wanted: Any, items: Items) -> int:
    return len(items) - items[::-1].index(wanted) if wanted in items else 0


def starting_at(wanted: Any, items: Items) -> Items:
    at = max(place(wanted, items) - 1, 0)
    return items[at:] + items[:at]


def ahead(wanted: Any, items: Items, steps: int) -> Any:
    """What is not on the track stands just before its first space."""
    return item(items, (place(wanted, items) - 1 + steps) % max(len(items), 1) + 1)


def distinct(items: Items) -> Items:
    return tuple(dict.fromkeys(items)) if len(items) > 1 else items


def flatten(lists: Items) -> Items:
    return short(tuple(chain.from_iterable(lists)))


def counts(items: Items, kinds: int) -> Items:
    found = Counter(items)
    return tuple(found[kind] for kind in range(kinds))


def added(numbers: Items, sign: int, others: Items) -> Items:
    return tuple([number + sign * other for number, other in zip(numbers, others, strict=True)])


def numbered(kind: Choice, number: int) -> int:
    if str(number) not in kind.values:
        raise error("no_space", name=Name(kind.name), number=number)
    return kind.values.index(str(number))


def sort_by(items: Items, field: int) -> Items:
    return tuple(sorted(items, key=itemgetter(field)))


def positions(keys: list[Any], order: Items) -> list[int]:
    """What the order leaves out comes last."""
    if len(order) <= 2 * FEW:
        return [order.index(key) if key in order else len(order) for key in keys]
    found = dict(zip(order[::-1], range(len(order) - 1, -1, -1), strict=True))
    return [found.get(key, len(order)) for key in keys]


def in_order_of(keys: Sequence[Any], items: Sequence[Any]) -> Items:
    return itemgetter(*sorted(range(len(items)), key=keys.__getitem__))(items) if len(items) > 1 else tuple(items)


def is_tied(group: Items) -> bool:
    """Copies of one value need no deciding between."""
    return group.count(group[0]) < len(group)


def tied(groups: Groups) -> Items:
    return tuple([each for group in groups if len(group) > 1 and is_tied(group) for each in group])


def ranking(groups: Groups) -> Items:
    return tuple(chain.from_iterable(groups))


@lru_cache(maxsize=512)
def _steps_to(board: Choice, goals: Items) -> list[int]:
    """From each space to the nearest goal. With no way there, it is the number of spaces, which no way reaches."""
    no_way = len(board.paths)
    steps, reached = [no_way] * no_way, list(dict.fromkeys(goals))
    for goal in reached:
        steps[goal] = 0
    for space in reached:
        for neighbour in board.paths[space]:
            if steps[neighbour] == no_way:
                steps[neighbour] = steps[space] + 1
                reached.append(neighbour)
    return steps


def distance(board: Choice, space: int, goals: Items) -> int:
    return _steps_to(board, goals)[space]


def passage(text: str | None, headings: Items, others: Items) -> str | None:
    """A heading is the few words before a sentence's colon, and holds until the next. Only known ones count."""
    wanted, known = ({word.casefold() for word in each} for each in (headings, headings + others))
    sentences, kept, is_wanted = re.split(r"(?<=[.;!?])\s+|\n", text or ""), [], True
    for sentence in sentences:
        heading, colon, _ = sentence[:LONGEST_HEADING].partition(":")
        if colon and (words := known.intersection(re.findall(r"\w+", heading.casefold()))):
            is_wanted = not words.isdisjoint(wanted)
        kept += [sentence] if is_wanted else []
    return text if kept == sentences else " ".join(kept) or None


def toward(board: Choice, space: int, goals: Items) -> int:
    steps = _steps_to(board, goals)
    return next((neighbour for neighbour in board.paths[space] if steps[neighbour] < steps[space]), space)


def spread(pieces: int, spaces: Items, count: int) -> tuple[int, ...]:
    """One to each in turn, round and round."""
    shares = [0] * count
    each, left_over = divmod(max(pieces, 0), len(spaces) or 1)
    for at, space in enumerate(spaces):
        shares[space] += each + (at < left_over)
    return tuple(shares)


def no_row() -> None:
    raise error("no_row")


def grid_loops(name: Name) -> None:
    raise error("grid_loops", name=name)


OPERATIONS = {
    operation.__name__: operation
    for operation in (
        *(abs, all, any, len, max, min, range, set, sorted, sum, tuple, zip),
        *(bounded, fitted, need, filled, offset, item, joined, less, shared, first, last, without),
        *(place, last_place, starting_at, ahead, distinct, flatten, counts, sort_by, positions, no_row),
        *(ranking, lifted, added, numbered, called, distance, toward, spread, larger, passage, grid_loops),
    )
}
