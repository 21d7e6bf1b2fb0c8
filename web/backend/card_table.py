"""A data table's rows as cards: read from a file, whole or not, and checked one by one."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from interpreter.authoring.cells import CellReader
from interpreter.core.checker.value_codec import decode, encode, sample_value
from interpreter.core.engine.machine import Machine
from interpreter.core.faults import AutomaError, Report, unknown
from interpreter.core.loading import WORK_A_ROW, rows_needed
from interpreter.core.reading.document import Node
from interpreter.core.reading.headings import Columns
from interpreter.core.reading.spreadsheet import Row, SheetTable, read_sheets
from interpreter.core.tree.actions import Actions, Call
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.types import List, Map, Maybe, Record, Type
from interpreter.play.views.records import FieldView
from interpreter.play.views.values import ValueViews
from interpreter.words.translations import nearest_wording

from .card_records import CardFault, OwnCard


class TableOfCards:
    def __init__(self, rules: Ruleset, name: str, lang: str) -> None:
        if name not in rules.data:
            raise unknown("table", name, rules.data, None)
        self.rules = rules
        self.name = name
        self.data = rules.data[name]
        self.columns = self.data.row.fields
        self.unique = [each.text for each in rules.merged.rules["data"][name]["unique"]]
        self.needed = max(rows_needed(rules, name), 1)
        self.wording = nearest_wording(rules, lang)
        self.views = ValueViews(self.wording, rules.looks)
        self._reader = CellReader(rules.merged)

    def column_views(self, rows: list[dict[str, Any]]) -> list[FieldView]:
        calls = list(dict.fromkeys(call for row in rows for call in _calls_in(tuple(row.values()))))
        kinds = {name: _to_fill_in(kind, calls) for name, kind in self.columns.items()}
        return self.views.fields(kinds, f"types.{self.name}.fields")

    def card(self, number: int, cells: dict[str, Any], unread: dict[str, str]) -> OwnCard:
        values = {name: encode(self.columns[name], value) for name, value in cells.items()}
        is_same = bool(self.data.stand_in) and not unread and tuple(cells.values()) in self.data.rows
        return {"id": number, "values": values, "unread": unread, "borrowed": is_same}

    def read(self, file: str, content: bytes, report: Report) -> list[OwnCard]:
        """Every row is a card, and a bad cell stays on it. The report gets what no card can show."""
        merged = self.rules.merged
        table = SheetTable(file, Columns(merged.rules, self.name, merged.translations), report, self._fits)
        return [self._card_of(row) for row in table.read(read_sheets(content, file, report))]

    def _fits(self, column: str, cell: Node) -> bool:
        with suppress(AutomaError):
            self._reader.value(self.columns[column], cell)
            return True
        return False

    def _card_of(self, row: Row) -> OwnCard:
        cells, unread = {}, {name: row.cells[name].text for name in row.marks}
        for name, kind in self.columns.items():
            cell = row.cells[name]
            try:
                if name in row.cells or isinstance(kind, Maybe):  # an absent column is not one of empty cells
                    cells[name] = self._reader.value(kind, cell)
            except AutomaError:
                unread |= {name: cell.text} if cell.text else {}
        return self.card(row.cells.line, cells, unread)

    def cells(self, card: OwnCard) -> dict[str, Any]:
        """The sound ones. A value that the page kept may have stopped fitting, if the rules were edited."""
        cells = {}
        for name, kind in self.columns.items():
            if name in card["values"] and name not in card["unread"]:
                with suppress(AutomaError):
                    cells[name] = decode(kind, Node.of(card["values"][name]))
        return cells

    def faults(self, cards: list[OwnCard]) -> list[list[CardFault]]:
        rows, machine = [self.cells(card) for card in cards], Machine(self.rules)
        counts = Counter((name, row[name]) for row in rows for name in self.unique if row.get(name) is not None)

        def of(card: OwnCard, row: dict[str, Any]) -> Iterator[CardFault]:
            for name, kind in self.columns.items():
                if (text := card["unread"].get(name)) is not None:
                    example = self.wording.plain(kind, sample_value(kind))
                    yield _fault("doubtful" if self._fits(name, Node(text)) else "unread", name, text, example)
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
            return caught.faults[0].message_in(self.wording.code)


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
