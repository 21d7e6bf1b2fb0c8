"""A game that nobody watches. Stand-ins answer its questions, and it runs from start to end in one go."""

from functools import cached_property, partial

from .. import limits
from ..faults import AutomaError
from ..tree.rules import Checks, Question
from ..tree.ruleset import Ruleset
from ..tree.walks import can_fault
from .chance import Chance
from .game import Game
from .machine import Machine
from .runtime import Function, Leave

WATCHED_EVERY = 1000  # games; a simulation's first seed is a multiple of it


class Unattended(Game):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules, watched=False)
        self.names["G"] = self
        self.asked = 0
        self._phase_functions = [self.function(phase) for phase in self.phases]
        # What a player's game would meet before each question, and at its end.
        self._tests = [self.remembering(rules.checks, self._checker(rules.checks))] if rules.checks else []
        for formula in (each.formula for each in rules.state.values()):
            if formula and can_fault(formula):
                self._tests.append(self.remembering(formula, partial(self._try, self.function(formula))))

    def _checker(self, checks: Checks) -> Function:
        fails = partial(self.failing, checks) if self.rules.bots else self.function(checks)

        def check() -> None:
            if fails():
                self.check(checks)

        return check

    def _try(self, formula: Function) -> None:
        """What only a player would see neither counts as fired nor takes from the rules' budget."""
        self.resume_counting(self.pause_counting(), formula())
        self.renew_budget()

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
            self.resume_counting(self.hits)  # it may have come within a pause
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
        phases, last = self._phase_functions, len(self.phases)
        while (at := self.phase) < last:
            try:
                self.phase = phases[at](0)
            except Leave as leave:
                self.go(leave.args[0])
        self.renew_budget()
        for test in self._tests:
            test()

    def before_asking(self, question: Question) -> None:
        self.asked += 1
        if self.asked >= limits.UNATTENDED_QUESTIONS:
            raise self.endless(question)
        self.budget.left = limits.WORK
        for test in self._tests:
            test()
