"""`flow`: the phases of a game."""

from ...model.ruleset import Compiled
from ...model.types import YES_NO
from ...reading.document import Node
from .. import nouns
from ..reasons import reached
from ..scope import Scope
from ..steps.bodies import body
from ..symbols import Symbols


def declare_phase(symbols: Symbols, name: str, node: Node) -> Compiled:
    scope = Scope.new(symbols, f"flow.{name}", node)
    symbols.keep_formulas(scope.function.path, node)
    scope.function.emit("back_to(None)", watched_only=True)
    if node["when"]:
        scope.function.emit(f"if not {scope.expect(node['when'], YES_NO)}: return", node["when"])
    scope.explain(scope.function.path, node)
    reached(scope, "phase", scope.function.path)
    body(scope, node)
    return scope.function.close(steps=True)


BUILDERS = [nouns.PHASE.built_by(declare_phase)]
