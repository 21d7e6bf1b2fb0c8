"""Resuming: a finished game, and a save with ten times the inputs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import interpreter

from .measuring import AUTOMA, Row, best_times, both, children_time, piped
from .plain_bruges import HAND_SIZE, STAND_IN_CARDS

USUAL_ROUNDS = 7


def finished_game(path: Path, rounds: int) -> int:
    """Saves a whole Bruges game as typed at the table, and gives the number of its inputs."""
    random, inputs = Random(1), 0
    with interpreter.start(interpreter.load("bruges"), seed=1, save=path) as game:
        while question := game.reply.question:
            state = game.reply.state
            match question.id:
                case "dice":
                    line = "end" if state["round"] > rounds else " ".join(random.choices("123456", k=5))
                case "drawn":
                    cards = random.sample(STAND_IN_CARDS, HAND_SIZE - len(state["hand"]))
                    line = ", ".join(f"{card.colour} {card.price} {card.symbol}" for card in cards)
                case "track" | "rival" | "rival_guilders":
                    line = "9"
                case _:
                    line = ""
            if refusal := game.send(line).error:
                raise AssertionError(f"{line!r} was refused at {question.id}: {refusal.text}")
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
        sizes = finished_game(long, 10 * USUAL_ROUNDS), finished_game(short, USUAL_ROUNDS)
        many, usual = best_times(
            lambda: interpreter.resume(long).close(), lambda: interpreter.resume(short).close(), repeats=5
        )
    detail = f"{both(many, usual)}, to resume {sizes[0]} and {sizes[1]} inputs"
    yield Row("ten times the inputs in a save / the usual", many / usual, 12, detail=detail)
