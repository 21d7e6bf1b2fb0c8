"""The rule tree, and the walks over it."""

import re

import pytest
from invented import variant
from support import ROOT

import interpreter
from interpreter.core.tree.changes import author_of, changed_behind, changed_by, is_stale
from interpreter.core.tree.expressions import Compare, Joined, Use
from interpreter.core.tree.parts import Path
from interpreter.core.tree.walks import can_fault, locals_in, named_in, reads

RULES = """\
format: 1
id: toy
types:
  colour: {values: [red, blue]}
settings:
  goal: {default: 3, ruling: The box is silent.}
state:
  coins: {start: 0}
  paint: {type: colour, start: red}
  row: {type: list of number}
dice:
  luck: {faces: 1..6}
terms:
  rich: coins > goal
  head: row[1]
  share: coins // 2
  stake: coins // goal
tables:
  pay:
    high: {when: rich, gives: 2}
    low: {gives: 1}
actions:
  buy:
    takes: {price: number}
    needs: rich and coins >= max(price, 1) and paint == blue
    because: it is rich
    do: [roll: luck, coins -= luck + pay + head + share + stake]
flow:
  start:
    say: Go on.
    do: [buy(2)]
"""
BUY = Path.of("actions", "buy")


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "toy.yaml").write_text(RULES)
    return tmp_path / "toy.yaml"


def paths(rules):
    return [str(rule.path) for rule in rules]


def test_an_expression_knows_its_parts_their_types_and_their_spans(toy):
    rules = interpreter.load(toy)
    needs = rules.by_path[BUY].needs
    rich, enough, blue = needs.conditions
    assert (type(needs), type(rich), type(enough)) == (Joined, Use, Compare)
    assert rich.rule is rules.sections["terms"]["rich"] and blue.right.type is rules.types["colour"]
    place = enough.span.place
    assert (enough.span.text, place.line, place.column, place.end) == ("coins >= max(price, 1)", 25, 21, (25, 43))
    assert rules.settings["goal"].remarks == {"ruling": "The box is silent."}
    assert [text for text, _ in rules.sentences()] == ["The box is silent.", "it is rich", "Go on."]


def test_what_a_rule_names_and_what_it_reads(toy):
    buy = interpreter.load(toy).by_path[BUY]
    assert paths(named_in(buy.needs)) == ["terms.rich", "state.coins", "state.paint"]
    assert paths(reads(buy.needs)) == ["terms.rich", "state.coins", "settings.goal", "state.paint"]
    assert [each.name for each in locals_in(buy.needs)] == ["price"]
    assert {"dice.luck", "tables.pay"} < set(paths(named_in(buy.body)))


def test_what_can_fault(toy):
    rules = interpreter.load(toy).sections
    assert [name for name, each in {**rules["terms"], **rules["tables"]}.items() if can_fault(each)] == [
        "head",
        "stake",
    ]


@pytest.mark.parametrize(
    ("change", "own", "behind"),
    [
        ("change: {actions.buy.needs: coins > 9}", ["mean"], []),
        ("change: {terms.rich: coins > 9}", [], ["mean"]),
        ("set: {goal: 9}", [], ["mean"]),
        ("change: {state.coins.start: 9}", [], []),
        ("change: {actions.buy.because: it can}", [], []),
    ],
)
def test_who_changed_a_rule_or_what_it_reads(toy, change, own, behind):
    rules = interpreter.load(toy, variants=[variant(toy.parent, "mean", change, "toy.yaml")])
    found = changed_by(rules, BUY), changed_behind(rules, rules.by_path[BUY].needs)
    assert found == (own, behind)
    assert is_stale(rules, author_of(rules, BUY / "because"), [*found[0], *found[1]]) == bool(own or behind)


def test_only_the_code_that_edits_text_reaches_for_a_raw_node():
    """The import check cannot see a node that is taken from an attribute."""
    outside = [*(ROOT / "interpreter").glob("[!_]*/**/*.py"), *(ROOT / "web" / "backend").rglob("*.py")]
    texts = {path: path.read_text("utf-8") for path in outside if "core" not in path.relative_to(ROOT).parts}
    assert len(texts) > 50
    reaching = {path.name for path in texts if re.search(r"merged\.rules\b|\.node\b|\.document\[", texts[path])}
    assert reaching <= {"yaml_text.py", "house_rule.py", "difference.py"}
