"""Faults in words: the message, the hint, and the line with the fault underlined."""

from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import combining, east_asian_width

from ..core.faults import Fault, Place
from ..core.messages import Capital, phrase, spaced
from .wording import ENGLISH, Wording

LINE_SHOWN = 160


@dataclass(frozen=True)
class WordedFault(Fault):
    message: str = ""
    hint: str = ""
    text: str = ""  # all of it, as a terminal shows it

    def __str__(self) -> str:
        return self.text


def worded(fault: Fault, wording: Wording = ENGLISH) -> WordedFault:
    quotes = phrase("needs_quotes", text=fault.values["in_quotes"]) if "in_quotes" in fault.values else None
    message, hint = wording.say(fault), wording.say(Capital(spaced(fault.advice, quotes)))

    first_line = wording.phrase("warning", message=message) if fault.warning else message
    lines = [f"{fault.place}: {first_line}" if fault.place else first_line]
    if fault.place and fault.place.text.strip():
        lines += [f"    {line}" for line in underlined(fault.place)]
    if hint:
        lines.append(f"  {hint}")
    return WordedFault(fault.id, fault.place, fault.values, fault.warning, message, hint, "\n".join(lines))


def report(faults: Iterable[Fault], wording: Wording = ENGLISH) -> str:
    return "\n\n".join(worded(fault, wording).text for fault in faults)


def refusal(fault: Fault, wording: Wording) -> str:
    """Why a line was not taken. A fault without a hint needs no more than one line."""
    full = worded(fault, wording)
    if full.hint:
        return full.text
    return f"{fault.place}: {full.message}" if fault.place else full.message


def underlined(place: Place) -> list[str]:
    """The line, or the part of a long one around the place, with marks under the span."""
    start = max(0, place.column - LINE_SHOWN // 2)
    shown = place.text[start : start + LINE_SHOWN].replace("\t", "→")
    first = place.column - 1 - start
    line, column = place.end or (place.line, place.column)
    marked = shown[first : max(first, column - 1 - start)] if line == place.line else shown[first:].rstrip()
    return [shown, " " * _width(shown[:first].ljust(first)) + "^" * max(1, _width(marked))]


def _width(text: str) -> int:
    """Columns on a terminal, where an accent takes none and an East Asian letter two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text if not combining(letter))
