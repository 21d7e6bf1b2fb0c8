"""Rules and seeds give a tally. It holds only whole-number sums, so memory is flat and the order cannot matter."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from typing import Self, TypeVar

from ..engine.machine import Machine
from ..faults import AutomaError
from ..model.ruleset import Ruleset

GAMES_PER_SEED = 1_000_000
Key = TypeVar("Key")


def _added(one: Mapping[Key, int], other: Mapping[Key, int]) -> dict[Key, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in {**one, **other}}


@dataclass(frozen=True)
class Sums:
    """A number for the Automa's total, for each score line and for each measure."""

    total: int = 0
    score: dict[str, int] = field(default_factory=dict)
    measures: dict[str, int] = field(default_factory=dict)

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.total + other.total, _added(self.score, other.score), _added(self.measures, other.measures))


@dataclass(frozen=True)
class Side:
    """The games under one set of rules."""

    sums: Sums = field(default_factory=Sums)
    totals: dict[int, int] = field(default_factory=dict)  # how many games ended with each total
    fired: dict[str, int] = field(default_factory=dict)  # how often each rule did, by its path

    def __add__(self, other: "Side") -> "Side":
        return Side(self.sums + other.sums, _added(self.totals, other.totals), _added(self.fired, other.fired))


@dataclass(frozen=True)
class Tally:
    """The tallies of any batches add up to that of all their seeds. `Tally()` is that of none."""

    games: int = 0
    sides: tuple[Side, ...] = ()
    squared_differences: Sums = field(default_factory=Sums)  # between two sides, game by game

    def __add__(self, other: "Tally") -> "Tally":
        sides = tuple(one + two for one, two in zip_longest(self.sides, other.sides, fillvalue=Side()))
        return Tally(self.games + other.games, sides, self.squared_differences + other.squared_differences)

    def to_json(self) -> str:
        """Pass it on as text: a sum can be too large for JavaScript's numbers."""
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        written = json.loads(text)
        sides = tuple(
            Side(Sums(**side["sums"]), {int(total): games for total, games in side["totals"].items()}, side["fired"])
            for side in written["sides"]
        )
        return cls(written["games"], sides, Sums(**written["squared_differences"]))


class GameFailedError(AutomaError):
    """A fault in one game. `side` and `seed` replay it."""

    side = 0
    seed = 0


def seeds_of(seed: int, games: int) -> range:
    """The seeds of a simulation's games."""
    return range(seed * GAMES_PER_SEED, seed * GAMES_PER_SEED + games)


class Simulation:
    """One set of rules, or two that play the same seeds. It is made once, and then plays any number of batches."""

    def __init__(self, sides: Sequence[Ruleset]) -> None:
        self.machines = [Machine(rules, watched=False) for rules in sides]

    def play(self, seeds: range) -> Tally:
        """Of several faults it raises that of the first seed, so the size of the batches makes no difference."""
        played: list[list[Sums]] = [[] for _ in self.machines]
        for machine in self.machines:
            machine.hits[:] = [0] * len(machine.rules.sites)
        for seed in seeds:
            for side, games in enumerate(played):
                games.append(self._game(side, seed))
        sides = tuple(map(_side, self.machines, played))
        squares = _sum(map(_squared_difference, *played)) if len(sides) == 2 else Sums()
        return Tally(len(seeds), sides, squares)

    def _game(self, side: int, seed: int) -> Sums:
        machine = self.machines[side]
        try:
            with machine.located():
                machine.play_unattended(seed)
                score = machine.figures(machine.rules.score)
                return Sums(sum(score.values()), score, machine.figures(machine.rules.measures))
        except AutomaError as caught:
            failure = GameFailedError(*caught.faults)
            failure.side, failure.seed = side, seed
            raise failure from None


def _sum(games: Iterable[Sums]) -> Sums:
    return sum(games, Sums())


def _side(machine: Machine, games: list[Sums]) -> Side:
    fired = {site.path: machine.hits[site.number] for site in machine.rules.sites}
    return Side(_sum(games), dict(Counter(game.total for game in games)), fired)


def _squared_difference(one: Sums, other: Sums) -> Sums:
    def squares(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
        return {name: (theirs.get(name, 0) - ours.get(name, 0)) ** 2 for name in ours | theirs}

    return Sums((other.total - one.total) ** 2, squares(one.score, other.score), squares(one.measures, other.measures))
