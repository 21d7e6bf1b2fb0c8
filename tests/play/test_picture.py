"""The Automa at a glance."""

from tabletop import DEALT, LOOT, bruges_turn, edited, libertalia, orchard

import interpreter
from interpreter.cli.picture import whole


def picture(game):
    """What has changed, and then all of it, as a resumed game shows it."""
    return "\n".join([*game.reply.picture, *whole(game._session.views)]).replace("\xa0", " ")


def row(game, label):
    return next(line for line in picture(game).splitlines() if line.startswith(label))


def test_bruges_shows_the_grid_with_its_marker():
    drawn = picture(bruges_turn("house", ""))
    assert "[1 house]  2 person  3 canal  4 threat  5 workers  6 guilders" in drawn
    assert "house > [person] > guilders > canal" in drawn


def test_bruges_shows_hand_houses_canals_and_threats():
    game = bruges_turn("house", "threats.red = 2, canals.right.built = 3", "")
    assert "houses 1" in picture(game)
    assert "red 9 (laurel)" in row(game, "hand")
    assert "right 3" in row(game, "canals")
    assert "red 2" in row(game, "threats")


def test_libertalia_picks_her_card_out_of_the_hand_and_shows_the_island():
    game = libertalia(DEALT, LOOT, "14 22 r2")
    cards = row(game, "hand").partition(":")[2].strip().split(", ")
    assert cards[:4] + cards[5:] == ["3", "8e", "12", "17e", "31"]
    assert "25" in cards[4]
    assert cards[4] != "25"
    assert "14 (you), 22 (pilferer), 25 (automa)" in row(game, "island")


def test_of_two_like_cards_the_one_played_is_picked_out():
    crates = row(orchard("p5 p5 a1", ""), "stall").partition(":")[2].strip().split(", ")
    assert crates[0] != "pear 5"
    assert crates[1:] == ["pear 5", "apple 1"]


def test_any_ruleset_gets_a_picture_of_what_it_declares():
    drawn = picture(orchard("a3 p5", ""))
    assert all(part in drawn for part in ["[1 field]", "2 market", "coins 8", "trees 0", "apple 3"])
    assert "weather" not in drawn


def test_the_picture_follows_the_declarations(tmp_path):
    path = edited(tmp_path, ("max: 99, show: true", "max: 99"), ("round: {start: 0,", "round: {show: true, start: 0,"))
    drawn = picture(orchard("a3", "", rules=interpreter.load(path)))
    assert "round 2" in drawn
    assert "coins" not in drawn


def test_a_look_or_a_refusal_draws_nothing():
    game = orchard("a3", "")
    assert game.send("score").picture == game.send("nonsense").picture == []
