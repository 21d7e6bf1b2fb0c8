"""Expressions and one-line steps, from text to trees."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, lexer

from ..reading import bounds
from .locator import Locator
from .syntax_advice import RESERVED as RESERVED
from .syntax_advice import explain

Syntax = Tree[Token]


def kids(tree: Syntax) -> list[Any]:
    return tree.children


@cache
def grammar(strict: bool = False) -> Lark:
    """Where interegular is installed, Lark spends 0.2 s on a search for conflicts that one strict test has done."""
    text = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    options = {"propagate_positions": True, "maybe_placeholders": False, "strict": strict}
    searching = lexer.has_interegular
    lexer.has_interegular = searching and strict
    try:
        # The contextual lexer would read `a order` as `a or der`.
        return Lark(text, parser="lalr", lexer="basic", start=["expression", "step"], **options)
    finally:
        lexer.has_interegular = searching


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> tuple[Syntax, int]:
    tree = grammar().parse(text, start)
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for each in level for child in each.children if isinstance(child, Tree)]
    return tree, depth


def parse(text: str, locator: Locator, start: str = "expression") -> Syntax:
    if len(text) > bounds.EXPRESSION_LENGTH.most:
        raise bounds.EXPRESSION_LENGTH.fault(locator.at(0))
    if (at := _stuck(text, start)) is not None:
        raise explain(text, at, locator, start == "step", lambda mended: _stuck(mended, start))
    tree, depth = _parse(text, start)
    if depth > bounds.EXPRESSION_DEPTH.most:
        raise bounds.EXPRESSION_DEPTH.fault(locator.at(0))
    return tree


def _stuck(text: str, start: str) -> int | None:
    try:
        _parse(text, start)
    except UnexpectedInput as problem:
        token = getattr(problem, "token", None)
        return len(text.rstrip()) if token is not None and token.type == "$END" else problem.pos_in_stream or 0
    return None
