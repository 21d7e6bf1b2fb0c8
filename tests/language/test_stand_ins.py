"""`auto: random`, and a stand-in for each key."""

from collections import Counter
from itertools import permutations, product

import pytest
from invented import ruleset

import interpreter
from interpreter.core.engine.chance import Chance
from interpreter.core.engine.machine import Machine

RULES = """
types:
  hue: {values: [red, green, blue]}
  side: {values: [you, automa]}
  way: {values: [fixed, random]}
  card: {fields: {hue: hue, rare: yes or no}}
dice: {d: {faces: 1..6}}
state: {row: {start: [7, 8, 8, 9]}, n: {start: 4}}
flow: {main: {do: [ask: pick]}}
"""


def answers(folder, keys, top="", count=300):
    machine = Machine(interpreter.load(ruleset(folder, RULES, top, f"questions: {{pick: {{text: Pick., {keys}}}}}")))
    machine.run_from(machine.opening(Chance(1)))
    return Counter(machine.stand_in(*machine.asking) for _ in range(count)), machine


def needing(condition):
    return f"checks: {{ok: {{needs: '{condition}', else: No.}}}}"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("type: yes or no", {True, False}),
        ("type: maybe hue", {0, 1, 2, None}),
        (f"type: number 1..900, {needing('answer % 300 == 0')}", {300, 600, 900}),
        (f"type: number, among: row, {needing('answer != 9')}", {7, 8}),
        ("type: maybe number, among: row - row", {None}),
        ("type: card", set(product(range(3), (True, False)))),
        ("type: list of 2 number, among: row", set(permutations([7, 8, 8, 9], 2))),
        (
            f"type: list of hue, {needing('count(answer) == 3 and answer == distinct(answer)')}",
            set(permutations(range(3))),
        ),
        (f"type: number 0..4 by side, {needing('sum(answer) == n')}", {(n, 4 - n) for n in range(5)}),
        ("type: number by side, among: '[1, 2]'", set(product((1, 2), repeat=2))),
    ],
)
def test_a_random_answer_is_any_that_the_question_accepts(tmp_path, keys, expected):
    found, machine = answers(tmp_path, f"auto: random, {keys}")
    assert set(found) == expected
    assert set(machine.chance.used) == {"questions.pick"}


def test_the_answers_are_equally_likely(tmp_path):
    found, _ = answers(tmp_path, "auto: random, type: hue", count=3000)
    assert all(abs(count - 1000) < 104 for count in found.values())  # four standard deviations


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("type: hue", {0, 1, 2}),
        ("type: hue, default: red", {0, 1, 2}),
        ("type: hue, auto: blue", {2}),
        ("type: number, default: n", {4}),
        ("type: number 0..99, roll: d", {1, 2, 3, 4, 5, 6}),
    ],
)
def test_one_word_serves_all_questions(tmp_path, keys, expected):
    assert set(answers(tmp_path, keys, top="auto: random")[0]) == expected


@pytest.mark.parametrize(
    ("keys", "top", "expected"),
    [
        ("type: number by side, auto: {automa: n * 2, you: 3}", "", (3, 8)),
        ("type: card by side, auto: {automa: {hue: blue, rare: n > 1}}", "", ((0, False), (2, True))),
        ("type: way, auto: random", "", 1),
        ("type: number 0..9, auto: random", "terms: {random: 5}", 5),
    ],
)
def test_fixed_answers(tmp_path, keys, top, expected):
    assert set(answers(tmp_path, keys, top, count=20)[0]) == {expected}


@pytest.mark.parametrize("kind", ["hue", "list of hue", "hue by side"])
def test_a_question_that_accepts_nothing_is_named(tmp_path, kind):
    with pytest.raises(interpreter.AutomaError) as caught:
        answers(tmp_path, f"auto: random, type: {kind}, {needing('n < 0')}")
    assert caught.value.faults[0].id == "no_random_answer"
