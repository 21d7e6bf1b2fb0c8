"""Every command of the terminal, and every line typed in play, on a usual input and on one ten times its size."""

import gc
import multiprocessing
import os
import pkgutil
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, redirect_stdout
from functools import partial
from importlib import import_module
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from click.testing import CliRunner

import interpreter
from interpreter.cli.commands import automa
from interpreter.cli.terminal import Terminal
from interpreter.play import session
from interpreter.play.saves.store import MemoryStore

from . import inputs
from .measuring import Row, both, peak_bytes

BAR = 12
MOST_REPEATS, SECONDS_A_ROW = 5, 0.1
Measure = Callable[[Callable[[], object]], float]


class Input(NamedTuple):
    """`make` is timed as the playing of the game. `in_full` also measures its memory and its bytes."""

    what: str
    usual: int
    make: Callable[[Path, int], None]
    commands: Sequence[str]
    typed: Sequence[str] = ()
    in_full: bool = False


MISSPELT = ("udno", "gilders +1")
TYPED = ("why", "why more", "state", "score", "log", "log 5", "rules", "help", "fix", "undo", "undo to 2", *MISSPELT)
RESUMING = ("resume", "resume --reload", "list", "")
INPUTS = {
    "rounds": Input(
        "rounds of Bruges",
        12,  # 100 lines
        inputs.rounds_of_bruges,
        RESUMING,
        [*TYPED, "33444", "guilders +1", "ran_out", "fix 2 33434"],
        in_full=True,
    ),
    "question": Input(
        "lines at one question",
        100,
        inputs.lines_at_one_question,
        ["resume"],
        [*TYPED, "", "points +1", "point", "fix 2 points +3", "redo", "redo 9999", "quit"],
        in_full=True,
    ),
    "rules": Input(
        "rules",
        180,  # these take about as long to load as a shipped game
        inputs.invented_rules,
        [
            *RESUMING,
            *(f"{command} invented" for command in ("play", "play --auto", "check", "show", "show --aid")),
            *("show invented --format html", "test invented examples.yaml", "simulate invented --games 20"),
            *("new mine --extends invented", "new mine --copy invented"),
        ],
        [*TYPED, "", "coins_1 +1", "gift_1", "fix 2 coins_1 +1"],
        in_full=True,
    ),
    "rows": Input(
        "rows of a table",
        300,
        inputs.data_rows,
        ["resume", "play cards", "check cards", "show cards --aid", "data cards cards"],
        [*TYPED, "", "points +1", "shuffle", "fix 2 point"],
        in_full=True,
    ),
    "turns": Input(
        "turns", 100, inputs.turns, ["play turns --auto", "simulate turns --games 20"], ["log", "fix 1 points +2"]
    ),
    "saves": Input("saved games", 20, inputs.saved_games, ["resume", "list", ""]),
    "house-rules": Input("house rules", 5, inputs.house_rules, ["play mine-0", "list", "", "new mine"]),
}


def growth(name: str) -> Iterator[Row]:
    given = INPUTS[name]
    _warm_up()
    with TemporaryDirectory() as folder:
        homes = {size: Path(folder, str(size)) for size in (10 * given.usual, given.usual)}
        title = f"ten times {given.usual} {given.what}"
        yield timed(f"{title}: playing", [partial(alone, _make, given, *each, seconds) for each in homes.items()])
        if given.in_full:
            peaks = [alone(_make, given, size, home, peak_bytes) for size, home in homes.items()]
            sizes = [sum(save.stat().st_size for save in home.glob("saves/*")) for home in homes.values()]
            yield from (_bytes("  its peak memory", *peaks), _bytes("  the save's bytes", *sizes))
            peaks = [alone(_command, home, "resume", peak_bytes) for home in homes.values()]
            yield _bytes("  automa resume: peak memory", *peaks)
        for command in given.commands:
            runs = [partial(alone, _command, home, command, seconds) for home in homes.values()]
            yield timed(f"  automa {command}", runs)
        games = [_resumed(home) for home in homes.values()]
        for line in given.typed:
            yield timed(f"  > {line or '(Enter)'}", [partial(alone, _line, game, line) for game in games])


def timed(what: str, runs: Sequence[Callable[[], float]]) -> Row:
    """The best of each, taken in turn. A slow row is run once, unless it seems to miss."""
    began, (large, small) = time.perf_counter(), (run() for run in runs)
    for _ in range(MOST_REPEATS - 1):
        if time.perf_counter() - began < SECONDS_A_ROW or large > BAR * small:
            large, small = min(large, runs[0]()), min(small, runs[1]())
    return Row(what, large / small, BAR, detail=both(large, small))


def _bytes(what: str, large: float, small: float) -> Row:
    return Row(what, large / small, BAR, detail=f"{large / 1e3:.0f} kB beside {small / 1e3:.0f} kB")


def seconds(task: Callable[[], object]) -> float:
    began = time.process_time()
    task()
    return time.process_time() - began


def _warm_up() -> None:
    """Imports and the grammar cost the same for any input, and would hide its growth."""
    for module in pkgutil.walk_packages(interpreter.__path__, "interpreter."):
        import_module(module.name)
    with TemporaryDirectory() as folder:
        _make(INPUTS["house-rules"], 1, Path(folder, "home"), seconds)
        _command(Path(folder, "home"), "resume", seconds)


def alone(task: Callable[..., float], *arguments: object) -> float:
    """In a copy of this process, so that it changes no game and fills no cache for the next."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=lambda: theirs.send(task(*arguments)))
    gc.freeze()  # or a collection would copy all the memory
    with theirs:
        process.start()
    gc.unfreeze()
    figure: float = ours.recv()
    process.join()
    return figure


@contextmanager
def _at(home: Path) -> Iterator[None]:
    with patch.dict(os.environ, AUTOMA_HOME=str(home)), chdir(home):
        yield


def _make(given: Input, size: int, home: Path, measure: Measure) -> float:
    shutil.rmtree(home, ignore_errors=True)
    (home / "rulesets").mkdir(parents=True)
    with _at(home):
        return measure(partial(given.make, home, size))


def _command(home: Path, command: str, measure: Measure) -> float:
    """A bare `automa` takes the first entry of its menu."""

    def run() -> None:
        result = CliRunner().invoke(automa, command, "" if command else "1\n", catch_exceptions=False)
        if result.exit_code:
            raise AssertionError(f"`automa {command}` failed: {result.output}")

    with TemporaryDirectory() as copy, _at(shutil.copytree(home, Path(copy, "home"))):
        return measure(run)


def _resumed(home: Path) -> interpreter.Game:
    return interpreter.Game(session.resume(MemoryStore(next(home.glob("saves/*.automa")).read_bytes())))


def _line(game: interpreter.Game, line: str) -> float:
    """Until the reply is laid out."""
    with redirect_stdout(StringIO()):
        taken = seconds(lambda: Terminal().show(game.send(line)))
    if game.reply.error and line not in MISSPELT:
        raise AssertionError(f"{line!r} was refused: {game.reply.error.text}")
    return taken
