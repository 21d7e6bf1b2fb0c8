"""A spreadsheet's cell as a value, and a value as a cell that reads back the same."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice, product
from typing import Any

from ..core.checker.value_codec import encode, from_plain
from ..core.checker.value_reader import LETTERS, fold, read
from ..core.faults import AutomaError
from ..core.reading.files import read_plain
from ..core.reading.merge import Merged
from ..core.reading.yaml_writer import as_yaml
from ..core.tree.actions import Actions
from ..core.tree.rules import DataTable
from ..core.tree.types import (
    TEXT,
    YES_NO,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Type,
    blank,
    innermost,
    listed_values,
    present,
)
from ..words.translations import wording_of
from ..words.wording import ENGLISH, Wording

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
# Behind an apostrophe, such a text is no formula to a spreadsheet, and is taken here as it stands.
GUARDED = re.compile(
    "'*(" + "|".join([r"[=+\-@].*", FAILED.pattern, *(each.pattern for each in LOOKS.values()), ""]) + ")",
    re.IGNORECASE | re.DOTALL,
)
DASH = re.compile("[-–—−]+")
MOST_SHOWN = 2_000  # values of a record among which one is found by how it is shown


def table_as_csv(table: DataTable, separator: str) -> bytes:
    columns = table.row.fields
    return write_csv(list(columns), [list(map(as_cell, columns.values(), row)) for row in table.rows], separator)


def write_csv(headings: list[str], rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """The byte-order mark tells Excel the encoding."""
    out = io.StringIO()
    # With one column, no heading shows which the separator is.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_MINIMAL if headings[1:] else csv.QUOTE_ALL)
    writer.writerow(headings)
    for row in rows:
        writer.writerow(row if any(cell != "" for cell in row) else ["'", *row[1:]])  # a blank row would be skipped
    return out.getvalue().encode("utf-8-sig", "replace")


def guarded(text: str) -> str:
    return f"'{text}" if text and GUARDED.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and GUARDED.fullmatch(cell) else cell


def as_cell(kind: Type, value: Any) -> str | int:
    if value is None or value == blank(kind) == ():
        return ""
    if isinstance(present(kind), Number):
        return int(value)
    if kind is YES_NO:
        return "x" if value else ""
    return guarded(_spelt(kind, value))


def _spelt(kind: Type, value: Any) -> str:
    """As a player types it or, where that would be read as something else, spelt out as in a rule file."""
    plain = encode(kind, value)
    if isinstance(plain, str):
        return plain
    typed = ENGLISH.spell(kind, value, whole_words=True)
    with suppress(AutomaError):
        if typed.strip() and typed.isprintable() and not _is_special(typed) and from_plain(kind, typed) == value:
            return typed
    return as_yaml(plain)


def _is_special(text: str) -> bool:
    return bool(text.lstrip().startswith(("[", "{")) or DASH.fullmatch(text) or NOTHING.fullmatch(text))


class CellReader:
    """Letters are those of the headings' language, or else the rules' own. Whole words may be of any language."""

    def __init__(self, merged: Merged) -> None:
        self._merged = merged
        self._shown: dict[Record, dict[str, Any]] = {}

    def value(self, kind: Type, text: str, language: str = "en") -> Any:
        return from_plain(kind, self.in_own_words(kind, text, language))

    def in_own_words(self, kind: Type, text: str, language: str) -> Any:
        """The cell as a rule file could have it, so that a save needs no translation to be read."""
        if text and present(kind) is not TEXT:
            for value in self._readings(kind, text, language):
                return encode(kind, value)
        return text

    def _readings(self, kind: Type, text: str, language: str) -> Iterator[Any]:
        """Those that differ from a rule file's, or that it cannot have."""
        is_compound = isinstance(present(kind), List | Map | Record | Actions)
        may_be_empty = kind is YES_NO or (isinstance(kind, List) and not kind.size)
        if is_compound and text.startswith(("[", "{")):
            with suppress(AutomaError):
                yield from_plain(kind, read_plain(text))
        if may_be_empty and innermost(kind) is TEXT and DASH.fullmatch(text):
            yield ()
        if kind == List(TEXT) and text.startswith(("[", "(")):  # typed, it would lose its bracket
            yield (text,)
        if language != "en" and language in self._wordings:
            yield from _typed(kind, text, self._wordings[language])
        with suppress(AutomaError):
            from_plain(kind, text)
            return
        if may_be_empty and (DASH.fullmatch(text) or (kind is not YES_NO and NOTHING.fullmatch(text))):
            yield blank(kind)
        if isinstance(record := present(kind), Record) and _folded(text) in self._by_shown(record):
            yield self._by_shown(record)[_folded(text)]
        for code, wording in self._wordings.items():
            if self._words[code].issuperset(LETTERS.findall(fold(text))):
                yield from _typed(kind, text, wording)

    @cached_property
    def _wordings(self) -> dict[str, Wording]:
        wordings = {"en": ENGLISH}
        for language in self._merged.translations:
            with suppress(AutomaError):  # `check` tells of a faulty translation
                wordings[language] = wording_of(self._merged, language)
        return wordings

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        def words(wording: Wording) -> list[str]:
            own = [word for each in ("yes", "no", "none") for word in wording.options(each) if len(word) > 1]
            return [*own, *wording.names.values(), *(spellings[0] for spellings in wording.values.values())]

        return {code: set(LETTERS.findall(fold(" ".join(words(each))))) for code, each in self._wordings.items()}

    def _by_shown(self, kind: Record) -> dict[str, Any]:
        """A record's `shown` cannot be read backwards, but a small one's values can all be shown."""
        if kind not in self._shown:
            values = list(kind.by_key.values()) or _every_value(kind)
            pairs = {(_folded(each.show(kind, value)), value) for each in self._wordings.values() for value in values}
            counts = Counter(text for text, _ in pairs)
            self._shown[kind] = {text: value for text, value in pairs if counts[text] == 1}
        return self._shown[kind]


def _typed(kind: Type, text: str, wording: Wording) -> Iterator[Any]:
    """A number is the same in each language, and a player may type one more loosely than a cell may hold it."""
    if LETTERS.search(text) and len(text) <= MOST_SHOWN:
        with suppress(AutomaError):
            yield read(kind, wording.respelt(text), wording)


def _folded(text: str) -> str:
    return " ".join(fold(text).replace("’", "'").split())


def _every_value(kind: Type) -> list[Any]:
    """None at all if they are too many."""
    values: Iterable[Any] = listed_values(kind) or ()
    if isinstance(kind, Maybe):
        values = [None, *_every_value(kind.item)]
    elif isinstance(kind, Record) and not kind.by_key:
        values = product(*map(_every_value, kind.fields.values()))
    found = list(islice(values, MOST_SHOWN + 1))
    return found if len(found) <= MOST_SHOWN else []
