"""Sentences as data, and their placeholders. `words/wording.py` puts them into a language.

A value in a sentence is a `str` (somebody's own text, never translated), an `int`, a `Name`, a `Label`, a `Typed`,
a `Type`, a `Fault`, another sentence, or a list of those, which is shown with commas.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .reading.yaml_loader import FAST_LOADER

MESSAGES = Path(__file__).parents[1] / "words" / "messages"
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


class Capital(NamedTuple):
    """Any value, shown with a capital first letter."""

    value: Any


Sentence = Message | Phrase


def phrase(phrase_id: str, /, **values: Any) -> Phrase:
    return Phrase(phrase_id, values)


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


@cache
def catalogue(name: str) -> dict[str, Any]:
    """One file of messages/, or all the files of one of its folders together."""
    folder = MESSAGES / name
    entries: dict[str, Any] = {}
    for path in sorted(folder.glob("[a-z]*.yaml")) if folder.is_dir() else [folder.with_suffix(".yaml")]:
        for key, entry in yaml.load(path.read_text("utf-8"), FAST_LOADER).items():
            entries[key] = entries.get(key, {}) | entry if isinstance(entry, dict) else entry
    return entries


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


def segments(text: str) -> Iterator[str | Placeholder]:
    """The words and the outermost placeholders, in order."""
    done = 0
    for match in BRACES.finditer(text):
        yield text[done : match.start()]
        yield match[0][0] if match[1] is None else placeholder(match)
        done = match.end()
    yield text[done:]


def fill(text: str, show: Callable[[Placeholder], str]) -> str:
    return BRACES.sub(lambda match: match[0][0] if match[1] is None else show(placeholder(match)), text)


def harmless(text: str) -> str:
    """Spell out the characters with which a stranger's text could steer a terminal."""
    return CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
