"""Where a part of a text stands in its file, and how to edit it there so that YAML still reads what was meant."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from ..faults import Mend, Place
from .document import ONE_CHARACTER, Node, Source
from .yaml_loader import parse

QUOTES = ("'", '"')
NEVER_PLAIN = re.compile(r"""^[\[\]{},#&*!|>'"%@`]|^[-?:](\s|$)|:(\s|$)|\s#|\n""")
NOT_PLAIN_IN_BRACKETS = re.compile(r"[\[\]{},?]")
LIST_OF_NAMES = re.compile(r"\[[\w., ]+\]")  # YAML's own list is read as the same expression


class Span(NamedTuple):
    """From `start` to `end` in `whole`, which is the node's text. Places are worked out only when asked for."""

    node: Node
    whole: str = ""
    start: int = 0
    end: int = 0

    @classmethod
    def of(cls, node: Node) -> Span:
        text = node.text
        return cls(node, text, 0, len(text))

    def part(self, start: int, end: int) -> Span:
        return Span(self.node, self.whole, self.start + start, self.start + end)

    @property
    def written(self) -> str:
        return self.whole[self.start : self.end]

    @property
    def text(self) -> str:
        """With single spaces."""
        return " ".join(self.written.split())

    @property
    def variant(self) -> str:
        return self.node.source.variant

    @property
    def origin(self) -> Place | None:
        """Of the whole entry that it lies in."""
        return self.node.place

    def at(self, offset: int = 0) -> Place | None:
        node, offset = _holder(self.node, self.start + offset)
        return node.place if node.is_list else node.at(offset)

    @property
    def place(self) -> Place | None:
        first = self.at()
        node, offset = _holder(self.node, self.end - 1)
        last = None if node.is_list or self.end <= self.start else node.at(offset)
        if first is None or last is None:
            return first and replace(first, end=None)
        character = ONE_CHARACTER.get(node.style, ONE_CHARACTER[""]).match(last.text, last.column - 1)
        return replace(first, end=(last.line, character.end() + 1 if character else last.column))

    def offer(self, text: str) -> dict[str, Any]:
        """A fault's values for putting a text in its place."""
        node, offset = _holder(self.node, self.start)
        stop = offset + self.end - self.start
        if node.is_list or stop > len(node.text) or not _stands_in_file(node):
            return {}
        whole = node.text[:offset] + text + node.text[stop:]
        if node.style in ("|", ">", *QUOTES) or LIST_OF_NAMES.fullmatch(whole) or _is_plain(whole, _in_brackets(node)):
            return _mend(Span(node, node.text, offset, stop)._exactly(), _escaped(text, node.style))
        return _mend(_whole(node), quoted(whole)) | {"in_quotes": quoted(whole)}

    def offer_step(self, verb: str, text: str) -> dict[str, Any]:
        """A fault's values for turning the whole entry into `verb: text`, which `ours` shows."""
        needs_braces = self.node.key is not None
        value = text if _is_plain(text, needs_braces or _in_brackets(self.node)) else quoted(text)
        step = f"{{{verb}: {value}}}" if needs_braces else f"{verb}: {value}"
        return {"ours": step} | (_mend(_whole(self.node), step) if _stands_in_file(self.node) else {})

    def _exactly(self) -> Place | None:
        """A span may be empty, or end in spaces, as one does when a word is left out."""
        if self.written[-1:].strip():
            return self.place
        first, after = self.at(), self.at(self.end - self.start)
        return first and after and first.up_to(after)


def mended(node: Node, text: str, part: str | None = None) -> Mend | None:
    """The edit that puts `text` for a value, or for a `part` of it. There is none unless it stands on one line."""
    place = node.place
    if place is None or node.style == "cell":
        return None
    quote = node.style if node.style in ("'", '"') else ""
    written = quote + node.text + quote
    if not node.text or not place.text.startswith(written, place.column - 1):
        return None
    old = part or written
    if written.count(old) != 1:
        return None
    column = place.column + written.index(old)
    return Mend(replace(place, column=column, end=(place.line, column + len(old))), text)


def _mend(place: Place | None, text: str) -> dict[str, Any]:
    return {"mend": Mend(place, text)} if place and place.end else {}


def _holder(node: Node, offset: int) -> tuple[Node, int]:
    """A YAML list is read as the expression `[a, b]`, so a place in that text lies in one of its items."""
    start = 1
    for item in node.value if node.is_list else ():
        if 0 <= offset - start <= len(item.text):
            return _holder(item, offset - start)
        start += len(item.text) + 2
    return node, offset


def _stands_in_file(node: Node) -> bool:
    """False for a text that the program made up, and that only borrows a place."""
    first = node.at(0)
    if first is None or not node.text.strip():
        return False
    return first.text[first.column - 1 : first.column].casefold() in (node.text.strip()[0].casefold(), "\\")


def _whole(node: Node) -> Place | None:
    """The entry with its quotes, or with the mark that folds it."""
    inner = Span.of(node).part(0, len(node.text.rstrip())).place
    if inner is None or inner.end is None or node.style not in ("|", ">", *QUOTES):
        return inner
    line, column = inner.end
    if node.style in QUOTES:
        column = node.source.lines[line - 1].find(node.style, column - 1) + 2
    return node.place and replace(node.place, end=(line, column))


def _is_plain(text: str, in_brackets: bool) -> bool:
    return not (NEVER_PLAIN.search(text) or (in_brackets and NOT_PLAIN_IN_BRACKETS.search(text)))


def _escaped(text: str, style: str) -> str:
    if style == '"':
        return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return text.replace("'", "''") if style == "'" else text


def quoted(text: str) -> str:
    style = "'" if ('"' in text or "\\" in text) and "\n" not in text else '"'
    return style + _escaped(text, style) + style


def _in_brackets(node: Node) -> bool:
    return (node.line, node.column) not in _outside_brackets(node.source)


@lru_cache(maxsize=4)
def _outside_brackets(source: Source) -> set[tuple[int, int]]:
    """Where the values start that no `[` or `{` holds. Past a slip in the YAML none is known, and quotes are safe."""
    starts, in_brackets = set(), [False]
    with suppress(yaml.YAMLError):
        for event in parse("\n".join(source.lines)):
            if isinstance(event, yaml.CollectionStartEvent):
                in_brackets.append(bool(event.flow_style))
            elif isinstance(event, yaml.CollectionEndEvent):
                in_brackets.pop()
            elif isinstance(event, yaml.ScalarEvent) and event.start_mark and not in_brackets[-1]:
                starts.add((event.start_mark.line + 1, event.start_mark.column + 1))
    return starts
