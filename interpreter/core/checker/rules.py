"""`terms`, `score`, `tables`, `priorities`, `grids` and `actions`: how an Automa decides, and what it does."""

import re
from dataclasses import replace
from typing import Any

from ..faults import AlreadyReportedError, error, nearest, unknown
from ..messages import and_list, phrase
from ..reading.document import Node
from ..reading.spans import Span, offer_yaml
from ..tree import rules as r
from ..tree.parts import REMARKS, Expr, Local, Path, types_of
from ..tree.types import ANY, NUMBER, SUM, YES_NO, Choice, GridPlaces, List, Maybe, NameList, Number, Type, common
from ..tree.walks import locals_in
from .advice import mismatch
from .gates import confirm
from .scope import Scope, locals_for
from .steps import body, steps
from .symbols import ACTION, MARKER, PRIORITY, Stage, Symbols, complete, heading, name_of, sound, words_in
from .types import parameters_of, type_from
from .value_codec import decode, whole_calls

GATE = Stage[Scope]("actions")  # its `needs` and its `choose`, which give the names for its steps
NOTHING = Expr(Span(Node(None)), ANY)
RUNG_KINDS = {"lowest": SUM, "highest": SUM, "favour": YES_NO, "avoid": YES_NO, "by": ANY, "random": ANY}


def term(symbols: Symbols, path: Path, node: Node, kind: Type | None = None) -> r.Term:
    parameters = parameters_of(symbols, node)
    scope, written = Scope.taking(symbols, path, parameters), node.main("is")
    if kind := type_from(symbols, node["type"]) if node["type"] else kind:
        value = scope.as_declared(scope.value(written, kind, path.name), kind)
    else:
        value = scope.check(scope.parsed(written))
    return scope.explained(r.Term(**heading(path, node), parameters=parameters, body=value), node)


def score_line(symbols: Symbols, path: Path, node: Node) -> r.ScoreLine:
    """A line that says whose it is may read that as `side`."""
    sides, parameters = [each.text for each in node["side"]], tuple[Local, ...]()
    if "side" in node:
        if not symbols.rules["types"]["side"]["values"]:
            near = nearest("side", symbols.rules["types"].keys())
            raise error("no_sides", sound(node["side"]).key_place, near=near)
        known = symbols.side.values
        for side in sound(node["side"]):
            if side.text not in known and node["side"].text != "all":
                raise unknown(phrase("noun_side"), side.text, [*known, "all"], side.place)
        sides = list(known) if sides == ["all"] and "all" not in known else sides
        if "side" in words_in(node["is"]) and "side" not in symbols.sections:
            parameters = locals_for(symbols, node, {"side": symbols.side})
    scope = Scope.taking(symbols, path, parameters)
    value = scope.as_declared(scope.value(node.main("is"), NUMBER, path.name), NUMBER)
    return scope.explained(r.ScoreLine(**heading(path, node), parameters=parameters, body=value, sides=sides), node)


def table_rows(node: Node) -> list[tuple[str, Node]]:
    return [(name, row) for name, row in node.items() if name not in ("takes", "type", *REMARKS)]


def table(symbols: Symbols, path: Path, node: Node) -> r.Table:
    parameters, declared = parameters_of(symbols, node), type_from(symbols, node["type"]) if node["type"] else None
    scope, kind, rows = Scope.taking(symbols, path, parameters), declared or ANY, []
    for name, written in table_rows(node):
        row = r.TableRow(**heading(path / name, written), when=scope.optional(written["when"]), gives=NOTHING)
        rows.append(scope.explained(row, written))
        with symbols.report.catching():
            tree = scope.parsed(written["gives"])
            gives = scope.expect(tree, declared, path.name) if declared else scope.check(tree, kind)
            kind = scope.both(kind, gives, tree)
            complete(row, gives=gives)
    if any(row.gives is NOTHING for row in rows):
        raise AlreadyReportedError()  # its type is unknown
    return r.Table(**heading(path, node), parameters=parameters, rows=tuple(rows), type=kind)


def priority(symbols: Symbols, path: Path, node: Node) -> r.Priority:
    parameters, rungs = parameters_of(symbols, node), []
    scope = Scope.taking(symbols, path, parameters)
    among, kind = scope.listed(scope.parsed(node["among"]))
    if isinstance(kind, Maybe):
        raise error("key_needs", node["among"].key_place, needed=phrase("things_that_are_there"), found=List(kind))
    item = symbols.local(among.span, kind, "it")
    within = scope.with_item(item)
    for name, rung in node["prefer"].items():
        with symbols.report.catching():
            rungs.append(within.explained(_rung(scope, within, path / "prefer" / name, rung), rung))
    found = r.Priority(**heading(path, node), parameters=parameters, among=among, item=item, rungs=tuple(rungs))
    return within.explained(found, node)


def _rung(scope: Scope, within: Scope, path: Path, node: Node) -> r.Rung:
    when = scope.optional(node["when"])
    if node["order"] and "by" not in node:
        node = replace(node, value={"by": node["order"].holding("it"), **node.value})
    kinds: list[Any] = [kind for kind in RUNG_KINDS if kind in node]
    if node.broken:
        raise AlreadyReportedError()
    if len(kinds) != 1:
        found = and_list(kinds or [phrase("none_of_them")])
        raise error("one_rung", node.key_place, found=found, known=", ".join([*RUNG_KINDS, "order"]))
    kind, key, order = kinds[0], None, None
    if kind != "random":
        tree, wanted = scope.parsed(node[kind]), RUNG_KINDS[kind]
        key = within.check(tree, wanted)
        if wanted is not ANY:
            spaces = scope.order_of(key) if wanted is SUM else None
            key = within.fit(key, spaces if spaces and spaces.is_numbered else wanted, tree)
        if node["order"]:
            order, item = scope.listed(tree := scope.parsed(node["order"]), key.type)
            if common(item, key.type) is None:
                raise mismatch(scope, order.type, List(key.type), tree)
        elif kind == "by" and not isinstance(key.type, Choice | Number):
            raise error("needs_key", node["by"].key_place, key="by", other="order")
    return r.Rung(**heading(path, node), kind=kind, when=when, key=key, order=order)


def marker(symbols: Symbols, path: Path, node: Node) -> r.Variable:
    """Its places are each scenario, then each action of each row."""
    places = node["scenarios"].keys()
    if not (heads := len(places)):
        raise AlreadyReportedError()
    for scenario, rows in node["scenarios"].items():
        for name, row in rows.items():
            actions = [_action_in(each) for each in whole_calls(row["do"])]
            for at, action in enumerate(actions):
                again = actions[:at].count(action)
                places.append(f"{scenario}.{name}.{action}" + (f".{again + 1}" if again else ""))
    letters = [[str(at + 1)] if at < heads else [] for at in range(len(places))]
    kind = GridPlaces(path.name, places, letters)
    return r.Variable(name_of(node), kind, symbols.slot(0), is_own=path.name in symbols.own, path=path)


def _action_in(call: Node) -> str:
    return call.text.partition("(")[0].strip()


def grid(symbols: Symbols, path: Path, node: Node) -> r.Grid:
    variable, names = symbols.get(MARKER, path.name), NameList(node["scenarios"].keys())
    cells, scenarios = [r.Cell(at) for at in range(len(names))], []
    for at, (name, written) in enumerate(node["scenarios"].items()):
        scope = Scope(symbols, path / "scenarios" / name)
        rows = tuple(_row(scope, scope.path / key, row, names) for key, row in written.items())
        scenarios.append(r.Scenario(name_of(written), rows, path=scope.path))
        for row in rows:
            for step in range(len(row.actions)):
                cells.append(r.Cell(at, row, step, len(cells) + 1 if step + 1 < len(row.actions) else row.then))
    stuck = _row(Scope(symbols, path), path / "stuck", node["stuck"], names) if node["stuck"] else None
    return r.Grid(**heading(path, node), marker=variable, scenarios=tuple(scenarios), cells=cells, stuck=stuck)


def _row(scope: Scope, path: Path, node: Node, scenarios: list[str]) -> r.GridRow:
    symbols, actions = scope.symbols, []
    for action in whole_calls(node["do"]) if not node["do"].broken else ():
        with symbols.report.catching():
            if action.broken:
                continue
            words = re.findall(r"\w+", action.text)
            if len(words) > 1 and all(word in symbols.action_type.values for word in words):
                place, joined = action.at(action.text.index(words[1], len(words[0]))), ", ".join(words)
                raise error("several_actions", place, joined=joined, **_split_actions(node["do"], action, joined))
            symbols.use(ACTION, _action_in(action), action.place)
            actions.append(decode(symbols.action_type, action))
    then = node["then"]
    if then and not then.broken and then.text not in scenarios:
        symbols.report.unknown(phrase("noun_scenario"), then.text, scenarios, then.place)
    when, gate = scope.optional(node["when"]), confirm(scope, node, path.name)
    number = scenarios.index(then.text) if then.text in scenarios else 0
    return scope.explained(
        r.GridRow(**heading(path, node), when=when, confirm=gate, actions=actions, then=number), node
    )


def _split_actions(listed: Node, action: Node, joined: str) -> dict[str, Any]:
    if not listed.is_list:
        return offer_yaml(action, f"[{joined}]")
    indent = action.place.text[: action.column - 1] if action.place else ""
    return offer_yaml(action, joined.replace(", ", f"\n{indent}") if indent.strip() == "-" else joined)


def action(symbols: Symbols, path: Path, node: Node) -> r.Action:
    found = r.Action(**heading(path, node), parameters=parameters_of(symbols, node), body=r.Body(name_of(node)))
    complete(found, otherwise=() if node["otherwise"] else None)
    return Scope.taking(symbols, path, found.parameters).explained(found, node)


def action_gate(symbols: Symbols, path: Path, node: Node) -> Scope:
    found = symbols.get(ACTION, path.name)
    if node["choose"] and node["choose"].broken:
        raise AlreadyReportedError()
    scope, picks = Scope.taking(symbols, path, found.parameters), []
    needs = scope.optional(node["needs"])
    for name, choice in node["choose"].items():
        before, scope.names[name] = scope.inner(), None
        with symbols.report.catching():
            listed = before.entry(tree := before.parsed(choice), PRIORITY)
            arguments = before.arguments(tree, types_of(listed.parameters))
            scope.bring(local := symbols.local(tree.span, listed.item.type, name))
            picks.append(r.Pick(tree.span, local, listed, arguments))
    complete(found, needs=needs, picks=tuple(picks))
    return scope


def possible_action(symbols: Symbols, path: Path, node: Node) -> r.Action:
    """`can` makes only the choices that a later one reads, and no expression may roll."""
    found = symbols.get(ACTION, path.name)
    if found.otherwise is None:
        if node["choose"].broken:
            raise AlreadyReportedError()
        symbols.get(GATE, path.name)
        for pick in found.picks:
            if pick.priority.is_random and pick.local in locals_in(*found.picks):
                symbols.report.error("random_in_condition", pick.span.origin, name=pick.span.text)
    return found


def action_body(symbols: Symbols, path: Path, node: Node) -> r.Action:
    found = symbols.get(ACTION, path.name)
    if node["otherwise"] and not any(key in node for key in ("needs", "choose", "confirm")):
        symbols.report.error("needs_key", node["otherwise"].key_place, key="otherwise", other="needs")
    scope = symbols.get(GATE, path.name)
    complete(found, confirm=confirm(scope, node, path.name))
    if node["otherwise"]:
        complete(found, otherwise=steps(Scope.taking(symbols, path, found.parameters), node["otherwise"]))
    complete(found, body=body(scope, node))
    return found
