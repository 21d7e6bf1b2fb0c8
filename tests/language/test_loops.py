"""Phases that repeat, rounds, and turns."""

from itertools import product

import pytest
from invented import begin, only_fault, ruleset, told, variant
from support import send, standing

import interpreter

PARTS = """
types: {player: {values: [ann, bob, cy]}}
state:
  order: {type: list of player, start: [ann, bob, cy]}
  n: {start: 0}
questions:
  wait: {text: Go on.}
  passes: {text: "Does {order} pass?", type: yes or no}
"""


def played(folder, flow, *more):
    return told(begin(folder, PARTS, "flow:\n" + flow, *more).reply)


@pytest.mark.parametrize(("rounds", "turns"), list(product(range(3), repeat=2)))
def test_rounds_and_phases_count_as_nested_loops_do(tmp_path, rounds, turns):
    flow = f"""
  dawn: {{say: "R{{round}}"}}
  act: {{times: {turns}, counter: turn, say: "{{round}}.{{turn}}", repeat: {{from: dawn, times: {rounds}, counter: round}}}}
  end: {{say: End}}"""  # noqa: E501
    expected = [text for r in range(1, rounds + 1) for text in (f"R{r}", *(f"{r}.{t}" for t in range(1, turns + 1)))]
    assert played(tmp_path, flow) == [*expected, "End"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("until: n >= 3", "1 2 3"),
        ("until: n >= 0", "1"),
        ("times: 2, until: n >= 3", "1 2"),
        ("times: 5, until: n >= 3", "1 2 3"),
        ("when: n < 2, until: n >= 9", "1 2"),
        ("when: k != 2, times: 3, counter: k", "1 2"),
        ("when: n < 3, repeat: {from: main}", "1 2 3"),
        ("times: 2, repeat: {from: main, times: 3}", "1 2 3 4 5 6"),
    ],
)
def test_what_ends_a_loop(tmp_path, keys, expected):
    assert played(tmp_path, f"  main: {{{keys}, do: n += 1, after: {{say: '{{n}}'}}}}") == expected.split()


def test_a_round_goes_on_when_its_last_phase_is_skipped(tmp_path):
    flow = "  a: {say: 'a{r}'}\n  b: {when: r == 2, say: b, repeat: {from: a, times: 3, counter: r}}"
    assert played(tmp_path, flow) == ["a1", "a2", "b", "a3"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("do: []", "ann bob cy"),
        ("times: 2", "ann bob cy ann bob cy"),
        ("do: 'order = [cy, bob, ann]'", "ann cy bob"),
        ("do: order -= bob", "ann cy"),
        ("do: order -= who", "ann bob cy"),
        ("when: who != bob", "ann cy"),
        ("do: n += 1, until: n == 4", "ann bob cy ann"),
        ("until: all passed, do: [n += 1, {if: n == 2 or n > 4, do: passed += who}]", "ann bob cy ann cy ann"),
        ("until: all passed, do: passed += who, repeat: {from: main, times: 2}", "ann bob cy ann bob cy"),
    ],
)
def test_turns_read_their_list_again(tmp_path, keys, expected):
    assert played(tmp_path, f"  main: {{turns: who in order, say: '{{who}}', {keys}}}") == expected.split()


def test_a_slip_in_the_list_of_turns_is_one_fault(tmp_path):
    only_fault(ruleset(tmp_path, PARTS, "flow: {main: {turns: who in [ann], say: Hi.}}"))


def test_no_turn_is_played_for_an_empty_list(tmp_path):
    assert played(tmp_path, "  a: {turns: who in order where n > 0, say: Turn}\n  b: {say: End}") == ["End"]


def test_a_turn_of_several_phases_keeps_its_player(tmp_path):
    flow = """
  a: {times: 2, say: 'a {who}', do: 'order = [cy, ann]'}
  b: {say: 'b {who}', repeat: {from: a, turns: who in order}}"""
    assert played(tmp_path, flow) == ["a ann", "a ann", "b ann", "a cy", "a cy", "b cy"]


WAITING = """
flow:
  dawn: {do: [ask: wait]}
  act: {turns: who in order, times: 2, counter: lap, say: "{lap} {who}", do: [ask: wait]}
  end: {say: End, do: [ask: wait]}
commands:
  again: {about: Again., do: {go: act}}
  anew: {about: Anew., do: {go: dawn}}
  stop: {about: Stop., do: {go: end}}
"""


def test_a_go_counts_no_pass_and_going_back_rewinds(tmp_path):
    game = begin(tmp_path, PARTS, WAITING)
    assert told(send(game, *[""] * 5)) == ["2 bob"]
    assert told(send(game, "again")) == ["2 bob"]
    assert told(send(game, "anew", "")) == ["1 ann"]
    assert told(send(game, "", "stop")) == ["End"]
    assert told(send(game, "again")) == ["1 ann"]


def test_the_counter_and_the_turn_can_be_corrected(tmp_path):
    game = begin(tmp_path, PARTS, WAITING)
    assert told(send(game, "lap=2", "")) == ["2 ann"]
    assert told(send(game, "who=bob", "")) == ["2 ann"]
    assert told(send(game, "", "")) == ["End"]
    assert set(game.reply.state) == {"order", "n", "lap", "who"}


def test_undo_resume_and_reload_go_on_in_the_middle_of_a_loop(tmp_path):
    path, save = ruleset(tmp_path, PARTS, WAITING), tmp_path / "game.automa"
    game = interpreter.start(interpreter.load(path), seed=1, save=save)
    before = standing(send(game, *[""] * 5))
    assert standing(send(game, "", "undo")) == before
    game.close()
    path.write_text(path.read_text().replace("{lap} {who}", "{who}, lap {lap}"))
    for reload, expected in ((False, "2 cy"), (True, "cy, lap 2")):
        game = interpreter.resume(save, reload=reload)
        assert standing(game.reply) == before
        assert told(send(game, "")) == [expected]
        send(game, "undo")
        game.close()


def test_a_variant_replaces_the_steps_and_keeps_the_loop(tmp_path):
    ruleset(tmp_path, PARTS, "flow: {main: {times: 4, counter: k, say: '{k}'}}")
    new = variant(tmp_path, "new", "change: {flow.main.do: n += 1}")
    assert told(interpreter.start(interpreter.load(new)).reply) == ["1", "2", "3", "4"]


def test_a_loop_with_no_end_is_stopped(tmp_path):
    with pytest.raises(interpreter.AutomaError) as caught:
        played(tmp_path, "  main: {until: n > 0}")
    assert caught.value.faults[0].id == "work_limit"


@pytest.mark.parametrize("back", ["repeat: {from: dawn, times: 2}", "do: [laps += 1, {if: laps < 2, go: dawn}]"])
def test_a_counter_starts_again_where_a_setting_says(tmp_path, back):
    rules = f"""
        settings: {{first_day: {{default: 2}}}}
        state: {{day: {{start: first_day}}, laps: {{start: 0}}}}
        flow:
          dawn: {{say: Dawn.}}
          days: {{times: 3, counter: day, say: "{{day}}"}}
          lap: {{{back}}}
    """
    assert told(begin(tmp_path, rules).reply) == ["Dawn.", "2", "3"] * 2
