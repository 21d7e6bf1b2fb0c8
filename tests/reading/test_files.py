"""A file as people really save it gives what the clean one gives, and what is no such file is called what it is."""

import codecs
import unicodedata

import pytest
from invented import faults_of, only_fault, told, write

import interpreter
from interpreter.authoring.examples import run_examples

FILES = {
    "toy.yaml": "format: 1\nid: toy\nstate:\n  größe: {start: 2}\nflow:\n  main:\n    say: “Caffè” {größe}\n",
    "toy/variants/big.yaml": "format: 1\nid: big\nextends: toy\nchange:\n  state.größe.start: 3\n",
    "toy/translations/it.yaml": "format: 1\ntexts:\n  “Caffè” {größe}: Più caffè {größe}\n",
    "toy/examples.yaml": "format: 1\nexamples:\n  è così:\n    says: “Caffè” 2\n",
}
WAYS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "the end of a code fence": lambda text: f"{text}```\n".encode(),
    "spaces at line ends": lambda text: text.replace("\n", "  \n").encode(),
    "indents pasted from a web page": lambda text: text.replace("  ", "\xa0\xa0").encode(),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_kind_of_file_is_read_however_it_was_saved(tmp_path, way):
    for name, text in FILES.items():
        write(tmp_path / name, WAYS[way](text))
    rules = interpreter.load(tmp_path / "toy.yaml", variants=["big"])
    assert told(interpreter.start(rules).reply) == ["“Caffè” 3"]
    assert told(interpreter.start(rules, lang="it").reply) == ["Più caffè 3"]
    assert run_examples(interpreter.load(tmp_path / "toy.yaml")).passed == 1


@pytest.mark.parametrize("way", WAYS)
def test_a_fault_keeps_its_line_and_column(tmp_path, way):
    path = write(tmp_path / "toy.yaml", WAYS[way](FILES["toy.yaml"].replace("{größe}", "{grösse}")))
    (fault,) = [each for each in faults_of(path) if each.id != "not_unicode"]
    assert (fault.place.line, fault.place.column) == (7, 19)


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"{\\rtf1 format: 1}", "rich-text"),
        (b"PK\3\4", "Office"),
        (None, "a folder"),
    ],
)
def test_what_is_not_text_is_named(tmp_path, content, what):
    path = tmp_path / "toy.yaml"
    path.mkdir() if content is None else path.write_bytes(content)
    fault = only_fault(path)
    assert fault.id == "not_text" and what in fault.message


def test_a_file_that_may_not_be_read(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise PermissionError(13, "Permission denied")

    path = write(tmp_path / "toy.yaml", FILES["toy.yaml"])
    monkeypatch.setattr("os.open", refuse)
    fault = only_fault(path)
    assert fault.id == "unreadable" and "Permission denied" in fault.message
