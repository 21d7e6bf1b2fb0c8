"""The one budget of a load. Each limit bounds one thing, and this bounds all that they can be multiplied into.

Work is counted where every stage must pass: in reading, in looking at a value of the rules, in checking a part of a
formula, in writing code, and in running it. It is a count and not a clock, so rules load on every device or on none.
A million units take about half a second on a desktop.
"""

from contextvars import ContextVar
from typing import Any

# What each thing costs, in units.
YAML_VALUE = 40  # a browser has only the slow parser
SCHEMA_VALUE = 60  # to say why a file does not fit
TABLE_LINE = 10
TABLE_CELL = 14
FORMULA = 60
FORMULA_CHARACTER = 12
FORMULA_PART = 40
ENTRY = 20
LINE_OF_CODE = 12
TYPED_VALUE = 20


class ExhaustedError(BaseException):
    """It must get past every handler that notes a fault and lets the load go on."""


class Allowance:
    def __init__(self, most: int) -> None:
        self.most, self.spent = most, 0
        self.at: Any = None


current = ContextVar[Allowance | None]("allowance", default=None)


def spend(work: int, at: Any = None) -> None:
    """It does nothing outside a load. The fault is placed `at` the last node that was named here."""
    if allowance := current.get():
        allowance.spent += work
        if at is not None:
            allowance.at = at
        if allowance.spent > allowance.most:
            raise ExhaustedError()
