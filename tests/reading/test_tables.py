"""Data tables from spreadsheets, and back."""

import csv
import io
import json
import subprocess

import openpyxl
import pytest
from invented import faults_of, flow, ruleset, told, variant, write
from support import AUTOMA, ROOT

import interpreter

TABLE = """
    types:
      size: {values: {small: s, large: l}}
    data:
      goods:
        columns: {id: number -5..40, rare: yes or no, size: size, top_price: maybe number, remark: maybe text}
        unique: [id]
        rows:
          - {id: 1, rare: no, size: small}
    score:
      goods: count(goods)
"""
HEADER = ["id", "rare", "size", "top_price", "remark"]
CELLS = [["3", "x", "large", "", 'Più "caffè", sì; no'], ["-2", "", "small", "7", ""]]
ROWS = ((3, True, 1, None, 'Più "caffè", sì; no'), (-2, False, 0, 7, None))


def as_csv(rows, separator=",", encoding="utf-8", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def with_cell(column, text):
    return as_csv([HEADER, [text if at == column else cell for at, cell in enumerate(CELLS[0])], CELLS[1]], ";")


CLEAN = [HEADER, *CELLS]
SAVED = {
    "clean": as_csv(CLEAN),
    "Excel's UTF-8": as_csv(CLEAN, encoding="utf-8-sig"),
    "German Excel": as_csv(CLEAN, ";", "cp1252"),
    "Unicode text": as_csv(CLEAN, "\t", "utf-16"),
    "a separator line": b"sep=;\r\n" + as_csv(CLEAN, ";"),
    "all quoted": as_csv(CLEAN, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "other headings": as_csv([["ID", " Rare", "SIZE ", "Top price", "Remark"], *CELLS]),
    "other order": as_csv([row[::-1] for row in CLEAN]),
    "spaces around cells": as_csv([[f" {cell} " for cell in row] for row in CLEAN]),
    "a title and empty rows": as_csv([["My goods"], [], HEADER, [""] * 5, CELLS[0], [], CELLS[1], [""] * 5], ";"),
    "empty columns": as_csv([["", *row, "", ""] for row in CLEAN]),
    "short rows": as_csv([HEADER, CELLS[0], CELLS[1][:4]]),
    **{f"the number {text}": with_cell(0, text) for text in ("3.0", "3,0", "03", "+3", "3.00E+00")},
    **{f"the mark {text}": with_cell(1, text) for text in ("X", "yes", "ja", "Sì", "TRUE", "WAHR", "1", "1.0")},
    **{f"the value {text}": with_cell(2, text) for text in ("LARGE", "l")},
    "a workbook": as_xlsx([HEADER, [3.0, True, "large", None, CELLS[0][4]], [-2, False, "small", 7]]),
    "a workbook's second sheet": as_xlsx([["Notes"]], [["My goods"], [], *CLEAN]),
}


@pytest.fixture
def toy(tmp_path):
    return ruleset(tmp_path, TABLE)


def loaded(toy, content):
    return interpreter.load(toy, data={"goods": write(toy.with_name("mine.csv"), content)})


def refused(toy, content):
    faults = faults_of(toy, data={"goods": write(toy.with_name("mine.csv"), content)})
    return [(fault.id, fault.place.line, fault.place.column) for fault in faults if not fault.warning]


def exported(toy, *flags):
    return subprocess.run([*AUTOMA, "data", toy, "goods", *flags], cwd=ROOT, capture_output=True, check=True).stdout


@pytest.mark.parametrize("way", SAVED)
def test_a_table_is_read_however_it_was_saved(toy, way):
    rules = loaded(toy, SAVED[way])
    assert rules.data["goods"].rows == ROWS
    assert [fault.id for fault in rules.warnings] == ["not_unicode"] * (way == "German Excel")


def test_an_optional_column_may_be_missing_but_is_named_as_is_an_unknown_one(toy):
    rules = loaded(toy, "id,rare,size,remrak\n3,,s,Hello\n")
    assert rules.data["goods"].rows == ((3, False, 0, None, None),)
    missing, unknown = (fault.message for fault in rules.warnings)
    assert "is missing" in missing and "top_price" in missing and "Did you mean `remark`?" in unknown


def test_every_fault_comes_in_one_run_with_its_row_and_column(toy):
    content = "Goods\nid,rare,size\n1,x,s\n41,maybe,s\n1,,huge\n,,s\n5,,s,too,long\n"
    assert refused(toy, content) == [
        ("bad_value", 4, 1),
        ("bad_value", 4, 2),
        ("repeated_cell", 5, 1),
        ("unknown", 5, 3),
        ("bad_value", 6, 1),
        ("row_too_long", 7, 4),
    ]


@pytest.mark.parametrize("text", ["3.5", "3,5", "1.000", "1,000", "3 4", "3e1", "3.5E+00", "03/01/2026", "#REF!", "²"])
def test_what_is_not_plainly_a_whole_number_is_never_read_as_one(toy, text):
    assert refused(toy, with_cell(3, text)) == [("bad_value", 2, 4)]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("id,size\n1,s\n", "missing_column"),
        ("3,x,large\n", "missing_column"),
        ("id,rare,size,ID\n1,,s,2\n", "repeated_column"),
        ("id,rare,size\n", "empty_table"),
        ("", "empty_table"),
        (b"PK\3\4 and no more", "not_a_workbook"),
        (as_xlsx([HEADER, [1, "", "s", "=2+2"]]), "bad_value"),
    ],
    ids=range(7),
)
def test_a_table_that_cannot_be_right(toy, content, fault):
    assert [each[0] for each in refused(toy, content)] == [fault]


def test_an_open_quote_does_not_swallow_the_rows_below_it(toy):
    assert refused(toy, 'id,rare,size,remark\n1,,s,"Hello\n2,,s,\n3,,s,\n') == [("open_quote", 2, 4)]


def test_a_table_of_a_variant_that_is_not_chosen_is_pointed_to(toy):
    [fault] = faults_of(toy, data={"cards": toy})
    assert fault.id == "no_table" and "variant" in fault.hint


def said_of(folder, column, cell, heading="it"):
    """What a game says of the one cell of a table, before and after it is saved and resumed."""
    table = f"types: {{size: {{values: [small, large]}}}}\ndata: {{t: {{columns: {{n: number, it: {column}}}}}}}\n"
    toy = ruleset(folder, table, flow("- ask: wait\n- say: '{t[1].it}'"), "questions: {wait: {text: Go on.}}")
    rules = interpreter.load(toy, data={"t": write(folder / "t.csv", as_csv([["n", heading], [1, cell]]))})
    interpreter.start(rules, save=folder / "save").close()
    with interpreter.resume(folder / "save") as game:
        return told(game.send(""))[0]


@pytest.mark.parametrize("cell", ["", "-", "–", "—", "--", "none", "[]"])
@pytest.mark.parametrize("column", ["list of size", "list of number", "list of text", "list of list of size"])
def test_a_dash_in_a_column_of_lists_is_an_empty_list(tmp_path, column, cell):
    assert said_of(tmp_path, column, cell) == "none"


@pytest.mark.parametrize(
    ("column", "cell", "said"),
    [
        ("list of list of size", "[[small, large], [], [large]]", "small, large; none; large"),
        ("list of list of size", "small large, large", "small, large; large"),
        ("list of size", "[small large]", "small, large"),
        ("list of text", "[Action] Draw one", "[Action] Draw one"),
        ("text", "[a, b]", "[a, b]"),
        ("yes or no", "–", "no"),
    ],
)
def test_a_cell_may_spell_its_value_out(tmp_path, column, cell, said):
    assert said_of(tmp_path, column, cell) == said


def test_a_variant_names_the_owners_file_once(toy, tmp_path):
    write(tmp_path / "mine.csv", SAVED["German Excel"])
    assert interpreter.load(variant(tmp_path, "owned", "data: {goods: mine.csv}")).data["goods"].rows == ROWS


def test_the_round_trip_is_exact_and_no_text_becomes_a_formula(toy, tmp_path):
    texts = ["=1+1", "+2 coins", "-1 point", "@home", "'=quoted", "'plain", "two\nlines", "none", "-", "“ü”, €"]
    rows = [{"id": at - 1, "rare": at % 2 == 0, "size": "large", "remark": text} for at, text in enumerate(texts)]
    source = variant(tmp_path, "filled", "change: " + json.dumps({"data.goods.rows": rows}, ensure_ascii=False))
    content = exported(source)
    assert content.startswith(b"\xef\xbb\xbf")
    written = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [row["remark"][0] for row in written[:4]] == ["'"] * 4 and written[0]["id"] == "-1"
    assert [row[4] for row in loaded(toy, content).data["goods"].rows] == texts
    assert exported(toy, "--data", f"goods={tmp_path / 'mine.csv'}") == content
