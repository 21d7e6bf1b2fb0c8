"""A priority list's `then`, and `move` to one of a piece's `places`."""

import pytest
from invented import begin, flow, ruleset, told, variant

import interpreter

LISTS = """
types: {card: {fields: {a: number, b: number, c: number}}}
state: {hand: {type: list of card, start: [1 2 2, 2 1 2, 2 1 1, 2 2 0]}}
priorities:
  late: {among: hand, prefer: {big: {highest: a}}, then: usual from by_b}
  short: {among: hand, then: late from by_b to by_b}
  usual: {among: hand, prefer: {by_a: {lowest: a}, by_b: {lowest: b}, by_c: {lowest: c}}}
"""
SAY_WINNERS = flow("- say: '{ranked(usual)[1]} / {ranked(late)[1]} / {ranked(short)[1]}'")


def test_a_list_goes_on_with_anothers_rungs(tmp_path):
    assert told(begin(tmp_path, LISTS, SAY_WINNERS).reply) == ["1 2 2 / 2 1 1 / 2 1 2"]


@pytest.mark.parametrize(
    ("change", "winners"),
    [
        ("change: {priorities.late.prefer.by_b.lowest: c}", "1 2 2 / 2 2 0 / 2 1 2"),
        ("remove: [priorities.usual.prefer.by_a, priorities.usual.prefer.by_b]", "2 2 0 / 2 1 1 / 2 1 2"),
        ("add: {priorities.late.prefer.x: {before: by_c, value: {highest: c}}}", "1 2 2 / 2 1 2 / 2 1 2"),
        ("change: {priorities.short: {among: hand, then: usual from by_c}}", "1 2 2 / 2 1 1 / 2 2 0"),
    ],
)
def test_a_variant_changes_one_list_alone(tmp_path, change, winners):
    ruleset(tmp_path, LISTS, SAY_WINNERS)
    rules = interpreter.load(variant(tmp_path, "other", change))
    assert told(interpreter.start(rules, seed=1).reply) == [winners]


PLACES = """
types:
  town: {values: [north, south]}
  spot: {values: [hand, shelf, score]}
state:
  hand: {type: list of number, start: [1, 2]}
  shelf: {type: list of number, start: [2, 3]}
  towns: {type: list of number by town, start: {north: [4], south: [5]}}
  score: {start: 0}
decks: {stock: {cards: [6]}}
places: {pieces: [hand, shelf, towns, stock]}
"""


@pytest.mark.parametrize(
    ("step", "lying"),
    [
        ("move 3 to hand", "1, 2, 3 / 2 / 4 / 5 / 6"),
        ("move 2 to hand", "1, 2, 2 / 3 / 4 / 5 / 6"),
        ("move 1 to hand", "2, 1 / 2, 3 / 4 / 5 / 6"),
        ("move [6, 5, 9] to towns.north", "1, 2 / 2, 3 / 4, 6, 5, 9 / none / none"),
        ("move 4 to towns[south if 4 in towns.north else north]", "1, 2 / 2, 3 / none / 5, 4 / 6"),
        ("move hand to stock.pile", "none / 2, 3 / 4 / 5 / 6, 1, 2"),
        ("move 5 to none", "1, 2 / 2, 3 / 4 / none / 6"),
        ("move 1 to spot.shelf", "2 / 2, 3, 1 / 4 / 5 / 6"),
        ("move 1 to spot.score", "2 / 2, 3 / 4 / 5 / 6"),
    ],
)
def test_a_move_names_only_where_the_piece_goes(tmp_path, step, lying):
    steps = f"- {step}\n- say: '{{hand}} / {{shelf}} / {{towns.north}} / {{towns.south}} / {{stock.pile + []}}'"
    assert told(begin(tmp_path, PLACES, flow(steps)).reply) == [lying]
