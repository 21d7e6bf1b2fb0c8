"""A simulated game meets the faults that a watched one would, and messages are paid for."""

import pytest
from invented import at, flow, ruleset, told
from support import ROOT

import interpreter
from interpreter.authoring.gathering import load_rules
from interpreter.core.engine.machine import Machine
from interpreter.core.engine.unattended import WATCHED_EVERY, Unattended
from interpreter.core.reading.merge import Selection

STATE = "state: {row: {type: list of number}, zero: {start: 0}, gap: {type: maybe number}, big: {start: 99999}%s}"
TERMS = "terms: {head: 'row[1]', via: head + 1}\ntables: {pick: {only: {when: zero > 0, gives: 1}}}"
ASKED = "flow: {main: {do: [ask: q]}}\nquestions: {q: {type: number, auto: 1, %s}}"
PLACES = {
    "say": STATE % "" + "\nflow: {main: {say: '{X}'}}",
    "note": STATE % "" + "\nflow: {main: {do: [{if: zero == 0, note: 'A {zero} {X}'}]}}",
    "text": STATE % "" + "\n" + ASKED % "text: '{X}'",
    "default": STATE % "" + "\n" + ASKED % "text: Q, default: 'X'",
    "offers": STATE % "" + "\n" + ASKED % """text: Q, offers: '["a" if X > 0 else none]'""",
    "derived": STATE % ", derived: {is: 'X'}" + "\nflow: {main: {say: Hi.}}",
}
FAULTY = [
    "row[1]",
    "1 // zero",
    "1 % zero",
    "gap + 1",
    "max(row)",
    "big * big",
    "via",
    "pick",
    "count(numbers(1, big))",
]


def faults(path, seed):
    """Of the watched game, and of the unwatched one."""
    rules = interpreter.load(path)
    with pytest.raises(interpreter.AutomaError) as watched:
        interpreter.start(rules, seed=seed)
    with pytest.raises(interpreter.AutomaError) as unwatched:
        Unattended(rules).play(seed)
    return watched.value.faults[0], unwatched.value.faults[0]


@pytest.mark.parametrize("expression", FAULTY)
@pytest.mark.parametrize("place", PLACES)
def test_a_fault_in_what_only_a_player_sees_stops_any_simulated_game(tmp_path, place, expression):
    watched, unwatched = faults(ruleset(tmp_path, TERMS, PLACES[place].replace("X", expression)), seed=1)
    assert (unwatched.id, at(unwatched)) == (watched.id, at(watched))


def test_messages_that_are_worked_out_do_not_count_as_rules_that_fired(tmp_path):
    table = "tables: {mood: {calm: {gives: 1}}}\nstate: {n: {start: 0}, m: {is: mood}}"
    machine = Unattended(interpreter.load(ruleset(tmp_path, table, flow("[say: '{mood}', n += mood]"))))
    for seed in (0, 1):
        machine.play(seed)
    assert machine.hits == [2]


def test_nor_does_the_text_of_a_question_that_could_fault(tmp_path):
    table = "tables: {mood: {calm: {gives: 1}}}\nstate: {row: {start: [7]}}"
    machine = Unattended(interpreter.load(ruleset(tmp_path, table, flow("- ask: Is it {row[mood]}?"))))
    machine.play(1)
    assert machine.hits == [0]


LONG = f"types: {{card: {{fields: {{n: number}}, shown: '{'x' * 1900}'}}}}\nstate: {{hand: {{type: list of 5 card}}}}"


def test_messages_are_charged_for_their_size(tmp_path):
    few = ruleset(tmp_path, LONG, flow("- {repeat: 10, say: '{hand}'}"))
    assert len(told(interpreter.start(interpreter.load(few)).reply)) == 10
    for fault in faults(ruleset(tmp_path, LONG, flow("- {repeat: 2000, say: '{hand}'}")), seed=WATCHED_EVERY):
        assert fault.id == "work_limit"


def test_messages_are_charged_for_their_number(tmp_path):
    for fault in faults(ruleset(tmp_path, flow("- {repeat: 30000, say: Hi.}")), seed=1):
        assert fault.id == "work_limit"


GAMES = ["bruges", "libertalia", *sorted(map(str, ROOT.glob("docs/examples/*.yaml")))]
GAMES += sorted(map(str, ROOT.glob("tests/language/decks/*.yaml")))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game[-13:])
def test_both_settings_of_the_emitter_come_to_the_same_state(game):
    rules = load_rules(Selection(game, unattended=True))
    watched, unattended = Machine(rules), Unattended(rules)
    for seed in range(1, 16):
        watched.play_by_stand_ins(seed)
        unattended.play(seed)
        assert (unattended.state, unattended.chance.used) == (watched.state, watched.chance.used)
        assert (unattended.winner, unattended.score()) == (watched.winner, watched.score())


def test_passes_over_short_lists_cannot_be_nested_past_the_budget(tmp_path):
    nested = "1"
    for _ in range(8):
        nested = f"sum({nested} for n in row)"
    state = "state: {row: {start: [1, 2, 3, 4, 5, 6, 7, 8]}, x: {start: 0}}"
    for fault in faults(ruleset(tmp_path, state, flow(f"- x = {nested}")), seed=1):
        assert fault.id == "work_limit"
