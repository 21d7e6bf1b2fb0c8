"""A played game, written as an example."""

import json
import re
from collections.abc import Iterator
from itertools import count

from interpreter.core.checker.value_codec import encode
from interpreter.play.history import History, stored_names
from interpreter.play.session import Session
from interpreter.words.wording import ENGLISH

HEADING = re.compile(r"^examples: *(?:#.*)?\n(?:(?:[ #].*)?\n)*", re.MULTILINE)
FIRST_INDENT = re.compile(r"^( +)[^#\s]", re.MULTILINE)


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _keys(history: History) -> Iterator[str]:
    """Examples are in English, whatever language the game was played in."""
    rules, now, views = history.rules, history.now, Session(history, ENGLISH).views
    yield f"seed: {history.seed}"
    if rules.level:
        yield f"level: {_written(rules.level)}"
    lines = ["" if "default" in move.input else views.typed(at) for at, move in enumerate(history.moves) if at]
    yield f"lines: {_written(lines)}"
    last = views.events.of_move(len(history.moves) - 1)
    if said := [event["text"] for event in last if event["kind"] in ("say", "note")]:
        yield "says:"
        yield from (f"  - {_written(text)}" for text in said)
    state = {name: encode(*now.state[name]) for name in stored_names(rules)}
    if plain := {name: value for name, value in state.items() if isinstance(value, int | str)}:
        yield "expect:"
        yield from (f"  {name}: {_written(value)}" for name, value in plain.items())
    if now.question:
        yield f"asks: {now.question.name}"
    elif now.score:
        yield f"score: {{total: {sum(now.score.values())}}}"


def with_example(text: str, title: str, history: History) -> tuple[str, int]:
    """The text of a file of examples with this game as its last, and the line where that begins."""
    text = (text.rstrip("\n") or "format: 1") + "\n"
    if not HEADING.search(text):
        text += "examples:\n"
    block = HEADING.search(text)
    assert block
    indent = found[1] if (found := FIRST_INDENT.search(block[0])) else "  "
    name = next(name for number in count(1) if (name := f"{title} {number}") not in text)
    example = f"{indent}{_written(name)}:\n" + "".join(f"{indent * 2}{line}\n" for line in _keys(history))
    before, after = text[: block.end()], text[block.end() :]
    return before + example + after, before.count("\n") + 1
