"""The built-in functions. To add one, write it here and describe it in docs/reference.md."""

from collections.abc import Callable

from ..faults import error
from ..tree.syntax import Syntax
from ..tree.types import ANY, NUMBER, ORDINAL, SUM, YES_NO, Choice, List, Map, Number, Type, present
from . import nouns
from .checker import Checker
from .codegen import Code, packed

Builtin = Callable[[Checker, Syntax, list[Syntax], Type], Code]
BUILTINS: dict[str, Builtin] = {}
GIVING_ITEMS = "first last without reverse sorted distinct flatten starting_at ahead copies ranked".split()  # noqa: SIM905


def builtin(*usages: str) -> Callable[[Callable[..., Code]], None]:
    """A usage such as `first(list, count)` gives the name, the number of arguments and the hint for a wrong call."""

    def register(compile_call: Callable[..., Code]) -> None:
        for usage in usages:
            BUILTINS[usage.split("(")[0]] = _counting_arguments(usage, compile_call)

    return register


def _counting_arguments(usage: str, compile_call: Callable[..., Code]) -> Builtin:
    def checked(checker: Checker, tree: Syntax, given: list[Syntax], hint: Type) -> Code:
        if not given or ("..." not in usage and len(given) != usage.count(",") + 1):
            raise error("usage", checker.place(tree), usage=usage, count=len(given))
        return compile_call(checker, usage.split("(")[0], hint, *map(_ungrouped, given))

    return checked


def _ungrouped(tree: Syntax) -> Syntax:
    return _ungrouped(tree.children[0]) if tree.kind == "group" else tree


def _numbers_in(checker: Checker, tree: Syntax) -> str:
    code, item = checker.listed(tree)
    if item is not ANY and not isinstance(item, Number):
        raise checker.mismatch(code, "a list of numbers", tree)
    return checker.counted(code)


@builtin("count(list)")
def _count(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    code, _ = checker.listed(items)
    return Code(f"len({code.fresh or code.source})", NUMBER)


@builtin("any(list)", "all(list)")
def _any(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    code, item = checker.listed(items)
    if items.kind == "where" and name == "all":
        whole, _ = checker.listed(checker.passing(items)[1])
        return Code(f"(len({code.fresh}) == len({whole.source}))", YES_NO)
    if item is YES_NO and items.kind != "where":
        return Code(f"{name}({checker.counted(code)})", YES_NO)
    if name == "all":
        raise error("usage", checker.place(items), usage="all(list where condition)", count=1)
    return Code(f"(len({code.fresh or code.source}) > 0)", YES_NO)


@builtin("sum(list)")
def _sum(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    return Code(f"sum({_numbers_in(checker, items)})", SUM)


@builtin("min(list, or several numbers ...)", "max(list, or several numbers ...)")
def _extreme(checker: Checker, name: str, hint: Type, *given: Syntax) -> Code:
    if len(given) == 1:
        return Code(f"{name}(filled({_numbers_in(checker, given[0])}))", SUM)
    return Code(f"{name}{packed(map(checker.number, given))}", SUM)


@builtin("abs(number)")
def _abs(checker: Checker, name: str, hint: Type, number: Syntax) -> Code:
    return Code(f"abs({checker.number(number)})", SUM)


@builtin("ordinal(number)")
def _ordinal(checker: Checker, name: str, hint: Type, number: Syntax) -> Code:
    return Code(checker.number(number), ORDINAL)


@builtin("numbers(first, last)")
def _numbers(checker: Checker, name: str, hint: Type, first: Syntax, last: Syntax) -> Code:
    return Code(f"numbers({checker.number(first)}, {checker.number(last)})", List(SUM))


@builtin("first(list, count)", "last(list, count)", "without(list, place)")
def _part(checker: Checker, name: str, hint: Type, items: Syntax, number: Syntax) -> Code:
    code, item = checker.listed(items, hint)
    return Code(f"{name}(over({code.source}, 1), {checker.number(number)})", List(item))


@builtin("reverse(list)")
def _reverse(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    code, item = checker.listed(items, hint)
    return Code(f"over({code.source}, 1)[::-1]", List(item))


@builtin("sorted(list)")
def _sorted(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    code, item = checker.listed(items, hint)
    if not isinstance(item, Number | Choice):
        raise checker.mismatch(code, "a list of numbers or of named values", items)
    return Code(f"tuple(sorted({checker.counted(code, 2)}))", List(item))


@builtin("distinct(list)")
def _distinct(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    code, item = checker.listed(items, hint)
    return Code(f"distinct({checker.weighed(code)})", List(item))


@builtin("flatten(list)")
def _flatten(checker: Checker, name: str, hint: Type, lists: Syntax) -> Code:
    code, inner = checker.listed(lists, hint)
    if not isinstance(inner, List | Map):
        raise checker.mismatch(code, "a list of lists", lists)
    return Code(f"flatten(weigh({code.source}))", List(inner.item))


@builtin("counts(list)")
def _counts(checker: Checker, name: str, hint: Type, items: Syntax) -> Code:
    code, item = checker.listed(items)
    if not isinstance(item, Choice):
        raise checker.mismatch(code, "a list of named values", items)
    checker.function.cost += len(item.values)
    return Code(f"counts({checker.counted(code)}, {len(item.values)})", Map(NUMBER, item))


def _item_and_list(checker: Checker, hint: Type, wanted: Syntax, items: Syntax) -> tuple[str, Type]:
    early = checker.check(wanted) if checker.is_known(wanted) else None
    code, item = checker.listed(items, early.type if early else hint)
    one = early or checker.check(wanted, item)
    checker.both(item, one, wanted)
    return f"{one.source}, {checker.weighed(code)}", item


@builtin("place(item, list)", "last_place(item, list)", "starting_at(item, list)")
def _place(checker: Checker, name: str, hint: Type, wanted: Syntax, items: Syntax) -> Code:
    arguments, item = _item_and_list(checker, hint, wanted, items)
    return Code(f"{name}({arguments})", List(item) if name == "starting_at" else NUMBER)


@builtin("ahead(item, list, steps)")
def _ahead(checker: Checker, name: str, hint: Type, wanted: Syntax, items: Syntax, steps: Syntax) -> Code:
    arguments, item = _item_and_list(checker, hint, wanted, items)
    return Code(f"ahead({arguments}, {checker.number(steps)})", item)


@builtin("copies(item, count)")
def _copies(checker: Checker, name: str, hint: Type, item: Syntax, count: Syntax) -> Code:
    code = checker.check(item, hint)
    return Code(f"copies({code.source}, {checker.number(count)})", List(code.type))


@builtin("every(type)")
def _every(checker: Checker, name: str, hint: Type, named: Syntax) -> Code:
    kind = present(checker.named(named, nouns.TYPE))
    if not isinstance(kind, Choice) or named.kind != "name":
        raise error("usage", checker.place(named), usage="every(a type that has `values`)", count=1)
    return Code(checker.program.constant(tuple(range(len(kind.values)))), List(kind))


@builtin("is_stand_in(data table)")
def _is_stand_in(checker: Checker, name: str, hint: Type, table: Syntax) -> Code:
    if table.kind != "name":
        raise error("usage", checker.place(table), usage="is_stand_in(a data table's name)", count=1)
    checker.named(table, nouns.DATA)
    return Code(str(bool(checker.symbols.rules["data"][checker.quote(table)]["stand_in"])), YES_NO)


@builtin("can(action)")
def _can(checker: Checker, name: str, hint: Type, action: Syntax) -> Code:
    symbols = checker.symbols
    is_value = action.kind in ("field", "index", "conditional")
    if action.kind in ("name", "call") and (word := action.children[0]) not in symbols.rules["actions"]:
        is_value = word in checker.names or word in symbols.sections or word in BUILTINS
    if not is_value:
        return checker.call(action, checker.named(action, nouns.CAN))
    symbols.tests_any_action = True
    return Code(f"possible({checker.expect(action, symbols.action_type).source})", YES_NO)


@builtin("ranked(priority list)")
def _ranked(checker: Checker, name: str, hint: Type, named: Syntax) -> Code:
    priority = checker.named(named, nouns.PRIORITY)
    if priority.ranked is None:
        raise error("random_in_condition", checker.place(named), name=checker.quote(named))
    return checker.call(named, priority.ranked)
