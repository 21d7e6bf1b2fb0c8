"""Any expression in words: a condition as a clause or a nested list, and an author's sentence with its gaps."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from ..core.messages import Label, Message, Phrase, and_list, or_list, phrase, placeholders
from ..core.tree import expressions as x
from ..core.tree.parts import Expr, Local, Template
from ..core.tree.rules import Setting, Variable
from ..core.tree.types import YES_NO, Choice, List, Number, Typed
from ..core.tree.walks import locals_in
from . import labels
from .document import Line, Words
from .labels import Noun, is_plural, kind_of, the, without_article
from .nouns import Nouns, beside, bracketed, conjunction, placed
from .shortening import is_same, size

RELATIONS = {"==": "equal", "!=": "unequal", "<": "below", ">=": "at_least", ">": "above", "<=": "at_most"}
RELATIONS |= {"in": "among", "not in": "not_among"}
QUALITIES = ("ed", "ble", "ful", "ive", "open", "free", "empty")  # a card `is` these, and `has` any other mark
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}


class Formulas(Nouns):
    """`sub` asks for the order of words that follows "if", where a language has one of its own."""

    def headed(self, phrase_id: str, expr: Expr, holds: bool = True, sub: bool = True, **values: Any) -> Line:
        """A sentence with a `{condition}` after "if". A mixed one is listed below it, and `{listed}` is then true."""
        line = self.condition(expr, holds, sub)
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
            given = self.plain(first.arguments[0])
            is_closed = not isinstance(given, x.Pass) or (first.name == "any" and self._features_of(given))
            return bool(others) or not is_closed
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
                is_quality = expr.name.endswith(QUALITIES)
                return phrase("clause_field", whole=self.operand(expr.whole), name=name, quality=is_quality, **mood)
            case x.Use(arguments=(whole,), whose=None) if expr.rule.name.startswith(("is_", "has_", "can_")):
                if isinstance(predicate := self.name(expr.rule), Label):
                    return phrase("clause_named", whole=self.operand(whole), name=predicate, **mood)
        told = without_article(self._thing(expr))
        return phrase("clause_applies", name=told, stated=labels.is_a_statement(told), **mood)

    def _comparison(self, expr: x.Compare, sign: str, sub: bool) -> Words:
        left, right = self.plain(expr.left), self.plain(expr.right)
        if idiom := self._idiom(left, sign, right, {"holds": sign in ("==", "in"), "sub": sub}):
            return idiom
        # What equals a value that is written out needs no value of its own beside it.
        fixed = self.known(right)
        seen = self.reading.shown(left) if self.reading and not (sign == "==" and fixed) else None
        if seen and fixed and seen.value == fixed.value == 0 and sign == "<=":
            sign, seen = "==", None
        if fixed and sign not in ("!=", "in", "not in") and (amount := self._amount(left, sign, right, seen, sub)):
            return beside(amount, seen)
        if not fixed and sign in ("<", "<=", ">", ">=") and (pieces := self.possession(left)):
            values = self.having(pieces) | {"name": beside(pieces, seen), "many": is_plural(pieces)}
            return phrase(f"clause_has_{RELATIONS[sign]}", other=self._compared(right), sub=sub, **values)
        if isinstance(left, x.Named) and fixed and left.local is not self.candidate:  # never "red is red"
            one: Words = the(self.bring(left.local), left.type)
        elif isinstance(left, x.Arithmetic):
            one = self.figure(left)
        else:
            inner = self.briefly(left) if seen or (self.reading and sign == "==") else self
            one = inner.operand(left, with_value=False)
        seen, values = None if self.known(left) else seen, {"many": is_plural(one), "sub": sub}
        if sign in ("==", "!=") and labels.is_a_piece(left):
            return phrase("clause_stands", one=placed(one, seen), other=self.space(right), holds=sign == "==", sub=sub)
        if seen and (sign == "!=" or not labels.is_a_name(one)):  # after many words, a bracket would be the last one's
            relation = self._relation(sign.replace("!=", "=="), right, sub=False)
            return phrase("clause_is_seen", one=one, value=seen, relation=relation, denied=sign == "!=", **values)
        return phrase("clause_is", one=beside(one, seen), relation=self._relation(sign, right, sub), **values)

    def _idiom(self, left: Expr, sign: str, right: Expr, mood: dict[str, bool]) -> Words:
        """The comparisons that people put another way."""
        fixed, bots, is_equation = self.known(right), self.rules.bots, sign in ("==", "!=")
        match left, right:
            case _, x.Pass(result=x.Field() as field) if sign.endswith("in") and self.known(left):
                conditions = (*right.conditions, x.Compare(field.span, YES_NO, field, "==", left))
                return self._test("any", replace(right, conditions=conditions, result=None), mood)
            case _ if not is_equation:
                return None
            case _, x.Listed(items=()):
                return self._test("any", left, mood | {"holds": sign == "!="})
            case _, x.Function(name="distinct", arguments=(items,)) if is_same(items, left):
                return self._test("no_repeats", left, mood)
            case x.Function(name="count", arguments=(x.Function(name="distinct", arguments=(all_,)),)), _:
                if fixed and fixed.value == 1 and (name := self.column(all_)) and isinstance(all_, x.Pass):
                    items = self.operand(replace(all_, result=None) if all_.conditions else all_.items)
                    return phrase("clause_alike", items=items, name=name, many=is_plural(items), **mood)
            case _ if fixed and fixed.value is None:
                return phrase("clause_missing", name=self.operand(left), **mood)
            case x.Read(variable=turn), _ if fixed and bots and turn.slot == bots.slot:
                return phrase("clause_turn", side=fixed, yours=bots.kind.values[fixed.value] == "you", **mood)
        return None

    def _amount(self, left: Expr, sign: str, right: Expr, seen: Typed | None, sub: bool) -> Words:
        """`it has at most 4 coins`, or `there are exactly 2 cards in the hand`."""
        count, pieces = self.known(right), self.possession(left)
        assert count
        many = not pieces or is_plural(pieces)
        amount = phrase(f"relation_{RELATIONS[sign]}", other=self.noun(right), counted=True, many=many)
        if pieces:
            phrase_id = "clause_has_any" if count.value == 0 and sign in ("==", ">") else "clause_has"
            return phrase(phrase_id, amount=amount, holds=sign == ">", sub=sub, **self.having(pieces, count))
        if counted := self.counted(left):
            among = (self.briefly(left) if seen else self).among(counted)
            return phrase("clause_count", amount=amount, count=count, sub=sub, **among)
        return None

    def counted(self, expr: Expr) -> x.Pass | None:
        """What a `count` goes through, unless its name says it already, as in `the number of persons`."""
        items = self.plain(expr.arguments[0]) if isinstance(expr, x.Function) and expr.name == "count" else None
        if isinstance(items, x.Pass):
            return items if isinstance(items.items.type, List) and self._features_of(items) else None
        if isinstance(items, x.Read) and isinstance(kind := items.type, List):
            if not is_plural(labels.name_of(self.rules, items.variable)):
                return x.Pass(expr.span, kind, Local(expr.span, kind.item, "it", -1), items)
        return None

    def _relation(self, sign: str, right: Expr, sub: bool) -> Words:
        if sign in ("in", "not in") and (options := self.written_out(right)):
            *first, last = options
            return phrase("relation_one_of", holds=sign == "in", first=first, last=last, several=bool(first))
        other, is_open = self._compared(right), not self.known(right)
        return phrase(f"relation_{RELATIONS[sign]}", other=other, many=is_plural(other), sub=sub, open=is_open)

    def _compared(self, right: Expr) -> Words:
        """A sum is worked out for the reader."""
        if not isinstance(right, x.Arithmetic):
            return self.operand(right)
        total = self.reading.shown(right) if self.reading and isinstance(right.type, Number) else None
        return phrase("thing_comes_to", sum=self.figure(right), value=total) if total else self.figure(right)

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
            return phrase(f"clause_{name}_where", **self.among(given, is_named=name == "all"), **mood)
        items = self.operand(given, with_value=name != "any")
        if name == "any" and mood["holds"] and self.reading and (seen := self.reading.shown(given)):
            return phrase("clause_holds", items=items, value=seen, many=is_plural(items), sub=mood["sub"])
        mood = mood | {"many": is_plural(items), "named": labels.is_a_plural_name(items)}
        return phrase(f"clause_{name}", items=items, bare=without_article(items), **mood)

    def among(self, expr: x.Pass, is_closed: bool = False, is_named: bool = False) -> dict[str, Any]:
        """The values of a phrase that says what a pass goes through. `is_named` if it will speak of the item again."""
        inner, source, features = self.within(expr.item), self.plain(expr.items), self._features_of(expr)
        is_named |= bool(expr.result or expr.item in self.names or (expr.conditions and not features))
        item = inner.names[expr.item] if is_named else labels.label_of_local(expr.item)
        is_every = isinstance(source, x.Function) and source.name == "every"
        items = None if is_every and item == kind_of(expr.item.type) else self.operand(source)
        condition = inner.clause(conjunction(expr.conditions), sub=True) if expr.conditions else None
        which = condition and phrase("thing_where", condition=condition, closed=is_closed)
        if features:
            has_an_end = len(features) == 1 and features[0].values["ends"]
            which = bracketed(and_list(features)) if is_closed and not has_an_end else and_list(features)
        return {
            "item": item,
            "the_item": the(item, expr.item.type),
            "several": labels.plural(item),
            "items": items,
            "source": items and phrase("thing_in", items=items, many=is_plural(items)),
            "same": labels.plural(item) == without_article(items),
            "condition": condition,
            "which": which,
            "featured": bool(features),
        }

    def _features_of(self, expr: x.Pass) -> list[Phrase]:
        return self.features(expr.item, conjunction(expr.conditions)) if expr.conditions else []

    def features(self, item: Expr, condition: Expr, holds: bool = True) -> list[Phrase]:
        """`whose price is 3`, `with eye`. There are none unless each condition is a simple one about a field."""
        is_all, parts = self.within()._parts(condition, holds)
        found = []
        for test, holds in parts if is_all else ():
            field = self.plain(test.left) if isinstance(test, x.Compare) else test
            if not isinstance(field, x.Field) or getattr(field.whole.bare, "local", None) is not item:
                return []
            name = labels.label_of_field(self.rules, item.type, field.name)
            if not isinstance(test, x.Compare):
                is_quality = field.name.endswith(QUALITIES)
                found.append(phrase("feature_mark", name=name, quality=is_quality, holds=holds, ends=True))
            elif size(other := self.plain(test.right)) == 1 and item not in locals_in(other):
                relation = self._relation(test.sign if holds else OPPOSITES[test.sign], other, sub=True)
                ends = isinstance(other.type, Choice)  # nothing that follows could be added to it
                found.append(phrase("feature_is", name=name, relation=relation, many=is_plural(name), ends=ends))
            else:
                return []
        return found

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
                cases = list(self._cases(expr))
                cases[1:] = [phrase("otherwise")] if len(cases) == 2 and slot.choices[0] else cases[1:]
                values |= {f"{slot.key}|{at}": case for at, case in enumerate(cases)}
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
