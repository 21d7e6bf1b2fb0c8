"""What a part of the rules holds, reads and depends on."""

from collections.abc import Callable, Iterable, Iterator

from .. import effort, limits
from . import expressions as e
from .parts import Expr, Local, Part, Rule, Step
from .ranges import is_in_range, range_of
from .rules import Action, Body, Check, Priority, Table, Variable
from .types import SUM, Choice, List, Map

# Any other function counts as a risk, so that a new one cannot be overlooked.
HARMLESS = """abs all all_true any any_true count counts distinct every first is_stand_in last last_place ordinal place
    passage reverse sorted starting_at sum""".split()


def _is_own(holder: Part, held: Part) -> bool:
    """Expressions and steps only refer to rules. A rule holds those whose paths lie within its own."""
    if not isinstance(held, Rule):
        return True
    if isinstance(holder, Expr | Step):
        return False
    return held.path.is_within(holder.path) if isinstance(holder, Rule) else isinstance(held, Check)


def once_each(roots: tuple[Part | None, ...], below: Callable[[Part], Iterable[Part]]) -> Iterator[Part]:
    seen, waiting = set[Part](), [root for root in reversed(roots) if root]
    while waiting:
        if (each := waiting.pop()) not in seen:
            effort.spend(2)
            seen.add(each)
            yield each
            waiting += reversed(list(below(each)))


def walk(*roots: Part | None, only_rules: bool = False) -> Iterator[Part]:
    """The roots and all that is written within them, in order. `because` is no part of play, and is left out."""

    def below(holder: Part) -> list[Part]:
        if only_rules and isinstance(holder, Expr | Body):
            return []
        return [each for each in holder.held() if _is_own(holder, each)]

    return once_each(roots, below)


def named_in(*roots: Part | None) -> list[Rule]:
    """The other rules that these refer to: what they read, do, roll, draw and ask."""
    found = (each for holder in walk(*roots) for each in holder.held() if not _is_own(holder, each))
    return list(dict.fromkeys(each for each in found if isinstance(each, Rule)))


def locals_in(*roots: Part | None) -> set[Local]:
    """Those that are read or changed, but for the items of their own passes."""
    parts = list(walk(*roots))
    items = {each.item for each in parts if isinstance(each, e.Pass)}
    return {each.local for each in parts if isinstance(each, e.Named)} - items


def holder_of(place: Expr) -> Local | Variable:
    """The state or the local that a step's target is, or is a part of."""
    place = place.bare
    if isinstance(place, e.Field | e.Index):
        return holder_of(place.whole)
    assert isinstance(place, e.Named | e.Read)
    return place.local if isinstance(place, e.Named) else place.variable


def worked_out(*roots: Part | None, as_this_bot: bool = False) -> Iterator[Part]:
    """All that working these out may come to, through terms, tables, priority lists and `can`.

    With `as_this_bot`, it leaves out what is worked out for a side that is named.
    """

    def below(holder: Part) -> list[Part]:
        if isinstance(holder, Action):
            gate = [holder.needs, *holder.picks] if holder.otherwise is None else []
            return [each for each in gate if each]
        if isinstance(holder, Variable):
            return [holder.formula] if holder.formula else []
        if isinstance(holder, e.ActionCall | e.Rows | e.Answer):
            return [each for each in holder.held() if not isinstance(each, Rule)]
        if as_this_bot and isinstance(holder, e.Read | e.Use | e.Can) and holder.whose:
            return [each for each in holder.held() if not isinstance(each, Rule)]
        return list(holder.held())

    return once_each(roots, below)


def reads(*roots: Part | None) -> list[Rule]:
    """The settings, state, terms, rows, rungs and so on that their values depend on."""
    found = (each.table if isinstance(each, e.Rows) else each for each in worked_out(*roots))
    return list(dict.fromkeys(each for each in found if isinstance(each, Rule) and each not in roots))


def is_about_a_bot(*roots: Part | None) -> bool:
    """Whether it matters to their values whose turn it is."""
    for each in worked_out(*roots, as_this_bot=True):
        if isinstance(each, Variable) and each.is_own:
            return True
        if isinstance(each, e.Function) and each.name in ("current_bot", "can"):
            return True
    return False


def is_counted(root: Part) -> bool:
    """Whether working it out may count as a rule that fired."""
    for each in worked_out(root):
        if isinstance(each, Table | Priority) or (isinstance(each, e.Function) and each.name == "can"):
            return True
    return False


def can_fault(root: Part) -> bool:
    """Whether working it out can go wrong, other than by using up the budget."""
    return any(map(_is_risky, worked_out(root)))


def _is_risky(part: Part) -> bool:
    match part:
        case e.Fit():
            return isinstance(part.type, Choice) or not (part.type is SUM or is_in_range(part.value, part.type))
        case e.Index():
            return not isinstance(part.whole.type, Map)
        case e.Arithmetic(type=List()):
            return "+" in part.signs
        case e.Arithmetic():
            divisors = [each for sign, each in zip(part.signs, part.operands[1:], strict=True) if sign in ("//", "%")]
            return ("*" in part.signs and not is_in_range(part)) or any(range_of(each)[0] < 1 for each in divisors)
        case e.Function(name="numbers"):
            low, high = range_of(part)
            return high - low >= limits.LIST_LENGTH
        case e.Function():
            return part.name not in HARMLESS and not (part.name in ("min", "max") and len(part.arguments) > 1)
        case e.ActionCall():
            return bool(part.arguments)
        case Table():
            return all(row.when for row in part.rows)
    return isinstance(part, Variable) and part.is_own
