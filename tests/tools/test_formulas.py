"""Formulas in plain words, without a game."""

import re

import pytest
from invented import write
from support import shipped

import interpreter
from interpreter.core.checker.functions import BUILTINS
from interpreter.words.catalogue import catalogue
from interpreter.words.plain_words import PlainWords
from interpreter.words.translations import wording_for

SYMBOLS = re.compile(r"\w\(|==|!=|<|>|_|\[|\]|\{|\}|//|\*|\?")
TOY = """
types: {hue: {values: [red, blue]}, card: {fields: {hue: hue, price: number}}}
settings: {limit: {default: 4}}
state: {coins: {start: 1}, hand: {type: list of card}, stock: {type: number by hue}, spot: {type: maybe hue}}
flow: {main: {do: [ask: wait]}}
questions: {wait: {text: Go on.}}
"""


def words(tmp_path, term, lang="en", **choice):
    path = write(tmp_path / "toy.yaml", f"format: 1\nid: toy\n{TOY}terms:\n  t: {term}\n")
    rules = interpreter.load(path, **choice)
    return PlainWords(rules, wording_for(rules, lang)).rule("terms.t")


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("coins <= limit", "coins are at most limit (4)"),
        ("not (coins > 2 or stock[red] == 0)", "coins are at most 2 and stock for red is not 0"),
        ("not (coins > 2 and spot == none)", "either coins are at most 2, or spot is there"),
        ("any(hand where hue == red)", "there is something in hand for which hue is red"),
        ("count(hand) * (coins + 1)", "the number of items in hand times (coins plus 1)"),
        ("count(hand where price > 2) * 3", "(the number of items in hand for which price is above 2) times 3"),
        ("sum(c.price for c in hand)", "the sum of price of c for each c in hand"),
        ("hand[-1].price", "price of the last of hand"),
    ],
)
def test_a_formula_becomes_words(tmp_path, term, expected):
    assert words(tmp_path, term) == expected


def test_italian_melts_its_articles_into_the_prepositions(tmp_path):
    assert words(tmp_path, "coins > count(hand)", "it") == "«coins» è maggiore del numero di elementi in «hand»"


def test_a_sentence_without_a_game_keeps_settings_and_drops_brackets_with_other_values(tmp_path):
    term = "{is: coins <= limit, because: 'it has at most {limit} coins ({min(coins, 9)})'}"
    assert words(tmp_path, term, settings={"limit": 7}) == "it has at most 7 coins"


def test_a_sentence_that_needs_a_game_gives_way_to_the_formula(tmp_path):
    assert words(tmp_path, "{is: coins <= 2, because: 'it has {coins}'}") == "coins are at most 2"


def test_every_built_in_function_has_words():
    tests = {"any", "all", "can", "is_stand_in"}
    assert [name for name in BUILTINS.keys() - tests if f"plain_call_{name}" not in catalogue()] == []


@pytest.mark.parametrize("game", ["bruges", "libertalia"])
@pytest.mark.parametrize("lang", ["en", "it", "de"])
def test_every_shipped_formula_is_free_of_symbols(game, lang):
    rules = shipped(game)
    plain = PlainWords(rules, wording_for(rules, lang))
    texts = [plain.rule(path) for path in rules.reasons]
    texts += [plain.formula(each) for formulas in rules.formulas.values() for each in formulas.values()]
    assert len(texts) > 100
    assert [text for text in texts if SYMBOLS.search(text)] == []
