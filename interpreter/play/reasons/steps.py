"""Why the steps around an instruction led to it: a phase's `when`, an `if`, an `each`, a `try` or a `winner`."""

from collections.abc import Iterator, Sequence

from ...core.engine.recorder import Trace
from ...core.tree.types import List
from ...words.plain_phrases import Words
from .facts import Facts
from .points import Point, Weight

GUARDS = ("phase", "each", "if", "winner")
DECISIONS = ("gives", "ordered", "marker", "try")
MOST_CONDITIONS = 3


def _rule(step: Trace) -> str:
    return step.site.path.partition("#")[0]


def because(facts: Facts, reason: Words, step: Trace) -> Point:
    words, bare = (facts.say(phrase_id, reason=reason) for phrase_id in ("reason_because", "reason_alone"))
    return Point(Weight.WAY, words, _rule(step), bare=bare)


def conditions(facts: Facts, steps: Sequence[Trace]) -> Iterator[Point]:
    """One sentence for the innermost few."""
    told = [(_condition(facts, step, steps[at + 1 :]), step) for at, step in enumerate(steps) if step.kind in GUARDS]
    told = [(reason, step) for reason, step in told if reason][-MOST_CONDITIONS:]
    if told:
        reason = facts.joined("plain_and", (reason for reason, _ in told))
        yield because(facts, reason, told[-1][1])._replace(is_slight=True)


def _condition(facts: Facts, step: Trace, within: Sequence[Trace]) -> Words:
    """Without a sentence of its own, it is told only if nothing within it decided more."""
    path = step.site.path
    belongs_to_if = step.kind != "if" and facts.origins.node(path)["if"]
    reason = () if belongs_to_if else facts.own(path, step.result, step.moment)
    if not any(each.kind in DECISIONS or each.inner or _branch(facts, each) for each in within):
        made = _made(facts, step)  # this also notes what was read
        reason = reason or made
    marks = facts.marks(facts.origins.changes_among([path, *facts.origins.reads(path)])) if reason else ()
    return facts.say("reason_marked", reason=reason, marks=marks) if marks else reason


def _made(facts: Facts, step: Trace) -> Words:
    if step.kind == "winner":
        return _branch(facts, step)
    at = facts.at(step.site.path, "when" if step.kind == "phase" else step.kind, step.moment)
    if at is None:
        return ()
    root = at.formula.root
    if step.kind != "each":
        return facts.clause(root, step.result, at)
    name, _, filters = root.passing()
    if step.moment and name and name in step.moment.locals:
        at = at.with_item(root.item, step.moment.locals[name])
    return facts.joined("plain_and", (facts.clause(each, True, at) for each in filters))


def _branch(facts: Facts, step: Trace) -> Words:
    """For a `try` or a `winner` that is written as `a if condition else b`."""
    at = facts.at(step.site.path, step.kind, step.moment) if step.kind in ("try", "winner") else None
    if at is None or (root := at.formula.root.ungrouped).kind != "conditional":
        return ()
    holds = at.holds(root.parts[1])
    return () if holds is None else facts.clause(root.parts[1], holds, at)


def tried(facts: Facts, step: Trace, around: Sequence[Trace]) -> Iterator[Point]:
    """Where the list of actions came from, unless a table or the sentence of an `if` tells that."""
    path, node = step.site.path, facts.origins.node(step.site.path)
    at = facts.at(path, "try", step.moment)
    guard = next((each for each in reversed(around) if each.kind in ("if", "doing")), None)
    is_told = guard and guard.kind == "if" and facts.own(guard.site.path, guard.result, guard.moment)
    if at is None or is_told:
        return
    root = at.formula.root.ungrouped
    own = () if node["if"] or node["each"] else facts.own(path, True, step.moment)
    if reason := own or _branch(facts, step):
        yield because(facts, facts.marked(reason, path), step)
    elif root.meaning not in ("value", "tables", "actions") and (actions := at.shown(root)):
        count = len(actions.value) if isinstance(actions.type, List) else 1
        listed = facts.marked((actions,), path)
        if root.kind != "list" and count:
            words = facts.say("reason_try_from", source=facts.noun(root, at), actions=listed, one=count)
            yield Point(Weight.WAY, words, _rule(step))
        elif count > 1:
            yield Point(Weight.ASIDE, facts.say("reason_try", actions=listed), _rule(step))
