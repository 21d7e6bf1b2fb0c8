"""What tests in every folder need."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import yaml

import interpreter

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
