"""Saves: resuming a finished game, records that jump about, and a large deck."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import interpreter
from interpreter.play.saves.format import as_line, summary

from .inputs import long_cards, play_bruges, send
from .measuring import AUTOMA, Row, best_times, both, children_time, piped

USUAL_ROUNDS = 7


def resume() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        with interpreter.start(interpreter.load("bruges"), seed=1, save=(path := Path(folder, "over.automa"))) as game:
            play_bruges(game, USUAL_ROUNDS, to_the_end=True)
        tasks = partial(piped, *AUTOMA, "resume", str(path)), partial(piped, *AUTOMA, "play", "bruges")
        resuming, starting = best_times(*tasks, repeats=7, clock=children_time)
    detail = f"{both(resuming, starting)}, for {USUAL_ROUNDS} rounds"
    yield Row("`resume` of a finished game, beyond start-up", resuming - starting, 0.2, unit="s", detail=detail)


def _save_of_cards(cards: int, shuffling: bool, turns: int) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "cards.automa")
        with interpreter.start(long_cards(Path(folder), cards, shuffling), seed=1, save=path) as game:
            send(game, [""] * turns)
        return path.read_bytes()


def more_jumps() -> Iterator[Row]:
    def jumping(records: int) -> bytes:
        move = {"question": None, "next": None, "input": {}, "digest": "", "checkpoint": None}
        return start + b"".join(as_line({"move": 1 + at % 2 * records, **move}) for at in range(records))

    start = _save_of_cards(5, shuffling=False, turns=0)
    many, few = best_times(partial(summary, jumping(30_000)), partial(summary, jumping(3_000)), repeats=3)
    yield Row("ten times the records that jump about", many / few, 12, detail=f"{both(many, few)}, to list the save")


def large_deck() -> Iterator[Row]:
    for shuffling in (False, True):
        size = len(_save_of_cards(800, shuffling, turns=300)) / 1e6
        detail = "shuffled in every turn" if shuffling else "shuffled once"
        yield Row("a save of 300 turns with 800 long cards", size, 3, unit="MB", detail=detail)
    with TemporaryDirectory() as folder:
        rules = long_cards(Path(folder), 5_000, shuffling=False, letters=100)
        with interpreter.start(rules, seed=1, save=Path(folder, "cards.automa")) as game:
            [turns] = best_times(lambda: [game.send("") for _ in range(20)], repeats=3)
    yield Row("a turn with a deck of 5,000 cards", 1000 * turns / 20, 25, unit="ms", detail="played and saved")
