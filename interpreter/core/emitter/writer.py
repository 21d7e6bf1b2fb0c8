"""Lines of code, and the functions that they make up."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from .. import effort
from ..reading.spans import Span
from ..tree.parts import Local, Part, Path
from ..tree.ruleset import Ruleset


class Line(NamedTuple):
    """A traceback gives the line, and so a fault gets its place at no cost while running."""

    text: str
    span: Span
    path: Path


@dataclass
class Function:
    """`cost` is the work of one pass through it, apart from what loops pay as they run."""

    name: str
    span: Span
    path: Path
    lines: list[Line] = field(default_factory=list)
    cost: int = 1
    indent: int = 1
    toll: int = 0  # what its callers pay for it
    given: dict[Local, str] = field(default_factory=dict)  # what stands for a local while its code is written in place
    is_writing_out: bool = False


def variable(local: Local) -> str:
    return f"v{local.number}"


def packed(sources: Iterable[str]) -> str:
    return "(" + "".join(source + ", " for source in sources) + ")"


def uncounted(sources: Iterable[str]) -> str:
    return f"resume_counting(pause_counting(), {', '.join(sources)})"


class Writer(ABC):
    current: Function

    def __init__(self, rules: Ruleset, watched: bool) -> None:
        self.rules, self.watched = rules, watched
        self.constants: list[Any] = []
        self.counted = {rule: at for at, rule in enumerate(rules.counted)}
        self._numbers = count()

    @abstractmethod
    def function(self, part: Part, form: str = "") -> Function:
        """The one for a part of the rules. Some parts have several forms."""

    def call(self, part: Part, arguments: Iterable[str] = (), form: str = "") -> str:
        function = self.function(part, form)
        self.current.cost += function.toll
        return f"{function.name}({', '.join(arguments)})"

    def waiting(self, call: str) -> str:
        """Of steps, which may ask."""
        return f"(yield from {call})" if self.watched else call

    def constant(self, value: Any) -> str:
        """Python works out beforehand what it can of those that are written in the code."""
        items = value if type(value) is tuple and len(value) <= 16 else [value]
        if all(each is None or type(each) in (int, bool) for each in items):
            return repr(value)
        self.constants.append(value)
        return f"K[{len(self.constants) - 1}]"

    def fresh(self, letter: str = "t") -> str:
        return f"{letter}{next(self._numbers)}"

    def line(self, text: str, span: Span | None = None) -> None:
        effort.spend(effort.LINE_OF_CODE + len(text) // 2)
        function = self.current
        function.lines.append(Line(" " * function.indent + text, span or function.span, function.path))

    @contextmanager
    def block(self, head: str, span: Span | None = None) -> Iterator[None]:
        self.line(head + ":", span)
        self.current.indent += 1
        length = len(self.current.lines)
        yield
        if len(self.current.lines) == length:
            self.line("pass")
        self.current.indent -= 1

    def pay(self, work: str, span: Span | None = None) -> None:
        self.line(f"B.left -= {work}", span)
        self.line("if B.left < 0: overrun()", span)

    def watching(self, text: str) -> None:
        if self.watched:
            self.line(text)

    def trace(self, kind: str, part: Part, result: str = "True", more: str = "") -> None:
        """engine/recorder.py lists the kinds."""
        if self.watched:
            self.line(f"trace({kind!r}, {self.constant(part)}, {result}, locals(), {more})")

    def begin_trace(self, kind: str, part: Part) -> None:
        if self.watched:
            self.line(f"begin({kind!r}, {self.constant(part)}, locals())")

    def end_trace(self, result: str, place: str = "None") -> None:
        self.watching(f"end(None, {result}, {place})")

    def traced(self, kind: str, part: Part, source: str) -> str:
        """The same value, with a trace that holds all that it looks up."""
        return f"end(begin({kind!r}, {self.constant(part)}, locals()), {source})" if self.watched else source

    @contextmanager
    def own_trail(self) -> Iterator[None]:
        """What is decided within is no reason for what comes after."""
        earlier = self.fresh()
        self.watching(f"{earlier} = R.trail")
        yield
        self.watching(f"R.trail = {earlier}")
