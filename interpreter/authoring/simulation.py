"""Rules and seeds give a tally. It holds only whole-number sums, so memory is flat and the order cannot matter."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from typing import Self, TypeVar

from ..core.engine.unattended import Unattended
from ..core.faults import AutomaError
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, Number
from ..play.history import winners_in

GAMES_PER_SEED = 1_000_000
Key = TypeVar("Key")


def _added(one: Mapping[Key, int], other: Mapping[Key, int]) -> dict[Key, int]:
    return {key: one.get(key, 0) + other.get(key, 0) for key in {**one, **other}}


def _by_number(counts: Mapping[str, int]) -> dict[int, int]:
    return {int(number): games for number, games in counts.items()}


@dataclass(frozen=True)
class Sums:
    """A number for the Automa's total, each score line, each measure, each side's wins and the game's length."""

    total: int = 0
    score: dict[str, int] = field(default_factory=dict)
    measures: dict[str, int] = field(default_factory=dict)
    wins: dict[str, int] = field(default_factory=dict)  # a game may have several winners, or none
    length: int = 0

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.total + other.total,
            _added(self.score, other.score),
            _added(self.measures, other.measures),
            _added(self.wins, other.wins),
            self.length + other.length,
        )


@dataclass(frozen=True)
class Side:
    """The games under one set of rules."""

    sums: Sums = field(default_factory=Sums)
    totals: dict[int, int] = field(default_factory=dict)  # how many games ended with each total
    fired: dict[str, int] = field(default_factory=dict)  # how often each rule did, by its path
    lengths: dict[int, int] = field(default_factory=dict)  # how many games had each length

    def __add__(self, other: "Side") -> "Side":
        return Side(
            self.sums + other.sums,
            _added(self.totals, other.totals),
            _added(self.fired, other.fired),
            _added(self.lengths, other.lengths),
        )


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
            Side(Sums(**side["sums"]), _by_number(side["totals"]), side["fired"], _by_number(side["lengths"]))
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


def round_counter(sides: Sequence[Ruleset]) -> str | None:
    """The state that tells a game's length under all of these rules. Without one, the questions are counted."""

    def is_number(name: str, rules: Ruleset) -> bool:
        return name in rules.state and isinstance(rules.state[name].type, Number)

    names = [*sides[0].looks.progress, "round"]
    return next((name for name in names if all(is_number(name, rules) for rules in sides)), None)


def possible_winners(rules: Ruleset) -> Sequence[str]:
    kind = rules.types.get("side")
    idle = set(rules.bots.names) - set(rules.bots.in_play) if rules.bots else ()
    return [name for name in kind.values if name not in idle] if isinstance(kind, Choice) else ()


class Simulation:
    """One set of rules, or two that play the same seeds. It is made once, and then plays any number of batches."""

    def __init__(self, sides: Sequence[Ruleset]) -> None:
        self.machines = [Unattended(rules) for rules in sides]
        self.counter = round_counter(sides)

    def play(self, seeds: range) -> Tally:
        """Of several faults it raises that of the first seed, so the size of the batches makes no difference."""
        played: list[list[Sums]] = [[] for _ in self.machines]
        for machine in self.machines:
            machine.hits[:] = [0] * len(machine.hits)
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
                questions = machine.play(seed)
                score = machine.score()
                measures = machine.figures(machine.rules.measures)
                measures |= {f"{name}.total": sum(lines.values()) for name, lines in machine.scores().items()}
                length = _rounds(machine, self.counter) if self.counter else questions
                return Sums(sum(score.values()), score, measures, dict.fromkeys(winners_in(machine.winner), 1), length)
        except AutomaError as caught:
            failure = GameFailedError(*caught.faults)
            failure.side, failure.seed = side, seed
            raise failure from None


def _rounds(machine: Unattended, counter: str) -> int:
    """Where the counter stands at the end or, if it counts down, how far it has come."""
    variable = machine.rules.state[counter]
    if variable.formula:
        machine.aside()  # what it looks up is no rule that fired
        rounds: int = machine.call(variable.formula)
        machine.aside()
        return rounds
    start: int = machine.rules.start[variable.slot]
    end: int = machine.state[variable.slot]
    return end if end >= start else start - end


def _sum(games: Iterable[Sums]) -> Sums:
    return sum(games, Sums())


def _side(machine: Unattended, games: list[Sums]) -> Side:
    fired = {str(rule.path): count for rule, count in machine.fired().items()}
    totals, lengths = Counter(game.total for game in games), Counter(game.length for game in games)
    return Side(_sum(games), dict(totals), fired, dict(lengths))


def _squared_difference(one: Sums, other: Sums) -> Sums:
    def squares(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
        return {name: (theirs.get(name, 0) - ours.get(name, 0)) ** 2 for name in ours | theirs}

    return Sums(
        (other.total - one.total) ** 2,
        squares(one.score, other.score),
        squares(one.measures, other.measures),
        squares(one.wins, other.wins),
        (other.length - one.length) ** 2,
    )
