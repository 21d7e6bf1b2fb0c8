"""Warnings: rules that are sound, yet probably not what their author meant."""

import re

from ..faults import MOST_REPORTED, nearest
from ..reading.document import Node
from ..reading.schema import mended
from ..tree.outline import singular
from ..tree.types import Choice, Number
from . import nouns
from .sections.tables import table_rows
from .symbols import Symbols

MAY_GO_UNUSED = (*nouns.READABLE, "types", "priorities", "actions", "questions", "dice")


def warn(symbols: Symbols) -> None:
    for name, table in symbols.rules["tables"].items():
        _rows(symbols, "table", name, table, table_rows(table))
    for name, grid in symbols.rules["grids"].items():
        live = {key: _rows(symbols, "scenario", key, rows, rows.items()) for key, rows in grid["scenarios"].items()}
        if not symbols.report.failed:
            _scenarios(symbols, name, grid, live)
    for _, priority in symbols.rules["priorities"].items():
        for _, rung in priority["prefer"].items():
            seen: dict[str, Node] = {}
            for item in rung["order"]:
                if seen.setdefault(item.text, item) is not item:
                    symbols.report.warn("twice_in_order", item.place, name=item.text)
    if not symbols.report.failed:
        _unused(symbols)


def _rows(symbols: Symbols, kind: str, name: str, node: Node, rows: list[tuple[str, Node]]) -> list[Node]:
    """Gives the rows that can be reached."""
    earlier: dict[str, tuple[str, Node]] = {}
    live = []
    for row_name, row in rows:
        condition = str(id(row)) if row["when"].broken else "".join(row["when"].text.split()) or "true"
        if hider := earlier.get("true") or earlier.get(condition):
            why = "hidden_row" if "true" in earlier else "same_condition"
            # The place is that of the variant's change, if one caused this.
            cause = next((each for each in (hider[1]["when"], hider[1], row) if each.source.variant), row)
            symbols.report.warn(why, cause.key_place, row=row_name, other=hider[0], place=hider[1].key_place)
            continue
        live.append(row)
        if not row["confirm"] and not row.broken:
            earlier[condition] = (row_name, row)
    if "true" not in earlier and not symbols.report.failed:
        symbols.report.warn("falls_through", node.key_place, kind=kind, name=name)
    return live


def _scenarios(symbols: Symbols, name: str, grid: Node, live: dict[str, list[Node]]) -> None:
    names = list(live)
    marker = symbols.get(nouns.MARKER, name)
    assert isinstance(marker.type, Choice)
    reached = [each.split(".")[0] for each in symbols.values_named.get(marker.type.name, ())]
    starts = [(number, node) for started, number, node in symbols.grid_starts if started == name]
    for number, node in starts:
        for code in symbols.stored.get(number.source, [number]):
            span = code.type if isinstance(code.type, Number) else Number()
            reached += names[max(span.low, 1) - 1 : max(span.high, 0)]
            if len(names) < span.high <= 1000:
                symbols.report.warn("past_last_scenario", node.place, high=span.high, text=node.text, count=len(names))
    reached += [*names[: not starts], *(then.text for then in grid["stuck"]["then"])]
    for scenario in reached:
        reached += [row["then"].text for row in live.pop(scenario, [])]
    for scenario in live:
        symbols.report.warn("unreached_scenario", grid["scenarios"][scenario].key_place, name=scenario)


def _unused(symbols: Symbols) -> None:
    """What a variant merely leaves over in the game that it extends is no concern of its author's."""
    as_data = (
        symbols.rules[section].text for section in ("types", "settings", "levels", "state", "data", "decks", "dice")
    )
    used = symbols.used | {("actions", word) for text in as_data for word in re.findall(r"\w+", text)}
    for section in MAY_GO_UNUSED:
        for name, node in symbols.rules[section].items():
            ours = node.source.variant or not symbols.merged.variants
            if ours and (section, name) not in used and not (section == "state" and (node["show"] or node["is"])):
                symbols.report.warn("unused", node.key_place, kind=singular(section), name=name)
    for variable, (name, node) in symbols.locals.items():
        if variable not in symbols.locals_read and len(symbols.report.faults) < MOST_REPORTED:
            near = nearest(name, symbols.rules["state"].keys())
            written = re.match(r"let +\w+", node.text)
            mend = (
                mended(node, near, written[0] if written else None) if near and (written or node.text == name) else None
            )
            symbols.report.warn("unused_local", node.place, name=name, near=near, mend=mend)
