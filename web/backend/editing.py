"""The editor's calls: a text's faults and examples, help at a position, and a trial game.

`drafts` are those of the rules that the file belongs to, in base64 by name. They stand in for the user's files during a
call. A trial game has no save: the page holds its inputs, and has them replayed after each edit.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypedDict, cast

from interpreter.authoring import search_paths
from interpreter.authoring.check import load_and_check
from interpreter.authoring.examples import read_examples, run_examples
from interpreter.authoring.files import File, as_text
from interpreter.core.faults import AutomaError, Place, Report
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import shipped
from interpreter.core.reading.yaml_writer import quoted
from interpreter.core.tree.ruleset import Ruleset
from interpreter.play import session as sessions
from interpreter.play.saves.store import MemoryStore
from interpreter.play.views.records import Json, LevelView
from interpreter.play.views.set_up import levels_view
from interpreter.words.translations import nearest_language
from interpreter.words.wording import Wording

from . import own_files, playing
from .calls import call
from .editor.as_example import with_example
from .editor.assistance import Assistant, Meaning, position_in
from .fault_views import FaultView, SpanView, fault_view, file_name, page_language, span_view
from .library import Listing, check_id, listing_of
from .own_files import located, main_file
from .playing import Correction, GameReply


class Review(TypedDict):
    """`main` is the ruleset or variant that the file belongs to. The `sound` drafts may replace their files."""

    main: str
    faults: list[FaultView]
    playable: bool
    sound: list[str]
    listing: Listing


class MeaningView(TypedDict):
    """`span` is where it is declared."""

    word: str
    role: Literal["key", "name", "path", "value", "function"]
    detail: str
    about: str
    span: SpanView | None


class Completions(TypedDict):
    """An option takes the place of `typed`, which ends at the cursor."""

    typed: str
    options: list[MeaningView]


class ExamplesRun(TypedDict):
    """They are `borrowed` if a variant has none, and those of the rules that it extends were run."""

    passed: int
    failed: int
    borrowed: bool
    faults: list[FaultView]
    unreached: list[MeaningView]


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


_last_sound: dict[Path, Ruleset] = {}  # one at most, so that an edit costs one load


def sound_rules(file: str) -> Ruleset:
    """As they last were without an error."""
    main = main_file(file)
    return _last_sound.get(main) or _remembered(main, own_files.load_rules(Selection(str(main))))


def _remembered(main: Path, rules: Ruleset) -> Ruleset:
    _last_sound.clear()
    return _last_sound.setdefault(main, rules)


@call
def review(file: str, drafts: dict[str, str], lang: str) -> Review:
    """A fault in examples holds back only their own file, since no game reads it."""
    tried = own_files.received(drafts)
    with own_files.trying(tried):
        main = main_file(file)
        rules, faults = load_and_check(Selection(str(main)), own_files.disk())
        if rules and (name := file_name(str(main))) in tried:
            try:
                check_id(name, tried[name])
            except AutomaError as caught:
                faults = [*caught.faults, *faults]
        rules = _remembered(main, rules) if rules and all(fault.warning for fault in faults) else None
        examples, report = search_paths.companions(main) / "examples.yaml", Report()
        if file_name(str(examples)) in drafts:
            with report.catching():
                read_examples(File(examples, own_files.disk()))
        listing = listing_of(main, rules, faults, lang)
    held_back = file_name(str(examples)) if report.failed else None
    return {
        "main": file_name(str(main)),
        "faults": [fault_view(fault) for fault in faults + report.in_order()],
        "playable": rules is not None,
        "sound": [name for name in drafts if rules and name != held_back],
        "listing": listing,
    }


@call
def review_examples(file: str, drafts: dict[str, str]) -> ExamplesRun | None:
    """With the last sound rules. Null if there are no examples."""
    rules = sound_rules(file)
    with own_files.trying(own_files.received(drafts)):
        try:
            outcome = run_examples(rules, disk=own_files.disk())
        except AutomaError as caught:
            if caught.faults[0].id == "no_examples":
                return None
            raise
    return {
        "passed": outcome.passed,
        "failed": outcome.failed,
        "borrowed": outcome.own_file is not None,
        "faults": [fault_view(fault) for fault in outcome.faults],
        "unreached": [_view(Meaning(str(rule.path), "path", place=rule.place)) for rule in outcome.unreached],
    }


def _kind(file: str, text: str) -> str:
    parts = file.split("/")
    if parts[-2:-1] == ["translations"]:
        return "translation"
    if len(parts) > 1 and parts[-1] == "examples.yaml":
        return "examples"
    if re.search("(?m)^words:", text) and not re.search("(?m)^id:", text):
        return "words"
    return "variant" if parts[-2:-1] == ["variants"] or re.search("(?m)^extends:", text) else "ruleset"


def _assistant(file: str, text: str, line: int, column: int) -> Assistant:
    rules = None
    with suppress(AutomaError):
        rules = sound_rules(file)
    # A variant that has never been sound still has the names of what it extends.
    if rules is None and (extended := re.search(r"(?m)^extends: *[\"']?([\w-]+)", text)):
        with suppress(AutomaError):
            rules = sound_rules(f"{extended[1]}.yaml")
    return Assistant(_kind(file, text), rules, position_in(text, line, column))


def _view(meaning: Meaning) -> MeaningView:
    span = span_view(meaning.place) if meaning.place else None
    detail, about = map(Wording(code=page_language.get()).say, (meaning.detail, meaning.about))
    return {"word": meaning.word, "role": meaning.role, "detail": detail, "about": about, "span": span}


@call
def completions(file: str, text: str, line: int, column: int) -> Completions:
    """The options have no `span`."""
    typed, options = _assistant(file, text, line, column).completions()
    return {"typed": typed, "options": [_view(each._replace(place=None)) for each in options]}


@call
def meaning_at(file: str, text: str, line: int, column: int) -> MeaningView | None:
    meaning = _assistant(file, text, line, column).meaning()
    return _view(meaning) if meaning else None


@call
def shipped_files(game: str) -> list[str]:
    folder = shipped("rulesets")
    names = [path.relative_to(folder).as_posix() for path in own_files.disk().yaml_files([folder], ["**/*"])]
    return sorted(name for name in names if name == f"{game}.yaml" or name.startswith(f"{game}/"))


@call
def file_text(file: str, content: str | None = None) -> str:
    """Of the `content` in base64, or else of the file. A translation that does not exist yet lists its sentences."""
    path = located(file)
    if content is not None:
        return as_text(own_files.unpacked(content), Place(file))
    if own_files.disk().is_file(path):
        return search_paths.found(own_files.disk(), path).read_text()
    if path.parent.name != "translations":
        return "format: 1\n"
    sentences: list[str] = []
    with suppress(AutomaError):
        rules = sound_rules(file)
        own = str(main_file(file).absolute())
        every = list(rules.sentences())
        is_variant = bool(rules.merged.variants)
        sentences = [
            text for text, place in every if not is_variant or (place and str(Path(place.file).absolute()) == own)
        ]
    lines = [f"  {quoted(text)}:\n" for text in dict.fromkeys(sentences)]
    return "format: 1\n\ntexts:\n" + "".join(lines)


@call
def trial(file: str, lang: str, seed: int, level: str | None, played: list[Played]) -> TrialReply:
    """A game of the file's last sound rules. Inputs are replayed while each meets its question and is accepted."""
    rules = sound_rules(file)
    if level in rules.levels and level != rules.level:
        rules = own_files.load_rules(Selection(str(main_file(file)), level=level))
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
