"""What a watched game writes down: what it says, and how each decision came about, for `why`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import is_
from typing import Any, Literal, NamedTuple

from ..emitter.writer import variable
from ..messages import Message, Sentence
from ..tree.parts import Expr, Local, Part, Template
from ..tree.types import Typed
from .budget import Budget

CHARACTERS_A_STEP = 8
MOST_CHARGED = 12_000  # characters of one message; no more are ever shown
MOST_MOMENTS = 2000  # for one input; what is decided after that is explained without its values

# Each kind of trace, with its part and its result:
#   test       a row or an action; whether it passed      confirmed  the same or an If; the same, with `answers`
#   gives      a table's row; its value                   among      a priority list; its candidates
#   kept       a rung; those that are left                chosen     a priority list; the one
#   ordered    a priority list; all, the best first       marker     a grid; the number of its cell
#   stuck      a grid's row for that                      roll, draw their step; what came up
#   if         an If; whether it holds                    case       a Case; the number of its branch, or None
#   each       an Each; the item                          try, winner  their step
#   phase      a phase; doing: an action or a command     asked      a question; said: an instruction's template
DECISIONS = ("test", "confirmed", "gives", "among", "kept", "chosen", "ordered", "marker", "stuck")
ENDS = (
    "asked",
    "winner",
)  # these are kept with the decisions, as the end of a trail. All others are only on the trail.


class Moment(NamedTuple):
    """All that a formula could read, so that `why` can work any part of it out again."""

    state: tuple[Any, ...]
    variables: Mapping[str, Any]

    def with_local(self, local: Local, value: Any) -> "Moment":
        return Moment(self.state, {**self.variables, variable(local): value})


@dataclass(eq=False, slots=True)
class Trace:
    """`before` leads back along the trail, to the start of the phase or command. A test holds what it looked up."""

    kind: str
    part: Part
    depth: int
    result: Any = None
    moment: Moment | None = None
    answers: Sequence[tuple[Expr, bool]] = ()  # each question or condition of a `confirm`, and what came of it
    before: "Trace | None" = field(default=None, repr=False)
    inner: list["Trace"] = field(default_factory=list, repr=False)


class Said(NamedTuple):
    """`say` is something to do on the table, `note` is narration, and `read` says back what was typed."""

    kind: Literal["say", "note", "read"]
    message: Sentence
    traces: int = 0  # how many came before it
    trail: Trace | None = None
    template: Template | None = None


class Recorder:
    def __init__(self, state: list[Any], budget: Budget) -> None:
        self.state, self.budget = state, budget
        self.listening = False
        self.trail: Trace | None = None
        self._frozen: tuple[Any, ...] = ()
        self.start_afresh()

    def start_afresh(self) -> None:
        self.events: list[Said] = []
        self.traces: list[Trace] = []
        self._open: list[Trace] = []
        self._moments = 0

    def message(self, template: Template, values: tuple[Any, ...], width: int) -> Message:
        """The code has paid for the message itself and its fixed words."""
        before = self.budget.left
        self.budget.weigh(values)
        self.budget.spend(min((before - self.budget.left) * width, MOST_CHARGED) // CHARACTERS_A_STEP)
        shown = zip(template.placeholders.items(), values, strict=True)
        return Message(
            template.text, {key: Typed(each.type, value) for (key, each), value in shown}, str(template.rule)
        )

    def speak(self, kind: Literal["say", "note"], message: Message, template: Template) -> None:
        self.events.append(Said(kind, message, len(self.traces), self.trail, template))
        if kind == "say":
            self.trace("said", template)

    def trace(
        self,
        kind: str,
        part: Part,
        result: Any = None,
        variables: Mapping[str, Any] | None = None,
        answers: Sequence[tuple[Expr, bool]] = (),
    ) -> None:
        if not self.listening:
            return
        trace = Trace(kind, part, len(self._open), result, self._moment(variables), answers)
        if kind in DECISIONS or kind in ENDS:
            self.traces.append(trace)
        if self._open:
            self._open[-1].inner.append(trace)
        else:
            trace.before = self.trail
            self.trail = self.trail if kind in ENDS else trace
        if kind == "test":
            self._open.append(trace)

    def tested(self, passed: bool) -> None:
        if self.listening:
            self._open.pop().result = passed

    def noted(self, answers: list[tuple[Expr, bool]], part: Expr, answer: bool) -> bool:
        answers.append((part, answer))
        return answer

    def _moment(self, variables: Mapping[str, Any] | None) -> Moment | None:
        self._moments += variables is not None
        if variables is None or self._moments > MOST_MOMENTS:
            return None
        if len(self.state) != len(self._frozen) or not all(map(is_, self.state, self._frozen)):
            self._frozen = tuple(self.state)
        return Moment(self._frozen, {name: value for name, value in variables.items() if name[0] == "v"})
