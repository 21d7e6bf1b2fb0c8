"""The program is less work than the paper: each game's page says how many lines a round or a day may take."""

from collections import Counter
from statistics import fmean

from fuzz.fuzzing import LONG
from players import PLAYERS, moves
from support import shipped

import interpreter

SEEDS = range(60 if LONG else 10)


def typed(name):
    for seed in SEEDS:
        for reply, line in moves(interpreter.start(shipped(name), seed=seed), PLAYERS[name](seed)):
            yield seed, reply, line


def lines_a_round():
    return Counter((seed, reply.state["round"]) for seed, reply, _ in typed("bruges") if 1 <= reply.state["round"] <= 7)


def lines_a_day():
    """Without bare Enters. A voyage's own lines count towards its first or last day."""
    return Counter(
        (seed, reply.state["voyage"], max(reply.state["day"], 1)) for seed, reply, line in typed("libertalia") if line
    )


def test_a_bruges_round_takes_nine_lines_or_fewer_on_average():
    counts = lines_a_round()
    assert len(counts) == 7 * len(SEEDS)
    assert fmean(counts.values()) <= 9


def test_a_libertalia_day_takes_three_lines_or_fewer_on_average():
    counts = lines_a_day()
    assert len(counts) == 15 * len(SEEDS)
    assert fmean(counts.values()) <= 3
