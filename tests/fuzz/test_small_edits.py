"""Any small edit to any file gives a result or a fault that can be worded, and what still loads can be played."""

import json
import shutil
from functools import cache
from random import Random
from zlib import crc32

import pytest
import yaml
from fuzz.edits import edited_document, edited_text
from fuzz.fuzzing import BOTS, LOOKS, MILL, RANDOMS, Player, effort, load_or_none, result_or_fault, send_checked
from fuzz.uses import put_to_use
from hypothesis import given, note
from support import ROOT, ruleset_files

import interpreter
from interpreter.authoring.examples import run_examples
from interpreter.authoring.translations import check_translations
from interpreter.core.faults import Report
from interpreter.core.reading.yaml_reader import read_yaml

SHIPPED = ROOT / "rulesets"


@pytest.fixture
def mill(tmp_path):
    shutil.copytree(MILL.with_suffix(""), tmp_path / "mill")
    return tmp_path / shutil.copy(MILL, tmp_path)


@cache
def document_in(path):
    return read_yaml("", path.read_text("utf-8"), Report()).plain()


def edit(original, copy, random):
    if random.random() < 0.4 or original.suffix != ".yaml":
        text = edited_text(original.read_text("utf-8"), random)
    else:
        text = yaml.safe_dump(edited_document(document_in(original), random), sort_keys=False, width=2000)
    note(text)
    copy.write_bytes(text.encode())


def check_and_play(path, random, **options):
    if rules := load_or_none(path, **options):
        with result_or_fault():
            check_translations(rules, Report())
        put_to_use(rules, random, lines=12)


def test_the_files_are_sound_before_they_are_edited():
    outcome = run_examples(interpreter.load(MILL))
    assert (outcome.passed, outcome.failed) == (3, 0)
    assert (
        interpreter.start(interpreter.load(MILL, variants=["windy"]), lang="xx").reply.question.text == "Yad 1. Kcas?"
    )


@effort(1.5)
@given(RANDOMS)
def test_an_edited_ruleset(mill, random):
    edit(MILL, mill, random)
    check_and_play(mill, random, variants=["windy"] * (random.random() < 0.2))


@pytest.mark.parametrize("name", ["mill/variants/windy.yaml", "mill/translations/xx.yaml", "mill/buyers.csv"])
@effort(0.4)
@given(random=RANDOMS)
def test_an_edited_companion(mill, name, random):
    edit(MILL.parent / name, mill.parent / name, random)
    check_and_play(mill, random, variants=["windy"])


@effort(1)
@given(RANDOMS)
def test_an_edited_examples_file(tmp_path, random):
    edit(MILL.parent / "mill/examples.yaml", tmp_path / "examples.yaml", random)
    with result_or_fault():
        outcome = run_examples(mill_rules(), tmp_path / "examples.yaml")
        assert outcome.passed + outcome.failed > 0
        if outcome.failed:
            raise interpreter.AutomaError(*outcome.faults)


@effort(0.3)
@given(RANDOMS)
def test_an_edited_shipped_ruleset_or_variant(tmp_path, random):
    games = sorted(SHIPPED.glob("*.yaml"))
    original = random.choice(random.choice([games, sorted(SHIPPED.glob("*/variants/*.yaml"))]))
    shutil.copytree(SHIPPED, tmp_path / "rules", dirs_exist_ok=True)
    edited = random.choice(ruleset_files(original.stem)) if original in games else original
    edit(edited, tmp_path / "rules" / edited.relative_to(SHIPPED), random)
    check_and_play(tmp_path / "rules" / original.relative_to(SHIPPED), random)


@effort(0.5)
@given(RANDOMS)
def test_an_edited_example_bot(tmp_path, random):
    original = random.choice(BOTS)
    edit(original, tmp_path / original.name, random)
    check_and_play(tmp_path / original.name, random)


@cache
def mill_rules():
    return interpreter.load(MILL)


@pytest.fixture
def saved(mill):
    """The text of a save that holds every kind of line."""
    path = mill.with_name("sound.automa")
    with interpreter.start(interpreter.load(mill, settings={"days": 9}), seed=1, save=path) as game:
        for line in ("coins +1; flour.rye = 2", "spill r2", "store + o1"):
            assert game.send(line).error is None
        player = Player(mill_rules(), Random(1))
        for _ in range(5):
            game.send(player.answer(game.reply.question))
        assert game.send("undo").error is None
    return path.read_text()


def sealed(record):
    text = json.dumps(record, separators=(",", ":"))
    return f'{text[:-1]},"crc":{crc32(text.encode())}}}'


def records_in(text):
    return [{key: value for key, value in json.loads(line).items() if key != "crc"} for line in text.splitlines()]


def resume_and_play(folder, text, random):
    note(text)
    (folder / "edited.automa").write_bytes(text.encode())
    for reload in (random.random() < 0.3, False):  # the second time, it reads what the first has mended and added
        with result_or_fault(), interpreter.resume(folder / "edited.automa", reload=reload) as game:
            for line in ("redo", *LOOKS, "undo", "undo", "r1", "", ""):
                send_checked(game, line)


def test_the_checksums_are_mended_as_the_program_writes_them(saved):
    assert list(map(sealed, records_in(saved))) == saved.splitlines()


@effort(0.2)
@given(RANDOMS)
def test_an_edited_save(tmp_path, saved, random):
    resume_and_play(tmp_path, edited_text(saved, random), random)


@effort(0.7)
@given(RANDOMS)
def test_an_edited_save_with_its_checksums_mended(tmp_path, saved, random):
    records = records_in(saved)
    at = random.choice([0, 1, 1, *range(len(records))])
    records[at] = edited_document(records[at], random)
    if random.random() < 0.2:
        records.insert(random.randrange(len(records)), records.pop(random.randrange(len(records))))
    resume_and_play(tmp_path, "".join(sealed(record) + "\n" for record in records), random)
