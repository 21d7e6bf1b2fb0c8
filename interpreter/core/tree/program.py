"""The finished Python of checked rules. compiler/codegen.py writes it, and says why it is safe to run."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import CodeType
from typing import Any, NamedTuple

from ..faults import Place, error
from ..reading.document import Node

FILE_NAME = "<rules>"
# These helpers call rules or read state that the source does not name, use chance, or count the rules that fire.
BEYOND_THE_SOURCE = re.compile(r"\b(possible|current_bot|as_bot|lots|keep|split)\(")


class Statement(NamedTuple):
    """One line, as it runs for a player and in simulation, and the part of the rules that it was made from."""

    text: str
    unwatched: str
    node: Node


class Definition(NamedTuple):
    """One function. `can_fault` is false if nothing can go wrong in it but running out of budget."""

    path: str
    node: Node
    lines: Sequence[Statement]
    can_fault: bool


class Program:
    def __init__(self, constants: Sequence[Any], functions: Mapping[str, Definition]) -> None:
        self.constants = constants
        self.functions = functions
        self._compiled: dict[bool, CodeType] = {}

    def source(self, watched: bool) -> str:
        """Both forms have the same lines, so that `origin` serves either."""
        lines = (line for function in self.functions.values() for line in function.lines)
        return "\n".join(line.text if watched else line.unwatched for line in lines)

    def code(self, watched: bool) -> CodeType:
        if watched not in self._compiled:
            try:
                self._compiled[watched] = compile(self.source(watched), FILE_NAME, "exec")
            except (SyntaxError, RecursionError, MemoryError) as caught:  # Python's own limits on nesting
                raise error("too_nested", self.origin(getattr(caught, "lineno", None) or 1)[0]) from None
        return self._compiled[watched]

    def slots_read(self, name: str) -> list[int] | None:
        """The places in the state that alone decide what a function gives, or None if there is more to it."""
        reached, slots = {name}, set[int]()
        waiting = [name]
        while waiting:
            source = "\n".join(line.text for line in self.functions[waiting.pop()].lines)
            if BEYOND_THE_SOURCE.search(source):
                return None
            slots.update(map(int, re.findall(r"\bS\[(\d+)", source)))
            for table in re.findall(r"\bS\[K\[(\d+)", source):  # the slots of what each bot has
                slots.update(self.constants[int(table)].values())
            waiting += set(re.findall(r"\bf\d+", source)) - reached
            reached.update(waiting)
        return sorted(slots)

    def questions(self) -> Iterator[tuple[str, Any]]:
        """Each question that is asked, after the path of the rule that asks it."""
        for function in self.functions.values():
            for line in function.lines:
                for number in re.findall(r"yield (?:\(\w+ := )?\(K\[(\d+)", line.text):
                    yield function.path, self.constants[int(number)]

    def origin(self, line_number: int) -> tuple[Place | None, str]:
        for function in self.functions.values():
            if line_number <= len(function.lines):
                return function.lines[line_number - 1].node.place, function.path
            line_number -= len(function.lines)
        return None, ""
