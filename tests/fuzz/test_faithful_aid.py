"""A ruleset that is broken in any small way reads differently. AUTOMA_FUZZ=long tries every mutant."""

import os
import random
from dataclasses import replace
from functools import cache

import pytest
from fuzz.ruleset_mutants import REASONS, mutants_of
from support import ROOT, shipped

from interpreter.core.faults import AutomaError
from interpreter.core.loading import load_rules
from interpreter.core.reading.document import Node
from interpreter.words.aid import player_aid
from interpreter.words.layout import TextLayout
from interpreter.words.wording import ENGLISH

GAMES = {"bruges": "bruges", "libertalia": "libertalia"}
GAMES |= {path.stem: str(path) for path in sorted(ROOT.glob("docs/examples/*.yaml"))}
QUICK_SAMPLE = 40


def without_own_words(value, path=()):
    if isinstance(value, list):
        return [without_own_words(each, path) for each in value]
    if not isinstance(value, dict):
        return value
    is_needed = len(path) == 2 and path[0] == "commands"
    kept = (key for key in value if key not in ("about", *REASONS) or is_needed)
    return {key: without_own_words(value[key], (*path, key)) for key in kept}


@cache
def written(game):
    return without_own_words(shipped(GAMES[game]).merged.rules.plain())


def aid(game, rules, in_full=False):
    loaded = load_rules(replace(shipped(GAMES[game]).merged, rules=Node.of(rules)))
    return " ".join(TextLayout(player_aid(loaded, in_full), ENGLISH, 10_000).sections())


@cache
def unbroken(game, in_full=False):
    return aid(game, written(game), in_full)


def bears_on_play(mutant):
    """A note only tells again what happened, and `auto` stands in for the player."""
    return "auto" not in mutant.path and not mutant.change.startswith("drop note")


EVERY = [(game, mutant) for game in GAMES for mutant in mutants_of(written(game)) if bears_on_play(mutant)]
CHOSEN = EVERY if os.environ.get("AUTOMA_FUZZ") == "long" else random.Random(1).sample(EVERY, QUICK_SAMPLE)


@pytest.mark.parametrize(("game", "mutant"), CHOSEN, ids=[f"{game} {mutant.name}" for game, mutant in CHOSEN])
def test_a_mutant_reads_differently(game, mutant):
    try:
        words = aid(game, mutant.applied_to(written(game)))
    except AutomaError:
        return
    assert words != unbroken(game)
