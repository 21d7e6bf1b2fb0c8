"""What the describer gives: sentences and values, in nested lists and tables. It is in no language yet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..core.tree.parts import Path

Words = Any  # whatever `Wording.say` takes: a phrase, an author's message, a value, a name or a list of those


@dataclass(frozen=True)
class Line:
    """A paragraph, and what belongs under it. `label` is its heading, and `style` says how the lines below are listed.

    `source` is what is written in the rules for it. `changed_by` names the variants that changed its rule, and
    `remarks` has the author's `ruling` or `unchecked`. `covers` are the other rules that its words speak for.
    A table has `columns`, and below it a line for each row, which has the cells below it.
    """

    words: Words = None
    below: Sequence[Line] = ()
    label: Words = None
    style: Literal["plain", "points", "numbered", "run_on"] = "plain"
    rule: Path | None = None
    source: str = ""
    changed_by: Sequence[str] = ()
    remarks: Sequence[tuple[str, str]] = ()
    covers: Sequence[Path] = ()
    columns: Sequence[Words] = ()


def table(columns: Sequence[Words], rows: Iterable[Sequence[Line]]) -> Line:
    return Line(below=[Line(below=cells) for cells in rows], columns=columns)


def outline(*lines: Line, depth: int = 0) -> Iterator[tuple[int, Line]]:
    """Every line and cell with its depth, in the order of reading."""
    for line in lines:
        yield depth, line
        yield from outline(*line.below, depth=depth + 1)


def lines_in(*lines: Line) -> list[Line]:
    return [line for _, line in outline(*lines)]


def remarks_in(document: Line) -> dict[tuple[str, str], int]:
    """Each with its number, in the order of reading."""
    found = dict.fromkeys(remark for line in lines_in(document) for remark in line.remarks)
    return {remark: number for number, remark in enumerate(found, 1)}
