"""What loads can be played, what is valid loads, and one run names every fault."""

from itertools import product

import pytest
from invented import at, begin, faults_of, flow, only_fault, position, ruleset, told
from support import send

import interpreter
from interpreter.core.engine.unattended import Unattended

HUES = "types: {hue: {values: [red, blue]}}"
DAYS = """
    settings: {days: {default: 3}, pay: {default: 1}}
    levels: {long: {days: 9}}
    state: {coins: {start: 0}}
    checks:
      solvent: {needs: coins > 0, else: No coins.}
      short: {needs: days < 5, else: "{days} days are too many."}
    flow: {main: {do: [coins += pay, ask: wait]}}
    questions: {wait: {text: Go on.}}
"""
CANALS = """
    types:
      part: {values: [left, right]}
      canal: {fields: {built: number 0..5, completed: yes or no}}
    state:
      canals: {type: canal by part, show: true, start: %s}
"""


def unattended(path, seed=1):
    machine = Unattended(interpreter.load(path))
    machine.play(seed)
    return machine


def test_a_card_without_a_count_is_a_fault(tmp_path):
    path = ruleset(tmp_path, HUES, "decks: {pile: {of: hue, cards: {red: 3, blue: }}}")
    fault = only_fault(path)
    assert (fault.id, at(fault)) == ("no_value", position(path, "blue: }"))


def test_keys_beside_a_formula_are_warned_of(tmp_path):
    path = ruleset(tmp_path, "state: {a: {start: 1}, b: {is: a, sorted_by: nonsense, min: 0, start: 9}}")
    assert [fault.values["key"] for fault in interpreter.load(path).warnings] == ["sorted_by", "min", "start"]


@pytest.mark.parametrize("choice", [{"settings": {"days": 9}}, {"level": "long"}])
def test_settings_that_fail_a_check_are_refused_at_that_check(tmp_path, choice):
    path = ruleset(tmp_path, DAYS)
    fault = only_fault(path, **choice)
    assert at(fault) == position(path, "short:") and "9 days are too many." in fault.message


def test_a_check_on_the_state_is_tried_after_the_set_up(tmp_path):
    path = ruleset(tmp_path, DAYS)
    assert not interpreter.load(path).warnings
    (warning,) = interpreter.load(path, settings={"pay": 0}).warnings
    assert at(warning) == position(path, "solvent:") and "No coins." in warning.message


LIKE = """
    types: {hue: {values: [red, blue]}, card: {fields: {colour: hue}}}
    state: {hand: {type: list of card, start: [blue]}}
    priorities:
      any_colour: {among: every(hue), prefer: {luck: {random: true}}}
      like: {takes: {wanted: hue}, among: hand where it.colour == wanted}
    actions: {pick: {choose: {colour: any_colour, card: "%s"}}}
    flow: {main: {say: "{can(pick)}"}}
"""


@pytest.mark.parametrize("choice", ["like(hand[1].colour)", "like((colour for colour in hand.colour)[1])"])
def test_a_field_or_an_inner_name_is_not_taken_for_an_earlier_choice(tmp_path, choice):
    assert told(begin(tmp_path, LIKE % choice).reply) == ["yes"]


def test_a_random_choice_that_is_read_later_cannot_be_foreseen(tmp_path):
    assert only_fault(ruleset(tmp_path, LIKE % "like(colour)")).id == "random_in_condition"


@pytest.mark.parametrize(
    ("rows", "rung", "order"),
    [
        ("[[], [3], [2]]", "lowest: 'it[1]'", "2; 3; none"),
        ("[[], [3], [], [2]]", "lowest: 'it[1]'", "2; 3; none; none"),
        ("[[], [2]]", "when: 'rows[3][1] > 0', lowest: 'it[1]'", "2; none"),
    ],
)
def test_ranked_asks_a_rung_only_about_ties(tmp_path, rows, rung, order):
    rules = f"""
        state: {{rows: {{type: list of list of number, start: {rows}}}}}
        priorities: {{best: {{among: rows, prefer: {{filled: {{favour: any(it)}}, low: {{{rung}}}}}}}}}
        actions: {{pick: {{choose: {{row: best}}, say: "{{row}} of {{ranked(best)}}"}}}}
    """
    assert told(begin(tmp_path, rules, flow("- pick")).reply) == [f"2 of {order}"]


def test_ranked_is_a_stable_sort_by_the_rungs(tmp_path):
    rules = """
        state: {row: {type: list of number}}
        priorities: {best: {among: row, prefer: {even: {favour: it % 2 == 0}, high: {highest: it // 4}}}}
        commands: {rank: {about: Rank., say: "{ranked(best)}"}}
    """
    game = begin(tmp_path, rules)
    for row in product((1, 2, 3, 4, 6), repeat=3):
        expected = sorted(row, key=lambda each: (each % 2, -(each // 4)))
        assert told(send(game, "row = " + " ".join(map(str, row)), "rank")) == [", ".join(map(str, expected))]


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ("types: {t: {fields: {w: number}, values: {a: {w: x}, b: {w: x}, c: {w: x}, d: {w: x}, e: {w: x}}}}", 5),
        ("types: {t: {values: {a b: 1, c d: 2, e f: 3}}}", 3),
        ("types: {t: {values: {a: x, b: x, c: y, d: y}}}", 2),
        ("types: {t: {fields: {w: number}, shown: '{p} {q}', typed: ['{r}']}}", 3),
        ("types: {t: {fields: {w: number, v: number}, typed: ['{w}', '{v}']}}", 2),
        (HUES + "\nstate: {s: {type: number by hue, start: {red: x, blue: y, green: 1, pink: 2}}}", 4),
        (HUES + "\ndecks: {d: {of: hue, cards: {green: 1, pink: 2, red: many}}}", 3),
        ("state: {s: {type: list of number, start: x, sorted_by: size}}", 2),
        ("data: {t: {columns: {a: number}, unique: [b, c], rows: [{a: x}]}}", 3),
        ("flow: {main: {do: [ask: q]}}\nquestions: {q: {text: Q, default: 1, example: 1}}", 2),
    ],
)
def test_every_fault_of_one_entry_is_reported(tmp_path, rules, count):
    faults = faults_of(ruleset(tmp_path, rules))
    assert len({at(fault) for fault in faults}) == len(faults) == count, "\n".join(map(str, faults))


def test_every_question_without_a_stand_in_is_reported(tmp_path):
    questions = "questions: {" + ", ".join(f"{name}: {{text: Q, type: number}}" for name in "abcde") + "}"
    rules = ruleset(tmp_path, questions, "commands: {x: {about: X., do: [ask: d]}}", flow("[ask: a, ask: b, ask: c]"))
    with pytest.raises(interpreter.AutomaError) as caught:
        unattended(rules)
    assert [(fault.id, fault.values["name"]) for fault in caught.value.faults] == [("no_auto", name) for name in "abc"]


@pytest.mark.parametrize(
    ("kind", "auto", "answer"),
    [
        ("list of goal", "[birds, eggs]", (0, 1)),
        ("list of goal", "[b, e]", (0, 1)),
        ("list of goal", "[liked, birds]", (1, 0)),
        ("list of number", "[3, 1 + 1]", (3, 2)),
        ("number by goal", "[3, 4]", (3, 4)),
        ("list of list of number", "[[1], []]", ((1,), ())),
        ("list of goal", "[answer += eggs]", (1,)),
        ("list of goal", "[rest]", ()),
    ],
)
def test_auto_is_a_list_of_values_or_of_steps(tmp_path, kind, auto, answer):
    rules = f"""
        types: {{goal: {{values: {{birds: b, eggs: e}}}}}}
        state: {{kept: {{type: {kind}}}, liked: {{type: goal, start: eggs}}}}
        actions: {{rest: {{note: It rests.}}}}
        questions: {{goals: {{text: Which, type: {kind}, auto: {auto}}}}}
    """
    assert unattended(ruleset(tmp_path, rules, flow("- {ask: goals, into: kept}"))).value_of("kept").value == answer


def test_a_lone_value_for_a_record_is_shown_its_fields(tmp_path):
    left, right = faults_of(ruleset(tmp_path, CANALS % "{left: 1, right: 0}"))
    assert left.hint == "For example: {built: 1, completed: false}"
    game = begin(tmp_path, CANALS % f"{{left: {left.mend.text}, right: {right.mend.text}}}")
    assert [canal["built"] for canal in game.reply.state["canals"].values()] == [1, 0]


def test_a_field_left_out_of_a_start_is_blank(tmp_path):
    canals = begin(tmp_path, CANALS % "{left: {built: 1}, right: {completed: true}}").reply.state["canals"]
    assert canals == {"left": {"built": 1, "completed": False}, "right": {"built": 0, "completed": True}}
