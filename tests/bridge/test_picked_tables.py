"""A table comes in by one door, from the home screen or the card editor, and no card is ever dropped."""

import csv
import datetime
import io
from base64 import b64encode
from itertools import product
from random import Random

import openpyxl
import pytest
from page import ask, fault_ids, put

import interpreter

DECK = {"rules": {"game": "libertalia", "variants": ["program-deck"]}, "table": "solo_deck"}
HEAD = ["rank", "eye", "no_effect", "pilferer_rank", "row1", "row2", "row3", "row4", "row5", "ability"]
RANKS = [rank for rank in range(1, 41) if rank != 37]
WAYS = {"l": "left", "r": "right", "el": "eye_left", "er": "eye_right"}


def made_up(rank):
    """A card as a row of a spreadsheet, and as the app holds it."""
    random = Random(rank)
    backs = [(random.choice(list(WAYS)), random.randint(1, 6)) for _ in range(5)]
    eye, raised = rank % 3 == 0, rank + 50 if rank % 2 else None
    row = [rank, "x" * eye, raised or "", 41 - rank, *(f"{way}{nth}" for way, nth in backs), f"Ability {rank}"]
    selectors = [{"way": WAYS[way], "nth": nth} for way, nth in backs]
    return row, dict(zip(HEAD, [rank, eye, raised, 41 - rank, *selectors, f"Ability {rank}"], strict=True))


ROWS, VALUES = map(list, zip(*map(made_up, RANKS), strict=True))


def as_csv(rows, head=HEAD):
    """Nothing is quoted, so a separator in a cell is a stray one."""
    return "".join(",".join(map(str, row)) + "\n" for row in [head, *rows]).encode()


def as_xlsx(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in [HEAD, *rows]:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def with_cell(column, cell, at=4):
    row = [cell if name == column else own for name, own in zip(HEAD, ROWS[at], strict=True)]
    return [*ROWS[:at], row, *ROWS[at + 1 :]]


def picked(content, table=DECK, lang="en"):
    request = {"name": "Mappe1", "content": b64encode(content).decode(), "lang": lang}
    [found] = ask("import_file", **request, **({"table": table} if table else {}))["tables"]
    return found


def values(cards):
    return [card["values"] for card in cards]


def marked(cards):
    checked = ask("check_cards", **DECK, cards=cards, lang="en")["cards"]
    return [(at, fault["column"]) for at, card in enumerate(checked) for fault in card["faults"]]


def added(mine, more, table=DECK):
    return ask("add_cards", **table, cards=mine, added=more)


def in_the_terminal(folder, content, *variants):
    (folder / "deck.csv").write_bytes(content)
    return interpreter.load("libertalia", variants=["program-deck", *variants], data={"solo_deck": folder / "deck.csv"})


@pytest.mark.parametrize("content", [as_csv(ROWS), as_xlsx(ROWS)], ids=["csv", "xlsx"])
def test_a_sound_deck_is_kept_with_its_own_bytes_from_either_screen(content):
    found = picked(content)
    assert values(found["cards"]) == VALUES and found["notes"] == []
    assert list(found["files"].values()) == [b64encode(content).decode()]
    assert picked(content, table=None) == found


@pytest.mark.parametrize(
    ("saved", "cells"),
    [
        (as_csv, ["#NAME?", "#WERT!", "02-Jan", "=A1+1", '"open']),
        (as_xlsx, ["#NAME?", datetime.date(2026, 1, 2), "=A1+1"]),
    ],
)
def test_a_spoilt_cell_stays_on_its_card_and_the_mended_file_mends_it(saved, cells):
    sound = picked(as_csv(ROWS))["cards"]
    for column, cell in product(["rank", "eye", "no_effect", "row3", "ability"], cells):
        found = picked(saved(with_cell(column, cell)))
        assert (len(found["cards"]), found["faulty"], found["files"]) == (39, 1, {}), (column, cell)
        assert marked(found["cards"]) == [(4, column)]
        assert {**found["cards"][4]["values"], column: None} == {**VALUES[4], column: None}
        mended = added(found["cards"], sound)
        assert values(mended) == VALUES and marked(mended) == []


@pytest.mark.parametrize(
    ("column", "cell"), [("ability", "Gain one, lose two"), ("ability", "a, b, c"), ("row2", "l,2"), ("row1", ",l1")]
)
def test_a_stray_separator_marks_its_cell_and_shifts_no_other(column, cell):
    cards = picked(as_csv(with_cell(column, cell)), table=None)["cards"]
    assert marked(cards) == [(4, column)] and cards[4]["unread"][column].replace(" ", "") == cell.replace(" ", "")
    assert {**cards[4]["values"], column: None} == {**VALUES[4], column: None}


def test_a_deck_that_is_spoilt_all_over_still_has_all_its_cards():
    cards = picked(as_xlsx([[*row[:4], *["#REF!"] * 5, row[-1]] for row in ROWS]))["cards"]
    assert len(marked(cards)) == 5 * 39
    assert values(added(cards, picked(as_csv(ROWS))["cards"])) == VALUES


def with_slips(random):
    rows = [list(row) for row in ROWS]
    for at in random.sample(range(39), 4):
        column = random.choice([0, 0, random.randrange(10)])
        slips = ["", 37, 99, RANKS[at - 1], f"{RANKS[at]},"] if column == 0 else [f"{rows[at][column]},?"]
        rows[at][column] = random.choice(["#NAME?", *slips])
    return rows


def test_a_file_and_its_mended_self_are_one_deck_in_either_order():
    sound = picked(as_csv(Random(0).sample(ROWS, 39)))["cards"]
    for seed in range(20):
        faulty = picked(as_csv(with_slips(Random(seed))))["cards"]
        for cards in (added(faulty, sound), added(sound, faulty)):
            assert sorted(values(cards), key=lambda card: card.get("rank", 0)) == VALUES, seed
            assert len({card["id"] for card in cards}) == 39
        assert added(faulty, faulty) == faulty


def test_other_cards_are_added_and_a_changed_one_is_changed():
    mine = picked(as_csv(with_cell("row1", "?")[:20]))["cards"]
    cards = added(mine, picked(as_csv(with_cell("ability", "New", at=19)[19:]))["cards"])
    assert [card["rank"] for card in values(cards)] == RANKS
    assert marked(cards) == [(4, "row1")] and cards[19]["values"]["ability"] == "New"


def test_copies_of_a_card_stay_where_no_column_is_unique():
    columns = "data: {loot: {columns: {name: text, worth: number}, rows: [{name: Gem, worth: 9}]}}"
    put({"toy.yaml": f"format: 1\nid: toy\n{columns}\nflow: {{main: {{do: [say: '{{count(loot)}}']}}}}\n"})
    loot = {"rules": {"game": "toy"}, "table": "loot"}
    faulty, mended = (picked(f"name,worth\nCoin,1\nCoin,1\nCoin,{last}\n".encode(), loot) for last in ("l", "1"))
    assert values(added(faulty["cards"], mended["cards"], loot)) == [{"name": "Coin", "worth": 1}] * 3


# Six cards are dealt for each voyage, and the Pilferer plays one a day.
@pytest.mark.parametrize(("variants", "needed"), [([], 3 * 6 + 15), (["short-trip"], 2 * 6 + 9)])
def test_a_deck_that_is_too_short_starts_no_game_and_says_how_many_one_needs(tmp_path, variants, needed):
    assert interpreter.start(in_the_terminal(tmp_path, as_csv(ROWS[:needed]), *variants)).reply.question
    for count in (3, needed - 1):
        with pytest.raises(interpreter.AutomaError, match=f"{count} rows.* at least {needed}"):
            in_the_terminal(tmp_path, as_csv(ROWS[:count]), *variants)


def test_a_deck_that_is_too_short_is_not_ready():
    found = picked(as_csv(ROWS[:3]), table=None)
    assert (values(found["cards"]), found["faulty"], found["needed"], found["files"]) == (VALUES[:3], 0, 33, {})
    assert fault_ids("write_cards", **DECK, cards=found["cards"], separator=",", ready=True) == ["too_few_rows"]


def test_a_deck_with_which_a_game_sticks_is_not_ready_though_its_rules_state_no_number():
    table = "data: {loot: {columns: {worth: number}, rows: [{worth: 1}, {worth: 2}, {worth: 3}]}}"
    flow = "flow: {main: {do: [{repeat: 3, do: [{draw: pile, keep: true, into: it_is}, say: '{it_is}']}]}}"
    put({"toy.yaml": f"format: 1\nid: toy\n{table}\ndecks: {{pile: {{cards: loot}}}}\n{flow}\n"})
    loot = {"rules": {"game": "toy"}, "table": "loot"}
    assert picked(b"worth\n4\n5\n6\n", loot)["files"]
    found = picked(b"worth\n4\n5\n", loot)
    assert (len(found["cards"]), found["files"], [note["id"] for note in found["notes"]]) == (2, {}, ["table_sticks"])
    assert fault_ids("write_cards", **loot, cards=found["cards"], separator=",", ready=True) == ["table_sticks"]


def test_a_game_that_began_with_a_short_deck_goes_on(tmp_path):
    (tmp_path / "deck.csv").write_bytes(as_csv(ROWS[:20]))
    lenient = "format: 1\nid: box\nextends: program-deck\ndata: {solo_deck: deck.csv}\n"
    (box := tmp_path / "box.yaml").write_text(lenient + "remove: [data.solo_deck.rows_needed]\n")
    interpreter.start(interpreter.load(box), save=tmp_path / "game").close()
    box.write_text(lenient)
    for reload in (False, True):
        with interpreter.resume(tmp_path / "game", reload=reload) as game:
            assert game.reply.state["solo"]["pile"] == 14


def test_a_column_that_is_left_out_is_named(tmp_path):
    def without(column):
        at = HEAD.index(column)
        head, *rows = ([*row[:at], *row[at + 1 :]] for row in [HEAD, *ROWS])
        return as_csv(rows, head)

    [warning] = in_the_terminal(tmp_path, without("no_effect")).warnings
    [note] = picked(without("no_effect"), table=None)["notes"]
    assert "is missing" in warning.message and "no_effect" in warning.message and note["message"] == warning.message
    found = picked(without("eye"))
    assert (len(found["cards"]), found["files"], found["notes"][0]["id"]) == (39, {}, "missing_column")


def as_the_app_shows_it(lang, of_cell):
    [table] = ask("card_tables", game="libertalia", lang=lang)
    cards = ask("check_cards", **DECK, cards=picked(as_csv(ROWS))["cards"], lang=lang)["cards"]
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";")
    writer.writerow(column["label"] for column in table["columns"])
    writer.writerows([of_cell(card["cells"][name]) for name in HEAD] for card in cards)
    return out.getvalue().encode()


def part_by_part(cell):
    return " ".join(part["value"]["text"] for part in cell["parts"]) if "parts" in cell else cell["text"]


@pytest.mark.parametrize("of_cell", [lambda cell: cell["text"], part_by_part])
@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_headings_and_values_are_read_as_the_app_shows_them(tmp_path, lang, of_cell):
    content = as_the_app_shows_it(lang, of_cell)
    under_english = ";".join(HEAD).encode() + b"\n" + content.partition(b"\n")[2]
    expected = in_the_terminal(tmp_path, as_csv(ROWS)).data["solo_deck"].rows
    for each in (content, under_english):
        found = picked(each, table=None)
        assert values(found["cards"]) == VALUES and found["files"] and not found["notes"]
        rules = in_the_terminal(tmp_path, each)
        assert rules.data["solo_deck"].rows == expected
    with interpreter.start(rules, save=tmp_path / "game") as game:
        hand = game.reply.state["hand"]
    with interpreter.resume(tmp_path / "game") as game:
        assert game.reply.state["hand"] == hand


def test_letters_are_those_of_the_headings_language():
    german = ["Rang", "Auge", "kein Effekt", "Plundererrang", *(f"Zeile {n}" for n in range(1, 6)), "Fähigkeit"]
    rows = with_cell("row1", "ar2")
    assert values(picked(as_csv(rows, german))["cards"])[4] == {**VALUES[4], "row1": {"way": "eye_right", "nth": 2}}
    assert marked(picked(as_csv(rows))["cards"]) == [(4, "row1")]


def test_a_translated_heading_beside_the_column_itself_is_only_a_remark():
    found = picked(as_csv([[*row[:-1], "?"] for row in ROWS], [*HEAD[:-1], "Rang"]))
    assert found["files"] and [card["rank"] for card in values(found["cards"])] == RANKS


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 broken", b"\x89PNG\r\n\x1a\n\0\0\xff", b"just,words\n1,2\n"])
def test_a_file_that_is_no_such_table_is_refused(content):
    assert fault_ids("import_file", name="x.csv", content=b64encode(content).decode(), lang="en", table=DECK)


def test_an_action_that_takes_an_action_has_its_words():
    actions = (
        "actions: {rest: {say: Rest.}, eggs: {takes: {n: number}, say: '{n}'}, twice: {takes: {one: action}, say: Hm.}}"
    )
    table = "data: {cards: {columns: {icons: list of action}, rows: [{icons: [rest]}]}}"
    put({"toy.yaml": f"format: 1\nid: toy\n{actions}\n{table}\nflow: {{main: {{do: rest}}}}\n"})
    choice = {"rules": {"game": "toy"}, "table": "cards"}
    cards = picked(b"icons\ntwice(eggs(7)) rest\n", choice)["cards"]
    [column] = ask("check_cards", **choice, cards=cards, lang="en")["columns"]
    words = [
        option["label"]
        for icon in cards[0]["values"]["icons"]
        for option in column["type"]["item"]["options"]
        if option["value"] == icon
    ]
    assert words == ["twice eggs 7", "rest"]
