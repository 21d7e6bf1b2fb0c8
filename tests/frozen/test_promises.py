"""The names that docs/programs.md shows. A later release may add to these, and may take nothing away."""

import inspect
import json

import pytest
from support import json_lines, run, send, shipped

import interpreter

FLAGS = {"play": "--json --lang", "resume": "--json --lang --reload", "check": "--json", "simulate": "--json --against"}
FUNCTIONS = {
    "load": "game variants level settings data",
    "start": "rules seed lang save",
    "resume": "save lang reload level settings",
}


def has(thing, names):
    return all(name in thing if isinstance(thing, dict) else hasattr(thing, name) for name in names.split())


def test_the_public_names_are_still_there():
    names = "AutomaError Game Reply Ruleset load resume start"
    assert set(names.split()) <= set(interpreter.__all__) & set(dir(interpreter)) and has(interpreter, names)
    assert has(interpreter.Game, "reply send close __enter__ __exit__")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_keeps_its_arguments(name):
    first, *others = inspect.signature(getattr(interpreter, name)).parameters
    assert first == FUNCTIONS[name].split()[0] and set(FUNCTIONS[name].split()) <= {first, *others}


def test_the_objects_keep_their_attributes():
    reply = interpreter.start(shipped("bruges")).send("nonsense")
    assert has(shipped("bruges"), "id title level warnings")
    assert has(reply, "events question state error winner score total as_json")
    assert has(reply.question, "id text hint type choices default") and has(reply.error, "id text")
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.load(__file__)
    assert has(caught.value.faults[0], "id message hint warning") and has(
        caught.value.faults[0].place, "file line column"
    )


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags(name):
    assert set(FLAGS[name].split()) <= set(run(name, "--help").stdout.split())


def test_the_json_lines_keep_their_keys():
    first, refused, *_, last = json_lines(run("play", "bruges", "--json", lines=["x", "", "end", "0", "1"]))
    assert has(first, "events question state error") and has(first["events"][0], "text kind")
    assert has(first["question"], "id text hint")
    assert first["question"]["type"] == {"kind": "choice", "name": "starter", "choices": ["you", "automa"]}
    assert (first["question"]["choices"], first["question"]["default"]) == (["you", "automa"], "you")
    assert has(refused["error"], "id text")
    assert (last["question"], last["winner"], last["total"], last["score"]["guilders"]) == (None, "automa", 15, 5)


def test_each_kind_of_type_is_described_as_before():
    number = {"kind": "number", "min": 1, "max": 6}
    colours = ["blue", "yellow", "red", "brown", "purple"]
    game = interpreter.start(shipped("bruges"))
    assert send(game, "").question.type == {"kind": "map", "item": number, "keys": colours}
    cards = send(game, "33444").question.type
    assert (cards["kind"], cards["size"], cards["item"]["kind"], cards["item"]["name"]) == (
        "list",
        None,
        "record",
        "card",
    )
    assert cards["item"]["fields"]["note"] == {"kind": "maybe", "item": {"kind": "text"}}


def test_the_state_keeps_its_shapes():
    state = send(interpreter.start(shipped("bruges")), "", "52614", "r6w b0a r9l p3o y0w", "statues + 7").state
    assert state["hand"][0] == {"colour": "red", "price": 6, "symbol": "worker"}
    assert state["canals"] == [{"built": 0, "completed": False}] * 2 and state["statues"] == [7]
    assert state["dice"] == {"blue": 5, "yellow": 2, "red": 6, "brown": 1, "purple": 4} and state["threats"]["red"] == 1
    state = send(interpreter.start(shipped("libertalia")), "3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2").state
    assert state["hand"][1] == {"rank": 8, "eye": True} and state["island"][2] == {"rank": 25, "owner": "automa"}
    assert (state["today"], state["banked"], state["row"]) == (["chest", "hook", "relic"], {"you": 0, "automa": 0}, 3)


def test_simulate_and_check_keep_their_keys():
    figures = json.loads(run("simulate", "bruges", "--against", "hard", "--games", 5, "--json").stdout)
    side = "mean sd quantiles histogram score measures fired never_fired"
    assert has(figures, f"games {side} stand_ins differences") and has(figures["against"], side)
    assert has(figures["difference"], "mean low high")
    checked, failed = (json.loads(run(command, "brugges", "--json").stdout) for command in ("check", "play"))
    assert checked["ok"] is False and has(checked["faults"][0], "id severity file line column message hint")
    assert has(failed["error"], "id text") and failed["faults"] == checked["faults"]
