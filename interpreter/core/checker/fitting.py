"""Making an expression fit the type that is needed. What only play can tell becomes a `Fit`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from ..faults import error
from ..messages import phrase
from ..reading.spans import Span
from ..tree.expressions import Arithmetic, Fit, Listed
from ..tree.parts import Expr
from ..tree.types import ANY, SUM, Choice, List, Map, Maybe, Number, Type, always_fits, common, present
from .advice import A_LIST, mismatch
from .names import Names
from .parser import Syntax
from .symbols import Built, Stage, noun


def holds_counts(kind: Type) -> bool:
    return isinstance(kind, Map) and isinstance(kind.item, Number)


def needed(value: Expr) -> Expr:
    """It must not be none."""
    return Fit(value.span, value.type.item, value, value.span.text) if isinstance(value.type, Maybe) else value


def list_changed(span: Span, whole: Expr, sign: str, items: Expr) -> Expr:
    kind = common(whole.type, items.type) if sign == "+" else whole.type
    assert isinstance(kind, List)
    return Arithmetic(span, List(kind.item), (whole, items), (sign,))


class Fitting(Names, ABC):
    @abstractmethod
    def check(self, tree: Syntax, hint: Type = ANY) -> Expr:
        """`hint` is the type that is expected, by which a bare word such as `red` is known."""

    def expect(self, tree: Syntax, wanted: Type, name: str = "") -> Expr:
        return self.fit(self.check(tree, wanted), wanted, tree, name)

    def number(self, tree: Syntax) -> Expr:
        return self.expect(tree, SUM)

    def fit(self, value: Expr, wanted: Type, tree: Syntax, name: str = "") -> Expr:
        if isinstance(value.type, Map) and isinstance(wanted, List):
            value = Fit(value.span, List(value.type.item, len(value.type.key.values)), value)
        if isinstance(value.type, Number) and isinstance(spaces := present(wanted), Choice) and spaces.is_numbered:
            value = Fit(value.span, spaces, value)
        if common(value.type, wanted) is None:
            raise mismatch(self, value.type, wanted, tree)
        if not isinstance(wanted, Maybe):
            value = needed(value)
        if value.type is not ANY and (wanted is SUM or always_fits(value.type, wanted)):
            return value
        return Fit(value.span, wanted, value, name or tree.text)

    def as_declared(self, value: Expr, kind: Type) -> Expr:
        """A rule that says its type has that one, though its value may be known more closely."""
        return value if value.type is kind else Fit(value.span, kind, value)

    def both(self, kind: Type, value: Expr, tree: Syntax) -> Type:
        """The type that holds that kind and this value."""
        found = common(kind, value.type)
        if found is None:
            raise mismatch(self, value.type, kind, tree)
        return found

    def listed(self, tree: Syntax, hint: Type = ANY) -> tuple[Expr, Type]:
        """A list, or the values of a map, and the type of its items."""
        value = needed(self.check(tree, hint))
        if not isinstance(value.type, List | Map):
            raise mismatch(self, value.type, A_LIST, tree)
        return value, value.type.item

    def items(self, tree: Syntax, hint: Type, kind: Type) -> Expr:
        """A list to add to or take from one of that kind. A single item counts as a list of one."""
        value = self.check(tree, hint)
        if present(value.type) is not ANY and common(kind, present(value.type)):
            return needed(value)
        if common(kind, List(value.type)) is None:
            raise mismatch(self, value.type, kind.item if isinstance(kind, List) else kind, tree)
        return Listed(value.span, List(value.type), (value,))

    def one_or_more(self, tree: Syntax, wanted: List) -> Expr:
        return self.fit(self.items(tree, wanted, wanted), wanted, tree)

    def by_key(self, span: Span, counts: Expr, sign: str, tree: Syntax) -> Arithmetic:
        """The sum or the difference of two `number by K`."""
        assert isinstance(counts.type, Map)
        kind = Map(SUM, counts.type.key)
        return Arithmetic(span, kind, (counts, self.expect(tree, kind)), (sign,))

    def order_of(self, value: Expr) -> Choice | None:
        """Named values compare by their order."""
        kind = present(value.type)
        return kind if isinstance(kind, Choice) and kind is not self.symbols.action_type else None

    def entry(self, tree: Syntax, stage: Stage[Built]) -> Built:
        """What `name` or `name(...)` refers to."""
        if not tree.name:
            raise error("name_needed", tree.place, text=tree.text, kind=noun(stage.section))
        return self.symbols.use(stage, tree.name, tree.span)

    def arguments(self, tree: Syntax, parameters: Mapping[str, Type]) -> tuple[Expr, ...]:
        given = tree.parts[1:]
        if len(given) != len(parameters):
            wanted = [phrase("parameter", name=name, type=kind) for name, kind in parameters.items()]
            raise error("arguments", tree.place, name=tree.name, wanted=wanted or phrase("no_values"), count=len(given))
        return tuple(self.expect(each, parameters[key], key) for each, key in zip(given, parameters, strict=True))
