"""A save in format 1 is replaced by one in format 2. Wherever that is cut short, the game is whole."""

import errno
import os
import shutil

import pytest
from support import ROOT, said, send

import interpreter

ORIGINAL = (ROOT / "tests/frozen/format-1/bruges-mid-game.automa").read_bytes()
GUILDERS = 4  # that it holds


@pytest.fixture
def old(tmp_path):
    (tmp_path / "game").mkdir()
    (path := tmp_path / "game/old.automa").write_bytes(ORIGINAL)
    return path


def guilders_in(path):
    with interpreter.resume(path) as game:
        assert [event.text for event in game.reply.events if event.kind == "warning"] == []
        guilders = game.reply.state["guilders"]
        assert send(game, "undo 99").question.id == "first"
    return guilders


def test_a_crash_at_any_step_leaves_the_old_game_or_the_new(old, tmp_path, monkeypatch):
    """The folder is copied before and after each call that makes something last."""
    steps, copies = [], []

    def copy():
        folder = tmp_path / str(len(copies))
        copies.append(shutil.copytree(old.parent, folder, ignore=shutil.ignore_patterns("*.lock")) / old.name)

    def watched(name, call):
        def step(*arguments):
            copy()
            call(*arguments)
            steps.append(name)
            copy()

        return step

    with interpreter.resume(old) as game, monkeypatch.context() as watching:
        for name in ("fsync", "replace"):
            watching.setattr(os, name, watched(name, getattr(os, name)))
        send(game, "guilders +1")
    named = [at for at, name in enumerate(steps) if name == "replace"]
    assert [steps[at - 1] for at in named] == ["fsync"] * 2  # the bytes are on the disk before they take a name
    before, after = copies[: 2 * named[1] + 1], copies[2 * named[1] + 1 :]
    assert {path.read_bytes() for path in before} == {ORIGINAL}
    assert {path.with_name(f"{old.name}.format-1").read_bytes() for path in after} == {ORIGINAL}
    assert (guilders_in(before[-1]), guilders_in(after[0])) == (GUILDERS, GUILDERS + 1)


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_full_disk_leaves_the_original_and_the_next_line_saves_all(old, monkeypatch, call):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    with interpreter.resume(old) as game:
        with monkeypatch.context() as failing:
            failing.setattr(os, call, full)
            assert "NON viene salvata" in said(send(game, "guilders +1"))
        assert old.read_bytes() == ORIGINAL
        send(game, "guilders +2")
    assert guilders_in(old) == GUILDERS + 3


def test_the_original_is_kept_without_replacing_an_earlier_copy(old):
    """A reload goes on from the current phase, so the earlier lines would be in no file."""
    old.with_name(f"{old.name}.format-1").write_bytes(b"earlier")
    interpreter.resume(old, reload=True).close()
    assert [path.read_bytes() for path in sorted(old.parent.glob("*.format-1*"))] == [b"earlier", ORIGINAL]
