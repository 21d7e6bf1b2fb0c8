"""Phases that repeat, alone or together as a round.

Each pass is a new start of a phase, and all that a loop remembers is state. So a checkpoint needs nothing more, and
a player can correct a counter like anything else.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ...faults import error, unknown
from ...reading.document import Node
from ...tree.ruleset import Compiled, Variable
from ...tree.types import ANY, SUM, YES_NO, List, Number, Type, blank, widened
from .. import nouns
from ..advice import tight
from ..assignments import store
from ..codegen import Code
from ..scope import Scope
from ..sides import BOT
from ..steps.gates import refuse_question
from ..symbols import Symbols, sound

LOOP_KEYS = ("times", "turns", "until")
PASSED = "passed"
TURN_NAME = re.compile(r"\s*([^\W\d]\w*)\s+in\b")


@dataclass(eq=False)
class Repetition:
    """A loop over the phases from `first` to `last`. State that only it needs has a `#`, which no name has."""

    path: str
    node: Node
    first: int
    last: int
    begin: Compiled = ""  # whether there is a pass to play
    again: Compiled = ""  # moves on to the next pass, if there is one
    resets: list[tuple[int, Any]] = field(default_factory=list)

    @property
    def counter(self) -> str:
        return self.node["counter"].text or (f"#{self.path}.times" if self.node["times"] else "")

    @property
    def whose(self) -> str:
        named = TURN_NAME.match(self.node["turns"].text)
        return named[1] if named else ""

    @property
    def had_turns(self) -> str:
        """Those who have had a turn in this lap, ending with the one whose turn it is."""
        return f"#{self.path}.turns" if self.node["turns"] else ""

    @property
    def until_all_passed(self) -> bool:
        return self.node["until"].text.split() in (["all", PASSED], ["all", "have", PASSED])

    @property
    def has_end(self) -> bool:
        return any(self.node[key] for key in LOOP_KEYS)


def find_loops(symbols: Symbols) -> list[Repetition]:
    """Declares their state. Each loop comes after those that lie within it."""
    loops: list[Repetition] = []
    for at, (name, phase) in enumerate(symbols.rules["flow"].items()):
        for path, node, start in _loops_of(name, phase):
            loop = Repetition(path, node, at, at)
            _imply_state(symbols, loop)
            with symbols.report.catching():
                loop.first = _first_phase(symbols, start, at, loops)
                _check_counter(loop, loops)
                loops.append(loop)
    return loops


def _loops_of(name: str, phase: Node) -> Iterator[tuple[str, Node, Node]]:
    if any(phase[key] for key in (*LOOP_KEYS, "counter")):
        yield f"flow.{name}", phase, phase.holding(name)
    if phase["repeat"]["from"]:
        yield f"flow.{name}.repeat", phase["repeat"], phase["repeat"]["from"]


def _first_phase(symbols: Symbols, start: Node, last: int, earlier: list[Repetition]) -> int:
    phases = symbols.phases
    if sound(start).text not in phases:
        raise unknown("phase", start.text, phases, start.place)
    first = phases.index(start.text)
    if first > last:
        raise error("round_goes_forward", start.place, name=start.text, last=phases[last])
    for other in earlier:
        if other.first < first <= other.last:
            raise error("rounds_cross", start.place, first=phases[other.first], last=phases[other.last])
    return first


def _check_counter(loop: Repetition, earlier: list[Repetition]) -> None:
    counter = loop.node["counter"]
    if counter and not loop.has_end and "from" not in loop.node:
        raise error("needs_key", counter.key_place, key="counter", other="times")
    for other in earlier:
        if counter and other.counter == loop.counter:
            raise error("shared_by_loops", counter.place, name=loop.counter, place=other.node["counter"].place)
        if loop.whose and other.whose == loop.whose and loop.first <= other.first:
            raise error("shared_by_loops", loop.node["turns"].place, name=loop.whose, place=other.node["turns"].place)
    if loop.until_all_passed and not loop.node["turns"]:
        raise error("needs_key", loop.node["until"].place, key="until: all passed", other="turns")


def _imply_state(symbols: Symbols, loop: Repetition) -> None:
    def imply(name: str, at: Node, kind: Callable[[], Type], show: bool = False, hidden: bool = False) -> None:
        def build(symbols: Symbols, name: str, _: Node) -> Variable:
            held = kind()
            return Variable(name, held, symbols.slot(blank(held)), show=show, hidden=hidden)

        if name:
            symbols.imply(nouns.STATE, name, replace(at, value={}, key=at), build)

    def players() -> Type:
        return List(symbols.get(nouns.STATE, loop.whose).type if loop.whose else _player_type(symbols, loop))

    node = loop.node
    is_named = bool(node["counter"])
    counter = node["counter"] or node["times"]
    imply(loop.counter, counter, partial(Number, 1), show=is_named, hidden=not is_named)
    imply(loop.whose, node["turns"], partial(_player_type, symbols, loop))
    imply(loop.had_turns, node["turns"], players, hidden=True)
    if loop.until_all_passed and node["turns"]:
        imply(PASSED, node["until"], players)


def _player_type(symbols: Symbols, loop: Repetition) -> Type:
    """Of the list before any `where`, which may itself read the loop's state."""
    scope = Scope.new(symbols, loop.path, loop.node)
    scope.function.close()
    checker, tree = scope.parsed(loop.node["turns"])
    name, listed, _ = checker.passing(tree)
    if name is None:
        named = f"who in {tight(checker, tree)}"
        raise error("turns_need_name", checker.place(tree), ours=named, **checker.offer(tree, named))
    item = checker.listed(listed)[1]
    if item is ANY:
        raise error("unknown_content", checker.place(tree), name=name)
    return widened(item)


def compile_loop(symbols: Symbols, loop: Repetition, inner: list[Repetition]) -> None:
    symbols.keep_formulas(loop.path, loop.node)
    node = loop.node
    begin, again = Scope.new(symbols, loop.path, node), Scope.new(symbols, loop.path, node)
    loop.begin, loop.again = begin.function.name, again.function.name
    with symbols.report.catching():
        _passes(loop, begin, again, [reset for each in inner for reset in each.resets])
    for scope in (begin, again):
        scope.function.emit("return True")
        scope.function.close()


def _passes(loop: Repetition, begin: Scope, again: Scope, resets: list[tuple[int, Any]]) -> None:
    symbols, node, emit = begin.symbols, loop.node, again.function.emit
    rewind = [f"S[{slot}] = {symbols.program.constant(start)}" for slot, start in resets]
    again.function.cost += len(rewind)
    counter = _remembered(symbols, loop, loop.counter) if loop.counter else ""
    if node["counter"] and not isinstance(kind := symbols.get(nouns.STATE, loop.counter).type, Number):
        raise error("key_needs", node["counter"].place, needed="a number", found=kind)
    if node["until"] and not loop.until_all_passed:
        refuse_question(node["until"])
        emit(f"if {again.expect(node['until'], YES_NO)}: return False", node["until"])
    if node["times"]:
        begin.function.emit(f"if {begin.expect(node['times'], SUM)} < 1: return False", node["times"])
    if node["counter"]:
        with begin.function.block(f"if {counter} < 1"):
            _set(begin, node["counter"], Code("1", SUM))
    if node["turns"]:
        had, next_turn = _remembered(symbols, loop, loop.had_turns), _next_turn(symbols, loop)
        with begin.function.block(f"if not {had}"):
            if loop.until_all_passed:
                begin.function.emit(f"S[{symbols.get(nouns.STATE, PASSED).slot}] = ()")
            begin.function.emit(f"return {next_turn}()")
        emit(f"{had} = {had}[:-1] + (S[{symbols.get(nouns.STATE, loop.whose).slot}],)")  # it may have been corrected
        emit(f"if {next_turn}(): {'; '.join([*rewind, 'return True'])}")
        if not node["times"] and not node["until"]:
            emit("return False")
    if node["times"]:
        emit(f"if {counter} >= {again.expect(node['times'], SUM)}: return False", node["times"])
    if node["counter"]:
        _set(again, node["counter"], Code(f"{counter} + 1", SUM))
    elif counter:
        emit(f"{counter} += 1")
    if node["turns"]:
        emit(f"{had} = ()")
        emit(f"if not {next_turn}(): return False")
    for line in rewind:
        emit(line)


def _remembered(symbols: Symbols, loop: Repetition, name: str) -> str:
    slot = symbols.get(nouns.STATE, name).slot
    loop.resets.append((slot, symbols.start[slot] if slot >= 0 else None))
    return f"S[{slot}]"


def _set(scope: Scope, name: Node, value: Code) -> None:
    checker, target = scope.parsed(name)
    store(checker, target, value, target, name)


def _next_turn(symbols: Symbols, loop: Repetition) -> Compiled:
    """Reads the list again, and gives the turn to the first who has not had one."""
    node, scope = loop.node["turns"], Scope.new(symbols, loop.path, loop.node)
    emit, had = scope.function.emit, symbols.get(nouns.STATE, loop.had_turns)
    assert isinstance(had.type, List)
    try:
        checker, tree = scope.parsed(node)
        waiting = checker.fit(checker.comprehension(tree, None, had.type), had.type, tree, loop.whose)
        emit(f"c = less(weigh({waiting.source}), weigh(S[{had.slot}]))", node)
        if loop.until_all_passed:
            until = loop.node["until"]
            passed = symbols.get(nouns.STATE, PASSED)
            if passed.formula:
                raise error("not_changeable", until.place, text=PASSED, what="worked out from others")
            emit(f"c = less(c, weigh({scope.expect(until.holding(PASSED), had.type)}))", until)
        emit("if not c: return False")
        _set(scope, node.holding(loop.whose), Code("c[0]", had.type.item))
        if symbols.sides.bots and symbols.sides.is_side(had.type.item):  # whatever the turn's own name is
            emit(f"S[{symbols.get(nouns.STATE, BOT).slot}] = c[0]")
        emit(f"S[{had.slot}] += c[:1]")
        emit("return True")
    finally:
        scope.function.close()
    return scope.function.name
