"""How soon, and in how much memory, the real command refuses a file that is past a limit."""

import time
from collections.abc import Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from .hostile_files import HOSTILE, SLOW, written
from .measuring import Row
from .memory import peak_megabytes


def refusals() -> Iterator[Row]:
    yield from _refusals(HOSTILE, "at a limit", most_seconds=2)
    yield from _refusals(SLOW, "at the budget of a load", most_seconds=5)


def _refusals(names: Collection[str], where: str, most_seconds: int) -> Iterator[Row]:
    seconds, peaks = {}, {}
    for name in names:
        with TemporaryDirectory() as folder:
            path, began = written(name, Path(folder)), time.perf_counter()
            peaks[name] = peak_megabytes("play", str(path), status=1)
            seconds[name] = time.perf_counter() - began
    for figures, what, bar, unit in ((seconds, "slowest", most_seconds, "s"), (peaks, "largest", 300, "MB")):
        worst = max(figures, key=figures.__getitem__)
        yield Row(f"the {what} of {len(names)} refusals {where}", figures[worst], bar, unit=unit, detail=worst)
