"""The player aid as plain records, for the terminal, a printed page and the app."""

from typing import Literal, TypedDict

from ...play.views.records import LookView, ValueView

Parts = list[str | ValueView]
Style = Literal["list", "grid", "table", "ladder"]


class AidLine(TypedDict):
    """A paragraph, with the values that can be drawn set apart. One of greater `depth` belongs to the one before."""

    depth: int
    parts: Parts


class AidRemark(TypedDict):
    mark: Literal["ruling", "unchecked"]
    label: str
    text: str


class AidEntry(TypedDict):
    """One rule. It has a cell for each column of its block, or else one.

    `covers` are the paths of the other rules that its words speak for. `changed_by` names the variants and the
    player's settings that changed any of them. `remarks` count from 1 in the aid's `remarks`.
    """

    path: str
    label: str
    look: LookView
    cells: list[list[AidLine]]
    covers: list[str]
    changed_by: list[str]
    remarks: list[int]


class AidBlock(TypedDict):
    """In a grid or a table, the first column holds the labels. An entry with no label shares the one before."""

    style: Style
    head: AidEntry | None
    columns: list[str]
    entries: list[AidEntry]


class AidSection(TypedDict):
    id: str
    title: str
    lead: str
    blocks: list[AidBlock]


class AidView(TypedDict):
    """`in_force` names the level, the house rules and any stand-in data."""

    game: str
    title: str
    about: str
    look: LookView
    in_force: list[str]
    sections: list[AidSection]
    remarks_title: str
    remarks: list[AidRemark]


def text_of(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else part["text"] for part in parts)


def lone_grid(section: AidSection) -> AidEntry | None:
    """The head of a section's only grid, whose name need not be printed."""
    first, *others = section["blocks"]
    return first["head"] if first["style"] == "grid" and not others else None
