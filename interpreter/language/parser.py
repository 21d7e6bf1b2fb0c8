"""Expressions and one-line steps, from text to trees. What cannot be parsed is explained in the author's terms."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput, lexer

from .. import limits
from ..faults import AutomaError, Place, error

Syntax = Tree[Token]
Locate = Callable[[int], Place | None]
RESERVED = set("and or not in if else for where true false none let move from to".split())
# Spellings from other languages and from word processors: a pattern, the fault, and our way to say it.
SLIPS = [
    (r"[“”„‘’«»]", "curly_quotes", ""),
    (r"&&?", "spelling", "and"),
    (r"\|\|?", "spelling", "or"),
    (r"=>|≥", "spelling", ">="),
    (r"=<|≤", "spelling", "<="),
    (r"<>|≠|!==|\bis not\b", "spelling", "!="),
    (r"===|\bis\b", "spelling", "=="),
    (r"!(?!=)|\b(NOT|Not)\b", "spelling", "not"),
    (r"\b(AND|And)\b", "spelling", "and"),
    (r"\b(OR|Or)\b", "spelling", "or"),
    (r"(\w+) *(\*|//?)=", "spelling", r"\1 = \1 \2"),
    (r"(?<!/)/(?!/)|÷", "division", ""),
    (r"[×·]", "spelling", "*"),
    (r"[–—−]", "spelling", "-"),
    (r"(\w+) *\.\. *(\w+)", "spelling", r"numbers(\1, \2)"),
    (r"\b[0-9]+\.[0-9]|^[^(\[]*\b[0-9]+,[0-9]", "fraction", ""),
    (r"([\w.]+) *([+-])\2\s*$", "spelling", r"\1 \2= 1"),
    (r"\b(count|sum|any|all|min|max|can) +(?!and|or|in|if|else)([\w.]+)", "spelling", r"\1(\2)"),
    (r"(\w+)( *[<>]=? *\w+ +(?:and|or) +)([<>]=?)", "spelling", r"\1\2\1 \3"),
    (r"^\s*(say|note|ask|roll|draw|play|go|try|shuffle|winner)[ :]+(\w.*)", "spelling", r"\1: \2"),
    (r"^\s*(if|else)\b|[{}]|[?;.]\s*$", "leave_out", ""),
]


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


def parse(text: str, locate: Locate, start: str = "expression") -> Syntax:
    if len(text) > limits.TEXT_LENGTH:
        raise error("limit", locate(0), what="The length of an expression", most=limits.TEXT_LENGTH)
    try:
        tree, depth = _parse(text, start)
    except UnexpectedInput as problem:
        token = getattr(problem, "token", None)
        at = len(text.rstrip()) if token is not None and token.type == "$END" else problem.pos_in_stream or 0
        raise _explain(text, at, locate, start) from None
    if depth > limits.EXPRESSION_DEPTH:
        raise error("limit", locate(0), what="The depth of an expression", most=limits.EXPRESSION_DEPTH)
    return tree


def _explain(text: str, at: int, locate: Locate, start: str) -> AutomaError:
    code = re.sub(r"\"[^\"]*\"|'[^']*'", lambda quoted: "_" * len(quoted[0]), text)
    for pattern, fault_id, ours in SLIPS:
        if found := re.search(pattern, code):
            return error(fault_id, locate(found.start()), found=found[0].strip(), ours=found.expand(ours))
    opened = []
    for bracket in re.finditer(r"[()\[\]]", code):
        if bracket[0] in "([":
            opened.append(bracket)
        elif not opened or opened.pop()[0] + bracket[0] not in ("()", "[]"):
            return error("never_opened", locate(bracket.start()), bracket=bracket[0])
    if opened:
        return error("never_closed", locate(opened[-1].start()), bracket=opened[-1][0])
    found_here = re.match(r"\w+|==|\S", text[at:])
    if not found_here:
        return error("no_else" if re.search(r"\bif\b(?!.*\belse\b)", code) else "cut_short", locate(at))
    word = found_here[0]
    if word == "=" and (start == "expression" or "=" in code[:at]):
        return error("single_equals", locate(at))
    if word == "," and start == "expression" and not re.search(r"[(\[]", code[:at]):
        is_list = re.fullmatch(r"[\w.]+(\s*,\s*[\w.]+)+", text.strip())
        return error("spelling", locate(at), found=",", ours=f"[{text.strip()}]" if is_list else "and")
    if (pair := re.search(r"([^\W\d]\w*) +$", code[:at])) and word.isidentifier() and not RESERVED & {pair[1], word}:
        return error("two_words", locate(at), one=pair[1], other=word)
    if word in RESERVED and not re.search(r"[\w)\]]\s*$", code[:at]):
        return error("reserved", locate(at), name=word)
    return error(
        "not_a_step" if start == "step" and "=" not in code.replace("==", "") else "unexpected", locate(at), word=word
    )
