"""Streams, locales, names and shells, as each system has them."""

import json
import locale
import os
import subprocess
import sys
from pathlib import Path

import pytest
from invented import ruleset
from support import AUTOMA, ROOT, not_on_windows, run

import interpreter
from interpreter.authoring.scaffold import draft, write
from interpreter.cli import options, system

ENVIRONMENT = {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""}
TOY = "flow: {main: {say: Hello.}}"
AWKWARD_WORDS = ["plain", "my rules.yaml", "it's", "a&b", "x=[1, 2]", "(a|b)", "x<3", 'say "hi"', "C:\\my games\\", ""]


@not_on_windows("cmd cannot close a stream.")
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("show bruges >&-", 0),
        ("data libertalia solo_deck >&- 2>&-", 0),
        ("simulate bruges --games 1000 --jobs 2 <&- >&- 2>&-", 0),
        ("play bruges <&- >&-", 0),
        ("play brugges 2>&-", 2),
    ],
)
def test_a_closed_stream_is_quiet(command, status):
    shell = f"{system.command_line(AUTOMA)} {command}"
    result = subprocess.run(shell, shell=True, capture_output=True, env=os.environ | ENVIRONMENT)
    assert (result.returncode, result.stdout, result.stderr) == (status, b"", b"")


@pytest.mark.parametrize("command", ["show bruges", "check bruges", "play bruges --json", "--help"])
def test_a_reader_that_has_gone_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"input": b"", "stdout": writer, "stderr": subprocess.PIPE}
    result = subprocess.run([*AUTOMA, *command.split()], env=os.environ | ENVIRONMENT, **streams)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a device that is always full.")
def test_a_full_disk_is_reported_once():
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [*AUTOMA, "check", "bruges"], env=os.environ | ENVIRONMENT, stdout=full, stderr=subprocess.PIPE
        )
    assert (result.returncode, result.stderr) == (1, b"automa: No space left on device.\n")


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    path = ruleset(tmp_path, "flow: {main: {say: Zurück → 橋.}}")
    assert "Zurück → 橋." in run("show", path, env={"PYTHONIOENCODING": "cp1252"}).stdout
    assert "`橋`" in run("show", "橋", env={"PYTHONIOENCODING": "cp1252"}).stderr


@pytest.mark.parametrize("source", ["system", "LANG"])
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("de-DE", "de"),
        ("en_150", "en"),
        ("German_Germany.1252", "de"),
        ("Italian_Italy.utf8", "it"),
        ("it-CH", "it"),
        ("de@euro", "de"),
        ("de.UTF-8", "de"),
        ("UTF-8", "en"),
        ("sr-Latn-RS", "en"),
        ("Chinese (Simplified)_China.936", "en"),
        ("C", "en"),
    ],
)
def test_any_locale_name_gives_a_language(monkeypatch, source, name, code):
    if source == "LANG":
        monkeypatch.setenv("LANG", name)
    else:
        monkeypatch.delenv("LANG")
        monkeypatch.setattr(locale, "setlocale", lambda category: name)
    assert options.language() == code


def test_a_suggested_command_runs_in_this_systems_shell(tmp_path):
    (tmp_path / "words.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    command = system.command_line([sys.executable, "words.py", *AWKWARD_WORDS])
    assert json.loads(subprocess.check_output(command, shell=True, cwd=tmp_path, input=b"")) == AWKWARD_WORDS


def test_windows_gets_double_quotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (
        system.command_line(["play", "my rules.yaml", "D:\\a.yaml", "a&b"]) == 'play "my rules.yaml" D:\\a.yaml "a&b"'
    )


def test_new_quotes_the_commands_that_it_suggests(tmp_path):
    suggested = run("new", "my games/mine", cwd=tmp_path).stdout.splitlines()[1].strip().removeprefix("automa")
    command = system.command_line(AUTOMA) + suggested
    assert subprocess.run(command, shell=True, cwd=tmp_path, input=b"", env=os.environ | ENVIRONMENT).returncode == 0


@pytest.mark.parametrize("name", ["con", "NUL", "aux.yaml", "com1", "lpt9", "prn/mine", "con.old/mine", "what?/mine"])
def test_a_name_that_windows_keeps_for_itself(monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(interpreter.AutomaError) as caught:
        draft(name, None, None)
    assert caught.value.faults[0].id == "not_on_windows"


@pytest.mark.parametrize("name", ["conquest", "falcon", "com10"])
def test_a_name_that_only_looks_like_one(monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(draft(name, None, None)) == [Path(f"{name}.yaml")]


@pytest.mark.parametrize("has_a_way", [True, False], ids=["one drive", "two drives"])
def test_a_new_variant_finds_its_game_in_an_awkward_folder(tmp_path, monkeypatch, has_a_way):
    def across_drives(path, start):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    monkeypatch.chdir(tmp_path)
    game = ruleset(tmp_path / "games #2", TOY)
    with monkeypatch.context() as patch:
        if not has_a_way:
            patch.setattr(os.path, "relpath", across_drives)
        write(draft("mine", str(game), None))
    assert interpreter.load("mine.yaml").id == "toy"


def test_more_jobs_than_windows_can_wait_for(tmp_path):
    result = run("simulate", ruleset(tmp_path, TOY), "--games", 6400, "--jobs", 64, "--json")
    assert json.loads(result.stdout)["games"] == 6400


def test_a_new_variant_of_a_shipped_game_named_by_its_path(tmp_path, monkeypatch):
    """Under Wine, the project and the temporary folder really are on two drives."""
    monkeypatch.chdir(tmp_path)
    write(draft("mine", str(ROOT / "rulesets/bruges.yaml"), None))
    assert interpreter.load("mine.yaml").id == "bruges"
