"""The way from an entry of the document to its checked expressions and sentences."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Self, TypeVar

from ..faults import AlreadyReportedError, error
from ..messages import BRACES, Placeholder, phrase, placeholders
from ..reading.document import Node, is_broken
from ..reading.sentences import is_a_question
from ..reading.spans import Span
from ..tree.expressions import Constant
from ..tree.parts import BECAUSE, Expr, Formula, Local, Path, Rule, Step, Template
from ..tree.types import TEXT, YES_NO, Choice, Number, Type
from .expressions import Expressions
from .parser import Syntax, parse
from .symbols import Symbols, complete

Explained = TypeVar("Explained", bound=Rule | Step)


class Scope(Expressions):
    @classmethod
    def taking(cls, symbols: Symbols, path: Path, parameters: tuple[Local, ...]) -> Self:
        scope = cls(symbols, path)
        for each in parameters:
            scope.bring(each)
        return scope

    def parsed(self, node: Node, start: str = "expression") -> Syntax:
        if is_broken(node) or (not node and node.key is None and self.symbols.report.failed):
            raise AlreadyReportedError()
        for part in node.walk():
            # `[""]` would pass for an empty list. An empty text by itself is the parser's to explain.
            if not part or (part is not node and part.value == ""):
                raise error("no_value", part.key_place, needed=phrase("a_value"), about=phrase("write_or_remove"))
        return parse(Span.of(node), start)

    def value(self, node: Node, wanted: Type, name: str = "") -> Expr:
        """A fault is reported here and the search goes on, since what follows knows the type anyway."""
        with self.symbols.report.catching():
            return self.expect(self.parsed(node), wanted, name)
        return Constant(Span(node), wanted, None)

    def optional(self, node: Node, wanted: Type = YES_NO) -> Expr | None:
        return self.value(node, wanted) if node else None

    def formula(self, node: Node, wanted: Type, parameters: tuple[Local, ...] = (), name: str = "") -> Formula | None:
        return Formula(Span(node), parameters, self.value(node, wanted, name)) if node else None

    def sentence(self, node: Node) -> Template:
        whole, values = Span.of(node), dict[str, Expr]()
        with self.symbols.report.catching():
            for slot in slots_in(node):
                with self.symbols.report.catching():
                    value = self.check(parse(whole.part(slot.offset, slot.offset + len(slot.key))))
                    check_wordings(node, slot, value.type)
                    values[slot.key] = value
        return Template(whole, TEXT, node.text.strip(), values, self.path)

    def explained(self, rule: Explained, node: Node) -> Explained:
        """Its `because` may read the names that are in reach here. It is checked last, so it may read any rule."""
        written = [key for key in BECAUSE if isinstance(node[key].value, str) and node[key].text.strip()]
        if written:
            self.symbols.last.append(partial(self.inner()._explain, rule, node, written))
        return rule

    def _explain(self, rule: Rule | Step, node: Node, keys: list[str]) -> None:
        complete(rule, because={key: self.sentence(node[key]) for key in keys})


def slots_in(sentence: Node) -> Iterator[Placeholder]:
    if is_broken(sentence):
        raise AlreadyReportedError()
    if stray := re.search("[{}]", BRACES.sub(lambda found: " " * len(found[0]), sentence.text)):
        raise error("stray_brace", sentence.at(stray.start()))
    return placeholders(sentence.text)


def check_wordings(sentence: Node, slot: Placeholder, kind: Type) -> None:
    """`{value|one|other}` has a wording for each named value, or two for a number or a yes or no."""
    needed = 2 if kind is YES_NO or isinstance(kind, Number) else 0
    if isinstance(kind, Choice):
        needed = len(kind.values)
    if slot.choices and len(slot.choices) != needed:
        raise error("wordings", sentence.at(slot.offset), key=slot.key, found=kind, needed=needed)


def refuse_question(condition: Node) -> None:
    if is_a_question(condition.text) and condition.text[0].isupper() and not condition.broken:
        raise error("question_as_condition", condition.place)


def locals_for(symbols: Symbols, node: Node, types: Mapping[str, Type]) -> tuple[Local, ...]:
    return tuple(symbols.local(Span(node), kind, name) for name, kind in types.items())
