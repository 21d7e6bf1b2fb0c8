"""One class for each kind of entry in a ruleset. docs/reference.md says what their keys mean."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..faults import error
from .parts import Expr, Formula, Local, Part, Rule, Step, Steps, Template, types_of
from .types import Choice, List, Record, Type, answer_item


class NamedType(Rule):
    type: Type


class Level(Rule):
    values: Mapping[str, Any]  # the settings that it names, with the values that they then have
    written: Mapping[str, Any]  # the same, before a variant or the player overrides any


class Variable(Rule):
    """A setting, a piece of state, a deck or a grid's marker. Derived state has a formula and no slot.

    Where each bot has its own, the rules name the one that is declared, and the game holds a copy for each bot.
    """

    type: Type
    slot: int = -1
    formula: Formula | None = None
    starts_as: Formula | None = None  # for a first value that is worked out from the settings
    sorted_by: int | None = None
    show: bool = False
    hidden: bool = False
    is_own: bool = False
    is_implied: bool = False  # by a loop or by `bots`
    bot: str = ""  # whose copy it is

    @property
    def name(self) -> str:
        return f"{self.bot}.{self.path.name}" if self.bot else self.path.name


class Setting(Variable):
    set_by: str = ""  # "level", "command line" or a variant's id
    beats_level: bool = False
    usual: Any = None  # its value at a level that does not set it


class Deck(Variable):
    """`cards` is as written: a list, or each card with its copies. `fill` gives all its cards."""

    cards: Expr | None = None
    quantity: Formula | None = None
    fill: Formula | None = None
    bag: bool = False
    stacked_by: Formula | None = None  # like `quantity`, these three are given a card
    shuffle_after: Formula | None = None
    used_once: Formula | None = None
    when_empty: Steps | None = None  # None reshuffles the discards

    @property
    def card(self) -> Type:
        assert isinstance(self.type, Record) and isinstance(discards := self.type.fields["discards"], List)
        return discards.item


class Die(Rule):
    type: Type
    faces: Sequence[Any] = ()
    formula: Formula | None = None  # gives the faces, if they depend on the game
    is_own: bool = False
    bot: str = ""

    @cached_property
    def name(self) -> str:
        """It is also that of its stream of chance."""
        return f"{self.bot}.{self.path.name}" if self.bot else self.path.name


class Check(Rule):
    needs: Expr
    otherwise: Template


class Checks(Part):
    """Gives the message of the first that fails. A question's have `answer` as their first parameter."""

    parameters: tuple[Local, ...]
    checks: tuple[Check, ...]
    among: dict[str, Formula] = field(default_factory=dict)  # by parameter; first, so that the checks may rely on it


class DataTable(Rule):
    row: Record
    rows: Sequence[Any]
    unique: Sequence[str]
    stand_in: str
    checks: Checks | None
    rows_needed: Formula | None


class Places(Rule):
    holders: tuple[Variable, ...]


class Term(Rule, Formula):
    """Also a measure."""


class ScoreLine(Term):
    sides: Sequence[str] = ()  # if it says whose it is. It may then have the parameter `side`.


class TableRow(Rule):
    when: Expr | None
    gives: Expr


class Table(Rule):
    parameters: tuple[Local, ...]
    rows: tuple[TableRow, ...]
    type: Type


class Rung(Rule):
    """`key` reads the priority list's `item`. With an `order`, the kind is "by"."""

    kind: Literal["lowest", "highest", "favour", "avoid", "by", "random"]
    when: Expr | None
    key: Expr | None
    order: Expr | None


class Priority(Rule):
    parameters: tuple[Local, ...]
    among: Expr
    item: Local  # `it`, in its rungs and its sentences
    rungs: tuple[Rung, ...]

    @property
    def is_random(self) -> bool:
        return any(rung.kind == "random" for rung in self.rungs)


class Pick(Part):
    """One entry of an action's `choose`."""

    local: Local
    priority: Priority
    arguments: tuple[Expr, ...]


class Body(Part):
    """`steps` begin with the rule's own `note` and `say`. `after` also runs when `go` or `winner` cuts them short."""

    before: Steps = ()
    steps: Steps = ()
    after: Steps = ()


class Action(Rule):
    parameters: tuple[Local, ...]
    body: Body
    needs: Expr | None = None
    picks: tuple[Pick, ...] = ()
    confirm: Expr | None = None  # conditions and `Answer`s
    otherwise: Steps | None = None  # with these it is always possible


class GridRow(Rule):
    when: Expr | None
    confirm: Expr | None
    actions: Sequence[Any]  # values of the type `action`
    then: int  # the next scenario


class Scenario(Rule):
    rows: tuple[GridRow, ...]


class Cell(NamedTuple):
    """A place for a grid's marker: before one action of a row. The scenarios' heads come first and have no row."""

    scenario: int
    row: GridRow | None = None
    step: int = 0
    following: int = 0


class Grid(Rule):
    marker: Variable
    scenarios: tuple[Scenario, ...]
    cells: Sequence[Cell]
    stuck: GridRow | None


class Loop(Part):
    """The phases from `first` to `last` repeat. All that it remembers is state, so a checkpoint needs nothing more."""

    first: int
    last: int
    is_round: bool  # it is a phase's `repeat`, and not that phase's own loop
    times: Expr | None = None
    until: Expr | None = None
    counter: Variable | None = None  # hidden, unless the rules name it
    turns: Expr | None = None
    whose: Variable | None = None
    had_turns: Variable | None = None  # in this lap, ending with the one whose turn it is
    passed: Variable | None = None  # for `until: all passed`
    start_count: Step | None = None
    count_on: Step | None = None
    next_player: Local | None = None
    give_turn: Steps = ()  # to `next_player`

    @property
    def progress(self) -> list[Variable]:
        """The state that says how far it has come."""
        return [each for each in (self.counter, self.had_turns) if each]


class Phase(Rule):
    when: Expr | None
    body: Body
    loops: tuple[Loop, ...]  # those that end with it: its own, then a round
    as_soon_as: Formula | None = None


class StandIn(Part):
    """A question's `auto`."""

    parameters: tuple[Local, ...]
    steps: Steps
    answer: Expr


class Suggestions(Part):
    """A row of likely answers, items of a list or values of a `field`. `gives` and `text` take the `item` first."""

    field: str
    label: Formula | None
    among: Formula
    item: Local
    gives: Formula | None
    text: Formula | None


class Keeps(Part):
    """Where a player's effect is kept: in that field of the records at some places of a list."""

    holder: Variable
    at: Formula
    field: str


class Question(Rule):
    type: Type | None
    takes: tuple[Local, ...]
    text: Formula
    when: Formula | None = None
    default: Formula | None = None
    offers: Formula | None = None
    keeps: Keeps | None = None
    suggests: tuple[Suggestions, ...] = ()
    among: Formula | None = None
    checks: Checks | None = None
    # Of a list answer's checks, the parts that hold for any part of a list too, and those that only count it.
    item_checks: tuple[Formula, ...] = ()
    size_checks: tuple[Formula, ...] = ()
    auto: StandIn | None = None
    at_random: bool = False  # its stand-in is any answer that it accepts
    die: Die | None = None
    example: Any = None
    is_implied: bool = False  # it is written where it is asked

    @property
    def parameters(self) -> dict[str, Type]:
        return types_of(self.takes)

    @cached_property
    def takes_any_roll(self) -> bool:
        return bool(self.die and self.type and self.die.type == answer_item(self.type))

    @property
    def lacks_stand_in(self) -> bool:
        return bool(self.type and not (self.auto or self.at_random or self.die or self.default))


class Command(Rule):
    """One without a body is the engine's own, for any deck."""

    takes: tuple[Local, ...]
    at: Sequence[str] = ()
    example: Sequence[Any] | None = None
    checks: Checks | None = None
    body: Body | None = None

    @property
    def among(self) -> Mapping[str, Formula]:
        return self.checks.among if self.checks else {}

    @property
    def parameters(self) -> dict[str, Type]:
        return types_of(self.takes)


class ByBot(dict[int, Any]):
    """Each bot's one of something, by the number of its side."""

    def __init__(self, name: str, sides: Choice, entries: Mapping[int, Any]) -> None:
        super().__init__(entries)
        self.name, self.sides = name, sides

    def __missing__(self, side: int) -> Any:
        raise error("no_bot", side=self.sides.values[side], name=self.name)


class Bots(NamedTuple):
    kind: Choice  # the sides
    slot: int  # of the side whose turn it is
    names: Sequence[str]
    in_play: Sequence[str]
    own: Sequence[str]  # the names of what each has for itself
    levels: Mapping[str, Setting]  # each bot's, if it matters
    own_settings: Mapping[str, Sequence[Any]]  # their values at each level
    set_up: Sequence[str]  # the settings that say how many play, and at which levels
    idle: Sequence[str]  # those of the bots that do not play
