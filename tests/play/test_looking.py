"""`why`, `state`, `score`, `log`, `rules` and `help`."""

import re

import pytest
from support import ROOT, said, send
from tabletop import DEALT, LOOT, ORCHARD, WHOLE_GAME, bruges, bruges_turn, edited, libertalia, orchard

import interpreter


def shown(game, line):
    return said(send(game, line)).replace("\xa0", " ")


def line_with(text, *parts):
    found = [line for line in text.splitlines() if all(part.lower() in line.lower() for part in parts)]
    assert found, (parts, text)
    return found[0]


def line_number(words):
    return next(at for at, line in enumerate(ORCHARD.read_text("utf-8").splitlines(), 1) if words in line)


@pytest.fixture
def why():
    """Too poor to plant, it sells the sweeter of its two heavy crates."""
    return shown(orchard("a5 p2 u5", ""), "why more")


def test_why_gives_each_row_with_its_condition_values_and_answer(why):
    assert line_with(why, "rich", "does not fit", "fewer than 6", "coins (3)")
    assert why.index("rich") < why.index("poor") < why.index("open")


def test_why_names_a_skipped_action(why):
    assert "fewer than 6" in line_with(why, "plant", "skipped")


def test_why_gives_what_each_rung_leaves(why):
    assert line_with(why, "apple 5, pear 2, plum 5")
    assert "apple 5, plum 5" in line_with(why, "heavy")
    assert "plum 5" in line_with(why, "sweet")
    assert "apple 5" not in line_with(why, "sweet")


@pytest.mark.parametrize("rule", ["rich", "poor", "heavy", "sweet"])
def test_why_cites_the_file_and_line(why, rule):
    assert re.search(rf"orchard\.yaml:{line_number(f'{rule}:')}\b", line_with(why, rule))


def test_why_tells_the_printed_rule_from_our_ruling(why):
    assert "as printed" in line_with(why, "heavy")
    assert "our ruling" in line_with(why, "sweet")
    assert "The sheet is silent on equal crates." in why


def test_why_credits_a_house_rule_to_its_variant(tmp_path):
    edited(tmp_path)
    (tmp_path / "light.yaml").write_text(
        "format: 1\nid: light\nextends: orchard.yaml\nabout: Light first.\n"
        "change:\n  priorities.to_sell.prefer.heavy: {lowest: weight}\n"
    )
    line = line_with(shown(orchard("a5 p2", "", rules=interpreter.load(tmp_path / "light.yaml")), "why more"), "heavy")
    assert "light.yaml:6" in line
    assert "as printed" not in line


def test_why_keeps_the_values_of_that_moment(why):
    assert shown(orchard("a5 p2 u5", "", "coins = 50", "gift 1"), "why more") == why


def test_why_goes_back_with_a_number_and_with_undo(why):
    game = orchard("a5 p2 u5", "", "", "")
    assert shown(game, "why more") != why
    assert shown(game, "why more 2") == why
    send(game, "undo")
    assert shown(game, "why more") == why


def test_why_before_any_play_says_so():
    assert "not decided" in shown(orchard(), "why more")


def test_why_tells_a_choice_once():
    assert shown(bruges_turn("canal", ""), "why more").count("Priority list discard") == 1


def test_why_gives_the_reason_that_an_action_could_not_be_done():
    assert "it can spare no worker" in shown(bruges_turn("house", "workers = 0", ""), "why more")


def test_why_cites_real_lines_of_a_shipped_ruleset():
    text = shown(libertalia(DEALT, LOOT, "14 22 r2"), "why more")
    number = re.search(r"libertalia\.yaml:(\d+)", line_with(text, "bad and good"))[1]
    assert "bad_and_good" in (ROOT / "rulesets/libertalia.yaml").read_text("utf-8").splitlines()[int(number) - 1]


@pytest.mark.parametrize("lines", [(DEALT, LOOT), (LOOT,)], ids=["default", "quick"])
def test_why_explains_the_row_that_the_question_names(lines):
    game = libertalia(*lines, variants=() if DEALT in lines else ("quick",))
    assert " fits: " in line_with(shown(game, "why more"), "bad and good")


def test_state_lists_all_but_what_a_player_may_not_see():
    game = orchard("a3 p5")
    text = shown(game, "state")
    assert set(game.reply.state) <= {line.split()[0] for line in text.splitlines()}
    assert line_with(text, "stall", "apple 3, pear 5")
    assert "4321" not in text
    assert not re.search(r"1[01]\d", line_with(text, "chores", "20"))


def test_score_is_the_score_so_far():
    text = shown(orchard("trees = 2"), "score")
    assert re.findall(r"(\w+) +(\d+)$", text, re.MULTILINE) == [("trees", "10"), ("coins", "3"), ("total", "13")]


def test_log_tells_the_game_in_order_without_what_was_undone():
    text = shown(orchard("a3 p5", "", "u9", "undo", "u4", ""), "log")
    assert text.index("Take pear 5") < text.index("plum 4") < text.index("Plant a tree")
    assert "plum 9" not in text


def test_log_with_a_number_tells_the_last_lines():
    text = shown(orchard(*WHOLE_GAME[:4]), "log 2")
    assert "plum 4" in text
    assert "pear 5" not in text


def test_rules_shows_the_grid_the_priorities_and_the_score():
    text = shown(orchard(), "rules")
    assert all(part in text for part in ["coins >= tree_cost", "plum, pear, apple", "trees * 5"])


def test_rules_with_a_name_shows_that_rule_alone():
    text = shown(orchard(), "rules plant")
    assert "trees += 1" in text
    assert "trees * 5" not in text


@pytest.mark.parametrize("line", ["help", "?", "HELP", "/help", "/?"])
def test_help_gives_an_answer_a_correction_and_every_command(line):
    text = shown(orchard(), line)
    assert all(part in text for part in ["a3 p5", "coins +", "It is given coins."])
    first_words = {line.split()[0] for line in text.splitlines() if line.strip()}
    assert first_words >= {"gift", "undo", "redo", "why", "state", "score", "log", "rules", "help", "quit"}


def test_help_offers_only_what_can_be_typed_now():
    assert "Score now" in shown(bruges(""), "help")
    assert "Score now" not in shown(bruges(), "help")
    assert "gift" not in shown(orchard(*WHOLE_GAME), "help")


@pytest.mark.parametrize("sit_down", [orchard, bruges, libertalia])
def test_the_corrections_in_help_can_be_typed(sit_down):
    examples = line_with(shown(sit_down(), "help"), "+", ";").split(";")
    assert [sit_down().send(example).error for example in examples] == [None] * len(examples)
