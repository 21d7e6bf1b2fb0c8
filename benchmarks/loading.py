"""Getting to the first question: from the command line, and with ten times the rules or rows."""

import sys
import tracemalloc
from collections.abc import Callable, Iterator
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
TABLE_RULES = """format: 1
id: invented
decks: {pile: {cards: cards}}
flow: {turn: {do: [{draw: pile, into: card}, say: 'It draws {card}.', ask: wait, go: turn]}}
questions: {wait: {text: Go on.}}
data:
  cards:
    columns: {name: text, cost: number}
    unique: name
    checks: {cheap: {needs: cost < 99, else: Too dear.}}
    rows:"""
LINES = 15  # the same game with both sizes, so it must fit the smaller
Measure = Callable[[Callable[[], object]], float]


def start_up() -> Iterator[Row]:
    commands = [BARE_IMPORTS, *((*AUTOMA, "play", game) for game in GAMES)]
    bare, *times = best_times(*(partial(piped, *command) for command in commands), repeats=25, clock=children_time)
    for game, taken in zip(GAMES, times, strict=True):
        yield Row(
            f"`play {game}` to its first question / bare imports", taken / bare, 2.2, 1.5, detail=both(taken, bare)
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


def invented_table(numbers: list[int]) -> str:
    """A data table of 25 rows for each number, which is checked, shuffled and drawn from."""
    rows = (f"      - {{name: card {n} {row}, cost: {row}}}" for n in numbers for row in range(25))
    return "\n".join([TABLE_RULES, *rows])


def play_and_resume() -> Iterator[Row]:
    yield from _growth("rules", invented_rules, sum(map(len, UNIT.values())))


def more_rows() -> Iterator[Row]:
    yield from _growth("data rows", invented_table, 25)


def _growth(what: str, invent: Callable[[list[int]], str], per_unit: int) -> Iterator[Row]:
    """Each stage's time and peak memory, and the save's size. Every sitting has rules of its own, against caches."""
    numbers = count(100_000)
    with TemporaryDirectory() as folder:

        def sitting(units: int, measure: Measure) -> dict[str, float]:
            ours = [next(numbers) for _ in range(units)]
            path = Path(folder, f"from-{ours[0]}.yaml")
            path.write_text(invent(ours), "utf-8")
            return _stages(path, measure)

        sitting(LINES, _time_of)  # the parser and the schema are made once
        timed = [(sitting(10 * USUAL_UNITS, _time_of), sitting(USUAL_UNITS, _time_of)) for _ in range(REPEATS)]
        large, small = sitting(10 * USUAL_UNITS, _peak_of), sitting(USUAL_UNITS, _peak_of)
    sizes = f"{10 * USUAL_UNITS * per_unit} and {USUAL_UNITS * per_unit} {what}"
    for stage in ("load", "play", "resume"):
        many, usual = (min(pair[side][stage] for pair in timed) for side in (0, 1))
        yield Row(
            f"ten times the {what}: time to {stage}", many / usual, 12, detail=f"{both(many, usual)}, for {sizes}"
        )
    for stage, peak in large.items():
        label = "bytes of the save" if stage == "save" else f"peak memory to {stage}"
        detail = f"{peak / 1e3:.0f} kB beside {small[stage] / 1e3:.0f} kB"
        yield Row(f"ten times the {what}: {label}", peak / small[stage], 12, detail=detail)


def _stages(path: Path, measure: Measure) -> dict[str, float]:
    save, loaded = path.with_suffix(".automa"), []

    def play() -> None:
        with interpreter.start(loaded[0], seed=1, save=save) as game:
            for _ in range(LINES):
                if refusal := game.send("").error:
                    raise RuntimeError(refusal.text)

    return {
        "load": measure(lambda: loaded.append(interpreter.load(path))),
        "play": measure(play),
        "resume": measure(lambda: interpreter.resume(save).close()),
        "save": save.stat().st_size,
    }


def _time_of(task: Callable[[], object]) -> float:
    return best_times(task, repeats=1)[0]


def _peak_of(task: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        task()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
