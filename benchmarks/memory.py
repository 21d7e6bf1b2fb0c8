"""The peak memory of the largest process, over the commands that do the most."""

import sys
from collections.abc import Iterator

from .measuring import AUTOMA, Row, piped

COMMANDS = (
    "play bruges --auto --seed 1",
    "play libertalia --auto --seed 1",
    "simulate bruges --games 500 --jobs 1",
    "simulate bruges --games 5000 --jobs 1",
    "simulate libertalia --games 500 --jobs 2 --against captain",
)
# A child's peak begins at its parent's size, so a small process stands between this one and the command.
GO_BETWEEN = """
import resource, subprocess, sys
assert subprocess.run(sys.argv[2:], capture_output=True).returncode == int(sys.argv[1])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


def peak_megabytes(*arguments: str, status: int = 0) -> float:
    return int(piped(sys.executable, "-c", GO_BETWEEN, str(status), *AUTOMA, *arguments)) * BYTES_A_UNIT / 1e6


def memory() -> Iterator[Row]:
    peaks = {command: peak_megabytes(*command.split()) for command in COMMANDS}
    detail = "\n".join(f"{peak:.1f} MB for `{command}`" for command, peak in peaks.items())
    yield Row("peak memory of a process", max(peaks.values()), 100, unit="MB", detail=detail)
