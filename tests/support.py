"""What tests in every folder need."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

import interpreter
from interpreter.cli.main import main

ROOT = Path(__file__).resolve().parent.parent
AUTOMA = [sys.executable, "-m", "interpreter"]


def run(*arguments, lines=(), cwd=None, env=None):
    """The real command, in a real pipe."""
    return subprocess.run(
        [*AUTOMA, *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT), **(env or {})},
        timeout=120,
    )


def run_here(*arguments, lines=()):
    """The real entry point in this process, which saves a start-up."""
    typed = io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in lines).encode()), "utf-8")
    out, errors = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True) for _ in range(2))
    command, status = ["automa", *map(str, arguments)], 0
    # Ctrl-C stays with pytest.
    with patch("sys.argv", command), patch("sys.stdin", typed), patch("signal.signal"):
        with redirect_stdout(out), redirect_stderr(errors):
            try:
                main()
            except SystemExit as stop:
                status = stop.code or 0
    return subprocess.CompletedProcess(command, status, *(each.buffer.getvalue().decode() for each in (out, errors)))


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def ruleset_files(game, folder=ROOT / "rulesets"):
    """A shipped ruleset's main file, and the parts that it includes."""
    main = folder / f"{game}.yaml"
    return [main, *(folder / name for name in yaml.load(main.read_text("utf-8"), yaml.BaseLoader).get("include", []))]


@cache
def shipped(game, *variants):
    return interpreter.load(game, variants=variants)


def send(game, *lines):
    """Send lines that must be accepted, and give the last reply."""
    for line in lines:
        assert game.send(line).error is None, (line, game.reply.error)
    return game.reply


def standing(reply):
    """All of a reply that describes the game, and none of what was just said."""
    return reply.question, reply.state, reply.winner, reply.score


def said(reply):
    return "\n".join(event.text for event in reply.events)


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)
