"""What the entries of each section are built into: typed keys for `Symbols.get`, `use` and `every`.

They stand apart from sections/, since expressions and sections need each other. A noun that only its own section
reads may be declared there.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ..reading.document import Node
from ..tree.ruleset import Command, Compiled, DataTable, Deck, Die, Grid, Question, Setting, Site, Variable
from ..tree.types import Record, Type
from .codegen import Function

if TYPE_CHECKING:
    from .symbols import Symbols

Built = TypeVar("Built")
Builder = Callable[["Symbols", str, Node], Built]


@dataclass(frozen=True, eq=False)
class Noun(Generic[Built]):
    """A section has several if its entries are built in stages, as they must be to refer to each other."""

    section: str
    only_if_used: bool = False

    def built_by(self, builder: Builder[Built]) -> tuple[Noun[Any], Builder[Any]]:
        return self, builder


class Routine(NamedTuple):
    """Something that can be called: a term, a table, an action, or one use of a priority list."""

    function: Function
    parameters: Mapping[str, Type]
    type: Type


class Priority(NamedTuple):
    site: int
    among: Routine
    choose: Routine
    ranked: Routine | None  # None if a rung is random, since no expression may roll


TYPE = Noun[Type]("types")
SETTING = Noun[Setting]("settings")
STATE = Noun[Variable]("state")
DERIVED = Noun[Routine]("state", only_if_used=True)  # the formula of state that has `is`
DIE = Noun[Die]("dice")
DATA = Noun[DataTable]("data")
ROWS = Noun[tuple[Record, tuple[Any, ...]]]("data")  # without the checks, which may name the row's type
DECK = Noun[Deck]("decks")
WHEN_EMPTY = Noun[bool]("decks")
TERM = Noun[Routine]("terms")
TABLE = Noun[Routine]("tables")
PRIORITY = Noun[Priority]("priorities")
MARKER = Noun[Variable]("grids")
GRID = Noun[Grid]("grids")
ACTION = Noun[Routine]("actions")  # the signature alone
ACTION_SITE = Noun[Site]("actions")
CAN = Noun[Routine]("actions", only_if_used=True)
ACTION_BODY = Noun[Compiled]("actions")
PHASE = Noun[Compiled]("flow")
QUESTION = Noun[Question]("questions")
AUTO = Noun[bool]("questions")
COMMAND = Noun[Command]("commands")
SCORE_LINE = Noun[Routine]("score")
MEASURE = Noun[Routine]("measures")

# Each section has its own names, except that all those which an expression can read share one set.
_READABLE: list[Noun[Any]] = [SETTING, STATE, DECK, DATA, MARKER, TERM, TABLE]
READABLE = {noun.section: noun for noun in _READABLE}
