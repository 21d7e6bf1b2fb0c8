"""`tables`: the first row whose condition holds gives the value."""

from ...faults import AlreadyReportedError
from ...reading.document import Node
from ...tree.ruleset import REMARKS
from ...tree.types import ANY
from .. import nouns
from ..nouns import Routine
from ..scope import Scope
from ..symbols import Symbols
from ..type_names import type_from, typed_names

TABLE_KEYS = ("takes", "type", *REMARKS)


def table_rows(node: Node) -> list[tuple[str, Node]]:
    return [(name, row) for name, row in node.items() if name not in TABLE_KEYS]


def declare_table(symbols: Symbols, name: str, node: Node) -> Routine:
    parameters = typed_names(symbols, node["takes"])
    scope = Scope.new(symbols, f"tables.{name}", node, parameters)
    declared = type_from(symbols, node["type"]) if node["type"] else None
    function, kind, whole = scope.function, declared or ANY, True
    for row_name, row in table_rows(node):
        site = symbols.site("table row", f"tables.{name}.{row_name}", row, row["when"].text)
        passed, closing = scope.open_test(site, row, row["when"])
        function.emit(closing, watched_only=True)
        with function.block(f"if {passed}"), symbols.report.catching():
            was_whole, whole = whole, False  # it stays so if a fault ends this block, and then the type is unknown
            checker, tree = scope.parsed(row["gives"])
            code = checker.expect(tree, declared, name) if declared else checker.check(tree, kind)
            kind, whole = checker.both(kind, code, tree), was_whole
            function.emit(f"H[{site.number}] += 1")
            function.emit(f"{passed} = {code.source}", row["gives"])
            function.emit(f"gives({symbols.program.constant(code.type)}, {site.number}, {passed})", watched_only=True)
            function.emit(f"return {passed}")
    function.emit("no_row()", node.key)
    function.close()
    if not whole:
        raise AlreadyReportedError()
    return Routine(function, parameters, kind)


BUILDERS = [nouns.TABLE.built_by(declare_table)]
