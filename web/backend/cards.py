"""Filling in a data table card by card. The page keeps the cards, whole or not, and asks here what is wrong."""

from contextlib import suppress
from typing import Literal

from interpreter.authoring.cells import as_cell
from interpreter.core.faults import AutomaError, unknown
from interpreter.core.reading.owners import variants_by_game
from interpreter.core.reading.spreadsheet import write_csv
from interpreter.core.tree.actions import holds_actions

from . import own_files
from .calls import call
from .card_merging import merged
from .card_records import CardTable, CheckedCards, OwnCard
from .card_table import TableOfCards
from .choosing import rules_for
from .own_tables import tables_of, try_table
from .records import RulesChoice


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
    games = variants_by_game()
    if game not in games:
        raise unknown("game", game, games, None)
    tables = []
    for choice, _ in tables_of(game, games[game]):
        with suppress(AutomaError):  # the set-up tells of a faulty variant
            table = TableOfCards(rules_for(choice["rules"]), choice["table"], lang)
            tables.append(_table_view(table, choice["rules"]["variants"]))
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
def add_cards(rules: RulesChoice, table: str, cards: list[OwnCard], added: list[OwnCard]) -> list[OwnCard]:
    """Each card once: one that is there already, sound or not, gives way to its newer self."""
    return merged(TableOfCards(rules_for(rules), table, "en"), cards, added)


@call
def write_cards(rules: RulesChoice, table: str, cards: list[OwnCard], separator: Literal[",", ";"], ready: bool) -> str:
    """As CSV in base64, with what is missing left empty. If they are to be `ready`, they must be fit to play."""
    own = TableOfCards(rules_for(rules), table, "en")

    def line(card: OwnCard) -> list[str | int]:
        cells = own.cells(card)
        return [
            as_cell(kind, cells[name]) if name in cells else card["unread"].get(name, "")
            for name, kind in own.columns.items()
        ]

    content = write_csv(list(own.columns), map(line, cards), separator)
    if ready:
        try_table({"rules": rules, "table": table}, f"{table}.csv", content)
    return own_files.packed(content)
