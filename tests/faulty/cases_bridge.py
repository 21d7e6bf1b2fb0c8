"""The faults of the app's requests."""

from web.backend import every_call
from web.backend.calls import perform

every_call()


def bad_request(folder):
    perform({"call": "eval", "code": "1"})


def not_open(folder):
    perform({"call": "log", "game": -1})


def bad_file_name(folder):
    perform({"call": "put_files", "files": {"../mine.yaml": ""}})


def id_is_fixed(folder):
    rule = {"game": "bruges", "file": "bruges/variants/mine.yaml", "text": "format: 1\nid: ours\nextends: bruges\n"}
    perform({"call": "forms", "rule": rule, "lang": "en"})


def _made_edit(*edits):
    made = perform({"call": "new_made", "name": "Rival", "start": "deck", "lang": "en"})
    try:
        for do, path, value in edits:
            perform({"call": "put_files", "files": made["files"]})
            edit = {"do": do, "path": path, "field": "name" if "." in path else "", "value": value}
            made = perform({"call": "made_edit", "game": "rival", "edit": edit, "lang": "en"})
    finally:
        perform({"call": "remove_files", "names": ["rival.yaml"]})


def form_needs_number(folder):
    _made_edit(("put", "turns", "ten"))


def form_needs_name(folder):
    _made_edit(("put", "title", " "))


def form_name_taken(folder):
    _made_edit(("add", "counters", "Coins"), ("add", "counters", "coins"))


def form_needs_plain_name(folder):
    _made_edit(("add", "levels", ""), ("put", "levels.1", "Hard!"))


def form_needs_headings(folder):
    perform({"call": "new_from_sheet", "name": "Rival", "file": "cards.csv", "content": "", "lang": "en"})
