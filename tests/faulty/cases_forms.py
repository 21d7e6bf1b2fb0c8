"""Edits by forms that are refused, though the rules would load."""

from interpreter.bridge.calls import perform

RULE = {"game": "bruges", "file": "mine.yaml", "text": "format: 1\nid: mine\nextends: bruges\nadd: {score.bonus: 1}\n"}


def _put(path, field, value):
    edit = {"do": "put", "path": path, "field": field, "value": value}
    perform({"call": "form_edit", "rule": RULE, "lang": "en", "edit": edit})


def same_message(folder):
    _put("messages.actions.flood.0", "", "It loses all its guilders.")


def no_name_in_it(folder):
    _put("score.bonus", "name", "?!")
