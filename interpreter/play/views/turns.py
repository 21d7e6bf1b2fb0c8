"""Whose turn it is, and where that lies in the round."""

from typing import Any

from ...core.engine.evaluator import UNKNOWN, Evaluator
from ...core.engine.recorder import Moment
from ...core.messages import Capital, Label, Phrase, phrase
from ...core.tree.parts import Expr
from ...core.tree.rules import Loop
from ...core.tree.types import Choice, List, Typed
from ...words.labels import label
from ..history import History
from .records import TurnsView
from .values import ValueViews

MOST_PIPS = 24
Turns = tuple[list[Typed | None], int]  # who has each turn, if that is known, and the number of the one at hand


class TurnViews:
    def __init__(self, history: History, values: ValueViews) -> None:
        self.history, self.rules, self.values = history, history.rules, values
        self._evaluator = Evaluator(self.rules)
        self._loops = [loop for loop in self.rules.loops if loop.turns or loop.times]

    def view(self) -> TurnsView | None:
        if not self.history.now.question:
            return None
        order, at = self._of_looks(*self.rules.looks.turns) if self.rules.looks.turns else self._of_loop()
        at = at if 0 < at <= len(order) else 0
        sides = [side and self.values.value(*side) for side in order] if len(order) <= MOST_PIPS else []
        words = self._words(order, at)
        if before := self._still_to_carry_out(order, at):
            whose = _counted(phrase("turn_none", name=order[before - 1]), order, before)
            at, words = before, phrase("turn_then_you", whose=whose)
        return {"sides": sides, "at": at, "text": self.values.wording.say(Capital(words))}

    def _still_to_carry_out(self, order: list[Typed | None], at: int) -> int:
        """Your turn comes only after the other side's, whose instructions are on the same screen."""
        answered = next(move for move in reversed(self.history.moves) if not move.in_between)
        if not at or _name(order[at - 1]) != "you" or all(said.kind != "say" for said in answered.events):
            return 0
        return max((number for number, side in enumerate(order[:at], 1) if _name(side) != "you"), default=0)

    def _words(self, order: list[Typed | None], at: int) -> Phrase:
        """Outside the turns, the phase says where the game is."""
        if not at:
            return phrase("turn_none", name=Label(list(self.rules.phases)[self.history.now.clock.phase]))
        side = order[at - 1]
        if side is None:
            counter = self._around()[0].counter
            is_named = counter and not counter.hidden
            counted = label(self.rules, counter.path) if counter and is_named else phrase("turn_word")
            return phrase("turn_count", name=counted, number=at, count=len(order))
        name = _name(side)
        if side.type is not self.rules.types.get("side") and name not in ("you", "automa"):
            return phrase("turn_none", name=side)
        return _counted(phrase(f"turn_{name}" if name in ("you", "automa") else "turn_side", side=side), order, at)

    def _of_looks(self, order: str, at: str) -> Turns:
        state = self.history.now.state
        return _items(state[order]), state[at].value

    def _around(self) -> list[Loop]:
        """The innermost comes first."""
        return [loop for loop in self._loops if loop.first <= self.history.now.clock.phase <= loop.last]

    def _of_loop(self) -> Turns:
        if not self._around():
            return [], 0
        loop, state = self._around()[0], self.history.now.state
        if loop.turns and loop.had_turns:
            had = state[loop.had_turns.name]
            waiting = [each for each in self._value(loop.turns, ()) if each not in had.value]
            if loop.passed:
                waiting = [each for each in waiting if each not in state[loop.passed.name].value]
            return _items(Typed(had.type, (*had.value, *waiting))), len(had.value)
        assert loop.times and loop.counter
        if loop.counter.name not in state:  # each bot has its own
            return [], 0
        times = self._value(loop.times, 0)
        return [None] * (times if times <= MOST_PIPS else 0), state[loop.counter.name].value

    def _value(self, expr: Expr, otherwise: Any) -> Any:
        slots = list(self.rules.start)
        for name, variable in self.rules.state.items():
            if not variable.formula:
                slots[variable.slot] = self.history.now.state[name].value
        self._evaluator.renew_budget()
        value = self._evaluator.value(expr, Moment(tuple(slots), {}))
        return otherwise if value is UNKNOWN else value


def _name(side: Typed | None) -> str:
    return side.type.name_of(side.value) if side and isinstance(side.type, Choice) else ""


def _counted(whose: Phrase, order: list[Typed | None], at: int) -> Phrase:
    side = order[at - 1]
    number, count = order[:at].count(side), order.count(side)
    return whose if count == 1 else phrase("turn_of_several", whose=whose, number=number, count=count)


def _items(listed: Typed) -> list[Typed | None]:
    assert isinstance(listed.type, List)
    return [Typed(listed.type.item, each) for each in listed.value]
