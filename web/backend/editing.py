"""The editor's calls on a text: its faults, its examples, and help at a position.

`drafts` are those of the rules that the file belongs to, in base64 by name. They stand in
for the user's files for the length of a call.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypedDict

from interpreter.authoring.check import load_and_check
from interpreter.authoring.examples import read_examples, run_examples
from interpreter.authoring.outline import entries
from interpreter.core import limits
from interpreter.core.faults import AutomaError, Fault
from interpreter.core.loading import load_rules
from interpreter.core.reading import given, owners, search_paths
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.yaml_events import reusing_parses
from interpreter.core.tree.ruleset import Ruleset

from . import own_files
from .calls import call
from .editor.assistance import Assistant, Meaning
from .editor.position import position_in
from .fault_views import fault_view, file_name, span_view
from .library import check_id, listing_of
from .records import FaultView, Listing, SpanView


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


_last_sound: dict[Path, Ruleset] = {}  # one at most, so that an edit costs one load


def located(file: str) -> Path:
    """The user's file of that name or, if there is only a shipped one, that."""
    own, shipped = own_files.own_path(file), search_paths.shipped("rulesets") / file
    return shipped if shipped.is_file() and not given.exists(own) else own


def main_file(file: str) -> Path:
    return owners.main_file(located(file))


def sound_rules(file: str) -> Ruleset:
    """As they last were without an error."""
    main = main_file(file)
    if main not in _last_sound:
        _remember(main, load_rules(Selection(str(main))))
    return _last_sound[main]


def _remember(main: Path, rules: Ruleset) -> None:
    _last_sound.clear()
    _last_sound[main] = rules


def _has_error(faults: Iterable[Fault]) -> bool:
    return not all(fault.warning for fault in faults)


def _checked(main: Path, drafts: Mapping[str, bytes]) -> tuple[Ruleset | None, list[Fault]]:
    rules, faults = load_and_check(Selection(str(main)))
    if rules and (name := file_name(str(main))) in drafts:
        try:
            check_id(name, drafts[name])
        except AutomaError as caught:
            faults = [*caught.faults, *faults]
    if not rules or _has_error(faults):
        return None, faults
    _remember(main, rules)
    return rules, faults


def _faults_of_examples(path: Path) -> list[Fault]:
    try:
        read_examples(path)
    except AutomaError as caught:
        return list(caught.faults)
    return []


@call
def review(file: str, drafts: dict[str, str], lang: str) -> Review:
    """A fault in examples holds back only their own file, since no game reads it."""
    tried = own_files.received(drafts)
    with own_files.trying(tried), reusing_parses():
        main = main_file(file)
        (rules, faults), examples = _checked(main, tried), search_paths.companions(main) / "examples.yaml"
        of_examples = _faults_of_examples(examples) if file_name(str(examples)) in drafts else []
        listing = listing_of(main, rules, faults, lang)
    held_back = file_name(str(examples)) if _has_error(of_examples) else None
    return {
        "main": file_name(str(main)),
        "faults": [fault_view(fault) for fault in faults + of_examples],
        "playable": not _has_error(faults),
        "sound": [] if _has_error(faults) else [name for name in drafts if name != held_back],
        "listing": listing,
    }


@call
def review_examples(file: str, drafts: dict[str, str]) -> ExamplesRun | None:
    """With the last sound rules. Null if there are no examples."""
    rules = sound_rules(file)
    with own_files.trying(own_files.received(drafts)), reusing_parses():
        try:
            outcome = run_examples(rules)
        except AutomaError as caught:
            if caught.faults[0].id == "no_examples":
                return None
            raise
    places = {entry.path: entry.key_place for entry in entries(rules.outline, limits.YAML_DEPTH)}
    return {
        "passed": outcome.passed,
        "failed": outcome.failed,
        "borrowed": outcome.own_file is not None,
        "faults": [fault_view(fault) for fault in outcome.faults],
        "unreached": [
            _view(Meaning(site.path, "path", site.kind, place=places.get(site.path))) for site in outcome.unreached
        ],
    }


def _kind(file: str, text: str) -> str:
    parts = file.split("/")
    if parts[-2:-1] == ["translations"]:
        return "translation"
    if len(parts) > 1 and parts[-1] == "examples.yaml":
        return "examples"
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
    return {"word": meaning.word, "role": meaning.role, "detail": meaning.detail, "about": meaning.about, "span": span}


@call
def completions(file: str, text: str, line: int, column: int) -> Completions:
    """The options have no `span`."""
    typed, options = _assistant(file, text, line, column).completions()
    return {"typed": typed, "options": [_view(Meaning(o.word, o.role, o.detail, o.about)) for o in options]}


@call
def meaning_at(file: str, text: str, line: int, column: int) -> MeaningView | None:
    meaning = _assistant(file, text, line, column).meaning()
    return _view(meaning) if meaning else None
