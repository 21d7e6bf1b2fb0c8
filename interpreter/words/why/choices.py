"""Why a priority list chose as it did, or gave its order."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise, takewhile
from typing import Any

from ...core.engine.recorder import Trace
from ...core.messages import and_list, phrase
from ...core.tree.expressions import Index, Named, Pass
from ...core.tree.rules import Priority, Rung
from ...core.tree.types import Typed
from ...core.tree.walks import reads
from ..document import Words
from ..labels import is_plural, is_worked_out
from ..nouns import beside, conjunction
from .facts import Facts, Point, Reading, Weight, all_of

MOST_NAMED = 2  # of the candidates that were passed over for one reason


class Choice:
    """`among` is the trace that holds the candidates: an `ordered`, or an `among` with the traces `later` than it."""

    def __init__(self, facts: Facts, among: Trace, later: Sequence[Trace] = ()) -> None:
        assert isinstance(among.part, Priority)
        self.facts, self.among, self.priority, self.at = facts, among, among.part, facts.at(among)
        self.is_secret = self.at.is_secret(self.priority.among)
        self.left = list(dict.fromkeys(among.result))
        self.deciding: dict[Rung, list[Any]] = {}  # each rung that narrowed the choice, with what it dropped
        self.stages: dict[tuple[Any, ...], list[Rung]] = {}  # the rungs worth telling, by what was left after them
        for trace in takewhile(lambda each: each.part is not self.priority, later):
            if isinstance(trace.part, Rung) and trace.part in self.priority.rungs:
                kept = dict.fromkeys(trace.result)
                if dropped := [item for item in self.left if item not in kept]:
                    self.deciding[trace.part] = dropped
                is_level = trace.part.kind in ("lowest", "highest") and not trace.part.when and self.left[1:]
                if dropped or (is_level and not self.is_secret):  # without it, a tie-break would read as the main rule
                    self.stages.setdefault(tuple(kept), []).append(trace.part)
                self.left = list(kept)

    @property
    def chosen(self) -> Typed:
        return Typed(self.priority.item.type, self.left[0])

    def _item(self, item: Any) -> Words:
        return phrase("reason_hidden") if self.is_secret else Typed(self.priority.item.type, item)

    def _at(self, item: Any) -> Reading:
        return self.at.with_local(self.priority.item, item)

    def _own(self, rule: Priority | Rung, holds: bool, item: Any, is_tie: bool = False) -> Words | None:
        return None if self.is_secret else self._at(item).own(rule, holds, is_tie)

    def picked(self, wins: bool = False) -> Iterator[Point]:
        facts, priority, deciding, (winner, *tied) = self.facts, self.priority, self.deciding, self.left
        reason = self._why(winner, tied, wins)
        left_out = self.at.left_out(priority, self.among.result)
        ranking = self.at.in_order(priority, [winner, *left_out])
        stronger = ranking[: ranking.index(winner)]  # they would have won, had they been candidates
        if tied or stronger or (left_out and not deciding):
            facts.read.append(priority)
        chosen = and_list(map(self._item, [winner, *tied])) if wins else self._item(winner)
        phrase_id = "reason_wins" if wins else "reason_pick"
        yield facts.point(Weight.CHOICE, self.among, phrase_id, priority, *deciding, item=chosen, reason=reason)
        for at, item in enumerate(stronger[:MOST_NAMED]):  # the first is the one that a player expected
            yield from self._not(priority, item, self._sifted(item, False), Weight.PASSED_OVER if at else Weight.CHOICE)
        if deciding and not self.is_secret:
            rung, dropped = deciding.popitem()
            item = self.at.in_order(priority, dropped)[0]
            yield from self._not(rung, item, self._disliked(rung, item), Weight.PASSED_OVER)

    def _why(self, winner: Any, tied: Sequence[Any], wins: bool) -> Words:
        rungs = self.priority.rungs
        own = self._own(rungs[-1], True, winner, is_tie=True) if tied and rungs else None
        reasons = []
        for left, stage in self.stages.items():
            others = [] if self.is_secret else [each for each in left if each != winner]
            reasons += (liked := [self._liked(each, winner) for each in stage if each in self.deciding or not own])
            if liked and others:
                reasons[-1] = phrase("reason_shared", reason=reasons[-1], others=self._some(others))
        if tied:
            phrase_id = "reason_level_with" if wins else "reason_first" if reasons else "reason_tie"
            reasons.append(own or phrase(phrase_id, others=self._some(tied)))
        if reasons:
            return reduce(lambda one, other: phrase("reason_then", one=one, other=other), reasons)
        if self.among.result[1:] and not self.is_secret:
            return phrase("reason_all_alike")
        reason = self._own(self.priority, True, winner) or self._sifted(winner, True)
        return phrase("reason_only_this" if reason else "reason_only", reason=reason)

    def _some(self, items: Sequence[Any]) -> Words:
        return phrase("reason_others") if items[MOST_NAMED:] else and_list(map(self._item, items))

    def ordered(self) -> Iterator[Point]:
        """For each rung, the first two neighbours that it told apart."""
        items = self.left
        first: dict[int, int] = {}
        for at, (one, other) in enumerate(pairwise(self.at.keys(self.priority, items))):
            if one != other:
                first.setdefault(next(rung for rung in range(len(one)) if one[rung] != other[rung]), at)
        for number, at in sorted(first.items()):
            rung = self.priority.rungs[number]
            self.facts.read.append(self.priority)
            values = {"one": self._item(items[at]), "other": self._item(items[at + 1])}
            values["reason"] = self._liked(rung, items[at], pair=True)
            yield self.facts.point(Weight.CHOICE, self.among, "reason_before", self.priority, rung, **values)

    def _sifted(self, item: Any, holds: bool) -> Words | None:
        among = self.priority.among.bare
        if isinstance(among, Pass) and among.only_selects and not self.is_secret:
            words = self.at.with_local(among.item, item).words
            words.candidate = among.item
            return words.clause(conjunction(among.conditions), holds)
        return None

    def _key(self, rung: Rung, item: Any) -> tuple[Words, Typed | None]:
        """What the rung goes by, and the candidate's value for it. A candidate that is its own key needs neither."""
        assert rung.key
        if isinstance(rung.key.bare, Named) and rung.key.bare.local is self.priority.item:
            return None, None
        words = self._at(item).words
        words.candidate = self.priority.item
        value = self._at(item).shown(rung.key)
        return (words.briefly(rung.key) if value else words).operand(rung.key, with_value=False), value

    def _liked(self, rung: Rung, item: Any, pair: bool = False) -> Words:
        self.facts.read += [rung, *reads(rung)]
        if (pair or rung in self.deciding) and (own := self._own(rung, True, item)):  # it may be untrue of a tie
            return own
        at = self._at(item)
        if rung.key is None:
            is_first = not pair and rung in next(iter(self.stages.values()))
            made = (
                phrase("reason_random", others=self._some(self.deciding[rung])) if is_first else phrase("reason_by_lot")
            )
        elif rung.kind in ("favour", "avoid"):
            made = at.clause(rung.key, rung.kind == "favour")
        else:
            key, value = self._key(rung, item)
            listed = rung.order and at.words.written_out(rung.order)
            order = listed or (rung.order and at.words.operand(rung.order))
            # After many words, a value in brackets would be the last one's.
            is_apart = bool(value and not order and rung.kind != "by" and is_worked_out(key))
            values = {"key": key if is_apart else key and beside(key, value), "value": value, "apart": is_apart}
            values |= {"keyed": bool(key), "many": is_plural(key), "order": order, "listed": bool(listed)}
            # What is looked up for a candidate may be lower or higher still for something that is none.
            values["scoped"] = not pair and rung is self.priority.rungs[0] and isinstance(rung.key.bare, Index)
            made = phrase("reason_in_order" if order else f"reason_goes_{rung.kind}", pair=pair, **values)
        return all_of([made, rung.when and at.clause(rung.when, True)])

    def _disliked(self, rung: Rung, item: Any) -> Words | None:
        if rung.key is None:
            return None
        if rung.kind in ("favour", "avoid"):
            return self._at(item).clause(rung.key, rung.kind == "avoid")
        key, value = self._key(rung, item)
        if key and value:
            return phrase("reason_has_key", key=key, value=value, many=is_plural(key))
        return phrase("reason_later") if rung.order else None

    def _not(self, rule: Priority | Rung, item: Any, made: Words | None, weight: Weight) -> Iterator[Point]:
        own = self._own(rule, False, item)
        if own or made:
            words = phrase("reason_alone" if own else "reason_not", items=self._item(item), reason=own or made)
            yield Point(weight, words, rule.path, self.among)
