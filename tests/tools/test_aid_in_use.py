"""What a player who has only the words must not be left to guess."""

import re
from functools import cache

import pytest
from click.testing import CliRunner
from support import ROOT, said

import interpreter
from interpreter.cli.commands import automa

BOTS = {path.stem: str(path) for path in sorted((ROOT / "docs" / "examples").glob("*.yaml"))}
# These have no sentence of their own for `why`, so all of its words are the describer's.
UNWORDED = {name: str(ROOT / f"tests/frozen/release-2/bots/{name}.yaml") for name in ("shepherd", "gardener")}
WRONG_CASE = {
    "de": r"\b(?:(?:von|zu|bei|aus|nach|gleich) (?:die|das|du)|(?:für|ohne|Setz|Leg|Nimm|Misch) (?:der|du))\b",
    "it": r"\b(?:(?:di|a|da|in|su) (?:il|la|tu)|per tu)\b",
}


@cache
def aid(game, lang="en"):
    shown = CliRunner().invoke(automa, ["show", BOTS.get(game, game), "--aid", "--lang", lang])
    return " ".join(shown.output.split())


@pytest.mark.parametrize("lang", WRONG_CASE)
@pytest.mark.parametrize("game", [*BOTS, "bruges", "libertalia"])
def test_an_article_takes_the_case_of_the_word_before_it(game, lang):
    assert re.findall(WRONG_CASE[lang], aid(game, lang)) == []


def test_a_change_that_an_instruction_tells_too_is_marked():
    assert "It finds 3 coins. For the record: It gains 3 coins." in aid("smuggler")
    assert "way to the knight (on a tie, the first in order). So: Move the dragon" in aid("dragon")


def test_a_translation_does_not_settle_what_is_still_open():
    assert "linken/rechten" in aid("bruges", "de")


def test_a_turn_is_not_told_as_an_equation():
    assert "If it is your turn:" in aid("fishers")
    assert "Wenn du am Zug bist:" in aid("fishers", "de")


def test_why_says_what_was_counted_for_a_double_turn():
    game = interpreter.start(interpreter.load(UNWORDED["shepherd"]), seed=3)
    game.send("")
    assert re.search(r"2 goes.* once for each marker .*\(shepherd shed, dog shed\)", str(said(game.send("why"))))


def test_what_is_so_does_not_read_as_the_condition_that_failed():
    game = interpreter.start(interpreter.load(UNWORDED["shepherd"]), seed=3)
    game.send("")
    assert "A condition fails, since the space of shepherd is shed (not meadow)." in str(said(game.send("why more")))


@pytest.mark.parametrize("seed", [3, 4, 5])
def test_the_reason_for_a_double_turn_is_kept_when_room_is_short(seed):
    game, doubles = interpreter.start(interpreter.load(UNWORDED["shepherd"]), seed=seed, lang="de"), 0
    while game.reply.question:
        places = game.send("").state["at"]
        if places["shepherd"] == places["dog"]:
            doubles += 1
            assert "2-mal" in str(said(game.send("warum")))
    assert doubles


def test_a_number_that_levels_change_is_named_where_it_counts():
    assert "2 (flames) dealt out" in aid("dragon")
    assert "0 (windfalls) | windfall" in aid("smuggler")


def test_a_piece_starts_on_a_space_and_not_with_a_count():
    assert "Knight: space 4." in aid("dragon")


def test_a_command_is_said_in_its_own_words_before_its_steps():
    assert re.search(r"She loses loot \(token\): She loses that token\..*Take the token out", aid("libertalia"))


def why_after(bot, *lines, seed=1):
    game = interpreter.start(interpreter.load(BOTS.get(bot, bot)), seed=seed)
    replies = [game.send(line) for line in lines]
    return replies[-1], said(game.send("why"))


def test_a_test_that_spoke_against_the_move_is_not_given_as_its_reason():
    _, why = why_after("dragon", "3", "2", "yes")
    assert 'Breathe? Yes, because you answered yes to "Is your knight without a shield?".' in why


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_instruction_of_several_bots_gets_its_card(seed):
    reply, why = why_after("fishers", "yes", seed=seed)
    assert why.count("The card that was drawn") == sum(each.kind == "say" for each in reply.events) > 3


def test_the_last_row_of_a_table_names_what_was_looked_up_after_the_roll():
    _, why = why_after(UNWORDED["gardener"], *["sun"] * 5)
    assert re.search(r"The roll was sun.*\n *Job \(season: summer, sky: sun\): cut if possible, or else plant", why)


def test_a_lot_names_what_it_decided_between():
    _, why = why_after(UNWORDED["gardener"], "sun")  # it has no flower yet, so the two on offer are level
    assert why.index("(seeds)") < why.index("Why ")
    offer = re.search(r"The roll was (\w+), (\w+) \(seeds\)", why).groups()
    assert set(re.search(r"Why (\w+)\? Because .* tied with (\w+), .* drawn by lot", why).groups()) == set(offer)


def test_a_double_turn_is_explained_at_its_first_action_though_that_is_only_a_note():
    game = interpreter.start(interpreter.load(UNWORDED["shepherd"]), seed=1)
    for _ in range(20):  # from the meadow, a 2 meets the dog at the market
        game.send("at.shepherd = meadow, at.dog = hill, wool = 3, laps = 0")
        if game.send("").state["at"]["shepherd"] == "market":
            break
    assert re.search(r"(?s)It sells 3 wool.*2 goes.*Place a fence", said(game.send("why")))


def test_actions_that_come_from_a_field_of_each_space_are_told_by_that_field():
    _, why = why_after(UNWORDED["shepherd"], "")
    assert re.search(r"It tries the work of every space once round, starting with \w+\. That gives the order: ", why)
