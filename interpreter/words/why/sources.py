"""Where values came from: the cards, dice, answers and stores behind an instruction, and which of them are hidden."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ...core.emitter.rules import in_order
from ...core.emitter.writer import variable
from ...core.engine.recorder import Moment, Trace
from ...core.messages import placeholders
from ...core.tree import expressions as x
from ...core.tree import rules as r
from ...core.tree import steps as s
from ...core.tree.parts import Expr, Local, Part
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import List, Record, innermost
from ...core.tree.walks import holder_of, locals_in, named_in, once_each, walk, worked_out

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
        self._pasts: dict[Trace | None, tuple[dict[Any, Trace], Iterator[Trace]]] = {}  # as far as each has been read

    @cached_property
    def stocks(self) -> set[Part]:
        """What is added to or taken from, like coins. Much has gone into it, so only its latest changes explain it."""
        stores = (each for each in walk(*self.rules.by_path.values()) if isinstance(each, s.Assign))
        return {held for each in stores if (held := holder_of(each.target)) in named_in(*_inputs(each))}

    def behind(self, trail: Sequence[Trace]) -> dict[Trace, list[Source]]:
        """For each step, the sources that no earlier step needed, in the order of play."""
        self._pasts = {}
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
            return self._latest(reader, holder)
        if reader.moment is None:
            return None
        if isinstance(holder, r.Variable) and holder.is_own and (bots := self.rules.bots):
            bot = bots.kind.values[reader.moment.state[bots.slot]]
            holder = self.rules.state.get(f"{bot}.{holder.path.name}", holder)
        store = self._latest(reader, variable(holder) if isinstance(holder, Local) else holder.slot)
        return store if store and store.kind != "marker" and store.result == reader.moment.value_of(holder) else None

    def _latest(self, reader: Trace, place: r.Deck | int | str) -> Trace | None:
        found, unread = self._pasts.setdefault(reader.past, ({}, _past(reader)))
        while place not in found and (trace := next(unread, None)):
            found.setdefault(trace.place, trace)
            found.setdefault(getattr(trace.part, "deck", None), trace)
        return found.get(place)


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


class Secrets:
    """What the player may not see: hidden state and fields, face-down piles, and all that is worked out from them."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.told: dict[Part, list[Any]] = {}  # the values of locals and state that the rules have told the player of

    def tell(self, traces: Iterable[Trace]) -> None:
        self.told = {}
        for trace in traces:
            if not isinstance(trace.part, s.Say):
                continue
            for slot in placeholders(trace.part.sentence.text):
                shown = trace.part.sentence.placeholders[slot.key].bare
                if isinstance(shown, x.Named | x.Read) and not slot.choices and not slot.within:
                    self.told.setdefault(holder_of(shown), []).append(trace.result.values[slot.key].value)

    @cached_property
    def _given(self) -> dict[Part, list[Part]]:
        """All that each local and each piece of state is ever given."""
        found = defaultdict[Part, list[Part]](list)
        for holder, source in (flow for part in walk(*self.rules.by_path.values()) for flow in _flows(part)):
            found[holder].append(source)
        return found

    @cached_property
    def _unseen(self) -> set[Part]:
        """The rolls and draws that go into something hidden. A discarded card counts only if it is copied whole."""
        found: set[Part] = set()
        for store in walk(*self.rules.by_path.values()):
            if isinstance(store, s.Assign) and (_is_hidden(store.target.bare) or _is_hidden(holder_of(store.target))):
                for source in once_each((store.value,), lambda part: self._below(part, None)):
                    is_discarded = isinstance(source, s.Draw) and source.how == "discard"
                    if isinstance(source, s.Roll | s.Draw | s.OneOf) and (store.sign == "=" or not is_discarded):
                        found.add(source)
        return found

    def is_secret(self, part: Part, moment: Moment | None) -> bool:
        found = once_each((part,), lambda each: self._below(each, moment))
        return any(each in self._unseen or _is_hidden(each) for each in found)

    def _below(self, part: Part, moment: Moment | None) -> Iterable[Part]:
        match part:
            case x.Named() | x.Read() if moment and (holder := holder_of(part)) in self.told:
                return () if moment.value_of(holder) in self.told[holder] else part.held()
            case x.Function(name="count" | "any") if _is_face_down(part.arguments[0]):
                return ()
            case Local():
                return self._given[part]
            case r.Action():
                return [each for each in (part.needs, *part.picks) if each]
            case s.OneOf():
                return [part.items]
            case x.ActionCall():
                return part.arguments
            case r.Variable() | s.Roll() | s.Draw() | x.Rows() | x.Answer():
                return ()
        return part.held()


def _flows(part: Part) -> Iterator[tuple[Part, Part]]:
    """The locals that it gives a value to, each with where that comes from."""
    match part:
        case s.Assign():
            yield holder_of(part.target), part.value
        case s.Roll() | s.Draw() | s.OneOf():
            yield part.result, part
        case s.Each(items=items) | x.Pass(items=items) | r.Priority(among=items):
            yield part.item, items
        case s.Do(action=called) | x.ActionCall(action=called) | x.Can(action=called) | x.Use(rule=called):
            yield from zip(called.parameters, part.arguments, strict=False)
        case x.Answer():
            yield from zip(part.question.takes, part.arguments, strict=False)
        case r.Pick() | x.Best():
            yield from zip(part.priority.parameters, part.arguments, strict=False)
    if isinstance(part, r.Pick):
        yield part.local, part.priority.among


def _is_face_down(expr: Expr) -> bool:
    return isinstance(expr.type, List) and expr.type.secret


def _is_hidden(part: Part) -> bool:
    if isinstance(part, r.Variable):
        return part.hidden
    if isinstance(part, s.Draw):
        return part.how == "peek" or part.deck.hidden
    if isinstance(part, x.Field) and isinstance(record := innermost(part.whole.type), Record):
        return part.name in record.hidden or _is_face_down(part)
    return isinstance(part, Expr) and _is_face_down(part)
