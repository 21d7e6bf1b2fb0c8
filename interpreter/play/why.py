"""Every step of a decision, as a tree that a player can check against the sheet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePath
from typing import cast

from ..core.engine.recorder import ENDS, Trace
from ..core.messages import CUT, LONGEST_REPLY
from ..core.tree.ruleset import REMARKS, Site
from ..core.tree.types import TEXT, Typed
from .reasons.facts import Facts
from .views.records import Mark, SourceView, StepView, ValueView
from .views.values import ValueViews

MOST_STEPS = 200
OUTCOMES = ("kept", "chosen", "gives", "confirmed")  # these belong to the step before them
CITED = ("test", "among", "kept", "ordered", "stuck")


def full_steps(traces: Sequence[Trace]) -> list[Trace]:
    return [trace for trace in traces if trace.kind not in ENDS]


def step_views(all_traces: Sequence[Trace], values: ValueViews, facts: Facts) -> list[StepView]:
    traces = full_steps(all_traces)
    facts.evaluator.renew_budget()
    roots: list[StepView] = []
    open_steps: list[tuple[int, StepView]] = []
    candidates: dict[str, ValueView | None] = {}  # what is left in each priority list
    room, is_cut = LONGEST_REPLY, len(traces) > MOST_STEPS
    for at, trace in enumerate(traces[:MOST_STEPS]):
        if trace.kind == "marker" and at and "." in trace.result.type.values[trace.result.value]:
            continue  # the action's own step follows
        step = _step(_with_its_reason(traces, at), values, facts)
        room -= len(step["text"]) + sum(len(value["text"]) for _, value in step["values"])
        if room < 0:
            is_cut = True
            break
        if trace.kind in ("among", "kept"):
            priority = trace.site.path.split(".prefer.")[0]
            step["before"] = candidates.get(priority) if trace.kind == "kept" else None
            candidates[priority] = step["after"]
        depth = trace.depth + (trace.kind in OUTCOMES) + (trace.kind != "marker")
        while open_steps and open_steps[-1][0] >= depth:
            open_steps.pop()
        (open_steps[-1][1]["steps"] if open_steps else roots).append(step)
        open_steps.append((depth, step))
    return [*roots, _plain_step("cut", "", CUT)] if is_cut else roots


def _plain_step(kind: str, rule: str, text: str) -> StepView:
    return {
        "kind": kind,
        "rule": rule,
        "text": text,
        "result": None,
        "values": [],
        "before": None,
        "after": None,
        "source": None,
        "steps": [],
    }


def _step(trace: Trace, values: ValueViews, facts: Facts) -> StepView:
    wording = values.wording
    if isinstance(trace.result, Typed) and _is_secret(trace.site, facts):
        trace = replace(trace, result=Typed(TEXT, wording.phrase("reason_hidden")))
    step = _plain_step(trace.kind, trace.site.path, _sentence(trace, facts))
    step["values"] = [(wording.formula(text), values.value(*value)) for text, value in values_read(trace, facts)]
    step["source"] = _source(trace.site, facts, cited=trace.kind in CITED)
    step["steps"] = [_plain_step("answer", trace.site.path, facts.text(each)) for each in facts.answers(trace)]
    if isinstance(trace.result, Typed):
        step["after"] = values.value(*trace.result)
    else:
        step["result"] = trace.result
    return step


def _is_secret(site: Site, facts: Facts) -> bool:
    if site.kind == "table row":
        gives = facts.rules.reasons[site.path].formulas["gives"]
        return facts.origins.is_secret(gives.root, gives)
    return site.path.startswith("priorities.") and facts.origins.is_secret_rule(site.path.split(".prefer.")[0])


def values_read(test: Trace, facts: Facts) -> list[tuple[str, Typed]]:
    """What the rule was given and what its condition came to read, apart from what is hidden."""
    if not test.values:
        return []
    path, is_action = test.site.path, test.site.kind == "action"
    owner = path if is_action else path.rpartition(".")[0]
    given = facts.origins.node(owner)["takes"].keys()
    shown = {name for name in given if not facts.origins.is_secret_local(owner, name)}
    if at := facts.at(path, "needs" if is_action else "when", test.moment):
        shown |= {part.text for part in at.read_parts(at.formula.root) if not at.is_secret(part)}
    return [(text, value) for text, value in test.values if text in shown]


def _with_its_reason(traces: Sequence[Trace], at: int) -> Trace:
    """An action that found nothing to choose from has passed its `needs`, which must not be blamed."""
    trace, inner = traces[at], takewhile(lambda each: each.depth > traces[at].depth, traces[at + 1 : MOST_STEPS])
    if any(each.kind == "among" and each.depth == trace.depth + 1 and not each.result.value for each in inner):
        return replace(trace, site=trace.site._replace(formula=""))
    return trace


def _sentence(trace: Trace, facts: Facts) -> str:
    site, result, wording = trace.site, trace.result, facts.wording
    names = site.path.split(".")
    name = wording.label(".".join(names[1:]) if site.kind == "table row" else names[-1])
    values = {"name": name, "formula": wording.formula(site.formula), "result": result}
    if trace.kind != "test":
        return wording.phrase(f"why_{trace.kind}", **values)
    if site.kind == "action" and result and facts.origins.node(site.path)["confirm"]:
        return wording.phrase("why_action_needs_asks" if site.formula else "why_action_asks", **values)
    if site.kind == "action":
        return wording.phrase("why_action_needs" if site.formula else "why_action", **values)
    return wording.phrase("why_row" if site.formula else "why_last_row", **values)


def _source(site: Site, facts: Facts, cited: bool) -> SourceView:
    wording, place, changes = facts.wording, site.place, facts.origins.changes(site.path)
    own = wording.phrase("mark_" + site.mark, name=site.remark) if site.mark != "none" else ""
    changed = facts.text(facts.marks(changes))
    mark = changed or own
    file = PurePath(place.file).name if place else None
    citation = ", ".join(filter(None, [f"{file}:{place.line}" if place else "", mark]))
    return {
        "file": file,
        "line": place.line if place else None,
        "mark": "variant" if changed else cast(Mark, site.mark),
        "text": citation if cited else "",
        "remark": f"{own}: {wording.text(site.remark.strip())}" if site.mark in REMARKS else "",
    }
