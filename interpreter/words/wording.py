"""Names, values and messages in one language. Whatever a translation lacks keeps the ruleset's own words."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from ..core.faults import Fault
from ..core.templates import Placeholder, catalogue, fill, placeholders
from ..core.tree.actions import Actions, Call
from ..core.tree.types import ORDINAL, TEXT, Choice, List, Map, Maybe, Number, Record, Slot, Type, Typed, YesNo

WORD = re.compile(r"[^\W\d]\w*")
WORD_OR_QUOTED = re.compile(rf"""'[^']*'|"[^"]*"|{WORD.pattern}""")
LINE_BREAK = re.compile(r" *\n\s*")
# The most characters of one value, one message and one reply. Nobody reads more.
LONGEST_VALUE = 10_000
LONGEST_SHOWN = 12_000
LONGEST_REPLY = 200_000
CUT = "..."
SET_ASIDE = "\ufffc"
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


class Message(NamedTuple):
    """A sentence as its author wrote it, the value of each placeholder, and the path of the rule that says it."""

    text: str
    values: Mapping[str, Any]
    rule: str = ""

    def __str__(self) -> str:
        return ENGLISH.say(self)


class Name(str):
    """A name from the rules, to be translated when it is shown."""


def phrase(phrase_id: str, /, **values: Any) -> Message:
    return Message(catalogue("play")[phrase_id], values)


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


class _Room:
    """What is left for a message with all that nests in it. Parts count too, since one may come to no text at all."""

    def __init__(self) -> None:
        self.characters = LONGEST_SHOWN
        self.parts = 2 * LONGEST_SHOWN

    @property
    def is_full(self) -> bool:
        return self.characters <= 0 or self.parts <= 0


def _values(text: str) -> int:
    return sum(not slot.choices for slot in placeholders(text))


class Wording:
    def __init__(
        self, translations: Iterable[Mapping[str, Any]] = (), code: str = "en", titles: Mapping[str, str] | None = None
    ) -> None:
        self.code = code
        self.titles = titles or {}  # of the variants that have one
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

    def reworded(self, others: Mapping[str, str]) -> "Wording":
        """With other sentences in the place of some, unless that would lose a translation."""
        new = copy(self)
        usable = {own: other for own, other in others.items() if other in self.texts or own not in self.texts}
        new.texts = self.texts | {own: self.text(other) for own, other in usable.items()}
        return new

    def name(self, name: str) -> str:
        parts = name.split(".")
        words = [self.names.get(part, part) for part in parts]
        if len(parts) > 1 and (side := self.values.get(("side", parts[0]))):  # a bot's own thing
            words[0] = side[0]
        return ".".join(words)

    def variant(self, id_: str) -> str:
        return self.text(self.titles[id_]) if id_ in self.titles else self.name(id_)

    def label(self, name: str) -> str:
        return self.name(name).replace("_", " ").strip()

    @cached_property
    def _in_formulas(self) -> dict[str, str]:
        words = {value: own[0] for (_, value), own in self.values.items()} | self.names
        return {source: word.replace(" ", "_") for source, word in words.items()}

    def formula(self, text: str) -> str:
        """An expression on one line, word for word. What it has in quotes stays."""
        line = LINE_BREAK.sub(" ", text.strip())
        return WORD_OR_QUOTED.sub(lambda word: self._in_formulas.get(word[0], word[0]), line)

    @cached_property
    def _with_umlauts(self) -> dict[str, str]:
        known = [*self.names.values(), *(word for words in self.values.values() for word in words)]
        return {plain: word for word in known if (plain := word.lower().translate(UMLAUTS)) != word.lower()}

    def respelt(self, line: str) -> str:
        """Put this language's umlauts back into words that were typed without them, as `ae`."""
        return WORD.sub(lambda word: self._with_umlauts.get(word[0].lower(), word[0]), line)

    def word(self, kind: Choice, index: int | Call) -> str:
        if isinstance(index, Call):
            return self.show(kind, index)
        own = self.values.get((kind.name, kind.name_of(index)))
        return own[0] if own else self.label(kind.name_of(index))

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

    def remark(self, mark: str, text: str) -> str:
        """A `ruling` or an `unchecked` fact, with its label."""
        return f"{self.phrase(f'mark_{mark}')}: {self.text(text)}"

    def say(self, message: Message) -> str:
        return self._part(message, _Room())

    def pieces(self, message: Message) -> Iterator[tuple[str, Any]]:
        """The text of `say`, cut where each value begins and ends. A piece comes with its value, or with None."""
        shown: list[tuple[str, Any]] = []

        def set_aside(text: str, value: Any) -> str:
            shown.append((text, value))
            return SET_ASIDE if text else ""

        between = self._filled(message, _Room(), set_aside).split(SET_ASIDE)
        values = [each for each in shown if each[0]]
        if len(between) != len(values) + 1:  # the sentence itself holds the mark
            between, values = [self.say(message)], []
        for words, value in zip_longest(between, values, fillvalue=("", None)):
            yield from (piece for piece in ((str(words), None), value) if piece[0])

    def _filled(self, message: Message, room: _Room, instead: Callable[[str, Any], str] | None = None) -> str:
        is_cut = False

        def shown(slot: Placeholder) -> str:
            nonlocal is_cut
            value = message.values.get(slot.key, "?")
            if not slot.choices:
                if is_cut:
                    return ""
                is_cut = room.is_full
                text = self._part(value, room)
                return instead(text, value) if instead else text
            room.parts -= 1
            kind, chooser = value if isinstance(value, Typed) else (None, value)
            index = (chooser or 0) if isinstance(kind, Choice) else chooser != 1
            return fill(slot.choices[min(index, len(slot.choices) - 1)], shown)

        return re.sub("  +", " ", fill(self.text(message.text), shown)).strip()

    def fault(self, fault: Fault) -> str:
        if fault.id not in catalogue("play"):
            return fault.text_in(self.code)
        near = " " + self.phrase("did_you_mean", near=fault.values["near"]) if fault.values.get("near") else ""
        return (f"{fault.place}: " if fault.place else "") + self.phrase(fault.id, **fault.values) + near

    def show(self, kind: Type, value: Any) -> str:
        return self._part(Typed(kind, value), _Room())

    def _part(self, value: Any, room: _Room) -> str:
        """Everything that is worded passes here, and takes its share of the room."""
        if room.is_full:
            return CUT
        before = room.characters
        room.parts -= 1
        match value:
            case Typed():
                room.characters = most = min(before, LONGEST_VALUE)
                text = cut(self._value(value.type, value.value, room), most)
            case Message():
                text = cut(self._filled(value, room), before)
            case Name():
                text = cut(self.name(value), before)
            case _:
                text = cut(str(value), before)
        room.characters = before - len(text)
        return text

    def _items(self, kind: Type, items: Iterable[Any], room: _Room) -> Iterator[str]:
        for item in items:
            if room.is_full:
                yield CUT
                return
            yield self._part(Typed(kind, item), room) or self.options("none")[0]
            room.characters -= len(", ")

    def _value(self, kind: Type, value: Any, room: _Room) -> str:
        if value is None:
            return ""
        match kind:
            case Maybe():
                return self._value(kind.item, value, room)
            case YesNo():
                return self.options("yes" if value else "no")[0]
            case Actions() if isinstance(value, Call):
                given = (self._part(Typed(*each), room) for each in kind.given(value))
                return " ".join([self.word(kind, value.action), *filter(None, given)])
            case Choice():
                return self.word(kind, value)
            case List() if kind.secret:
                return self.phrase("face_down", count=len(value))
            case List():
                separator = "; " if isinstance(kind.item, List | Map) else ", "
                return separator.join(self._items(kind.item, value, room)) or self.options("none")[0]
            case Map():
                parts = []
                for at, text in enumerate(self._items(kind.item, value, room)):
                    parts.append((self.word(kind.key, at), text))
                    room.characters -= len(parts[-1][0])
                if kind.key.is_numbered:
                    return ("; " if any("," in text for _, text in parts) else ", ").join(map(": ".join, parts))
                between, after_key = ("; ", ": ") if any("," in text for _, text in parts) else (", ", " ")
                return between.join(map(after_key.join, parts))
            case Record():
                fields = {
                    name: Typed(part, f'"{item}"' if part == Maybe(TEXT) and item else item)
                    for (name, part), item in zip(kind.fields.items(), value, strict=True)
                }
                every = " ".join(f"{{{name}}}" for name in fields if name not in kind.hidden)
                return self._filled(Message(kind.shown or every, fields), room)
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

    def example(self, kind: Type, value: Any, whole_words: bool = False) -> str:
        """As `spell`, but for the screen, so it may be cut."""
        return self.spell(kind, value, whole_words, LONGEST_VALUE)

    def spell(self, kind: Type, value: Any, whole_words: bool = False, room: int = sys.maxsize) -> str:
        """A short way to type the value."""
        if value is None or value == ():
            return self.options("none")[0]
        match kind:
            case Maybe():
                return self.spell(kind.item, value, whole_words, room)
            case Actions() if isinstance(value, Call):
                given = (self.spell(part, item, whole_words, room) for part, item in kind.given(value))
                return f"{self.word(kind, value.action)}({', '.join(given)})"
            case Choice():
                letters = [mark for mark in self.letters(kind, value) if not whole_words and not mark.isdigit()]
                return letters[0] if letters else self.word(kind, value)
            case Record():
                fields = dict(zip(kind.fields, value, strict=True))
                form = kind.forms[0] if kind.forms else map(Slot, kind.fields)
                slots = [(name, text) for name, text in form if not (name and text) or fields[name]]
                spelt = (text or self.spell(kind.fields[name], fields[name], room=room) for name, text in slots)
                pieces = list(fitting(spelt, room))
                return _joined([piece for piece in pieces if piece], tight=len(pieces) < 3 or len(pieces[0]) == 1)
            case List() | Map():
                pieces = list(fitting((self.spell(kind.item, item, whole_words, room) for item in value), room))
                short = isinstance(kind, List) and kind.size and isinstance(kind.item, Choice)
                if short and all(len(piece) == 1 for piece in pieces):
                    return "".join(pieces)
                is_ragged = isinstance(kind.item, List) and not kind.item.size
                return (", " if is_ragged or any(" " in piece for piece in pieces) else " ").join(pieces)
        return str(value) if isinstance(kind, Number) else self.show(kind, value)


def _joined(pieces: list[str], tight: bool) -> str:
    text = ""
    for piece in pieces:
        apart = not tight or text[-1:].isdigit() == piece[0].isdigit() or len(piece) > 2
        text += f" {piece}" if apart and text else piece
    return text


ENGLISH = Wording()
