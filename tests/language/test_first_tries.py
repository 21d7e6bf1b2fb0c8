"""What a new author writes first means what it seems to, and reads well at the table and in the aid."""

import pytest
from invented import begin, flow, ruleset, write
from support import run, send

from interpreter.cli.aid_layout import aid_lines
from interpreter.loading import load_rules
from interpreter.reading.merge import Selection
from interpreter.session.hints import hints
from interpreter.session.session import start
from interpreter.text.translations import wording_for
from interpreter.tools.aid import player_aid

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
    return " ".join(" ".join(aid_lines(player_aid(rules, wording_for(rules, "en")), None)).split())


def test_numbered_spaces_need_no_translation(tmp_path):
    path = ruleset(tmp_path, "types: {space: {values: [1..3, keep]}}\nstate: {camp: {type: space, show: true}}")
    write(tmp_path / "toy/translations/de.yaml", "format: 1\ntexts: {Go on.: Weiter.}\n")
    assert "The translation `de` lacks: keep." in run("check", str(path)).stdout


def test_the_hint_lists_only_what_is_on_offer(tmp_path):
    asking = "questions: {camp: {text: Where, type: space, among: neighbours(camp)}}"
    session = start(load_rules(Selection(str(ruleset(tmp_path, MAP, asking, flow("- ask: camp"))), [])), 1, "en", list)
    assert hints(session.reader, session.history.now.question) == ["1, 3"]


@pytest.mark.parametrize(
    ("kind", "typed", "shown"),
    [("number by meal", "fish 2", "worm 0, fish 2"), ("list of meal", "fish worm fish", "fish, worm, fish")],
)
def test_a_stand_in_may_be_written_as_it_is_typed(tmp_path, kind, typed, shown):
    asking = f"questions: {{seen: {{text: What, type: {kind}, auto: {typed}}}}}"
    path = ruleset(tmp_path, MAP, asking, flow("- ask: seen\n- say: '{seen}.'"))
    assert f">> {shown}." in run("play", str(path), "--auto").stdout


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("{of: action, cards: [eggs(1), eggs(2)]}", "deck of eggs 1, eggs 2."),
        ("{of: action, cards: {eggs(1): 3}}", "deck of 3 × eggs 1."),
        ("{of: card, cards: [{name: Nest, icons: [eggs(2)]}]}", "deck of (name Nest; icons eggs 2)."),
    ],
)
def test_the_aid_puts_listed_cards_in_words(tmp_path, deck, words):
    assert words in aid(tmp_path, EGGS, f"decks: {{deck: {deck}}}", DRAWING)


def test_the_aid_tells_a_name_from_the_words_around_it(tmp_path):
    assert 'Move it to space "camp".' in aid(tmp_path, MAP, flow("- say: Move it to space {camp}."))


def test_the_aid_says_who_scores_and_that_a_tie_is_shared(tmp_path):
    best = "priorities: {best: {among: every(side), prefer: {most: {highest: total}}}}"
    score = "score: {gift: {is: 3, side: you}, base: {is: 1, side: all}}"
    words = aid(tmp_path, MAP, best, score, flow("- winner: best"))
    assert 'the list "best" decides who wins. Those who stay level share the win.' in words
    assert "Gift: 3. It counts for: you." in words
    assert "Base: 1. It counts for every side." in words


def test_a_rung_on_the_number_itself_says_so(tmp_path):
    lowest = "priorities: {low: {among: neighbours(camp), prefer: {low: {lowest: it}}}}"
    walking = "actions: {walk: {choose: {spot: low}, say: 'Go to {spot}.'}}\nquestions: {wait: {text: Go on.}}"
    sections = (MAP, lowest, walking, flow("- ask: wait\n- walk\n- ask: wait"))
    why = " ".join(event.text for event in send(begin(tmp_path, *sections), "", "why").events)
    assert "Why 1? Because it ranks lowest by its number." in why
    assert "3 is 3" not in why
    assert "lowest by its number" in aid(tmp_path, *sections)
