"""Maps: a type's `paths`, and the functions that follow them."""

import re
from itertools import pairwise

from ..faults import error, unknown
from ..reading.document import Node
from ..tree.syntax import Syntax
from ..tree.types import ANY, NUMBER, SUM, Choice, List, Map, Type, present
from . import nouns
from .checker import Checker, choice_in
from .codegen import Code
from .functions import builtin
from .symbols import Symbols, sound


def read_paths(symbols: Symbols, board: Choice, node: Node) -> tuple[tuple[int, ...], ...]:
    """`[1-2-3, 3-keep]`, or each space with some of its neighbours. A path goes both ways."""

    def chain(written: Node) -> list[int]:
        spaces = []
        for name in re.finditer(r"[^\s,\[\]\u2013-]+", written.text):
            if name[0] not in board.values:
                raise unknown(board.name, name[0], board.values, written.at(name.start()))
            spaces.append(board.values.index(name[0]))
        return spaces

    neighbours: list[set[int]] = [set() for _ in board.values]
    for entry in sound(node).children():
        with symbols.report.catching():
            spaces = chain(entry)
            if node.is_mapping:
                pairs = [(one, other) for one in chain(entry.key or entry) for other in spaces]
            else:
                pairs = list(pairwise(spaces))
            if (node.is_list and not pairs) or any(one == other for one, other in pairs):
                raise error("bad_path", entry.place, example="-".join(board.values[:2]))
            for one, other in pairs:
                neighbours[one].add(other)
                neighbours[other].add(one)
    return tuple(tuple(sorted(each)) for each in neighbours)


def _space(checker: Checker, tree: Syntax, hint: Type) -> tuple[str, Choice]:
    if not checker.is_known(tree) and not _is_map(hint):
        maps = [name for name, node in checker.symbols.rules["types"].items() if node["paths"]]
        owners = [name for name in checker.symbols.owners.get(checker.quote(tree), []) if name in maps]
        hint = checker.symbols.get(nouns.TYPE, owners[0]) if len(owners) == 1 else ANY
    code = checker.needed(checker.check(tree, hint if _is_map(hint) else ANY), tree)
    if not isinstance(code.type, Choice) or not code.type.paths:
        raise error("no_paths", checker.place(tree), text=checker.quote(tree), found=code.type)
    return code.source, code.type


def _is_map(kind: Type) -> bool:
    board = choice_in(kind)
    return board is not None and bool(board.paths)


@builtin("neighbours(space)")
def _neighbours(checker: Checker, name: str, hint: Type, space: Syntax) -> Code:
    source, board = _space(checker, space, hint)
    return Code(f"{checker.program.constant(board.paths)}[{source}]", List(board))


@builtin("distance(space, other space or list)", "toward(space, other space or list)")
def _way(checker: Checker, name: str, hint: Type, space: Syntax, goals: Syntax) -> Code:
    source, board = _space(checker, space, hint)
    wanted = List(board)
    listed = checker.fit(checker.items(goals, wanted, wanted), wanted, goals)
    checker.function.cost += 2 + (len(board.paths) + sum(map(len, board.paths))) // 16
    arguments = f"{checker.program.constant(board)}, {source}, {checker.weighed(listed)}"
    return Code(f"{name}({arguments})", NUMBER if name == "distance" else board)


@builtin("spread(number, list)")
def _spread(checker: Checker, name: str, hint: Type, pieces: Syntax, spaces: Syntax) -> Code:
    wanted = present(hint)
    key = wanted.key if isinstance(wanted, Map) else ANY
    code, item = checker.listed(spaces, key)
    item = key if item is ANY else item
    if not isinstance(item, Choice) or item is checker.symbols.action_type:
        raise checker.mismatch(code, "a list of named values", spaces)
    checker.function.cost += len(item.values)
    arguments = f"{checker.number(pieces)}, {checker.counted(code)}, {len(item.values)}"
    return Code(f"spread({arguments})", Map(SUM, item))
