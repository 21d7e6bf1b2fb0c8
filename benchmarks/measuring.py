"""What every benchmark needs: a row of the table, and ways to time two things side by side."""

import gc
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass

from interpreter import Ruleset
from interpreter.authoring.gathering import load_rules
from interpreter.core.reading.merge import Selection

AUTOMA = (sys.executable, "-m", "interpreter")
Clock = Callable[[], float]


@dataclass(frozen=True)
class Row:
    """`bar` and `goal` are the most that `value` may be or, with `at_least`, the least."""

    what: str
    value: float
    bar: float
    goal: float | None = None
    at_least: bool = False
    unit: str = "x"
    detail: str = ""

    def meets(self, limit: float) -> bool:
        return self.value >= limit if self.at_least else self.value <= limit

    @property
    def verdict(self) -> str:
        if not self.meets(self.bar):
            return "MISSED"
        return "holds" if self.goal is None else "goal met" if self.meets(self.goal) else "bar met"


def best_times(*tasks: Callable[[], object], repeats: int, clock: Clock = time.process_time) -> list[float]:
    """Each task's best time. They take turns, so that a busy moment cannot favour one of them."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(repeats):
        for task, taken in zip(tasks, times, strict=True):
            gc.collect()
            began = clock()
            task()
            taken.append(clock() - began)
    return [min(taken) for taken in times]


def peak_bytes(task: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        task()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def children_time() -> float:
    """The CPU time of all the child processes that have ended."""
    import resource  # Windows has none, and tests there import this module

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def piped(*command: str) -> str:
    """The output of a command whose input is an empty pipe."""
    return subprocess.run(command, input="", stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def unattended(game: str, *variants: str) -> Ruleset:
    return load_rules(Selection(game, list(variants), unattended=True))


def both(first: float, second: float) -> str:
    return f"{duration(first)} beside {duration(second)}"


def duration(seconds: float) -> str:
    unit, scale = next(each for each in (("s", 1), ("ms", 1e3), ("us", 1e6), ("ns", 1e9)) if seconds * each[1] >= 1)
    return f"{seconds * scale:.4g} {unit}"
