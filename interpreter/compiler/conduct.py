"""What an Automa does and asks: actions, phases, commands, questions and checks."""

import re
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace

from ..faults import AutomaError, Fault, error
from ..model.ruleset import Command, Compiled, Question, Site
from ..model.types import TEXT, YES_NO, List, Map, Maybe, Record, Slot, Type, blank, common, present, widened
from ..reading.document import Node
from ..text.value_codec import decode
from .decisions import Priority, confirm
from .declarations import sound, type_from, typed_names
from .scope import Scope
from .steps import speak, steps
from .symbols import Routine, Symbols

CHANGE = re.compile(r"(let|move) |[^\"']*(?<![=<>!])=(?!=)")  # how a step that is no action begins


def declare_action(symbols: Symbols, name: str, node: Node) -> Routine:
    """The signature alone. The body comes later, so that actions may call each other."""
    return Routine(symbols.program.function(f"actions.{name}", node), typed_names(symbols, node["takes"]), YES_NO)


def action_site(symbols: Symbols, name: str, node: Node) -> Site:
    own = replace(node, value={key: part for key, part in node.items() if key not in ("before", "after")})
    return symbols.site("action", f"actions.{name}", own, node["needs"].text)


def _gate(scope: Scope, name: str, node: Node, choosing: bool) -> str:
    """An action is possible if its `needs` holds and each priority list has something to choose from."""
    if node["choose"].style == "broken":
        raise AutomaError()  # the schema has reported it
    passed, closing = scope.open_test(scope.symbols.get("actions/site", name), node["needs"])
    for choice, priority, arguments, variable, text in _choices(scope, node["choose"]):
        is_read_later = ("locals", variable) in scope.symbols.used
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
            priority: Priority = checker.named(tree, "priorities")
            arguments = ", ".join(checker.arguments(tree, priority.choose.parameters))
            found.append((choice, priority, arguments, scope.declare(local, priority.choose.type), checker.quote(tree)))
    return found


def can_action(symbols: Symbols, name: str, node: Node) -> Routine:
    parameters = symbols.get("actions", name).parameters
    scope = Scope.new(symbols, f"actions.{name}", node, parameters)
    scope.function.emit(f"return {_gate(scope, name, node, choosing=False)}")
    scope.function.close()
    return Routine(scope.function, parameters, YES_NO)


def action_body(symbols: Symbols, name: str, node: Node) -> Compiled:
    routine: Routine = symbols.get("actions", name)
    scope, site = Scope(symbols, routine.function), symbols.get("actions/site", name)
    scope.function.parameters = [scope.declare(*parameter) for parameter in routine.parameters.items()]
    if node["needs"] or node["choose"] or node["confirm"]:
        passed = _gate(scope, name, node, choosing=True)
        confirm(scope, node, passed, site.number)
        scope.function.emit(f"if not {passed}: return False")
    scope.function.emit(f"H[{site.number}] += 1")
    _body(scope, node)
    scope.function.emit("return True")
    return scope.function.close(steps=True)


def _body(scope: Scope, node: Node) -> None:
    """The `after` steps also run when `go` or `winner` cuts the others short."""
    function = scope.function
    steps(scope.inner(), node["before"])
    with ExitStack() as guarded:
        if node["after"]:
            function.emit("left = None")
            guarded.enter_context(function.block("try"))
        speak(scope, node)
        steps(scope.inner(), node["do"])
    if node["after"]:
        function.emit("except Leave as leave: left = leave")
        steps(scope, node["after"])
        function.emit("if left: raise left")


def declare_phase(symbols: Symbols, name: str, node: Node) -> Compiled:
    scope = Scope.new(symbols, f"flow.{name}", node)
    if node["when"]:
        scope.function.emit(f"if not {scope.expect(node['when'], YES_NO)}: return", node["when"])
    _body(scope, node)
    return scope.function.close(steps=True)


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
        alone = checks(symbols, "checks", replace(node, value={name: check}, key=check.key), {})
        assert alone
        together.cost += symbols.program.functions[alone].cost - 1
        together.emit(f"if r := {alone}(): return r", check)
        each.append(alone)
    return together.close(), each


def declare_command(symbols: Symbols, name: str, node: Node) -> Command:
    path, parameters = f"commands.{name}", typed_names(symbols, node["takes"])
    for question in node["at"]:
        if question.text not in symbols.rules["questions"] and node["at"].style != "broken":
            symbols.report.unknown("question", question.text, symbols.rules["questions"].keys(), question.place)
    scope = Scope.new(symbols, path, node, parameters)
    _body(scope, node)
    at, refusal = [question.text for question in node["at"]], checks(symbols, path, node["checks"], parameters)
    typed = Record(name, parameters, [[Slot(each) for each in parameters]])
    example = decode(typed, node["example"]) if sound(node["example"]) else None
    return Command(name, node["about"].text.strip(), parameters, at, example, refusal, scope.function.close(steps=True))


def declare_question(symbols: Symbols, name: str, node: Node) -> Question:
    path, parameters = f"questions.{name}", typed_names(symbols, node["takes"])
    die = symbols.use("dice", node["roll"].text, node["roll"].place) if sound(node["roll"]) else None
    kind = type_from(symbols, node["type"]) if node["type"] else die.type if die else None
    if (
        die
        and kind
        and not common(die.type, kind.item if isinstance(kind, Map) or (isinstance(kind, List) and kind.size) else kind)
    ):
        raise error("key_needs", node["roll"].key_place, needed=f"{die.type}, or a fixed number of them", found=kind)
    given = [key for key in ("default", "checks", "example", "auto") if node[key]]
    if kind is None and (untyped := [key for key in given if not (key == "auto" and node[key].is_list)]):
        raise AutomaError(*(Fault("needs_key", node[key].key_place, {"key": key, "other": "type"}) for key in untyped))

    def part(key: str, compile_part: Callable[[Scope, Node], str]) -> Compiled | None:
        if not node[key]:
            return None
        scope = Scope.new(symbols, path, node, parameters)
        scope.function.emit(f"return {compile_part(scope, node[key])}", node[key])
        return scope.function.close()

    example = None
    with symbols.report.catching():
        example = decode(kind, sound(node["example"])) if kind and node["example"] else None
    return Question(
        name,
        kind,
        parameters,
        node.key_place,
        text=part("text", Scope.message) or "",
        when=part("when", lambda scope, when: scope.expect(when, YES_NO)),
        default=part("default", lambda scope, default: scope.expect(default, kind or YES_NO, name)),
        offers=part("offers", lambda scope, offers: scope.expect(offers, List(Maybe(TEXT)))),
        checks=checks(symbols, path, node["checks"], {"answer": kind, **parameters}) if kind else None,
        auto=symbols.program.function(f"{path}.auto", node["auto"]).name if node["auto"] else None,
        die=die,
        example=example,
    )


def question_auto(symbols: Symbols, name: str, node: Node) -> bool:
    """The answer for unattended play: an expression, a list of values, or steps that set `answer`."""
    question: Question = symbols.get("questions", name)
    if question.auto:
        scope = Scope(symbols, symbols.program.functions[question.auto])
        scope.function.parameters = [scope.declare(*parameter) for parameter in question.parameters.items()]
        kind, auto = question.type or YES_NO, node["auto"]
        if auto.is_list and auto.value and not _lists_values(symbols, kind, auto):
            answer = scope.declare("answer", widened(kind))
            scope.function.emit(f"{answer} = {symbols.program.constant(() if isinstance(kind, List) else blank(kind))}")
            steps(scope, auto)
            auto = auto.holding("answer")
        scope.function.emit(f"return {_written_out(scope, kind, auto) or scope.expect(auto, kind, name)}", auto)
        scope.function.close(steps=True)
    return True


def _lists_values(symbols: Symbols, kind: Type, auto: Node) -> bool:
    """A list that can be read as steps is steps."""
    if not isinstance(present(kind), List | Map) or any(item.is_mapping or CHANGE.match(item.text) for item in auto):
        return False
    return not all(item.text.split("(")[0].strip() in symbols.rules["actions"] for item in auto)


def _written_out(scope: Scope, kind: Type, node: Node) -> str | None:
    """A list of values as `example` would have it. One that uses a name of the rules is an expression."""
    words = set(re.findall(r"\w+", node.text))
    if node.is_list and not any(word in scope.names or word in scope.symbols.sections for word in words):
        with suppress(AutomaError):
            value = decode(kind, sound(node))
            scope.symbols.used |= {("actions", word) for word in words}
            return scope.symbols.program.constant(value)
    return None
