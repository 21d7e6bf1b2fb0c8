"""Writes the Python that checked rules are compiled to.

No word of an author's is ever in it. It holds whole numbers, generated names (`f3`, `v7`), the engine's helpers, and
the lists S (state), K (constants) and H (how often each rule fired). Lines that serve only a person who is watching,
such as messages and the notes for `why`, are left out for simulation, apart from the placeholders that could fault.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from .. import effort
from ..reading.document import Node
from ..tree.program import Definition, Program, Statement
from ..tree.types import Type
from .can_fault import CanFault

# A cheaper function is paid for by its callers, which saves it a call to `spend`.
WORTH_COUNTING = 60
MESSAGE = re.compile(r"\bmessage\((K\[\d+\])")


class Code(NamedTuple):
    """A checked expression. `fresh` is the same as a Python list, if it is one whose length has been paid for."""

    source: str
    type: Type
    fresh: str = ""


class Line(NamedTuple):
    text: str
    node: Node
    watched_only: bool = False


@dataclass
class Function:
    """`cost` is the work of one pass through it, apart from what loops pay as they run."""

    name: str
    path: str
    node: Node
    parameters: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    cost: int = 1
    indent: int = 1

    def emit(self, text: str, node: Node | None = None, watched_only: bool = False) -> None:
        effort.spend(effort.LINE_OF_CODE + len(text) // 2)
        self.lines.append(Line(" " * self.indent + text, node or self.node, watched_only))

    @contextmanager
    def block(self, head: str, node: Node | None = None) -> Iterator[None]:
        self.emit(head + ":", node)
        self.indent += 1
        self.emit("pass")
        try:
            yield
        finally:
            self.indent -= 1

    def close(self, steps: bool = False) -> str:
        """Steps become a generator, so that a question can wait. Their `d` is the depth of actions."""
        head = [f"def {self.name}({', '.join(['d', *self.parameters] if steps else self.parameters)}):"]
        if steps:
            # `enter` is never true. The `yield` makes a generator even of steps that ask nothing.
            head.append(f" if enter(d, {self.cost + 10}): yield")
        elif self.cost > WORTH_COUNTING:
            head.append(f" spend({self.cost})")
            self.cost = 1
        self.lines[:0] = [Line(text, self.node.key or self.node) for text in head]
        self.emit("pass")
        return self.name


class Writer:
    """The program while it is being written."""

    def __init__(self) -> None:
        self.constants: list[Any] = []
        self.functions: dict[str, Function] = {}
        self._numbers = count()
        self._placeholders: dict[str, list[str]] = {}
        self._can_fault = CanFault(self._unwatched_lines)

    def constant(self, value: Any) -> str:
        self.constants.append(value)
        return f"K[{len(self.constants) - 1}]"

    def message(self, template: Any, placeholders: list[str]) -> str:
        constant = self.constant(template)
        self._placeholders[constant] = placeholders
        return f"message({constant}, {packed(placeholders)})"

    def variable(self) -> str:
        return f"v{next(self._numbers)}"

    def function(self, path: str, node: Node) -> Function:
        name = f"f{next(self._numbers)}"
        return self.functions.setdefault(name, Function(name, path, node))

    def finished(self) -> Program:
        definitions = {}
        for name, function in self.functions.items():
            statements = [
                Statement(line.text, self._unheard(line) if line.watched_only else line.text, line.node)
                for line in function.lines
            ]
            definitions[name] = Definition(function.path, function.node, statements, self._can_fault.in_function(name))
        return Program(self.constants, definitions)

    def _unheard(self, line: Line) -> str:
        """What stands for a watched line in simulation. `aside` keeps it out of the counts, and then resumes them."""
        found = MESSAGE.search(line.text)
        if not found or not (placeholders := self._placeholders[found[1]]):
            return ""
        indent = line.text[: -len(line.text.lstrip())]
        whole = f"aside(), message({found[1]}, {packed(placeholders)}), aside()"
        if risky := list(filter(self._can_fault.in_source, placeholders)):
            return f"{indent}({whole}) if thorough else (aside(), {packed(risky)}, aside())"
        return f"{indent}if thorough: {whole}"

    def _unwatched_lines(self, name: str) -> list[str] | None:
        function = self.functions.get(name)
        return [line.text for line in function.lines if not line.watched_only] if function else None


def packed(sources: Iterable[str]) -> str:
    return "(" + "".join(source + ", " for source in sources) + ")"
