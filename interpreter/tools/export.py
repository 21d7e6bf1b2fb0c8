"""A data table as CSV that loads back exactly."""

from contextlib import suppress
from typing import Any

from ..faults import AutomaError, Place, error
from ..model.outline import Outline
from ..model.ruleset import DataTable
from ..model.types import YES_NO, Number, Type, present
from ..reading.document import Node
from ..reading.spreadsheet import write_csv
from ..text.value_codec import decode
from ..text.wording import ENGLISH


def table_as_csv(table: DataTable, declared: Outline, separator: str) -> bytes:
    columns = table.row.fields
    rows = [
        [
            as_cell(kind, value, declared["columns"][name].key_place)
            for (name, kind), value in zip(columns.items(), row, strict=True)
        ]
        for row in table.rows
    ]
    return write_csv([list(columns), *rows], separator)


def as_cell(kind: Type, value: Any, place: Place | None) -> str | int:
    if value is None or isinstance(present(kind), Number):
        return "" if value is None else int(value)
    if kind is YES_NO:
        return "x" if value else ""
    text = ENGLISH.spell(kind, value, whole_words=True)
    with suppress(AutomaError):
        if decode(kind, Node(text)) == value:
            return text
    raise error("no_cell", place, text=text[:60])
