"""A data table's rows, from and to CSV or .xlsx as spreadsheets write them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from .. import limits
from ..faults import AutomaError, Fault, Place, Report, error, nearest
from .document import Node, Source
from .files import File, as_text

FORMULA = re.compile(r"'*[=+\-@]")
TITLE_ROWS = 30
WIDEST = 200
Grid = list[list[str]]
OPEN_QUOTE = ['"']
BLANK: list[str] = []


def write_csv(rows: Iterable[Iterable[str | int]], separator: str) -> bytes:
    """An apostrophe keeps a text from being run as a formula, and the byte-order mark tells Excel the encoding."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        ["'" + cell if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig", "replace")


def read_rows(file: File, columns: dict[str, bool], report: Report) -> Node:
    """`columns` says of each whether it is needed. A cell's line and column are its row and column in the sheet."""
    source, content, place = Source(file.name), file.read_bytes(), Place(file.name)
    by_heading = {_heading(name): name for name in columns}
    grids = (
        _sheets(io.BytesIO(content), place)
        if content.startswith(b"PK\x03\x04")
        else _separated(as_text(content, place), place)
    )
    if not any(cell.strip() for grid in grids for row in grid for cell in row):
        raise error("empty_table", Place(source.name), known=", ".join(columns))
    grid, top = max(
        ((grid, number) for grid in grids for number in range(min(TITLE_ROWS, len(grid)))),
        key=lambda start: len(by_heading.keys() & map(_heading, start[0][start[1]][:WIDEST])),
    )
    header = grid[top][:WIDEST]
    found = _columns(header, by_heading, columns, Node(None, source, top + 1), report)
    rows = []
    for line, cells in enumerate(grid[top + 1 :], top + 2):
        if cells is OPEN_QUOTE:
            raise error("open_quote", Place(source.name, line))
        if cells is BLANK:
            continue
        cells = [cell.strip() for cell in cells] + [""] * (len(header) - len(cells))
        if not any(cells[at] for at in found.values()) or all(
            _heading(cells[at]) == _heading(name) for name, at in found.items()
        ):
            continue
        if any(cells[len(header) :]):
            report.error("row_too_long", Place(source.name, line, len(header) + 1))
            continue
        row = {name: Node(_unguarded(cells[at]), source, line, at + 1, "cell") for name, at in found.items()}
        rows.append(Node(row, source, line))
    if not rows:
        raise error("empty_table", Place(source.name, top + 1), known=", ".join(columns))
    if len(rows) > limits.LIST_LENGTH:
        raise error("limit", Place(source.name), what="The length of a list", most=limits.LIST_LENGTH)
    return Node(rows, source)


def _heading(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _columns(
    header: list[str], by_heading: dict[str, str], columns: dict[str, bool], row: Node, report: Report
) -> dict[str, int]:
    found: dict[str, int] = {}
    faults: list[Fault] = []
    for at, cell in enumerate(header):
        place = Place(row.source.name, row.line, at + 1)
        name = by_heading.get(_heading(cell))
        if name in found:
            faults += error("repeated_column", place, name=name).faults
        elif name:
            found[name] = at
        elif cell.strip() and any(_heading(each) in by_heading for each in header):
            report.warn("extra_column", place, name=cell.strip(), near=nearest(cell, columns.keys() - set(header)))
    missing = [name for name, needed in columns.items() if needed and name not in found]
    if missing or not found:
        faults += error(
            "missing_column", row.place, name=", ".join(missing or columns), known=", ".join(columns)
        ).faults
    report.add(*faults)
    if not found:
        raise AutomaError()
    return found


def _separated(text: str, place: Place) -> list[Grid]:
    """One reading for each separator. The one whose header names the most columns is taken."""
    lines = io.StringIO(text).readlines()
    if sum(bool(line.strip(",;| \t\n")) for line in lines) > 2 * limits.LIST_LENGTH:
        raise error("limit", place, what="The length of a list", most=limits.LIST_LENGTH)
    try:
        return [list(_records(lines, mark)) for mark in ",;\t|"]
    except csv.Error:
        raise error("limit", place, what="The length of a text", most=limits.TEXT_LENGTH) from None


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """A quote that is left open would swallow the rows below it, so a record of several lines must be faultless."""
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for cells in reader:
        if reader.line_num > start + 1:
            try:
                next(
                    csv.reader(lines[start : reader.line_num], delimiter=separator, skipinitialspace=True, strict=True)
                )
            except csv.Error:
                cells = OPEN_QUOTE
        start = reader.line_num
        yield cells if any(cells) else BLANK


def _sheets(content: io.BytesIO, place: Place) -> list[Grid]:
    import zipfile

    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > 4 * limits.FILE_BYTES:
            raise error("limit", place, what="A workbook's unpacked size in bytes", most=4 * limits.FILE_BYTES)
        with warnings.catch_warnings(action="ignore"):
            books = [openpyxl.load_workbook(content, read_only=True, data_only=results) for results in (True, False)]
            return [_sheet(pair, place) for pair in zip(*(book.worksheets[:20] for book in books), strict=True)]
    except AutomaError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise error("not_a_workbook", place) from None


def _sheet(results_and_formulas: tuple[Any, ...], place: Place) -> Grid:
    grid = []
    for sheet in results_and_formulas:
        sheet.reset_dimensions()  # some programs state them wrongly
    readings = [sheet.iter_rows(values_only=True) for sheet in results_and_formulas]
    for line, (values, written) in enumerate(zip(*readings, strict=True), 1):
        if line > 2 * limits.LIST_LENGTH:
            if any(values):
                raise error("limit", place, what="The length of a list", most=limits.LIST_LENGTH)
            break
        # A formula that was never worked out is read as its text, so that it cannot pass for an empty cell.
        cells = [formula if value is None else value for value, formula in zip(values[:WIDEST], written, strict=False)]
        grid.append(["" if cell is None else str(cell).replace("_x000D_", "") for cell in cells])
    return grid
