"""Faults of a ruleset in parts."""

from unittest import mock

from invented import ruleset, write

import interpreter
from interpreter.authoring import gathering, search_paths


def _including(folder, names, part="terms: {one: 1}"):
    write(folder / "talk.yaml", part)
    return interpreter.load(ruleset(folder, f"include: {names}")).warnings


def bad_include(folder):
    return _including(folder, "{talk: true}")


def included_twice(folder):
    return _including(folder, "[talk.yaml, talk.yaml]")


def not_in_a_part(folder):
    return _including(folder, "talk.yaml", "id: talk")


def parts_overlap(folder):
    return _including(folder, "talk.yaml\ntitle: One", "title: Two")


def part_elsewhere(folder):
    return _including(folder, "talk")


def is_a_part(folder):
    _including(folder, "talk.yaml")
    return interpreter.load(folder / "talk.yaml").warnings


def shipped_part(folder):
    write(folder / "shipped/toy/talk.yaml", "title: Toy")
    with (
        mock.patch.object(gathering, "shipped", lambda name: folder / "shipped"),
        mock.patch.object(search_paths, "shipped", lambda name: folder / "shipped"),
    ):
        return _including(folder, "toy/talk.yaml")


def words_of_nothing(folder):
    return _including(folder, "talk.yaml", "words: {actions.gone: {because: it may}}")
