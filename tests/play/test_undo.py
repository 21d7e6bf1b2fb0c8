"""Taking lines back, and putting them back again."""

import pytest
from support import said, send, standing
from tabletop import FIVE_CARDS, WHOLE_GAME, bruges, bruges_turn, of_kind, orchard, refused

EVERY_KIND_OF_LINE = ["coins +1", "a3 p5", "gift 2", "work = market", "", "stall + u1, trees +1", "u4", "", "", ""]


def test_each_undo_takes_back_one_accepted_line_from_the_end_to_the_start():
    game = orchard()
    seen = [standing(game.reply), *(standing(send(game, line)) for line in EVERY_KIND_OF_LINE)]
    assert game.reply.question is None
    assert [standing(send(game, "undo")) for _ in EVERY_KIND_OF_LINE] == seen[-2::-1]
    assert refused(game, "undo").id == "nothing_to_undo"
    assert [standing(send(game, "redo")) for _ in EVERY_KIND_OF_LINE] == seen[1:]
    assert refused(game, "redo").id == "nothing_to_redo"


def test_refusals_and_looks_are_not_lines_to_take_back():
    game = orchard("coins = 10", "coins = 20", "state", "why")
    refused(game, "nonsense")
    assert send(game, "undo").state["coins"] == 10
    refused(game, "coins -50")
    assert send(game, "help", "redo").state["coins"] == 20


def test_undo_lists_the_instructions_last_first():
    first, second = of_kind(orchard("a3 p5", "", "undo").reply, "say")
    assert "Give it 5 coins." in first
    assert "Take pear 5 from its stall." in second


def test_undo_names_the_answer_that_it_takes_back():
    assert "apple 3, pear 5" in said(orchard("a3 p5", "undo").reply)


def test_redo_gives_the_instructions_again():
    assert of_kind(orchard("a3 p5", "", "undo", "redo").reply, "say") == of_kind(orchard("a3 p5", "").reply, "say")


def test_the_same_roll_and_card_come_again_after_a_different_line():
    game = orchard("a3", "")
    first = game.reply.state
    second = send(game, "undo", "undo", "p9", "coins +20", "").state
    assert (second["weather"], second["chore"]) == (first["weather"], first["chore"])
    assert second["trees"] != first["trees"]


def test_dice_that_the_program_rolled_come_again():
    game = bruges("", "roll")
    rolled = game.reply.state["dice"]
    assert send(game, "undo", "guilders +1", "roll").state["dice"] == rolled


def test_another_line_ends_the_redo():
    assert refused(orchard("a3", "", "undo", "undo", "p4"), "redo").id == "nothing_to_redo"


def test_typing_the_same_line_again_keeps_the_redo():
    assert standing(orchard("a3", "", "undo", "undo", "apple 3", "redo").reply) == standing(orchard("a3", "").reply)


def test_a_finished_game_can_be_given_another_end():
    game = orchard(*WHOLE_GAME)
    assert refused(game, "trees = 0").id == "game_over"
    reopened = send(game, "undo")
    assert (reopened.winner, reopened.score, reopened.total) == (None, None, None)
    assert send(game, "trees = 0", "").winner == "you"


def test_undo_has_no_limit():
    game = orchard(*["weather +1"] * 150)
    assert send(game, *["undo"] * 150).state["weather"] == 0


def test_undo_returns_into_the_middle_of_an_action():
    game = bruges_turn("person", "houses = 1", "hand = b0a")
    waiting = standing(send(game, ""))
    assert game.reply.question.id == "effect"
    assert standing(send(game, "", "undo")) == waiting


def test_a_mistyped_hand_is_typed_again():
    game = bruges("", "52614", FIVE_CARDS, "undo")
    assert (game.reply.question.id, game.reply.state["hand"]) == ("drawn", [])


@pytest.mark.parametrize("word", ["undo", "redo"])
def test_a_count_is_followed(word):
    game = orchard("coins = 10", "coins = 20", "coins = 30", "coins = 40", "undo", "undo")
    assert refused(game, f"{word} two").id == "not_a_number"
    assert send(game, f"{word} 2").state["coins"] == {"undo": 3, "redo": 40}[word]
