"""The real command, in a real pipe."""

import json
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from players import PLAYERS, moves
from support import AUTOMA, ROOT, json_lines, not_on_windows, run, shipped

import interpreter


def whole_game(name, seed=3):
    game = interpreter.start(shipped(name), seed=seed)
    return [line for _, line in moves(game, PLAYERS[name](seed))], game.reply


@contextmanager
def running(*arguments):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*AUTOMA, *arguments], env=environment, bufsize=0, **pipes) as child:
        try:
            yield child
        finally:
            child.kill()


@pytest.mark.parametrize("name", PLAYERS)
def test_a_whole_game_as_text(name):
    lines, last = whole_game(name)
    result = run("play", name, "--seed", 3, lines=lines)
    assert (result.returncode, result.stderr) == (0, "")
    assert "!!" not in result.stdout and "\x1b" not in result.stdout
    assert result.stdout.endswith(
        f">> The game is over. {'You win!' if last.winner == 'you' else 'The Automa wins.'}\n"
    )


@pytest.mark.parametrize("name", PLAYERS)
def test_a_program_can_play_a_whole_game_line_by_line(name):
    player = PLAYERS[name](3)
    with running("play", name, "--seed", "3", "--json") as child:
        while (reply := json.loads(child.stdout.readline()))["question"]:
            assert reply["error"] is None
            child.stdin.write(player(reply).encode() + b"\n")
        child.stdin.close()
        assert child.wait() == 0
    assert reply["winner"] in ("you", "automa")
    assert reply["total"] == sum(reply["score"].values()) > 0


def test_a_refused_line_does_not_shift_the_later_ones():
    replies = json_lines(run("play", "bruges", "--json", lines=["", "5261", "52614"]))
    assert [reply["question"]["id"] for reply in replies] == ["first", "dice", "dice", "drawn"]
    assert [reply["error"] and reply["error"]["id"] for reply in replies] == [None, None, "unreadable_answer", None]
    assert replies[2]["state"] == replies[1]["state"]


@not_on_windows("Windows has no signals to send.")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT", "SIGTERM"])
@pytest.mark.parametrize("seen", [1, 40])
def test_a_signal_in_the_midst_of_a_stream_of_lines_loses_none_that_was_answered(ending, seen):
    def type_on(child):
        with suppress(OSError, ValueError):
            child.stdin.write(b"points +1\n" * 3000)

    with running("play", "bruges", "--json") as child:
        threading.Thread(target=type_on, args=[child], daemon=True).start()
        for _ in range(1 + seen):
            child.stdout.readline()
        child.send_signal(signal.Signals[ending])
        answered = seen + child.stdout.read().count(b"\n")
        assert b"Traceback" not in child.stderr.read()
    with interpreter.resume() as game:
        assert game.reply.state["points"] - 5 in (answered, answered + 1)


@not_on_windows("It finds the workers through /proc.")
def test_no_worker_outlives_a_simulation_that_is_killed():
    """Its workers share its output, which therefore ends only when the last of them has."""
    with running("simulate", "bruges", "--games", "900000", "--jobs", "2") as child:
        workers = Path(f"/proc/{child.pid}/task/{child.pid}/children")
        if not workers.exists():
            pytest.skip("This system does not list a process's children.")
        while len(workers.read_text().split()) < 2 and child.poll() is None:
            time.sleep(0.02)
        child.kill()
        assert child.communicate(timeout=60)[0] == b""


def test_a_second_program_cannot_open_a_game_in_play():
    with running("play", "bruges", "--json") as child:
        child.stdout.readline()
        result = run("resume")
    assert result.returncode == 1 and "Another program has this game open" in result.stderr


def test_the_end_of_input_leaves_a_game_to_list_and_resume():
    assert "automa resume" in run("play", "bruges", "--level", "hard", lines=["", "guilders +3"]).stdout
    assert "2 lines, at `dice`" in run("list").stdout
    [reply] = json_lines(run("resume", "--json"))
    assert reply["state"]["guilders"] == 8
    assert {"text": "Level: hard.", "kind": "info"} in reply["events"]


def test_a_bare_automa_offers_both_games_and_then_the_one_in_progress():
    first = run(lines=["2"]).stdout
    assert "1. A new game: Bruges" in first and "Set up for two players." in first
    second = run(lines=[""]).stdout
    assert "1. Go on with libertalia-" in second and "Where things stand:" in second


def test_list_names_games_variants_levels_languages_and_the_users_own_rules(home):
    (home / "rulesets").mkdir(parents=True)
    (home / "rulesets/mine.yaml").write_text("format: 1\nid: mine\nextends: bruges\nabout: Ours at home.\n")
    listed = run("list").stdout
    for words in ("normal (default)", "arrrgh", "en, de, it", "--variant prose", "--variant mine: Ours at home."):
        assert words in listed


@pytest.mark.parametrize(
    ("environment", "flags", "words"),
    [
        ({"LANG": "it_IT.UTF-8"}, [], "Chi "),
        ({"LANG": "it_IT.UTF-8", "LC_ALL": "de_DE.UTF-8"}, [], "Wer beginnt?"),
        ({"LANG": "fr_FR.UTF-8"}, [], "Who starts?"),
        ({"LANG": "it_IT.UTF-8"}, ["--lang", "de"], "Wer beginnt?"),
        ({"LANG": "it_IT.UTF-8"}, ["--json"], "Who starts?"),
    ],
)
def test_the_language_is_the_flags_or_else_the_locales(environment, flags, words):
    assert words in run("play", "bruges", *flags, env={"PYTHONUTF8": "1", **environment}).stdout


def test_a_cp1252_stream_survives_an_arrow():
    lines = ["3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 →3", "rules way", "←"]
    result = run("play", "libertalia", lines=lines, env={"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, "")
    assert "Play her 12" in result.stdout


def test_a_pipe_loads_no_terminal_or_workbook_library():
    imported = run("play", "program-deck", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert " yaml\n" in imported
    assert not any(f" {name}\n" in imported for name in ("prompt_toolkit", "openpyxl"))


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("play brugges", 2, "Did you mean `bruges`?"),
        ("play bruges --level hrad", 2, "Did you mean `hard`?"),
        ("play bruges --set reputation_limit=sei", 2, "a whole number"),
        ("play bruges --set guilders=9", 2, "not a setting"),
        ("play bruges --set oops", 2, "NAME=VALUE"),
        ("play bruges --lang fr", 2, "en, de, it"),
        ("play missing.yaml", 2, "no file `missing.yaml`"),
        ("data bruges cards", 2, "no data table called `cards`"),
        ("simulate bruges --against hard --games 1", 2, "--games 2 or more"),
        ("simulate quick", 1, "cannot be played unattended"),
        ("play broken.yaml", 1, "broken.yaml:5:21: "),
        ("resume broken.yaml", 1, "not a saved game"),
    ],
)
def test_a_wrong_call_and_a_faulty_file_have_their_own_exit_status(tmp_path, arguments, status, words):
    (tmp_path / "broken.yaml").write_text("format: 1\nid: broken\nextends: bruges\nset:\n  reputation_limit: sei\n")
    result = run(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (status, "")
    assert words in result.stderr and "Traceback" not in result.stderr


def test_check_gives_the_place_the_line_a_caret_and_the_same_as_data(tmp_path):
    (tmp_path / "mine.yaml").write_text("format: 1\nid: mine\nextends: bruges\nadd:\n  score.gold: 2 * guilder\n")
    text, data = (run("check", "mine.yaml", *flags, cwd=tmp_path) for flags in ([], ["--json"]))
    assert text.stdout.splitlines()[:3] == [
        "mine.yaml:5:19: There is no name `guilder` here. Did you mean `guilders`?",
        "      score.gold: 2 * guilder",
        "                      ^^^^^^^",
    ]
    [fault] = json.loads(data.stdout)["faults"]
    assert (fault["id"], fault["file"], fault["line"], fault["column"]) == ("no_name", "mine.yaml", 5, 19)
    assert text.returncode == data.returncode == 1
