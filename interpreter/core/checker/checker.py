"""What checking any expression needs: fitting types, counting work, and passes over lists."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .. import effort
from ..faults import AlreadyReportedError, AutomaError, Place, error
from ..messages import Name
from ..reading import bounds
from ..reading.document import Node
from ..tree.formulas import Formula
from ..tree.outline import singular
from ..tree.ruleset import Variable
from ..tree.syntax import Syntax, Token
from ..tree.types import (
    ANY,
    SUM,
    YES_NO,
    Choice,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Type,
    always_fits,
    cells,
    common,
    depth,
    is_bulky,
    present,
)
from . import advice
from .advice import choice_in as choice_in
from .codegen import Code, Function
from .locator import Locator
from .nouns import Built, Noun, Routine
from .sides import BOT
from .symbols import Symbols


def holds_counts(kind: Type) -> bool:
    return isinstance(kind, Map) and isinstance(kind.item, Number)


Names = dict[str, Code | None]  # None stands for a name whose definition had a fault


class Checker:
    """Checks one text. `hint` is the type expected at a place, by which a bare word such as `red` is known."""

    def __init__(self, symbols: Symbols, function: Function, names: Names, formula: Formula, locator: Locator) -> None:
        self.symbols = symbols
        self.program = symbols.program
        self.function = function
        self.names = names
        self.formula = formula
        self.text = formula.text
        self.locator = locator
        self.probes: dict[str, Code] = {}  # the outermost names and calls, whose values `why` shows
        self.doubtful: set[str] = set()  # locals that an item's fields have come to hide
        self.whose = symbols.sides.named_in(names)  # the side that bare names are about, unless it is the current bot
        self.own_parts: dict[int, Variable] = {}  # what each `side.name` stands for, by its tree's id
        self._locals = set(names)
        self._nested = 0
        self._settled: dict[int, Code] = {}

    def place(self, part: Syntax | Token) -> Place | None:
        return self.locator.span(part.start, part.end)

    def start(self, tree: Syntax) -> Place | None:
        """Cheaper than `place`, for a name that is looked up: a fault about a name finds its own end."""
        return self.locator.at(tree.start)

    def offer(self, tree: Syntax, text: str) -> dict[str, Any]:
        """A fault's values for putting a text in the place of this part."""
        return self.locator.offer(tree.start, tree.end, text)

    def quote(self, tree: Syntax) -> str:
        return " ".join(self.text[tree.start : tree.end].split())

    def check(self, tree: Syntax, hint: Type = ANY) -> Code:
        if id(tree) in self._settled:
            return self._settled[id(tree)]
        effort.spend(effort.FORMULA_PART)
        self.function.cost += 1
        hides_parts = tree.kind in ("name", "call", "field", "index", "where", "each")
        self._nested += hides_parts
        code: Code = getattr(self, f"_{tree.kind}")(tree, hint)
        self._nested -= hides_parts
        self.formula.types[id(tree)], self.formula.sources[id(tree)] = code.type, code.source
        if hides_parts and not self._nested and not code.source.isdigit():
            self.probes[self.quote(tree)] = code
        if depth(code.type) > bounds.TYPE_DEPTH.most:
            raise bounds.TYPE_DEPTH.fault(self.place(tree))
        return code

    def settle(self, tree: Syntax, wanted: Type, step: Node) -> None:
        """Work this part out here, once: what the step goes on to change does not alter it."""
        variable = self.program.variable()
        self.function.emit(f"{variable} = {self.expect(tree, wanted).source}", step)
        self._settled[id(tree)] = Code(variable, wanted)

    def expect(self, tree: Syntax, wanted: Type, name: str = "") -> Code:
        return self.fit(self.check(tree, wanted), wanted, tree, name)

    def fit(self, code: Code, wanted: Type, tree: Syntax, name: str = "") -> Code:
        """What can only be known in play, such as a number's range, is checked there."""
        if isinstance(code.type, Map) and isinstance(wanted, List):
            code = Code(code.source, List(code.type.item, len(code.type.key.values)))
        if isinstance(code.type, Number) and isinstance(spaces := present(wanted), Choice) and spaces.is_numbered:
            code = Code(f"numbered({self.program.constant(spaces)}, {code.source})", spaces)
        if common(code.type, wanted) is None:
            raise self.mismatch(code, wanted, tree)
        if not isinstance(wanted, Maybe):
            code = self.needed(code, tree)
        if always_fits(code.type, wanted) or wanted is SUM:
            return code if code.type is not ANY else Code(code.source, wanted)
        label = self.program.constant(Name(name or self.quote(tree)))
        if isinstance(wanted, Number):
            return Code(f"bounded({code.source}, {wanted.low}, {wanted.high}, {label})", wanted)
        return Code(f"fitted({self.weighed(code)}, {self.program.constant(wanted)}, {label})", wanted)

    def mismatch(self, code: Code, wanted: Type | str, tree: Syntax) -> AutomaError:
        return advice.mismatch(self, code, wanted, tree)

    def needed(self, code: Code, tree: Syntax) -> Code:
        if not isinstance(code.type, Maybe):
            return code
        return Code(f"need({code.source}, {self.program.constant(self.quote(tree))})", code.type.item)

    def number(self, tree: Syntax) -> str:
        return self.expect(tree, SUM).source

    def listed(self, tree: Syntax, hint: Type = ANY) -> tuple[Code, Type]:
        """A list, or the values of a map, and the type of its items."""
        code = self.needed(self.check(tree, hint), tree)
        if not isinstance(code.type, List | Map):
            raise self.mismatch(code, "a list", tree)
        return code, code.type.item

    def counted(self, code: Code, each: int = 1) -> str:
        """A list that is about to be gone through, at a cost for each item."""
        if isinstance(code.type, Map):
            self.function.cost += each * len(code.type.key.values)
            return code.source
        return code.fresh if code.fresh and each == 1 else f"over({code.fresh or code.source}, {each})"

    def weighed(self, code: Code) -> str:
        """A value that is about to be compared or shown in full."""
        if not is_bulky(code.type):
            self.function.cost += cells(code.type) // 4
            return code.source
        if isinstance(code.type, List) and not is_bulky(code.type.item):
            each = 1 + cells(code.type.item) // 4
            is_written_out = code.fresh == code.source  # so each item has been counted as it was checked
            return code.source if is_written_out or (code.fresh and each == 1) else f"over({code.source}, {each})"
        return f"weigh({code.source})"

    @contextmanager
    def item(self, kind: Type, name: str | None) -> Iterator[str]:
        """Within a pass over a list, an item that has no name is `it`, and its fields are names of their own."""
        variable, outer = Code(self.program.variable(), kind), (self.names, self._locals, self.doubtful)
        if name is None:
            fields = self.fields(variable)
            self.names, self.doubtful = (
                self.names | fields | {"it": variable},
                self.doubtful | (fields.keys() & self._locals),
            )
        else:
            self.names, self._locals, self.doubtful = (
                self.names | {name: advice.Item(*variable)},
                self._locals | {name},
                self.doubtful - {name},
            )
        whose = self.whose
        if name in (None, BOT) and self.symbols.sides.is_side(kind):
            self.whose = variable.source
        try:
            yield variable.source
        finally:
            self.whose = whose
            self.names, self._locals, self.doubtful = outer

    def fields(self, code: Code) -> Names:
        match code.type:
            case Record(fields=fields):
                return {name: Code(f"{code.source}[{at}]", fields[name]) for at, name in enumerate(fields)}
            case Choice(fields=fields, attributes=values):
                return {
                    name: Code(f"{self.program.constant(values[name])}[{code.source}]", fields[name]) for name in values
                }
            case Maybe(item):
                return self.fields(Code(f"need({code.source}, {self.program.constant('it')})", item))
            case Map(item, key):
                return {name: Code(f"{code.source}[{at}]", item) for at, name in enumerate(key.values)}
        return {}

    def arguments(self, tree: Syntax, parameters: Mapping[str, Type]) -> list[str]:
        name, *given = tree.children
        if len(given) != len(parameters):
            wanted = ", ".join(f"{each} ({kind})" for each, kind in parameters.items()) or "nothing"
            raise error("arguments", self.place(tree), name=name, wanted=wanted, count=len(given))
        for key in parameters:
            self.symbols.feed(f"{self.formula.meanings.get(id(tree))}.{name}", key, self.formula)
        return [self.expect(each, parameters[key], key).source for each, key in zip(given, parameters, strict=True)]

    def call(self, tree: Syntax, routine: Routine) -> Code:
        self.function.cost += routine.function.cost
        arguments = self.arguments(tree, routine.parameters)
        return Code(self.symbols.sides.called(routine.function.name, arguments, self.whose), routine.type)

    def named(self, tree: Syntax, noun: Noun[Built]) -> Built:
        """The entry that `name` or `name(...)` refers to."""
        if tree.kind not in ("name", "call"):
            raise error("name_needed", self.place(tree), text=self.quote(tree), kind=singular(noun.section))
        self.means(tree, noun.section)
        return self.symbols.use(noun, tree.children[0].value, self.start(tree))

    def means(self, tree: Syntax, meaning: str) -> None:
        self.formula.meanings[id(tree)] = meaning

    def local(self, tree: Syntax, name: str) -> Code:
        if name in self.doubtful:
            raise error("field_or_local", self.place(tree), name=name, **self.offer(tree, f"it.{name}"))
        if name not in self._locals and name in self.symbols.sections:
            kind, offer = singular(self.symbols.sections[name]), self.offer(tree, f"it.{name}")
            self.symbols.report.warn("field_hides", self.place(tree), name=name, kind=kind, **offer)
        if (code := self.names[name]) is None:
            raise AlreadyReportedError()
        self.means(tree, "local")
        self.symbols.locals_read.add(code.source)
        return code

    def order_of(self, code: Code) -> Choice | None:
        """Named values compare by their order."""
        kind = present(code.type)
        return kind if isinstance(kind, Choice) and kind is not self.symbols.action_type else None

    def by_key(self, code: Code, sign: str, tree: Syntax) -> Code:
        """The sum or the difference of two `number by K`."""
        assert isinstance(code.type, Map)
        kind = Map(SUM, code.type.key)
        self.function.cost += len(kind.key.values)
        return Code(f"added({code.source}, {sign}1, {self.expect(tree, kind).source})", kind)

    def is_known(self, tree: Syntax) -> bool:
        """Whether its meaning is clear without the type that is expected."""
        if tree.kind == "number":
            return tree.children[0] not in self.symbols.owners
        return tree.kind != "name" or tree.children[0] in self.names or tree.children[0] in self.symbols.sections

    def both(self, kind: Type, code: Code, tree: Syntax) -> Type:
        found = common(kind, code.type)
        if found is None:
            raise self.mismatch(code, kind, tree)
        return found

    def collected(self, comprehension: str, item: Type) -> Code:
        return Code(f"tuple({comprehension})", List(item), comprehension)

    def changed(self, code: Code, sign: str, items: Code) -> Code:
        kind = common(code.type, items.type) if sign == "+" else code.type
        assert isinstance(kind, List)
        return Code(
            f"{'joined' if sign == '+' else 'less'}({self.weighed(code)}, {self.weighed(items)})", List(kind.item)
        )

    def items(self, tree: Syntax, hint: Type, kind: Type) -> Code:
        """A list to add to or take from another. A single item counts as a list of one."""
        code = self.check(tree, hint)
        if present(code.type) is not ANY and common(kind, present(code.type)):
            return self.needed(code, tree)
        if common(kind, List(code.type)) is None:
            raise self.mismatch(code, kind.item if isinstance(kind, List) else kind, tree)
        return Code(alone := f"({code.source},)", List(code.type), alone)

    def passing(self, tree: Syntax) -> tuple[str | None, Syntax, list[Syntax]]:
        """Take `name in list where a where b` apart."""
        conditions: list[Syntax] = []
        while tree.kind == "where":
            tree, condition = tree.children
            conditions.insert(0, condition)
        if (
            tree.kind == "comparison"
            and tree.children[0].kind == "name"
            and tree.children[1].children == ["in"]
            and len(tree.children) == 3
        ):
            return tree.children[0].children[0].value, tree.children[2], conditions
        return None, tree, conditions

    def comprehension(self, tree: Syntax, result: Syntax | None, hint: Type) -> Code:
        name, source, conditions = self.passing(tree)
        if source.kind == "negation" and conditions and result is None:
            raise advice.negated_list(self, tree)
        items, kind = self.listed(source, ANY if result else hint)
        before = self.function.cost
        with self.item(kind, name) as variable:
            self.formula.items[id(tree)] = variable
            tests = "".join(f" if {self.expect(condition, YES_NO).source}" for condition in conditions)
            each = self.check(result, hint) if result else Code(variable, kind)
        cost, self.function.cost = self.function.cost - before + 2, before
        return self.collected(f"[{each.source} for {variable} in {self.counted(items, cost)}{tests}]", each.type)
