"""`case`, `say` beside `do`, and a variant's `reword`."""

import pytest
from invented import begin, flow, only_fault, ruleset, told, variant
from support import said

import interpreter

PARTS = """
types: {hue: {values: [red, green, blue]}}
dice: {d: {faces: 1..6}}
state: {n: {start: 0}, held: {type: maybe hue}}
questions: {wait: {text: Go on.}}
"""


def played(folder, steps, seed=1):
    return told(begin(folder, PARTS, flow(steps), seed=seed).reply)


def test_each_value_takes_its_case(tmp_path):
    steps = """
    - each: one in [blue, red, none, hue.green]
      case: one
      of:
        red: {say: warm}
        green, blue: [n += 1, say: "cool {n}"]
        none: []
    """
    assert played(tmp_path, steps.replace("[blue, red", "[hue.blue, hue.red")) == ["cool 1", "warm", "cool 2"]


def test_a_die_needs_cases_for_its_faces_only(tmp_path):
    steps = """
    - repeat: 40
      do:
        - roll: d
        - case: d
          of:
            1: {say: "{d} one"}
            2..4: {say: "{d} some"}
            5, 6: {say: "{d} many"}
    """
    assert set(played(tmp_path, steps)) == {"1 one", "2 some", "3 some", "4 some", "5 many", "6 many"}
    assert played(tmp_path, steps.replace("2..4", "2-4")) == played(tmp_path, steps)
    short = ruleset(tmp_path, PARTS, flow(steps.replace("5, 6", "5")))
    assert only_fault(short).message.endswith("6.")


@pytest.mark.parametrize("indent", ["", "  "])
def test_only_the_first_condition_that_holds_is_taken(tmp_path, indent):
    steps = f"""
    - repeat: 3
      case:
        n == 0: [n += 1, say: first]
        n <= 1: [n += 1, say: second]
      {indent}otherwise: {{say: last}}
    """
    assert played(tmp_path, steps) == ["first", "second", "last"]


def test_a_value_called_otherwise_is_a_value(tmp_path):
    rules = "types: {way: {values: [so, otherwise, never]}}\nstate: {way: {type: way}}"
    path = ruleset(tmp_path, rules, flow("- {case: way, of: {so: [], otherwise: []}}"))
    assert only_fault(path).message.endswith("never.")


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("case: n, of: {0: {say: Rest.}}, otherwise: []", "is 0"),
        ("case: {n > 5: [], otherwise: {say: Rest.}}", "5"),
    ],
)
def test_why_names_the_case(tmp_path, case, words):
    game = begin(tmp_path, PARTS, flow(f"- {{{case}}}\n- ask: wait"))
    answer = said(game.send("why"))
    assert "Because" in answer and words in answer


def test_say_and_do_in_one_step_go_in_the_order_written(tmp_path):
    steps = """
    - {say: "before {n}", do: n += 1}
    - {do: n += 1, note: "after {n}"}
    - {repeat: 3, if: n < 4, say: "at {n}", do: n += 1, else: {say: full}}
    """
    assert played(tmp_path, steps) == ["before 0", "after 2", "at 2", "at 3", "full"]


def test_a_variant_rewords_a_message_wherever_it_stands(tmp_path):
    steps = "- say: Take a coin.\n- n += 2\n- {if: n > 0, say: Take a coin.}\n- say: Take a coin. Twice.\n- note: Done."
    ruleset(tmp_path, PARTS, flow(steps))
    path = variant(tmp_path, "v", "reword: {Take a coin.: 'Take {n}.', Twice: Take two.}")
    assert told(interpreter.start(interpreter.load(path)).reply) == ["Take 0.", "Take 2.", "Take two.", "Done."]
    faulty = only_fault(variant(tmp_path, "w", "reword: {Done.: 'Got {m}.'}"))
    assert faulty.place.file.endswith("w.yaml") and faulty.place.column == 23
