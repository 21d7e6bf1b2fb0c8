"""How an Automa decides: terms, first-match tables, priority lists and grids."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..faults import AutomaError, Mend, error
from ..model.program import Code
from ..model.ruleset import REMARKS, Cell, Grid, Row, Variable
from ..model.types import ANY, SUM, YES_NO, Choice, List, Maybe, NameList, Number, Type, common, is_bulky
from ..reading.document import Node
from ..reading.schema import mended
from .checker import Checker, kids
from .declarations import type_from, typed_names
from .parser import Syntax
from .scope import Scope
from .steps import asking
from .symbols import Routine, Symbols

TABLE_KEYS = ("takes", "type", *REMARKS)
RUNG_KINDS = ("lowest", "highest", "favour", "avoid", "by", "random")


class Priority(NamedTuple):
    site: int
    among: Routine
    choose: Routine
    ranked: Routine | None  # None if a rung is random, since no expression may roll


def formula(section: str, wanted: Type | None = None) -> Callable[[Symbols, str, Node], Routine]:
    """The builder of terms, derived state, score lines and measures."""

    def build(symbols: Symbols, name: str, node: Node) -> Routine:
        parameters = typed_names(symbols, node["takes"])
        scope = Scope.new(symbols, f"{section}.{name}", node, parameters)
        kind, body = type_from(symbols, node["type"]) if node["type"] else wanted, node.main("is")
        code = Code(scope.expect(body, kind, name), kind) if kind else scope.value(body)
        scope.function.emit(f"return {code.source}", body)
        scope.function.close()
        return Routine(scope.function, parameters, code.type)

    return build


def table_rows(node: Node) -> list[tuple[str, Node]]:
    return [(name, row) for name, row in node.items() if name not in TABLE_KEYS]


def declare_table(symbols: Symbols, name: str, node: Node) -> Routine:
    parameters = typed_names(symbols, node["takes"])
    scope = Scope.new(symbols, f"tables.{name}", node, parameters)
    declared = type_from(symbols, node["type"]) if node["type"] else None
    function, kind, whole = scope.function, declared or ANY, True
    for row_name, row in table_rows(node):
        site = symbols.site("table row", f"tables.{name}.{row_name}", row, row["when"].text)
        passed, closing = scope.open_test(site, row["when"])
        function.emit(closing, watched_only=True)
        with function.block(f"if {passed}"), symbols.report.catching():
            was_whole, whole = whole, False
            checker, tree = scope.parsed(row["gives"])
            code = checker.expect(tree, declared, name) if declared else checker.check(tree, kind)
            kind, whole = checker.both(kind, code, tree), was_whole
            function.emit(f"H[{site.number}] += 1")
            function.emit(f"{passed} = {code.source}", row["gives"])
            function.emit(f"gives({symbols.program.constant(code.type)}, {site.number}, {passed})", watched_only=True)
            function.emit(f"return {passed}")
    function.emit("no_row()", node.key)
    function.close()
    if not whole:
        raise AutomaError()
    return Routine(function, parameters, kind)


def declare_priority(symbols: Symbols, name: str, node: Node) -> Priority:
    """Each rung gives a key to the candidates that are still tied. `choose` and `ranked` share that code."""
    path, parameters = f"priorities.{name}", typed_names(symbols, node["takes"])
    scope = Scope.new(symbols, path, node, parameters)
    listed, item = scope.items(node["among"])
    items = Code(listed.source, List(item))
    if isinstance(item, Maybe):
        raise error("key_needs", node["among"].key_place, needed="things that cannot be none", found=items.type)
    among = scope.function
    among.emit(f"return {items.source}", node["among"])
    among.close()
    choose, ranked = (symbols.program.function(path, node) for _ in range(2))
    site = symbols.site("priority list", path, node, node["among"].text, whole=False)
    shown = symbols.program.constant(items.type)
    for function in (choose, ranked):
        function.parameters = among.parameters
        function.emit(f"c = {among.name}({', '.join(among.parameters)})")
    choose.emit(f"among({shown}, {site.number}, c)", watched_only=True)
    choose.emit("if not c: return None")
    ranked.emit(f"g = [{'weigh(c)' if is_bulky(item) else 'c'}] if c else []")
    ranked.emit("c = tied(g)")
    scope.function = choose
    for rung_name, rung in node["prefer"].items():
        with symbols.report.catching():
            described = "; ".join(f"{key} {part.text}" for key, part in rung.items() if key not in REMARKS)
            number = symbols.site("rung", f"{path}.prefer.{rung_name}", rung, described).number
            applies = scope.expect(rung["when"], YES_NO) if rung["when"] else "True"
            keys = _rung_keys(scope, name, rung, item)
            with choose.block(f"if len(c) > 1 and {applies}", rung["when"] or rung):
                choose.emit(f"c = keep({number}, c, {keys})", rung)
                choose.emit(f"kept({shown}, {number}, c)", watched_only=True)
            with ranked.block(f"if c and {applies}", rung["when"] or rung):
                ranked.emit(f"g, c = split({number}, g, {keys})", rung)
    choose.emit(f"chosen({symbols.program.constant(item)}, {site.number}, c[0])", watched_only=True)
    choose.emit("return c[0]")
    ranked.emit("c = ranking(g)")
    ranked.emit(f"ordered({shown}, {site.number}, c)", watched_only=True)
    ranked.emit("return c")
    ranked.cost = choose.cost = choose.cost + among.cost + 10
    choose.close()
    ranked.close()
    is_random = any(rung["random"] for _, rung in node["prefer"].items())
    routines = Routine(among, parameters, items.type), Routine(choose, parameters, item)
    return Priority(site.number, *routines, None if is_random else Routine(ranked, parameters, items.type))


def _rung_keys(scope: Scope, priority: str, rung: Node, item: Type) -> str:
    if rung["order"] and "by" not in rung:
        rung = replace(rung, value={"by": rung["order"].holding("it"), **rung.value})
    kinds = [kind for kind in RUNG_KINDS if kind in rung]
    if rung.style == "broken":
        raise AutomaError()
    if len(kinds) != 1:
        raise error(
            "one_rung", rung.key_place, found=" and ".join(kinds) or "none", known=", ".join([*RUNG_KINDS, "order"])
        )
    if kinds == ["random"]:
        return f"lots({scope.symbols.program.constant('priorities.' + priority)}, len(c))"
    checker, tree = scope.parsed(rung[kinds[0]])
    before = scope.function.cost
    with checker.item(item, None) as variable:
        wanted = {"lowest": SUM, "highest": SUM, "favour": YES_NO, "avoid": YES_NO}.get(kinds[0])
        key = checker.expect(tree, wanted) if wanted else checker.check(tree)
        source = {"highest": "-", "favour": "not "}.get(kinds[0], "") + checker.weighed(key)
    cost, scope.function.cost = scope.function.cost - before + 4, before
    keys = f"[{source} for {variable} in over(c, {cost})]"
    if rung["order"]:
        checker, tree = scope.parsed(rung["order"])
        order, kind = checker.listed(tree, key.type)
        if common(kind, key.type) is None:
            raise checker.mismatch(order, List(key.type), tree)
        return f"positions({keys}, {checker.weighed(order)})"
    if not wanted and not isinstance(key.type, Choice | Number):
        raise error("needs_key", rung["by"].key_place, key="by", other="order")
    return keys


def _cells(grid: Node) -> list[str]:
    """The names of the marker's places: each scenario, then each action of each row."""
    names = grid["scenarios"].keys()
    for scenario, rows in grid["scenarios"].items():
        for row_name, row in rows.items():
            actions = [action.text for action in row["do"]]
            for at, action in enumerate(actions):
                again = actions[:at].count(action)
                names.append(f"{scenario}.{row_name}.{action}" + (f".{again + 1}" if again else ""))
    return names


def declare_marker(symbols: Symbols, name: str, node: Node) -> Variable:
    cells, heads = _cells(node), len(node["scenarios"].keys())
    if not heads:
        raise AutomaError()  # the schema has reported it
    letters = [[str(at + 1)] if at < heads else [] for at in range(len(cells))]
    return Variable(name, Choice(f"place on the grid {name}", cells, letters), symbols.slot(0))


def declare_grid(symbols: Symbols, name: str, node: Node) -> Grid:
    marker, names = symbols.get("grids", name), NameList(node["scenarios"].keys())
    cells, functions = [Cell(at) for at in range(len(names))], []
    all_rows: list[list[Row]] = [[] for _ in names]
    for at, (scenario, rows) in enumerate(node["scenarios"].items()):
        scope = Scope.new(symbols, f"grids.{name}.scenarios.{scenario}", rows)
        for row_name, row_node in rows.items():
            row = _row(symbols, f"{scope.function.path}.{row_name}", row_node, names)
            all_rows[at].append(row)
            passed, closing = scope.open_test(row.site, row_node["when"])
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
    for action in node["do"] if node["do"].style != "broken" else ():
        with symbols.report.catching():
            if action.style == "broken":
                continue
            words = re.findall(r"\w+", action.text)
            if len(words) > 1 and all(word in plain for word in words):
                place = action.at(action.text.index(words[1], len(words[0])))
                joined = ", ".join(words)
                mend = _split_actions(node["do"], action, joined)
                raise error("several_actions", place, joined=joined, mend=mend)
            if symbols.use("actions", action.text, action.place).parameters:
                raise error("row_action_takes", action.place, name=action.text)
            actions.append(plain.index(action.text))
    then = node["then"]
    if then and then.style != "broken" and then.text not in scenarios:
        symbols.report.unknown("scenario", then.text, scenarios, then.place)
    site = symbols.site("grid row", path, node, node["when"].text)
    return Row(site, actions, scenarios.index(then.text) if then.text in scenarios else 0)


def _split_actions(listed: Node, action: Node, joined: str) -> Mend | None:
    if not listed.is_list:
        return mended(action, f"[{joined}]")
    indent = action.place.text[: action.column - 1] if action.place else ""
    return mended(action, joined.replace(", ", f"\n{indent}") if indent.strip() == "-" else joined)


def confirm(scope: Scope, node: Node, passed: str, site: int) -> None:
    """Conditions never ask, so a question about the table is a second gate, put only if the first is passed."""
    if node["confirm"]:
        with scope.symbols.report.catching(), scope.function.block(f"if {passed}"):
            scope.function.emit(f"{passed} = {_yes_or_no(*scope.parsed(node['confirm']))}", node["confirm"])
            scope.function.emit(f"confirmed({site}, {passed})", watched_only=True)


def _yes_or_no(checker: Checker, tree: Syntax) -> str:
    """Questions may be joined by `and`, `or` and `not`. Each is asked only if the answer still depends on it."""
    if tree.data in ("group", "negation"):
        return f"({'not ' if tree.data == 'negation' else ''}{_yes_or_no(checker, kids(tree)[-1])})"
    if tree.data in ("both", "either"):
        return (" and " if tree.data == "both" else " or ").join(_yes_or_no(checker, each) for each in kids(tree))
    source, question = asking(checker, tree)
    if question.type is not YES_NO:
        raise error("key_needs", checker.place(tree), needed="a yes-or-no question", found=question.type or ANY)
    return source
