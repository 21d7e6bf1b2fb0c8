"""Finds the name that typed words stand for, in a time that hardly grows with the number of names."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence

from ..core import limits
from ..core.checker.value_reader import fold
from ..words.wording import Wording

WHOLE = limits.LINE_LENGTH + 1  # as `shortest`: no beginning will do
MOST_WORDS = 12


def words_of(path: str) -> list[str]:
    return re.findall(r"[^\s.\[\]_]+", path)


class Spellings(dict[str, list[str]]):
    """Each name with the ways to type it. The first of those is the one that is shown."""

    def __init__(self, spellings: Mapping[str, Iterable[str]]) -> None:
        super().__init__((name, list(words)) for name, words in spellings.items())
        pairs = [(fold(word), name) for name, words in self.items() for word in words]
        pairs += [(word.lstrip(), name) for word, name in pairs if word.startswith(" ")]  # `_total` is shown as `total`
        self._exact = dict(reversed(pairs))  # of two names with one spelling, the first wins
        self._in_order = sorted(pairs)

    @classmethod
    def of(cls, names: Iterable[str], wording: Wording) -> "Spellings":
        spelt = {name: [wording.name(name), name] for name in names}
        # A bot's own thing is `red.coins`, and is also typed with a space.
        return cls({name: ways + [way.replace(".", " ") for way in ways if "." in way] for name, ways in spelt.items()})

    def every(self) -> list[str]:
        return [word for words in self.values() for word in words]

    def find(self, word: str, shortest: int = WHOLE) -> str | None:
        """The name that is spelt so, or else the only one that begins so, if at least `shortest` letters are typed."""
        word = fold(word)
        if word in self._exact or len(word) < shortest:
            return self._exact.get(word)
        found = None
        for at in range(bisect_left(self._in_order, (word, "")), len(self._in_order)):
            spelling, name = self._in_order[at]
            if not spelling.startswith(word):
                break
            if found not in (None, name):
                return None
            found = name
        return found

    def take(self, words: Sequence[str], shortest: int = WHOLE) -> tuple[str | None, Sequence[str]]:
        """The name that the most words at the start spell, and the words that are left."""
        for count in range(min(len(words), MOST_WORDS), 0, -1):
            if name := self.find(" ".join(words[:count]), shortest if count == 1 else WHOLE):
                return name, words[count:]
        return None, words
