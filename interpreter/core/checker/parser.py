"""Expressions and one-line steps, from text to syntax trees."""

from __future__ import annotations

import re
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .. import effort
from ..faults import Place
from ..reading import bounds
from ..reading.spans import Span
from .syntax_advice import RESERVED, explain

if TYPE_CHECKING:
    from lark import Lark

FIELD = re.compile(rf"(?<=[\w)\]]\.)({'|'.join(RESERVED)})\b")  # after a dot, a word of the language is only a name
MOST_REMEMBERED = 10_000
CHAINS = ("either", "both", "comparison", "sum", "product")  # `a + b - c` is one sum
PUNCTUATION = {*"let move from to for where if else or and".split(), *".,()[]"}


class Parsed(NamedTuple):
    """What a text parses to, wherever it stands. Lark's own trees take twice as long to make."""

    kind: str
    start_pos: int
    end_pos: int
    children: list[Parsed]

    @classmethod
    def of(cls, kind: str, found: list[Any]) -> Parsed:
        parts = [
            each if isinstance(each, Parsed) else cls("token", each.start_pos, each.end_pos, [])
            for each in found
            if isinstance(each, Parsed) or each.value not in PUNCTUATION
        ]
        if kind in CHAINS and parts[0].kind == kind:
            parts[:1] = parts[0].children
        return cls(str(kind), found[0].start_pos, found[-1].end_pos, parts)


PARSED: dict[tuple[str, str], Parsed] = {}  # by text and start symbol. The app ships those of its own games


class Syntax(NamedTuple):
    kind: str  # a rule of grammar.lark, such as "both" or "name", or else "token"
    span: Span
    parts: tuple[Syntax, ...]
    formula: Span  # the whole that was parsed

    @property
    def text(self) -> str:
        return self.span.text

    @property
    def place(self) -> Place | None:
        return self.span.place

    @property
    def name(self) -> str:
        """Of `name` or `name(...)`. Anything else has none."""
        return self.parts[0].text if self.kind in ("name", "call") else ""

    @property
    def ungrouped(self) -> Syntax:
        return self.parts[0].ungrouped if self.kind == "group" else self

    def passing(self) -> tuple[str, Syntax, list[Syntax]]:
        """Take `name in list where a where b` apart."""
        items, conditions = self, list[Syntax]()
        while items.kind == "where":
            items, condition = items.parts
            conditions.insert(0, condition)
        if items.kind == "comparison" and len(items.parts) == 3:
            item, sign, listed = items.parts
            if item.kind == "name" and sign.text == "in":
                return item.name, listed, conditions
        return "", items, conditions


@cache
def grammar(strict: bool = False) -> Lark:
    """Where interegular is installed, Lark spends 0.2 s on a search for conflicts that one strict test has done."""
    from lark import Lark, lexer

    text = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    options = {"tree_class": Parsed.of, "keep_all_tokens": True, "maybe_placeholders": False, "strict": strict}
    if __spec__.cached and not strict:
        # Lark keeps its tables beside Python's bytecode, which is trusted anyway. Its usual place is open to all.
        options["cache"] = f"{__spec__.cached}.lark"
    searching = lexer.has_interegular
    lexer.has_interegular = searching and strict
    try:
        # The contextual lexer would read `a order` as `a or der`.
        return Lark(text, parser="lalr", lexer="basic", start=["expression", "step"], **options)
    finally:
        lexer.has_interegular = searching


def parse(formula: Span, start: str = "expression") -> Syntax:
    text = formula.written
    if len(text) > bounds.EXPRESSION_LENGTH.most:
        raise bounds.EXPRESSION_LENGTH.fault(formula.at())
    effort.spend(effort.FORMULA + effort.FORMULA_CHARACTER * len(text), formula.node)
    if (text, start) not in PARSED:
        tree = _parsed(text, start)
        if isinstance(tree, int):
            raise explain(formula, tree, start == "step", partial(_stuck_at, start=start))
        if len(PARSED) > MOST_REMEMBERED:
            PARSED.clear()
        PARSED[text, start] = tree
    return _located(formula, PARSED[text, start], bounds.EXPRESSION_DEPTH.most)


def _parsed(text: str, start: str) -> Any:
    """The tree, or else the place in the text where it is stuck."""
    from lark import UnexpectedInput

    try:
        return grammar().parse(FIELD.sub(lambda word: "_" * len(word[0]), text), start)
    except UnexpectedInput as problem:
        token = getattr(problem, "token", None)
        return len(text.rstrip()) if token is not None and token.type == "$END" else problem.pos_in_stream or 0


def _stuck_at(text: str, start: str) -> int | None:
    effort.spend(effort.FORMULA_CHARACTER * len(text))
    tree = _parsed(text, start)
    return tree if isinstance(tree, int) else None


def _located(formula: Span, tree: Parsed, levels_left: int) -> Syntax:
    if not levels_left and tree.kind != "token":
        raise bounds.EXPRESSION_DEPTH.fault(formula.at())
    parts = tuple([_located(formula, each, levels_left - 1) for each in tree.children])
    return Syntax(tree.kind, formula.part(tree.start_pos, tree.end_pos), parts, formula)
