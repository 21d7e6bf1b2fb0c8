"""The rule sheet as one self-contained page, to be printed."""

from html import escape
from pathlib import Path

from ..core.tree.ruleset import Ruleset
from ..play.views.set_up import in_force
from .html import escaped, whole_page
from .sheet import RuleSheet, SheetRow, SheetTable
from .wording import Wording


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escaped(text)}</{name}>" if text else ""


def sheet_page(rules: Ruleset, wording: Wording) -> str:
    title, about = wording.text(rules.title), wording.text(rules.about)
    lines = [_tag("h1", title), *(_tag("p", line) for line in (about, *in_force(rules, wording)))]
    for heading, parts in RuleSheet(rules, wording).sections().items():
        wide = any(len(part.columns) > 2 or not part.head.path for part in parts)
        lines += [
            _tag("h2", heading),
            "<section class=wide>" if wide else "<section>",
            *(_part(part, wording) for part in parts),
            "</section>",
        ]
    return whole_page(title, wording.code, Path(__file__).with_name("sheet_page.css"), lines)


def _asides(entry: SheetRow, wording: Wording) -> str:
    changed = _tag("mark", wording.phrase("mark_variant", name=entry.variant)) if entry.variant else ""
    return " " + changed + "".join(_tag("em", remark) for remark in entry.remarks)


def _part(part: SheetTable, wording: Wording) -> str:
    head = part.head
    lines = [
        "<article>",
        _tag("h3", "".join(head.cells[:1])),
        _tag("code", head.path),
        _tag("p", "".join(head.cells[1:])),
    ]
    lines.append(_asides(head, wording))
    header = "".join(_tag("th", column) for column in part.columns)
    lines += ["<ol>" if part.numbered else "<table>", f"<tr>{header}<th></th></tr>" if header else ""]
    for entry in part.entries:
        # The head's part of a path is not seen again, but a click copies the whole.
        path = (
            f"<code>{_tag('small', head.path)}{escape(entry.path.removeprefix(head.path))}</code>" if entry.path else ""
        )
        kind = " class=changed" if entry.variant else ""
        cells = [escaped(cell) for cell in entry.cells] or [""]
        cells[min(len(cells) - 1, 1 if part.columns else 2)] += _asides(entry, wording)
        if part.numbered:
            lines.append(f"<li{kind}>{path} {cells[0]}</li>")
        else:
            indent = f' style="padding-left:{entry.indent + 0.4}em"' if entry.indent else ""
            row = "".join(f"<td{indent}>{cell}</td>" for cell in cells) + (f"<td>{path}</td>" if path else "")
            lines.append(f"<tr{kind}>{row}</tr>")
    return "\n".join([*filter(str.strip, lines), "</ol>" if part.numbered else "</table>", "</article>"])
