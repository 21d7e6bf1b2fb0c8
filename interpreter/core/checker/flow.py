"""`flow`: the phases of a game, and the loops that repeat them, alone or together as a round."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ..faults import error, unknown
from ..messages import phrase
from ..reading.document import Node
from ..reading.spans import Span
from ..tree.expressions import Arithmetic, Constant, Read
from ..tree.parts import Expr, Path, Step
from ..tree.rules import Loop, Phase, Variable
from ..tree.steps import Assign
from ..tree.types import ANY, SUM, YES_NO, List, Number, Type, blank, widened
from .advice import needs_name
from .names import named
from .scope import Scope, refuse_question
from .steps import body
from .stores import WORKED_OUT, changeable, store
from .symbols import BOT, STATE, Symbols, heading, noun, sound

LOOP_KEYS = ("times", "turns", "until")
PASSED = "passed"
TURN_NAME = re.compile(r"\s*([^\W\d]\w*)\s+in\b")


@dataclass(eq=False)
class WrittenLoop:
    """State that only a loop needs has a `#`, which no name has."""

    path: Path
    node: Node
    first: int
    last: int

    @property
    def counter(self) -> str:
        return self.node["counter"].text or (f"#{self.path}.times" if self.node["times"] else "")

    @property
    def whose(self) -> str:
        found = TURN_NAME.match(self.node["turns"].text)
        return found[1] if found else ""

    @property
    def had_turns(self) -> str:
        return f"#{self.path}.turns" if self.node["turns"] else ""

    @property
    def until_all_passed(self) -> bool:
        return self.node["until"].text.split() in (["all", PASSED], ["all", "have", PASSED])


def find_loops(symbols: Symbols) -> list[WrittenLoop]:
    """Before anything is built, it declares their state. Each loop comes after those that lie within it."""
    loops: list[WrittenLoop] = []
    for at, (name, node) in enumerate(symbols.rules["flow"].items()):
        path, written = Path.of("flow", name), []
        if any(node[key] for key in (*LOOP_KEYS, "counter")):
            written.append((WrittenLoop(path, node, at, at), node.holding(name)))
        if node["repeat"]["from"]:
            written.append((WrittenLoop(path / "repeat", node["repeat"], at, at), node["repeat"]["from"]))
        for loop, start in written:
            _imply_state(symbols, loop)
            with symbols.report.catching():
                loop.first = _first_phase(symbols, start, at, loops)
                _check_counter(loop, loops)
                loops.append(loop)
    return loops


def _first_phase(symbols: Symbols, start: Node, last: int, earlier: list[WrittenLoop]) -> int:
    phases = symbols.phases
    if sound(start).text not in phases:
        raise unknown(noun("flow"), start.text, phases, start.place)
    first = phases.index(start.text)
    if first > last:
        raise error("round_goes_forward", start.place, name=start.text, last=phases[last])
    for other in earlier:
        if other.first < first <= other.last:
            raise error("rounds_cross", start.place, first=phases[other.first], last=phases[other.last])
    return first


def _check_counter(loop: WrittenLoop, earlier: list[WrittenLoop]) -> None:
    node, counter = loop.node, loop.node["counter"]
    if counter and not any(node[key] for key in LOOP_KEYS) and "from" not in node:
        raise error("needs_key", counter.key_place, key="counter", other="times")
    for other in earlier:
        if counter and other.counter == loop.counter:
            raise error("shared_by_loops", counter.place, name=loop.counter, place=other.node["counter"].place)
        if loop.whose and other.whose == loop.whose and loop.first <= other.first:
            raise error("shared_by_loops", node["turns"].place, name=loop.whose, place=other.node["turns"].place)
    if loop.until_all_passed and not node["turns"]:
        raise error("needs_key", node["until"].place, key="until: all passed", other="turns")


def _imply_state(symbols: Symbols, loop: WrittenLoop) -> None:
    def imply(name: str, at: Node, kind: Callable[[], Type], show: bool = False, hidden: bool = False) -> None:
        def build(symbols: Symbols, path: Path, _: Node) -> Variable:
            held, is_own = kind(), name in symbols.own
            slot = symbols.slot(blank(held))
            return Variable(Span(at), held, slot, show=show, hidden=hidden, is_own=is_own, is_implied=True, path=path)

        if name:
            symbols.imply(STATE, name, replace(at, value={}, key=at), build)

    def players() -> Type:
        return List(symbols.get(STATE, loop.whose).type if loop.whose else _player_type(symbols, loop))

    node, is_named = loop.node, bool(loop.node["counter"])
    imply(loop.counter, node["counter"] or node["times"], partial(Number, 1), show=is_named, hidden=not is_named)
    imply(loop.whose, node["turns"], partial(_player_type, symbols, loop))
    imply(loop.had_turns, node["turns"], players, hidden=True)
    if loop.until_all_passed and node["turns"]:
        imply(PASSED, node["until"], players)


def _player_type(symbols: Symbols, loop: WrittenLoop) -> Type:
    """Of the list before any `where`, which may itself read the loop's state."""
    scope = Scope(symbols, loop.path)
    name, listed, _ = (tree := scope.parsed(loop.node["turns"])).passing()
    if not name:
        raise needs_name("turns_need_name", tree, "who")
    if (item := scope.listed(listed)[1]) is ANY:
        raise error("unknown_content", tree.place, name=name)
    return widened(item)


def phase(loops: list[WrittenLoop], symbols: Symbols, path: Path, node: Node) -> Phase:
    scope, ending = Scope(symbols, path), []
    for loop in loops:
        if symbols.phases[loop.last] == path.name:
            with symbols.report.catching():
                ending.append(_loop(Scope(symbols, loop.path), loop))
    when, sudden = scope.optional(node["when"]), scope.formula(node["as_soon_as"], YES_NO)
    at = symbols.phases.index(path.name)
    if sudden and min((loop.first for loop in loops), default=0) == at:
        symbols.report.warn("idle_key", node["as_soon_as"].key_place, key="as_soon_as", where=phrase("idle_too_early"))
    found = Phase(**heading(path, node), when=when, body=body(scope, node), loops=tuple(ending), as_soon_as=sudden)
    return scope.explained(found, node)


def _loop(scope: Scope, written: WrittenLoop) -> Loop:
    symbols, node, span = scope.symbols, written.node, Span(written.node.key or written.node)
    loop = Loop(span, written.first, written.last, is_round=written.path.name == "repeat" and len(written.path) > 2)
    counter = symbols.get(STATE, written.counter) if written.counter else None
    if counter and not isinstance(counter.type, Number):
        raise error("key_needs", node["counter"].place, needed=Number(), found=counter.type)
    if not written.until_all_passed:
        refuse_question(node["until"])
        loop = replace(loop, until=scope.optional(node["until"]))
    loop = replace(loop, counter=counter, times=scope.optional(node["times"], SUM))
    if counter:
        one, count = Constant(span, SUM, 1), Read(span, counter.type, counter)
        more = Arithmetic(span, SUM, (count, one), ("+",))
        if node["counter"]:
            loop = replace(loop, start_count=_set(scope, node["counter"], one))
        count_on = _set(scope, node["counter"], more) if node["counter"] else Assign(span, count, "+=", one, more)
        loop = replace(loop, count_on=count_on)
    return _with_turns(scope, loop, written) if node["turns"] else loop


def _with_turns(scope: Scope, loop: Loop, written: WrittenLoop) -> Loop:
    symbols, node, passed = scope.symbols, written.node["turns"], None
    had = symbols.get(STATE, written.had_turns)
    assert isinstance(had.type, List)
    tree = scope.parsed(node)
    turns = scope.fit(scope.passing(tree, had.type), had.type, tree, written.whose)
    if written.until_all_passed:
        until, passed = written.node["until"], symbols.get(STATE, PASSED)
        if passed.formula:
            raise error("not_changeable", until.place, text=PASSED, what=WORKED_OUT)
        scope.value(until.holding(PASSED), had.type)
    player = symbols.local(tree.span, had.type.item)
    give_turn = [_set(scope, node.holding(written.whose), named(player))]
    if symbols.bots and symbols.is_side(player.type):  # whatever the turn's own name is
        turn = Read(tree.span, player.type, symbols.get(STATE, BOT))
        give_turn.append(Assign(tree.span, turn, "=", named(player), named(player)))
    loop = replace(loop, turns=turns, whose=symbols.get(STATE, written.whose), had_turns=had, passed=passed)
    return replace(loop, next_player=player, give_turn=tuple(give_turn))


def _set(scope: Scope, name: Node, value: Expr) -> Step:
    tree = scope.parsed(name)
    return store(scope, changeable(scope, tree), value, tree)
