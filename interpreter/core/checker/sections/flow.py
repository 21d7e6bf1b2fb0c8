"""`flow`: the phases of a game. A phase's function gives the number of the phase that follows it."""

import re

from ...reading.document import Node
from ...tree.ruleset import Compiled
from ...tree.types import YES_NO
from .. import nouns
from ..reasons import reached
from ..scope import Scope
from ..steps.bodies import body
from ..symbols import Symbols
from .loops import Repetition, compile_loop

LOOPS = nouns.Noun[bool]("flow")  # those that end with a phase: its own, then a round


def declare_loops(symbols: Symbols, name: str, node: Node) -> bool:
    at = symbols.phases.index(name)
    for place, loop in enumerate(symbols.loops):
        if loop.last == at:
            inner = [each for each in symbols.loops[:place] if each.first >= loop.first]
            compile_loop(symbols, loop, inner)
    return True


def declare_phase(symbols: Symbols, name: str, node: Node) -> Compiled:
    scope, at = Scope.new(symbols, f"flow.{name}", node), symbols.phases.index(name)
    emit, when = scope.function.emit, node["when"]
    symbols.keep_formulas(scope.function.path, node)
    emit("back_to(None)", watched_only=True)
    around = [loop for loop in symbols.loops if loop.first <= at <= loop.last]
    ending = [loop for loop in around if loop.last == at]
    own = [loop for loop in ending if loop.node is node]
    for loop in reversed(around):
        if loop.counter or loop.whose:
            outer = ending[1:] if loop in own else []
            emit(f"if not {loop.begin}(): return {_onward(outer, loop.last)}")
    if when:
        words = set(re.findall(r"\w+", when.text))
        going_on = [loop for loop in ending if (words & {loop.counter, loop.whose} if loop in own else loop.has_end)]
        emit(f"if not {scope.expect(when, YES_NO)}: return {_onward(going_on, at)}", when)
    scope.explain(scope.function.path, node)
    reached(scope, "phase", scope.function.path)
    body(scope, node)
    emit(f"return {_onward(ending, at)}")
    return scope.function.close(steps=True)


def _onward(loops: list[Repetition], last: int) -> str:
    return "".join(f"{loop.first} if {loop.again}() else " for loop in loops) + str(last + 1)


BUILDERS = [LOOPS.built_by(declare_loops), nouns.PHASE.built_by(declare_phase)]
