"""Lines as players really type them, in each language."""

import re
from contextlib import suppress
from itertools import permutations, product
from string import ascii_lowercase

import pytest
from support import said, send, shipped
from tabletop import edited, of_kind, orchard, refused

import interpreter
from interpreter.core.checker.value_reader import read
from interpreter.core.tree.types import Choice
from interpreter.play.offered_corrections import Offers
from interpreter.words.translations import changed_letters, wording_for

NAMED = ('turn: {text: "Take your turn. It has {coins} coins."}', "turn: {text: Name it., type: text}")
COMMANDS = """commands:
  first_player: {about: It starts., do: coins = 11}
  first_harvest_day: {about: It harvests., takes: {amount: number}, do: coins = amount}
  log_cabin: {about: It builds., do: coins = 13}
  call: {about: A name., takes: {words: text}, do: coins = 14}
  call_off: {about: No more., do: coins = 15}
"""


def changed(folder, *changes):
    return interpreter.load(edited(folder, *changes))


def asking_for(folder, kind):
    question = (NAMED[0], f"turn: {{text: How many?, type: {kind}}}")
    return orchard("", rules=changed(folder, question))


def test_a_slash_makes_a_correction_at_a_question_for_text(tmp_path):
    game = orchard("", rules=changed(tmp_path, NAMED))
    reply = send(game, "/coins +3 trees = 2")
    assert (reply.question.id, reply.state["coins"], reply.state["trees"]) == ("turn", 6, 2)
    assert refused(game, "/coin_s +3").id in ("no_state", "no_part")
    assert refused(game, "/rounds = 2").id == "is_a_setting"
    assert "Read: coins +3." in said(send(game, "coins +3"))


@pytest.mark.parametrize(
    ("line", "coins"),
    [
        ("first player", 11),
        ("/First Player", 11),
        ("first-player", 11),
        ("first pl", 11),
        ("first harvest day 12", 12),
        ("first harvest 4+6", 10),
        ("log cabin", 13),
        ("call off", 14),  # `call` takes any text
        ("call_off", 15),
    ],
)
def test_a_command_may_be_typed_with_spaces(tmp_path, line, coins):
    assert orchard(line, rules=changed(tmp_path, ("commands:\n", COMMANDS))).reply.state["coins"] == coins


@pytest.mark.parametrize("code", ["en", "it", "de"])
def test_a_setting_says_how_it_is_changed(code):
    rules = shipped("bruges")
    game, words = interpreter.start(rules, lang=code), wording_for(rules, code)
    # The beginning of a name of state stands for that state.
    for name in [each for each in rules.settings if not any(state.startswith(each) for state in rules.state)]:
        for line in (f"{name} = 6", f"{words.label(name)} +1", words.name(name)):
            refusal = refused(game, line)
            assert refusal.id == "is_a_setting", line
            assert f"automa resume --reload --set {name}=" in refusal.text
    assert refused(game, "reputation_limit = 6").text.endswith("--set reputation_limit=6")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("tree cost = 2", "is_a_setting"),
        ("coins +1, rounds = 5", "is_a_setting"),
        ("to_sell = a3", "derived"),
        ("spare = 3", "derived"),
        ("bonus +2", "is_a_score_line"),
        ("delivery = a3", "is_a_question"),
        ("hard = yes", "is_a_level"),
        ("plant +1", "is_a_rule"),
        ("coins gold +1", "no_part"),
        ("coins +1 treez +1", "no_state"),
    ],
)
def test_a_correction_of_something_else_says_what_that_is(tmp_path, line, fault):
    rules = changed(tmp_path, ("score:\n", "terms:\n  spare: coins - 1\nscore:\n  bonus: spare\n"))
    assert refused(orchard(rules=rules), line).id == fault


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "guilders +2 points +1"),
        ("en", "guilders +2 and points = 6"),
        ("en", "hand + red 6 worker guilders + 2 threats red +1 points +1"),
        ("en", "guilders = 3+4 points -2+3"),
        ("it", "fiorini +2 e punti +1"),
        ("de", "Gulden +2 und Punkte +1"),
    ],
)
def test_corrections_need_no_comma(code, line):
    game = interpreter.start(shipped("bruges"), lang=code)
    before, after = game.reply.state, send(game, line).state
    assert (after["guilders"], after["points"]) == (before["guilders"] + 2, before["points"] + 1)
    assert send(game, "undo").state == before


@pytest.mark.parametrize(
    ("kind", "line", "value"),
    [
        ("number", "4+6", "10"),
        ("number", "4 + 6 - 1", "9"),
        ("number", "2+3x4", "14"),
        ("maybe number", "-2*3", "-6"),
        ("number by side", "4+6 27", "you 10, automa 27"),
        ("number by side", "4+6", "you 4, automa 6"),
        ("list of number", "4+6", "4, 6"),
    ],
)
def test_a_number_may_be_a_sum_where_it_is_nothing_else(tmp_path, kind, line, value):
    assert f"Read: {value}." in said(send(asking_for(tmp_path, kind), line))


def test_a_sum_keeps_to_the_range_and_never_joins_the_items_of_a_list(tmp_path):
    assert "10 is not between 1 and 9" in refused(asking_for(tmp_path, "number 1..9"), "4+6").text
    refused(asking_for(tmp_path, "list of number 1..9"), "8-3")


@pytest.mark.parametrize("code", ["en", "it", "de"])
def test_a_refused_command_says_what_it_is_for(code):
    rules = shipped("libertalia")
    text = refused(interpreter.start(rules, lang=code), "remove automa").text
    assert f'"{wording_for(rules, code).name("move")}"' in text


def noted(code, line, save=False):
    """A game in that language, whose Automa is about to use its one person. The line is typed last."""
    game = interpreter.start(shipped("bruges"), seed=1, lang=code, save=save)
    send(game, "", "33444", "red 6 worker " * 5, "play = 2", "turn = house")
    send(game, "houses = 1, persons = red 6 worker, play = 1", "hand = none", line)
    return game


@pytest.mark.parametrize("later", ["en", "it", "de"])
@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "note 1 guilders +2, hand + b3l"),
        ("it", "nota 1 fiorini +2 mano + b3a"),
        ("it", "persons[1].note = guilders +2 hand + b3a"),  # `a` is laurel here, and `always` in English
        ("de", "Notiz 1 Gulden +2, Hand + b3l"),
    ],
)
def test_a_note_means_what_it_meant_when_it_was_typed(tmp_path, code, line, later):
    noted(code, line, tmp_path / "game").close()
    with interpreter.resume(tmp_path / "game", lang=later) as game:
        asked = send(game, "")
        assert line.endswith(asked.state["persons"][0]["note"])
        if later != code:
            assert f"{wording_for(shipped('bruges'), later).name('guilders')} +2" in asked.question.hint
        _, offer = game._session.reader.offers.pending()[1]
        assert offer["value"][0]["symbol"] == "laurel"
        # The Automa goes on to play the card that it gained, so the state would show more than the offer.
        assert re.findall(r"\d+", of_kind(send(game, ""), "read")[0]) == ["2", "5", "7"]


def test_a_note_is_offered_from_a_save_that_does_not_give_its_language(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Offers, "with_language", lambda self, entry: entry)
        noted("it", "nota 1 fiorini +2", tmp_path / "game").close()
    with interpreter.resume(tmp_path / "game", lang="en") as game:
        assert "Enter: guilders +2" in send(game, "").question.hint


def test_a_note_in_words_of_another_language_stays_words():
    assert "Enter: go on" in send(noted("en", "note 1 fiorini +2"), "").question.hint


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
@pytest.mark.parametrize(("earlier", "later"), list(permutations(["en", "it", "de"], 2)))
def test_a_change_of_language_names_each_letter_that_is_read_as_another_value(game, earlier, later):
    rules = shipped(game)
    old, new = wording_for(rules, earlier), wording_for(rules, later)
    notice, expected = " ".join(changed_letters(rules, earlier, new)), set()
    for kind, letter in product([each for each in rules.types.values() if isinstance(each, Choice)], ascii_lowercase):
        with suppress(interpreter.AutomaError):
            if read(kind, letter, old) != (now := read(kind, letter, new)):
                expected.add((letter, new.word(kind, now)))
    assert set(re.findall(r"\b(\w) = ([^(]+) \(", notice)) == expected


def test_a_change_of_language_is_announced_once(tmp_path):
    with interpreter.start(shipped("bruges"), save=tmp_path / "game") as game:
        send(game, "")
    with interpreter.resume(tmp_path / "game", lang="it") as game:
        assert "l = lavoratore (non alloro)" in of_kind(game.reply, "warning")[0]
        send(game, "33444")
    with interpreter.resume(tmp_path / "game", lang="it") as game:
        assert of_kind(game.reply, "warning") == []
