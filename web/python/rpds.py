"""A stand-in for rpds-py, which has no WebAssembly wheel: the three types that jsonschema uses, copied on change."""

from collections.abc import Mapping


class HashTrieMap(Mapping):
    def __init__(self, entries=()):
        self._entries = dict(entries)

    @classmethod
    def convert(cls, value):
        return value if isinstance(value, cls) else cls(value)

    def __getitem__(self, key):
        return self._entries[key]

    def __iter__(self):
        return iter(self._entries)

    def __len__(self):
        return len(self._entries)

    def insert(self, key, value):
        return HashTrieMap({**self._entries, key: value})

    def update(self, other):
        return HashTrieMap({**self._entries, **dict(other)})

    def remove(self, key):
        entries = dict(self._entries)
        del entries[key]
        return HashTrieMap(entries)


class HashTrieSet(frozenset):
    def insert(self, value):
        return HashTrieSet(self | {value})

    def discard(self, value):
        return HashTrieSet(self - {value})

    def update(self, values):
        return HashTrieSet(self.union(values))


class List(tuple):
    def push_front(self, value):
        return List((value, *self))
