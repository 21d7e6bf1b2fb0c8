"""Saves of format 2 resume whole. The files in format-2/ are never regenerated or edited.

expected.json.gz holds, for each save, where its game stood, and where further lines then led.
"""

import gzip
from pathlib import Path

import pytest
from frozen.recorder import read, standing_of

import interpreter

FROZEN = Path(__file__).with_name("format-2")
EXPECTED = read(FROZEN / "expected.json.gz")


def resumed(save):
    """A warning would mean that the game was not replayed exactly, digests and all."""
    game = interpreter.resume(save)
    assert [event.text for event in game.reply.events if event.kind == "warning"] == []
    return game


@pytest.fixture
def save(name, tmp_path):
    path = tmp_path / f"{name}.automa"
    path.write_bytes(gzip.decompress((FROZEN / f"{name}.automa.gz").read_bytes()))
    return path


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_resumes_whole_and_goes_on(name, save):
    with resumed(save) as game:
        assert standing_of(game.reply) == EXPECTED[name]["standing"]
        for number, (line, error, standing) in enumerate(EXPECTED[name]["then"], 1):
            reply = game.send(line)
            assert (reply.error and reply.error.id, standing_of(reply)) == (error, standing), f"line {number}, {line!r}"
    with resumed(save) as game:
        assert standing_of(game.reply) == standing


@pytest.mark.parametrize("name", [name for name in EXPECTED if "waiting" not in name])
def test_a_save_takes_up_todays_rules(name, save):
    with interpreter.resume(save, reload=True) as game:
        then, now = EXPECTED[name]["standing"], standing_of(game.reply)
        kept = {"state": {key: now["state"].get(key) for key in then["state"]}}
        assert now | kept | {"scores": None} == then  # those rules did not score by side
