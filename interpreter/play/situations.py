"""Where a game stands after each line: how far the flow has come, the state, and the question or the result."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.checker.value_codec import encode
from ..core.engine.recorder import Trace
from ..core.messages import Phrase, Sentence, phrase
from ..core.tree.rules import Question
from ..core.tree.types import Choice, List, Typed

MOST_WEIGHED = 50_000
# A loop's first phase, and whether that is its only one. In this order, a loop comes before those within it.
Loop = tuple[int, bool]


class Laps(NamedTuple):
    """How often the flow has gone back to a loop's first phase, and the last phase that it did so from."""

    done: int = 0
    last: int = -1


class Clock(NamedTuple):
    """By this, two courses of one game can be laid side by side."""

    phase: int = -1
    laps: Mapping[Loop, Laps] = {}

    def after(self, phases: Iterable[int]) -> "Clock":
        """Going back begins a new lap, in which the inner loops start afresh."""
        source, laps = self
        for phase in phases:
            if phase <= source:
                loop = (phase, phase == source)
                done, last = laps.get(loop, Laps())
                laps = {outer: each for outer, each in laps.items() if outer < loop}
                laps[loop] = Laps(done + 1, max(last, source))
            source = phase
        return Clock(source, laps)

    def lead_over(self, other: "Clock") -> int:
        """Above 0 if it is later, and below if earlier. How long a loop took that one has left makes no difference."""
        for loop in sorted({*self.laps, *other.laps}):
            own, others = self.laps.get(loop, Laps()), other.laps.get(loop, Laps())
            holds_both = all(loop[0] <= each.phase <= max(own.last, others.last) for each in (self, other))
            if holds_both and own.done != others.done:
                return own.done - others.done
        return self.phase - other.phase

    def stays_longer_than(self, other: "Clock") -> bool:
        """Whether it is on a lap that the other never made, of a loop that the other has left."""
        return any(
            loop[0] <= self.phase <= last < other.phase and done > other.laps.get(loop, Laps()).done
            for loop, (done, last) in self.laps.items()
        )


class Snapshot(Mapping[str, Typed]):
    """What has changed, on top of a whole state that several share, since each line's is kept."""

    __slots__ = ("_changes", "_whole")

    def __init__(self, whole: dict[str, Typed], changes: dict[str, Typed] | None = None) -> None:
        self._whole, self._changes = whole, changes or {}

    def changed(self, changes: dict[str, Typed]) -> "Snapshot":
        if not changes:
            return self
        changes = self._changes | changes
        is_few = len(changes) ** 2 <= 2 * len(self._whole)  # beyond that, a new whole takes less room in the long run
        return Snapshot(self._whole, changes) if is_few else Snapshot(self._whole | changes)

    def __getitem__(self, name: str) -> Typed:
        return self._changes.get(name) or self._whole[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole)

    def __len__(self) -> int:
        return len(self._whole)

    def items(self) -> ItemsView[str, Typed]:
        return (self._whole | self._changes).items()


class Weights:
    """What `Budget.weigh` charges. Values never change, so a part that has been weighed is not looked into again."""

    def __init__(self) -> None:
        self._known: dict[int, int] = {}
        self._kept: list[object] = []  # or another value could get the same id

    def of_all(self, values: tuple[Any, ...]) -> int:
        if len(self._kept) > MOST_WEIGHED:
            self._known.clear()
            self._kept.clear()
        return self._of_parts(values)

    def _of_parts(self, parts: tuple[Any, ...]) -> int:
        weight, known = len(parts) + 1, self._known
        for part in parts:
            if type(part) is tuple:
                weight += known.get(id(part)) or self._of_new(part)
            elif type(part) is str:
                weight += len(part) // 8
        return weight

    def _of_new(self, value: tuple[Any, ...]) -> int:
        weight = self._known[id(value)] = self._of_parts(value)
        self._kept.append(value)
        return weight


class Situation(NamedTuple):
    """Everything that is worked out for the player after an input. It is never stored."""

    state: Snapshot
    clock: Clock
    question: Question | None = None
    text: Sentence | None = None
    default: Typed | None = None
    offers: tuple[str | None, ...] = ()
    traces: Sequence[Trace] = ()  # the look-ups behind the question's text
    winner: Typed | None = None
    score: dict[str, int] | None = None
    measures: dict[str, int] | None = None
    scores: Mapping[str, dict[str, int]] | None = None  # by side, if the rules tell them apart

    @property
    def winners(self) -> list[str]:
        return winners_in(self.winner)

    @property
    def sole_winner(self) -> Any:
        """As JSON. There is none if the win is shared."""
        return encode(*self.winner) if self.winner and not isinstance(self.winner.type, List) else None

    @property
    def last_words(self) -> Phrase:
        if self.winner is None or self.winner.value == ():
            return phrase("the_end")
        return phrase("shared_win" if isinstance(self.winner.type, List) else "winner", side=self.winner)


def winners_in(winner: Typed | None) -> list[str]:
    if winner is None or not isinstance(winner.type, List | Choice):
        return []
    return list(encode(*winner)) if isinstance(winner.type, List) else [encode(*winner)]
