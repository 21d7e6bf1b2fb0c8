"""One game's state, and the mechanisms that the code calls: dice, decks, priority lists and grids."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from traceback import walk_tb
from typing import Any

from .. import limits
from ..emitter.program import Program
from ..faults import AutomaError, Fault, error
from ..messages import Name, Phrase, phrase
from ..tree.actions import Call, number_of
from ..tree.parts import Part, Rule
from ..tree.rules import Deck, Die, Grid
from ..tree.ruleset import Ruleset
from ..tree.types import List, Map, Type, Typed, answer_item, present, widened
from .budget import Budget
from .chance import Chance
from .operations import OPERATIONS, Groups, Items, distinct, in_order_of, is_tied, less, short, tied
from .recorder import Recorder

HELPERS = """numbers roll lots shuffled shuffle copies dealt laid drawn split doing possible start
    finish share as_bot pause_counting resume_counting not_among used untried none_fits one_of""".split()
GATE_DEPTH = 5  # a gate counts as this many calls, since each may have a chain of terms behind it
FAULTS = (AutomaError, ZeroDivisionError, RecursionError)  # all that running the rules may raise
Function = Callable[..., Any]


class Leave(Exception):  # noqa: N818 - not an error
    """Raised by `go` and `winner`, with the number of the phase that comes next."""


class Runtime:
    def __init__(self, rules: Ruleset, watched: bool) -> None:
        self.rules, self.program = rules, Program.of(rules, watched)
        self.state = list(rules.start)
        self.hits = [0] * len(rules.counted)
        self.chance = Chance(0)
        self.budget = Budget()
        self.recorder = Recorder(self.state, self.budget)
        self.winner: Typed | None = None
        self.names: dict[str, Any] = {
            "__builtins__": {},
            "S": self.state,
            "K": self.program.constants,
            "H": self.hits,
            "B": self.budget,
            "R": self.recorder,
            "Leave": Leave,
            "locals": locals,
            **OPERATIONS,
            **{name: getattr(self.recorder, name) for name in ("message", "speak", "trace", "begin", "end", "noted")},
            **{name: getattr(self.budget, name) for name in ("over", "overrun", "weigh")},
            **{name: getattr(self, name) for name in HELPERS},
        }
        self._uncounted = list(self.hits)
        self._functions: dict[tuple[Part, str], Function] = {}
        self._names_known = self._gates_open = 0

    def function(self, part: Part, form: str = "") -> Function:
        if (part, form) not in self._functions:
            name = self.program.ready(part, form).name
            listings = self.program.listings
            for new in islice(reversed(listings), len(listings) - self._names_known):
                self.names[new] = partial(self._first_call, new)
            self._names_known, self._functions[part, form] = len(listings), self._defined(name)
        return self._functions[part, form]

    def _defined(self, name: str) -> Any:
        if isinstance(self.names[name], partial):
            exec(self.program.code(name), self.names)  # emitter/__init__.py says why this is safe
        return self.names[name]

    def _first_call(self, name: str, *arguments: Any) -> Any:
        return self._defined(name)(*arguments)

    def call(self, part: Part | None, *arguments: Any) -> Any:
        return self.function(part)(*arguments) if part else None

    def renew_budget(self) -> None:
        self.budget.left = limits.WORK

    def fired(self) -> dict[Rule, int]:
        return dict(zip(self.rules.counted, self.hits, strict=True))

    def pause_counting(self) -> Any:
        """Of the rules that fire. Pauses nest, so it gives where they were counted until now."""
        hits, self.names["H"] = self.names["H"], self._uncounted
        return hits

    def resume_counting(self, hits: list[int], *worked_out: Any) -> bool:
        """It takes what was worked out meanwhile, so that a whole pause can stand within one expression."""
        self.names["H"] = hits
        return True

    @contextmanager
    def located(self, typed: bool = False) -> Iterator[None]:
        """Give a fault the place of the rule that was running.

        A check that fails is a mere refusal if a line was `typed`, and otherwise a fault in the rules.
        """
        try:
            yield
        except FAULTS as caught:
            self.recorder.listening = False
            faults = [Fault("depth_limit", None, {"most": limits.CALL_DEPTH})]
            if not isinstance(caught, RecursionError):
                faults = list(caught.faults) if isinstance(caught, AutomaError) else [Fault("divided_by_zero")]
            lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(caught.__traceback__)]
            lines = [each for each in lines if each[0] in self.program.listings]
            place, rule = self.program.origin(*lines[-1]) if lines else (None, "flow")
            fault = faults[0]
            place = fault.place or (place if typed else fault.values.get("check", place))
            faults[0] = replace(fault, place=place, values={"rule": str(rule), **fault.values})
            raise AutomaError(*faults) from None

    def numbers(self, first: int, last: int) -> Items:
        if last < first:
            return ()
        self.budget.spend(last + 1 - first)
        return short(tuple(range(first, last + 1)))

    def copies(self, item: Any, count: int) -> Items:
        self.budget.spend(max(0, count))
        return short((item,) * max(0, count))

    def not_among(self, kind: Type, answer: Any, listed: Items) -> Phrase | None:
        """A list answer may hold each item as often as it is listed."""
        whole, shown = present(kind), widened(List(answer_item(kind)))
        given = self.budget.weigh(answer or ()) if isinstance(whole, List | Map) else (answer,)
        given, listed = tuple([each for each in given if each is not None]), self.budget.weigh(listed)
        if not isinstance(whole, List):
            given, listed = distinct(given), distinct(listed)
        if not (wrong := less(given, listed)):
            return None
        if not listed:
            return phrase("none_among", wrong=Typed(shown, wrong))
        return phrase("not_among", wrong=Typed(shown, wrong), values=Typed(shown, listed))

    def roll(self, die: Die, count: int, distinct: bool) -> Items:
        faces = self.call(die.formula) if die.formula else die.faces
        if count <= 0:
            return ()
        if not faces:
            raise error("no_faces", name=Name(die.name))
        self.budget.spend(10 + count * (len(faces) if distinct else 2))
        return short(self.chance.roll(die.name, faces, count, distinct))

    def lots(self, stream: str, count: int) -> Items:
        return self.chance.lots(stream, count)

    def shuffled(self, stream: str, items: Items) -> Items:
        return self.chance.shuffled(stream, self.budget.over(items, 3))

    def shuffle(self, deck: Deck) -> None:
        pile, discards = self.state[deck.slot]
        self.state[deck.slot] = self.shuffled(deck.name, short(pile + discards)), ()

    def dealt(self, deck: Deck, cards: Items, count: int) -> Items:
        """Those cards, and as many more from the pile as make up the count."""
        (pile, discards), wanted = self.state[deck.slot], count - len(cards)
        self.budget.spend(10 + len(pile) * (3 if deck.bag else 0) + (len(pile) + len(discards)) // 8)
        pile = self.chance.shuffled(deck.name, pile, wanted) if deck.bag else pile
        self.state[deck.slot] = pile[wanted:], discards
        return short(cards + pile[:wanted])

    def laid(self, deck: Deck, cards: Items, how: str) -> Items:
        pile, discards = self.state[deck.slot]
        if how == "peek":
            self.state[deck.slot] = short(cards + pile), discards
        elif how == "discard":
            self.state[deck.slot] = pile, short(discards + cards)
        return cards

    def drawn(self, cards: Items, deck: Deck) -> Any:
        if not cards:
            raise error("empty_deck", name=Name(deck.name))
        return cards[0]

    def used(self, deck: Deck, cards: Items, are_kept: bool) -> None:
        """Carry out the marks on cards that have just been drawn."""
        pile, discards = self.state[deck.slot]
        self.budget.spend(len(cards) * 10 + len(discards))
        if not are_kept and (gone := tuple([card for card in cards if self.call(deck.used_once, card)])):
            self.state[deck.slot] = pile, less(discards[::-1], gone)[::-1]
        if any(self.call(deck.shuffle_after, card) for card in cards):
            self.shuffle(deck)

    def untried(self, deck: Deck, tried: Items) -> bool:
        pile, discards = self.budget.weigh(self.state[deck.slot])
        return not tried or not set(tried).issuperset(pile + discards)

    def none_fits(self, deck: Deck) -> None:
        raise error("no_card_fits", name=Name(deck.name))

    def one_of(self, stream: str, items: Items) -> Any:
        if not items:
            raise error("none_to_pick")
        return items[self.lots(stream, 1)[0] % len(items)]

    def split(self, rung: int, groups: Groups, keys: list[Any]) -> tuple[Groups, Items]:
        """Part each group that is still tied by its items' keys. Gives the groups, and the items that stay tied."""
        if len(groups) == 1 and len(set(keys)) == len(keys):  # the usual case, and much quicker
            self.names["H"][rung] += 1
            return [in_order_of(keys, groups[0])], ()
        parted: Groups = []
        remaining = iter(keys)
        for group in groups:
            if len(group) > 1 and is_tied(group):
                by_key: dict[Any, list[Any]] = {}
                for item in group:
                    by_key.setdefault(next(remaining), []).append(item)
                parted += [tuple(by_key[key]) for key in sorted(by_key)]
            else:
                parted.append(group)
        self.names["H"][rung] += len(parted) > len(groups)
        return parted, tied(parted)

    @cached_property
    def _actions(self) -> list[Function]:
        return [self.function(action) for action in self.rules.actions.values()]

    def doing(self, depth: int, action: int | Call) -> Any:
        if isinstance(action, Call):
            return self._actions[action.action](depth, *action.values)
        return self._actions[action](depth)

    def possible(self, action: int | Call) -> bool:
        """A gate may ask about an action in turn, even its own."""
        rule = self.rules.actions[self.rules.action_type.names[number_of(action)]]
        self._gates_open += 1
        try:
            self.budget.spend(self.program.ready(rule, "can").toll)
            if self._gates_open * GATE_DEPTH > limits.CALL_DEPTH:
                self.budget.overrun()
            return bool(self.function(rule, "can")(*action.values if isinstance(action, Call) else ()))
        finally:
            self._gates_open -= 1

    def start(self, grid: Grid, slot: int, number: int) -> None:
        if not 1 <= number <= len(grid.scenarios):
            raise error("no_scenario", number=number, count=len(grid.scenarios))
        self.state[slot] = number - 1

    def finish(self, kind: Type, side: Any) -> None:
        self.winner = Typed(kind, side)
        raise Leave(len(self.rules.phases))

    def share(self, kind: Type, sides: Items) -> None:
        """The winner is a list unless there is just one."""
        sides = distinct(sides)
        if len(sides) == 1:
            self.finish(kind, sides[0])
        self.finish(List(kind), sides)

    def as_bot(self, side: int, function: Function, *arguments: Any) -> Any:
        """Work something out as if it were this side's turn."""
        assert self.rules.bots
        slot = self.rules.bots.slot
        before, self.state[slot] = self.state[slot], side
        try:
            return function(*arguments)
        finally:
            self.state[slot] = before
