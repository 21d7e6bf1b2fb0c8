"""A watched game. It runs the flow from one question to the next."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any

from .. import limits
from ..tree.rules import Command, Question
from ..tree.ruleset import Ruleset
from .chance import Chance
from .game import Checkpoint, Game
from .operations import Items
from .runtime import Leave

Asking = tuple[Question, Items]
Steps = Generator[Asking, Any, Any]


class Machine(Game):
    def __init__(self, rules: Ruleset, traced: bool = True) -> None:
        super().__init__(rules, watched=True)
        self.traced = traced
        self.checkpoint: Checkpoint | None = None
        self.entered: list[int] = []  # the phases that have begun, until the history has noted them
        # The phase, then each command that has interrupted it, with the question that it waits at.
        self.waiting: list[tuple[Steps, Asking]] = []

    @property
    def asking(self) -> Asking | None:
        return self.waiting[-1][1] if self.waiting else None

    def run_from(self, checkpoint: Checkpoint) -> None:
        self.phase, self.state[:], self.chance.used = checkpoint.phase, checkpoint.state, dict(checkpoint.streams)
        self.waiting.clear()
        self.winner, self.recorder.past = None, checkpoint.past
        self.renew_budget()
        self.run(None)

    def answer(self, value: Any) -> None:
        question, arguments = self.waiting[-1][1]
        self.check(question.checks, value, *arguments)
        self.run(self.waiting.pop()[0], value)

    def command(self, command: Command, arguments: Items) -> None:
        self.check(command.checks, *arguments)
        if len(self.waiting) > limits.CALL_DEPTH:
            self.budget.overrun()
        self.run(self.call(command, 0, *arguments))

    def run(self, steps: Steps | None, value: Any = None) -> None:
        """Go on until a question needs an answer or the game is over. One whose `when` fails answers itself."""
        waiting = self.waiting
        self.recorder.listening = self.traced
        while steps or waiting or self.phase < len(self.phases):
            try:
                if steps is None and waiting:
                    steps, asking = waiting.pop()
                else:
                    if steps is None:
                        steps, value = self._enter_phase(), None
                    asking = steps.send(value)
                self._unless_cut_short(steps)
            except StopIteration as done:
                steps, self.phase = None, self.phase if waiting else done.value
                continue
            except Leave as leave:
                steps = None
                self.go(leave.args[0])
                waiting.clear()
                continue
            question, arguments = asking
            if question.when is None or self.call(question.when, *arguments):
                waiting.append((steps, asking))
                break
            value = self.default(question, arguments)
        self.recorder.listening = False

    def _unless_cut_short(self, steps: Steps) -> None:
        """The steps are left from within, so that each `after` runs. What that would ask is cut short in turn."""
        try:
            self.cut_short()
        except Leave as leave:
            while True:
                steps.throw(leave)

    def _enter_phase(self) -> Steps:
        self.budget.left -= len(self.state) // 8
        self.entered.append(self.phase)
        self.checkpoint = Checkpoint(self.phase, tuple(self.state), dict(self.chance.used), self.recorder.past)
        return self.call(self.phases[self.phase], 0)  # type: ignore[no-any-return]

    def stand_in(self, question: Question, arguments: Items) -> Any:
        if not question.auto:
            return super().stand_in(question, arguments)
        self.standing_in = question
        try:
            with suppress(Leave):
                next(self.call(question.auto, 0, *arguments))
            self.refuse_asking()
        except StopIteration as done:
            return done.value
        finally:
            self.standing_in = None

    def play_by_stand_ins(self, seed: int) -> None:
        """It does all the work that a player's game would, and so meets the same faults."""
        self.run_from(self.opening(Chance(seed)))
        for _ in range(limits.UNATTENDED_QUESTIONS):
            self.recorder.start_afresh()
            self.entered.clear()
            self.renew_budget()
            self.check(self.rules.checks)
            self.budget.weigh(tuple(self.value_of(name).value for name in self.rules.state))
            if not (asking := self.asking):
                return
            for part in (asking[0].default, asking[0].offers, asking[0]):
                self.call(part, *asking[1])
            self.renew_budget()
            self.answer(self.stand_in(*asking))
        if self.asking:
            raise self.endless(self.asking[0])
