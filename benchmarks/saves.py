"""Saves: resuming a finished game, and what ten times the lines, undos and records cost."""

import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

import interpreter
from interpreter.cli.saved_games import DiskStore
from interpreter.play import session as sessions
from interpreter.play.saves.format import as_line, summary

from .measuring import AUTOMA, Row, best_times, both, children_time, piped
from .plain_bruges import HAND_SIZE, STAND_IN_CARDS

USUAL_ROUNDS, MANY_ROUNDS = 7, 60  # about 56 and 500 lines


@cache
def _bruges() -> interpreter.Ruleset:
    return interpreter.load("bruges")


def finished_game(path: Path, rounds: int) -> int:
    """Saves a whole Bruges game as typed at the table, and gives the number of its inputs."""
    random, inputs = Random(1), 0
    with closing(sessions.start(_bruges(), 1, "en", partial(DiskStore.new, path, "bruges"))) as game:
        while question := game.history.now.question:
            state = {name: game.history.now.state[name].value for name in ("round", "hand")}
            match question.name:
                case "dice":
                    line = "end" if state["round"] > rounds else " ".join(random.choices("123456", k=5))
                case "drawn":
                    cards = random.sample(STAND_IN_CARDS, HAND_SIZE - len(state["hand"]))
                    line = ", ".join(f"{card.colour} {card.price} {card.symbol}" for card in cards)
                case "track" | "rival" | "rival_guilders":
                    line = "9"
                case _:
                    line = ""
            if refusal := game.send(line).refusal:
                raise AssertionError(f"{line!r} was refused at {question.name}: {refusal['text']}")
            inputs += 1
    return inputs


def resume() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "finished.save")
        inputs = finished_game(path, USUAL_ROUNDS)
        tasks = partial(piped, *AUTOMA, "resume", str(path)), partial(piped, *AUTOMA, "play", "bruges")
        resuming, starting = best_times(*tasks, repeats=7, clock=children_time)
    detail = f"{both(resuming, starting)}, for {inputs} inputs"
    yield Row("`resume` of a finished game, beyond start-up", resuming - starting, 0.2, unit="s", detail=detail)


def more_inputs() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        long, short = Path(folder, "long.save"), Path(folder, "short.save")
        sizes = finished_game(long, 10 * MANY_ROUNDS), finished_game(short, MANY_ROUNDS)
        many, usual = best_times(
            lambda: interpreter.resume(long).close(), lambda: interpreter.resume(short).close(), repeats=2
        )
    detail = f"{both(many, usual)}, to resume {sizes[0]} and {sizes[1]} inputs"
    yield Row("ten times the lines in a save: time to resume", many / usual, 12, detail=detail)


CARDS = """format: 1
id: cards
data:
  cards: {columns: {id: number, words: text}, file: cards.csv}
decks:
  deck: {cards: cards}
state:
  last: {start: 0, show: true}
  points: {start: 0, show: true}
flow:
  turn:
    do: [ask: wait, {draw: deck, into: card}, last = card.id, SHUFFLE go: turn]
questions:
  wait: {text: Go on.}
commands:
  point: {about: It gains a point., do: points += 1}
"""


def long_cards(folder: Path, cards: int, shuffling: bool, letters: int = 300) -> interpreter.Ruleset:
    """An endless game that draws one card in each turn."""
    random = Random(1)
    rows = (f"{number},{''.join(random.choices(ascii_lowercase, k=letters))}\n" for number in range(cards))
    (folder / "cards.csv").write_text("id,words\n" + "".join(rows), "utf-8")
    (folder / "cards.yaml").write_text(CARDS.replace("SHUFFLE", "shuffle: deck," if shuffling else ""), "utf-8")
    return interpreter.load(folder / "cards.yaml")


def _play(rules: interpreter.Ruleset, path: Path, lines: list[str]) -> None:
    path.unlink(missing_ok=True)
    with interpreter.start(rules, seed=1, save=path) as game:
        for line in lines:
            if refusal := game.send(line).error:
                raise AssertionError(f"{line!r} was refused: {refusal.text}")


def _peak(task: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        task()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _growth(what: str, task: Callable[[Path, int], object], usual: int) -> Iterator[Row]:
    """`task` writes a save of a size, which is then resumed."""

    def run(path: Path, size: int) -> None:
        path.unlink(missing_ok=True)
        task(path, size)
        interpreter.resume(path).close()

    with TemporaryDirectory() as folder:
        paths = Path(folder, "long.automa"), Path(folder, "short.automa")
        tasks = partial(run, paths[0], 10 * usual), partial(run, paths[1], usual)
        long, short = best_times(*tasks, repeats=3)
        yield Row(f"ten times the {what}: time", long / short, 12, detail=f"{both(long, short)}, to play and resume")
        measured = {"memory": [*map(_peak, tasks)], "bytes": [path.stat().st_size for path in paths]}
    for name, (many, few) in measured.items():
        yield Row(f"ten times the {what}: {name}", many / few, 12, detail=f"{many:,} bytes beside {few:,}")


def more_lines() -> Iterator[Row]:
    yield from _growth("rounds of Bruges", finished_game, USUAL_ROUNDS)


def more_undos() -> Iterator[Row]:
    def undoing(path: Path, size: int) -> None:
        undos = size * 2 // 5
        lines = ["points +1", "point"] * (size // 2) + [f"undo {undos}", f"redo {undos}"] + ["undo"] * undos
        _play(rules, path, lines)

    with TemporaryDirectory() as folder:
        rules = long_cards(Path(folder), 5, shuffling=False)
        yield from _growth("lines and undos in a phase", undoing, 150)


def more_jumps() -> Iterator[Row]:
    def jumping(records: int) -> bytes:
        move = {"question": None, "next": None, "input": {}, "digest": "", "checkpoint": None}
        return start + b"".join(as_line({"move": 1 + at % 2 * records, **move}) for at in range(records))

    with TemporaryDirectory() as folder:
        _play(long_cards(Path(folder), 5, shuffling=False), path := Path(folder, "cards.automa"), [])
        start = path.read_bytes()
    many, few = best_times(partial(summary, jumping(30_000)), partial(summary, jumping(3_000)), repeats=3)
    yield Row("ten times the records that jump about", many / few, 12, detail=f"{both(many, few)}, to list the save")


def large_deck() -> Iterator[Row]:
    for shuffling in (False, True):
        with TemporaryDirectory() as folder:
            _play(long_cards(Path(folder), 800, shuffling), path := Path(folder, "cards.automa"), [""] * 300)
            size = path.stat().st_size / 1e6
        detail = "shuffled in every turn" if shuffling else "shuffled once"
        yield Row("a save of 300 turns with 800 long cards", size, 3, unit="MB", detail=detail)
    with TemporaryDirectory() as folder:
        rules = long_cards(Path(folder), 5_000, shuffling=False, letters=100)
        with interpreter.start(rules, seed=1, save=Path(folder, "cards.automa")) as game:
            [turns] = best_times(lambda: [game.send("") for _ in range(20)], repeats=3)
    yield Row("a turn with a deck of 5,000 cards", 1000 * turns / 20, 25, unit="ms", detail="played and saved")
