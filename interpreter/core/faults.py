"""Faults are data: an id, a place and values. `words/faults.py` words them."""

import errno
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from . import effort
from .messages import Phrase, phrase

MOST_REPORTED = 100
MOST_LISTED = 24
COMMON_PROBLEMS = "EACCES EPERM ENOENT EISDIR ENOTDIR EEXIST ENAMETOOLONG ENOSPC EROFS ELOOP EIO EINVAL".split()
MOST_COMPARED = 60  # known words that one unknown word is measured against
SHORTLIST = 12  # or, if there are more, the likeliest of them
MOST_PIECES = 24
RARE = 150  # a piece that more words hold says little
MEASURED = 160  # letters of a word or a text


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

    def covering(self, word: str) -> "Place | None":
        """The span of a word that begins here, or just within the quote that begins here."""
        found = re.compile(rf"""["']?({re.escape(word)})(?!\w)""").match(self.text, self.column - 1) if word else None
        return found and replace(self, column=found.start(1) + 1, end=(self.line, found.end() + 1))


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
    def statement(self) -> Phrase:
        """What is wrong, without a guess at what was meant."""
        return Phrase(self.id, self.values)

    @property
    def advice(self) -> Phrase:
        return Phrase(f"{self.id}.hint", self.values)

    @property
    def mend(self) -> Mend | None:
        """The edit that was given, or else the one that "Did you mean" offers."""
        if "mend" not in self.values and self.values.get("near") and (word := self._word):
            return Mend(word, self.values["near"])
        return self.values.get("mend")


class AutomaError(Exception):
    """Anything wrong with rules, data, a save or a call. `faults` holds all that were found."""

    merged: Any = None  # rules that did not load, whose translations may still word the faults

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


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
        if meant := [each for each in _synonyms().get(word, ()) if each in self._folded]:
            return self._folded[meant[0]]
        # Only beginnings are measured, since the cost grows with the square of the length.
        candidates = {each[:MEASURED]: each for each in self._candidates(word)}
        effort.spend(len(word[:MEASURED]) * sum(map(len, candidates)) // 4)
        found = get_close_matches(word[:MEASURED], candidates, 1, 0.7)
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


@cache
def _synonyms() -> dict[str, list[str]]:
    return dict(yaml.safe_load(Path(__file__).with_name("synonyms.yaml").read_text("utf-8")))


def _pieces(word: str) -> list[str]:
    """Each run of three letters, and all the letters in order, by which swapped ones are found."""
    padded = f"  {word[:MEASURED]}  "
    return [*dict.fromkeys(padded[at : at + 3] for at in range(len(padded) - 2)), "".join(sorted(padded))]


_vocabulary = lru_cache(maxsize=8)(Vocabulary)


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant, or nothing. For many guesses among the same words, keep a Vocabulary."""
    return _vocabulary(tuple(known)).nearest(word)


def listed(names: Iterable[str]) -> str | Phrase:
    """For a hint that says what there is."""
    shown = list(islice(names, MOST_LISTED + 1))
    return ", ".join(shown[:MOST_LISTED]) + (", ..." if shown[MOST_LISTED:] else "") or phrase("none_known")


def reason_of(problem: OSError) -> str | Phrase:
    """What the system says. Only its rare complaints stay in its own words."""
    code = errno.errorcode.get(problem.errno or 0, "")
    return phrase(f"system_{code}") if code in COMMON_PROBLEMS else problem.strerror or str(problem)


def unknown(kind: Phrase, name: str, known: Iterable[str], place: Place | None, **more: Any) -> AutomaError:
    """If the place is the name's own, the fault spans the name and its guess is a mend."""
    names = list(known)
    return error("unknown", place, kind=kind, name=name, near=nearest(name, names), known=listed(names), **more)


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

    def unknown(self, kind: Phrase, name: str, known: Iterable[str], place: Place | None) -> None:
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

    def stop_if_failed(self, merged: Any = None) -> None:
        if self.failed:
            failure = AutomaError(*self.in_order())
            failure.merged = merged
            raise failure


class TooManyFaultsError(AutomaError):
    """There are more faults than anyone would read, so the search for more ends."""
