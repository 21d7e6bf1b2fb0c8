"""A ruleset that is broken in any small way reads differently. AUTOMA_FUZZ=long tries every mutant."""

import os
import random
from dataclasses import replace
from functools import cache, lru_cache

import pytest
from fuzz.fuzzing import BOTS, Player
from fuzz.ruleset_mutants import REASONS, mutants_of
from support import shipped

import interpreter
from interpreter.core.faults import AutomaError
from interpreter.core.loading import load_rules
from interpreter.core.reading.document import Node
from interpreter.words.aid import player_aid
from interpreter.words.layout import TextLayout
from interpreter.words.wording import ENGLISH

GAMES = {"bruges": "bruges", "libertalia": "libertalia"}
GAMES |= {path.stem: str(path) for path in BOTS}
QUICK_SAMPLE = 40
LINES = 60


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


def loaded(game, rules):
    return load_rules(replace(shipped(GAMES[game]).merged, rules=Node.of(rules)))


@cache
def unbroken(game):
    return loaded(game, written(game))


@lru_cache(maxsize=8)
def aid(rules):
    return " ".join(TextLayout(player_aid(rules), ENGLISH, 10_000).sections())


def played(rules, seed):
    """The questions, the instructions and the state of a game, with the same answers for the same seed."""
    game, player = interpreter.start(rules, seed=seed), Player(rules, random.Random(seed))
    for _ in range(LINES):
        reply = game.reply
        yield (
            reply.question and reply.question.id,
            reply.state,
            [each.text for each in reply.events if each.kind == "say"],
        )
        if reply.question:
            game.send(player.answer(reply.question))


EVERY = [(game, mutant) for game in GAMES for mutant in mutants_of(written(game))]
CHOSEN = EVERY if os.environ.get("AUTOMA_FUZZ") == "long" else random.Random(1).sample(EVERY, QUICK_SAMPLE)


@pytest.mark.parametrize(("game", "mutant"), CHOSEN, ids=[f"{game} {mutant.name}" for game, mutant in CHOSEN])
def test_a_mutant_reads_differently_or_plays_the_same(game, mutant):
    """What reads alike is a note, a stand-in's answer, or a branch that the settings rule out."""
    try:
        broken = loaded(game, mutant.applied_to(written(game)))
    except AutomaError:
        return
    if aid(broken) == aid(unbroken(game)):
        for seed in range(3):
            assert list(played(broken, seed)) == list(played(unbroken(game), seed))
