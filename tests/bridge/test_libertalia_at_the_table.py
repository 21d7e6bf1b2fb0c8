"""What the app offers in Libertalia, so that the player enters only what is open."""

import pytest
from page import Page, ask, put

OPENING = ["3 8e 12 17e 25 31", "chr sab mmr hab"]


def after(*lines, **rules):
    page = Page("libertalia", **rules)
    for line in lines:
        page.type(line)
    return page


def touched(page, name, place):
    found = ask("touched", game=page.game, name=name, place=place)
    return {each["name"]: [filling["arguments"] for filling in each["fillings"]] for each in found}


def rows(page):
    return [{each["shown"]["text"]: each["value"] for each in row["values"]} for row in page.question["suggestions"]]


def test_your_hand_is_what_was_dealt_less_what_you_played():
    assert list(rows(after(*OPENING, "12 22 l1", "", "r"))[0].values()) == [3, 8, 17, 25, 31]


def test_her_card_and_the_backs_selector_are_one_tap_each():
    _, cards, left, right, eye_left, eye_right = rows(after(*OPENING))
    assert cards["17 (eye)"] == left["→4"] == {"way": "left", "nth": 4}
    assert right["1←"] == {"way": "right", "nth": 1}
    assert (eye_left["◉→2"]["way"], eye_right["2←◉"]["way"]) == ("eye_left", "eye_right")


def test_only_a_known_no_effect_rank_is_a_button():
    columns = "rank,eye,no_effect,pilferer_rank,row1,row2,row3,row4,row5\n"
    put({"mine.csv": columns + "".join(f"{rank},,{rank + 50},40,l1,l1,l1,l1,l1\n" for rank in range(1, 37))})
    own = after(OPENING[1], "39", variants=["program-deck"], data={"solo_deck": "mine.csv"})
    raised = own.state["island"][0]["rank"] + 50
    assert rows(own) == [{f"Hers has no effect: {raised}": raised}]
    assert rows(after(OPENING[1], "39", variants=["program-deck"])) == []


@pytest.mark.parametrize(
    ("name", "place", "commands"),
    [
        ("island", 1, {"remove": [{"who": "you"}], "replace": [{"who": "you"}]}),
        ("hand", 1, {"move": [{"number": 3, "place": place} for place in ("island", "ship", "graveyard")]}),
        ("today", 2, {"gain": [{"token": "hook"}], "you_gain": [{"token": "hook"}]}),
    ],
)
def test_a_touched_piece_offers_what_can_happen_to_it(name, place, commands):
    assert touched(after(*OPENING, "12 22 r2"), name, place) == commands


def test_dusk_and_night_are_a_step_of_the_day_that_they_end():
    page = after(*OPENING, "12 22 r2")
    assert page.view["pause"] is None
    page.type("", "move 3 ship")
    pause, night = page.view["pause"], page.view["recent"][-2]["events"]
    assert night[pause["events"] - 1]["text"].startswith("Night:")
    assert [figure["value"] for figure in pause["progress"]] == [1, 1]
    assert (page.question["id"], page.state["day"], page.view["turns"]["text"]) == ("played", 2, "Your turn")


def test_the_guide_has_five_rows_and_todays_number():
    page = after("rrc sab mmr hab", variants=["quick"])
    (row,) = (each for each in page.view["state"] if each["name"] in page.view["in_sight"])
    assert len(row["points"]) == 5 and row["points"][row["value"] - 1] == "Two bad"
