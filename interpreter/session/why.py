"""`why`: the last decisions, step by step, as a player would check them against the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePath

from ..engine.recorder import Trace
from ..model.ruleset import REMARKS, Site
from ..text.wording import CUT, LONGEST_SHOWN, Wording, fitting

MOST_LINES = 200


def explain(traces: Sequence[Trace], wording: Wording) -> list[str]:
    return list(fitting(_lines(traces, wording)))


def _lines(traces: Sequence[Trace], wording: Wording) -> Iterator[str]:
    remarked: set[int] = set()
    for at, trace in enumerate(traces[:MOST_LINES]):
        site = trace.site
        if trace.kind == "marker" and at and "." in trace.result.type.values[trace.result.value]:
            continue  # the action's own line follows
        inside = trace.depth + (trace.kind in ("kept", "chosen", "gives", "confirmed")) + (trace.kind != "marker")
        cited = trace.kind in ("test", "among", "kept", "ordered", "stuck")
        yield (
            "  " * inside
            + _sentence(_with_its_reason(traces, at), wording)
            + (" " + _source(site, wording) if cited else "")
        )
        if trace.values:
            values = (f"{wording.formula(text)} = {wording.plain(*value)}" for text, value in trace.values)
            yield ("  " * (inside + 2) + "; ".join(fitting(values, LONGEST_SHOWN)))
        if site.mark in REMARKS and site.number not in remarked:
            remarked.add(site.number)
            yield ("  " * (inside + 2) + f"{wording.phrase('mark_' + site.mark)}: {wording.text(site.remark.strip())}")
    if len(traces) > MOST_LINES:
        yield CUT


def _with_its_reason(traces: Sequence[Trace], at: int) -> Trace:
    """An action that found nothing to choose from has passed its `needs`, which must not be blamed."""
    trace, inner = traces[at], takewhile(lambda each: each.depth > traces[at].depth, traces[at + 1 :])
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


def _source(site: Site, wording: Wording) -> str:
    place = f"{PurePath(site.place.file).name}:{site.place.line}, " if site.place else ""
    return f"({place}{wording.phrase('mark_' + site.mark, name=site.remark)})"
