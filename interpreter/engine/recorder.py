"""What a watched game writes down: events for the player, and how each decision came about, for `why`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..faults import AutomaError
from ..model.ruleset import Site, Template
from ..model.types import Type, Typed
from ..text.wording import LONGEST_SHOWN, Message
from .budget import Budget

CHARACTERS_A_STEP = 8
Probe = tuple[tuple[str, Type], Callable[[], Any]]


class Said(NamedTuple):
    """`say` is something to do on the table, `note` is narration, and `read` says back what was typed."""

    kind: Literal["say", "note", "read"]
    message: Message
    traces: int = 0  # how many came before it


@dataclass
class Trace:
    kind: str
    site: Site
    depth: int
    result: Any = None
    values: list[tuple[str, Typed]] = field(default_factory=list)


class Recorder:
    def __init__(self, sites: Sequence[Site], budget: Budget) -> None:
        self.sites = sites
        self.budget = budget
        self.listening = False
        self.compiled: dict[str, Any] = {}
        self._uncounted = [0] * len(sites)
        self.turn_page()

    def turn_page(self) -> None:
        self.events: list[Said] = []
        self.traces: list[Trace] = []
        self._open: list[Trace] = []
        self._spare = Budget()

    def helpers(self) -> dict[str, Any]:
        def noting(kind: str) -> Callable[[Type, int, Any], None]:
            return lambda shown, site, value: self.trace(kind, site, Typed(shown, value))

        return {kind: noting(kind) for kind in ("among", "kept", "chosen", "ordered", "gives")} | {
            "message": self.message,
            "say": lambda message: self.events.append(Said("say", message, len(self.traces))),
            "note": lambda message: self.events.append(Said("note", message, len(self.traces))),
            "open_test": self.open_test,
            "close_test": self.close_test,
            "confirmed": lambda site, answer: self.trace("confirmed", site, answer),
        }

    def message(self, template: Template, values: tuple[Any, ...]) -> Message:
        """The compiler has charged for the message itself and its fixed words."""
        kinds, before = template.placeholders, self.budget.left
        self.budget.weigh(values)
        self.budget.spend(min((before - self.budget.left) * template.width, LONGEST_SHOWN) // CHARACTERS_A_STEP)
        return Message(template.text, dict(zip(kinds, map(Typed, kinds.values(), values), strict=True)), template.rule)

    def trace(self, kind: str, site: int, result: Any = None) -> None:
        if self.listening:
            self.traces.append(Trace(kind, self.sites[site], len(self._open), result))

    def open_test(self, site: int) -> None:
        if self.listening:
            self.trace("test", site)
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
