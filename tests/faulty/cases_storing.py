"""Faults of saves that no file of rules can show."""

import json

from interpreter.play.saves.format import as_line


def not_storable(folder):
    as_line({"progress": json.loads("[" * 200 + "]" * 200)})
