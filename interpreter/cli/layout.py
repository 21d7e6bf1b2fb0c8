"""The rule sheet as lines of text."""

from collections.abc import Iterator
from itertools import zip_longest

from ..words.sheet import SheetRow, SheetTable
from ..words.wording import Wording


def sheet(sections: dict[str, list[SheetTable]], wording: Wording, width: int, paths: bool = True) -> Iterator[str]:
    """A row's path stands at its end, or below it where the line has no room."""

    def lines(entry: SheetRow, text: str, indent: int) -> Iterator[str]:
        changed = f"  * {wording.phrase('mark_variant', name=entry.variant)} *" if entry.variant else ""
        line, path = " " * indent + text, f"  [{entry.path}]" if paths and entry.path else ""
        fits = len(line + path + changed) <= width or not text
        yield (line + path if fits else line).rstrip() + changed
        if path and not fits:
            yield " " * (indent + 2) + path
        yield from (" " * (indent + 4) + remark for remark in entry.remarks)

    for title, parts in sections.items():
        yield from ("", title.upper())
        for part in parts:
            if part.head.path:
                yield from ("", *lines(part.head, ", ".join(part.head.cells), 0))
            entries = [SheetRow("", part.columns, [], ""), *part.entries] if part.columns else part.entries
            rows = [[f"{at}.", *entry.cells] if part.numbered else entry.cells for at, entry in enumerate(entries, 1)]
            widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
            if not part.columns:
                widths[-1:] = [0]
            if sum(widths) + 3 * len(widths) > width:
                widths = [0] * len(widths)
            for entry, row in zip(entries, rows, strict=True):
                text = (" | " if part.columns else "  ").join(map(str.ljust, row, widths))
                yield from lines(entry, text, 2 + 2 * entry.indent)
