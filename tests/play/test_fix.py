"""Mending an earlier line, and taking that back, in one sitting or over many."""

import re
from random import Random

import pytest
from support import said, send, standing
from tabletop import of_kind, orchard

import interpreter

# A raid asks a question, and how many raids come depends on the first answer.
RAIDS = """
types: {port: {values: [north, south]}}
state: {coins: {start: 5, min: 0, show: true}, raids: {start: 0}, day: {start: 1}, cargo: {type: list of number}}
questions:
  raids: {text: "Until which day does it raid?", type: number 0..9}
  turn: {text: "Day {day}."}
  guarded: {text: "Is the {port} port guarded?", takes: {port: port}, type: yes or no}
  total: {text: "Your score?", type: number}
commands: {pay: {about: It pays., takes: {n: number}, do: coins -= n}}
flow:
  start: {do: [{ask: raids}, cargo += raids]}
  days:
    until: day > 3 + raids // 9
    do:
      - ask: turn
      - if: day <= raids
        do:
          - let port = north if raids < 5 else south
          - say: It raids the {port} port.
          - ask: guarded(port)
          - if: not guarded
            do: coins += 1
      - day += 1
  end: {do: [{ask: total}]}
"""


@pytest.fixture
def raids(tmp_path):
    (tmp_path / "raids.yaml").write_text("format: 1\nid: raids" + RAIDS, "utf-8")

    def start(*lines, save=False):
        game = interpreter.start(interpreter.load(tmp_path / "raids.yaml"), seed=1, save=save)
        send(game, *lines)
        return game

    return start


def test_a_new_question_is_asked_and_the_rest_follows(raids):
    game = raids("1", "", "no", "", "coins +10", "")
    assert (send(game, "fix 1 2").question.id, game.reply.state["day"]) == ("guarded", 2)
    assert "It raids the north port." in said(game.reply) and not of_kind(game.reply, "say")
    assert standing(send(game, "no")) == standing(raids("2", "", "no", "", "no", "coins +10", "").reply)
    assert of_kind(game.reply, "say") == ["It raids the north port.", "coins: 17 (was 16)", "cargo: 2 (was 1)"]


def test_an_answer_that_is_no_longer_asked_for_is_named_and_the_turn_stays(raids):
    reply = send(raids("2", "", "no", "", "yes", ""), "fix 1 1")
    assert standing(reply) == standing(raids("1", "", "no", "", "").reply)
    assert of_kind(reply, "warning") == [
        'The answer "yes" no longer fits, and is left out. The question was: "Is the north port guarded?"'
    ]


def test_a_yes_about_one_thing_is_not_taken_for_another(raids):
    assert send(raids("1", "", "yes", ""), "fix 1 5").question.text == "Is the south port guarded?"


@pytest.mark.parametrize(("answer", "coins"), [("yes", 3), ("no", 5)])
def test_an_effect_of_what_no_longer_happens_is_put_to_the_player(raids, answer, coins):
    game = raids("1", "", "yes", "pay 2", "")
    question = send(game, "fix 1 0").question
    assert (question.id, question.type, game.reply.state["coins"]) == ("fix.keep", {"kind": "yes_or_no"}, 5)
    assert re.search('"pay 2" still apply.*"It raids the north port."', question.text)
    assert {game.send(line).error.id for line in ("7", "")} == {"yes_or_no_first"} and not game.send("log").error
    assert (send(game, answer).state["coins"], game.reply.state["day"]) == (coins, 3)


@pytest.mark.parametrize("line", ["cargo.1 +1", "cargo = 4 3"])
def test_a_correction_by_place_is_put_to_the_player_if_the_list_differs(raids, line):
    assert send(raids("0", line), "fix 1 1").question.id == "fix.keep"


def test_a_line_that_is_refused_now_is_named_and_the_rest_stays(raids):
    reply = send(raids("0", "coins +3", "", "coins -8", ""), "fix 2 coins +1")
    assert (reply.state["coins"], reply.state["day"]) == (6, 3) and "coins -8" in of_kind(reply, "warning")[0]


def test_the_final_answers_are_not_kept_for_a_game_that_now_lasts_longer(raids):
    game = raids("8", *["", "yes"] * 3, "40")
    assert "40" in of_kind(send(game, "fix 1 9"), "warning")[0]
    assert send(game, "", "yes").question.id == "total"


def test_a_line_can_be_mended_while_a_mend_waits(raids):
    game = raids("0", "", "", "")
    assert standing(send(game, "fix 1 2", "yes", "fix 3 no", "yes")) == standing(
        raids("2", "", "no", "", "yes", "").reply
    )


def test_undo_takes_back_one_answer_of_a_mend_that_waits_and_all_of_a_finished_one(raids):
    game = raids("0", "", "", "")
    before, waiting = standing(game.reply), standing(send(game, "fix 1 2"))
    assert standing(send(game, "no", "undo")) == waiting
    assert standing(send(game, "no", "no", "undo")) == before
    assert of_kind(game.reply, "info")[0] == "The mend of line 1 is taken back."
    assert "coins: 5 (was 7)" in of_kind(game.reply, "say")


def test_going_back_to_a_line_keeps_an_earlier_mend_and_can_be_redone(raids):
    game = raids("0", "", "", "")
    assert send(game, "fix 1 1") and game.send("undo to 2").error.id == "mend_unfinished"
    mended = standing(send(game, "no"))
    assert standing(send(game, "undo to 3")) == standing(raids("1", "").reply)
    assert of_kind(game.reply, "say") == ["coins: 5 (was 6)"]
    assert standing(send(game, "redo 9")) == mended
    assert game.send("undo to 9").error.id == "no_such_line"


def test_a_reload_says_that_it_cannot_keep_the_lines_that_wait(raids, tmp_path):
    raids("0", "", "", "", "fix 1 1", save=tmp_path / "game").close()
    with interpreter.resume(tmp_path / "game", reload=True) as game:
        assert "Its last 2 lines must be typed again." in said(game.reply)


def test_a_fix_that_a_crash_cut_short_is_not_in_the_save(tmp_path):
    save = tmp_path / "game"
    with orchard("a3", "", "coins +1", save=save) as game:
        before, old = standing(game.reply), save.read_bytes()
        send(game, "fix 1 a9")
    new = save.read_bytes()[len(old) :]
    for cut in [*range(0, len(new) - 1, 97), new.index(b"\n") + 1]:
        save.write_bytes(old + new[:cut])
        with interpreter.resume(save) as game:
            assert standing(game.reply) == before


@pytest.mark.parametrize("seed", range(8))
def test_a_resume_at_any_point_of_any_mix_of_mends_changes_nothing(raids, tmp_path, seed):
    random, save = Random(seed), tmp_path / "game"
    sitting, game = raids(), raids(save=save)
    for _ in range(70):
        line = random.choice(["", "", "yes", "no", "pay 1", "coins +2", str(random.randrange(10))])
        others = [f"fix 1 {random.randrange(10)}", f"fix {random.randint(2, 6)} {line}", "undo", "redo", "undo to 4"]
        line = random.choice([line] * 6 + others)
        assert game.send(line).as_json() == sitting.send(line).as_json(), line
        if random.random() < 0.3:
            game.close()
            game = interpreter.resume(save)
            assert standing(game.reply) == standing(sitting.reply) and not of_kind(game.reply, "warning")
    game.close()


def test_a_command_that_takes_more_than_there_is_is_the_players_slip(raids):
    refusal = raids("0", "coins = 1").send("pay 3").error
    assert (refusal.id, refusal.text.lower()) == ("too_low", "coins cannot be -2: the least is 0.")


@pytest.mark.parametrize(
    ("step", "is_stacked"),
    [
        ("events.pile = sorted(events.pile)", True),
        ("events.pile += spare.pile", True),
        ("move first(spare.pile, 1) from spare.pile to events.pile", True),
        ("events.pile -= 1", False),
        ("events.discards += 1", False),
        ("{shuffle: events.pile}", False),
    ],
)
def test_a_deck_that_the_rules_stack_is_not_shuffled(tmp_path, step, is_stacked):
    decks = "decks: {events: {of: number, cards: [1, 2, 3]}, spare: {of: number, cards: [4, 5]}}"
    (tmp_path / "a.yaml").write_text(
        f"format: 1\nid: a\n{decks}\nquestions: {{turn: {{text: Go.}}}}\n"
        f"flow:\n  start:\n    do:\n      - {step}\n      - ask: turn\n",
        "utf-8",
    )
    game = interpreter.start(interpreter.load(tmp_path / "a.yaml"))
    refusal = game.send("shuffle events").error
    assert (refusal and refusal.id) == ("deck_stacked" if is_stacked else None)
    assert not game.send("shuffle spare").error and not game.send("peek events").error
