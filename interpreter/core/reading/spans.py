"""Where a part of a text stands in its file, and how to edit it there so that YAML still reads what was meant."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, NamedTuple

from ..faults import Mend, Place
from .document import ONE_CHARACTER, Node
from .yaml_writer import escaped, is_plain, quoted

QUOTES = ("'", '"')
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

    @classmethod
    def of_plain(cls, value: Any) -> Span:
        """Of a value that stands in no file."""
        return cls.of(Node.of(value))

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
    def key(self) -> Span:
        """The name that the entry stands under."""
        return Span.of(self.node.key or self.node)

    @property
    def file(self) -> str:
        return self.node.source.name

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
        if node.style in ("|", ">", *QUOTES) or LIST_OF_NAMES.fullmatch(whole) or is_plain(whole, node.in_brackets):
            return _mend(Span(node, node.text, offset, stop)._exactly(), escaped(text, node.style))
        return offer_yaml(node, quoted(whole)) | {"in_quotes": quoted(whole)}

    def offer_step(self, verb: str, text: str) -> dict[str, Any]:
        """A fault's values for turning the whole entry into `verb: text`, which `ours` shows."""
        needs_braces = self.node.key is not None
        value = text if is_plain(text, needs_braces or self.node.in_brackets) else quoted(text)
        step = f"{{{verb}: {value}}}" if needs_braces else f"{verb}: {value}"
        return {"ours": step} | offer_yaml(self.node, step)

    def _exactly(self) -> Place | None:
        """A span may be empty, or end in spaces, as one does when a word is left out."""
        if self.written[-1:].strip():
            return self.place
        first, after = self.at(), self.at(self.end - self.start)
        return first and after and replace(first, end=(after.line, after.column))


def offer_yaml(node: Node, written: str) -> dict[str, Any]:
    """A fault's values for replacing a single value with its quotes, or with its folding mark and its line break."""
    return _mend(node.span, written + "\n" * (node.style in ("|", ">"))) if _stands_in_file(node) else {}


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
