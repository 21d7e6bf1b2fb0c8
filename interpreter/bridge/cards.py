"""Filling in a data table card by card. The page keeps the cards, whole or not, and asks here what is wrong."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..faults import AutomaError, Report, unknown
from ..model.actions import holds_actions
from ..reading.merge import merge
from ..reading.spreadsheet import write_csv
from ..text.cells import as_cell
from ..tools import catalogue
from . import own_files
from .calls import call
from .card_merging import merged
from .card_records import CardTable, CheckedCards, OwnCard, ReadCards
from .card_table import TableOfCards
from .choosing import rules_for, selection
from .fault_views import fault_view
from .own_tables import TableSlot, tried
from .records import RulesChoice


def _declared(game: str, variants: list[str]) -> Iterator[str]:
    """The tables that the game, or else this variant itself, gives columns to."""
    with suppress(AutomaError):
        tables = merge(selection({"game": game, "variants": variants}), Report()).rules["data"]
        for name, table in tables.items():
            files = {Path(column.source.name).stem for column in table["columns"].children()}
            if files.issuperset(variants):
                yield name


def _table_view(table: TableOfCards, variants: list[str]) -> CardTable:
    rows = () if table.data.stand_in else table.data.rows
    return {
        "name": table.name,
        "label": table.wording.label(table.name),
        "look": table.views.look(f"types.{table.name}"),
        "variants": variants,
        "columns": table.column_views([]),
        "unique": table.unique,
        "size": max(len(table.data.rows), table.needed),
        "needed": table.needed,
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
                rules = rules_for({"game": game, "variants": variants})
                tables.append(_table_view(TableOfCards(rules, name, lang), variants))
    return tables


@call
def check_cards(rules: RulesChoice, table: str, cards: list[OwnCard], lang: str) -> CheckedCards:
    own = TableOfCards(rules_for(rules), table, lang)
    rows = [own.cells(card) for card in cards]
    checked: CheckedCards = {"cards": []}
    for card, row, faults in zip(cards, rows, own.faults(cards), strict=True):
        cells = {name: own.views.value(own.columns[name], value) for name, value in row.items()}
        checked["cards"].append({"id": card["id"], "cells": cells, "faults": faults})
    if holds_actions(own.data.row):
        checked["columns"] = own.column_views(rows)
    return checked


@call
def read_cards(rules: RulesChoice, table: str, content: str) -> ReadCards:
    own, report, cards = TableOfCards(rules_for(rules), table, "en"), Report(), []
    with report.catching():
        cards = own.read(table, own_files.unpacked(content), report)
    return {"cards": cards, "faults": [fault_view(fault) for fault in report.in_order()]}


@call
def add_cards(rules: RulesChoice, table: str, cards: list[OwnCard], added: list[OwnCard]) -> list[OwnCard]:
    """Each card once: one that is there already, sound or not, gives way to its newer self."""
    return merged(TableOfCards(rules_for(rules), table, "en"), cards, added)


@call
def write_cards(rules: RulesChoice, table: str, cards: list[OwnCard], separator: Literal[",", ";"], ready: bool) -> str:
    """As CSV in base64, with what is missing left empty. If they are to be `ready`, the rules must load with them."""
    own = TableOfCards(rules_for(rules), table, "en")

    def line(card: OwnCard) -> list[str | int]:
        cells = own.cells(card)
        return [
            as_cell(kind, cells[name]) if name in cells else card["unread"].get(name, "")
            for name, kind in own.columns.items()
        ]

    content = write_csv(list(own.columns), map(line, cards), separator)
    if ready:
        tried(TableSlot(rules, table, list(own.columns)), f"{table}.csv", content)
    return own_files.packed(content)
