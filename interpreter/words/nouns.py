"""Any expression as a noun.

Words have no precedence, so whatever has no visible end is put in brackets where more may follow it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, Protocol, Self

from ..core.messages import Label, Message, Phrase, and_list, phrase
from ..core.tree import expressions as x
from ..core.tree.parts import Expr, Local, Rule, Template
from ..core.tree.rules import Action, Priority, Table, Term
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import ORDINAL, YES_NO, Choice, List, Map, Piles, Record, Typed, present
from . import labels
from .document import Words
from .labels import Noun, is_plural, kind_of, the, without_article
from .shortening import applied, decided, is_same, known, size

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


class Nouns(ABC):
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

    @abstractmethod
    def clause(self, expr: Expr, holds: bool = True, sub: bool = False) -> Words: ...

    @abstractmethod
    def sentence(self, template: Template) -> Message: ...

    @abstractmethod
    def among(self, expr: x.Pass, is_closed: bool = False) -> dict[str, Any]: ...

    # Names

    def name(self, rule: Rule) -> Noun:
        self.mentioned[rule] = None
        return labels.name_of(self.rules, rule)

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

    def briefly(self, whole: Expr) -> Self:
        """For the parts of something whose own value is shown. Only those of a sum keep theirs."""
        inner = copy(self)
        inner.is_brief = not isinstance(self.plain(whole), x.Arithmetic)
        return inner

    def plain(self, expr: Expr) -> Expr:
        """What is told in its place."""
        expr = expr.bare
        if isinstance(expr, x.Named) and expr.local in self.spelt_out:
            return self.plain(self.spelt_out[expr.local])
        if isinstance(expr, x.Use) and isinstance(term := expr.rule, Term) and self._is_spelt_out(expr, term):
            return self.plain(applied(term, expr.arguments))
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

    def holds(self, condition: Expr) -> bool | None:
        return self.reading.holds(condition) if self.reading else None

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
        is_a_list = isinstance(told, x.Function) and isinstance(told.type, List)  # its value is an end to it
        if _has_no_end(words) and not (value and is_a_list):
            words = bracketed(words)
        return placed(words, value) if labels.is_a_piece(told) else beside(words, value)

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
                return self.whose(the(self.name(expr.variable), expr.type, labels.is_a_piece(expr)), expr.whose)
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
            case x.Conditional() if (first := self.holds(expr.condition)) is not None:
                return self.noun(expr.then if first else expr.otherwise)
            case x.Conditional():
                condition, one = self.clause(expr.condition, sub=True), self.operand(expr.then)
                return phrase("thing_if", one=one, condition=condition, other=self.noun(expr.otherwise))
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
        """A setting keeps its name if it is a list, or if the table of levels refers to it."""
        dials = () if self.reading else [name for level in self.rules.levels.values() for name in level]
        words = value if value.value not in (None, (), "") else phrase("thing_nothing")
        if isinstance(expr, x.Read) and isinstance(value.type, List | Map):
            return the(beside(labels.name_of(self.rules, expr.variable), words), expr.type)
        if isinstance(expr, x.Read) and expr.variable.name in dials:
            return beside(words, labels.name_of(self.rules, expr.variable))
        return words

    def _local(self, expr: x.Named) -> Words:
        is_thing = isinstance(present(expr.type), Choice | Record)
        if self.reading and is_thing and (value := self.reading.shown(expr)) and value.value is not None:
            return value
        return the(self.bring(expr.local), expr.type)

    def whose(self, words: Words, side: Expr | None) -> Words:
        if not side:
            return words
        owned = phrase("thing_of", part=without_article(words), whole=self.operand(side))
        if isinstance(words, Phrase) and words.id == "the":
            return words._replace(values={**words.values, "noun": owned})
        return the(owned)

    def call(self, rule: Rule, arguments: Sequence[Expr]) -> Words:
        """An action or a term, with what it is given."""
        given = [self.operand(each) for each in arguments]
        if not given or isinstance(rule, Action):
            return beside(self.name(rule), [*map(without_article, given)])
        has_preposition = rule.name.endswith(("_of", "_for", "_at", "_in", "_to"))
        told = bracketed([*map(without_article, given)]) if given[1:] else given[0]
        return phrase("thing_for", name=self.name(rule), given=told, bare=without_article(told), ready=has_preposition)

    def _use(self, expr: x.Use) -> Words:
        if expr.rule.path == ("score", "total"):
            side = expr.arguments[0] if expr.arguments else None
            is_own = isinstance(side, x.Function) or (isinstance(side, x.Constant) and side.span is expr.span)
            return self.whose(the(phrase("thing_total")), None if is_own else side)
        words = self.call(expr.rule, expr.arguments)
        if isinstance(expr.rule, Priority | Table):
            words = phrase("thing_ranked" if isinstance(expr.rule, Priority) else "thing_looked_up", rule=words)
        return self.whose(the(words, expr.type if isinstance(expr.rule, Term) else None), expr.whose)

    def _field(self, expr: x.Field) -> Words:
        name: Noun = labels.label_of_field(self.rules, expr.whole.type, expr.name)
        if labels.telling(name, expr.type) != name:
            name = phrase("kind_value", name=name)
        if isinstance(expr.whole.type, Piles):
            name = phrase("thing_pile", drawn_from=expr.name == "pile")
        if isinstance(whole := expr.whole.bare, x.Named) and whole.local is self.candidate:
            return the(phrase("thing_its", part=name), expr.type)
        is_a_row = isinstance(whole, x.Named) and getattr(whole.type, "is_row", False)  # its text may be a sentence
        told = (self.within() if is_a_row else self).operand(expr.whole, with_value=False)
        return the(phrase("thing_of", part=name, whole=told), expr.type)

    def _index(self, expr: x.Index) -> Words:
        if isinstance(tally := self.plain(expr.whole), x.Function) and tally.name == "counts":
            held = self.plain(tally.arguments[0])
            lists = held.operands if isinstance(held, x.Arithmetic) and held.signs == ("+",) else [held]
            places = (phrase("thing_in", items=self.operand(each), many=False) for each in lists)
            return the(phrase("call_count_of", item=self.operand(expr.key), places=and_list(places)))
        if isinstance(present(expr.whole.type), Map):
            name, given = without_article(self.operand(expr.whole, with_value=False)), self.space(expr.key)
            if isinstance(name, Phrase) and name.id == "kind_by_key":
                return the(phrase("thing_of", part=name.values["noun"], whole=given), expr.type)
            if isinstance(name, Label) and (name == "dice" or isinstance(expr.type, Choice | Record)):
                name = labels.singular(name)
            return the(phrase("thing_for", name=name, given=given, bare=given, ready=False), expr.type)
        whole, key, place = self.operand(expr.whole), self.plain(expr.key), self.known(expr.key)
        values = {"kind": kind_of(expr.type), "items": whole, "many": is_plural(whole), "or_last": None}
        if place and place.value in (1, -1):
            return the(phrase("thing_end_item", first=place.value == 1, **values), expr.type)
        match key:
            case x.Function(name="min", arguments=(nth, x.Function(name="count", arguments=(items,)))):
                if is_same(items, expr.whole):
                    key, values["or_last"] = self.plain(nth), phrase("thing_or_last")
        name, seen = self.operand(key, with_value=False), self.reading and not place and self.reading.shown(key)
        told = beside(seen, None if isinstance(key, x.Named) else name) if seen else name
        values["bare"] = without_article(told)
        return the(phrase("thing_item", place=told, open=not (seen or self.known(key)), **values), expr.type)

    def space(self, expr: Expr) -> Words:
        """Where a piece on a map stands for the space that it is on."""
        told, words = self.plain(expr), self.operand(expr)
        if labels.is_a_piece(told) and not self.known(told):
            return the(phrase("thing_of", part=kind_of(told.type), whole=words), told.type)
        return words

    def _listed(self, expr: x.Listed) -> Words:
        items = [self.operand(each) for each in expr.items]
        if isinstance(kind := expr.type, Record):
            return beside(kind_of(kind), named(labels.fields_of(self.rules, kind), items))
        if isinstance(kind, Map):
            return named([Typed(kind.key, at) for at in range(len(items))], items)
        return items or phrase("thing_nothing")

    def every(self, expr: x.Pass) -> Phrase:
        """What a pass goes through."""
        return phrase("thing_every", **self.among(expr))

    def _pass(self, expr: x.Pass, is_closed: bool = False) -> Words:
        name = self.column(expr)
        if expr.result and not name:
            return phrase("thing_each", result=self.within(expr.item).noun(expr.result), items=self.every(expr))
        items = the(phrase("thing_all", **self.among(expr, is_closed))) if expr.conditions else self.operand(expr.items)
        values = {"whole": items, "closed": getattr(items, "id", "") == "thing_bracketed"}
        return the(phrase("thing_parts", name=name, several=labels.plural(name), **values)) if name else items

    def column(self, expr: Expr) -> Noun | None:
        """The field's label, for such as `hand.price`."""
        match expr:
            case x.Pass(result=x.Field(whole=x.Named(local=item), name=name)) if item is expr.item:
                return labels.label_of_field(self.rules, item.type, name)
        return None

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
        if isinstance(counted, x.Pass) and counted.only_selects and isinstance(kind := counted.items.type, Map):
            return the(self._count_keys(counted, kind))
        if isinstance(counted, x.Pass) and counted.only_selects:
            return the(phrase("call_count_among", **self.among(counted, is_closed=True)))
        given = [self.operand(each) for each in expr.arguments]
        if name == "toward" and isinstance(goals := expr.arguments[1].bare, x.Listed) and len(goals.items) == 1:
            given[1] = self.operand(goals.items[0])
        if name in ("min", "max") and len(given) > 1:
            return the(phrase("call_extreme", numbers=bracketed(given), greatest=name == "max"))
        if name == "ordinal":
            return given[0]
        values = dict(zip("abc", given, strict=False))
        lists = [each.type.item for each in expr.arguments if isinstance(each.type, List | Map)]
        values["kind"] = kind_of(lists[0] if lists else expr.type)
        values["several"] = labels.plural(values["kind"])
        values["every"] = any(getattr(each, "id", "") == "call_every" for each in given)
        if name == "count":
            values |= {"bare": without_article(given[0]), "many": is_plural(given[0])}
            values["named"] = labels.is_a_plural_name(given[0])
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
        name, seen = inner.names[key], self.reading and self.reading.shown(expr.items)
        return phrase("call_count_keys", key=name, keys=labels.plural(name), condition=beside(condition, seen))


def _has_no_end(words: Words) -> bool:
    if isinstance(words, Typed):
        return isinstance(words.type, List | Map) and len(words.value) > 1
    return len(words) > 1 if isinstance(words, list) else isinstance(words, Phrase) and words.id in ENDLESS


def bracketed(words: Words) -> Phrase:
    return phrase("thing_bracketed", words=words)


def beside(words: Words, value: Words) -> Words:
    """`coins (3)`, if there is a value and it tells anything."""
    return phrase("thing_with_value", name=words, value=value) if value and value != words else words


def placed(piece: Words, space: Words) -> Words:
    """`the knight (at 3)`, since a bare 3 could be an amount."""
    return beside(piece, space and phrase("thing_at", space=space))


def named(names: Iterable[Words], values: Iterable[Words]) -> list[Words]:
    return [phrase("thing_named", name=name, value=value) for name, value in zip(names, values, strict=True)]


def both(one: Expr | None, other: Expr | None) -> Expr | None:
    """A rule's own condition and its `confirm`."""
    return conjunction([one, other]) if one and other else one or other


def conjunction(conditions: Sequence[Expr]) -> Expr:
    return x.Joined(conditions[0].span, YES_NO, "and", tuple(conditions)) if conditions[1:] else conditions[0]
