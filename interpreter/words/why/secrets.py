"""What the player may not see: hidden state and fields, face-down piles, and all that is worked out from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ...core.engine.recorder import Moment, Trace
from ...core.messages import placeholders
from ...core.tree import expressions as x
from ...core.tree.parts import Expr, Local, Part
from ...core.tree.rules import Action, Pick, Priority, Variable
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Assign, Do, Draw, Each, Roll, Say
from ...core.tree.types import List, Record, innermost
from ...core.tree.walks import holder_of, once_each, walk

Told = dict[Local | Variable, list[Any]]  # the values that the rules have told the player of


class Secrets:
    def __init__(self, rules: Ruleset) -> None:
        parts = list(walk(*(rule for entries in rules.sections.values() for rule in entries.values())))
        self.sources = defaultdict[Part, list[Part]](list)  # all that each local is ever given
        for local, source in (flow for part in parts for flow in _flows(part)):
            self.sources[local].append(source)
        self.unseen: set[Part] = {each for each in parts if isinstance(each, Draw) and _is_unseen(each)}
        for store in (each for each in parts if isinstance(each, Assign) and any(map(_is_hidden, _places(each)))):
            for source in once_each((store.value,), lambda part: self._below(part, None, {})):
                is_discarded = isinstance(source, Draw) and source.how == "discard"
                if isinstance(source, Roll | Draw) and (store.sign == "=" or not is_discarded):
                    self.unseen.add(source)

    def is_secret(self, part: Part, moment: Moment | None, told: Told) -> bool:
        found = once_each((part,), lambda each: self._below(each, moment, told))
        return any(each in self.unseen or _is_hidden(each) for each in found)

    def _below(self, part: Part, moment: Moment | None, told: Told) -> Iterable[Part]:
        match part:
            case x.Named() | x.Read() if moment and moment.state and (holder := holder_of(part)) in told:
                return () if moment.value_of(holder) in told[holder] else part.held()
            case x.Function(name="count" | "any") if _is_face_down(part.arguments[0]):
                return ()
            case Local():
                return self.sources[part]
            case Action():
                return [each for each in (part.needs, *part.picks) if each]
            case x.ActionCall():
                return part.arguments
            case Variable() | Roll() | Draw() | x.Rows() | x.Answer():
                return ()
        return part.held()


def told_in(traces: Iterable[Trace]) -> Told:
    told: Told = {}
    for trace in traces:
        if isinstance(trace.part, Say):
            for slot in placeholders(trace.part.sentence.text):
                shown = trace.part.sentence.placeholders[slot.key].bare
                if isinstance(shown, x.Named | x.Read) and not slot.choices and not slot.within:
                    told.setdefault(holder_of(shown), []).append(trace.result.values[slot.key].value)
    return told


def _flows(part: Part) -> Iterator[tuple[Part, Part]]:
    """The locals that it gives a value to, each with where that comes from."""
    match part:
        case Assign():
            yield holder_of(part.target), part.value
        case Roll() | Draw():
            yield part.result, part
        case Each() | x.Pass():
            yield part.item, part.items
        case Priority():
            yield part.item, part.among
        case Do() | x.ActionCall() | x.Can():
            yield from zip(part.action.parameters, part.arguments, strict=False)
        case x.Use():
            yield from zip(part.rule.parameters, part.arguments, strict=False)
        case x.Answer():
            yield from zip(part.question.takes, part.arguments, strict=False)
        case Pick() | x.Best():
            yield from zip(part.priority.parameters, part.arguments, strict=False)
    if isinstance(part, Pick):
        yield part.local, part.priority.among


def _places(store: Assign) -> list[Part]:
    return [store.target.bare, holder_of(store.target)]


def _is_unseen(draw: Draw) -> bool:
    return draw.how == "peek" or draw.deck.hidden


def _is_face_down(expr: Expr) -> bool:
    return isinstance(expr.type, List) and expr.type.secret


def _is_hidden(part: Part) -> bool:
    if isinstance(part, Variable):
        return part.hidden
    if isinstance(part, x.Field) and isinstance(record := innermost(part.whole.type), Record):
        return part.name in record.hidden or _is_face_down(part)
    return isinstance(part, Expr) and _is_face_down(part)
