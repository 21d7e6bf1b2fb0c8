"""Names with accents, as macOS and as others store them; `~`; and numbers that are too long to be written out."""

import os
import unicodedata
from functools import partial
from textwrap import dedent

import pytest
from invented import HEAD, WAIT, faults_of, ruleset, told, write
from page import Page, packed_texts, store
from support import not_on_windows, run, send

import interpreter

APART, JOINED = (partial(unicodedata.normalize, form) for form in ("NFD", "NFC"))
FILES = {
    "città.yaml": """
        format: 1
        id: città
        include: [città/più/però.yaml]
        settings: {size: {default: 1}}
        terms: {n: count(cards)}
        data: {cards: {columns: {cost: number}, file: città/più/caffè.csv}}
        looks: {game: {icon: città/più/menù.svg}}
        """,
    "città/più/però.yaml": "flow: {main: {say: 'Size {size}, cards {n}.'}}",
    "città/più/caffè.csv": "cost\n1\n2\n",
    "città/più/menù.svg": "<svg ></svg>",
    "città/examples.yaml": "format: 1\nexamples: {one: {says: Size 1}}",
    "città/translations/it.yaml": "format: 1\ntexts: {'Size {size}, cards {n}.': 'Taglia {size}, {n}.'}",
    "città/variants/größe.yaml": "format: 1\nid: größe\nextends: città\nset: {size: 2}",
    "über.yaml": "format: 1\nid: über\nextends: città/variants/größe.yaml\nset: {size: 3}",
    "così.yaml": "format: 1\nid: così\nextends: größe\nset: {size: 4}",
}
STORED = {
    "apart": APART,
    "joined": JOINED,
    "folders apart": lambda name: APART(name[: name.rfind("/") + 1]) + name[name.rfind("/") + 1 :],
    "files apart": lambda name: name[: name.rfind("/") + 1] + APART(name[name.rfind("/") + 1 :]),
}


@pytest.fixture(params=STORED)
def folder(request, home):
    for name, text in FILES.items():
        write(home / "rulesets" / STORED[request.param](name), text)
    return home / "rulesets"


@pytest.mark.parametrize("typed", [APART, JOINED], ids=["typed apart", "typed joined"])
def test_every_file_is_found_however_its_accents_are_stored_or_typed(folder, typed):
    def opening(game, *variants, lang="en", **choice):
        rules = interpreter.load(typed(str(game)), variants=[typed(str(each)) for each in variants], **choice)
        assert not rules.warnings
        return told(interpreter.start(rules, lang=lang).reply)[0]

    for game in ("città", folder / "città.yaml"):
        assert opening(game) == "Size 1, cards 2."
        assert opening(game, lang="it") == "Taglia 1, 2."
        assert opening(game, "größe") == opening(game, folder / "città/variants/größe.yaml") == "Size 2, cards 2."
        assert opening(game, "über") == opening("über") == "Size 3, cards 2."
        assert opening(game, "così") == opening("così") == "Size 4, cards 2."
    assert opening("città", data={"cards": typed(str(folder / "città/più/caffè.csv"))}) == "Size 1, cards 2."


def test_the_commands_know_such_a_game(folder, tmp_path):
    listed = run("list").stdout
    assert "città:" in listed and all(f"--variant {name}" in listed for name in ("größe", "über", "così"))
    assert "però" not in listed
    assert "1 example passed" in run("test", "città").stdout
    assert run("new", APART("né"), "--copy", "città", cwd=tmp_path).returncode == 0
    assert run("check", "né.yaml", cwd=tmp_path).stdout == "No faults.\n"


@pytest.mark.parametrize("stored", STORED)
def test_the_app_finds_them_too(stored):
    store(packed_texts({STORED[stored](name): dedent(text) for name, text in FILES.items()}))
    assert "Size 3, cards 2." in str(Page("città", variants=["über"]).reply)


@not_on_windows("It needs links.")
def test_no_spelling_leads_out_of_the_folder(tmp_path):
    secret = write(tmp_path / "private" / "secret.csv", "cost\n7\n")
    path = ruleset(tmp_path / "shared", "data: {cards: {columns: {cost: number}, file: caffè.csv}}")
    (path.parent / APART("caffè.csv")).symlink_to(secret)
    assert [fault.id for fault in faults_of(path)] == ["outside"]


def test_a_save_is_found_and_is_not_doubled(tmp_path):
    rules, path = interpreter.load(ruleset(tmp_path)), str(tmp_path / "città.automa")
    interpreter.start(rules, save=APART(path)).close()
    for name in (path, "città", APART("città")):
        interpreter.resume(name).close()
    with pytest.raises(interpreter.AutomaError, match="exists already"):
        interpreter.start(rules, save=path)


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    write(tmp_path / "me" / "toy.yaml", HEAD + WAIT)
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "me"


def test_a_tilde_is_the_home_folder_wherever_a_path_is_taken(own_home):
    with interpreter.start(interpreter.load("~/toy.yaml"), save="~/x.automa") as game:
        send(game, "")
    interpreter.resume("~/x.automa").close()
    assert run("play", "~/toy.yaml", "--save=~/y.automa").returncode == 0
    assert run("new", "~/mine").returncode == 0
    assert {"x.automa", "y.automa", "mine.yaml"} <= set(os.listdir(own_home))
    assert os.listdir() == []


def test_a_save_in_a_folder_called_tilde_still_opens(own_home):
    interpreter.start(interpreter.load("~/toy.yaml"), save="./~/x.automa").close()
    interpreter.resume("~/x.automa").close()


@not_on_windows("Windows makes up a home folder for any name.")
@pytest.mark.parametrize(
    ("arguments", "env"),
    [
        (["list"], {"AUTOMA_HOME": "~nobody-here/x"}),
        (["resume"], {"AUTOMA_HOME": "~nobody-here/x"}),
        (["check", "bruges"], {"AUTOMA_HOME": "~nobody-here/x"}),
        (["play", "bruges", "--save", "~nobody-here/x"], {}),
        (["new", "~nobody-here/x"], {}),
    ],
)
def test_the_home_of_nobody_gets_a_message(own_home, arguments, env):
    result = run(*arguments, env=env)
    assert result.returncode == 2 and "`~nobody-here/x" in result.stdout + result.stderr
    assert os.listdir() == []


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_seed_of_too_many_digits_gets_a_message(command):
    result = run(command, "bruges", "--seed", "9" * 4299)
    assert result.returncode == 2 and "4000 digits" in result.stderr


def test_the_longest_seed_simulates():
    assert run("simulate", "bruges", "--games", 2, f"--seed=-{'9' * 4000}").returncode == 0


@pytest.mark.parametrize("value", [10**5000, [-(10**5000)], {10**5000: 1}], ids=range(3))
def test_a_setting_of_too_many_digits_gets_a_message(value):
    assert [fault.id for fault in faults_of("bruges", settings={"house_points": value})] == ["limit"]
