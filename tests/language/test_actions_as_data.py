# ruff: noqa: E501
"""Actions with values, on cards, values, faces and rows."""

import pytest
from invented import begin, flow, ruleset, told, write
from support import said, send

import interpreter
from interpreter.core.checker.value_codec import decode, encode
from interpreter.core.checker.value_reader import read
from interpreter.core.reading.document import Node
from interpreter.words.wording import ENGLISH

BIRDS = """
types:
  meal: {values: [worm, fish]}
  card: {fields: {icons: list of action}}
  tile: {fields: {does: action}, values: {nest: {does: eggs(1)}, pond: {does: food(fish)}}}
state:
  laid: {start: 0}
  plan: {type: list of action, show: true}
actions:
  eggs: {takes: {n: number}, needs: laid + n <= 3, say: "lay {n}", do: laid += n}
  food: {takes: {what: meal}, say: "eat {what}"}
  gain: {takes: {what: meal, n: number}, say: "gain {n} {what}"}
  either: {takes: {one: action, other: action}, needs: can(one) or can(other), do: {try: [one, other]}}
  place: {takes: {what: meal}, say: "place {what}"}
  shout: {takes: {words: text, meals: list of meal}, say: "{words}"}
  rest: {say: rest}
"""
ASKING = "questions: {wait: {text: Go on.}}\n" + flow("- repeat: 9\n  do: [ask: wait, do_all: plan]")


@pytest.mark.parametrize(
    ("more", "steps", "heard"),
    [
        (
            "decks: {cards: {of: card, cards: [{icons: [eggs(2), eggs(2), gain(worm, 4), rest]}]}}",
            "- {draw: cards, into: c}\n- do_all: c.icons\n- try: c.icons\n- say: '{c.icons where can(it)}'",
            ["lay 2", "gain 4 worm", "rest", "gain 4 worm", "gain worm 4, rest"],
        ),
        ("", "- each: t in every(tile)\n  try: t.does", ["lay 1", "eat fish"]),
        ("dice: {d: {type: action, faces: [food(worm)]}}", "- roll: d\n- try: [eggs(9), d]", ["eat worm"]),
        ("decks: {d: {of: action, cards: {eggs(3): 2}}}", "- {draw: d, count: 2, into: c}\n- do_all: c", ["lay 3"]),
        ("", "- do_all: [eggs(4), eggs(5)]\n  otherwise: rest", ["rest"]),
        ("", "- plan = [either(eggs(laid + 4), place(fish)), either(eggs(4), eggs(5))]\n- do_all: plan", ["place fish"]),
        ("", "- plan = [food(worm), rest, eggs(1)]\n- say: '{sorted(plan)} {eggs(1) in plan} {eggs(2) in plan}'", ["rest, eggs 1, food worm yes no"]),
        (
            "grids: {g: {scenarios: {s: {r: {do: [eggs(2), eggs(2), gain(fish, 1)], then: s}}}}}",
            "- play: g\n- say: '{g}'\n- play: g",
            ["lay 2", "s.r.eggs.2", "gain 1 fish"],
        ),
    ],
)  # fmt: skip
def test_they_stand_wherever_a_value_can_and_keep_their_gates(tmp_path, more, steps, heard):
    assert told(begin(tmp_path, BIRDS, more, flow(steps)).reply) == heard


def test_they_stand_in_a_spreadsheets_cells(tmp_path):
    write(tmp_path / "cards.csv", 'icons\n"eggs(2), gain(fish, 3)"\nfood worm\n')
    table = "data: {cards: {columns: {icons: list of action}, file: cards.csv}}"
    game = begin(tmp_path, BIRDS, table, flow("- do_all: flatten(cards.icons)"))
    assert told(game.reply) == ["lay 2", "gain 3 fish", "eat worm"]


def test_a_player_corrects_them(tmp_path):
    game = begin(tmp_path, BIRDS, ASKING)
    assert send(game, "plan = eggs 2, either(eggs(2), rest)").state["plan"] == [
        "eggs(2)",
        {"either": ["eggs(2)", "rest"]},
    ]
    assert told(send(game, "")) == ["lay 2", "rest"]
    assert "eggs needs its values" in game.send("plan = eggs").error.text


@pytest.mark.parametrize("typed", ["eggs(-2)", "gain(fish, 3)", "either(either(rest, eggs(1)), food(worm))", "rest"])
def test_they_are_stored_and_typed_without_loss(tmp_path, typed):
    kind = interpreter.load(ruleset(tmp_path, BIRDS)).action_type
    value = read(kind, typed, ENGLISH)
    assert ENGLISH.spell(kind, value) == typed
    assert decode(kind, Node.of(encode(kind, value))) == value


def test_texts_and_lists_in_them_are_stored_without_loss(tmp_path):
    kind = interpreter.load(ruleset(tmp_path, BIRDS)).action_type
    stored = {"shout": ["a), (b", ["worm", "fish"]]}
    assert encode(kind, decode(kind, Node.of(stored))) == stored


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ("- plan = [rest]\n- {repeat: 99, do: 'plan = [either(plan[1], plan[1])]'}", "at most 40 values"),
        ("- plan = [eggs(1)]\n- say: '{counts(plan)[plan[1]]}'", "cannot be a key"),
    ],
)
def test_what_cannot_be_is_a_fault_in_play(tmp_path, steps, fault):
    game = begin(tmp_path, BIRDS, "questions: {wait: {text: Go on.}}", flow("- ask: wait\n" + steps))
    assert fault in game.send("").error.text


def test_a_gate_that_asks_about_itself_is_stopped(tmp_path):
    rules = "state: {next: {type: action}}\nactions: {a: {needs: can(next)}}\nquestions: {wait: {text: Go on.}}"
    assert "40" in begin(tmp_path, rules, flow("- ask: wait\n- a")).send("").error.text


def test_rules_need_no_action_without_values(tmp_path):
    rules = "state: {next: {type: action}}\nactions: {pay: {takes: {n: number 1..3}, say: 'pay {n}'}}"
    assert told(begin(tmp_path, rules, flow("- try: next")).reply) == ["pay 1"]


def test_why_explains_a_row_that_asks_about_one(tmp_path):
    grid = "grids: {g: {scenarios: {s: {r: {when: 'can(plan[1])', do: [eggs(2)], then: s}, z: {then: s}}}}}"
    steps = flow("- plan = [food(fish)]\n- ask: wait\n- play: g\n- ask: wait")
    game = begin(tmp_path, BIRDS, grid, "questions: {wait: {text: Go on.}}", steps)
    assert told(send(game, "")) == ["lay 2"]
    assert "eggs 2" in said(send(game, "why"))
