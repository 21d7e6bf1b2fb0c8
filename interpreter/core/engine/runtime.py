"""The mechanisms that compiled rules call: dice, decks, priority lists, fall-backs and grids."""

from collections.abc import Callable, Generator, Sequence
from typing import Any

from .. import limits
from ..faults import error
from ..messages import Name
from ..tree.actions import Call, number_of
from ..tree.ruleset import Deck, Die, Question, Ruleset
from ..tree.types import List, Type, Typed
from .budget import Budget
from .chance import Chance
from .operations import OPERATIONS, Groups, Items, is_tied, short, tied
from .recorder import Recorder

HELPERS = """numbers put roll lots shuffled shuffle copies draw drawn keep split
    attempt possible play start finish share current_bot as_bot aside"""
GATE_DEPTH = 5  # a gate counts as this many calls, since each may have a chain of terms behind it
Asking = tuple[Question, Items]
Steps = Generator[Asking, Any, Any]


class Leave(Exception):  # noqa: N818 - not an error
    """Raised by `go` and `winner`, with the number of the phase that comes next."""


class Runtime:
    def __init__(self, rules: Ruleset, watched: bool) -> None:
        self.rules = rules
        self.state = list(rules.start)
        self.hits = [0] * len(rules.sites)
        self._uncounted = list(self.hits)
        self.chance = Chance(0)
        self.budget = Budget()
        self.recorder = Recorder(rules.sites, self.budget)
        self.winner: Typed | None = None
        self._gates_open = 0
        self.compiled: dict[str, Any] = {
            "__builtins__": {},
            "S": self.state,
            "K": rules.program.constants,
            "H": self.hits,
            "Leave": Leave,
            "thorough": False,  # whether an unwatched game works out all that a watched one does
            **OPERATIONS,
            **self.recorder.helpers(),
            **{name: getattr(self.budget, name) for name in ("spend", "over", "enter", "weigh")},
            **{name: getattr(self, name) for name in HELPERS.split()},
        }
        self.recorder.compiled = self.compiled
        exec(rules.program.code(watched), self.compiled)  # model/program.py says why this is safe
        self.actions: list[Callable[..., Steps]] = [self.compiled[name] for name in rules.actions]

    def aside(self) -> None:
        """Stop counting the rules that fire, or begin again."""
        self.hits, self._uncounted = self._uncounted, self.hits
        self.compiled["H"] = self.hits

    def numbers(self, first: int, last: int) -> Items:
        self.budget.spend(max(0, last + 1 - first))
        return short(tuple(range(first, last + 1)))

    def copies(self, item: Any, count: int) -> Items:
        self.budget.spend(max(0, count))
        return short((item,) * max(0, count))

    def put(self, whole: Items, at: int, part: Any) -> Items:
        self.budget.left -= len(whole) // 8
        parts = list(whole)
        parts[at] = part
        return tuple(parts)

    def roll(self, die: Die, count: int, distinct: bool) -> Items:
        count = max(count, 0)
        if die.formula:
            die = die._replace(faces=self.compiled[die.formula]())
            if count and not die.faces:
                raise error("no_faces", name=Name(die.name))
        self.budget.spend(10 + count * (len(die.faces) if distinct else 2))
        return short(self.chance.roll(die, count, distinct))

    def lots(self, stream: str, count: int) -> Items:
        return self.chance.lots(stream, count)

    def shuffled(self, stream: str, items: Items) -> Items:
        return self.chance.shuffled(stream, self.budget.over(items, 3))

    def shuffle(self, deck: Deck) -> None:
        pile, discards = self.state[deck.slot]
        self.state[deck.slot] = self.shuffled(deck.name, short(pile + discards)), ()

    def draw(self, depth: int, deck: Deck, count: int, how: str) -> Steps:
        """Gives fewer cards than asked for if the deck stays empty."""
        cards: Items = ()
        while len(cards) < count:
            if not self.state[deck.slot][0]:
                if deck.when_empty:
                    try:
                        yield from self.compiled[deck.when_empty](depth)
                    except Leave:
                        pile, discards = self.state[deck.slot]
                        self.state[deck.slot] = cards + pile, discards  # the draw is off, so its cards go back
                        raise
                else:
                    self.shuffle(deck)
            pile, discards = self.state[deck.slot]
            if not pile:
                break
            self.budget.spend(10 + len(pile) * (3 if deck.bag else 0) + (len(pile) + len(discards)) // 8)
            wanted = count - len(cards)
            pile = self.chance.shuffled(deck.name, pile, wanted) if deck.bag else pile
            cards = short(cards + pile[:wanted])
            self.state[deck.slot] = pile[wanted:], discards
        pile, discards = self.state[deck.slot]
        if how != "keep":
            self.state[deck.slot] = (
                (short(cards + pile), discards) if how == "peek" else (pile, short(discards + cards))
            )
        return cards

    def drawn(self, cards: Items, deck: Deck) -> Any:
        if not cards:
            raise error("empty_deck", name=Name(deck.name))
        return cards[0]

    def keep(self, rung: int, items: Items, keys: Sequence[Any]) -> Items:
        best = min(keys)
        ties = keys.count(best)
        if ties == len(items):
            return items
        self.hits[rung] += 1
        if ties == 1:
            return (items[keys.index(best)],)
        return tuple([items[at] for at, key in enumerate(keys) if key == best])

    def split(self, rung: int, groups: Groups, keys: list[Any]) -> tuple[Groups, Items]:
        """Part each group that is still tied by its items' keys. Gives the groups, and the items that stay tied."""
        if len(groups) == 1 and len(set(keys)) == len(keys):  # the usual case, and much quicker
            self.hits[rung] += 1
            return [[item] for _, item in sorted(zip(keys, groups[0], strict=True))], ()
        parted: Groups = []
        remaining = iter(keys)
        for group in groups:
            if len(group) > 1 and is_tied(group):
                by_key: dict[Any, list[Any]] = {}
                for item in group:
                    by_key.setdefault(next(remaining), []).append(item)
                parted += [by_key[key] for key in sorted(by_key)]
            else:
                parted.append(group)
        self.hits[rung] += len(parted) > len(groups)
        return parted, tied(parted)

    def _doing(self, depth: int, action: int | Call) -> Steps:
        if isinstance(action, Call):
            return self.actions[action.action](depth, *action.values)
        return self.actions[action](depth)

    def attempt(self, depth: int, actions: Sequence[int | Call]) -> Steps:
        for action in actions:
            if (yield from self._doing(depth, action)):
                return True
        return False

    def possible(self, action: int | Call) -> bool:
        """A gate may ask about an action in turn, even its own."""
        gate, cost = self.rules.gates[number_of(action)]
        self._gates_open += 1
        try:
            self.budget.enter(self._gates_open * GATE_DEPTH, cost)
            return bool(self.compiled[gate](*action.values if isinstance(action, Call) else ()))
        finally:
            self._gates_open -= 1

    def start(self, name: str, slot: int, number: int) -> None:
        grid = self.rules.grids[name]
        if not 1 <= number <= len(grid.scenarios):
            raise error("no_scenario", number=number, count=len(grid.scenarios))
        self.state[slot] = number - 1

    def play(self, depth: int, name: str, slot: int) -> Steps:
        """Move the marker on until one action has been done. It moves first, since a command may interrupt."""
        grid, state = self.rules.grids[name], self.state
        visited = set()
        while True:
            at = state[slot]
            scenario, row, step, following = grid.cells[at]
            if self.recorder.listening:
                self.recorder.trace("marker", grid.site.number, Typed(grid.marker.type, at))
            if row:
                state[slot] = following
                if (yield from self._doing(depth, row.actions[step])):
                    return
            elif scenario not in visited:
                visited.add(scenario)
                taken = yield from self.compiled[grid.scenarios[scenario]](depth)
                if state[slot] == at:
                    state[slot] = taken
                else:  # it was corrected while a row asked for confirmation
                    visited.clear()
            elif grid.stuck:
                self.recorder.trace("stuck", grid.stuck.site.number)
                self.hits[grid.stuck.site.number] += 1
                state[slot] = grid.stuck.then
                yield from self.attempt(depth, grid.stuck.actions)
                return
            else:
                raise error("grid_loops", name=Name(name))

    def finish(self, kind: Type, side: Any) -> None:
        self.winner = Typed(kind, side)
        raise Leave(len(self.rules.phases))

    def share(self, kind: Type, sides: Items) -> None:
        """The winner is a list unless there is just one."""
        sides = tuple(dict.fromkeys(sides))
        if len(sides) == 1:
            self.finish(kind, sides[0])
        self.finish(List(kind), sides)

    def current_bot(self) -> Any:
        assert self.rules.bots
        return self.state[self.rules.bots.slot]

    def as_bot(self, side: int, function: Callable[..., Any], *arguments: Any) -> Any:
        """Work something out as if it were this side's turn."""
        assert self.rules.bots
        slot = self.rules.bots.slot
        before, self.state[slot] = self.state[slot], side
        try:
            return function(*arguments)
        finally:
            self.state[slot] = before

    def renew_budget(self) -> None:
        self.budget.left = limits.WORK
