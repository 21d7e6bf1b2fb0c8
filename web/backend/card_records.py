"""A data table that its owner fills in card by card, as the page sees it."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from interpreter.play.views.records import FieldView, Json, LookView, ValueView

from .records import FaultView, RulesChoice


class OwnCard(TypedDict):
    """`values` lacks the columns that are not given yet. `unread` has a file's cells that need a look.

    Such a cell is no value of its column, or a spreadsheet or a stray separator may have spoilt it.
    A `borrowed` card came from a file and is the same as one of the stand-in's.
    """

    id: int
    values: dict[str, Json]
    unread: dict[str, str]
    borrowed: bool


class CardTable(TypedDict):
    """`variants` bring it in. `size` is the number of rows in the rules, and `cards` are those unless they stand in.

    A game cannot be played with fewer cards than are `needed`.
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


class CardFault(TypedDict):
    """`text` is the unread cell, the repeated value or what the check says. `example` is a cell that would be read."""

    kind: Literal["missing", "unread", "doubtful", "repeated", "check", "borrowed"]
    column: str | None
    text: str
    example: str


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
