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
