"""Faults of tables, encodings and misplaced files, which no line of a ruleset can show."""

import datetime
import os
from unittest import mock

import openpyxl
from invented import ruleset, write

import interpreter
from interpreter.authoring.inventory import search

HEADER = ["name", "rare", "cost"]


def _csv(folder, rows, header="name,rare,cost", encoding="utf-8", cost="maybe number"):
    (folder / "cards.csv").write_bytes(f"{header}\n{rows}\n".encode(encoding))
    return _load(folder, cost)


def _load(folder, cost="number"):
    table = f"data:\n  cards: {{columns: {{name: text, rare: yes or no, cost: {cost}}}, file: cards.csv}}"
    return interpreter.load(ruleset(folder, table)).warnings


def _workbook(folder, name="Mill", change=lambda sheet: None):
    book = openpyxl.Workbook()
    book.active.append(HEADER)
    book.active.append([name, "x", 1])
    change(book.active)
    book.save(folder / "cards.csv")
    return _load(folder)


def _at_home(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("format: 1\nid: mine\nextends: bruges\n", "utf-8")
    with mock.patch.dict(os.environ, AUTOMA_HOME=str(folder)):
        return list(search().unusable.values())


def not_unicode(folder):
    return _csv(folder, "Bürger,x,1", encoding="cp1252")


def unknown_encoding(folder):
    return _csv(folder, "Bürger,x,1", encoding="cp850")


def no_such_home(folder):
    with mock.patch("os.path.expanduser", str):  # Windows makes one up
        interpreter.start(interpreter.load(ruleset(folder)), save="~nobody-here/x.automa")


def impossible_name(folder):
    interpreter.start(interpreter.load(ruleset(folder)), save="x\0.automa")


def long_seed(folder):
    interpreter.start(interpreter.load(ruleset(folder)), seed=10**5000)


def column_left_out(folder):
    return _csv(folder, "Mill,x", header="name,rare")


def extra_columns(folder):
    return _csv(folder, "Mill,x,1", header="name,rare,cost,artist,page")


def no_heading(folder):
    return _csv(folder, "Mill,x,1,sold", header="name,rare,cost,")


def rows_above(folder):
    return _csv(folder, "name,rare,cost\nWell,x,2", header="Mill,x,1")


def note_below(folder):
    return _csv(folder, "Mill,x,1\n\nFrom the second printing", cost="number")


def total_below(folder):
    return _csv(folder, "Mill,x,1\nWell,,2\nTotal,,3", cost="number")


def note_or_row(folder):
    return _csv(folder, "Mill,x,1\n\nFrom the second printing")


def cell_failed(folder):
    return _csv(folder, "#REF!,x,1")


def cell_not_worked_out(folder):
    return _workbook(folder, "=B2")


def cell_became_date(folder):
    return _workbook(folder, datetime.date(2026, 1, 2))


def cell_became_number(folder):
    return _csv(folder, "2.00E+03,x,1")


def several_sheets(folder):
    return _workbook(folder, change=lambda sheet: sheet.parent.copy_worksheet(sheet))


def hidden_sheet(folder):
    def hide(sheet):
        sheet.parent.create_sheet().append(["Notes"])
        sheet.sheet_state = "hidden"

    return _workbook(folder, change=hide)


def hidden_rows(folder):
    return _workbook(folder, change=lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True))


def wrong_ending(folder):
    return _at_home(folder, "mine.yaml.txt")


def wrong_folder(folder):
    return _at_home(folder, "download/mine.yaml")


def name_hidden(folder):
    (folder / "mine.yml").write_text("format: 1\nid: mine\nextends: bruges\n", "utf-8")
    return _at_home(folder, "mine.yaml")


def head_start(folder):
    text = "format: 1\nid: mine\nextends: bruges\nchange:\n  state.canals.left.built: 1\n"
    return interpreter.load(write(folder / "mine.yaml", text))
