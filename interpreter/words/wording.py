"""Names, values and messages in one language. Whatever a translation lacks keeps the ruleset's own words."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from ..core.faults import Fault
from ..core.messages import (
    Capital,
    Label,
    Message,
    Name,
    Phrase,
    Placeholder,
    capitalised,
    catalogue,
    phrase,
    placeholders,
    segments,
)
from ..core.tree.actions import Actions, Call
from ..core.tree.types import (
    ANY,
    ORDINAL,
    TEXT,
    YES_NO,
    Choice,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Slot,
    Type,
    Typed,
    YesNo,
)

WORD = re.compile(r"[^\W\d]\w*")
WORD_OR_QUOTED = re.compile(rf"""'[^']*'|"[^"]*"|{WORD.pattern}""")
SPACES = re.compile("  +")
LINE_BREAK = re.compile(r" *\n\s*")
# The most characters of one value, one message and one reply. Nobody reads more.
LONGEST_VALUE = 10_000
LONGEST_SHOWN = 12_000
LONGEST_REPLY = 200_000
CUT = "..."
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


class Piece(NamedTuple):
    """A stretch of text, and the value that it shows. Mere words have None."""

    text: str
    value: Any = None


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


def _text(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _chosen(text: str, values: Mapping[str, Any], room: _Room) -> Iterator[str | Placeholder]:
    """The segments of a sentence, with the wording that each `{key|one|other}` chooses in its place."""
    for segment in segments(text):
        if isinstance(segment, str) or not segment.choices:
            yield segment
            continue
        room.parts -= 1
        match values.get(segment.key):
            case Typed(Choice(), value):
                index = value or 0
            case Typed(_, value):
                index = value != 1
            case list() as items:
                index = len(items) != 1
            case value:
                index = value != 1
        yield from _chosen(segment.choices[min(index, len(segment.choices) - 1)], values, room)


def _append(pieces: list[Piece], new: Piece, contractions: Mapping[tuple[str, ...], str] | None = None) -> None:
    """Words join the words before them. A value that comes to nothing leaves no double space."""
    if pieces and pieces[-1].text.endswith(" "):
        new = new._replace(text=new.text.lstrip(" "))
    if not new.text:
        return
    if not pieces or pieces[-1].value is not None or new.value is not None:
        pieces.append(new)
        return
    before, after = pieces.pop().text, new.text
    if contractions and before.endswith(" ") and (first := WORD.match(after)):
        last = before[:-1].rpartition(" ")[2]
        if joined := contractions.get((last, first[0])):
            before, after = before.removesuffix(f"{last} ") + joined, after[first.end() :]
    pieces.append(Piece(before + after))


def _stripped(pieces: list[Piece]) -> list[Piece]:
    if pieces:
        pieces[0] = pieces[0]._replace(text=pieces[0].text.lstrip())
        pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip())
    return pieces


def _cut_pieces(pieces: list[Piece], most: int) -> list[Piece]:
    whole = _text(pieces)
    left, kept = cut(whole, most), list[Piece]()
    if left == whole:
        return [piece for piece in pieces if piece.text]
    for piece in pieces:
        if len(piece.text) > len(left) - len(CUT):
            return [*kept, piece._replace(text=left)]
        kept.append(piece)
        left = left[len(piece.text) :]
    return kept


def type_phrase(kind: Type, many: bool = False) -> Phrase:
    """`a list of card`. The items of a list are named in the plural."""
    match kind:
        case Choice() | Record():
            return phrase("type_named", many=many, name=kind.name, vowel=kind.name[:1] in "aeiou")
        case List() if kind.item is ANY:
            return phrase("type_empty_list", many=many)
        case List():
            return phrase("type_list", many=many, items=type_phrase(kind.item, many=True))
        case Map():
            return phrase("type_map", item=type_phrase(kind.item, many), key=kind.key.name)
        case Maybe() if kind.item is ANY:
            return phrase("type_none")
        case Maybe():
            return phrase("type_maybe", item=type_phrase(kind.item, many))
        case Number():
            return phrase("type_number", many=many)
    plain = {YES_NO: "type_yes_no", TEXT: "type_text", ORDINAL: "type_ordinal"}
    return phrase(plain.get(kind, "type_nothing"), many=many)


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

    def say(self, value: Any) -> str:
        """A sentence, or any value that may stand in one."""
        return _text(self._pieces(value, _Room()))

    def pieces(self, value: Any) -> list[Piece]:
        """The text of `say`, cut where each value begins and ends, also within nested sentences."""
        return self._pieces(value, _Room())

    def _pieces(self, value: Any, room: _Room) -> list[Piece]:
        """Everything that is worded passes here, and takes its share of the room."""
        if room.is_full:
            return [Piece(CUT)]
        before = most = room.characters
        room.parts -= 1
        match value:
            case Typed():
                room.characters = most = min(before, LONGEST_VALUE)
                pieces = [Piece(self._value(value.type, value.value, room), value)]
            case Message():
                pieces = self._sentence(self.text(value.text), value.values, room)
            case Phrase():
                pieces = self._sentence(self.text(catalogue("play")[value.id]), value.values, room, is_ours=True)
            case Capital():
                pieces = self._pieces(value.value, room)
                pieces[:1] = [Piece(capitalised(text), shown) for text, shown in pieces[:1]]
            case Type():
                pieces = self._pieces(type_phrase(value), room)
            case Fault():
                pieces = [Piece(value.message_in(self.code))]
            case Label():
                pieces = [Piece(self.label(value), value)]
            case Name():
                pieces = [Piece(self.name(value), value)]
            case list() | tuple():
                pieces = self._listed(value, room)
            case _:
                pieces = [Piece("" if value is None else str(value), value)]
        pieces = _cut_pieces(pieces, most)
        room.characters = before - sum(len(piece.text) for piece in pieces)
        return pieces

    def _listed(self, items: Iterable[Any], room: _Room) -> list[Piece]:
        pieces: list[Piece] = []
        for item in items:
            is_last = room.is_full
            for piece in [Piece(", " if pieces else ""), *self._pieces(item, room)]:
                _append(pieces, piece)
            if is_last:
                break
        return pieces

    def _sentence(self, text: str, values: Mapping[str, Any], room: _Room, is_ours: bool = False) -> list[Piece]:
        pieces: list[Piece] = []
        is_cut = False
        for segment in _chosen(text, values, room):
            if isinstance(segment, str):
                _append(pieces, Piece(SPACES.sub(" ", segment)))
            elif not is_cut:
                is_cut = room.is_full
                for piece in self._pieces(values.get(segment.key, "?"), room):
                    _append(pieces, piece, self._contractions if is_ours else None)
        return _stripped(pieces)

    @cached_property
    def _contractions(self) -> dict[tuple[str, ...], str]:
        """Words that melt together where one phrase meets the next, as `von dem=vom`."""
        pairs = (pair.partition("=") for pair in self.text(catalogue("play")["plain_contractions"]).split(","))
        return {tuple(apart.split()): joined.strip() for apart, _, joined in pairs}

    def fault(self, fault: Fault) -> str:
        if fault.id not in catalogue("play"):
            return fault.text_in(self.code)
        near = " " + self.phrase("did_you_mean", near=fault.values["near"]) if fault.values.get("near") else ""
        return (f"{fault.place}: " if fault.place else "") + self.phrase(fault.id, **fault.values) + near

    def show(self, kind: Type, value: Any) -> str:
        return self.say(Typed(kind, value))

    def _part(self, value: Any, room: _Room) -> str:
        return _text(self._pieces(value, room))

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
                return _text(self._sentence(self.text(kind.shown or every), fields, room))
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
