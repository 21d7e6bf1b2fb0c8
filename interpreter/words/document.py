"""What the describer gives: sentences and values, in nested lists and tables. It is in no language yet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..core.tree.parts import Path

Words = Any  # whatever `Wording.say` takes: a phrase, an author's message, a value, a name or a list of those


@dataclass(frozen=True)
class Line:
    """A paragraph, and what belongs under it. `label` is its heading, and `style` says how the lines below are listed.

    `source` is what is written in the rules for it. `changed_by` names the variants that changed its rule, and
    `remarks` has the author's `ruling` or `unchecked`. `covers` are the other rules that its words speak for.
    """

    words: Words = None
    below: Sequence[Line | Table] = ()
    label: Words = None
    style: Literal["plain", "points", "numbered", "run_on"] = "plain"
    rule: Path | None = None
    source: str = ""
    changed_by: Sequence[str] = ()
    remarks: Sequence[tuple[str, str]] = ()
    covers: Sequence[Path] = ()


@dataclass(frozen=True)
class Table:
    """Each row has a cell for each column. The first cell that has a rule gives that of the row."""

    columns: Sequence[Words]
    rows: Sequence[Sequence[Line]]


def lines_in(*blocks: Line | Table) -> Iterator[Line]:
    """Every line and cell, in the order of reading."""
    for block in blocks:
        if isinstance(block, Table):
            yield from lines_in(*(cell for row in block.rows for cell in row))
        else:
            yield block
            yield from lines_in(*block.below)


def remarks_in(document: Line) -> dict[tuple[str, str], int]:
    """Each with its number, in the order of reading."""
    found = dict.fromkeys(remark for line in lines_in(document) for remark in line.remarks)
    return {remark: number for number, remark in enumerate(found, 1)}
