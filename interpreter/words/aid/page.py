"""The player aid as one self-contained page, to be printed on A4."""

import math
import re
from html import escape
from pathlib import Path

from ...play.views.records import ValueView
from ..html import escaped, whole_page
from .records import AidBlock, AidEntry, AidLine, AidSection, AidView, lone_grid

SHORT = ("terms", "levels", "score")  # sections that share their lines with each other
USUAL_SIZE, LEAST_SIZE = 9.6, 7.0  # points
FITS_TWO_PAGES = 6_000  # characters, at the usual size


def _tag(name: str, inner: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{inner}</{name}>" if inner else ""


def aid_page(aid: AidView, lang: str) -> str:
    body = "\n".join(
        [
            "<header>",
            _tag("h1", escaped(aid["title"])),
            _tag("p", escaped(aid["about"])),
            _tag("p", escaped(" ".join(aid["in_force"])), " class=in-force"),
            "</header>\n<main>",
            *(_section(each) for each in aid["sections"] if each["id"] not in SHORT),
            _tag(
                "div",
                "".join(_section(each) for name in SHORT for each in aid["sections"] if each["id"] == name),
                " class=columns",
            ),
            "</main>",
            _remarks(aid),
        ]
    )
    colour = aid["look"].get("colour")
    style = f"--size:{_size(body):.1f}pt" + (f";--game:{escape(colour)}" if colour else "")
    page = _tag("body", body, f' style="{style}"')
    return whole_page(aid["title"], lang, Path(__file__).with_name("page.css"), [page])


def _size(body: str) -> float:
    """Longer rules get smaller type. What a page holds grows with the square of that."""
    length = len(re.sub("<[^>]*>", "", body))
    return max(LEAST_SIZE, USUAL_SIZE * min(1.0, math.sqrt(FITS_TWO_PAGES / length)))


def _section(section: AidSection) -> str:
    blocks, lead = section["blocks"], escaped(section["lead"])
    if head := lone_grid(section):
        blocks, lead = [blocks[0] | {"head": None}], lead + _marks(head)
    has_parts = len(blocks) > 1 or (blocks[0]["style"] == "list" and len(blocks[0]["entries"]) > 1)
    in_columns = has_parts and section["id"] not in (*SHORT, "grids")
    body = _tag("div", "\n".join(map(_block, blocks)), ' class="body columns"' if in_columns else " class=body")
    inner = [_tag("h2", escaped(section["title"])), _tag("p", lead, " class=lead"), body]
    return _tag("section", "\n".join(inner), f" class={section['id']}")


def _remarks(aid: AidView) -> str:
    items = (
        _tag(
            "li",
            escaped(each["text"]) + (_tag("i", f" ({escaped(each['label'])})") if each["mark"] != "ruling" else ""),
        )
        for each in aid["remarks"]
    )
    listed = _tag("ol", "\n".join(items))
    return _tag("footer", _tag("h2", escaped(aid["remarks_title"])) + listed) if listed else ""


def _value(value: ValueView) -> str:
    if value["kind"] == "list" and value.get("parts"):
        items = [part["value"] for part in value["parts"]]
        return ("; " if items[0]["kind"] in ("list", "map") else ", ").join(map(_value, items))
    colour = value.get("look", {}).get("colour")
    spot = f'<span class=spot style="background:{escape(colour)}"></span>' if colour else ""
    return _tag("b", spot + escaped(value["text"]), " class=value" if value["kind"] == "choice" else "")


def _words(line: AidLine) -> str:
    return "".join(escaped(part) if isinstance(part, str) else _value(part) for part in line["parts"])


def _marks(entry: AidEntry) -> str:
    changed = "".join(" " + _tag("mark", escaped(name)) for name in entry["changed_by"])
    return _tag("sup", ",".join(map(str, entry["remarks"]))) + changed


def _changed(entry: AidEntry) -> str:
    return " class=changed" if entry["changed_by"] else ""


def _entry(entry: AidEntry, name: str) -> str:
    first, *rest = entry["cells"][0] or [{"depth": 0, "parts": []}]
    lead = _tag("strong", escaped(entry["label"]))
    paragraphs = [_tag("p", f"{lead} {_words(first)}{_marks(entry)}")]
    paragraphs += (_tag("p", _words(line), f' style="margin-left:{line["depth"]}em"') for line in rest)
    return _tag(name, "".join(paragraphs), _changed(entry))


def _block(block: AidBlock) -> str:
    head, entries = _entry(block["head"], "div") if block["head"] else "", block["entries"]
    if block["style"] == "list":
        return _tag("ol", "\n".join(_entry(entry, "li") for entry in entries), " class=entries")
    if block["style"] == "ladder":
        rungs = _tag("ol", "".join(_entry(entry, "li") for entry in entries), " class=ladder")
        return _tag("article", head + rungs)
    return _tag("article", head + _table(block))


def _table(block: AidBlock) -> str:
    has_labels = any(entry["label"] for entry in block["entries"])
    rows = [_tag("tr", "".join(f"<th scope=col>{escaped(column)}</th>" for column in block["columns"]))]
    for entry in block["entries"]:
        cells = [" ".join(map(_words, cell)) for cell in entry["cells"]]
        cells[0] += _marks(entry)
        label = f"<th scope=row>{escaped(entry['label'])}</th>" if has_labels else ""
        kinds = ["changed"] * bool(entry["changed_by"]) + ["same"] * (has_labels and not entry["label"])
        rows.append(f'<tr class="{" ".join(kinds)}">{label}{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>')
    return _tag("table", "\n".join(rows), f" class={block['style']}")
