"""Libertalia beside a small model of the solo rules, which shares nothing with the ruleset."""

import csv
import re
from collections import Counter
from itertools import product
from random import Random

import pytest
from players import SELECTORS, LibertaliaPlayer, moves
from support import run_here, said, send, shipped

import interpreter

CATEGORY = dict(zip("chmsabr", ["good"] * 3 + ["average"] * 3 + ["bad"], strict=True))
RANKS = [rank for rank in range(1, 41) if rank != 37]


def row_for(letters):
    kinds = Counter(CATEGORY[letter] for letter in letters)
    return [len(kinds) == 1, kinds["bad"] == 2, kinds["bad"] * kinds["good"] > 0, kinds["good"] > 0, True].index(
        True
    ) + 1


def card_for(hand, selector):
    counted = [card for card in hand if card["eye"] or not selector.startswith("e")]
    if not counted:
        return hand[-1]["rank"]
    step, at = (1, 0) if "l" in selector else (-1, len(counted) - 1)
    for _ in range(int(selector[-1]) - 1):
        at += step if 0 <= at + step < len(counted) else 0
    return counted[at]["rank"]


def on_the_island(reply, owner):
    return next(card["rank"] for card in reply.state["island"] if card["owner"] == owner)


def test_the_343_triples_of_loot_fall_into_the_five_rows():
    game, rows = interpreter.start(shipped("libertalia")), Counter()
    for triple in map("".join, product(CATEGORY, repeat=3)):
        row = send(game, f"today = {triple}").state["row"]
        assert row == row_for(triple), triple
        rows[row] += 1
    assert rows == {1: 55, 2: 18, 3: 81, 4: 162, 5: 27}


@pytest.mark.parametrize("selector", SELECTORS)
def test_every_selector_on_every_pattern_of_eyes(selector):
    game = interpreter.start(shipped("libertalia"))
    send(game, "1 2 3 4 5 6", "chr sab mmr hab")
    for eyes in (pattern for size in (1, 2, 4) for pattern in product(("", "e"), repeat=size)):
        hand = send(game, "hand = " + " ".join(f"{rank}{eye}" for rank, eye in enumerate(eyes, 1))).state["hand"]
        assert on_the_island(send(game, f"30 31 {selector}"), "automa") == card_for(hand, selector)
        send(game, "undo")


@pytest.fixture
def owners_deck(tmp_path):
    """Made-up cards whose Pilferer rank tells which card it is."""
    random = Random(5)
    cards = {
        rank: {"rank": rank, "eye": random.choice(["x", ""]), "no_effect": rank + 50, "pilferer_rank": 41 - rank}
        | {f"row{row}": random.choice(SELECTORS) for row in range(1, 6)}
        | {"ability": f"Ability of {rank}."}
        for rank in RANKS
    }
    with (tmp_path / "deck.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(cards[1]))
        writer.writeheader()
        writer.writerows(cards.values())
    return cards, interpreter.load("libertalia", variants=["program-deck"], data={"solo_deck": tmp_path / "deck.csv"})


def shuffled_order(save):
    """The deck as it was shuffled, which only a save's checkpoint shows."""
    pile = re.search(r'"pile":\[(.*?)\],"discards"', save.read_text("utf-8"))[1]
    left = [int(rank) for rank in re.findall(r'"rank":(\d+)', pile)]
    assert len(left) == 33
    return left


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_with_a_loaded_deck_draws_reads_and_plays_as_the_model_does(owners_deck, seed, tmp_path):
    cards, rules = owners_deck
    with interpreter.start(rules, seed=seed, save=tmp_path / "game") as game:
        hand = [{"rank": card["rank"], "eye": bool(cards[card["rank"]]["eye"])} for card in game.reply.state["hand"]]
        deck, days = None, 0
        for before, line in moves(game, LibertaliaPlayer(seed)):
            deck = deck or shuffled_order(tmp_path / "game")
            if before.question.id == "doubloons" and before.state["voyage"] < 3:
                dealt, deck = deck[:6], deck[6:]
                hand = sorted(
                    hand + [{"rank": r, "eye": bool(cards[r]["eye"])} for r in dealt], key=lambda c: c["rank"]
                )
                assert f"Take these characters: {', '.join(map(str, sorted(dealt)))}." in said(game.reply)
            if before.question.id == "played":
                assert line.isdigit() and before.state["hand"] == hand
                his, back = cards[deck.pop(0)], cards[deck[0]]
                hers = card_for(hand, back[f"row{row_for(token[0] for token in before.state['today'])}"])
                assert on_the_island(game.reply, "pilferer") == his["pilferer_rank"]
                assert on_the_island(game.reply, "automa") == hers
                if game.reply.question.id == "no_effect":
                    assert f"Ability of {hers}." in said(game.reply)
                    assert f"type {hers + 50}." in game.reply.question.text
                hand, days = [card for card in hand if card["rank"] != hers], days + 1
        assert (days, len(deck)) == (15, 6)


def test_the_stand_in_deck_is_called_one_until_the_real_one_is_loaded(owners_deck, tmp_path):
    for name, rules, is_stand_in in (
        ("ours", shipped("libertalia", "program-deck"), True),
        ("theirs", owners_deck[1], False),
    ):
        with interpreter.start(rules, save=tmp_path / name) as game:
            assert ("stand-in" in said(game.reply)) == is_stand_in
        with interpreter.resume(tmp_path / name) as game:
            assert ("stand-in" in said(game.reply)) == is_stand_in


def test_the_stand_in_deck_is_still_called_one_after_a_trip_through_a_spreadsheet(tmp_path):
    (tmp_path / "deck.csv").write_text(run_here("data", "libertalia", "solo_deck").stdout, "utf-8")
    rules = interpreter.load("program-deck", data={"solo_deck": tmp_path / "deck.csv"})
    assert "stand-in" in said(interpreter.start(rules).reply)


def test_nothing_shows_the_order_of_the_deck(owners_deck):
    game = interpreter.start(owners_deck[1], seed=1)
    assert game.reply.state["solo"] == {"pile": 33, "discards": []}
    assert "Ability" not in "".join(said(game.send(look)) for look in ("state", "log", "why"))
    assert said(game.send("rules solo")) == said(interpreter.start(owners_deck[1], seed=2).send("rules solo"))


def test_a_quick_game_asks_for_loot_and_doubloons_and_otherwise_only_for_enter():
    game = interpreter.start(shipped("libertalia", "quick"))
    asked = Counter((before.question.id, bool(line)) for before, line in moves(game, LibertaliaPlayer(1)))
    assert asked == {("loot", True): 3, ("day", False): 15, ("doubloons", True): 3}


def whole_dialogue(rules):
    game = interpreter.start(rules, seed=1)
    replies = [before for before, _ in moves(game, LibertaliaPlayer(1))] + [game.reply]
    return "\n".join(f"{said(reply)}\n{reply.question.text if reply.question else ''}" for reply in replies)


def test_only_real_cards_are_said_to_have_abilities(owners_deck):
    ours, theirs = whole_dialogue(shipped("libertalia", "program-deck")), whole_dialogue(owners_deck[1])
    for words in ("the day abilities", "has no effect", "her night abilities", "abilities of her ship"):
        assert words in theirs and words not in ours
    for words in ("her cards have no abilities", "automa data libertalia solo_deck", "abilities of her loot"):
        assert words in ours and words not in theirs
    assert ours.count("Use your day ability. Her stand-in card has none.\n") == 15
    assert ours.count("Night: use your night abilities.") == 15
    assert "Leave the solo deck in the box." in ours and "Leave the solo deck in the box." in theirs


def test_her_cards_can_be_read_at_any_time_and_her_ship_is_read_out_when_a_voyage_ends(owners_deck):
    game = interpreter.start(owners_deck[1], seed=1)
    for _ in moves(game, LibertaliaPlayer(1)):
        if game.reply.question.id == "doubloons":
            break
    ship, hand = ([card["rank"] for card in game.reply.state[place]] for place in ("ship", "hand"))
    texts = re.findall(r"Ability of (\d+)", said(game.reply).rsplit("Night:", 1)[1])
    assert ship and sorted(map(int, texts)) == sorted(ship)
    assert f"Her {hand[0]}: Ability of {hand[0]}." in said(send(game, f"ability {hand[0]}"))


def at_first_day(deck, text):
    """A voyage of one day, with that text on each card. Gives the game and her card, which picks before yours."""
    deck.write_text(re.sub(r"Ability of \d+\.", text, deck.read_text("utf-8")), "utf-8")
    rules = interpreter.load("program-deck", data={"solo_deck": deck}, settings={"voyage_days": [1]})
    state = send(game := interpreter.start(rules, seed=1), "chb", "1").state
    return game, next(each["rank"] for each in state["island"] if each["owner"] == "automa")


@pytest.mark.parametrize(
    ("text", "by_day", "afterwards"),
    [
        ("Day: a. Then b. Night: c.", ["Day: a. Then b."], ["Night: c."]),
        ("Dämmerung: a. notte: b. Voyage end: c.", [], ["Dämmerung: a.", "notte: b.", "Voyage end: c."]),
        ("Day/Night: a. Choose one: b.", ["Day/Night: a. Choose one: b."], ["Day/Night: a. Choose one: b."]),
        ("Night: a for each day.", [], ["Night: a for each day."]),
        ("Today: a.", ["Today: a."], ["Today: a.", "Today: a."]),
    ],
)
def test_each_part_of_a_text_comes_up_at_its_own_time(owners_deck, tmp_path, text, by_day, afterwards):
    game, rank = at_first_day(tmp_path / "deck.csv", text)
    told = []
    while game.reply.question.id != "doubloons":
        told.append(re.findall(rf"Her {rank}: (.*)", said(game.reply)))
        send(game, "1" if game.reply.question.id == "her_share" else "")
    told.append(re.findall(rf"Her {rank}: (.*)", said(game.reply)))
    assert (told[0], sum(told[1:], [])) == (by_day, afterwards)


@pytest.mark.parametrize(
    ("lines", "hers"),
    [(["1"], ["chest"]), (["0"], []), (["2"], ["chest", "hook"]), (["priority barrel", "1"], ["barrel"]), (None, [])],
)
def test_her_dusk_ability_is_asked_about_before_she_picks(owners_deck, tmp_path, lines, hers):
    game, rank = at_first_day(tmp_path / "deck.csv", "Dusk: a.")
    assert send(game, "remove pilferer", "").question.id == "her_share"
    reply = send(game, *lines or ["remove you", f"move {rank} ship", "2"])
    assert (reply.question.id, reply.state["her_loot"]) == ("last_night", hers)


def test_a_card_that_is_brought_to_the_island_is_read_out(owners_deck, tmp_path):
    game, _ = at_first_day(tmp_path / "deck.csv", "Day: a.")
    other = game.reply.state["hand"][0]["rank"]
    assert re.findall(r"Her (\d+): Day", said(send(game, f"move {other} island"))) == [str(other)]


def test_what_the_last_night_moves_is_gone_from_the_voyages_end(owners_deck, tmp_path):
    game, rank = at_first_day(tmp_path / "deck.csv", "Night: discard this. End: gain 9.")
    assert send(game, "").question.id == "last_night"
    (token,) = game.reply.state["her_loot"]
    end = said(send(game, f"move {rank} graveyard", f"lose {token}", "give relic", ""))
    assert "gain 9" not in end and f"× {token}" not in end and "1 × relic: -3." in end


def test_an_owner_who_typed_no_ability_texts_keeps_the_cards_at_hand(owners_deck, tmp_path):
    text = re.sub(r"Ability of \d+\.", "", (tmp_path / "deck.csv").read_text("utf-8"))
    (tmp_path / "deck.csv").write_text(text, "utf-8")
    dialogue = whole_dialogue(interpreter.load("program-deck", data={"solo_deck": tmp_path / "deck.csv"}))
    assert "keep the solo cards at hand" in dialogue and "her night abilities" in dialogue
    assert "in the box" not in dialogue


@pytest.mark.parametrize("variants", [(), ("quick",)])
def test_the_end_lists_what_was_typed_for_each_voyage(variants):
    game = interpreter.start(interpreter.load("libertalia", variants=variants, level="captain"), seed=1)
    typed = [line.split() for before, line in moves(game, LibertaliaPlayer(1)) if before.question.id == "doubloons"]
    yours, hers = (sum(map(int, side)) for side in zip(*typed, strict=True))
    expected = [f"Voyage {at}: you {you}, she {she}." for at, (you, she) in enumerate(typed, 1)]
    expected += ["Head start and corrections: you 0, she 8.", f"In all: you {yours}, she {hers + 8}."]
    assert len(typed) == 3 and "\n".join(expected) in said(game.reply)


def test_only_a_data_table_can_be_a_stand_in(tmp_path):
    variant = "format: 1\nid: mine\nextends: libertalia\nchange:\n  terms.her_cards_have_abilities: is_stand_in(hand)\n"
    (tmp_path / "mine.yaml").write_text(variant, "utf-8")
    with pytest.raises(interpreter.AutomaError, match="data table"):
        interpreter.load(tmp_path / "mine.yaml")
