"""Whoever taps is shown no typed code, id or path, and a slip of theirs is no fault in the rules."""

import re

import pytest
from page import Page, put

CODE = re.compile(r"`|--\w|\w_\w|[a-z]\.[a-z0-9]|\[|/\w+/|\b[a-z]\d+[a-z]\b|\bok\b")
SHOP = """format: 1
id: shop
types:
  hue: {values: [red, dark_blue]}
  side: {values: [you, automa]}
state:
  gold_coins: {start: 1, min: 0}
  goods: {type: number 0..9 by hue}
  row: {type: list of number}
questions:
  turn: {text: Go.}
  many: {text: How many?, type: number}
flow:
  turn: {do: [ask: turn, go: turn]}
commands:
  pay: {about: It pays., takes: {amount: number}, do: gold_coins -= amount}
  lose: {about: It loses goods., takes: {which: hue}, do: "goods[which] -= 3"}
  pay_some: {about: It pays., do: [{ask: many, into: amount}, gold_coins -= amount]}
  look: {about: A faulty rule., do: "gold_coins = row[2]"}
  give_up: {about: You give up., do: [winner: automa]}
"""


def shown(page):
    view, refusal = page.view, page.reply["refusal"]
    events = [*page.reply["events"], *(event for move in view["recent"] for event in move["events"])]
    texts = [view["undo"], view["redo"], refusal and refusal["text"], *view["in_force"]]
    return [text for text in [*texts, *(event["text"] for event in events)] if text]


def correction(*path, sign="=", value):
    return {"corrections": [{"path": list(path), "sign": sign, "value": value}]}


@pytest.fixture
def shop():
    put({"shop.yaml": SHOP})
    return Page("shop")


@pytest.mark.parametrize("lang", ["en", "it", "de"])
def test_nothing_in_an_evening_is_shown_as_it_would_be_typed(lang):
    page, card = (
        Page("bruges", lang=lang, settings={"house_points": 4}),
        {"colour": "red", "price": 6, "symbol": "once"},
    )
    inputs = [
        {"default": True},
        {"answer": [5, 2, 6, 1, 4]},
        correction("dice", "purple", value=6),
        correction("dice", "purple", value=9),
        correction("busy_workers", sign="-", value=1),
        {"answer": [card] * 5},
        correction("hand", 2, "price", value=9),
        correction("hand", sign="-", value=[card]),
        {"default": True},
        {"command": "threat", "arguments": {"colour": "red"}},
        {"fix": 2, "input": {"answer": [1, 1, 1, 1, 1]}},
        *[{"undo": 1}] * 9,
    ]
    texts = shown(page)
    for given in inputs:
        page.try_(**given)
        texts += shown(page)
    assert [text for text in texts if CODE.search(text)] == []


def test_a_part_is_named_in_words(shop):
    shop.act(**correction("goods", "dark_blue", sign="+", value=2))
    assert shop.view["undo"] == "goods dark blue was 0 and is now 2."
    shop.act(default=True)
    assert shop.view["undo"] == "go on"
    shop.act(undo=2)
    assert shop.view["redo"] == "goods dark blue +2"


@pytest.mark.parametrize(
    ("inputs", "text"),
    [
        ([{"command": "pay", "arguments": {"amount": 3}}], "gold coins cannot be -2: the least is 0."),
        ([{"command": "pay_some", "arguments": {}}, {"answer": 3}], "gold coins cannot be -2: the least is 0."),
        ([{"command": "lose", "arguments": {"which": "red"}}], "goods cannot be -3: the least is 0."),
    ],
)
def test_a_command_that_takes_more_than_there_is_is_a_slip(shop, inputs, text):
    assert [shop.try_(**given) for given in inputs][-1]["refusal"]["text"] == text


def test_a_fault_in_the_rules_names_the_file_without_its_folders(shop):
    text = shop.try_(command="look", arguments={})["refusal"]["text"]
    assert text.startswith("shop.yaml:19:") and "a fault in the rules" in text


def test_the_winner_is_not_named_by_its_id(shop):
    shop.act(command="give_up", arguments={})
    assert shop.view["ending"]["text"] == "The Automa wins"
