"""Plays many unattended games. Only whole-number sums are kept, so memory is flat and the order cannot matter."""

import multiprocessing
import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import islice
from threading import Thread
from typing import Any

from ..engine.machine import Machine
from ..faults import AutomaError
from ..language.ruleset import Ruleset
from ..pipeline import load_rules
from ..reading.merge import Choice, from_record, to_record

BATCH = 100
GAMES_PER_SEED = 1_000_000
_machines: list[Machine] = []


@dataclass
class Tally:
    """`sums` is keyed by what is added up, the side (0, or 1 for the other rules), and a figure such as `score.x`."""

    games: int = 0
    totals: Counter[tuple[int, int]] = field(default_factory=Counter)
    sums: Counter[tuple[str, int, str]] = field(default_factory=Counter)

    def plus(self, other: "Tally") -> "Tally":
        both = Tally(self.games + other.games, self.totals.copy(), self.sums.copy())
        both.totals.update(other.totals)
        both.sums.update(other.sums)
        return both


class GameFailedError(AutomaError):
    """A fault in one game. `side` and `seed` replay it."""

    side = 0
    seed = 0


def simulate(sides: Sequence[Ruleset], games: int, seed: int, jobs: int, progress: Callable[[int], None]) -> Tally:
    """Each side plays the same seeds. Ctrl-C gives the tally so far."""
    first = seed * GAMES_PER_SEED
    batches = (range(first + at, first + min(at + BATCH, games)) for at in range(0, games, BATCH))
    jobs, tally = min(jobs, -(-games // BATCH)), Tally()
    _machines[:] = [Machine(rules, watched=False) for rules in sides]
    results = _in_processes(sides, batches, jobs) if jobs > 1 else (_play(batch) for batch in batches)
    with suppress(KeyboardInterrupt), closing(results):
        for result in results:
            tally = tally.plus(result)
            progress(result.games)
    return tally


def _in_processes(sides: Sequence[Ruleset], batches: Iterator[range], jobs: int) -> Generator[Tally, None, None]:
    """In order, and only a few batches ahead. So stopping early need not kill a worker, which can deadlock a pool."""
    records = [(to_record(rules.merged), rules.merged.choice) for rules in sides]
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(records,))
    try:
        ahead = deque(pool.submit(_play, batch) for batch in islice(batches, 2 * jobs))
        while ahead:
            yield ahead.popleft().result()
            ahead.extend(pool.submit(_play, batch) for batch in islice(batches, 1))
    except BrokenExecutor:
        raise OSError(0, "a process that was playing games has been stopped; try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(records: list[tuple[dict[str, Any], Choice]]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    if not _machines:  # a spawned process inherits nothing
        _machines[:] = [Machine(load_rules(from_record(*each)), watched=False) for each in records]


def _end_with_parent() -> None:
    """If the command is killed, nothing else would tell a worker to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(seeds: range) -> Tally:
    tally = Tally(len(seeds))
    results = [_side(side, machine, seeds, tally) for side, machine in enumerate(_machines)]
    for name in results[0].keys() | results[1].keys() if len(results) == 2 else ():
        ours, theirs = (result.get(name, [0] * len(seeds)) for result in results)
        tally.sums["squared difference", 1, name] = sum((b - a) ** 2 for a, b in zip(ours, theirs, strict=True))
    return tally


def _side(side: int, machine: Machine, seeds: range, tally: Tally) -> dict[str, list[int]]:
    rules, games = machine.rules, []
    functions = [machine.compiled[name] for name in (*rules.score.values(), *rules.measures.values())]
    machine.hits[:] = [0] * len(rules.sites)
    seed = seeds[0]
    try:
        with machine.located():
            for seed in seeds:
                machine.play_unattended(seed)
                games.append([function() for function in functions])
    except AutomaError as caught:
        failure = GameFailedError(*caught.faults)
        failure.side, failure.seed = side, seed
        raise failure from None
    names = [f"score.{name}" for name in rules.score] + [f"measures.{name}" for name in rules.measures]
    figures = {name: [game[at] for game in games] for at, name in enumerate(names)}
    figures["total"] = [sum(game[: len(rules.score)]) for game in games]
    tally.totals.update((side, total) for total in figures["total"])
    tally.sums.update({("sum", side, name): sum(values) for name, values in figures.items()})
    tally.sums.update({("fired", side, site.path): machine.hits[site.number] for site in rules.sites})
    return figures
