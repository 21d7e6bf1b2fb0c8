"""How the time to load grows with the rows of a table, and with variants, their paths, sentences and faults."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import interpreter

from .measuring import Row, best_times, both

GAME = """format: 1
id: toy
data:
  cards: {columns: {id: number, name: text}, unique: [id], rows: [{id: 1, name: Mill}]}
score: {cards: count(cards)}
flow:
  turn: {say: Done.}
"""
Load = Callable[[], object]


def _write(path: Path, text: str) -> Path:
    path.write_text(text, "utf-8")
    return path


def _variant(game: Path, name: str, lines: list[str]) -> Path:
    return _write(game.with_name(f"{name}.yaml"), "\n".join([f"format: 1\nid: {name}\nextends: toy", *lines]))


def _rows(game: Path, count: int) -> Load:
    table = _write(game.with_name(f"{count}.csv"), "id,name\n" + "".join(f"{at},Card {at}\n" for at in range(count)))
    return partial(interpreter.load, game, data={"cards": table})


def _variants(game: Path, count: int) -> Load:
    files = [_variant(game, f"v{at}", [f"add: {{score.s{at}: 1}}"]) for at in range(count)]
    return partial(interpreter.load, game, variants=files)


def _paths(game: Path, count: int) -> Load:
    lines = [f"  score.s{at}: {{before: cards, value: 1}}" for at in range(count)]
    return partial(interpreter.load, _variant(game, f"paths{count}", ["add:", *lines]))


def _sentences(game: Path, count: int) -> Load:
    said = [f"  actions.a{at}: {{say: Take coin {at}.}}" for at in range(count)]
    reworded = [f"  Take coin {at}.: Gain coin {at}." for at in range(count)]
    return partial(interpreter.load, _variant(game, f"sentences{count}", ["add:", *said, "reword:", *reworded]))


def _faults(game: Path, count: int) -> Load:
    lines = [f"  score.s{at}: 1" for at in range(count)] + [f"  scor.wrong{at}: 1" for at in range(count)]
    faulty = _variant(game, f"faults{count}", ["add:", *lines])

    def refuse() -> None:
        with suppress(interpreter.AutomaError):
            interpreter.load(faulty)

    return refuse


def more_files() -> Iterator[Row]:
    cases = {"rows": (_rows, 500), "variants": (_variants, 30), "paths": (_paths, 200), "faults": (_faults, 9)}
    cases["reworded sentences"] = (_sentences, 50)
    for what, (prepare, few) in cases.items():
        with TemporaryDirectory() as folder:
            game = _write(Path(folder) / "toy.yaml", GAME)
            small, large = best_times(prepare(game, few), prepare(game, 10 * few), repeats=3)
        yield Row(f"loading {10 * few:,} {what} against {few}", large / small, 12, detail=both(large, small))
