"""What can be told of an answer before it is given: a question's `among`, and the checks that go item by item."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from ...words.catalogue import catalogue
from ..faults import AutomaError
from ..reading.document import Node
from ..tree.ruleset import Compiled, Sieves, Template
from ..tree.syntax import Syntax
from ..tree.types import YES_NO, List, Map, Type, answer_item, cells, present, shown_width, widened
from .scope import Scope
from .symbols import Symbols


def among(symbols: Symbols, path: str, node: Node, kind: Type, parameters: Mapping[str, Type]) -> Compiled:
    """Gives the list. It may hold numbers past the answer's range, which the type refuses by itself."""
    scope = Scope.new(symbols, path, node, parameters)
    scope.function.emit(f"return {scope.expect(node, widened(List(answer_item(kind))))}", node)
    return scope.function.close()


def checked_among(
    symbols: Symbols, listed: Compiled, kind: Type, parameters: Mapping[str, Type], checks: Compiled | None
) -> Compiled:
    """`among` comes before the question's own checks, so that they may rely on it."""
    program, function = symbols.program, symbols.program.functions[listed]
    scope = Scope.new(symbols, function.path, function.node, parameters)
    answer, arguments = program.variable(), ", ".join(scope.function.parameters)
    scope.function.parameters.insert(0, answer)
    emit, item, whole = scope.function.emit, answer_item(kind), present(kind)
    emit(f"c = weigh({listed}({arguments}))")
    emit(f"g = weigh({answer} or ())" if isinstance(whole, List | Map) else f"g = ({answer},)")
    emit("g = tuple([r for r in g if r is not None])")
    if not isinstance(whole, List):
        emit("c, g = distinct(c), distinct(g)")
    emit("g = less(g, c)")
    shown, width = widened(List(item)), -(-shown_width(item) // cells(item))
    for condition, phrase, names in (
        ("g and c", "not_among", {"wrong": "g", "values": "c"}),
        ("g", "none_among", {"wrong": "g"}),
    ):
        template = Template(catalogue()[phrase], dict.fromkeys(names, shown), width, function.path)
        with scope.function.block(f"if {condition}"):
            emit(f"return {program.message(template, list(names.values()))}")
    if checks:
        emit(f"return {checks}({answer}, {arguments})")
    scope.function.cost += 30 + function.cost + (program.functions[checks].cost if checks else 0)
    return scope.function.close()


def sieves(symbols: Symbols, path: str, checks: Node, kind: Type, parameters: Mapping[str, Type]) -> Sieves:
    """A list has too many values to try. Only a check whose form makes it safe is used to leave items or sizes out."""
    found = Sieves([], [])
    for _, check in checks.items() if isinstance(kind, List) and "answer" not in parameters else ():
        scope = Scope.new(symbols, path, check, {"answer": kind, **parameters})
        with suppress(AutomaError):  # the check itself has reported it
            checker, tree = scope.parsed(check["needs"])
            for part in _joined(tree):
                if _only_counts(part) or _holds_for_less(part):
                    checker.function = function = symbols.program.function(path, check)
                    function.parameters = scope.function.parameters
                    function.emit(f"return {checker.expect(part, YES_NO).source}", check["needs"])
                    (found.sizes if _only_counts(part) else found.items).append(function.close())
        scope.function.close()
    return found


def names_checked(checks: Node, parameters: Mapping[str, Type]) -> list[str]:
    """At least all those that the checks read."""
    words = {word for _, check in checks.items() for word in re.findall(r"\w+", check["needs"].text)}
    return [name for name in parameters if name in words]


def _bare(tree: Syntax) -> Syntax:
    return _bare(tree.children[0]) if tree.kind == "group" else tree


def _joined(tree: Syntax) -> Iterator[Syntax]:
    """The conditions that `and` joins."""
    tree = _bare(tree)
    if tree.kind == "both":
        yield from (part for each in tree.children for part in _joined(each))
    else:
        yield tree


def _is_answer(tree: Syntax) -> bool:
    return tree.kind == "name" and tree.children[0] == "answer"


def _mentions(tree: Syntax) -> int:
    return sum(map(_is_answer, tree.walk()))


def _argument(tree: Syntax, function: str) -> Syntax | None:
    tree = _bare(tree)
    return (
        tree.children[1] if tree.kind == "call" and tree.children[0] == function and len(tree.children) == 2 else None
    )


def _only_counts(tree: Syntax) -> bool:
    counted = [_argument(each, "count") for each in tree.walk() if each.kind == "call"]
    return 0 < _mentions(tree) == sum(_is_answer(each) for each in counted if each)


def _holds_for_less(tree: Syntax) -> bool:
    """Whether a list that passes still passes when items are taken out."""
    if tree.kind == "comparison" and len(tree.children) == 3:
        left, sign, right = tree.children
        if sign.children == ["=="] and any(_has_no_repeats(*sides) for sides in ((left, right), (right, left))):
            return True
        listed = _argument(left, "count") if sign.children in (["<="], ["<"]) else None
    elif tree.kind == "negation":
        listed = _argument(tree.children[-1], "any")
    else:
        listed = _argument(tree, "all")
    return listed is not None and _mentions(tree) == 1 and _shrinks_with_answer(listed)


def _has_no_repeats(one: Syntax, other: Syntax) -> bool:
    """`answer == distinct(answer)`, or the same of their counts."""
    counted = _argument(one, "count"), _argument(other, "count")
    if counted[0] and counted[1]:
        one, other = counted[0], counted[1]
    return _argument(other, "distinct") == one and _mentions(one) == 1 and _shrinks_with_answer(one)


def _shrinks_with_answer(tree: Syntax) -> bool:
    """Of a list that names the answer once."""
    tree = _bare(tree)
    parts = tree.children
    if tree.kind in ("where", "each"):
        source = parts[0] if tree.kind == "where" else parts[1]
        names_item = source.kind == "comparison" and len(source.children) == 3 and source.children[1].children == ["in"]
        return _shrinks_with_answer(source.children[2] if names_item else source)
    if tree.kind in ("field", "sum"):
        return _shrinks_with_answer(parts[0])
    return _is_answer(tree)
