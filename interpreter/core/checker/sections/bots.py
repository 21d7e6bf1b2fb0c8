"""`bots`: several opponents that play by the same rules. compiler/sides.py says how their things are told apart."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ....words.catalogue import catalogue
from ... import limits
from ...faults import error, unknown
from ...reading import bounds
from ...reading.document import Node
from ...tree.ruleset import Bots, Compiled, Die, Setting, Variable
from ...tree.types import Choice, List, Maybe, Number
from .. import nouns
from ..parser import RESERVED
from ..sides import BOT, BOTS, COUNT, YOU
from ..symbols import Symbols, sound
from .settings import chosen_level, declare_setting, value_at

MAY_BE_OWN = ("state", "decks", "grids", "dice", "settings")


def declare_bots(symbols: Symbols) -> None:
    """Before anything is built. It declares what the author need not."""
    node, sides = symbols.rules["bots"], symbols.sides
    if not node:
        return
    names = list(sound(node)["names"])
    if len(names) > limits.BOTS:
        raise bounds.BOTS.fault(node["names"].key_place)
    for at, name in enumerate(names):
        if name.text in (YOU, *RESERVED, *(each.text for each in names[:at])):
            raise error("bad_bot", name.place, name=name.text)
    _keep_free(symbols, [BOT, BOTS])
    _imply_sides(symbols, node, names)
    sides.bots = [name.text for name in names]
    known = [name for section in MAY_BE_OWN for name in symbols.rules[section].keys()]
    for name in node["own"]:
        if name.text not in known:
            symbols.report.unknown("piece of state, deck, grid, die or setting", name.text, known, name.place)
    sides.own = {name.text for name in node["own"]}
    count = {"default": len(names), "type": f"number 1..{len(names)}", "about": catalogue()["about_bot_count"]}
    symbols.imply(nouns.SETTING, COUNT, node.holding(count), declare_setting)
    kind = symbols.get(nouns.SETTING, COUNT).type
    if not isinstance(kind, Number) or kind.low < 1 or kind.high > len(names):
        raise error("bad_bot_count", symbols.rules["settings"][COUNT].key_place, most=len(names))
    symbols.imply(nouns.STATE, BOT, node.holding({}), _declare_bot)
    symbols.imply(nouns.STATE, BOTS, node.holding({}), _declare_those_in_play)
    _own_levels(symbols, node)


def _keep_free(symbols: Symbols, names: Iterable[str]) -> None:
    for name in names:
        if section := symbols.sections.get(name):
            raise error("kept_for_bots", symbols.rules[section][name].key_place, name=name)


def _imply_sides(symbols: Symbols, node: Node, names: list[Node]) -> None:
    if "side" not in symbols.rules["types"]:
        values = replace(node, value=[node.holding(YOU), *names])
        symbols.imply(nouns.TYPE, "side", replace(node, value={"values": values}), symbols.builders[nouns.TYPE])
        for value in values:
            symbols.owners.setdefault(value.text, []).append("side")
    kind = symbols.use(nouns.TYPE, "side", node.key_place)
    values_known = kind.values if isinstance(kind, Choice) else []
    for name in names:
        if name.text not in values_known:
            raise unknown("side", name.text, values_known, name.place)


def _declare_bot(symbols: Symbols, name: str, _: Node) -> Variable:
    sides = symbols.sides
    return Variable(name, sides.kind, symbols.slot(sides.number(sides.bots[0])))


def _declare_those_in_play(symbols: Symbols, name: str, node: Node) -> Variable:
    sides, function = symbols.sides, symbols.program.function(BOTS, node)
    every = symbols.program.constant(tuple(map(sides.number, sides.bots)))
    function.emit(f"return {every}[:S[{symbols.get(nouns.SETTING, COUNT).slot}]]")
    return Variable(name, List(sides.kind), symbols.slot(()), starts_as=function.close())


def _own_levels(symbols: Symbols, node: Node) -> None:
    """A bot at the game's level reads the setting itself, which an example may have changed."""
    sides, levels, usual = symbols.sides, symbols.rules["levels"].keys(), chosen_level(symbols)
    own = [name for name in symbols.rules["settings"].keys() if name in sides.own]
    if not own or not levels:
        return
    if usual is not None and usual not in levels:
        raise unknown("level", usual, levels, None if symbols.merged.choice.level else node.key_place)
    choice = Choice("level", levels, [[] for _ in levels])
    builder = partial(declare_setting, kind=choice if usual else Maybe(choice))
    _keep_free(symbols, map(level_setting, sides.bots))
    for name in map(level_setting, sides.bots):
        symbols.imply(nouns.SETTING, name, node.holding({"default": usual or "none"}), builder)
    slots = [symbols.get(nouns.SETTING, level_setting(bot)).slot for bot in sides.bots]
    for name in own:
        setting, function = symbols.get(nouns.SETTING, name), symbols.program.function(f"settings.{name}", node)
        values = symbols.program.constant([value_at(symbols, name, setting.type, level) for level in levels])
        function.parameters = ["c"]
        function.emit(f"c = S[{sides.chosen(name, 'level', slots.copy, 'c')}]")
        function.emit(f"return S[{setting.slot}] if c == {levels.index(usual) if usual else None} else {values}[c]")
        sides.own_settings[name] = function.close()


def level_setting(bot: str) -> str:
    return f"{bot}_level"


def each_bots_own(symbols: Symbols, variables: Mapping[str, Any]) -> dict[str, Any]:
    """The shared state, decks and markers, and then each bot's copies. What is worked out from its own is its own."""
    sides = symbols.sides
    shared, copies = {}, []
    for name, variable in variables.items():
        is_internal = "." in name
        if sides.reads_own(variable.formula) and not is_internal if variable.formula else name in sides.own:
            copies.append([_bound(symbols, copy) for copy in sides.copies(variable)])
        else:
            shared[name] = variable
    return shared | {copy.name: copy for of_one_bot in zip(*copies, strict=True) for copy in of_one_bot}


def _bound(symbols: Symbols, copy: Variable) -> Variable:
    functions = {key: getattr(copy, key, None) for key in ("formula", "starts_as", "fill")}
    changes: dict[str, Any] = {key: symbols.sides.for_side(each, copy.bot) for key, each in functions.items() if each}
    return replace(copy, **changes)


def in_order_of_need(symbols: Symbols, state: Mapping[str, Variable]) -> list[Variable]:
    """Each after those that it reads."""
    built = (each for each in symbols.built.values() if isinstance(each, Variable) and not isinstance(each, Setting))
    order = {variable.name: at for at, variable in enumerate(built)}
    return sorted(state.values(), key=lambda variable: order[variable.declared_as])


def each_bots_dice(symbols: Symbols, dice: Mapping[str, Die]) -> dict[str, Die]:
    found: dict[str, Die] = {}
    for name, die in dice.items():
        found |= {each.name: each for each in symbols.sides.dice(die)} if name in symbols.sides.own else {name: die}
    return found


def each_bots_measures(symbols: Symbols) -> dict[str, Compiled]:
    sides, found = symbols.sides, dict[str, Compiled]()
    for name, measure in symbols.every(nouns.MEASURE).items():
        function = measure.function.name
        if sides.reads_own(function):
            found |= {f"{bot}.{name}": sides.for_side(function, bot) for bot in sides.in_play}
        else:
            found[name] = function
    return found


def for_every_bot(symbols: Symbols, checks: Compiled | None) -> Compiled | None:
    sides = symbols.sides
    if not checks or not sides.reads_own(checks):
        return checks
    inner = symbols.program.functions[checks]
    outer = symbols.program.function(inner.path, inner.node)
    outer.emit("return " + " or ".join(sides.called(checks, [], str(sides.number(bot))) for bot in sides.in_play))
    outer.cost += inner.cost * len(sides.in_play)
    return outer.close()


def bots_in(symbols: Symbols) -> Bots | None:
    sides = symbols.sides
    if not sides.bots:
        return None
    levels = {bot: level_setting(bot) for bot in sides.bots if sides.own_settings}
    return Bots(
        kind=sides.kind,
        slot=symbols.get(nouns.STATE, BOT).slot,
        in_play=sides.in_play,
        set_up=[COUNT, *(name for bot, name in levels.items() if bot in sides.in_play)],
        idle=[name for bot, name in levels.items() if bot not in sides.in_play],
        own_settings=list(sides.own_settings),
        own_rules=sorted({each.path for name, each in symbols.program.functions.items() if sides.reads_own(name)}),
    )
