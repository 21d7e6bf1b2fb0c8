"""Any expression in words: a condition as a clause or a nested list, and anything else as a noun.

Words have no precedence, so whatever has no visible end is put in brackets where more may follow it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Protocol, Self

from ..core.messages import Label, Message, Phrase, phrase, placeholders
from ..core.tree import expressions as x
from ..core.tree.parts import Expr, Local, Rule, Template
from ..core.tree.rules import Action, Priority, Setting, Table, Term, Variable
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import ORDINAL, YES_NO, Choice, List, Map, Number, Piles, Record, Typed, present
from . import labels
from .document import Line, Words
from .labels import Noun, is_plural, kind_of, the, without_article
from .shortening import decided, known, size, substituted

RELATIONS = {"==": "equal", "!=": "unequal", "<": "below", ">=": "at_least", ">": "above", "<=": "at_most"}
RELATIONS |= {"in": "among", "not in": "not_among"}
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}
SIGNS = {"+": "plus", "-": "minus", "*": "times", "//": "divided", "%": "remainder"}
ENDLESS = {f"thing_{each}" for each in (*SIGNS.values(), "list_plus", "list_minus", "if", "whether", "each")}
NO_ARTICLE = ("without", "reverse", "sorted", "distinct", "flatten", "starting_at", "copies", "spread")
ENDLESS |= {f"call_{each}" for each in (*NO_ARTICLE, "limited")}
SMALL_CONDITION = 14  # parts; a term that is no larger reads better spelt out than by its name
DEEPEST = 3  # of terms spelt out within each other


class Reading(Protocol):
    """The game at one moment. With it, a condition tells only what decided it, and the values that did."""

    def holds(self, part: Expr) -> bool | None:
        """None if it cannot be worked out."""

    def shown(self, part: Expr) -> Typed | None:
        """None also if the player may not see it, or if it is too long to help."""

    def behind(self, part: Expr, holds: bool) -> Words | None:
        """Is told of each part that decided. It gives the clause that lies behind a term or a `can`, if it has one."""


class Formulas:
    """`fills_in` puts the values of settings in the place of their names. `mentioned` has the rules that it named."""

    def __init__(self, rules: Ruleset, reading: Reading | None = None, fills_in: bool = True) -> None:
        self.rules, self.reading, self.fills_in = rules, reading, fills_in
        self.mentioned: dict[Rule, None] = {}
        self.names: dict[Local, Noun] = {}  # of the locals in reach
        self.spelt_out: dict[Local, Expr] = {}  # those that are told by what they stand for
        self.depth = 0
        self.candidate: Local | None = None  # its fields are "its price" and so on
        self.is_brief = False
        self.outside: Reading | None = None  # within a pass, it still knows the state

    # Names

    def name(self, rule: Rule) -> Noun:
        self.mentioned[rule] = None
        if isinstance(rule, Variable):
            return labels.label_of_state(self.rules, rule)
        return labels.label(self.rules, rule.path)

    def bring(self, local: Local, name: Noun | None = None) -> Noun:
        """Gives a local a name that no other in reach has."""
        if local not in self.names:
            name = first = name or labels.label_of_local(local)
            count = 1
            while name in self.names.values():
                name = phrase("kind_another", noun=first, number=(count := count + 1), second=count == 2)
            self.names[local] = name
        return self.names[local]

    def within(self, *items: Local) -> Self:
        """For a pass, whose item has no one value to show."""
        inner = copy(self)
        inner.names, inner.reading, inner.outside = dict(self.names), None, self.reading or self.outside
        for item in items:
            inner.bring(item)
        return inner

    def briefly(self, whole: Expr) -> Formulas:
        """For the parts of something whose own value is shown. Only those of a sum keep theirs."""
        inner = copy(self)
        inner.is_brief = not isinstance(self.plain(whole), x.Arithmetic)
        return inner

    def with_value(self, words: Words, expr: Expr, value: Typed) -> Words:
        return phrase(
            "thing_total_of" if isinstance(expr, x.Arithmetic) else "thing_with_value", name=words, value=value
        )

    def in_full(self, value: Typed) -> Words:
        """A record that the rules give no way to show has the names of its fields."""
        if not isinstance(kind := present(value.type), Record) or kind.shown or not value.value or len(kind.fields) < 2:
            return value
        fields = zip(kind.fields.items(), value.value, strict=True)
        return [
            phrase("thing_named", name=labels.label_of_field(self.rules, kind, name), value=Typed(part, item))
            for (name, part), item in fields
            if name not in kind.hidden and item is not None
        ]

    def plain(self, expr: Expr) -> Expr:
        """What is told in its place."""
        expr = expr.bare
        if isinstance(expr, x.Named) and expr.local in self.spelt_out:
            return self.plain(self.spelt_out[expr.local])
        if isinstance(expr, x.Use) and isinstance(term := expr.rule, Term) and self._is_spelt_out(expr, term):
            return self.plain(substituted(term.body, dict(zip(term.parameters, expr.arguments, strict=True))))
        return decided(self.rules, expr) if self.fills_in else expr

    def _is_spelt_out(self, use: x.Use, term: Term) -> bool:
        if use.whose or term.about or term.remarks or self.rules.looks.of(str(term.path)).label or self.depth > DEEPEST:
            return False
        if not self.fills_in or (self.reading and (term.because or term.parameters)) or term.path.section != "terms":
            return False
        largest = SMALL_CONDITION if term.type in (YES_NO, ORDINAL) else 1
        return size(term.body) + sum(size(each) - 1 for each in use.arguments) <= largest

    def known(self, expr: Expr) -> Typed | None:
        expr = self.plain(expr)
        return known(self.rules, expr) if self.fills_in or isinstance(expr, x.Constant) else None

    # Conditions. `sub` asks for the order of words that follows "if", where a language has one of its own.

    def headed(self, phrase_id: str, expr: Expr, holds: bool = True, **values: Any) -> Line:
        """A sentence with a `{condition}` after "if". A mixed one is listed below it, and `{listed}` is then true."""
        line = self.condition(expr, holds, sub=True)
        words = phrase(phrase_id, condition=line.words, listed=bool(line.below), **values)
        return replace(line, words=words, source=source_of(expr))

    def condition(self, expr: Expr, holds: bool = True, sub: bool = False) -> Line:
        is_all, parts = self._parts(expr, holds)
        if len(parts) == 1 or not any(self._is_open(*each) for each in parts):
            return Line(self.clause(expr, holds, sub))
        below = [self.condition(*each) for each in parts]
        points = [
            Line(phrase("clause_point", clause=each.words, listed=bool(each.below)), each.below, style="points")
            for each in below
        ]
        return Line(phrase("clause_all_of" if is_all else "clause_one_of", sub=sub), points, style="points")

    def _parts(self, expr: Expr, holds: bool) -> tuple[bool, list[tuple[Expr, bool]]]:
        """Whether all must be so or only one, and each with whether it must hold."""
        told = self.plain(expr)
        if isinstance(told, x.Not):
            return self._parts(told.condition, not holds)
        if (
            isinstance(told, x.Conditional)
            and self.reading
            and (first := self.reading.holds(told.condition)) is not None
        ):
            return True, [(told.condition, first), (told.then if first else told.otherwise, holds)]
        if not isinstance(told, x.Joined):
            return True, [(told, holds)]
        is_all, parts = holds == (told.word == "and"), []
        for each in told.conditions:
            if not is_all and self.reading and self.reading.holds(each) is holds:  # the rest were never read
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
        clauses = [self._deeper(expr).clause(each, must, sub) for each, must in parts]
        clauses = [
            bracketed(words) if self._is_open(*part) else words for part, words in zip(parts, clauses, strict=True)
        ]
        return phrase("and_list" if is_all else "or_list", several=True, first=clauses[:-1], last=clauses[-1])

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
                return phrase(
                    "clause_can", items=self.whose(self.call(expr.action, expr.arguments), expr.whose), **mood
                )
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
        return phrase("clause_applies", name=without_article(self._thing(expr)), **mood)

    def _comparison(self, expr: x.Compare, sign: str, sub: bool) -> Words:
        left, right = self.plain(expr.left), self.plain(expr.right)
        fixed = self.known(right)
        if sign in ("==", "!=") and isinstance(right, x.Listed) and not right.items:
            return self._test("any", left, {"holds": sign == "!=", "sub": sub})
        if sign in ("==", "!=") and fixed and fixed.value is None:
            return phrase("clause_missing", name=self.operand(left), holds=sign == "==", sub=sub)
        # What equals a value that is written out needs no value of its own beside it.
        seen = self.reading.shown(left) if self.reading and not (sign == "==" and fixed) else None
        if seen and fixed and seen.value == fixed.value == 0 and sign == "<=":
            sign, seen = "==", None
        if fixed and sign != "!=" and not sign.endswith("in") and (pieces := self.possession(left)):
            is_zero = fixed.value == 0 and sign in ("==", ">")
            amount = phrase(f"relation_{RELATIONS[sign]}", other=self.noun(right), counted=True, many=is_plural(pieces))
            count = {"count": fixed.value, "name": pieces, "singular": labels.singular(pieces), "sub": sub}
            count["who"] = self.who
            words = phrase("clause_has_any" if is_zero else "clause_has", amount=amount, holds=sign == ">", **count)
            return phrase("thing_with_value", name=words, value=seen) if seen else words
        inner = self.briefly(left) if seen or (self.reading and sign == "==") else self
        one = self.figure(left) if isinstance(left, x.Arithmetic) else inner.operand(left, with_value=False)
        if isinstance(left, x.Named) and fixed and left.local is not self.candidate:  # never "red is red"
            one = the(self.bring(left.local))
        if sign.endswith("in") and (options := self.written_out(right)):
            relation = phrase(
                "relation_one_of", holds=sign == "in", first=options[:-1], last=options[-1], several=options[1:] != []
            )
        else:
            other = self.figure(right) if isinstance(right, x.Arithmetic) else self.operand(right)
            relation = phrase(f"relation_{RELATIONS[sign]}", other=other, counted=False, many=is_plural(other))
        many = is_plural(one)
        one = self.with_value(one, left, seen) if seen and seen != one and not self.known(left) else one
        return phrase(
            "clause_is", one=one, relation=relation, many=many, sub=sub, counted=many and isinstance(left.type, Number)
        )

    def possession(self, expr: Expr) -> Noun | None:
        """The name of a number that counts things which the bot has."""
        if not isinstance(expr, x.Read | x.Use) or expr.whose or not isinstance(expr.type, Number):
            return None
        rule = expr.variable if isinstance(expr, x.Read) else expr.rule
        if (
            isinstance(rule, Setting)
            or (isinstance(expr, x.Use) and expr.arguments)
            or rule.name in self.rules.looks.progress
        ):
            return None
        name = labels.label(self.rules, rule.path)
        is_counter = any(loop.counter is rule for loop in self.rules.loops)
        is_stock = is_plural(name) or (isinstance(rule, Variable) and rule.show and expr.type.low == 0)
        return self.name(rule) if is_stock and labels.can_be_had(name) and not is_counter else None

    @property
    def who(self) -> Phrase:
        return phrase("thing_automa", one_of_several=bool(self.rules.bots))

    def _test(self, name: str, given: Expr, mood: dict[str, bool]) -> Words:
        if name in ("any", "all") and isinstance(given, x.Pass) and given.conditions and not given.result:
            inner = self.within(given.item)
            condition = inner.clause(conjunction(given.conditions), sub=True)
            return phrase(f"clause_{name}_where", condition=condition, **self.among(given, inner), **mood)
        items = self.operand(given, with_value=name != "any" or mood["holds"])
        return phrase(f"clause_{name}", items=items, many=is_plural(items), bare=without_article(items), **mood)

    # Nouns

    def noun(self, expr: Expr) -> Words:
        """Where nothing follows it."""
        told = self.plain(expr)
        if told.type is YES_NO and not isinstance(told, x.Constant | x.Read | x.Named | x.Index):
            return phrase("thing_whether", condition=self.clause(expr, sub=True))
        return self._thing(told)

    def operand(self, expr: Expr, with_value: bool = True) -> Words:
        """Where more may follow it. Its value stands after it, if that is known and tells something."""
        told = self.plain(expr)
        reading = self.reading or (self.outside if isinstance(told, x.Read) and not told.whose else None)
        value = reading.shown(told) if reading and with_value and not self.known(told) else None
        if value and self.is_brief:
            is_thing = isinstance(present(told.type), Choice | Record) and value.value is not None
            return value if is_thing and not isinstance(told, x.Read) else self.operand(expr, with_value=False)
        inner = self.briefly(told) if value else self
        words = inner._pass(told, is_closed=True) if isinstance(told, x.Pass) else inner.noun(expr)
        if _has_no_end(words):
            words = bracketed(words)
        return phrase("thing_with_value", name=words, value=value) if value and value != words else words

    def figure(self, expr: Expr) -> Words:
        """An amount, as it stands in a sum."""
        told = self.plain(expr)
        return self._thing(told) if isinstance(told, x.Arithmetic) else without_article(self.operand(told))

    def written_out(self, expr: Expr) -> list[Words]:
        """The items of a list, if the rules spell them out."""
        told = self.plain(expr)
        if isinstance(told, x.Listed) and isinstance(told.type, List):
            return [self.operand(each) for each in told.items]
        if isinstance(told, x.Constant) and isinstance(told.type, List):
            return [Typed(told.type.item, each) for each in told.value]
        return []

    def _thing(self, expr: Expr) -> Words:
        if value := self.known(expr):
            return self._value(expr, value)
        match expr:
            case x.Named():
                return self._local(expr)
            case x.Read():
                return self.whose(the(self.name(expr.variable)), expr.whose)
            case x.Rows():
                return the(phrase("thing_rows", table=self.name(expr.table)))
            case x.Use():
                return self._use(expr)
            case x.ActionCall():
                return self.call(expr.action, expr.arguments)
            case x.Field():
                return self._field(expr)
            case x.Index():
                return self._index(expr)
            case x.Listed():
                return self._listed(expr)
            case x.Pass():
                return self._pass(expr)
            case x.Conditional() if self.reading and (first := self.reading.holds(expr.condition)) is not None:
                return self.noun(expr.then if first else expr.otherwise)
            case x.Conditional():
                condition = self.clause(expr.condition, sub=True)
                return phrase(
                    "thing_if", one=self.operand(expr.then), condition=condition, other=self.noun(expr.otherwise)
                )
            case x.Arithmetic():
                return self._arithmetic(expr)
            case x.Negative():
                return phrase("thing_negative", one=without_article(self.operand(expr.number)))
            case x.Function():
                return self._function(expr)
            case Template():
                return self.sentence(expr)
        return phrase("thing_whether", condition=self.clause(expr, sub=True))

    def _value(self, expr: Expr, value: Typed) -> Words:
        """A setting keeps its name if it is a list, or if the levels differ in it."""
        words = value if value.value not in (None, (), "") else phrase("thing_nothing")
        if not isinstance(expr, x.Read):
            return words
        name = labels.label(self.rules, expr.variable.path)
        if isinstance(value.type, List | Map):
            return the(phrase("thing_with_value", name=name, value=words))
        is_a_dial = any(expr.variable.name in each for each in self.rules.levels.values())
        return phrase("thing_with_value", name=words, value=name) if is_a_dial else words

    def _local(self, expr: x.Named) -> Words:
        is_thing = isinstance(present(expr.type), Choice | Record)
        if self.reading and is_thing and (value := self.reading.shown(expr)) and value.value is not None:
            return value
        return the(self.bring(expr.local))

    def whose(self, words: Words, side: Expr | None) -> Words:
        return the(phrase("thing_of", part=without_article(words), whole=self.operand(side))) if side else words

    def call(self, rule: Rule, arguments: Sequence[Expr]) -> Words:
        """An action or a term, with what it is given."""
        given = [self.operand(each) for each in arguments]
        if isinstance(rule, Action):
            return phrase("thing_call", name=self.name(rule), given=given) if given else self.name(rule)
        if not given:
            return self.name(rule)
        has_preposition = rule.name.endswith(("_of", "_for", "_at", "_in", "_to"))
        given = [bracketed(given)] if given[1:] else given
        return phrase("thing_for", name=self.name(rule), given=given[0], ready=has_preposition)

    def _use(self, expr: x.Use) -> Words:
        if expr.rule.path == ("score", "total"):
            side = expr.arguments[0] if expr.arguments else None
            is_own = isinstance(side, x.Function) or (isinstance(side, x.Constant) and side.span is expr.span)
            return self.whose(the(phrase("thing_total")), None if is_own else side)
        words = self.call(expr.rule, expr.arguments)
        if isinstance(expr.rule, Priority | Table):
            words = phrase("thing_ranked" if isinstance(expr.rule, Priority) else "thing_looked_up", rule=words)
        return self.whose(the(words), expr.whose)

    def _field(self, expr: x.Field) -> Words:
        name: Noun = labels.label_of_field(self.rules, expr.whole.type, expr.name)
        if labels.telling(name, expr.type) != name:
            name = phrase("kind_value", name=name)
        if isinstance(expr.whole.type, Piles):
            name = phrase("thing_pile", drawn_from=expr.name == "pile")
        if isinstance(whole := expr.whole.bare, x.Named) and whole.local is self.candidate:
            return phrase("thing_its", part=name)
        return the(phrase("thing_of", part=name, whole=self.operand(expr.whole, with_value=False)))

    def _index(self, expr: x.Index) -> Words:
        if isinstance(tally := self.plain(expr.whole), x.Function) and tally.name == "counts":
            return the(phrase("call_count_of", item=self.operand(expr.key), items=self.operand(tally.arguments[0])))
        whole, key = self.operand(expr.whole, with_value=False), self.known(expr.key)
        if isinstance(present(expr.whole.type), Map):
            name, given = without_article(whole), self.space(expr.key)
            if isinstance(name, Phrase) and name.id == "kind_by_key":
                return the(phrase("thing_of", part=name.values["noun"], whole=given))
            if isinstance(name, Label) and (name == "dice" or isinstance(expr.type, Choice | Record)):
                name = labels.singular(name)
            return the(phrase("thing_for", name=name, given=given, ready=False))
        values = {"kind": kind_of(expr.type), "items": whole, "many": is_plural(whole)}
        if key and key.value in (1, -1):
            return the(phrase("thing_end_item", first=key.value == 1, **values))
        return the(phrase("thing_item", place=self.figure(expr.key) if key else self.operand(expr.key), **values))

    def space(self, expr: Expr) -> Words:
        """Where a piece on a map stands for the space that it is on."""
        told, words = self.plain(expr), self.operand(expr)
        if isinstance(told, x.Read) and isinstance(told.type, Choice) and told.type.paths and not self.known(told):
            return the(phrase("thing_of", part=kind_of(told.type), whole=words))
        return words

    def _listed(self, expr: x.Listed) -> Words:
        items = [self.operand(each) for each in expr.items]
        if isinstance(kind := expr.type, Record):
            names = (labels.label_of_field(self.rules, kind, name) for name in kind.fields)
            fields = [phrase("thing_named", name=name, value=item) for name, item in zip(names, items, strict=True)]
            return phrase("thing_call", name=kind_of(kind), given=fields)
        if isinstance(kind, Map):
            return [phrase("thing_named", name=Typed(kind.key, at), value=item) for at, item in enumerate(items)]
        return items or phrase("thing_nothing")

    def among(self, expr: x.Pass, inner: Formulas) -> dict[str, Any]:
        """The values of a phrase that says what a pass goes through."""
        source, item = self.plain(expr.items), inner.bring(expr.item)
        is_every = isinstance(source, x.Function) and source.name == "every"
        items = None if is_every and item == kind_of(expr.item.type) else self.operand(source)
        is_same = labels.plural(item) == without_article(items)
        where = items and phrase("thing_in", items=items, many=is_plural(items))
        return {"item": item, "several": labels.plural(item), "source": where, "items": items, "same": is_same}

    def every(self, expr: x.Pass, phrase_id: str = "thing_every", is_closed: bool = False) -> Phrase:
        """What a pass goes through."""
        inner = self.within(expr.item)
        condition = inner.clause(conjunction(expr.conditions), sub=True) if expr.conditions else None
        where = condition and phrase("thing_where", condition=condition, closed=is_closed, all=phrase_id == "thing_all")
        return phrase(phrase_id, where=where, **self.among(expr, inner))

    def _pass(self, expr: x.Pass, is_closed: bool = False) -> Words:
        is_field = isinstance(field := expr.result, x.Field) and getattr(field.whole, "local", None) is expr.item
        if expr.result and not is_field:
            return phrase("thing_each", result=self.within(expr.item).noun(expr.result), items=self.every(expr))
        items = the(self.every(expr, "thing_all", is_closed)) if expr.conditions else self.operand(expr.items)
        if not isinstance(field, x.Field):
            return items
        name = labels.label_of_field(self.rules, expr.item.type, field.name)
        return the(phrase("thing_parts", name=name, several=labels.plural(name), whole=items))

    def _arithmetic(self, expr: x.Arithmetic) -> Words:
        if isinstance(expr.type, List):
            one, other = (self.operand(each) for each in expr.operands)
            return phrase(f"thing_list_{SIGNS[expr.signs[0]]}", one=one, other=other)
        words, *others = (self._term(each, expr) for each in expr.operands)
        for at, (sign, other) in enumerate(zip(expr.signs, others, strict=True)):
            words = phrase(f"thing_{SIGNS[sign]}", one=bracketed(words) if at and sign == "%" else words, other=other)
        return words

    def _term(self, expr: Expr, whole: x.Arithmetic) -> Words:
        told, is_sum = self.plain(expr), whole.signs[0] in "+-"
        if is_sum and isinstance(told, x.Arithmetic) and set(told.signs) <= {"*", "//"}:
            return self._thing(told)
        words = without_article(self.operand(told))
        is_long = isinstance(told, x.Function | x.Index | x.Field) and getattr(words, "id", "") != "thing_bracketed"
        return bracketed(words) if is_long and not is_sum and not self.known(told) else words

    def _function(self, expr: x.Function) -> Words:
        """Its phrase is `call_NAME`, in which {a}, {b} and {c} are what it was given."""
        name, fixed = expr.name, [self.known(each) for each in expr.arguments]
        if name in ("min", "max") and len(fixed) == 2 and any(fixed):
            value, limit = expr.arguments if fixed[1] else reversed(expr.arguments)
            return phrase("call_limited", value=self.noun(value), limit=self.noun(limit), least=name == "max")
        counted = self.plain(expr.arguments[0]) if name == "count" else None
        if isinstance(counted, x.Pass) and isinstance(kind := counted.items.type, Map) and counted.conditions and not counted.result:
            return the(self._count_keys(counted, kind))
        given = [self.operand(each) for each in expr.arguments]
        if name in ("min", "max") and len(given) > 1:
            return the(phrase("call_extreme", numbers=bracketed(given), greatest=name == "max"))
        if name == "ordinal":
            return given[0]
        values = dict(zip("abc", given, strict=False))
        lists = [each.type.item for each in expr.arguments if isinstance(each.type, List | Map)]
        values["kind"] = kind_of(lists[0] if lists else expr.type)
        values["several"] = labels.plural(values["kind"])
        if name == "count":
            values |= {"bare": without_article(given[0]), "many": is_plural(given[0])}
        if name == "ahead":
            values["back"] = bool(fixed[2] and fixed[2].value < 0)
            values["c"] = abs(fixed[2].value) if fixed[2] else given[2]
        words = phrase(f"call_{name}", **values)
        return words if name in (*NO_ARTICLE, "every") else the(words)

    def _count_keys(self, expr: x.Pass, kind: Map) -> Words:
        """To count a map's values is to count its keys."""
        key = Local(expr.span, kind.key, "it", -1)
        inner = self.within(key)
        value = x.Index(expr.span, kind.item, expr.items, x.Named(expr.span, kind.key, key))
        inner.spelt_out = self.spelt_out | {expr.item: value}
        condition = inner.clause(conjunction(expr.conditions), sub=True)
        return phrase("call_count_keys", key=inner.names[key], keys=labels.plural(inner.names[key]), condition=condition)

    # Authors' sentences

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
        if not (is_a_kind or isinstance(name, Label)) or not labels.has_no_owner(name):
            return phrase("thing_gap", noun=name)
        return phrase("thing_gap", noun=phrase("thing_present", name=name, local=isinstance(expr, x.Named)))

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


def _has_no_end(words: Words) -> bool:
    if isinstance(words, Typed):
        return isinstance(words.type, List | Map) and len(words.value) > 1
    return len(words) > 1 if isinstance(words, list) else isinstance(words, Phrase) and words.id in ENDLESS


def bracketed(words: Words) -> Phrase:
    return phrase("thing_bracketed", words=words)


def source_of(expr: Expr) -> str:
    """As it is written. What was joined from two keys has the span of the first."""
    if isinstance(expr, x.Joined) and expr.span is expr.conditions[0].span:
        return ", ".join(map(source_of, expr.conditions))
    return "" if isinstance(expr, Template) else expr.span.text


def conjunction(conditions: Sequence[Expr]) -> Expr:
    return x.Joined(conditions[0].span, YES_NO, "and", tuple(conditions)) if conditions[1:] else conditions[0]
