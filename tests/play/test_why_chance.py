"""Cards, dice and cases as reasons, wherever they came up, and never those of an older move."""

import pytest
from invented import write
from support import said, send

import interpreter

CAMP = """
format: 1
id: camp
types:
  mood: {values: [calm, angry]}
  card: {fields: {top: action, bottom: action}}
decks:
  deck: {cards: [17]}
  halves: {of: card, cards: [{top: build, bottom: rest}]}
dice: {stride: {faces: [3]}}
state: {target: {start: 0}, position: {start: 10}, wood: {start: 1}, mood: {type: mood}}
actions:
  reveal: {do: [{draw: deck, into: target}]}
  block: {takes: {space: number}, say: "Block space {space}."}
  build: {needs: wood >= 2, say: Build a hut.}
  rest: {say: It rests.}
commands: {cheer: {about: Cheer., say: Give it a flower.}}
questions: {wait: {text: Go on.}}
flow:
  set_up: {do: [{if: wood > 0, say: Lay out the wood.}]}
  first: {do: [ask: wait, FIRST]}
  second: {do: [ask: wait, SECOND, ask: wait]}
"""


@pytest.fixture
def play(tmp_path):
    def played(second, first="wood += 0", lines=("", ""), lang="en"):
        path = write(tmp_path / "camp.yaml", CAMP.replace("FIRST", first).replace("SECOND", second))
        game = interpreter.start(interpreter.load(path), seed=1, lang=lang)
        send(game, *lines)
        return game

    return played


def why(game, line="why"):
    return [each.strip() for each in said(send(game, line)).splitlines()]


DRAWN = "The card that was drawn from the deck shows 17."


@pytest.mark.parametrize(
    ("second", "first"),
    [
        ("{draw: deck, into: card}, say: 'Block space {card}.'", "wood += 0"),
        ("{draw: deck, into: card}, block(card)", "wood += 0"),
        ("reveal, block(target)", "wood += 0"),
        ("{if: wood > 0, do: reveal}, block(target)", "wood += 0"),
        ("block(target)", "reveal"),
        ("draw: deck, 'block(deck.discards[-1])'", "wood += 0"),
    ],
)
def test_the_card_that_was_drawn_is_the_reason(play, second, first):
    assert why(play(second, first))[:2] == ["Block space 17.", DRAWN]


def test_it_is_still_the_reason_after_an_undo(play):
    assert DRAWN in why(play("block(target)", "reveal", ("", "", "undo", "")))


def test_it_is_no_reason_once_the_player_has_corrected_the_value(play):
    assert DRAWN not in why(play("block(target)", "reveal", ("", "target = 4", "")))


def test_a_card_that_the_instruction_does_not_read_is_no_reason(play):
    assert why(play("reveal, rest")) == ["It rests.", "This is always done here."]


def test_a_roll_that_was_added_is_a_reason_for_this_move_only(play):
    moves = "roll: stride, position += stride, say: 'Move to {position}.'"
    assert "The roll was 3." in why(play(moves))
    assert why(play("{if: position > 5, do: rest}", moves)) == ["It rests.", "Because the position (13) is above 5."]


def test_a_case_that_was_taken_in_an_earlier_phase_is_a_reason(play):
    first = "roll: stride, {case: stride, of: {3: mood = angry, otherwise: mood = calm}}"
    lines = why(play("{if: mood == angry, do: rest}", first))
    assert lines[1:] == ["The roll was 3.", "Mood became angry, because the stride is 3.", "Because the mood is angry."]


def test_what_led_to_a_phase_is_the_reason_for_what_it_always_does(play):
    lines = why(play("rest", "roll: stride, {if: stride > 2, go: second}"))
    assert lines == ["It rests.", "The roll was 3.", "Because the stride (3) is above 2."]


def test_a_card_with_two_halves_names_them_and_says_why_one_was_passed_over(play):
    lines = why(play("{draw: halves, into: card}, try: '[card.top, card.bottom]'"))
    assert "top: build, bottom: rest" in lines[1]
    assert lines[2] == "Why not build? Because the wood (1) is below 2."


def test_what_a_command_always_does_is_put_down_to_the_command(play):
    assert "cheer" in why(play("rest", lines=("", "cheer")))[1]


def test_every_step_is_in_the_language_of_the_game(play):
    lines = why(play("reveal, {if: target > wood and not mood == angry, do: rest}", lang="de"), "warum mehr")
    assert lines[0] == "Gezogen wurde (Stapel deck): 17."
    assert not {">", "and", "not", "=="} & set(" ".join(lines).split())


def test_a_repeated_choice_is_not_told_as_a_repeated_action(play):
    game = play("wood = 2, {repeat: wood, do: [{try: [build, rest]}, wood = 0]}")
    lines = why(game)
    assert lines.count("Build a hut.") == lines.count("It rests.") == 1
    assert any("it gets 2 goes in a row" in line for line in lines)


@pytest.mark.parametrize(
    ("step", "last"),
    [
        ("try: [build, rest]", "So it falls back on: rest."),
        ("{try: [build, build], otherwise: {say: It waits.}}", "Nothing else is left to try."),
    ],
)
def test_a_move_that_is_only_what_is_left_says_so(play, step, last):
    lines = why(play(step))
    assert lines[-2].startswith("Why not build?")
    assert lines[-1] == last
