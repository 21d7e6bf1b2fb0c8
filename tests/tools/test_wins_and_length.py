"""Who wins and how long it takes, on a race whose odds can be worked out exactly."""

import json
from collections import Counter
from math import comb, sqrt
from pathlib import Path
from statistics import fmean, stdev

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.authoring.simulation import GAMES_PER_SEED
from interpreter.authoring.statistics import is_clear, paired_shares, share_of
from interpreter.cli.commands import automa

RACE = """\
format: 1
id: race
settings: {pace: {default: 0}, your_pace: {default: 0}, bonus: {default: 0}}
types: {side: {values: [you, automa, nobody]}}
dice: {its_die: {faces: 1..6}, your_die: {faces: 1..6}}
state: {round: {start: 0}, points: {start: 0}, yours: {start: 0}, step: {start: 0}}
flow:
  run:
    do:
      - round += 1
      - {roll: its_die, into: step}
      - points += step + pace
      - {if: points >= 30, winner: automa}
      - {roll: your_die, into: step}
      - yours += (step + your_pace)
      - {if: yours >= 30, winner: you}
      - go: run
score: {points: points, bonus: bonus}
"""
ALONE = "--set your_pace=-9"  # the stand-in never arrives


@pytest.fixture(autouse=True)
def race(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("race.yaml").write_text(RACE, "utf-8")


def text(arguments):
    result = CliRunner().invoke(automa, f"simulate race.yaml --jobs 1 {arguments}".split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def figures(arguments):
    return json.loads(text(f"{arguments} --json"))


def still_running(pace):
    """The chance that a runner is short of 30 after 0, 1, 2... rounds."""
    chances, places = [], {0: 1.0}
    for _ in range(31):
        chances.append(sum(places.values()))
        before, places = places, Counter()
        for place, chance in before.items():
            places.update(dict.fromkeys(range(place + pace + 1, min(place + pace + 7, 30)), chance / 6))
    return chances


def exact(pace):
    """The Automa's chance to win, and the mean number of rounds."""
    its, yours = still_running(pace), still_running(0)
    return sum((its[n] - its[n + 1]) * yours[n] for n in range(30)), sum(its[n] * yours[n] for n in range(30))


def test_the_intervals_hold_the_exact_odds():
    result = figures("--against pace=1 --games 3000")
    (wins, rounds), (faster_wins, faster_rounds) = exact(0), exact(1)
    for estimate, truth in [
        (result["wins_intervals"]["automa"], wins),
        (result["against"]["wins_intervals"]["you"], 1 - faster_wins),
        (result["wins_differences"]["automa"], faster_wins - wins),
        (result["length"], rounds),
        (result["length_difference"], faster_rounds - rounds),
    ]:
        assert estimate["low"] < truth < estimate["high"] < estimate["low"] + 0.12


def test_the_figures_are_those_of_the_games_played_one_by_one():
    def played(pace):
        rules = interpreter.load("race.yaml", settings={"pace": pace})
        return [interpreter.start(rules, seed=GAMES_PER_SEED + at).reply for at in range(12)]

    result, before, after = figures("--against pace=1 --games 12"), played(0), played(1)
    assert result["wins"] == {
        side: fmean(game.winner == side for game in before) for side in ("you", "automa", "nobody")
    }
    assert result["length"]["histogram"] == Counter(str(game.state["round"]) for game in before)
    shorter = [two.state["round"] - one.state["round"] for one, two in zip(before, after, strict=True)]
    mean, margin = fmean(shorter), 2.201 * stdev(shorter) / sqrt(12)
    assert result["length_difference"] == pytest.approx(
        {"mean": mean, "low": mean - margin, "high": mean + margin}, abs=0.001
    )


@pytest.mark.parametrize(("won", "games"), [(0, 20), (1, 29), (81, 263), (7, 7)])
def test_a_shares_bounds_are_where_the_score_test_just_fails(won, games):
    share = share_of(won, games)
    assert 0 <= share["low"] <= won / games <= share["high"] <= 1 and share["low"] < share["high"]
    for bound in (share["low"], share["high"]):
        assert (won / games - bound) ** 2 == pytest.approx(1.96**2 * bound * (1 - bound) / games)


@pytest.mark.parametrize(("gain", "loss"), [(0.02, 0.0), (0.05, 0.05), (0.3, 0.05), (0.4, 0.4), (0.0, 0.9)])
def test_the_paired_interval_holds_the_truth_about_19_times_in_20(gain, loss):
    games, held = 60, 0.0
    for up in range(games + 1):
        for down in range(games + 1 - up):
            interval = paired_shares(up - down, up + down, games)
            ways = comb(games, up) * comb(games - up, down)
            if interval["low"] <= gain - loss <= interval["high"]:
                held += ways * gain**up * loss**down * (1 - gain - loss) ** (games - up - down)
    assert held > 0.94


def test_a_handful_of_turned_games_is_not_clear_and_a_dozen_is():
    assert [is_clear(paired_shares(turned, turned, 2000)) for turned in (0, 4, 12)] == [False, False, True]


@pytest.mark.parametrize(
    ("arguments", "figure", "clear", "sentence"),
    [
        ("--against pace=1", "wins", True, "the Automa wins 9"),
        (f"{ALONE} --against pace=1", "length", True, "rounds shorter"),
        (f"{ALONE} --against pace=-1", "length", True, "rounds longer"),
        ("--against bonus=3", "score", True, "about 3.0 points stronger"),
        ("--against bonus=0", "score", False, "no clear difference"),
    ],
)
def test_what_tells_most_leads(arguments, figure, clear, sentence):
    lead, shown = figures(f"{arguments} --games 400")["verdicts"][0], text(f"{arguments} --games 400")
    assert (lead["figure"], lead["clear"]) == (figure, clear)
    assert sentence in shown.split("\n\n")[1].splitlines()[0]
    assert figure == "score" or "stronger" not in shown


def test_one_set_of_rules_shows_wins_and_length_and_owns_up_to_the_stand_in():
    result, shown = figures("--games 50"), " ".join(text("--games 50").split())
    assert f"automa {result['wins']['automa']:.1%}" in shown and f"{result['length']['mean']:.2f} rounds" in shown
    assert "stand-in answers. This is not a win rate at your table." in shown


@pytest.mark.parametrize(
    ("state", "step", "counter", "length"),
    [
        ("round: {start: 0}", "round += 2", "round", 6),
        ("round: {start: 9}", "round -= 1", "round", 3),
        ("round: {start: false}", "round = true", None, 3),
        ("lap: {start: 0}", "lap += 2", None, 3),
    ],
)
def test_length_goes_by_rounds_or_else_by_questions(state, step, counter, length):
    rules = f"format: 1\nid: race\nstate: {{{state}}}\nquestions: {{ready: {{text: Ready.}}}}\nflow:\n"
    Path("race.yaml").write_text(
        rules + "".join(f"  {name}: {{do: [ask: ready, {step}]}}\n" for name in "abc"), "utf-8"
    )
    result = figures("--games 3")
    assert (result["length"]["counter"], result["length"]["mean"], result["wins"]) == (counter, length, {})
