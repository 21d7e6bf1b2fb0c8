"""A comparison's figures as the page draws them: picked, rounded, put in bins, and named in the player's language."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import sqrt
from typing import Literal, TypedDict

from interpreter.authoring import rounding
from interpreter.authoring.figure_records import Figures, Verdict
from interpreter.authoring.intervals import NORMAL, is_clear
from interpreter.authoring.statistics import Difference, Part, changes, has_winners, stand_in_notes
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.wording import Wording

MOST_BINS = 24
PATH_JOINTS = ("scenarios", "prefer")  # they hold a path together, and name nothing
Sides = Sequence[tuple[Ruleset, Wording]]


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


def comparison_view(result: Figures, sides: Sides) -> ComparisonView:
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
    form = rounding.share if verdict["figure"] == "wins" else rounding.mean
    shown: ShownVerdict = {
        "before": form(verdict["before"]),
        "after": form(verdict["after"]),
        "size": rounding.size(verdict["mean"]),
        # A difference of shares is in percentage points, which the page says in words.
        "low": form(verdict["low"], "+").removesuffix("%"),
        "high": form(verdict["high"], "+").removesuffix("%"),
    }
    return {**verdict, "shown": shown}


def _view(change: Difference, label: str, form: Callable[..., str] = rounding.mean) -> ChangeView:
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
                yield _view(change, wording.values.get(("side", name), [_label(name, sides)])[0], rounding.share)


def _rules(result: Figures, sides: Sides) -> Iterator[RuleChangeView]:
    """Rules have no interval, so a move is left out if chance alone would often move a count of that size as far."""
    kinds = {site.path: site.kind for rules, _ in sides for site in rules.sites}
    for change in changes(result, "fired"):
        if abs(change.after - change.before) > NORMAL * sqrt((change.before + change.after) / result["games"]):
            _, *above, name = change.name.split(".")
            trend: Literal["more", "less"] = "more" if change.after > change.before else "less"
            yield {
                **_view(change._replace(clear=True), _label(name, sides)),
                "kind": kinds[change.name],
                "within": [_label(part, sides) for part in above if part not in PATH_JOINTS],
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
        shown = rounding.share(one), rounding.share(other)
        bins.append({"low": low, "high": low + width - 1, "before": one, "after": other, "shown": shown})
    return bins
