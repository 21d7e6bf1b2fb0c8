"""The sentences and levels of the rules in force."""

import pytest

import interpreter

RULES = """\
format: 1
id: toy
about: A toy.
settings:
  goal: {default: 5, about: Coins to win., ruling: The box is silent.}
levels:
  hard: {goal: 3}
state:
  coins: {start: 0}
terms:
  rich: coins >= goal
tables:
  pay:
    high: {when: rich, gives: 2}
    low: {gives: 1}
flow:
  start:
    say: Go on.
    do: [coins += pay]
"""
VARIANT = """\
format: 1
id: mean
extends: toy.yaml
change:
  tables.pay.high.when: coins > 9
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "toy.yaml").write_text(RULES)
    (tmp_path / "mean.yaml").write_text(VARIANT)
    return interpreter.load(tmp_path / "mean.yaml")


def test_sentences_are_found_even_in_a_phase_called_start(rules):
    assert [text for text, _ in rules.sentences()] == [
        "A toy.",
        "Coins to win.",
        "The box is silent.",
        "Go on.",
    ]


def test_levels_are_plain_fields(rules):
    assert (rules.about, rules.levels, rules.settings["goal"].usual) == ("A toy.", {"hard": {"goal": 3}}, 5)
