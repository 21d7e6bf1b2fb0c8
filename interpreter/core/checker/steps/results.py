"""Where a step's result goes."""

from ...faults import error
from ...reading.document import Node
from ...tree.syntax import Syntax
from ...tree.types import ANY, List, Map, Maybe, Type, common, widened
from ..advice import whole_changed
from ..assignments import store
from ..checker import Checker
from ..codegen import Code
from ..scope import Scope


def new_local(scope: Scope, name: str, value: Code, checker: Checker, written: Syntax, step: Node) -> None:
    innermost = kind = widened(value.type)
    while isinstance(innermost, List | Maybe):
        innermost = innermost.item
    if innermost is ANY:
        raise error("unknown_content", step.place, name=name)
    source = checker.fit(value, kind, written, name).source
    variable = scope.declare(name, kind)
    scope.symbols.stored[variable] = [value]
    scope.symbols.locals[variable] = (name, step)
    scope.function.emit(f"{variable} = {source}", step)


def into(scope: Scope, step: Node, source: str, kind: Type, usual_name: str = "") -> None:
    """A result goes into the state or local that `into` names, or else into a new local."""
    result = Code(scope.symbols.program.variable(), kind)
    scope.function.emit(f"{result.source} = {source}", step)
    if node := step["into"] or (usual_name and step.holding(usual_name)):
        checker, target = scope.parsed(node)
        name = target.children[0].value if target.kind == "name" else ""
        if name and name not in scope.names and scope.symbols.sections.get(name) != "state":
            new_local(scope, name, result, checker, target, node)
            return
        cost, held = scope.function.cost, checker.check(target).type
        scope.function.cost = cost  # this look at the target runs no code
        if not common(held, kind) and not (isinstance(kind, Map) and isinstance(held, List)):
            raise whole_changed(checker, target, held, kind)
        store(checker, target, result, target, node)
