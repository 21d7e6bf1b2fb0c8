"""What a new author writes first means what it seems to, and reads well at the table and in the aid."""

import pytest
from invented import begin, flow, only_fault, ruleset, told, write
from support import run_here, send

from interpreter.authoring.gathering import load_rules
from interpreter.core.reading.merge import Selection
from interpreter.play.session import start
from interpreter.words.aid import player_aid
from interpreter.words.layout import TextLayout
from interpreter.words.translations import wording_for

MAP = """
types:
  space: {values: [1..3, keep], paths: [1-2-3-keep]}
  meal: {values: [worm, fish]}
  side: {values: [you, automa]}
state:
  camp: {type: space, start: 2, show: true}
"""
EGGS = """
types: {card: {fields: {name: text, icons: list of action}}}
actions: {eggs: {takes: {n: number}, say: 'Lay {n}.'}}
"""
DRAWING = flow("- {draw: deck, into: drawn}\n- note: '{drawn}'")


def aid(folder, *sections):
    rules = load_rules(Selection(str(ruleset(folder, *sections)), []))
    return " ".join(" ".join(TextLayout(player_aid(rules), wording_for(rules, "en"), 100).sections()).split())


def test_numbered_spaces_need_no_translation(tmp_path):
    path = ruleset(tmp_path, "types: {space: {values: [1..3, keep]}}\nstate: {camp: {type: space, show: true}}")
    write(tmp_path / "toy/translations/de.yaml", "format: 1\ntexts: {Go on.: Weiter.}\n")
    assert "The translation `de` lacks: keep." in run_here("check", str(path)).stdout


def test_the_hint_lists_only_what_is_on_offer(tmp_path):
    asking = "questions: {camp: {text: Where, type: space, among: neighbours(camp)}}"
    session = start(load_rules(Selection(str(ruleset(tmp_path, MAP, asking, flow("- ask: camp"))), [])), 1, "en", list)
    assert session.views.question()["hints"] == ["1, 3"]


@pytest.mark.parametrize(
    ("kind", "typed", "shown"),
    [("number by meal", "fish 2", "worm 0, fish 2"), ("list of meal", "fish worm fish", "fish, worm, fish")],
)
def test_a_stand_in_may_be_written_as_it_is_typed(tmp_path, kind, typed, shown):
    asking = f"questions: {{seen: {{text: What, type: {kind}, auto: {typed}}}}}"
    path = ruleset(tmp_path, MAP, asking, flow("- ask: seen\n- say: '{seen}.'"))
    assert f">> {shown}." in run_here("play", str(path), "--auto").stdout


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("{of: action, cards: [eggs(1), eggs(2)]}", "copies | card 1 | eggs 1 1 | eggs 2"),
        ("{of: action, cards: {eggs(1): 3}}", "copies | card 3 | eggs 1"),
        ("{of: card, cards: [{name: Nest, icons: [eggs(2)]}]}", "copies | name | icons 1 | Nest | eggs 2"),
    ],
)
def test_the_aid_puts_listed_cards_in_words(tmp_path, deck, words):
    assert words in aid(tmp_path, EGGS, f"decks: {{deck: {deck}}}", DRAWING)


def test_the_aid_tells_a_name_from_the_words_around_it(tmp_path):
    assert "Move it to space [space of the camp]." in aid(tmp_path, MAP, flow("- say: Move it to space {camp}."))


def test_the_aid_says_who_scores_and_that_a_tie_is_shared(tmp_path):
    best = "priorities: {best: {among: every(side), prefer: {most: {highest: total}}}}"
    score = "score: {gift: {is: 3, side: you}, base: {is: 1, side: all}}"
    words = aid(tmp_path, MAP, best, score, flow("- winner: best"))
    assert "the list best decides who wins. Those who stay level share the win." in words
    assert "Gift: 3. It counts for you." in words
    assert "Base: 1. It counts for you and automa." in words


def test_a_rung_on_the_number_itself_says_so(tmp_path):
    lowest = "priorities: {low: {among: neighbours(camp), prefer: {low: {lowest: it}}}}"
    walking = "actions: {walk: {choose: {spot: low}, say: 'Go to {spot}.'}}\nquestions: {wait: {text: Go on.}}"
    sections = (MAP, lowest, walking, flow("- ask: wait\n- walk\n- ask: wait"))
    why = " ".join(event.text for event in send(begin(tmp_path, *sections), "", "why").events)
    assert "Why 1? Because it is the lowest." in why
    assert "3 is 3" not in why
    assert "The lowest space" in aid(tmp_path, *sections)


@pytest.mark.parametrize(
    "holder",
    [
        "decks: {deck: {of: action, cards: [rest]}}",
        "data: {card: {columns: {icons: list of action}, rows: [{icons: [rest]}]}}\ndecks: {deck: {cards: card.icons}}",
        "types: {card: {fields: {icon: action}}}\ndecks: {deck: {of: card, cards: [{icon: rest}]}}",
    ],
)
def test_the_aid_tells_of_an_action_that_stands_only_on_a_card(tmp_path, holder):
    assert "Rest: Take a break." in aid(tmp_path, holder, "actions: {rest: {say: Take a break.}}", DRAWING)


def test_a_number_that_is_worked_out_is_the_space_with_that_number(tmp_path):
    track = "types: {step: {values: 0..3}}\nsettings: {worth: {type: number by step, default: [0, 1, 3, 6]}}"
    steps = flow("- ask: faith\n- pawn = faith - 1\n- say: '{worth[faith]}, {worth[pawn]}'\n- ask: faith")
    game = begin(tmp_path, track, "state: {pawn: {type: step}}\nquestions: {faith: {text: '?', type: number}}", steps)
    assert "4" in game.send("4").error.text
    assert told(game.send("3")) == ["6, 3"]


@pytest.mark.parametrize(
    ("goods", "words"), [("2 1", "yes yes"), ("3 1", "yes no"), ("9 0", "no no"), ("1 1", "no yes")]
)
def test_a_price_in_several_goods_is_compared_key_by_key(tmp_path, goods, words):
    state = f"state: {{goods: {{type: number by meal, start: {goods}}}, cost: {{type: number by meal, start: 2 1}}}}"
    saying = flow("- say: '{goods >= cost} {goods <= cost}'")
    assert told(begin(tmp_path, "types: {meal: {values: [worm, fish]}}", state, saying).reply) == [words]


def test_a_counter_needs_a_case_only_for_each_time(tmp_path):
    rounds = "flow: {main: {times: %d, counter: round, do: {case: round, of: {1: {say: A}, 2..3: {say: B}}}}}"
    assert told(begin(tmp_path, rounds % 3).reply) == ["A", "B", "B"]
    assert only_fault(ruleset(tmp_path, rounds % 4)).message.endswith("4.")


def test_a_case_over_actions_cannot_pass_over_those_with_values(tmp_path):
    actions = "actions: {rest: {say: R.}, eggs: {takes: {n: number}, say: '{n}'}}\nstate: {icon: {type: action}}"
    assert only_fault(ruleset(tmp_path, actions, flow("- {case: icon, of: {rest: []}}"))).values["other"] == "otherwise"


def test_steps_between_brackets_are_not_to_be_quoted_as_one(tmp_path):
    path = ruleset(tmp_path, "flow:\n  main:\n    do: [troops[2] -= 1, coins -= 1]")
    assert only_fault(path).id == "brackets"
