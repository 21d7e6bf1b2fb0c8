"""One class for each kind of expression. `whose` is a side; None means the bot whose turn it is, if that matters."""

from collections.abc import Iterator
from typing import Any, Literal

from .parts import Expr, Local, Part
from .rules import Action, DataTable, Priority, Question, Table, Term, Variable


class Constant(Expr):
    value: Any

    def held(self) -> Iterator[Part]:
        return iter(())


class Named(Expr):
    local: Local


class Read(Expr):
    variable: Variable
    whose: Expr | None = None


class Rows(Expr):
    table: DataTable


class Use(Expr):
    """What a term or a table gives, or `ranked(...)`. The score's `total` is a term too."""

    rule: Term | Table | Priority
    arguments: tuple[Expr, ...] = ()
    whose: Expr | None = None


class Best(Expr):
    """Those that a priority list leaves tied at its end."""

    priority: Priority
    arguments: tuple[Expr, ...]


class ActionCall(Expr):
    """An action as a value."""

    action: Action
    arguments: tuple[Expr, ...] = ()


class Can(Expr):
    """Of an action that is named. Of any other, `can` is a `Function`."""

    action: Action
    arguments: tuple[Expr, ...] = ()
    whose: Expr | None = None


class Answer(Expr):
    """It asks the player, so it stands only in an `Ask` or a `confirm`."""

    question: Question
    arguments: tuple[Expr, ...] = ()


class Field(Expr):
    """Of a record, or of a named value."""

    whole: Expr
    name: str


class Index(Expr):
    """A map's value for a key, or a list's item at a place."""

    whole: Expr
    key: Expr


class Listed(Expr):
    """The items of a list, the fields of a record or the values of a map, as its type says."""

    items: tuple[Expr, ...]


class Pass(Expr):
    """`result for item in items where conditions`. Without a result it gives the items. `hand.price` is one too."""

    item: Local
    items: Expr
    conditions: tuple[Expr, ...] = ()
    result: Expr | None = None

    @property
    def only_selects(self) -> bool:
        return bool(self.conditions) and not self.result


class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


class Joined(Expr):
    word: Literal["and", "or"]
    conditions: tuple[Expr, ...]


class Not(Expr):
    condition: Expr


class Compare(Expr):
    """Two `number by K` are in order if they are so for each key."""

    left: Expr
    sign: str  # as written, also "in" and "not in"
    right: Expr


class Arithmetic(Expr):
    """From left to right, on numbers, lists or maps. A sign stands between each two operands."""

    operands: tuple[Expr, ...]
    signs: tuple[str, ...]


class Negative(Expr):
    number: Expr


class Function(Expr):
    """A built-in function. `every` is given the constant that it stands for, and so is `is_stand_in`."""

    name: str
    arguments: tuple[Expr, ...]


class Shuffled(Expr):
    items: Expr
    stream: str
    is_own: bool
    whose: Expr | None


class Fit(Expr):
    """What only play can tell: that the value is not none, in its range, or the number of a space."""

    value: Expr
    name: str = ""  # of what is to hold it

    @property
    def bare(self) -> Expr:
        return self.value.bare
