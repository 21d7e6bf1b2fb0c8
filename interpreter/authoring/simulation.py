"""Rules and seeds give a tally. It holds only whole-number sums, so memory is flat and the order cannot matter."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Self

from ..core.engine.unattended import Unattended
from ..core.faults import AutomaError
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, Number
from ..play.situations import winners_in

GAMES_PER_SEED = 1_000_000


class Sums(Counter[str]):
    """By path: the Automa's `total`, the game's `length`, `score.LINE`, `measures.NAME` and `wins.SIDE`.

    Those of many games also have `fired.PATH`, and count the games under `totals.NUMBER` and `lengths.NUMBER`.
    """

    def part(self, name: str) -> dict[str, int]:
        return {path.partition(".")[2]: value for path, value in self.items() if path.startswith(f"{name}.")}

    def histogram(self, name: str) -> dict[int, int]:
        return dict(sorted((int(number), games) for number, games in self.part(name).items()))

    def plus(self, other: "Sums") -> "Sums":
        """Unlike `+`, it keeps what is zero or less."""
        both = Sums(self)
        both.update(other)
        return both


@dataclass(frozen=True)
class Tally:
    """The tallies of any batches add up to that of all their seeds. `Tally()` is that of none."""

    games: int = 0
    sides: tuple[Sums, ...] = ()  # under each set of rules
    squared_differences: Sums = field(default_factory=Sums)  # between two sides, game by game

    def __add__(self, other: "Tally") -> "Tally":
        sides = tuple(one.plus(two) for one, two in zip_longest(self.sides, other.sides, fillvalue=Sums()))
        return Tally(self.games + other.games, sides, self.squared_differences.plus(other.squared_differences))

    def to_json(self) -> str:
        """Pass it on as text: a sum can be too large for JavaScript's numbers."""
        return json.dumps([self.games, self.squared_differences, *self.sides])

    @classmethod
    def from_json(cls, text: str) -> Self:
        games, squares, *sides = json.loads(text)
        return cls(games, tuple(Sums({**side}) for side in sides), Sums({**squares}))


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
        sides, squares = tuple(Sums() for _ in self.machines), Sums()
        for machine in self.machines:
            machine.hits[:] = [0] * len(machine.hits)
        for seed in seeds:
            games = [self._game(side, seed) for side in range(len(sides))]
            for sums, game in zip(sides, games, strict=True):
                sums.update(game)
                sums.update([f"totals.{game['total']}", f"lengths.{game['length']}"])
            if len(games) == 2:
                one, other = games
                squares.update({path: (other.get(path, 0) - one.get(path, 0)) ** 2 for path in one | other})
        for sums, machine in zip(sides, self.machines, strict=True):
            sums.update({f"fired.{rule.path}": count for rule, count in machine.fired().items()})
        return Tally(len(seeds), sides, squares)

    def _game(self, side: int, seed: int) -> dict[str, int]:
        machine = self.machines[side]
        try:
            with machine.located():
                questions = machine.play(seed)
                score = machine.score()
                measures = machine.figures(machine.rules.measures)
                measures |= {f"{name}.total": sum(lines.values()) for name, lines in machine.scores().items()}
                length = _rounds(machine, self.counter) if self.counter else questions
        except AutomaError as caught:
            failure = GameFailedError(*caught.faults)
            failure.side, failure.seed = side, seed
            raise failure from None
        parts = {"score": score, "measures": measures, "wins": dict.fromkeys(winners_in(machine.winner), 1)}
        figures = {f"{part}.{name}": value for part, values in parts.items() for name, value in values.items()}
        return figures | {"total": sum(score.values()), "length": length}


def _rounds(machine: Unattended, counter: str) -> int:
    """Where the counter stands at the end or, if it counts down, how far it has come."""
    variable = machine.rules.state[counter]
    if variable.formula:
        with machine.probing():  # what it looks up is no rule that fired
            return int(machine.call(variable.formula))
    start: int = machine.rules.start[variable.slot]
    end: int = machine.state[variable.slot]
    return end if end >= start else start - end
