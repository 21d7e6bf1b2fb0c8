"""Commands typed while an action waits for an answer, and notes that are offered as defaults."""

import pytest
from support import said, send, shipped, standing
from tabletop import DEALT, LOOT, bruges_turn, libertalia, of_kind, refused

import interpreter


@pytest.fixture
def housing():
    """The Automa has just housed a person, and waits to hear what the card does."""
    game = bruges_turn("person", "houses = 1", "hand = b0a y3o", "guilders = 2", "")
    assert game.reply.question.id == "effect"
    return game


def activating(*notes):
    """Its worker persons have these notes, and its first play of the round has begun."""
    game = bruges_turn("house", f"houses = {len(notes)}, persons = {'r6w ' * len(notes)}, play = 1")
    send(game, *(f"note {seat} {note}" for seat, note in enumerate(notes, 1)), "hand = none", "")
    assert game.reply.question.id == "effect"
    return game


def test_after_a_command_the_same_question_comes_and_the_action_goes_on(housing):
    question = housing.reply.question
    assert send(housing, "draw p9l").question == question
    reply = send(housing, "")
    assert (reply.question.id, reply.state["play"], len(reply.state["hand"])) == ("turn", 3, 2)


def test_a_command_that_asks_is_answered_first(housing):
    inner = send(housing, "houses +1, hand = y0o, turn = person", "extra")
    assert "yellow 0" in inner.question.text
    assert "blue 0" in send(housing, "").question.text
    assert send(housing, "").state["play"] == 3


def test_a_command_may_remove_the_very_person_that_is_asked_about(housing):
    assert send(housing, "lose person").state["persons"] == []
    assert send(housing, "").question.id == "turn"


def test_a_command_may_remove_a_card_that_is_yet_to_pick():
    game = libertalia(DEALT, LOOT, "40 22 r2", "", "move 25 graveyard")
    assert game.reply.question.id == "take"
    state = send(game, "hook").state
    assert (state["her_loot"], state["ship"], state["day"]) == ([], [], 2)


def test_a_question_inside_a_command_survives_a_resume(tmp_path):
    with interpreter.start(shipped("bruges"), seed=1, save=tmp_path / "game") as game:
        left = send(game, "houses = 1, hand = b0a, turn = person", "extra")
    with interpreter.resume(tmp_path / "game") as game:
        assert standing(game.reply) == standing(left)
        assert (left.question.id, send(game, "").question.id) == ("effect", "first")


def test_a_note_is_shown_when_its_person_is_activated():
    assert "swap two cards" in said(activating("swap two cards").reply)


def test_a_note_that_is_a_correction_is_offered_and_enter_applies_it():
    game = activating("guilders +2")
    assert "Enter: guilders +2" in game.reply.question.hint.replace("\xa0", " ")
    assert game.reply.state["guilders"] == 5
    reply = send(game, "")
    assert reply.state["guilders"] == 7
    assert "7" in of_kind(reply, "read")[0]


def test_the_notes_of_several_persons_are_all_applied():
    state = send(activating("guilders +2", "just words", "guilders +2, points +1"), "").state
    assert (state["guilders"], state["points"]) == (9, 6)


def test_the_offer_can_be_declined():
    reply = send(activating("guilders +2"), "none")
    assert (reply.question.id, reply.state["guilders"]) == ("turn", 5)


def test_an_offer_typed_out_of_habit_counts_once():
    assert send(activating("guilders +2", "points +1"), "guilders +2", "").state["guilders"] == 7


@pytest.mark.parametrize(
    ("notes", "lines", "guilders"),
    [
        (["guilders +2"], ["guilders = 7"], 7),
        (["guilders +2"], ["guilders +1", "guilders +1"], 7),
        (["guilders -2"], ["guilders = 3"], 3),
        (["guilders +2", "guilders +1"], ["guilders +3"], 8),
        (["guilders +2", "guilders +2"], ["guilders = 7"], 9),
        (["guilders +2"], ["guilders -1"], 6),
    ],
)
def test_an_offer_counts_once_however_it_was_entered(notes, lines, guilders):
    assert send(activating(*notes), *lines, "").state["guilders"] == guilders


def test_one_undo_takes_back_the_enter_with_its_offer():
    game = activating("guilders +2")
    before = standing(game.reply)
    assert standing(send(game, "", "undo")) == before


def test_an_offer_that_cannot_be_paid_is_refused_and_leaves_a_way_on():
    game = activating("guilders -9")
    assert "guilders" in refused(game, "").text
    assert send(game, "none").question.id == "turn"


def test_a_note_written_at_the_question_is_offered_at_once(housing):
    assert send(housing, "note 1 points +3", "").state["points"] == 8


def test_a_note_is_never_run_as_a_command():
    reply = send(activating("undo"), "")
    assert (reply.question.id, reply.state["play"]) == ("turn", 2)


def test_a_person_with_a_note_is_named_without_it():
    assert send(activating("guilders +2"), "persons - r6w").state["persons"] == []
