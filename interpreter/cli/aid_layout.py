"""The player aid as lines of text."""

from collections.abc import Iterator
from textwrap import wrap

from ..core.messages import harmless
from ..words.aid.records import AidBlock, AidEntry, AidLine, AidSection, AidView, lone_grid, text_of

INDENT = "  "
BETWEEN = " | "
IN_A_PIPE = 100  # columns, so that a file of it reads and prints well too
MOST_LINES = 150  # a longer aid does without its blank lines
NARROWEST_CELL = 12
RUN_ON = ("score",)  # sections whose entries are a few words each


def aid_lines(aid: AidView, width: int | None) -> list[str]:
    room = width or IN_A_PIPE
    lines = _wrapped(" ".join([f"{aid['title']}.", aid["about"], *aid["in_force"]]), room, 0, 0)
    for section in aid["sections"]:
        lines += ["", *_section(section, room)]
    remarks = [
        f"[{number}] {each['text']}" + (f" ({each['label']})" if each["mark"] != "ruling" else "")
        for number, each in enumerate(aid["remarks"], 1)
    ]
    if remarks:
        lines += ["", *_wrapped("  ".join([aid["remarks_title"].upper(), *remarks]), room, 0, 1)]
    return lines if len(lines) <= MOST_LINES else [line for line in lines if line]


def _section(section: AidSection, room: int) -> list[str]:
    heading, blocks = f"{section['title'].upper()}  {section['lead']}", section["blocks"]
    entries = blocks[0]["entries"]
    if section["id"] in RUN_ON and all(len(entry["cells"][0]) == 1 for entry in entries):
        texts = (f"{entry['label']}: {_flat(entry['cells'][0])}{_marks(entry)}" for entry in entries)
        return _wrapped(heading + "  ".join(texts), room, 0, 1)
    if head := lone_grid(section):
        return [*_wrapped(heading + _marks(head), room, 0, 1), *_table(blocks[0], room)]
    return [*_wrapped(heading, room, 0, 1), *(line for block in blocks for line in _block(block, room))]


def _wrapped(text: str, room: int, first: int, later: int) -> list[str]:
    text = harmless(text)
    return wrap(text, room, initial_indent=INDENT * first, subsequent_indent=INDENT * later, break_on_hyphens=False)


def _marks(entry: AidEntry) -> str:
    remarks = f" [{','.join(map(str, entry['remarks']))}]" if entry["remarks"] else ""
    return remarks + (f" * {', '.join(entry['changed_by'])} *" if entry["changed_by"] else "")


def _flat(cell: list[AidLine]) -> str:
    return " ".join(text_of(line["parts"]) for line in cell)


def _entry(entry: AidEntry, room: int, more: str = "") -> Iterator[str]:
    """The marks follow the first paragraph, and `more` the last."""
    paragraphs = [(line["depth"], text_of(line["parts"])) for line in entry["cells"][0]] or [(0, "")]
    for at, (depth, text) in enumerate(paragraphs, 1):
        text = f"{entry['label']}: {text}".rstrip() + _marks(entry) if at == 1 else text
        first = 1 if at == 1 else 2 + depth
        yield from _wrapped(text + (more if at == len(paragraphs) else ""), room, first, first + 1)


def _block(block: AidBlock, room: int) -> Iterator[str]:
    head, entries = block["head"], block["entries"]
    if block["style"] == "list":
        yield from (line for entry in entries for line in _entry(entry, room))
    elif block["style"] == "ladder" and head:
        rungs = (f" ({at}) {_flat(each['cells'][0])}{_marks(each)}" for at, each in enumerate(entries, 1))
        yield from _entry(head, room, "".join(rungs))
    else:
        yield from _entry(head, room) if head else ()
        yield from _table(block, room)


def _table(block: AidBlock, room: int) -> Iterator[str]:
    has_labels = any(entry["label"] for entry in block["entries"])
    rows = [block["columns"]]
    for entry in block["entries"]:
        cells = [*map(_flat, entry["cells"])]
        cells[0] += _marks(entry)
        rows.append([entry["label"], *cells] if has_labels else cells)
    rows = [[harmless(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    while sum(widths) + len(BETWEEN) * (len(widths) - 1) + len(INDENT) > room:
        if max(widths) <= NARROWEST_CELL:
            yield from (line for row in rows for line in _wrapped(BETWEEN.join(filter(None, row)), room, 1, 2))
            return
        widths[_cheapest_to_narrow(rows, widths)] -= 1
    for row in rows:
        pieces = [wrap(cell, max(width, 1), break_on_hyphens=False) for cell, width in zip(row, widths, strict=True)]
        for at in range(max(map(len, pieces))):
            cells = ["".join(piece[at : at + 1]).ljust(width) for piece, width in zip(pieces, widths, strict=True)]
            yield (INDENT + BETWEEN.join(cells)).rstrip()


def _cheapest_to_narrow(rows: list[list[str]], widths: list[int]) -> int:
    """The column in which the fewest cells are then too long, for its width."""

    def cost(column: int) -> float:
        return sum(len(row[column]) >= widths[column] for row in rows) / widths[column]

    return min((column for column, width in enumerate(widths) if width > NARROWEST_CELL), key=cost)
