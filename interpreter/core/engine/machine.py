"""Runs the flow from one question to the next."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from operator import itemgetter
from traceback import walk_tb
from typing import Any, NamedTuple

from .. import limits
from ..faults import MOST_REPORTED, AutomaError, Fault, error
from ..messages import Name
from ..tree.program import FILE_NAME
from ..tree.ruleset import Command, Compiled, Question, Ruleset
from ..tree.types import Typed, blank, fixed_size
from .chance import Chance
from .guessing import Guess
from .operations import Items, fitted, sort_by
from .runtime import Asking, Leave, Runtime, Steps

THOROUGH_EVERY = 64  # games; a simulation's first seed is a multiple of it
Functions = list[Callable[..., Any]]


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
        self.entered: list[int] = []  # the phases that a watched game has begun, until the history has noted them
        # The phase, then each command that has interrupted it, with the question that it waits at.
        self.waiting: list[tuple[Steps, Asking]] = []
        self._fills = [(deck, self.remembering(deck.fill)) for deck in rules.decks]

    @property
    def asking(self) -> Asking | None:
        return self.waiting[-1][1] if self.waiting else None

    def opening(self, chance: Chance, start: Items | None = None) -> Checkpoint:
        """Fill and shuffle the decks."""
        self.chance, self.state[:] = chance, start or self.rules.start
        self.renew_budget()
        if start:
            self.work_out_starts()
        for deck, fill in self._fills:
            self.state[deck.slot] = fill(), ()
            self.shuffle(deck)
        return Checkpoint(0, tuple(self.state), dict(chance.used))

    def work_out_starts(self) -> Items:
        """The first values that depend on the settings."""
        for variable in self.rules.starts:
            value, order = self.call(variable.starts_as), variable.sorted_by
            self.state[variable.slot] = value if order is None else sort_by(value, order)
        return tuple(self.state)

    def run_from(self, checkpoint: Checkpoint) -> None:
        self.phase, self.state[:], self.chance.used = checkpoint.phase, checkpoint.state, dict(checkpoint.streams)
        self.waiting.clear()
        self.winner = None
        self.renew_budget()
        self.run(None)

    def call(self, function: Compiled | None, *arguments: Any) -> Any:
        return self.compiled[function](*arguments) if function else None

    def remembering(self, name: Compiled) -> Callable[[], Any]:
        """The same function, but worked out again only when the state that it reads has changed."""
        function: Callable[[], Any] = self.compiled[name]
        slots, state = self.rules.program.slots_read(name), self.state
        if slots is None:
            return function
        read = itemgetter(*slots) if slots else len  # the state's length never changes
        last_read: Any = object()
        result = None

        def remembered() -> Any:
            nonlocal last_read, result
            if (now := read(state)) != last_read:
                result, last_read = function(), now
            return result

        return remembered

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
        self.recorder.listening = self.watched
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
                except StopIteration as done:
                    steps, self.phase = None, self.phase if waiting else done.value
                    continue
                except Leave as leave:
                    steps = None
                    self._go(len(self.phases) if self.winner else leave.args[0])
                    waiting.clear()
                    continue
            question, arguments = asking
            if question.when is None or self.compiled[question.when](*arguments):
                waiting.append((steps, asking))
                break
            value = self.default(question, arguments)
        self.recorder.listening = False

    def _go(self, target: int) -> None:
        """Going back rewinds each loop that is then played anew. One that holds both phases just goes on."""
        source, self.phase = self.phase, target
        for first, last, resets in self.rules.loops if target <= source else ():
            self.budget.left -= 1
            if first <= source and target <= last and (target < first or last < source):
                for slot, start in resets:
                    self.state[slot] = start

    def _enter_phase(self) -> Steps:
        if self.watched:
            self.budget.left -= len(self.state) // 8
            self.entered.append(self.phase)
            self.checkpoint = Checkpoint(self.phase, tuple(self.state), dict(self.chance.used))
        return self.phases[self.phase](0)  # type: ignore[no-any-return]

    def rolled(self, question: Question) -> Any:
        kind = question.type
        assert question.die and kind
        size = fixed_size(kind)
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
        if question.die and not question.at_random:
            return self.rolled(question)
        if question.at_random:
            with self.probing():
                return Guess(self, question, arguments).answer()
        if question.lacks_stand_in:
            raise self._no_stand_ins(question)
        return self.default(question, arguments)

    def _no_stand_ins(self, pending: Question) -> AutomaError:
        """The author hears of all at once. What only a command asks needs none."""
        asked = {question.name for path, question in self.rules.program.questions() if not path.startswith("commands.")}
        others = [each for name, each in self.rules.questions.items() if name in asked and each is not pending]
        lacking = [pending, *(each for each in others if each.lacks_stand_in)][:MOST_REPORTED]
        return AutomaError(*(Fault("no_auto", each.place, {"name": each.name}) for each in lacking))

    def play_unattended(self, seed: int) -> int:
        """Gives the number of questions asked.

        Every game meets the faults that a watched one would. Only a thorough one also does all the work of one.
        """
        thorough = self.compiled["thorough"] = seed % THOROUGH_EVERY == 0
        derived, by_question = self._to_look_at[thorough]
        budget, waiting = self.budget, self.waiting
        fails_a_check = self._game_checks
        self.run_from(self.opening(Chance(seed)))
        for asked in range(limits.UNATTENDED_QUESTIONS):
            self.renew_budget()
            if thorough or (fails_a_check and fails_a_check()):
                self.check(self.rules.checks)
            question, arguments = waiting[-1][1] if waiting else (None, ())
            parts = by_question[question.name] if question else ()
            if derived or parts or thorough:
                self.aside()
                values = [formula() for formula in derived]
                if thorough:
                    budget.weigh((*values, *self.state))
                for part in parts:
                    part(*arguments)
                self.aside()
            if question is None:
                return asked
            self.renew_budget()
            self.answer(self.stand_in())
        raise self.endless()

    @cached_property
    def _game_checks(self) -> Callable[[], Any] | None:
        return self.remembering(self.rules.checks) if self.rules.checks else None

    @cached_property
    def _to_look_at(self) -> dict[bool, tuple[Functions, dict[str, Functions]]]:
        """What is worked out for a player after each input: derived state, and each question's parts."""

        def among(names: Iterable[Compiled | None], thorough: bool) -> Functions:
            functions = self.rules.program.functions
            return [self.compiled[name] for name in names if name and (thorough or functions[name].can_fault)]

        formulas, questions = [each.formula for each in self.rules.state.values()], self.rules.questions.items()
        return {
            thorough: (
                among(formulas, thorough),
                {name: among((each.default, each.offers, each.text), thorough) for name, each in questions},
            )
            for thorough in (False, True)
        }

    def endless(self) -> AutomaError:
        place = self.asking[0].place if self.asking else None
        return error("endless", place, most=limits.UNATTENDED_QUESTIONS)

    @contextmanager
    def probing(self) -> Iterator[None]:
        """For trying answers out: they have a budget of their own, and the rules that fire are not counted."""
        left = self.budget.left
        self.renew_budget()
        self.aside()
        try:
            yield
        finally:
            self.aside()
            self.budget.left = left

    def value_of(self, name: str) -> Typed:
        variable = self.rules.state[name]
        return Typed(variable.type, self.call(variable.formula) if variable.formula else self.state[variable.slot])

    def figures(self, lines: Mapping[str, Compiled]) -> dict[str, int]:
        return {name: self.compiled[function]() for name, function in lines.items()}

    def score(self) -> dict[str, int]:
        """The Automa's lines. Of several bots, those of the one in the lead, which is the score to beat."""
        rules = self.rules
        rivals = [rules.scores[bot] for bot in rules.bots.in_play if bot in rules.scores] if rules.bots else []
        return max(map(self.figures, rivals or [rules.score]), key=lambda lines: sum(lines.values()))

    def scores(self) -> dict[str, dict[str, int]]:
        return {side: self.figures(lines) for side, lines in self.rules.scores.items()}

    @contextmanager
    def located(self, typed: bool = False) -> Iterator[None]:
        """Give a fault the place of the rule that was running. The traceback knows it, so running costs nothing.

        A check that fails is a mere refusal if a line was `typed`, and otherwise a fault in the rules.
        """
        try:
            yield
        except (AutomaError, ZeroDivisionError, RecursionError) as caught:
            self.recorder.listening = False
            others: list[Fault] = []
            if isinstance(caught, AutomaError):
                fault, *others = caught.faults
            else:
                dividing = isinstance(caught, ZeroDivisionError)
                fault = (
                    Fault("divided_by_zero") if dividing else Fault("depth_limit", None, {"most": limits.CALL_DEPTH})
                )
            lines = [line for frame, line in walk_tb(caught.__traceback__) if frame.f_code.co_filename == FILE_NAME]
            place, rule = self.rules.program.origin(lines[-1]) if lines else (None, "flow")
            place = place if typed else fault.values.get("check", place)
            raise AutomaError(
                replace(fault, place=fault.place or place, values={"rule": rule, **fault.values}), *others
            ) from None
