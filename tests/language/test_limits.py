"""Past each limit there is a refusal that names it. benchmarks/hostile.py measures how soon, and in how much memory."""

from zlib import crc32

import pytest
from invented import begin, faults_of, ruleset, write
from support import send

import interpreter
from benchmarks.hostile_files import HOSTILE, SLOW, written
from interpreter.core import limits
from interpreter.core.emitter.program import Program


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_with_the_limit_that_it_is_past(tmp_path, name):
    with pytest.raises(interpreter.AutomaError) as caught:
        interpreter.start(interpreter.load(written(name, tmp_path)))
    first = next(fault for fault in caught.value.faults if not fault.warning)
    assert HOSTILE[name].words in first.message and first.place


@pytest.mark.parametrize("name", SLOW)
def test_rules_within_the_other_limits_are_refused_at_the_budget_of_a_load(tmp_path, name):
    (fault,) = [fault for fault in faults_of(written(name, tmp_path)) if not fault.warning]
    assert f"limit of {limits.LOAD_WORK} units of work" in fault.message and fault.place


def test_a_saved_game_resumes_though_its_rules_are_past_the_budget(tmp_path, monkeypatch):
    interpreter.start(interpreter.load("bruges"), save=tmp_path / "game.automa").close()
    monkeypatch.setattr(limits, "LOAD_WORK", 50_000)
    assert faults_of("bruges")[0].id == "too_much_to_load"
    with interpreter.resume(tmp_path / "game.automa") as game:
        assert game.reply.question


def test_a_hundred_warnings_do_not_hide_a_fault(tmp_path):
    unused = ", ".join(f"s{n}: {{start: 1}}" for n in range(120))
    rules = ruleset(tmp_path, "settings: {z: {default: 0}}", f"state: {{{unused}, n: {{type: number, start: 1 // z}}}}")
    assert [fault.id for fault in faults_of(rules) if not fault.warning] == ["divided_by_zero"]


def test_loops_too_deep_to_run_are_found_at_load(tmp_path):
    assert "too_nested" in [fault.id for fault in faults_of(written("loops within loops", tmp_path))]


@pytest.mark.parametrize("nested", [False, True])
def test_a_hostile_save_is_refused(tmp_path, nested):
    line = '{"format":1,"rules":' + "[" * 600 + "]" * 600 + "}"
    content = f'{line[:-1]},"crc":{crc32(line.encode())}}}' if nested else "x\n" * (limits.SAVE_LINES + 1)
    with pytest.raises(interpreter.AutomaError, match="not a saved game" if nested else "past the limit"):
        interpreter.resume(write(tmp_path / "game.automa", content))


def test_a_refusal_in_play_names_the_rule_and_leaves_the_game_as_it_was(tmp_path):
    game = begin(tmp_path, "state:\n  n: {start: 0}\ncommands:\n  spin: {about: Spin., do: {until: n < 0, do: n += 1}}")
    reply = game.send("spin")
    assert reply.error.id == "work_limit" and "commands.spin" in reply.error.text
    assert send(game, "n +1").state == {"n": 1}


def test_a_line_may_be_as_long_as_its_limit_and_no_longer(tmp_path):
    game = begin(tmp_path, "state:\n  n: {start: 0, show: true}")
    assert game.send("n +1".ljust(limits.LINE_LENGTH)).state == {"n": 1}
    assert game.send("n +1".ljust(limits.LINE_LENGTH + 1)).error.id == "line_limit"


def test_ten_times_a_large_games_pieces_are_within_the_limits(tmp_path):
    rules = """
        decks:
          deck:
            cards: numbers(1, 2000)
        priorities:
          best:
            among: deck.pile
            prefer: {odd: {favour: it % 2 == 1}, high: {highest: it}}
        score:
          best: ranked(best)[1]
        flow:
          main: {say: Done.}
    """
    assert interpreter.start(interpreter.load(ruleset(tmp_path, rules))).reply.total == 1999


def test_no_word_of_an_authors_is_in_the_compiled_code(tmp_path):
    rules = """
        state:
          __import__: {start: 1}
          secret_name: {type: text, start: "'); secret_call(); ('"}
        flow:
          secret_phase:
            say: "{__import__} {secret_name} {'secret_text'} {{secret_name.__class__}}"
    """
    loaded = interpreter.load(ruleset(tmp_path, rules))
    for watched in (True, False):
        source = "\n".join(line.text for lines in Program.of(loaded, watched).listings.values() for line in lines)
        assert "def " in source and "secret" not in source and "__" not in source
    assert (
        interpreter.start(loaded).reply.events[1].text == "1 '); secret_call(); (' secret_text {secret_name.__class__}"
    )
