"""Whole games through the bridge, with values alone and no typed line."""

import json
from random import Random

import pytest
from page import Page, ask
from support import send, shipped

import interpreter
from interpreter.play.saves.store import MemoryStore
from interpreter.play.session import resume

COLOURS = ["blue", "yellow", "red", "brown", "purple"]
BAG = ["chest"] * 4 + ["hook", "saber", "amulet"] * 6 + ["map"] * 10 + ["barrel", "relic"] * 8


def bruges_input(page, random, deck):
    match page.question["id"]:
        case "dice" if page.state["round"] > 5:
            return {"command": "end", "arguments": {}}
        case "dice":
            return {"answer": {colour: random.randint(1, 6) for colour in COLOURS}}
        case "drawn":
            fields = {"colour": COLOURS, "price": [0, 3, 6, 9, 12], "symbol": ["once", "worker", "always", "laurel"]}
            (size,) = page.question["sizes"]
            return {"answer": [{name: random.choice(values) for name, values in fields.items()} for _ in range(size)]}
        case "track" | "rival" | "rival_guilders":
            return {"answer": 5}
    return {"default": True}


def libertalia_input(page, random, deck):
    match page.question["id"]:
        case "dealt":
            return {"answer": [{"rank": deck.pop(), "eye": random.random() < 0.3} for _ in range(6)]}
        case "loot":
            tokens = random.sample(BAG, 3 * (3 + page.state["voyage"]))
            return {"answer": [tokens[at : at + 3] for at in range(0, len(tokens), 3)]}
        case "played":
            selector = {"way": random.choice(["left", "right", "eye_left"]), "nth": random.randint(1, 4)}
            return {"answer": {"yours": random.randint(1, 25), "his": random.randint(1, 36), "selector": selector}}
        case "take":
            return {"answer": [random.choice(page.question["allowed"])["value"]]}
        case "doubloons":
            return {"answer": {"you": 30, "automa": 20}}
    return {"default": True}


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(("game", "player"), [("bruges", bruges_input), ("libertalia", libertalia_input)])
def test_a_game_by_values_is_the_game_that_its_log_would_type(game, player, lang, tmp_path):
    page, random = Page(game, lang=lang), Random(1)
    deck = random.sample(range(1, 37), 36)
    while page.question:
        for event in page.act(**player(page, random, deck))["events"]:
            texts = [part if isinstance(part, str) else part["text"] for part in event.get("parts", [event["text"]])]
            assert "".join(texts) == event["text"]
    typed = interpreter.start(shipped(game), seed=3, lang=lang)
    views = resume(MemoryStore(page.save.encode())).views
    end = send(typed, *map(views.typed, range(1, page.view["lines"] + 1)))
    assert end.question is None and json.loads(json.dumps(end.state)) == page.state
    assert (page.view["ending"]["winner"], page.view["ending"]["scores"][-1]["total"]) == (end.winner, end.total)
    (tmp_path / "page.automa").write_text(page.save, "utf-8")
    with interpreter.resume(tmp_path / "page.automa") as resumed:
        assert resumed.reply.state == end.state


def test_the_terminals_save_opens_and_goes_on(tmp_path):
    with interpreter.start(shipped("bruges"), seed=3, save=tmp_path / "a.automa") as game:
        send(game, "", "52614")
    page = Page(save=(tmp_path / "a.automa").read_text("utf-8"))
    assert (page.question["id"], page.state["guilders"]) == ("drawn", 5 - 3)
    page.act(corrections=[{"path": ["guilders"], "sign": "+", "value": 4}])
    assert Page(save=page.save).state["guilders"] == 6


def test_a_question_offers_only_what_is_there():
    page = Page("libertalia")
    page.type("3 8e 12 17e 25 31", "mmr sab chr hab", "40 2 l1", "")
    assert page.question["id"] == "take"
    assert {each["value"]: each["times"] for each in page.question["allowed"]} == {"map": 2, "relic": 1}
    assert page.question["sizes"] == [0, 1, 2]


def test_an_instruction_has_its_rule_its_values_and_its_why():
    page = Page("bruges")
    (said,) = [event for event in page.type("", "52614", "r6w b0a r9l p3o y0w", "")["events"] if event["kind"] == "say"]
    card = next(part for part in said["parts"] if isinstance(part, dict))
    assert said["rule"] == "actions.threat"
    assert [part["value"].get("value") for part in card["parts"]][:3] == ["yellow", 0, "worker"]
    why = ask("why", game=page.game, move=said["why"][0], event=said["why"][1])
    assert {"grids.turn.scenarios.threat.some", "priorities.discard.prefer.low_die"} <= set(why["rules"])

    def walk(steps):
        return [each for step in steps for each in (step, *walk(step["steps"]))]

    (rung,) = [step for step in walk(why["steps"]) if step["rule"] == "priorities.discard.prefer.low_die"]
    assert [part["text"] for part in rung["parts"] if isinstance(part, dict)] == ["yellow 0 (worker)"]


def test_the_view_marks_what_changed_and_names_what_undo_takes_back():
    page = Page("bruges")
    page.type("", "52614", "r6w b0a r9l p3o y0w", "")
    state = {each["name"]: each for each in page.view["state"]}
    assert (state["points"]["before"]["value"], state["guilders"]["before"]) == (5, None)
    assert (state["hand"]["gone"][0], state["hand"]["gone"][1]["text"]) == (4, "yellow 0 (worker)")
    grid = page.view["grids"][0]
    assert (grid["scenario"], grid["row"], grid["step"]) == (4, "grids.turn.scenarios.threat.some", 1)
    assert page.view["undo"].startswith("Discard the fifth card") and page.view["redo"] is None
    page.act(undo=2)
    assert page.view["redo"].startswith("red 6 (worker), blue 0 (always)") and page.state["hand"] == []
    page.act(redo=2)
    assert page.state["points"] == 6


@pytest.mark.parametrize(
    "given",
    [
        {"answer": "nobody"},
        {"answer": {"a": [1]}},
        {"roll": True},
        {"command": "nope", "arguments": {}},
        {"command": "threat", "arguments": {"colour": 7, "more": 1}},
        {"command": "end", "arguments": {}},
        {"corrections": []},
        {"corrections": [{"path": [], "sign": "=", "value": 1}]},
        {"corrections": [{"path": ["hand", 3, "price"], "sign": "=", "value": 1}]},
        {"corrections": [{"path": ["guilders", "x"], "sign": "+", "value": "many"}]},
        {"corrections": [{"path": ["guilders"], "sign": "-", "value": 6}]},
        {"undo": 1},
        {"redo": -3},
    ],
)
def test_an_input_that_does_not_fit_is_refused_and_changes_nothing(given):
    page = Page("bruges")
    before = page.view
    reply = page.try_(**given)
    assert reply["refusal"]["text"] and reply["view"] == before and reply["save"] is None


def test_what_was_tapped_is_not_told_in_the_terminals_shorthand():
    page = Page("libertalia")
    page.type("3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2")
    page.act(command="gain", arguments={"token": "map"})
    assert page.view["recent"][-1]["events"][0]["text"] == "Action: She gains loot map"
    page.type("fix 3 15 22 r2")
    assert page.view["undo"] == "The mend of line 3"
