"""Gates that mix conditions and questions, with the question's text at its branch."""

from itertools import product

import pytest
from click.testing import CliRunner
from invented import begin, flow, ruleset, told, write
from support import said, send

import interpreter
from interpreter.cli.commands import automa

CHART = """
state: {troops: {start: 0}, gold: {start: 0}}
flow: {turn: {do: [ask: wait, threatened, ask: wait]}}
questions: {wait: {text: Go on.}}
actions:
  threatened:
    confirm: Is an enemy near?
    do: strong
    otherwise: rich
  strong:
    confirm: troops > 2 or is_walled
    question: Is its keep walled?
    say: Attack.
    otherwise: {say: Retreat.}
  rich:
    do:
      if: gold > 0
      confirm: Is a site free?
      say: Build.
      else: {say: Tax.}
"""


@pytest.mark.parametrize(("troops", "gold", "near", "second"), list(product((0, 3), (0, 1), *[(True, False)] * 2)))
def test_a_chart_asks_only_what_it_needs(tmp_path, troops, gold, near, second):
    if near:
        expected = ["is_walled"] * (troops == 0), "Attack." if troops or second else "Retreat."
    else:
        expected = ["rich"] * gold, "Build." if gold and second else "Tax."
    game, asked = begin(tmp_path, CHART), []
    assert send(game, f"troops={troops}", f"gold={gold}", "").question.id == "threatened"
    reply = send(game, "y" if near else "n")
    while reply.question.id != "wait":
        asked.append(reply.question.id)
        reply = send(game, "y" if second else "n")
    assert (asked, *told(reply)) == expected


@pytest.mark.parametrize(
    ("lines", "words"),
    [(["troops=3", "", "y"], "troops"), (["gold=1", "", "n", "y"], 'answered yes to "Is a site free?"')],
)
def test_why_tells_the_condition_or_the_answer(tmp_path, lines, words):
    game = begin(tmp_path, CHART)
    send(game, *lines)
    assert words in said(game.send("why"))
    assert game.send("why more").error is None


def test_a_question_at_a_branch_shows_locals_and_has_a_name_of_its_own(tmp_path):
    steps = """
    - each: n in [4, 5]
      confirm: Is space {n} free?
      say: Take {n}.
    - confirm: Done?
      do: []
    """
    game = begin(tmp_path, flow(steps))
    assert (game.reply.question.id, game.reply.question.text) == ("main", "Is space 4 free?")
    assert send(game, "n").question.text == "Is space 5 free?"
    reply = send(game, "y")
    assert told(reply) == ["Take 5."] and reply.question.id == "main_2"


def test_such_questions_are_translated(tmp_path):
    texts = "{'Is an enemy near?': 'Feind nah?', 'Is its keep walled?': 'Mauer?'}"
    write(tmp_path / "toy" / "translations" / "de.yaml", f"format: 1\ntexts: {texts}\n")
    rules = interpreter.load(ruleset(tmp_path, CHART))
    assert {"Is an enemy near?", "Is its keep walled?"} <= {text for text, _ in rules.sentences()}
    game = interpreter.start(rules, lang="de")
    assert [send(game, line).question.text for line in ("", "j")] == ["Feind nah?", "Mauer?"]


def test_the_player_aid_has_every_box(tmp_path):
    result = CliRunner().invoke(automa, ["show", str(ruleset(tmp_path, CHART)), "--aid"], catch_exceptions=False)
    text = " ".join(result.output.split())
    questions = ["Is an enemy near?", "Is its keep walled?", "Is a site free?"]
    wanted = [*(f"the answer to “{each}” is yes" for each in questions), "troops", "Retreat.", "Otherwise: Tax."]
    assert [words for words in wanted if words not in text] == []


def test_a_question_wins_over_state_of_its_name(tmp_path):
    rules = "state: {free: {start: true}}\nquestions: {free: {text: Free., type: yes or no}}"
    assert begin(tmp_path, rules, flow("- {confirm: free, do: []}")).reply.question.id == "free"
