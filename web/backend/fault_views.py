"""Faults as the page gets them."""

from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypedDict

from interpreter.authoring import search_paths
from interpreter.core.faults import Fault, Place
from interpreter.words.faults import worded
from interpreter.words.wording import ENGLISH, Wording

page_language = ContextVar("page_language", default="en")  # that of the request which is being served


class SpanView(TypedDict):
    """Lines and columns count from 1, and the end lies just past the last character."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int


class MendView(TypedDict):
    span: SpanView
    text: str


class FaultView(TypedDict):
    id: str
    severity: Literal["error", "warning"]
    span: SpanView | None
    message: str
    hint: str
    values: dict[str, str]
    mend: MendView | None


def file_name(name: str) -> str:
    """A user's file has the name that the page gave it, and a shipped one its name below `rulesets`."""
    path = Path(name).absolute()
    folder = next((each for each in search_paths.rule_folders() if path.is_relative_to(each.absolute())), None)
    return path.relative_to(folder.absolute()).as_posix() if folder else name


def span_view(place: Place) -> SpanView:
    end_line, end_column = place.end or (place.line, place.column + 1)
    return {
        "file": file_name(place.file),
        "line": place.line,
        "column": place.column,
        "end_line": end_line,
        "end_column": end_column,
    }


def fault_view(fault: Fault) -> FaultView:
    mend = fault.mend
    places = {key: replace(at, file=file_name(at.file)) for key, at in fault.values.items() if isinstance(at, Place)}
    wording = Wording(code=page_language.get()).for_taps({})
    fault = worded(replace(fault, values={**fault.values, **places}), wording)
    return {
        "id": fault.id,
        "severity": "warning" if fault.warning else "error",
        "span": span_view(fault.place) if fault.place else None,
        "message": fault.message,
        "hint": fault.hint,
        "values": {key: ENGLISH.say(value) for key, value in fault.values.items() if key != "mend"},
        "mend": {"span": span_view(mend.place), "text": mend.text} if mend else None,
    }
