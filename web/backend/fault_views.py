"""Faults as the page gets them."""

from contextvars import ContextVar
from pathlib import Path
from typing import Literal, TypedDict

from interpreter.authoring import search_paths
from interpreter.core.faults import Fault, Place
from interpreter.core.reading.merge import Merged
from interpreter.words.faults import worded
from interpreter.words.translations import best_wording
from interpreter.words.wording import ENGLISH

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


def _without_folders(text: str) -> str:
    """The app's folders mean nothing to anyone. A value may name a file in them, however deep it nests."""
    for folder in search_paths.rule_folders():
        text = text.replace(f"{folder.absolute().as_posix()}/", "")
    return text


def fault_view(fault: Fault, merged: Merged | None = None) -> FaultView:
    """With `merged`, names and the author's sentences are as those rules' translation has them."""
    mend, words = fault.mend, worded(fault, best_wording(merged, page_language.get()).for_taps({}))
    return {
        "id": fault.id,
        "severity": "warning" if fault.warning else "error",
        "span": span_view(fault.place) if fault.place else None,
        "message": _without_folders(words.message),
        "hint": _without_folders(words.hint),
        "values": {key: _without_folders(ENGLISH.say(value)) for key, value in fault.values.items() if key != "mend"},
        "mend": {"span": span_view(mend.place), "text": mend.text} if mend else None,
    }
