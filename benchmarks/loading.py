"""Getting to the first question: from the command line, and with ten times the rules."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import interpreter

from .measuring import AUTOMA, Row, best_times, both, children_time, piped

BARE_IMPORTS = (sys.executable, "-c", "import click, yaml, lark, jsonschema")
GAMES = ("bruges", "libertalia")
USUAL_UNITS, REPEATS = 20, 4  # 20 units take about as long to load as a shipped game

# One rule of each kind. Every expression differs from every other, so that no cache can help.
UNIT = {
    "state": ["coins_N: {start: 3, min: 0}", "cards_N: {type: list of number}"],
    "terms": ["wealth_N: coins_N + sum(c * 2 for c in cards_N where c > 1)"],
    "priorities": ["best_N: {among: cards_N, prefer: {high: {highest: it % (coins_N + 1)}}}"],
    "actions": [
        "sell_N: {needs: wealth_N > 5, choose: {card: best_N}, do: [cards_N -= card, coins_N += card]}",
        "buy_N: {needs: coins_N > 0, say: 'It buys with {coins_N} coins.', do: [cards_N += coins_N, coins_N -= 1]}",
    ],
    "questions": ["turn_N: {text: 'It is worth {wealth_N}.'}"],
    "flow": ["phase_N: {do: [ask: turn_N, try: [sell_N, buy_N]]}"],
    "score": ["line_N: wealth_N // 2"],
}


def start_up() -> Iterator[Row]:
    commands = [BARE_IMPORTS, *((*AUTOMA, "play", game) for game in GAMES)]
    bare, *times = best_times(*(partial(piped, *command) for command in commands), repeats=9, clock=children_time)
    for game, taken in zip(GAMES, times, strict=True):
        yield Row(
            f"`play {game}` to its first question / bare imports", taken / bare, 2.5, 1.5, detail=both(taken, bare)
        )


def invented_rules(numbers: list[int]) -> str:
    lines = ["format: 1", "id: invented"]
    for section, entries in UNIT.items():
        lines += [f"{section}:", *(f"  {entry.replace('_N', f'_{n}')}" for n in numbers for entry in entries)]
    return "\n".join(lines)


def more_rules() -> Iterator[Row]:
    numbers = count(10_000)
    with TemporaryDirectory() as folder:

        def written(units: int) -> Path:
            ours = [next(numbers) for _ in range(units)]
            path = Path(folder, f"from-{ours[0]}.yaml")
            path.write_text(invented_rules(ours), "utf-8")
            return path

        def begin(files: list[Path], how_many: int) -> None:
            for _ in range(how_many):
                interpreter.start(interpreter.load(files.pop()), seed=1)

        large = [written(10 * USUAL_UNITS) for _ in range(REPEATS)]
        small = [written(USUAL_UNITS) for _ in range(10 * REPEATS)]
        many, usual = best_times(partial(begin, large, 1), partial(begin, small, 10), repeats=REPEATS)
    rules = USUAL_UNITS * sum(map(len, UNIT.values()))
    detail = f"{both(many, usual / 10)}, to load {10 * rules} and {rules} invented rules and start a game"
    yield Row("ten times the rules / the usual", 10 * many / usual, 12, detail=detail)
