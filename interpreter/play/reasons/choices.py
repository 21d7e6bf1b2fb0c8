"""Why a priority list chose as it did, or gave its order."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

from ...core.engine.recorder import Trace
from ...core.tree.types import Typed
from ...words.plain_phrases import Words
from ...words.plain_words import RUNGS, is_its_own_key, is_plural
from .facts import Facts, with_it
from .points import Point, Weight

MOST_NAMED = 2  # of the candidates that were passed over for one reason


def narrowing_rungs(traces: Sequence[Trace]) -> Iterator[str]:
    lists = [trace for trace in traces if trace.kind in ("among", "kept")]
    for before, after in pairwise(lists):
        if after.kind == "kept" and len(after.result.value) < len(before.result.value):
            yield after.site.path


class PriorityChoice:
    """`among` is the trace that holds the candidates: an `among`, or an `ordered`."""

    def __init__(self, facts: Facts, among: Trace) -> None:
        self.facts = facts
        self.among = among
        self.path = among.site.path
        self.is_secret = facts.origins.is_secret_rule(self.path)

    def _item(self, item: Any) -> Words:
        return self.facts.say("reason_hidden") if self.is_secret else (Typed(self.among.result.type.item, item),)

    def picked(self, later: Sequence[Trace], wins: bool = False) -> Iterator[Point]:
        facts, left = self.facts, self.among.result.value
        deciding: list[tuple[str, list[Any]]] = []  # each rung that narrowed the choice, with what it dropped
        for trace in later:
            if trace.kind == "chosen" and trace.site.path == self.path:
                break
            if trace.kind == "kept" and trace.site.path.startswith(f"{self.path}.prefer."):
                kept = set(trace.result.value)
                if dropped := [item for item in dict.fromkeys(left) if item not in kept]:
                    deciding.append((trace.site.path, dropped))
                left = trace.result.value
        winner, *tied = dict.fromkeys(left)
        reasons = [self._liked(rung, winner) for rung, _ in deciding]
        if tied:
            others = facts.joined("plain_and", map(self._item, tied[:MOST_NAMED]))
            usual = facts.say("reason_level_with" if wins else "reason_tie", others=others)
            reasons.append(self._own_tie(winner) or usual)
        if not reasons:
            own = () if self.is_secret else facts.own(self.path, True, with_it(self.among.moment, winner))
            reasons.append(facts.say("reason_only_this" if own else "reason_only", reason=own))
        reason = reduce(lambda one, other: facts.say("reason_then", one=one, other=other), reasons)
        left_out = facts.left_out(self.among)
        if tied or (left_out and len(deciding) == 0) or self._stronger(left_out, winner):
            facts.read.append(self.path)
        chosen = facts.joined("plain_and", map(self._item, [winner, *tied])) if wins else self._item(winner)
        words = facts.say("reason_wins" if wins else "reason_pick", item=chosen, reason=facts.marked(reason, self.path))
        yield Point(Weight.MAIN, words, deciding[-1][0] if deciding else self.path, is_choice=not self.is_secret)
        for item in self._stronger(left_out, winner)[:MOST_NAMED]:
            yield Point(Weight.PASSED_OVER, self._filtered(item), self.path)
        if deciding and not self.is_secret:
            rung, dropped = deciding[-1]
            if words := self._passed_over(rung, facts.in_order(self.among, dropped)[0]):
                yield Point(Weight.PASSED_OVER, words, rung)

    def _own_tie(self, winner: Any) -> Words:
        rungs = self.facts.rungs(self.among)
        if self.is_secret or not rungs:
            return ()
        return self.facts.own(rungs[-1], True, with_it(self.among.moment, winner), is_tie=True)

    def _stronger(self, left_out: list[Any], winner: Any) -> list[Any]:
        """Those that would have won, had they been candidates."""
        ranking = self.facts.in_order(self.among, [winner, *left_out]) if left_out else [winner]
        return ranking[: ranking.index(winner)]

    def _filtered(self, item: Any) -> Words:
        facts, at = self.facts, self.facts.at(self.path, "among", self.among.moment)
        if own := facts.own(self.path, False, with_it(self.among.moment, item)):
            return facts.say("reason_alone", reason=own)
        assert at
        root = at.formula.root
        at, conditions = at.with_item(root.item, item), root.passing()[2]
        failed = next((each for each in conditions if not at.holds(each)), conditions[0])
        return facts.say("reason_not", items=self._item(item), reason=facts.clause(failed, False, at))

    def ordered(self) -> Iterator[Point]:
        """For each rung, the first two neighbours that it told apart."""
        facts, items = self.facts, list(dict.fromkeys(self.among.result.value))
        keys = {rung: facts.keys(self.among, rung, items) for rung in facts.rungs(self.among)}
        first: dict[str, int] = {}
        for one, other in pairwise(range(len(items))):
            if rung := next((rung for rung, each in keys.items() if each[one] != each[other]), None):
                first.setdefault(rung, one)
        for rung in (rung for rung in keys if rung in first):
            facts.read.append(self.path)
            pair = {"one": self._item(items[first[rung]]), "other": self._item(items[first[rung] + 1])}
            reason = facts.marked(self._liked(rung, items[first[rung]], pair=True), self.path)
            yield Point(Weight.MAIN, facts.say("reason_before", reason=reason, **pair), rung)

    def _liked(self, rung: str, item: Any, pair: bool = False) -> Words:
        facts, moment = self.facts, with_it(self.among.moment, item)
        facts.read += [rung, *facts.origins.reads(rung)]
        own = () if self.is_secret else facts.own(rung, True, moment)
        if own:
            return facts.marked(own, rung)
        reasons = [self._made(rung, item, pair), self._clause(rung, "when", True, item)]
        return facts.marked(facts.joined("plain_and", reasons), rung)

    def _clause(self, rung: str, key: str, holds: bool, item: Any) -> Words:
        at = self.facts.at(rung, key, with_it(self.among.moment, item))
        return self.facts.clause(at.formula.root, holds, at) if at else ()

    def _kind(self, rung: str) -> str:
        return next((kind for kind in RUNGS if kind in self.facts.rules.reasons[rung].formulas), "")

    def _made(self, rung: str, item: Any, pair: bool) -> Words:
        facts, kind, moment = self.facts, self._kind(rung), with_it(self.among.moment, item)
        if kind in ("favour", "avoid"):
            return self._clause(rung, kind, kind == "favour", item)
        at, order = facts.at(rung, kind, moment), facts.at(rung, "order", moment)
        key = facts.operand(at.formula.root, at) if at else self._item(item)
        if order is None:
            if at and is_its_own_key(kind, at.formula.root):
                key = facts.say("plain_its_number")
            return facts.say(f"reason_{kind or 'random'}", key=key, pair=pair)
        listed = facts.operand(order.formula.root, order)
        if order.formula.root.kind == "list":
            listed = facts.say("reason_own_order", order=listed)
        return facts.say("reason_order", key=key, order=listed, pair=pair)

    def _passed_over(self, rung: str, item: Any) -> Words:
        facts, kind, moment = self.facts, self._kind(rung), with_it(self.among.moment, item)
        if own := facts.own(rung, False, moment):
            return facts.say("reason_alone", reason=own)
        at = facts.at(rung, kind, moment)
        if kind in ("favour", "avoid"):
            reason = self._clause(rung, kind, kind == "avoid", item)
        elif at and is_its_own_key(kind, at.formula.root):
            return ()  # the numbers speak for themselves
        elif at and (value := at.shown(at.formula.root)):
            key = at.formula.root
            reason = facts.say("plain_equal", one=facts.noun(key, at), other=value, many=is_plural(key))
        elif "order" in facts.rules.reasons[rung].formulas:
            reason = facts.say("reason_later")
        else:
            return ()
        return facts.say("reason_not", items=self._item(item), reason=reason)
