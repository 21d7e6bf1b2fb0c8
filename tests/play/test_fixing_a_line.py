"""`fix`, as it is typed and as the app sends it. The engine's side is in test_fix.py."""

import pytest
from invented import begin
from page import Page, ask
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
        "Take back: Move its reputation pawn one step on. It pays 3.",
        "Move its reputation pawn one step on. It pays 4.",
    ]
    reply = send(game, "fix 2 52623")
    assert kinds(reply, "say") == [] and "Nothing changes on the table." in said(reply)


def test_it_names_the_lines_that_it_drops():
    game = bruges("", "52614", HAND, "")
    reply = send(game, "fix 2 end")
    assert reply.question.id == "track" and f"3 ({HAND}), 4 (ok)" in kinds(reply, "warning")[0]
    assert kinds(reply, "say")[0].startswith("Take back: Discard the fifth card")


def test_one_undo_takes_it_back_also_after_a_resume(tmp_path):
    with bruges("", "52614", HAND, "", save=tmp_path / "a.automa") as game:
        before, after = game.reply, send(game, "fix 2 33343")
    with interpreter.resume(tmp_path / "a.automa") as game:
        assert standing(game.reply) == standing(after)
        assert standing(send(game, "undo")) == standing(before)
        assert "Move its reputation pawn one step on. It pays 3." in kinds(game.reply, "say")
        assert standing(send(game, "redo")) == standing(after)


def test_a_finished_game_can_be_fixed():
    game = bruges("", "end", "0", "99")
    assert (game.reply.winner, send(game, "fix 4 1").winner) == ("you", "automa")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("fix", "fix_needs_number"),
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


@pytest.mark.parametrize(
    ("lines", "number"),
    [
        (["dice.blue = 3"], 2),
        ([HAND, "", "dice = 33343"], 2),
        ([HAND, "", "hand.1.price = 9"], 3),
        ([HAND, "hand.1.price = 9"], None),  # nothing has been decided with that card yet
        ([HAND, "", "hand + y3o"], None),
        ([HAND, "", "guilders +2"], None),
        (["dice.blue = 3", "dice.blue = 4"], None),
    ],
)
def test_a_correction_of_what_had_consequences_points_to_fix(lines, number):
    pointers = [text for text in kinds(bruges("", "52614", *lines).reply, "info") if "fix" in text]
    assert [f'"fix {number} ' in text for text in pointers] == [True] * bool(number)


def test_the_app_mends_a_line_with_values():
    page = Page("bruges")
    page.type("", "52614", HAND, "")
    earlier = ask("earlier_line", game=page.game, number=2)
    assert (earlier["question"]["id"], earlier["input"]["answer"]["red"]) == ("dice", 6)
    page.act(fix=2, input={"answer": earlier["input"]["answer"] | {"red": 3}})
    assert page.state["threats"]["red"] == 0 and page.view["undo"] == "Line 2 is mended."
    page.act(undo=1)
    assert page.state["threats"]["red"] == 1 and page.view["redo"] == "Line 2 is mended."
