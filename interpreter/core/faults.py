"""Faults are data: an id, a place and values. messages/faults/ and messages/play/ word them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, NamedTuple
from unicodedata import combining, east_asian_width

from ..words.fault_language import sentences, translated
from . import effort
from .messages import catalogue

MOST_REPORTED = 100
MOST_COMPARED = 60  # known words that one unknown word is measured against
SHORTLIST = 12  # or, if there are more, the likeliest of them
MOST_PIECES = 24
RARE = 150  # a piece that more words hold says little
LINE_SHOWN = 160


@dataclass(frozen=True)
class Place:
    """`text` is the whole line. `end` is the line and column just past the last character, if they are known."""

    file: str
    line: int = 1
    column: int = 1
    text: str = ""
    end: tuple[int, int] | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def up_to(self, other: "Place") -> "Place":
        return replace(self, end=(other.line, other.column))

    def covering(self, word: str) -> "Place | None":
        """The span of a word that begins here, or just within the quote that begins here."""
        found = re.compile(rf"""["']?({re.escape(word)})(?!\w)""").match(self.text, self.column - 1) if word else None
        return found and replace(self, column=found.start(1) + 1, end=(self.line, found.end() + 1))

    def underlined(self) -> list[str]:
        """The line, or the part of a long one around the place, with marks under the span."""
        start = max(0, self.column - LINE_SHOWN // 2)
        shown = self.text[start : start + LINE_SHOWN].replace("\t", "→")
        first = self.column - 1 - start
        line, column = self.end or (self.line, self.column)
        marked = shown[first : max(first, column - 1 - start)] if line == self.line else shown[first:].rstrip()
        return [shown, " " * _width(shown[:first].ljust(first)) + "^" * max(1, _width(marked))]


def _width(text: str) -> int:
    """Columns on a terminal, where an accent takes none and an East Asian letter two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text if not combining(letter))


class Mend(NamedTuple):
    """What a hint offers, as an edit: `text` takes the place of all from the start of `place` to its end."""

    place: Place
    text: str


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong. It has no place when it lies in a command line or a typed line."""

    id: str
    place: Place | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    warning: bool = False

    def __post_init__(self) -> None:
        if self.place and not self.place.end and (word := self._word):
            object.__setattr__(self, "place", replace(self.place, end=word.end))

    @property
    def _word(self) -> Place | None:
        """The span of the name or key that the fault is about, if that is what stands at its place."""
        return self.place and self.place.covering(str(self.values.get("name") or self.values.get("key") or ""))

    @property
    def message(self) -> str:
        return self.message_in("en")

    @property
    def hint(self) -> str:
        return self.hint_in("en")

    def statement_in(self, language: str) -> str:
        """The message without the remarks that follow it."""
        return sentences(self.id, self.values, language)[0]

    def message_in(self, language: str) -> str:
        remarks = [f"Did you mean `{self.values['near']}`?"] if self.values.get("near") else []
        remarks += [f"It is used in {self.values['again']} more places."] if "again" in self.values else []
        return " ".join([self.statement_in(language), *(translated(each, language) for each in remarks)])

    def hint_in(self, language: str) -> str:
        quotes = [f"Here that needs quotes: {self.values['in_quotes']}"] if "in_quotes" in self.values else []
        hints = sentences(self.id, self.values, language)[1:]
        return " ".join([*hints, *(translated(each, language) for each in quotes)])

    @property
    def mend(self) -> Mend | None:
        """The edit that was given, or else the one that "Did you mean" offers."""
        if "mend" not in self.values and self.values.get("near") and (word := self._word):
            return Mend(word, self.values["near"])
        return self.values.get("mend")

    def text_in(self, language: str) -> str:
        place, hint = self.place, self.hint_in(language)
        severity = f"{translated('warning', language)}: " if self.warning else ""
        lines = [f"{f'{place}: ' if place else ''}{severity}{self.message_in(language)}"]
        if place and place.text.strip():
            lines += ["    " + line for line in place.underlined()]
        return "\n".join([*lines, f"  {hint}"] if hint else lines)

    def __str__(self) -> str:
        return self.text_in("en")


class AutomaError(Exception):
    """Anything wrong with rules, data, a save or a call. `faults` holds all that were found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def text_in(self, language: str) -> str:
        return "\n\n".join(fault.text_in(language) for fault in self.faults)

    def __str__(self) -> str:
        return self.text_in("en")


class AlreadyReportedError(AutomaError):
    """Gives up on a part whose fault is in the report already, so that one slip gives one message."""


def error(fault_id: str, place: Place | None = None, /, **values: Any) -> AutomaError:
    return AutomaError(Fault(fault_id, place, values))


class Vocabulary:
    """Known words or texts. However many they are, a guess at one that was meant takes about the same time."""

    def __init__(self, known: Iterable[str]) -> None:
        self._folded = {each.casefold(): each for each in known}

    def nearest(self, word: str) -> str:
        from difflib import get_close_matches

        word = word.casefold()
        if meant := [each for each in catalogue("synonyms").get(word, ()) if each in self._folded]:
            return self._folded[meant[0]]
        # Only beginnings are measured, since the cost grows with the square of the length.
        candidates = {each[:LINE_SHOWN]: each for each in self._candidates(word)}
        effort.spend(len(word[:LINE_SHOWN]) * sum(map(len, candidates)) // 4)
        found = get_close_matches(word[:LINE_SHOWN], candidates, 1, 0.7)
        # Two swapped letters make a short word look unlike itself.
        found = found or [each for each in candidates if sorted(each) == sorted(word)]
        return self._folded[candidates[found[0]]] if found else ""

    def _candidates(self, word: str) -> list[str]:
        """Of many words, those that share most of this one's rarest pieces."""
        if len(self._folded) <= MOST_COMPARED:
            return list(self._folded)
        holders = sorted((self._holders[piece] for piece in _pieces(word) if piece in self._holders), key=len)
        rare = [words for words in holders[:MOST_PIECES] if len(words) <= RARE] or [
            words[:RARE] for words in holders[:1]
        ]
        return [each for each, _ in Counter(chain.from_iterable(rare)).most_common(SHORTLIST)]

    @cached_property
    def _holders(self) -> dict[str, list[str]]:
        holders: dict[str, list[str]] = {}
        for word in self._folded:
            for piece in _pieces(word):
                holders.setdefault(piece, []).append(word)
        return holders


def _pieces(word: str) -> list[str]:
    """Each run of three letters, and all the letters in order, by which swapped ones are found."""
    padded = f"  {word[:LINE_SHOWN]}  "
    return [*dict.fromkeys(padded[at : at + 3] for at in range(len(padded) - 2)), "".join(sorted(padded))]


_vocabulary = lru_cache(maxsize=8)(Vocabulary)


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant, or nothing. For many guesses among the same words, keep a Vocabulary."""
    return _vocabulary(tuple(known)).nearest(word)


def unknown(kind: str, name: str, known: Iterable[str], place: Place | None, **more: Any) -> AutomaError:
    """If the place is the name's own, the fault spans the name and its guess is a mend."""
    names = list(known)
    listed = ", ".join(names[:24]) + (", ..." if len(names) > 24 else "")
    return error("unknown", place, kind=kind, name=name, near=nearest(name, names), known=listed or "none", **more)


class Report:
    """Gathers faults, so that an author hears of all of them in one run."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.failed = False

    def add(self, *faults: Fault) -> None:
        if not self.failed and not all(fault.warning for fault in faults):
            self.failed = True
            del self.faults[MOST_REPORTED - 1 :]  # warnings must leave room for what stops the load
        for fault in faults:
            if len(self.faults) < MOST_REPORTED and fault not in self.faults:
                self.faults.append(fault)
        if self.failed and len(self.faults) >= MOST_REPORTED:
            raise TooManyFaultsError(*self.in_order(), *[fault for fault in faults if fault not in self.faults][:1])

    def error(self, fault_id: str, place: Place | None, /, **values: Any) -> None:
        self.add(Fault(fault_id, place, values))

    def unknown(self, kind: str, name: str, known: Iterable[str], place: Place | None) -> None:
        self.add(*unknown(kind, name, known, place).faults)

    def warn(self, fault_id: str, place: Place | None, /, **values: Any) -> None:
        self.add(Fault(fault_id, place, values, warning=True))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except TooManyFaultsError:
            raise
        except AutomaError as caught:
            self.add(*caught.faults)

    def in_order(self) -> list[Fault]:
        return sorted(self.faults, key=lambda f: (f.place.file, f.place.line, f.place.column) if f.place else ("",))

    def stop_if_failed(self) -> None:
        if self.failed:
            raise AutomaError(*self.in_order())


class TooManyFaultsError(AutomaError):
    """There are more faults than anyone would read, so the search for more ends."""
