"""The names in reach at a place in a rule."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Self

from ..faults import AlreadyReportedError, error
from ..reading.spans import Span
from ..tree.expressions import Constant, Field, Fit, Index, Named
from ..tree.parts import Expr, Local, Path, Rule
from ..tree.types import Choice, Map, Maybe, Record
from ..tree.walks import is_about_a_bot
from .parser import Syntax
from .symbols import BOT, Symbols, noun


@dataclass
class Names:
    symbols: Symbols
    path: Path  # of the rule
    names: dict[str, Expr | None] = field(default_factory=dict)  # None for one whose definition had a fault
    of_item: frozenset[str] = frozenset()  # those that are `it` and its fields
    doubtful: frozenset[str] = frozenset()  # locals that an item's fields have come to hide
    side: Expr | None = None  # the item of a pass over sides
    block: tuple[str, int] | None = None  # the key and the line of the innermost step that has names of its own
    made_in: dict[str, tuple[str, int] | None] = field(default_factory=dict)  # the block of each of the rule's locals

    def inner(self, block: tuple[str, int] | None = None) -> Self:
        return replace(self, names=dict(self.names), block=block or self.block)

    def bring(self, local: Local) -> None:
        self.names[local.name] = named(local)

    def with_item(self, item: Local) -> Self:
        """Within a pass over a list, an item that has no name is `it`, and its fields are names of their own."""
        scope, value = self.inner(), named(item)
        if item.name == "it" and item not in self.symbols.items:
            fields = fields_of(value)
            scope.doubtful |= fields.keys() & (self.names.keys() - self.of_item)
            scope.of_item |= {"it", *fields} - self.names.keys()
            scope.names |= fields
        else:
            scope.doubtful -= {item.name}
            scope.of_item -= {item.name}
        scope.names[item.name] = value
        if item.name in ("it", BOT) and self.symbols.is_side(item.type):
            scope.side = value
        return scope

    @property
    def whose(self) -> Expr | None:
        """The side that bare names are about. A local called `bot` stands in the place of the state."""
        local = self.names.get(BOT)
        return self.side or (local if local and self.symbols.is_side(local.type) else None)

    def whose_for(self, rule: Rule) -> Expr | None:
        """None also if it makes no difference to that rule."""
        return self.whose if self.whose and self.symbols.bots and is_about_a_bot(rule) else None

    def local(self, tree: Syntax) -> Expr:
        name = tree.name
        if name in self.doubtful:
            raise error("field_or_local", tree.place, name=name, **tree.span.offer(f"it.{name}"))
        if name in self.of_item and name in self.symbols.sections:
            kind = noun(self.symbols.sections[name])
            self.symbols.report.warn("field_hides", tree.place, name=name, kind=kind, **tree.span.offer(f"it.{name}"))
        if (value := self.names[name]) is None:
            raise AlreadyReportedError()
        if isinstance(value, Named):
            self.symbols.read.add(value.local)
        return replace(value, span=tree.span)

    def is_known(self, tree: Syntax) -> bool:
        """Whether its meaning is clear without the type that is expected."""
        if tree.kind == "number":
            return tree.text not in self.symbols.owners
        return tree.kind != "name" or self.has(tree.name)

    def has(self, name: str) -> bool:
        return name in self.names or name in self.symbols.sections


def named(local: Local) -> Named:
    return Named(local.span, local.type, local)


def fields_of(whole: Expr, span: Span | None = None, only: str | None = None) -> dict[str, Expr]:
    """What may follow it after a dot."""
    span, kind = span or whole.span, whole.type
    if isinstance(kind, Maybe):
        return fields_of(Fit(whole.span, kind.item, whole, "it"), span, only)
    if isinstance(kind, Record | Choice):
        return {name: Field(span, part, whole, name) for name, part in kind.fields.items() if only in (None, name)}
    if isinstance(kind, Map):
        keys = [(at, name) for at, name in enumerate(kind.key.values) if only in (None, name)]
        return {name: Index(span, kind.item, whole, Constant(span, kind.key, at)) for at, name in keys}
    return {}
