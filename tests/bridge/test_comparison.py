"""The app's comparison plays the terminal's games, and names what moved."""

import json

import pytest
from click.testing import CliRunner
from page import ask, fault_ids, put, reply_to

from interpreter.cli.main import automa

TOSS = """\
format: 1
id: toss
unattended: toss-alone
settings: {bonus: {default: 0}, keep_from: {default: 4}}
default_level: mild
levels: {mild: {}, fierce: {bonus: 3}}
dice: {die: {faces: 1..6}}
state: {pips: {start: 0}}
flow: {throw: {do: [{roll: die, into: pips}, try: [throw_again, stay]]}}
actions:
  throw_again: {needs: pips < keep_from, do: {roll: die, into: pips}}
  stay: {note: It stays.}
score: {pips: pips * 10, bonus: bonus, handicap: 0}
"""
GERMAN = """\
format: 1
names: {throw_again: neu_werfen, pips: Augen}
texts: {Nobody else throws.: Sonst wirft niemand.}
"""
VARIANTS = {
    "toss-alone": "about: Nobody else throws.\nchange: {score.handicap: 1}",
    "steep": "change: {score.handicap: 5}",
    "generous": "set: {bonus: 10}",
    "content": "set: {keep_from: 1}",
    "broken": "change: {score.bonus: 0 // (pips - 6)}",
    "attended": "change: {unattended: false}",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.setenv("AUTOMA_HOME", str(tmp_path))
    variants = {
        f"toss/variants/{name}.yaml": f"format: 1\nid: {name}\nextends: toss\n{body}\n"
        for name, body in VARIANTS.items()
    }
    put({"toss.yaml": TOSS, "toss/translations/de.yaml": GERMAN, **variants})


def played(without, change, games):
    sides = [{"game": "toss", **without}, {"game": "toss", **without, **change}]
    return {"sides": sides, "tallies": [ask("simulate", sides=sides, seed=2, first=0, games=games)]}


@pytest.mark.parametrize(
    ("without", "change", "arguments", "points"),
    [
        ({}, {"variants": ["steep"]}, "--against steep", 4),
        ({"settings": {"bonus": 1}}, {"variants": ["generous"]}, "--set bonus=1 --against generous", 9),
        ({"variants": ["generous"]}, {"level": "fierce"}, "--variant generous --against fierce", -7),
        ({"settings": {"bonus": 1}}, {"level": "fierce"}, "--set bonus=1 --against fierce", 2),
        ({"variants": ["generous"]}, {"variants": ["generous", "steep"]}, "--variant generous --against steep", 4),
        ({"level": "fierce"}, {"settings": {"bonus": 4}}, "--level fierce --against bonus=4", 1),
    ],
)
def test_the_change_goes_on_top_as_in_the_terminal(without, change, arguments, points):
    shown = CliRunner().invoke(automa, f"simulate toss {arguments} --games 20 --seed 2 --json".split()).stdout
    result = ask("figures", **played(without, change, 20))
    assert result == json.loads(shown)
    assert result["difference"]["mean"] == points


def test_what_moved_is_named_in_the_players_language():
    games = played({}, {"variants": ["content"]}, 400)
    view, result = ask("comparison", **games, lang="de"), ask("figures", **games)
    assert view["verdicts"] == result["verdicts"]
    assert [(line["label"], line["clear"]) for line in view["score_lines"]] == [("Augen", True)]
    assert {rule["label"]: rule["trend"] for rule in view["rules"]} == {"neu werfen": "never", "stay": "more"}
    assert view["stand_ins"] == ["Sonst wirft niemand."]
    assert [(each["low"], each["high"]) for each in view["scores"]] == [(low, low + 4) for low in range(10, 65, 5)]
    for side, figures in (("before", result), ("after", result["against"])):
        shares = {each["low"] + 1: each[side] for each in view["scores"] if each[side]}
        assert shares == {int(total): count / 400 for total, count in figures["histogram"].items()}


def test_a_games_fault_tells_its_side_and_seed():
    sides = [{"game": "toss"}, {"game": "toss", "variants": ["broken"]}]
    [fault] = reply_to("simulate", sides=sides, seed=2, first=0, games=50)["faults"]
    assert (fault["id"], fault["values"]["failed_side"]) == ("divided_by_zero", "1")
    at = int(fault["values"]["failed_seed"]) - 2_000_000
    assert fault_ids("simulate", sides=sides, seed=2, first=at, games=1) == ["divided_by_zero"]


def test_a_change_that_needs_a_player_is_refused():
    sides = [{"game": "toss"}, {"game": "toss", "variants": ["attended"]}]
    assert fault_ids("simulate", sides=sides, seed=1, first=0, games=2) == ["never_unattended"]


@pytest.mark.parametrize("tallies", [[], ["{}"], ["[1"], ['{"games": 0, "sides": [], "squared_differences": {}}']])
def test_what_is_no_tally_is_refused(tallies):
    assert fault_ids("comparison", sides=[{"game": "toss"}] * 2, tallies=tallies, lang="en") == ["bad_request"]
