"""What a play prints, and that its instruction is still there to read on a screen of 40 by 20."""

import pytest
from busy_players import PLAYERS
from pseudo_terminal import sitting
from support import not_on_windows, shipped

import interpreter
from interpreter.cli.terminal import Terminal

COLUMNS, ROWS = 40, 20
BRUGES_TURN = ["", "33444", "r6l b0l r9l p3l y0l"]


def squeezed(text):
    return "".join(text.replace(">>", "").split())


def lost_from(rows, reply):
    """The instructions and the question that are not whole within the rows above the prompt."""
    assert max(map(len, rows)) <= COLUMNS
    texts = [event.text for event in reply.events if event.kind == "say"]
    texts += [reply.question.text] if reply.question else []
    return [text for text in texts if squeezed(text) not in squeezed("".join(rows[-(ROWS - 1) :]))]


def drawn(game, *lines):
    for line in lines:
        assert game.send(line).error is None, game.reply.error
    return [line.replace("\xa0", " ") for line in game.reply.picture]


def bruges():
    return interpreter.start(shipped("bruges"), seed=3)


@pytest.mark.parametrize("lang", ["en", "it", "de"])
@pytest.mark.parametrize("name", PLAYERS)
def test_no_instruction_of_a_whole_game_leaves_the_screen(name, lang, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", str(COLUMNS))
    monkeypatch.setenv("LINES", str(ROWS))
    for seed in range(3):
        game, terminal, player = interpreter.start(shipped(name), seed=seed, lang=lang), Terminal(), PLAYERS[name](seed)
        while game.reply.question:
            reply = game.send(player(game.reply))
            terminal.show(reply)
            assert lost_from(capsys.readouterr().out.splitlines(), reply) == []


@not_on_windows("pexpect has no pseudo-terminal there.")
@pytest.mark.parametrize(("name", "lang"), [("bruges", "it"), ("libertalia", "de")])
def test_nor_in_a_real_terminal(name, lang):
    twin, player = interpreter.start(shipped(name), seed=1, lang=lang), PLAYERS[name](1)
    with sitting("play", name, "--seed", "1", "--lang", lang, columns=COLUMNS, rows=ROWS) as table:
        while twin.reply.question:
            line = player(twin.reply)
            table.type(line)
            assert lost_from(table.answer, twin.send(line)) == []


SHOP = """format: 1
id: shop
types: {fruit: {values: [apple, pear, plum]}}
state:
  coins: {start: 5, show: true}
  debts: {start: 2, show: true}
  stock: {type: number by fruit, start: 1 2 3, show: true}
  hand: {type: list of fruit, start: apple pear plum, show: true}
  sold: {type: list of fruit, start: plum, show: true}
  shelf: {type: list of number, start: [1, 2, 3, 4, 5, 6, 7, 8, 9], show: true}
questions: {wait: {text: Go on.}}
flow: {turn: {do: [ask: wait, STEPS, go: turn]}}
"""


@pytest.mark.parametrize(
    ("steps", "lines"),
    [
        ("coins -= 2", ["coins 3 (-2)"]),
        ("coins += 1, debts = 0", ["coins 6 (+1)  debts 0 (-2)"]),
        ("stock.pear = 0", ["stock: pear 0 (-2)"]),
        ("move pear from hand to sold", ["hand: apple, [pear], plum", "sold: + pear"]),
        ("hand -= hand", ["hand: none"]),
        ("hand = reverse(hand)", ["hand: plum, pear, apple"]),
        ("shelf -= 4", ["shelf: - 4"]),
        ("coins += 0", []),
    ],
)
def test_only_what_changed_is_drawn(steps, lines, tmp_path):
    (tmp_path / "shop.yaml").write_text(SHOP.replace("STEPS", steps), "utf-8")
    assert drawn(interpreter.start(interpreter.load(tmp_path / "shop.yaml"), seed=1), "") == lines


def test_a_play_draws_the_marker_and_the_card():
    """It builds a house, which takes a worker, and the next action in that row is a person."""
    marker, numbers, hand = drawn(bruges(), *BRUGES_TURN, "", "turn = house, workers = 5, houses = 0", "")
    assert marker.startswith("1 house, ") and "house > [person] > guilders" in marker
    assert numbers == "workers 4 (-1)  houses 1 (+1)"
    assert hand.startswith("hand: ") and hand.count("[") == 1 and hand.count("(laurel)") == 4


def test_state_shows_all_and_the_whole_grid():
    game = bruges()
    lines = drawn(game, *BRUGES_TURN, "", "turn = 3", "state")
    assert lines == ["1 house  2 person  [3 canal]  4 threat  5 workers  6 guilders"]
    listed = {event.text.split()[0] for event in game.reply.events}
    assert listed >= {"guilders", "workers", "points", "reputation", "houses", "hand", "persons", "canals", "threats"}


def test_a_resumed_game_draws_the_whole_picture(tmp_path):
    game = interpreter.start(shipped("bruges"), seed=3, save=tmp_path / "game.automa")
    drawn(game, *BRUGES_TURN)
    game.close()
    game = interpreter.resume(tmp_path / "game.automa")
    game.close()
    assert "guilders 5  workers 5  points 5  reputation 0  houses 0" in drawn(game)
