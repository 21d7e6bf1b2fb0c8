"""The Python that checked rules are compiled to.

No word of an author's is ever in it. It holds whole numbers, generated names (`f3`, `v7`), the engine's helpers, and
the lists S (state), K (constants) and H (how often each rule fired). Lines that serve only a person who is watching,
such as messages and the notes for `why`, are left out for simulation, apart from the placeholders that could fault.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from types import CodeType
from typing import Any, NamedTuple

from ..faults import Place, error
from ..reading.document import Node
from .risks import Risks
from .types import Type

FILE_NAME = "<rules>"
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
    path: str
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
        self.lines.append(Line(" " * self.indent + text, node or self.node, self.path, watched_only))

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
            head.append(f" if enter(d, {self.cost + 10}): yield")
        elif self.cost > WORTH_COUNTING:
            head.append(f" spend({self.cost})")
            self.cost = 1
        self.lines[:0] = [Line(text, self.node.key or self.node, self.path) for text in head]
        self.emit("pass")
        return self.name


class Program:
    def __init__(self) -> None:
        self.constants: list[Any] = []
        self.functions: dict[str, Function] = {}
        self._numbers = count()
        self._compiled: dict[bool, CodeType] = {}
        self._lines: list[Line] = []
        self._placeholders: dict[str, list[str]] = {}
        self.risks = Risks(self._unwatched_lines)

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

    def source(self, watched: bool) -> str:
        self._lines = [line for function in self.functions.values() for line in function.lines]
        return "\n".join(line.text if watched or not line.watched_only else self._unheard(line) for line in self._lines)

    def _unheard(self, line: Line) -> str:
        """What stands for a watched line in simulation. `aside` keeps it out of the counts, and then resumes them."""
        found = MESSAGE.search(line.text)
        if not found or not (placeholders := self._placeholders[found[1]]):
            return ""
        indent = line.text[: -len(line.text.lstrip())]
        whole = f"aside(), message({found[1]}, {packed(placeholders)}), aside()"
        if risky := list(filter(self.risks.in_source, placeholders)):
            return f"{indent}({whole}) if thorough else (aside(), {packed(risky)}, aside())"
        return f"{indent}if thorough: {whole}"

    def _unwatched_lines(self, name: str) -> list[str] | None:
        function = self.functions.get(name)
        return [line.text for line in function.lines if not line.watched_only] if function else None

    def code(self, watched: bool) -> CodeType:
        if watched not in self._compiled:
            try:
                self._compiled[watched] = compile(self.source(watched), FILE_NAME, "exec")
            except (SyntaxError, RecursionError, MemoryError) as caught:  # Python's own limits on nesting
                raise error("too_nested", self.origin(getattr(caught, "lineno", None) or 1)[0]) from None
        return self._compiled[watched]

    def slots_read(self, name: str) -> list[int]:
        """The places in the state that a function reads, itself or through others."""
        reached, slots = {name}, set[int]()
        waiting = [name]
        while waiting:
            source = "\n".join(line.text for line in self.functions[waiting.pop()].lines)
            slots.update(map(int, re.findall(r"\bS\[(\d+)", source)))
            waiting += set(re.findall(r"\bf\d+", source)) - reached
            reached.update(waiting)
        return sorted(slots)

    def questions(self) -> Iterator[tuple[str, Any]]:
        """Each question that is asked, after the path of the rule that asks it."""
        for function in self.functions.values():
            for line in function.lines:
                for number in re.findall(r"yield K\[(\d+)", line.text):
                    yield function.path, self.constants[int(number)]

    def origin(self, line_number: int) -> tuple[Place | None, str]:
        line = self._lines[line_number - 1]
        return line.node.place, line.path


def packed(sources: Iterable[str]) -> str:
    return "(" + "".join(source + ", " for source in sources) + ")"
