"""What the player may not see: hidden state and fields, face-down piles, and all that is worked out from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from ...core.engine.recorder import Moment, Trace
from ...core.messages import placeholders
from ...core.tree import expressions as x
from ...core.tree.parts import Expr, Local, Part
from ...core.tree.rules import Action, Pick, Priority, Variable
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Assign, Do, Draw, Each, OneOf, Roll, Say
from ...core.tree.types import List, Record, innermost
from ...core.tree.walks import holder_of, once_each, walk


class Secrets:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.told: dict[Part, list[Any]] = {}  # the values of locals and state that the rules have told the player of

    def tell(self, traces: Iterable[Trace]) -> None:
        self.told = {}
        for trace in traces:
            if not isinstance(trace.part, Say):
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
            if isinstance(store, Assign) and (_is_hidden(store.target.bare) or _is_hidden(holder_of(store.target))):
                for source in once_each((store.value,), lambda part: self._below(part, None)):
                    is_discarded = isinstance(source, Draw) and source.how == "discard"
                    if isinstance(source, Roll | Draw | OneOf) and (store.sign == "=" or not is_discarded):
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
            case Action():
                return [each for each in (part.needs, *part.picks) if each]
            case OneOf():
                return [part.items]
            case x.ActionCall():
                return part.arguments
            case Variable() | Roll() | Draw() | x.Rows() | x.Answer():
                return ()
        return part.held()


def _flows(part: Part) -> Iterator[tuple[Part, Part]]:
    """The locals that it gives a value to, each with where that comes from."""
    match part:
        case Assign():
            yield holder_of(part.target), part.value
        case Roll() | Draw() | OneOf():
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


def _is_face_down(expr: Expr) -> bool:
    return isinstance(expr.type, List) and expr.type.secret


def _is_hidden(part: Part) -> bool:
    if isinstance(part, Variable):
        return part.hidden
    if isinstance(part, Draw):
        return part.how == "peek" or part.deck.hidden
    if isinstance(part, x.Field) and isinstance(record := innermost(part.whole.type), Record):
        return part.name in record.hidden or _is_face_down(part)
    return isinstance(part, Expr) and _is_face_down(part)
