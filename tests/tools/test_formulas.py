"""Formulas in plain words, without a game."""

import pytest
from invented import write

import interpreter
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.messages import Label
from interpreter.core.tree.types import YES_NO
from interpreter.words.catalogue import catalogue
from interpreter.words.document import lines_in
from interpreter.words.formulas import Formulas
from interpreter.words.labels import singular
from interpreter.words.translations import wording_for
from interpreter.words.wording import Wording

TOY = """
types: {hue: {values: [red, blue]}, card: {fields: {hue: hue, price: number}}}
settings: {limit: {default: 4}}
state: {coins: {start: 1}, hand: {type: list of card}, stock: {type: number by hue}, spot: {type: maybe hue}}
flow: {main: {do: [ask: wait]}}
questions: {wait: {text: Go on.}}
"""


def words(tmp_path, term, lang="en"):
    rules = interpreter.load(write(tmp_path / "toy.yaml", f"format: 1\nid: toy\n{TOY}terms:\n  t: {term}\n"))
    body, formulas = rules.sections["terms"]["t"].body, Formulas(rules)
    told = (
        [line.words for line in lines_in(formulas.condition(body, sub=True))]
        if body.type is YES_NO
        else [formulas.noun(body)]
    )
    return " / ".join(map(wording_for(rules, lang).say, told))


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("coins <= limit", "it has at most 4 coins"),
        ("not (coins > 2 or stock[red] == 0)", "it has at most 2 coins and the stock for red is not 0"),
        ("any(hand where hue == red)", "there is at least one card in the hand whose hue is red"),
        ("red not in hand.hue", "there is no card in the hand whose hue is red"),
        (
            "any(hand where price > 1 + coins)",
            "there is at least one card in the hand where the price of the card is above 1 + coins",
        ),
        ("count(hand where hue != red) == 2", "there are exactly 2 cards in the hand whose hue is not red"),
        ("count(distinct(hand.hue)) == 1", "everything in the hand has the same hue"),
        ("hand.price != distinct(hand.price)", "something comes twice among the prices of the hand"),
        ("coins > limit * 2", "it has more than 8 coins"),
        ("coins < stock[red]", "it has fewer coins than the stock for red"),
        ("not coins < stock[red]", "it has at least as many coins as the stock for red"),
        ("coins > stock[red]", "it has more coins than the stock for red"),
        ("coins <= stock[red]", "it has no more coins than the stock for red"),
        ("count(hand) * (coins + 1)", "(number of cards in the hand) × (coins + 1)"),
        ("hand[-1].price", "the price of the last card in the hand"),
        (
            "(coins == 0 or spot == red) and coins < 9",
            "all of these hold / it has no coins or the spot is red / it has fewer than 9 coins",
        ),
    ],
)
def test_a_formula_becomes_words(tmp_path, term, expected):
    assert words(tmp_path, term) == expected


@pytest.mark.parametrize("lang", ["en", "de", "it"])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(coins > 1 or spot == red) and coins < 9", "coins > 1 or (spot == red and coins < 9)"),
        ("any(hand where price > 1 and coins > 2)", "any(hand where price > 1) and coins > 2"),
        ("count(hand where price > coins) + coins", "count(hand where price > coins + coins)"),
        ("any(hand where price > 1 and hue == red)", "any(hand where price > 1 or hue == red)"),
        ("hand[min(coins, count(hand))]", "hand[coins]"),
        ("coins - (limit - coins)", "coins - limit - coins"),
        ("max(0, coins - count(hand))", "coins - max(0, count(hand))"),
        ("coins * 3 % 2", "coins * (3 % 2)"),
        ("(1 if coins > 2 else 3) + coins", "1 if coins > 2 else 3 + coins"),
        ("first(reverse(hand), 2)", "reverse(first(hand, 2))"),
        ("distinct(hand - first(hand, 1))", "hand - distinct(first(hand, 1))"),
        ("hand - distinct(first(hand, 1))", "hand - first(distinct(hand), 1)"),
        (
            "count(a in hand where any(hand where price > a.price))",
            "count(a in hand where any(hand where a.price > price))",
        ),
    ],
)
def test_other_brackets_give_other_words(tmp_path, one, other, lang):
    assert words(tmp_path, one, lang) != words(tmp_path, other, lang)


def test_german_puts_the_verb_last_after_if(tmp_path):
    assert words(tmp_path, "coins <= limit", "de") == "Automa höchstens 4 coins hat"


@pytest.mark.parametrize(("one", "said"), [("Zaun", "1 Zaun"), ("einzäunen", "1 × Zäune")])
def test_a_singular_is_used_only_if_it_is_the_same_word(one, said):
    german, fences = Wording([{"names": {"fences": "Zäune", "fence": one}}], "de"), Label("fences")
    values = {"who": "", "amount": 1, "count": 1, "name": fences, "singular": singular(fences), "sub": False}
    assert german.phrase("clause_has", **values) == f"hat {said}"


def test_every_built_in_function_has_words():
    told_otherwise = {"any", "all", "can", "is_stand_in", "ranked", "ordinal"}
    assert [name for name in BUILTINS.keys() - told_otherwise if f"call_{name}" not in catalogue()] == []


@pytest.mark.parametrize(
    ("term", "german", "italian"),
    [
        (
            "stock[red] < coins",
            "der Wert Stock für red kleiner als die Anzahl Coins ist",
            "il valore Stock per red è meno del numero di Coins",
        ),
        (
            "count(hand) == coins",
            "die Anzahl der Einträge in der hand gleich der Anzahl Coins ist",
            "il numero di carte nella lista Hand è il numero di Coins",
        ),
        (
            "spot == hand[1].hue",
            "der Eintrag Spot gleich dem Eintrag Hue vom Eintrag Card am Anfang der hand ist",
            "la voce Spot è la voce Hue della voce Card in testa alla lista Hand",
        ),
    ],
)
def test_a_name_of_unknown_gender_follows_a_word_that_takes_the_case(tmp_path, term, german, italian):
    assert words(tmp_path, term, "de") == german
    assert words(tmp_path, term, "it") == italian


@pytest.mark.parametrize(
    ("noun", "many", "article"),
    [
        ("Startfeld", False, "das"),
        ("Wertung", False, "die"),
        ("Vorsprung", False, "der"),
        ("Würfel", True, "die Liste"),
    ],
)
def test_a_german_noun_has_the_article_of_its_longest_ending(noun, many, article):
    assert Wording(code="de").article(noun, "list", many)[0] == article
