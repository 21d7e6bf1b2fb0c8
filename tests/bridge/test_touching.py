"""A tap on a piece offers the commands that fit it, filled in."""

import pytest
from page import Page, ask, put

RULES = """format: 1
id: camp
types:
  rank: number 1..40
  card: {fields: {rank: rank, marked: yes or no}}
  good: {values: [wood, stone]}
  pile: {values: [held, buried]}
state:
  hand: {type: list of card, start: [{rank: 11, marked: false}, {rank: 30, marked: true}]}
  grave: {type: list of card}
  market: {type: list of good, start: [wood, stone]}
  store: {type: list of good, start: [wood]}
questions:
  turn: {text: Go.}
flow:
  turn: {do: [ask: turn, go: turn]}
commands:
  move:
    about: A card moves.
    takes: {number: rank, pile: pile}
    among: {number: (hand + grave).rank}
    checks:
      elsewhere: {needs: (pile == held) != (number in hand.rank), else: It lies there.}
    note: Moved.
  name: {about: A name., takes: {seat: number, words: text}, among: {seat: "numbers(1, count(hand))"}, note: Named.}
  buy: {about: It buys., takes: {good: good}, among: {good: market}, do: store += good}
  lose: {about: It loses., takes: {good: good}, among: {good: store}, do: store -= good}
  guess: {about: No piece is meant., takes: {number: rank}, note: Guessed.}
"""


@pytest.fixture
def camp():
    put({"camp.yaml": RULES})
    return Page("camp")


def offered(page, name, place):
    found = ask("touched", game=page.game, name=name, place=place)
    return {each["name"]: [filling["arguments"] for filling in each["fillings"]] for each in found}


def test_a_card_gives_its_field_or_its_place(camp):
    assert offered(camp, "hand", 2) == {"move": [{"number": 30, "pile": "buried"}], "name": [{"seat": 2}]}
    assert offered(camp, "hand", 3) == {}


def test_a_like_piece_that_lies_elsewhere_is_not_meant(camp):
    assert offered(camp, "market", 1) == {"buy": [{"good": "wood"}]}
    assert offered(camp, "store", 1) == {"lose": [{"good": "wood"}]}


def test_among_refuses_and_narrows_the_form(camp):
    assert camp.try_(line="lose stone")["refusal"]["text"] == "Not possible now: stone. Choose from: wood."
    assert [each["value"] for each in ask("command_allows", game=camp.game, name="move")["number"]] == [11, 30]


def test_a_check_that_reads_the_list_does_as_well_as_among():
    page = Page("bruges")
    page.act(line="houses = 2, persons = r6w b0a")
    assert offered(page, "persons", 2) == {"note": [{"seat": 2}]}
