"""Rules as YAML in a language's words. PyYAML's emitter does the quoting, so what is printed reads back the same."""

import sys
from collections.abc import Iterator
from io import StringIO

import yaml
from yaml.emitter import Emitter

from ..core.reading.yaml_reader import KEYWORDS, WHOLE_NUMBER
from ..core.tree.outline import Outline
from .wording import Wording

STEP_LISTS = ("do", "before", "after", "else", "otherwise", "auto")


class _Scalar(yaml.ScalarEvent):
    def __init__(self, text: str, variant: str, is_text: bool = True) -> None:
        needs_quotes = is_text and (text.lower() in KEYWORDS or WHOLE_NUMBER.fullmatch(text))
        super().__init__(None, None, (not needs_quotes, True), text)
        self.variant = variant


class _Emitter(Emitter):
    """Indents lists as rulesets do, never folds a line, and notes which variant wrote each line."""

    def __init__(self, stream: StringIO) -> None:
        super().__init__(stream, width=sys.maxsize, allow_unicode=True)
        self.variants: dict[int, str] = {}

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> str:
        assert isinstance(self.event, _Scalar)
        text = self.event.value
        if not text.isprintable():
            return '"'
        style: str = super().choose_scalar_style()
        return '"' if style == "'" and '"' not in text and "\\" not in text else style

    def process_scalar(self) -> None:
        assert isinstance(self.event, _Scalar)
        self.variants[self.line] = self.variants.get(self.line) or self.event.variant
        self.allow_unicode = self.event.value.isprintable()  # what cannot be seen is escaped
        super().process_scalar()
        self.allow_unicode = True


def _events(entry: Outline, wording: Wording, flow: bool) -> Iterator[yaml.Event]:
    if entry.is_mapping:
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow)
        for part in entry.children:
            yield _Scalar(wording.name(part.name), part.variant, is_text=False)
            yield from _events(part, wording, flow)
        yield yaml.MappingEndEvent()
    elif entry.is_list:
        flow = flow or entry.name not in STEP_LISTS
        yield yaml.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in entry:
            yield from _events(item, wording, flow)
        yield yaml.SequenceEndEvent()
    elif not entry.is_text:
        yield _Scalar(wording.formula(entry.text) if entry else "null", entry.variant, is_text=False)
    elif entry.is_sentence:
        yield _Scalar(wording.text(entry.text.strip()), entry.variant)
    else:
        yield _Scalar(wording.formula(entry.text), entry.variant)


def _emitted(events: Iterator[yaml.Event]) -> list[tuple[str, str]]:
    stream = StringIO()
    emitter = _Emitter(stream)
    for event in (yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *events, yaml.DocumentEndEvent()):
        emitter.emit(event)
    lines = stream.getvalue().removesuffix("\n").split("\n")
    return [(line, emitter.variants.get(number, "")) for number, line in enumerate(lines)]


def as_yaml(entry: Outline, wording: Wording) -> list[tuple[str, str]]:
    """Each line in block style, with the variant that wrote it, if one did."""
    return _emitted(_events(entry, wording, flow=False))


def on_one_line(entry: Outline, wording: Wording) -> str:
    """As it is written after the colon."""
    return " ".join(line for line, _ in _emitted(_events(entry, wording, flow=True)))
