"""Where the values that an instruction rests on came from: a card, a die, an answer, or a step that stored them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ...core.emitter.rules import in_order
from ...core.emitter.writer import variable
from ...core.engine.recorder import Trace
from ...core.messages import placeholders
from ...core.tree import expressions as x
from ...core.tree import rules as r
from ...core.tree import steps as s
from ...core.tree.parts import Expr, Local, Part
from ...core.tree.ruleset import Ruleset
from ...core.tree.walks import holder_of, locals_in, named_in, walk, worked_out

FURTHEST_BACK = 600  # traces
MOST_FOLLOWED = 300  # values


class Source(NamedTuple):
    """A part of a trace, whose value went into a step."""

    trace: Trace
    part: Part
    is_shown: bool = False  # the instruction's own words show it
    is_direct: bool = True  # it came by plain copies, and not by way of a condition or a stock
    is_from_a_stock: bool = False


class Sources:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    @cached_property
    def stocks(self) -> set[Part]:
        """What is added to or taken from, like coins. Much has gone into it, so only its latest changes explain it."""
        stores = (each for each in walk(*self.rules.by_path.values()) if isinstance(each, s.Assign))
        return {held for each in stores if (held := holder_of(each.target)) in named_in(*_inputs(each))}

    def behind(self, trail: Sequence[Trace]) -> dict[Trace, list[Source]]:
        """For each step, the sources that no earlier step needed, in the order of play."""
        seen: set[tuple[Trace, Part]] = {(step, part) for step in trail for part in read_by(step)}
        found: dict[Trace, list[Source]] = {step: [] for step in trail}
        for step in (each for each in trail if each.kind != "said" or each is trail[-1]):
            waiting = [Source(step, part) for part in read_by(step)]
            waiting += (Source(step, part, is_shown=True) for part in shown_by(step))
            while waiting and len(seen) < MOST_FOLLOWED:
                for source in self._sources_of(waiting.pop(), step):
                    if (source.trace, source.part) not in seen:
                        seen.add((source.trace, source.part))
                        found[step].insert(0, source)
                        waiting += self._onward(source)
        return found

    def chance(self, trail: Sequence[Trace]) -> list[Trace]:
        """The cards, dice and answers among those."""
        return [each.trace for sources in self.behind(trail).values() for each in sources if each.trace.kind == "got"]

    def _onward(self, source: Source) -> Iterator[Source]:
        """What it was worked out from, and what led to the step that stored it."""
        store = source.trace.part
        if isinstance(store, s.Assign) and holder_of(store.target) in self.stocks:
            source = source._replace(is_direct=False, is_from_a_stock=True)
        for fork in forks_before(source.trace) if source.trace.kind == "stored" else ():
            yield from (Source(fork, part, False, False, source.is_from_a_stock) for part in read_by(fork))
        if source.trace.kind in ("stored", "given"):
            yield source

    def _sources_of(self, reader: Source, step: Trace) -> Iterator[Source]:
        """Only what was set once and for all may have been set long before the step."""
        held = [each for each in worked_out(reader.part) if isinstance(each, r.Variable)]
        named = in_order(locals_in(reader.part)) if isinstance(reader.part, Expr) else []
        for holder in list[Local | r.Variable]([*named, *held]):
            is_lasting = not reader.is_from_a_stock
            if isinstance(holder, r.Variable):
                is_lasting = reader.is_direct and holder not in self.stocks and not isinstance(holder, r.Deck)
            store = self._last_store(reader.trace, holder)
            if store and (is_lasting or store in _recent(step, reader.is_shown)):
                yield from (reader._replace(trace=store, part=part) for part in read_by(store) or [store.part])
            elif isinstance(holder, Local) and is_lasting and (handed := _handed_over(reader.trace, holder)):
                yield reader._replace(trace=handed[0], part=handed[1])

    def _last_store(self, reader: Trace, holder: Local | r.Variable) -> Trace | None:
        """None if the value has since been changed in another way, as by a correction. For a deck, it is a draw."""
        if isinstance(holder, r.Deck):
            return next((each for each in _past(reader) if getattr(each.part, "deck", None) is holder), None)
        if reader.moment is None:
            return None
        if isinstance(holder, r.Variable) and holder.is_own and (bots := self.rules.bots):
            bot = bots.kind.values[reader.moment.state[bots.slot]]
            holder = self.rules.state.get(f"{bot}.{holder.path.name}", holder)
        place = variable(holder) if isinstance(holder, Local) else holder.slot
        store = next((each for each in _past(reader) if each.place == place), None)
        return store if store and store.kind != "marker" and store.result == reader.moment.value_of(holder) else None


def read_by(trace: Trace) -> list[Part]:
    """What its own result depends on."""
    match trace.kind, trace.part:
        case "doing" | "given" | "got" | "each", _:
            return []
        case _, r.Grid() as grid:
            return [grid.marker]
        case _, r.Question() as question:
            return [question.text.body]
        case _, s.Assign() as store:
            return _inputs(store)
        case _, s.Case(subject=None) as case:
            return [each.condition for each in case.branches[: None if trace.result is None else trace.result + 1]]
        case _, r.Action() as action:
            lists = (each for pick in action.picks for each in (*pick.arguments, pick.priority.among))
            return [each for each in (action.needs, *lists) if each]
    return [each for each in trace.part.held() if isinstance(each, Expr) and not isinstance(each, Local)]


def shown_by(trace: Trace) -> list[Expr]:
    """The values that an instruction tells the player to act on."""
    if not isinstance(say := trace.part, s.Say) or say.kind != "say":
        return []
    return [say.sentence.placeholders[slot.key] for slot in placeholders(say.sentence.text) if not slot.choices]


def forks_before(trace: Trace) -> Iterator[Trace]:
    """The `if`s, `case`s, `repeat`s and boxes of a flowchart that it lies within, the innermost first."""
    for each in reversed(trace.trail[:-1]):
        is_a_box = each.kind == "test" and getattr(each.part, "otherwise", None)
        if is_a_box or isinstance(each.part, s.If | s.Case | s.Repeat):
            yield each


def _inputs(store: s.Assign) -> list[Part]:
    """A store into a part keeps the rest of the whole."""
    return [store.result] if isinstance(store.target, x.Named | x.Read) else [store.result, store.target]


def _past(trace: Trace) -> Iterator[Trace]:
    for _ in range(FURTHEST_BACK):
        if not trace.past:
            return
        yield (trace := trace.past)


def _recent(step: Trace, is_shown: bool) -> Iterator[Trace]:
    """Back to the last instruction or answer. What an instruction shows may lie one answer further back."""
    answers = 0
    for trace in _past(step):
        if isinstance(trace.part, s.Say) and trace.part.kind == "say":
            return
        yield trace
        answers += isinstance(trace.part, s.Ask)
        if answers > is_shown:
            return


def _handed_over(reader: Trace, local: Local) -> tuple[Trace, Part] | None:
    """For a parameter it is the call, and for what an action chose, its test."""
    for step in reversed(reader.trail[:-1]):
        if isinstance(call := step.part, s.Do | x.ActionCall) and local in call.action.parameters:
            return step, call.arguments[call.action.parameters.index(local)]
        for pick in step.part.picks if step.kind == "test" and isinstance(step.part, r.Action) else ():
            if pick.local is local:
                return step, pick
    return None
