"""The built-in functions. Each gives the type of its result and its checked arguments, or else a whole expression."""

from collections.abc import Callable
from typing import Any

from ..faults import error
from ..messages import Phrase, phrase
from ..tree.expressions import Can, Constant, Function, Rows, Use
from ..tree.parts import Expr, types_of
from ..tree.types import ANY, NUMBER, ORDINAL, SUM, TEXT, YES_NO, Choice, List, Map, Maybe, Number, Type, present
from .advice import choice_in, mismatch
from .fitting import Fitting, needed
from .parser import Syntax
from .symbols import CAN, DATA, PRIORITY, TYPE

Checked = tuple[Any, ...] | Expr
Builtin = Callable[..., Checked]
BUILTINS: dict[str, tuple[str, Builtin]] = {}
GIVING_ITEMS = "first last without reverse sorted distinct flatten starting_at ahead copies ranked".split()


def builtin(*usages: str) -> Callable[[Builtin], None]:
    """A usage such as `first(list, count)` gives the name, the number of arguments and the hint for a wrong call."""
    return lambda check: BUILTINS.update({usage.partition("(")[0]: (usage, check) for usage in usages})


def usage_of(name: str) -> Phrase:
    parameters = BUILTINS[name][0].removeprefix(f"{name}(").removesuffix(")").split(", ")
    words = [each if each == "..." else phrase(f"parameter_{each}") for each in parameters]
    return phrase("usage_of_any", name=name, parameters=words)


def call_builtin(scope: Fitting, call: Syntax, hint: Type) -> Expr:
    (usage, check), given = BUILTINS[call.name], call.parts[1:]
    if not given or ("..." not in usage and len(given) != usage.count(",") + 1):
        raise error("usage", call.place, usage=usage_of(call.name), count=len(given))
    checked = check(scope, call, hint, *(each.ungrouped for each in given))
    return checked if isinstance(checked, Expr) else Function(call.span, checked[0], call.name, checked[1:])


def _numbers_in(scope: Fitting, tree: Syntax) -> Expr:
    items, item = scope.listed(tree)
    if item is not ANY and not isinstance(item, Number):
        raise mismatch(scope, items.type, phrase("a_list_of_numbers"), tree)
    return items


@builtin("count(list)")
def _count(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    return NUMBER, scope.listed(tree)[0]


@builtin("any(list)", "all(list)")
def _any(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    """Of a list of yes and no, they are `any_true` and `all_true`."""
    items, item = scope.listed(tree)
    if item is YES_NO and tree.kind != "where":
        return Function(call.span, YES_NO, f"{call.name}_true", (items,))
    if call.name == "all" and tree.kind != "where":
        raise error("usage", tree.place, usage=phrase("usage_of_all"), count=1)
    return YES_NO, items


@builtin("sum(list)", "min(numbers, ...)", "max(numbers, ...)")
def _of_numbers(scope: Fitting, call: Syntax, hint: Type, *given: Syntax) -> Checked:
    return (SUM, _numbers_in(scope, given[0])) if len(given) == 1 else (SUM, *map(scope.number, given))


@builtin("abs(number)", "ordinal(number)", "numbers(first, last)")
def _on_numbers(scope: Fitting, call: Syntax, hint: Type, *given: Syntax) -> Checked:
    return {"abs": SUM, "ordinal": ORDINAL, "numbers": List(SUM)}[call.name], *map(scope.number, given)


@builtin("first(list, count)", "last(list, count)", "without(list, place)", "reverse(list)", "distinct(list)")
def _same_items(scope: Fitting, call: Syntax, hint: Type, tree: Syntax, *number: Syntax) -> Checked:
    items, item = scope.listed(tree, hint)
    return List(item), items, *map(scope.number, number)


@builtin("sorted(list)")
def _sorted(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    items, item = scope.listed(tree, hint)
    if not isinstance(item, Number | Choice):
        raise mismatch(scope, items.type, phrase("a_list_to_sort"), tree)
    return List(item), items


@builtin("flatten(list)")
def _flatten(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    lists, inner = scope.listed(tree, hint)
    if not isinstance(inner, List | Map):
        raise mismatch(scope, lists.type, phrase("a_list_of_lists"), tree)
    return List(inner.item), lists


@builtin("counts(list)")
def _counts(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    items, item = scope.listed(tree)
    if not isinstance(item, Choice):
        raise mismatch(scope, items.type, phrase("a_list_of_named_values"), tree)
    return Map(NUMBER, item), items


@builtin("place(item, list)", "last_place(item, list)", "starting_at(item, list)", "ahead(item, list, steps)")
def _search(scope: Fitting, call: Syntax, hint: Type, wanted: Syntax, tree: Syntax, *steps: Syntax) -> Checked:
    early = scope.check(wanted) if scope.is_known(wanted) else None
    items, item = scope.listed(tree, early.type if early else hint)
    one = early or scope.check(wanted, item)
    scope.both(item, one, wanted)
    return {"starting_at": List(item), "ahead": item}.get(call.name, NUMBER), one, items, *map(scope.number, steps)


@builtin("copies(item, count)")
def _copies(scope: Fitting, call: Syntax, hint: Type, tree: Syntax, count: Syntax) -> Checked:
    item = scope.check(tree, hint)
    return List(item.type), item, scope.number(count)


@builtin("passage(text, headings, others)")
def _passage(scope: Fitting, call: Syntax, hint: Type, text: Syntax, *headings: Syntax) -> Checked:
    return Maybe(TEXT), scope.expect(text, Maybe(TEXT)), *(scope.expect(each, List(TEXT)) for each in headings)


@builtin("every(type)")
def _every(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    kind = present(scope.entry(tree, TYPE))
    if not isinstance(kind, Choice) or tree.kind != "name":
        raise error("usage", tree.place, usage=phrase("usage_of_every"), count=1)
    return List(kind), Constant(tree.span, List(kind), tuple(range(len(kind.values))))


@builtin("is_stand_in(table)")
def _is_stand_in(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    if tree.kind != "name":
        raise error("usage", tree.place, usage=phrase("usage_of_is_stand_in"), count=1)
    table = scope.entry(tree, DATA)
    return YES_NO, Constant(tree.span, YES_NO, bool(table.stand_in)), Rows(tree.span, List(table.row), table)


@builtin("can(action)")
def _can(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    symbols, is_value = scope.symbols, tree.kind in ("field", "index", "conditional")
    if tree.name and tree.name not in symbols.rules["actions"]:
        is_value = scope.has(tree.name) or tree.name in BUILTINS
    if is_value:
        symbols.tests_any_action = True
        return YES_NO, scope.expect(tree, symbols.action_type)
    action = scope.entry(tree, CAN)
    return Can(call.span, YES_NO, action, scope.arguments(tree, types_of(action.parameters)), scope.whose_for(action))


@builtin("ranked(priorities)")
def _ranked(scope: Fitting, call: Syntax, hint: Type, tree: Syntax) -> Checked:
    priority = scope.entry(tree, PRIORITY)
    if priority.is_random:
        raise error("random_in_condition", tree.place, name=tree.text)
    arguments = scope.arguments(tree, types_of(priority.parameters))
    return Use(call.span, List(priority.item.type), priority, arguments, scope.whose_for(priority))


@builtin("neighbours(space)", "distance(space, goals)", "toward(space, goals)")
def _on_a_map(scope: Fitting, call: Syntax, hint: Type, tree: Syntax, *goals: Syntax) -> Checked:
    symbols, expected = scope.symbols, choice_in(hint)
    if not (expected and expected.paths):
        maps = [name for name in symbols.owners.get(tree.text, []) if symbols.rules["types"][name]["paths"]]
        hint = symbols.get(TYPE, maps[0]) if len(maps) == 1 and not scope.is_known(tree) else ANY
    space = needed(scope.check(tree, hint))
    if not isinstance(board := space.type, Choice) or not board.paths:
        raise error("no_paths", tree.place, text=tree.text, found=board)
    kind = {"neighbours": List(board), "distance": NUMBER, "toward": board}[call.name]
    return kind, space, *(scope.one_or_more(each, List(board)) for each in goals)


@builtin("spread(number, list)")
def _spread(scope: Fitting, call: Syntax, hint: Type, pieces: Syntax, tree: Syntax) -> Checked:
    wanted = present(hint)
    key = wanted.key if isinstance(wanted, Map) else ANY
    spaces, item = scope.listed(tree, key)
    item = key if item is ANY else item
    if not isinstance(item, Choice) or item is scope.symbols.action_type:
        raise mismatch(scope, spaces.type, phrase("a_list_of_named_values"), tree)
    return Map(SUM, item), scope.number(pieces), spaces
