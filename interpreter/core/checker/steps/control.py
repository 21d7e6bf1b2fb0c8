"""Steps that decide what happens next."""

from ...faults import unknown
from ...reading.document import Node
from ...tree.types import SUM, List
from .. import nouns
from ..reasons import own_trail, reached, step_path
from ..scope import Scope
from .blocks import doing, steps, verb


@verb("try")
def _try(scope: Scope, step: Node) -> None:
    checker, tree = scope.parsed(step["try"])
    wanted, actions = List(scope.symbols.action_type), scope.symbols.rules["actions"]
    entries = tree.children if tree.kind == "list" else [tree]
    are_named = all(each.kind in ("name", "call") and each.children[0] in actions for each in entries)
    if are_named and any(each.kind == "call" and actions[each.children[0]]["takes"] for each in entries):
        done = " or ".join(doing(checker, each) for each in entries)
    else:
        done = f"yield from attempt(d + 1, {checker.fit(checker.items(tree, wanted, wanted), wanted, tree).source})"
    with own_trail(scope):
        reached(scope, "try", step_path(scope, step))
        with scope.function.block(f"if not ({done})", step["try"]):
            steps(scope.inner(), step["otherwise"])


def _grid(scope: Scope, node: Node) -> str:
    return scope.symbols.use(nouns.MARKER, node.text, node.place).name


def _with_marker(scope: Scope, grid: str) -> str:
    symbols, sides = scope.symbols, scope.symbols.sides
    return (
        f"{symbols.program.constant(grid)}, {sides.slot(symbols.get(nouns.MARKER, grid), sides.named_in(scope.names))}"
    )


@verb("play")
def _play(scope: Scope, step: Node) -> None:
    grid = _with_marker(scope, _grid(scope, step["play"]))
    with own_trail(scope):
        scope.function.emit(f"yield from play(d + 1, {grid})", step["play"])


@verb("start")
def _start(scope: Scope, step: Node) -> None:
    name = _grid(scope, step["start"])
    checker, tree = scope.parsed(step["at"])
    number = checker.expect(tree, SUM)
    scope.symbols.grid_starts.append((name, number, step["at"]))
    scope.function.emit(f"start({_with_marker(scope, name)}, {number.source})", step["at"])


@verb("go")
def _go(scope: Scope, step: Node) -> None:
    phases, target = scope.symbols.phases, step["go"]
    if target.text not in phases:
        raise unknown("phase", target.text, phases, target.place)
    scope.function.emit(f"raise Leave({phases.index(target.text)})", target)
