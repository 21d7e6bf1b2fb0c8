"""The rules in force as they were written, path by path, with what the compiler found out about each.

An entry is made only when it is asked for, so loading pays nothing for the outline.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..faults import Place
from ..reading.document import Node
from ..reading.sentences import NAMED_BY_AUTHOR, holds_sentences, sentences_in
from .types import List, Type

if TYPE_CHECKING:
    from .ruleset import Ruleset

REMARKS = ("ruling", "unchecked")  # the keys with which any rule says that it is not simply as printed
SINGULAR = {
    "state": "piece of state",
    "data": "data table",
    "dice": "die",
    "priorities": "priority list",
    "flow": "phase",
}


def singular(section: str) -> str:
    return SINGULAR.get(section, section.removesuffix("s"))


class _Findings:
    """What one outline's entries share."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    @cached_property
    def kinds(self) -> dict[str, str]:
        return {site.path: site.kind for site in self.rules.sites}

    @cached_property
    def types(self) -> dict[str, Type | None]:
        rules, found = self.rules, dict[str, Type | None]()
        for path, formulas in rules.formulas.items():
            found |= {f"{path}.{key}": formula.type for key, formula in formulas.items()}
            if "is" in formulas:
                found[path] = formulas["is"].type
        found |= {f"types.{name}": kind for name, kind in rules.types.items()}
        found |= {f"data.{name}": List(table.row) for name, table in rules.data.items()}
        for section in ("settings", "state", "dice", "questions"):
            found |= {f"{section}.{name}": entry.type for name, entry in getattr(rules, section).items()}
        return found


@dataclass(frozen=True, eq=False)
class Outline:
    """One path. Looking up a key that is absent gives an entry that is false and empty."""

    _findings: _Findings
    _node: Node
    _parent: Outline | None = None
    name: str = ""  # its key. A list's item has none.
    path: str = ""  # as a variant names it. A list's item, which no variant can name, has `[1]` and so on.

    @classmethod
    def of(cls, rules: Ruleset) -> Outline:
        return cls(_Findings(rules), rules.merged.rules)

    def __bool__(self) -> bool:
        return bool(self._node)

    def __contains__(self, name: str) -> bool:
        return name in self._node

    def __getitem__(self, name: str) -> Outline:
        return Outline(self._findings, self._node[name], self, name, f"{self.path}.{name}" if self.path else name)

    def __iter__(self) -> Iterator[Outline]:
        """The items of a list. A lone value counts as a list of one."""
        if self.is_list:
            return iter(self.children)
        return iter([self] if self else [])

    @property
    def names(self) -> list[str]:
        return self._node.keys()

    @property
    def children(self) -> list[Outline]:
        """In the order in which they count."""
        if not self.is_list:
            return [self[name] for name in self.names]
        return [Outline(self._findings, item, self, "", f"{self.path}[{at}]") for at, item in enumerate(self._node, 1)]

    def without(self, *names: str) -> Outline:
        if not self.is_mapping:
            return self
        kept = {name: part for name, part in self._node.items() if name not in names}
        return replace(self, _node=replace(self._node, value=kept))

    @property
    def is_mapping(self) -> bool:
        return self._node.is_mapping

    @property
    def is_list(self) -> bool:
        return self._node.is_list

    @property
    def is_text(self) -> bool:
        return isinstance(self._node.value, str)

    @property
    def is_sentence(self) -> bool:
        holder = self._parent if self._parent and self._parent.is_list else self
        parent = holder._parent
        if not self.is_text or parent is None or parent.name in NAMED_BY_AUTHOR:
            return False
        return holds_sentences(holder.name, parent._node)

    @property
    def kind(self) -> str:
        """What it is in the language, such as "setting" or "rung", or else its shape."""
        if self._parent is None:
            return "ruleset"
        if self.path in self._findings.kinds:
            return self._findings.kinds[self.path]
        section = self._parent
        if section.is_mapping and section.path and section.path == section.name:
            return singular(section.name)
        if self.is_mapping:
            return "group" if self._parent.path else "section"
        if self.is_list:
            return "list"
        return "sentence" if self.is_sentence else "value"

    @property
    def type(self) -> Type | None:
        return self._findings.types.get(self.path)

    @property
    def text(self) -> str:
        return self._node.text

    @property
    def value(self) -> Any:
        return self._node.plain()

    @property
    def remarks(self) -> list[tuple[str, str]]:
        """Each mark, such as "ruling", with its sentence."""
        marked = ((mark, self._node[mark]) for mark in REMARKS)
        return [(mark, node.text.strip()) for mark, node in marked if node and not node.children()]

    @property
    def place(self) -> Place | None:
        """Of the value, with its end if it is a single one."""
        return self._node.span

    @property
    def key_place(self) -> Place | None:
        return (self._node.key or self._node).span

    @property
    def variant(self) -> str:
        """The variant that wrote this entry, if one did."""
        return self._node.source.variant

    @property
    def variant_within(self) -> str:
        """The first variant that wrote this entry or any part of it."""
        return next(filter(None, (part.source.variant for part in self._node.walk())), "")

    def sentences(self) -> Iterator[tuple[str, Place | None]]:
        """All that a player may read within this entry."""
        return ((node.text.strip(), node.place) for node in sentences_in(self._node, self.name))
