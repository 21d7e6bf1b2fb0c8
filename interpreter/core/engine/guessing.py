"""A random answer that its question accepts. Each question has a stream of chance of its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from ..faults import AutomaError, error
from ..tree.parts import Formula, Part
from ..tree.rules import Question
from ..tree.types import List, Map, Maybe, Record, Type, answer_item, blank, listed_values, present
from .operations import Items, fitted
from .runtime import Runtime

MOST_TRIES = 2_000
LONGEST = 100  # items in a list whose checks ask for many
USUAL_SIZES = 6  # of the sizes that the checks allow, the smallest are chosen from


class Guess:
    def __init__(self, runtime: Runtime, question: Question, arguments: Items) -> None:
        assert question.type
        self.runtime, self.question, self.arguments, self.kind = runtime, question, arguments, question.type
        self.among = list(self._fitting(self._call(question.among))) if question.among else None

    def answer(self) -> Any:
        checks = self.question.checks
        for value in self._tries():
            if not checks or not self._call(checks, value):
                return value
        raise error("no_random_answer", self.question.place, name=self.question.name)

    def _call(self, part: Part, *answer: Any) -> Any:
        self.runtime.budget.spend(60)
        return self.runtime.call(part, *answer, *self.arguments)

    def _fitting(self, values: Items) -> Iterator[Any]:
        for value in self.runtime.budget.over(values, 2):
            with suppress(AutomaError):
                yield fitted(value, answer_item(self.kind), "")

    def _below(self, count: int) -> int:
        self.runtime.budget.spend(5)
        return int(self.runtime.chance.lots(f"questions.{self.question.name}", 1)[0] % count)

    def _drawn(self, values: Sequence[Any]) -> Iterator[Any]:
        """Each of them once, in a random order."""
        moved: dict[int, int] = {}
        for last in reversed(range(len(values))):
            at = self._below(last + 1)
            yield values[moved.get(at, at)]
            moved[at] = moved.get(last, last)

    def _tries(self) -> Iterator[Any]:
        whole, may_be_none = present(self.kind), isinstance(self.kind, Maybe)
        listed = listed_values(whole) if self.among is None else list(dict.fromkeys(self.among))
        if listed is not None and not isinstance(whole, List | Map):
            for at in self._drawn(range(len(listed) + may_be_none)):
                yield listed[at] if at < len(listed) else None
            return
        sizes = self._sizes(whole) if isinstance(whole, List) else []
        for _ in range(MOST_TRIES):
            if isinstance(whole, List):
                items = self._list(whole, sizes[self._below(len(sizes))])
                if whole.size in (None, len(items)):
                    yield items
            elif isinstance(whole, Map) and listed:
                yield tuple(listed[self._below(len(listed))] for _ in whole.key.values)
            else:
                yield self._any(whole)
        if may_be_none:
            yield None

    def _passes(self, checks: Sequence[Formula], items: Items) -> bool:
        return all(self._call(each, items) for each in checks)

    def _sizes(self, kind: List) -> list[int]:
        if kind.size:
            return [kind.size]
        longest, item = LONGEST if self.among is None else len(self.among), blank(kind.item)
        sizes = (size for size in range(longest + 1) if self._passes(self.question.size_checks, (item,) * size))
        return list(islice(sizes, USUAL_SIZES if self.among is None else None)) or [0]

    def _list(self, kind: List, size: int) -> Items:
        """Item by item, leaving out those that the checks would refuse. It may end up short."""
        items: Items = ()
        offered = (self._any(kind.item) for _ in range(20 * size)) if self.among is None else self._drawn(self.among)
        for item in offered if size else ():
            if self._passes(self.question.item_checks, (*items, item)):
                items += (item,)
            if len(items) == size:
                break
        return items

    def _any(self, kind: Type) -> Any:
        if isinstance(kind, Maybe):
            values = listed_values(kind.item)
            count = len(values) if values else USUAL_SIZES
            return None if self._below(count + 1) == count else self._any(kind.item)
        if values := listed_values(kind):
            return values[self._below(len(values))]
        match kind:
            case Record(fields=fields, hidden=hidden):
                return tuple(blank(part) if name in hidden else self._any(part) for name, part in fields.items())
            case List():
                return tuple(self._any(kind.item) for _ in range(kind.size or self._below(USUAL_SIZES)))
            case Map():
                return tuple(self._any(kind.item) for _ in kind.key.values)
        return blank(kind)
