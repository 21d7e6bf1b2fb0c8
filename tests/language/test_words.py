"""A part gives words to rules that stand elsewhere, and keeps former words for those who still name them."""

import pytest
from invented import write
from support import said, send

import interpreter
from interpreter.authoring.check import check
from interpreter.core.reading.merge import Selection

RULES = """format: 1
id: toy
include: toy/words.yaml
state: {coins: {start: 3}}
questions: {next: {text: Go on.}}
flow: {main: {do: [ask: next, try: buy, ask: next]}}
actions:
  buy: {needs: coins > 0, choose: {ware: second}, say: "It buys {ware}."}
priorities:
  first: {among: "[2, 1]", prefer: {cheap: {lowest: it}}}
  second: {among: "[2, 1]", then: first}
"""
WORDS = """words:
  actions.buy: {about: It goes shopping., because: it has money}
former_words:
  priorities.first.prefer.cheap: {because: that ware costs least}
"""
CHEAP = "priorities.second.prefer.cheap"


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "toy.yaml", RULES)
    write(tmp_path / "toy/words.yaml", WORDS)
    return tmp_path


def house_rule(folder, text):
    write(folder / "mine.yaml", f"format: 1\nid: mine\nextends: toy.yaml\n{text}\n")
    return folder / "mine.yaml"


def why(path, lang="en"):
    return said(send(interpreter.start(interpreter.load(path), lang=lang), "", "why"))


def faults(path):
    return [fault for fault in check(Selection(str(path))) if fault.id != "unused"]  # `first` only lends its rung


def test_words_are_said_and_former_words_are_not(folder):
    assert faults(folder / "toy.yaml") == []
    assert "it has money" in why(folder / "toy.yaml") and "costs least" not in why(folder / "toy.yaml")


@pytest.mark.parametrize(
    ("words", "fault_id", "is_warning"),
    [
        ("actions.by: {because: it may}", "words_of_nothing", True),
        ("actions.buy.needs: {because: it may}", "words_of_nothing", True),
        ("actions.buy: {becaus: it may}", "unknown_key", False),
        ("actions.buy: {do: coins = 0}", "unknown_key", False),
        ("actions.buy: {because_tie: it may}", "unknown_key", False),
        ("actions.buy: {because: 'it has {conis}'}", "no_name", False),
    ],
)
def test_a_slip_is_reported_in_the_words_file(folder, words, fault_id, is_warning):
    write(folder / "toy/words.yaml", f"words:\n  {words}\n")
    (fault,) = faults(folder / "toy.yaml")
    assert (fault.id, fault.warning, fault.place.file[-10:], fault.place.line) == (
        fault_id,
        is_warning,
        "words.yaml",
        2,
    )


def test_a_sentence_given_twice_is_a_fault(folder):
    write(folder / "toy.yaml", RULES.replace("buy: {", "buy: {because: it may, "))
    assert [(fault.id, fault.values["path"]) for fault in faults(folder / "toy.yaml")] == [
        ("parts_overlap", "actions.buy.because")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "reword: {that ware costs least: it is a miser}",
        "reword: {costs least: it is a miser}",
        f"change: {{{CHEAP}.because: it is a miser}}",
        f"add: {{{CHEAP}.because: it is a miser}}",
    ],
)
def test_a_house_rules_words_take_the_place_of_former_ones(folder, text):
    mine = house_rule(folder, text)
    assert faults(mine) == [] and "it is a miser" in why(mine)


@pytest.mark.parametrize("text", [f"remove: [{CHEAP}.because]", f"change: {{{CHEAP}: {{lowest: it}}}}"])
def test_former_words_can_be_removed(folder, text):
    mine = house_rule(folder, text)
    assert faults(mine) == [] and why(mine).count("costs least") == 0


@pytest.mark.parametrize(
    ("text", "fault_id"),
    [("reword: {that ware costs lest: Psst}", "no_sentence"), (f"remove: [{CHEAP}.because_not]", "no_path")],
)
def test_a_slip_in_a_house_rule_is_still_a_fault(folder, text, fault_id):
    assert [fault.id for fault in faults(house_rule(folder, text))] == [fault_id]


def test_a_part_of_a_sentence_means_the_one_that_is_said(folder):
    write(folder / "toy/words.yaml", WORDS.replace("costs least", "has money off"))
    answer = why(house_rule(folder, "reword: {has money: it is rich}"))
    assert answer.count("it is rich") == 1 and "it has money" not in answer


def test_a_translation_keeps_the_former_words_that_it_has(folder):
    write(folder / "toy/translations/nl.yaml", "format: 1\ntexts: {that ware costs least: die is het goedkoopst}\n")
    assert "die is het goedkoopst" in why(folder / "toy.yaml", "nl")
    assert {fault.id for fault in faults(folder / "toy.yaml")} == {"untranslated"}


def test_a_house_rule_may_reword_a_thousand_sentences_and_one_of_them_twice(tmp_path):
    steps = "".join(f"      - say: Take coin {at}.\n" for at in range(1000))
    (tmp_path / "toy.yaml").write_text(f"format: 1\nid: toy\nflow:\n  main:\n    do:\n{steps}", "utf-8")
    entries = "".join(f"  Take coin {at}.: Gain coin {at}.\n" for at in range(1000)) + "  Gain coin 7.: Lose one.\n"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nid: mine\nextends: toy\nreword:\n{entries}", "utf-8")
    reply = interpreter.start(interpreter.load(tmp_path / "mine.yaml")).reply
    expected = ["Lose one." if at == 7 else f"Gain coin {at}." for at in range(1000)]
    assert [event.text for event in reply.events if event.kind == "say"][:1000] == expected
