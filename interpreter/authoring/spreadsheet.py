"""A data table's rows, from CSV or .xlsx as spreadsheets write them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from ..core import effort
from ..core.faults import AlreadyReportedError, Fault, Place, Report, error, nearest
from ..core.messages import Phrase, phrase
from ..core.reading import bounds
from ..core.reading.merge import Merged
from ..core.reading.tables import Sheet
from .cells import FAILED, LOOKS, NOTHING, CellReader, unguarded
from .files import File, as_text
from .worksheets import BLANK, WIDEST, Area, Worksheet, from_csv, from_workbook

TITLE_ROWS = 30
MOST_NAMED = 6
FEWEST_ADDED = 5  # fewer numbers may add up to the last by chance
FIGURE = re.compile("-?[0-9]{1,18}")
TOTAL = re.compile(r"(grand )?(totals?|totale|sum|summe|gesamt|gesamtsumme|insgesamt|somma):?", re.IGNORECASE)


class Heading(NamedTuple):
    column: str
    language: str


def folded_heading(text: str) -> str:
    """Without case, accents, spaces and signs."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


class Columns:
    """Of one data table, as merged rules declare them. Those may not have been checked yet."""

    def __init__(self, merged: Merged, table: str) -> None:
        self._merged, self._table, at = merged, table, ("data", table, "columns")
        self.types = {name: merged.at(*at, name, "type").text or merged.at(*at, name).text for name in merged.keys(*at)}
        self.named_types = {name: merged.at("types", name).text.casefold() for name in merged.keys("types")}
        self.by_name = {folded_heading(name): Heading(name, "en") for name in self.types}

    @cached_property
    def by_any_heading(self) -> dict[str, Heading]:
        """A column's own name comes first. Translations take time to read, so try `by_name` before this."""
        looks = ("looks", "types", self._table, "fields")
        labels = {name: self._merged.at(*looks, name, "label").written.strip() for name in self.types}
        shown = [(label, Heading(name, "en")) for name, label in labels.items()]
        for language in self._merged.translations:
            for words in self._merged.translated(language, Report()):  # `check` tells of a faulty one
                texts, names = (words.plain.get(part) or {} for part in ("texts", "names"))
                for name, label in labels.items():
                    own = filter(None, (texts.get(label), names.get(name)))
                    shown += [(str(text), Heading(name, language)) for text in own]
        return {folded_heading(text): heading for text, heading in shown[::-1] if folded_heading(text)} | self.by_name


class Row(NamedTuple):
    """`number` counts from 1. `marks` say which cells may not be as they were typed."""

    number: int
    cells: dict[str, str]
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


def read_sheet(file: File, merged: Merged, table: str, report: Report) -> Sheet:
    """For the rules. A row with a spoilt cell is left out, so that its fault has no echo."""
    finder = TableFinder(file.name, Columns(merged, table), report)
    rows = finder.read(read_worksheets(file.read_bytes(), file.name, report))
    marks = [fault for row in rows for fault in row.marks.values()]
    first_doubts = {fault.id: fault for fault in reversed(marks) if fault.warning}
    report.add(*first_doubts.values(), *(fault for fault in marks if not fault.warning))
    sound = {row.number: row.cells for row in rows if all(fault.warning for fault in row.marks.values())}
    if not sound:
        raise AlreadyReportedError()
    columns = {name: at + 1 for name, at in finder.columns.items()}
    return Sheet(file.name, sound, columns, partial(CellReader(merged).in_own_words, language=finder.language))


def _some(names: Iterable[object]) -> str | Phrase:
    texts = [str(name) for name in names]
    first = ", ".join(texts[:MOST_NAMED])
    return phrase("and_more", first=first, count=len(texts) - MOST_NAMED) if texts[MOST_NAMED:] else first


class TableFinder:
    """Finds one table among a file's sheets. `fits` says whether a text is a value of a column in a language."""

    def __init__(
        self, file: str, columns: Columns, report: Report, fits: Callable[[str, str, str], bool] | None = None
    ) -> None:
        self.file, self.language = file, "en"  # that of most headings
        self.declared = columns
        self.types = columns.types
        self.report = report
        self.fits = fits
        self.by_heading: Mapping[str, Heading] = columns.by_name
        self.needed = [name for name, kind in self.types.items() if not kind.startswith("maybe ")]
        self.columns: dict[str, int] = {}
        self.warned: set[str] = set()

    def _place(self, row: int, column: int = 0) -> Place:
        return Place(self.file, row + 1, column + 1)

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
            raise error("empty_table", Place(self.file), known=", ".join(self.types))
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
        bounds.LIST_LENGTH.check(len(body), Place(self.file))
        self._drop_notes(body)
        self._drop_total(sheet, body)
        if hidden := [number + 1 for number in body if number in sheet.hidden_rows]:
            self.report.warn("hidden_rows", self._place(hidden[0] - 1), rows=_some(hidden))
        width = max(len(headings), min(len(sheet.rows[number]) for number in body))
        return [self._row(sheet, number, cells, headings, width) for number, cells in body.items()]

    def _row(self, sheet: Worksheet, number: int, texts: dict[str, str], headings: list[str], width: int) -> Row:
        effort.spend(effort.TABLE_CELL * len(texts))
        row, split = sheet.rows[number], ""
        if too_long := self._too_long(sheet, number, headings, width):
            split, is_shifted = self._split_cell(texts)
            if self.fits and (is_shifted or not too_long.warning):
                filled = max(at for at, cell in enumerate(row, 1) if cell.strip())
                start = self.columns[split]
                end = start + 1 + max(len(row) - width, filled - len(headings), 1)
                texts = self._texts([*row[:start], f"{sheet.separator} ".join(row[start:end]), *row[end:]])
        marks = {name: fault for name, text in texts.items() if (fault := self._mark(sheet, number, name, text))}
        if too_long and (split not in marks or marks[split].warning):
            marks[split] = too_long
        return Row(number + 1, {name: self._value(name, text) for name, text in texts.items()}, marks)

    def _split_cell(self, texts: dict[str, str]) -> tuple[str, bool]:
        """The column that a stray separator most likely lies in, and whether cells after it have stopped fitting."""
        passed, is_shifted = [], False
        for name, text in texts.items():
            passed.append(name)
            if is_shifted := bool(self.fits and not self.fits(name, self._value(name, text), self.language)):
                break
        in_words = [name for name in passed if self.types[name].endswith("text")]
        return (in_words or passed)[-1], is_shifted

    def _texts(self, row: list[str]) -> dict[str, str]:
        return {name: row[at].strip() if at < len(row) else "" for name, at in self.columns.items()}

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
            self.language = spoken.most_common(1)[0][0]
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
        end = max((number for number in body if len(filled[number]) > 1), default=max(body))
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

    def _drop_total(self, sheet: Worksheet, body: dict[int, dict[str, str]]) -> None:
        """The last row is left out if it is called a total and adds up. With one of these signs it gets a warning."""
        *above, last = body
        filled = [cell.strip() for cell in sheet.rows[last] if cell.strip()]
        text = next((cell for cell in filled if not FIGURE.fullmatch(cell)), filled[0])
        numbers = {name: int(cell) for name, cell in body[last].items() if FIGURE.fullmatch(cell)}
        added = {name: [int(body[at][name]) for at in above if FIGURE.fullmatch(body[at][name])] for name in numbers}
        adds_up = all(sum(added[name]) == number for name, number in numbers.items())
        count = max((sum(each > 0 for each in column) for column in added.values()), default=0) if adds_up else 0
        if TOTAL.fullmatch(text) and count > 1:
            self.report.warn("total_below", self._place(last), text=text)
            del body[last]
        elif TOTAL.fullmatch(text) or count >= FEWEST_ADDED:
            self._warn_once("note_or_row", last, 0, text=text)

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
            return unguarded(text)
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
