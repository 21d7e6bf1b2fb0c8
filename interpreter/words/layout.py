"""A document as lines of text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from textwrap import wrap

from ..core.messages import harmless
from ..core.tree.changes import PLAYER
from ..core.tree.ruleset import Ruleset
from .aid import FINE_PRINT, player_aid
from .document import Line, lines_in, outline, remarks_in
from .wording import Wording

INDENT = "  "
BETWEEN = " | "
NARROWEST_CELL = 12


def variants_of(line: Line, wording: Wording) -> list[str]:
    return [wording.phrase("your_choice") if each == PLAYER else wording.variant(each) for each in line.changed_by]


def _has_name(entry: Line, name: str, wording: Wording) -> bool:
    """In its path, or in that of a rule within it."""
    paths = [line.rule for line in lines_in(entry) if line.rule]
    texts = [text for path in paths for text in (str(path), ".".join(map(wording.name, path)))]
    return any(name.lower().replace(" ", "_") in text.lower().replace(" ", "_") for text in texts)


def rules_in_play(rules: Ruleset, wording: Wording, name: str, width: int) -> list[str]:
    """What `rules` shows: the aid without its fine print or, given a name, those rules in full."""
    sections = []
    for section in player_aid(rules, in_full=bool(name)).below:
        if name and (found := [each for each in section.below if _has_name(each, name, wording)]):
            sections.append(replace(section, below=found))
        elif not name and str(section.rule) not in FINE_PRINT:
            sections.append(section)
    return list(TextLayout(Line(below=sections), wording, width, with_sources=True).sections())


class TextLayout:
    """`with_sources` puts each rule's formula, path and remarks beside it. Otherwise the remarks come at the end."""

    def __init__(self, document: Line, wording: Wording, width: int, with_sources: bool = False) -> None:
        self.document, self.wording, self.width, self.with_sources = document, wording, width, with_sources
        self.remarks = {} if with_sources else remarks_in(document)

    def head(self, in_force: Sequence[str]) -> list[str]:
        title = f"{self.wording.say(self.document.label)}. {self.wording.say(self.document.words)}"
        return [line for text in (title, *in_force) for line in self._wrapped(text, "", INDENT)]

    def sections(self) -> Iterator[str]:
        for section in self.document.below:
            heading = f"{self.wording.say(section.label).upper()}  {self.wording.say(section.words)}"
            yield from ("", *self._wrapped(heading, "", INDENT))
            yield from self._below(section, INDENT)
        if self.remarks:
            yield from ("", self.wording.phrase("aid_remarks").upper())
            texts = (f"[{number}] {self.wording.footnote(*remark)}" for remark, number in self.remarks.items())
            yield from self._wrapped("  ".join(texts), INDENT, INDENT)

    def _wrapped(self, text: str, first: str, later: str) -> list[str]:
        width = max(self.width, len(later) + NARROWEST_CELL)
        return wrap(
            harmless(text),
            width,
            initial_indent=first,
            subsequent_indent=later,
            break_on_hyphens=False,
            break_long_words=not self.with_sources,
        )

    def _words(self, line: Line) -> str:
        label, words = self.wording.say(line.label), self.wording.say(line.words)
        source = f"`{line.source}`" if line.source and self.with_sources else ""
        return " ".join(filter(None, [f"{label}:" if label and (words or line.below) else label, words, source]))

    def _marks(self, line: Line) -> str:
        if self.with_sources:
            marks = "".join(f" ({self.wording.remark(*each)})" for each in line.remarks)
            marks += f"  [{line.rule}]" if line.rule else ""
        else:
            marks = f" [{','.join(str(self.remarks[each]) for each in line.remarks)}]" if line.remarks else ""
        return marks + (f" * {', '.join(variants_of(line, self.wording))} *" if line.changed_by else "")

    def _text(self, line: Line) -> str:
        return self._words(line) + self._marks(line)

    def _below(self, line: Line, indent: str) -> Iterator[str]:
        if line.style == "run_on":
            yield from self._wrapped("  ".join(map(self._text, lines_in(*line.below))), indent, indent)
            return
        for number, each in enumerate(line.below, 1):
            if each.columns:
                yield from self._table(each, indent)
            else:
                mark = {"numbered": f"{number}. ", "points": "- "}.get(line.style, "")
                inner = indent + (" " * len(mark) or INDENT)
                yield from self._wrapped(self._text(each), indent + mark, inner + INDENT)
                yield from self._below(each, inner)

    def _cell(self, cell: Line) -> list[str]:
        told = self._words if self.with_sources else self._text
        return [f"{'-' * depth} {harmless(told(line))}".strip() for depth, line in outline(cell)]

    def _table(self, table: Line, indent: str) -> Iterator[str]:
        lines = [[Line(each) for each in table.columns], *(row.below for row in table.below)]
        rows = [[self._cell(cell) for cell in row] for row in lines]
        room = self.width - len(indent) - len(BETWEEN) * (len(table.columns) - 1)
        widths = _widths(rows, room)
        ends = ["".join(map(self._marks, row)) if self.with_sources else "" for row in lines]
        for row, end in zip(rows, ends, strict=True):
            if sum(widths) > room or any(ends):  # a path must stay in one piece
                text = BETWEEN.join(" ".join(cell) for cell in row).lstrip()
                yield from self._wrapped(text + end, indent, indent + INDENT)
            else:
                cells = [[part for text in cell for part in wrap(text, widths[at])] for at, cell in enumerate(row)]
                for texts in zip_longest(*cells, fillvalue=""):
                    yield (indent + BETWEEN.join(map(str.ljust, texts, widths))).rstrip()


def _widths(rows: list[list[list[str]]], room: int) -> list[int]:
    """The widest columns give way first."""
    widths = [max(len(text) for cell in column for text in cell) for column in zip(*rows, strict=True)]
    widest = max(widths)
    while widest > NARROWEST_CELL and sum(min(each, widest) for each in widths) > room:
        widest = min(widest - 1, room)
    return [max(1, min(each, widest)) for each in widths]
