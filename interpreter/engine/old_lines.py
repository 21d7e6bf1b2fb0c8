"""A line from before a mend, and whether it fits the course that the game takes now."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from ..model.types import YES_NO, Choice, List, Map, Maybe, Record, Text, Type, present
from ..text.value_codec import encode
from ..text.wording import Message
from .history import Move, Situation

LOOKED_BACK = 20  # lines, for the instructions that led up to a question

# `early`: the game asks something that it did not ask before. `doubtful`: only the player can tell.
Fit = Literal["fits", "early", "gone", "doubtful"]


class Occasion(NamedTuple):
    """A question as it was put, and the instructions that led up to it."""

    at: Situation
    instructions: list[Message]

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

    @property
    def is_enter(self) -> bool:
        default = self.occasion.at.default
        return self.move.input == {"answer": encode(*default) if default else None}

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

    def cause(self, now: Occasion) -> Message | None:
        """What the player would remember a doubtful line by."""
        lacking = [] if self.occasion.names_its_subject else self._no_longer_said(now)
        return lacking[0] if lacking else self.occasion.at.text

    def _no_longer_said(self, now: Occasion) -> list[Message]:
        said = {each for instruction in now.instructions for each in _happenings(instruction)}
        return [instruction for instruction in self.occasion.instructions if not _happenings(instruction) <= said]


def old_lines(moves: Sequence[Move], first: int) -> list[OldLine]:
    return [OldLine(moves[number], Occasion.of_line(moves, number)) for number in range(first, len(moves))]


def fit_of_first(lines: Sequence[OldLine], now: Occasion) -> Fit:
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


def _happenings(instruction: Message) -> set[tuple[str, Any]]:
    """With each piece that it names. What it costs, and where a piece lay, are left aside."""
    return {(instruction.text, piece) for piece in (None, *_pieces([instruction]))}


def _pieces(messages: Iterable[Message], in_lists: bool = True) -> Iterator[Any]:
    """The cards, tokens and other things that the messages name."""

    def within(kind: Type, value: Any) -> Iterator[Any]:
        kind = present(kind)
        if isinstance(kind, Record | Choice | Text):
            yield value
        elif isinstance(kind, List | Map) and in_lists:
            yield from (piece for item in value or () for piece in within(kind.item, item))

    return (piece for message in messages for value in message.values.values() for piece in within(*value))
