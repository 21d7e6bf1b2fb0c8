"""`priorities`: one candidate is chosen, rung by rung."""

from dataclasses import replace

from ...faults import AlreadyReportedError, error
from ...reading.document import Node
from ...tree.reasons import SENTENCES
from ...tree.ruleset import REMARKS
from ...tree.types import ANY, SUM, YES_NO, Choice, List, Maybe, Number, Type, common, is_bulky
from .. import nouns
from ..codegen import Code
from ..nouns import Priority, Routine
from ..reasons import reached
from ..scope import Scope
from ..short_orders import warn_of_short_order
from ..symbols import Symbols
from ..type_names import typed_names

WORDS = (*REMARKS, *SENTENCES)
RUNG_KINDS = ("lowest", "highest", "favour", "avoid", "by", "random")


def declare_priority(symbols: Symbols, name: str, node: Node) -> Priority:
    """Each rung gives a key to the candidates that are still tied. `choose` and `ranked` share that code.

    In the code, `c` holds the candidates that are still tied, and `g` all of them, in groups of equals.
    """
    path, parameters = f"priorities.{name}", typed_names(symbols, node["takes"])
    scope = Scope.new(symbols, path, node, parameters)
    listed, item = scope.items(node["among"])
    items = Code(listed.source, List(item))
    if isinstance(item, Maybe):
        raise error("key_needs", node["among"].key_place, needed="things that cannot be none", found=items.type)
    among = scope.function
    scope.explain(path, node)
    symbols.candidates[path] = item
    reached(scope, "offering", path)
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
            described = "; ".join(f"{key} {part.text}" for key, part in rung.items() if key not in WORDS)
            rung_path = f"{path}.prefer.{rung_name}"
            number = symbols.site("rung", rung_path, rung, described).number
            applies = scope.expect(rung["when"], YES_NO) if rung["when"] else "True"
            keys = _rung_keys(scope, name, rung, item)
            scope.explain(rung_path, rung)
            symbols.candidates[rung_path], symbols.rung_keys[rung_path] = item, keys
            with choose.block(f"if len(c) > 1 and {applies}", rung["when"] or rung):
                choose.emit(f"c = keep({number}, c, {keys})", rung)
                choose.emit(f"kept({shown}, {number}, c)", watched_only=True)
            with ranked.block(f"if c and {applies}", rung["when"] or rung):
                ranked.emit(f"g, c = split({number}, g, {keys})", rung)
    choose.emit(f"chosen({symbols.program.constant(item)}, {site.number}, c[0])", watched_only=True)
    choose.emit("return c if t else c[0]")
    choose.parameters = [*among.parameters, "t=False"]  # whether to give all that are still tied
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
    """The code for a list of keys, one for each candidate. The lowest wins."""
    if rung["order"] and "by" not in rung:
        rung = replace(rung, value={"by": rung["order"].holding("it"), **rung.value})
    kinds = [kind for kind in RUNG_KINDS if kind in rung]
    if rung.broken:
        raise AlreadyReportedError()
    if len(kinds) != 1:
        raise error(
            "one_rung", rung.key_place, found=" and ".join(kinds) or "none", known=", ".join([*RUNG_KINDS, "order"])
        )
    if kinds == ["random"]:
        return f"lots({scope.symbols.program.constant('priorities.' + priority)}, len(c))"
    checker, tree = scope.parsed(rung[kinds[0]])
    before = scope.function.cost
    with checker.item(item, None) as variable:
        checker.formula.variables["it"] = variable
        wanted = {"lowest": SUM, "highest": SUM, "favour": YES_NO, "avoid": YES_NO}.get(kinds[0])
        key = checker.check(tree, wanted or ANY)
        if wanted:
            spaces = checker.order_of(key) if wanted is SUM else None
            key = checker.fit(key, spaces if spaces and spaces.is_numbered else wanted, tree)
        source = {"highest": "-", "favour": "not "}.get(kinds[0], "") + checker.weighed(key)
    cost, scope.function.cost = scope.function.cost - before + 4, before
    keys = f"[{source} for {variable} in over(c, {cost})]"
    if rung["order"]:
        checker, tree = scope.parsed(rung["order"])
        order, kind = checker.listed(tree, key.type)
        if common(kind, key.type) is None:
            raise checker.mismatch(order, List(key.type), tree)
        warn_of_short_order(scope.symbols, priority, rung["order"], tree, key.type)
        return f"positions({keys}, {checker.weighed(order)})"
    if not wanted and not isinstance(key.type, Choice | Number):
        raise error("needs_key", rung["by"].key_place, key="by", other="order")
    return keys


BUILDERS = [nouns.PRIORITY.built_by(declare_priority)]
