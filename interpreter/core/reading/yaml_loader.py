"""The YAML parser. PyYAML's pure one decides, since the app has no other. libyaml is a short cut where it agrees."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from itertools import islice
from typing import Any

import yaml

TAB_OR_INDENT = re.compile(r"(^[ \t]+)|\t", re.MULTILINE)
MOST_CHARACTERS = 400_000  # of all the texts that are kept
RECORDED: dict[bytes, Callable[[], Iterator[Any]]] = {}  # by a text's digest. The app ships its own files' events
_parsed: dict[str, list[Any]] = {}  # the last used is last


def digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()


class PureLoader(yaml.BaseLoader):
    """Takes all that libyaml takes: a `?` in a text between braces, and a tab wherever it does not indent a block."""

    def __init__(self, text: str) -> None:
        if replay := RECORDED.get(digest(text)):
            super().__init__("")
            self.state = partial(next, replay(), None)  # what the parser calls for each event
            return
        super().__init__(text)
        self._has_tabs = "\t" in text
        self._only_indenting_tabs = TAB_OR_INDENT.sub(lambda found: found[1] or " ", self.buffer)

    def fetch_more_tokens(self) -> None:
        try:
            super().fetch_more_tokens()
        except (ValueError, OverflowError):
            raise yaml.scanner.ScannerError(None, None, "found an escape of no character", self.get_mark()) from None

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or self._only_indenting_tabs[self.pointer] == " "):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        if not self.flow_level and not self._has_tabs:  # the usual case, and the app's start waits for it
            return super().scan_plain()
        with self._loosely():
            return super().scan_plain()

    def scan_directive(self) -> Any:
        with self._loosely():
            return super().scan_directive()

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._loosely(comment_as=" "):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> None:
        with self._loosely():
            super().scan_block_scalar_ignored_line(start_mark)

    def scan_flow_scalar(self, style: str) -> Any:
        """JSON writes an emoji as two escapes, which are joined here. One half alone raises."""
        token = super().scan_flow_scalar(style)
        token.value = token.value.encode("utf-16", "surrogatepass").decode("utf-16")
        return token

    @contextmanager
    def _loosely(self, comment_as: str = "#") -> Iterator[None]:
        """The scanner finds where things end by peeking, and then copies the text as it is."""

        def peek(ahead: int = 0) -> str:
            at = self.pointer + ahead
            character: str = self.buffer[at]
            if character == "\t":
                is_beyond_indent = self.flow_level or self.column > self.indent
                return " " if is_beyond_indent else self._only_indenting_tabs[at]
            return "x" if character == "?" else comment_as if character == "#" else character

        vars(self)["peek"] = peek
        try:
            yield
        finally:
            del vars(self)["peek"]


FAST_LOADER = getattr(yaml, "CBaseLoader", PureLoader)


def parse(text: str) -> Iterator[Any]:
    """The events. libyaml hands over at what it refuses, and at what it places otherwise."""
    given = 0
    event: Any
    if FAST_LOADER is not PureLoader:
        with suppress(yaml.YAMLError):
            for event in yaml.parse(text, FAST_LOADER):
                is_missing = getattr(event, "value", None) == "" and not event.style
                if getattr(event, "tag", None) or (is_missing and not text.endswith(":", 0, event.start_mark.index)):
                    break
                given += 1
                yield event
            else:
                return
    yield from islice(yaml.parse(text, PureLoader), given, None)


def events_of(text: str) -> Iterator[Any]:
    """The app loads the same rules again and again with the slow parser, so a text that it has read whole is kept.

    Parsing stays lazy, so that a limit still stops it.
    """
    if FAST_LOADER is not PureLoader or digest(text) in RECORDED:
        yield from parse(text)
        return
    events = []
    for event in _parsed.pop(text, None) or parse(text):
        events.append(event)
        yield event
    _parsed[text] = events
    while sum(map(len, _parsed)) > MOST_CHARACTERS:
        del _parsed[next(iter(_parsed))]
