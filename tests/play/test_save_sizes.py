"""Whatever play writes, resume opens, and a save grows by what a line changed."""

import json
import shutil
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from support import ROOT, said, send, standing
from tabletop import WHOLE_GAME, edited, of_kind, orchard, refused, saved

import interpreter
from benchmarks.inputs import long_cards
from interpreter.cli import saved_games as disk
from interpreter.core import limits
from interpreter.core.engine.machine import Machine
from interpreter.play.saves import checkpoints
from interpreter.play.saves.format import as_line, summary


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.automa"


def resumed(save, **options):
    with interpreter.resume(save, **options) as game:
        assert options or not of_kind(game.reply, "warning")
        return game.reply


def turns(save, rules, count):
    with interpreter.start(rules, seed=1, save=save) as game:
        return send(game, *[""] * count)


@pytest.mark.parametrize(("shuffling", "most"), [(False, 1_000), (True, 7_500)])
def test_a_turn_with_800_long_cards_costs_what_it_changed(save, tmp_path, shuffling, most):
    with interpreter.start(long_cards(tmp_path, 800, shuffling), seed=1, save=save) as game:
        send(game, "", "")
        size = save.stat().st_size
        last = send(game, *[""] * 12)
    assert size < 450_000 and save.stat().st_size - size < 12 * most  # so 300 turns stay under 3 MB
    assert standing(resumed(save, reload=True)) == standing(last)


def test_any_one_damaged_line_leaves_the_later_changes_usable(save, tmp_path):
    rules = long_cards(tmp_path, 60, shuffling=True)
    last = turns(save, rules, 20)
    future = turns(False, rules, 21)
    lines = save.read_bytes().splitlines(keepends=True)
    assert sum(b'"again"' in line for line in lines) > 10
    for number in range(1, len(lines) - 1):
        save.write_bytes(b"".join([*lines[:number], b"?\n", *lines[number + 1 :]]))
        with interpreter.resume(save) as game:
            assert standing(game.reply) == standing(last), number
            assert standing(send(game, "")) == standing(future), number


def test_a_damaged_line_break_costs_neither_line(save):
    last = saved(save, "a3", "coins +1", "coins +2")
    start, _, end = save.read_bytes().rstrip().rpartition(b"\n")
    save.write_bytes(start + b"\xff" + end)
    with interpreter.resume(save) as game:
        assert standing(game.reply) == standing(last)


def test_changes_go_on_across_resumes(save, tmp_path):
    rules = long_cards(tmp_path, 200, shuffling=False)
    turns(save, rules, 3)
    for _ in range(3):
        size = save.stat().st_size
        with interpreter.resume(save) as game:
            send(game, "")
        assert save.stat().st_size - size < 1_000
    assert standing(resumed(save, reload=True)) == standing(turns(False, rules, 6))


@pytest.mark.parametrize("seed", range(5))
def test_a_small_change_to_a_repetitive_list_is_small(seed):
    random = Random(seed)
    old = random.choices("123456", k=3000)
    new = [*old[1:1000], "7", *old[1000:2000], *old[2001:], "1"]
    changes = checkpoints.changes_between(old, new)
    assert checkpoints.changed(old, changes) == new and len(json.dumps(changes)) < 200


def test_texts_that_look_like_marks_stay_texts():
    texts, value = checkpoints.Texts("x" * 50), {"#": ["#", "##", "#1", "x" * 50, "", 3]}
    assert texts.written_out(texts.shortened(value)) == value


@pytest.mark.parametrize(("limit", "most"), [("SAVE_LINES", 30), ("SAVE_BYTES", 15_000)])
def test_a_full_save_forgets_its_oldest_lines_and_says_so(save, tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    heard = []
    with orchard(rules=interpreter.load(edited(tmp_path), settings={"rounds": 99}), save=save) as game:
        for line in ["a1", "coins = 1", "", "undo", "redo"] * 12 + ["undo 30", "redo 3"]:
            heard += of_kind(reply := send(game, line), "warning")
            assert standing(resumed(shutil.copy(save, tmp_path / "copy.automa"))) == standing(reply)
    assert "nearly" in heard[0] and "forgotten its oldest" in " ".join(heard) and "NOT" not in " ".join(heard)


def test_a_phase_that_outgrows_the_save_is_announced_and_the_next_phase_is_saved(save, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_LINES", 20)
    with orchard(save=save) as game:
        heard = [text for _ in range(25) for text in of_kind(send(game, "coins +1"), "warning")]
        assert len(heard) == 2 and "nearly" in heard[0] and "NOT being saved" in heard[1]
        assert resumed(shutil.copy(save, tmp_path / "copy.automa")).state["coins"] == 3 + 17
        assert "saved again" in said(send(game, "a3"))
    assert resumed(save).state["coins"] == 3 + 25


def test_rules_too_large_for_a_save_are_announced_before_the_first_line(save, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", 1_000)
    with orchard(save=save) as game:
        assert "limit of 1000" in of_kind(game.reply, "warning")[0]


@pytest.mark.parametrize("seed", [0, -5, 10**40, True, 1.5, "evening"])
def test_any_seed_that_plays_resumes(save, seed):
    with orchard(*WHOLE_GAME[:2], seed=seed, save=save) as game:
        assert standing(game.reply) == standing(resumed(shutil.copy(save, save.with_name("copy.automa"))))


@pytest.mark.parametrize("value", ["e\u0301\ufeff\u2028\x85\x1a", "\udc80", Decimal("1.5"), Path("a"), 1e400])
def test_any_setting_that_plays_resumes(save, tmp_path, value):
    path = edited(tmp_path, ("settings:\n", "settings:\n  motto: {type: text, default: none yet, about: A motto}\n"))
    last = saved(save, "a3", rules=interpreter.load(path, settings={"motto": value}))
    assert standing(resumed(save)) == standing(last)


@pytest.mark.parametrize("limit", ["SAVE_LINES", "SAVE_BYTES"])
def test_format_1_opens_past_the_limits(save, monkeypatch, limit):
    content = (ROOT / "tests/frozen/format-1/libertalia-finished.automa").read_bytes()
    save.write_bytes(content)
    monkeypatch.setattr(limits, limit, (content.count(b"\n") if limit == "SAVE_LINES" else len(content)) // 10)
    assert resumed(save).winner == "automa"


def test_format_1_is_left_alone_until_a_line_migrates_it_with_its_undo_and_redo(save):
    save.write_bytes(original := (ROOT / "tests/frozen/format-1/bruges-mid-game.automa").read_bytes())
    before = resumed(save)
    assert save.read_bytes() == original
    with interpreter.resume(save) as game:
        send(game, "undo")
    assert save.read_bytes().startswith(b'{"format":2,')
    with interpreter.resume(save) as game:
        assert standing(send(game, "redo")) == standing(before)
        assert send(game, "redo").state["points"] == 16
        assert send(game, "undo 99").question.id == "first"


def test_a_shipped_game_is_named_by_its_id(save):
    interpreter.start(interpreter.load("bruges", variants=["prose"]), save=save).close()
    choice = json.loads(save.read_bytes().splitlines()[0])["choice"]
    assert (choice["game"], choice["variants"]) == ("bruges", ["prose"])


def test_a_shared_save_cannot_name_a_file_in_the_home_folder(save, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    for folder in ("me", "~"):
        (tmp_path / folder).mkdir()
    (tmp_path / "me/private.csv").write_text("password\nswordfish\n", "utf-8")
    (tmp_path / "~/private.csv").touch()
    choice = {"game": "libertalia", "variants": [], "level": None, "settings": {}, "unattended": False}
    choice["data"] = {"solo_deck": "~/private.csv"}
    save.write_bytes(as_line({"format": 1, "title": "", "seed": 1, "lang": "en", "choice": choice}))
    for folder in (tmp_path, tmp_path / "me"):
        monkeypatch.chdir(folder)
        with pytest.raises(interpreter.AutomaError) as caught:
            interpreter.resume(save)
        assert "password" not in str(caught.value) and "swordfish" not in str(caught.value)


@pytest.mark.parametrize("lines", [["undo 60"], ["undo"] * 60])
def test_many_undos_are_at_most_one_replay_and_a_redo_is_one_write(save, monkeypatch, lines):
    replays, writes, run_from, write = [], [], Machine.run_from, disk._write
    with orchard(*["trees +1"] * 150, "gift 1", save=save) as game:
        monkeypatch.setattr(Machine, "run_from", lambda *given: replays.append(1) or run_from(*given))
        assert send(game, *lines, "trees +1", "undo").state["trees"] == 91
        send(game, "undo 50")
        monkeypatch.setattr(disk, "_write", lambda *given: writes.append(1) or write(*given))
        assert send(game, "redo 50").state["trees"] == 91
    assert (len(replays), len(writes)) == (1, 1)
    assert resumed(save).state["trees"] == 91


def test_a_closed_game_refuses_lines(save):
    game = orchard("a3", save=save)
    game.close()
    assert {refused(game, line).id for line in ("", "undo", "state")} == {"closed"}


def test_a_summary_tells_of_a_game_without_its_rules_being_loaded(save, tmp_path):
    last = saved(save, *WHOLE_GAME, rules=interpreter.load(edited(tmp_path), level="hard"))
    game = summary(save.read_bytes())
    assert (game.game, game.lines) == ("orchard", 6)
    assert (game.question, game.finished, game.winner, game.total) == (None, True, "automa", last.total)
    old = summary((ROOT / "tests/frozen/format-1/bruges-mid-game.automa").read_bytes())
    assert (old.game, old.finished) == ("bruges", False)


def test_a_reload_takes_another_level_and_settings_and_keeps_them(save, tmp_path):
    saved(save, "", rules=interpreter.load(edited(tmp_path)))
    resumed(save, level="hard")
    resumed(save, settings={"rounds": 1})
    with interpreter.resume(save, reload=True) as game:
        assert send(game, "").score == {"trees": 5, "coins": 1}


def test_an_unknown_level_leaves_the_save_alone(save):
    saved(save, "a3", rules=interpreter.load(edited(save.parent)))
    before = save.read_bytes()
    with pytest.raises(interpreter.AutomaError, match="hrad"):
        interpreter.resume(save, level="hrad")
    assert save.read_bytes() == before and resumed(save).question.id == "turn"
