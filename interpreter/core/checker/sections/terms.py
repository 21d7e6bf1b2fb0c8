"""`terms`: named expressions."""

from collections.abc import Callable

from ...reading.document import Node
from ...tree.types import Type
from .. import nouns
from ..codegen import Code
from ..nouns import Routine
from ..scope import Scope
from ..symbols import Symbols
from ..type_names import type_from, typed_names


def formula(section: str, wanted: Type | None = None) -> Callable[[Symbols, str, Node], Routine]:
    """The builder of terms, derived state, score lines and measures."""

    def build(symbols: Symbols, name: str, node: Node) -> Routine:
        parameters = typed_names(symbols, node["takes"])
        scope = Scope.new(symbols, f"{section}.{name}", node, parameters)
        symbols.keep_formulas(scope.function.path, node)
        scope.explain(scope.function.path, node)
        kind, body = type_from(symbols, node["type"]) if node["type"] else wanted, node.main("is")
        code = Code(scope.expect(body, kind, name), kind) if kind else scope.value(body)
        scope.function.emit(f"return {code.source}", body)
        scope.function.close()
        return Routine(scope.function, parameters, code.type)

    return build


BUILDERS = [nouns.TERM.built_by(formula("terms"))]
