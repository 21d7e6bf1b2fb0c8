"""Whose thing a name means, where each of several bots has its own.

Each bot has its own copy of such a thing, called `red.coins`. The rules are compiled once, and look the copy up by
the side: that of the state `bot`, unless the words are about another.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from ..tree.ruleset import ByBot, Compiled, Die, Setting, Variable
from ..tree.types import Choice, Type
from . import nouns
from .codegen import Code, packed

if TYPE_CHECKING:
    from .symbols import Symbols

BOT, BOTS, COUNT, YOU = "bot", "bots", "bot_count", "you"
CURRENT = "current_bot()"
ANY_GATE = "possible("  # of an action that is known only in play
Kept = TypeVar("Kept", bound=Variable)


class Sides:
    """`whose` is the code for a side, or None for the bot whose turn it is."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.bots: list[str] = []
        self.own: set[str] = set()
        self.score_by_side = any("side" in line for _, line in symbols.rules["score"].items())
        self.own_settings: dict[str, Compiled] = {}
        self._copies: dict[str, list[Any]] = {}
        self._tables: dict[tuple[str, str], str] = {}
        self._reads_own: dict[Compiled, bool] = {}
        self._total: Compiled = ""

    @cached_property
    def kind(self) -> Choice:
        kind = self.symbols.use(nouns.TYPE, "side", None)
        assert isinstance(kind, Choice)
        return kind

    def is_side(self, kind: Type) -> bool:
        """In rules that tell the sides' things apart."""
        return bool(self.bots or self.score_by_side) and isinstance(kind, Choice) and kind.name == "side"

    def named_in(self, names: Mapping[str, Code | None]) -> str | None:
        """A local called `bot`, such as a command's parameter, stands in the place of the state."""
        local = names.get(BOT)
        return local.source if local and self.is_side(local.type) else None

    def number(self, side: str) -> int:
        return self.kind.values.index(side)

    @cached_property
    def in_play(self) -> list[str]:
        return self.bots[: self.symbols.start[self.symbols.get(nouns.SETTING, COUNT).slot]] if self.bots else []

    @cached_property
    def automas(self) -> list[str]:
        """Those whose score a line with no `side` is."""
        others = [name for name in self.kind.values if name != YOU]
        return self.bots or (["automa"] if "automa" in others else others[:1])

    def copies(self, variable: Kept) -> list[Kept]:
        """One for each bot. Those of the bots that do not play are hidden."""
        if variable.name not in self._copies:
            copies = self._copies[variable.name] = []
            for bot in self.bots:
                slot = variable.slot
                if copies and not variable.formula:
                    slot = self.symbols.slot(self.symbols.start[slot])
                copy = replace(variable, name=f"{bot}.{variable.name}", slot=slot, bot=bot)
                copies.append(copy if bot in self.in_play else replace(copy, show=False, hidden=True))
        return self._copies[variable.name]

    def dice(self, die: Die) -> list[Die]:
        """A die's name is that of its stream of chance."""
        return [die._replace(name=f"{bot}.{die.name}") for bot in self.bots]

    def chosen(self, name: str, part: str, parts: Callable[[], Sequence[Any]], whose: str | None) -> str:
        """The code that gives the side's one of these, of which there is one for each bot."""
        if (name, part) not in self._tables:
            table = ByBot(name, self.kind, zip(map(self.number, self.bots), parts(), strict=True))
            self._tables[name, part] = self.symbols.program.constant(table)
        return f"{self._tables[name, part]}[{whose or CURRENT}]"

    def slot(self, variable: Variable, whose: str | None) -> str:
        if variable.name not in self.own:
            return str(variable.slot)
        return self.chosen(variable.name, "slot", lambda: [each.slot for each in self.copies(variable)], whose)

    def stored(self, variable: Variable, whose: str | None) -> str:
        if not isinstance(variable, Setting):
            return f"S[{self.slot(variable, whose)}]"
        if variable.name in self.own_settings:
            return f"{self.own_settings[variable.name]}({whose or CURRENT})"
        return f"S[{variable.slot}]"

    def called(self, function: Compiled, arguments: Sequence[str], whose: str | None) -> str:
        if whose and self.reads_own(function):
            return f"as_bot({', '.join([whose, function, *arguments])})"
        return f"{function}({', '.join(arguments)})"

    def for_side(self, function: Compiled, side: str, takes_side: bool = False) -> Compiled:
        """A function with no parameters that gives what this one gives for that side."""
        inner, whose = self.symbols.program.functions[function], str(self.number(side))
        outer = self.symbols.program.function(inner.path, inner.node)
        given = whose if takes_side else ""
        outer.emit(f"return as_bot({whose}, {function}, {given})" if self.bots else f"return {function}({given})")
        outer.cost += inner.cost
        return outer.close()

    def reads_own(self, function: Compiled) -> bool:
        """Whether it matters whose turn it is. A function that `as_bot` is given has no bracket after it."""
        if self.bots and function not in self._reads_own:
            self._reads_own[function] = False
            defined = self.symbols.program.functions[function]
            source = "\n".join(line.text for line in defined.lines)
            is_listed = defined.path.startswith("state.") and defined.path.removeprefix("state.") in self.own
            inner = re.findall(r"\b(f\d+)\(", source)
            reads = is_listed or CURRENT in source or ANY_GATE in source or any(map(self.reads_own, inner))
            self._reads_own[function] = reads
        return self._reads_own.get(function, False)

    def scoring(self, line: str) -> list[str]:
        named = [each.text for each in self.symbols.rules["score"][line]["side"]]
        if named == ["all"] and "all" not in self.kind.values:
            return list(self.kind.values)
        return named or self.automas

    @cached_property
    def lines(self) -> dict[str, dict[str, Compiled]]:
        """Of each side that scores."""
        found: dict[str, dict[str, Compiled]] = {}
        for name, node in self.symbols.rules["score"].items():
            line = self.symbols.use(nouns.SCORE_LINE, name, node.key_place)
            for side in self.scoring(name):
                found.setdefault(side, {})[name] = self.for_side(line.function.name, side, bool(line.parameters))
        return {side: found[side] for side in self.kind.values if side in found}

    def total(self, whose: str | None) -> tuple[str, int]:
        """The code, and its cost."""
        program = self.symbols.program
        if not self._total:
            lines, function = self.lines, program.function("score", self.symbols.rules["score"])
            function.parameters = ["c"]
            for side, own in lines.items():
                function.emit(
                    f"if c == {self.number(side)}: return sum({packed(each + '()' for each in own.values())})"
                )
            function.emit("return 0")
            costs = (sum(program.functions[each].cost for each in own.values()) for own in lines.values())
            function.cost += max(costs, default=0)
            self._total = function.close()
        usual = CURRENT if self.bots else self.number((self.automas or [YOU])[0])
        return f"{self._total}({whose or usual})", program.functions[self._total].cost
