"""What a deck bot needs: cards and questions in place, marks on cards, an early end, and a pick at random."""

from collections import Counter

import pytest
from invented import begin, flow, only_fault, ruleset, told, variant, write
from support import run_here, said, send

import interpreter
from interpreter.core.engine.unattended import Unattended

TURN = "flow: {turn: {times: 20, do: [ask: Your turn., {draw: deck, into: card}, say: '{card}']}}"
COUNTER = "state: {n: {start: 0, show: true}}"


def deck(cards):
    return f"decks: {{deck: {{cards: {cards}}}}}"


def cards_of(game, turns):
    return [told(game.send(""))[0] for _ in range(turns)]


@pytest.mark.parametrize(
    ("cards", "shown"),
    [
        ("[Take 2 coins, Rest]", {"Take 2 coins", "Rest"}),
        ("[Attack, Defend]", {"Attack", "Defend"}),
        ("[2 n, 3 n]", {"2 n", "3 n"}),
        ("[Trade: 2 coins, {text: Rest, n: 2}]", {"Trade: 2 coins", "Rest"}),
        ("[n + 1, 5]", {"1", "5"}),
    ],
)
def test_cards_in_place_are_shown_as_written(tmp_path, cards, shown):
    assert set(cards_of(begin(tmp_path, COUNTER, deck(cards), TURN), 2)) == shown


def test_a_slip_among_named_cards_stays_a_fault(tmp_path):
    path = ruleset(tmp_path, "types: {hue: {values: [red, blue]}}", deck("[red, bleu]"), TURN)
    assert only_fault(path).id == "unknown"


def test_columns_get_the_types_of_their_cells(tmp_path):
    cards = "[{text: 1, move: +2, far: yes, hue: red, do: rest, all: [rest, 'pay(2)']}, Other]"
    others = "types: {hue: {values: [red]}}\nactions: {rest: {say: R.}, pay: {takes: {n: number}, say: P.}}"
    steps = """
    - each: card in deck_card
      say: "{card.move + 1} {card.far and card.hue == red} {card.do != none} {count(card.all where can(it))}"
    """
    assert told(begin(tmp_path, others, deck(cards), flow(steps)).reply) == ["3 yes yes 2", "1 no no 0"]


def test_cards_in_place_can_be_replaced_by_a_variant_or_a_spreadsheet(tmp_path):
    path = ruleset(tmp_path, deck("[{text: Old, copies: 3}]"), TURN)
    sheet = write(tmp_path / "cards.csv", "text,copies\nNew,2\n")
    mine = variant(tmp_path, "mine", "change: {decks.deck.cards: [New]}")
    for choice, pile in (({"data": {"deck_card": sheet}}, 2), ({"variants": [mine]}, 1)):
        game = interpreter.start(interpreter.load(path, **choice), seed=1)
        assert (game.reply.state["deck"]["pile"], cards_of(game, 1)) == (pile, ["New"])


def test_a_card_in_place_is_typed_by_its_text_unless_another_shares_it(tmp_path):
    game = begin(tmp_path, deck("[{text: 'Rest, then go.', n: 2}, {text: Raid, n: 3}]"), TURN)
    assert send(game, "deck.discards + rest, then go.").state["deck"]["discards"] == [
        {"text": "Rest, then go.", "n": 2}
    ]
    game = begin(tmp_path, deck("[{text: Raid, n: 2}, {text: Raid, n: 3}]"), TURN)
    assert game.send("deck.discards + Raid").error


@pytest.mark.parametrize(
    "cards", [deck("[Rest now]"), deck("order") + "\ndata: {order: {columns: {name: text}, rows: [{name: Rest now}]}}"]
)
def test_what_a_card_says_is_translated(tmp_path, cards):
    path = ruleset(tmp_path, cards, TURN)
    write(tmp_path / "toy/translations/de.yaml", "format: 1\ntexts: {Rest now: Ruhe, Your turn.: Du bist dran.}")
    assert cards_of(interpreter.start(interpreter.load(path), lang="de"), 1) == ["Ruhe"]
    assert run_here("check", path, "--lang", "en").stdout == "No faults.\n"


def test_a_card_that_is_used_once_comes_once_also_after_an_undo(tmp_path):
    game = begin(tmp_path, deck("[Usual, {text: Rare, once: true}]"), TURN)
    first = cards_of(game, 2)
    send(game, "undo", "undo")
    assert cards_of(game, 2) == first and "Rare" in first
    assert set(cards_of(game, 9)) == {"Usual"}


def test_a_card_that_is_passed_over_keeps_its_marks(tmp_path):
    steps = "- {draw: deck, into: card, until: card.fits}\n- say: '{card}'\n- ask: Go on."
    cards = "[{text: A, stage: 1, once: true, shuffle: true}, {text: B, stage: 2, fits: true, once: true}, {text: C, stage: 3}]"  # noqa: E501
    reply = begin(tmp_path, deck(cards), flow(steps)).reply
    piles = reply.state["deck"]
    assert (told(reply), piles["pile"], [card["text"] for card in piles["discards"]]) == (["B"], 1, ["A"])


def test_no_card_that_fits_is_a_fault_that_says_so(tmp_path):
    steps = "- ask: Go on.\n- {draw: deck, into: card, until: card > 5}"
    assert "No card of the deck" in str(begin(tmp_path, deck("[1, 2]"), flow(steps)).send("").error)


def test_a_question_in_place_has_a_type_a_default_and_a_stand_in(tmp_path):
    steps = "- let k = 3\n- {ask: 'More than {k}?', into: n, default: k, auto: k + 4}\n- ask: Go on."
    game = begin(tmp_path, COUNTER, flow(steps))
    assert (game.reply.question.id, game.reply.question.text, game.send("").state["n"]) == ("n", "More than 3?", 3)
    unattended = Unattended(interpreter.load(tmp_path / "toy.yaml"))
    unattended.play(1)
    assert unattended.value_of("n").value == 7


def test_a_question_in_place_is_translated_and_reworded(tmp_path):
    path = ruleset(tmp_path, flow("- ask: Take your turn."))
    write(tmp_path / "toy/translations/de.yaml", "format: 1\ntexts: {Take your turn.: Du bist dran.}")
    assert interpreter.start(interpreter.load(path), lang="de").reply.question.text == "Du bist dran."
    mine = variant(tmp_path, "mine", "reword: {your turn: You now.}")
    assert interpreter.start(interpreter.load(mine)).reply.question.text == "You now."


EARLY = """
actions: {gain: {say: Gain., do: n += 2}}
flow:
  turn: {times: 9, counter: round, do: [ask: Your turn., gain, gain], after: {note: Tidy.}}
  end: {as_soon_as: n >= 5, do: [say: 'Over in {round}.', ask: Go on.]}
"""


def test_the_game_ends_after_the_action_that_brings_it_about(tmp_path):
    game = begin(tmp_path, COUNTER, EARLY)
    game.send("")
    assert told(game.send("")) == ["Gain.", "Tidy.", "Over in 2."]
    assert "at least 5" in said(game.send("why"))


def test_a_correction_ends_the_game_and_undo_takes_that_back(tmp_path):
    game = begin(tmp_path, COUNTER, EARLY)
    assert told(game.send("n = 5"))[-2:] == ["Tidy.", "Over in 1."]
    assert game.send("undo").question.text == "Your turn."


def test_the_set_up_is_not_cut_short(tmp_path):
    phases = "flow: {deal: {do: n = 2}, turn: {times: 9, do: [say: Go., n -= 1]}, end: {as_soon_as: n == 0}}"
    assert told(begin(tmp_path, COUNTER, phases).reply) == ["Go.", "Go."]


def test_any_bot_can_end_the_game(tmp_path):
    phases = """
    bots: {names: [fox, owl], own: [n]}
    flow:
      turn: {turns: bot in bots, times: 9, do: [n += 2 if bot == owl else 1]}
      end: {as_soon_as: n >= 4, say: "{fox.n} {owl.n}"}
    """
    assert told(begin(tmp_path, COUNTER, phases).reply) == ["2 4"]


def test_one_of_the_possible_actions_is_done_at_random(tmp_path):
    actions = "actions: {a: {say: A.}, b: {say: B.}, c: {needs: n > 0, say: C.}}"
    done = Counter(told(begin(tmp_path, COUNTER, actions, flow("- {repeat: 300, one_of: [a, b, c]}")).reply))
    assert done.keys() == {"A.", "B."} and min(done.values()) > 110


def test_a_note_goes_beside_any_verb_and_is_said_before_leaving(tmp_path):
    steps = "- {draw: deck, into: card, note: 'Drew {card}.'}\n- {go: end, note: Off.}\n- say: Never."
    assert told(begin(tmp_path, deck("[7]"), flow(steps) + "\n  end: {say: End.}").reply) == ["Drew 7.", "Off.", "End."]


@pytest.mark.parametrize("draw", ["- draw: deck", "- {draw: deck}"])
def test_showing_the_deck_after_a_draw_has_a_mend(tmp_path, draw):
    path = ruleset(tmp_path, deck("[Rest now]"), flow(f"{draw}\n- say: 'Do: {{deck}}'"))
    (warning,) = interpreter.load(path).warnings
    lines, place = path.read_text("utf-8").splitlines(True), warning.values["mend"].place
    start, end = (
        len("".join(lines[: line - 1])) + column - 1 for line, column in ((place.line, place.column), place.end)
    )
    write(path, "".join(lines)[:start] + warning.values["mend"].text + "".join(lines)[end:])
    assert told(interpreter.start(interpreter.load(path)).reply) == ["Do: Rest now"]


def test_one_of_some_texts_is_said(tmp_path):
    game = begin(tmp_path, flow("- {repeat: 30, one_of: [Go north, Go south]}\n- ask: Go on."))
    assert set(told(game.reply)) == {"Go north", "Go south"} and "at random" in said(game.send("why"))
