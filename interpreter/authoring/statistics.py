"""A simulation's tally as figures: means, 95% intervals and verdicts, in the shape that `simulate --json` promises."""

from collections.abc import Sequence
from itertools import accumulate
from math import hypot, sqrt
from typing import Literal, NamedTuple, NotRequired, TypedDict, cast

from ..core.tree.ruleset import Ruleset
from .simulation import Sums, Tally, possible_winners, round_counter

QUANTILES = (5, 25, 50, 75, 95)
LEAST_CHANGE = 0.005  # a game; anything less is shown as 0.00
NORMAL = 1.96  # the 97.5% point
Figure = Literal["wins", "length", "score"]
Part = Literal["score", "measures", "fired"]


class Estimate(TypedDict):
    """A mean with its 95% interval."""

    mean: float
    low: float
    high: float


class Length(Estimate):
    """`counter` is the state that counts the rounds. Without one, a game's length is the number of its questions."""

    counter: str | None
    histogram: dict[str, int]


class Verdict(Estimate):
    """What a change does to one figure. It is `clear` if its interval leaves out zero. `side` says whose wins."""

    figure: Figure
    side: str | None
    before: float
    after: float
    clear: bool


class SideFigures(TypedDict):
    """The games under one set of rules."""

    mean: float
    sd: float
    quantiles: dict[str, int]
    histogram: dict[str, int]
    score: dict[str, float]
    measures: dict[str, float]
    fired: dict[str, float]
    never_fired: list[str]
    wins: dict[str, float]
    wins_intervals: dict[str, Estimate]
    length: Length


class Figures(SideFigures):
    """A comparison has all the keys. Of its `verdicts`, the first tells most."""

    games: int
    stand_ins: list[str]
    against: NotRequired[SideFigures]
    difference: NotRequired[Estimate]
    differences: NotRequired[dict[str, Estimate]]
    wins_differences: NotRequired[dict[str, Estimate]]
    length_difference: NotRequired[Estimate]
    verdicts: NotRequired[list[Verdict]]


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
        (before, after), squares = tally.sides, tally.squared_differences

        def difference(path: str) -> Estimate:
            estimate = paired_shares if path.startswith("wins.") else mean_of
            return estimate(after[path] - before[path], squares[path], games)

        result["against"] = _side(sides[1], after, games, counter)
        result["difference"] = difference("total")
        paths = sorted(path for path in squares if path.startswith(("score.", "measures.")))
        result["differences"] = {path: difference(path) for path in paths}
        winners = result["wins"] | result["against"]["wins"]
        result["wins_differences"] = {name: difference(f"wins.{name}") for name in winners}
        result["length_difference"] = difference("length")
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


def _side(rules: Ruleset, sums: Sums, games: int, counter: str | None) -> SideFigures:
    counts, lengths = sums.histogram("totals"), sums.histogram("lengths")
    running = list(zip(counts, accumulate(counts.values()), strict=True))
    fired = {path: count / games for path, count in sums.part("fired").items()}
    wins = {name: sums[f"wins.{name}"] for name in possible_winners(rules)}
    return {
        "mean": sums["total"] / games,
        "sd": spread(sums["total"], _squares(counts), games),
        "quantiles": {
            str(percent): next(total for total, seen in running if seen * 100 >= percent * games)
            for percent in QUANTILES
        },
        "histogram": {str(total): count for total, count in counts.items()},
        "score": {name: total / games for name, total in sums.part("score").items()},
        "measures": {name: total / games for name, total in sums.part("measures").items()},
        "fired": {path: rate for path, rate in fired.items() if rate},
        "never_fired": [path for path, rate in fired.items() if not rate],
        "wins": {name: won / games for name, won in wins.items()},
        "wins_intervals": {name: share_of(won, games) for name, won in wins.items()},
        "length": {
            "counter": counter,
            **mean_of(sums["length"], _squares(lengths), games),
            "histogram": {str(length): count for length, count in lengths.items()},
        },
    }


def _squares(counts: dict[int, int]) -> int:
    return sum(count * value**2 for value, count in counts.items())


def spread(total: int, squares: int, count: int) -> float:
    return sqrt((count * squares - total**2) / (count * (count - 1))) if count > 1 else 0.0


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: a table for the first few, and then Fisher's series."""
    if freedom < 5:
        return (0.0, 12.706, 4.303, 3.182, 2.776)[freedom]
    return NORMAL + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def mean_of(total: int, squares: int, games: int) -> Estimate:
    margin = _student(games - 1) * spread(total, squares, games) / sqrt(games)
    return {"mean": total / games, "low": total / games - margin, "high": total / games + margin}


def share_of(won: int, games: int) -> Estimate:
    """Wilson's interval, which leaves room for doubt even if a side has won every game."""

    def lowest(count: int) -> float:
        margin = NORMAL * sqrt(count * (games - count) / games + NORMAL**2 / 4)
        return (count + NORMAL**2 / 2 - margin) / (games + NORMAL**2) if count else 0.0

    return {"mean": won / games, "low": lowest(won), "high": 1 - lowest(games - won)}


def paired_shares(gained: int, turned: int, games: int) -> Estimate:
    """Bonett and Price's interval. `turned` games were won under one set of rules alone, and `gained` is their balance.

    It counts one more game turned each way. Student's t would take a handful of turned games for a clear difference.
    """
    count = games + 2
    middle = gained / count
    margin = NORMAL * sqrt(((turned + 2) / count - middle**2) / count)
    return {"mean": gained / games, "low": max(middle - margin, -1.0), "high": min(middle + margin, 1.0)}


def is_clear(difference: Estimate) -> bool:
    return difference["low"] > 0 or difference["high"] < 0


def mean(value: float, sign: str = "") -> str:
    """The terminal and the app both show these digits, so that they cannot round differently."""
    return f"{value:{sign}.2f}"


def share(value: float, sign: str = "") -> str:
    return f"{value:{sign}.1%}"


def size(change: float) -> str:
    """How large a change is, for a sentence."""
    return f"{abs(change):.{1 if abs(change) >= 0.1 else 2}f}"
