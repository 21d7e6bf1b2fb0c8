"""A checked, compiled ruleset. A field of type `Compiled` names a function of its program."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ..faults import Fault, Place, error
from ..reading.document import Node
from ..reading.merge import Merged
from .actions import Actions
from .formulas import Formula
from .looks import Looks
from .outline import REMARKS as REMARKS
from .outline import Outline
from .program import Program
from .reasons import Reason
from .types import Choice, Record, Type

Compiled = str


class Site(NamedTuple):
    """A rule that `why` can explain and that tests and simulations can count."""

    number: int
    kind: str
    path: str
    formula: str
    place: Place | None
    mark: str  # "ruling", "unchecked", "variant" or "printed"
    remark: str


class Template(NamedTuple):
    text: str
    placeholders: Mapping[str, Type]
    width: int = 0  # about how many characters are shown for each plain value in the placeholders
    rule: str = ""
    uses: Sequence[str] = ()  # the paths of the rules that its placeholders name


@dataclass(frozen=True)
class Variable:
    """A setting, a piece of state, a deck or a grid's marker. Derived state has a formula and no slot."""

    name: str
    type: Type
    slot: int = -1
    formula: Compiled | None = None
    sorted_by: int | None = None
    show: bool = False
    hidden: bool = False
    starts_as: Compiled | None = None  # for a first value that is worked out from the settings
    bot: str = ""  # whose it is, if each bot has its own. Its name is then `red.coins`.

    @property
    def declared_as(self) -> str:
        return self.name.removeprefix(f"{self.bot}.")


@dataclass(frozen=True)
class Setting(Variable):
    set_by: str = ""  # "level", "command line" or a variant's id
    beats_level: bool = False
    usual: Any = None  # its value at a level that does not set it
    about: str = ""


@dataclass(frozen=True)
class Deck(Variable):
    fill: Compiled = ""
    bag: bool = False
    when_empty: Compiled | None = None


class Die(NamedTuple):
    name: str
    faces: Sequence[Any]
    type: Type
    formula: Compiled | None = None  # gives the faces, if they depend on the game


class DataTable(NamedTuple):
    row: Record
    rows: tuple[Any, ...]
    checks: Compiled | None
    stand_in: str
    rows_needed: Compiled | None


class Row(NamedTuple):
    site: Site
    actions: list[Any]  # values of the type `action`
    then: int


class Cell(NamedTuple):
    """A place for a grid's marker: before one action of a row. The scenarios' heads come first and have no row."""

    scenario: int
    row: Row | None = None
    step: int = 0
    following: int = 0


class Grid(NamedTuple):
    marker: Variable
    site: Site
    scenarios: list[Compiled]
    rows: list[list[Row]]  # of each scenario
    cells: list[Cell]
    stuck: Row | None


class Loop(NamedTuple):
    """Phases that repeat, with the slots of the state that says how far it has come, and their first values."""

    first: int
    last: int
    resets: Sequence[tuple[int, Any]]


class ByBot(dict[int, Any]):
    """Each bot's one of something, by the number of its side."""

    def __init__(self, name: str, sides: Choice, entries: Iterable[tuple[int, Any]]) -> None:
        super().__init__(entries)
        self.name, self.sides = name, sides

    def __missing__(self, side: int) -> Any:
        raise error("no_bot", side=self.sides.values[side], name=self.name)


class Bots(NamedTuple):
    kind: Choice  # the sides
    slot: int  # of the side whose turn it is
    in_play: Sequence[str]
    set_up: Sequence[str]  # the settings that say how many play, and at which levels
    idle: Sequence[str]  # those of the bots that do not play
    own_settings: Sequence[str]
    own_rules: Sequence[str]  # the paths of the rules that read a bot's own things


class Sieves(NamedTuple):
    """Parts of a list answer's checks: those that also hold for any part of a list, and those that only count it."""

    items: list[Compiled]
    sizes: list[Compiled]


class Question(NamedTuple):
    name: str
    type: Type | None
    parameters: Mapping[str, Type]
    place: Place | None
    text: Compiled
    when: Compiled | None = None
    default: Compiled | None = None
    offers: Compiled | None = None
    among: Compiled | None = None
    checks: Compiled | None = None  # `among` is the first of them
    sieves: Sieves = Sieves([], [])
    auto: Compiled | None = None
    at_random: bool = False  # its stand-in is any answer that it accepts
    die: Die | None = None
    example: Any = None

    @property
    def lacks_stand_in(self) -> bool:
        return bool(self.type and not (self.auto or self.at_random or self.die or self.default))


class Command(NamedTuple):
    name: str
    about: str
    parameters: Mapping[str, Type]
    at: list[str]
    example: tuple[Any, ...] | None
    checks: Compiled | None
    checked: list[str]  # the parameters that they may read
    steps: Compiled


@dataclass(frozen=True)
class Ruleset:
    """Rules as loaded: a game with its variants, level, settings and data. It never changes."""

    id: str
    title: str
    about: str
    level: str | None
    levels: Mapping[str, Mapping[str, Any]]  # the settings that each one names, with the values that they then have
    unattended: str  # the variant that stands in for the player in simulation
    merged: Merged  # its `rules` are for the compiler and for saves. All else reads `outline`.
    program: Program
    start: tuple[Any, ...]
    types: Mapping[str, Type]
    settings: Mapping[str, Setting]
    state: Mapping[str, Variable]
    decks: Sequence[Deck]
    dice: Mapping[str, Die]
    data: Mapping[str, DataTable]
    grids: Mapping[str, Grid]
    action_type: Actions
    actions: Sequence[Compiled]
    gates: list[tuple[Compiled, int]]  # for `can` on a value: whether each action is possible, and what asking costs
    phases: Mapping[str, Compiled]
    loops: Sequence[Loop]
    questions: Mapping[str, Question]
    commands: Mapping[str, Command]
    checks: Compiled | None
    each_check: Sequence[Compiled]
    score: Mapping[str, Compiled]
    measures: Mapping[str, Compiled]
    sites: Sequence[Site]
    formulas: Mapping[str, Mapping[str, Formula]]  # by a rule's path, and then by key, such as `needs`
    warnings: Sequence[Fault] = ()
    parsed: Mapping[Node, Formula] = field(default_factory=dict)  # every expression and one-line step
    spoken: Mapping[Node, Mapping[str, Formula]] = field(default_factory=dict)  # the placeholders of each message
    reasons: Mapping[str, Reason] = field(default_factory=dict)
    # What each local is given, by its rule's path and its name. None stands for a card that lies face down.
    local_sources: Mapping[tuple[str, str], Sequence[Formula | None]] = field(default_factory=dict)
    looks: Looks = field(default_factory=Looks)
    bots: Bots | None = None
    scores: Mapping[str, Mapping[str, Compiled]] = field(default_factory=dict)  # by side, if the rules tell them apart
    starts: Sequence[Variable] = ()  # those with `starts_as`, each after those that it reads
    deck_commands: Mapping[str, Command] = field(default_factory=dict)  # they have no steps: the engine does them
    stacked: Sequence[str] = ()  # the decks whose order the rules decide, which a player must not shuffle

    def settings_at(self, level: str | None) -> dict[str, Any]:
        """The value that each setting is played with at a level, or at none."""
        given = self.levels.get(level or "", {})
        return {name: given.get(name, setting.usual) for name, setting in self.settings.items()}

    @cached_property
    def declared(self) -> dict[str, Variable]:
        """The state by the names that the rules use. For what each bot has, it is the first bot's."""
        found: dict[str, Variable] = {}
        for variable in self.state.values():
            found.setdefault(variable.declared_as, variable)
        return found

    @cached_property
    def declared_dice(self) -> dict[str, Die]:
        """Likewise, the dice."""
        return {name.rpartition(".")[2]: die for name, die in reversed(list(self.dice.items()))}

    @cached_property
    def every_command(self) -> dict[str, Command]:
        return {**self.commands, **self.deck_commands}

    @property
    def outline(self) -> Outline:
        return Outline.of(self)
