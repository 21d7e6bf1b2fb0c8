"""An expression as it was understood, kept so that it can be put into plain words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from lark import Token, Tree

from .types import Type


class Part(NamedTuple):
    kind: str  # the rule of compiler/grammar.lark, such as "both", "comparison" or "name"
    text: str  # as written, with single spaces
    parts: tuple[Part, ...]
    words: tuple[str, ...]  # its own tokens: a name, a field, signs
    type: Type | None  # None for what is no value, such as a comparator or the action in `can(build)`
    meaning: str  # of a name or a call: "local", "value", "builtin", or the section that holds it


@dataclass(eq=False, slots=True)
class Formula:
    """The checker fills in `types` and `meanings`. They go by a subtree's `id`, since equal texts share one tree."""

    text: str
    tree: Tree[Token]
    types: dict[int, Type] = field(default_factory=dict)
    meanings: dict[int, str] = field(default_factory=dict)

    @property
    def root(self) -> Part:
        return self._part(self.tree)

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
        trees = sorted(
            self.tree.find_pred(lambda tree: id(tree) in self.meanings), key=lambda tree: tree.meta.start_pos
        )
        return list(dict.fromkeys((self.meanings[id(tree)], str(tree.children[0])) for tree in trees))

    def _part(self, tree: Tree[Token]) -> Part:
        return Part(
            str(tree.data),
            " ".join(self.text[tree.meta.start_pos : tree.meta.end_pos].split()),
            tuple(self._part(child) for child in tree.children if isinstance(child, Tree)),
            tuple(str(child) for child in tree.children if not isinstance(child, Tree)),
            self.types.get(id(tree)),
            self.meanings.get(id(tree), ""),
        )
