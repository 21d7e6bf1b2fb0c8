"""What a watched game writes down: events for the player, and how each decision came about, for `why`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import is_
from typing import Any, Literal, NamedTuple

from ..faults import AutomaError
from ..messages import LONGEST_SHOWN, Message, Sentence
from ..tree.ruleset import Question, Site, Template
from ..tree.types import Type, Typed
from .budget import Budget

CHARACTERS_A_STEP = 8
Probe = tuple[tuple[str, Type], Callable[[], Any]]
NO_SITE = Site(-1, "", "", "", None, "none", "")
ENDS = ("asked", "winner")
MOST_MOMENTS = 2000  # for one input; what is decided after that is explained without its values
Answer = tuple[
    tuple[Question, tuple[Any, ...]] | str, bool
]  # a question with its values, or the path of a condition, and what came of it


class Moment(NamedTuple):
    """All that a formula could read, so that `why` can work any part of it out again."""

    state: tuple[Any, ...]
    locals: Mapping[str, Any]


@dataclass
class Trace:
    """`before` leads back along the trail, to the start of the phase or command. A test holds what it looked up."""

    kind: str
    site: Site
    depth: int
    result: Any = None
    values: list[tuple[str, Typed]] = field(default_factory=list)
    answers: Sequence[Answer] = field(default=(), compare=False, repr=False)
    moment: Moment | None = field(default=None, compare=False, repr=False)
    before: "Trace | None" = field(default=None, compare=False, repr=False)
    inner: list["Trace"] = field(default_factory=list, compare=False, repr=False)


class Said(NamedTuple):
    """`say` is something to do on the table, `note` is narration, and `read` says back what was typed."""

    kind: Literal["say", "note", "read"]
    message: Sentence
    traces: int = 0  # how many came before it
    trail: Trace | None = None
    uses: Sequence[str] = ()


class Recorder:
    def __init__(self, sites: Sequence[Site], budget: Budget) -> None:
        self.sites = sites
        self.budget = budget
        self.listening = False
        self.compiled: dict[str, Any] = {}
        self._uncounted = [0] * len(sites)
        self.trail: Trace | None = None
        self._state: tuple[Any, ...] = ()
        self._offerings: dict[str, Moment | None] = {}
        self._uses: Sequence[str] = ()
        self.turn_page()

    def turn_page(self) -> None:
        self.events: list[Said] = []
        self.traces: list[Trace] = []
        self._open: list[Trace] = []
        self._spare = Budget()
        self._moments = 0

    def helpers(self) -> dict[str, Any]:
        def noting(kind: str) -> Callable[[Type, int, Any], None]:
            return lambda shown, site, value: self.trace(kind, site, Typed(shown, value))

        return {kind: noting(kind) for kind in ("among", "kept", "chosen", "ordered", "gives")} | {
            "message": self.message,
            "say": lambda message: self.speak("say", message),
            "note": lambda message: self.speak("note", message),
            "locals": locals,
            "reached": self.reached,
            "trail": lambda: self.trail,
            "back_to": self.back_to,
            "open_test": self.open_test,
            "close_test": self.close_test,
            "confirmed": self.confirmed,
        }

    def message(self, template: Template, values: tuple[Any, ...]) -> Message:
        """The compiler has charged for the message itself and its fixed words."""
        kinds, before = template.placeholders, self.budget.left
        self._uses = template.uses
        self.budget.weigh(values)
        self.budget.spend(min((before - self.budget.left) * template.width, LONGEST_SHOWN) // CHARACTERS_A_STEP)
        return Message(template.text, dict(zip(kinds, map(Typed, kinds.values(), values), strict=True)), template.rule)

    def trace(self, kind: str, site: int, result: Any = None) -> None:
        if self.listening:
            trace = Trace(kind, self.sites[site], len(self._open), result)
            if kind in ("among", "ordered"):
                trace.moment = self._offerings.get(trace.site.path)
            self.traces.append(trace)
            self._follow(trace)

    def _follow(self, trace: Trace) -> None:
        if self._open:
            self._open[-1].inner.append(trace)
        else:
            trace.before, self.trail = self.trail, trace

    def back_to(self, earlier: Trace | None) -> None:
        self.trail = earlier

    def speak(self, kind: Literal["say", "note"], message: Message) -> None:
        self.events.append(Said(kind, message, len(self.traces), self.trail, self._uses))
        if self.listening and kind == "say":
            self._follow(Trace("said", NO_SITE, 0))

    def reached(self, site: Site, result: bool, names: Mapping[str, str], variables: Mapping[str, Any]) -> None:
        """A step that only the plain words tell of. A question and a winner are also kept as the end of a trail."""
        if not self.listening:
            return
        trace = Trace(site.kind, site, 0, result, moment=self._moment(names, variables))
        if site.kind == "offering":
            self._offerings[site.path] = trace.moment
        elif site.kind in ENDS:
            trace.before = self.trail
            self.traces.append(trace)
        else:
            self._follow(trace)

    def _moment(self, names: Mapping[str, str], variables: Mapping[str, Any]) -> Moment | None:
        self._moments += 1
        if self._moments > MOST_MOMENTS:
            return None
        state = self.compiled["S"]
        if len(state) != len(self._state) or not all(map(is_, state, self._state)):
            self._state = tuple(state)
        return Moment(self._state, {name: variables[each] for name, each in names.items() if each in variables})

    def confirmed(
        self, site: int, passed: bool, answers: Sequence[Answer], names: Mapping[str, str], variables: Mapping[str, Any]
    ) -> None:
        if self.listening:
            self.trace("confirmed", site, passed)
            self.traces[-1].answers = [answer for answer in answers if answer[0]]
            self.traces[-1].moment = self._moment(names, variables)

    def open_test(self, site: int, names: Mapping[str, str], variables: Mapping[str, Any]) -> None:
        if self.listening:
            self.trace("test", site)
            self.traces[-1].moment = self._moment(names, variables)
            self._open.append(self.traces[-1])

    def close_test(self, passed: bool, probes: Sequence[Probe]) -> None:
        """The values come from the condition's own code."""
        if not self.listening:
            return
        test = self._open.pop()
        test.result, self.listening = passed, False
        self._swap_accounts()
        for (text, kind), probe in probes:
            try:
                test.values.append((text, Typed(kind, self.budget.weigh(probe()))))
            except (AutomaError, ZeroDivisionError):
                continue  # `and` or `or` never got this far
        self._swap_accounts()
        self.listening = True

    def _swap_accounts(self) -> None:
        """Explaining has a budget and counts of its own, so that it changes nothing."""
        self.budget.left, self._spare.left = self._spare.left, self.budget.left
        self.compiled["H"], self._uncounted = self._uncounted, self.compiled["H"]
