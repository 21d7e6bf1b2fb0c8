"""Inputs of any size. Each function fills a user's folder with rules and a saved game."""

from collections.abc import Iterable
from pathlib import Path
from random import Random
from string import ascii_lowercase

import interpreter

from .plain_bruges import HAND_SIZE, STAND_IN_CARDS

# One rule of each kind. Every expression differs from every other, so that no cache can help.
UNIT = {
    "state": ["coins_N: {start: 3, min: 0, show: true}", "cards_N: {type: list of number}"],
    "terms": ["wealth_N: coins_N + sum(c * 2 for c in cards_N where c > 1)"],
    "priorities": ["best_N: {among: cards_N, prefer: {high: {highest: it % (coins_N + 1)}}}"],
    "actions": [
        "sell_N: {needs: wealth_N > 5, choose: {card: best_N}, do: [cards_N -= card, coins_N += card]}",
        "buy_N: {needs: coins_N > 0, say: 'It buys with {coins_N} coins.', do: [cards_N += coins_N, coins_N -= 1]}",
    ],
    "commands": ["gift_N: {about: It gains a coin., do: coins_N += 1}"],
    "flow": ["phase_N: {do: [ASK try: [sell_N, buy_N]]}"],
    "score": ["line_N: wealth_N // 2"],
}
RULES_A_UNIT = sum(map(len, UNIT.values()))
QUESTIONS = 15  # the game is as long with any number of rules
CARDS = """format: 1
id: cards
data:
  cards:
    columns: {id: number, words: text}
    unique: id
    checks: {numbered: {needs: id >= 0, else: It has no number.}}
    file: cards.csv
decks:
  deck: {cards: cards}
state:
  last: {start: 0, show: true}
  points: {start: 0, show: true}
flow:
  turn:
    do: [ask: wait, {draw: deck, into: card}, last = card.id, say: 'It draws {card}.', SHUFFLE go: turn]
questions:
  wait: {text: Go on., offers: '["points +5"]'}
commands:
  point: {about: It gains a point., do: points += 1}
"""


def send(game: interpreter.Game, lines: Iterable[str]) -> None:
    for line in lines:
        if refusal := game.send(line).error:
            raise AssertionError(f"{line!r} was refused: {refusal.text}")


def played(rules: interpreter.Ruleset, lines: Iterable[str]) -> None:
    with interpreter.start(rules, seed=1, save=True) as game:
        send(game, lines)


def play_bruges(game: interpreter.Game, rounds: int, to_the_end: bool = False) -> None:
    """As typed at the table, in about eight lines a round."""
    random = Random(1)
    while question := game.reply.question:
        match question.id:
            case "dice" if game.reply.state["round"] > rounds:
                if not to_the_end:
                    return
                line = "end"
            case "dice":
                line = " ".join(random.choices("123456", k=5)) if game.reply.state["round"] > 1 else "33444"
            case "drawn":
                cards = random.sample(STAND_IN_CARDS, HAND_SIZE - len(game.reply.state["hand"]))
                line = ", ".join(f"{card.colour} {card.price} {card.symbol}" for card in cards)
            case "track" | "rival" | "rival_guilders":
                line = "9"
            case _:
                line = ""
        send(game, [line])


def rounds_of_bruges(home: Path, rounds: int) -> None:
    with interpreter.start(interpreter.load("bruges"), seed=1, save=True) as game:
        play_bruges(game, rounds)


def _rules_text(name: str, units: int) -> str:
    lines = ["format: 1", f"id: {name}", "questions: {turn: {text: Go on.}}"]
    for section, entries in UNIT.items():
        lines.append(f"{section}:")
        for number in range(units):
            asking = "ask: turn," if number < QUESTIONS else ""
            lines += (f"  {entry.replace('_N', f'_{number}').replace('ASK', asking)}" for entry in entries)
    return "\n".join(lines)


def invented_rules(home: Path, count: int) -> None:
    (home / "rulesets/invented.yaml").write_text(_rules_text("invented", count // RULES_A_UNIT), "utf-8")
    examples = (f"  It buys {number}: {{lines: [''], expect: [coins_0 + 1 == 3]}}" for number in range(count // 36))
    (home / "examples.yaml").write_text("\n".join(["format: 1", "examples:", *examples]), "utf-8")
    played(interpreter.load("invented"), [""] * (QUESTIONS - 2))


def long_cards(folder: Path, cards: int, shuffling: bool, letters: int = 300) -> interpreter.Ruleset:
    """An endless game that draws one card in each turn."""
    random = Random(1)
    rows = (f"{number},{''.join(random.choices(ascii_lowercase, k=letters))}\n" for number in range(cards))
    (folder / "cards.csv").write_text("id,words\n" + "".join(rows), "utf-8")
    (folder / "cards.yaml").write_text(CARDS.replace("SHUFFLE", "shuffle: deck," if shuffling else ""), "utf-8")
    return interpreter.load(folder / "cards.yaml")


def data_rows(home: Path, rows: int) -> None:
    played(long_cards(home / "rulesets", rows, shuffling=False, letters=20), [""] * QUESTIONS)


def lines_at_one_question(home: Path, count: int) -> None:
    """Two fifths of them are undone at once, redone, and undone one by one."""
    undos = count * 2 // 5
    lines = ["", *["points +1", "point"] * (count // 2), f"undo {undos}", f"redo {undos}", *["undo"] * undos]
    played(long_cards(home / "rulesets", 5, shuffling=False), lines)


def turns(home: Path, count: int) -> None:
    """Of a game that ends, and whose every instruction follows from its first line."""
    flow = f"flow: {{turn: {{times: {count}, do: [ask: Go on., points += 1, say: 'It has {{points}}.']}}}}"
    state = "state: {points: {start: 0, show: true}}\nscore: {all: points}"
    (home / "rulesets/turns.yaml").write_text(f"format: 1\nid: turns\n{state}\n{flow}", "utf-8")
    played(interpreter.load("turns"), ["points +1", *[""] * (count - 2)])


def saved_games(home: Path, count: int) -> None:
    rounds_of_bruges(home, 3)
    (first,) = (home / "saves").glob("*.automa")
    for number in range(count - 1):
        first.with_stem(f"copy-{number}").write_bytes(first.read_bytes())


def house_rules(home: Path, count: int) -> None:
    (home / "rulesets/invented.yaml").write_text(_rules_text("invented", 2), "utf-8")
    for number in range(count):
        variant = f"format: 1\nid: mine-{number}\nextends: invented\nadd: {{score.gift: {number}}}"
        (home / f"rulesets/mine-{number}.yaml").write_text(variant, "utf-8")
    played(interpreter.load("mine-0"), [""])
