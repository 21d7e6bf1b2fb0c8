"""`actions`: what an Automa may do, and when that is possible."""

from dataclasses import replace

from ...faults import AlreadyReportedError
from ...reading.document import Node
from ...tree.ruleset import Compiled, Site
from ...tree.types import YES_NO
from .. import nouns
from ..nouns import Priority, Routine
from ..reasons import reached
from ..scope import Scope
from ..steps import steps
from ..steps.bodies import body
from ..steps.gates import confirm
from ..symbols import Symbols
from ..type_names import typed_names


def declare_action(symbols: Symbols, name: str, node: Node) -> Routine:
    """The signature alone. The body comes later, so that actions may call each other."""
    return Routine(symbols.program.function(f"actions.{name}", node), typed_names(symbols, node["takes"]), YES_NO)


def action_site(symbols: Symbols, name: str, node: Node) -> Site:
    own = replace(node, value={key: part for key, part in node.items() if key not in ("before", "after")})
    return symbols.site("action", f"actions.{name}", own, node["needs"].text)


def _gate(scope: Scope, name: str, node: Node, choosing: bool) -> str:
    """An action is possible if its `needs` holds and each priority list has something to choose from."""
    if node["choose"].broken:
        raise AlreadyReportedError()
    passed, closing = scope.open_test(scope.symbols.get(nouns.ACTION_SITE, name), node, node["needs"])
    for choice, priority, arguments, variable, text in _choices(scope, node["choose"]):
        is_read_later = variable in scope.symbols.locals_read
        if is_read_later and not choosing and priority.ranked is None:
            scope.symbols.report.error("random_in_condition", choice.place, name=text)
        routine = priority.choose if choosing or is_read_later else priority.among
        scope.function.cost += routine.function.cost
        with scope.function.block(f"if {passed}"):
            scope.function.emit(f"{variable} = {routine.function.name}({arguments})", choice)
            if routine is priority.choose:
                scope.function.emit(f"{passed} = {variable} is not None")
            else:
                scope.function.emit(f"{passed} = len({variable}) > 0")
                shown = f"{scope.symbols.program.constant(routine.type)}, {priority.site}"
                scope.function.emit(f"if not {passed}: among({shown}, {variable})", watched_only=True)
    scope.function.emit(closing, watched_only=True)
    return passed


def _choices(scope: Scope, node: Node) -> list[tuple[Node, Priority, str, str, str]]:
    """All are checked before any is compiled, since `can` makes only those choices that a later one reads."""
    found = []
    for local, choice in node.items():
        before, scope.names[local] = scope.inner(), None
        with scope.symbols.report.catching():
            checker, tree = before.parsed(choice)
            priority = checker.named(tree, nouns.PRIORITY)
            scope.symbols.feed(scope.function.path, local, checker.formula)
            arguments = ", ".join(checker.arguments(tree, priority.choose.parameters))
            found.append((choice, priority, arguments, scope.declare(local, priority.choose.type), checker.quote(tree)))
    return found


def can_action(symbols: Symbols, name: str, node: Node) -> Routine:
    parameters = symbols.get(nouns.ACTION, name).parameters
    scope = Scope.new(symbols, f"actions.{name}", node, parameters)
    scope.function.emit(f"return {bool(node['otherwise']) or _gate(scope, name, node, choosing=False)}")
    scope.function.close()
    return Routine(scope.function, parameters, YES_NO)


def action_body(symbols: Symbols, name: str, node: Node) -> Compiled:
    routine = symbols.get(nouns.ACTION, name)
    scope, site = Scope(symbols, routine.function), symbols.get(nouns.ACTION_SITE, name)
    scope.function.parameters = [scope.declare(*parameter) for parameter in routine.parameters.items()]
    scope.explain(site.path, node)
    if node["otherwise"] and not any(key in node for key in ("needs", "choose", "confirm")):
        symbols.report.error("needs_key", node["otherwise"].key_place, key="otherwise", other="needs")
    if node["needs"] or node["choose"] or node["confirm"] or node["question"]:
        unchosen = scope.inner()
        passed = _gate(scope, name, node, choosing=True)
        confirm(scope, node, passed, site.number)
        with scope.function.block(f"if not {passed}"):
            steps(unchosen, node["otherwise"])
            scope.function.emit(f"return {bool(node['otherwise'])}")
    scope.function.emit(f"H[{site.number}] += 1")
    reached(scope, "doing", site.path)
    body(scope, node)
    scope.function.emit("return True")
    return scope.function.close(steps=True)


def finish_actions(symbols: Symbols) -> list[tuple[Compiled, int]]:
    """Let the type `action` stand without the compiler. Gives each action's gate, if play may ask for any."""
    kind = symbols.action_type
    gates = symbols.every(nouns.CAN) if symbols.tests_any_action else {}
    parameters = {name: routine.parameters for name, routine in symbols.every(nouns.ACTION).items()}
    if not symbols.report.failed:
        kind.takes, kind.is_finished = parameters.__getitem__, True
    return [(gates[name].function.name, gates[name].function.cost) for name in kind.names if name in gates]


BUILDERS = [
    nouns.ACTION.built_by(declare_action),
    nouns.ACTION_SITE.built_by(action_site),
    nouns.CAN.built_by(can_action),
    nouns.ACTION_BODY.built_by(action_body),
]
