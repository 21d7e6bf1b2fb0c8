"""What the page sends, and what it gets besides the views of a game."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from interpreter.play.views.records import (
    CommandView,
    EventView,
    GameView,
    Json,
    LevelView,
    LookView,
    QuestionView,
    RefusalView,
    SettingView,
    StateView,
    TableView,
)


class RulesChoice(TypedDict):
    """Games and variants go by id. `data` gives each table the name of one of the user's files."""

    game: str
    variants: NotRequired[list[str]]
    level: NotRequired[str | None]
    settings: NotRequired[dict[str, Json]]
    data: NotRequired[dict[str, str]]
    on_top: NotRequired[str]


# Inputs


class Answer(TypedDict):
    """Null answers a question that only waits. It leaves out the question's offers."""

    answer: Json


class Default(TypedDict):
    """What a bare Enter does: the default, with the question's offers."""

    default: Literal[True]


class Roll(TypedDict):
    roll: Literal[True]


class Correction(TypedDict):
    """With `+` or `-`, `value` is a number, or a list of the items that join or leave a list."""

    path: list[str | int]
    sign: Literal["=", "+", "-"]
    value: Json


class Corrections(TypedDict):
    corrections: list[Correction]


class CommandInput(TypedDict):
    command: str
    arguments: dict[str, Json]


class LineInput(TypedDict):
    """Any line that the terminal takes."""

    line: str


class Undo(TypedDict):
    undo: int


class Redo(TypedDict):
    redo: int


class Back(TypedDict):
    """Takes back the accepted line with that number, and all after it."""

    back: int


class FixInput(TypedDict):
    """Puts `input` in the place of the accepted line with that number."""

    fix: int
    input: Answer | Default | Roll | Corrections | CommandInput | LineInput


Input = Answer | Default | Roll | Corrections | CommandInput | LineInput | Undo | Redo | Back | FixInput


# Replies


class SaveChange(TypedDict):
    """Text to add to the stored save or, if it is `whole`, to put in its place."""

    text: str
    whole: bool


class LookRequest(TypedDict):
    """A typed line asked to see this, such as `why` or `rules`. The events hold it as text, all but `rules`."""

    name: str
    argument: str


class GameReply(TypedDict):
    """`game` names the open game in later calls. A `refusal` has changed nothing.

    If the save `was_damaged`, the page sets the original aside before it stores the new one.
    """

    game: int
    events: list[EventView]
    refusal: RefusalView | None
    look: LookRequest | None
    view: GameView
    save: SaveChange | None
    was_damaged: bool


class EarlierLine(TypedDict):
    """The question and the state before an accepted line, and the input that it got."""

    question: QuestionView
    commands: list[CommandView]
    state: list[StateView]
    input: Json


class SpanView(TypedDict):
    """Lines and columns count from 1, and the end lies just past the last character."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int


class MendView(TypedDict):
    span: SpanView
    text: str


class FaultView(TypedDict):
    id: str
    severity: Literal["error", "warning"]
    span: SpanView | None
    message: str
    hint: str
    values: dict[str, str]
    mend: MendView | None


class VariantEntry(TypedDict):
    id: str
    label: str
    about: str
    shipped: bool


class GameEntry(TypedDict):
    """`image` is the data URL of its look's, and `stand_ins` the id of its variant for unattended play."""

    id: str
    title: str
    about: str
    look: LookView
    image: str
    stand_ins: str


class CatalogueView(TypedDict):
    games: list[GameEntry]


class Listing(TypedDict):
    """Of one ruleset or variant of the user's. `builds_on` is an id, and a ruleset that loads has an `entry`."""

    kind: Literal["ruleset", "variant"]
    game: str
    title: str
    about: str
    builds_on: str
    entry: GameEntry | None
    fault: str


class SetUpView(TypedDict):
    """`variants` are the shipped ones."""

    game: str
    title: str
    about: str
    levels: list[LevelView]
    level: str | None
    variants: list[VariantEntry]
    settings: list[SettingView]
    tables: list[TableView]
    warnings: list[FaultView]


class ExamplesView(TypedDict):
    """`unreached` are the paths of the rules that no example fired."""

    passed: int
    failed: int
    faults: list[FaultView]
    unreached: list[str]


class OutlineEntry(TypedDict):
    """`text` is that of a single value or a list of them, as written. `children` are paths."""

    path: str
    name: str
    kind: str
    type: str | None
    text: str
    remarks: dict[str, str]
    span: SpanView | None
    key_span: SpanView | None
    variant: str
    children: list[str]
