"""The examples notice when a shipped ruleset is broken on purpose. AUTOMA_FUZZ=long tries every mutant."""

import os
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from ruleset_mutants import mutants_of
from support import ROOT, ruleset_files, shipped

from interpreter import AutomaError
from interpreter.authoring.examples import failures, read_examples
from interpreter.authoring.files import File
from interpreter.core.loading import load_rules
from interpreter.core.reading.document import Node

GAMES = ("bruges", "libertalia")
QUICK_SAMPLE = 16

# No game can tell these from the rules as shipped.
NEVER_BOTH = "the two conditions never hold together"
EQUIVALENT = {
    "terms.you_are_further_right.is: spaces.you «> to >=» spaces.auto": "two markers never share a space",
    "grids.turn.scenarios.house: swap can_build and has_a_house": NEVER_BOTH,
    "grids.turn.scenarios.person: swap can_house and no_house": NEVER_BOTH,
    "tables.back_row: swap one_category and two_bad": NEVER_BOTH,
    "tables.her_card: swap from_left and from_right": NEVER_BOTH,
    "priorities.threat.prefer: drop usual": "the printed order is that of the colours, in which the leftmost wins",
    "flow.voyage_end.do.else: drop say: The voyage ends. Use the abilities of her loo": "only a stand-in gets here",
    "actions.lay_out.do.do.else: drop say: Play her card.": "only `program-deck` gets here, whose examples notice",
    "flow.new_round.do: drop play = 1": "the loop does that too, unless a house rule has replaced it",
    "actions.play_card.do.do.if: statue > «0 to 1»": "no statue shows a 1",
    "questions.drawn.checks.five.needs: n_out and count(answer) «< to <=» cards_neede": "the equal case has passed",
}


@cache
def written(game):
    return shipped(game).merged.rules.plain()


@cache
def examples(game):
    return read_examples(File(ROOT / "rulesets" / game / "examples.yaml"))


def objection(game, rules):
    """What shows that the rules are broken: the check at load, the first example that fails, or nothing."""
    try:
        loaded = load_rules(replace(shipped(game).merged, rules=Node.of(rules)))
    except AutomaError:
        return "refused at load"
    waiting = examples(game)
    for at, example in enumerate(waiting):
        if failures(loaded, example, set()):
            waiting.insert(0, waiting.pop(at))  # the next mutant is a neighbour, so this one is likely to fail again
            return example.name.written
    return None


EVERY = [(game, mutant) for game in GAMES for mutant in mutants_of(written(game))]
CHOSEN = EVERY if os.environ.get("AUTOMA_FUZZ") == "long" else random.Random(1).sample(EVERY, QUICK_SAMPLE)


@pytest.mark.parametrize("game", GAMES)
def test_the_unbroken_rules_meet_no_objection(game):
    assert objection(game, written(game)) is None


@pytest.mark.parametrize(("game", "mutant"), CHOSEN, ids=[f"{game} {mutant.name}" for game, mutant in CHOSEN])
def test_a_mutant_is_noticed_unless_it_is_equivalent(game, mutant):
    found = objection(game, mutant.applied_to(written(game)))
    if mutant.name in EQUIVALENT:
        assert found is None
    else:
        assert found, "Every example passes. Add one that tells this mutant from the rules."


def test_every_equivalent_mutant_still_exists():
    assert EQUIVALENT.keys() - {mutant.name for _, mutant in EVERY} == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_mutants_reach_every_part_that_holds_rules(game):
    rules = shipped(game).merged.rules
    entries = {mutant.path[:2] for name, mutant in EVERY if name == game and len(mutant.path) > 1}
    reached = {Path(rules[section][entry].source.name).name for section, entry in entries}
    assert reached == {path.name for path in ruleset_files(game)} - {"looks.yaml", "words.yaml"}
