"""`automa simulate`, mostly on a small dice game whose figures can be worked out in another way."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from math import ceil, sqrt
from pathlib import Path
from statistics import fmean, stdev

import pexpect
import pytest
from click.testing import CliRunner
from support import AUTOMA, ROOT, not_on_windows, run

import interpreter
from interpreter.authoring.simulation import GAMES_PER_SEED
from interpreter.cli.commands import automa

DICE = """\
format: 1
id: dice
settings:
  bonus: {default: 0}
  keep_from: {default: 4}
  unlucky: {default: 0}
default_level: mild
levels:
  mild: {}
  fierce: {bonus: 3}
dice:
  die: {faces: 1..6}
state:
  one: {start: 0}
  two: {start: 0}
flow:
  throw:
    do:
      - {roll: die, into: one}
      - {roll: die, into: two}
      - try: [cheat, again, stay]
actions:
  cheat: {needs: one > 6 + unlucky, do: one = 6}
  again: {needs: two < keep_from, do: {roll: die, into: two}}
  stay: {note: It stays.}
score:
  dice: one * 10 + two
  bonus: bonus
measures:
  sixes: 1 if one == 6 else 0
"""
VARIANTS = {
    "same": "change: {score.dice: two + 10 * one}",
    "plus-two": "change: {score.bonus: bonus + 2}",
    "plus-seven": "change: {score.bonus: bonus + 7}",
    "generous": "set: {bonus: 10}",
    "bad step": "change: {actions.stay: {do: two += 0 // (one - unlucky)}}",
    "bad score": "change: {score.bonus: 0 // (one - unlucky)}",
    "bad measure": "change: {measures.sixes: 0 // (one - unlucky)}",
}
STUDENT = {3: 4.303, 6: 2.571, 12: 2.201, 251: 1.9695}  # games: the 97.5% point, from a printed table


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dice.yaml").write_text(DICE)
    for name, body in VARIANTS.items():
        Path(f"{name}.yaml").write_text(f"format: 1\nid: {name.replace(' ', '-')}\nextends: dice.yaml\n{body}\n")


def output(command):
    result = CliRunner().invoke(automa, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def text(arguments):
    return output(f"simulate --jobs 1 {arguments}")


def figures(arguments):
    return json.loads(text(f"{arguments} --json"))


def played(games, seed=1, **settings):
    """The same games, one by one, as at the table. The dice game asks nothing, so it is over once started."""
    rules = interpreter.load("dice.yaml", settings=settings)
    return [interpreter.start(rules, seed=seed * GAMES_PER_SEED + at).reply for at in range(games)]


@pytest.mark.parametrize("games", [2, 20, 251])
def test_the_figures_are_those_of_the_games_played_one_by_one(games):
    result, replies = figures(f"dice.yaml --games {games} --seed 7 --set bonus=5"), played(games, 7, bonus=5)
    totals = sorted(reply.total for reply in replies)
    assert (result["games"], result["mean"], result["sd"]) == pytest.approx((games, fmean(totals), stdev(totals)))
    assert result["quantiles"] == {str(p): totals[ceil(p * games / 100) - 1] for p in (5, 25, 50, 75, 95)}
    assert result["histogram"] == Counter(map(str, totals))
    assert result["score"] == pytest.approx({"dice": fmean(totals) - 5, "bonus": 5})
    assert result["measures"] == pytest.approx({"sixes": fmean(reply.state["one"] == 6 for reply in replies)})


@pytest.mark.parametrize("games", STUDENT)
def test_the_interval_is_students_on_the_paired_differences(games):
    pairs = zip(played(games, keep_from=1), played(games, keep_from=7), strict=True)
    differences = [after.total - before.total for before, after in pairs]
    mean, margin = fmean(differences), STUDENT[games] * stdev(differences) / sqrt(games)
    assert margin > 0
    assert figures(f"dice.yaml --set keep_from=1 --against keep_from=7 --games {games}")["difference"] == pytest.approx(
        {"mean": mean, "low": mean - margin, "high": mean + margin}, abs=margin / 500
    )


def test_the_figures_come_near_what_the_odds_say():
    result = figures("dice.yaml --games 4000 --against keep_from=1")
    kept_or_rolled_again = (5 + 3.5) / 2
    assert result["mean"] == pytest.approx(35 + kept_or_rolled_again, abs=1)
    assert result["difference"]["mean"] == pytest.approx(3.5 - kept_or_rolled_again, abs=0.1)
    assert result["fired"] == pytest.approx({"actions.again": 0.5, "actions.stay": 0.5}, abs=0.03)
    assert result["never_fired"] == ["actions.cheat"]
    assert result["against"]["never_fired"] == ["actions.cheat", "actions.again"]


def test_the_text_gives_the_figures_and_a_histogram_of_all_games():
    result, shown = figures("dice.yaml --games 200"), text("dice.yaml --games 200")
    assert f"mean {result['mean']:.1f}, standard deviation {result['sd']:.1f}" in shown
    assert f"50%: {result['quantiles']['50']}" in shown
    bars = re.findall(r"(\d+) to (\d+) +([\d.]+)% ?(#*)", shown)
    assert sum(float(share) for _, _, share, _ in bars) == 100
    for low, high, share, bar in bars:
        count = sum(result["histogram"].get(str(total), 0) for total in range(int(low), int(high) + 1))
        assert (float(share), bool(bar)) == (count / 2, count > 0)
    assert shown.split("Never fired:")[1].split() == ["actions.cheat"]


def test_another_seed_gives_other_games():
    assert figures("dice.yaml --games 50 --seed 1") != figures("dice.yaml --games 50 --seed 2")


@pytest.mark.parametrize(
    "arguments", ["dice.yaml --against keep_from=6 --games 1234", "bruges --against prose --games 210"]
)
def test_any_number_of_jobs_gives_the_same_figures(arguments):
    assert json.loads(run("simulate", *arguments.split(), "--jobs", 3, "--json").stdout) == figures(arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        "dice.yaml --variant plus-two.yaml --level fierce --set keep_from=2 --against plus-seven.yaml --games 450",
        "dice.yaml --variant generous.yaml --against fierce --games 450",
        "libertalia --against captain --games 110",
    ],
)
def test_spawned_processes_give_the_same_figures(arguments):
    spawning = "import multiprocessing as m; m.set_start_method('spawn'); from interpreter.cli.main import main; main()"
    command = [sys.executable, "-c", spawning, "simulate", *arguments.split(), "--jobs", "2", "--json"]
    pipes = {"input": b"", "stderr": subprocess.PIPE}  # under Wine, Python does not start with files as streams
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(ROOT)}, timeout=120, **pipes)
    assert json.loads(printed) == figures(arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        "dice.yaml --against same.yaml",
        "dice.yaml --against mild",
        "bruges --against reordered.yaml",
        "bruges --variant prose --against guilder_limit=6",
        "libertalia --against pirate",
    ],
)
def test_a_change_that_changes_nothing_gives_exactly_zero(arguments):
    Path("reordered.yaml").write_text(
        "format: 1\nid: reordered\nextends: bruges\nchange: {score.houses: house_points * houses}\n"
        "add:\n  dice.idle: {faces: 1..6}\n  flow.idle_roll: {after: new_round, value: {do: [roll: idle]}}\n"
    )
    result = figures(f"{arguments} --games 30")
    for difference in (result["difference"], *result["differences"].values()):
        assert difference == {"mean": 0, "low": 0, "high": 0}


@pytest.mark.parametrize(
    ("arguments", "points"),
    [
        ("--against fierce", 3),
        ("--level fierce --against mild", -3),
        ("--set bonus=1 --against fierce", 2),
        ("--variant generous.yaml --against fierce", -7),
        ("--against bonus=4", 4),
        ("--level fierce --against bonus=4", 1),
        ("--set bonus=9 --against bonus=4", -5),
        ("--variant generous.yaml --against bonus=4", -6),
        ("--against plus-two.yaml", 2),
        ("--variant plus-two.yaml --against plus-seven.yaml", 5),
        ("--variant plus-two.yaml --against generous.yaml", 10),
        ("--level fierce --against generous.yaml", 7),
        ("--set bonus=1 --against generous.yaml", 9),
    ],
)
def test_against_goes_on_top_of_the_rules_and_wins(arguments, points):
    assert figures(f"dice.yaml {arguments} --games 5")["difference"] == {"mean": points, "low": points, "high": points}


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("--against fierce", "about 3.0 points stronger"),
        ("--level fierce --against bonus=1", "about 2.0 points weaker"),
        ("--against same.yaml", "no clear difference"),
    ],
)
def test_the_difference_is_put_in_a_plain_sentence(arguments, sentence):
    assert sentence in text(f"dice.yaml --games 20 {arguments}")


def test_what_changed_most_is_named_and_the_rest_is_not():
    changes = text("dice.yaml --games 20 --against fierce").split("changed most", 1)[1]
    assert "bonus (+3.00)" in changes
    assert not re.search("dice|sixes|actions", changes)


def test_the_levels_of_bruges_differ_by_a_useful_margin():
    assert figures("bruges --against easy --games 50")["difference"]["high"] < -5
    assert figures("bruges --against hard --games 50")["difference"]["low"] > 5


@pytest.mark.parametrize("rules", ["bruges", "bruges --variant canal-race --level hard", "libertalia"])
def test_play_auto_is_the_simulated_game_of_that_seed(rules):
    games = [output(f"play {rules} --auto --json --seed {4 * GAMES_PER_SEED + at}") for at in range(2)]
    endings = [json.loads(game.splitlines()[-1]) for game in games]
    result = figures(f"{rules} --games 2 --seed 4")
    assert result["histogram"] == Counter(str(ending["total"]) for ending in endings)
    assert result["score"] == {name: fmean(ending["score"][name] for ending in endings) for name in endings[0]["score"]}


@pytest.mark.parametrize(
    "arguments",
    [
        "--variant 'bad step.yaml' --set unlucky=3 --jobs 1",
        "--level fierce --set unlucky=2 --against 'bad step.yaml' --jobs 2",
        "--variant 'bad score.yaml' --against unlucky=5 --jobs 2",
        "--variant 'bad measure.yaml' --set unlucky=1 --jobs 1",
    ],
)
def test_a_fault_comes_with_a_command_that_replays_it(arguments):
    failed = run("simulate", "dice.yaml", "--games", 300, *shlex.split(arguments))
    assert (failed.returncode, failed.stdout) == (1, "")
    place = re.search(r"bad \w+\.yaml:4:\d+.*", failed.stderr)[0]
    replayed = run(*shlex.split(re.search(r"automa (play .*)", failed.stderr)[1]))
    assert replayed.returncode == 1
    assert place in replayed.stderr


def test_a_fault_is_worded_alike_by_any_number_of_jobs():
    Path("six.yaml").write_text(DICE + "checks: {low: {needs: one < 6, else: 'The {ordinal(one)} face.'}}\n")
    assert "The sixth face." in run("simulate", "six.yaml", "--games", 300, "--jobs", 2).stderr


@not_on_windows("pexpect has no pseudo-terminal there.")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_shows_progress_and_ctrl_c_gives_the_figures_so_far(jobs):
    arguments = ["simulate", "dice.yaml", "--games", "900000", "--jobs", jobs, "--json"]
    with pexpect.spawn(AUTOMA[0], AUTOMA[1:] + arguments, encoding="utf-8", timeout=60) as child:
        child.expect(r"[1-9]\d?%")
        child.sendintr()
        shown = child.read()
    assert child.exitstatus == 0
    assert "Traceback" not in shown
    result = json.loads(shown[shown.index("{") :])
    assert result["games"] < 900_000
    assert f"Stopped after {result['games']:,} of 900,000 games" in shown
    assert result == figures(f"dice.yaml --games {result['games']}")


def test_a_pipe_gets_no_progress_bar():
    assert run("simulate", "dice.yaml", "--games", 3000).stderr == ""


@pytest.mark.parametrize(
    ("arguments", "left_out"),
    [
        ("bruges", "without effects"),
        ("bruges --against hard", "without effects"),
        ("libertalia", "No abilities"),
        ("libertalia --against captain", "No abilities"),
    ],
)
def test_the_text_opens_with_what_the_stand_ins_leave_out(arguments, left_out):
    opening = " ".join(text(f"{arguments} --games 5").split("\n\n")[0].split())
    for words in ("not a win rate", "stand-in human", "random", left_out):
        assert words in opening


def test_bruges_counts_its_rows_actions_and_rungs():
    result = figures("bruges --games 50")
    fired = result["fired"]
    assert {"grids.turn.scenarios.house.can_build", "priorities.discard.prefer.low_die"} <= fired.keys()
    assert "actions.lose_card" in result["never_fired"]  # only a card's effect can cause it
    plays = sum(fired[f"actions.{name}"] for name in ("house", "person", "canal", "threat", "workers", "take_guilders"))
    assert plays == pytest.approx(4 * fired["actions.roll_scenario"])
    assert 6 <= fired["actions.roll_scenario"] <= 8


def test_libertalia_takes_one_table_row_on_each_of_its_fifteen_days():
    fired = figures("libertalia --games 20")["fired"]
    assert sum(rate for path, rate in fired.items() if path.startswith("tables.back_row.")) == pytest.approx(4 + 5 + 6)


@pytest.mark.parametrize("against", ["", "--against short-trip"])
def test_libertalia_leads_with_its_measures(against):
    body = text(f"libertalia --games 20 {against}").split("\n\n", 1)[1]
    score = re.search("score|points", body).start()
    assert 0 <= body.find("loot_worth") < score
    assert 0 <= body.find("days_she_picks_first") < score
