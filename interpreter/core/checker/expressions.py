"""Checks an expression's names and types. One method for each rule of the grammar."""

from dataclasses import replace

from .. import effort, limits
from ..faults import error, unknown
from ..messages import phrase
from ..reading import bounds
from ..tree import expressions as e
from ..tree.parts import Expr, types_of
from ..tree.rules import DataTable, Table, Term, Variable
from ..tree.types import ANY, SUM, TEXT, YES_NO, Choice, List, Map, Maybe, Number, Record, Type, common, depth, present
from . import advice, sides
from .advice import choice_in
from .fitting import Fitting, holds_counts, list_changed, needed
from .functions import BUILTINS, GIVING_ITEMS, call_builtin
from .names import fields_of, named
from .parser import Syntax
from .symbols import ACTION, READABLE, TYPE
from .syntax_advice import or_more
from .value_codec import value_of, values_missing

CONSTANTS = {"true": (YES_NO, True), "false": (YES_NO, False), "none": (Maybe(ANY), None)}


class Expressions(Fitting):
    def check(self, tree: Syntax, hint: Type = ANY) -> Expr:
        effort.spend(effort.FORMULA_PART)
        value: Expr = getattr(self, f"_{tree.kind}")(tree, hint)
        if depth(value.type) > bounds.TYPE_DEPTH.most:
            raise bounds.TYPE_DEPTH.fault(tree.place)
        return value

    def _number(self, tree: Syntax, hint: Type) -> Expr:
        if (expected := choice_in(hint)) and expected.is_numbered:
            return self._value(expected, tree, tree)
        if (number := int(tree.text)) > bounds.NUMBER.most:
            raise bounds.NUMBER.fault(tree.place)
        return e.Constant(tree.span, Number(number, number), number)

    def _text(self, tree: Syntax, hint: Type) -> Expr:
        return e.Constant(tree.span, TEXT, tree.span.written[1:-1])

    def _constant(self, tree: Syntax, hint: Type) -> Expr:
        return e.Constant(tree.span, *CONSTANTS[tree.text])

    def _group(self, tree: Syntax, hint: Type) -> Expr:
        return self.check(tree.parts[0], hint)

    def _name(self, tree: Syntax, hint: Type) -> Expr:
        name, symbols, expected = tree.name, self.symbols, choice_in(hint)
        if expected and name in expected.values and not self._holds(name, expected):
            return self._value(expected, tree, tree)
        if name in self.names:
            return self.local(tree)
        if section := symbols.sections.get(name):
            entry = self.entry(tree, READABLE[section])
            if isinstance(entry, DataTable):
                return e.Rows(tree.span, List(entry.row), entry)
            if isinstance(entry, Variable):
                return e.Read(tree.span, entry.type, entry, self.whose_for(entry))
            return self._use(tree, entry)
        if name == "total" and symbols.rules["score"]:
            return sides.total(symbols, tree.span, self.whose)
        owners = symbols.owners.get(name, [])
        if expected is symbols.action_type and name in symbols.action_type.names:
            raise values_missing(symbols.action_type, name, tree.place)
        if hint is YES_NO and name in symbols.rules["actions"]:
            offer = {} if symbols.rules["actions"][name]["takes"] else tree.span.offer(f"can({name})")
            raise error("actions_are_no_values", tree.place, name=name, **offer)
        if len(owners) == 1 and not expected:
            return self._value(symbols.use(TYPE, owners[0], tree.span), tree, tree)
        if not owners and not expected and name in symbols.action_type.values and not isinstance(hint, Number):
            return self.action(tree)
        raise advice.unknown_name(self, tree, hint)

    def _holds(self, name: str, kind: Choice) -> bool:
        """A local or a stored value of the expected type wins over that type's value of the same name."""
        holder: Expr | Variable | None = self.names.get(name)
        section = self.symbols.sections.get(name, "")
        is_stored = section in ("state", "settings") and "is" not in self.symbols.rules[section][name]
        if name not in self.names and is_stored:
            holder = self.symbols.get(READABLE[section], name)
        return holder is not None and choice_in(holder.type) is kind

    def _value(self, kind: Type, word: Syntax, tree: Syntax) -> Expr:
        assert isinstance(kind, Choice)
        if word.text not in kind.values:
            raise unknown(value_of(kind), word.text, kind.values, word.place)
        if kind is self.symbols.action_type:
            return self.action(tree)
        self.symbols.values_named[kind.name].add(word.text)
        return e.Constant(tree.span, kind, kind.values.index(word.text))

    def action(self, tree: Syntax) -> e.ActionCall:
        action = self.entry(tree, ACTION)
        arguments = self.arguments(tree, types_of(action.parameters))
        return e.ActionCall(tree.span, self.symbols.action_type, action, arguments)

    def _use(self, tree: Syntax, rule: Term | Table) -> Expr:
        return e.Use(tree.span, rule.type, rule, self.arguments(tree, types_of(rule.parameters)), self.whose_for(rule))

    def _call(self, tree: Syntax, hint: Type) -> Expr:
        """An author's own names come first, so that a new built-in function never changes old rules."""
        name, rules, actions = tree.name, self.symbols.rules, self.symbols.action_type
        section, is_builtin = self.symbols.sections.get(name, ""), name in BUILTINS
        if section in ("terms", "tables") and (rules[section][name]["takes"] or not is_builtin):
            return self._use(tree, self.entry(tree, READABLE[section]))
        if "fields" in rules["types"][name] and isinstance(kind := self.entry(tree, TYPE), Record):
            return e.Listed(tree.span, kind, self.arguments(tree, kind.fields))
        # An action with a function's name is meant where one is expected, unless that function can give one.
        if name in actions.names and (not is_builtin or (choice_in(hint) is actions and name not in GIVING_ITEMS)):
            return self.action(tree)
        if is_builtin:
            return call_builtin(self, tree, hint)
        if name in rules["types"] and len(tree.parts) == 2:
            kind = self.entry(tree, TYPE)
            if isinstance(kind, Choice) and kind.is_numbered:
                return e.Fit(tree.span, kind, self.number(tree.parts[1]))
        own = [each for part in ("terms", "tables") for each, node in rules[part].items() if node["takes"]]
        own += [each for each, node in rules["types"].items() if "fields" in node]
        raise unknown(phrase("noun_function"), name, [*BUILTINS, *own], tree.parts[0].place)

    def _field(self, tree: Syntax, hint: Type) -> Expr:
        (base, word), symbols = tree.parts, self.symbols
        name, hint, unnamed = word.text, ANY, self.names.get("it")
        if not self.is_known(base):
            if symbols.rules["types"][base.text]["values"]:
                return self._value(self.entry(base, TYPE), word, tree)
            if unnamed and name in fields_of(unnamed):
                offer = tree.span.offer(f"it.{name}" if name in self.doubtful else name)
                raise error("field_stands_alone", base.place, base=base.text, name=name, **offer)
            if symbols.has_sides and "side" in symbols.owners.get(base.text, ()):
                hint = symbols.side  # before a dot, a bare `red` is the side, though a colour has that name too
        whole = needed(self.check(base, hint))
        if found := self._part_of(whole, tree):
            return found
        known = fields_of(whole)
        if isinstance(whole.type, List | Map):
            item = symbols.local(base.span, whole.type.item, "it")
            if found := self._part_of(named(item), tree):
                return e.Pass(tree.span, List(found.type), item, whole, (), found)
            known |= fields_of(named(item))
        raise unknown(phrase("noun_field_of", name=base.text), name, known, word.place)

    def _part_of(self, whole: Expr, tree: Syntax) -> Expr | None:
        name = tree.parts[1].text
        return fields_of(whole, tree.span, name).get(name) or sides.part_of_side(self.symbols, tree, whole)

    def _index(self, tree: Syntax, hint: Type) -> Expr:
        base, index = tree.parts
        whole = needed(self.check(base, hint))
        if type(kind := whole.type) is Record:
            raise advice.record_indexed(tree, kind, self.check(index).type if self.is_known(index) else ANY)
        if not isinstance(kind, List | Map):
            raise advice.mismatch(self, kind, advice.A_LIST, base)
        item = kind.item
        if isinstance(whole.type, Map):
            return e.Index(tree.span, item, whole, self.expect(index, whole.type.key))
        if index.text == "0":
            raise error("place_zero", index.place, text=base.text, **index.span.offer("1"))
        return e.Index(tree.span, item, whole, self.number(index))

    def _list(self, tree: Syntax, hint: Type) -> Expr:
        kind, items = ANY, []
        for part in tree.parts:
            items.append(self.check(part, hint if kind is ANY else kind))
            kind = self.both(kind, items[-1], part)
        return e.Listed(tree.span, List(kind), tuple(items))

    def _where(self, tree: Syntax, hint: Type) -> Expr:
        return self.passing(tree, hint)

    def _each(self, tree: Syntax, hint: Type) -> Expr:
        return replace(self.passing(tree.parts[1], hint, tree.parts[0]), span=tree.span)

    def passing(self, tree: Syntax, hint: Type, result: Syntax | None = None) -> e.Pass:
        name, source, conditions = tree.passing()
        if source.kind == "negation" and conditions and result is None:
            raise advice.negated_list(tree)
        items, kind = self.listed(source, ANY if result else hint)
        item = self.symbols.local(source.span, kind, name or "it")
        if name:
            self.symbols.items.add(item)
        within = self.with_item(item)
        tests = tuple(within.expect(condition, YES_NO) for condition in conditions)
        each = within.check(result, hint) if result else None
        return e.Pass(tree.span, List((each or item).type), item, items, tests, each)

    def _conditional(self, tree: Syntax, hint: Type) -> Expr:
        then, condition, otherwise = tree.parts
        test, one = self.expect(condition, YES_NO), self.check(then, hint)
        other = self.check(otherwise, one.type if hint is ANY else hint)
        return e.Conditional(tree.span, self.both(one.type, other, otherwise), test, one, other)

    def _either(self, tree: Syntax, hint: Type) -> Expr:
        for part in tree.parts:
            if not self.is_known(part) and (in_words := or_more(tree.formula, part.span.start - tree.formula.start)):
                raise in_words
        conditions = []
        for part in tree.parts:
            with self.symbols.report.catching():
                conditions.append(self.expect(part, YES_NO))
        return e.Joined(tree.span, YES_NO, "or" if tree.kind == "either" else "and", tuple(conditions))

    _both = _either

    def _negation(self, tree: Syntax, hint: Type) -> Expr:
        return e.Not(tree.span, YES_NO, self.expect(tree.parts[1], YES_NO))

    def _comparison(self, tree: Syntax, hint: Type) -> Expr:
        if len(tree.parts) > 3:
            raise advice.chained(tree)
        left, sign, right = tree.parts[0], tree.parts[1].text, tree.parts[2]
        if sign in ("<", "<=", ">", ">="):
            return self._in_order(tree, left, sign, right)
        first = self.check(left) if self.is_known(left) and left.kind != "text" else None
        if sign.endswith("in"):
            second, kind = self.listed(right, first.type if first else ANY)
        else:
            kind = (second := self.check(right, first.type if first else ANY)).type
            if first:
                self.both(first.type, second, right)
        first = first or self.check(left, kind)
        if isinstance(kind, Record) and sign.endswith("in") and not common(kind, first.type):
            raise advice.mismatch(self, kind, first.type, right)
        self.both(kind, first, left)
        return e.Compare(tree.span, YES_NO, first, sign, second)

    def _in_order(self, tree: Syntax, left: Syntax, sign: str, right: Syntax) -> Expr:
        """Of numbers, of named values, or key by key. The side whose type is plain tells which."""
        is_turned = not self.is_known(left) and self.is_known(right)
        plain, other = (right, left) if is_turned else (left, right)
        value = self.check(plain, SUM)
        if holds_counts(value.type) and sign in ("<=", ">=") and not is_turned and right.kind != "number":
            return e.Compare(tree.span, YES_NO, value, sign, self.by_key(tree.span, value, "-", right).operands[1])
        kind = self.order_of(value) or SUM
        one, two = self.fit(value, kind, plain), self.expect(other, kind)
        return (
            e.Compare(tree.span, YES_NO, two, sign, one) if is_turned else e.Compare(tree.span, YES_NO, one, sign, two)
        )

    def _sum(self, tree: Syntax, hint: Type) -> Expr:
        terms, signs = tree.parts[::2], [sign.text for sign in tree.parts[1::2]]
        value, is_long = self.check(terms[0], hint), len(signs) > limits.EXPRESSION_DEPTH
        if holds_counts(value.type) and terms[1].kind != "number" and not is_long:
            for sign, term in zip(signs, terms[1:], strict=True):
                value = self.by_key(tree.span, value, sign, term)
            return value
        if not isinstance(present(value.type), List):
            numbers = (self.fit(value, SUM, terms[0]), *map(self.number, terms[1:]))
            return e.Arithmetic(tree.span, SUM, numbers, tuple(signs))
        if is_long:
            raise bounds.EXPRESSION_DEPTH.fault(tree.place)
        value = needed(value)
        for sign, term in zip(signs, terms[1:], strict=True):
            items = self.items(term, value.type if choice_in(value.type) else hint, value.type)
            value = list_changed(tree.span, value, sign, items)
        return value

    def _product(self, tree: Syntax, hint: Type) -> Expr:
        signs = tuple(sign.text for sign in tree.parts[1::2])
        if len(signs) > limits.EXPRESSION_DEPTH:
            raise bounds.EXPRESSION_DEPTH.fault(tree.place)
        return e.Arithmetic(tree.span, SUM, tuple(map(self.number, tree.parts[::2])), signs)

    def _signed(self, tree: Syntax, hint: Type) -> Expr:
        number = self.number(tree.parts[1])
        return e.Negative(tree.span, SUM, number) if tree.parts[0].text == "-" else e.Fit(tree.span, SUM, number)
