"""A parsed expression or step. It is not Lark's tree, so that rules whose trees are known need no parser."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any


class Token(str):
    """A name, a number or a sign, with its span in the text."""

    start: int
    end: int

    @classmethod
    def within(cls, text: str, start: int, end: int) -> Token:
        token = cls(text[start:end])
        token.start, token.end = start, end
        return token

    @property
    def value(self) -> str:
        """As a plain text, for whatever outlives the tree."""
        return str(self)


@dataclass(slots=True)
class Syntax:
    """Two trees are equal if they say the same, wherever they stand."""

    kind: str  # the rule of compiler/grammar.lark, such as "both", "comparison" or "name"
    start: int = field(compare=False)
    end: int = field(compare=False)
    children: list[Any]  # trees and tokens; the kind says which

    def subtrees(self) -> list[Syntax]:
        return [child for child in self.children if isinstance(child, Syntax)]

    def walk(self) -> Iterator[Syntax]:
        yield self
        for tree in self.subtrees():
            yield from tree.walk()
