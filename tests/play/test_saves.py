"""Every accepted line is kept, and a game comes back as it was left."""

import json
import os

import pytest
from support import not_on_windows, said, send, standing
from tabletop import WHOLE_GAME, edited, of_kind, orchard, orchard_rules, refused, saved

import interpreter
from interpreter import AutomaError


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.automa"


def fault_of(call, *arguments, **options):
    with pytest.raises(AutomaError) as caught:
        call(*arguments, **options)
    return caught.value.faults[0]


def test_the_file_is_complete_after_each_line_without_closing(save, tmp_path):
    with orchard(save=save) as game:
        for number, line in enumerate(["coins +1", "gift 2", "undo", "undo", "redo", *WHOLE_GAME]):
            reply = send(game, line)
            copy = tmp_path / f"copy-{number}.automa"
            copy.write_bytes(save.read_bytes())
            with interpreter.resume(copy) as other:
                assert standing(other.reply) == standing(reply), line
                assert not of_kind(other.reply, "warning")


def test_a_line_is_flushed_to_the_disk_before_it_is_answered(save, monkeypatch):
    synced = []
    with orchard(save=save) as game:
        monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_size))
        send(game, "a3")
        assert save.stat().st_size in synced


def test_refusals_and_looks_write_nothing(save):
    with orchard("a3", "", save=save) as game:
        before = save.read_bytes()
        refused(game, "coins -50")
        send(game, "why", "state", "score", "log", "rules", "help")
        assert save.read_bytes() == before


def test_a_save_holds_a_format_a_seed_rules_parsed_inputs_digests_and_a_checkpoint(save):
    saved(save, "APPLE 3")
    header, rules, *_, move = map(json.loads, save.read_text("utf-8").splitlines())
    assert (header["format"], header["seed"]) == (2, 7)
    assert rules["rules"]["id"] == "orchard"
    assert (move["question"], move["input"]) == ("delivery", {"answer": [{"fruit": "apple", "weight": 3}]})
    assert move["digest"]
    assert move["checkpoint"]["phase"] == "noon"


def test_resume_repeats_the_last_instruction_and_draws_the_picture(save):
    saved(save, "a3 p5", "", "coins +1")
    with interpreter.resume(save) as game:
        assert "Orchard" in said(game.reply)
        assert "Take pear 5 from its stall." in said(game.reply)
        assert not of_kind(game.reply, "say"), "a reminder must not look like something to do again"
        assert "coins 9" in " ".join(game.reply.picture).replace("\xa0", " ")


def test_a_resumed_game_has_the_same_future(save):
    saved(save, *WHOLE_GAME[:3])
    with interpreter.resume(save) as game:
        assert send(game, *WHOLE_GAME[3:]) == orchard(*WHOLE_GAME).reply


def test_undo_reaches_the_start_after_a_resume(save):
    saved(save, *WHOLE_GAME)
    with interpreter.resume(save) as game:
        assert game.reply.winner == "automa"
        assert standing(send(game, *["undo"] * len(WHOLE_GAME))) == standing(orchard().reply)


def test_redo_survives_a_resume(save):
    saved(save, *WHOLE_GAME, "undo", "undo", "undo")
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(orchard(*WHOLE_GAME[:3]).reply)
        send(game, "redo")
    with interpreter.resume(save) as game:
        assert standing(send(game, "redo", "redo")) == standing(orchard(*WHOLE_GAME).reply)


def test_a_line_typed_after_an_undo_replaces_the_old_future_in_the_save(save):
    saved(save, "a3", "", "undo", "undo", "p9")
    with interpreter.resume(save) as game:
        assert game.reply.state["stall"] == [{"fruit": "pear", "weight": 9}]
        assert refused(game, "redo").id == "nothing_to_redo"


def test_games_started_at_once_get_a_file_each(home):
    for coins in (11, 12, 13):
        saved(True, f"coins = {coins}")
    found = []
    for path in (home / "saves").glob("*.automa"):
        with interpreter.resume(path.stem) as game:
            found.append(game.reply.state["coins"])
    assert sorted(found) == [11, 12, 13]


@pytest.mark.parametrize("latest", ["one", "two"])
def test_the_latest_is_the_one_played_last_wherever_it_lies(tmp_path, latest):
    for name, coins in (("one", 11), ("two", 22)):
        saved(tmp_path / name, f"coins = {coins}")
        os.utime(tmp_path / name, (0, 2000 if name == latest else 1000))
    with interpreter.resume() as game:
        assert game.reply.state["coins"] == {"one": 11, "two": 22}[latest]


def test_a_deleted_save_is_not_the_latest(save, tmp_path):
    saved(save, "coins = 11")
    saved(tmp_path / "gone.automa", "coins = 22")
    (tmp_path / "gone.automa").unlink()
    with interpreter.resume() as game:
        assert game.reply.state["coins"] == 11


@not_on_windows("The data folder there does not follow the environment.")
def test_without_automa_home_saves_go_to_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("AUTOMA_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    saved(True)
    assert [path.parts[-3:-1] for path in tmp_path.rglob("*.automa")] == [("automa", "saves")]


def test_resume_with_no_save_says_how_to_start():
    fault = fault_of(interpreter.resume)
    assert fault.id == "no_saves"
    assert "automa play" in fault.hint


@pytest.mark.parametrize("holds", ["a game", "a letter"])
def test_a_new_game_never_overwrites(save, holds):
    saved(save, "a3") if holds == "a game" else save.write_text("Dear Anna,")
    before = save.read_bytes()
    assert fault_of(orchard, save=save).id == "save_exists"
    assert save.read_bytes() == before


def test_a_folder_is_no_place_for_a_save(tmp_path):
    assert fault_of(orchard, save=tmp_path).id == "save_exists"


@pytest.mark.parametrize("content", [b"Dear Anna,", b'{"format": 1}\n', b"[1, 2]\n7\nnull\n", bytes(range(256))])
def test_resume_leaves_what_is_not_a_save_alone(tmp_path, content):
    (folder := tmp_path / "letters").mkdir()
    (letter := folder / "letter.txt").write_bytes(content)
    fault_of(interpreter.resume, letter)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"letter.txt": content}


def test_a_save_from_a_newer_format_is_left_alone(save):
    saved(save, "a3")
    save.write_bytes(newer := save.read_bytes().replace(b'{"format":2,', b'{"format":3,', 1))
    assert fault_of(interpreter.resume, save).id == "newer_format"
    assert save.read_bytes() == newer


@not_on_windows("Links need a privilege there.")
def test_an_open_game_cannot_be_opened_again_under_any_name(save, tmp_path):
    (link := tmp_path / "link.automa").symlink_to(save)
    with orchard(save=save) as game:
        assert {fault_of(interpreter.resume, path).id for path in (save, link, None)} == {"save_in_use"}
        send(game, "coins = 9")
    with interpreter.resume(save) as game:
        assert game.reply.state["coins"] == 9


def test_a_closed_game_does_not_write_over_the_one_that_took_its_save(save):
    first = orchard("coins = 11", save=save)
    first.close()
    with interpreter.resume(save) as second:
        first.send("coins = 99")
        send(second, "coins +1")
    with interpreter.resume(save) as game:
        assert game.reply.state["coins"] == 12


def test_a_save_deleted_during_play_is_written_again(save):
    with orchard("a3", save=save) as game:
        save.unlink()
        last = send(game, "coins +1")
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(last)


def test_a_file_put_in_the_saves_place_during_play_is_not_touched(save):
    with orchard("a3", save=save) as game:
        save.write_text("Dear Anna,")
        assert of_kind(send(game, "coins +1"), "warning")
    assert save.read_text() == "Dear Anna,"


@pytest.mark.parametrize("fate", ["edited", "broken", "deleted"])
def test_what_becomes_of_the_ruleset_does_not_alter_the_game(save, tmp_path, fate):
    path = edited(tmp_path)
    saved(save, *WHOLE_GAME[:2], rules=interpreter.load(path))
    if fate == "deleted":
        path.unlink()
    else:
        edited(tmp_path, ("trees += 1", "trees += 5" if fate == "edited" else "trees += ("))
    with interpreter.resume(save) as game:
        assert not of_kind(game.reply, "warning")
        assert send(game, *WHOLE_GAME[2:]).score == {"trees": 5, "coins": 6}


def test_a_data_table_is_kept_in_the_save(save, tmp_path):
    path = edited(
        tmp_path,
        ('"numbers(101, 120)"}', "jobs.number}\ndata:\n  jobs: {columns: {number: number}, file: jobs.csv}"),
    )
    (tmp_path / "jobs.csv").write_text("number\n55\n")
    saved(save, "a3", rules=interpreter.load(path))
    (tmp_path / "jobs.csv").unlink()
    with interpreter.resume(save) as game:
        assert send(game, "").state["chore"] == 55


def test_why_cites_the_same_lines_after_a_resume(save):
    saved(save, "a3 p5", "")
    with interpreter.resume(save) as game:
        assert said(send(game, "why more")) == said(orchard("a3 p5", "", "why more").reply)


def test_the_seed_is_kept_when_the_program_chose_it(save):
    with interpreter.start(orchard_rules(), save=save) as game:
        rolled = send(game, "", "").state
        send(game, "undo")
    with interpreter.resume(save) as game:
        assert send(game, "").state == rolled
