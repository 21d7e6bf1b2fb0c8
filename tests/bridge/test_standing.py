"""Whose turn it is, what a question keeps in sight, the ways to play and the player's result."""

import gzip

import pytest
from page import Page, ask, put
from support import ROOT

DUEL = """
format: 1
id: duel
types: {side: {values: [you, automa]}}
state:
  coins: {start: 7, show: true}
  gems: {start: 2}
  yours: {type: number 0..99}
  your_gems: {type: number 0..99}
  order: {type: list of side, start: [automa, you, automa, you], hidden: true}
questions:
  wait: {text: Go on.}
  yours: {text: "Your coins?", type: number 0..99}
  your_gems: {text: "Your gems?", type: number 0..99}
flow:
  play: {times: 4, counter: turn, do: [ask: wait]}
  the_end:
    do:
      - ask: yours
      - case: {yours > coins: {winner: you}, yours < coins: {winner: automa}}
      - ask: your_gems
      - winner: you if your_gems > gems else automa
score: {coins: coins, yours: {is: yours, side: you}}
"""
LOOKS = """
looks:
  turns: {order: order, at: turn}
  questions: {wait: {show: [gems]}, yours: {show: []}}
  ways: {rich: {label: With riches, help: Count more.}, usual: {label: Plain}}
"""
RICH = "format: 1\nid: rich\nextends: duel\nchange: {state.coins.start: 9}\n"


def turns_of(page, steps):
    seen = []
    for _ in range(steps):
        seen.append((page.view["turns"]["at"], page.view["turns"]["text"]))
        page.type("")
    return seen


def test_the_looks_say_whose_turn_it_is():
    put({"duel.yaml": DUEL + LOOKS})
    assert turns_of(Page("duel"), 3) == [
        (1, "The Automa's turn (1/2)"),
        (2, "Your turn (1/2)"),
        (3, "The Automa's turn (2/2)"),
    ]


def test_a_turn_that_is_yet_to_be_carried_out_is_named_before_yours():
    put({"duel.yaml": DUEL.replace("do: [ask: wait]", "do: [ask: wait, say: Move.]") + LOOKS})
    assert turns_of(Page("duel"), 2)[1] == (1, "Automa (1/2), then you")


def test_without_them_a_loop_counts_the_turns_and_a_phase_stands_for_the_rest():
    put({"duel.yaml": DUEL})
    page = Page("duel")
    assert turns_of(page, 4)[-1] == (4, "Turn 4 of 4")
    assert page.view["turns"] == {"sides": [], "at": 0, "text": "The end"}


def test_a_loop_of_turns_gives_the_sides():
    put({"duel.yaml": DUEL.replace("times: 4, counter: turn", "turns: who in every(side)")})
    page = Page("duel")
    assert [side["value"] for side in page.view["turns"]["sides"]] == ["you", "automa"]
    assert turns_of(page, 2) == [(1, "Your turn"), (2, "The Automa's turn")]


def test_a_question_names_what_is_in_sight():
    put({"duel.yaml": DUEL + LOOKS})
    page = Page("duel")
    assert page.view["in_sight"] == ["gems"]
    page.type("", "", "", "")
    assert page.view["in_sight"] == []
    page.type("7")
    assert page.view["in_sight"] is None


def test_ways_to_play_keep_their_order_and_title():
    put({"duel.yaml": DUEL + LOOKS, "duel/variants/rich.yaml": RICH})
    ways = ask("set_up", rules={"game": "duel"}, lang="en")["ways"]
    assert [(way["variant"], way["label"]) for way in ways] == [("rich", "With riches"), (None, "Plain")]
    assert Page("duel", variants=["rich"]).view["variant_labels"] == ["With riches"]


@pytest.mark.parametrize(
    ("lines", "result", "verdict"),
    [
        (["10"], "10 to 7: you are ahead by 3.", "You win!"),
        (["2"], "2 to 7: you are behind by 5.", "The Automa wins"),
        (["7", "3"], "7 to 7, a tie.", "You win!"),
    ],
)
def test_the_result_has_both_scores_and_what_broke_a_tie(lines, result, verdict):
    put({"duel.yaml": DUEL})
    page = Page("duel")
    page.type("", "", "", "", *lines)
    ending = page.view["ending"]
    assert ending["result"]["text"] == result and ending["text"] == verdict
    assert ("gems" in " ".join(ending["tie_break"])) == (len(lines) == 2)


@pytest.mark.parametrize("name", ["bruges-finished", "libertalia-program-deck-finished"])
def test_a_game_that_was_stored_without_the_players_score_gets_it(name):
    save = gzip.decompress((ROOT / f"tests/frozen/format-2/{name}.automa.gz").read_bytes()).decode()
    ending, result = Page(save=save).view["ending"], ask("sum_up", save=save, lang="en")["ending"]["result"]
    assert ending["result"] is None and result["theirs"] == ending["scores"][0]["total"]
    assert result["yours"] > 0 and (result["yours"] > result["theirs"]) == (ending["winner"] == "you")
