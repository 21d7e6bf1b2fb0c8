"""What a player who has only the words must not be left to guess."""

import re
from functools import cache

import pytest
from click.testing import CliRunner
from support import ROOT, said

import interpreter
from interpreter.cli.commands import automa

BOTS = {path.stem: str(path) for path in sorted((ROOT / "docs" / "examples").glob("*.yaml"))}
WRONG_CASE = {
    "de": r"\b(?:(?:von|zu|bei|aus|nach|gleich) (?:die|das|du)|(?:für|ohne|Setz|Leg|Nimm|Misch) (?:der|du))\b",
    "it": r"\b(?:(?:di|a|da|in|su) (?:il|la|tu)|per tu)\b",
}


@cache
def aid(game, lang="en"):
    shown = CliRunner().invoke(automa, ["show", BOTS.get(game, game), "--aid", "--lang", lang])
    return " ".join(shown.output.split())


@pytest.mark.parametrize("lang", WRONG_CASE)
@pytest.mark.parametrize("game", [*BOTS, "bruges", "libertalia"])
def test_an_article_takes_the_case_of_the_word_before_it(game, lang):
    assert re.findall(WRONG_CASE[lang], aid(game, lang)) == []


def test_a_change_that_an_instruction_tells_too_is_marked():
    assert "It finds 3 coins. For the record: It gains 3 coins." in aid("smuggler")
    assert "nearer to the knight. So: Move the dragon" in aid("dragon")


def test_a_translation_does_not_settle_what_is_still_open():
    assert "linken/rechten" in aid("bruges", "de")


def test_a_turn_is_not_told_as_an_equation():
    assert "If it is your turn:" in aid("fishers")
    assert "Wenn du am Zug bist:" in aid("fishers", "de")


def test_why_says_what_was_counted_for_a_double_turn():
    game = interpreter.start(interpreter.load(BOTS["shepherd"]), seed=3)
    game.send("")
    assert re.search(r"2 times.* once for each marker .*\(shepherd shed, dog shed\)", str(said(game.send("why"))))


def test_what_is_so_does_not_read_as_the_condition_that_failed():
    game = interpreter.start(interpreter.load(BOTS["shepherd"]), seed=3)
    game.send("")
    assert "A condition fails, since the space of shepherd is shed (not meadow)." in str(said(game.send("why more")))


@pytest.mark.parametrize("seed", [3, 4, 5])
def test_the_reason_for_a_double_turn_is_kept_when_room_is_short(seed):
    game, doubles = interpreter.start(interpreter.load(BOTS["shepherd"]), seed=seed, lang="de"), 0
    while game.reply.question:
        places = game.send("").state["at"]
        if places["shepherd"] == places["dog"]:
            doubles += 1
            assert "2-mal" in str(said(game.send("warum")))
    assert doubles
