"""Crashes, editors and full disks."""

import errno
import os
from pathlib import Path

import pytest
from packing import packed
from page import ask
from support import said, send, standing
from tabletop import WHOLE_GAME, of_kind, orchard, saved

import interpreter

HEADER, RULES, FIRST_MOVE = range(3)


@pytest.fixture
def save(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games" / "evening.automa"


@pytest.fixture
def lines(save):
    """The lines of a whole game's save: a header, the rules, the start, and one for each typed line."""
    saved(save, *WHOLE_GAME)
    return save.read_bytes().splitlines(keepends=True)


def after(count):
    return standing(orchard(*WHOLE_GAME[:count]).reply)


def copies(save):
    return [path.read_bytes() for path in save.parent.iterdir() if path != save]


def spoil(save, lines, number):
    middle = len(lines[number]) // 2
    lines[number] = lines[number][:middle] + b"\x00\xff" + lines[number][middle + 2 :]
    save.write_bytes(b"".join(lines))
    return b"".join(lines)


@pytest.mark.parametrize("typed", range(len(WHOLE_GAME)))
@pytest.mark.parametrize("kept", [1, 40, 150, -12, -2])
def test_a_save_cut_within_a_line_gives_back_all_before_it(save, lines, typed, kept):
    cut = FIRST_MOVE + typed + 1
    save.write_bytes(original := b"".join(lines[:cut]) + lines[cut][:kept])
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(typed)
        assert "damaged" in of_kind(game.reply, "warning")[0]
        assert original in copies(save)
        send(game, *WHOLE_GAME[typed:])
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(len(WHOLE_GAME))
        assert not of_kind(game.reply, "warning")


def test_a_line_that_lacks_only_its_newline_is_whole(save, lines):
    save.write_bytes(b"".join(lines[: FIRST_MOVE + 3])[:-1])
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(2)
        send(game, WHOLE_GAME[2])
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(3)


@pytest.mark.parametrize("cut", [RULES, FIRST_MOVE])
def test_a_save_cut_before_the_first_question_starts_the_same_game(save, lines, cut):
    save.write_bytes(b"".join(lines[:cut]) + lines[cut][:50])
    with interpreter.resume(save) as game:
        assert of_kind(game.reply, "warning")
        send(game, *WHOLE_GAME)
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(len(WHOLE_GAME))


def test_zeros_left_by_a_power_cut_lose_nothing(save, lines):
    save.write_bytes(b"".join(lines) + bytes(4096))
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(len(WHOLE_GAME))


@pytest.mark.parametrize("number", range(RULES, FIRST_MOVE + len(WHOLE_GAME) - 1))
def test_damage_in_the_middle_does_not_cost_what_came_after(save, lines, number):
    original = spoil(save, lines, number)
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(len(WHOLE_GAME))
        assert of_kind(game.reply, "warning")
    assert original in copies(save)
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(len(WHOLE_GAME))


def test_whole_lines_that_cannot_be_used_are_owned_up_to(save):
    saved(save, "a3", "coins +10", "coins +20", "coins +40")
    spoil(save, save.read_bytes().splitlines(keepends=True), -2)
    with interpreter.resume(save) as game:
        assert game.reply.state["coins"] == 13
        assert "2 lines" in said(game.reply)


def test_a_changed_digit_is_noticed(save):
    saved(save, "a3", "coins = 77")
    save.write_bytes(save.read_bytes().replace(b'"value":77', b'"value":78'))
    with interpreter.resume(save) as game:
        assert game.reply.state["coins"] == 3
        assert of_kind(game.reply, "warning")


def test_a_second_damage_keeps_the_first_original_too(save, lines):
    first = spoil(save, lines, len(lines) - 1)
    with interpreter.resume(save) as game:
        send(game, "coins +1")
    save.write_bytes(second := save.read_bytes()[:-9])
    interpreter.resume(save).close()
    assert {first, second} <= set(copies(save))


def test_a_save_without_its_seed_is_refused_and_left_alone(save, lines):
    original = spoil(save, lines, HEADER)
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.resume(save)
    assert caught.value.faults[0].id == "save_ruined"
    assert save.read_bytes() == original


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_save_that_went_through_notepad_is_not_damaged(save, encoding):
    saved(save, *WHOLE_GAME[:3])
    save.write_bytes((save.read_text("utf-8") + "\n").replace("\n", "\r\n").encode(encoding))
    with interpreter.resume(save) as game:
        assert not of_kind(game.reply, "warning")
        send(game, WHOLE_GAME[3])
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(4)
        assert not of_kind(game.reply, "warning")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("harm", [b"", b"\x81", b"\x00\xdc", bytes(40_001)], ids=range(4))
def test_a_save_in_any_encoding_gives_back_what_is_whole_in_the_terminal_and_the_app(save, encoding, harm):
    saved(save, *WHOLE_GAME[:3])
    content = save.read_text("utf-8").encode(encoding)[:-41] + harm
    save.write_bytes(content)
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(2)
    (imported,) = ask("import_file", name=save.name, content=packed(content), lang="en")["saves"]
    save.write_bytes(imported.encode())
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(2)


class Disk:
    """Makes writing fail, since permissions do not stop every user. `room` bytes still get through."""

    def __init__(self, monkeypatch):
        self.trouble, self.room = None, 0
        real_open = Path.open

        def failing_open(path, mode="r", *arguments, **options):
            if self.trouble and set(mode) & set("wax"):
                if self.room:
                    return ShortFile(real_open(path, mode, *arguments, **options), self)
                raise self.error()
            return real_open(path, mode, *arguments, **options)

        monkeypatch.setattr(Path, "open", failing_open)

    def error(self):
        return OSError(self.trouble, os.strerror(self.trouble))


class ShortFile:
    def __init__(self, file, disk):
        self.file, self.disk = file, disk

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.file.close()

    def write(self, content):
        self.file.write(content[: self.disk.room])
        self.disk.room = 0
        raise self.disk.error()


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.mark.parametrize(("trouble", "room"), [(errno.ENOSPC, 0), (errno.ENOSPC, 25), (errno.EROFS, 0)])
def test_a_failing_disk_is_said_at_once_and_the_save_catches_up(save, disk, trouble, room):
    with orchard(WHOLE_GAME[0], save=save) as game:
        disk.trouble, disk.room = trouble, room
        (warning,) = of_kind(send(game, WHOLE_GAME[1]), "warning")
        assert os.strerror(trouble) in warning
        assert standing(send(game, WHOLE_GAME[2])) == after(3)
        disk.trouble = None
        assert "saved again" in said(send(game, WHOLE_GAME[3]))
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(4)
        assert not of_kind(game.reply, "warning")


def test_a_game_starts_in_a_read_only_folder_with_a_warning(save, disk):
    disk.trouble = errno.EACCES
    with orchard(save=save) as game:
        assert os.strerror(errno.EACCES) in of_kind(game.reply, "warning")[0]
        assert send(game, *WHOLE_GAME).total == 11


def test_a_game_starts_when_the_saves_folder_cannot_be_made(home):
    home.write_text("a file where the folder should be")
    with orchard(save=True) as game:
        assert of_kind(game.reply, "warning")
        assert send(game, *WHOLE_GAME).total == 11


def test_quit_does_not_claim_that_an_unsaved_game_is_saved(save, disk):
    with orchard(save=save) as game:
        disk.trouble = errno.ENOSPC
        reply = send(game, "a3", "quit")
        assert of_kind(reply, "warning")
        assert "automa resume" not in said(reply)


def test_quit_tries_the_disk_once_more(save, disk):
    with orchard(save=save) as game:
        disk.trouble = errno.ENOSPC
        send(game, WHOLE_GAME[0])
        disk.trouble = None
        send(game, "quit")
    with interpreter.resume(save) as game:
        assert standing(game.reply) == after(1)


def test_a_damaged_save_that_cannot_be_copied_is_not_written_over(save, lines, disk):
    original = spoil(save, lines, len(lines) - 1)
    disk.trouble = errno.ENOSPC
    with interpreter.resume(save) as game:
        disk.trouble = None
        send(game, "coins +1")
    assert original in [save.read_bytes(), *copies(save)]


def test_a_game_mended_under_another_name_is_the_one_that_resumes(save, lines, disk):
    spoil(save, lines, len(lines) - 1)
    os.utime(save, (0, 1000))
    disk.trouble = errno.ENOSPC
    with interpreter.resume(save) as game:
        disk.trouble = None
        send(game, "coins = 50")
    with interpreter.resume() as game:
        assert game.reply.state["coins"] == 50
