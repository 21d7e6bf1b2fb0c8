"""`why more`: every step of a move, in the describer's words, to be checked against the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ...core.engine.recorder import Trace
from ...core.messages import CUT, Capital, and_list, phrase
from ...core.tree.parts import Rule
from ...core.tree.rules import Action, Grid, GridRow, Priority, Rung, TableRow
from ...core.tree.steps import Ask, If
from ...core.tree.types import List, Typed
from ..aid import rule_in_words
from ..document import Line, Words
from ..labels import label
from .facts import Facts, all_of, found_nothing
from .points import marks, rule_of
from .reasons import condition_in_words, got_in_words

MOST_STEPS = 200
CITED = ("test", "row", "among", "kept", "ordered", "stuck")  # these say where their rule stands and whose it is
WITHIN = ("kept", "chosen", "gives", "confirmed")  # these belong to the step before them


def every_step(facts: Facts, traces: Sequence[Trace]) -> list[Line]:
    found = list(islice(_steps(facts, traces, 0), MOST_STEPS + 1))
    lines: list[Line] = []
    open_lines = [lines]  # at each depth, where the next line goes
    for depth, line in found[:MOST_STEPS]:
        del open_lines[depth + 1 :]
        below: list[Line] = []
        open_lines[-1].append(replace(line, below=below))
        open_lines.append(below)
    return lines + [Line(CUT) for _ in found[MOST_STEPS:]]


def _steps(facts: Facts, traces: Sequence[Trace], depth: int) -> Iterator[tuple[int, Line]]:
    for trace in traces:
        if trace.kind == "can":  # the condition that asked has told it
            continue
        words = _words(facts, trace)
        own_depth = depth + (trace.kind in WITHIN and not isinstance(trace.part, If))
        if trace.kind in ("said", "asked"):  # what its words look up comes first
            yield from _steps(facts, trace.inner, depth)
        if words:
            yield own_depth, _line(facts, trace, words)
        if trace.kind not in ("said", "asked"):
            yield from _steps(facts, trace.inner, own_depth + bool(words))


def _line(facts: Facts, trace: Trace, words: Words) -> Line:
    rule = trace.part
    if trace.kind not in CITED or not isinstance(rule, Rule):
        return Line(Capital(words), rule=rule_of(trace))
    whose = marks(facts, [rule]) or [phrase(f"mark_{kind}") for kind in rule.remarks]
    if not whose and facts.rules.is_printed:
        whose = [phrase("mark_printed")]
    if whose:
        words = phrase("reason_marked", reason=words, marks=and_list(whose))
    source = f"{rule.place.file}:{rule.place.line}" if rule.place else ""
    return Line(Capital(words), rule=rule.path, source=source)


def _words(facts: Facts, trace: Trace) -> Words | None:
    rules, part, at = facts.rules, trace.part, facts.at(trace.moment)
    name = label(rules, part.path) if isinstance(part, Rule) else None
    match trace.kind, part:
        case "said", _:
            return phrase("step_said", text=trace.result) if facts.has_words(trace.result) else None
        case "got", _ if not isinstance(part, Ask) or part.answer.question.die:
            phrase_id, values, _ = got_in_words(facts, trace)
            return phrase(phrase_id, **values)
        case "confirmed", _:
            return phrase("step_answered", reason=all_of(facts.answers(trace)), holds=trace.result)
        case "test", Action() as action:
            reason = at.clause(action.needs, trace.result) if action.needs else None
            if found_nothing(trace):  # its `needs` must not be blamed
                reason = phrase("reason_nothing")
            phrase_id = "step_action" if action.otherwise is None else "step_box"
            phrase_id = "step_action_asks" if action.confirm and trace.result else phrase_id
            return phrase(phrase_id, name=name, holds=trace.result, reason=reason, bare=not reason)
        case "test" | "row", GridRow() | TableRow() as row:
            reason = at.clause(row.when, trace.result) if row.when else None
            return phrase("step_row", name=name, holds=trace.result, reason=reason, bare=not reason)
        case "gives", TableRow() as row:
            value = phrase("reason_hidden") if at.is_secret(row.gives) else Typed(row.gives.type, trace.result)
            return phrase("why_gives", result=value)
        case "marker", Grid() as grid:
            return (
                None
                if grid.cells[trace.result].row
                else phrase("why_marker", result=Typed(grid.marker.type, trace.result))
            )
        case "stuck", _:
            return phrase("why_stuck")
        case _, Priority() | Rung():
            return _of_a_list(facts, trace, name)
    reason = condition_in_words(facts, trace) if trace.kind not in ("items", "doing") else None
    return phrase("step_condition", reason=reason, holds=trace.kind != "if" or trace.result) if reason else None


def _of_a_list(facts: Facts, trace: Trace, name: Words) -> Words:
    rung = trace.part if isinstance(trace.part, Rung) else None
    priority = facts.rules.by_path[rung.path.parent.parent] if rung else trace.part
    assert isinstance(priority, Priority)
    at, kind = facts.at(trace.moment), priority.item.type
    result: Words = Typed(kind if trace.kind == "chosen" else List(kind), trace.result)
    if at.is_secret(priority.among):
        result = phrase("reason_hidden")
    if rung is None:
        return phrase(f"why_{trace.kind}", name=name, result=result)
    return phrase("step_rung", name=name, rung=rule_in_words(facts.rules, rung).words, result=result)
