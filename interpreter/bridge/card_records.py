"""A data table that its owner fills in card by card, as the page sees it."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..session.views.records import FieldView, Json, LookView, ValueView
from .records import FaultView


class OwnCard(TypedDict):
    """`values` lacks the columns that are not given yet. `unread` has a file's cells that are no value of their column.

    A `borrowed` card came from a file and is the same as one of the stand-in's.
    """

    id: int
    values: dict[str, Json]
    unread: dict[str, str]
    borrowed: bool


class CardTable(TypedDict):
    """`variants` bring it in. `size` is the number of rows in the rules, and `cards` are those unless they stand in."""

    name: str
    label: str
    look: LookView
    variants: list[str]
    columns: list[FieldView]
    unique: list[str]
    size: int
    cards: list[OwnCard]


class CardFault(TypedDict):
    """`text` is the unread cell, the repeated value or what the check says. `example` is a cell that would be read."""

    kind: Literal["missing", "unread", "repeated", "check", "borrowed"]
    column: str | None
    text: str
    example: str


class CheckedCard(TypedDict):
    id: int
    cells: dict[str, ValueView]
    faults: list[CardFault]


class ReadCards(TypedDict):
    """A card's id is its row in the file. `faults` are those that no card can show, such as of a row left out."""

    cards: list[OwnCard]
    faults: list[FaultView]
