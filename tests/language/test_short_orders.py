"""A priority list that ends in an order which leaves values out."""

import pytest
from invented import at, position, ruleset, variant

import interpreter

RULES = """
types:
  hue: {values: [red, green, blue]}
settings:
  liking: {type: list of hue, default: [blue, red, green]}
score:
  ranked: count(ranked(pick)) + count(liking)
"""


def toy(folder, rungs, among="every(hue)"):
    return ruleset(folder, RULES, f"priorities:\n  pick:\n    among: {among}\n    prefer: {{{rungs}}}")


def left_out(path, **choice):
    return [fault.values["values"] for fault in interpreter.load(path, **choice).warnings]


@pytest.mark.parametrize(
    ("rungs", "values"),
    [
        ("a: {order: [blue]}", ["red, green"]),
        ("a: {by: it, order: '[hue.blue, red]'}", ["green"]),
        ("a: {order: [blue, green, red]}", []),
        ("a: {order: [blue]}, b: {by: it}", []),
        ("a: {order: liking}", []),
    ],
)
def test_only_the_last_rung_must_be_whole(tmp_path, rungs, values):
    assert left_out(toy(tmp_path, rungs)) == values


def test_a_value_that_is_no_candidate_is_not_missed(tmp_path):
    assert left_out(toy(tmp_path, "a: {order: [blue, red]}", among="[red, blue]")) == []


def test_a_setting_may_make_it_short(tmp_path):
    assert left_out(toy(tmp_path, "a: {order: liking}"), settings={"liking": ["green"]}) == ["red, blue"]


def test_a_variant_that_lays_it_bare_is_where_the_warning_points(tmp_path):
    toy(tmp_path, "a: {order: [blue]}, b: {order: liking}")
    path = variant(tmp_path, "bare", "remove: [priorities.pick.prefer.b]")
    (fault,) = interpreter.load(path).warnings
    assert fault.place.file.endswith("bare.yaml") and at(fault) == position(path, "priorities.pick")


def test_her_last_rung(tmp_path):
    change = "change:\n  priorities.her_pick.prefer.usual.order: [barrel, hook]"
    (fault,) = interpreter.load(variant(tmp_path, "short", change, extends="libertalia")).warnings
    assert "chest, map, saber, amulet, relic" in fault.message and fault.place.file.endswith("short.yaml")
    place = fault.mend.place
    mended = place.text[: place.column - 1] + fault.mend.text + place.text[place.end[1] - 1 :]
    assert mended.endswith("order: [barrel, hook, chest, map, saber, amulet, relic]")
