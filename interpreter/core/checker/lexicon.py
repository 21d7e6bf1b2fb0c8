"""How names and values are typed. These are the rules' own spellings; `Wording` adds a language's."""

import sys
from typing import Any

from ..messages import LONGEST_VALUE, fitting
from ..tree.actions import Actions, Call
from ..tree.types import Choice, List, Map, Maybe, Record, Slot, Type, YesNo

# The first of each is the one that is shown.
WORDS = {
    "yes": ["yes", "y", "true"],
    "no": ["no", "n", "false"],
    "none": ["none", "nothing", "nobody"],
    "word_and": ["and"],
}


class Lexicon:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.values: dict[tuple[str, str], list[str]] = {}  # by type and value: its word, and then its letters

    def options(self, word_id: str) -> list[str]:
        return WORDS[word_id]

    def name(self, name: str) -> str:
        parts = name.split(".")
        words = [self.names.get(part, part) for part in parts]
        if len(parts) > 1 and (side := self.values.get(("side", parts[0]))):  # a bot's own thing
            words[0] = side[0]
        return ".".join(words)

    def label(self, name: str) -> str:
        return self.name(name).replace("_", " ").strip()

    def word(self, kind: Choice, index: int | Call) -> str:
        own = self.values.get((kind.name, kind.name_of(index)))
        return own[0] if own else self.label(kind.name_of(index))

    def letters(self, kind: Choice, index: int) -> list[str]:
        """A translated value has its language's letters alone, since `l` cannot mean two things."""
        own = self.values.get((kind.name, kind.values[index]))
        return own[1:] + [mark for mark in kind.letters[index] if not mark.isalpha()] if own else kind.letters[index]

    def choices(self, kind: Choice | YesNo) -> str:
        """All that can be typed for it."""
        if isinstance(kind, YesNo):
            return f"{self.options('yes')[0]}, {self.options('no')[0]}"
        entries = []
        for index in range(len(kind.values)):
            word, letters = self.word(kind, index), self.letters(kind, index)
            entries.append(f"{letters[0]} = {word}" if letters and len(letters[0]) < len(word) else word)
        if isinstance(kind, Actions):
            entries += [f"{self.word(kind, index)}(...)" for index in range(len(kind.values), len(kind.names))]
        return ", ".join(entries)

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
            case YesNo():
                return self.options("yes" if value else "no")[0]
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
        return str(value)


def _joined(pieces: list[str], tight: bool) -> str:
    text = ""
    for piece in pieces:
        apart = not tight or text[-1:].isdigit() == piece[0].isdigit() or len(piece) > 2
        text += f" {piece}" if apart and text else piece
    return text


AS_WRITTEN = Lexicon()
