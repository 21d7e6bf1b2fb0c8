"""What a house rule or a level does: the same games with it and without, played in batches."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import count
from math import sqrt
from typing import Literal, TypedDict

from interpreter.authoring import statistics
from interpreter.authoring.simulation import GameFailedError, Simulation, Tally, seeds_of
from interpreter.authoring.statistics import (
    NORMAL,
    Difference,
    Figures,
    Part,
    Verdict,
    changes,
    has_winners,
    is_clear,
    stand_in_notes,
)
from interpreter.core.faults import AutomaError, error
from interpreter.core.messages import capitalised
from interpreter.core.tree.rules import Action, GridRow, Rung, TableRow
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.aid import title_of
from interpreter.words.wording import Wording

from .calls import MISSHAPEN, call
from .choosing import RulesChoice, kept_wording, rules_for

MOST_BINS = 24
KINDS = {GridRow: "grid row", TableRow: "table row", Rung: "rung", Action: "action"}
MOST_GAMES_A_CALL = 10_000
Sides = Sequence[tuple[Ruleset, Wording]]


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


class ChangeView(TypedDict):
    """A mean or a share, without the change and with it."""

    name: str
    label: str
    before: str
    after: str
    change: str
    clear: bool


class ShownVerdict(TypedDict):
    before: str
    after: str
    size: str
    low: str
    high: str


class VerdictView(Verdict):
    shown: ShownVerdict


class RuleChangeView(ChangeView):
    """How often a rule fires in a game. `within` names the grid, table or list that it belongs to."""

    kind: str
    within: list[str]
    trend: Literal["more", "less", "never"]


class BinView(TypedDict):
    """The shares of the games that ended on `low` to `high`, both included."""

    low: int
    high: int
    before: float
    after: float
    shown: tuple[str, str]


class ComparisonView(TypedDict):
    """The first of the `verdicts` tells most. `counter` and its label are null if a game's length is in questions."""

    games: int
    verdicts: list[VerdictView]
    counter: str | None
    counter_label: str | None
    wins: list[ChangeView]
    scores: list[BinView]
    lengths: list[BinView]
    score_lines: list[ChangeView]
    measures: list[ChangeView]
    rules: list[RuleChangeView]
    stand_ins: list[str]


def _comparison_view(result: Figures, sides: Sides) -> ComparisonView:
    other, games, counter = result["against"], result["games"], result["length"]["counter"]
    notes = [wording.text(note) for rules, wording in sides for note in stand_in_notes(rules)]
    return {
        "games": games,
        "verdicts": [_verdict(verdict) for verdict in result["verdicts"]],
        "counter": counter,
        "counter_label": _label(counter, sides) if counter else None,
        "wins": list(_wins(result, sides)),
        "scores": _bins(result["histogram"], other["histogram"], games),
        "lengths": _bins(result["length"]["histogram"], other["length"]["histogram"], games),
        "score_lines": _lines(result, "score", sides),
        "measures": _lines(result, "measures", sides),
        "rules": list(_rules(result, sides)),
        "stand_ins": list(dict.fromkeys(notes)),
    }


def _label(name: str, sides: Sides) -> str:
    """Either side may have a name, and so a translation, that the other lacks."""
    return next((wording for _, wording in reversed(sides) if name in wording.names), sides[-1][1]).label(name)


def _verdict(verdict: Verdict) -> VerdictView:
    form = statistics.share if verdict["figure"] == "wins" else statistics.mean
    shown: ShownVerdict = {
        "before": form(verdict["before"]),
        "after": form(verdict["after"]),
        "size": statistics.size(verdict["mean"]),
        # A difference of shares is in percentage points, which the page says in words.
        "low": form(verdict["low"], "+").removesuffix("%"),
        "high": form(verdict["high"], "+").removesuffix("%"),
    }
    return {**verdict, "shown": shown}


def _view(change: Difference, label: str, form: Callable[..., str] = statistics.mean) -> ChangeView:
    name, before, after, clear = change
    return {
        "name": name,
        "label": label,
        "before": form(before),
        "after": form(after),
        "change": form(after - before, "+"),
        "clear": bool(clear),
    }


def _lines(result: Figures, part: Part, sides: Sides) -> list[ChangeView]:
    return [_view(change, _label(change.name, sides)) for change in changes(result, part)]


def _wins(result: Figures, sides: Sides) -> Iterator[ChangeView]:
    other, wording = result["against"], sides[-1][1]
    if has_winners(result) and has_winners(other):
        for name, difference in result["wins_differences"].items():
            change = Difference(name, result["wins"].get(name, 0), other["wins"].get(name, 0), is_clear(difference))
            if change.before or change.after:
                yield _view(change, wording.values.get(("side", name), [_label(name, sides)])[0], statistics.share)


def _rules(result: Figures, sides: Sides) -> Iterator[RuleChangeView]:
    """Rules have no interval, so a move is left out if chance alone would often move a count of that size as far."""
    counted = {str(rule.path): (rule, rules, wording) for rules, wording in sides for rule in rules.counted}
    for change in changes(result, "fired"):
        if abs(change.after - change.before) > NORMAL * sqrt((change.before + change.after) / result["games"]):
            rule, rules, wording = counted[change.name]
            *above, name = map(wording.say, title_of(rules, rule.path))
            trend: Literal["more", "less"] = "more" if change.after > change.before else "less"
            yield {
                **_view(change._replace(clear=True), name),
                "kind": KINDS[type(rule)],
                "within": above,
                "trend": trend if change.after else "never",
            }


def _bins(before: dict[str, int], after: dict[str, int], games: int) -> list[BinView]:
    """Round widths keep the bins where they are while more games come in."""
    values = [int(value) for value in before | after]
    least, most = min(values), max(values)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if most // each - least // each < MOST_BINS)

    def share(histogram: dict[str, int], low: int) -> float:
        return sum(found for value, found in histogram.items() if low <= int(value) < low + width) / games

    bins: list[BinView] = []
    for low in range(least // width * width, most + 1, width):
        one, other = share(before, low), share(after, low)
        shown = statistics.share(one), statistics.share(other)
        bins.append({"low": low, "high": low + width - 1, "before": one, "after": other, "shown": shown})
    return bins


@lru_cache(maxsize=2)
def _simulation(*rules: Ruleset) -> Simulation:
    """Making it takes far longer than a batch."""
    return Simulation(rules)


def _both(sides: list[RulesChoice]) -> list[Ruleset]:
    if len(sides) != 2:
        raise error("bad_request", where="`sides`")
    return [rules_for(side, unattended=True) for side in sides]


def _at_each_level(choice: RulesChoice, rules: Ruleset, lang: str) -> list[SideToCompare]:
    wording = kept_wording(rules, lang)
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
    """Plays a batch with two sets of rules, from game number `first` on. Gives its tally, added to `tally`.

    A fault that a game meets has `failed_side` (0 or 1) and `failed_seed` among its values.
    """
    if first < 0 or not 1 <= games <= MOST_GAMES_A_CALL:
        raise error("bad_request", where="`games`")
    try:
        batch = _simulation(*_both(sides)).play(seeds_of(seed, first + games)[first:])
    except GameFailedError as failure:
        game = {"failed_side": failure.side, "failed_seed": failure.seed}
        raise AutomaError(*(replace(fault, values={**fault.values, **game}) for fault in failure.faults)) from None
    with _reading_tallies():
        return (Tally.from_json(tally) + batch if tally else batch).to_json()


@call
def comparison(sides: list[RulesChoice], tally: str, lang: str) -> ComparisonView:
    """The figures of `automa simulate --against`: picked, rounded, put in bins, and named in the player's language."""
    both = _both(sides)
    worded = [(rules, kept_wording(rules, lang)) for rules in both]
    with _reading_tallies():
        return _comparison_view(statistics.figures(both, Tally.from_json(tally)), worded)


@contextmanager
def _reading_tallies() -> Iterator[None]:
    """A tally has been to the page and back, so it may be anything."""
    try:
        yield
    except MISSHAPEN:
        raise error("bad_request", where="`tally`") from None
