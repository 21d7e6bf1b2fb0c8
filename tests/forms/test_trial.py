"""Rules with which a short trial game sticks are faulty where they stand, by whichever way they come."""

import json
from base64 import b64encode

import pytest
from forms.tapping import Workshop
from fuzz.fuzzing import BOTS
from page import Page, ask, put
from support import ROOT, run_here

HEAD = "format: 1\nid: mine\nextends: "
TOY = """\
format: 1
id: toy
settings: {cost: {default: 1}, days: {default: 2}}
default_level: mild
levels: {mild: {}, harsh: {days: 3}}
dice: {once: {faces: 1..3}}
state: {coins: {start: 3, min: 0, show: true}, lane: {type: number 1..30, show: true}}
questions: {%s}
flow:
  begin: {do: {roll: once, into: lane}}
  day: {times: days, do: [ask: wait, pay]}
actions: {pay: {do: coins -= cost}}
score: {coins: coins}
"""
WAITS = "wait: {text: Go on.}"
ASKS = "wait: {text: Is it sunny, type: yes or no}"


def errors(faults):
    return [(fault["span"]["line"], fault["message"]) for fault in faults if fault["severity"] == "error"]


@pytest.mark.parametrize(
    ("game", "path", "field", "value", "words"),
    [
        ("bruges", "dice.automa_die", "faces", 20, "no scenario 20"),
        ("bruges", "dice.colour_die", "faces", 12, "cannot be 12"),
        ("bruges", "state.canals", "start", [{"built": n, "completed": False} for n in (6, 0)], "no room"),
        ("bruges", "priorities.person", "among", "hand", "the least is 0"),
        ("libertalia", "dice.start_space", "faces", 7, "cannot be 7"),
    ],
)
def test_the_forms_mark_the_change_that_is_to_blame_among_others(game, path, field, value, words):
    shop = Workshop(game).add("score", name="before").open(path)
    sound = shop.field(field).get("editor", {}).get("value") or shop.field(field)["formula"]["text"]
    shop.put(field, value).add("score", name="after")
    (fault,) = shop.view["faults"]
    assert fault["rule"] == path and words in fault["message"] and ".yaml" not in fault["message"]
    assert path in shop.text.splitlines()[fault["span"]["line"] - 1]
    assert shop.open(path).put(field, sound).view["faults"] == []


@pytest.mark.parametrize(
    ("questions", "change", "words"),
    [
        (WAITS, "set: {cost: 2}", "coins cannot be -1"),
        (WAITS, "change: {levels.harsh.days: 4}", "harsh"),
        (WAITS, "change: {dice.once.faces: 1..31}", "lane cannot be 31"),
        (WAITS, "change: {dice.once.faces: 0..30}", "lane cannot be 0"),
        (WAITS, "add: {score.late: 1 // (coins - coins)}", "divides by zero"),
        (WAITS, "change: {questions.wait.text: '{1 // (coins - 2)}'}", "divides by zero"),
        (WAITS, "change: {actions.pay.do: {until: coins < 0, do: coins += 0}}", "does not come to an end"),
        (ASKS, "set: {cost: 2}", "coins cannot be -1"),
    ],
)
def test_the_forms_the_editor_an_import_and_the_terminal_agree(tmp_path, questions, change, words):
    text, file = f"{HEAD}toy\n{change}\n", "toy/variants/mine.yaml"
    (tmp_path / "toy.yaml").write_text(TOY % questions, "utf-8")
    (tmp_path / "mine.yaml").write_text(text, "utf-8")
    put({"toy.yaml": TOY % questions})
    found = errors(ask("forms", rule={"game": "toy", "file": file, "text": text}, lang="en")["faults"])
    assert [(line, words in message.lower()) for line, message in found] == [(4, True)]
    packed = b64encode(text.encode()).decode()
    review = ask("review", file=file, drafts={file: packed}, lang="en")
    assert (errors(review["faults"]), review["playable"]) == (found, False)
    imported = ask("import_file", name="mine.yaml", content=packed, lang="en")
    assert errors(imported["faults"]) == found and imported["drafts"]
    checked = json.loads(run_here("check", tmp_path / "mine.yaml", "--json").stdout)
    assert not checked["ok"] and found[0][1] in [fault["message"] for fault in checked["faults"]]


def test_a_stored_house_rule_that_sticks_is_listed_and_its_games_start_and_resume():
    put({"bruges/variants/mine.yaml": f"{HEAD}bruges\nchange: {{dice.automa_die.faces: 1..7}}\n"})
    assert ask("listing", file="bruges/variants/mine.yaml", lang="en")["fault"] == ""
    game = Page("bruges", variants=["mine"])
    game.type("you")
    assert Page(save=game.save).question["id"] == "dice"


def test_a_rulesets_own_fault_is_at_the_step_that_sticks():
    put({"toy.yaml": (TOY % WAITS).replace("start: 3", "start: 1")})
    ((line, message),) = errors(ask("review", file="toy.yaml", drafts={}, lang="en")["faults"])
    assert TOY.splitlines()[line - 1].startswith("actions:") and "coins cannot be -1" in message.lower()


@pytest.mark.parametrize(
    "rules",
    [
        # Only a player knows that the answer is never more than it has.
        (TOY % "wait: {text: How many, type: number 0..99}").replace("[ask: wait, pay]", "[ask: wait, coins -= wait]"),
        TOY % "wait: {text: Which, type: number, auto: 1, checks: {c: {needs: answer > 1, else: No.}}}",
        (TOY % WAITS).replace("times: days, do: [ask: wait, pay]", "do: [ask: wait, go: day]"),
    ],
)
def test_what_only_a_stand_in_would_meet_is_no_fault(rules):
    put({"toy.yaml": rules, "mine.yaml": f"{HEAD}toy\nset: {{days: 3}}\n"})
    for file in ("toy.yaml", "mine.yaml"):
        assert errors(ask("review", file=file, drafts={}, lang="en")["faults"]) == []


@pytest.mark.parametrize("path", [*BOTS, *sorted(ROOT.glob("rulesets/*/variants/*.yaml"))], ids=lambda path: path.stem)
def test_the_rules_that_come_with_the_program_pass(path):
    assert json.loads(run_here("check", path, "--json").stdout)["ok"]
