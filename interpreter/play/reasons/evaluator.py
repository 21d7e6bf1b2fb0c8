"""Works out parts of the rules again, as they stood at some moment, apart from the game and with its own budget."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

from ...core.engine.recorder import Trace
from ...core.engine.runtime import Runtime
from ...core.faults import AutomaError
from ...core.tree.program import FILE_NAME
from ...core.tree.ruleset import Ruleset

UNKNOWN: Any = object()


@lru_cache(maxsize=512)
def _code(source: str) -> CodeType:
    return compile(source, FILE_NAME, "eval")


class Evaluator:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    @cached_property
    def _runtime(self) -> Runtime:
        return Runtime(self.rules, watched=True)

    def renew_budget(self) -> None:
        self._runtime.renew_budget()

    def value(self, source: str, state: tuple[Any, ...], variables: Mapping[str, Any]) -> Any:
        """The source is the compiler's, which holds no word of an author's. What would fault is `UNKNOWN`."""
        runtime = self._runtime
        runtime.state[:] = state
        try:
            runtime.budget.spend(20 + len(state) // 8)
            return runtime.budget.weigh(eval(_code(source), {**runtime.compiled, **variables}))
        except (AutomaError, ZeroDivisionError, RecursionError, NameError, SyntaxError, MemoryError):
            return UNKNOWN

    def last_trace(self, source: str, state: tuple[Any, ...], variables: Mapping[str, Any]) -> Trace | None:
        recorder = self._runtime.recorder
        recorder.turn_page()
        recorder.trail, recorder.listening = None, True
        value = self.value(source, state, variables)
        recorder.listening = False
        return None if value is UNKNOWN else recorder.trail
