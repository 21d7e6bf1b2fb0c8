"""Tallies add up, in any order and after a journey as JSON."""

import pytest
from invented import ruleset, variant

import interpreter
from interpreter.authoring.simulation import GameFailedError, Simulation, Tally

DICE = """
    dice: {die: {faces: 1..6}}
    state: {die: {start: 0}}
    flow: {toss: {do: [roll: die]}}
    score: {less: die - 4, both: die}
    measures: {both: 1}
"""


@pytest.fixture
def simulation(tmp_path):
    game = ruleset(tmp_path, DICE)
    other = variant(tmp_path, "other", "remove: [score.both]\nadd: {score.more: 2 * die}")
    return Simulation([interpreter.load(game), interpreter.load(other)])


def test_a_tally_holds_the_sums_of_the_games(simulation):
    rolls = [interpreter.start(simulation.machines[0].rules, seed=seed).reply.score["both"] for seed in range(30)]
    tally = simulation.play(range(30))
    assert tally.sides[0].part("score") == {"less": sum(rolls) - 120, "both": sum(rolls)}
    assert tally.sides[0].part("measures") == {"both": 30}
    assert tally.sides[1].histogram("totals") == {3 * roll - 4: rolls.count(roll) for roll in rolls}
    squares = sum(roll**2 for roll in rolls)
    assert tally.squared_differences["total"] == squares
    assert tally.squared_differences.part("score") == {"less": 0, "both": squares, "more": 4 * squares}


def test_batches_add_up_to_the_whole(simulation):
    batches = [simulation.play(seeds) for seeds in (range(7, 30), range(0), range(1), range(1, 7))]
    assert sum((Tally.from_json(batch.to_json()) for batch in batches), Tally()) == simulation.play(range(30))


def test_the_fault_is_that_of_the_first_seed_whichever_side_meets_it(tmp_path):
    game = ruleset(tmp_path, DICE)
    rolls = [interpreter.start(interpreter.load(game), seed=seed).reply.score["both"] for seed in range(30)]
    late, early = next(roll for roll in rolls if roll != rolls[0]), rolls[0]
    sides = [variant(tmp_path, f"at{roll}", f"add: {{score.bad: 1 // (die - {roll})}}") for roll in (late, early)]
    with pytest.raises(GameFailedError) as caught:
        Simulation(list(map(interpreter.load, sides))).play(range(30))
    assert (caught.value.side, caught.value.seed) == (1, 0)
