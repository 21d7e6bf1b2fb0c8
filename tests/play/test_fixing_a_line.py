"""`fix`, as it is typed and as the app sends it, in the shipped games."""

import re

import pytest
from invented import begin
from page import Page, ask, put
from support import said, send, shipped, standing

import interpreter

HAND = "r6w b0a r9l p3o y0w"


def bruges(*lines, lang="en", save=False):
    game = interpreter.start(shipped("bruges"), seed=3, lang=lang, save=save)
    send(game, *lines)
    return game


def kinds(reply, kind):
    return [event.text for event in reply.events if event.kind == kind]


def test_the_log_numbers_the_accepted_lines():
    game = bruges("", "52614", "guilders +3")
    game.send("nonsense")
    send(game, "why", HAND)
    numbered = [line for line in said(game.send("log")).split("\n") if not line.startswith(" ")]
    assert numbered == ["1. first: you", "2. dice: 5 2 6 1 4", "3. drawn: guilders +3", f"4. drawn: {HAND}"]


@pytest.mark.parametrize(("lang", "word"), [("en", "fix"), ("de", "korrigiere"), ("it", "correggi"), ("it", "/fix")])
def test_a_fixed_game_is_the_game_as_it_should_have_been_typed(lang, word):
    hand = "red 6 worker, blue 0 always, red 9 laurel, purple 3 once, yellow 0 worker"
    fixed = send(bruges("", "52614", hand, "", lang=lang), f"{word} 2 33343")
    assert standing(fixed) == standing(bruges("", "33343", hand, "", lang=lang).reply)
    assert not any(fixed.state["threats"].values()) and fixed.state["reputation"] == 0


def test_it_says_only_what_differs_on_the_table():
    """With a 2 in place of the 1 the step costs 4, and the play that follows is the same."""
    game = bruges("", "52614", HAND, "")
    assert kinds(send(game, "fix 2 52624"), "say") == [
        "The same step, with other figures: Take your threats: blue, red. A reputation step costs you 4. (was 3)",
        "The same step, with other figures: Move its reputation pawn one step on. It pays 4. (was 3)",
        "guilders: 1 (was 2)",
    ]
    reply = send(game, "fix 2 52623")
    assert (kinds(reply, "say"), kinds(reply, "note")) == ([], ["dice: purple 3"]) and "Nothing" not in said(reply)
    assert "Nothing changes on the table." in said(send(game, "fix 2 52623"))


def test_it_names_the_answers_that_it_drops():
    reply = send(bruges("", "52614", HAND, ""), "fix 2 end")
    assert reply.question.id == "track" and "hand: none" in kinds(reply, "say")
    assert ["red 6 (worker), blue 0 (always)" in text for text in kinds(reply, "warning")] == [True]


def hard(seed, *lines):
    game = interpreter.start(interpreter.load("bruges", level="hard"), seed=seed)
    send(game, "you", *lines)
    return game


def test_another_persons_text_is_asked_for_and_the_old_effect_is_not_applied():
    cards = "r6w b0a r9l p3o y0w"
    game = hard(87, "52664", cards, "", "", "guilders +2", "", "")
    assert re.search('"guilders .2" still apply.*"Use the text of purple 3', send(game, "fix 2 52614").question.text)
    assert "Use the text of blue 0" in send(game, "no").question.text
    assert standing(send(game, "")) == standing(hard(87, "52614", cards, "", "", "", "").reply)


def test_the_hand_is_shown_as_it_should_lie():
    cards = "p3l n6o y3w n9a b12l"
    reply = send(hard(140, "53156", cards, "", "", ""), "fix 2 13156")
    hand = hard(140, "13156", cards, "", "", "").reply.state["hand"]
    assert "hand: " + ", ".join("{colour} {price} ({symbol})".format(**card) for card in hand) in kinds(reply, "say")
    assert "Now so: Lay the card, blue 12 (laurel), face down as a house." in kinds(reply, "say")


def test_two_cards_that_swap_their_fates_are_both_named():
    reply = send(hard(87, "34444", "b9l y9l r12l p12l n12l", "", "", "", ""), "fix 2 43444")
    assert [text for text in kinds(reply, "say") if text.startswith("Now so")] == [
        "Now so: Lay the card, yellow 9 (laurel), face down as a house.",
        "Now so: Discard the card, blue 9 (laurel). It takes 4 guilders.",
    ]


@pytest.mark.parametrize(("lang", "words"), [("de", "Leg die Karte, gelb 9"), ("it", "Metti la carta, giallo 9")])
def test_a_place_is_left_out_with_its_ending(lang, words):
    game = interpreter.start(interpreter.load("bruges", level="hard"), seed=87, lang=lang)
    cards = "blue 9 laurel, yellow 9 laurel, red 12 laurel, purple 12 laurel, brown 12 laurel"
    assert words in said(send(game, "", "34444", cards, "", "", "", "", "fix 2 43444"))


def test_a_piece_outside_the_picture_is_still_to_be_moved():
    reply = send(hard(87, "33333", "r6l b9l r9l p12l y12l", "", "", "", "", "canals", "33333"), "fix 8 persons")
    assert kinds(reply, "say") == ["flipped: persons (was canals)"] and "Nothing" not in said(reply)


def test_a_command_that_would_now_hit_another_piece_is_put_to_the_player():
    game = hard(87, "52664", "r6w b0w r9l p3w y0o", "", "", "", "", "note 1 guilders +2", "", "")
    assert re.search("still apply.*another effect: persons: blue 0", send(game, "fix 2 52614", "").question.text)
    assert [person.get("note") for person in send(game, "no").state["persons"]] == [None]


def test_a_command_that_does_the_same_to_another_value_is_kept():
    game = hard(87, "33333", "r6l b9l r9l p12l y12l", "draw y6w", "threat red")
    assert len(send(game, "fix 3 r6l b9l r9l p12l y9l").state["hand"]) == 6 and game.reply.question.id == "turn"


@pytest.mark.parametrize("ending", [["0"], ["0", "30"]])
def test_the_answers_to_an_accidental_end_go_at_once(ending):
    game = hard(87, "end", *ending)
    dropped = kinds(send(game, "fix 2 33333"), "warning")
    assert len(dropped) == len(ending) and "under its reputation pawn" in dropped[0]
    lines = ("r6l b9l r9l p12l y12l", "")
    assert said(send(game, *lines)) == said(hard(87, "33333", *lines).reply)


def test_the_warnings_of_a_mend_last_to_its_end_also_over_a_resume(tmp_path):
    with interpreter.start(shipped("libertalia"), seed=1, save=tmp_path / "game") as game:
        send(game, "3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2", "", "30 6 l1", "", "s", "")
        send(game, "fix 2 chr mab mmr hab")
    with interpreter.resume(tmp_path / "game") as game:
        report = said(send(game, "m"))
    assert re.search('"saber" no longer fits.*Line 5 is kept.*Read row 4', report, re.S) and "Nothing" not in report


def test_no_unrelated_cause_is_quoted_and_what_would_be_refused_is_not_asked():
    game = interpreter.start(shipped("libertalia"), seed=1)
    send(game, "3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2", "", "keep 25", "lose chest")
    question = send(game, "fix 2 hhr sab mmr hab").question.text
    assert '"keep 25" still apply' in question and "chest" not in question
    assert kinds(send(game, "yes"), "warning") == ["This no longer fits, and is left out: lose chest"]
    assert game.reply.question.id == "played"


def test_an_enter_that_is_no_longer_needed_costs_no_turn():
    reply = send(hard(87, "62613", "r0a n0l p12o y6w p0a", "", "", "", ""), "fix 2 62113")
    assert reply.question.text.startswith("Turn 4 of 4") and not kinds(reply, "warning")


def test_an_enter_is_asked_again_if_its_default_is_another():
    game = interpreter.start(shipped("libertalia"), seed=1)
    send(game, "3 8e 12 17e 25 31", "chr sab mmr hab", "25 22 r2", "2 5", "", "h", "12 23 l3", "")
    assert game.reply.state["spaces"] == {"you": 2, "automa": 5}
    assert send(game, "fix 4 1 5").question.default == {"you": 1, "automa": 5}


def test_an_answer_whose_question_has_changed_is_pointed_out():
    game = interpreter.start(shipped("libertalia"), seed=1)
    send(game, "3 8e 12 17e 25 31", "chr sab mmr hab", "40 22 r2")
    assert re.search("Line 3 is kept.*Read row 1 ", said(send(game, "fix 2 chm sab mmr hab")))


def test_one_undo_takes_it_back_also_after_a_resume(tmp_path):
    with bruges("", "52614", HAND, "", save=tmp_path / "a.automa") as game:
        before, after = game.reply, send(game, "fix 2 33343")
    with interpreter.resume(tmp_path / "a.automa") as game:
        assert standing(game.reply) == standing(after)
        assert standing(send(game, "undo")) == standing(before)
        assert "reputation: 1 (was 0)" in kinds(game.reply, "say")
        assert standing(send(game, "redo")) == standing(after)


def test_a_finished_game_can_be_fixed():
    game = bruges("", "end", "0", "99")
    assert (game.reply.winner, send(game, "fix 4 1").winner) == ("you", "automa")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("fix dice 33343", "fix_needs_number"),
        ("fix 0 you", "no_such_line"),
        ("fix 9 33343", "no_such_line"),
        ("fix 2 7", "unreadable_answer"),
        ("fix 2", "unreadable_answer"),
        ("fix 2 undo", "no_line_for_fix"),
        ("fix 2 fix 1 you", "no_line_for_fix"),
        ("fix 3 r6w", "refused"),
    ],
)
def test_a_fix_that_is_refused_changes_nothing(line, fault):
    game = bruges("", "52614", HAND)
    before = standing(game.reply)
    assert game.send(line).error.id == fault and standing(game.reply) == before


def test_a_rulesets_own_command_keeps_the_word(tmp_path):
    game = begin(tmp_path, "state: {n: {start: 0}}", "commands: {fixture: {about: x, takes: {k: number}, do: n = k}}")
    assert (send(game, "fi 2").state["n"], send(game, "fix 3").state["n"]) == (2, 3)
    assert send(game, "/fix 2 fixture 7").state["n"] == 7


def test_fix_alone_lists_the_recent_lines_with_their_numbers():
    listed = kinds(bruges("", "52614", HAND, "guilders +2", "fix").reply, "info")
    assert listed[1:4] == ["2. dice: 5 2 6 1 4", f"3. drawn: {HAND}", "4. turn: guilders +2"]


def test_the_app_mends_a_line_with_values():
    page = Page("bruges")
    page.type("", "52614", HAND, "")
    earlier = ask("earlier_line", game=page.game, number=2)
    assert (earlier["question"]["id"], earlier["input"]["answer"]["red"]) == ("dice", 6)
    page.act(fix=2, input={"answer": earlier["input"]["answer"] | {"red": 3}})
    assert page.state["threats"]["red"] == 0 and page.view["undo"] == "The mend of line 2"
    page.act(undo=1)
    assert page.state["threats"]["red"] == 1 and page.view["redo"] == "The mend of line 2"


def test_the_app_is_not_offered_to_shuffle_a_stacked_deck():
    deck = "decks: {events: {of: number, cards: [1, 2, 3]}}\nquestions: {turn: {text: Go.}}\n"
    flow = "flow: {start: {do: [events.pile = sorted(events.pile), {ask: turn}]}}\n"
    put({"stages.yaml": f"format: 1\nid: stages\n{deck}{flow}"})
    assert [command["name"] for command in Page("stages").view["commands"]] == ["peek"]
