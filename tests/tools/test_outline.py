"""The outline of the rules in force, and the listing of their code."""

import pytest

import interpreter
from interpreter.authoring.listing import listing
from interpreter.authoring.outline import at_path, entries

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


@pytest.mark.parametrize(
    ("path", "kind", "type_name"),
    [
        ("settings", "section", "None"),
        ("settings.goal", "setting", "number"),
        ("settings.goal.about", "sentence", "None"),
        ("terms.rich", "term", "yes or no"),
        ("tables.pay.high", "table row", "None"),
        ("tables.pay.high.when", "value", "yes or no"),
        ("flow.start.do", "list", "None"),
    ],
)
def test_each_path_has_its_kind_and_type(rules, path, kind, type_name):
    entry = at_path(rules, path)
    assert (entry.path, entry.kind, str(entry.type).removeprefix("a ")) == (path, kind, type_name)


def test_an_entry_knows_who_wrote_it_and_where(rules):
    table, when = at_path(rules, "tables.pay"), at_path(rules, "tables.pay.high.when")
    assert (when.text, when.variant, table.variant, table.variant_within) == ("coins > 9", "mean", "", "mean")
    assert (when.place.file[-9:], when.place.line, when.place.column, when.place.end) == ("mean.yaml", 5, 25, (5, 34))
    assert [each.name for each in entries(table, 1)] == ["pay", "high", "low"]
    assert at_path(rules, "settings.goal").remarks == [("ruling", "The box is silent.")]


def test_sentences_are_found_even_in_a_phase_called_start(rules):
    assert [text for text, _ in rules.outline.sentences()] == [
        "A toy.",
        "Coins to win.",
        "The box is silent.",
        "Go on.",
    ]


def test_levels_are_plain_fields(rules):
    assert (rules.about, rules.levels, rules.settings["goal"].usual) == ("A toy.", {"hard": {"goal": 3}}, 5)


def test_the_listing_names_each_slot_and_rule(rules):
    lines = list(listing(rules))
    body = lines[lines.index("# terms.rich") + 2]
    code, notes = body.split("  # ")
    assert code.strip() == "return (S[1] >= S[0])"
    assert notes.endswith("toy.yaml:11:9; S[1] coins; S[0] goal")
