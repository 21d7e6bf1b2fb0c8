"""Expressions and one-line steps, from text to trees."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import effort
from ..reading import bounds
from ..tree.syntax import Syntax, Token
from .locator import Locator
from .syntax_advice import RESERVED as RESERVED
from .syntax_advice import explain

if TYPE_CHECKING:
    from lark import Lark

GRAMMAR = Path(__file__).with_name("grammar.lark").read_text("utf-8")
# By text and start symbol. The app comes with those of the shipped rules, whose games then need no Lark.
PARSED: dict[tuple[str, str], Syntax] = {}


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


def tree_of(text: str, start: str = "expression") -> Syntax:
    """For a text that is known to parse."""
    if (text, start) not in PARSED:
        PARSED[text, start] = _syntax(text, _lark_tree(text, start), bounds.EXPRESSION_DEPTH.most)
    return PARSED[text, start]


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


def _syntax(text: str, part: Any, levels_left: int) -> Any:
    if isinstance(part, str):
        return Token.within(text, part.start_pos, part.end_pos)  # type: ignore[attr-defined]
    if not levels_left:
        raise _TooDeepError()
    children = [_syntax(text, child, levels_left - 1) for child in part.children]
    return Syntax(str(part.data), part.meta.start_pos, part.meta.end_pos, children)
