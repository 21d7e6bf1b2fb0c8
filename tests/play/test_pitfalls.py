"""What players report of other companion apps, one kind at a time."""

import pytest
from support import said, send, standing
from tabletop import (
    FIVE_CARDS,
    QUIET_DICE,
    WHOLE_GAME,
    bruges,
    bruges_turn,
    edited,
    libertalia,
    of_kind,
    orchard,
    refused,
    saved,
)

import interpreter

LOOKS = ["why", "state", "score", "log", "rules", "help"]
NO_WAY_OUT = ("    stuck: {do: [rest], then: field}\n", "")


def house_rule(tmp_path, text):
    edited(tmp_path)
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: orchard.yaml\nabout: Our own way.\n{text}\n")
    return tmp_path / "mine.yaml"


def test_with_nothing_legal_the_ruleset_says_what_happens():
    assert "It rests." in said(orchard("", "").reply)


def test_bruges_plays_on_with_an_empty_hand():
    reply = bruges_turn("house", "hand = none", "").reply
    assert (reply.question.id, reply.state["play"]) == ("turn", 3)


def test_an_empty_deck_is_shuffled_again():
    assert orchard("chores.pile = none, chores.discards = 117", "", "").reply.state["chore"] == 117


@pytest.mark.parametrize(
    ("change", "lines", "named"),
    [
        (NO_WAY_OUT, [""], "work"),
        (("  rest: {note: It rests.}", "  rest: {do: [go: spin]}"), [""], "spin"),
        (NO_WAY_OUT, ["a3", "chores.pile = none"], "chores"),
    ],
    ids=["grid", "flow", "deck"],
)
def test_what_the_ruleset_forgot_is_stopped_and_named(tmp_path, change, lines, named):
    spin = ("  harvest:", "  spin:\n    when: round < rounds\n    do: [go: spin]\n  harvest:")
    game = orchard(*lines, rules=interpreter.load(edited(tmp_path, change, spin)))
    text = refused(game, "").text
    assert named in text
    assert "orchard.yaml:" in text


def test_an_action_that_fails_half_way_leaves_nothing_behind():
    game = orchard("p9", "coins = 95, work = market.open.sell")
    assert "coins" in refused(game, "").text
    assert not of_kind(game.reply, "say")
    untroubled = orchard("p9", "coins = 0, work = market.open.sell", "")
    assert standing(send(game, "coins = 0", "")) == standing(untroubled.reply)


def test_undo_restores_everything_changes_no_roll_and_destroys_nothing():
    game = orchard(*WHOLE_GAME)
    end = standing(game.reply)
    assert standing(send(game, *["undo"] * 5)) == standing(orchard(WHOLE_GAME[0]).reply)
    assert standing(send(game, *["redo"] * 5)) == end


def test_looking_changes_nothing_not_even_the_rolls_to_come():
    curious, incurious = orchard(), orchard()
    for line in WHOLE_GAME:
        assert send(curious, *LOOKS, line) == send(incurious, line)
    assert standing(send(curious, *LOOKS)) == standing(incurious.reply)


def test_a_half_written_file_does_not_lose_the_game(tmp_path):
    left = saved(save := tmp_path / "game", *WHOLE_GAME[:4])
    save.write_bytes(save.read_bytes() + b'{"move":5,"quest')
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(left)
        assert of_kind(game.reply, "warning")


def test_drift_is_corrected_without_undoing_what_came_since():
    game = orchard(*WHOLE_GAME[:4], "stall = p7")
    assert send(game, "", "").score == {"trees": 5, "coins": 2 + 7}


def test_no_order_is_stale_after_a_change():
    assert "Take apple 9" in said(orchard("a3 p5", "stall.1.weight = 9", "").reply)


def test_a_right_move_can_be_checked():
    assert "coins (3)" in said(orchard("a3", "", "why more").reply).replace("\xa0", " ")


def test_what_is_in_force_is_shown_at_the_start_at_a_resume_and_on_request(tmp_path):
    rules = interpreter.load(house_rule(tmp_path, "set: {rounds: 9}"), level="hard", settings={"tree_cost": 4})
    opening = saved(tmp_path / "game", rules=rules)
    with interpreter.resume(tmp_path / "game") as game:
        for text in map(said, (opening, game.reply, send(game, "rules"))):
            assert all(part in text for part in ["mine", "Our own way.", "rounds = 9", "tree cost = 4"])
            assert "overrides the level hard" in text


def test_stand_in_cards_are_called_so_at_the_start():
    assert "stand-in" in said(libertalia(variants=("program-deck",)).reply)


def test_a_house_rule_that_matches_nothing_is_an_error(tmp_path):
    with pytest.raises(interpreter.AutomaError, match="plnat"):
        interpreter.load(house_rule(tmp_path, "change: {actions.plnat.say: Dig.}"))


def test_a_quiet_round_is_one_line_for_each_step_on_the_table():
    game = bruges("", "workers = 0, guilders = 0", QUIET_DICE, FIVE_CARDS.replace("b0a", "b9l").replace("y0w", "y9l"))
    asked = [send(game, "").question.id for _ in range(5)]
    assert asked == ["turn", "turn", "turn", "majorities", "dice"]


@pytest.mark.parametrize(
    ("sit_down", "lines", "correction", "command"),
    [
        (
            bruges,
            ["", "52614", FIVE_CARDS, "play = 4, houses = 1, turn = person", "", "", "last", "", "3", "40"],
            "points +1",
            "which red blue",
        ),
        (
            libertalia,
            ["3 8e 12 17e 25 31", "sab chr mmr hab", "25 1 r2", "6 1", "", "s", "day = 4", "", "31 27"],
            "banked.you +1",
            "priority map",
        ),
    ],
    ids=["bruges", "libertalia"],
)
def test_there_is_a_way_out_of_every_question(sit_down, lines, correction, command):
    game, asked = sit_down(), set()
    for line in lines:
        before = standing(game.reply)
        asked.add(game.reply.question.id)
        for aside in (correction, command):
            assert send(game, aside).question.id == before[0].id
            send(game, "undo")
        assert standing(send(game, "why", "state", "score", "log", "help")) == before
        send(game, line)
    assert len(asked) >= 8
