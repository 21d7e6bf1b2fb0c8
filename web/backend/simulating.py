"""Simulation in batches, and its figures."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import TypedDict

from interpreter.authoring import statistics
from interpreter.authoring.figure_records import Figures
from interpreter.authoring.simulation import GameFailedError, Simulation, Tally, seeds_of
from interpreter.core.faults import AutomaError, error
from interpreter.core.messages import capitalised
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.translations import nearest_wording

from . import own_files
from .calls import call
from .choosing import rules_for
from .comparison_view import ComparisonView, Sides, comparison_view
from .records import RulesChoice

MOST_GAMES_A_CALL = 10_000


class SideToCompare(TypedDict):
    """`level` and its label are null for rules that are played without one."""

    level: str | None
    label: str | None
    rules: RulesChoice


class SidesToCompare(TypedDict):
    """The rules at each of their levels, the usual one first. `concerned` has a place in each list, to begin with."""

    without: list[SideToCompare]
    changed: list[SideToCompare]
    concerned: tuple[int, int]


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


@lru_cache(maxsize=2)
def _prepared(sides: str, files_version: object) -> _Prepared:
    return _Prepared([rules_for(side, unattended=True) for side in json.loads(sides)])


def _sides(sides: list[RulesChoice]) -> _Prepared:
    if len(sides) not in (1, 2):
        raise error("bad_request", where="`sides`")
    return _prepared(json.dumps(sides, sort_keys=True), own_files.version())


def _at_each_level(choice: RulesChoice, rules: Ruleset, lang: str) -> list[SideToCompare]:
    wording = nearest_wording(rules, lang)
    return [
        {
            "level": level,
            "label": capitalised(wording.label(level)) if level else None,
            "rules": choice if level == rules.level else {**choice, "level": level},
        }
        for level in dict.fromkeys([rules.level, *rules.levels])
    ]


def _changes_at(level: str | None, base: Ruleset, rules: Ruleset) -> int:
    """How many settings the house rule changes at this level. A level of its own is a change too."""
    before, after = base.settings_at(level), rules.settings_at(level)
    is_new = level is not None and level not in base.levels
    return is_new + sum(value != before[name] for name, value in after.items() if name in before)


@call
def sides_to_compare(game: str, variant: str | None, lang: str) -> SidesToCompare:
    """The house rule goes on top of the stand-ins, as with `--against`."""
    plain: RulesChoice = {"game": game}
    varied: RulesChoice = {"game": game, "on_top": variant} if variant else plain
    base, rules = rules_for(plain, unattended=True), rules_for(varied, unattended=True)
    without, changed = _at_each_level(plain, base, lang), _at_each_level(varied, rules, lang)
    if rules.level != base.level:  # the choice of the usual level is the change
        return {"without": without, "changed": changed, "concerned": (0, 0)}
    most = max(changed, key=lambda side: _changes_at(side["level"], base, rules))
    same = next((at for at, side in enumerate(without) if side["level"] == most["level"]), 0)
    return {"without": without, "changed": changed, "concerned": (same, changed.index(most))}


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
