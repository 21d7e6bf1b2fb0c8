"""Works out parts of the rules again, as they stood at some moment, apart from the game and with its own budget."""

from collections.abc import Iterable
from typing import Any

from ..emitter.rules import in_order
from ..emitter.writer import variable
from ..tree.parts import Expr, Local, Part
from ..tree.rules import Priority, Rung
from ..tree.ruleset import Ruleset
from ..tree.walks import locals_in
from .recorder import Moment, Trace
from .runtime import FAULTS, Runtime

UNKNOWN: Any = object()  # what would fault, or reads a local that the moment lacks


class Evaluator(Runtime):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, watched=True)

    def value(self, expr: Expr, moment: Moment) -> Any:
        """A template gives its message."""
        return self._run(expr, moment, in_order(locals_in(expr)))

    def keys(self, priority: Priority, rung: Rung, items: Iterable[Any], moment: Moment) -> Any:
        """One for each item. The lowest wins."""
        return self._run(rung, moment, priority.parameters, tuple(items))

    def last_trace(self, expr: Expr, moment: Moment) -> Trace | None:
        """Of `can(...)`, it is the action's test, unless the action is always possible."""
        self.recorder.start_afresh()
        self.recorder.listening = True
        value = self.value(expr, moment)
        self.recorder.listening = False
        return self.recorder.traces[-1] if value is not UNKNOWN and self.recorder.traces else None

    def _run(self, part: Part, moment: Moment, parameters: Iterable[Local], *first: Any) -> Any:
        arguments = [moment.variables.get(variable(each), UNKNOWN) for each in parameters]
        if any(each is UNKNOWN for each in arguments):
            return UNKNOWN
        self.state[:] = moment.state
        try:
            self.budget.spend(20 + len(self.state) // 8)
            return self.budget.weigh(self.call(part, *first, *arguments))
        except FAULTS:
            return UNKNOWN
