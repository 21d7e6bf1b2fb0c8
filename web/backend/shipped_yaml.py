"""The build parses our own YAML files, since the app's one parser would take a third of a game's start for them."""

import pickle
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from interpreter.core.reading.yaml_loader import PureLoader

FIELDS = ("anchor", "tag", "implicit", "value", "style", "flow_style")


class Mark(NamedTuple):
    line: int
    column: int


def recorded(text: str) -> bytes:
    """Its events, in columns, which pack far smaller than rows."""
    rows = []
    event: Any
    for event in yaml.parse(text, PureLoader):
        start, end = event.start_mark, event.end_mark
        fields = (getattr(event, name, None) for name in FIELDS)
        rows.append((type(event), start.line, start.column, end.line, end.column, *fields))
    return pickle.dumps(list(zip(*rows, strict=True)))


def replayed(recording: bytes) -> Iterator[Any]:
    for kind, line, column, end_line, end_column, *fields in zip(*pickle.loads(recording), strict=True):
        event = kind.__new__(kind)
        event.anchor, event.tag, event.implicit, event.value, event.style, event.flow_style = fields
        event.start_mark, event.end_mark = Mark(line, column), Mark(end_line, end_column)
        yield event
