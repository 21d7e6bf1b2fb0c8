"""Faults of saves that no file of rules can show."""

from interpreter.play.saves.format import as_line


def not_storable(folder):
    as_line({"progress": "not a list"})
