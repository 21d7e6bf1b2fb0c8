"""The state after each line. All are kept, so each shares what it can with the one before."""

from collections.abc import ItemsView, Iterator, Mapping
from typing import Any

from ..core.tree.types import Typed

MOST_WEIGHED = 50_000


class Snapshot(Mapping[str, Typed]):
    """What has changed, on top of a whole state that several snapshots share."""

    __slots__ = ("_changes", "_whole")

    def __init__(self, whole: dict[str, Typed], changes: dict[str, Typed] | None = None) -> None:
        self._whole, self._changes = whole, changes or {}

    def changed(self, changes: dict[str, Typed]) -> "Snapshot":
        if not changes:
            return self
        changes = self._changes | changes
        is_few = len(changes) ** 2 <= 2 * len(self._whole)  # beyond that, a new whole takes less room in the long run
        return Snapshot(self._whole, changes) if is_few else Snapshot(self._whole | changes)

    def __getitem__(self, name: str) -> Typed:
        return self._changes.get(name) or self._whole[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole)

    def __len__(self) -> int:
        return len(self._whole)

    def items(self) -> ItemsView[str, Typed]:
        return (self._whole | self._changes).items()


class Weights:
    """What `Budget.weigh` charges. Values never change, so a part that has been weighed is not looked into again."""

    def __init__(self) -> None:
        self._known: dict[int, int] = {}
        self._kept: list[object] = []  # or another value could get the same id

    def of_all(self, values: tuple[Any, ...]) -> int:
        if len(self._kept) > MOST_WEIGHED:
            self._known.clear()
            self._kept.clear()
        return self._of_parts(values)

    def _of_parts(self, parts: tuple[Any, ...]) -> int:
        weight, known = len(parts) + 1, self._known
        for part in parts:
            if type(part) is tuple:
                weight += known.get(id(part)) or self._of_new(part)
            elif type(part) is str:
                weight += len(part) // 8
        return weight

    def _of_new(self, value: tuple[Any, ...]) -> int:
        weight = self._known[id(value)] = self._of_parts(value)
        self._kept.append(value)
        return weight
