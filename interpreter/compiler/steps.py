"""Steps. To add one, write it here under `@verb`, and describe it in the schema and in docs/reference.md."""

import re
from collections.abc import Callable
from contextlib import ExitStack

from ..faults import AutomaError, error, nearest, unknown
from ..model.program import Code, packed
from ..model.ruleset import Deck, Question
from ..model.types import ANY, SUM, YES_NO, List, Map, Maybe, Record, Type, common, widened
from ..reading.document import Node
from .advice import Item, tight, whole_changed
from .checker import Checker, choice_in, kids
from .parser import Syntax
from .scope import Scope
from .stores import assign, move, store
from .written import Written

VERBS: dict[str, Callable[[Scope, Node], None]] = {}


def verb(name: str) -> Callable[[Callable[[Scope, Node], None]], None]:
    return lambda compile_step: VERBS.__setitem__(name, compile_step)


def steps(scope: Scope, node: Node) -> None:
    for step in node:
        known = dict(scope.names)
        with scope.symbols.report.catching():
            if step.style == "broken":
                raise AutomaError()
            (_mapping if step.is_mapping else _line)(scope, step)
            continue
        # What the faulty step would have named stays quiet, so that one fault gives one message.
        for name in re.findall(r"(?:\blet|into:|ask:|roll:) (\w+)", step.text):
            if scope.symbols.sections.get(name) != "state":
                scope.names[name] = known.get(name)


def _mapping(scope: Scope, step: Node) -> None:
    """A loop, and within it `if`, wrap the one verb."""
    verbs = [key for key in step.keys() if key in VERBS]
    if not verbs and step.keys():
        raise error("no_verb", step.place, key=step.keys()[0])
    if len(verbs) != 1:
        raise error("one_verb", step.place, found=" and ".join(verbs) or "none", known=", ".join(VERBS))
    function = scope.function
    loop = next((step[key] for key in ("each", "repeat", "until") if step[key]), None)
    with ExitStack() as blocks:
        if loop:
            # `until` alone runs at least once, so what its verb names stays in reach.
            scope = scope if loop is step["until"] else scope.inner()
            blocks.enter_context(function.block(_loop(scope, step), loop))
            toll, before = len(function.lines), function.cost
            function.emit("spend", step)
        if step["if"]:
            with function.block(f"if {scope.expect(step['if'], YES_NO)}", step["if"]):
                VERBS[verbs[0]](scope.inner(), step)
            with function.block("else", step["else"]):
                steps(scope.inner(), step["else"])
        else:
            VERBS[verbs[0]](scope, step)
        if step["until"]:
            function.emit(f"if {scope.expect(step['until'], YES_NO)}: break", step["until"])
        if loop:
            line = function.lines[toll]
            function.lines[toll] = line._replace(text=f"{line.text}({function.cost - before + 2})")
            function.cost = before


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
    scope.names[name] = item = Item(scope.declare(name, items.type.item), items.type.item)
    return f"for {item.source} in {items.fresh}"


def _line(scope: Scope, step: Node) -> None:
    if as_typed := re.fullmatch(r"([\w.\[\]]+) *(?:([+-])|=([+-]) ) *(\w[^=]*)", step.text):
        ours = f"{as_typed[1]} {as_typed[2] or as_typed[3]}= {as_typed[4]}"
        offer = Written(step).offer(0, len(step.text), ours)
        raise error(
            "spelling", Written(step).span(as_typed.end(1), len(step.text)), found=step.text, ours=ours, **offer
        )
    checker, tree = scope.parsed(step, "step")
    if tree.data == "let":
        name, value = kids(tree)
        _new_local(scope, name.value, checker.check(value), checker, value, step)
    elif tree.data == "assign":
        assign(checker, step, *kids(tree))
    elif tree.data == "move":
        move(checker, step, *kids(tree))
    else:
        name = kids(tree)[0] if tree.data in ("name", "call") else ""
        if not name or (name not in scope.symbols.rules["actions"] and name in scope.names):
            if choice_in(checker.check(tree).type) is scope.symbols.action_type:
                raise error(
                    "needs_try", checker.place(tree), text=step.text, **Written(step).offer_step("try", step.text)
                )
            raise error("not_a_step", checker.place(tree), word=step.text)
        scope.function.emit(_doing(checker, tree), step)


def _doing(checker: Checker, tree: Syntax) -> str:
    """Does the action that `name` or `name(values)` stands for, and gives whether it was possible."""
    action = checker.named(tree, "actions")
    return f"(yield from {action.function.name}(d + 1, {', '.join(checker.arguments(tree, action.parameters))}))"


def _new_local(scope: Scope, name: str, value: Code, checker: Checker, written: Syntax, step: Node) -> None:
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


def _into(scope: Scope, step: Node, source: str, kind: Type, usual_name: str = "") -> None:
    """A result goes into the state or local that `into` names, or else into a new local."""
    result = Code(scope.symbols.program.variable(), kind)
    scope.function.emit(f"{result.source} = {source}", step)
    if node := step["into"] or (usual_name and step.holding(usual_name)):
        checker, target = scope.parsed(node)
        name = kids(target)[0].value if target.data == "name" else ""
        if name and name not in scope.names and scope.symbols.sections.get(name) != "state":
            _new_local(scope, name, result, checker, target, node)
            return
        cost, held = scope.function.cost, checker.check(target).type
        scope.function.cost = cost  # this look at the target runs no code
        if not common(held, kind) and not (isinstance(kind, Map) and isinstance(held, List)):
            raise whole_changed(checker, target, held, kind)
        store(checker, target, result, target, node)


def _named(scope: Scope, node: Node, section: str) -> str:
    scope.symbols.use(section, node.text, node.place)
    return node.text


def asking(checker: Checker, tree: Syntax) -> tuple[str, Question]:
    question = checker.named(tree, "questions")
    arguments = packed(checker.arguments(tree, question.parameters))
    return f"(yield {checker.program.constant(question)}, {arguments})", question


def _deck(scope: Scope, node: Node) -> tuple[str, Type]:
    deck: Deck = scope.symbols.use("decks", node.text, node.place)
    assert isinstance(deck.type, Record)
    return scope.symbols.program.constant(deck), deck.type.fields["discards"]


@verb("do")
def _do(scope: Scope, step: Node) -> None:
    steps(scope, step["do"])


def speak(scope: Scope, step: Node) -> None:
    for kind in ("note", "say"):
        if step[kind]:
            scope.function.emit(f"{kind}({scope.message(step[kind])})", step[kind], watched_only=True)


VERBS.update(say=speak, note=speak)


@verb("ask")
def _ask(scope: Scope, step: Node) -> None:
    source, question = asking(*scope.parsed(step["ask"]))
    if question.type:
        _into(scope, step, source, question.type, question.name)
    elif step["into"]:
        raise error("no_answer", step["into"].place, name=question.name)
    else:
        scope.function.emit(source, step)


@verb("roll")
def _roll(scope: Scope, step: Node) -> None:
    die = scope.symbols.use("dice", step["roll"].text, step["roll"].place)
    count = scope.expect(step["count"], SUM) if step["count"] else "1"
    source = f"roll({scope.symbols.program.constant(die)}, {count}, {step['distinct'].value is True})"
    source, kind = (source, List(die.type)) if step["count"] else (source + "[0]", die.type)
    _into(scope, step, source, kind, die.name)


def _draw(scope: Scope, step: Node) -> None:
    how = "peek" if "peek" in step else "keep" if step["keep"].value is True else "discard"
    deck, cards = _deck(scope, step["peek"] or step["draw"])
    assert isinstance(cards, List)
    count = scope.expect(step["count"], SUM) if step["count"] else "1"
    source = f"(yield from draw(d + 1, {deck}, {count}, {scope.symbols.program.constant(how)}))"
    _into(scope, step, *((source, cards) if step["count"] else (f"drawn({source}, {deck})", cards.item)))


VERBS.update(draw=_draw, peek=_draw)


@verb("shuffle")
def _shuffle(scope: Scope, step: Node) -> None:
    node = step["shuffle"]
    if node.text in scope.symbols.rules["decks"]:
        scope.function.emit(f"shuffle({_deck(scope, node)[0]})", step)
        return
    checker, tree = scope.parsed(node)
    items = checker.check(tree)
    if not isinstance(items.type, List):
        raise checker.mismatch(items, "a deck or a list", tree)
    stream = scope.symbols.program.constant(re.split(r"\W", node.text)[0])
    store(checker, tree, Code(f"shuffled({stream}, {items.source})", items.type), tree, step)


@verb("try")
def _try(scope: Scope, step: Node) -> None:
    checker, tree = scope.parsed(step["try"])
    wanted, actions = List(scope.symbols.action_type), scope.symbols.rules["actions"]
    entries = kids(tree) if tree.data == "list" else [tree]
    if any(each.data == "call" and actions[kids(each)[0]]["takes"] for each in entries):
        done = " or ".join(_doing(checker, each) for each in entries)
    else:
        done = f"yield from attempt(d + 1, {checker.fit(checker.items(tree, wanted, wanted), wanted, tree).source})"
    with scope.function.block(f"if not ({done})", step["try"]):
        steps(scope.inner(), step["otherwise"])


@verb("play")
def _play(scope: Scope, step: Node) -> None:
    grid = scope.symbols.program.constant(_named(scope, step["play"], "grids"))
    scope.function.emit(f"yield from play(d + 1, {grid})", step["play"])


@verb("start")
def _start(scope: Scope, step: Node) -> None:
    name = _named(scope, step["start"], "grids")
    checker, tree = scope.parsed(step["at"])
    number = checker.expect(tree, SUM)
    scope.symbols.grid_starts.append((name, number, step["at"]))
    scope.function.emit(f"start({scope.symbols.program.constant(name)}, {number.source})", step["at"])


@verb("go")
def _go(scope: Scope, step: Node) -> None:
    phases, target = scope.symbols.phases, step["go"]
    if target.text not in phases:
        raise unknown("phase", target.text, phases, target.place)
    scope.function.emit(f"raise Leave({phases.index(target.text)})", target)


@verb("winner")
def _winner(scope: Scope, step: Node) -> None:
    if "side" not in scope.symbols.rules["types"]:
        raise error("no_sides", step["winner"].key_place, near=nearest("side", scope.symbols.rules["types"].keys()))
    side = scope.symbols.use("types", "side", step.place)
    scope.function.emit(f"finish({scope.symbols.program.constant(side)}, {scope.expect(step['winner'], side)})", step)
