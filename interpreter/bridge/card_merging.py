"""A file's cards, added to those that are there. A card that is in both comes once, even if it has been mended."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Set
from typing import Any, NamedTuple

from .card_records import OwnCard
from .card_table import TableOfCards

MOST_COMPARED = 500  # cards of each side that nothing but their likeness can pair


class _Card(NamedTuple):
    card: OwnCard
    cells: dict[str, Any]
    faults: Set[str]


def merged(table: TableOfCards, mine: list[OwnCard], added: list[OwnCard]) -> list[OwnCard]:
    """Cards are paired if they are equal, then if a unique column names both, then if a fault is all that differs."""
    old, new = _unpaired(table, mine), _unpaired(table, added)
    cards = list(mine)

    def pair(old_at: int, new_at: int, is_named: bool = False) -> None:
        """The newer wins, unless it has nothing to add but a fault."""
        before, after = old.pop(old_at), new.pop(new_at)
        is_news = after.cells != before.cells and (before.faults or not after.faults)
        if is_news or (is_named and not after.cells.items() <= before.cells.items()):
            cards[old_at] = {**after.card, "id": before.card["id"]}

    def pair_by(key: Callable[[_Card], Hashable]) -> None:
        waiting = defaultdict(list)
        for at in reversed(old):
            waiting[key(old[at])].append(at)
        for at, card in list(new.items()):
            if key(card) is not None and waiting[key(card)]:
                pair(waiting[key(card)].pop(), at, is_named=True)

    pair_by(lambda each: (*each.cells.items(), *sorted(each.card["unread"].items())))
    if table.unique:
        pair_by(lambda each: None if "repeated" in each.faults else each.cells.get(table.unique[0]))
    pairs = [(one, other) for one in list(old)[:MOST_COMPARED] for other in list(new)[:MOST_COMPARED]]
    likeness = {(one, other): _likeness(old[one], new[other]) for one, other in pairs}
    for one, other in sorted(filter(likeness.__getitem__, pairs), key=likeness.__getitem__, reverse=True):
        if one in old and other in new:
            pair(one, other)
    first = max((card["id"] for card in mine), default=0) + 1
    return cards + [{**each.card, "id": number} for number, each in enumerate(new.values(), first)]


def _unpaired(table: TableOfCards, cards: list[OwnCard]) -> dict[int, _Card]:
    checked = enumerate(zip(cards, table.faults(cards), strict=True))
    return {
        at: _Card(card, table.cells(card), {fault["kind"] for fault in faults} - {"borrowed"})
        for at, (card, faults) in checked
    }


def _likeness(one: _Card, other: _Card) -> int:
    """The cells in which they agree, or 0 if they are two cards. A fault that names no bad cell excuses any one."""
    faults = one.faults | other.faults
    shared = one.cells.keys() & other.cells.keys()
    differing = sum(one.cells[name] != other.cells[name] for name in shared)
    agreeing = len(shared) - differing
    is_excused = differing == 1 and (faults & {"repeated", "check"} or (faults - {"missing"} and agreeing > 3))
    return agreeing if faults and (not differing or is_excused) else 0
