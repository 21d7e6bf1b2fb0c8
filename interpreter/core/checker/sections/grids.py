"""`grids`: scenarios of rows of actions, with a marker that moves through them."""

import re

from ...faults import AlreadyReportedError, Mend, error
from ...reading.document import Node
from ...reading.schema import mended
from ...tree.ruleset import Cell, Grid, Row, Variable
from ...tree.types import Choice, NameList
from .. import nouns
from ..scope import Scope
from ..steps.gates import confirm
from ..symbols import Symbols
from ..value_codec import decode, whole_calls


def _cells(grid: Node) -> list[str]:
    """The names of the marker's places: each scenario, then each action of each row."""
    names = grid["scenarios"].keys()
    for scenario, rows in grid["scenarios"].items():
        for row_name, row in rows.items():
            actions = [action.text.split("(")[0].strip() for action in whole_calls(row["do"])]
            for at, action in enumerate(actions):
                again = actions[:at].count(action)
                names.append(f"{scenario}.{row_name}.{action}" + (f".{again + 1}" if again else ""))
    return names


def declare_marker(symbols: Symbols, name: str, node: Node) -> Variable:
    cells, heads = _cells(node), len(node["scenarios"].keys())
    if not heads:
        raise AlreadyReportedError()
    letters = [[str(at + 1)] if at < heads else [] for at in range(len(cells))]
    return Variable(name, Choice(f"place on the grid {name}", cells, letters), symbols.slot(0))


def declare_grid(symbols: Symbols, name: str, node: Node) -> Grid:
    marker, names = symbols.get(nouns.MARKER, name), NameList(node["scenarios"].keys())
    cells, functions = [Cell(at) for at in range(len(names))], []
    all_rows: list[list[Row]] = [[] for _ in names]
    for at, (scenario, rows) in enumerate(node["scenarios"].items()):
        scope = Scope.new(symbols, f"grids.{name}.scenarios.{scenario}", rows)
        for row_name, row_node in rows.items():
            row = _row(symbols, f"{scope.function.path}.{row_name}", row_node, names)
            all_rows[at].append(row)
            passed, closing = scope.open_test(row.site, row_node, row_node["when"])
            scope.function.emit(closing, watched_only=True)
            confirm(scope, row_node, passed, row.site.number)
            with scope.function.block(f"if {passed}"):
                scope.function.emit(f"H[{row.site.number}] += 1")
                scope.function.emit(f"return {len(cells) if row.actions else row.then}")
            for step in range(len(row.actions)):
                cells.append(Cell(at, row, step, len(cells) + 1 if step + 1 < len(row.actions) else row.then))
        scope.function.emit("no_row()", rows.key)
        functions.append(scope.function.close(steps=True))
    stuck = _row(symbols, f"grids.{name}.stuck", node["stuck"], names) if node["stuck"] else None
    return Grid(marker, symbols.site("grid", f"grids.{name}", node, whole=False), functions, all_rows, cells, stuck)


def _row(symbols: Symbols, path: str, node: Node, scenarios: list[str]) -> Row:
    actions, plain = [], symbols.action_type.values
    for action in whole_calls(node["do"]) if not node["do"].broken else ():
        with symbols.report.catching():
            if action.broken:
                continue
            words = re.findall(r"\w+", action.text)
            if len(words) > 1 and all(word in plain for word in words):
                place = action.at(action.text.index(words[1], len(words[0])))
                joined = ", ".join(words)
                mend = _split_actions(node["do"], action, joined)
                raise error("several_actions", place, joined=joined, mend=mend)
            symbols.use(nouns.ACTION, action.text.split("(")[0].strip(), action.place)
            actions.append(decode(symbols.action_type, action))
    then = node["then"]
    if then and not then.broken and then.text not in scenarios:
        symbols.report.unknown("scenario", then.text, scenarios, then.place)
    site = symbols.site("grid row", path, node, node["when"].text)
    return Row(site, actions, scenarios.index(then.text) if then.text in scenarios else 0)


def _split_actions(listed: Node, action: Node, joined: str) -> Mend | None:
    if not listed.is_list:
        return mended(action, f"[{joined}]")
    indent = action.place.text[: action.column - 1] if action.place else ""
    return mended(action, joined.replace(", ", f"\n{indent}") if indent.strip() == "-" else joined)


BUILDERS = [nouns.MARKER.built_by(declare_marker), nouns.GRID.built_by(declare_grid)]
