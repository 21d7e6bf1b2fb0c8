"""What a front end is shown, as plain records that can be written as JSON. They are no promise to other programs.

A `label` or `text` is in the game's language. A `name`, `id`, `value` or `rule` is as the ruleset has it.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

Json = Any
Shape = Literal["card", "die", "token"]
EventKind = Literal["say", "note", "read", "info", "warning"]


class LookView(TypedDict, total=False):
    """`colour` is `#rrggbb`, `icon` is one of schema/icons.json, and `image` is a key of the call `images`."""

    colour: str
    icon: str
    emoji: str
    image: str


class HelpView(TypedDict):
    text: str
    points: list[str]
    image: str | None


# Types, from which controls are drawn


class OptionView(TypedDict):
    value: str
    label: str
    look: LookView


class CallView(TypedDict):
    """An action with its values, to choose like any other option."""

    value: Json
    label: str
    look: LookView


class NumberType(TypedDict):
    kind: Literal["number"]
    min: int
    max: int
    usual: list[int]
    shape: Shape | None


class PlainType(TypedDict):
    kind: Literal["yes_or_no", "text"]


class ChoiceType(TypedDict):
    kind: Literal["choice"]
    name: str
    options: list[OptionView | CallView]
    shape: Shape | None


class FieldView(TypedDict):
    name: str
    label: str
    look: LookView
    type: TypeView


class RecordType(TypedDict):
    """Its value is an object by field names. If it has `rows`, it is a row of a data table and must be one of them."""

    kind: Literal["record"]
    name: str
    fields: list[FieldView]
    shape: Shape | None
    rows: list[OfferedValue] | None


class ListType(TypedDict):
    kind: Literal["list"]
    item: TypeView
    size: int | None


class MapType(TypedDict):
    """Its value is an object by keys or, with `as_list`, a list in their order. An input may be either."""

    kind: Literal["map"]
    item: TypeView
    keys: list[OptionView]
    as_list: bool
    spaces: NotRequired[str]  # what the keys are called, if they are a map's: such state shares a table, a row a space


class MaybeType(TypedDict):
    kind: Literal["maybe"]
    item: TypeView


TypeView = NumberType | PlainType | ChoiceType | RecordType | ListType | MapType | MaybeType


# Values, to be drawn


class PartView(TypedDict):
    """A list's item, a map's entry or a record's field. `key` is its step in a correction's path."""

    key: str | int
    label: str
    look: LookView
    value: ValueView


class ValueView(TypedDict):
    """`text` says all of it. A record has the colour of its first field that has one."""

    kind: Literal["none", "number", "yes_or_no", "text", "choice", "record", "list", "map", "face_down"]
    text: str
    value: NotRequired[int | bool | str]
    look: NotRequired[LookView]
    shape: NotRequired[Shape]
    parts: NotRequired[list[PartView]]


class OfferedValue(TypedDict):
    """`value` is what an input holds. `times` is how often one list may hold it, if that is known."""

    value: Json
    shown: ValueView
    times: NotRequired[int]


# What happened


class EventView(TypedDict):
    """`say` is something to do on the table, `note` is narration, and `read` is what was understood of an input.

    `parts` is `text` again, with values apart so that they can be drawn. `rule` is the path of the rule that said it.
    `why` is what to ask `why` for: the move, and the event within it. `rows` is a small table below the text.
    The events from one that `heads_a_mend` belong to no move, and hold until the next line.
    """

    kind: EventKind
    text: str
    parts: NotRequired[list[str | ValueView]]
    rule: NotRequired[str]
    why: NotRequired[tuple[int, int]]
    look: NotRequired[LookView]
    help: NotRequired[HelpView]
    rows: NotRequired[list[tuple[str, str | int]]]
    depth: NotRequired[int]
    heads_a_mend: NotRequired[bool]


class MoveView(TypedDict):
    """An accepted line and what came of it. Number 0 is the start.

    A line `in_between` is a correction or a command: it answered no question, so what was said before it still holds.
    """

    number: int
    question: str | None
    in_between: bool
    events: list[EventView]


# Where things stand


class SuggestionsView(TypedDict):
    """A row of likely answers, or of values for the answer's `field`. Each is `shown` as what is tapped."""

    field: str
    label: str
    values: list[OfferedValue]


class OfferView(TypedDict):
    """A correction that comes with the default, as a player would say it."""

    text: str
    correction: Json


class QuestionView(TypedDict):
    """`type` is None if it only waits. `buttons` are the commands to have at hand.

    `allowed` are the values that may be given now: of the answer itself or, in a list or a map, of each item. `sizes`
    are the lengths that a list may have now. Each is None if the type alone says it. `hints` are for typing.
    `label` is for the button that goes on or opens the other answers, or names the lists within a list.
    For an effect, `changes` are the numbers to offer, `keeps` the places of the pieces on which the one just entered
    can be kept, and `reminders` the notes that apply nothing.
    """

    id: str
    text: str
    parts: list[str | ValueView]
    label: str
    type: TypeView | None
    allowed: list[OfferedValue] | None
    sizes: list[int] | None
    suggestions: list[SuggestionsView]
    default: OfferedValue | None
    offers: list[OfferView]
    changes: list[str]
    keeps: list[OfferedValue]
    reminders: list[str]
    has_changed: bool
    buttons: list[str]
    may_roll: bool
    has_why: bool
    help: HelpView | None
    hints: list[str]


class CommandView(TypedDict):
    name: str
    label: str
    look: LookView
    about: str
    parameters: list[FieldView]


class FittingCommand(TypedDict):
    """A command for a touched piece. Each of the `fillings` has the arguments that are known, and is one button."""

    name: str
    fillings: list[Filling]


class Filling(TypedDict):
    """`shown` is the value in which it differs from the command's others."""

    arguments: dict[str, Json]
    shown: ValueView | None


class StateView(TypedDict):
    """`before` is its value before the last move, if that changed it. `gone` is the one item that left a list then,
    with the place, from 0, where it lay. `caption` is what the player knows it by.
    `owner` is the bot whose own it is, if there are several, and `short_caption` leaves that bot out.
    `points` say what a number means, from 1 on."""

    name: str
    caption: str
    owner: ValueView | None
    short_caption: str
    look: LookView
    type: TypeView
    value: Json
    shown: ValueView
    in_picture: bool
    correctable: bool
    keeps_sorted: bool
    points: list[str]
    has_effects: bool
    before: ValueView | None
    gone: tuple[int, ValueView] | None


class RowView(TypedDict):
    """`looks` and `places` have each action's look and the marker's value before it. `then` is a scenario's number."""

    rule: str
    label: str
    condition: str
    actions: list[str]
    looks: list[LookView]
    places: list[str]
    then: int


class ScenarioView(TypedDict):
    number: int
    place: str
    label: str
    rows: list[RowView]


class GridView(TypedDict):
    """The marker is in `scenario` and, unless it is at its head, in the row with the path `row`, before `step`."""

    name: str
    label: str
    scenarios: list[ScenarioView]
    scenario: int
    row: str | None
    step: int


class FigureView(TypedDict):
    name: str
    label: str
    value: int


class ScoreView(TypedDict):
    """The score of one side. `side` is None where the rules score the Automa alone."""

    side: str | None
    title: str
    lines: list[FigureView]
    total: int


class ResultView(TypedDict):
    """The player's total, and that of the best of the others."""

    yours: int
    theirs: int
    text: str


class EndingView(TypedDict):
    """`tie_break` says why there is a winner in spite of equal totals."""

    text: str
    result: ResultView | None
    tie_break: list[str]
    winner: str | None
    winner_label: str | None
    scores: list[ScoreView]
    measures: list[FigureView]


class PauseView(TypedDict):
    """That move's first `events` end a step of their own, which the question waits behind."""

    move: int
    events: int
    label: str
    text: str
    progress: list[FigureView]
    in_sight: list[str] | None


class TurnsView(TypedDict):
    """`sides` has an item for each turn of the round, which is None if the rules only count them.

    `at` is the number of the one at hand, or 0 outside the turns.
    """

    sides: list[ValueView | None]
    at: int
    text: str


class GameView(TypedDict):
    """`lines` is the number of accepted lines, and `recent` the last few moves, of which `undo` takes back the last.

    `undo` and `redo` say what they would take back or put back, and are None if there is nothing.
    `in_sight` names the state that the waiting question needs, if the looks say so.
    """

    game: str
    title: str
    look: LookView
    level: OptionView | None
    variants: list[str]
    variant_labels: list[str]
    seed: int
    lang: str
    in_force: list[str]
    progress: list[FigureView]
    turns: TurnsView | None
    lines: int
    recent: list[MoveView]
    question: QuestionView | None
    commands: list[CommandView]
    state: list[StateView]
    in_sight: list[str] | None
    pause: PauseView | None
    grids: list[GridView]
    undo: str | None
    redo: str | None
    ending: EndingView | None


# Why


class StepView(TypedDict):
    """One step of a decision, with those that it rests on."""

    rule: str
    text: str
    parts: list[str | ValueView]
    steps: list[StepView]


class WhyView(TypedDict):
    """`reasons` are the answer in plain words, and `rules` the paths of the rows and rungs that decided."""

    reasons: list[EventView]
    rules: list[str]
    steps: list[StepView]


class RefusalView(TypedDict):
    id: str
    text: str


# Before a game


class LevelView(TypedDict):
    """`settings` holds the values that the settings have at this level, where they differ from their `default`."""

    name: str
    label: str
    about: str
    settings: dict[str, Json]


class WayView(TypedDict):
    """A way to play. `variant` is None for the one that needs none."""

    variant: str | None
    label: str
    about: str


class SettingView(TypedDict):
    """`default` is its value before any level. Those that are not `prominent` lie under "more"."""

    name: str
    label: str
    look: LookView
    about: str
    remarks: list[str]
    type: TypeView
    default: Json
    value: Json
    shown: ValueView
    prominent: bool


class TableView(TypedDict):
    name: str
    label: str
    rows: int
    stand_in: str
