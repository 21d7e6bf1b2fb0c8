"""One class for each step."""

from collections.abc import Sequence
from typing import Any, Literal

from .expressions import Answer
from .parts import Expr, Local, Step, Steps, Template
from .rules import Action, Deck, Die, Grid, Variable


class Say(Step):
    kind: Literal["say", "note"]
    sentence: Template


class Assign(Step):
    """`target sign value` is as written, and `result` is what the target then holds."""

    target: Expr
    sign: Literal["=", "+=", "-="]
    value: Expr
    result: Expr


class Let(Assign):
    """Its target is a new local."""


class Shuffle(Assign):
    """Of a list."""


class Move(Step):
    """With no source the pieces come from wherever they lie. `steps` do it."""

    pieces: Expr
    source: Expr | None
    target: Expr
    steps: Steps


class Lift(Step):
    """Within a `Move`: takes what it finds of `left` out of a place, whose lists lie `depth` deep in it."""

    place: Expr
    left: Local
    depth: int


class Ask(Step):
    """`into` stores `result`, here and in the next two."""

    answer: Answer
    result: Local
    into: Assign | None


class Roll(Step):
    die: Die
    whose: Expr | None
    count: Expr | None
    distinct: bool
    result: Local
    into: Assign | None


class Draw(Step):
    deck: Deck
    whose: Expr | None
    count: Expr | None
    how: Literal["discard", "keep", "peek"]
    result: Local
    into: Assign | None


class ShuffleDeck(Step):
    deck: Deck
    whose: Expr | None


class Do(Step):
    action: Action
    arguments: tuple[Expr, ...]


class Try(Step):
    """The first of the actions that is possible."""

    actions: Expr
    otherwise: Steps


class DoAll(Step):
    actions: Expr
    otherwise: Steps


class TryAtRandom(Try):
    """They are tried in an order that comes from this stream of chance."""

    stream: str


class OneOf(Step):
    items: Expr
    stream: str
    result: Local
    into: Assign | None


class If(Step):
    condition: Expr | None
    confirm: Expr | None
    then: Steps
    otherwise: Steps


class DrawUntil(Step):
    """Until a card passes the test, or all have failed it. Only the one that passes has its marks carried out."""

    draw: Draw
    test: If


class Branch(Step):
    """In a case by value, `condition` says in other words that the subject is one of `values`."""

    condition: Expr
    steps: Steps
    values: Sequence[Any] = ()


class Case(Step):
    subject: Expr | None
    branches: tuple[Branch, ...]
    otherwise: Steps
    span_of_values: tuple[int, int] | None = None  # of a number that every branch together covers


class Each(Step):
    """The item is a local or, in `each: bot in ...`, the state that says whose turn it is."""

    item: Local | Variable
    items: Expr
    steps: Steps
    until: Expr | None


class Repeat(Step):
    times: Expr | None
    steps: Steps
    until: Expr | None


class Play(Step):
    grid: Grid
    whose: Expr | None


class Start(Step):
    grid: Grid
    whose: Expr | None
    number: Expr


class Go(Step):
    phase: str


class Winner(Step):
    """One side, or a list of those that share the win."""

    sides: Expr
