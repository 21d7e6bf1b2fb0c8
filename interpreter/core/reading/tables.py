"""Where a data table's rows come from: the rules, a deck that has its cards in place, a variant or a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..faults import AlreadyReportedError, Report, listed, nearest
from .document import Node, Source
from .files import RulesFile
from .spans import Span

MARKS = {"copies": "quantity", "stage": "stacked_by", "shuffle": "shuffle_after", "once": "used_once"}  # column: key
MADE = "made"  # the style of what is put in here. It goes again if a variant writes other cards
UNDECLARED = "true false none not you bot bots bot_count total".split()
NAME = re.compile(r"[^\W\d]\w*")
COUNTED = re.compile(r"\d+ +(?!(?:if|in|not|and|or)\b)[^\W\d]")  # no expression begins as `2 coins` does


class Sheet(NamedTuple):
    """A spreadsheet's rows by their numbers, and where each column stands. Both count from 1."""

    file: str
    rows: Mapping[int, Mapping[str, str]]
    columns: Mapping[str, int]
    read_cell: Callable[[Any, str], Any]

    def as_rows(self) -> Node:
        source = Source(self.file, read_cell=self.read_cell)

        def row(line: int, texts: Mapping[str, str]) -> Node:
            cells = {name: Node(text, source, line, self.columns[name], "cell") for name, text in texts.items()}
            return Node(cells, source, line)

        return Node([row(*each) for each in self.rows.items()], source)


def fill_tables(
    rules: Node, variants: Sequence[RulesFile], typed: Iterable[str], read: Callable[[str, Span], Sheet], report: Report
) -> None:
    """A table is called a stand-in for as long as it holds the stand-in's rows.

    `read` is given a table and the name of its file, which has no place if the table is among the `typed`.
    """

    def rows(name: str, given: Node) -> Node:
        if given.broken and not given.is_list:
            raise AlreadyReportedError()
        return given if given.is_list else read(name, Span.of(given)).as_rows()

    for name, sources in _sources_of_rows(rules, variants, typed, report).items():
        table = rules["data"][name]
        if sources and table["columns"].is_mapping:
            with report.catching():
                first, last = sources[0], sources[-1]
                table.value["rows"] = rows(name, last)
                ours = table["stand_in"] and first.source is table["stand_in"].source
                if not ours or (first is not last and _cells(rows(name, first)) != _cells(table["rows"])):
                    table.value.pop("stand_in", None)


def _sources_of_rows(
    rules: Node, variants: Sequence[RulesFile], typed: Iterable[str], report: Report
) -> dict[str, list[Node]]:
    """For each data table, all that give it rows. The last wins."""
    order = {each.document.source: at for at, each in enumerate(variants, 1)}
    sources = {}
    for name, table in rules["data"].items():
        own = [table[key] for key in ("file", "rows") if table[key].is_list or (key == "file" and table[key])]
        if len(own) == 2 and own[0].source is own[1].source:
            report.error("does_not_go_with", own[1].key_place, key="rows", other="file")
        sources[name] = sorted(own, key=lambda node: order.get(node.source, 0))
    later = [entry for variant in variants for entry in variant.document["data"].items()]
    for name, rows in later + [(name, Node(name)) for name in typed]:
        if name in sources:
            sources[name].append(rows)
        else:
            report.error("no_table", rows.key_place, name=name, near=nearest(name, sources), known=listed(sources))
    winning = {variant.document.source for variant in variants if variant.overriding}
    return {name: sorted(each, key=lambda rows: rows.source in winning) for name, each in sources.items()}


def _cells(rows: Node) -> set[frozenset[tuple[str, str]]]:
    return {frozenset((name, cell.text.lower()) for name, cell in row.items() if cell.text) for row in rows}


def make_tables(rules: Node) -> None:
    """Cards that are written in their deck become a data table, so that no later stage notices."""
    for name, deck in rules["decks"].items():
        cards, table = deck["cards"], f"{name}_card"
        if not cards.is_list or deck["of"] or not _are_in_place(rules, cards):
            continue
        if not rules["data"]:
            rules.value["data"] = rules.holding({})
        if not rules["data"].is_mapping:
            return
        while table in rules["data"] and rules["data"][table].style != MADE:
            table += "_"
        rows = replace(cards, value=[_row(card) for card in cards])
        columns = _columns(rules, rows)
        made = {"columns": replace(cards, value=columns), "rows": rows}
        made |= {"shown": cards.holding("{text}")} if "text" in columns else {}
        rules["data"].value[table] = replace(cards, value=made, style=MADE)
        deck.value = {key: node for key, node in deck.items() if node.style != MADE}
        deck.value["cards"] = cards.holding(table).named(cards.key)
        for column in (each for each in columns if each in MARKS):
            deck.value.setdefault(MARKS[column], replace(columns[column], value=f"it.{column}", style=MADE))


def _are_in_place(rules: Node, cards: Node) -> bool:
    return any(card.is_mapping for card in cards) or are_texts(rules, cards)


def are_texts(rules: Node, items: Node) -> bool:
    """Whether a list holds an author's words. One that is an expression, or one with a slip in a name, does not."""
    known = {name for section in rules.children() for name in section.keys()}
    known |= {*NAME.findall(rules["types"].text + rules["bots"].text), *UNDECLARED}
    texts = []
    for item in items:
        text, first = item.text, NAME.search(item.text)
        if isinstance(item.value, str) and first and text[0] not in "\"'(":
            if COUNTED.match(text) or not (first[0] in known or text[first.end() :].startswith("(")):
                texts.append(text)
    return any(" " in text for text in texts) or 0 < len(texts) == len(list(items))


def _row(card: Node) -> Node:
    """YAML takes the text `Trade: 2 coins` for a key and its value."""
    if len(card.keys()) == 1 and not re.fullmatch(r"[^\WA-Z]\w*", card.keys()[0]):
        card = card.holding(card.text[1:-1].strip())
    return replace(card, value=dict(card.items()) if card.is_mapping else {"text": card})


def _columns(rules: Node, rows: Node) -> dict[str, Node]:
    """Gives each one's type, and fills in the numbers that are left out."""
    columns = {}
    for name in dict.fromkeys(name for row in rows for name in row.keys()):
        cells = [row[name] for row in rows if row[name]]
        kind = "text" if name == "text" else _kind(rules, [item.text for cell in cells for item in cell])
        if name != "text" and any(cell.is_list for cell in cells):
            kind = f"list of {kind}"
        elif kind not in ("number", "text", "yes or no") and len(cells) < len(rows.value):
            kind = f"maybe {kind}"
        first = next(row[name].key or row for row in rows if name in row)
        columns[name] = first.holding(kind).named(first.holding(name))
        for row in rows:
            if kind == "number" and not row[name]:
                row.value[name] = row.holding(1 if name in ("copies", "stage") else 0)
    return columns


def _kind(rules: Node, cells: list[str]) -> str:
    if all(re.fullmatch(r"[+-]?\d+", cell) for cell in cells):
        return "number"
    if all(cell.lower() in ("true", "false", "yes", "no") for cell in cells):
        return "yes or no"
    for name, kind in rules["types"].items():
        if set(cells) <= set(kind["values"].keys() or [value.text for value in kind["values"]]):
            return name
    names = [cell.partition("(")[0] for cell in cells]
    is_action = any(name in rules["actions"] for name in names) and not any(" " in name for name in names)
    return "action" if is_action else "text"
