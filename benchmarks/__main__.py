"""Prints the table of benchmarks, and exits with 1 if one misses its bar."""

import os
import platform
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from unittest.mock import patch

import click

from . import app, bridge, conditions, files, games, growth, hostile, loading, memory, saves, translations
from .measuring import Row

BENCHMARKS: dict[str, Callable[[], Iterator[Row]]] = {
    "conditions": conditions.conditions,
    "game": games.game,
    "start-up": loading.start_up,
    "jobs": games.jobs,
    **{name: partial(growth.growth, name) for name in growth.INPUTS},
    "games": games.more_games,
    "jumps": saves.more_jumps,
    "deck": saves.large_deck,
    "translations": translations.more_translations,
    "output": translations.more_output,
    "ctrl-c": games.stopping,
    "files": files.more_files,
    "resume": saves.resume,
    "memory": memory.memory,
    "refusals": hostile.refusals,
    "forms": bridge.forms,
    "calls": bridge.calls,
    "app": app.app,
    "app-start": app.start,
    "app-house-rules": app.house_rules,
    "app-restore": app.restore,
    "app-comparison": app.comparison,
    "app-screens": app.screens,
}
LAYOUT = "{:<54} {:>9} {:>7} {:>7}  {}"


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (
        f"{model[1] if model else platform.processor() or 'Unknown processor'}, {cores} cores, "
        f"{platform.system()} {platform.machine()}, {platform.python_implementation()} {platform.python_version()}"
    )


def shown(row: Row) -> str:
    bar, goal = (
        f"{'>=' if row.at_least else '<='} {limit:g}" if limit is not None else "" for limit in (row.bar, row.goal)
    )
    line = LAYOUT.format(row.what, f"{row.value:.2f} {row.unit:<2}", bar, goal, row.verdict)
    return f"{line}\n{indent(row.detail, '    ')}"


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them."""
    click.echo(f"{hardware()}. Load average {os.getloadavg()[0]:.1f}.")
    click.echo("Each time is the best of several, taken in turn with its baseline.\n")
    click.echo(LAYOUT.format("what", "measured", "bar", "goal", "").rstrip())
    missed = False
    # Waiting for the disk is no processor time, and would be most of the run. The commands that are started still wait.
    with TemporaryDirectory() as home, patch("os.fsync", lambda descriptor: None):
        os.environ["AUTOMA_HOME"] = home  # away from the user's saves and rulesets
        # An installed package has its bytecode, so the commands may keep theirs, whatever the environment says.
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(home, "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in names or BENCHMARKS:
            for row in BENCHMARKS[name]():
                click.echo(shown(row))
                missed |= not row.meets(row.bar)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
