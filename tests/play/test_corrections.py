"""Setting the program to what lies on the table."""

import pytest
from invented import begin
from support import said, send
from tabletop import (
    DEALT,
    FIVE_CARDS,
    LOOT,
    QUIET_DICE,
    bruges,
    bruges_turn,
    libertalia,
    of_kind,
    orchard,
    refused,
)


def card(colour, price, symbol):
    return {"colour": colour, "price": price, "symbol": symbol}


RED, BLUE, YELLOW = card("red", 6, "worker"), card("blue", 0, "always"), card("yellow", 3, "once")
NO_THREATS = dict.fromkeys(["blue", "yellow", "red", "brown", "purple"], 0)
NO_CANAL = {"built": 0, "completed": False}


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("guilders +3", {"guilders": 8}),
        ("guilders -2", {"guilders": 3}),
        ("guilders = 9", {"guilders": 9}),
        ("GUILDERS+3", {"guilders": 8}),
        ("guilders += 3", {"guilders": 8}),
        ("guilders \N{MINUS SIGN} 2", {"guilders": 3}),
        ("guil + 3", {"guilders": 8}),
        ("person discount = 2", {"person_discount": 2}),
        ("last_round = yes", {"last_round": True}),
        ("threats.red +1", {"threats": NO_THREATS | {"red": 1}}),
        ("threats n = 2", {"threats": NO_THREATS | {"brown": 2}}),
        ("threats = 1 0 2 0 0", {"threats": NO_THREATS | {"blue": 1, "red": 2}}),
        ("hand = y3o", {"hand": [YELLOW]}),
        ("hand = none", {"hand": []}),
        ("hand + y3o r6w", {"hand": [RED, BLUE, YELLOW, RED]}),
        ("hand - r6w", {"hand": [BLUE]}),
        ("hand.2 = y3o", {"hand": [RED, YELLOW]}),
        ("hand[1].price +3", {"hand": [card("red", 9, "worker"), BLUE]}),
        ("canals.right.built = 4", {"canals": [NO_CANAL, {"built": 4, "completed": False}]}),
        ("canals.left.completed = yes", {"canals": [{"built": 0, "completed": True}, NO_CANAL]}),
        ("statues + 7", {"statues": [7]}),
        ("flipped + canals", {"flipped": ["canals"]}),
        ("turn = canal", {"turn": "canal"}),
        ("turn = 5", {"turn": "workers"}),
        ("persons + y3o, houses +1", {"persons": [YELLOW], "houses": 1}),
        ("hand = y3o, b0a; points -1", {"hand": [YELLOW, BLUE], "points": 4}),
    ],
)
def test_a_correction_changes_what_it_names_and_nothing_else(line, changes):
    game = bruges("hand = r6w b0a")
    before = game.reply
    reply = send(game, line)
    assert reply.state == before.state | changes
    assert reply.question == before.question
    assert of_kind(reply, "read")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("guilders -6", "least is 0"),
        ("threats.red = 3", "most is 2"),
        ("dice.red = 7", "6"),
        ("hand.1.price = 21", "20"),
        ("hand - y3o", "yellow 3 (once)"),
        ("hand.3.price = 1", "3"),
        ("hand.0.price = 1", "0"),
        ("persons + y3o", "needs a house"),
        ("threats.green +1", "blue, yellow, red, brown, purple"),
        ("turn = 7", "7"),
        ("last_round +1", "="),
        ("guilders = many", "many"),
        ("guilders +1.5", "5"),
        ("guilders +", "guilders +"),
        ("guilders 3", "guilders +"),
        ("canals.left +1", "canals.left"),
        ("guilders +3, workers -9", "workers"),
    ],
)
def test_an_impossible_correction_is_refused_with_the_reason(line, reason):
    refusal = refused(bruges("hand = r6w b0a"), line)
    assert reason in refusal.text
    assert "fault in the rules" not in refusal.text


def typed(value):
    """A value of the public state as a player would type it."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return " ".join(map(typed, parts)) or "none"
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def leaves(path, value):
    if value and isinstance(value, dict | list):
        parts = value.items() if isinstance(value, dict) else enumerate(value, 1)
        return [leaf for key, part in parts for leaf in leaves(f"{path}.{key}", part)]
    return [(path, value)]


@pytest.mark.parametrize(
    "sit_down",
    [
        lambda: bruges_turn("house", "houses = 1, persons + b0a, statues + 7", ""),
        lambda: libertalia(DEALT, LOOT, "14 22 r2"),
        lambda: libertalia(LOOT, variants=("quick",)),
    ],
    ids=["bruges", "libertalia", "quick"],
)
def test_every_part_of_the_state_takes_a_correction_unless_it_is_derived(sit_down):
    game = sit_down()
    state, derived = game.reply.state, set()
    for name, whole in state.items():
        for path, value in leaves(name, whole):
            reply = game.send(f"{path} = {typed(value)}")
            if reply.error:
                assert reply.error.id == "derived", (path, reply.error)
                derived.add(name)
            assert reply.state == state
    assert derived <= {"row", "today"}


def test_a_derived_value_follows_and_cannot_be_set():
    game = orchard("trees = 2")
    assert game.reply.state["wealth"] == 23
    assert refused(game, "wealth = 5").id == "derived"


def test_the_next_card_of_a_deck_can_be_set():
    assert orchard("chores.pile = 105", "", "").reply.state["chore"] == 105


def test_a_deck_as_a_whole_is_refused_politely():
    assert refused(orchard(), "chores = 1").text


def test_a_list_that_is_kept_sorted_stays_sorted():
    hand = libertalia(DEALT, "hand + 10", "hand.1.rank = 40", "hand - 17").reply.state["hand"]
    assert [each["rank"] for each in hand] == [8, 10, 12, 25, 31, 40]


def test_a_correction_says_the_old_and_the_new_number():
    (read,) = of_kind(bruges("guilders +3").reply, "read")
    assert read.index("5") < read.index("8")


def test_the_automa_plays_from_a_corrected_scenario():
    assert bruges_turn("guilders", "").reply.state["guilders"] == 5 + 4


def test_the_marker_can_be_put_in_the_middle_of_a_row():
    state = bruges_turn("house.can_build.canal", "").reply.state
    assert (state["houses"], state["canals"][0]["built"]) == (0, 1)


def test_the_questions_text_follows():
    assert "It has 42 coins." in orchard("a3", "coins = 42").reply.question.text


def test_the_questions_checks_follow():
    game = bruges("", QUIET_DICE, "hand = r6w b0a y3o")
    assert "Draw 2" in game.reply.question.text
    refused(game, FIVE_CARDS)
    assert len(send(game, "p3o p6o").state["hand"]) == 5


def test_the_draw_order_follows_a_corrected_die():
    text = bruges("", QUIET_DICE, "dice.yellow = 6").reply.question.text
    assert text.index("yellow") < text.index("red")


def test_a_question_that_is_no_longer_needed_is_dropped():
    assert bruges("", QUIET_DICE, f"hand = {FIVE_CARDS}").reply.question.id == "turn"


def test_the_row_to_read_follows_todays_loot():
    game = libertalia(DEALT, LOOT)
    assert game.reply.state["row"] == 3
    reply = send(game, "today = relic relic map")
    assert reply.state["row"] == 2
    assert "row 2" in reply.question.text


def test_the_default_follows():
    game = libertalia(DEALT, LOOT, "spaces = 3 4", "25 1 r2")
    assert (game.reply.question.id, game.reply.question.default) == ("reputation", {"you": 3, "automa": 4})
    assert send(game, "spaces.you = 6").question.default == {"you": 6, "automa": 4}


def test_a_correction_keeps_what_has_happened_since_the_slip():
    game = orchard("a3 p5", "", "u4", "", "stall - a3")
    assert (game.reply.state["trees"], game.reply.state["round"]) == (1, 3)
    assert "apple 3" not in said(send(game, "state"))


def test_an_underscore_in_front_never_takes_another_names_correction(tmp_path):
    game = begin(tmp_path, "state: {_coins: {start: 0}, coins: {start: 0}, _total: {start: 0}}")
    assert game.send("coins +2, total +3").state == {"_coins": 0, "coins": 2, "_total": 3}
