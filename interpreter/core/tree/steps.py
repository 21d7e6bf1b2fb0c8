"""One class for each step."""

from collections.abc import Sequence
from typing import Any, Literal

from .expressions import Answer
from .parts import Expr, Local, Step, Steps, Template, part
from .rules import Action, Deck, Die, Grid, Variable


@part
class Say(Step):
    kind: Literal["say", "note"]
    sentence: Template


@part
class Assign(Step):
    """`target sign value` is as written, and `result` is what the target then holds."""

    target: Expr
    sign: Literal["=", "+=", "-="]
    value: Expr
    result: Expr


@part
class Let(Assign):
    """Its target is a new local."""


@part
class Shuffle(Assign):
    """Of a list."""


@part
class Move(Step):
    """With no source the pieces come from wherever they lie. `steps` do it."""

    pieces: Expr
    source: Expr | None
    target: Expr
    steps: Steps


@part
class Lift(Step):
    """Within a `Move`: takes what it finds of `left` out of a place, whose lists lie `depth` deep in it."""

    place: Expr
    left: Local
    depth: int


@part
class Ask(Step):
    """`into` stores `result`, here and in the next two."""

    answer: Answer
    result: Local
    into: Assign | None


@part
class Roll(Step):
    die: Die
    whose: Expr | None
    count: Expr | None
    distinct: bool
    result: Local
    into: Assign | None


@part
class Draw(Step):
    deck: Deck
    whose: Expr | None
    count: Expr | None
    how: Literal["discard", "keep", "peek"]
    result: Local
    into: Assign | None


@part
class ShuffleDeck(Step):
    deck: Deck
    whose: Expr | None


@part
class Do(Step):
    action: Action
    arguments: tuple[Expr, ...]


@part
class Try(Step):
    """The first of the actions that is possible."""

    actions: Expr
    otherwise: Steps


@part
class DoAll(Step):
    actions: Expr
    otherwise: Steps


@part
class If(Step):
    condition: Expr | None
    confirm: Expr | None
    then: Steps
    otherwise: Steps


@part
class Branch(Step):
    """In a case by value, `condition` says in other words that the subject is one of `values`."""

    condition: Expr
    steps: Steps
    values: Sequence[Any] = ()


@part
class Case(Step):
    subject: Expr | None
    branches: tuple[Branch, ...]
    otherwise: Steps
    span_of_values: tuple[int, int] | None = None  # of a number that every branch together covers


@part
class Each(Step):
    """The item is a local or, in `each: bot in ...`, the state that says whose turn it is."""

    item: Local | Variable
    items: Expr
    steps: Steps
    until: Expr | None


@part
class Repeat(Step):
    times: Expr | None
    steps: Steps
    until: Expr | None


@part
class Play(Step):
    grid: Grid
    whose: Expr | None


@part
class Start(Step):
    grid: Grid
    whose: Expr | None
    number: Expr


@part
class Go(Step):
    phase: str


@part
class Winner(Step):
    """One side, or a list of those that share the win."""

    sides: Expr
