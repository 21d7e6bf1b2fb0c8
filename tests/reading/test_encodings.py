"""Unicode is never misread. Windows-1252 is read with one note, and anything else is noted or refused with the cure."""

import random
import subprocess
import sys

import pytest
from invented import at, flow, only_fault, ruleset, told, write
from support import ROOT, run

import interpreter
from interpreter.authoring.files import as_text
from interpreter.core.faults import Place, Report

WESTERN = (
    "Größe Bürger Händler König Straße Übel hängt „Auge“ città così più perché È l’oro c'è 5€ 2×3 – … «sì»".split()
)
OTHERS = [*"😀🎲→★✓{}[]|:,;#1 ", "Мельница", "Złoto", "日本語", "Ã©", "# coding: latin-1", "---", "ok"]
SHAPES = ["@", "@\n", "name;cost\n@;1\n", "format: 1\nid: mine\nabout: @\n"]


def short_files(words):
    chance = random.Random(1)
    for _ in range(500):
        some = chance.choices(words, k=chance.choice([1, 1, 2, 5, 20]))
        yield chance.choice(SHAPES).replace("@", chance.choice(["", " ", ";"]).join(some))


def read(content):
    report = Report()
    return as_text(content, Place("file"), report), [fault.id for fault in report.faults]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_as_it_is_and_without_a_word(encoding):
    for text in ["", *short_files(WESTERN), *short_files(WESTERN + OTHERS)]:
        assert read(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    for text in short_files(WESTERN):
        assert len(text) < 12 or read(text.encode(encoding)) == (text, [])


def test_windows_1252_is_read_with_one_note():
    for text in short_files([f"{word} " for word in WESTERN]):
        assert read(text.encode("cp1252")) == (text, ["not_unicode"])


def test_the_note_shows_the_accents_where_they_begin(tmp_path):
    path = ruleset(tmp_path, flow("- say: Die Größe der città, und die Größe"))
    rules = interpreter.load(write(path, path.read_text("utf-8").encode("cp1252")))
    (note,) = rules.warnings
    assert told(interpreter.start(rules).reply) == ["Die Größe der città, und die Größe"]
    assert note.message.endswith(": Größe, città") and at(note) == (6, 18) and "UTF-8" in note.hint


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp1250", "cp1251"])
def test_another_code_page_never_passes_in_silence(encoding):
    for word in [*WESTERN, "Złoto", "Мельница"]:
        if not (content := f"name;cost\n{word};1\n".encode(encoding, "ignore")).isascii():
            try:
                assert read(content)[1] == ["not_unicode"]
            except interpreter.AutomaError as caught:
                assert caught.faults[0].id == "unknown_encoding"


@pytest.mark.parametrize("content", ["title: Bürger\n".encode("cp850"), "title: città\n".encode("mac_roman") + b"\x8f"])
def test_what_cannot_be_read_is_refused_with_the_cure(tmp_path, content):
    fault = only_fault(write(tmp_path / "toy.yaml", content))
    assert fault.id == "unknown_encoding" and "save it as UTF-8" in fault.hint


@pytest.mark.parametrize("zeros", [1, 2, 3, 4096, 4097])
def test_a_text_with_zeros_is_not_taken_for_utf_16(tmp_path, zeros):
    path = ruleset(tmp_path)
    assert only_fault(write(path, path.read_bytes() + bytes(zeros))).id == "not_text"


def test_a_piped_line_in_any_bytes_is_answered(tmp_path):
    path = ruleset(
        tmp_path, flow("- {ask: name, into: name}\n- say: Hi {name}."), "questions: {name: {text: Who, type: text}}"
    )
    command = [sys.executable, "-m", "interpreter", "play", path]
    for typed, heard in ((b"J\xfcrgen\r\n", "Jürgen"), (b"J\x81rgen\n", "J\ufffdrgen")):
        assert f"Hi {heard}." in subprocess.run(command, input=typed, capture_output=True, cwd=ROOT).stdout.decode()


def test_rules_in_utf_8_start_without_the_library():
    imports = run("play", "bruges", "--lang", "de", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "yaml" in imports and "charset_normalizer" not in imports
