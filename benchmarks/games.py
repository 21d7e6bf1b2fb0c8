"""Unattended games: one beside plain Python, many on two cores, and ten times as many."""

import time
from collections.abc import Iterator
from functools import partial

from interpreter import Ruleset
from interpreter.cli.workers import tallies
from interpreter.engine.machine import Machine
from interpreter.tools.simulation import Tally, seeds_of

from .measuring import Row, best_times, both, unattended
from .plain_bruges import StandInTable

SEEDS = range(100)
USUAL_GAMES, SHARED_GAMES = 200, 4000


def game() -> Iterator[Row]:
    machine = Machine(unattended("bruges"), watched=False)

    def interpreted() -> None:
        for seed in SEEDS:
            machine.play_unattended(seed)
            machine.figures(machine.rules.score)

    def plain() -> None:
        for seed in SEEDS:
            StandInTable(seed).play()

    ours, theirs = (taken / len(SEEDS) for taken in best_times(interpreted, plain, repeats=25))
    yield Row("an unattended Bruges game / plain Python", ours / theirs, 10, 3, detail=both(ours, theirs))


def simulated(rules: Ruleset, games: int, jobs: int) -> None:
    sum(tallies([rules], seeds_of(1, games), jobs), Tally())


def jobs() -> Iterator[Row]:
    run = partial(simulated, unattended("bruges"), SHARED_GAMES)
    one, two = best_times(partial(run, 1), partial(run, 2), repeats=4, clock=time.perf_counter)
    detail = f"{both(one, two)} by the clock, for {SHARED_GAMES} games. It needs two idle cores."
    yield Row("1 job / 2 jobs", one / two, 1.7, at_least=True, detail=detail)


def more_games() -> Iterator[Row]:
    run = partial(simulated, unattended("bruges"), jobs=1)
    # The short run is done ten times over: its best single time would owe more to luck than the long one's.
    many, usual = best_times(lambda: run(10 * USUAL_GAMES), lambda: [run(USUAL_GAMES) for _ in range(10)], repeats=3)
    detail = f"{both(many, usual / 10)}, for {10 * USUAL_GAMES} and {USUAL_GAMES} games"
    yield Row("ten times the games / the usual", 10 * many / usual, 12, detail=detail)
