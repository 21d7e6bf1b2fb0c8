"""One function opens a user's files, so the path that is checked is the path that is read."""

import json
import os
import subprocess
import sys

import pytest
from invented import faults_of, ruleset, variant, write
from support import ROOT, not_on_windows

import interpreter
from interpreter.authoring.files import DISK, Disk
from interpreter.authoring.gathering import load_rules, reload_rules
from interpreter.core.reading.merge import Selection

TABLE = "data:\n  cards: {columns: {cost: number}, rows: [{cost: 1}]}"
links = not_on_windows("It needs links or pipes.")


@pytest.fixture
def toy(tmp_path):
    write(tmp_path / "private" / "secret.csv", "cost\n7\n")
    return ruleset(tmp_path / "shared", TABLE)


def refusal(choice, disk=DISK, within=None):
    with pytest.raises(interpreter.AutomaError) as caught:
        reload_rules(choice, disk, within) if within else load_rules(choice, disk)
    return [fault.id for fault in caught.value.faults]


def test_a_tilde_in_a_save_is_checked_as_what_it_opens(toy, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "private"))
    monkeypatch.chdir(toy.parent)
    write(toy.parent / "~" / "secret.csv", "")
    data = {"cards": "~/secret.csv"}
    assert refusal(Selection(str(toy), data=data), within=[toy.parent]) == ["outside"]
    assert load_rules(Selection(str(toy), data=data)).data["cards"].rows == ((7,),)


@pytest.mark.parametrize("name", ["../private/secret.csv", "..\\private\\secret.csv", "../private/absent.csv"])
def test_rules_name_nothing_outside_and_learn_nothing_of_it(toy, name):
    assert [fault.id for fault in faults_of(variant(toy.parent, "v", f"data:\n  cards: {name}"))] == ["outside"]


@pytest.mark.parametrize("name", ["a\0.csv", "~\0/a.csv", "a" * 5000 + ".csv"], ids=range(3))
def test_a_name_that_no_file_can_have(toy, name):
    assert refusal(Selection(str(toy), data={"cards": name})) == ["no_file"]


@links
@pytest.mark.parametrize("link", ["toy/variants/v.yaml", "toy/variants", "toy/translations/v.yaml", "toy/translations"])
def test_no_link_beside_a_game_leads_out(toy, tmp_path, link):
    target = write(tmp_path / "private" / "v.yaml", "format: 1\nid: v\nextends: toy\n")
    (toy.parent / link).parent.mkdir(parents=True)
    (toy.parent / link).symlink_to(target if link.endswith(".yaml") else target.parent)
    assert refusal(Selection(str(toy), ["v"] if "variants" in link else [])) == ["outside"]


@links
def test_a_pipe_is_not_waited_for(toy):
    os.mkfifo(toy.with_name("pipe.csv"))
    assert refusal(Selection(str(toy), data={"cards": str(toy.with_name("pipe.csv"))})) == ["not_text"]


def test_given_files_take_the_place_of_the_disk_even_for_typed_paths(toy, home, monkeypatch):
    monkeypatch.chdir(toy.parent)
    rich = b"format: 1\nid: rich\nextends: bruges\nchange: {state.guilders.start: 9}\n"
    disk = Disk({"bruges/variants/rich.yaml": rich})
    assert refusal(Selection(str(toy)), disk) == ["outside"]
    assert refusal(Selection("toy"), disk) == ["unknown"]
    assert refusal(Selection("bruges", data={"cards": "../private/secret.csv"}), disk) == ["outside"]
    assert interpreter.start(load_rules(Selection("bruges", ["rich"]), disk)).reply.state["guilders"] == 9
    assert not home.exists()
    assert refusal(Selection("bruges", ["rich"])) == ["unknown"]


def test_shipped_rules_are_named_by_id_and_others_by_path(toy):
    choice = load_rules(Selection(str(ROOT / "rulesets" / "libertalia.yaml"), ["quick"])).merged.choice
    assert (choice.game, choice.variants) == ("libertalia", ["quick"])
    assert load_rules(Selection(str(toy))).merged.choice.game == str(toy)


@pytest.mark.parametrize("folder", ["/opt/elsewhere/rulesets/", "Q:\\Python\\site-packages\\interpreter\\rulesets\\"])
@pytest.mark.parametrize("within", [None, []])
def test_another_machines_path_to_shipped_rules_is_found(folder, within):
    saved = Selection(folder + "libertalia.yaml", [folder + "libertalia/variants/quick.yaml"])
    assert reload_rules(saved, DISK, within).merged.choice == Selection("libertalia", ["quick"])


WATCHED = """
import contextlib, json, os, sys
from interpreter.cli.main import main

folder, opened = sys.argv[1], set()

def watch(event, arguments):
    if event == "open" and str(arguments[0]).startswith(folder) and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
        frame = sys._getframe(1)
        while not frame.f_globals["__name__"].startswith(("interpreter", "web.")):
            frame = frame.f_back
        opened.add((os.path.basename(arguments[0]), frame.f_globals["__name__"]))

sys.addaudithook(watch)
for command in json.loads(sys.argv[2]):
    sys.argv[1:] = command
    with contextlib.suppress(SystemExit):
        main()
with open(os.path.join(folder, "opened.json"), "w") as file:
    json.dump(sorted(opened), file)
"""


def test_every_command_reads_through_the_door(tmp_path):
    """Python itself tells of each file that is opened, however that is done."""
    folder = tmp_path / "rulesets"
    ruleset(folder, "data:\n  cards: {columns: {cost: number}, file: toy/deck.csv}")
    variant(folder / "toy" / "variants", "other")
    write(folder / "toy" / "deck.csv", "cost\n1\n")
    write(folder / "toy" / "translations" / "de.yaml", "format: 1\n")
    write(folder / "toy" / "examples.yaml", "format: 1\n")
    commands = [[name, "toy"] for name in ("check", "test", "show", "play")]
    commands += [["resume", "--reload"], ["list"], ["data", "toy", "cards"], ["new", "copied", "--copy", "toy"]]
    subprocess.run(
        [sys.executable, "-c", WATCHED, os.path.realpath(tmp_path), json.dumps(commands)],
        env={**os.environ, "PYTHONPATH": str(ROOT), "AUTOMA_HOME": os.path.realpath(tmp_path)},
        cwd=tmp_path,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    opened = json.loads((tmp_path / "opened.json").read_text("utf-8"))
    assert {name for name, _ in opened} >= {"toy.yaml", "other.yaml", "deck.csv", "de.yaml", "examples.yaml"}
    assert {module for _, module in opened} - {"interpreter.cli.saved_games"} == {"interpreter.authoring.files"}
