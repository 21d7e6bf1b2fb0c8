"""The function being compiled and the names in reach: the way from a node of the rules to its checked code."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from ..faults import AlreadyReportedError, error
from ..messages import BRACES, Placeholder, placeholders
from ..reading.document import Node
from ..reading.schema import is_broken
from ..tree.formulas import Formula
from ..tree.ruleset import Site, Template
from ..tree.syntax import Syntax
from ..tree.types import ANY, YES_NO, Choice, Number, Type, cells, shown_width
from .checker import Checker, Names
from .codegen import Code, Function, packed
from .expressions import Expression
from .locator import Locator
from .parser import parse
from .symbols import Symbols


@dataclass
class Scope:
    symbols: Symbols
    function: Function
    names: Names = field(default_factory=dict)

    @classmethod
    def new(cls, symbols: Symbols, path: str, node: Node, parameters: Mapping[str, Type] | None = None) -> Scope:
        scope = cls(symbols, symbols.program.function(path, node))
        scope.function.parameters = [scope.declare(name, kind) for name, kind in (parameters or {}).items()]
        return scope

    def inner(self) -> Scope:
        return replace(self, names=dict(self.names))

    def declare(self, name: str, kind: Type) -> str:
        self.names[name] = code = Code(self.symbols.program.variable(), kind)
        return code.source

    def _variables(self) -> dict[str, str]:
        return {name: code.source for name, code in self.names.items() if code}

    def in_reach(self) -> str:
        """The code that hands the recorder the values of the locals."""
        return f"{self.symbols.program.constant(self._variables())}, locals()"

    def explain(self, path: str, node: Node) -> None:
        """`why` is to know this rule. Its sentences may read the locals that are in reach here."""
        self.symbols.explained[path] = node, self.function.path, dict(self.names)

    def parsed(self, node: Node, start: str = "expression") -> tuple[Checker, Syntax]:
        if is_broken(node) or (not node and node.key is None and self.symbols.report.failed):
            raise AlreadyReportedError()
        if (empty := next((part for part in node.walk() if _is_blank(part, node)), None)) is not None:
            raise error("no_value", empty.key_place, needed="a value", about="Write one, or remove the entry.")
        checker, tree = self._parsed(node.text, Locator(node), start)
        self.symbols.parsed[node] = checker.formula
        return checker, tree

    def _parsed(self, text: str, locator: Locator, start: str = "expression") -> tuple[Checker, Syntax]:
        formula = Formula(text, parse(text, locator, start), variables=self._variables(), path=self.function.path)
        return Expression(self.symbols, self.function, self.names, formula, locator), formula.tree

    def value(self, node: Node, hint: Type = ANY) -> Code:
        checker, tree = self.parsed(node)
        return checker.check(tree, hint)

    def expect(self, node: Node, wanted: Type, name: str = "") -> str:
        """A fault is reported here and the search goes on, since what follows knows the type anyway."""
        with self.symbols.report.catching():
            checker, tree = self.parsed(node)
            return checker.expect(tree, wanted, name).source
        return "None"

    def items(self, node: Node) -> tuple[Code, Type]:
        checker, tree = self.parsed(node)
        return checker.listed(tree)

    def open_test(self, site: Site, rule: Node, condition: Node) -> tuple[str, str]:
        """Begin a test that `why` can explain. Gives the variable with its result, and the line that ends it."""
        passed, source = self.symbols.program.variable(), "True"
        self.explain(site.path, rule)
        shown = {name: code for name, code in self.names.items() if code}  # the values that the rule was given
        if condition:
            with self.symbols.report.catching():
                checker, tree = self.parsed(condition)
                source = checker.expect(tree, YES_NO).source
                shown |= checker.probes
        constant = self.symbols.program.constant
        probes = [f"({constant((text, code.type))}, lambda: {code.source})" for text, code in shown.items()]
        self.function.cost += 5
        self.function.emit(f"open_test({site.number}, {self.in_reach()})", watched_only=True)
        self.function.emit(f"{passed} = {source}", condition)
        return passed, f"close_test({passed}, {packed(probes)})"

    def message(self, node: Node) -> str:
        before = self.function.cost
        text, formulas = node.text.strip(), self.placeholders(node)
        cost = self.function.cost - before
        codes = {key: Code(each.sources[id(each.tree)], each.types[id(each.tree)]) for key, each in formulas.items()}
        self.function.cost += 20 + len(text) // 4
        slots = list(placeholders(node.text))
        uses = Counter(slot.key for slot in slots)
        # `-(-a // b)` divides and rounds up.
        width = max(
            (uses[key] * -(-shown_width(code.type) // cells(code.type)) for key, code in codes.items()), default=0
        )
        self.symbols.spoken[node] = formulas
        read = self.symbols.named_in_text[node] = [path for formula in formulas.values() for path in formula.uses]
        template = Template(text, {key: code.type for key, code in codes.items()}, width, self.function.path, read)
        sources = []
        for key, code in codes.items():
            ways = {slot.within: None for slot in slots if slot.key == key}
            if () in ways or any(outer not in codes for way in ways for outer, _ in way):
                sources.append(code.source)
                continue
            # It is worked out only if its wording is chosen, since only then need it have an answer.
            chosen = " or ".join(" and ".join(_chooses(codes[outer], at) for outer, at in way) for way in ways)
            sources.append(f"({code.source} if {chosen} else None)")
            self.function.cost += cost * len(ways)
        return self.symbols.program.message(template, sources)

    def placeholders(self, node: Node, item: Type | None = None) -> dict[str, Formula]:
        """Those of a message, checked. With an `item`, they may read `it` and its fields."""
        formulas: dict[str, Formula] = {}
        bare = BRACES.sub(lambda found: " " * len(found[0]), node.text)
        if is_broken(node):
            return formulas
        if "{" in bare or "}" in bare:
            self.symbols.report.error("stray_brace", node.at(min(bare.find(b) for b in "{}" if b in bare)))
            return formulas
        for slot in placeholders(node.text):
            with self.symbols.report.catching():
                formulas[slot.key] = self._placeholder(node, slot, item)
        return formulas

    def _placeholder(self, node: Node, slot: Placeholder, item: Type | None) -> Formula:
        checker, tree = self._parsed(slot.key, Locator(node, slot.offset))
        with ExitStack() as within:
            if item:
                checker.formula.variables["it"] = within.enter_context(checker.item(item, None))
            code = checker.check(tree)
        if slot.choices and len(slot.choices) != (needed := wordings_for(code.type)):
            raise error("wordings", node.at(slot.offset), key=slot.key, found=code.type, needed=needed or "no")
        return checker.formula


def _chooses(code: Code, wording: int) -> str:
    if isinstance(code.type, Choice):
        return f"{code.source} == {wording}"
    return f"{code.source} {'!=' if wording else '=='} 1"


def wordings_for(kind: Type) -> int:
    """How many wordings `{value|one|other}` must have."""
    if isinstance(kind, Choice):
        return len(kind.values)
    return 2 if kind is YES_NO or isinstance(kind, Number) else 0


def _is_blank(part: Node, whole: Node) -> bool:
    """`[""]` would pass for an empty list. An empty text by itself is the parser's to explain."""
    return not part or (part is not whole and part.value == "")
