"""Each recipe does what its heading says."""

import re
from collections import Counter
from pathlib import Path

import pytest
from doc_pages import samples
from invented import told
from players import LibertaliaPlayer, moves
from support import ROOT, said, send

import interpreter

PAGE = (ROOT / "docs/recipes.md").read_text("utf-8")
RECIPES = {each.text.split()[1].removesuffix(".yaml"): each.text for each in samples(PAGE) if each.language == "yaml"}
SEEDS = range(60)


def load(name, **choice):
    Path(f"{name}.yaml").write_text(RECIPES[name], "utf-8")
    return interpreter.load(f"{name}.yaml", **choice)


def start(name, **choice):
    return interpreter.start(load(name, **choice), seed=1)


def openings(name):
    rules = load(name)
    return Counter(" ".join(told(interpreter.start(rules, seed=seed).reply)) for seed in SEEDS)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_every_recipe_is_tested_here_and_every_house_rule_fits_in_fifteen_lines():
    assert [name for name in RECIPES if f'"{name}"' not in Path(__file__).read_text("utf-8")] == []
    lengths = [len(text.splitlines()) for text in RECIPES.values() if "\nextends: " in text]
    assert len(lengths) >= 8 and max(lengths) <= 15


@pytest.mark.parametrize(
    ("name", "lines", "words"),
    [
        ("proud", ["guilders = 6", "", "22233"], "It pays 6."),
        ("canal-first", ["hand = r6w", "threat red", "turn = threat", "extra"], "build the left canal's first tile"),
        ("laurels", ["hand = b0l p12o", "lose card"], "purple 12"),
        ("laurels", ["hand = b0l p12o", "turn = guilders", "extra"], "purple 12"),
        ("colourful", ["houses = 3", "persons = r0o r0o b0o", "score"], "colours +4"),
        ("maps-first", ["today = chm", "gain"], "Give her the map"),
        ("maps-first", ["1 2 3 4 5 6", "chm sab sab sab", "7 40 l1", ""], "The Pilferer takes the chest"),
        ("two-good", ["1 2 3 4 5 6", "csa sab sab sab", "7 40 l1"], r"\(row 5\)"),
        ("two-good", ["1 2 3 4 5 6", "cha sab sab sab", "7 40 l1"], r"\(row 4\)"),
        ("polite", ["today = m", "gain"], "Kindly hand her the map"),
        ("ahead", ["", "state"], r"guilders +10(?s:.*)reputation +1"),
        ("harbour", ["", "yes"], "Put the crate"),
        ("harbour", ["", "no"], "towards the nearest crate"),
        ("harbour", ["cargo = 2", "", "yes"], "to the harbour"),
        ("harbour", ["cargo = 2", "", "no"], "Leave its ship"),
        ("harbour", ["cargo = 2", "has_pilot = yes", ""], "to the harbour"),
        ("seasons", [""] * 4, r"workers back(?s:.*)Round 2"),
        ("seasons", [""] * (4 + 3 + 2 + 1), "game is over"),
        ("rondel", [], r"On the mill: cart, monk\."),
        ("birds", [], r"2 eggs\.\s+Take a worm.*\s+Take a fish"),
        ("march", [], r"camp to 2\.\s+Space 3 holds 2\.\s+Space 1 holds 1\.\s+Space 4 holds 1\."),
        ("stall", ["fish", "state"], r"stall +salt, fish"),
        ("queue", [], r"It does dig\. Then come build, trade, dig\."),
        ("halves", [], r"Sow a field\.\s+Sell a sheep\."),
        ("fame", [""], r"a coin\.\s+Give it a coin\."),
        ("fame", ["fame = 5", ""], r"Give it the crown\."),
        ("scout", ["no"] * 3, "It passes"),
        ("wheel", [], r"It buys\."),
        ("best", [], r"It keeps 5/1, 5/3, 2/0\."),
        ("sets", [], r"fig 3, lime 1, plum 2\.(?s:.*)total +8"),
    ],
)
def test_a_recipe_gives_its_result(name, lines, words):
    assert re.search(words, said(send(start(name), *lines)))


def test_the_seventh_scenario_is_reached_by_the_programs_die_and_by_your_own():
    lines = ["", "33444", "r6w b0a r9l p3o y0w", ""]
    rules = load("seventh")
    assert {send(interpreter.start(rules, seed=seed), *lines).state["automa_die"] for seed in SEEDS} == set(range(1, 8))
    assert send(start("seventh", settings={"own_die": True}), *lines, "7", "").state["canals"][0]["built"] == 2


def test_a_fourth_voyage_is_played_even_though_the_programs_deck_runs_out():
    game = start("long-trip", variants=["program-deck"])
    player = LibertaliaPlayer(1)

    def answer(reply):
        fourth = reply["question"]["id"] == "loot" and reply["state"]["voyage"] == 4
        return "ccc hhh mmm sss aaa bbb" if fourth else player(reply)

    assert sum(before.question.id == "played" for before, _ in moves(game, answer)) == 21


def test_a_stacked_deck_comes_in_stages_and_is_mixed_by_its_last_card():
    openers = set()
    for seed in range(8):
        game = interpreter.start(load("ages"), seed=seed)
        cards = [told(game.send(""))[0] for _ in range(6)]
        openers.add(cards[0])
        assert sorted(cards[:3]) == ["Place a worker.", "Place a worker.", "Take the free tile."]
        assert cards[3:] == ["Place two workers.", "Place two workers.", "A storm! Take its workers back."]
        assert game.reply.state["deck"] == {"pile": 5, "discards": []}
    assert len(openers) == 2


def test_cards_are_drawn_until_one_fits():
    game = start("scout")
    asked = [game.reply.question.text, send(game, "no").question.text, send(game, "no").question.text]
    regions = [text.removesuffix("?").split()[-1] for text in asked]
    assert sorted(regions) == ["coast", "forest", "hills"]
    assert told(send(game, "yes")) == [f"Build its camp in the {regions[-1]}."]


@pytest.mark.parametrize(("level", "raids"), [("easy", 0), (None, 1), ("hard", 3)])
def test_a_deck_follows_the_level(level, raids):
    reply = start("raids", level=level).reply
    assert (told(reply), reply.state["events"]["pile"]) == ([f"Its deck has {raids} raids."], 4 + raids)


def test_a_deck_gains_a_card():
    assert openings("learner").keys() == {f"It learns to {new}, and has 2 cards." for new in ("ride", "fly")}


def test_the_program_draws_or_the_player_names_the_card():
    assert openings("either").keys() == {"Card 7a: give it 2.", "Card 7b: give it 5."}
    assert told(send(start("either", settings={"real_deck": True}), "7B")) == ["Card 7b: give it 5."]


def test_two_bots_follow_one_rule_with_their_own_cards_and_coins():
    assert openings("rivals").keys() == {f"The fox spends {a}. The owl saves {b}." for a in "123" for b in "123"}
    fox, owl = said(send(start("rivals"), "why")).split("The owl")
    assert "coins (9)" in fox and "coins (0)" in owl


def test_custom_faces_come_as_often_as_they_are_printed():
    rolled = [text for text, _ in openings("weather").most_common()]
    assert rolled == ["sun: give it 3 grain.", "rain: give it 1 grain.", "storm: give it 0 grain."]


def test_distinct_rolls_never_repeat():
    rolls = [set(re.findall(r"\d", text)) for text in openings("blocker")]
    assert {len(each) for each in rolls} == {3} and set().union(*rolls) == set("123456")


def test_it_goes_on_alone_after_you_pass_and_you_after_it():
    assert told(send(start("passing"), "yes")) == [*["Place one of its workers."] * 3, "It passes."]
    game = start("passing")
    assert told(send(game, "no", "no", "no", "no")) == ["It passes."] and game.reply.question
    assert send(game, "yes").question is None


def test_an_answer_cannot_take_more_than_is_on_offer():
    assert "Choose from: fish, salt, fish" in start("stall").send("salt salt").error.text


def test_only_a_tie_is_broken_at_random():
    assert openings("target").keys() == {"It attacks the north.", "It attacks the south."}


def test_a_records_field_changes():
    assert [unit["health"] for unit in start("wounds").reply.state["army"]] == [2, 4]


@pytest.mark.parametrize(
    ("points", "coins", "ending"),
    [("31 30", "0 9", "You win!"), ("30 30", "1 2", "The Automa wins."), ("30 30", "2 2", "shared: you, automa.")],
)
def test_a_tie_goes_to_the_next_rung_and_is_then_shared(points, coins, ending):
    game = start("tie")
    game.send(points)
    assert game.send(coins).events[-1].text.endswith(ending)
