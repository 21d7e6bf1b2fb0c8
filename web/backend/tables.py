"""The user's own data tables. The page keeps their cards, whole or not, and asks here what is wrong."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from interpreter.authoring.cells import as_cell, write_csv
from interpreter.authoring.check import load_and_try
from interpreter.authoring.gathering import gather
from interpreter.authoring.search_paths import Names, variants_by_game
from interpreter.authoring.spreadsheet import Columns, TableFinder, folded_heading, read_worksheets
from interpreter.core.faults import AutomaError, Fault, Place, Report, error, unknown
from interpreter.core.messages import phrase
from interpreter.core.reading import bounds
from interpreter.core.tree.actions import holds_actions
from interpreter.play.views.records import FieldView, LookView, ValueView

from . import own_files
from .calls import call
from .cards import CardFault, OwnCard, TableOfCards, with_added
from .choosing import RulesChoice, rules_for, selection
from .fault_views import FaultView, fault_view


class CardTable(TypedDict):
    """`variants` bring it in. `size` is the number of rows in the rules, and `cards` are those unless they stand in.

    A game cannot be played with fewer cards than are `needed`. The cards of rules that `is_made` by the form are
    written into those rules, and a new one begins with the `usual` values. `copies` is the column that counts them.
    """

    name: str
    label: str
    look: LookView
    variants: list[str]
    columns: list[FieldView]
    unique: list[str]
    size: int
    needed: int
    cards: list[OwnCard]
    is_made: bool
    usual: dict[str, int]
    copies: str


class CheckedCard(TypedDict):
    id: int
    cells: dict[str, ValueView]
    faults: list[CardFault]


class CheckedCards(TypedDict):
    """`columns` are the table's, with words for the actions that only these cards have."""

    cards: list[CheckedCard]
    columns: NotRequired[list[FieldView]]


class TableChoice(TypedDict):
    """`rules` name the variant too, where that brings the table in."""

    rules: RulesChoice
    table: str


class ImportedTable(TypedDict):
    """A picked file as cards, of which each has its row in the file for an id. `title` is the game's.

    `files` has the file in base64, by the name to keep it under, only if it can be played: no card is `faulty`, there
    are as many as are `needed`, and trial games go through. `notes` are the faults that no card can show.
    """

    rules: RulesChoice
    table: str
    title: str
    label: str
    cards: list[OwnCard]
    faulty: int
    needed: int
    notes: list[FaultView]
    files: dict[str, str]


def read_table(choice: TableChoice, name: str, content: bytes, lang: str) -> ImportedTable:
    """Every row becomes a card. Raises only if the file has none."""
    bounds.FILE_BYTES.check(len(content), Place(name))
    table, report = TableOfCards(rules_for(choice["rules"]), choice["table"], lang), Report()
    cards = []
    with report.catching():
        cards = table.read(name, content, report)
    if not cards:
        raise AutomaError(*report.in_order())
    faulty = sum(any(fault["kind"] != "borrowed" for fault in faults) for faults in table.faults(cards))
    is_whole = not faulty and len(cards) >= table.needed and not table.outline  # made rules hold their cards
    file = _stored_name(choice, content)
    if is_whole and not report.failed and own_files.in_force().get(file) != content:  # the editor opens that one often
        with report.catching():
            _try_table(choice, name, content)
    is_playable = is_whole and not report.failed
    return {
        "rules": choice["rules"],
        "table": table.name,
        "title": table.wording.text(table.rules.title),
        "label": table.wording.label(table.name),
        "cards": cards,
        "faulty": faulty,
        "needed": table.needed,
        "notes": [fault_view(fault, table.rules.merged) for fault in report.in_order()],
        "files": {file: own_files.packed(content)} if is_playable else {},
    }


def _stored_name(choice: TableChoice, content: bytes) -> str:
    return f"{choice['rules']['game']}/own-tables/{choice['table']}.{'xlsx' if content.startswith(b'PK') else 'csv'}"


def _try_table(choice: TableChoice, name: str, content: bytes) -> None:
    """Raises unless the rules load with it, and a few trial games do not stick."""
    file = _stored_name(choice, content)

    def as_picked(fault: Fault) -> Fault:
        """Whoever enters cards is not sent to a line of the rules."""
        if fault.id in ("sticks", "sticks_by_change"):
            return Fault("table_sticks", None, {"problem": fault.values["problem"]})
        is_its = fault.place is not None and fault.place.file.replace("\\", "/").endswith(file)
        return replace(fault, place=replace(fault.place, file=name) if fault.place and is_its else None)

    with own_files.trying({file: content}):
        try:
            _, faults = load_and_try(selection({**choice["rules"], "data": {choice["table"]: file}}), own_files.disk())
        except AutomaError as caught:
            faults = list(caught.faults)
    if errors := [as_picked(fault) for fault in faults if not fault.warning]:
        raise AutomaError(*errors)


def _tables_of(game: str, variants: list[str]) -> list[tuple[TableChoice, Columns]]:
    """Each with the variant that gives it its columns, and not with those that only build on that one."""
    disk, found = own_files.disk(), dict[tuple[str, ...], tuple[TableChoice, Columns]]()
    names = Names(disk, Names(disk).paths[game])

    def may_have_one(variant: str) -> bool:
        """Most house rules have none, and merging each with its game would take seconds."""
        with suppress(AutomaError):
            return bool(re.search(r"\b(data|decks)\b", names.file(variant).read_text()))
        return False

    for chosen in ([], *([variant] for variant in filter(may_have_one, variants))):
        rules: RulesChoice = {"game": game, "variants": chosen}
        with suppress(AutomaError):  # the set-up tells of a faulty variant
            merged = gather(selection(rules), disk, Report())
            for name in merged.keys("data"):
                path = ("data", name, "columns")
                columns = [(column, merged.at(*path, column).variant) for column in merged.keys(*path)]
                if (key := (name, *map(str, columns))) not in found or any([by] == chosen for _, by in columns):
                    found[key] = {"rules": rules, "table": name}, Columns(merged, name)
    return list(found.values())


def read_any_table(name: str, content: bytes, lang: str, taken: list[ImportedTable]) -> ImportedTable:
    """As the table whose columns it has most of. Between equals, the one that it fits best, or that its name says."""
    sheets = read_worksheets(content, name, Report())
    done = [(each["rules"]["game"], each["table"]) for each in taken]
    games = variants_by_game(own_files.disk())
    tables = [table for game, variants in games.items() for table in _tables_of(game, variants)]
    among = [(each, columns) for each, columns in tables if (each["rules"]["game"], each["table"]) not in done]

    def likeness(columns: Columns) -> tuple[float, int]:
        shared = TableFinder(name, columns, Report()).headings_found(sheets)
        return shared / max(1, len(columns.types)), shared

    def is_named(choice: TableChoice) -> list[int]:
        """The longer name wins, since a copy's holds its original's."""
        words = (choice["rules"]["game"], choice["table"])
        return [len(word) if folded_heading(word) in folded_heading(name) else 0 for word in words]

    alike = [(likeness(columns), choice) for choice, columns in among]
    best = max((each for each, _ in alike), default=(0.0, 0))
    if best[0] < 0.5:
        known = (f"{each['rules']['game']}, {each['table']}: {', '.join(its.types)}" for each, its in among[:6])
        raise error("table_fits_nothing", Place(name), known="; ".join(known) or phrase("none_known"))
    choices = sorted((choice for each, choice in alike if each == best), key=is_named, reverse=True)
    readings, refusals = [], []
    for choice in choices:
        try:
            readings.append(read_table(choice, name, content, lang))
        except AutomaError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return min(readings, key=lambda table: (not table["files"], table["faulty"]))


def _table_view(table: TableOfCards, variants: list[str]) -> CardTable:
    rows = () if table.data.stand_in else table.data.rows
    return {
        "name": table.name,
        "label": table.wording.label(table.name),
        "look": table.views.look(f"types.{table.name}"),
        "variants": variants,
        "columns": table.column_views([]),
        "unique": table.unique,
        "size": 0 if table.outline else max(len(table.data.rows), table.needed),
        "is_made": table.outline is not None,
        "usual": table.usual,
        "copies": table.outline.copies if table.outline else "",
        "needed": table.needed,
        "cards": [table.card(at, dict(zip(table.columns, row, strict=True)), {}) for at, row in enumerate(rows, 1)],
    }


@call
def card_tables(game: str, lang: str) -> list[CardTable]:
    """Those of the game, and then those of its variants."""
    games = variants_by_game(own_files.disk())
    if game not in games:
        raise unknown(phrase("noun_game"), game, games, None)
    tables = []
    for choice, _ in _tables_of(game, games[game]):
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
    return with_added(TableOfCards(rules_for(rules), table, "en"), cards, added)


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
        _try_table({"rules": rules, "table": table}, f"{table}.csv", content)
    return own_files.packed(content)
