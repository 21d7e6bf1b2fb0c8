"""Games to sit down at: an invented one, and the shipped ones at known moments."""

from functools import cache
from pathlib import Path

from support import send, shipped, standing

import interpreter

ORCHARD = Path(__file__).with_name("orchard.yaml")
# A whole game. It sells pear 5, plants a tree, then sells plum 4: 6 coins and a tree.
WHOLE_GAME = ["a3 p5", "", "u4", "", "", ""]

QUIET_DICE = "33444"  # no threat and no reputation step
FIVE_CARDS = "r6w b0a r9l p3o y0w"
DEALT = "3 8e 12 17e 25 31"
LOOT = "chr sab mmr hab"


@cache
def orchard_rules():
    return interpreter.load(ORCHARD)


def orchard(*lines, seed=7, save=False, rules=None):
    game = interpreter.start(rules or orchard_rules(), seed=seed, save=save)
    send(game, *lines)
    return game


def edited(folder, *changes):
    """Write the orchard into `folder`, with each (old, new) replaced."""
    text = ORCHARD.read_text("utf-8")
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    path = folder / "orchard.yaml"
    path.write_text(text, "utf-8")
    return path


def saved(path, *lines, rules=None):
    """Play and close a saved game, and give its last reply."""
    with orchard(*lines, save=path, rules=rules) as game:
        return game.reply


def bruges(*lines):
    game = interpreter.start(shipped("bruges"), seed=1)
    send(game, *lines)
    return game


def bruges_turn(scenario, *lines, dice=QUIET_DICE):
    """Bruges before its second play, with five cards and the marker on that scenario; then the lines."""
    game = bruges("", dice, FIVE_CARDS, "play = 2", f"turn = {scenario}")
    assert game.reply.question.id == "turn"
    send(game, *lines)
    return game


def libertalia(*lines, variants=()):
    game = interpreter.start(shipped("libertalia", *variants), seed=1)
    send(game, *lines)
    return game


def of_kind(reply, kind):
    return [event.text for event in reply.events if event.kind == kind]


def refused(game, line):
    """Send a line that must be refused and change nothing, and give the refusal."""
    before = standing(game.reply)
    reply = game.send(line)
    assert reply.error is not None, line
    assert standing(reply) == before
    return reply.error
