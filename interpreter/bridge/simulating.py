"""Simulation in batches, and its figures."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from ..faults import AutomaError, error
from ..loading import load_rules
from ..model.ruleset import Ruleset
from ..reading.merge import Selection
from ..text.translations import nearest_wording
from ..tools import statistics
from ..tools.figure_records import Figures
from ..tools.simulation import GameFailedError, Simulation, Tally, seeds_of
from . import own_files
from .calls import call
from .choosing import rules_for, selection
from .comparison_view import ComparisonView, Sides, comparison_view
from .records import RulesChoice

MOST_GAMES_A_CALL = 10_000


class _Prepared:
    """What every batch needs. Making it takes far longer than a batch."""

    def __init__(self, rules: list[Ruleset]) -> None:
        self.rules = rules
        self.simulation = Simulation(rules)
        self._worded: dict[str, Sides] = {}

    def worded(self, lang: str) -> Sides:
        if lang not in self._worded:
            self._worded[lang] = [(rules, nearest_wording(rules, lang)) for rules in self.rules]
        return self._worded[lang]


def _on_top(base: Ruleset, without: RulesChoice, changed: RulesChoice) -> Selection:
    """As with `--against`, a new level or variant wins over what both sides have chosen, and over the stand-ins."""
    choice = selection(changed, unattended=True)
    if changed["game"] != without["game"]:
        return choice
    levels = base.merged.rules["levels"]
    if choice.level and choice.level != without.get("level") and choice.level in levels:
        shared = without.get("settings", {})
        own = {name: value for name, value in choice.settings.items() if (name, value) not in shared.items()}
        by_level = {name: levels[choice.level][name].plain() for name in base.levels[choice.level]}
        choice = replace(choice, settings={**choice.settings, **by_level, **own})
    added = [name for name in choice.variants if name not in selection(without).variants]
    if added:
        choice = replace(choice, variants=[name for name in choice.variants if name != added[-1]], on_top=added[-1])
    return choice


def _changed(base: Ruleset, without: RulesChoice, changed: RulesChoice) -> Ruleset:
    return load_rules(_on_top(base, without, changed))


@lru_cache(maxsize=2)
def _prepared(sides: str, files_version: object) -> _Prepared:
    first, *others = json.loads(sides)
    base = rules_for(first, unattended=True)
    return _Prepared([base, *(_changed(base, first, changed) for changed in others)])


def _sides(sides: list[RulesChoice]) -> _Prepared:
    if len(sides) not in (1, 2):
        raise error("bad_request", where="`sides`")
    return _prepared(json.dumps(sides, sort_keys=True), own_files.version())


@call
def simulate(sides: list[RulesChoice], seed: int, first: int, games: int, tally: str | None = None) -> str:
    """Plays a batch with one or two sets of rules, from game number `first` on. Gives its tally, added to `tally`.

    A fault that a game meets has `failed_side` (0 or 1) and `failed_seed` among its values.
    """
    if first < 0 or not 1 <= games <= MOST_GAMES_A_CALL:
        raise error("bad_request", where="`games`")
    try:
        batch = _sides(sides).simulation.play(seeds_of(seed, first + games)[first:])
    except GameFailedError as failure:
        game = {"failed_side": failure.side, "failed_seed": failure.seed}
        raise AutomaError(*(replace(fault, values={**fault.values, **game}) for fault in failure.faults)) from None
    with _reading_tallies():
        return (Tally.from_json(tally) + batch if tally else batch).to_json()


@call
def figures(sides: list[RulesChoice], tallies: list[str]) -> Figures:
    """What `automa simulate --json` gives for the games of all these tallies."""
    rules = _sides(sides).rules
    with _reading_tallies():
        return statistics.figures(rules, sum(map(Tally.from_json, tallies), Tally()))


@call
def comparison(sides: list[RulesChoice], tallies: list[str], lang: str) -> ComparisonView:
    """The figures of two sets of rules, ready to be drawn."""
    if len(sides) != 2:
        raise error("bad_request", where="`sides`")
    worded = _sides(sides).worded(lang)
    result = figures(sides, tallies)
    with _reading_tallies():
        return comparison_view(result, worded)


@contextmanager
def _reading_tallies() -> Iterator[None]:
    """A tally has been to the page and back, so it may be anything."""
    try:
        yield
    except (LookupError, ArithmeticError, ValueError, TypeError, AttributeError, RecursionError, StopIteration):
        raise error("bad_request", where="a tally") from None
