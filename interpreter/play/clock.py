"""How far the flow has come, so that two courses of one game can be laid side by side."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

# A loop's first phase, and whether that is its only one. In this order, a loop comes before those within it.
Loop = tuple[int, bool]


class Laps(NamedTuple):
    """How often the flow has gone back to a loop's first phase, and the last phase that it did so from."""

    done: int = 0
    last: int = -1


class Clock(NamedTuple):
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
