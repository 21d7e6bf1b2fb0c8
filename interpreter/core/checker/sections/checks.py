"""`checks`: conditions that must hold, at the top level or for a question, a command or a data table."""

from collections.abc import Mapping
from dataclasses import replace

from ...reading.document import Node
from ...tree.ruleset import Compiled
from ...tree.types import YES_NO, Type
from ..scope import Scope
from ..symbols import Symbols


def checks(symbols: Symbols, path: str, node: Node, parameters: Mapping[str, Type]) -> Compiled | None:
    """A function that gives the message of the first check that fails."""
    if not node.keys():
        return None
    scope = Scope.new(symbols, path, node, parameters)
    for _, check in node.items():
        with scope.function.block(f"if not {scope.expect(check['needs'], YES_NO)}", check["needs"]):
            scope.function.emit(f"return {scope.message(check['else'])}", check["else"])
    return scope.function.close()


def game_checks(symbols: Symbols) -> tuple[Compiled | None, list[Compiled]]:
    """The top-level checks as one function, and each alone, so that loading can try them one by one."""
    node = symbols.rules["checks"]
    if not node.keys():
        return None, []
    together, each = symbols.program.function("checks", node), []
    for name, check in node.items():
        symbols.keep_formulas(f"checks.{name}", check)
        alone = checks(symbols, "checks", replace(node, value={name: check}, key=check.key), {})
        assert alone
        together.cost += symbols.program.functions[alone].cost - 1
        together.emit(f"if r := {alone}(): return r", check)
        each.append(alone)
    return together.close(), each
