"""A spreadsheet's cell as a value, and a value as a cell that reads back the same."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice, product
from typing import Any

from ..core.checker.value_codec import as_yaml, decode, encode
from ..core.checker.value_reader import LETTERS, fold, read
from ..core.faults import AutomaError, Report
from ..core.reading.document import Node
from ..core.reading.merge import Merged
from ..core.reading.yaml_reader import read_yaml
from ..core.tree.actions import Actions
from ..core.tree.rules import DataTable
from ..core.tree.types import TEXT, YES_NO, Choice, List, Map, Maybe, Number, Record, Type, blank, innermost, present
from ..words.translations import wording_of
from ..words.wording import ENGLISH, Wording
from .spreadsheet import NOTHING, guarded, write_csv

DASH = re.compile("[-–—−]+")
MOST_SHOWN = 2_000  # values of a record among which one is found by how it is shown


def table_as_csv(table: DataTable, separator: str) -> bytes:
    columns = table.row.fields
    return write_csv(list(columns), [list(map(as_cell, columns.values(), row)) for row in table.rows], separator)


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
        if typed.strip() and typed.isprintable() and not _is_special(typed) and decode(kind, Node(typed)) == value:
            return typed
    return as_yaml(plain)


def _is_special(text: str) -> bool:
    return bool(text.lstrip().startswith(("[", "{")) or DASH.fullmatch(text) or NOTHING.fullmatch(text))


class CellReader:
    """Letters are those of the headings' language, or else the rules' own. Whole words may be of any language."""

    def __init__(self, merged: Merged) -> None:
        self._merged = merged
        self._shown: dict[Record, dict[str, Any]] = {}

    def value(self, kind: Type, cell: Node) -> Any:
        return decode(kind, self.in_own_words(kind, cell))

    def in_own_words(self, kind: Type, cell: Node) -> Node:
        """The cell as a rule file could have it, so that a save needs no translation to be read."""
        if cell.text and present(kind) is not TEXT:
            for value in self._readings(kind, cell):
                return cell.holding(encode(kind, value))
        return cell

    def _readings(self, kind: Type, cell: Node) -> Iterator[Any]:
        """Those that differ from `decode`'s, or that it cannot make."""
        text, is_compound = cell.text, isinstance(present(kind), List | Map | Record | Actions)
        may_be_empty = kind is YES_NO or (isinstance(kind, List) and not kind.size)
        if is_compound and text.startswith(("[", "{")):
            with suppress(AutomaError):
                report = Report()
                spelt_out = read_yaml("", text, report)
                report.stop_if_failed()
                yield decode(kind, spelt_out)
        if may_be_empty and innermost(kind) is TEXT and DASH.fullmatch(text):
            yield ()
        if kind == List(TEXT) and text.startswith(("[", "(")):  # typed, it would lose its bracket
            yield (text,)
        if cell.source.language != "en" and cell.source.language in self._wordings:
            yield from _typed(kind, text, self._wordings[cell.source.language])
        with suppress(AutomaError):
            decode(kind, cell)
            return
        if may_be_empty and (DASH.fullmatch(text) or (kind is not YES_NO and NOTHING.fullmatch(text))):
            yield blank(kind)
        if isinstance(record := present(kind), Record) and _folded(text) in self._by_shown(record):
            yield self._by_shown(record)[_folded(text)]
        for language, wording in self._wordings.items():
            if self._words[language].issuperset(LETTERS.findall(fold(text))):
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
    values: Any = ()
    match kind:
        case Number():
            values = range(kind.low, kind.high + 1)
        case Choice():
            values = range(len(kind.values))
        case Maybe():
            values = [None, *_every_value(kind.item)]
        case Record():
            values = product(*map(_every_value, kind.fields.values()))
        case _ if kind is YES_NO:
            values = (False, True)
    found = list(islice(values, MOST_SHOWN + 1))
    return found if len(found) <= MOST_SHOWN else []
