"""Faults of the tools that no file of rules can show."""

from unittest.mock import patch

from interpreter.authoring.scaffold import draft


def not_on_windows(folder):
    with patch("sys.platform", "win32"):
        draft("con", None, None)
