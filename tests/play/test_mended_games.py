"""A mended game is the game that was played right from the start, and its advice leads to that game's table."""

import re
from collections import Counter
from random import Random

import pytest
from evenings import EVENINGS, play
from fuzz.fuzzing import LONG
from support import said, send, shipped, standing

import interpreter

WAITS = "the later lines follow"


def slipped_game(name, seed, save=False):
    """Gives the game some turns after a slip, the player, the mend, and the turn that it stands at."""
    random, evening = Random(seed), EVENINGS[name](seed)
    asked = play(interpreter.start(shipped(name), seed=seed), evening)
    turns = list(asked)
    slip = random.choice([each for each in turns if each[0] in evening.slips and asked[each][1] != ["end"]])
    later = [each for each in turns[turns.index(slip) + 1 :] if each[0] in evening.steady]
    until = random.choice([*later[:8], None])
    evening = EVENINGS[name](seed)
    evening.slip, game = slip, interpreter.start(shipped(name), seed=seed, save=save)
    number, _ = play(game, evening, until)[slip]
    evening.slip = None
    return game, evening, f"fix {number} {asked[slip][1][0]}", until


def shown(game, pieces):
    rows = dict(line.split(maxsplit=1) for line in said(game.send("state")).split("\n"))
    return {name: rows[name] for name in pieces}


def put_on_piles(text, evening):
    return Counter((pile, piece) for pile, words in evening.piles for piece in re.findall(words, text))


def follow(reply, table, piles, evening):
    """A player moves each piece and lays each row as it is named. No step may count along a row."""
    for text in (event.text for event in reply.events if event.kind == "say"):
        assert not re.search(r"(first|second|third|fourth|fifth) (card|person)", text), text
        if text.startswith(("No longer so", "Take back")):
            piles.subtract(put_on_piles(text, evening))
        elif not text.startswith("The same step"):
            piles.update(put_on_piles(text, evening))
        name, _, value = text.partition(": ")
        if name.replace(" ", "_") in table:
            table[name.replace(" ", "_")] = value.partition(" (was ")[0]


@pytest.mark.parametrize("seed", range(300 if LONG else 8))
@pytest.mark.parametrize("name", EVENINGS)
def test_a_mended_game_is_the_game_played_right(name, seed, tmp_path):
    save = seed % 5 == 0 and tmp_path / "game.automa"
    game, evening, mend, until = slipped_game(name, seed, save)
    before, table = standing(game.reply), shown(game, evening.pieces)
    piles = put_on_piles(said(game.send("log")), evening)
    reply = send(game, mend)
    while WAITS in said(reply):
        assert reply.question.id not in evening.steady and not [each for each in reply.events if each.kind == "say"]
        if save:
            game.close()
            game = interpreter.resume(save)
            assert standing(game.reply) == standing(reply)
        is_doubt = reply.question.id == "fix.keep"
        reply = send(game, *["yes" if evening.still_holds(reply) else "no"] if is_doubt else evening.lines(reply))
    follow(reply, table, piles, evening)
    assert piles == put_on_piles(said(game.send("log")), evening)
    assert table == shown(game, evening.pieces)

    mended = standing(reply)
    assert standing(send(game, "undo")) == before
    assert standing(send(game, "redo")) == mended
    # The last turn may end with a question that it did not have before, but no turn is played twice.
    assert not [each for each in play(game, evening, until) if each[0] in evening.steady]
    right = interpreter.start(shipped(name), seed=seed)
    play(right, evening, until)
    assert standing(game.reply) == standing(right.reply)
    assert said(game.send("log")) == said(right.send("log"))
    game.close()
