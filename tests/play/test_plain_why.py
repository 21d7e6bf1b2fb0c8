"""`why` in plain words, on small invented rules: what it tells, what it marks, and what it must not show."""

import re

import pytest
from invented import write
from support import said, send

import interpreter

SHOP = """
format: 1
id: shop
types: {card: {fields: {price: number, stars: number}, shown: "card {price}/{stars}"}}
settings: {limit: {default: 5}}
state:
  coins: {start: 4}
  shelf: {type: list of card, start: [{price: 9, stars: 3}, {price: 2, stars: 1}, {price: 3, stars: 2}]}
  secret: {start: 4711, hidden: true}
decks: {pile: {cards: [8181]}}
terms: {poor: coins < limit}
priorities:
  best:
    among: shelf where price <= coins
    prefer: {starry: {highest: stars}}
actions:
  beg: {needs: poor, say: Give it a coin., because: it is short of money}
  buy: {choose: {card: best}, say: "Give it {card}."}
  save: {needs: coins > 90 and limit > 1, say: Bank it.}
  sail: {needs: coins > 0, confirm: windy and not stormy, say: Move its ship.}
questions:
  wait: {text: Go on.}
  windy: {text: Is it windy?, type: yes or no}
  stormy: {text: Is there a storm?, type: yes or no}
flow: {main: {do: [ask: wait, STEP, ask: wait]}}
"""


@pytest.fixture
def play(tmp_path):
    def played(step, *lines, change="", edit=("", ""), lang="en", **choice):
        path = write(tmp_path / "shop.yaml", SHOP.replace("STEP", step).replace(*edit))
        if change:
            path = write(tmp_path / "own.yaml", f"format: 1\nid: house\nextends: shop.yaml\nabout: Ours.\n{change}\n")
        game = interpreter.start(interpreter.load(path, **choice), seed=1, lang=lang)
        send(game, "", *lines)
        return game

    return played


def why(game, line="why"):
    return said(send(game, line))


def test_it_leads_with_the_choice_and_names_what_was_passed_over(play):
    lines = why(play("buy")).splitlines()
    assert lines[0] == "Why card 3/2? Because its stars (2) are the highest."
    assert lines[1:] == ["Not card 9/3: its price (9) is above the coins (4).", "Not card 2/1: its stars are 1."]


def test_a_rung_that_tied_is_told_beside_the_one_that_decided(play):
    game = play("buy", edit=("prefer: {", "prefer: {fair: {lowest: price // 4}, "))  # 2 and 3 both give 0
    assert re.search(r"price.* is 0, which is the lowest, tied with card 2/1, and among those its stars", why(game))


def test_copies_of_one_card_are_not_called_the_only_option(play):
    game = play("buy", edit=("{price: 2, stars: 1}", "{price: 3, stars: 2}"))
    assert why(game).startswith("Why card 3/2? Because its options are all alike, so it takes the first.")


def test_a_try_list_tells_what_was_skipped_and_no_value_that_was_never_read(play):
    game = play("try: [save, beg]")
    assert "Why not save? Because it has at most 90 coins (4)." in why(game)
    assert "Why beg? Because it is short of money." in why(game)
    assert "at most 90 coins (4)." in why(game, "why more")


def test_an_if_and_its_else_are_explained(play):
    step = "{if: coins > 9 or poor, say: Wave., else: {say: Bow.}}"
    assert "Because it has fewer than 5 coins (4)." in why(play(step))
    assert "at most 9 coins (4) and it has at least 3 coins (4)" in why(play(step, settings={"limit": 3}))


def test_a_condition_is_no_reason_for_what_follows_its_step(play):
    assert why(play("{if: poor, say: Wave.}, say: Sit down.")).splitlines()[0::2] == ["Wave."]


def test_an_instruction_keeps_its_reasons_across_a_command_and_an_undo(play):
    edit = ("flow:", "commands: {gift: {about: A gift., do: beg}}\nflow:")
    game = play("{if: coins == 4, do: [ask: wait, say: Wave.]}", "gift", "", "undo", "", edit=edit)
    assert why(game).splitlines() == ["Wave.", "  Because it has exactly 4 coins."]


@pytest.mark.parametrize(
    "change", ["change: {actions.beg.needs: coins > 1}", "change: {terms.poor: coins > 1}", "set: {limit: 7}"]
)
def test_a_changed_rule_names_its_variant_and_drops_its_stale_sentence(play, change):
    game = play("beg", change=change, edit=("id: shop", "id: shop\nprinted: true"))
    assert "variant house" in why(game)
    assert "short of money" not in why(game)
    assert "variant house" in why(game, "why more")
    assert "as printed" not in why(game, "why more")


def test_a_variant_that_changes_both_has_its_own_sentence_shown(play):
    change = "change: {terms.poor: coins > 1, actions.beg.because: it is greedy}"
    assert "Because it is greedy (variant house)." in why(play("beg", change=change))


def test_a_setting_of_the_players_is_named(play):
    assert "fewer than 8 coins (4) (your setting for limit)" in why(play("beg", settings={"limit": 8}))


def test_only_rules_that_say_so_are_as_printed(play):
    assert "as printed" not in why(play("beg"), "why more")
    assert "as printed" in why(play("beg", edit=("id: shop", "id: shop\nprinted: true")), "why more")


def test_each_question_of_a_confirm_is_named_with_its_answer(play):
    game = play("try: [sail, beg]", "yes", "yes")
    answers = 'you answered yes to "Is it windy?" and you answered yes to "Is there a storm?"'
    assert f"Why not sail? Because {answers}." in why(game)
    assert "Is there a storm?" in why(game, "why more")
    assert "possible" not in why(game, "why more 2")


def test_a_question_that_was_never_put_is_not_named(play):
    text = why(play("try: [sail, beg]", "no"))
    assert 'you answered no to "Is it windy?"' in text
    assert "storm" not in text


@pytest.mark.parametrize(
    ("step", "needs"),
    [
        ("beg", "secret > 5"),
        ("beg", "secret + 1 > 5"),
        ("beg", "pile.pile[1] > 5"),
        ("{peek: pile, into: top}, {if: top > 5, say: Wave.}", "poor"),
        ("let copy = secret, {if: copy > 5, say: Wave.}", "poor"),
    ],
)
def test_hidden_values_stay_hidden(play, step, needs):
    own = "needs: poor, say: Give it a coin., because: it is short of money"
    game = play(step, edit=(own, f"needs: '{needs}', say: Go."))
    assert "above 5" in why(game)
    assert not any(value in why(game) + why(game, "why more") for value in ("4711", "4712", "8181"))


def test_a_hidden_value_that_the_rule_announces_is_shown(play):
    assert "copy (4711) is above 5" in why(play("let copy = secret, {if: copy > 5, say: 'It has {copy}.'}"))


def test_a_test_on_what_a_piece_shows_gives_way_to_where_the_piece_lay(play):
    lines = why(play("'let ware = shelf[-1]', {if: ware.stars == 2, say: Wave.}")).splitlines()
    assert lines[1:] == ["  Because card 3/2 is the last card in the shelf (card 9/3, card 2/1, card 3/2)."]


def test_so_does_a_choice_between_actions_that_goes_by_it(play):
    game = play("'let ware = shelf[-1]', {if: ware.stars > 1, try: beg if ware.stars == 2 else save}")
    assert "is the last card in the shelf" in why(game) and "stars" not in why(game)


def test_asking_changes_nothing(play):
    game = play("try: [save, buy]")
    before = send(game, "state").state
    assert why(game) == why(game)
    assert send(game, "state").state == before


def test_a_sentence_that_cannot_be_worked_out_gives_way_and_never_faults(play):
    game = play("beg", edit=("it is short of money", "'it has {shelf[9]} and {1 // (coins - 4)}'"))
    assert "Because it has fewer than 5 coins (4)." in why(game)


def test_a_sentence_is_checked(play):
    with pytest.raises(interpreter.AutomaError, match="coyns"):
        play("beg", edit=("it is short of money", "'it has {coyns}'"))


def test_sentences_are_not_worked_out_in_play(play):
    assert "Give it a coin." in said(play("beg", edit=("it is short of money", "'it has {shelf[9]}'")).reply)


@pytest.mark.parametrize(("lang", "line"), [("en", "why more 1"), ("it", "perché dettagli"), ("de", "warum mehr")])
def test_more_has_a_word_in_each_language(tmp_path, lang, line):
    game = interpreter.start(interpreter.load(write(tmp_path / "shop.yaml", SHOP.replace("STEP", "beg"))), lang=lang)
    send(game, "")
    assert "shop.yaml:" in why(game, line)
    assert "shop.yaml:" not in why(game)


def test_choices_are_explained_in_the_order_of_the_instruction(play):
    def asked(say):
        both = f"choose: {{coin: least, card: best}}, say: '{say}'"
        change = "add: {priorities.least: {among: '[7, 8]', prefer: {low: {lowest: it}}}}"
        edit = ('choose: {card: best}, say: "Give it {card}."', both)
        return re.findall(r"Why (.*)\?", why(play("buy", change=change, edit=edit)))

    assert asked("Give it {card} and {coin}.") == ["card 3/2", "7"]
    assert asked("Give it {coin} and {card}.") == ["7", "card 3/2"]


@pytest.mark.parametrize(("needs", "branch"), [("coins > 90", "No"), ("coins < 90", "Yes")])
def test_a_box_of_a_flowchart_takes_a_branch_and_is_not_skipped(play, needs, branch):
    text = why(play("save", edit=("needs: coins > 90 and limit > 1,", f"needs: {needs}, otherwise: beg,")))
    assert f"Save? {branch}, because it has" in text
    assert "skipped" not in text


def test_a_condition_after_a_choice_does_not_read_as_its_reason(play):
    lines = why(play("{if: poor, because: the till is low, do: buy}")).splitlines()
    assert lines[0].startswith("Why card 3/2?")
    assert lines[-1] == "The till is low."


def test_a_number_means_the_same_move_to_why_and_to_why_more(play):
    game = play("buy, ask: wait, {if: poor, say: Wave.}, ask: wait, beg", "", "")
    marks = ["beg", "Wave.", "card 3/2"]
    for back, mark in enumerate(marks, 1):
        for line in (f"why {back}", f"why more {back}"):
            assert [each for each in marks if each in why(game, line)] == [mark]


def test_a_ruling_on_a_term_names_it(play):
    game = play("beg", edit=("poor: coins < limit", "poor: {is: coins < limit, ruling: Debts do not count.}"))
    assert "Our ruling on poor: Debts do not count." in why(game)


@pytest.mark.parametrize("needs", ["secret == 4711", "secret in [4711, 4712]", "any([secret] where it == 4711)"])
def test_a_test_that_would_give_a_hidden_value_away_is_not_told(play, needs):
    game = play(f"{{if: '{needs}', say: Wave.}}")
    assert "something hidden" in why(game)
    assert "4711" not in why(game) + why(game, "why more")


@pytest.mark.parametrize(
    "step",
    [
        "{draw: pile, into: secret}, {if: secret > 5, say: Wave.}",
        "{draw: pile, keep: true, into: card}, secret = card, {if: card > 5, say: Wave.}",
        "{peek: pile, into: top}, check(top)",
        "{peek: pile, count: 1, into: top}, {each: card in top, if: card > 5, say: Wave.}",
    ],
)
def test_a_card_that_is_drawn_unseen_is_a_reason_but_is_not_shown(play, step):
    check = "actions:\n  check: {takes: {n: number}, needs: n > 5, say: Wave.}"
    game = play(step, edit=("actions:", check))
    assert "face down" in why(game)
    assert "8181" not in why(game) + why(game, "why more")
