"""A data table as CSV that loads back exactly."""

from ..model.ruleset import DataTable
from ..reading.spreadsheet import write_csv
from ..text.cells import as_cell


def table_as_csv(table: DataTable, separator: str) -> bytes:
    columns = table.row.fields
    return write_csv(list(columns), [list(map(as_cell, columns.values(), row)) for row in table.rows], separator)
