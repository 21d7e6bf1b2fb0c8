"""Expressions and one-line steps, from text to trees."""

from __future__ import annotations

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import effort
from ..reading import bounds
from ..tree.syntax import Syntax, Token
from .locator import Locator
from .parse_cache import ParseCache
from .syntax_advice import RESERVED as RESERVED
from .syntax_advice import explain

if TYPE_CHECKING:
    from lark import Lark

GRAMMAR = Path(__file__).with_name("grammar.lark").read_text("utf-8")
CACHE = ParseCache(GRAMMAR)


@cache
def grammar(strict: bool = False) -> Lark:
    """Where interegular is installed, Lark spends 0.2 s on a search for conflicts that one strict test has done."""
    from lark import Lark, lexer

    options = {"propagate_positions": True, "maybe_placeholders": False, "strict": strict}
    searching = lexer.has_interegular
    lexer.has_interegular = searching and strict
    try:
        # The contextual lexer would read `a order` as `a or der`.
        return Lark(GRAMMAR, parser="lalr", lexer="basic", start=["expression", "step"], **options)
    finally:
        lexer.has_interegular = searching


def parse(text: str, locator: Locator, start: str = "expression") -> Syntax:
    if len(text) > bounds.EXPRESSION_LENGTH.most:
        raise bounds.EXPRESSION_LENGTH.fault(locator.at(0))
    effort.spend(effort.FORMULA + effort.FORMULA_CHARACTER * len(text), locator.node)
    try:
        tree = tree_of(text, start)
    except _TooDeepError:
        raise bounds.EXPRESSION_DEPTH.fault(locator.at(0)) from None
    except _StuckError as stuck:
        raise explain(text, stuck.at, locator, start == "step", lambda mended: _stuck_at(mended, start)) from None
    return tree


@lru_cache(maxsize=4096)
def tree_of(text: str, start: str = "expression") -> Syntax:
    """For a text that is known to parse."""
    key = f"{start} {text}"
    if (spans := CACHE.get(key)) is None:
        spans = json.dumps(_spans(_lark_tree(text, start), bounds.EXPRESSION_DEPTH.most), separators=(",", ":"))
        CACHE.put(key, spans)
    return _tree(text, *json.loads(spans))


class _StuckError(Exception):
    def __init__(self, at: int) -> None:
        self.at = at


class _TooDeepError(Exception):
    pass


def _stuck_at(text: str, start: str) -> int | None:
    effort.spend(effort.FORMULA_CHARACTER * len(text))
    try:
        _lark_tree(text, start)
    except _StuckError as stuck:
        return stuck.at
    return None


def _lark_tree(text: str, start: str) -> Any:
    from lark import UnexpectedInput

    try:
        return grammar().parse(text, start)
    except UnexpectedInput as problem:
        token = getattr(problem, "token", None)
        at_the_end = token is not None and token.type == "$END"
        raise _StuckError(len(text.rstrip()) if at_the_end else problem.pos_in_stream or 0) from None


def _spans(part: Any, levels_left: int) -> list[Any]:
    """A token is `[start, end]`, and a tree is `[kind, start, end, children...]`."""
    if isinstance(part, str):
        return [part.start_pos, part.end_pos]  # type: ignore[attr-defined]
    if not levels_left:
        raise _TooDeepError()
    children = (_spans(child, levels_left - 1) for child in part.children)
    return [str(part.data), part.meta.start_pos, part.meta.end_pos, *children]


def _tree(text: str, kind: str, start: int, end: int, *children: list[Any]) -> Syntax:
    parts = [Token.within(text, *child) if len(child) == 2 else _tree(text, *child) for child in children]
    return Syntax(kind, start, end, parts)
