"""The lines that were typed into release 1.0 are still read, and lead to the same questions, state and results.

release-1.0/games.json.gz holds what that release (commit 00e8ca0) answered in JSON, from its own rulesets, with the
wording taken out. It is never regenerated.
"""

from pathlib import Path

import pytest
from frozen.recorder import read

import interpreter

RELEASE = Path(__file__).with_name("release-1.0")
GAMES = read(RELEASE / "games.json.gz")


def without_wording(reply):
    question, error = reply["question"], reply["error"]
    return {
        **{key: reply.get(key) for key in ("state", "winner", "score", "total")},
        "question": question and {key: question[key] for key in ("id", "type", "choices", "default")},
        "error": error and error["id"],
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_goes_as_it_did(name):
    then = GAMES[name]
    game = interpreter.start(
        interpreter.load(RELEASE / "rulesets" / then["file"]), seed=then["seed"], lang=then["lang"]
    )
    assert without_wording(game.reply.as_json()) == then["replies"][0], "at the start"
    for number, (line, expected) in enumerate(zip(then["lines"], then["replies"][1:], strict=True), 1):
        assert without_wording(game.send(line).as_json()) == expected, f"after line {number}, {line!r}"
