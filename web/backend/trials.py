"""The editor's trial game. It has no save: the page holds its inputs, and has them replayed after each edit."""

from contextlib import suppress
from typing import Literal, TypedDict, cast

from interpreter.core.faults import AutomaError
from interpreter.core.loading import load_rules
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.yaml_events import reusing_parses
from interpreter.play import session as sessions
from interpreter.play.saves.store import MemoryStore
from interpreter.play.views.records import Json, LevelView
from interpreter.play.views.set_up import levels_view
from interpreter.words.translations import nearest_language

from . import playing
from .calls import call
from .editing import main_file, sound_rules
from .editor.as_example import with_example
from .records import Correction, GameReply


class AcceptedInput(TypedDict, total=False):
    answer: Json
    default: Literal[True]
    roll: Literal[True]
    corrections: list[Correction]
    command: str
    arguments: dict[str, Json]


class Played(TypedDict):
    question: str | None
    input: AcceptedInput


class TrialReply(TypedDict):
    reply: GameReply
    levels: list[LevelView]


class KeptExample(TypedDict):
    text: str
    line: int


@call
def trial(file: str, lang: str, seed: int, level: str | None, played: list[Played]) -> TrialReply:
    """A game of the file's last sound rules. Inputs are replayed while each meets its question and is accepted."""
    rules = sound_rules(file)
    if level in rules.levels and level != rules.level:
        with reusing_parses():
            rules = load_rules(Selection(str(main_file(file)), level=level))
    with reusing_parses():
        session = sessions.start(rules, seed, nearest_language(rules, lang), lambda: None, graphical=True)
    history = session.history
    with suppress(AutomaError):
        for each in played:
            if history.now.question is None or history.now.question.name != each["question"]:
                break
            history.apply(each["input"])
    return {"reply": playing.opened(session, MemoryStore()), "levels": levels_view(rules, session.wording)}


@call
def trial_inputs(game: int) -> list[Played]:
    moves = playing.session_of(game).history.moves[1:]
    return [{"question": move.question, "input": cast(AcceptedInput, dict(move.input))} for move in moves]


@call
def trial_as_example(game: int, text: str, title: str) -> KeptExample:
    """`text` is that of the file of examples, and is empty if there is none."""
    written, line = with_example(text, title, playing.session_of(game).history)
    return {"text": written, "line": line}
