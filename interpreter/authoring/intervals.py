"""Means and shares with their 95% intervals, from whole-number sums."""

from math import sqrt

from .figure_records import Estimate

NORMAL = 1.96  # the 97.5% point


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
