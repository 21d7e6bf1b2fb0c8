"""The parser's events. An editor loads the same rules again and again, and a browser has only the slow parser."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from .yaml_loader import parse

MOST_CHARACTERS = 400_000  # of all the texts that are kept
_is_reusing = ContextVar("is_reusing", default=False)
_parsed: dict[str, list[Any]] = {}  # the last used is last


@contextmanager
def reusing_parses() -> Iterator[None]:
    token = _is_reusing.set(True)
    try:
        yield
    finally:
        _is_reusing.reset(token)


def events_of(text: str) -> Iterator[Any]:
    return _reused(text) if _is_reusing.get() else parse(text)


def _reused(text: str) -> Iterator[Any]:
    """Parsing stays lazy, so that a limit still stops it. Only a text that was read to its end is kept."""
    events = _parsed.pop(text, [])
    if events:
        yield from events
    else:
        for event in parse(text):
            events.append(event)
            yield event
    _parsed[text] = events
    while sum(map(len, _parsed)) > MOST_CHARACTERS:
        del _parsed[next(iter(_parsed))]
