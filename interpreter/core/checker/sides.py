"""What a side has and scores: `red.coins`, `rival.hand`, `you.total`."""

from ..reading.spans import Span
from ..tree.expressions import Compare, Conditional, Constant, Function, Listed, Read, Use
from ..tree.parts import Expr, Path
from ..tree.rules import ScoreLine, Table, Term, Variable
from ..tree.types import SUM, YES_NO, List
from ..tree.walks import is_about_a_bot
from .names import named
from .parser import Syntax
from .symbols import READABLE, SCORE_LINE, YOU, Symbols, name_of


def side_called(symbols: Symbols, span: Span, name: str) -> Constant:
    return Constant(span, symbols.side, symbols.side.values.index(name))


def automas(symbols: Symbols) -> list[str]:
    """Those whose score a line with no `side` is."""
    others = [name for name in symbols.side.values if name != YOU]
    return symbols.bots or (["automa"] if "automa" in others else others[:1])


def lines_by_side(symbols: Symbols, lines: dict[str, ScoreLine]) -> dict[str, dict[str, Expr]]:
    """Of each side that scores."""
    found: dict[str, dict[str, Expr]] = {side: {} for side in symbols.side.values}
    for name, line in lines.items():
        for side in line.sides or automas(symbols):
            whose = side_called(symbols, line.span, side)
            found[side][name] = Use(line.span, line.type, line, (whose,) * len(line.parameters), whose)
    return {side: own for side, own in found.items() if own}


def total(symbols: Symbols, span: Span, whose: Expr | None) -> Expr:
    """A term of its own, which is given the side if the rules tell them apart."""
    if symbols.total is None:
        lines = {name: symbols.use(SCORE_LINE, name, span) for name in symbols.rules["score"].keys()}
        symbols.total = _total_term(symbols, name_of(symbols.rules["score"]), lines)
    if not symbols.has_sides:
        return Use(span, SUM, symbols.total)
    if symbols.bots:
        whose = whose or Function(span, symbols.side, "current_bot", ())
    return Use(span, SUM, symbols.total, (whose or side_called(symbols, span, (automas(symbols) or [YOU])[0]),))


def _total_term(symbols: Symbols, span: Span, lines: dict[str, ScoreLine]) -> Term:
    def added(*numbers: Expr) -> Expr:
        return Function(span, SUM, "sum", (Listed(span, List(SUM), numbers),))

    path = Path.of("score", "total")
    if not symbols.has_sides:
        return Term(span, (), added(*(Use(span, line.type, line) for line in lines.values())), path=path)
    side, body = symbols.local(span, symbols.side, "side"), added()
    for name, own in lines_by_side(symbols, lines).items():
        is_theirs = Compare(span, YES_NO, named(side), "==", side_called(symbols, span, name))
        body = Conditional(span, SUM, is_theirs, added(*own.values()), body)
    return Term(span, (side,), body, path=path)


def part_of_side(symbols: Symbols, tree: Syntax, side: Expr) -> Expr | None:
    name = tree.parts[1].text
    if not symbols.is_side(side.type):
        return None
    if name not in symbols.sections:
        return total(symbols, tree.span, side) if name == "total" and symbols.rules["score"] else None
    entry = symbols.use(READABLE[symbols.sections[name]], name, tree.span)
    if isinstance(entry, Variable) and (name in symbols.own or is_about_a_bot(entry)):
        return Read(tree.span, entry.type, entry, side)
    if isinstance(entry, Term | Table) and not entry.parameters and symbols.bots and is_about_a_bot(entry):
        return Use(tree.span, entry.type, entry, (), side)
    return None
