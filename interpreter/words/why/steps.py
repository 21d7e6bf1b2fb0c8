"""Each trace in the describer's words. `why more` is all of them, to be checked against the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import PurePath

from ...core.engine.evaluator import UNKNOWN
from ...core.engine.recorder import Trace
from ...core.messages import BRACES, CUT, Capital, Message, Sentence, and_list, phrase
from ...core.tree import expressions as x
from ...core.tree import steps as s
from ...core.tree.parts import Expr, Formula, Rule
from ...core.tree.rules import Action, Grid, GridRow, Phase, Priority, Rung, TableRow
from ...core.tree.types import YES_NO, List, Record, Typed, present
from ...core.tree.walks import holder_of
from ..document import Line, Words
from ..entries import rung_line
from ..labels import label_of_field
from ..nouns import beside, conjunction, named
from ..steps import StepWords
from ..steps import times as how_often
from ..wording import Wording
from .facts import Facts, Reading, all_of, found_nothing

MOST_STEPS = 200
LONGEST_DRAW = 200  # characters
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
        own_depth = depth + (trace.kind in WITHIN and not isinstance(trace.part, s.If))
        if trace.kind in ("said", "asked"):  # what its words look up comes first
            yield from _steps(facts, trace.inner, depth)
        if words:
            yield own_depth, _line(facts, trace, words)
        if trace.kind not in ("said", "asked"):
            yield from _steps(facts, trace.inner, own_depth + bool(words))


def _line(facts: Facts, trace: Trace, words: Words) -> Line:
    rule = trace.part
    if trace.kind not in CITED or not isinstance(rule, Rule):
        return Line(Capital(words), rule=trace.owner.path)
    whose = facts.marks(rule) or [phrase(f"mark_{kind}") for kind in rule.remarks]
    if whose or facts.rules.is_printed:
        words = beside(words, and_list(whose or [phrase("mark_printed")]))
    source = f"{PurePath(rule.place.file).name}:{rule.place.line}" if rule.place else ""
    return Line(Capital(words), rule=rule.path, source=source)


def _words(facts: Facts, trace: Trace) -> Words | None:
    part, at = trace.part, facts.at(trace)
    name = facts.name(part) if isinstance(part, Rule) else None
    match trace.kind, part:
        case "said", _:
            return phrase("step_said", text=trace.result) if has_words(facts.wording, trace.result) else None
        case "got", s.Ask() | s.Roll() | s.Draw() as step if not isinstance(step, s.Ask) or step.answer.question.die:
            return came_up(facts, trace, step)[0]
        case "got", s.OneOf() as chance:
            return picked(facts, trace, chance)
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
            return phrase("why_gives", result=at.unless_secret(row.gives, Typed(row.gives.type, trace.result)))
        case "marker", Grid() as grid if not grid.cells[trace.result].row:
            return phrase("why_marker", result=Typed(grid.marker.type, trace.result))
        case "stuck", _:
            return phrase("why_stuck")
        case _, Priority() | Rung():
            return _of_a_list(facts, trace, name)
    reason = condition_of(facts, trace)
    return phrase("step_condition", reason=reason, holds=trace.kind != "if" or trace.result) if reason else None


def _of_a_list(facts: Facts, trace: Trace, name: Words) -> Words:
    rung = trace.part if isinstance(trace.part, Rung) else None
    priority = facts.rules.by_path[rung.path.parent.parent] if rung else trace.part
    assert isinstance(priority, Priority)
    at, kind = facts.at(trace), priority.item.type
    result = at.unless_secret(priority.among, Typed(kind if trace.kind == "chosen" else List(kind), trace.result))
    if rung is None:
        return phrase(f"why_{trace.kind}", name=name, result=result)
    return phrase("step_rung", name=name, rung=rung_line(StepWords(facts.rules), rung).words, result=result)


def condition_of(facts: Facts, step: Trace) -> Words | None:
    """Of a phase, an `if`, a `case`, one pass of an `each`, a `repeat` or a `winner`."""
    at = facts.at(step)
    match step.part:
        case Phase(as_soon_as=Formula(body=condition)) if at.value(condition) is True:
            return at.clause(condition, True)
        case Phase(when=Expr() as condition) | s.If(condition=Expr() as condition):
            return at.clause(condition, step.result)
        case s.Case() as case if step.result is not None:
            return at.clause(case.branches[step.result].condition, True)
        case s.Case(subject=Expr() as subject) as case:
            listed = tuple(value for each in case.branches for value in each.values)
            values = x.Constant(case.span, List(subject.type), listed)
            return at.clause(x.Compare(case.span, YES_NO, subject, "in", values), False)
        case s.Case() as case:
            return all_of(at.clause(each.condition, False) for each in case.branches)
        case s.Each(items=x.Pass() as items) if items.only_selects and step.kind == "each":
            return at.with_local(items.item, step.result).clause(conjunction(items.conditions), True)
        case s.Repeat(times=Expr() as times) if step.result > 1 and not isinstance(times.bare, x.Constant | x.Named):
            return phrase("reason_times", count=step.result, source=how_often(at.words.briefly(times), times))
        case s.Winner():
            return branch(at, step.part.sides)
    return None


def branch(at: Reading, expr: Expr) -> Words | None:
    """For what is written as `a if condition else b`."""
    clauses = []
    while isinstance(expr := expr.bare, x.Conditional) and (holds := at.value(expr.condition)) is not UNKNOWN:
        clauses.append(at.clause(expr.condition, bool(holds)))
        expr = expr.then if holds else expr.otherwise
    return all_of(clauses)


def _with_field_names(facts: Facts, value: Typed) -> Words:
    """For a record that the rules give no way to show."""
    if not isinstance(kind := present(value.type), Record) or kind.shown or not value.value or len(kind.fields) < 2:
        return value
    items = zip(kind.fields, map(Typed, kind.fields.values(), value.value), strict=True)
    shown = {name: item for name, item in items if name not in kind.hidden and item.value is not None}
    return named([label_of_field(facts.rules, kind, name) for name in shown], shown.values())


def came_up(facts: Facts, got: Trace, step: s.Ask | s.Roll | s.Draw) -> tuple[Words, Rule]:
    """A card, a die or an answer, with its deck, its die or its question."""
    rules, at = facts.rules, facts.at(got)
    is_told = step.into and got.result in facts.secrets.told.get(holder_of(step.into.target), ())
    ending = "" if is_told or not at.is_secret(step.result) else "_hidden"
    value = _with_field_names(facts, Typed(step.result.type, got.result))
    if isinstance(step, s.Draw):
        ending = ending or ("_long" if len(facts.wording.say(value)) > LONGEST_DRAW else "")
        name, is_named = facts.name(step.deck), len(rules.sections["decks"]) > 1
        return phrase(f"reason_drawn{ending}", value=value, name=name, named=is_named, one=not step.count), step.deck
    if die := step.die if isinstance(step, s.Roll) else step.answer.question.die:
        name, is_named = facts.name(die), len(rules.sections["dice"]) > 1
        return phrase(f"reason_rolled{ending}", value=value, name=name, named=is_named), die
    assert isinstance(step, s.Ask)
    return phrase("reason_answered", value=value, question=at.question(step.answer)), step.answer.question


def picked(facts: Facts, got: Trace, step: s.OneOf) -> Words:
    at = facts.at(got)
    value = phrase("reason_hidden") if at.is_secret(step.result) else Typed(step.result.type, got.result)
    return phrase("reason_picked", value=value)


def has_words(wording: Wording, sentence: Sentence) -> bool:
    """A message may be huge, so it is worded only if it may come to nothing."""
    return bool(not isinstance(sentence, Message) or BRACES.sub("", sentence.text).strip() or wording.say(sentence))
