"""What a watched game writes down: what it says, and how each decision came about, for `why`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import is_
from typing import Any, Literal, NamedTuple

from ..emitter.writer import variable
from ..messages import Message, Sentence
from ..tree.parts import Expr, Local, Part, Rule, Template
from ..tree.rules import Variable
from ..tree.types import Typed
from .budget import Budget

CHARACTERS_A_STEP = 8
MOST_CHARGED = 12_000  # characters of one message; no more are ever shown
LONGEST_TRAIL = 120
MOST_MOMENTS = 4000  # for one input; what is decided after that is explained without its values

# Each kind of trace, with its part and its result. The trail holds the steps that are under way:
#   phase; doing (an action or a command)      test, confirmed (an action, a grid's row or an If; whether it passed)
#   if (whether it holds)                      case (the number of its branch, or None)
#   items, each (an Each; its list, one item)  repeat (how often)     try (a Try or a DoAll; the actions)
#   marker (a grid; its cell), stuck (a row)   given (a call; its values)     said (a Say; its message)
TRAIL = {"phase", "doing", "test", "confirmed", "if", "case", "items", "each", "repeat", "try", "marker", "stuck"}
TRAIL |= {"given", "said"}
# The past holds what was stored, and what tells how long ago that was:
#   stored (an Assign or a Start; the whole new value)     got (a Roll, a Draw or an Ask; its result), went (a Go)
PAST = {"stored", "got", "went", "marker", "said"}
# The rest are `asked` (a question), `winner`, and the look-ups, which lie within the trace that needed them:
#   can (an action), row and gives (a table's row)     among, chosen, ordered (a priority list), kept (a rung)


class Moment(NamedTuple):
    """All that a formula could read, so that `why` can work any part of it out again."""

    state: tuple[Any, ...]
    variables: Mapping[str, Any]

    def value_of(self, holder: Local | Variable) -> Any:
        return self.variables.get(variable(holder)) if isinstance(holder, Local) else self.state[holder.slot]

    def with_local(self, local: Local, value: Any) -> "Moment":
        return Moment(self.state, {**self.variables, variable(local): value})


@dataclass(eq=False, slots=True)
class Trace:
    """`before` leads back along the trail, to the start of the phase or command, and `past` through the whole game."""

    kind: str
    part: Part
    moment: Moment | None  # as it began
    before: "Trace | None" = field(repr=False)
    past: "Trace | None" = field(repr=False)
    result: Any = None
    place: int | str | None = None  # where the result is kept: a slot, or a local's variable
    answers: Sequence[tuple[Expr, bool]] = ()  # each question or condition of a `confirm`, and what came of it
    inner: list["Trace"] = field(default_factory=list, repr=False)

    @property
    def trail(self) -> list["Trace"]:
        """From the start of its phase or command to itself."""
        steps = [self]
        while steps[-1].before and len(steps) < LONGEST_TRAIL:
            steps.append(steps[-1].before)
        return steps[::-1]

    @property
    def owner(self) -> Rule:
        """For a step, it is the action, the command or the phase that holds it."""
        trace = self
        while not isinstance(trace.part, Rule) or (trace is not self and trace.kind not in ("doing", "phase")):
            assert trace.before
            trace = trace.before
        return trace.part


class Said(NamedTuple):
    """`say` is something to do on the table, `note` is narration, and `read` says back what was typed."""

    kind: Literal["say", "note", "read"]
    message: Sentence
    trace: Trace | None = None


class Recorder:
    def __init__(self, state: list[Any], budget: Budget) -> None:
        self.state, self.budget = state, budget
        self.listening = False
        self.trail: Trace | None = None
        self.past: Trace | None = None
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
        kinds = (each.type for each in template.placeholders.values())
        shown = dict(zip(template.placeholders, map(Typed, kinds, values), strict=True))
        return Message(template.text, shown, str(template.rule))

    def speak(self, kind: Literal["say", "note"], message: Message) -> None:
        self.events.append(Said(kind, message, self.trail if self.listening else None))

    def begin(self, kind: str, part: Part, variables: Mapping[str, Any] | None = None) -> None:
        """What is looked up until `end` lies within this trace."""
        if self.listening:
            trace = Trace(kind, part, self._moment(variables), self.trail, self.past)
            (self._open[-1].inner if self._open else self.traces).append(trace)
            self._open.append(trace)

    def end(self, begun: None, result: Any, place: int | str | None = None, answers: Any = ()) -> Any:
        """It takes what `begin` gives and passes the result on, so that both can stand within one expression."""
        if self.listening:
            trace = self._open.pop()
            trace.result, trace.place, trace.answers = result, place, answers
            if trace.kind in TRAIL:
                self.trail = trace
            if trace.kind in PAST:
                self.past = trace
        return result

    def trace(
        self, kind: str, part: Part, result: Any, variables: Mapping[str, Any] | None = None, **more: Any
    ) -> None:
        self.begin(kind, part, variables)
        self.end(None, result, **more)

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
