"""Each die and deck has a stream of its own, so that nothing else can disturb its rolls.

A stream is a hash of the seed, its name and how much of it has been used. That is the same in every Python, and a
stream's whole state is one count.
"""

from collections.abc import Mapping, Sequence
from hashlib import shake_128
from struct import unpack
from typing import Any

from .. import limits
from ..faults import error
from .operations import in_order_of, less, shared


def check_seed(seed: int | None) -> None:
    """Chance goes by a seed's text, and Python writes out no number of more than 4,300 digits."""
    if isinstance(seed, int) and abs(seed) >= 10**limits.SEED_DIGITS:
        raise error("long_seed", most=limits.SEED_DIGITS)


class Chance:
    def __init__(self, seed: int, rolls: Mapping[str, Sequence[Any]] | None = None) -> None:
        """`rolls` fixes the first results of dice and, under `decks.NAME`, the top cards of shuffles, for examples."""
        self.seed = seed
        self.rolls = rolls or {}
        self.used: dict[str, int] = {}

    def lots(self, stream: str, count: int) -> tuple[int, ...]:
        used = self.used.get(stream, 0)
        self.used[stream] = used + count
        return unpack(f"<{count}I", shake_128(f"{self.seed}/{stream}/{used}".encode()).digest(4 * count))

    def roll(self, die: str, faces: Sequence[Any], count: int, distinct: bool) -> tuple[Any, ...]:
        stream = "dice." + die
        if not distinct and not self.rolls:
            lots, sides = self.lots(stream, count), len(faces)
            return (faces[lots[0] % sides],) if count == 1 else tuple([faces[lot % sides] for lot in lots])
        if distinct and count > len(set(faces)):
            raise error("too_few_faces", count=count)
        fixed = self._fixed(die, count, distinct) if die in self.rolls else []
        results = list(fixed)
        for lot in self.lots(stream, count)[len(fixed) :]:
            if distinct:
                faces = [face for face in faces if face not in results[-len(fixed) - 1 :]]
            results.append(faces[lot % len(faces)])
        return tuple(results)

    def _fixed(self, die: str, count: int, distinct: bool) -> list[Any]:
        """Among distinct dice, a result that has come already is rolled again, as at the table."""
        counter, results = f"dice.{die}.fixed", list[Any]()
        for face in self.rolls[die][self.used.get(counter, 0) :]:
            if len(results) == count:
                break
            self.used[counter] = self.used.get(counter, 0) + 1
            if not (distinct and face in results):
                results.append(face)
        return results

    def shuffled(self, deck: str, cards: tuple[Any, ...], drawing: int = 0) -> tuple[Any, ...]:
        """A bag is shuffled for each draw, so `drawing` uses up that many of its fixed cards."""
        stream = "decks." + deck
        mixed = in_order_of(list(map(float, self.lots(stream, len(cards)))), cards)  # floats sort twice as fast
        if stream not in self.rolls:
            return mixed
        drawn = self.used.get(stream + ".fixed", 0)
        self.used[stream + ".fixed"] = drawn + min(drawing, len(cards))
        top = shared(mixed, tuple(self.rolls[stream][drawn:]))
        return top + less(mixed, top)
