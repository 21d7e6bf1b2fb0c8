"""The work that one input may cause. Only what can grow is counted as it runs."""

from typing import Any

from .. import limits
from ..faults import error


class Budget:
    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = limits.WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise error("work_limit", most=limits.WORK)

    def over(self, items: Any, each: int) -> Any:
        self.left -= len(items) * each
        if self.left < 0:
            self.spend(0)
        return items

    def overrun(self) -> None:
        """The budget is spent, or else the calls nest too deep."""
        self.spend(0)
        raise error("depth_limit", most=limits.CALL_DEPTH)

    def weigh(self, value: Any) -> Any:
        """Lists can share their parts, so a value may be far larger than the work that built it."""
        if type(value) is tuple:
            self.spend(len(value) + 1)
            for part in value:
                if type(part) is tuple or type(part) is str:
                    self.weigh(part)
        elif type(value) is str:
            self.spend(len(value) // 8)
        return value
