"""Checks an expression's names and types, and gives its Python. One method for each rule of the grammar."""

from __future__ import annotations

from .. import limits
from ..faults import AutomaError, error, unknown
from ..reading import bounds
from ..tree.ruleset import DataTable, Variable
from ..tree.syntax import Syntax
from ..tree.types import ANY, NUMBER, SUM, TEXT, YES_NO, Choice, List, Map, Maybe, Number, Record, Type, common, present
from . import advice, nouns
from .checker import Checker, choice_in, holds_counts
from .codegen import Code, packed
from .functions import BUILTINS, GIVING_ITEMS
from .side_fields import part_of_side, side_hint, total_of
from .syntax_advice import or_more
from .value_codec import values_missing


class Expression(Checker):
    def _number(self, tree: Syntax, hint: Type) -> Code:
        if (expected := choice_in(hint)) and expected.is_numbered:
            if tree.children[0] not in expected.values:
                raise unknown(expected.name, tree.children[0].value, expected.values, self.place(tree))
            return self._value(expected, tree.children[0].value, tree)
        if int(tree.children[0]) > bounds.NUMBER.most:
            raise bounds.NUMBER.fault(self.place(tree))
        return Code(str(value := int(tree.children[0])), Number(value, value))

    def _text(self, tree: Syntax, hint: Type) -> Code:
        return Code(self.program.constant(tree.children[0][1:-1]), TEXT)

    def _constant(self, tree: Syntax, hint: Type) -> Code:
        constants = {"true": Code("True", YES_NO), "false": Code("False", YES_NO), "none": Code("None", Maybe(ANY))}
        return constants[tree.children[0].value]

    def _group(self, tree: Syntax, hint: Type) -> Code:
        return self.check(tree.children[0], hint)

    def _name(self, tree: Syntax, hint: Type) -> Code:
        name, symbols, expected = tree.children[0].value, self.symbols, choice_in(hint)
        if expected and name in expected.values and not self._holds(name, expected):
            return self._value(expected, name, tree)
        if name in self.names:
            return self.local(tree, name)
        if section := symbols.sections.get(name):
            entry = self.named(tree, nouns.READABLE[section])
            if isinstance(entry, Variable) and entry.formula:
                return self.call(tree, symbols.get(nouns.DERIVED, name))
            if isinstance(entry, DataTable):
                return Code(self.program.constant(entry.rows), List(entry.row))
            if isinstance(entry, Variable):
                return Code(symbols.sides.stored(entry, self.whose), entry.type)
            return self.call(tree, entry)
        if name == "total" and symbols.rules["score"] and (symbols.sides.bots or symbols.sides.score_by_side):
            return total_of(self, self.whose)
        if name == "total" and symbols.rules["score"]:
            lines = [
                self.call(tree, symbols.use(nouns.SCORE_LINE, line, self.start(tree)))
                for line in symbols.rules["score"].keys()
            ]
            return Code(f"sum({packed(line.source for line in lines)})", SUM)
        owners = symbols.owners.get(name, [])
        if expected is symbols.action_type and name in symbols.action_type.names:
            raise values_missing(symbols.action_type, name, self.place(tree))
        if hint is YES_NO and name in symbols.rules["actions"]:
            offer = {} if symbols.rules["actions"][name]["takes"] else self.offer(tree, f"can({name})")
            raise error("actions_are_no_values", self.place(tree), name=name, **offer)
        if len(owners) == 1 and not expected:
            owner = symbols.use(nouns.TYPE, owners[0], self.start(tree))
            assert isinstance(owner, Choice)
            return self._value(owner, name, tree)
        if not owners and not expected and name in symbols.action_type.values and not isinstance(hint, Number):
            return self._value(symbols.action_type, name, tree)
        raise advice.unknown_name(self, tree, hint)

    def _holds(self, name: str, kind: Choice) -> bool:
        """A local or a stored value of the expected type wins over that type's value of the same name."""
        holder: Code | Variable | None = self.names.get(name)
        section = self.symbols.sections.get(name, "")
        is_stored = section in ("state", "settings") and "is" not in self.symbols.rules[section][name]
        if name not in self.names and is_stored:
            holder = self.symbols.get(nouns.READABLE[section], name)
        return holder is not None and choice_in(holder.type) is kind

    def _value(self, kind: Choice, name: str, tree: Syntax) -> Code:
        self.means(tree, "value")
        if kind is self.symbols.action_type:
            self.symbols.used.add(("actions", name))
        else:
            self.symbols.values_named.setdefault(kind.name, set()).add(name)
        return Code(str(kind.values.index(name)), kind)

    def _call(self, tree: Syntax, hint: Type) -> Code:
        """An author's own names come first, so that a new built-in function never changes old rules."""
        token, *given = tree.children
        name, symbols = token.value, self.symbols
        section = symbols.sections.get(name, "")
        if section in ("terms", "tables") and (symbols.rules[section][name]["takes"] or name not in BUILTINS):
            return self.call(tree, self.named(tree, nouns.READABLE[section]))
        if "fields" in symbols.rules["types"][name] and isinstance(kind := self.named(tree, nouns.TYPE), Record):
            return Code(packed(self.arguments(tree, kind.fields)), kind)
        if self._is_action(name, hint):
            arguments = packed(self.arguments(tree, self.named(tree, nouns.ACTION).parameters))
            number = symbols.action_type.names.index(name)
            return Code(f"called({number}, {arguments})" if given else str(number), symbols.action_type)
        if name in symbols.rules["types"] and name not in BUILTINS and len(given) == 1:
            kind = self.named(tree, nouns.TYPE)
            if isinstance(kind, Choice) and kind.is_numbered:
                return Code(f"numbered({self.program.constant(kind)}, {self.number(given[0])})", kind)
        if name in BUILTINS:
            self.means(tree, "builtin")
            return BUILTINS[name](self, tree, given, hint)
        callable_terms = [
            each for part in ("terms", "tables") for each, node in symbols.rules[part].items() if node["takes"]
        ]
        raise unknown("function", name, [*BUILTINS, *callable_terms], self.place(token))

    def _is_action(self, name: str, hint: Type) -> bool:
        """An action with a function's name is meant where one is expected, unless that function can give one."""
        kind = self.symbols.action_type
        if name not in kind.names:
            return False
        return name not in BUILTINS or (choice_in(hint) is kind and name not in GIVING_ITEMS)

    def _field(self, tree: Syntax, hint: Type) -> Code:
        base, name = tree.children
        if not self.is_known(base) and self.symbols.rules["types"][base.children[0]]["values"]:
            kind = self.named(base, nouns.TYPE)
            assert isinstance(kind, Choice)
            if name not in kind.values:
                raise unknown(kind.name, name.value, kind.values, self.place(name))
            return self._value(kind, name.value, tree)
        if not self.is_known(base) and self._is_field_of_it(name):
            offer = self.offer(tree, f"it.{name}" if name in self.doubtful else name.value)
            raise error("field_stands_alone", self.place(base), base=self.quote(base), name=name.value, **offer)
        code = self.needed(self.check(base, side_hint(self, base)), base)
        fields = self.fields(code)
        if found := fields.get(name) or part_of_side(self, tree, code):
            return found
        if isinstance(code.type, List | Map):
            item = Code(self.program.variable(), code.type.item)
            fields |= self.fields(item)
            if found := fields.get(name) or part_of_side(self, tree, item, one=False):
                return self.collected(f"[{found.source} for {item.source} in {self.counted(code, 2)}]", found.type)
        raise unknown(f"field of `{self.quote(base)}`", name.value, fields, self.place(name))

    def _is_field_of_it(self, name: str) -> bool:
        item = self.names.get("it")
        return item is not None and name in self.fields(item)

    def _index(self, tree: Syntax, hint: Type) -> Code:
        base, index = tree.children
        code, item = self.listed(base, hint)
        if isinstance(code.type, Map):
            return Code(f"{code.source}[{self.expect(index, code.type.key).source}]", item)
        if self.quote(index) == "0":
            raise error("place_zero", self.place(index), text=self.quote(base), **self.offer(index, "1"))
        return Code(f"item({code.fresh or code.source}, {self.number(index)})", item)

    def _list(self, tree: Syntax, hint: Type) -> Code:
        kind, sources = ANY, []
        for child in tree.children:
            code = self.check(child, hint if kind is ANY else kind)
            kind = self.both(kind, code, child)
            sources.append(code.source)
        return Code(packed(sources), List(kind), packed(sources))

    def _where(self, tree: Syntax, hint: Type) -> Code:
        return self.comprehension(tree, None, hint)

    def _each(self, tree: Syntax, hint: Type) -> Code:
        return self.comprehension(tree.children[1], tree.children[0], hint)

    def _conditional(self, tree: Syntax, hint: Type) -> Code:
        then, condition, otherwise = tree.children
        test, one = self.expect(condition, YES_NO), self.check(then, hint)
        other = self.check(otherwise, one.type if hint is ANY else hint)
        return Code(f"({one.source} if {test.source} else {other.source})", self.both(one.type, other, otherwise))

    def _either(self, tree: Syntax, hint: Type) -> Code:
        for child in tree.children:
            if not self.is_known(child) and (in_words := or_more(self.text, child.start, self.locator)):
                raise in_words
        operands = []
        for child in tree.children:
            with self.symbols.report.catching():
                operands.append(self.expect(child, YES_NO).source)
        return Code("(" + (" or " if tree.kind == "either" else " and ").join(operands) + ")", YES_NO)

    _both = _either

    def _negation(self, tree: Syntax, hint: Type) -> Code:
        return Code(f"(not {self.expect(tree.children[1], YES_NO).source})", YES_NO)

    def _comparison(self, tree: Syntax, hint: Type) -> Code:
        left, comparator, right, *more = tree.children
        sign = " ".join(comparator.children)
        if more:
            raise self._chained(tree)
        if sign in ("<", "<=", ">", ">="):
            return self._in_order(left, sign, right)
        first = self.check(left) if self.is_known(left) and left.kind != "text" else None
        if sign.endswith("in"):
            second, kind = self.listed(right, first.type if first else ANY)
        else:
            kind = (second := self.check(right, first.type if first else ANY)).type
        if first and not sign.endswith("in"):
            self.both(first.type, second, right)
        first = first or self.check(left, kind)
        if isinstance(kind, Record) and sign.endswith("in") and not common(kind, first.type):
            raise self.mismatch(Code(second.source, kind), first.type, right)
        self.both(kind, first, left)
        return Code(f"({first.source} {sign} {self.weighed(second)})", YES_NO)

    def _in_order(self, left: Syntax, sign: str, right: Syntax) -> Code:
        """Of numbers, of named values, or key by key. The side whose type is plain tells which."""
        is_turned = not self.is_known(left) and self.is_known(right)
        plain, other = (right, left) if is_turned else (left, right)
        code = self.check(plain, SUM)
        if holds_counts(code.type) and sign in ("<=", ">=") and not is_turned and right.kind != "number":
            return Code(f"all(d {sign} 0 for d in {self.by_key(code, '-', right).source})", YES_NO)
        kind = self.order_of(code) or SUM
        sides = [self.fit(code, kind, plain).source, self.expect(other, kind).source]
        return Code("(" + f" {sign} ".join(reversed(sides) if is_turned else sides) + ")", YES_NO)

    def _chained(self, tree: Syntax) -> AutomaError:
        parts = [self.quote(part) for part in tree.children]
        pairs = (" ".join(parts[at : at + 3]) for at in range(0, len(parts) - 1, 2))
        cure = advice.enclosed(self, tree, " and ".join(pairs))
        return error("chained", self.place(tree.children[3]), cure=cure, **self.offer(tree, cure))

    def _sum(self, tree: Syntax, hint: Type) -> Code:
        first, *rest = tree.children
        code = self.check(first, hint)
        if holds_counts(code.type) and rest[1].kind != "number" and len(rest) <= 2 * limits.EXPRESSION_DEPTH:
            for sign, term in zip(rest[::2], rest[1::2], strict=True):
                code = self.by_key(code, sign, term)
            return code
        if not isinstance(present(code.type), List):
            terms = (f" {sign} {self.number(term)}" for sign, term in zip(rest[::2], rest[1::2], strict=True))
            return Code(f"({self.fit(code, SUM, first).source}{''.join(terms)})", SUM)
        if len(rest) > 2 * limits.EXPRESSION_DEPTH:
            raise bounds.EXPRESSION_DEPTH.fault(self.place(tree))
        code = self.needed(code, first)
        for sign, term in zip(rest[::2], rest[1::2], strict=True):
            code = self.changed(code, sign, self.items(term, code.type if choice_in(code.type) else hint, code.type))
        return code

    def _product(self, tree: Syntax, hint: Type) -> Code:
        first, *rest = tree.children
        source = self.number(first)
        if len(rest) > 2 * limits.EXPRESSION_DEPTH:
            raise bounds.EXPRESSION_DEPTH.fault(self.place(tree))
        for sign, factor in zip(rest[::2], rest[1::2], strict=True):
            source += f" {sign} {self.number(factor)}"
            if sign == "*":
                source = f"bounded({source}, {NUMBER.low}, {NUMBER.high}, {self.program.constant(self.quote(tree))})"
        return Code(f"({source})", SUM)

    def _signed(self, tree: Syntax, hint: Type) -> Code:
        return Code(f"({tree.children[0]}{self.number(tree.children[1])})", SUM)
