"""`score` and `measures`: the numbers that a game ends with."""

import re
from dataclasses import replace

from ...faults import error, nearest, unknown
from ...reading.document import Node
from ...tree.ruleset import Compiled
from ...tree.types import NUMBER
from .. import nouns
from ..nouns import Routine
from ..symbols import Symbols, sound
from .terms import formula

Lines = dict[str, Compiled]


def declare_line(symbols: Symbols, name: str, node: Node) -> Routine:
    """A line that says whose it is may read that as `side`."""
    sides, types = symbols.sides, symbols.rules["types"]
    if "side" in node:
        if not types["side"]["values"]:
            raise error("no_sides", sound(node["side"]).key_place, near=nearest("side", types.keys()))
        for named in sound(node["side"]):
            if named.text not in sides.kind.values and node["side"].text != "all":
                raise unknown("side", named.text, [*sides.kind.values, "all"], named.place)
        if re.search(r"\bside\b", node["is"].text) and "side" not in symbols.sections:
            node = replace(node, value={**node.value, "takes": node.holding({"side": "side"})})
    return formula("score", NUMBER)(symbols, name, node)


def score_lines(symbols: Symbols) -> tuple[Lines, dict[str, Lines]]:
    """The Automa's or the first bot's; and those of each side in play, if the rules tell the sides apart."""
    sides = symbols.sides
    if not sides.bots and not sides.score_by_side:
        return {name: line.function.name for name, line in symbols.every(nouns.SCORE_LINE).items()}, {}
    by_side = {side: own for side, own in sides.lines.items() if side in sides.in_play or side not in sides.bots}
    return by_side.get(sides.automas[0], {}) if sides.automas else {}, by_side


BUILDERS = [nouns.SCORE_LINE.built_by(declare_line), nouns.MEASURE.built_by(formula("measures", NUMBER))]
