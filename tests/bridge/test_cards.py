"""Filling in a data table card by card."""

from base64 import b64decode, b64encode
from pathlib import Path

import pytest
from page import ask, fault_ids, put

from interpreter.authoring.gathering import load_rules
from interpreter.core.reading.merge import Selection

DECK = {"rules": {"game": "libertalia", "variants": ["program-deck"]}, "table": "solo_deck"}
STAND_IN = Path(__file__).parents[2] / "rulesets/libertalia/variants/solo_deck.csv"
HEAD = "rank,eye,no_effect,pilferer_rank,row1,row2,row3,row4,row5,ability"
SHOP = """format: 1
id: shop
title: Shop
types:
  colour: {values: [red, blue]}
data:
  wares:
    columns: {name: text, cost: number by colour, uses: list of colour, sold: maybe yes or no}
    unique: [name]
    rows:
      - {name: Lamp, cost: {red: 1, blue: 2}, uses: [red, red], sold: false}
      - {name: Rope, cost: {red: 0, blue: 3}, uses: []}
flow:
  play:
    do:
      - say: "{count(wares)} wares."
"""


def card(rank, number=None, **changed):
    rows = {f"row{n}": {"way": "left", "nth": n} for n in range(1, 6)}
    values = {"rank": rank, "eye": False, "no_effect": None, "pilferer_rank": 9, **rows, "ability": None, **changed}
    return {"id": number or rank, "values": values, "unread": {}, "borrowed": False}


def faults(cards, lang="en"):
    checked = ask("check_cards", **DECK, cards=cards, lang=lang)
    return [[(fault["kind"], fault["column"], fault["text"]) for fault in each["faults"]] for each in checked["cards"]]


def read(content, table=DECK):
    return ask("import_file", name="mine.csv", content=b64encode(content).decode(), lang="en", table=table)["tables"][0]


def written(cards, table=DECK, separator=",", ready=True):
    return b64decode(ask("write_cards", **table, cards=cards, separator=separator, ready=ready))


def test_a_table_is_listed_with_the_variant_that_declares_it_and_without_its_stand_in():
    put({"libertalia/variants/a-box.yaml": "format: 1\nid: a-box\nextends: program-deck\nabout: Mine.\n"})
    [table] = ask("card_tables", game="libertalia", lang="en")
    assert (table["name"], table["variants"], table["size"], table["cards"]) == ("solo_deck", ["program-deck"], 39, [])
    assert [column["name"] for column in table["columns"]] == HEAD.split(",")
    assert ask("card_tables", game="bruges", lang="en") == []


def test_each_faulty_card_says_why():
    half = card(8)
    half["values"]["row2"] = {"way": "left"}
    del half["values"]["row5"]
    assert faults([card(1), card(4), card(4, 5), card(37), half]) == [
        [],
        [("repeated", "rank", "4")],
        [("repeated", "rank", "4")],
        [("check", None, "The solo deck has no 37.")],
        [("missing", "row2", ""), ("missing", "row5", "")],
    ]


def test_a_check_speaks_the_language_of_the_page():
    [[(_, _, text)]] = faults([card(37)], "de")
    assert "37" in text and "solo deck" not in text


@pytest.mark.parametrize("separator", ",;")
def test_an_export_loads_as_a_table_of_the_owners_and_reads_back(tmp_path, separator):
    cards = [card(2, ability='=1+1; "gain", più 3', eye=True), card(3, no_effect=12), *map(card, range(4, 36))]
    (tmp_path / "mine.csv").write_bytes(content := written(cards, separator=separator))
    rules = load_rules(Selection("libertalia", ["program-deck"], None, {}, {"solo_deck": str(tmp_path / "mine.csv")}))
    table = rules.data["solo_deck"]
    assert [(*row[:3], row[-1]) for row in table.rows[:2]] == [
        (2, True, None, '=1+1; "gain", più 3'),
        (3, False, 12, None),
    ]
    assert not table.stand_in
    assert read(content)["cards"] == cards


def test_faulty_cards_can_be_exported_but_cannot_be_ready():
    cards = [card(37)]
    assert fault_ids("write_cards", **DECK, cards=cards, separator=",", ready=True) == ["bad_row"]
    assert fault_ids("write_cards", **DECK, cards=[], separator=",", ready=True) == ["empty_table"]
    assert written(cards, ready=False).decode("utf-8-sig").splitlines()[1].startswith("37,,,9,")


def test_a_bad_cell_stays_with_its_card_and_in_an_export():
    cards = read(f"{HEAD}\n5,,soon,,l1,l2,up,l4,l5,\n".encode())["cards"]
    assert faults(cards) == [
        [("unread", "no_effect", "soon"), ("missing", "pilferer_rank", ""), ("unread", "row3", "up")]
    ]
    assert read(written(cards, ready=False))["cards"] == cards


def test_rows_left_over_from_the_stand_in_are_marked():
    head, _, *rest = STAND_IN.read_text().splitlines()
    cards = read("\n".join([head, "1,,,9,l1,l2,l3,l4,l5,", *rest]).encode())["cards"]
    assert faults(cards) == [[], *[[("borrowed", None, "")]] * 38]


def test_a_table_of_real_rows_can_be_started_from_whatever_its_columns():
    put({"shop.yaml": SHOP})
    [table] = ask("card_tables", game="shop", lang="en")
    shop = {"rules": {"game": "shop"}, "table": "wares"}
    values = [
        {"name": "Lamp", "cost": {"red": 1, "blue": 2}, "uses": ["red", "red"], "sold": False},
        {"name": "Rope", "cost": {"red": 0, "blue": 3}, "uses": [], "sold": None},
    ]
    assert [each["values"] for each in table["cards"]] == values
    again = read(written(table["cards"], shop), shop)["cards"]
    assert [(each["values"], each["borrowed"]) for each in again] == [(each, False) for each in values]


def test_cards_that_are_written_in_their_deck_reach_the_editor():
    deck = "decks: {deck: {cards: [Rest now, {text: Raid, points: 2}]}}"
    put({"raider.yaml": f"format: 1\nid: raider\n{deck}\nflow: {{turn: {{do: {{draw: deck}}}}}}"})
    cards = read(b"text,points\nTrade,3\n", {"rules": {"game": "raider", "variants": []}, "table": "deck_card"})[
        "cards"
    ]
    assert [each["values"] for each in cards] == [{"text": "Trade", "points": 3}]
