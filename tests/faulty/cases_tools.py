"""Faults of the tools that no file of rules can show."""

from unittest.mock import patch

from interpreter.authoring.scaffold import draft
from interpreter.cli.commands import automa


def not_on_windows(folder):
    with patch("sys.platform", "win32"):
        draft("con", None, None)


def wrong_call(folder):
    automa(["check"])


def wrong_option(folder):
    automa(["simulate", "bruges", "--games", "0"])
