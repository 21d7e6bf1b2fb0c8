"""The real command, in a pseudo-terminal."""

import re

import pytest
from pseudo_terminal import sitting
from support import not_on_windows

import interpreter

pytestmark = not_on_windows("pexpect has no pseudo-terminal there.")

COLOUR = re.compile(r"\x1b\[(\d+;)*3[0-7](;\d+)*m")
ROUNDS = {
    "bruges": (["", "33444", "r6l b0l r9l p3l y0l", "", "", "", "", "", "why"], "Round 2."),
    "libertalia": (["3 8e 12 17e 25 31", "chr sab mmr hab", "14 22 r2", "", "why"], "Day 2."),
}


@pytest.mark.parametrize("game", ROUNDS)
def test_a_round_in_colour(game):
    lines, next_round = ROUNDS[game]
    with sitting("play", game, "--seed", "3") as table:
        table.type(*lines)
    assert next_round in table.screen and "!!" not in table.screen
    assert re.search(r"^ \| hand: .*\[", table.screen, re.MULTILINE)
    assert COLOUR.search(table.raw)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_fifty_columns_without_colour(lang):
    with sitting("play", "bruges", "--lang", lang, columns=50, NO_COLOR="1") as table:
        table.type("", "33444", "hand = red 6 laurel, blue 0 laurel", "extra", "why", "help", "rules")
    assert not COLOUR.search(table.raw)
    assert "\n>> " in table.screen and "!!" not in table.screen
    printed = [line for line in table.screen.splitlines() if "> hand =" not in line]  # the editor redraws its own
    assert [line for line in printed if len(line) > 50] == []


def test_tab_completes_a_name_and_the_up_arrow_brings_a_line_back():
    with sitting("play", "bruges") as table:
        table.child.send("guil\t")
        table.child.expect("ders")
        table.type(" +3", "\x1b[A")
    assert "It gains 3 guilders: from 8 to 11." in table.screen


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_leaving_says_how_to_go_on(key):
    with sitting("play", "bruges") as table:
        table.type("guilders +3")
        table.child.send(key)
        farewell = table.child.read()
    assert table.child.exitstatus == 0 and "automa resume" in farewell
    with interpreter.resume() as game:
        assert game.reply.state["guilders"] == 8


def test_a_strangers_text_cannot_steer_the_terminal(tmp_path):
    text = r'"[bold red]Hi[/] \e]0;title\a \e[2J \u202e :smile:"'
    (tmp_path / "odd.yaml").write_text(f"format: 1\nid: odd\nextends: bruges\nabout: {text}\n")
    with sitting("play", str(tmp_path / "odd.yaml")) as table:
        assert r"[bold red]Hi[/] \x1b]0;title\x07 \x1b[2J \u202e :smile:" in table.screen
