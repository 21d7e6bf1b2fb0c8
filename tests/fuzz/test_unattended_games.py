"""Unattended games of every shipped ruleset and variant end without a fault."""

import pytest
from fuzz.fuzzing import LONG
from support import ROOT

from interpreter import AutomaError
from interpreter.authoring.gathering import load_rules
from interpreter.authoring.simulation import Simulation, seeds_of
from interpreter.core.reading.merge import Selection
from interpreter.words.faults import report

GAMES = 10_000 if LONG else 30
NEEDS_A_PERSON = ("libertalia", "quick")
RULES = [(path.stem, "") for path in sorted(ROOT.glob("rulesets/*.yaml"))]
# The stand-ins are in force in every unattended game, so they need no run of their own.
RULES += [
    (path.parts[-3], path.stem) for path in sorted(ROOT.glob("rulesets/*/variants/*.yaml")) if path.stem != "stand-ins"
]


@pytest.mark.parametrize(("game", "variant"), [each for each in RULES if each != NEEDS_A_PERSON])
def test_every_game_ends(game, variant):
    rules = load_rules(Selection(game, [variant] if variant else [], unattended=True))
    tally = Simulation([rules]).play(seeds_of(1, GAMES))
    assert sum(tally.sides[0].histogram("totals").values()) == GAMES


def test_the_variant_that_holds_no_cards_refuses():
    with pytest.raises(AutomaError) as caught:
        load_rules(Selection("libertalia", ["quick"], unattended=True))
    assert "`quick` cannot be played unattended" in report(caught.value.faults)
