"""A table gives the clean file's rows, or a message that names the cause."""

import datetime
import io
import zipfile

import openpyxl
import pytest
from invented import faults_of, ruleset, write

import interpreter

TABLE = """
    data:
      cards:
        columns: {cost: number, name: text, bonus: maybe number}
        rows: [{cost: 1, name: Mill}]
    score:
      cards: count(cards)
"""
HEADER = ["cost", "name", "bonus"]
CLEAN = [HEADER, [1, "Mill", 5], [2, "Well", 5]]
ROWS = ((1, "Mill", 5), (2, "Well", 5))


def workbook(change=lambda book: None, **sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(out)
    return out.getvalue()


def edited(content, old, new, within="xl/worksheets/sheet1.xml"):
    """With XML that openpyxl would not write."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(out, "w") as target:
        assert old in source.read(within)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def rows_and_warnings(content):
        rules = interpreter.load(ruleset(tmp_path, TABLE), data={"cards": write(tmp_path / "mine.csv", content)})
        warnings = [fault for fault in rules.warnings if fault.id != "column_left_out"]
        return rules.data["cards"].rows, [f"{fault.id}: {fault.message}" for fault in warnings]

    return rows_and_warnings


@pytest.fixture
def refused(tmp_path):
    def faults(content):
        found = faults_of(ruleset(tmp_path, TABLE), data={"cards": write(tmp_path / "mine.csv", content)})
        return [(fault.id, fault.place.line, fault.place.column) for fault in found if not fault.warning]

    return faults


@pytest.mark.parametrize("other", [CLEAN, [["Title"], ["name", "cost"], ["Inn", 3]]])
def test_another_sheet_with_the_header_is_named(read, other):
    rows, [warning] = read(workbook(Base=CLEAN, Expansion=other, Notes=[["name"], ["Ann"]]))
    assert rows == ROWS and "`Expansion`" in warning and "Notes" not in warning


def test_every_sheet_is_looked_at(read):
    _, [warning] = read(workbook(Base=CLEAN, **{f"Notes{at}": [] for at in range(25)}, Last=CLEAN))
    assert "`Last`" in warning


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_or_unfilled_sheet_gives_way(read, state):
    def hide(book):
        book["Old"].sheet_state = state

    assert read(workbook(hide, Blank=[HEADER], Old=[HEADER, [9, "Old"]], New=CLEAN)) == (ROWS, [])


@pytest.mark.parametrize(
    ("rows", "areas", "expected"),
    [
        ([HEADER, [1, "Mill", 5], [2, "Well"]], ["C2:C3"], ROWS),
        ([HEADER, [1, "Mill", 5], [], [2, "Well", 5]], ["A2:A3", "B2:B3", "C2:C3"], ROWS),
        ([["My cards"], *CLEAN], ["A1:C1"], ROWS),
        ([["cost", "Face"], [None, "name", "bonus"], *CLEAN[1:]], ["A1:A2", "B1:C1"], ROWS),
        ([["name", "cost", "bonus"], ["Mill", 1]], ["B2:C2"], ((1, "Mill", 1),)),
    ],
)
def test_merged_cells_all_have_the_value(read, rows, areas, expected):
    def merge(book):
        for area in areas:
            book["Cards"].merge_cells(area)

    assert read(workbook(merge, Cards=rows)) == (expected, [])


def test_a_merged_range_costs_no_more_than_the_rows_that_are_there(read):
    content = workbook(lambda book: book["Cards"].merge_cells("E1:F2"), Cards=CLEAN)
    assert read(edited(content, b"E1:F2", b"E1:XFD1048576")) == (ROWS, [])


@pytest.mark.parametrize("word", ["N/A", "n/a", "NA", "n.a.", "k.A.", "–", "—", "-", "NULL", "None"])
def test_words_for_nothing_in_a_column_that_may_be_empty(read, refused, word):
    assert read(f"cost,name,bonus\n1,{word},{word}\n") == (((1, word, None),), [])
    assert refused(f"cost,name,bonus\n{word},Mill,\n") == [("bad_value", 2, 1)]


def test_a_word_for_nothing_that_is_also_a_value_stays_one(tmp_path):
    toy = ruleset(tmp_path, "types: {land: {values: [eu, na]}}\ndata: {t: {columns: {a: maybe land}, file: t.csv}}")
    write(tmp_path / "t.csv", "a\nNA\nN/A\n")
    assert interpreter.load(toy).data["t"].rows == ((1,), (None,))


def test_a_comma_that_splits_a_text_is_noticed(read, refused):
    assert refused("cost,name,\n1,Gain one, lose two,\n") == [("no_heading", 2, 3)]
    assert read("cost,name,\n1,Gain one, lose two\n")[1] == ["no_heading: There is text under no heading: `lose two`."]
    assert "row_too_long" in read("cost,name,artist\n1,Mill,\n2,Gain one, lose two,\n")[1][-1]


def test_a_column_of_row_numbers_needs_no_heading(read):
    assert read(",cost,name,bonus\n0,1,Mill,5\n1,2,Well,5\n") == (ROWS, [])


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        (datetime.date(2026, 1, 2), "cell_became_date"),
        (datetime.time(3, 1), "cell_became_date"),
        (datetime.timedelta(hours=30), "cell_became_date"),
        ("=A2+1", "cell_not_worked_out"),
        (2e30, "cell_became_number"),
        *((text, "cell_failed") for text in ("#REF!", "#N/A", "#NV", "#NAME?", "#WERT!", "#DIV/0!", "Err:502")),
    ],
)
def test_a_text_that_the_spreadsheet_spoilt_is_refused(refused, value, fault):
    assert refused(workbook(Cards=[*CLEAN, [3, value]])) == [(fault, 4, 2)]


@pytest.mark.parametrize("text", ["02-Jan", "01. Feb", "Jan-02", "1/2/2026", "01.02.2026", "2026-01-02", "03:01:00"])
def test_what_looks_like_a_date_in_a_csv_file_gets_a_warning(read, text):
    assert read(f"cost,name\n1,{text}\n")[1][0].startswith("cell_became_date")


@pytest.mark.parametrize("text", ["1-2", "3:1", "#1", "1/2", "+2 coins", "1-2-3", "May", "=> north"])
def test_what_a_spreadsheet_left_alone_gets_none(read, text):
    assert read(f"cost,name\n1,{text}\n") == (((1, text, None),), [])


@pytest.mark.parametrize(("value", "form", "shown"), [(0.07, "0%", "7%"), (7, "000", "007"), (0.1 + 0.2, "0.0", "0.3")])
def test_a_number_in_a_text_column_is_read_as_it_shows(read, value, form, shown):
    content = workbook(lambda book: setattr(book["A"]["B2"], "number_format", form), A=[HEADER, [1, value]])
    assert read(content) == (((1, shown, None),), [])


def test_a_hundred_per_cent_is_not_one(refused):
    content = workbook(lambda book: setattr(book["A"]["A2"], "number_format", "0%"), A=CLEAN)
    assert refused(content) == [("bad_value", 2, 1)]


def test_a_formula_that_gives_an_empty_text_is_an_empty_cell(read):
    content = edited(workbook(A=[HEADER, [1, "Mill", '=""']]), b'<c r="C2"', b'<c r="C2" t="str"')
    assert read(content) == (((1, "Mill", None),), [])


def test_a_workbook_saved_as_strict_open_xml_is_read(read):
    strict = workbook(Cards=CLEAN)
    for part, name in (("spreadsheetml", "main"), ("officeDocument", "relationships")):
        usual = f"http://schemas.openxmlformats.org/{part}/2006/{name}"
        strict = edited(strict, usual.encode(), f"http://purl.oclc.org/ooxml/{part}/{name}".encode(), "xl/workbook.xml")
    assert read(edited(strict, b"<workbook ", b'<workbook conformance="strict" ', "xl/workbook.xml")) == (ROWS, [])


def test_a_workbook_without_a_sheet_that_can_be_found_is_to_be_saved_again(refused):
    content = edited(workbook(Cards=CLEAN), b"sheets>", b"leaves>", "xl/workbook.xml")
    assert refused(content) == [("not_a_workbook", 1, 1)]


def test_unused_columns_share_one_line(read):
    _, [warning] = read("cost,name," + ",".join(f"x{at}" for at in range(60)) + "\n1,Mill\n")
    assert "`x0`" in warning and "54 more" in warning


def test_notes_below_the_table_are_left_out_with_one_line(read):
    rows, [warning] = read("cost,name,bonus\n1,Mill,5\n2,Well,5\n,,\nSecond printing,,\nChecked twice,,\n")
    assert rows == ROWS and "Second printing" in warning


def test_a_separator_line_may_name_any_sign(read):
    assert read("sep=^\ncost^name^bonus\n1^Mill^5\n2^Well^5\n") == (ROWS, [])


@pytest.mark.parametrize("top", [1, 2])
def test_rows_that_sorting_has_put_above_the_header_are_read(read, top):
    rows = [["Price list", "2027"], *CLEAN[1 : top + 1], HEADER, *CLEAN[top + 1 :], [3, "Inn", 5]]
    for content in (workbook(Cards=rows), "\n".join(",".join(map(str, row)) for row in rows)):
        found, (warning,) = read(content)
        assert found == (*ROWS, (3, "Inn", 5)) and warning.startswith("rows_above")


@pytest.mark.parametrize("names", [['"Ahoy! Mill', "Well", 'Inn 2"'], ['"', '"', "Inn"]])
def test_two_stray_quotes_do_not_swallow_the_rows_between_them(refused, names):
    lines = [f"{cost},5,{name}" for cost, name in enumerate(names)]
    assert refused("\n".join(["cost,bonus,name", *lines, ""]))[0][0] == "open_quote"


def test_a_text_of_several_lines_is_one_cell(read):
    text = "Mill, old, tall\nWell, deep, dry"
    assert read(f'cost,bonus,name\n1,5,"{text}"\n') == (((1, text, 5),), [])


FIVE = [[cost, f"Card {cost}", 1] for cost in range(1, 6)]


@pytest.mark.parametrize(
    ("header", "last", "is_kept", "warning"),
    [
        (HEADER, [15, "Total", 5], False, "total_below"),
        (["", *HEADER], ["Summe", 15, "", ""], False, "total_below"),
        (HEADER, [9, "Total", 1], True, "note_or_row"),
        (HEADER, [15, "All cards", 5], True, "note_or_row"),
        (HEADER, [15, "Palace", 1], True, ""),
    ],
)
def test_a_total_is_left_out_and_what_may_be_one_is_named(read, header, last, is_kept, warning):
    above = [[""] * (len(header) - len(HEADER)) + row for row in FIVE]
    rows, warnings = read(workbook(Cards=[header, *above, last]))
    assert len(rows) == len(FIVE) + is_kept
    assert [each.partition(":")[0] for each in warnings] == [warning] * bool(warning)
