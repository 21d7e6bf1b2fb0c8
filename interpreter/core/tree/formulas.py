"""An expression as it was understood, kept so that it can be put into plain words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .syntax import Syntax
from .types import Type


class Part(NamedTuple):
    kind: str  # the rule of compiler/grammar.lark, such as "both", "comparison" or "name"
    text: str  # as written, with single spaces
    parts: tuple[Part, ...]
    words: tuple[str, ...]  # its own tokens: a name, a field, signs
    type: Type | None  # None for what is no value, such as a comparator or the action in `can(build)`
    meaning: str  # of a name or a call: "local", "value", "builtin", or the section that holds it
    source: str = ""  # its Python
    item: str = ""  # of a pass over a list: the variable that holds each item

    @property
    def ungrouped(self) -> Part:
        return self.parts[0].ungrouped if self.kind == "group" else self

    def walk(self) -> Iterator[Part]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def passing(self) -> tuple[str | None, Part, list[Part]]:
        """Take `name in list where a where b` apart."""
        items, conditions = self, list[Part]()
        while items.kind == "where":
            items, condition = items.parts
            conditions.insert(0, condition)
        if items.kind == "comparison" and items.parts[0].kind == "name" and items.parts[1].words == ("in",):
            return items.parts[0].text, items.parts[2], conditions
        return None, items, conditions


@dataclass(eq=False, slots=True)
class Formula:
    """The checker fills in `types` and `meanings`. They go by a subtree's `id`, since equal texts share one tree."""

    text: str
    tree: Syntax
    types: dict[int, Type] = field(default_factory=dict)
    meanings: dict[int, str] = field(default_factory=dict)
    sources: dict[int, str] = field(default_factory=dict)
    items: dict[int, str] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)  # of the locals in reach, by name
    path: str = ""  # of the rule whose locals those are
    _root: Part | None = None

    @property
    def root(self) -> Part:
        self._root = self._root or self._part(self.tree)
        return self._root

    @property
    def type(self) -> Type | None:
        return self.types.get(id(self.tree))

    @property
    def uses(self) -> list[str]:
        """The paths of the rules that it names, such as `terms.income`."""
        return [f"{meaning}.{name}" for meaning, name in self._names() if meaning not in ("local", "value", "builtin")]

    @property
    def locals(self) -> list[str]:
        return [name for meaning, name in self._names() if meaning == "local"]

    def _names(self) -> list[tuple[str, str]]:
        trees = [tree for tree in self.tree.walk() if id(tree) in self.meanings]
        return list(dict.fromkeys((self.meanings[id(tree)], str(tree.children[0])) for tree in trees))

    def _part(self, tree: Syntax) -> Part:
        return Part(
            tree.kind,
            " ".join(self.text[tree.start : tree.end].split()),
            tuple(self._part(child) for child in tree.subtrees()),
            tuple(str(child) for child in tree.children if not isinstance(child, Syntax)),
            self.types.get(id(tree)),
            self.meanings.get(id(tree), ""),
            self.sources.get(id(tree), ""),
            self.items.get(id(tree), ""),
        )
