"""What a list of games shows of a save. A backup holds hundreds, so a sound one is not played through for that."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypedDict

from interpreter.core.checker.value_codec import encode, from_plain
from interpreter.core.engine.chance import Chance
from interpreter.core.engine.machine import Machine
from interpreter.core.faults import AutomaError
from interpreter.core.loading import load_rules
from interpreter.core.reading.merge import Selection, from_record
from interpreter.core.tree.rules import Variable
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.walks import worked_out
from interpreter.play import session as sessions
from interpreter.play.history import stored_names
from interpreter.play.saves.format import as_line, is_sound, past_limit, read_log
from interpreter.play.saves.restore import from_last_checkpoint
from interpreter.play.saves.store import MemoryStore
from interpreter.play.session import Session
from interpreter.play.views.events import result_of
from interpreter.play.views.records import EndingView, FigureView, OptionView, ResultView
from interpreter.play.views.set_up import variant_label
from interpreter.words.translations import nearest_language, nearest_wording
from interpreter.words.wording import Wording

from . import own_files
from .calls import MISSHAPEN, call
from .choosing import is_shipped_game, rules_for


class SaveSummary(TypedDict):
    """As in a game's view. `first_lang` is the language that the game was begun in."""

    game: str
    title: str
    level: OptionView | None
    variant_labels: list[str]
    progress: list[FigureView]
    lines: int
    ending: EndingView | None
    first_lang: str


@call
def sum_up(save: str, lang: str) -> SaveSummary:
    """Raises if the save cannot be opened. Not every record is checked, so it must still be opened as a stranger's."""
    content = save.encode("utf-8", "replace")
    with suppress(AutomaError, *MISSHAPEN):
        if summary := _skimmed(content, lang):
            return summary
    session = sessions.resume(MemoryStore(content, loader=own_files.reload_rules), lang, graphical=True)
    inputs = {move.question: move.input for move in session.history.moves}
    return _summary(session, inputs, len(session.history.moves) - 1, (read_log(content, "").header or {})["lang"])


def _skimmed(content: bytes, lang: str) -> SaveSummary | None:
    """The second line holds the rules. It is most of a save, and the same in many."""
    header, rules_line, moves = content.split(b"\n", 2)
    log = read_log(header + b"\n" + moves, "", is_checked=True)
    if log.damaged or log.rules or not log.header or past_limit(len(content), log.lines):
        return None
    if not (is_sound(log.header) and is_sound(log.in_force[-1])):
        return None
    rules, wording = _rules_in(rules_line, lang)
    if not (history := from_last_checkpoint(rules, log)):
        return None
    inputs = {move["question"]: move["input"] for move in log.in_force}
    return _summary(Session(history, wording, graphical=True), inputs, int(log.at), log.header["lang"])


@lru_cache(maxsize=8)
def _rules_in(line: bytes, lang: str) -> tuple[Ruleset, Wording]:
    record = read_log(line + b"\n" + as_line({"lang": lang}), "").rules or {}  # it counts only with a record after it
    rules = load_rules(from_record(record, Selection(**record["choice"])))
    return rules, nearest_wording(rules, lang)


def _summary(session: Session, inputs: Mapping[Any, Mapping[str, Any]], lines: int, first_lang: str) -> SaveSummary:
    rules, views, words = session.history.rules, session.views, session.wording
    if (ending := views.ending()) and not ending["result"]:
        with suppress(AutomaError):
            ending["result"] = _result_by_todays_rules(session, inputs)
    return {
        "game": rules.id,
        "title": words.text(rules.title),
        "level": {"value": rules.level, "label": words.label(rules.level), "look": {}} if rules.level else None,
        "variant_labels": [variant_label(rules, words, variant) for variant in rules.merged.variants],
        "progress": views.values.figures(views.progress()),
        "lines": lines,
        "ending": ending,
        "first_lang": nearest_language(rules, first_lang),
    }


def _result_by_todays_rules(session: Session, inputs: Mapping[Any, Mapping[str, Any]]) -> ResultView | None:
    """For a game whose own rules did not score the player, although they asked for that score."""
    game, then = session.history.rules.id, session.history.now
    if not is_shipped_game(game) or "you" not in (rules := rules_for({"game": game})).scores:
        return None
    machine = Machine(rules)
    machine.opening(Chance(0))
    known = {question: given["answer"] for question, given in inputs.items() if "answer" in given}
    known |= {name: encode(*value) for name, value in then.state.items()}
    for variable in worked_out(*rules.scores["you"].values()):
        if isinstance(variable, Variable) and variable.name in stored_names(rules):
            if variable.name not in known:
                return None
            machine.state[variable.slot] = from_plain(variable.type, known[variable.name])
    scores = {"automa": then.score or {}, "you": machine.figures(rules.scores["you"])}
    return result_of(scores, scores["automa"], session.wording)
