"""A data table's rows as cards: read from a file, whole or not, checked one by one, and added to others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypedDict

from interpreter.authoring.cells import CellReader
from interpreter.authoring.spreadsheet import Columns, Row, TableFinder, read_worksheets
from interpreter.core.checker.value_codec import encode, from_plain, sample_value
from interpreter.core.engine.machine import Machine
from interpreter.core.faults import AutomaError, Report, unknown
from interpreter.core.loading import WORK_A_ROW, rows_needed
from interpreter.core.messages import phrase
from interpreter.core.tree.actions import Actions, Call
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.types import YES_NO, List, Map, Maybe, Record, Type
from interpreter.play.views.records import FieldView, Json
from interpreter.play.views.values import ValueViews

from .choosing import kept_wording
from .making.outline import outline_of

COPIES, CHANGES = [*range(1, 7)], [*range(-3, 10)]  # the numbers that get a button
MOST_COMPARED = 500  # cards of each side that nothing but their likeness can pair


class OwnCard(TypedDict):
    """`values` lacks the columns that are not given yet. `unread` has a file's cells that need a look.

    Such a cell is no value of its column, or a spreadsheet or a stray separator may have spoilt it.
    A `borrowed` card came from a file and is the same as one of the stand-in's.
    """

    id: int
    values: dict[str, Json]
    unread: dict[str, str]
    borrowed: bool


class CardFault(TypedDict):
    """`text` is the unread cell, the repeated value or what the check says. `example` is a cell that would be read."""

    kind: Literal["missing", "unread", "doubtful", "repeated", "check", "borrowed"]
    column: str | None
    text: str
    example: str


@lru_cache(maxsize=2)
def _kept_reader(rules: Ruleset) -> CellReader:
    """The editor checks its cards at each tap, and a cell that needs a look has every translation read."""
    return CellReader(rules.merged)


class TableOfCards:
    def __init__(self, rules: Ruleset, name: str, lang: str) -> None:
        if name not in rules.data:
            raise unknown(phrase("noun_data"), name, rules.data, None)
        self.rules = rules
        self.name = name
        self.data = rules.data[name]
        self.columns = self.data.row.fields
        self.unique = list(rules.data[name].unique)
        self.needed = max(rows_needed(rules, name), 1)
        self.wording = kept_wording(rules, lang)
        self.views = ValueViews(self.wording, rules.looks)
        self._reader = _kept_reader(rules)
        self.outline = outline_of(rules)
        self.usual = self.outline.usual if self.outline else {}

    def column_views(self, rows: list[dict[str, Any]]) -> list[FieldView]:
        calls = list(dict.fromkeys(call for row in rows for call in _calls_in(tuple(row.values()))))
        kinds = {name: _to_fill_in(kind, calls) for name, kind in self.columns.items()}
        views = self.views.fields(kinds, f"types.{self.name}.fields")
        for view in views if self.outline else ():
            if (kind := view["type"])["kind"] == "number" and not kind["usual"]:
                view["type"] = {**kind, "usual": CHANGES if self.usual.get(view["name"]) == 0 else COPIES}
        return views

    def card(self, number: int, cells: dict[str, Any], unread: dict[str, str]) -> OwnCard:
        values = {name: encode(self.columns[name], value) for name, value in cells.items()}
        is_same = bool(self.data.stand_in) and not unread and tuple(cells.values()) in self.data.rows
        return {"id": number, "values": values, "unread": unread, "borrowed": is_same}

    def read(self, file: str, content: bytes, report: Report) -> list[OwnCard]:
        """Every row is a card, and a bad cell stays on it. The report gets what no card can show."""
        table = TableFinder(file, Columns(self.rules.merged, self.name), report, self._fits)
        table.needed = [name for name in table.needed if name not in self._left_out()]
        return [self._card_of(row, table.language) for row in table.read(read_worksheets(content, file, report))]

    def _left_out(self) -> dict[str, Any]:
        """In the rules that a form has made, what an empty cell or an absent column stands for."""
        marks = {name: False for name, kind in self.columns.items() if self.outline and kind is YES_NO}
        return self.usual | marks

    def _fits(self, column: str, cell: str, language: str = "en") -> bool:
        with suppress(AutomaError):
            self._reader.value(self.columns[column], cell, language)
            return True
        return False

    def _card_of(self, row: Row, language: str) -> OwnCard:
        cells, unread = {}, {name: row.cells[name] for name in row.marks}
        for name, kind in self.columns.items():
            cell = row.cells.get(name, "")
            try:
                if not cell and name in self._left_out():
                    cells[name] = self._left_out()[name]
                elif name in row.cells or isinstance(kind, Maybe):  # an absent column is not one of empty cells
                    cells[name] = self._reader.value(kind, cell, language)
            except AutomaError:
                unread |= {name: cell} if cell else {}
        return self.card(row.number, cells, unread)

    def cells(self, card: OwnCard) -> dict[str, Any]:
        """The sound ones. A value that the page kept may have stopped fitting, if the rules were edited."""
        cells = {}
        for name, kind in self.columns.items():
            if name in card["values"] and name not in card["unread"]:
                with suppress(AutomaError):
                    cells[name] = from_plain(kind, card["values"][name])
        return cells

    def faults(self, cards: list[OwnCard]) -> list[list[CardFault]]:
        rows, machine = [self.cells(card) for card in cards], Machine(self.rules)
        counts = Counter((name, row[name]) for row in rows for name in self.unique if row.get(name) is not None)

        def of(card: OwnCard, row: dict[str, Any]) -> Iterator[CardFault]:
            for name, kind in self.columns.items():
                if (text := card["unread"].get(name)) is not None:
                    example = self.wording.plain(kind, sample_value(kind))
                    yield _fault("doubtful" if self._fits(name, text) else "unread", name, text, example)
                elif name not in row:
                    yield _fault("missing", name)
                elif counts[name, row[name]] > 1:
                    yield _fault("repeated", name, self.wording.plain(kind, row[name]))
            if len(row) == len(self.columns) and (reason := self._refusal(machine, row)):
                yield _fault("check", text=reason)
            if card["borrowed"]:
                yield _fault("borrowed")

        return [list(of(card, row)) for card, row in zip(cards, rows, strict=True)]

    def _refusal(self, machine: Machine, row: dict[str, Any]) -> str:
        machine.budget.left += WORK_A_ROW
        try:
            with machine.located():
                reason = self.data.checks and machine.call(self.data.checks, *row.values())
                return self.wording.say(reason) if reason else ""
        except AutomaError as caught:
            return self.wording.say(caught.faults[0])


def _fault(kind: Any, column: str | None = None, text: str = "", example: str = "") -> CardFault:
    return {"kind": kind, "column": column, "text": text, "example": example}


def _calls_in(value: Any) -> Iterator[Call]:
    if isinstance(value, Call):
        yield value
    for part in value if isinstance(value, tuple) else ():
        yield from _calls_in(part)


def _to_fill_in(kind: Type, calls: list[Call]) -> Type:
    """With the fields that are hidden from a player, and with these actions to choose from too."""
    match kind:
        case Actions():
            return replace(kind, written=list(dict.fromkeys([*kind.written, *calls])))
        case Record() if not kind.by_key:
            fields = {name: _to_fill_in(part, calls) for name, part in kind.fields.items()}
            return replace(kind, fields=fields, hidden=frozenset())
        case List() | Map() | Maybe():
            return replace(kind, item=_to_fill_in(kind.item, calls))
    return kind


class _Card(NamedTuple):
    card: OwnCard
    cells: dict[str, Any]
    faults: set[str]


def with_added(table: TableOfCards, mine: list[OwnCard], added: list[OwnCard]) -> list[OwnCard]:
    """Two cards are one if they are equal, if a fault is all that differs, or if a unique column names both."""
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
        ours, theirs = list(old)[:MOST_COMPARED], list(new)[:MOST_COMPARED]
        faulty = [at for at in theirs if new[at].faults]  # two sound cards that differ are never one
        pairs = [(one, other) for one in ours for other in (theirs if old[one].faults else faulty)]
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
