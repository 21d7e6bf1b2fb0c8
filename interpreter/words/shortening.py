"""An expression as it is best told: small terms spelt out, and what the settings decide already decided."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import add, eq, ge, gt, le, lt, mul, ne, sub
from typing import Any

from ..core.tree import expressions as x
from ..core.tree.parts import Expr, Formula, Local
from ..core.tree.rules import Setting, Term
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, Number, Typed
from ..core.tree.walks import locals_in, walk

HOLDS = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
MAKES = {"+": add, "-": sub, "*": mul}


def size(expr: Expr) -> int:
    return sum(isinstance(each, Expr) and each.bare is each and not isinstance(each, Local) for each in walk(expr))


def substituted(expr: Expr, given: Mapping[Local, Expr]) -> Expr:
    """With these in the place of some locals."""

    def copy(value: Any) -> Any:
        if isinstance(value, x.Named):
            return given.get(value.local, value)
        if isinstance(value, Expr) and not isinstance(value, Local | x.Constant):
            return replace(value, **{name: copy(each) for name, each in vars(value).items()})
        return tuple(map(copy, value)) if type(value) is tuple else value

    found: Expr = copy(expr) if given else expr
    return found


def applied(formula: Formula, arguments: Sequence[Expr]) -> Expr:
    return substituted(formula.body, dict(zip(formula.parameters, arguments, strict=False)))


def is_same(one: Expr, other: Expr) -> bool:
    return one.bare.span.text == other.bare.span.text and locals_in(one) == locals_in(other)


def known(rules: Ruleset, expr: Expr) -> Typed | None:
    """The value that it has all through the game, if that is plain to see."""
    match expr := expr.bare:
        case x.Constant():
            return Typed(expr.type, expr.value)
        case x.Read(variable=Setting() as setting) if not (rules.bots and setting.name in rules.bots.own_settings):
            value = rules.start[setting.slot]  # what reads one that is none may stand behind a guard
            return None if setting.is_own or value is None else Typed(setting.type, value)
        case x.Use(rule=Term() as term, arguments=()):
            return _known_term(rules, term)
        case x.Negative() if inner := known(rules, expr.number):
            return Typed(expr.type, -inner.value)
        case x.Arithmetic(type=Number(), signs=(sign,)) if sign in MAKES:
            if (left := known(rules, expr.operands[0])) and (right := known(rules, expr.operands[1])):
                if None not in (left.value, right.value):
                    return Typed(expr.type, MAKES[sign](left.value, right.value))
        case x.Not() if inner := known(rules, expr.condition):
            return Typed(YES_NO, not inner.value)
        case x.Function(name="count" | "any") if inner := known(rules, expr.arguments[0]):
            return Typed(expr.type, len(inner.value) if expr.name == "count" else bool(inner.value))
        case x.Compare() if expr.sign in HOLDS and isinstance(expr.left.type, Number):
            if (left := known(rules, expr.left)) and (right := known(rules, expr.right)) and right.value is not None:
                return Typed(YES_NO, HOLDS[expr.sign](left.value, right.value))
    return None


@lru_cache(maxsize=256)
def _known_term(rules: Ruleset, term: Term) -> Typed | None:
    return known(rules, decided(rules, term.body.bare)) if term.type is YES_NO else None


def decided(rules: Ruleset, expr: Expr) -> Expr:
    """Without the outermost branches and conditions that cannot matter."""
    if isinstance(expr, x.Conditional) and (test := known(rules, decided(rules, expr.condition.bare))):
        return decided(rules, (expr.then if test.value else expr.otherwise).bare)
    if not isinstance(expr, x.Joined):
        return expr
    settles, left = expr.word == "or", []
    for each in (decided(rules, each.bare) for each in expr.conditions):
        if not (value := known(rules, each)):
            left.append(each)
        elif value.value == settles:
            return x.Constant(expr.span, YES_NO, settles)
    if len(left) > 1:
        return replace(expr, conditions=tuple(left))
    return left[0] if left else x.Constant(expr.span, YES_NO, not settles)
