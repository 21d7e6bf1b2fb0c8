"""A line from before a mend, and whether it fits the course that the game takes now."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from ..core.checker.value_codec import encode
from ..core.messages import Sentence
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import YES_NO, Choice, List, Map, Maybe, Number, Record, Text, Type, present
from .history import History, Input, Move, stored_names
from .situations import Situation

LOOKED_BACK = 20  # lines, for the instructions that led up to a question

# `early`: the game asks something that it did not ask before. `doubtful`: only the player can tell.
Fit = Literal["fits", "early", "gone", "doubtful"]


class Occasion(NamedTuple):
    """A question as it was put, and the instructions that led up to it."""

    at: Situation
    instructions: list[Sentence]

    @classmethod
    def of_line(cls, moves: Sequence[Move], number: int) -> "Occasion":
        """They reach back to where the phase of the last answer began, whatever else was asked on the way."""
        first, earliest = number - 1, max(0, number - LOOKED_BACK)
        while first > earliest and (moves[first].in_between or moves[first - 1].checkpoint is None):
            first -= 1
        said = [each.message for move in moves[first:number] for each in move.events if each.kind == "say"]
        return cls(moves[number - 1].after, said)

    @property
    def question(self) -> str:
        return self.at.question.name if self.at.question else ""

    @property
    def enter(self) -> Input:
        return {"answer": encode(*self.at.default) if self.at.default else None}

    @property
    def subject(self) -> list[Any]:
        """What makes it this question, and not another of its name.

        A question for a plain fact has none: the cards that were drawn are the same, whatever else its text tells.
        """
        question, text = self.at.question, self.at.text
        assert question and text
        if question.parameters or question.offers or question.type is YES_NO:
            return [*text.values.values(), *self.at.offers]
        if isinstance(question.type, Maybe):  # it asks whether there is anything to add to what was just said
            return list(_pieces([text, *self.instructions], in_lists=False))
        return [] if question.type else list(_pieces([text]))

    @property
    def figures(self) -> list[Any]:
        """The single values in the question's text."""
        assert self.at.text
        return [value for kind, value in self.at.text.values.values() if not isinstance(present(kind), List)]

    @property
    def names_its_subject(self) -> bool:
        """If so, what is corrected at it has to do with that."""
        assert self.at.text
        return bool(self.subject and self.at.text.values)


class OldLine(NamedTuple):
    move: Move
    occasion: Occasion
    follows_an_ending: bool  # a command had ended the game, and this was given at the reckoning

    @property
    def is_enter(self) -> bool:
        return self.move.input == self.occasion.enter

    def was_given_at(self, now: Occasion) -> bool:
        """Enter agreed with the default of its time, which says nothing about another."""
        then = self.occasion
        if then.question != now.question or (self.is_enter and then.at.default != now.at.default):
            return False
        return then.subject == now.subject

    def may_be_outdated(self, now: Occasion) -> bool:
        """Whether it answered a question whose figures differ now. What a question lists, its checks see to."""
        question = now.at.question
        return bool(question and question.type and "answer" in self.move.input) and self.occasion.figures != now.figures

    def has_its_cause(self, now: Occasion) -> bool:
        """Whether all still happens that a correction or a command may have been about."""
        then = self.occasion
        for correction in self.move.input.get("corrections", ()):
            name, *steps = correction["path"]
            goes_by_place = int in map(type, steps) or (correction["sign"] == "=" and type(correction["value"]) is list)
            if goes_by_place and then.at.state[name] != now.at.state[name]:
                return False
        return then.names_its_subject or not self._no_longer_said(now)

    def cause(self, now: Occasion) -> Sentence | None:
        """What the player would remember a doubtful line by. If it moved pieces, that must name one of them."""
        lacking = [] if self.occasion.names_its_subject else self._no_longer_said(now)
        if not lacking:
            return self.occasion.at.text
        before, moved = self.occasion.at.state, set[Any]()
        for name, (kind, value) in self.move.after.state.items():
            if isinstance(kind, List):
                moved.update(*_change(kind, before[name].value, value))
        return next((each for each in lacking if not moved or moved.intersection(_pieces([each]))), None)

    def acts_otherwise(self, now: Occasion, tried: Move, rules: Ruleset) -> bool:
        """Whether a command would leave some state neither as it left it then, nor changed in the same way."""
        for name in stored_names(rules) if "command" in self.move.input else ():
            (kind, then), value = self.move.after.state[name], tried.after.state[name].value
            if then != value and (
                _change(kind, self.occasion.at.state[name].value, then)
                != _change(kind, now.at.state[name].value, value)
            ):
                return True
        return False

    def _no_longer_said(self, now: Occasion) -> list[Sentence]:
        said = {each for instruction in now.instructions for each in _happenings(instruction)}
        return [instruction for instruction in self.occasion.instructions if not _happenings(instruction) <= said]


def old_lines(history: History, first: int) -> list[OldLine]:
    moves, ending = history.moves, len(history.moves)
    while ending and _is_reckoning(moves[ending - 1].after, history.rules):
        ending -= 1
    return [
        OldLine(moves[number], Occasion.of_line(moves, number), number > ending and "command" in moves[ending].input)
        for number in range(first, len(moves))
    ]


def _is_reckoning(at: Situation, rules: Ruleset) -> bool:
    """Past all the phases that repeat."""
    return at.question is None or all(at.clock.phase > loop.last for loop in rules.loops)


def fit_of_first(lines: Sequence[OldLine], now: Occasion, rules: Ruleset) -> Fit:
    line, clock = lines[0], now.at.clock
    if now.at.question is None:
        return "gone"
    then = line.occasion.at.clock
    lead = then.lead_over(clock)
    if lead == 0 and line.was_given_at(now):
        return "doubtful" if line.move.in_between and not line.has_its_cause(now) else "fits"
    if lead > 0:
        # What was said at the game's end is out of date if it now goes on for longer.
        is_gone = clock.stays_longer_than(then) and then.laps == lines[-1].occasion.at.clock.laps
        is_gone |= line.follows_an_ending and not _is_reckoning(now.at, rules)
    else:
        is_gone = lead < 0 or _is_left_out(lines, now)
    if not is_gone:
        return "early"
    return "doubtful" if line.move.in_between else "gone"


def _is_left_out(lines: Sequence[OldLine], now: Occasion) -> bool:
    """Within one phase: what is asked now came later before, and is the more usual of the two questions."""
    in_phase = list(takewhile(lambda line: line.occasion.at.clock.lead_over(now.at.clock) == 0, lines))
    answered = [line.occasion.question for line in in_phase if not line.move.in_between]
    is_rarer = answered.count(lines[0].occasion.question) <= max(1, answered.count(now.question))
    return is_rarer and any(line.was_given_at(now) for line in in_phase)


def _change(kind: Type, old: Any, new: Any) -> Any:
    """By how much a number has changed, what a list has lost and gained, or what anything else has become."""
    match kind:
        case Number():
            return new - old
        case List():
            return Counter(old) - Counter(new), Counter(new) - Counter(old)
        case Map():
            return [_change(kind.item, *pair) for pair in zip(old, new, strict=True)]
        case Record():
            return [_change(*part) for part in zip(kind.fields.values(), old, new, strict=True)]
    return [] if old == new else [new]


def _happenings(instruction: Sentence) -> set[tuple[str, Any]]:
    """With each piece that it names. What it costs, and where a piece lay, are left aside."""
    return {(instruction[0], piece) for piece in (None, *_pieces([instruction]))}


def _pieces(messages: Iterable[Sentence], in_lists: bool = True) -> Iterator[Any]:
    """The cards, tokens and other things that the messages name."""

    def within(kind: Type, value: Any) -> Iterator[Any]:
        kind = present(kind)
        if isinstance(kind, Record | Choice | Text):
            yield value
        elif isinstance(kind, List | Map) and in_lists:
            yield from (piece for item in value or () for piece in within(kind.item, item))

    return (piece for message in messages for value in message.values.values() for piece in within(*value))
