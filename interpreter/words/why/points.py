"""One sentence of an answer, and how much it matters when the answer has to fit a screen."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from ...core.engine.recorder import Trace
from ...core.messages import Label, and_list, phrase
from ...core.tree.changes import PLAYER, changed_by
from ...core.tree.parts import Part, Path, Rule
from ...core.tree.rules import Setting
from ...core.tree.walks import reads
from ..document import Words
from .facts import Facts, conditions_of

LONGEST_TRAIL = 120


class Weight(IntEnum):
    CHOICE = 0  # what a priority list or a table gave
    WAY = 1  # how it came to this action: a card, a die, a condition, or what was skipped
    POSSIBLE = 2  # that the action itself could be done
    PASSED_OVER = 3
    EARLIER = 4  # the way before that
    REMARK = 5
    ASIDE = 6
    IN_FULL = 7  # only for `why more`


class Point(NamedTuple):
    """`rule` is the one to change, for a player who dislikes this. `remark` is the ruling or fact that it quotes."""

    weight: Weight
    words: Words
    rule: Path
    trace: Trace | None = None
    remark: str = ""


def trail_of(end: Trace | None) -> list[Trace]:
    """From the start of its phase or command to this trace."""
    steps: list[Trace] = []
    while end and len(steps) < LONGEST_TRAIL:
        steps.append(end)
        end = end.before
    return steps[::-1]


def rule_of(trace: Trace) -> Path:
    """For a step, it is the action, command or phase that holds it."""
    if isinstance(trace.part, Rule):
        return trace.part.path
    owners: Iterator[Part] = (each.part for each in trail_of(trace)[::-1] if each.kind in ("doing", "phase"))
    return next((each.path for each in owners if isinstance(each, Rule)), Path.of("flow"))


def marks(facts: Facts, parts: Sequence[Part]) -> list[Words]:
    """The variants and the player's settings that changed these parts."""
    rules, changers = facts.rules, list[str]()
    for part in parts:
        if isinstance(part, Rule):
            changers += changed_by(rules, part.path, without=("prefer", "scenarios", "before", "after"))
        changers += facts.changers(part)
    found: list[Words] = [
        phrase("mark_variant", name=facts.wording.variant(each)) for each in dict.fromkeys(changers) if each != PLAYER
    ]
    if PLAYER in changers:
        read = reads(*(each for part in parts for each in conditions_of(rules, part)))
        settings = (each for each in read if isinstance(each, Setting) and each.set_by == PLAYER)
        found += [phrase("mark_setting", name=Label(each.name)) for each in settings]
    return found


def point(
    facts: Facts, weight: Weight, trace: Trace, phrase_id: str, on: Sequence[Part] = (), /, **values: Words
) -> Point:
    """It rests `on` these parts, or else on that of the trace. The last is the one that decided."""
    parts = on or [trace.part]
    key = next((key for key in ("reason", "actions") if values.get(key)), None)
    if key and (changed := marks(facts, parts)):
        facts.marked += changed
        values[key] = phrase("reason_marked", reason=values[key], marks=and_list(changed))
    rule = parts[-1].path if isinstance(parts[-1], Rule) else rule_of(trace)
    return Point(weight, phrase(phrase_id, **values), rule, trace)
