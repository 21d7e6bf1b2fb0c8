"""`winner`: one side, a list of those that share the win, or the priority list that decides."""

from ...faults import error, nearest
from ...reading.document import Node
from ...tree.types import Choice, List, common
from .. import nouns
from ..codegen import Code
from ..reasons import reached, step_path
from ..scope import Scope
from .blocks import verb


@verb("winner")
def _winner(scope: Scope, step: Node) -> None:
    symbols = scope.symbols
    if "side" not in symbols.rules["types"]:
        raise error("no_sides", step["winner"].key_place, near=nearest("side", symbols.rules["types"].keys()))
    side = symbols.use(nouns.TYPE, "side", step.place)
    checker, tree = scope.parsed(step["winner"])
    name = tree.children[0].value if tree.kind in ("name", "call") else ""
    is_a_value = name in scope.names or name in symbols.sections or (isinstance(side, Choice) and name in side.values)
    if name in symbols.rules["priorities"] and not is_a_value:
        choose = checker.named(tree, nouns.PRIORITY).choose
        if common(choose.type, side) is None:
            raise checker.mismatch(Code("", choose.type), side, tree)
        scope.function.cost += choose.function.cost
        arguments = ", ".join([*checker.arguments(tree, choose.parameters), "True"])
        winners = symbols.program.variable()
        scope.function.emit(f"{winners} = {choose.function.name}({arguments}) or ()", step)
        code = Code(winners, List(side))
    else:
        code = checker.check(tree, side)
    reached(scope, "winner", step_path(scope, step))
    is_shared = isinstance(code.type, List) and isinstance(side, Choice)
    source = checker.fit(code, List(side) if is_shared else side, tree).source
    scope.function.emit(f"{'share' if is_shared else 'finish'}({symbols.program.constant(side)}, {source})", step)
