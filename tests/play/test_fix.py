"""Mending an earlier line, and taking that back, in one sitting or over many."""

from random import Random

import pytest
from tabletop import orchard_rules

from interpreter import AutomaError
from interpreter.engine.chance import Chance
from interpreter.engine.history import History
from interpreter.saves.format import summary
from interpreter.saves.journal import Journal, reopen
from interpreter.saves.store import MemoryStore
from interpreter.session.line_reader import LineReader
from interpreter.text.wording import ENGLISH

ENTER = {"answer": None}


def apples(weight):
    return {"answer": [{"fruit": "apple", "weight": weight}]}


def coins(sign, value):
    return {"corrections": [{"path": ["coins"], "sign": sign, "value": value}]}


def played(*inputs):
    history = History(orchard_rules(), Chance(7))
    history.begin(history.opening)
    for entry in inputs:
        history.apply(entry)
    return history


def inputs_of(moves):
    return [move.input for move in moves if move.input]


def standing(history):
    state = {name: typed.value for name, typed in history.now.state.items()}
    return inputs_of(history.moves), state, history.now.question and history.now.question.name


def test_a_fix_plays_the_later_lines_again():
    history = played(apples(3), ENTER, coins("+", 1))
    change = history.fix(1, apples(9))
    assert history.now.state["coins"].value == 3 + 9 + 1
    assert (change.number, change.dropped) == (1, [])
    assert inputs_of(change.old) == [apples(3), ENTER, coins("+", 1)]
    assert inputs_of(change.new) == [apples(9), ENTER, coins("+", 1)]


@pytest.mark.parametrize(("line", "kept"), [(apples(1), 2), (coins("+", 1), 1)], ids=["refused", "other question"])
def test_lines_are_dropped_from_the_first_that_does_not_fit(line, kept):
    lines = [apples(9), ENTER, coins("-", 12), coins("+", 1)]
    assert inputs_of(played(*lines).fix(1, line).dropped) == lines[kept:]


@pytest.mark.parametrize(("number", "line"), [(2, coins("-", 50)), (0, ENTER), (4, ENTER)])
def test_a_fix_that_is_refused_changes_nothing(number, line):
    history = played(apples(3), ENTER, apples(4), ENTER)
    history.undo()
    with pytest.raises(AutomaError):
        history.fix(number, line)
    history.redo()
    assert standing(history) == standing(played(apples(3), ENTER, apples(4), ENTER))


def test_a_line_is_read_against_an_earlier_question_without_touching_the_game():
    history = played(apples(3), ENTER, coins("+", 1))
    earlier = history.before(2)
    assert (earlier.now.question.name, LineReader(earlier, ENGLISH).read("")) == ("turn", [ENTER])
    earlier.apply(ENTER)
    history.apply(apples(2))
    history.apply(ENTER)
    assert standing(history) == standing(played(apples(3), ENTER, coins("+", 1), apples(2), ENTER))


def test_a_fix_that_a_crash_cut_short_is_not_in_the_save():
    history, store = played(apples(3), ENTER, coins("+", 1)), MemoryStore()
    journal = Journal(store, history, "en")
    journal.changed()
    before, old = standing(history), store.news().content
    history.fix(1, apples(9))
    journal.changed()
    new = store.news().content
    for cut in [*range(0, len(new) - 1, 97), new.index(b"\n") + 1]:
        assert standing(reopen(MemoryStore(old + new[:cut])).history) == before


def as_far_as_they_fit(lines, number, line):
    """Each line with the question that it was typed at, worked out by playing from the start."""
    history = played(*(entry for _, entry in lines[: number - 1]), line)
    for question, entry in lines[number:]:
        try:
            if not history.now.question or history.now.question.name != question:
                break
            history.apply(entry)
        except AutomaError:
            break
    return [(move.question, move.input) for move in history.moves[1:]]


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_lines_fixes_undos_and_resumes_is_a_stack_of_games(seed):
    random, history, store = Random(seed), played(), MemoryStore()
    journal, kept, games, ahead = Journal(store, history, "en"), b"", [[]], []
    for _ in range(70):
        act, count, lines = random.choice("lllffuurs"), random.randint(1, 3), games[-1]
        number = random.randint(1, len(lines)) if act == "f" and lines else len(lines) + 1
        question = history.moves[number - 1].after.question
        if act in "lf" and question:
            answer = apples(random.randint(1, 9)) if question.name == "delivery" else ENTER
            line = random.choice([answer, coins("=", random.randint(0, 99))])
            history.fix(number, line) if number <= len(lines) else history.apply(line)
            games.append(as_far_as_they_fit(lines, number, line))
            ahead = ahead[:-1] if history.undone else []
        elif (act == "u" and len(games) > 1) or (act == "r" and ahead):
            change = history.undo(count) if act == "u" else history.redo(count)
            for _ in range(min(count, len(games) - 1 if act == "u" else len(ahead))):
                ahead.append(games.pop()) if act == "u" else games.append(ahead.pop())
            assert inputs_of(change.old) == [entry for _, entry in lines[change.number - 1 :]]
            assert inputs_of(change.new) == [entry for _, entry in games[-1][change.number - 1 :]]
        elif act == "s" and kept:
            history, journal, notices, _ = reopen(store := MemoryStore(kept))
            assert notices == []
        assert journal.changed([("lines", len(games[-1]))]) == []
        news = store.news()
        kept = news.content if news.whole else kept + news.content
        assert standing(history) == standing(played(*(entry for _, entry in games[-1])))
        assert len(history.undone) == len(ahead)
        assert (summary(kept).lines, summary(kept).progress) == (len(games[-1]), [("lines", len(games[-1]))])
