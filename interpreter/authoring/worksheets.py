"""A CSV file or an .xlsx workbook as grids of texts, with what a spreadsheet knows about them beyond the texts."""

import csv
import io
import re
import unicodedata
import warnings
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core import effort, limits
from ..core.faults import AutomaError, Place, error
from ..core.reading import bounds

WIDEST = 200
LONGEST = 2 * limits.LIST_LENGTH
MOST_ROWS = 20 * LONGEST  # in all sheets; blank rows take no room in the file
MOST_OPEN_QUOTES = 20  # each may cost a pass over the file
STRICT_NAMES = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/relationships": (
        b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}
BLANK: list[str] = []


class Area(NamedTuple):
    """Counted from 0."""

    rows: range
    columns: range


@dataclass
class Worksheet:
    """A CSV file's has no name. `spoilt` gives the fault of a cell, by its row and column."""

    rows: list[list[str]]
    name: str = ""
    hidden: bool = False
    separator: str = ""
    hidden_rows: set[int] = field(default_factory=set)
    merged: list[Area] = field(default_factory=list)
    spoilt: dict[tuple[int, int], str] = field(default_factory=dict)

    def spread(self, area: Area) -> None:
        """Give merged cells the value of their first. A row that holds nothing of its own stays blank."""
        top, left = area.rows.start, area.columns.start
        value = "".join(self.rows[top][left : left + 1])
        for row in (self.rows[number] for number in area.rows if value):
            if any(row):
                row.extend([""] * (area.columns.stop - len(row)))
                row[left : area.columns.stop] = [value] * len(area.columns)


def from_csv(text: str, place: Place) -> list[Worksheet]:
    """One reading for each separator, unless the first line names it."""
    lines = io.StringIO(text).readlines()
    if sum(bool(line.strip(",;| \t\n")) for line in lines) > LONGEST:
        raise bounds.LIST_LENGTH.fault(place)
    effort.spend(effort.TABLE_LINE * len(lines) + len(text) // 8)
    named = re.match(r'"?sep=([^\w\n" ])', text, re.IGNORECASE)
    separators = dict.fromkeys((named[1] if named else "") + ",;\t|")
    try:
        return [_parted(lines, mark) for mark in separators]
    except csv.Error:
        raise bounds.TEXT_LENGTH.fault(place) from None


def _parted(lines: list[str], separator: str) -> Worksheet:
    """A quote that is left open would swallow the rows below it, so a record of several lines must be faultless."""
    sheet, start = Worksheet([], separator=separator), 0
    while start < len(lines):
        end = len(lines) if len(sheet.spoilt) < MOST_OPEN_QUOTES else start + 1
        reader = csv.reader((lines[at] for at in range(start, end)), delimiter=separator, skipinitialspace=True)
        cells, length = next(reader), reader.line_num
        if any("\n" in cell for cell in cells) and not _is_faultless(lines[start : start + length], separator):
            *before, rest = next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True))
            sheet.spoilt[len(sheet.rows), len(before)] = "open_quote"
            cells, length = [*before, *f'"{rest}'.split(separator)], 1
        sheet.rows.append(cells if any(cells) else BLANK)
        start += length
    return sheet


def _is_faultless(lines: list[str], separator: str) -> bool:
    """Two stray quotes make one record of several rows. Those are equally wide, and prose has a space after a comma."""
    widths = {len(re.findall(f"{re.escape(separator)}(?! )", line)) for line in lines if line.strip()}
    if len(lines) > 1 and len(widths) == 1 and min(widths) > 1:
        return False
    try:
        return bool(next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)))
    except csv.Error:
        return False


def from_workbook(content: bytes, place: Place) -> list[Worksheet]:
    import openpyxl

    try:
        stream = _unpacked(content, place)
        with warnings.catch_warnings(action="ignore"):
            books = [openpyxl.load_workbook(stream, read_only=True, data_only=results) for results in (True, False)]
            pairs = list(zip(*(book.worksheets for book in books), strict=True))
            # The unpacked size bounds the work only if no part is read twice.
            if not pairs or len({results._worksheet_path for results, _ in pairs}) < len(pairs):
                raise error("not_a_workbook", place)
            sheets, room = [], MOST_ROWS
            for results, formulas in pairs:
                sheets.append(_sheet(results, formulas, place))
                room -= len(sheets[-1].rows)
                if room < 0:
                    raise bounds.LIST_LENGTH.fault(place)
            return sheets
    except AutomaError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise error("not_a_workbook", place) from None


def _unpacked(content: bytes, place: Place) -> io.BytesIO:
    """Excel's Strict Open XML differs in the names of its namespaces, which openpyxl does not know."""
    import zipfile

    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(stream, "w") as plain:
        bounds.WORKBOOK_BYTES.check(sum(part.file_size for part in packed.infolist()), place)
        for name in dict.fromkeys(packed.namelist()):
            part = packed.read(name)
            effort.spend(len(part) // 4)
            for strict, usual in STRICT_NAMES.items():
                part = part.replace(strict, usual)
            plain.writestr(name, part)
    return stream


def _sheet(results: Any, formulas: Any, place: Place) -> Worksheet:
    sheet = Worksheet([], results.title, results.sheet_state != "visible")
    for each in (results, formulas):
        each.reset_dimensions()  # some programs state them wrongly
    for number, (cells, written) in enumerate(zip(results.rows, formulas.values, strict=True)):
        if number >= LONGEST:
            if any(cell.value for cell in cells):
                raise bounds.LIST_LENGTH.fault(place)
            break
        row = []
        for column, (cell, formula) in enumerate(zip(cells[:WIDEST], written, strict=False)):
            text, fault = _as_shown(cell, formula)
            row.append(text)
            if fault:
                sheet.spoilt[number, column] = fault
        sheet.rows.append(row)
    _read_layout(results, sheet)
    return sheet


def _as_shown(cell: Any, formula: Any) -> tuple[str, str]:
    """A cell's text, and its fault if it has one."""
    value = cell.value
    if value is None:
        if formula is None or cell.data_type == "str":  # a formula may give an empty text
            return "", ""
        return str(getattr(formula, "text", formula)), "cell_not_worked_out"
    if cell.data_type == "e":
        return str(value), "cell_failed"
    if cell.data_type == "d":
        return str(value).removesuffix(" 00:00:00"), "cell_became_date"
    if cell.data_type != "n":
        return unicodedata.normalize("NFC", str(value).replace("_x000D_", "")), ""
    form = re.sub(r'"[^"]*"|\\.', "", cell.number_format)
    if "%" in form:
        return f"{value * 100:.15g}%", ""
    if re.fullmatch("00+", form) and value == int(value):
        return f"{int(value):0{len(form)}}", ""
    text = str(value) if isinstance(value, int) else f"{value:.15g}"  # a spreadsheet shows 15 digits
    return text, "cell_became_number" if "?/" in form or "E+" in form or "e" in text else ""


def _read_layout(worksheet: Any, sheet: Worksheet) -> None:
    """openpyxl tells of merged cells only after making each one, and a single range can hold billions."""
    from xml.etree.ElementTree import iterparse

    from openpyxl.utils import range_boundaries

    room = len(sheet.rows) * WIDEST
    with worksheet._get_source() as source:
        for _, element in iterparse(source):
            tag = element.tag.rpartition("}")[2]
            if tag == "row" and element.get("hidden") in ("1", "true"):
                sheet.hidden_rows.add(int(element.get("r", 0)) - 1)
            elif tag == "mergeCell":
                left, top, right, bottom = (edge or 0 for edge in range_boundaries(element.get("ref", "")))
                area = Area(
                    range(max(top - 1, 0), min(bottom or LONGEST, len(sheet.rows))),
                    range(max(left - 1, 0), min(right or WIDEST, WIDEST)),
                )
                room -= len(area.rows) * len(area.columns)
                if room < 0:
                    raise ValueError("merged cells overlap")
                if area.rows and area.columns:
                    sheet.merged.append(area)
            element.clear()
    for area in sheet.merged:
        sheet.spread(Area(area.rows, area.columns[:1]))  # not yet sideways, which would repeat a heading
