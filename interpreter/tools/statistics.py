"""A simulation's tally as figures: plain data, in the shape that `simulate --json` promises."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import Any

from ..model.ruleset import Ruleset
from .examples import COUNTED
from .simulation import Side, Sums, Tally

QUANTILES = (5, 25, 50, 75, 95)
Figures = dict[str, Any]


def figures(sides: Sequence[Ruleset], tally: Tally) -> Figures:
    stand_ins = list(sides[0].merged.variants.items())
    named = sides[0].merged.rules["unattended"].text
    notes = [about.strip() for name, about in stand_ins if name == named]
    notes += [table.stand_in for table in sides[0].data.values() if table.stand_in]
    games = tally.games
    result = {"games": games, **_side(sides[0], tally.sides[0], games), "stand_ins": notes}
    if len(sides) == 2:
        before, after = (_by_path(side.sums) for side in tally.sides)
        differences = {
            path: _difference(after.get(path, 0) - before.get(path, 0), squares, games)
            for path, squares in sorted(_by_path(tally.squared_differences).items())
        }
        result["against"] = _side(sides[1], tally.sides[1], games)
        result["difference"] = differences.pop("total")
        result["differences"] = differences
    return result


def _by_path(sums: Sums) -> dict[str, int]:
    score = {f"score.{name}": value for name, value in sums.score.items()}
    return {"total": sums.total} | score | {f"measures.{name}": value for name, value in sums.measures.items()}


def _spread(total: int, squares: int, count: int) -> float:
    return sqrt((count * squares - total**2) / (count * (count - 1))) if count > 1 else 0.0


def _side(rules: Ruleset, side: Side, games: int) -> Figures:
    counts = dict(sorted(side.totals.items()))
    running = list(zip(counts, accumulate(counts.values()), strict=True))
    fired = {site.path: side.fired[site.path] / games for site in rules.sites if site.kind in COUNTED}
    return {
        "mean": side.sums.total / games,
        "sd": _spread(side.sums.total, sum(count * total**2 for total, count in counts.items()), games),
        "quantiles": {
            str(share): next(total for total, seen in running if seen * 100 >= share * games) for share in QUANTILES
        },
        "histogram": {str(total): count for total, count in counts.items()},
        "score": {name: side.sums.score[name] / games for name in rules.score},
        "measures": {name: side.sums.measures[name] / games for name in rules.measures},
        "fired": {path: rate for path, rate in fired.items() if rate},
        "never_fired": [path for path, rate in fired.items() if not rate],
    }


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: a table for the first few, and then Fisher's series."""
    if freedom < 5:
        return (0.0, 12.706, 4.303, 3.182, 2.776)[freedom]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def _difference(total: int, squares: int, games: int) -> dict[str, float]:
    margin = _student(games - 1) * _spread(total, squares, games) / sqrt(games)
    return {"mean": total / games, "low": total / games - margin, "high": total / games + margin}
