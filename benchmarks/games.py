"""Unattended games: one beside plain Python, many on two cores, ten times as many, and stopping them."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from interpreter import Ruleset
from interpreter.authoring.simulation import Tally, seeds_of
from interpreter.cli.workers import tallies
from interpreter.core.engine.unattended import Unattended

from .measuring import Row, best_times, both, duration, unattended
from .plain_bruges import StandInTable

SEEDS = range(1, 101)  # one game in 1,000 is also played watched, which adds half a percent
USUAL_GAMES, SHARED_GAMES = 200, 4000
SLOW_GAME = """\
format: 1
id: slow
state: {turns: {start: 0}, work: {start: 0}}
questions: {wait: {text: Go on.}}
flow:
  turn:
    do:
      - ask: wait
      - turns += 1
      - work = sum(n % 7 for n in numbers(1, 1000)) + sum(n % 5 for n in numbers(1, 1000))
      - {if: turns < 5000, go: turn}
"""


def game() -> Iterator[Row]:
    machine = Unattended(unattended("bruges"))

    def interpreted() -> None:
        for seed in SEEDS:
            machine.play(seed)
            machine.figures(machine.rules.score)

    def plain() -> None:
        for seed in SEEDS:
            StandInTable(seed).play()

    ours, theirs = (taken / len(SEEDS) for taken in best_times(interpreted, plain, repeats=25))
    yield Row("an unattended Bruges game / plain Python", ours / theirs, 3, 2, detail=both(ours, theirs))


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


def time_to_stop(game: Path, method: str, after: float) -> float:
    """From the first of many Ctrl-Cs until the command and its workers have all ended."""
    program = f"import multiprocessing as m; m.set_start_method({method!r}); import interpreter.cli.main as c; c.main()"
    command = [sys.executable, "-c", program, "simulate", str(game), "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True) as child:
        time.sleep(after)
        if child.poll() is not None:
            raise RuntimeError(child.communicate()[0].decode())
        began = time.perf_counter()
        while child.poll() is None:
            os.killpg(child.pid, signal.SIGINT)
            time.sleep(0.01)
        child.communicate()
        return time.perf_counter() - began


def stopping() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        (game := Path(folder, "slow.yaml")).write_text(SLOW_GAME)
        machine = Unattended(unattended(str(game)))
        [one_game] = best_times(lambda: machine.play(1), repeats=1)
        methods, moments = ("fork", "forkserver", "spawn"), (0.15, 0.3, 0.5, 2)
        longest = max(time_to_stop(game, method, after) for method in methods for after in moments)
    detail = f"The longest of 4 moments under each of 3 ways to start processes, with games of {duration(one_game)}"
    yield Row("Ctrl-C until a simulation has ended", longest, 1, unit="s", detail=detail)
