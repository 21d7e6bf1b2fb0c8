"""Expressions under `expect`, and fixed shuffles and rolls."""

import pytest
from invented import ruleset, write

import interpreter
from interpreter.authoring.examples import run_examples

RULES = """
settings: {bonus: {default: 1}}
decks:
  deck: {cards: [1, 2, 3, 4, 5, 6, 7, 8]}
  sack: {cards: [1, 1, 1, 2, 2, 3], bag: true}
state: {hand: {type: list of number}, coins: {start: 3}}
terms: {wealth: coins + bonus}
flow: {main: {do: [ask: wait]}}
questions: {wait: {text: Go on.}}
commands:
  top: {about: Top., do: [{draw: deck, into: card}, hand += card]}
  dip: {about: Dip., do: [{draw: sack, into: card}, hand += card]}
  mix: {about: Mix., do: [shuffle: deck, shuffle: hand]}
"""


def faults(folder, example):
    file = write(folder / "examples.yaml", f"format: 1\nexamples:\n  one: {{{example}}}\n")
    return run_examples(interpreter.load(ruleset(folder, RULES)), file).faults


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("{count(hand): 1}", "{count(hand): 2}"),
        ("{wealth: 8, coins: 3}", "{wealth: 4, coins: 3}"),
        ("{coins + count(deck.pile): 10}", "{coins + count(deck.pile): 3}"),
        ("{coins -1: 2}", "{coins -1: 3}"),
        ("coins > 2", "coins > 3"),
        ("[coins > 2, any(hand)]", "[coins > 2, not any(hand)]"),
    ],
)
def test_an_expression_is_worked_out_at_the_end(tmp_path, right, wrong):
    start = "set: {bonus: 5}, lines: [top], expect: "
    assert faults(tmp_path, start + right) == []
    assert [fault.id for fault in faults(tmp_path, start + wrong)] == ["example_failed"]


def test_a_slip_in_an_expression_is_shown_in_its_place(tmp_path):
    (fault,) = faults(tmp_path, "expect: {count(hnad): 1}")
    assert (fault.place.line, fault.place.column, fault.values["near"]) == (3, 24, "hand")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "example",
    [
        "shuffles: {deck: [5, 2]}, lines: [top, top], expect: {hand: [5, 2]}",
        "shuffles: {deck: [5, 2], hand: [2]}, lines: [top, top, mix, top], expect: {hand: [2, 5, 5]}",
        "shuffles: {sack: [1, 3, 1, 2]}, lines: [dip, dip, dip, undo, dip, dip], expect: {hand: [1, 3, 1, 2]}",
    ],
)
def test_a_shuffle_gives_what_is_fixed(tmp_path, example, seed):
    assert faults(tmp_path, f"seed: {seed}, {example}") == []


DICE = """
dice: {d: {faces: 1..3}}
state: {seen: {type: list of number}}
commands:
  one: {about: One., do: [{roll: d, into: face}, seen += face]}
  any: {about: Any., do: [{roll: d, count: 2, into: faces}, seen += faces]}
  two: {about: Two., do: [{roll: d, count: 2, distinct: true, into: faces}, seen += faces]}
  three: {about: Three., do: [{roll: d, count: 3, distinct: true, into: faces}, seen += faces]}
"""


@pytest.mark.parametrize(
    ("rolls", "lines", "seen"),
    [
        ([1, 1, 2], "two", [1, 2]),
        ([1, 1, 2], "any, one", [1, 1, 2]),
        ([1, 1, 2, 2, 2, 3, 3], "two, two, one", [1, 2, 2, 3, 3]),
        ([3, 1, 3, 1, 2, 1], "three, one", [3, 1, 2, 1]),
        ([2, 2, 3, 3], "three", [2, 3, 1]),
        ([1, 1, 2, 3], "two, undo, two, one", [1, 2, 3]),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_distinct_dice_roll_a_fixed_result_again_if_it_has_come(tmp_path, rolls, lines, seen, seed):
    example = f"seed: {seed}, rolls: {{d: {rolls}}}, lines: [{lines}], expect: {{seen: {seen}}}"
    file = write(tmp_path / "examples.yaml", f"format: 1\nexamples:\n  one: {{{example}}}\n")
    assert run_examples(interpreter.load(ruleset(tmp_path, DICE)), file).faults == []


def test_an_example_may_expect_no_question_and_no_winner(tmp_path):
    assert faults(tmp_path, "lines: [''], asks: none, winner: none") == []
    assert [fault.id for fault in faults(tmp_path, "asks: none")] == ["example_failed"]
