"""Undo, redo and mending. A mend plays the later lines again, and waits wherever the player must be asked."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.faults import AutomaError, error
from .history import Fix, History, Input, Move
from .old_lines import Occasion, OldLine, fit_of_first, old_lines

LOOKED_AHEAD = 8  # questions, for the one that an old line was given at


@dataclass
class Replayed:
    """What became of the old lines. `to_check` numbers the answers that were kept though their question has changed."""

    dropped: list[OldLine] = field(default_factory=list)
    to_check: list[int] = field(default_factory=list)


class Doubt(NamedTuple):
    """An old correction or command that the player is asked about, and what would come of it if that has changed."""

    line: OldLine
    other_effect: Move | None


class Unfinished(NamedTuple):
    """A mend that waits for the player. The table still lies as the moves in `table` left it."""

    step: Fix
    lines: list[OldLine]
    table: list[Move]
    replayed: Replayed
    doubt: Doubt | None = None


class Revisions:
    """All that lasts is in the history's two stacks, which a save holds."""

    def __init__(self, history: History) -> None:
        self.history = history
        self._unfinished: Unfinished | None = None

    @property
    def unfinished(self) -> Unfinished | None:
        step = _waiting_step(self.history)
        if step is None:
            return None
        if self._unfinished is None or self._unfinished.step is not step:
            self._unfinished = self._worked_out(step)
        return self._unfinished if self._unfinished.lines else None

    @property
    def occasion(self) -> Occasion:
        return Occasion.of_line(self.history.moves, len(self.history.moves))

    @property
    def doubt(self) -> Doubt | None:
        """The next answer is a yes or a no to it."""
        return self.unfinished.doubt if self.unfinished else None

    @property
    def table(self) -> list[Move]:
        """The moves that the player has carried out."""
        return self.unfinished.table if self.unfinished else [*self.history.moves]

    @property
    def latest_mend(self) -> int:
        """The number of the line that was mended last, or 0."""
        return next((step.number for step in reversed(self.history.fixes) if step.replaced), 0)

    @property
    def mend_to_undo(self) -> int | None:
        """The line whose mend the next undo takes back, in whole or in part."""
        return self.latest_mend if _last_step(self.history) else None

    def play(self, entry: Input) -> Replayed | None:
        if self.unfinished:
            return self.mend(len(self.history.moves), entry)
        self.history.apply(entry)
        self._leave_undone(entry)
        return None

    def undo(self, count: int) -> int | None:
        """Take back `count` lines or mends, or as many as there are. Gives the line of the last mend among them."""
        history, mended = self.history, None
        if len(history.moves) == 1:
            raise error("nothing_to_undo")
        for _ in range(count):
            if len(history.moves) == 1:
                break
            mended, was_waiting = self.mend_to_undo or mended, _waiting_step(history)
            _take_back(history)
            while not was_waiting and _waiting_step(history):  # a finished mend goes as a whole
                _take_back(history)
        return mended

    def redo(self, count: int) -> Replayed | None:
        """Gives nothing unless a mend was among them."""
        history, replayed = self.history, None
        if not history.undone:
            raise error("nothing_to_redo")
        left = len(history.undone)
        try:
            for _ in range(min(count, left)):
                was_waiting = self.unfinished
                while history.undone:
                    entry = history.undone[-1]
                    if "fix" not in entry:
                        self.play(entry)
                        break
                    replayed = self.mend(entry["fix"], entry["line"])
                    if was_waiting or not self.unfinished:
                        break
        except AutomaError:
            if len(history.undone) == left:
                raise
        return replayed

    def go_back(self, number: int) -> None:
        """To the question of that line. A mend of an earlier line stays, and the later lines can be redone."""
        history = self.history
        history.need_line(number)
        if self.unfinished:
            raise error("mend_unfinished")
        history.undone += [dict(move.input) for move in reversed(history.cut(number))]
        while history.fixes and (history.fixes[-1].last >= number or history.fixes[-1].waiting):
            history.fixes.pop()

    def mend(self, number: int, entry: Input) -> Replayed:
        """Put `entry` in the place of line `number` or, past the last line, give it to the mend that waits."""
        history, unfinished, table = self.history, self.unfinished, self.table
        if unfinished is None:
            history.need_line(number)
        doubt = self.doubt if number == len(history.moves) and "answer" in entry else None
        lines = deque(old_lines(history, number + 1) + (unfinished.lines if unfinished else []))
        so_far = unfinished.replayed if unfinished else Replayed()
        replayed = Replayed([*so_far.dropped], [each for each in so_far.to_check if each < number])
        old = history.cut(number)
        try:
            if doubt is None:
                history.apply(entry)
            else:
                lines.popleft()
                if entry["answer"]:
                    history.apply(doubt.line.move.input)
            doubt = self._go_on(lines, replayed)
        except BaseException:
            history.put_back(number, old)
            raise
        step = Fix(number, entry, [move.input for move in old], len(history.moves) - 1, len(lines))
        history.fixes.append(step)
        self._unfinished = Unfinished(step, list(lines), table, replayed, doubt)
        self._leave_undone({"fix": number, "line": entry})
        return replayed

    def _go_on(self, lines: deque[OldLine], replayed: Replayed) -> Doubt | None:
        """Until the player is needed. A doubtful line is tried, so that nobody is asked about one that is refused."""
        history = self.history
        while lines:
            line, now, move = lines[0], self.occasion, None
            fit = fit_of_first(lines, now, history.rules)
            if fit == "early" and not self._has_another_subject(line, now):
                break
            with suppress(AutomaError):
                move = None if fit == "gone" else history.apply(line.move.input)
            other_effect = move if move and line.acts_otherwise(now, move, history.rules) else None
            if move and (fit != "fits" or other_effect):
                history.cut(len(history.moves) - 1)
                return Doubt(line, other_effect)
            lines.popleft()
            if move and line.may_be_outdated(now):
                replayed.to_check.append(len(history.moves) - 1)
            elif not move and not line.is_enter:
                replayed.dropped.append(line)
        return None

    def _has_another_subject(self, line: OldLine, now: Occasion) -> bool:
        """Whether a correction's question is now about something else, and Enter leaves the phase without its own.

        It is then put to the player before the new question, at which they would enter the same once more.
        """
        then = line.occasion
        if not line.move.in_between or now.question != then.question or then.at.clock.lead_over(now.at.clock):
            return False
        ahead = self.history.before(len(self.history.moves))
        with suppress(AutomaError):
            for _ in range(LOOKED_AHEAD):
                ahead.apply(now.enter)
                now = Occasion.of_line(ahead.moves, len(ahead.moves))
                if not now.question or then.at.clock.lead_over(now.at.clock):
                    return True
                if line.was_given_at(now):
                    break
        return False

    def _worked_out(self, last: Fix) -> Unfinished:
        """After a resume or an undo: a copy of the game takes the mend back, and makes it again."""
        earlier, steps = self.history.before(len(self.history.moves)), []
        earlier.fixes = [*self.history.fixes]
        while step := _waiting_step(earlier):
            _take_back(earlier)
            steps.append(step)
        again = Revisions(earlier)
        with suppress(AutomaError):  # only a release that plays differently can refuse them
            for step in reversed(steps):
                again.mend(step.number, step.line)
        return (again._unfinished or Unfinished(last, [], earlier.moves, Replayed()))._replace(step=last)

    def _leave_undone(self, entry: Input) -> None:
        """What was undone can still be redone only if this was the next of it."""
        undone = self.history.undone
        if undone[-1:] == [entry]:
            undone.pop()
        else:
            undone.clear()


def _last_step(history: History) -> Fix | None:
    """A mend, or an answer that it waited for, if no line has come since."""
    return history.fixes[-1] if history.fixes and history.fixes[-1].last >= len(history.moves) - 1 else None


def _waiting_step(history: History) -> Fix | None:
    step = _last_step(history)
    return step if step and step.waiting else None


def _take_back(history: History) -> None:
    step = _last_step(history)
    if step is None:
        # A copy, since a save tells what is new on this stack by identity.
        history.undone.append(dict(history.cut(len(history.moves) - 1)[0].input))
        return
    history.fixes.pop()
    history.undone.append({"fix": step.number, "line": step.line})
    history.cut(step.number)
    with suppress(AutomaError):  # only a release that plays differently can refuse them
        for entry in step.replaced:
            history.apply(entry)
