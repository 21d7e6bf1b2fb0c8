"""A data table's rows, from and to CSV or .xlsx as spreadsheets write them."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ..core import effort
from ..core.faults import AlreadyReportedError, AutomaError, Fault, Place, Report, error, nearest
from ..core.messages import Phrase, phrase
from ..core.reading import bounds
from ..core.reading.document import Node, Source
from ..core.reading.yaml_reader import read_yaml
from .files import File, as_text
from .worksheets import BLANK, WIDEST, Area, Worksheet, from_csv, from_workbook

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
# Behind an apostrophe, such a text is no formula to a spreadsheet, and is taken here as it stands.
GUARDED = re.compile(
    "'*(" + "|".join([r"[=+\-@].*", FAILED.pattern, *(each.pattern for each in LOOKS.values()), ""]) + ")",
    re.IGNORECASE | re.DOTALL,
)


def write_csv(headings: list[str], rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """The byte-order mark tells Excel the encoding."""
    out = io.StringIO()
    # With one column, no heading shows which the separator is.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_MINIMAL if headings[1:] else csv.QUOTE_ALL)
    writer.writerow(headings)
    for row in rows:
        writer.writerow(row if any(cell != "" for cell in row) else ["'", *row[1:]])  # a blank row would be skipped
    return out.getvalue().encode("utf-8-sig", "replace")


class Heading(NamedTuple):
    column: str
    language: str


def folded_heading(text: str) -> str:
    """Without case, accents, spaces and signs."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


class Columns:
    """Of one data table, as merged rules declare them. `translations` are each language's file names and texts."""

    def __init__(self, rules: Node, table: str, translations: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        declared = rules["data"][table]["columns"]
        self.types = {name: " ".join(node.main("type").text.split()) for name, node in declared.items()}
        self.named_types = {name: node.text.casefold() for name, node in rules["types"].items()}
        self.by_name = {folded_heading(name): Heading(name, "en") for name in self.types}
        self._labels = {name: rules["looks"]["types"][table]["fields"][name]["label"].text for name in self.types}
        self._translations = translations

    @cached_property
    def by_any_heading(self) -> dict[str, Heading]:
        """A column's own name comes first. Translations take time to read, so try `by_name` before this."""
        shown = [(label, Heading(name, "en")) for name, label in self._labels.items()]
        for language, files in self._translations.items():
            for file, text in files:
                with suppress(AutomaError):  # `check` tells of a faulty translation
                    words = read_yaml(file, text, Report())
                    for name, label in self._labels.items():
                        heading = Heading(name, language)
                        shown += [(words["texts"][label.strip()].text, heading), (words["names"][name].text, heading)]
        return {folded_heading(text): heading for text, heading in shown[::-1] if folded_heading(text)} | self.by_name


class Row(NamedTuple):
    """A cell's line and column are its row and column in the sheet. `marks` say which may not be as they were typed."""

    cells: Node
    marks: dict[str, Fault]


class _Header(NamedTuple):
    sheet: Worksheet
    row: int
    names: set[str]

    @property
    def has_rows(self) -> bool:
        return any(any(row) for row in self.sheet.rows[self.row + 1 :])


def read_worksheets(content: bytes, name: str, report: Report) -> list[Worksheet]:
    """Those that hold anything."""
    place = Place(name)
    is_workbook = content.startswith(b"PK\x03\x04")
    sheets = from_workbook(content, place) if is_workbook else from_csv(as_text(content, place, report), place)
    return [sheet for sheet in sheets if any(cell.strip() for row in sheet.rows for cell in row)]


def read_rows(file: File, columns: Columns, report: Report) -> Node:
    """For the rules. A row with a spoilt cell is left out, so that its fault has no echo."""
    rows = TableFinder(file.name, columns, report).read(read_worksheets(file.read_bytes(), file.name, report))
    marks = [fault for row in rows for fault in row.marks.values()]
    first_doubts = {fault.id: fault for fault in reversed(marks) if fault.warning}
    report.add(*first_doubts.values(), *(fault for fault in marks if not fault.warning))
    sound = [row.cells for row in rows if all(fault.warning for fault in row.marks.values())]
    if not sound:
        raise AlreadyReportedError()
    return Node(sound, sound[0].source)


def guarded(text: str) -> str:
    return f"'{text}" if text and GUARDED.fullmatch(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and GUARDED.fullmatch(cell) else cell


def _some(names: Iterable[object]) -> str | Phrase:
    texts = [str(name) for name in names]
    first = ", ".join(texts[:MOST_NAMED])
    return phrase("and_more", first=first, count=len(texts) - MOST_NAMED) if texts[MOST_NAMED:] else first


class TableFinder:
    """Finds one table among a file's sheets. `fits` says whether a cell is a value of a column, if that is known."""

    def __init__(
        self, file: str, columns: Columns, report: Report, fits: Callable[[str, Node], bool] | None = None
    ) -> None:
        self.source = Source(file)
        self.declared = columns
        self.types = columns.types
        self.report = report
        self.fits = fits
        self.by_heading: Mapping[str, Heading] = columns.by_name
        self.needed = [name for name, kind in self.types.items() if not kind.startswith("maybe ")]
        self.columns: dict[str, int] = {}
        self.warned: set[str] = set()

    def _place(self, row: int, column: int = 0) -> Place:
        return Place(self.source.name, row + 1, column + 1)

    def _warn_once(self, fault_id: str, row: int, column: int, **values: str) -> None:
        if fault_id not in self.warned:
            self.warned.add(fault_id)
            self.report.warn(fault_id, self._place(row, column), **values)

    def headings_found(self, sheets: list[Worksheet]) -> int:
        """How many of the columns the best header names."""
        if not any(len(self._header(sheet).names) == len(self.types) for sheet in sheets):
            self.by_heading = self.declared.by_any_heading
        return max((len(self._header(sheet).names) for sheet in sheets), default=0)

    def read(self, sheets: list[Worksheet]) -> list[Row]:
        """Every row, whatever is wrong with it. The report gets the faults that lie in no one cell."""
        if not sheets:
            raise error("empty_table", Place(self.source.name), known=", ".join(self.types))
        self.headings_found(sheets)
        sheet, top, _ = self._choose(sheets)
        headings = [cell.strip() for cell in sheet.rows[top][:WIDEST]]
        self._find_columns(headings, top)
        last = max(self.columns.values())
        for area in sheet.merged:
            if area.rows.start > top and area.columns.start in self.columns.values():
                sheet.spread(Area(area.rows, range(area.columns.start, min(area.columns.stop, last + 1))))
        body = self._body(sheet, top)
        body = self._rows_above(sheet, top, body) | body
        if not body:
            raise error("empty_table", self._place(top), known=", ".join(self.types))
        bounds.LIST_LENGTH.check(len(body), Place(self.source.name))
        self._drop_notes(body)
        if hidden := [number + 1 for number in body if number in sheet.hidden_rows]:
            self.report.warn("hidden_rows", self._place(hidden[0] - 1), rows=_some(hidden))
        width = max(len(headings), min(len(sheet.rows[number]) for number in body))
        return [self._row(sheet, number, cells, headings, width) for number, cells in body.items()]

    def _row(self, sheet: Worksheet, number: int, texts: dict[str, str], headings: list[str], width: int) -> Row:
        effort.spend(effort.TABLE_CELL * len(texts))
        row, split = sheet.rows[number], ""
        if too_long := self._too_long(sheet, number, headings, width):
            split, is_shifted = self._split_cell(number, texts)
            if self.fits and (is_shifted or not too_long.warning):
                filled = max(at for at, cell in enumerate(row, 1) if cell.strip())
                start = self.columns[split]
                end = start + 1 + max(len(row) - width, filled - len(headings), 1)
                texts = self._texts([*row[:start], f"{sheet.separator} ".join(row[start:end]), *row[end:]])
        marks = {name: fault for name, text in texts.items() if (fault := self._mark(sheet, number, name, text))}
        if too_long and (split not in marks or marks[split].warning):
            marks[split] = too_long
        cells = {name: self._cell(number, name, text) for name, text in texts.items()}
        return Row(Node(cells, self.source, number + 1), marks)

    def _split_cell(self, number: int, texts: dict[str, str]) -> tuple[str, bool]:
        """The column that a stray separator most likely lies in, and whether cells after it have stopped fitting."""
        passed, is_shifted = [], False
        for name, text in texts.items():
            passed.append(name)
            if is_shifted := bool(self.fits and not self.fits(name, self._cell(number, name, text))):
                break
        in_words = [name for name in passed if self.types[name].endswith("text")]
        return (in_words or passed)[-1], is_shifted

    def _texts(self, row: list[str]) -> dict[str, str]:
        return {name: row[at].strip() if at < len(row) else "" for name, at in self.columns.items()}

    def _cell(self, number: int, name: str, text: str) -> Node:
        return Node(self._value(name, text), self.source, number + 1, self.columns[name] + 1, "cell")

    def _named(self, heading: str) -> str:
        found = self.by_heading.get(folded_heading(heading))
        return found.column if found else ""

    def _header(self, sheet: Worksheet) -> _Header:
        def names(row: list[str]) -> set[str]:
            return set(filter(None, map(self._named, row[:WIDEST])))

        candidates = (_Header(sheet, number, names(row)) for number, row in enumerate(sheet.rows[:TITLE_ROWS]))
        return max(candidates, key=lambda header: len(header.names))

    def _choose(self, sheets: list[Worksheet]) -> _Header:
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
        own = {folded_heading(heading) for heading in headings}
        for at, heading in enumerate(headings):
            name = self._named(heading)
            if folded_heading(name) in own - {folded_heading(heading)}:  # a translation beside the column itself
                name = ""
            if name in self.columns:
                self.report.error("repeated_column", self._place(top, at), name=name)
            elif name:
                self.columns[name] = at
            elif heading:
                unused.setdefault(heading, at)
        if self.columns:
            self._tell_of_unused(unused, top)
            spoken = Counter(self.by_heading[folded_heading(headings[at])].language for at in self.columns.values())
            self.source = replace(self.source, language=spoken.most_common(1)[0][0])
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
        if absent and self.columns.keys() >= set(self.needed):
            self.report.warn("column_left_out", self._place(top), columns=", ".join(absent))
        place = self._place(top, min(unused.values(), default=0))
        if len(unused) > 1:
            self.report.warn("extra_columns", place, names=_some(f"`{heading}`" for heading in unused))
        elif unused:
            self.report.warn("extra_column", place, name=next(iter(unused)))

    def _body(self, sheet: Worksheet, top: int) -> dict[int, dict[str, str]]:
        """The rows below the header by their numbers, but for blank ones and the header's repeats."""
        body = {}
        for number, row in enumerate(sheet.rows[top + 1 :], top + 1):
            cells = {} if row is BLANK else self._texts(row)
            is_header = len(cells) > 1 and all(self._named(text) == name for name, text in cells.items())
            if any(cells.values()) and not is_header:
                body[number] = cells
        return body

    def _rows_above(self, sheet: Worksheet, top: int, body: dict[int, dict[str, str]]) -> dict[int, dict[str, str]]:
        """Sorting a whole sheet moves its header down. A title has not the shape of any row below it."""
        needed = [name for name in self.needed if name in self.columns and self.types[name] != "yes or no"]

        def shape(cells: dict[str, str]) -> tuple[tuple[bool, bool], ...]:
            return tuple((bool(cells[name]), cells[name].isdigit()) for name in needed)

        above = {number: self._texts(row) for number, row in enumerate(sheet.rows[:top])}
        above = {number: cells for number, cells in above.items() if sum(map(bool, cells.values())) > 1}
        shapes = set(map(shape, body.values())) if above else set()
        rows = {number: cells for number, cells in above.items() if shape(cells) in shapes}
        if rows:
            self.report.warn("rows_above", self._place(min(rows)), rows=_some(number + 1 for number in rows))
        return rows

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

    def _too_long(self, sheet: Worksheet, number: int, headings: list[str], usual_width: int) -> Fault | None:
        """In a CSV file, a separator inside a text pushes the cells after it to the right."""
        row, first = sheet.rows[number], min(self.columns.values())
        strays = [
            at
            for at, cell in enumerate(row)
            if cell.strip() and not "".join(headings[at : at + 1]) and not (at < first and cell.isdigit())
        ]
        is_long = not sheet.name and len(row) > len(headings)
        if is_long and strays and strays[-1] >= len(headings):
            return Fault("row_too_long", self._place(number, len(headings)))
        if is_long and strays and strays[-1] > first:
            return Fault("no_heading", self._place(number, strays[-1]), {"text": row[strays[-1]].strip()[:60]})
        if strays:
            self._warn_once("no_heading", number, strays[0], text=row[strays[0]].strip()[:60])
        elif is_long and len(row) > usual_width and row[len(headings) - 1].strip():
            return Fault("row_too_long", self._place(number, len(headings)), warning=True)
        return None

    def _value(self, name: str, text: str) -> str:
        """`N/A` and its kin are an empty cell where one is allowed, unless they could be a value there."""
        if name in self.needed or not NOTHING.fullmatch(text):
            return _unguarded(text)
        kind = self.types[name].removeprefix("maybe ")
        spelt = f"{kind} {self.declared.named_types.get(kind, '')}"
        if re.search(rf"\btext\b|(?<!\w){re.escape(text.casefold())}", spelt):
            return text
        could_be_code = text.isalpha() and not self._is_number(name) and kind != "yes or no"
        return text if could_be_code and (kind not in self.declared.named_types or "fields" in spelt) else ""

    def _is_number(self, name: str) -> bool:
        kind = self.types[name].removeprefix("maybe ")
        return bool(re.fullmatch(r"(maybe )?number[-\d. ]*", self.declared.named_types.get(kind, kind)))

    def _mark(self, sheet: Worksheet, number: int, name: str, text: str) -> Fault | None:
        """Why the cell may not hold what its author typed. If a number is needed, its type tells that."""
        column = self.columns[name]
        spoilt = "cell_failed" if FAILED.fullmatch(text) else sheet.spoilt.get((number, column))
        doubts = [each for each, looks in LOOKS.items() if not sheet.name and looks.fullmatch(text)]
        if not (spoilt or doubts) or (self._is_number(name) and spoilt != "open_quote"):
            return None
        return Fault(spoilt or doubts[0], self._place(number, column), {"text": text[:60]}, warning=not spoilt)
