"""From the command line to the first question."""

import sys
from collections.abc import Iterator
from functools import partial

from .measuring import AUTOMA, Row, best_times, both, children_time, piped

BARE_IMPORTS = (sys.executable, "-c", "import click, yaml, lark, jsonschema")
GAMES = ("bruges", "libertalia")


def start_up() -> Iterator[Row]:
    commands = [BARE_IMPORTS, *((*AUTOMA, "play", game) for game in GAMES)]
    bare, *times = best_times(*(partial(piped, *command) for command in commands), repeats=25, clock=children_time)
    for game, taken in zip(GAMES, times, strict=True):
        yield Row(
            f"`play {game}` to its first question / bare imports", taken / bare, 2.2, 1.5, detail=both(taken, bare)
        )
