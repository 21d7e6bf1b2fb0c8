"""A simulation's tally as figures: plain data, in the shape that `simulate --json` promises."""

from collections.abc import Sequence
from itertools import accumulate
from math import hypot
from typing import Literal, NamedTuple, cast

from ..core.tree.ruleset import Ruleset
from .examples import COUNTED
from .figure_records import Estimate, Figure, Figures, SideFigures, Verdict
from .intervals import is_clear, mean_of, paired_shares, share_of, spread
from .simulation import Side, Sums, Tally, possible_winners, round_counter

QUANTILES = (5, 25, 50, 75, 95)
LEAST_CHANGE = 0.005  # a game; anything less is shown as 0.00
Part = Literal["score", "measures", "fired"]


class Difference(NamedTuple):
    """`clear` is None for how often a rule fired, which has no interval."""

    name: str
    before: float
    after: float
    clear: bool | None


def stand_in_notes(rules: Ruleset) -> list[str]:
    notes = [about.strip() for name, about in rules.merged.variants.items() if name == rules.unattended]
    return notes + [table.stand_in for table in rules.data.values() if table.stand_in]


def figures(sides: Sequence[Ruleset], tally: Tally) -> Figures:
    games, counter, notes = tally.games, round_counter(sides), stand_in_notes(sides[0])
    result = cast(Figures, {"games": games, **_side(sides[0], tally.sides[0], games, counter), "stand_ins": notes})
    if len(sides) == 2:
        before, after = (_by_path(side.sums) for side in tally.sides)
        differences = {
            path: mean_of(after.get(path, 0) - before.get(path, 0), squares, games)
            for path, squares in sorted(_by_path(tally.squared_differences).items())
        }
        result["against"] = _side(sides[1], tally.sides[1], games, counter)
        result["difference"] = differences.pop("total")
        result["differences"] = differences
        one, other, squared = tally.sides[0].sums, tally.sides[1].sums, tally.squared_differences
        result["wins_differences"] = {
            name: paired_shares(other.wins.get(name, 0) - one.wins.get(name, 0), squared.wins.get(name, 0), games)
            for name in result["wins"] | result["against"]["wins"]
        }
        result["length_difference"] = mean_of(other.length - one.length, squared.length, games)
        result["verdicts"] = _verdicts(result)
    return result


def changes(result: Figures, part: Part) -> list[Difference]:
    """What a comparison moved, the largest move first."""
    before, after = result[part], result["against"][part]
    moved = []
    for name in before | after:
        clear = None if part == "fired" else is_clear(result["differences"][f"{part}.{name}"])
        change = Difference(name, before.get(name, 0), after.get(name, 0), clear)
        if abs(change.after - change.before) >= LEAST_CHANGE:
            moved.append(change)
    return sorted(moved, key=lambda change: -abs(change.after - change.before))


def _verdicts(result: Figures) -> list[Verdict]:
    """The clear differences come first, the largest of them in front."""
    one, other = result, result["against"]
    found: list[Verdict] = []
    if one["score"] or other["score"]:
        found.append(_verdict("score", one["mean"], other["mean"], result["difference"]))
    if has_winners(one) and has_winners(other):
        moves = result["wins_differences"]
        # The stand-in's share mostly mirrors a bot's, and it is the bot that the player asks about.
        side = max(moves, key=lambda name: (is_clear(moves[name]), name != "you", abs(moves[name]["mean"])))
        found.append(_verdict("wins", one["wins"].get(side, 0), other["wins"].get(side, 0), moves[side], side))
    lengths = one["length"]["mean"], other["length"]["mean"]
    if any(lengths) or not found:
        found.append(_verdict("length", *lengths, result["length_difference"]))
    wholes = {"wins": 1, "length": max(map(abs, lengths)), "score": max(map(_usual_size, (one, other)))}
    return sorted(found, key=lambda each: -abs(each["mean"]) / wholes[each["figure"]] if each["clear"] else 0)


def has_winners(side: SideFigures) -> bool:
    return any(side["wins"].values())


def _usual_size(side: SideFigures) -> float:
    """Not the mean alone: beside a score that swings about zero, any change would look huge."""
    return hypot(side["mean"], side["sd"])


def _verdict(figure: Figure, before: float, after: float, change: Estimate, side: str | None = None) -> Verdict:
    return {"figure": figure, "side": side, "before": before, "after": after, **change, "clear": is_clear(change)}


def _by_path(sums: Sums) -> dict[str, int]:
    score = {f"score.{name}": value for name, value in sums.score.items()}
    return {"total": sums.total} | score | {f"measures.{name}": value for name, value in sums.measures.items()}


def _side(rules: Ruleset, side: Side, games: int, counter: str | None) -> SideFigures:
    counts = dict(sorted(side.totals.items()))
    running = list(zip(counts, accumulate(counts.values()), strict=True))
    fired = {site.path: side.fired[site.path] / games for site in rules.sites if site.kind in COUNTED}
    wins = {name: side.sums.wins.get(name, 0) for name in possible_winners(rules)}
    return {
        "mean": side.sums.total / games,
        "sd": spread(side.sums.total, _squares(counts), games),
        "quantiles": {
            str(share): next(total for total, seen in running if seen * 100 >= share * games) for share in QUANTILES
        },
        "histogram": {str(total): count for total, count in counts.items()},
        "score": {name: total / games for name, total in side.sums.score.items()},
        "measures": {name: total / games for name, total in side.sums.measures.items()},
        "fired": {path: rate for path, rate in fired.items() if rate},
        "never_fired": [path for path, rate in fired.items() if not rate],
        "wins": {name: won / games for name, won in wins.items()},
        "wins_intervals": {name: share_of(won, games) for name, won in wins.items()},
        "length": {
            "counter": counter,
            **mean_of(side.sums.length, _squares(side.lengths), games),
            "histogram": {str(length): count for length, count in sorted(side.lengths.items())},
        },
    }


def _squares(counts: dict[int, int]) -> int:
    return sum(count * value**2 for value, count in counts.items())
