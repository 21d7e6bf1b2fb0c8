"""The aid and `why` do no more than ten times the work for ten times the rules. Work is counted in calls."""

import cProfile
import pstats
from string import ascii_lowercase

import pytest
import yaml
from invented import write
from support import said, send

import interpreter
from interpreter.words.aid import player_aid
from interpreter.words.layout import TextLayout
from interpreter.words.wording import ENGLISH

SMALL, SLACK = 8, 1.1


def many_rules(size):
    """So many of each kind, and a variant that changes as many."""
    every = range(size)
    lets = [step for at in every for step in (f"let more{at} = stock{at} + 1", f"ware = more{at}")]
    rules = {
        "settings": {f"limit{at}": {"default": 4} for at in every},
        "types": {f"kind{at}": {"values": [f"big{at}", f"small{at}"]} for at in every},
        "state": {"ware": {"start": 0}} | {f"stock{at}": {"start": 3, "min": 0, "show": True} for at in every},
        "terms": {f"term{at}": f"stock{at} * 2 + limit{at}" for at in every},
        "flow": {
            "main": {"do": [{"ask": "Go on."}, *lets, {"try": [f"act{at}" for at in every], "otherwise": "last"}]}
        },
        "actions": {f"act{at}": {"needs": f"term{at} > 99", "say": "Wave."} for at in every},
        "tables": {"look": {f"row{at}": {"when": f"stock{at} > 50", "gives": at} for at in every}},
        "priorities": {"best": {"among": "[1, 2]", "prefer": {f"r{at}": {"avoid": f"it == {at}"} for at in every}}},
    }
    rules["state"] |= {f"{ascii_lowercase[at // 10]}{at % 10}": {"type": f"kind{at}", "show": True} for at in every}
    rules["flow"] |= {f"phase{at}": {"about": "It earns.", "do": f"earn{at}"} for at in every}
    rules["actions"] |= {f"earn{at}": {"do": f"stock{at} += limit{at} * stock{at}"} for at in every}
    rules["actions"]["last"] = {"choose": {"one": "best"}, "say": "Take {one} and {look}."}
    rules["tables"]["look"]["rest"] = {"gives": 0}
    return rules, {f"actions.act{at}.needs": f"term{at} > 98" for at in every}


def deep_rules(size):
    """One formula, nested an eighth as deep."""
    formula = "row[min(1, count(row))]"
    for _ in range(size // 8):
        formula = f"[{formula}, 1][place]"
    steps = [{"ask": "Go on."}, {"if": f"{formula} > 0", "say": "Take it."}]
    return {"state": {"row": {"start": [1]}, "place": {"start": 1}}, "flow": {"main": {"do": steps}}}, {}


def calls(folder, shape, size):
    rules, changes = shape(size)
    write(folder / "big.yaml", yaml.safe_dump({"format": 1, "id": "big", **rules}, sort_keys=False))
    variant = {"format": 1, "id": "mine", "extends": "big.yaml", "change": changes}
    loaded = interpreter.load(write(folder / "mine.yaml", yaml.safe_dump(variant)))
    game = interpreter.start(loaded, seed=1)
    send(game, "")
    jobs = {
        "aid": lambda: " ".join(TextLayout(player_aid(loaded), ENGLISH, 80).sections()),
        "in full": lambda: " ".join(TextLayout(player_aid(loaded, in_full=True), ENGLISH, 80).sections()),
        "why": lambda: said(send(game, "why")),
        "why more": lambda: said(send(game, "why more")),
    }
    found = {}
    for name, job in jobs.items():
        profile = cProfile.Profile()
        assert len(profile.runcall(job)) > 20
        found[name] = pstats.Stats(profile).total_calls
    return found


@pytest.mark.parametrize("shape", [many_rules, deep_rules])
def test_work_grows_no_faster_than_the_rules(tmp_path, shape):
    small, large = (calls(tmp_path / str(size), shape, size) for size in (SMALL, 10 * SMALL))
    assert {name: count / small[name] for name, count in large.items() if count > 10 * SLACK * small[name]} == {}
