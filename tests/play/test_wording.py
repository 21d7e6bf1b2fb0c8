"""The one renderer of sentences."""

import pytest

from interpreter.core.messages import Capital, Label, Message, and_list, or_list
from interpreter.core.tree.types import NUMBER, ORDINAL, Choice, List, Maybe, Typed
from interpreter.words.translations import wording_for
from interpreter.words.wording import ENGLISH, Wording

COLOUR = Choice("colour", ["red", "blue"], [[], []])


@pytest.mark.parametrize(("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_a_list_is_joined(items, text):
    assert ENGLISH.say(and_list(items)) == text


def test_nested_sentences_keep_their_values_apart():
    red, blue = Typed(COLOUR, 0), Typed(COLOUR, 1)
    inner = Message("{one} {nothing} tokens", {"one": or_list([red, blue]), "nothing": ""})
    pieces = ENGLISH.pieces(Message("Take {what}.", {"what": inner}))
    assert pieces == [("Take ", None), ("red", red), (" or ", None), ("blue", blue), (" tokens.", None)]


def test_values_choose_wordings():
    values = {"n": 2, "yes": True, "few": ["a"], "colour": Typed(COLOUR, 1)}
    assert ENGLISH.say(Message("{n|a|{n} b} {yes|c|d} {few|e|f} {colour|g|h}", values)) == "2 b c e h"


def test_labels_and_types_are_worded():
    assert ENGLISH.say(Capital(Label("bonus_tokens"))) == "Bonus tokens"
    assert ENGLISH.say(Maybe(List(COLOUR))) == "a list of colour or none"
    assert wording_for(None, "de").say(List(NUMBER)) == "eine Liste von Zahlen"


def test_words_melt_only_where_phrases_meet():
    owner = Message("dem Spieler von dem Turm", {})
    assert wording_for(None, "de").say(Message("Hand von {owner}", {"owner": owner})) == "Hand vom Spieler von dem Turm"


def test_ordinals_are_words_in_english_and_figures_elsewhere():
    numbers = [Typed(ORDINAL, number) for number in (1, 10, 11, 13, 21, 22, 23, 24)]
    assert ENGLISH.say(numbers) == "first, tenth, 11th, 13th, 21st, 22nd, 23rd, 24th"
    assert Wording(code="fr").say(numbers[:3]) == "1, 10, 11"
