"""What the rule tree is made of: expressions, steps and rules. Parts are equal only if they are the same."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, dataclass_transform

from ..faults import Place
from ..reading.spans import Span
from .types import Type

REMARKS = ("ruling", "unchecked")  # with these a rule says that it is not simply as printed
BECAUSE = ("because", "because_not", "because_tie")  # the rule holds; it does not; a last rung leaves a tie


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
class Frozen:
    """The type checker holds these frozen. Having Python do so too would add a twentieth to start-up."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would work one out, which takes long
        dataclass(eq=False, repr=False)(cls)


class Path(tuple[str, ...]):
    """Where a rule stands, as a variant names it: `Path.of("actions", "build") / "needs"`."""

    @classmethod
    def of(cls, *names: str) -> Path:
        return cls(names)

    @classmethod
    def parse(cls, text: str) -> Path:
        """For a path that a person, a file or the page gives."""
        return cls(text.split(".") if text else ())

    def __truediv__(self, name: str) -> Path:
        return Path((*self, name))

    def __str__(self) -> str:
        return ".".join(self)

    @property
    def section(self) -> str:
        return self[0]

    @property
    def name(self) -> str:
        return self[-1]

    @property
    def parent(self) -> Path:
        return Path(self[:-1])

    def is_within(self, other: Path) -> bool:
        return self[: len(other)] == other


class Part(Frozen):
    """`span` says where it was written, and by which variant. What the checker adds has that of its cause."""

    span: Span

    def held(self) -> Iterator[Part]:
        """The parts in its fields, both its own and the rules that it refers to."""
        for name, value in vars(self).items():
            if name not in ("span", "type", "because", "path"):
                yield from _parts_in(value)


def _parts_in(value: Any) -> Iterator[Part]:
    if isinstance(value, Part):
        yield value
    elif type(value) is tuple or type(value) is dict:
        for each in value.values() if type(value) is dict else value:
            if isinstance(each, Part):
                yield each


class Expr(Part):
    type: Type

    @property
    def bare(self) -> Expr:
        """Without the checks that are made on it in play."""
        return self


class Local(Expr):
    """A parameter, a name that a step makes, or the item of a pass. Each read of it is a `Named`."""

    name: str
    number: int


class Template(Expr):
    """An author's words with their placeholders, and the path of the rule that says them."""

    text: str
    placeholders: dict[str, Expr]
    rule: Path


class Formula(Part):
    """What can be worked out by itself, given values for its parameters."""

    parameters: tuple[Local, ...]
    body: Expr

    @property
    def type(self) -> Type:
        return self.body.type


class Step(Part):
    _: KW_ONLY
    because: Mapping[str, Template] = field(default_factory=dict)


Steps = tuple[Step, ...]


class Rule(Part):
    """An entry that has a path. Its span is that of its name.

    Rules refer to each other in circles, so the checker fills in some of their fields last. Nothing changes after that.
    """

    _: KW_ONLY
    path: Path
    remarks: Mapping[str, str] = field(default_factory=dict)
    about: str = ""  # its placeholders name settings
    is_left_out: bool = False  # `about: false`
    because: Mapping[str, Template] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def place(self) -> Place | None:
        return self.span.origin

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.path}>"


def types_of(parameters: tuple[Local, ...]) -> dict[str, Type]:
    return {each.name: each.type for each in parameters}
