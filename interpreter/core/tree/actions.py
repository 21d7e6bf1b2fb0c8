"""The type `action`. One that takes no values is a plain named value; one with values is a `Call`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .. import limits
from ..faults import error
from .types import Choice, NameList, Type, blank, parts

MOST_OFFERED = 60


@dataclass(frozen=True)
class Call:
    """`eggs(2)`. Actions with values are numbered after those without, and sort by that number."""

    action: int
    values: tuple[Any, ...]

    def __lt__(self, other: int | Call) -> bool:
        return self.action < number_of(other)

    def __gt__(self, other: int | Call) -> bool:
        return self.action > number_of(other)

    def __index__(self) -> int:
        raise error("call_as_key")


def number_of(action: int | Call) -> int:
    return action.action if isinstance(action, Call) else action


def called(action: int, values: tuple[Any, ...]) -> Call:
    """Work on an action counts as work on one plain value, so it must stay small."""
    waiting, size = list(values), 0
    while waiting:
        part, size = waiting.pop(), size + 1
        if size > limits.ACTION_VALUES:
            raise error("call_too_large", most=limits.ACTION_VALUES)
        if isinstance(part, Call | tuple):
            waiting += part.values if isinstance(part, Call) else part
    return Call(action, values)


@dataclass(eq=False)
class Actions(Choice):
    """`values` are the actions that take none. `names` goes on with the others."""

    names: list[str] = field(default_factory=list)
    takes: Callable[[str], Mapping[str, Type]] = lambda name: {}
    written: list[Call] = field(default_factory=list)  # in the rules' own data, and so offered to choose from
    is_finished: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.names = NameList(self.names)

    @property
    def with_values(self) -> list[str]:
        return self.names[len(self.values) :]

    def name_of(self, value: Any) -> str:
        return self.names[number_of(value)]

    def given(self, call: Call) -> list[tuple[Type, Any]]:
        return list(zip(self.takes(self.name_of(call)).values(), call.values, strict=True))

    def call(self, name: str, values: tuple[Any, ...]) -> Call:
        call = called(self.names.index(name), values)
        if not self.is_finished and len(self.written) < MOST_OFFERED and call not in self.written:
            self.written.append(call)
        return call

    def first(self) -> Any:
        if self.values:
            return 0
        for name in self.with_values:
            kinds = self.takes(name).values()
            if not any(map(holds_actions, kinds)):
                return Call(self.names.index(name), tuple(map(blank, kinds)))
        raise error("circle", chain=" > ".join(["action", self.names[0], "action"]))


def holds_actions(kind: Type) -> bool:
    return isinstance(kind, Actions) or any(map(holds_actions, set(parts(kind))))
