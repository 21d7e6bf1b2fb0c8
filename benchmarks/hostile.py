"""How soon, and in how much memory, the real command refuses a file that is past a limit."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from .hostile_files import HOSTILE, written
from .measuring import Row
from .memory import peak_megabytes


def refusals() -> Iterator[Row]:
    seconds, peaks = {}, {}
    for name in HOSTILE:
        with TemporaryDirectory() as folder:
            path, began = written(name, Path(folder)), time.perf_counter()
            peaks[name] = peak_megabytes("play", str(path), status=1)
            seconds[name] = time.perf_counter() - began
    for figures, what, bar, unit in ((seconds, "slowest", 2, "s"), (peaks, "largest", 300, "MB")):
        worst = max(figures, key=figures.__getitem__)
        yield Row(f"the {what} of {len(HOSTILE)} refusals at a limit", figures[worst], bar, unit=unit, detail=worst)
