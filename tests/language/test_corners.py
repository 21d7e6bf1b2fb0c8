"""Where two features of the language meet."""

import json

import pytest
from invented import begin, flow, ruleset, told, variant, write
from support import run_here, said, send

import interpreter
from interpreter.authoring.examples import run_examples

WAITING = "questions:\n  wait: {text: Go on.}\n  sure: {text: Sure, type: yes or no}"


def examined(tmp_path, rules, example, **choice):
    path = write(tmp_path / "some.yaml", f"format: 1\nexamples:\n  one: {example}\n")
    return run_examples(interpreter.load(rules, **choice), path).passed == 1


@pytest.mark.parametrize("verb", ["draw", "peek"])
def test_no_card_is_lost_when_an_empty_deck_ends_the_phase(tmp_path, verb):
    steps = f"flow:\n  main: {{do: {{{verb}: deck, count: 5, into: hand}}}}\n  last: {{say: Over.}}"
    game = begin(tmp_path, "decks:\n  deck: {cards: 'numbers(1, 3)', when_empty: {go: last}}", steps)
    assert game.reply.state["deck"] == {"pile": 3, "discards": []}


def test_a_winner_ends_the_game_whatever_the_after_steps_say(tmp_path):
    steps = "flow:\n  main: {do: {winner: you}, after: {go: more}}\n  more: {do: {ask: wait}}"
    reply = begin(tmp_path, "types:\n  side: {values: [you, automa]}", steps, WAITING).reply
    assert (reply.question, reply.winner) == (None, "you")


def test_a_marker_corrected_while_a_row_asks_stays_corrected(tmp_path):
    grid = """
        grids:
          turn:
            scenarios:
              a:
                asked: {confirm: sure, do: [one], then: a}
                other: {do: [one], then: a}
              b:
                only: {do: [two], then: a}
        actions: {one: {say: One.}, two: {say: Two.}}
    """
    assert told(send(begin(tmp_path, grid, flow("- play: turn"), WAITING), "turn = b", "no")) == ["Two."]


def test_brackets_do_not_change_any(tmp_path):
    game = begin(tmp_path, flow("- say: '{any([true, false] where not it)} {any(([true, false] where not it))}'"))
    assert told(game.reply) == ["yes yes"]


@pytest.mark.parametrize("step", ["move row[3] from row to taken", "row -= row[-2]"])
def test_an_item_named_by_its_place_goes_from_that_place(tmp_path, step):
    game = begin(tmp_path, "state:\n  row: {start: [1, 2, 1, 3]}\n  taken: {start: [0]}", flow(f"- {step}"))
    assert game.reply.state["row"] == [1, 2, 3]


def test_nested_and_absent_values_are_shown_plainly(tmp_path):
    state = "state:\n  at: {type: number by ab by ab}\n  gift: {type: maybe number, start: 1}"
    game = begin(tmp_path, "types:\n  ab: {values: [a, b]}", state)
    assert "a: a 0, b 0; b: a 0, b 0" in said(send(game, "state"))
    assert said(send(game, "gift = none")) == "gift is now: none."


def test_none_can_be_taken_from_a_list(tmp_path):
    game = begin(tmp_path, "state:\n  slots: {type: list of maybe number, start: [1, none]}", flow("- slots -= none"))
    assert game.reply.state["slots"] == [1]


def test_a_correction_does_not_show_a_face_down_card(tmp_path):
    game = begin(tmp_path, "decks:\n  deck: {cards: '[77]', show: true}")
    assert "77" not in said(send(game, "deck.pile.1 +0"))


def test_what_why_looks_at_has_not_fired(tmp_path):
    rules = "tables:\n  t: {only: {gives: 1}}\nactions:\n  act: {needs: false and t > 0}"
    assert not examined(tmp_path, ruleset(tmp_path, rules, flow("- act")), "{reaches: tables.t.only}")


@pytest.mark.parametrize(
    ("expect", "holds"),
    [("c: {n: 1}", True), ("c: {n: 1, back: 5}", True), ("c: {n: 1, back: 9}", False), ("d: {pile: [9]}", False)],
)
def test_an_example_compares_what_is_hidden_too(tmp_path, expect, holds):
    rules = """
        types: {card: {fields: {n: number, back: {type: maybe number, hidden: true}}}}
        state: {c: {type: card, start: {n: 1, back: 5}}}
        decks: {d: {cards: "[1]"}}
    """
    assert examined(tmp_path, ruleset(tmp_path, rules), f"{{expect: {{{expect}}}}}") == holds


def test_a_deck_given_as_a_word_is_a_failure_and_no_crash(tmp_path):
    assert not examined(tmp_path, ruleset(tmp_path, "decks:\n  d: {cards: '[1]'}"), "{expect: {d: oops}}")


def test_an_examples_level_acts_as_the_command_lines_does(tmp_path):
    rules = """
        types: {colour: {values: [red, blue]}}
        settings: {p: {type: number by colour, default: [1, 2]}, k: {default: 1}}
        levels: {hard: {p: {red: 9}, k: 2}}
    """
    ruleset(tmp_path, rules, flow("- say: '{p}; {k}'"))
    assert examined(tmp_path, variant(tmp_path, "mine", "set: {k: 7}"), "{level: hard, says: 'red 9, blue 2; 7'}")


@pytest.mark.parametrize("command", ["play --auto", "simulate"])
def test_a_check_that_fails_with_no_player_is_a_fault_in_the_rules(tmp_path, command):
    rules = "state:\n  n: {start: 0}\nchecks:\n  small: {needs: n < 1, else: 'Too many: {n}.'}"
    result = run_here(*command.split(), ruleset(tmp_path, rules, flow("- ask: wait\n- n += 1"), WAITING))
    assert result.returncode == 1 and "toy.yaml:5:1: Too many: 1." in result.stderr


def test_against_wins_over_data_and_survives_a_reload(tmp_path):
    rules = "data:\n  r: {columns: {n: number}, rows: [{n: 1}]}\nscore:\n  n: sum(r.n)"
    toy, mine = ruleset(tmp_path, rules), write(tmp_path / "mine.csv", "n\n10\n")
    big = variant(tmp_path, "big", "change: {data.r.rows: [{n: 50}]}")
    figures = json.loads(
        run_here("simulate", toy, "--data", f"r={mine}", "--against", big, "--games", 2, "--json").stdout
    )
    assert figures["difference"]["mean"] == 40
    run_here("play", toy, "--against", big)
    with interpreter.resume(reload=True) as game:
        assert send(game, "").total == 50


def test_every_row_of_a_long_table_can_be_checked(tmp_path):
    write(tmp_path / "r.csv", "n\n" + "1\n" * 9000)
    checks = ", ".join(f"c{n}: {{needs: n > -{n}, else: This number is too low.}}" for n in range(4))
    rules = f"data:\n  r: {{columns: {{n: number}}, file: r.csv, checks: {{{checks}}}}}\nscore:\n  n: count(r)"
    assert send(begin(tmp_path, rules), "").total == 9000
