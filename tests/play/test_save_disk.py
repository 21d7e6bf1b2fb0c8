"""What differs between systems. macOS and Windows' refusals are stood in for."""

import os
import shutil
import sys
from types import SimpleNamespace

import pytest
from support import not_on_windows, send
from tabletop import of_kind, orchard

import interpreter
from interpreter.cli import saved_games as disk


@not_on_windows("a folder with an open lock cannot be deleted")
@pytest.mark.parametrize("gone", ["folder", "lock"])
def test_what_vanishes_during_play_is_written_and_locked_again(tmp_path, gone):
    save = tmp_path / "games" / "evening.automa"
    with orchard("a3", save=save) as game:
        shutil.rmtree(save.parent) if gone == "folder" else next(save.parent.glob(".*.lock")).unlink()
        assert not of_kind(send(game, "coins = 9"), "warning")
        with pytest.raises(interpreter.AutomaError) as caught:
            interpreter.resume(save)
        assert caught.value.faults[0].id == "save_in_use"
    with interpreter.resume(save) as game:
        assert game.reply.state["coins"] == 9


def test_a_game_stays_in_its_file_when_the_current_folder_changes(tmp_path, monkeypatch):
    (tmp_path / "other").mkdir()
    monkeypatch.chdir(tmp_path)
    with orchard(save="evening.automa") as game:
        monkeypatch.chdir(tmp_path / "other")
        send(game, "coins = 9")
    with interpreter.resume(tmp_path / "evening.automa") as game:
        assert game.reply.state["coins"] == 9


@pytest.mark.parametrize("supported", [True, False])
def test_macos_is_asked_to_flush_the_drive(monkeypatch, supported):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    disk._sync(1)
    assert calls == (["full"] if supported else ["full", "plain"])


def test_a_file_that_another_program_holds_open_is_replaced_once_it_lets_go(tmp_path, monkeypatch):
    def refusing(*paths):
        raise PermissionError(13, "in use")

    store = disk.DiskStore.new(save := tmp_path / "evening.automa", "toy")
    store.append(b"old")
    with monkeypatch.context() as windows, pytest.raises(PermissionError):
        windows.setattr(os, "replace", refusing)
        store.replace(b"new")
    assert save.read_bytes() == b"old" and not list(tmp_path.glob(".*.new"))
    store.append(b" and more")
    store.close()
    assert save.read_bytes() == b"new and more"


def test_changed_letters_are_told_against_the_language_of_the_last_sitting(tmp_path):
    interpreter.start(interpreter.load("bruges"), save=(save := tmp_path / "evening.automa")).close()
    warned = []
    for lang in ("it", "it", "en"):
        with interpreter.resume(save, lang=lang) as game:
            warned.append(bool(of_kind(game.reply, "warning")))
    assert warned == [True, False, True]
