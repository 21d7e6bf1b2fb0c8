"""Warnings: rules that are sound, yet probably not what their author meant."""

import re
from collections.abc import Iterable, Iterator

from ..faults import MOST_REPORTED, nearest
from ..messages import phrase
from ..reading.document import Node
from ..reading.schema import Schema, below, schema
from ..reading.spans import Span
from ..tree.expressions import Constant, Listed, Named, Read
from ..tree.parts import Path
from ..tree.rules import Priority, Setting
from ..tree.types import TEXT, Choice, List, Map, Maybe, Number
from .rules import table_rows
from .symbols import DIE, MARKER, PRIORITY, READABLE, STATE, Symbols, noun, words_in

MAY_GO_UNUSED = (*READABLE, "types", "priorities", "actions", "questions", "dice")


def warn(symbols: Symbols) -> None:
    rules, report = symbols.rules, symbols.report
    for name, table in rules["tables"].items():
        _live_rows(symbols, "tables", name, table, table_rows(table))
    for name, grid in rules["grids"].items():
        scenarios = grid["scenarios"].items()
        live = {key: _live_rows(symbols, "scenario", key, rows, rows.items()) for key, rows in scenarios}
        if not report.failed:
            _scenarios(symbols, name, grid, live)
    for rung in (rung for each in rules["priorities"].children() for rung in each["prefer"].children()):
        seen: dict[str, Node] = {}
        for item in rung["order"]:
            if seen.setdefault(item.text, item) is not item:
                report.warn("twice_in_order", item.place, name=item.text)
    for name, priority in symbols.every(PRIORITY).items():
        _short_order(symbols, priority, rules["priorities"][name])
    if not report.failed:
        _unused(symbols)
        _idle_keys(symbols)


def _live_rows(symbols: Symbols, kind: str, name: str, node: Node, rows: list[tuple[str, Node]]) -> list[Node]:
    """Those that can be reached."""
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
        symbols.report.warn("falls_through", node.key_place, kind=noun(kind), name=name)
    return live


def _scenarios(symbols: Symbols, name: str, grid: Node, live: dict[str, list[Node]]) -> None:
    names, marker = list(live), symbols.get(MARKER, name).type
    assert isinstance(marker, Choice)
    reached = list(symbols.values_named[marker.name])
    starts = [number for started, number in symbols.grid_starts if started == name]
    for number in starts:
        holder = number.local if isinstance(number, Named) else getattr(number, "variable", number)
        for kind in symbols.stored.get(holder, [number.type]):
            span = kind if isinstance(kind, Number) else Number()
            reached += names[max(span.low, 1) - 1 : max(span.high, 0)]
            if len(names) < span.high <= 1000:
                values = {"high": span.high, "text": number.span.whole, "count": len(names)}
                symbols.report.warn("past_last_scenario", number.span.origin, **values)
    reached += [*names[: not starts], *(then.text for then in grid["stuck"]["then"])]
    for scenario in reached:  # it grows
        reached += [row["then"].text for row in live.pop(scenario, [])]
    for scenario in live:
        symbols.report.warn("unreached_scenario", grid["scenarios"][scenario].key_place, name=scenario)


def _short_order(symbols: Symbols, priority: Priority, node: Node) -> None:
    """What a last order leaves out comes last, where nothing but its place among the candidates decides."""
    last = priority.rungs[-1] if priority.rungs else None
    if not last or last.name != node["prefer"].keys()[-1] or not last.key:
        return
    kind, written = last.key.type, node["prefer"][last.name]
    if not isinstance(kind, Choice) or kind is symbols.action_type:
        return
    match last.order:
        case Listed(items=items) if all(isinstance(each, Constant) and not each.span.text.isdigit() for each in items):
            named = [kind.values[each.value] for each in items if isinstance(each, Constant) and each.type is kind]
        case Read(variable=Setting(type=List(item=item), slot=slot)) if item is kind:
            named = [kind.values[at] for at in symbols.start[slot]]
        case _:
            return  # it is known only in play
    candidates, order = [item.text for item in node["among"]], written["order"]
    if not node["among"].is_list or written["by"] or not set(candidates) <= set(kind.values):
        candidates = kind.values
    if left_out := [value for value in dict.fromkeys(candidates) if value not in named]:
        removals = [each.path for each in symbols.merged.edits if each.operation == "remove"]
        causes = [each for each in removals if Path.parse(each.text).parent.is_within(priority.path / "prefer")]
        cause = causes[-1] if causes and not order.source.variant else order
        end = order.value[-1] if cause is order and order.style == "flow" and order.value else None
        mend = end.mend(", ".join([end.text, *left_out])) if end else None
        symbols.report.warn("short_order", cause.place, name=priority.name, values=", ".join(left_out), mend=mend)


def _unused(symbols: Symbols) -> None:
    """What a variant merely leaves over in the game that it extends is no concern of its author's."""
    as_data = (symbols.rules[section] for section in ("types", "settings", "levels", "state", "data", "decks", "dice"))
    used = symbols.used | {("actions", word) for section in as_data for word in words_in(section)}
    for section in MAY_GO_UNUSED:
        for name, node in symbols.rules[section].items():
            ours = node.source.variant or not symbols.merged.variants
            if ours and (section, name) not in used and not (section == "state" and (node["show"] or node["is"])):
                symbols.report.warn("unused", node.key_place, kind=noun(section), name=name)
    for local, node in symbols.made.items():
        if local not in symbols.read and len(symbols.report.faults) < MOST_REPORTED:
            near, let = nearest(local.name, symbols.rules["state"].keys()), re.match(r"let +\w+", node.text)
            made = Span.of(node).part(0, let.end() if let else len(node.text))
            offer = made.offer(near) if near and (let or node.text == local.name) else {}
            symbols.report.warn("unused_local", node.place, name=local.name, near=near, **{"mend": None} | offer)


def _idle_keys(symbols: Symbols) -> None:
    """The schema allows these, yet they do nothing where they stand."""
    entries = list(_entries(symbols.rules, schema("ruleset")))
    uncounted = [node for node, part in entries if "distinct" in part.get("properties", ()) and not node["count"]]
    for node, keys, why in (*_idle_in_declarations(symbols), *((each, ["distinct"], "no_count") for each in uncounted)):
        for key in keys:
            if node[key] and node[key].value is not False:
                symbols.report.warn("idle_key", node[key].key_place, key=key, where=phrase(f"idle_{why}"))
    may_be_empty = set()  # none and the empty text are values of some types
    for section, key in (("settings", "default"), ("state", "start")):
        for name, variable in symbols.every(READABLE[section]).items():
            if isinstance(variable.type, Maybe) or variable.type is TEXT:
                may_be_empty.add(symbols.rules[section][name][key])
    for node, part in entries:
        for key, child in node.items():
            is_empty = not child or (isinstance(child.value, str) and not child.value.strip())
            if is_empty and key in part.get("properties", ()) and child not in may_be_empty:
                symbols.report.warn("empty_key", child.key_place, key=key)


def _entries(node: Node, part: Schema) -> Iterator[tuple[Node, Schema]]:
    """Each mapping that the schema describes."""
    if node.is_mapping and part:
        part = part.get("then", part)
        yield node, part
        for key, child in node.items():
            yield from _entries(child, below(part, key))
    elif node.is_list and "items" in part:
        for item in node:
            yield from _entries(item, part["items"])


def _idle_in_declarations(symbols: Symbols) -> Iterator[tuple[Node, Iterable[str], str]]:
    for name, node in symbols.rules["state"].items():
        if node["is"]:
            yield node, ("start", "min", "max", "sorted_by", "as_list"), "beside_is"
        elif not isinstance(symbols.get(STATE, name).type, Map):
            yield node, ["as_list"], "no_keys"
    for node in symbols.rules["types"].children():
        if node["values"]:
            yield node, ("typed", "shown"), "beside_values"
            yield from ((field, ["hidden"], "in_values") for field in node["fields"].children())
    for name, node in symbols.rules["dice"].items():
        if isinstance(symbols.get(DIE, name).faces, range):
            yield node, ["type"], "range"
