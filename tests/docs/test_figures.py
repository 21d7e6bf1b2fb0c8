"""The game pages' figures are what `automa simulate` gives."""

import json
from functools import cache

import pytest
from doc_pages import cells, prose
from doc_runner import automa
from support import ROOT


@cache
def simulated(game, *choice):
    return json.loads(automa("simulate", game, *choice, "--games", 1000, "--jobs", 1, "--json")[1])


def figures_of(game, row):
    lines = prose(ROOT / f"docs/{game}.md").splitlines()
    return cells(next(line for line in lines if line.startswith(f"| `{row}`")))[2:]


@pytest.mark.parametrize(
    "choice", ["level normal", "level easy", "level hard", "variant prose", "variant ambitious", "variant canal-race"]
)
def test_the_scores_in_bruges(choice):
    kind, name = choice.split()
    assert figures_of("bruges", name) == [f"{simulated('bruges', f'--{kind}', name)['mean']:.1f}"]


@pytest.mark.parametrize("name", ["libertalia", "cartographer", "short-trip"])
def test_her_loot_in_libertalia(name):
    measures = simulated("libertalia", *["--variant", name] * (name != "libertalia"))["measures"]
    assert figures_of("libertalia", name) == [
        f"{measures[each]:.1f}" for each in ("loot_worth", "days_she_picks_first")
    ]
