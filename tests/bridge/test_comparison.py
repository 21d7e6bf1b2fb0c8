"""The app's comparison plays the terminal's games, and names what moved."""

import json
import re

import pytest
from click.testing import CliRunner
from page import ask, fault_ids, figures, put, reply_to

from interpreter.cli.commands import automa

TOSS = """\
format: 1
id: toss
unattended: toss-alone
settings: {bonus: {default: 0}, keep_from: {default: 4}}
default_level: mild
levels: {mild: {}, fierce: {bonus: 3}}
types: {side: {values: [you, automa]}}
dice: {die: {faces: 1..6}}
state: {pips: {start: 0}}
flow: {throw: {do: [{roll: die, into: pips}, try: [throw_again, stay], winner: automa if pips > 3 else you]}}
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
    "cruel": "change: {levels.fierce.bonus: 9}",
    "fierce": "change: {levels.fierce.bonus: 5}",
    "mixed": "change: {levels.fierce.bonus: 9, score.handicap: 3}",
    "savage": "add: {levels.savage: {bonus: 20}}",
    "harder": "change: {default_level: fierce}",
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
    sides = [{"game": "toss", **without}, {"game": "toss", **change}]
    return {"sides": sides, "tally": ask("simulate", sides=sides, seed=2, first=0, games=games)}


def terminal(arguments, games):
    return CliRunner().invoke(automa, f"simulate toss {arguments} --games {games} --seed 2 --jobs 1".split()).stdout


@pytest.mark.parametrize(
    ("variant", "levels", "arguments", "points"),
    [
        ("steep", ["mild", "mild"], "--against steep", 5 - 1),
        ("generous", ["mild", "mild"], "--against generous", 10),
        ("cruel", ["fierce", "fierce"], "--level fierce --against cruel", 9 - 3),
        ("mixed", ["fierce", "fierce"], "--level fierce --against mixed", 9 - 3 + 3 - 1),
        ("savage", ["mild", "savage"], "--variant savage --against savage", 20),
        ("harder", ["mild", "fierce"], "--against harder", 3),
    ],
)
def test_it_begins_at_the_level_that_the_rule_concerns_and_gives_the_terminals_figures(
    variant, levels, arguments, points
):
    offered = ask("sides_to_compare", game="toss", variant=variant, lang="en")
    chosen = [offered[side][at] for side, at in zip(("without", "changed"), offered["concerned"], strict=True)]
    assert [side["label"].lower() for side in chosen] == levels
    result = figures(**played(*(side["rules"] for side in chosen), 20))
    assert result["difference"]["mean"] == points
    assert result == json.loads(terminal(f"{arguments} --json", 20))


@pytest.mark.parametrize(("variant", "bonuses"), [(None, [0, 3]), ("cruel", [0, 9]), ("fierce", [0, 5])])
def test_each_level_can_be_chosen_for_each_side(variant, bonuses):
    offered = ask("sides_to_compare", game="toss", variant=variant, lang="en")
    for without, before in zip(offered["without"], [0, 3], strict=True):
        for changed, after in zip(offered["changed"], bonuses, strict=True):
            result = figures(**played(without["rules"], changed["rules"], 2))
            assert result["difference"]["mean"] == after - before


@pytest.mark.parametrize("games", [16, 80, 200, 400])  # their shares and means often end in a 5
def test_the_page_is_given_the_terminals_digits(games):
    view = ask("comparison", **played({}, {"on_top": "content"}, games), lang="de")
    digits = set(re.findall(r"[+-]?\d+\.\d+", terminal("--against content", games)))
    assert {verdict["figure"] for verdict in view["verdicts"]} == {"score", "wins"}
    for verdict in view["verdicts"]:
        assert {verdict["shown"][key].rstrip("%") for key in ("before", "after", "low", "high")} <= digits
    for change in view["wins"] + view["score_lines"] + view["rules"]:
        assert {change["before"].rstrip("%"), change["after"].rstrip("%")} <= digits


def test_what_moved_is_named_in_the_players_language():
    games = played({}, {"variants": ["content"]}, 400)
    view, result = ask("comparison", **games, lang="de"), figures(**games)
    assert [verdict["mean"] for verdict in view["verdicts"]] == [verdict["mean"] for verdict in result["verdicts"]]
    assert [(line["label"], line["clear"]) for line in view["score_lines"]] == [("Augen", True)]
    assert {rule["label"]: rule["trend"] for rule in view["rules"]} == {"neu werfen": "never", "stay": "more"}
    assert view["stand_ins"] == ["Sonst wirft niemand."]
    assert [(each["low"], each["high"]) for each in view["scores"]] == [(low, low + 4) for low in range(10, 65, 5)]
    for side, its in (("before", result), ("after", result["against"])):
        shares = {each["low"] + 1: each[side] for each in view["scores"] if each[side]}
        assert shares == {int(total): count / 400 for total, count in its["histogram"].items()}


def test_a_games_fault_tells_its_side_and_seed():
    sides = [{"game": "toss"}, {"game": "toss", "variants": ["broken"]}]
    [fault] = reply_to("simulate", sides=sides, seed=2, first=0, games=50)["faults"]
    assert (fault["id"], fault["values"]["failed_side"]) == ("divided_by_zero", "1")
    at = int(fault["values"]["failed_seed"]) - 2_000_000
    assert fault_ids("simulate", sides=sides, seed=2, first=at, games=1) == ["divided_by_zero"]


def test_a_change_that_needs_a_player_is_refused():
    sides = [{"game": "toss"}, {"game": "toss", "variants": ["attended"]}]
    assert fault_ids("simulate", sides=sides, seed=1, first=0, games=2) == ["never_unattended"]


@pytest.mark.parametrize("tally", ["", "{}", "[1", "[0, {}]"])
def test_what_is_no_tally_is_refused(tally):
    assert fault_ids("comparison", sides=[{"game": "toss"}] * 2, tally=tally, lang="en") == ["bad_request"]
