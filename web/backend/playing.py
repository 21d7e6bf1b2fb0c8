"""Games in play. Each has a number, and its save goes to the page with each reply."""

from itertools import count
from typing import Literal, TypedDict

from interpreter.core.faults import error
from interpreter.play import session as sessions
from interpreter.play.saves.store import MemoryStore
from interpreter.play.session import Outcome, Session
from interpreter.play.views.records import (
    CommandView,
    EventView,
    FittingCommand,
    GameView,
    Json,
    MoveView,
    OfferedValue,
    QuestionView,
    RefusalView,
    ScoreView,
    StateView,
    WhyView,
)
from interpreter.words.translations import nearest_language

from . import own_files
from .calls import call
from .choosing import RulesChoice, rules_for

MOST_OPEN = 8  # the page closes its games; this is for one that forgets


class Answer(TypedDict):
    """Null answers a question that only waits. It leaves out the question's offers."""

    answer: Json


class Default(TypedDict):
    """What a bare Enter does: the default, with the question's offers."""

    default: Literal[True]


class Roll(TypedDict):
    roll: Literal[True]


class Keep(TypedDict):
    """Keeps the effect that was just entered on the piece at that place, for every time."""

    keep: int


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
    input: Answer | Default | Roll | Keep | Corrections | CommandInput | LineInput


Input = Answer | Default | Roll | Keep | Corrections | CommandInput | LineInput | Undo | Redo | Back | FixInput


class SaveChange(TypedDict):
    """Text to add to the stored save or, if it is `whole`, to put in its place."""

    text: str
    whole: bool


class GameReply(TypedDict):
    """`game` names the open game in later calls. A `refusal` has changed nothing.

    `look` is what a typed line asked to see, such as `why`. The events hold it as text, all but `rules`.
    If the save `was_damaged`, the page sets the original aside before it stores the new one.
    """

    game: int
    events: list[EventView]
    refusal: RefusalView | None
    look: str | None
    view: GameView
    save: SaveChange | None
    was_damaged: bool


class EarlierLine(TypedDict):
    """The question and the state before an accepted line, and the input that it got."""

    question: QuestionView
    commands: list[CommandView]
    state: list[StateView]
    input: Json


_open: dict[int, tuple[Session, MemoryStore]] = {}
_numbers = count(1)


def session_of(game: int) -> Session:
    if game not in _open:
        raise error("not_open")
    return _open[game][0]


def opened(session: Session, store: MemoryStore) -> GameReply:
    game = next(_numbers)
    _open[game] = session, store
    if len(_open) > MOST_OPEN:
        close(min(_open))
    return _reply(game, session.opening)


def _reply(game: int, outcome: Outcome) -> GameReply:
    session, store = _open[game]
    # The view comes first: should it fail, the news stay for the next reply.
    view, news = session.views.game(), store.news()
    return {
        "game": game,
        "events": outcome.events,
        "refusal": outcome.refusal,
        "look": outcome.look.name if outcome.look else None,
        "view": view,
        "save": {"text": news.content.decode("utf-8", "replace"), "whole": news.whole} if news.content else None,
        "was_damaged": news.was_damaged,
    }


@call
def start(rules: RulesChoice, lang: str, seed: int | None = None) -> GameReply:
    loaded, store = rules_for(rules), MemoryStore()
    code = nearest_language(loaded, lang)
    return opened(sessions.start(loaded, seed, code, lambda: store, graphical=True), store)


@call
def open_(save: str, lang: str | None = None, is_kept: bool = False) -> GameReply:
    """`save` is the text of a save, the terminal's or the app's. One that `is_kept` has been opened here before."""
    store = MemoryStore(save.encode("utf-8", "replace"), loader=own_files.reload_rules)
    store.is_checked = is_kept
    return opened(sessions.resume(store, lang, graphical=True), store)


@call
def act(game: int, input: Input) -> GameReply:
    return _reply(game, session_of(game).act(input))


@call
def close(game: int) -> None:
    if game in _open:
        _open.pop(game)[0].close()


@call
def why(game: int, move: int | None = None, event: int | None = None) -> WhyView:
    """Of one event, of a whole move or, with neither, of the waiting question."""
    views = session_of(game).views
    moves = views.history.moves
    if move is not None:
        if not 0 <= move < len(moves) or (event is not None and not 0 <= event < len(moves[move].events)):
            raise error("bad_request", where="`move`")
    return views.why.view(move, event)


@call
def command_allows(game: int, name: str) -> dict[str, list[OfferedValue]]:
    """The values that a command's checks leave now, for each parameter that they narrow."""
    views = session_of(game).views
    if name not in views.rules.every_command:
        raise error("bad_request", where="`name`")
    return views.command_allows(name)


@call
def touched(game: int, name: str, place: int) -> list[FittingCommand]:
    """The commands that fit the item at that place, from 1, of a list in the state."""
    views = session_of(game).views
    if name not in views.rules.state:
        raise error("bad_request", where="`name`")
    return views.touched(name, place)


@call
def images(game: int) -> dict[str, str]:
    """The data URL for each image that a look or a help names. It is safe only in an `img`."""
    return dict(session_of(game).views.rules.looks.images)


@call
def log(game: int) -> list[MoveView]:
    return session_of(game).views.log()


@call
def score(game: int) -> list[ScoreView]:
    """So far. It is empty if the rules keep no score."""
    return session_of(game).views.events.scores()


@call
def earlier_line(game: int, number: int) -> EarlierLine:
    """What a form needs to mend the accepted line with that number."""
    session = session_of(game)
    views = session.before(number).views
    question = views.question()
    assert question  # a line was accepted there
    state, given = views.state(views.history.moves[-1]), session.history.moves[number].input
    return {"question": question, "commands": views.commands(), "state": state, "input": given}
