"""A stand-in for rpds-py, which has no WebAssembly wheel: the three types that jsonschema uses, copied on change."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any


class HashTrieMap(Mapping[Any, Any]):
    def __init__(self, entries: Any = ()) -> None:
        self._entries = dict(entries)

    @classmethod
    def convert(cls, value: Any) -> HashTrieMap:
        return value if isinstance(value, cls) else cls(value)

    def __getitem__(self, key: Any) -> Any:
        return self._entries[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def insert(self, key: Any, value: Any) -> HashTrieMap:
        return HashTrieMap({**self._entries, key: value})

    def update(self, other: Any) -> HashTrieMap:
        return HashTrieMap({**self._entries, **dict(other)})

    def remove(self, key: Any) -> HashTrieMap:
        entries = dict(self._entries)
        del entries[key]
        return HashTrieMap(entries)


class HashTrieSet(frozenset[Any]):
    def insert(self, value: Any) -> HashTrieSet:
        return HashTrieSet(self | {value})

    def discard(self, value: Any) -> HashTrieSet:
        return HashTrieSet(self - {value})

    def update(self, values: Iterable[Any]) -> HashTrieSet:
        return HashTrieSet(self.union(values))


class List(tuple[Any, ...]):
    def push_front(self, value: Any) -> List:
        return List((value, *self))
