"""A data table as CSV that loads back exactly."""

from ..core.reading.spreadsheet import write_csv
from ..core.tree.ruleset import DataTable
from .cells import as_cell


def table_as_csv(table: DataTable, separator: str) -> bytes:
    columns = table.row.fields
    return write_csv(list(columns), [list(map(as_cell, columns.values(), row)) for row in table.rows], separator)
