"""Any expression in words: a condition as a clause or a nested list, and an author's sentence with its gaps."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from ..core.messages import Label, Message, and_list, or_list, phrase, placeholders
from ..core.tree import expressions as x
from ..core.tree.parts import Expr, Template
from ..core.tree.rules import Setting, Variable
from ..core.tree.types import YES_NO, Choice, Number, Typed
from . import labels
from .document import Line, Words
from .labels import Noun, is_plural, kind_of, the, without_article
from .nouns import Nouns, beside, bracketed, conjunction

RELATIONS = {"==": "equal", "!=": "unequal", "<": "below", ">=": "at_least", ">": "above", "<=": "at_most"}
RELATIONS |= {"in": "among", "not in": "not_among"}
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}


class Formulas(Nouns):
    """`sub` asks for the order of words that follows "if", where a language has one of its own."""

    def headed(self, phrase_id: str, expr: Expr, holds: bool = True, **values: Any) -> Line:
        """A sentence with a `{condition}` after "if". A mixed one is listed below it, and `{listed}` is then true."""
        line = self.condition(expr, holds, sub=True)
        words = phrase(phrase_id, condition=line.words, listed=bool(line.below), **values)
        return replace(line, words=words, source=source_of(expr))

    def condition(self, expr: Expr, holds: bool = True, sub: bool = False) -> Line:
        is_all, parts = self._parts(expr, holds)
        if len(parts) == 1 or not any(self._is_open(*each) for each in parts):
            return Line(self.clause(expr, holds, sub))
        points = [self.point(*each) for each in parts]
        return Line(phrase("clause_all_of" if is_all else "clause_one_of", sub=sub), points, style="points")

    def point(self, expr: Expr, holds: bool = True) -> Line:
        """A condition as an item of a list, or a cell of a table."""
        line = self.condition(expr, holds)
        return replace(line, words=phrase("clause_point", clause=line.words, listed=bool(line.below)))

    def _parts(self, expr: Expr, holds: bool) -> tuple[bool, list[tuple[Expr, bool]]]:
        """Whether all must be so or only one, and each with whether it must hold."""
        told = self.plain(expr)
        if isinstance(told, x.Not):
            return self._parts(told.condition, not holds)
        if isinstance(told, x.Conditional) and (first := self.holds(told.condition)) is not None:
            return True, [(told.condition, first), (told.then if first else told.otherwise, holds)]
        if not isinstance(told, x.Joined):
            return True, [(told, holds)]
        is_all, parts = holds == (told.word == "and"), []
        for each in told.conditions:
            if not is_all and self.holds(each) is holds:  # the rest were never read
                return self._parts(each, holds)
            is_same, inner = self._deeper(each)._parts(each, holds)
            parts += inner if is_same == is_all or len(inner) == 1 else [(each, holds)]
        return is_all, [each for each in parts if not (is_all and self.reading and self.known(each[0]))] or parts

    def _deeper(self, expr: Expr) -> Formulas:
        if not isinstance(expr.bare, x.Use | x.Not):
            return self
        inner = copy(self)
        inner.depth += 1
        return inner

    def _is_open(self, expr: Expr, holds: bool) -> bool:
        """Whether an `and` or an `or` after it could be taken for a part of it."""
        (first, _), *others = self._parts(expr, holds)[1]
        if isinstance(first, x.Function) and first.name in ("any", "all"):
            return bool(others) or isinstance(self.plain(first.arguments[0]), x.Pass)
        return bool(others) or isinstance(first, x.Conditional)

    def clause(self, expr: Expr, holds: bool = True, sub: bool = False) -> Words:
        """That the condition holds, or that it does not, as one clause."""
        is_all, parts = self._parts(expr, holds)
        if len(parts) == 1:
            return self._deeper(expr)._simple_clause(*parts[0], sub)
        clauses = []
        for each, must in parts:
            words = self._deeper(expr).clause(each, must, sub)
            clauses.append(bracketed(words) if self._is_open(each, must) else words)
        return and_list(clauses) if is_all else or_list(clauses)

    def _simple_clause(self, expr: Expr, holds: bool, sub: bool) -> Words:
        if self.reading and (behind := self.reading.behind(expr, holds)):
            return behind
        mood = {"holds": holds, "sub": sub}
        if (value := self.known(expr)) and (isinstance(expr, x.Constant) or not self.reading):
            return phrase("clause_always", holds=bool(value.value) == holds, sub=sub)
        match expr:
            case x.Compare():
                return self._comparison(expr, expr.sign if holds else OPPOSITES[expr.sign], sub)
            case x.Conditional():
                one, other = (bracketed(self.clause(each, holds, sub)) for each in (expr.then, expr.otherwise))
                return phrase("thing_if", one=one, condition=self.clause(expr.condition, sub=True), other=other)
            case x.Can():
                action = self.whose(self.call(expr.action, expr.arguments), expr.whose)
                return phrase("clause_can", items=action, **mood)
            case x.Answer():
                return phrase("clause_answer", question=self.question(expr), **mood)
            case x.Function() if expr.name != "ahead":
                return self._test(expr.name, self.plain(expr.arguments[-1]), mood)
            case x.Field():
                name = labels.label_of_field(self.rules, expr.whole.type, expr.name)
                is_quality = expr.name.endswith(("ed", "ble", "ful", "ive", "open", "free", "empty"))
                return phrase("clause_field", whole=self.operand(expr.whole), name=name, quality=is_quality, **mood)
            case x.Use(arguments=(whole,), whose=None) if expr.rule.name.startswith(("is_", "has_", "can_")):
                if isinstance(predicate := self.name(expr.rule), Label):
                    return phrase("clause_named", whole=self.operand(whole), name=predicate, **mood)
        told = without_article(self._thing(expr))
        return phrase("clause_applies", name=told, stated=labels.is_a_statement(told), **mood)

    def _comparison(self, expr: x.Compare, sign: str, sub: bool) -> Words:
        left, right = self.plain(expr.left), self.plain(expr.right)
        fixed = self.known(right)
        if sign in ("==", "!=") and isinstance(right, x.Listed) and not right.items:
            return self._test("any", left, {"holds": sign == "!=", "sub": sub})
        if sign in ("==", "!=") and fixed and fixed.value is None:
            return phrase("clause_missing", name=self.operand(left), holds=sign == "==", sub=sub)
        bots = self.rules.bots
        if sign in ("==", "!=") and fixed and bots and isinstance(left, x.Read) and left.variable.slot == bots.slot:
            is_yours = bots.kind.values[fixed.value] == "you"
            return phrase("clause_turn", side=fixed, yours=is_yours, holds=sign == "==", sub=sub)
        # What equals a value that is written out needs no value of its own beside it.
        seen = self.reading.shown(left) if self.reading and not (sign == "==" and fixed) else None
        if seen and fixed and seen.value == fixed.value == 0 and sign == "<=":
            sign, seen = "==", None
        if fixed and sign not in ("!=", "in", "not in") and (pieces := self.possession(left)):
            amount = phrase(f"relation_{RELATIONS[sign]}", other=self.noun(right), counted=True, many=is_plural(pieces))
            phrase_id = "clause_has_any" if fixed.value == 0 and sign in ("==", ">") else "clause_has"
            words = phrase(phrase_id, amount=amount, holds=sign == ">", sub=sub, **self.having(pieces, fixed))
            return beside(words, seen)
        if isinstance(left, x.Named) and fixed and left.local is not self.candidate:  # never "red is red"
            one: Words = the(self.bring(left.local), left.type)
        elif isinstance(left, x.Arithmetic):
            one = self.figure(left)
        else:
            inner = self.briefly(left) if seen or (self.reading and sign == "==") else self
            one = inner.operand(left, with_value=False)
        many = is_plural(one)
        if seen and not self.known(left):
            is_a_sum = isinstance(left, x.Arithmetic)
            one = phrase("thing_total_of", name=one, value=seen) if is_a_sum else beside(one, seen)
        if sign in ("==", "!=") and labels.is_a_piece(left):
            return phrase("clause_stands", one=one, other=self.space(right), holds=sign == "==", sub=sub)
        return phrase("clause_is", one=one, relation=self._relation(sign, right, sub), many=many, sub=sub)

    def _relation(self, sign: str, right: Expr, sub: bool) -> Words:
        if sign in ("in", "not in") and (options := self.written_out(right)):
            *first, last = options
            return phrase("relation_one_of", holds=sign == "in", first=first, last=last, several=bool(first))
        other = self.figure(right) if isinstance(right, x.Arithmetic) else self.operand(right)
        is_open = not self.known(right)
        return phrase(f"relation_{RELATIONS[sign]}", other=other, many=is_plural(other), sub=sub, open=is_open)

    def possession(self, expr: Expr) -> Noun | None:
        """The name of a number that counts things which the bot has."""
        if not isinstance(expr, x.Read | x.Use) or expr.whose or not isinstance(expr.type, Number):
            return None
        rule = expr.variable if isinstance(expr, x.Read) else expr.rule
        if isinstance(rule, Setting) or (isinstance(expr, x.Use) and expr.arguments):
            return None
        name = labels.name_of(self.rules, rule)
        is_counter = rule.name in self.rules.looks.progress or any(loop.counter is rule for loop in self.rules.loops)
        is_stock = is_plural(name) or (isinstance(rule, Variable) and rule.show and expr.type.low == 0)
        return self.name(rule) if is_stock and labels.can_be_had(name) and not is_counter else None

    def having(self, pieces: Noun, count: Typed | None = None) -> dict[str, Words]:
        """The values of a phrase about a possession."""
        who = phrase("thing_automa", one_of_several=bool(self.rules.bots))
        return {"who": who, "name": pieces, "singular": labels.singular(pieces), "count": count and count.value}

    def _test(self, name: str, given: Expr, mood: dict[str, bool]) -> Words:
        if name in ("any", "all") and isinstance(given, x.Pass) and given.only_selects:
            inner = self.within(given.item)
            condition = inner.clause(conjunction(given.conditions), sub=True)
            return phrase(f"clause_{name}_where", condition=condition, **self.among(given, inner), **mood)
        items = self.operand(given, with_value=name != "any" or mood["holds"])
        mood = mood | {"many": is_plural(items), "named": labels.is_a_plural_name(items)}
        return phrase(f"clause_{name}", items=items, bare=without_article(items), **mood)

    def sentence(self, template: Template) -> Message:
        """With what is known filled in, and words for the rest."""
        values: dict[str, Any] = {}
        for slot in placeholders(template.text):
            expr = template.placeholders[slot.key]
            if value := self.known(expr):
                values[slot.key] = value
            elif not slot.choices:
                values[slot.key] = self._gap(self.plain(expr))
            elif not isinstance(expr.type, Number) or " " in "".join(slot.choices):  # else the plural will do
                values |= {f"{slot.key}|{at}": case for at, case in enumerate(self._cases(expr))}
        return Message(template.text, values, str(template.rule))

    def _gap(self, expr: Expr) -> Words:
        """A name by itself would look like a placeholder that was not filled in."""
        name = without_article(self.space(expr) if isinstance(expr, x.Read) else self.noun(expr))
        is_a_kind = name == kind_of(expr.type)
        if (is_a_kind or isinstance(name, Label)) and labels.has_no_owner(name):
            name = phrase("thing_present", name=name, local=isinstance(expr, x.Named))
        return phrase("thing_gap", noun=name, undecided=not isinstance(expr.type, Number))

    def _cases(self, expr: Expr) -> Iterator[Words]:
        """When each wording is chosen."""

        def equal_to(value: int) -> Expr:
            return x.Compare(expr.span, YES_NO, expr, "==", x.Constant(expr.span, expr.type, value))

        if isinstance(expr.type, Choice):
            tests = [(equal_to(at), True) for at in range(len(expr.type.values))]
        else:
            tests = [(expr if expr.type is YES_NO else equal_to(1), holds) for holds in (True, False)]
        return (phrase("thing_case", condition=self.clause(*each, sub=True)) for each in tests)

    def question(self, answer: x.Answer) -> Words:
        question = answer.question
        self.mentioned[question] = None
        inner = self.within()
        inner.spelt_out = self.spelt_out | dict(zip(question.text.parameters, answer.arguments, strict=False))
        return inner.noun(question.text.body)


def source_of(expr: Expr) -> str:
    """As it is written. What was joined from two keys has the span of the first."""
    if isinstance(expr, x.Joined) and expr.span is expr.conditions[0].span:
        return ", ".join(map(source_of, expr.conditions))
    return "" if isinstance(expr, Template) else expr.span.text
