"""Every step of a decision, as a tree that a player can check against the sheet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePath
from typing import cast

from ..engine.recorder import Trace
from ..model.ruleset import REMARKS, Site
from ..model.types import Typed
from ..text.wording import CUT, LONGEST_REPLY, Wording
from .views.records import Mark, SourceView, StepView, ValueView
from .views.values import ValueViews

MOST_STEPS = 200
OUTCOMES = ("kept", "chosen", "gives", "confirmed")  # these belong to the step before them
CITED = ("test", "among", "kept", "ordered", "stuck")


def step_views(traces: Sequence[Trace], values: ValueViews) -> list[StepView]:
    roots: list[StepView] = []
    open_steps: list[tuple[int, StepView]] = []
    candidates: dict[str, ValueView | None] = {}  # what is left in each priority list
    room, is_cut = LONGEST_REPLY, len(traces) > MOST_STEPS
    for at, trace in enumerate(traces[:MOST_STEPS]):
        if trace.kind == "marker" and at and "." in trace.result.type.values[trace.result.value]:
            continue  # the action's own step follows
        step = _step(_with_its_reason(traces, at), values)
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


def _step(trace: Trace, values: ValueViews) -> StepView:
    wording = values.wording
    step = _plain_step(trace.kind, trace.site.path, _sentence(trace, wording))
    step["values"] = [(wording.formula(text), values.value(*value)) for text, value in trace.values]
    step["source"] = _source(trace.site, wording, cited=trace.kind in CITED)
    if isinstance(trace.result, Typed):
        step["after"] = values.value(*trace.result)
    else:
        step["result"] = trace.result
    return step


def _with_its_reason(traces: Sequence[Trace], at: int) -> Trace:
    """An action that found nothing to choose from has passed its `needs`, which must not be blamed."""
    trace, inner = traces[at], takewhile(lambda each: each.depth > traces[at].depth, traces[at + 1 : MOST_STEPS])
    if any(each.kind == "among" and each.depth == trace.depth + 1 and not each.result.value for each in inner):
        return replace(trace, site=trace.site._replace(formula=""))
    return trace


def _sentence(trace: Trace, wording: Wording) -> str:
    site, result = trace.site, trace.result
    names = site.path.split(".")
    name = wording.label(".".join(names[1:]) if site.kind == "table row" else names[-1])
    values = {"name": name, "formula": wording.formula(site.formula), "result": result}
    if trace.kind != "test":
        return wording.phrase(f"why_{trace.kind}", **values)
    if site.kind == "action":
        return wording.phrase("why_action_needs" if site.formula else "why_action", **values)
    return wording.phrase("why_row" if site.formula else "why_last_row", **values)


def _source(site: Site, wording: Wording, cited: bool) -> SourceView:
    place, mark = site.place, wording.phrase("mark_" + site.mark, name=site.remark)
    file = PurePath(place.file).name if place else None
    citation = f"{file}:{place.line}, {mark}" if place else mark
    return {
        "file": file,
        "line": place.line if place else None,
        "mark": cast(Mark, site.mark),
        "text": citation if cited else "",
        "remark": f"{mark}: {wording.text(site.remark.strip())}" if site.mark in REMARKS else "",
    }
