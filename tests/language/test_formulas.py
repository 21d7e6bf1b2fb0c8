"""The parsed expressions that a ruleset keeps."""

import interpreter

RULES = """
format: 1
id: toy
types:
  colour: {values: [red, blue]}
state:
  coins: {start: 0}
  paint: {type: colour, start: red}
terms:
  rich: coins > 3
actions:
  buy:
    takes: {price: number}
    needs: rich and coins >= max(price, 1) and paint == blue
flow:
  turn:
    do: [buy(2)]
"""


def test_a_condition_keeps_its_parts_and_what_they_mean(tmp_path):
    (tmp_path / "toy.yaml").write_text(RULES)
    formulas = interpreter.load(tmp_path / "toy.yaml").formulas
    needs = formulas["actions.buy"]["needs"]
    assert needs.uses == ["terms.rich", "state.coins", "state.paint"]
    assert needs.locals == ["price"]
    assert needs.root.kind == "both"
    rich, enough, blue = needs.root.parts
    assert (rich.meaning, enough.text, enough.parts[2].meaning) == ("terms", "coins >= max(price, 1)", "builtin")
    assert (blue.parts[2].meaning, blue.parts[2].type.name) == ("value", "colour")
    assert formulas["terms.rich"]["is"].root.parts[1].words == (">",)
