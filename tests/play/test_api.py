"""The few names that programs use."""

import inspect
import json
import typing

import pytest
from support import send
from tabletop import ORCHARD, WHOLE_GAME, edited, orchard, orchard_rules

import interpreter


def test_load_start_send_and_resume(tmp_path):
    rules = interpreter.load("bruges", variants=["prose"], level="hard", settings={"reputation_limit": 2})
    with interpreter.start(rules, seed=7, save=tmp_path / "evening.automa") as game:
        assert game.reply.question.id == "first"
        game.send("you")
        assert game.send("5 2 6 1 4").state["reputation"] == 0
    with interpreter.resume(tmp_path / "evening.automa") as game:
        assert game.reply.question.id == "drawn"
    assert (rules.id, rules.title, rules.level) == ("bruges", "Bruges", "hard")


@pytest.mark.parametrize("name", interpreter.__all__)
def test_each_public_name_is_documented(name):
    documentation = inspect.getdoc(getattr(interpreter, name))
    assert documentation
    assert not documentation.startswith(f"{name}("), "that is only what dataclasses write"


@pytest.mark.parametrize("function", [interpreter.load, interpreter.start, interpreter.resume, interpreter.Game.send])
def test_each_function_is_typed(function):
    assert set(typing.get_type_hints(function)) == set(inspect.signature(function).parameters) - {"self"} | {"return"}


def test_a_game_prints_nothing_and_saves_only_if_asked(home, capsys):
    send(interpreter.start(orchard_rules()), *WHOLE_GAME, "quit")
    assert not home.exists()
    assert tuple(capsys.readouterr()) == ("", "")


def test_games_on_one_ruleset_do_not_touch_each_other():
    one, other = orchard(), orchard()
    for line in WHOLE_GAME[:4]:
        send(one, line)
        send(other, "coins +1", "")
    assert one.reply == orchard(*WHOLE_GAME[:4]).reply


def test_changing_a_reply_does_not_change_the_game():
    game = orchard("a3")
    game.reply.state["stall"][0]["weight"] = 9
    game.reply.state["stall"].append("junk")
    assert send(game, "").state["coins"] == 6


def test_each_seed_has_its_own_rolls():
    rolls = [orchard(*WHOLE_GAME, seed=seed).reply.state for seed in (5, 5, -5, 6)]
    assert rolls[0] == rolls[1]
    assert len({(state["weather"], state["chore"]) for state in rolls}) == 3


def test_a_reply_is_plain_json():
    game = orchard()
    for line in ["nonsense", *WHOLE_GAME]:
        content = game.send(line).as_json()
        assert json.loads(json.dumps(content)) == content


def test_a_fault_in_the_rules_is_data(tmp_path):
    path = edited(tmp_path, ("trees += 1", "tres += 1"))
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.load(path)
    (fault,) = caught.value.faults
    line = path.read_text("utf-8").splitlines()[fault.place.line - 1]
    assert line[fault.place.column - 1 :].startswith("tres")
    assert "trees" in fault.message


@pytest.mark.parametrize(
    "call",
    [
        lambda: interpreter.load("chess"),
        lambda: interpreter.load(ORCHARD, level="brutal"),
        lambda: interpreter.load(ORCHARD, settings={"rounds": "many"}),
        lambda: interpreter.start(orchard_rules(), lang="xx"),
        lambda: interpreter.resume("nothing.automa"),
    ],
)
def test_a_wrong_call_raises_the_one_error(call):
    with pytest.raises(interpreter.AutomaError):
        call()
