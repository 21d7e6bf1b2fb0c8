"""Filling in a data table card by card. The page keeps the cards, whole or not, and asks here what is wrong."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from ..engine.machine import Machine
from ..faults import AutomaError, Report, unknown
from ..loading import WORK_A_ROW
from ..model.ruleset import Ruleset
from ..reading.document import Node
from ..reading.files import File
from ..reading.merge import merge
from ..reading.spreadsheet import read_rows, write_csv
from ..session.views.values import ValueViews
from ..text.translations import nearest_wording
from ..text.value_codec import decode, encode, sample
from ..tools import catalogue
from ..tools.export import as_cell
from . import own_files
from .calls import call
from .card_records import CardFault, CardTable, CheckedCard, OwnCard, ReadCards
from .choosing import rules_for, selection
from .fault_views import fault_view
from .own_tables import TableSlot, ending_of, tried
from .records import RulesChoice


class _CardTable:
    def __init__(self, rules: Ruleset, name: str) -> None:
        if name not in rules.data:
            raise unknown("table", name, rules.data, None)
        self.rules = rules
        self.data = rules.data[name]
        self.columns = self.data.row.fields
        self.node = rules.merged.rules["data"][name]
        self.unique = [each.text for each in self.node["unique"]]

    def card(self, number: int, cells: dict[str, Any], unread: dict[str, str]) -> OwnCard:
        values = {name: encode(self.columns[name], value) for name, value in cells.items()}
        is_same = len(cells) == len(self.columns) and tuple(cells.values()) in self.data.rows
        return {"id": number, "values": values, "unread": unread, "borrowed": is_same and bool(self.data.stand_in)}

    def read(self, row: Node) -> OwnCard:
        cells, unread = {}, {}
        for name, kind in self.columns.items():
            try:
                cells[name] = decode(kind, row[name])
            except AutomaError:
                if row[name].text:
                    unread[name] = row[name].text
        return self.card(row.line, cells, unread)

    def cells(self, card: OwnCard) -> dict[str, Any]:
        """The sound ones. A value that the page kept may have stopped fitting, if the rules were edited."""
        cells = {}
        for name, kind in self.columns.items():
            if name in card["values"] and name not in card["unread"]:
                with suppress(AutomaError):
                    cells[name] = decode(kind, Node.of(card["values"][name]))
        return cells


def _declared(game: str, variants: list[str]) -> Iterator[str]:
    """The tables that the game, or else this variant itself, gives columns to."""
    with suppress(AutomaError):
        tables = merge(selection({"game": game, "variants": variants}), Report()).rules["data"]
        for name, table in tables.items():
            files = {Path(column.source.name).stem for column in table["columns"].children()}
            if files.issuperset(variants):
                yield name


def _table_view(rules: Ruleset, name: str, variants: list[str], lang: str) -> CardTable:
    table, wording = _CardTable(rules, name), nearest_wording(rules, lang)
    views = ValueViews(wording, rules.looks)
    rows = () if table.data.stand_in else table.data.rows
    return {
        "name": name,
        "label": wording.label(name),
        "look": views.look(f"types.{name}"),
        "variants": variants,
        "columns": views.fields(table.columns, f"types.{name}.fields"),
        "unique": table.unique,
        "size": len(table.data.rows),
        "cards": [table.card(at, dict(zip(table.columns, row, strict=True)), {}) for at, row in enumerate(rows, 1)],
    }


@call
def card_tables(game: str, lang: str) -> list[CardTable]:
    """Those of the game, and then those of its variants."""
    games = catalogue.search().games  # without loading each game and variant, which takes seconds on a phone
    if game not in games:
        raise unknown("game", game, games, None)
    tables = []
    for variants in ([], *([each.name] for each in games[game].variants)):
        for name in _declared(game, variants):
            with suppress(AutomaError):  # the set-up tells of a faulty variant
                tables.append(_table_view(rules_for({"game": game, "variants": variants}), name, variants, lang))
    return tables


def _fault(kind: Any, column: str | None = None, text: str = "", example: str = "") -> CardFault:
    return {"kind": kind, "column": column, "text": text, "example": example}


@call
def check_cards(rules: RulesChoice, table: str, cards: list[OwnCard], lang: str) -> list[CheckedCard]:
    own = _CardTable(rules_for(rules), table)
    wording, machine = nearest_wording(own.rules, lang), Machine(own.rules)
    views = ValueViews(wording, own.rules.looks)
    rows = [own.cells(card) for card in cards]
    counts = Counter((name, row[name]) for row in rows for name in own.unique if row.get(name) is not None)

    def faults(card: OwnCard, row: dict[str, Any]) -> Iterator[CardFault]:
        for name, kind in own.columns.items():
            if name in card["unread"]:
                yield _fault("unread", name, card["unread"][name], sample(kind))
            elif name not in row:
                yield _fault("missing", name)
            elif counts[name, row[name]] > 1:
                yield _fault("repeated", name, wording.plain(kind, row[name]))
        if own.data.checks and len(row) == len(own.columns):
            machine.budget.left += WORK_A_ROW
            try:
                with machine.located():
                    if reason := machine.call(own.data.checks, *row.values()):
                        yield _fault("check", text=wording.say(reason))
            except AutomaError as caught:
                yield _fault("check", text=caught.faults[0].message_in(lang))
        if card["borrowed"]:
            yield _fault("borrowed")

    return [
        {
            "id": card["id"],
            "cells": {name: views.value(own.columns[name], value) for name, value in row.items()},
            "faults": list(faults(card, row)),
        }
        for card, row in zip(cards, rows, strict=True)
    ]


@call
def read_cards(rules: RulesChoice, table: str, content: str) -> ReadCards:
    """From a CSV file or a workbook in base64. A bad cell stays with its card, to be mended there."""
    own, report = _CardTable(rules_for(rules), table), Report()
    data, cards = own_files.unpacked(content), []
    name = f"picked/{table}{ending_of(data)}"
    with own_files.trying({name: data}), report.catching():
        rows = read_rows(File(own_files.own_path(name)), own.node["columns"], own.rules.merged.rules["types"], report)
        cards = [own.read(row) for row in rows]
    return {"cards": cards, "faults": [fault_view(fault) for fault in report.in_order()]}


@call
def write_cards(rules: RulesChoice, table: str, cards: list[OwnCard], separator: Literal[",", ";"], ready: bool) -> str:
    """As CSV in base64, with what is missing left empty. If they are to be `ready`, the rules must load with them."""
    own = _CardTable(rules_for(rules), table)

    def line(card: OwnCard) -> list[str | int]:
        cells = own.cells(card)
        return [
            as_cell(kind, cells[name], None) if name in cells else card["unread"].get(name, "")
            for name, kind in own.columns.items()
        ]

    content = write_csv([list(own.columns), *map(line, cards)], separator)
    if ready:
        tried(TableSlot(rules, table, list(own.columns)), f"{table}.csv", content)
    return own_files.packed(content)
