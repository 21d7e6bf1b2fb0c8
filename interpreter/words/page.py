"""A document as one page to print on A4. It is self-contained, and may load nothing."""

import math
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path

from ..core.messages import Label, harmless
from ..core.tree.looks import Looks
from ..core.tree.types import Choice, List, Typed
from .aid import FINE_PRINT
from .document import Line, Words, remarks_in
from .layout import variants_of
from .wording import Wording

USUAL_SIZE, LEAST_SIZE = 10.0, 7.0  # points
FITS_TWO_PAGES = 6_300  # characters, at the usual size


def _escaped(text: str) -> str:
    return escape(harmless(text))


def _tag(name: str, inner: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{inner}</{name}>" if inner else ""


class Page:
    """`with_sources` puts each rule's formula and path beside it."""

    def __init__(self, document: Line, wording: Wording, looks: Looks, with_sources: bool = False) -> None:
        self.document, self.wording, self.looks, self.with_sources = document, wording, looks, with_sources
        self.remarks = remarks_in(document)

    def html(self, in_force: Sequence[str]) -> str:
        title = _escaped(self.wording.say(self.document.label))
        head = _tag("h1", title) + _tag("p", self._words(self.document.words))
        head += _tag("p", _escaped(" ".join(in_force)), " class=in-force")
        sections = [self._section(each) for each in self.document.below]
        body = _tag("header", head) + _tag("main", "\n".join([*sections, self._remarks()]))
        # Longer rules get smaller type. What a page holds grows with the square of that.
        length = len(re.sub("<[^>]*>", "", body)) + 1
        size = max(LEAST_SIZE, USUAL_SIZE * min(1.0, math.sqrt(FITS_TWO_PAGES / length)))
        colour = self.looks.of("").colour
        style = f"--size:{size:.1f}pt" + (f";--game:{escape(colour)}" if colour else "")
        lines = [
            f'<!doctype html>\n<html lang="{escape(self.wording.code)}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
            f"<title>{title}</title>",
            f"<style>\n{Path(__file__).with_name('page.css').read_text('utf-8')}</style>",
            _tag("body", body, f' style="{style}"'),
        ]
        return "\n".join(lines) + "\n</html>\n"

    def _section(self, section: Line) -> str:
        name = str(section.rule)
        inner = _tag("h2", self._words(section.label)) + _tag("p", self._words(section.words), " class=lead")
        return _tag("section", inner + self._below(section), f' class="{name}{" fine" * (name in FINE_PRINT)}"')

    def _remarks(self) -> str:
        items = "".join(_tag("li", _escaped(self.wording.footnote(*each))) for each in self.remarks)
        heading = _tag("h2", _escaped(self.wording.phrase("aid_remarks")))
        return _tag("section", heading + _tag("ol", items, " class=notes"), " class=fine") if items else ""

    def _words(self, words: Words) -> str:
        return "".join(self._piece(*piece) for piece in self.wording.pieces(words))

    def _piece(self, text: str, value: object) -> str:
        if isinstance(value, Typed) and isinstance(kind := value.type, Choice) and isinstance(value.value, int):
            colour = self.looks.of(f"types.{kind.name}.values.{kind.name_of(value.value)}").colour
            spot = f'<span class=spot style="background:{escape(colour)}"></span>' if colour else ""
            return _tag("b", spot + _escaped(text), " class=value")
        if isinstance(value, Typed) and isinstance(value.type, List):
            return _tag("b", _escaped(text))
        return _tag("i", _escaped(text)) if isinstance(value, Label) else _escaped(text)

    def _line(self, line: Line, name: str) -> str:
        parts = [_tag("strong", _escaped(self.wording.say(line.label))), self._words(line.words)]
        if self.with_sources:
            parts += [_tag("code", _escaped(line.source)), _tag("small", _escaped(str(line.rule or "")))]
        numbers = _tag("sup", ",".join(str(self.remarks[each]) for each in line.remarks))
        marks = "".join(" " + _tag("mark", _escaped(each)) for each in variants_of(line, self.wording))
        inner = _tag("p", " ".join(filter(None, parts)) + numbers + marks) + self._below(line)
        return f"<{name}{' class=changed' if marks else ''}>{inner}</{name}>"

    def _below(self, line: Line) -> str:
        items = (_tag("li", self._table(each)) if each.columns else self._line(each, "li") for each in line.below)
        return _tag("ol" if line.style == "numbered" else "ul", "\n".join(items), f" class={line.style}")

    def _table(self, table: Line) -> str:
        head = "".join(_tag("th", _escaped(self.wording.say(each)), " scope=col") for each in table.columns)
        rows = ("".join(self._line(cell, "td") for cell in row.below) for row in table.below)
        return _tag("table", "\n".join(_tag("tr", each) for each in (head, *rows)))
