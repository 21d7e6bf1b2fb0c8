"""Faults are data: an id, a place and values. words/faults/ and words/play/ word them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from .phrases import catalogue, fill

MOST_REPORTED = 100


@dataclass(frozen=True)
class Place:
    """`text` is the whole line. `end` is the line and column just past the last character, if they are known."""

    file: str
    line: int = 1
    column: int = 1
    text: str = ""
    end: tuple[int, int] | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def up_to(self, other: "Place") -> "Place":
        return replace(self, end=(other.line, other.column))


@dataclass(frozen=True)
class Mend:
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

    def _sentences(self) -> list[str]:
        entry = catalogue("faults").get(self.id) or catalogue("play")[self.id]
        return [
            fill(sentence, lambda slot: str(self.values[slot.key]))
            for sentence in ([entry] if isinstance(entry, str) else entry)
        ]

    @property
    def message(self) -> str:
        near = f" Did you mean `{self.values['near']}`?" if self.values.get("near") else ""
        again = f" It is used in {self.values['again']} more places." if "again" in self.values else ""
        return self._sentences()[0] + near + again

    @property
    def hint(self) -> str:
        return " ".join(self._sentences()[1:])

    @property
    def mend(self) -> Mend | None:
        return self.values.get("mend")

    def __str__(self) -> str:
        place = self.place
        lines = [f"{f'{place}: ' if place else ''}{'warning: ' if self.warning else ''}{self.message}"]
        if place and place.text.strip():
            start = max(0, place.column - 80)
            lines += ["    " + place.text[start : start + 160].replace("\t", "→"), "^".rjust(4 + place.column - start)]
        return "\n".join([*lines, f"  {self.hint}"] if self.hint else lines)


class AutomaError(Exception):
    """Anything wrong with rules, data, a save or a call. `faults` holds all that were found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.faults))


def error(fault_id: str, place: Place | None = None, /, **values: Any) -> AutomaError:
    return AutomaError(Fault(fault_id, place, values))


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant, or nothing."""
    from difflib import get_close_matches

    folded = {each.casefold(): each for each in known}
    if meant := [each for each in catalogue("synonyms").get(word.casefold(), ()) if each in folded]:
        return folded[meant[0]]
    word, candidates = word.casefold()[:60], list(folded)[:2000]
    # Two swapped letters make a short word look unlike itself.
    found = get_close_matches(word, candidates, 1, 0.7) or [each for each in candidates if sorted(each) == sorted(word)]
    return folded[found[0]] if found else ""


def unknown(kind: str, name: str, known: Iterable[str], place: Place | None) -> AutomaError:
    names = list(known)
    listed = ", ".join(names[:24]) + (", ..." if len(names) > 24 else "")
    return error("unknown", place, kind=kind, name=name, near=nearest(name, names), known=listed or "none")


class Report:
    """Gathers faults, so that an author hears of all of them in one run."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.failed = False

    def add(self, *faults: Fault) -> None:
        self.failed |= not all(fault.warning for fault in faults)
        self.faults += [fault for fault in faults if fault not in self.faults and len(self.faults) < MOST_REPORTED]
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
