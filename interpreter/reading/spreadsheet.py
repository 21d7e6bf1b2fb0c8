"""A data table's rows, from and to CSV or .xlsx as spreadsheets write them."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..faults import AlreadyReportedError, Place, Report, error, nearest
from . import bounds
from .document import Node, Source
from .files import File, as_text
from .sheets import BLANK, OPEN_QUOTE, WIDEST, Area, Sheet, from_csv, from_workbook

FORMULA = re.compile(r"'*[=+\-@]")
TITLE_ROWS = 30
MOST_NAMED = 6
# What spreadsheets write into a cell that they could not work out, in their commonest languages.
FAILED = re.compile(
    r"#(REF!|BEZUG!|RIF!|NAME\?|NOME\?|NOM\?|VALUE!|WERT!|VALORE!|VALEUR!|VALOR!|DIV/0!|NUM!|ZAHL!|NOMBRE!|NULL[OE]?!"
    r"|N/[AD]|NV|N\.D\.|N/B|SPILL!|ÜBERLAUF!|CALC!|ERROR!|¡[A-Z/0]+!|¿NOMBRE\?|#{5,})|(Err|Fehler|Errore): ?5\d\d"
)
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez|gen|mag|giu|lug|ago|set|ott|dic)"
# In a CSV file, only its looks show that a cell was changed, and the author may have meant it so.
LOOKS = {
    "cell_became_date": re.compile(
        rf"\d\d?(-|\. ?|/){MONTH}(-\d+)?|{MONTH}[- ]\d\d|\d\d?([./-])\d\d?\5(19|20)\d\d|\d\d/\d\d/\d\d"
        r"|(19|20)\d\d-\d\d-\d\d( [\d:]+)?|\d\d?:\d\d:00( [AP]M)?",
        re.IGNORECASE,
    ),
    "cell_became_number": re.compile(r"\d([.,]\d+)?E[+-]\d\d"),
    "cell_not_worked_out": re.compile(r"=[^\s=>].*"),
}
NOTHING = re.compile(r"n/[ad]|[nk]\. ?[ad]\.?|na|null|nil|nan|--+|[–—−/]", re.IGNORECASE)
TOTAL = re.compile(r"(totals?|totale|sum|summe|gesamt|somma):?", re.IGNORECASE)


def write_csv(rows: Iterable[Iterable[str | int]], separator: str) -> bytes:
    """An apostrophe keeps a text from being run as a formula, and the byte-order mark tells Excel the encoding."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        ["'" + cell if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig", "replace")


class _Header(NamedTuple):
    sheet: Sheet
    row: int
    names: set[str]

    @property
    def has_rows(self) -> bool:
        return any(any(row) for row in self.sheet.rows[self.row + 1 :])


def read_rows(file: File, columns: Node, declared: Node, report: Report) -> Node:
    """`declared` are the rules' types. A cell's line and column are its row and column in the sheet."""
    types = {name: " ".join(node.main("type").text.split()) for name, node in columns.items()}
    content, place = file.read_bytes(), Place(file.name)
    if content.startswith(b"PK\x03\x04"):
        sheets = from_workbook(content, place)
    else:
        sheets = from_csv(as_text(content, place, report), place)
    sheets = [sheet for sheet in sheets if any(cell.strip() for row in sheet.rows for cell in row)]
    if not sheets:
        raise error("empty_table", place, known=", ".join(types))
    return _Table(Source(file.name), types, declared, report).read(sheets)


def folded_heading(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _some(names: Iterable[object]) -> str:
    texts = [str(name) for name in names]
    more = f" and {len(texts) - MOST_NAMED} more" if len(texts) > MOST_NAMED else ""
    return ", ".join(texts[:MOST_NAMED]) + more


class _Table:
    def __init__(self, source: Source, types: Mapping[str, str], declared: Node, report: Report) -> None:
        self.declared = {name: node.text.casefold() for name, node in declared.items()}
        self.source = source
        self.types = types
        self.report = report
        self.by_heading = {folded_heading(name): name for name in types}
        self.needed = [name for name, kind in types.items() if not kind.startswith("maybe ")]
        self.columns: dict[str, int] = {}
        self.warned: set[str] = set()

    def _place(self, row: int, column: int = 0) -> Place:
        return Place(self.source.name, row + 1, column + 1)

    def _warn_once(self, fault_id: str, row: int, column: int, **values: str) -> None:
        if fault_id not in self.warned:
            self.warned.add(fault_id)
            self.report.warn(fault_id, self._place(row, column), **values)

    def read(self, sheets: list[Sheet]) -> Node:
        sheet, top, _ = self._choose(sheets)
        headings = [cell.strip() for cell in sheet.rows[top][:WIDEST]]
        self._find_columns(headings, top)
        last = max(self.columns.values())
        for area in sheet.merged:
            if area.rows.start > top and area.columns.start in self.columns.values():
                sheet.spread(Area(area.rows, range(area.columns.start, min(area.columns.stop, last + 1))))
        body = self._body(sheet, top)
        if not body:
            raise error("empty_table", self._place(top), known=", ".join(self.types))
        bounds.LIST_LENGTH.check(len(body), Place(self.source.name))
        self._drop_notes(body)
        if hidden := [number + 1 for number in body if number in sheet.hidden_rows]:
            self.report.warn("hidden_rows", self._place(hidden[0] - 1), rows=_some(hidden))
        width = max(len(headings), min(len(sheet.rows[number]) for number in body))
        rows = []
        for number, cells in body.items():
            if not self._fits(sheet, number, headings, width):
                continue
            spoilt = [name for name, text in cells.items() if not self._is_sound(sheet, number, name, text)]
            if not spoilt:
                row = {
                    name: Node(self._value(name, text), self.source, number + 1, self.columns[name] + 1, "cell")
                    for name, text in cells.items()
                }
                rows.append(Node(row, self.source, number + 1))
        if not rows:
            raise AlreadyReportedError()
        return Node(rows, self.source)

    def _header(self, sheet: Sheet) -> _Header:
        def names(row: list[str]) -> set[str]:
            return {self.by_heading[each] for each in map(folded_heading, row[:WIDEST]) if each in self.by_heading}

        candidates = (_Header(sheet, number, names(row)) for number, row in enumerate(sheet.rows[:TITLE_ROWS]))
        return max(candidates, key=lambda header: len(header.names))

    def _choose(self, sheets: list[Sheet]) -> _Header:
        """The sheet, or the separator, whose header names the most columns. A hidden sheet is the last resort."""
        headers = [self._header(sheet) for sheet in sheets]
        fitting = [each for each in headers if each.names and each.names.issuperset(self.needed) and each.has_rows]
        visible = [each for each in fitting if not each.sheet.hidden]
        best = max(visible or fitting or headers, key=lambda header: len(header.names))
        if best.sheet.hidden and fitting:
            self.report.warn("hidden_sheet", self._place(best.row), sheet=best.sheet.name)
        if others := [f"`{each.sheet.name}`" for each in visible if each is not best and each.sheet.name]:
            self.report.warn("several_sheets", self._place(best.row), sheet=best.sheet.name, others=_some(others))
        return best

    def _find_columns(self, headings: list[str], top: int) -> None:
        unused: dict[str, int] = {}
        for at, heading in enumerate(headings):
            name = self.by_heading.get(folded_heading(heading))
            if name in self.columns:
                self.report.error("repeated_column", self._place(top, at), name=name)
            elif name:
                self.columns[name] = at
            elif heading:
                unused.setdefault(heading, at)
        if self.columns:
            self._tell_of_unused(unused, top)
        missing = [name for name in self.needed if name not in self.columns]
        if missing or not self.columns:
            names = ", ".join(missing or self.types)
            self.report.error("missing_column", self._place(top), name=names, known=", ".join(self.types))
        if not self.columns:
            raise AlreadyReportedError()

    def _tell_of_unused(self, unused: dict[str, int], top: int) -> None:
        absent = [name for name in self.types if name not in self.columns]
        for heading in list(unused):
            if near := nearest(heading, absent):
                absent.remove(near)
                self.report.warn("extra_column", self._place(top, unused.pop(heading)), name=heading, near=near)
        place = self._place(top, min(unused.values(), default=0))
        if len(unused) > 1:
            self.report.warn("extra_columns", place, names=_some(f"`{heading}`" for heading in unused))
        elif unused:
            self.report.warn("extra_column", place, name=next(iter(unused)))

    def _body(self, sheet: Sheet, top: int) -> dict[int, dict[str, str]]:
        """The rows below the header by their numbers, but for blank ones and the header's repeats."""
        body = {}
        for number, row in enumerate(sheet.rows[top + 1 :], top + 1):
            if row is OPEN_QUOTE:
                raise error("open_quote", self._place(number))
            if row is BLANK:
                continue
            cells = {name: row[at].strip() if at < len(row) else "" for name, at in self.columns.items()}
            if any(cells.values()) and not all(
                folded_heading(text) == folded_heading(name) for name, text in cells.items()
            ):
                body[number] = cells
        return body

    def _drop_notes(self, body: dict[int, dict[str, str]]) -> None:
        """Lone cells below a gap at the end are notes. One that could also be a row is kept, with a warning."""
        filled = {number: [name for name, text in cells.items() if text] for number, cells in body.items()}
        last = max(body)
        if any(TOTAL.fullmatch(text) for text in list(body[last].values())[:1]):
            self._warn_once("note_or_row", last, 0, text=body[last][filled[last][0]])
        end = max((number for number in body if len(filled[number]) > 1), default=last)
        is_below_gap = False
        for number in [number for number in body if number > end]:
            is_below_gap |= number - 1 not in filled
            [name] = filled[number]
            text = body[number][name]
            if is_below_gap and any(char.isalpha() for char in text):
                could_be_row = not self._is_number(name) and all(
                    re.match("text$|yes or no$|list of ", self.types[each]) for each in self.needed if each != name
                )
                self._warn_once("note_or_row" if could_be_row else "note_below", number, self.columns[name], text=text)
                if not could_be_row:
                    del body[number]

    def _fits(self, sheet: Sheet, number: int, headings: list[str], usual_width: int) -> bool:
        """In a CSV file, a separator inside a text pushes the cells after it to the right."""
        row, first = sheet.rows[number], min(self.columns.values())
        strays = [
            at
            for at, cell in enumerate(row)
            if cell.strip() and not "".join(headings[at : at + 1]) and not (at < first and cell.isdigit())
        ]
        is_long = not sheet.name and len(row) > len(headings)
        if is_long and strays and strays[-1] >= len(headings):
            self.report.error("row_too_long", self._place(number, len(headings)))
            return False
        if is_long and strays and strays[-1] > first:
            self.report.error("no_heading", self._place(number, strays[-1]), text=row[strays[-1]].strip()[:60])
            return False
        if strays:
            self._warn_once("no_heading", number, strays[0], text=row[strays[0]].strip()[:60])
        elif is_long and len(row) > usual_width and row[len(headings) - 1].strip():
            self._warn_once("row_too_long", number, len(headings))
        return True

    def _value(self, name: str, text: str) -> str:
        """`N/A` and its kin are an empty cell where one is allowed, unless they could be a value there."""
        if name in self.needed or not NOTHING.fullmatch(text):
            return _unguarded(text)
        kind = self.types[name].removeprefix("maybe ")
        spelt = f"{kind} {self.declared.get(kind, '')}"
        if re.search(rf"\btext\b|(?<!\w){re.escape(text.casefold())}", spelt):
            return text
        could_be_code = text.isalpha() and not self._is_number(name) and kind != "yes or no"
        return text if could_be_code and (kind not in self.declared or "fields" in spelt) else ""

    def _is_number(self, name: str) -> bool:
        return bool(re.fullmatch(r"(maybe )?number[-\d. ]*", self.types[name]))

    def _is_sound(self, sheet: Sheet, number: int, name: str, text: str) -> bool:
        """Whether the cell holds what its author typed. If a number is needed, its type tells that."""
        if self._is_number(name):
            return True
        column = self.columns[name]
        fault = "cell_failed" if FAILED.fullmatch(text) else sheet.spoilt.get((number, column))
        if fault:
            self.report.error(fault, self._place(number, column), text=text[:60])
        for suspicion, looks in LOOKS.items() if not sheet.name else ():
            if looks.fullmatch(text):
                self._warn_once(suspicion, number, column, text=text[:60])
        return not fault
