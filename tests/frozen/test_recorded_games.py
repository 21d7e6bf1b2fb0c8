"""Games that release 1.0 printed (see record.py) come out the same, byte for byte, from its own rulesets.

Plain play and each looking command have their own recordings, and the picture is compared apart from the rest,
so that a deliberate change to one of them leaves the others pinned.
"""

import gzip
import json
import os
import re
import shutil
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.cli.main import automa
from interpreter.cli.terminal import wrapped
from interpreter.session.why import full_steps

RELEASE = Path(__file__).with_name("release-1.0")
RECORDINGS = {
    f"{path.name.removesuffix('.json.gz')}-{name}": recording
    for path in sorted((RELEASE / "games").glob("*.json.gz"))
    for name, recording in json.loads(gzip.decompress(path.read_bytes())).items()
}
# A recorded line, and the line that asks for the same thing today.
TYPED_TODAY = {"why": "why more", "why 2": "why more 2"}
PICTURE = " | "


def replay(recording):
    lines = "".join(f"{TYPED_TODAY.get(line, line)}\n" for line in recording["lines"])
    result = CliRunner().invoke(automa, recording["arguments"], lines, recording["env"], catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def without_picture(output):
    return [line for line in output.split("\n") if not line.startswith(PICTURE)]


def is_extended(name):
    return "-log-" in name or "-help-" in name


def words_of(output):
    return re.findall(r"\w+", "\n".join(without_picture(output)))


def counted_by_steps(views, back):
    decided = [number for number, move in enumerate(views.history.moves) if full_steps(move.traces)]
    return decided[::-1][back - 1 : back]


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    """Four deliberate changes to `why more` are undone here, and tested in test_plain_why.py and test_why_in_games.py.

    The release called every rule "as printed", which rules today must say of themselves; it showed values that a
    condition never came to read; it left out the rulings on phases, terms and settings; and it counted only the moves
    that have steps, where today a number means the same move as it does to `why`.
    """
    monkeypatch.chdir(shutil.copytree(RELEASE / "rulesets", tmp_path / "rulesets"))
    for path in Path().glob("*.yaml"):
        path.write_bytes(path.read_bytes() + b"printed: true\n")
    monkeypatch.setattr("interpreter.session.why.values_read", lambda test, facts: test.values)
    monkeypatch.setattr("interpreter.session.listings.further_remarks", lambda *_: [])
    monkeypatch.setattr("interpreter.session.listings.moves_in_full", counted_by_steps)


@pytest.mark.parametrize("name", [name for name in RECORDINGS if not is_extended(name)])
def test_a_recorded_game_is_unchanged(name):
    assert without_picture(replay(RECORDINGS[name])) == without_picture(RECORDINGS[name]["output"])


@pytest.mark.parametrize("name", ["bruges-en-play-pipe", "bruges-de-play-narrow", "libertalia-it-play-pipe"])
def test_the_picture_is_unchanged(name):
    """The terminal prints only what has changed of it, but a reply still holds it whole."""
    recording = RECORDINGS[name]
    _, file, _, seed, _, lang, *_ = recording["arguments"]
    game = interpreter.start(interpreter.load(file), seed=int(seed), lang=lang)
    drawn = [line for typed in recording["lines"] for line in game.send(typed).picture]
    with patch.dict(os.environ, recording["env"]):
        rows = [row for line in drawn for row in wrapped(line, PICTURE, repeat=True)]
    assert rows and rows == [line for line in recording["output"].split("\n") if line.startswith(PICTURE)]


@pytest.mark.parametrize("name", ["bruges-en-play-pipe", "libertalia-it-play-pipe"])
def test_changes_are_drawn_where_the_picture_was(name):
    def outline(output):
        return [line for line, _ in groupby(PICTURE if row.startswith(PICTURE) else row for row in output.split("\n"))]

    assert outline(replay(RECORDINGS[name])) == outline(RECORDINGS[name]["output"])


@pytest.mark.parametrize("name", [name for name in RECORDINGS if is_extended(name)])
def test_log_and_help_say_all_that_they_said_and_in_that_order(name):
    """`log` has a heading for each line, and `help` a row for `fix`, so their lines break in other places."""
    today = iter(words_of(replay(RECORDINGS[name])))
    assert all(word in today for word in words_of(RECORDINGS[name]["output"]))
