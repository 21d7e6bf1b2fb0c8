"""A list of steps, the loops and conditions around a verb, and the steps that are one line."""

import re
from collections.abc import Callable
from contextlib import ExitStack

from ...faults import AlreadyReportedError, AutomaError, error
from ...reading.document import Node
from ...reading.schema import mended
from ...tree.syntax import Syntax
from ...tree.types import ANY, SUM, YES_NO, List
from .. import nouns
from ..advice import Item, tight
from ..assignments import assign, move
from ..checker import Checker, choice_in
from ..locator import Locator
from ..places import move_to
from ..reasons import own_trail, reached, step_path
from ..scope import Scope
from ..sides import BOT
from .gates import confirm, refuse_question
from .results import new_local

Verb = Callable[[Scope, Node], None]
VERBS: dict[str, Verb] = {}


def verb(*names: str) -> Callable[[Verb], Verb]:
    def register(compile_step: Verb) -> Verb:
        VERBS.update(dict.fromkeys(names, compile_step))
        return compile_step

    return register


def steps(scope: Scope, node: Node) -> None:
    for step in node:
        known = dict(scope.names)
        with scope.symbols.report.catching():
            if step.broken:
                raise AlreadyReportedError()
            (_mapping if step.is_mapping else _line)(scope, step)
            continue
        # What the faulty step would have named stays quiet, so that one fault gives one message.
        for name in re.findall(r"(?:\blet|into:|ask:|roll:) (\w+)", step.text):
            if scope.symbols.sections.get(name) != "state":
                scope.names[name] = known.get(name)


def _mapping(scope: Scope, step: Node) -> None:
    """A loop, and within it `if`, wrap the one verb. Only `say`, `note` and `do` go together, in the order written."""
    verbs = [key for key in step.keys() if key in VERBS]
    if not verbs and step.keys():
        raise error("no_verb", step.place, key=step.keys()[0])
    if not verbs or (len(verbs) > 1 and not set(verbs) <= {"say", "note", "do"}):
        raise error("one_verb", step.place, found=" and ".join(verbs) or "none", known=", ".join(VERBS))
    if step["else"] and "if" not in step and "confirm" not in step:
        if "case" in step:
            raise else_for_otherwise(step["else"].key or step)
        raise error("needs_key", step["else"].key_place, key="else", other="if")
    refuse_question(step["if"])
    function = scope.function
    loop = next((step[key] for key in ("each", "repeat", "until") if step[key]), None)
    with ExitStack() as blocks:
        if loop:
            # `until` alone runs at least once, so what its verb names stays in reach.
            scope = scope if loop is step["until"] else scope.inner()
            if _is_for_each_bot(scope, step):
                turn, before_loop = f"S[{scope.symbols.get(nouns.STATE, BOT).slot}]", scope.symbols.program.variable()
                function.emit(f"{before_loop} = {turn}")
                blocks.callback(function.emit, f"{turn} = {before_loop}")
            blocks.enter_context(function.block(_loop(scope, step), loop))
            # Each pass pays for itself. The price is known only once the body is written, so it is filled in below.
            toll, before = len(function.lines), function.cost
            function.emit("spend", step)
        if loop or step["if"] or step["confirm"]:
            with own_trail(scope):
                _branches(scope, step)
        else:
            _verbs(scope, step)
        if step["until"]:
            function.emit(f"if {scope.expect(step['until'], YES_NO)}: break", step["until"])
        if loop:
            line = function.lines[toll]
            function.lines[toll] = line._replace(text=f"{line.text}({function.cost - before + 2})")
            function.cost = before


def else_for_otherwise(key: Node) -> AutomaError:
    return error("spelling", key.place, found="else", ours="otherwise", mend=mended(key, "otherwise"))


def _branches(scope: Scope, step: Node) -> None:
    path = step_path(scope, step)
    if step["each"]:
        reached(scope, "each", path)
    if not step["if"] and not step["confirm"]:
        _verbs(scope, step)
        return
    passed = scope.expect(step["if"], YES_NO) if step["if"] else "True"
    if step["confirm"]:
        passed = _confirmed(scope, step, path, passed)
    with scope.function.block(f"if {passed}", step["if"]):
        if not step["confirm"]:
            reached(scope, "if", path)
        _verbs(scope.inner(), step)
    with scope.function.block("else", step["else"]):
        if step["else"] and not step["confirm"]:
            reached(scope, "if", path, result=False)
        steps(scope.inner(), step["else"])


def _confirmed(scope: Scope, step: Node, path: str, condition: str) -> str:
    passed = scope.symbols.program.variable()
    scope.function.emit(f"{passed} = {condition}", step["if"])
    if step["if"]:
        reached(scope, "if", path, passed)
    confirm(scope, step, passed, scope.symbols.site("step", path, step).number)
    return passed


def _verbs(scope: Scope, step: Node) -> None:
    for key in step.keys():
        if key in VERBS:
            VERBS[key](scope, step)


def _is_for_each_bot(scope: Scope, step: Node) -> bool:
    """`each: bot in ...` gives each the turn, so that the actions within are that bot's too."""
    return bool(scope.symbols.sides.bots) and step["each"].text.split()[:2] == [BOT, "in"]


def _loop(scope: Scope, step: Node) -> str:
    if step["repeat"]:
        return f"for {scope.symbols.program.variable()} in range({scope.expect(step['repeat'], SUM)})"
    if not step["each"]:
        return "while True"
    checker, tree = scope.parsed(step["each"])
    name, _, _ = checker.passing(tree)
    if name is None:
        named = f"item in {tight(checker, tree)}"
        raise error("each_needs_name", checker.place(tree), ours=named, **checker.offer(tree, named))
    items = checker.comprehension(tree, None, ANY)
    assert isinstance(items.type, List)
    if _is_for_each_bot(scope, step):
        turn = scope.symbols.get(nouns.STATE, BOT)
        scope.names.pop(BOT, None)
        return f"for S[{turn.slot}] in {checker.fit(items, List(turn.type), tree).source}"
    scope.symbols.feed(scope.function.path, name, checker.formula)
    scope.names[name] = item = Item(scope.declare(name, items.type.item), items.type.item)
    return f"for {item.source} in {items.fresh}"


def _line(scope: Scope, step: Node) -> None:
    if as_typed := re.fullmatch(r"([\w.\[\]]+) *(?:([+-])|=([+-]) ) *(\w[^=]*)", step.text):
        ours = f"{as_typed[1]} {as_typed[2] or as_typed[3]}= {as_typed[4]}"
        offer = Locator(step).offer(0, len(step.text), ours)
        raise error(
            "spelling", Locator(step).span(as_typed.end(1), len(step.text)), found=step.text, ours=ours, **offer
        )
    checker, tree = scope.parsed(step, "step")
    if tree.kind == "let":
        name, value = tree.children
        scope.symbols.feed(scope.function.path, name.value, checker.formula)
        new_local(scope, name.value, checker.check(value), checker, value, step)
    elif tree.kind == "assign":
        scope.symbols.feed(scope.function.path, checker.quote(tree.children[0]), checker.formula)
        assign(checker, step, *tree.children)
    elif tree.kind == "move":
        move(checker, step, *tree.children)
    elif tree.kind == "move_to":
        move_to(checker, step, *tree.children)
    else:
        name = tree.children[0] if tree.kind in ("name", "call") else ""
        if not name or (name not in scope.symbols.rules["actions"] and name in scope.names):
            if choice_in(checker.check(tree).type) is scope.symbols.action_type:
                raise error(
                    "needs_try", checker.place(tree), text=step.text, **Locator(step).offer_step("try", step.text)
                )
            raise error("not_a_step", checker.place(tree), word=step.text)
        with own_trail(scope):
            scope.function.emit(doing(checker, tree), step)


def doing(checker: Checker, tree: Syntax) -> str:
    """Does the action that `name` or `name(values)` stands for, and gives whether it was possible."""
    action = checker.named(tree, nouns.ACTION)
    return f"(yield from {action.function.name}(d + 1, {', '.join(checker.arguments(tree, action.parameters))}))"


@verb("do")
def _do(scope: Scope, step: Node) -> None:
    steps(scope, step["do"])
