"""Which rules can take a table that the user has picked. It is kept as `GAME/own-tables/TABLE.csv`, or `.xlsx`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ..faults import AutomaError, Fault, Place, Report, error
from ..loading import load_rules
from ..reading.files import as_text
from ..reading.headings import folded_heading
from ..reading.merge import merge
from ..reading.sheets import from_csv, from_workbook
from ..reading.spreadsheet import TITLE_ROWS
from ..tools import catalogue
from . import own_files
from .choosing import selection
from .records import RulesChoice


@dataclass(frozen=True)
class TableSlot:
    """A table of some rules. `rules` names the variant too, where that brings the table in."""

    rules: RulesChoice
    table: str
    columns: list[str]

    def file(self, ending: str) -> str:
        return f"{self.rules['game']}/own-tables/{self.table}{ending}"


def ending_of(content: bytes) -> str:
    return ".xlsx" if content.startswith(b"PK") else ".csv"


def table_slots() -> Iterator[TableSlot]:
    for game in catalogue.search().games.values():
        seen = set()
        for variants in ([], *([variant.name] for variant in game.variants)):
            rules: RulesChoice = {"game": game.name, "variants": variants}
            with suppress(AutomaError):
                for name, table in merge(selection(rules), Report()).rules["data"].items():
                    if (name, *table["columns"].keys()) not in seen:
                        seen.add((name, *table["columns"].keys()))
                        yield TableSlot(rules, name, table["columns"].keys())


def _first_words(content: bytes, place: Place) -> set[str]:
    is_workbook = ending_of(content) == ".xlsx"
    sheets = from_workbook(content, place) if is_workbook else from_csv(as_text(content, place), place)
    return {folded_heading(cell) for sheet in sheets for row in sheet.rows[:TITLE_ROWS] for cell in row}


def match(name: str, content: bytes, among: list[TableSlot]) -> tuple[TableSlot, list[Fault]]:
    """The table whose columns it has most of, with the warnings of its rows. Between equals, the file's name decides.

    Raises with the faults of its rows if the likeliest tables all refuse them.
    """
    words = _first_words(content, Place(name))

    def likeness(slot: TableSlot) -> tuple[float, int]:
        shared = sum(folded_heading(column) in words for column in slot.columns)
        return shared / max(1, len(slot.columns)), shared

    def is_named(slot: TableSlot) -> tuple[bool, bool]:
        return folded_heading(slot.rules["game"]) in folded_heading(name), folded_heading(slot.table) in folded_heading(
            name
        )

    best = max(map(likeness, among), default=(0.0, 0))
    if best[0] < 0.5:
        known = "; ".join(f"{each.rules['game']}, {each.table}: {', '.join(each.columns)}" for each in among[:6])
        raise error("table_fits_nothing", Place(name), known=known or "none")
    refusals = []
    for slot in sorted((each for each in among if likeness(each) == best), key=is_named, reverse=True):
        try:
            return slot, tried(slot, name, content)
        except AutomaError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def tried(slot: TableSlot, name: str, content: bytes) -> list[Fault]:
    file = slot.file(ending_of(content))

    def as_picked(fault: Fault) -> Fault:
        is_its = fault.place is not None and fault.place.file.replace("\\", "/").endswith(file)
        return replace(fault, place=replace(fault.place, file=name)) if fault.place and is_its else fault

    with own_files.trying({file: content}):
        try:
            warnings = load_rules(selection({**slot.rules, "data": {slot.table: file}})).warnings
        except AutomaError as caught:
            raise AutomaError(*map(as_picked, caught.faults)) from None
    return [fault for fault in map(as_picked, warnings) if fault.place and fault.place.file == name]
