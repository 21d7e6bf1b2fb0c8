"""A check of a number's range is left out only where no state can fail it."""

from itertools import product

import pytest

import interpreter
from interpreter.core.tree.ranges import range_of
from interpreter.core.tree.walks import can_fault

RULES = """\
format: 1
id: toy
types: {{side: {{values: [left, right]}}}}
state:
  a: {{start: 0, min: -3, max: 4}}
  b: {{start: 1, min: 1, max: 3}}
  far: {{start: 0}}
  pair: {{type: number 0..9 by side}}
terms:
  twice: a + a
  tried: {formula}
flow: {{only: {{do: far = tried + twice + b + pair.left}}}}
"""


def term(tmp_path, formula):
    (file := tmp_path / "toy.yaml").write_text(RULES.format(formula=formula))
    return interpreter.load(file).sections["terms"]["tried"]


@pytest.mark.parametrize(
    "formula",
    ["a + b", "a - b", "b - a", "a * a", "a * b - 7", "a // b", "a % b", "twice * b", "max(a, b) - min(a, 2)"],
)
def test_every_value_lies_in_the_range(tmp_path, formula):
    found = term(tmp_path, formula)
    low, high = range_of(found.body)
    values = [eval(formula, {"a": a, "b": b, "twice": a + a}) for a, b in product(range(-3, 5), range(1, 4))]
    assert -30 <= low <= min(values) and max(values) <= high <= 30
    assert not can_fault(found)


@pytest.mark.parametrize(
    ("formula", "faults"),
    [
        ("sum(pair) * 50000000", False),
        ("sum(pair) * 60000000", True),
        ("far * 2", True),
        ("far * 2 % b", True),
        ("b // a", True),
        ("count(numbers(1, b * 3000))", False),
        ("count(numbers(1, b * 4000))", True),
    ],
)
def test_what_may_pass_a_limit_can_fault(tmp_path, formula, faults):
    assert can_fault(term(tmp_path, formula)) == faults
