"""Where the values that an instruction rests on came from: a card, a die, an answer, or a step that stored them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ...core.emitter.rules import in_order
from ...core.emitter.writer import variable
from ...core.engine.recorder import Trace
from ...core.messages import placeholders
from ...core.tree import expressions as x
from ...core.tree.parts import Expr, Local, Part, Rule, Step
from ...core.tree.rules import Action, Deck, Grid, Priority, Question, Table, TableRow, Term, Variable
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Ask, Assign, Case, Do, Draw, If, Repeat, Say
from ...core.tree.walks import holder_of, locals_in, named_in, once_each, walk
from .points import trail_of

FURTHEST_BACK = 600  # traces
MOST_FOLLOWED = 300  # reads


class Read(NamedTuple):
    """A part as it was read in a trace."""

    trace: Trace
    part: Part
    is_shown: bool = False  # the instruction's own words show it
    is_direct: bool = True  # it comes by plain copies, and not by way of a condition or a stock
    is_from_a_stock: bool = False


class Sources:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._holders: dict[Part, list[Part]] = {}

    @cached_property
    def stocks(self) -> set[Part]:
        """What is added to or taken from, like coins. Much has gone into it, so only its latest changes explain it."""
        parts = walk(*(rule for entries in self.rules.sections.values() for rule in entries.values()))
        stores = ((holder_of(each.target), each) for each in parts if isinstance(each, Assign))
        return {held for held, store in stores if isinstance(held, Variable) and held in named_in(*_inputs(store))}

    def behind(self, trail: Sequence[Trace]) -> dict[Trace, list[Read]]:
        """For each step, the traces that gave it values which no earlier step needed, in the order of play."""
        seen: set[tuple[Trace, Part]] = set()
        guards = set(trail)
        found: dict[Trace, list[Read]] = {}
        for step in trail:
            found[step] = []
            if step.kind == "said" and step is not trail[-1]:
                continue
            waiting = [Read(step, part) for part in read_by(step)] + [Read(step, part, True) for part in shown_by(step)]
            while waiting and len(seen) < MOST_FOLLOWED:
                read = waiting.pop()
                for source, part, is_stock in self._given_to(read, step):
                    if (source, part) in seen:
                        continue
                    seen.add((source, part))
                    given = read._replace(trace=source, part=part)
                    found[step].insert(0, given)
                    if source.kind == "stored":
                        forks = [
                            each
                            for each in forks_before(source)
                            if each not in guards and (read.is_direct or source in _recent(step, read.is_shown))
                        ]
                        guards.update(forks)
                        waiting += (
                            Read(each, led, False, False, is_stock or read.is_from_a_stock)
                            for each in forks
                            for led in read_by(each)
                        )
                    if source.kind in ("stored", "given"):
                        waiting.append(given._replace(is_direct=False, is_from_a_stock=True) if is_stock else given)
        return found

    def chance(self, trail: Sequence[Trace]) -> list[Trace]:
        """The cards, dice and answers among those."""
        return [read.trace for reads in self.behind(trail).values() for read in reads if read.trace.kind == "got"]

    def _given_to(self, read: Read, step: Trace) -> Iterator[tuple[Trace, Part, bool]]:
        """Only what was set once and for all may have been set long before the step."""
        for holder in self._holders_in(read.part):
            is_stock = holder in self.stocks
            if isinstance(holder, x.Field):
                draws = (each for each in _recent(step, read.is_shown) if isinstance(each.part, Draw))
                yield from [(each, each.part, False) for each in draws if named_in(holder)[0] in named_in(each.part)][
                    :1
                ]
            elif isinstance(holder, Local | Variable):
                is_lasting = not read.is_from_a_stock if isinstance(holder, Local) else read.is_direct and not is_stock
                store = self._last_store(read.trace, holder)
                if store and (is_lasting or store in _recent(step, read.is_shown)):
                    yield from ((store, part, is_stock) for part in read_by(store) or [store.part])
                elif isinstance(holder, Local) and is_lasting:
                    yield from ((source, part, False) for source, part in _handed_over(read.trace, holder))

    def _holders_in(self, part: Part) -> list[Part]:
        """The locals, the state and the discards that it reads."""
        if part not in self._holders:
            found = once_each((part,), _looked_into)
            state = [each for each in found if isinstance(each, Variable) or _is_discards(each)]
            self._holders[part] = [*in_order(locals_in(part) if isinstance(part, Expr) else ()), *state]
        return self._holders[part]

    def _last_store(self, reader: Trace, holder: Local | Variable) -> Trace | None:
        """None if the value has since been changed in another way, as by a correction."""
        if reader.moment is None:
            return None
        bots = self.rules.bots
        if isinstance(holder, Variable) and holder.is_own and bots:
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
        case "marker", Grid() as grid:
            return [grid.marker]
        case _, Question() as question:
            return [question.text.body]
        case _, Assign() as store:
            return _inputs(store)
        case _, Case(subject=None) as case:
            return [each.condition for each in case.branches[: None if trace.result is None else trace.result + 1]]
        case "test", Action() as action:
            lists = (each for pick in action.picks for each in (*pick.arguments, pick.priority.among))
            return [each for each in (action.needs, *lists) if each]
    return [each for each in trace.part.held() if isinstance(each, Expr) and not isinstance(each, Local)]


def shown_by(trace: Trace) -> list[Expr]:
    """The values that an instruction tells the player to act on."""
    if not isinstance(say := trace.part, Say) or say.kind != "say":
        return []
    return [say.sentence.placeholders[slot.key] for slot in placeholders(say.sentence.text) if not slot.choices]


def _inputs(store: Assign) -> list[Part]:
    """A store into a part keeps the rest of the whole."""
    return [store.result] if isinstance(store.target, x.Named | x.Read) else [store.result, store.target]


def _looked_into(part: Part) -> Iterable[Part]:
    if isinstance(part, Variable):
        return [part.formula] if part.formula else []
    if isinstance(part, Priority):
        return [part.among]
    return part.held() if isinstance(part, Term | Table | TableRow) or not isinstance(part, Rule | Step) else ()


def _is_discards(part: Part) -> bool:
    is_of_a_deck = isinstance(part, x.Field) and isinstance(getattr(part.whole, "variable", None), Deck)
    return is_of_a_deck and getattr(part, "name", "") == "discards"


def forks_before(trace: Trace) -> list[Trace]:
    """The `if`s, `case`s, `repeat`s and boxes of a flowchart that it lies within."""
    return [
        each
        for each in trail_of(trace.before)
        if isinstance(each.part, If | Case | Repeat) or (each.kind == "test" and getattr(each.part, "otherwise", None))
    ]


def _past(reader: Trace) -> Iterator[Trace]:
    trace = reader.past
    for _ in range(FURTHEST_BACK):
        if trace is None:
            return
        yield trace
        trace = trace.past


def _recent(step: Trace, is_shown: bool) -> Iterator[Trace]:
    """Back to the last instruction or answer. What an instruction shows may lie one answer further back."""
    answers = 0
    for trace in _past(step):
        if isinstance(trace.part, Say) and trace.part.kind == "say":
            return
        yield trace
        answers += isinstance(trace.part, Ask)
        if answers > is_shown:
            return


def _handed_over(reader: Trace, local: Local) -> Iterator[tuple[Trace, Part]]:
    """For a parameter it is the call, and for what an action chose, its test."""
    for step in reversed(trail_of(reader.before)):
        if isinstance(call := step.part, Do | x.ActionCall) and local in call.action.parameters:
            yield step, call.arguments[call.action.parameters.index(local)]
            return
        if step.kind == "test" and isinstance(step.part, Action):
            if picks := [pick for pick in step.part.picks if pick.local is local]:
                yield step, picks[0]
                return
