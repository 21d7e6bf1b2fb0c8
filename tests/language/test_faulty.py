"""Each sample in tests/faulty gives exactly the faults that it names.

A sample names a fault at the end of its line, as `#> COLUMN message`. In the message, ` ... ` stands for any text.
A fault that takes more than loading one file has a case: a function named for it in a tests/faulty/cases_*.py file,
which is given an empty folder, and raises the fault or returns it among others.
"""

import importlib
import inspect
import re
from functools import cache

import pytest
import yaml
from support import ROOT

import interpreter
from interpreter.words.catalogue import MESSAGES
from interpreter.words.faults import worded

SAMPLES = sorted((ROOT / "tests" / "faulty").glob("*.yaml"))
CASES = [
    case
    for path in sorted((ROOT / "tests" / "faulty").glob("cases_*.py"))
    for name, case in inspect.getmembers(importlib.import_module(f"faulty.{path.stem}"), inspect.isfunction)
    if case.__module__ == f"faulty.{path.stem}" and not name.startswith("_")
]
MARK = "  #> "
JARGON = re.compile(
    r"\b(token|scalar|mapping|node|schema|instance|propert(y|ies)|string|integer|boolean|array|object|null|None"
    r"|Traceback|[LR](PAR|SQB)|NAME_?\d|END)\b"
)


@pytest.fixture(scope="module")
def faults_in(tmp_path_factory):
    """The marks are taken off first, since a comment would change what some of the faulty lines mean."""
    folder = tmp_path_factory.mktemp("faulty")
    for sample in SAMPLES:
        (folder / sample.name).write_text(re.sub(MARK + ".*", "", sample.read_text("utf-8")), "utf-8")

    @cache
    def found(sample):
        try:
            return interpreter.load(folder / sample.name).warnings
        except interpreter.AutomaError as caught:
            return caught.faults

    return found


def named_in(sample):
    lines = enumerate(sample.read_text("utf-8").split("\n"), 1)
    marks = [(number, *mark.split(" ", 1)) for number, line in lines for mark in line.split(MARK)[1:]]
    return [(line, int(column), message) for line, column, message in marks]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_gives_its_faults_and_no_others(sample, faults_in):
    faults, named = faults_in(sample), named_in(sample)
    places = [(fault.place.file.endswith(sample.name), fault.place.line, fault.place.column) for fault in faults]
    assert places == [(True, line, column) for line, column, _ in named], "\n".join(map(str, faults))
    for fault, (_, _, message) in zip(faults, named, strict=True):
        words = f"{fault.message} {fault.hint}"
        assert fault.warning == message.startswith("warning: "), words
        assert re.search(".*".join(map(re.escape, message.removeprefix("warning: ").split(" ... "))), words), words
        assert not JARGON.search(words), words


def faults_of(case, folder):
    try:
        return list(case(folder) or ())
    except interpreter.AutomaError as caught:
        return caught.faults


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.__name__)
def test_a_case_gives_the_fault_that_it_is_named_for(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    faults = [fault for fault in faults_of(case, tmp_path) if fault.id == case.__name__]
    assert faults
    assert all(fault.message in str(fault) for fault in map(worded, faults))


def test_every_fault_is_raised_by_a_sample_or_a_case(faults_in):
    raised = {fault.id for sample in SAMPLES for fault in faults_in(sample)} | {case.__name__ for case in CASES}
    files = (MESSAGES / "en" / "faults").glob("*.yaml")
    entries = [entry for path in files for entry in yaml.safe_load(path.read_text("utf-8")).items()]
    assert [name for name, text in entries if isinstance(text, list) and name not in raised] == []
