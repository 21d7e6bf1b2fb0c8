"""The menu of a bare `automa`, the list of saves, and going on with other rules."""

import shutil

import pytest
from click.testing import CliRunner
from players import PLAYERS, moves
from pseudo_terminal import sitting
from support import ROOT, not_on_windows, said, send, shipped

import interpreter
from interpreter.cli.commands import automa
from interpreter.cli.saved_games import saves_folder

LOOT = "chr sab mmr hab"
in_a_terminal = not_on_windows("pexpect has no pseudo-terminal there.")


def printed(*arguments, lines=(), status=0):
    result = CliRunner().invoke(automa, arguments, "".join(f"{line}\n" for line in lines), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def in_force():
    with interpreter.resume() as game:
        return said(game.reply)


def leave(table):
    table.child.send("\x04")
    table.child.read()


@in_a_terminal
def test_enter_alone_starts_a_game():
    with sitting() as table:
        table.type("", "")
    assert all(text in table.screen for text in ("1. Level: normal", "2. Variants: none", "3. Language: English"))
    assert "4. People at the table: 1" in table.screen and "Who starts?" in table.screen


@in_a_terminal
def test_level_variants_settings_and_language_are_chosen():
    with sitting(columns=40, rows=20) as table:
        table.type("bruges", "1", "hard", "2", "prose", "2", "ambitious", "2", "prose", "humans", "9")
        assert table.answer[0].startswith("!! ")
        table.type("2", "3", "Deutsch")
        assert "   1. Stufe: schwer" in table.answer and len(table.answer) < 20
        table.type("own_die", "ja", "")
        leave(table)
    said_now = in_force()
    assert all(text in said_now for text in ("Stufe: schwer", "Variante Ehrgeizig", " = 2 (", " = ja ("))
    assert "Nach dem Regeltext" not in said_now


@in_a_terminal
def test_a_choice_with_which_the_rules_do_not_load_changes_nothing(home):
    (home / "rulesets").mkdir(parents=True)
    (home / "rulesets/rival.yaml").write_text("format: 1\nid: rival\nextends: bruges\nset: {reputation_limit: 1}\n")
    with sitting(LANG="it_IT.UTF-8", PYTHONUTF8="1") as table:
        table.type("1", "ambitious", "rival")
        assert table.answer[0].startswith("!! Così le regole non funzionano")
        table.type("")
        leave(table)
    assert "Variante Ambizioso" in in_force() and "rival" not in in_force()


@in_a_terminal
def test_a_variant_can_be_dropped_after_its_own_setting_was_changed():
    with sitting() as table:
        table.type("libertalia", "quick", "daily_rules", "no", "usual")
        assert not any(line.startswith("!! ") for line in table.answer)
        table.type("")
        leave(table)
    assert "daily rules" not in in_force()


def test_the_menu_has_the_games_titles_in_its_language():
    assert "Brügge" in printed("--lang", "de")


def test_a_pipe_is_asked_for_the_game_alone():
    assert "Level:" not in printed(lines=["1", "automa"]).partition("Bruges, seed")[0]
    with interpreter.resume() as game:
        assert game.reply.question.id == "dice" and "The Automa starts." in said(game.reply)


@pytest.mark.parametrize(
    ("lang", "waiting", "ended"),
    [
        ("en", "round 1, 1 line, at `dice`", "finished, winner: automa, the Automa's score: {}"),
        ("it", " 1, 1 riga, a `dice`", "finita, vincitore: Automa, punti dell'Automa: {}"),
        ("de", "Runde 1, 1 Zeile, bei `dice`", "beendet, Sieger: Automa, Automas Punkte: {}"),
    ],
)
def test_list_gives_the_round_and_at_the_end_the_winner_and_score(lang, waiting, ended):
    with interpreter.start(shipped("bruges"), seed=1, save=True) as game:
        send(game, "you")
    with interpreter.start(shipped("bruges"), seed=1, save=True) as game:
        list(moves(game, PLAYERS["bruges"](1)))  # the human ends with 5 points
    listed = printed("list", "--lang", lang)
    assert waiting in listed and ended.format(game.reply.total) in listed


def test_list_shows_saves_in_format_1_and_leaves_those_as_they_are():
    saves_folder().mkdir(parents=True)
    originals = sorted((ROOT / "tests/frozen/format-1").glob("*.automa"))
    for path in originals:
        shutil.copy(path, saves_folder())
    rows = {line.split()[0]: line for line in printed("list").splitlines() if line.strip()}
    assert "finished" not in rows["bruges-mid-game"] and rows["libertalia-finished"].endswith("finished")
    assert [(saves_folder() / path.name).read_bytes() for path in originals] == [p.read_bytes() for p in originals]


@pytest.mark.parametrize("reload", [["--reload"], []])
def test_resume_takes_a_level_and_settings_and_keeps_them(reload):
    """A house scores 3 at the level hard, and each of its 5 guilders 2 by the setting."""
    printed("play", "bruges", lines=["", "houses = 2"])
    printed("resume", *reload, "--level", "hard", "--set", "guilder_points=2")
    with interpreter.resume(reload=True) as game:
        assert "Level: hard." in said(game.reply) and game.reply.state["houses"] == 2
        score = [event.text.split() for event in game.send("score").events]
    assert ["houses", "6"] in score and ["guilders", "10"] in score


def test_another_level_changes_libertalias_head_start_once():
    """From 10 for you to 34 for her."""
    printed("play", "libertalia", "--variant", "quick", "--level", "scallywag", lines=[LOOT, "", ""])
    printed("resume", "--reload", "--level", "arrrgh")
    with interpreter.resume() as game:
        assert send(game, "", "", "20 15").state["banked"] == {"you": 20, "automa": 15 + 34}
        assert send(game, f"{LOOT} mms", *[""] * 5, "1 2").state["banked"] == {"you": 21, "automa": 17 + 34}


@pytest.mark.parametrize("flags", [["--level", "hardest"], ["--set", "humans=9"], ["--set", "human=2"]])
def test_a_wrong_level_or_setting_leaves_the_save_as_it_was(flags, tmp_path):
    printed("play", "bruges", "--save", str(save := tmp_path / "game.automa"), lines=[""])
    before = save.read_bytes()
    with pytest.raises(interpreter.AutomaError, match=flags[1][:4]):
        printed("resume", str(save), "--reload", *flags)
    assert save.read_bytes() == before
