"""Sentences as data, and their placeholders. `words/wording.py` puts them into a language.

A value in a sentence is a `str` (somebody's own text, never translated), an `int`, a `Name`, a `Label`, a `Typed`,
a `Type`, a `Fault`, another sentence, or a list of those, which is shown with commas.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

# The most characters of one value, one message and one reply. Nobody reads more.
LONGEST_VALUE = 10_000
LONGEST_SHOWN = 12_000
LONGEST_REPLY = 200_000
CUT = "..."
NESTING = 3  # of placeholders within wordings


def _within_braces(levels: int) -> str:
    inner = rf"|\{{{_within_braces(levels - 1)}\}}" if levels else ""
    return rf"[^{{}}|]*(?:\|(?:[^{{}}]{inner})*)?"


BRACES = re.compile(rf"\{{\{{|\}}\}}|\{{({_within_braces(NESTING)})\}}")
BAR_OR_BRACES = re.compile(rf"\||\{{{_within_braces(NESTING)}\}}")
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Name(str):
    """A name from the rules, to be translated when it is shown."""


class Label(Name):
    """A name that is shown as words: `bonus tokens` for `bonus_tokens`."""


class Message(NamedTuple):
    """A sentence as its author wrote it, the value of each placeholder, and the path of the rule that says it."""

    text: str
    values: Mapping[str, Any]
    rule: str = ""


class Phrase(NamedTuple):
    """A sentence of ours, or a part of one, by its id in the catalogue."""

    id: str
    values: Mapping[str, Any]
    rule: str = ""

    def __hash__(self) -> int:
        return hash(self.id)


class Capital(NamedTuple):
    """Any value, shown with a capital first letter, unless it begins with a plain `str`."""

    value: Any


Sentence = Message | Phrase


def phrase(phrase_id: str, /, **values: Any) -> Phrase:
    return Phrase(phrase_id, values)


def spaced(*values: Any) -> Message:
    """One after the other, with spaces between."""
    keys = [str(at) for at in range(len(values))]
    return Message(" ".join(f"{{{key}}}" for key in keys), dict(zip(keys, values, strict=True)))


def and_list(items: Iterable[Any]) -> Phrase:
    """`a, b and c`."""
    *first, last = list(items) or [""]
    return phrase("and_list", several=bool(first), first=first, last=last)


def or_list(items: Iterable[Any]) -> Phrase:
    return and_list(items)._replace(id="or_list")


class Placeholder(NamedTuple):
    """`{key}` shows a value; `{key|one|other}` lets the value choose between wordings.

    1, True and a list of one item choose the first wording, and all else the second. A choice's values go by place.
    """

    key: str
    choices: list[str]
    offset: int
    within: tuple[tuple[str, int], ...] = ()  # the placeholders around it, each with the wording that it stands in


def placeholder(match: re.Match[str]) -> Placeholder:
    if "|" not in match[1]:
        return Placeholder(match[1].strip(), [], match.end(1) - len(match[1].lstrip()))
    bars = [found.start() for found in BAR_OR_BRACES.finditer(match[1]) if found[0] == "|"]
    key, *choices = (match[1][bar + 1 : end] for bar, end in pairwise([-1, *bars, len(match[1])]))
    return Placeholder(key.strip(), choices, match.start(1) + len(key) - len(key.lstrip()))


def placeholders(text: str) -> Iterator[Placeholder]:
    """Each comes before those in its wordings."""
    for match in BRACES.finditer(text):
        if match[1] is not None:
            yield (slot := placeholder(match))
            start = match.start(1) + match[1].find("|") + 1
            for at, choice in enumerate(slot.choices):
                for inner in placeholders(choice):
                    yield inner._replace(offset=start + inner.offset, within=((slot.key, at), *inner.within))
                start += len(choice) + 1


@lru_cache(maxsize=2048)
def segments(text: str) -> tuple[str | Placeholder, ...]:
    """The words and the outermost placeholders, in order."""
    found: list[str | Placeholder] = []
    done = 0
    for match in BRACES.finditer(text):
        found += [text[done : match.start()], match[0][0] if match[1] is None else placeholder(match)]
        done = match.end()
    return tuple(filter(None, [*found, text[done:]]))


def cut(text: str, most: int = LONGEST_SHOWN) -> str:
    """At most so many characters, the mark included. It cuts between words, so that 125 is never shown as 12."""
    if len(text) <= max(most, len(CUT)):
        return text
    kept = text[: max(most - len(CUT), 0)]
    last_word = kept.rfind(" ", -40) + 1
    return (kept[:last_word] if last_word else kept) + CUT


def fitting(texts: Iterable[str], room: int = LONGEST_REPLY) -> Iterator[str]:
    """The texts that fit, and the mark in place of the first that does not. Pass a generator: no more are worded."""
    room -= len(CUT) + 1
    for text in texts:
        room -= len(text) + 1
        if room < 0:
            yield CUT
            return
        yield text


def harmless(text: str) -> str:
    """Spell out the characters with which a stranger's text could steer a terminal."""
    return CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
