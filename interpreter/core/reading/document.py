"""A YAML value that knows where it was written, down to a place inside a text."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from .. import effort
from ..faults import Mend, Place

# As it is written between each kind of quotes.
ONE_CHARACTER = {'"': re.compile(r"\\(x..|u.{4}|U.{8}|.)|."), "'": re.compile("''|."), "": re.compile(".")}


@dataclass(frozen=True, eq=False)
class Source:
    """A file. `variant` is its id if it is one. A value from the command line has a source with no name."""

    name: str = ""
    lines: tuple[str, ...] = ()
    variant: str = ""
    is_former: bool = False  # it stands for a file's `former_words`
    # A spreadsheet's: given a column's type and a cell's text, the value as a rule file could have it.
    read_cell: Callable[[Any, str], Any] = lambda kind, text: text


NOWHERE = Source()


@dataclass(eq=False, slots=True)
class Node:
    """Looking up a key that is absent gives a node that is false and empty, at its parent's place."""

    value: Any  # dict[str, Node], list[Node], str, int, bool or None
    source: Source = NOWHERE
    line: int = 1
    column: int = 1
    style: str = ""  # its quote or folding mark, "flow" for brackets, or "cell" in a spreadsheet
    key: Node | None = None
    end: tuple[int, int] | None = None  # the line and column just past a single value, as it is written
    broken: bool = False  # a fault in it has been reported, so later stages pass over it
    in_brackets: bool = False  # where a comma or a bracket would end it

    @classmethod
    def of(cls, plain: Any, source: Source = NOWHERE, line: int = 1, column: int = 1) -> Node:
        return cls(None, source, line, column).holding(plain)

    def holding(self, plain: Any) -> Node:
        """A node at this place with other content."""
        if isinstance(plain, dict):
            plain = {str(key): self.holding(value).named(self.holding(str(key))) for key, value in plain.items()}
        elif isinstance(plain, list | tuple):
            plain = [self.holding(item) for item in plain]
        return Node(plain, self.source, self.line, self.column, in_brackets=self.in_brackets)

    def named(self, key: Node | None) -> Node:
        return replace(self, key=key)

    def __bool__(self) -> bool:
        return self.value is not None

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def __getitem__(self, key: str) -> Node:
        effort.spend(2)
        found = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(None, self.source, self.line, self.column) if found is None else found

    def __iter__(self) -> Iterator[Node]:
        """The items of a list. A lone value counts as a list of one."""
        if isinstance(self.value, list):
            return iter(self.value)
        return iter([self] if self else [])

    def items(self) -> list[tuple[str, Node]]:
        return list(self._entries().items())

    def keys(self) -> list[str]:
        return list(self._entries())

    def _entries(self) -> dict[str, Node]:
        entries = self.value if isinstance(self.value, dict) else {}
        effort.spend(1 + len(entries) // 4)
        return entries

    def lookup(self, path: str) -> Node:
        """The node at a dotted path, such as `actions.build.needs`."""
        return reduce(Node.__getitem__, path.split("."), self) if path else self

    def paths(self, above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
        """Of every key within it, each before those below it."""
        for name, child in self.items():
            yield (*above, name), child
            yield from child.paths((*above, name))

    def main(self, key: str) -> Node:
        """`name: x` is short for `name: {key: x}`."""
        return self[key] if self.is_mapping else self

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_former(self) -> bool:
        return self.source.is_former

    @property
    def text(self) -> str:
        if isinstance(self.value, str):
            return self.value
        if self.is_list:
            return "[" + ", ".join(item.text for item in self) + "]"
        if self.is_mapping:
            return "{" + ", ".join(f"{key}: {node.text}" for key, node in self.items()) + "}"
        if type(self.value) is bool:
            return str(self.value).lower()
        return "" if self.value is None else str(self.value)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [item.plain() for item in self.value] if isinstance(self.value, list) else self.value

    def children(self) -> Collection[Node]:
        if isinstance(self.value, dict):
            return self.value.values()
        return self.value if isinstance(self.value, list) else ()

    def walk(self) -> list[Node]:
        """It and all within it, in the order written."""
        found, waiting = [], [self]
        while waiting:
            found.append(node := waiting.pop())
            if isinstance(node.value, dict):
                waiting += reversed(node.value.values())
            elif isinstance(node.value, list):
                waiting += reversed(node.value)
        effort.spend(2 * len(found))
        return found

    @property
    def place(self) -> Place | None:
        return self._place(self.line, self.column)

    @property
    def span(self) -> Place | None:
        """The place with its end, if that is known."""
        place = self.place
        return place and replace(place, end=self.end)

    @property
    def key_place(self) -> Place | None:
        return (self.key or self).place

    def mend(self, text: str, end: tuple[int, int] | None = None) -> Mend | None:
        """The edit that puts `text` for all from here to `end`, or to this value's own end."""
        place, end = self.place, end or self.end
        return Mend(replace(place, end=end), text) if place and end else None

    def _place(self, line: int, column: int) -> Place | None:
        lines = self.source.lines
        text = lines[line - 1] if 0 < line <= len(lines) else ""
        return Place(self.source.name, line, column, text) if self.source.name else None

    def at(self, offset: int) -> Place | None:
        """The place of a character of this text. Folding only changes white space, so count the other characters."""
        ahead = len("".join(self.text[:offset].split()))
        effort.spend(5 + ahead // 4)
        line, column = self.line, self.column + (self.style in ("'", '"'))
        if self.style in ("|", ">"):
            line, column = line + 1, 1
        pieces = ONE_CHARACTER.get(self.style, ONE_CHARACTER[""])
        at_end = not self.text[offset:].strip()
        for number in range(max(line, 1), len(self.source.lines) + 1):
            text = self.source.lines[number - 1]
            for piece in pieces.finditer(text, column - 1 if number == line else 0):
                if piece[0].isspace() or (self.style == '"' and piece[0] in ("\\", "\\n", "\\t", "\\ ")):
                    continue
                if ahead == 0:
                    return self._place(number, piece.start() + 1)
                ahead -= 1
                if ahead == 0 and at_end:
                    return self._place(number, piece.end() + 1)
        return self.place


def is_broken(node: Node) -> bool:
    return any(each.broken for each in node.walk())
