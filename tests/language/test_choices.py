"""Choices that build on each other, and the rows of a data table as answers."""

import pytest
from invented import begin, only_fault, ruleset, told
from support import said, send

MARCH = """
    state:
      towns: {start: [3, 8, 5], show: true}
    priorities:
      origin: {among: towns, prefer: {first: {%s}}}
      target:
        takes: {origin: number}
        among: towns where it < origin
        prefer: {near: {highest: it}}
    actions:
      march:
        needs: any(towns)
        choose: {start: origin, end: target(start)}
        say: From {start} to {end}.
    commands:
      go: {about: March., note: "Possible: {can(march)}.", do: march}
"""
CARDS = """
    data:
      card:
        columns: {key: %s, gain: number}
        unique: [key]
        rows: [{key: %s, gain: 5}, {key: %s, gain: 7}]
    state:
      seen: {type: list of card, show: true}
    flow:
      main: {do: [ask: drawn, note: "It gains {drawn.gain}."]}
    questions:
      drawn: {text: "Which card?", type: card}
"""


def test_a_choice_can_read_an_earlier_one(tmp_path):
    game = begin(tmp_path, MARCH % "highest: it")
    assert told(send(game, "go")) == ["Possible: yes.", "From 8 to 5."]
    assert told(send(game, "towns = 4", "go")) == ["Possible: no."]
    why = said(send(game, "why more"))
    assert "Action march is skipped: there is nothing to choose" in why and "Priority list target, among: none." in why


def test_can_never_rolls_for_it(tmp_path):
    assert only_fault(ruleset(tmp_path, MARCH % "random: true")).id == "random_in_condition"


@pytest.mark.parametrize(
    ("keys", "typed", "unknown"), [(("number", 11, 12), "12", "13"), (("text", "Fair", "Rain"), "RAIN", "Snow")]
)
def test_a_row_is_typed_as_its_unique_column(tmp_path, keys, typed, unknown):
    game = begin(tmp_path, CARDS % keys)
    assert game.send(unknown).error.text == f'There is no "{unknown}" in card. For example: {keys[1]}'
    assert [row["gain"] for row in send(game, f"seen = {typed} {keys[1]}, {typed}").state["seen"]] == [7, 5, 7]
    assert told(send(game, typed)) == ["It gains 7."]


def test_a_ranking_that_no_rung_decides_is_a_list_like_any_other(tmp_path):
    rules = """
        priorities:
          evens: {among: [4, 2], prefer: {odd: {favour: it % 2 == 1}}}
        flow:
          main:
            do:
              - let order = ranked(evens)
              - let longer = order + [6]
              - say: "{order}; {longer}; {order == [4, 2]}"
    """
    assert told(begin(tmp_path, rules).reply) == ["4, 2; 4, 2, 6; yes"]
