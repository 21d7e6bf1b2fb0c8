"""What users stored with format 1 opens, whole. The files in format-1/ are never regenerated or edited."""

import shutil
from pathlib import Path

import pytest
from support import run, said, send, shipped

import interpreter

FROZEN = Path(__file__).with_name("format-1")
PATHS = [block.split(":") for block in (FROZEN / "paths.txt").read_text("utf-8").split("\n\n")[1:]]


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FROZEN, tmp_path / "frozen"))


def resumed(name):
    """A warning would mean that the game was not replayed exactly, digests and all."""
    game = interpreter.resume(f"{name}.automa")
    assert [event.text for event in game.reply.events if event.kind == "warning"] == []
    return game


def test_a_save_in_mid_game():
    """It paid 3 for reputation, took a note's 2 guilders, and returned a blue threat. `points +10` was undone."""
    with resumed("bruges-mid-game") as game:
        state = game.reply.state
        assert (state["guilders"], state["reputation"], state["points"], state["busy_workers"]) == (4, 1, 6, 1)
        assert state["persons"] == [{"colour": "red", "price": 3, "symbol": "worker", "note": "guilders +2"}]
        assert "Variante prose" in said(game.reply)
        assert send(game, "redo").state["points"] == 16
        assert send(game, "").state["guilders"] == 4 + 6  # the red die, since `prose` takes guilders next
        assert send(game, "undo 10").question.id == "first"


def test_a_finished_save():
    """Three voyages of 30 to 28, and her head start of 8."""
    with resumed("libertalia-finished") as game:
        assert (game.reply.winner, game.reply.state["banked"]) == ("automa", {"you": 90, "automa": 92})
        assert send(game, "undo", "40 28").winner == "you"


def test_a_save_that_was_reloaded():
    with resumed("mill-reloaded") as game:
        assert game.reply.state["coins"] == 2 + 5 + 1


def test_a_ruleset_with_its_variant_examples_table_and_translation():
    assert "3 examples passed." in run("test", "mill.yaml").stdout
    assert run("check", "mill.yaml", "--variant", "windy").returncode == 0
    assert run("play", "mill.yaml", "--auto", "--lang", "xx", "--seed", 1).returncode == 0
    table = run("data", "mill.yaml", "buyers").stdout
    assert table.removeprefix("\ufeff") == Path("mill/buyers.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("mill.yaml", "check mill.yaml"),
        ("mill/variants/windy.yaml", "check mill.yaml --variant windy"),
        ("mill/examples.yaml", "test mill.yaml"),
        ("mill/translations/xx.yaml", "play mill.yaml --lang xx"),
        ("mill-reloaded.automa", "resume mill-reloaded.automa"),
    ],
)
def test_a_file_from_a_newer_format_says_to_upgrade(file, command):
    text = Path(file).read_text("utf-8")
    Path(file).write_text(text.replace("format: 1", "format: 99", 1).replace('"format":1', '"format":99', 1), "utf-8")
    result = run(*command.split())
    assert result.returncode == 1 and "Upgrade automa" in result.stdout + result.stderr


@pytest.mark.parametrize(("names", "paths"), PATHS, ids=[names for names, _ in PATHS])
def test_every_shipped_path_is_still_there(names, paths):
    """That includes the names of state, questions, commands, settings and levels."""
    rules = shipped(*names.split()).merged.rules

    def exists(path, node=rules):
        name, _, rest = path.partition(".")
        return name in node and (not rest or exists(rest, node[name]))

    assert [path for path in paths.split() if not exists(path)] == []
