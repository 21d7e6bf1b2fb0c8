"""`data`: tables of facts, such as cards."""

from contextlib import suppress
from typing import Any

from ....words.wording import ENGLISH
from ...faults import AutomaError
from ...reading.document import Node
from ...tree.ruleset import DataTable
from ...tree.types import NUMBER, Record, Slot
from .. import nouns
from ..scope import Scope
from ..symbols import Symbols, sound
from ..value_codec import decode
from ..value_reader import folded
from .checks import checks
from .types import record


def data_rows(symbols: Symbols, name: str, node: Node) -> tuple[Record, tuple[Any, ...]]:
    """A row's type, and the rows. From here on, a row is typed as its first unique column alone."""
    kind, rows = record(symbols, name, node["columns"], node), []
    _put_in_own_words(symbols, kind, node["rows"])
    for unique in sound(node["unique"]):
        if unique.text not in kind.fields:
            symbols.report.unknown("column", unique.text, kind.fields, unique.place)
        else:
            _check_unique(symbols, node["rows"], kind, unique.text)
    for row in sound(node["rows"]):
        with symbols.report.catching():
            rows.append(decode(kind, row))
    for key in [key for key in node["unique"] if key.text in kind.fields][:1]:
        at = list(kind.fields).index(key.text)
        kind.forms, kind.by_key = [[Slot(key.text)]], {folded(row[at]): row for row in rows}
    return kind, tuple(rows)


def declare_data(symbols: Symbols, name: str, node: Node) -> DataTable:
    kind, rows = symbols.get(nouns.ROWS, name)
    each_row, needed = checks(symbols, f"data.{name}", node["checks"], kind.fields), None
    if count := node["rows_needed"]:
        scope = Scope.new(symbols, f"data.{name}.rows_needed", count)
        scope.function.emit(f"return {scope.expect(count, NUMBER)}", count)
        needed = scope.function.close()
    return DataTable(kind, rows, each_row, node["stand_in"].text.strip(), needed)


def _put_in_own_words(symbols: Symbols, kind: Record, rows: Node) -> None:
    for row in rows:
        for column, cell in row.items():
            if cell.style == "cell":
                row.value[column] = symbols.merged.read_cell(kind.fields[column], cell)


def _check_unique(symbols: Symbols, rows: Node, kind: Record, column: str) -> None:
    seen: dict[Any, Node] = {}
    for row in sound(rows):
        with suppress(AutomaError):  # a bad cell is reported with its row
            value = (
                decode(kind.fields[column], row[column])
                if row.is_mapping
                else decode(kind, row)[list(kind.fields).index(column)]
            )
            if value is not None and (first := seen.setdefault(value, row)) is not row:
                shown = ENGLISH.show(kind.fields[column], value)
                symbols.report.error(
                    "repeated_cell", row[column].place, column=column, value=shown, first=first.line, second=row.line
                )


BUILDERS = [nouns.DATA.built_by(declare_data), nouns.ROWS.built_by(data_rows)]
