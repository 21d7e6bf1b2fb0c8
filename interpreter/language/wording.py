"""Names, values and messages in one language. Whatever a translation lacks keeps the ruleset's own words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ..faults import Fault
from ..phrases import Placeholder, catalogue, fill, placeholders
from .types import ORDINAL, TEXT, Choice, List, Map, Maybe, Number, Record, Slot, Type, Typed, YesNo

WORD = re.compile(r"[^\W\d]\w*")
LONGEST_SHOWN = 10_000  # characters of one list or message; nobody reads more
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


class Message(NamedTuple):
    """A sentence as its author wrote it, and the value of each placeholder."""

    text: str
    values: Mapping[str, Any]

    def __str__(self) -> str:
        return ENGLISH.say(self)


class Name(str):
    """A name from the rules, to be translated when it is shown."""


def phrase(phrase_id: str, /, **values: Any) -> Message:
    return Message(catalogue("play")[phrase_id], values)


def _values(text: str) -> int:
    return sum(not slot.choices for slot in placeholders(text))


class Wording:
    def __init__(self, translations: Iterable[Mapping[str, Any]] = (), code: str = "en") -> None:
        self.code = code
        self.texts: dict[str, str] = {}
        self.names: dict[str, str] = {}
        self.values: dict[tuple[str, str], list[str]] = {}
        for each in translations:
            texts = {source: str(text) for source, text in (each.get("texts") or {}).items() if text}
            # A text that repeats its values over and over could make a nested value grow without bound.
            self.texts |= {source: text for source, text in texts.items() if _values(text) <= _values(source) + 2}
            self.names |= {name: str(word) for name, word in (each.get("names") or {}).items() if word}
            for kind, values in (each.get("values") or {}).items():
                for value, words in values.items():
                    self.values[kind, value] = list(map(str, words if isinstance(words, list) else [words]))

    def text(self, source: str) -> str:
        return self.texts.get(source, source)

    def name(self, name: str) -> str:
        return ".".join(self.names.get(part, part) for part in name.split("."))

    def label(self, name: str) -> str:
        return self.name(name).replace("_", " ")

    def formula(self, text: str) -> str:
        """An expression, word for word."""
        words = {value: own[0].replace(" ", "_") for (_, value), own in self.values.items()} | self.names
        return WORD.sub(lambda word: words.get(word[0], word[0]).replace(" ", "_"), " ".join(text.split()))

    @cached_property
    def _with_umlauts(self) -> dict[str, str]:
        known = [*self.names.values(), *(word for words in self.values.values() for word in words)]
        return {plain: word for word in known if (plain := word.lower().translate(UMLAUTS)) != word.lower()}

    def respelt(self, line: str) -> str:
        """Put this language's umlauts back into words that were typed without them, as `ae`."""
        return WORD.sub(lambda word: self._with_umlauts.get(word[0].lower(), word[0]), line)

    def word(self, kind: Choice, index: int) -> str:
        own = self.values.get((kind.name, kind.values[index]))
        return own[0] if own else self.label(kind.values[index])

    def letters(self, kind: Choice, index: int) -> list[str]:
        """A translated value has its language's letters alone, since `l` cannot mean two things."""
        own = self.values.get((kind.name, kind.values[index]))
        return own[1:] + [mark for mark in kind.letters[index] if not mark.isalpha()] if own else kind.letters[index]

    def options(self, phrase_id: str) -> list[str]:
        """The ways to type one of the program's words: this language's, then the English ones."""
        source = catalogue("play")[phrase_id]
        own = self.text(source).split(", ")
        return own + [word for word in source.split(", ") if word not in own and len(word) > 1]

    def phrase(self, phrase_id: str, /, **values: Any) -> str:
        return self.say(phrase(phrase_id, **values))

    def say(self, message: Message) -> str:
        room = LONGEST_SHOWN

        def shown(slot: Placeholder) -> str:
            nonlocal room
            value = message.values.get(slot.key, "?")
            if not slot.choices:
                text = self.any(value) if room > 0 else "..."
                room -= len(text)
                return text
            kind, chooser = value if isinstance(value, Typed) else (None, value)
            index = chooser if isinstance(kind, Choice) else chooser != 1
            return slot.choices[min(index, len(slot.choices) - 1)]

        return re.sub("  +", " ", fill(self.text(message.text), shown)).strip()

    def fault(self, fault: Fault) -> str:
        if fault.id not in catalogue("play"):
            return str(fault)
        near = " " + self.phrase("did_you_mean", near=fault.values["near"]) if fault.values.get("near") else ""
        return (f"{fault.place}: " if fault.place else "") + self.phrase(fault.id, **fault.values) + near

    def any(self, value: Any) -> str:
        match value:
            case Typed():
                return self.show(*value)
            case Message():
                return self.say(value)
            case Name():
                return self.name(value)
        return str(value)

    def show(self, kind: Type, value: Any) -> str:
        if value is None:
            return ""
        match kind:
            case Maybe():
                return self.show(kind.item, value)
            case YesNo():
                return self.options("yes" if value else "no")[0]
            case Choice():
                return self.word(kind, value)
            case List() if kind.secret:
                return self.phrase("face_down", count=len(value))
            case List():
                separator = "; " if isinstance(kind.item, List | Map) else ", "
                return (
                    separator.join(_within_reason(self.plain(kind.item, item) for item in value))
                    or self.options("none")[0]
                )
            case Map():
                parts = [(self.word(kind.key, at), self.plain(kind.item, item)) for at, item in enumerate(value)]
                between, after_key = ("; ", ": ") if any("," in text for _, text in parts) else (", ", " ")
                return between.join(map(after_key.join, parts))
            case Record():
                fields = {
                    name: Typed(part, f'"{item}"' if part == Maybe(TEXT) and item else item)
                    for (name, part), item in zip(kind.fields.items(), value, strict=True)
                }
                every = " ".join(f"{{{name}}}" for name in fields if name not in kind.hidden)
                return self.say(Message(kind.shown or every, fields))
        return self._ordinal(value) if kind is ORDINAL else str(value)

    def plain(self, kind: Type, value: Any) -> str:
        """As `show`, but never empty."""
        return self.show(kind, value) or self.options("none")[0]

    def _ordinal(self, number: int) -> str:
        """Other languages inflect these, so their translations get the figure and add its ending."""
        words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
        if self.code != "en":
            return str(number)
        ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th") if number // 10 % 10 != 1 else "th"
        return words[number - 1] if 1 <= number <= len(words) else f"{number}{ending}"

    def spell(self, kind: Type, value: Any, whole_words: bool = False) -> str:
        """A short way to type the value."""
        if value is None or value == ():
            return self.options("none")[0]
        match kind:
            case Maybe():
                return self.spell(kind.item, value, whole_words)
            case Choice():
                letters = [mark for mark in self.letters(kind, value) if not whole_words and not mark.isdigit()]
                return letters[0] if letters else self.word(kind, value)
            case Record():
                fields = dict(zip(kind.fields, value, strict=True))
                form = kind.forms[0] if kind.forms else map(Slot, kind.fields)
                slots = [(name, text) for name, text in form if not (name and text) or fields[name]]
                pieces = [text or self.spell(kind.fields[name], fields[name]) for name, text in slots]
                return _joined([piece for piece in pieces if piece], tight=len(pieces) < 3 or len(pieces[0]) == 1)
            case List() | Map():
                pieces = [self.spell(kind.item, item, whole_words) for item in value]
                short = isinstance(kind, List) and kind.size and isinstance(kind.item, Choice)
                if short and all(len(piece) == 1 for piece in pieces):
                    return "".join(pieces)
                is_ragged = isinstance(kind.item, List) and not kind.item.size
                return (", " if is_ragged or any(" " in piece for piece in pieces) else " ").join(pieces)
        return str(value) if isinstance(kind, Number) else self.show(kind, value)


def _within_reason(texts: Iterable[str]) -> Iterator[str]:
    room = LONGEST_SHOWN
    for text in texts:
        if (room := room - len(text)) < 0:
            yield "..."
            return
        yield text


def _joined(pieces: list[str], tight: bool) -> str:
    text = ""
    for piece in pieces:
        apart = not tight or text[-1:].isdigit() == piece[0].isdigit() or len(piece) > 2
        text += f" {piece}" if apart and text else piece
    return text


ENGLISH = Wording()
