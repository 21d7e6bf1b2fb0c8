"""The faults of files, zips and links that come in."""

import zipfile

from packing import packed, zipped

from interpreter.authoring.bundles import rules_in_zip
from web.backend import every_call, own_files
from web.backend.calls import perform

every_call()


def _pick(name, content):
    perform({"call": "import_file", "name": name, "content": packed(content), "lang": "en"})


def damaged_zip(folder):
    _pick("mine.zip", zipped({"mine.yaml": "format: 1"})[:50])


def locked_zip(folder):
    _pick("mine.zip", zipped({"mine.yaml": "format: 1"}, zipfile.ZIP_BZIP2))


def bad_entry(folder):
    _pick("mine.zip", zipped({"../mine.yaml": "format: 1"}))


def damaged_link(folder):
    perform({"call": "open_link", "link": "1eNo", "lang": "en"})


def nothing_to_import(folder):
    _pick("rules.pdf", "%PDF-1.7")


def companion_alone(folder):
    _pick("de.yaml", "format: 1\ntexts: {Go: Los}\n")


def table_fits_nothing(folder):
    _pick("shopping.csv", "item,price\nmilk,2\n")


def zip_needs_unpacking(folder):
    (folder / "two.zip").write_bytes(zipped({"one.yaml": "id: one", "two.yaml": "id: two"}))
    rules_in_zip(str(folder / "two.zip"))


def table_sticks(folder):
    table = "data: {loot: {columns: {worth: number}, rows: [{worth: 1}, {worth: 2}]}}"
    rules = f"format: 1\nid: toy\n{table}\nflow: {{main: {{do: [say: '{{loot[2]}}']}}}}\n"
    cards = [{"id": 1, "values": {"worth": 1}, "unread": {}, "borrowed": False}]
    ready = {"call": "write_cards", "cards": cards, "separator": ",", "ready": True}
    with own_files.trying({"toy.yaml": rules.encode()}):
        perform({**ready, "rules": {"game": "toy"}, "table": "loot"})
