"""Edits by forms that are refused, and rules that load too slowly or stick in a trial game."""

from benchmarks.hostile_files import written
from interpreter.authoring.check import check
from interpreter.core.reading.merge import Selection
from web.backend.calls import perform

RULE = {"game": "bruges", "file": "mine.yaml", "text": "format: 1\nid: mine\nextends: bruges\nadd: {score.bonus: 1}\n"}


def _put(path, field, value):
    edit = {"do": "put", "path": path, "field": field, "value": value}
    perform({"call": "form_edit", "rule": RULE, "lang": "en", "edit": edit})


def same_message(folder):
    _put("messages.actions.flood.0", "", "It loses all its guilders.")


def no_name_in_it(folder):
    _put("score.bonus", "name", "?!")


def _checked(folder, text):
    (folder / "mine.yaml").write_text(f"format: 1\nid: mine\n{text}\n", "utf-8")
    return check(Selection("mine.yaml"))


def sticks(folder):
    return _checked(folder, "state: {n: {start: 0, min: 0}}\nflow: {only: {do: n -= 1}}")


def sticks_by_change(folder):
    return _checked(folder, "extends: bruges\nchange: {dice.automa_die.faces: 1..7}")


def too_much_to_load(folder):
    return check(Selection(str(written("many ranges", folder))))
