"""Answers as people type them, and what the program makes of a slip."""

import pytest
from support import said, send
from tabletop import (
    DEALT,
    FIVE_CARDS,
    LOOT,
    QUIET_DICE,
    bruges,
    bruges_turn,
    edited,
    libertalia,
    of_kind,
    orchard,
    refused,
)

import interpreter

AT = {
    "dice": lambda: bruges(""),
    "drawn": lambda: bruges("", QUIET_DICE, "hand = p3o p3o p3o"),
    "turn": lambda: bruges_turn("house"),
    "majorities": lambda: bruges_turn("house", "play = 4", ""),
    "dealt": libertalia,
    "loot": lambda: libertalia(DEALT),
    "played": lambda: libertalia(DEALT, LOOT),
    "take": lambda: libertalia(DEALT, LOOT, "40 22 r2", ""),
}
SPELLINGS = {
    ("dice", "blue 5, yellow 2, red 6, brown 1, purple 4"): [
        "52614",
        "5 2 6 1 4",
        "5,2,6,1,4",
        " 5, 2,6\t14 ",
        "red 6, blue 5 y2 n1 p4",
    ],
    ("drawn", "red 6 (worker), blue 0 (always)"): [
        "r6w b0a",
        "R6W,B0A",
        "red 6 worker, blue 0 always",
        "Red 6 Worker Blue 0 Always",
        "re 6 wo, blu 0 al",
        "r 6 w b 0 i",
        "red 6 (worker), blue 0 (always)",
    ],
    ("majorities", "persons, canals"): ["persons canals", "Persons, Canals", "per can", "p c", "persons and canals"],
    ("dealt", "3, 8e, 12, 17e, 25, 31"): [DEALT, "3, 8E, 12, 17E, 25, 31", "3 8 e 12 17 e 25 31"],
    ("loot", "chest, hook, relic; saber, amulet, barrel; map, map, relic; hook, amulet, barrel"): [
        LOOT,
        "CHR,SAB,MMR,HAB",
        "chest hook relic, saber amulet barrel, map map relic, hook amulet barrel",
    ],
    ("played", "you 14, Pilferer 22, 2 from the right"): ["14 22 r2", "14, 22, R2", "14 22 right 2", "14 22 2r"],
    ("take", "hook"): ["h", "HOOK", "ho"],
    ("take", "Read: chest."): ["ch"],
    ("take", "chest, hook"): ["c h", "chest and hook"],
    ("take", "none"): ["none", "Nothing"],
}


@pytest.mark.parametrize(
    ("question", "meaning", "line"), [(*key, line) for key, lines in SPELLINGS.items() for line in lines]
)
def test_an_answer_is_read_however_it_is_spelt_and_said_back(question, meaning, line):
    game = AT[question]()
    assert game.reply.question.id == question
    assert meaning in of_kind(send(game, line), "read")[0]


@pytest.mark.parametrize(
    ("question", "line", "reason"),
    [
        ("dice", "5 2 6 1 7", "7 is not between 1 and 6"),
        ("dice", "5 2 6 1 4 3", "3"),
        ("dice", "", "needs an answer"),
        ("drawn", "r6w", "2 cards"),
        ("drawn", "g6w b0a", "g6w"),
        ("drawn", "r66w b0a", "66"),
        ("turn", "r6w", "Enter"),
        ("majorities", "persons canls", "canls"),
        ("dealt", "3 8 12 17 25 37", "no 37"),
        ("dealt", "3 8 12 17 25", "6 are needed together, and I read 5"),
        ("dice", "5261", "5 are needed together, and I read 4"),
        ("dealt", "3 e8 12 e17 25 31", "e8"),
        ("turn", "no", "Enter"),
        ("turn", "end", '"last"'),
        ("turn", "canals +1", "canals.left"),
        ("loot", "chr sab mmr", "4 days"),
        ("loot", "ccc ccc mmr hab", "chest"),
        ("take", "map", "chest, hook, relic"),
    ],
)
def test_a_slip_gets_its_reason_and_the_same_question(question, line, reason):
    assert reason in refused(AT[question](), line).text


@pytest.mark.parametrize("question", ["dice", "drawn", "dealt", "loot", "played", "take"])
def test_an_unreadable_line_gets_an_example_that_is_accepted(question):
    game = AT[question]()
    _, found, example = refused(game, "zzz").text.rpartition("For example: ")
    assert found
    assert game.send(example).error is None


def test_the_question_shows_its_letters():
    hint = AT["drawn"]().reply.question.hint.replace("\xa0", " ")
    assert all(pair in hint for pair in ["b = blue", "n = brown", "p = purple", "w = worker", "l = laurel"])


def test_enter_takes_the_default_that_was_shown():
    game = bruges()
    assert "Enter: you" in game.reply.question.hint.replace("\xa0", " ")
    assert "you" in of_kind(send(game, "  "), "read")[0]


def test_a_prefix_of_two_words_is_not_guessed(tmp_path):
    rules = interpreter.load(edited(tmp_path, ("plum: u}", "plum: u, peach: c}")))
    game = orchard(rules=rules)
    refused(game, "pea 3")
    assert send(game, "peac 3").state["stall"] == [{"fruit": "peach", "weight": 3}]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("udno", "undo"),
        ("/udno", "undo"),
        ("hlep", "help"),
        ("scroe", "score"),
        ("exrta", "extra"),
        ("gilders +3", "guilders"),
        ("threats.rde +1", "red"),
        ("threat yelow", "yellow"),
    ],
)
@pytest.mark.parametrize("question", ["dice", "drawn", "turn"])
def test_a_near_miss_gets_a_suggestion(question, line, meant):
    assert f'Did you mean "{meant}"?' in refused(AT[question](), line).text


def test_a_far_miss_gets_none():
    assert "Did you mean" not in refused(AT["turn"](), "xylophone +3").text


def test_an_answer_comes_before_a_command_and_a_slash_before_both(tmp_path):
    rules = interpreter.load(edited(tmp_path, ('coins."}', 'coins.", type: text}')))
    game = orchard("a3", "undo", rules=rules)
    assert game.reply.state["round"] == 2
    assert send(game, "/undo").state["round"] == 1


def test_a_rulesets_command_comes_before_a_built_in_one(tmp_path):
    game = orchard("log 2", rules=interpreter.load(edited(tmp_path, ("gift:", "log:"))))
    assert game.reply.state["coins"] == 5
    assert send(game, "/log 2").state["coins"] == 5


def test_a_command_and_a_state_of_like_name_are_told_apart():
    assert bruges("threats.red = 2", "threat red").reply.state["threats"]["red"] == 0


def test_a_command_is_said_back():
    assert "threat yellow" in said(bruges("THREAT ye").reply)


def test_a_command_for_one_question_is_refused_at_the_others():
    assert refused(bruges("", QUIET_DICE, FIVE_CARDS), "end").id == "not_now"


def test_one_stray_letter_neither_quits_nor_undoes():
    game = AT["turn"]()
    assert all(refused(game, letter) for letter in "qur")


@pytest.mark.parametrize(
    "line", ["9" * 5000, "a" * 100_000, "\x00", "\x1b[2J", "{coins}", "=", "/", "coins +²", "\ud800"]
)
def test_a_cat_on_the_keyboard_changes_nothing(line):
    assert len(refused(orchard(), line).text) < 400
