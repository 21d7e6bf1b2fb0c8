"""A formula as a row of pieces to tap, and the text that results when one is replaced."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from interpreter.core.checker.names import named
from interpreter.core.checker.parser import parse
from interpreter.core.checker.value_codec import encode
from interpreter.core.reading.spans import Span
from interpreter.core.tree import expressions as tree
from interpreter.core.tree.parts import Expr, Local
from interpreter.core.tree.types import Choice, List, Number

from .house_rule import OpenHouseRule
from .records import FormPiece

# From the loosest to the tightest, as in the grammar. All else is tighter still.
BINDING = ("each", "where", "conditional", "either", "both", "negation", "comparison", "sum", "product", "signed")
FUNCTIONS = ("count", "any", "all", "sum", "min", "max", "distinct")  # those that are taken apart
GAPS = ("true", "false")  # what a new condition holds until something is chosen for it


def _binding(text: str) -> int:
    kind = parse(Span.of_plain(text)).kind
    return BINDING.index(kind) if kind in BINDING else len(BINDING)


def bracketed(text: str, loosest: str) -> str:
    return f"({text})" if _binding(text) < BINDING.index(loosest) else text


def literal(expr: Expr) -> Any:
    """A number, a named value or a list of those, if it is written out. It is as a control takes it."""
    match expr := expr.bare:
        case tree.Constant(type=Number() | Choice()):
            return encode(expr.type, expr.value)
        case tree.Negative(number=tree.Constant(value=number)):
            return -number
        case tree.ActionCall(arguments=()):
            return expr.action.name
        case tree.Listed(type=List()) if None not in (items := [literal(each) for each in expr.items]):
            return items
    return None


def _taken_apart(expr: Expr) -> tuple[Sequence[Expr], Sequence[str]]:
    """Its operands as they are written, and the word before each."""
    match expr:
        case tree.Joined():
            return expr.conditions, ["", *[expr.word] * (len(expr.conditions) - 1)]
        case tree.Not():
            return [expr.condition], ["not"]
        case tree.Compare():
            return [expr.left, expr.right], ["", expr.sign]
        case tree.Arithmetic(operands=(tree.Arithmetic() as first, last)) if first.span == expr.span:
            operands, signs = _taken_apart(first)  # a sum of lists is checked two at a time
            return [*operands, last], [*signs, *expr.signs]
        case tree.Arithmetic():
            return expr.operands, ["", *expr.signs]
        case tree.Conditional():
            return [expr.then, expr.condition, expr.otherwise], ["", "if", "else"]
        case tree.Pass(result=None):
            return [expr.items, *expr.conditions], ["", *["where"] * len(expr.conditions)]
        case tree.Pass(result=Expr() as result) if result.span != expr.span:  # `hand.price` is one piece
            return [result, expr.items, *expr.conditions], ["", "for", *["where"] * len(expr.conditions)]
        case tree.Function() if (name := expr.name.removesuffix("_true")) in FUNCTIONS:
            return expr.arguments, [name, *[","] * (len(expr.arguments) - 1)]
    return [], []


class Clause:
    """A formula or a part of one, with the locals that it may name. `start` and `end` take in its brackets."""

    def __init__(self, expr: Expr, local: tuple[Local, ...], outer: Clause | None = None) -> None:
        expr = expr.bare
        if isinstance(expr, tree.Listed) and len(expr.items) == 1 and expr.items[0].span == expr.span:
            expr = expr.items[0].bare  # one item that stands for a list
        self.expr, self.local, self.outer = expr, local, outer
        self.text, self.whole, self.start, self.end = expr.span.text, expr.span.whole, expr.span.start, expr.span.end
        ahead, behind = self.whole[: self.start].rstrip(), self.whole[self.end :].lstrip()
        self.has_brackets = ahead.endswith("(") and behind.startswith(")") and not self.is_in(tree.Function)
        if self.has_brackets:
            self.start, self.end = len(ahead) - 1, len(self.whole) - len(behind) + 1
        operands, self.signs = _taken_apart(expr)
        self.inner: list[Clause] = []
        for each in operands:
            item = (expr.item,) if isinstance(expr, tree.Pass) and each is not expr.items else ()
            self.inner.append(Clause(each, local + item, self))

    def is_in(self, kind: type[Expr], place: int | None = None) -> bool:
        if self.outer is None or not isinstance(self.outer.expr, kind):
            return False
        return place is None or self.outer.inner[place] is self

    @property
    def written(self) -> str:
        return f"({self.text})" if self.has_brackets else self.text

    @property
    def function(self) -> str:
        return self.expr.name if isinstance(self.expr, tree.Function) else ""

    def _fitted(self, text: str) -> str:
        if self.outer is None or self.outer.function:
            return text
        if isinstance(self.outer.expr, tree.Pass):
            return bracketed(text, "sum" if self.outer.expr.items.bare is self.expr else "conditional")
        keeps_level = self.is_in(tree.Joined) or self.is_in(tree.Not) or self.is_in(tree.Arithmetic, 0)
        return bracketed(text, BINDING[_binding(self.outer.text) + (not keeps_level)])

    def replaced(self, text: str) -> tuple[str, int]:
        """The whole formula, and where the last word of the new text ends in it."""
        ahead = self.whole[: self.start] + self._fitted(text)
        return ahead + self.whole[self.end :], len(ahead.rstrip(")"))


class Piece(NamedTuple):
    """One without a clause cannot be tapped. `sign` is the place of its word among the clause's `signs`."""

    view: FormPiece
    clause: Clause | None = None
    sign: int | None = None


def _plain(text: str) -> Piece:
    return Piece({"label": text, "role": "word"})


def _thing(house: OpenHouseRule, clause: Clause) -> FormPiece:
    expr = clause.expr
    view: FormPiece = {"label": house.name_of(expr, clause.local), "role": "thing", "end": expr.span.end}
    if clause.text in GAPS:
        view["label"] = house.word(clause.text)
        if not clause.is_in(tree.Compare) and not clause.is_in(tree.Conditional):
            view["role"] = "gap"
    elif isinstance(expr, tree.Constant) and isinstance(expr.type, Choice):
        view["look"] = house.values.value(expr.type, expr.value).get("look", {})
    return view


def _pieces(house: OpenHouseRule, clause: Clause) -> Iterator[Piece]:
    expr = clause.expr
    if not clause.inner:
        yield Piece(_thing(house, clause), clause)
    is_long_call = clause.function and clause.inner and (clause.inner[1:] or clause.inner[0].signs[1:])
    for at, (sign, inner) in enumerate(zip(clause.signs, clause.inner, strict=True)):
        if sign == ",":
            yield _plain(sign)
        elif sign:
            yield Piece({"label": house.word(sign), "role": "joint"}, clause, at)
        if isinstance(expr, tree.Pass) and expr.item.name != "it" and expr.items.bare is inner.expr:
            yield _plain(f"{house.name_of(named(expr.item), (*clause.local, expr.item))}:")
        is_set_apart = inner.has_brackets and inner.signs[1:]
        if is_set_apart or (is_long_call and at == 0):
            yield _plain("(")
        yield from _pieces(house, inner)
        if is_set_apart or (is_long_call and inner is clause.inner[-1]):
            yield _plain(")")


def pieces(house: OpenHouseRule, formula: Clause) -> list[Piece]:
    found = list(_pieces(house, formula))
    tapped = [(at, piece.clause) for at, piece in enumerate(found) if piece.clause]
    for at, clause in tapped:
        inside = [other for other, each in tapped if clause.start <= each.start < each.end <= clause.end]
        found[at].view["reach"] = (inside[0], inside[-1])
    return found
