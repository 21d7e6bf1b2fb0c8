"""Runs the flow from one question to the next."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from traceback import walk_tb
from typing import Any, NamedTuple

from .. import limits
from ..faults import AutomaError, Fault, error
from ..language.program import FILE_NAME
from ..language.ruleset import Command, Compiled, Question, Ruleset
from ..language.types import List, Map, Typed, blank
from ..language.wording import Name
from .chance import Chance
from .operations import Items, fitted
from .runtime import Asking, Leave, Runtime, Steps


class Checkpoint(NamedTuple):
    """The whole game as a phase begins. No action is under way then, so no call stack is needed."""

    phase: int
    state: Items
    streams: dict[str, int]


class Machine(Runtime):
    def __init__(self, rules: Ruleset, watched: bool = True) -> None:
        super().__init__(rules, watched)
        self.watched = watched
        self.phases = [self.compiled[name] for name in rules.phases.values()]
        self.phase = 0
        self.checkpoint: Checkpoint | None = None
        # The phase, then each command that has interrupted it, with the question that it waits at.
        self.waiting: list[tuple[Steps, Asking]] = []
        self._filled: dict[str, tuple[list[Any], Items]] = {}  # the same state gives a deck the same cards

    @property
    def asking(self) -> Asking | None:
        return self.waiting[-1][1] if self.waiting else None

    def opening(self, chance: Chance, start: Items | None = None) -> Checkpoint:
        """Fill and shuffle the decks."""
        self.chance, self.state[:] = chance, start or self.rules.start
        self.renew_budget()
        for deck in self.rules.decks:
            if self._filled.get(deck.name, (None,))[0] != self.state:
                self._filled[deck.name] = list(self.state), self.call(deck.fill)
            self.state[deck.slot] = self._filled[deck.name][1], ()
            self.shuffle(deck)
        return Checkpoint(0, tuple(self.state), dict(chance.used))

    def run_from(self, checkpoint: Checkpoint) -> None:
        self.phase, self.state[:], self.chance.used = checkpoint.phase, checkpoint.state, dict(checkpoint.streams)
        self.waiting, self.winner = [], None
        self.renew_budget()
        self.run(None)

    def call(self, function: Compiled | None, *arguments: Any) -> Any:
        return self.compiled[function](*arguments) if function else None

    def default(self, question: Question, arguments: Items) -> Any:
        if question.default or question.type is None:
            return self.call(question.default, *arguments)
        return blank(question.type)

    def check(self, checks: Compiled | None, *arguments: Any) -> None:
        if checks and (reason := self.compiled[checks](*arguments)):
            raise error("refused", reason=reason, check=self.rules.program.functions[checks].node.key_place)

    def answer(self, value: Any) -> None:
        question, arguments = self.waiting[-1][1]
        if question.checks:
            self.check(question.checks, value, *arguments)
        self.run(self.waiting.pop()[0], value)

    def command(self, command: Command, arguments: Items) -> None:
        self.check(command.checks, *arguments)
        if len(self.waiting) > limits.CALL_DEPTH:
            raise error("depth_limit", most=limits.CALL_DEPTH)
        self.run(self.compiled[command.steps](0, *arguments))

    def run(self, steps: Steps | None, value: Any = None) -> None:
        """Go on until a question needs an answer or the game is over. One whose `when` fails answers itself."""
        waiting = self.waiting
        self.notebook.listening = self.watched
        while True:
            if steps is None and waiting:
                steps, asking = waiting.pop()
            else:
                if steps is None:
                    if self.phase >= len(self.phases):
                        break
                    steps, value = self._enter_phase(), None
                try:
                    asking = steps.send(value)
                except StopIteration:
                    steps, self.phase = None, self.phase + (not waiting)
                    continue
                except Leave as leave:
                    steps, self.phase = None, len(self.phases) if self.winner else leave.args[0]
                    waiting.clear()
                    continue
            question, arguments = asking
            if question.when is None or self.compiled[question.when](*arguments):
                waiting.append((steps, asking))
                break
            value = self.default(question, arguments)
        self.notebook.listening = False

    def _enter_phase(self) -> Steps:
        if self.watched:
            self.budget.left -= len(self.state) // 8
            self.checkpoint = Checkpoint(self.phase, tuple(self.state), dict(self.chance.used))
        return self.phases[self.phase](0)  # type: ignore[no-any-return]

    def rolled(self, question: Question) -> Any:
        kind = question.type
        assert question.die and kind
        size = len(kind.key.values) if isinstance(kind, Map) else kind.size if isinstance(kind, List) else None
        rolls = self.roll(question.die, size or 1, False)
        return fitted(rolls if size else rolls[0], kind, Name(question.name))

    def stand_in(self) -> Any:
        """The pending question's answer in unattended play."""
        question, arguments = self.waiting[-1][1]
        if question.auto:
            try:
                next(self.compiled[question.auto](0, *arguments))
            except StopIteration as done:
                return done.value
            except Leave:
                pass
            raise error("auto_asks", question.place, name=question.name)
        if question.die:
            return self.rolled(question)
        if question.type and not question.default:
            raise error("no_auto", question.place, name=question.name)
        return self.default(question, arguments)

    def play_unattended(self, seed: int) -> None:
        self.run_from(self.opening(Chance(seed)))
        for _ in range(limits.UNATTENDED_QUESTIONS):
            self.budget.left = limits.WORK
            self.check(self.rules.checks)
            if not self.waiting:
                return
            self.answer(self.stand_in())
        raise self.endless()

    def endless(self) -> AutomaError:
        place = self.asking[0].place if self.asking else None
        return error("endless", place, most=limits.UNATTENDED_QUESTIONS)

    def value_of(self, name: str) -> Typed:
        variable = self.rules.state[name]
        return Typed(variable.type, self.call(variable.formula) if variable.formula else self.state[variable.slot])

    def figures(self, lines: Mapping[str, Compiled]) -> dict[str, int]:
        return {name: self.compiled[function]() for name, function in lines.items()}

    @contextmanager
    def located(self, typed: bool = False) -> Iterator[None]:
        """Give a fault the place of the rule that was running. The traceback knows it, so running costs nothing.

        A check that fails is a mere refusal if a line was `typed`, and otherwise a fault in the rules.
        """
        try:
            yield
        except (AutomaError, ZeroDivisionError, RecursionError) as caught:
            self.notebook.listening = False
            if isinstance(caught, AutomaError):
                fault = caught.faults[0]
            else:
                dividing = isinstance(caught, ZeroDivisionError)
                fault = (
                    Fault("divided_by_zero") if dividing else Fault("depth_limit", None, {"most": limits.CALL_DEPTH})
                )
            lines = [line for frame, line in walk_tb(caught.__traceback__) if frame.f_code.co_filename == FILE_NAME]
            place, rule = self.rules.program.origin(lines[-1]) if lines else (None, "flow")
            place = place if typed else fault.values.get("check", place)
            raise AutomaError(
                replace(fault, place=fault.place or place, values={"rule": rule, **fault.values})
            ) from None
