"""A file's cards, added to those that are there. A card that is in both comes once, even if it has been mended."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from .card_records import OwnCard
from .card_table import TableOfCards

MOST_COMPARED = 500  # cards of each side that nothing but their likeness can pair


class _Card(NamedTuple):
    card: OwnCard
    cells: dict[str, Any]
    faults: set[str]


def merged(table: TableOfCards, mine: list[OwnCard], added: list[OwnCard]) -> list[OwnCard]:
    """Cards are paired if they are equal, if a fault is all that differs, or if a unique column names both."""
    old, new = _unpaired(table, mine), _unpaired(table, added)
    cards = list(mine)

    def pair(old_at: int, new_at: int) -> None:
        """The newer wins, unless it differs by nothing but a fault."""
        before, after = old.pop(old_at), new.pop(new_at)
        is_only_spoilt = after.faults and not before.faults and _likeness(before, after)
        if after.cells != before.cells and not is_only_spoilt:
            cards[old_at] = {**after.card, "id": before.card["id"]}

    def pair_by(key: Callable[[_Card], Hashable]) -> None:
        waiting = defaultdict(list)
        for at in reversed(old):
            waiting[key(old[at])].append(at)
        for at, card in list(new.items()):
            if key(card) is not None and waiting[key(card)]:
                pair(waiting[key(card)].pop(), at)

    def pair_alike(least: int) -> None:
        pairs = [(one, other) for one in list(old)[:MOST_COMPARED] for other in list(new)[:MOST_COMPARED]]
        for likeness, one, other in sorted((-_likeness(old[one], new[other]), one, other) for one, other in pairs):
            if -likeness >= least and one in old and other in new:
                pair(one, other)

    pair_by(lambda each: (*each.cells.items(), *sorted(each.card["unread"].items())))
    pair_alike(max(len(table.columns) - 1, 2))
    for column in table.unique[:1]:
        pair_by(lambda each: None if "repeated" in each.faults else each.cells.get(table.unique[0]))
        taken = {table.cells(card).get(column) for at, card in enumerate(cards) if at not in old} - {None}
        for each in (*old.values(), *new.values()):
            each.faults.update(["repeated"] if each.cells.get(column) in taken else [])
    pair_alike(1)
    first = max((card["id"] for card in mine), default=0) + 1
    return cards + [{**each.card, "id": number} for number, each in enumerate(new.values(), first)]


def _unpaired(table: TableOfCards, cards: list[OwnCard]) -> dict[int, _Card]:
    checked = enumerate(zip(cards, table.faults(cards), strict=True))
    return {
        at: _Card(card, table.cells(card), {fault["kind"] for fault in faults if fault["kind"] != "borrowed"})
        for at, (card, faults) in checked
    }


def _likeness(one: _Card, other: _Card) -> int:
    """The cells in which they agree, or 0 if they are two cards."""
    faults = one.faults | other.faults
    shared = one.cells.keys() & other.cells.keys()
    differing = sum(one.cells[name] != other.cells[name] for name in shared)
    agreeing = len(shared) - differing
    has_wrong_value = faults & {"repeated", "check"} and differing == 1
    is_shifted = faults & {"unread", "doubtful"} and agreeing > 3 * differing  # by a stray separator
    return agreeing if faults and (not differing or has_wrong_value or is_shifted) else 0
