"""A fault's span, how it is underlined, and the guess at a name among very many."""

import difflib

import pytest

import interpreter
from interpreter.core.faults import Fault, Place, Vocabulary, nearest
from interpreter.words import faults

RULES = "format: 1\nid: spans\nstate:\n  coins: {start: 1}\n  hand: {type: list of number}\nflow:\n  main:\n    "


def underlined(fault):
    line, marks = faults.worded(fault).text.split("\n")[1:3]
    return line[marks.index("^") : len(marks)]


@pytest.mark.parametrize(
    ("entry", "span"),
    [
        ("when: coin > 1", "coin"),
        ("when: coins + 1", "coins + 1"),
        ("when: coins is at least 1", "is at least"),
        ("when: cuont(hand) > 1", "cuont"),
        ("when: count(hand, 2) > 1", "count(hand, 2)"),
        ('when: "coins == \\"one\\""', '\\"one\\"'),
        ("when: 'coins == ''one'''", "''one''"),
        ("when: coins +\n      1", "coins +"),
        ("do: {say: 'It has {coins + hand}.'}", "hand"),
        ("do: {go: 'mian'}", "mian"),
        ("wehn: coins > 1", "wehn"),
    ],
)
def test_the_whole_of_what_is_wrong_is_underlined(entry, span, tmp_path):
    (tmp_path / "spans.yaml").write_text(RULES + entry + "\n", "utf-8")
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.load(tmp_path / "spans.yaml")
    [fault] = [fault for fault in caught.value.faults if not fault.warning]
    assert underlined(fault).strip("'") == span.strip("'")


def test_marks_stand_under_their_letters_after_wide_ones_and_in_a_long_line():
    assert faults.underlined(Place("f", 1, 4, "金貨 abc d", (1, 7)))[1] == "     ^^^"
    assert underlined(Fault("no_name", Place("f", 1, 501, " " * 500 + "coin" + " " * 500), {"name": "coin"})) == "coin"


def test_a_guess_among_thousands_measures_only_a_few(monkeypatch):
    measured, measure = [], difflib.get_close_matches

    def counting(word, candidates, *rest):
        measured.append(len(candidates))
        return measure(word, candidates, *rest)

    monkeypatch.setattr(difflib, "get_close_matches", counting)
    texts = Vocabulary(f"Take card {number} from the row." for number in range(3000))
    for number in (7, 1234, 2999):
        assert texts.nearest(f"Take card {number} from teh row.") == f"Take card {number} from the row."
    assert max(measured) < 100


def test_short_words_are_guessed_among_many():
    known = [*(f"name{number}" for number in range(3000)), "red", "count"]
    assert [nearest(word, known) for word in ("erd", "RED", "len", "zzz")] == ["red", "red", "count", ""]
