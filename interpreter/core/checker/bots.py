"""`bots`: several opponents that play by the same rules.

The rules are checked once. The game holds a copy of each thing that a bot has for itself, called `red.coins`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from .. import limits
from ..faults import error, unknown
from ..messages import phrase
from ..reading import bounds
from ..reading.document import Node
from ..reading.spans import Span
from ..tree.expressions import Constant, Function, Read, Use
from ..tree.parts import Formula, Path, Rule
from ..tree.rules import Bots, Die, Term, Variable
from ..tree.types import Choice, List, Maybe, Number
from ..tree.walks import is_about_a_bot
from .pieces import chosen_level, setting, value_at
from .sides import side_called
from .symbols import BOT, SETTING, STATE, TYPE, YOU, Symbols, noun, sound
from .syntax_advice import RESERVED

BOTS, COUNT = "bots", "bot_count"
MAY_BE_OWN = ("state", "decks", "grids", "dice", "settings")


def declare_bots(symbols: Symbols) -> Bots | None:
    """Before anything is built. It declares what the author need not."""
    node = symbols.rules["bots"]
    if not node:
        return None
    names = list(sound(node)["names"])
    if len(names) > limits.BOTS:
        raise bounds.BOTS.fault(node["names"].key_place)
    for at, name in enumerate(names):
        if name.text in (YOU, *RESERVED, *(each.text for each in names[:at])):
            raise error("bad_bot", name.place, name=name.text)
    _keep_free(symbols, [BOT, BOTS])
    _imply_sides(symbols, node, names)
    symbols.bots, own = [name.text for name in names], [name.text for name in node["own"]]
    symbols.own = set(own)
    known = [name for section in MAY_BE_OWN for name in symbols.rules[section].keys()]
    for name in node["own"]:
        if name.text not in known:
            symbols.report.unknown(phrase("noun_own_thing"), name.text, known, name.place)
    symbols.imply(SETTING, COUNT, node.holding({"default": len(names), "type": f"number 1..{len(names)}"}), setting)
    count = symbols.get(SETTING, COUNT)
    if not isinstance(count.type, Number) or count.type.low < 1 or count.type.high > len(names):
        raise error("bad_bot_count", symbols.rules["settings"][COUNT].key_place, most=len(names))
    symbols.imply(STATE, BOT, node.holding({}), _whose_turn)
    symbols.imply(STATE, BOTS, node.holding({}), _those_in_play)
    own_settings = _own_settings(symbols, node)
    levels = {bot: symbols.get(SETTING, f"{bot}_level") for bot in symbols.bots if own_settings}
    playing = symbols.bots[: symbols.start[count.slot]]
    set_up = [COUNT, *(each.name for bot, each in levels.items() if bot in playing)]
    idle = [each.name for bot, each in levels.items() if bot not in playing]
    turn = symbols.get(STATE, BOT)
    return Bots(symbols.side, turn.slot, symbols.bots, playing, own, levels, own_settings, set_up, idle)


def _keep_free(symbols: Symbols, names: Iterable[str]) -> None:
    for name in names:
        if section := symbols.sections.get(name):
            raise error("kept_for_bots", symbols.rules[section][name].key_place, name=name)


def _imply_sides(symbols: Symbols, node: Node, names: list[Node]) -> None:
    if "side" not in symbols.rules["types"]:
        values = replace(node, value=[node.holding(YOU), *names])
        symbols.imply(TYPE, "side", replace(node, value={"values": values}), symbols.builders[TYPE])
        for value in values:
            symbols.owners.setdefault(value.text, []).append("side")
    kind = symbols.use(TYPE, "side", node.key_place)
    known = kind.values if isinstance(kind, Choice) else []
    for name in names:
        if name.text not in known:
            raise unknown(phrase("noun_side"), name.text, known, name.place)


def _whose_turn(symbols: Symbols, path: Path, node: Node) -> Variable:
    first = symbols.side.values.index(symbols.bots[0])
    return Variable(Span(node), symbols.side, symbols.slot(first), is_implied=True, path=path)


def _those_in_play(symbols: Symbols, path: Path, node: Node) -> Variable:
    span, kind, count = Span(node), List(symbols.side), symbols.get(SETTING, COUNT)
    every = Constant(span, kind, tuple(map(symbols.side.values.index, symbols.bots)))
    playing = Function(span, kind, "first", (every, Read(span, count.type, count)))
    return Variable(span, kind, symbols.slot(()), starts_as=Formula(span, (), playing), is_implied=True, path=path)


def _own_settings(symbols: Symbols, node: Node) -> dict[str, list[Any]]:
    """Each bot gets a setting for its level."""
    levels, usual = symbols.rules["levels"].keys(), chosen_level(symbols)
    own = [name for name in symbols.rules["settings"].keys() if name in symbols.own]
    if not own or not levels:
        return {}
    if usual is not None and usual not in levels:
        raise unknown(noun("levels"), usual, levels, None if symbols.merged.choice.level else node.key_place)
    choice = Choice("level", levels, [[] for _ in levels])
    _keep_free(symbols, (f"{bot}_level" for bot in symbols.bots))
    for bot in symbols.bots:
        written = node.holding({"default": usual or "none"})
        symbols.imply(SETTING, f"{bot}_level", written, partial(setting, kind=choice if usual else Maybe(choice)))
    return {name: [value_at(symbols, name, symbols.get(SETTING, name).type, each) for each in levels] for name in own}


def for_bot(symbols: Symbols, rule: Rule, formula: Formula, bot: str) -> Formula:
    term = Term(formula.span, (), formula.body, path=rule.path)
    return Formula(term.span, (), Use(term.span, term.type, term, (), side_called(symbols, term.span, bot)))


def with_each_bots_state(symbols: Symbols, bots: Bots, declared: Mapping[str, Variable]) -> dict[str, Variable]:
    """What is shared, and then each bot's copies. What is worked out from its own is its own."""
    own = {name: each for name, each in declared.items() if is_about_a_bot(each)}
    state = {name: each for name, each in declared.items() if name not in own}
    for bot in bots.names:
        for variable in own.values():
            formulas = {key: each for key in ("formula", "starts_as", "fill") if (each := getattr(variable, key, None))}
            changes: dict[str, Any] = {key: for_bot(symbols, variable, each, bot) for key, each in formulas.items()}
            if bot != bots.names[0] and not variable.formula:
                changes["slot"] = symbols.slot(symbols.start[variable.slot])
            if bot not in bots.in_play:
                changes |= {"show": False, "hidden": True}
            state[f"{bot}.{variable.name}"] = replace(variable, bot=bot, **changes)
    return state


def with_each_bots_dice(bots: Bots, declared: Mapping[str, Die]) -> dict[str, Die]:
    copies = (replace(die, bot=bot) for die in declared.values() for bot in (bots.names if die.is_own else [""]))
    return {die.name: die for die in copies}
