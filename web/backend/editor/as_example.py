"""A played game, written as an example."""

from itertools import count
from typing import Any

from interpreter.core.checker.value_codec import encode
from interpreter.play.history import History, stored_names
from interpreter.play.session import Session
from interpreter.words.wording import ENGLISH

from ..yaml_text import YamlText


def _example(history: History) -> dict[str, Any]:
    """Examples are in English, whatever language the game was played in."""
    rules, now, views = history.rules, history.now, Session(history, ENGLISH).views
    last = views.events.of_move(len(history.moves) - 1)
    state = {name: encode(*now.state[name]) for name in stored_names(rules)}
    keys = {
        "level": rules.level,
        "lines": ["" if "default" in move.input else views.typed(at) for at, move in enumerate(history.moves) if at],
        "says": [event["text"] for event in last if event["kind"] in ("say", "note")],
        "expect": {name: value for name, value in state.items() if isinstance(value, int | str)},
        "asks": now.question and now.question.name,
        "score": now.score and {"total": sum(now.score.values())},
    }
    return {"seed": history.seed} | {key: value for key, value in keys.items() if value}


def with_example(text: str, title: str, history: History) -> tuple[str, int]:
    """The text of a file of examples with this game as its last, and the line where that begins."""
    is_empty = all(line.strip()[:1] in ("", "#") for line in text.splitlines())
    document = YamlText(f"{text}\nformat: 1".lstrip() if is_empty else text, "examples.yaml")
    name = next(name for number in count(1) if (name := f"{title} {number}") not in text)
    document.put_in("examples", name, _example(history))
    return str(document), document.line_of("examples", name)
