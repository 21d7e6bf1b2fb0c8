"""`do_all`: each of some actions that is possible, in order."""

from ...reading.document import Node
from ...tree.types import List
from ..reasons import own_trail
from ..scope import Scope
from .blocks import steps, verb


@verb("do_all")
def _do_all(scope: Scope, step: Node) -> None:
    function, node, wanted = scope.function, step["do_all"], List(scope.symbols.action_type)
    checker, tree = scope.parsed(node)
    actions = checker.fit(checker.items(tree, wanted, wanted), wanted, tree)
    done, action = scope.symbols.program.variable(), scope.symbols.program.variable()
    function.emit(f"{done} = False")
    with function.block(f"for {action} in over({actions.source}, 2)", node), own_trail(scope):
        function.emit(f"{done} |= yield from attempt(d + 1, ({action},))", node)
    with function.block(f"if not {done}", node):
        steps(scope.inner(), step["otherwise"])
