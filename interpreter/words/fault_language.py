"""Faults in other languages. Nothing of messages/fault_translations/ is read until a fault is shown in one.

The code that finds a fault gives its values in English, such as "a list of card". A language's phrases.yaml has
patterns for them under the value's name, so that code needs to know of no language. What fits no pattern stays.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from ..core.messages import MESSAGES, Placeholder, capitalised, catalogue, fill

DEEPEST = 30  # phrases within phrases
SLOT = re.compile(r"\{([\w.]+)\}")


class Retold(str):
    """A value that no pattern could translate, such as another fault's message. It is English, and can be told anew."""

    tell: Callable[[str], str]

    @classmethod
    def by(cls, tell: Callable[[str], str]) -> "Retold":
        text = cls(tell("en"))
        text.tell = tell
        return text


@cache
def fault_languages() -> list[str]:
    return sorted(path.name for path in (MESSAGES / "fault_translations").iterdir() if path.is_dir())


def _file(language: str, name: str) -> dict[str, Any]:
    is_known = language != "en" and language in fault_languages()
    return catalogue(f"fault_translations/{language}/{name}") if is_known else {}


def sentences(fault_id: str, values: Mapping[str, Any], language: str) -> list[str]:
    """The message, and the hint if there is one. They are in English if the language lacks them."""
    own = _own_entry(fault_id, language)
    entry = own or catalogue("faults").get(fault_id) or catalogue("play")[fault_id]

    def worded(sentence: str) -> str:
        shown = dict(values)
        for name in shown.keys() & SLOT.findall(sentence) if own else ():
            shown[name] = _value(fault_id, name, values[name], f"`{{{name}}}`" in sentence, language)
        text = _filled(sentence, shown)
        return capitalised(text) if sentence.startswith("{kind}") else text

    return [worded(sentence) for sentence in ([entry] if isinstance(entry, str) else entry)]


def _own_entry(fault_id: str, language: str) -> Any:
    faults = _file(language, "faults")
    if faults and fault_id not in catalogue("faults"):  # it is met in play, and translated with what is said there
        return catalogue(f"translations/{language}")["texts"].get(catalogue("play")[fault_id])
    return faults.get(fault_id)


def _filled(sentence: str, values: Mapping[str, Any]) -> str:
    def show(slot: Placeholder) -> str:
        text = str(values[slot.key])
        return fill(slot.choices[0 if text == "1" else -1], show) if slot.choices else text

    return fill(sentence, show)


def _value(fault_id: str, name: str, value: Any, is_code: bool, language: str) -> str:
    """What stands in backticks is the author's own, unless the fault has a section for it."""
    if isinstance(value, Retold):
        return value.tell(language)
    if (section := f"{fault_id}.{name}") in _file(language, "phrases"):
        return translated(str(value), language, section)
    return str(value) if is_code else translated(str(value), language, name)


def translated(text: str, language: str, section: str = "report", depth: int = 0) -> str:
    phrases: dict[str, str] = _file(language, "phrases").get(section, {})
    if not phrases or depth > DEEPEST:
        return text
    if text in phrases and not SLOT.search(text):
        return phrases[text]
    if section == "about" and (described := _descriptions(text, language)):
        return described
    for english, own in phrases.items():
        if (names := SLOT.findall(english)) and (found := _pattern(english).fullmatch(text)):
            parts = zip(names, found.groups(), strict=True)
            return _filled(own, {name: translated(part, language, name, depth + 1) for name, part in parts})
    return text


def _descriptions(text: str, language: str) -> str:
    """One or more of the schemas' descriptions in a row, or nothing if the text holds anything else."""
    known, found, rest = _file(language, "descriptions"), [], text + " "
    while english := max((each for each in known if rest.startswith(each + " ")), key=len, default=""):
        found.append(known[english])
        rest = rest[len(english) :].lstrip()
    return "" if rest else " ".join(found)


@cache
def _pattern(english: str) -> re.Pattern[str]:
    return re.compile("(.+?)".join(map(re.escape, SLOT.split(english)[::2])), re.DOTALL)
