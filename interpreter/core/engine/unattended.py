"""A game that nobody watches. Stand-ins answer its questions, and it runs from start to end in one go."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

from .. import limits
from ..faults import AutomaError, error
from ..tree.parts import Part
from ..tree.rules import Checks, Question
from ..tree.ruleset import Ruleset
from ..tree.walks import can_fault
from .chance import Chance
from .game import Game
from .machine import Machine
from .operations import Items
from .runtime import Function, Leave

WATCHED_EVERY = 1000  # games; a simulation's first seed is a multiple of it


class Plan(NamedTuple):
    when: Function | None
    risky: list[Function]  # what is worked out for a player, as far as it could fault
    stand_in: Callable[[Items], Any] | None
    checks: Function | None


class Unattended(Game):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, watched=False)
        self.names["ask"] = self.ask
        self.asked = 0
        self._plans = {question: self._plan(question) for question in rules.questions.values()}
        formulas = [each.formula for each in rules.state.values() if each.formula and can_fault(each.formula)]
        self._derived = [self.remembering(each, partial(self._try, self._risky(each), ())) for each in formulas]
        self._fails = rules.checks and self.remembering(rules.checks, self._checker(rules.checks))

    def _checker(self, checks: Checks) -> Function:
        return partial(self.failing, checks) if self.rules.bots else self.function(checks)

    def _risky(self, *parts: Part | None) -> list[Function]:
        return [self.function(part) for part in parts if part and can_fault(part)]

    def _plan(self, question: Question) -> Plan:
        when, checks = (self.function(part) if part else None for part in (question.when, question.checks))
        stand_in = partial(self.own_stand_in if question.auto else self.stand_in, question)
        risky = self._risky(question.default, question.offers, question.text)
        return Plan(when, risky, stand_in if question.type or question.auto else None, checks)

    @cached_property
    def _watched(self) -> Machine:
        return Machine(self.rules, traced=False)

    def play(self, seed: int) -> int:
        """Gives the number of questions asked.

        A game that faults is played again as a player would see it, which gives the fault its place and its words.
        So is one in every few, since only that one pays for its messages.
        """
        try:
            with self.located():
                self._play(seed)
        except AutomaError:
            self._watch(seed)
            raise
        if seed % WATCHED_EVERY == 0:
            self._watch(seed)
        return self.asked

    def _watch(self, seed: int) -> None:
        with self._watched.located():
            self._watched.play_by_stand_ins(seed)

    def _play(self, seed: int) -> None:
        self.opening(Chance(seed))
        self.renew_budget()
        self.phase, self.asked, self.winner, self.standing_in = 0, 0, None, None
        phases = self.phases
        while self.phase < len(phases):
            try:
                self.phase = phases[self.phase](0)
            except Leave as leave:
                self.go(leave.args[0])
        self.renew_budget()
        if self._fails and self._fails():
            self.check(self.rules.checks)
        for formula in self._derived:
            formula()

    def _try(self, parts: list[Function], arguments: Items) -> None:
        """What only a player would see neither counts as fired nor takes from the rules' budget."""
        self.aside()
        for part in parts:
            part(*arguments)
        self.aside()
        self.budget.left = limits.WORK

    def ask(self, question: Question, arguments: Items) -> Any:
        when, risky, stand_in, checks = self._plans[question]
        if self.standing_in:
            raise error("auto_asks", self.standing_in.place, name=self.standing_in.name)
        if self.rules.sudden:
            self.cut_short()
        if when and not when(*arguments):
            return self.default(question, arguments)
        self.asked += 1
        if self.asked >= limits.UNATTENDED_QUESTIONS:
            raise self.endless(question)
        self.budget.left = limits.WORK
        if self._fails and self._fails():
            self.check(self.rules.checks)
        for formula in self._derived:
            formula()
        if risky:
            self._try(risky, arguments)
        answer = stand_in(arguments) if stand_in else None
        if checks and checks(answer, *arguments):
            self.check(question.checks, answer, *arguments)
        return answer

    def own_stand_in(self, question: Question, arguments: Items) -> Any:
        self.standing_in = question
        try:
            return self.call(question.auto, 0, *arguments)
        except Leave:
            raise error("auto_asks", question.place, name=question.name) from None
        finally:
            self.standing_in = None
