"""What watched and unattended games share: the opening, the way between phases, stand-ins, checks and the score."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple, NoReturn

from .. import limits
from ..faults import MOST_REPORTED, AutomaError, Fault, error
from ..messages import Name
from ..tree.parts import Formula, Part
from ..tree.rules import Checks, Command, Question, Variable
from ..tree.ruleset import Ruleset
from ..tree.types import Typed, blank, fixed_size
from ..tree.walks import is_about_a_bot, is_counted, named_in, worked_out
from .chance import Chance
from .guessing import Guess
from .operations import Items, fitted, sort_by
from .recorder import Trace
from .runtime import Leave, Runtime


class Checkpoint(NamedTuple):
    """The whole game as a phase begins. No action is under way then, so no call stack is needed."""

    phase: int
    state: Items
    streams: dict[str, int]
    past: Trace | None = None  # for `why`; it is never saved


class Game(Runtime):
    def __init__(self, rules: Ruleset, watched: bool) -> None:
        super().__init__(rules, watched)
        self.phases = list(rules.phases.values())
        self.phase = 0
        self.standing_in: Question | None = None
        self.names["cut_short"] = self.cut_short

    def opening(self, chance: Chance, start: Items | None = None) -> Checkpoint:
        """Fill and shuffle the decks."""
        self.chance, self.state[:] = chance, start or self.rules.start
        self.renew_budget()
        if start:
            self.work_out_starts()
        for deck, fill in zip(self.rules.decks, self._fills, strict=True):
            self.state[deck.slot] = fill(), ()
            self.shuffle(deck)
            if deck.stacked_by:
                self.state[deck.slot] = tuple(sorted(self.state[deck.slot][0], key=self.function(deck.stacked_by))), ()
        return Checkpoint(0, tuple(self.state), dict(chance.used))

    @cached_property
    def _fills(self) -> list[Callable[[], Any]]:
        return [self.remembering(deck.fill, self.function(deck.fill)) for deck in self.rules.decks if deck.fill]

    def work_out_starts(self) -> Items:
        """The first values that depend on the settings."""
        for variable in self.rules.starts:
            value, order = self.call(variable.starts_as), variable.sorted_by
            self.state[variable.slot] = value if order is None else sort_by(value, order)
        return tuple(self.state)

    def remembering(self, part: Part, function: Callable[[], Any]) -> Callable[[], Any]:
        """The same function, but worked out again only when the state that the part reads has changed."""
        if self.rules.bots or is_counted(part):
            return function
        state = self.state
        slots = [each.slot for each in worked_out(part) if isinstance(each, Variable) and not each.formula]
        read = itemgetter(*slots) if slots else len  # the state's length never changes
        last_read: Any = object()
        result = None

        def remembered() -> Any:
            nonlocal last_read, result
            if (now := read(state)) != last_read:
                result, last_read = function(), now
            return result

        return remembered

    def go(self, target: int) -> None:
        """Going back rewinds each loop that is then played anew. One that holds both phases just goes on."""
        source, self.phase = self.phase, len(self.phases) if self.winner else target
        for loop in self.rules.loops if self.phase <= source else ():
            self.budget.left -= 1
            if loop.first <= source and target <= loop.last and (target < loop.first or loop.last < source):
                for held in loop.progress:
                    self.state[held.slot] = self.call(held.starts_as) if held.starts_as else self.rules.start[held.slot]

    def cut_short(self) -> None:
        """Leave for a later phase whose `as_soon_as` holds, for any bot. A stand-in first gives its answer."""
        for phases, condition in self.rules.sudden if not self.standing_in else ():
            if self.phase in phases and self._holds(condition):
                raise Leave(phases.stop)

    def _holds(self, condition: Formula) -> bool:
        function, bots, was_listening = self.function(condition), self.rules.bots, self.recorder.listening
        self.recorder.listening = False
        if bots and condition in self._about_a_bot:
            holds = any(self.as_bot(bots.kind.values.index(bot), function) for bot in bots.in_play)
        else:
            holds = function()
        self.recorder.listening = was_listening
        return holds

    def check(self, checks: Checks | None, *arguments: Any) -> None:
        if checks and (reason := self.failing(checks, *arguments)):
            raise error("refused", reason=reason, check=checks.span.origin)

    def failing(self, checks: Checks, *arguments: Any) -> Any:
        """The message of the first that fails. The game's own checks hold for each bot."""
        function, bots = self.function(checks), self.rules.bots
        if bots and checks in self._about_a_bot:
            reasons = (self.as_bot(bots.kind.values.index(bot), function) for bot in bots.in_play)
            return next(filter(None, reasons), None)
        return function(*arguments)

    @cached_property
    def _about_a_bot(self) -> list[Part]:
        parts = [self.rules.checks, *(condition for _, condition in self.rules.sudden)]
        return [each for each in parts if each and is_about_a_bot(each)]

    def default(self, question: Question, arguments: Items) -> Any:
        if question.default or question.type is None:
            return self.call(question.default, *arguments)
        return blank(question.type)

    def rolled(self, question: Question) -> Any:
        assert question.die and question.type
        size = fixed_size(question.type)
        rolls = self.roll(question.die, size or 1, False)
        answer = rolls if size else rolls[0]
        return answer if question.takes_any_roll else fitted(answer, question.type, Name(question.name))

    def stand_in(self, question: Question, arguments: Items) -> Any:
        """The answer in unattended play to a question that has no `auto`."""
        if question.at_random:
            with self.probing():
                return Guess(self, question, arguments).answer()
        if question.die:
            return self.rolled(question)
        if question.lacks_stand_in:
            raise self._no_stand_ins(question)
        return self.default(question, arguments)

    def refuse_asking(self) -> NoReturn:
        """An `auto` must neither ask nor leave the phase."""
        assert self.standing_in
        raise error("auto_asks", self.standing_in.place, name=self.standing_in.name)

    def _no_stand_ins(self, pending: Question) -> AutomaError:
        """The author hears of all at once. What only a command asks needs none."""
        asked = named_in(*(each for each in self.rules.by_path.values() if not isinstance(each, Command)))
        others = [each for each in self.rules.questions.values() if each in asked and each is not pending]
        lacking = [pending, *(each for each in others if each.lacks_stand_in)][:MOST_REPORTED]
        return AutomaError(*(Fault("no_auto", each.place, {"name": each.name}) for each in lacking))

    def endless(self, question: Question) -> AutomaError:
        return error("endless", question.place, most=limits.UNATTENDED_QUESTIONS)

    @contextmanager
    def probing(self) -> Iterator[None]:
        """For trying answers out: they have a budget of their own, and the rules that fire are not counted."""
        left, hits = self.budget.left, self.pause_counting()
        self.renew_budget()
        try:
            yield
        finally:
            self.resume_counting(hits)
            self.budget.left = left

    def value_of(self, name: str) -> Typed:
        variable = self.rules.state[name]
        return Typed(variable.type, self.call(variable.formula) if variable.formula else self.state[variable.slot])

    def figures(self, lines: Mapping[str, Formula]) -> dict[str, int]:
        return {name: self.function(formula)() for name, formula in lines.items()}

    def score(self) -> dict[str, int]:
        """The Automa's lines. Of several bots, those of the one in the lead, which is the score to beat."""
        rules = self.rules
        rivals = [rules.scores[bot] for bot in rules.bots.in_play if bot in rules.scores] if rules.bots else []
        return max(map(self.figures, rivals or [rules.score]), key=lambda lines: sum(lines.values()))

    def scores(self) -> dict[str, dict[str, int]]:
        return {side: self.figures(lines) for side, lines in self.rules.scores.items()}
