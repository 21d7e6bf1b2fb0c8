"""Names, values and messages in one language. Whatever a translation lacks keeps the ruleset's own words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from ..core.checker.lexicon import Lexicon
from ..core.faults import Fault
from ..core.messages import (
    CUT,
    LONGEST_SHOWN,
    LONGEST_VALUE,
    Capital,
    Label,
    Message,
    Name,
    Phrase,
    Placeholder,
    capitalised,
    cut,
    phrase,
    placeholders,
    segments,
    spaced,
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
    Type,
    Typed,
    YesNo,
)
from .catalogue import catalogue, fault_catalogue, ids_by_english

WORD = re.compile(r"[^\W\d]\w*")
WORD_OR_QUOTED = re.compile(rf"""'[^']*'|"[^"]*"|{WORD.pattern}""")
SPACES = re.compile("  +")
LINE_BREAK = re.compile(r" *\n\s*")
BY_TAPS = "by_taps_"
KEYWORD = "keyword_"
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


class Piece(NamedTuple):
    """A stretch of text, and the value that it shows. Mere words have None."""

    text: str
    value: Any = None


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


def _message(fault: Fault) -> Message:
    """What is wrong, and the remarks that any fault may have."""
    sentences = [fault.statement]
    if near := fault.values.get("near"):
        sentences.append(phrase("did_you_mean" if fault.id in catalogue() else "did_you_write", near=near))
    if again := fault.values.get("again"):
        sentences.append(phrase("used_again", count=again))
    return spaced(*sentences)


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


def _keys(text: str) -> set[str]:
    return {slot.key for slot in placeholders(text)}


class Wording(Lexicon):
    def __init__(
        self, translations: Iterable[Mapping[str, Any]] = (), code: str = "en", titles: Mapping[str, str] | None = None
    ) -> None:
        super().__init__()
        self.code = code
        self.titles = titles or {}  # of the variants that have one
        self.texts: dict[str, str] = {}  # authors' sentences, by their text
        self.translated = {} if code == "en" else dict(catalogue(code))  # ours, by id
        self.names = {key.removeprefix(KEYWORD): word for key, word in self.translated.items() if KEYWORD in key}
        for each in translations:
            self._add_texts(each.get("texts") or {})
            self.names |= {name: str(word) for name, word in (each.get("names") or {}).items() if word}
            for kind, values in (each.get("values") or {}).items():
                for value, words in values.items():
                    self.values[kind, value] = list(map(str, words if isinstance(words, list) else [words]))

    def _add_texts(self, texts: Mapping[str, Any]) -> None:
        for source, text in ((source, str(text)) for source, text in texts.items() if text):
            # A text that repeats its values over and over could make a nested value grow without bound.
            if _values(text) > _values(source) + 2:
                continue
            self.texts[source] = text
            for phrase_id in ids_by_english().get(source, ()):
                # Since that release, the sentence may have gone, or have other values.
                if phrase_id in catalogue() and _keys(text) <= _keys(catalogue()[phrase_id]):
                    self.translated[phrase_id] = text

    def text(self, source: str) -> str:
        """An author's sentence."""
        if source not in self.texts and (ids := ids_by_english().get(source)):  # the old checker's
            return self.translated.get(ids[-1], source)
        return self.texts.get(source, source)

    def template(self, phrase_id: str) -> str:
        """One of ours. Only a fault's hint may be missing."""
        if text := self.translated.get(phrase_id) or catalogue().get(phrase_id):
            return text
        if phrase_id.removesuffix(".hint") in catalogue():
            return ""
        text = fault_catalogue(self.code).get(phrase_id) or fault_catalogue().get(phrase_id)
        return text or ("" if phrase_id.endswith(".hint") else phrase_id)

    def for_taps(self, questions: Mapping[str, str]) -> "Wording":
        """With the app's words for what speaks of typing or of the terminal, unless that would lose a translation."""
        new = copy(self)
        new.texts, new.translated = dict(self.texts), dict(self.translated)
        for typed, tapped in questions.items():
            if tapped in self.texts or typed not in self.texts:
                new.texts[typed] = self.text(tapped)
        for tapped in (each for each in catalogue() if each.startswith(BY_TAPS)):
            typed = tapped.removeprefix(BY_TAPS)
            if tapped in self.translated or typed not in self.translated:
                new.translated[typed] = self.template(tapped)
        return new

    def variant(self, id_: str) -> str:
        return self.text(self.titles[id_]) if id_ in self.titles else self.name(id_)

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
        return self.show(kind, index) if isinstance(index, Call) else super().word(kind, index)

    def options(self, word_id: str) -> list[str]:
        """The ways to type one of the program's words: this language's, then the English ones."""
        own = self.template(word_id).split(", ")
        return own + [word for word in catalogue()[word_id].split(", ") if word not in own and len(word) > 1]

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
                pieces = self._sentence(self.template(value.id), value.values, room, is_ours=True)
            case Capital():
                pieces = self._pieces(value.value, room)
                if pieces and type(pieces[0].value) is not str:  # somebody's own text stays as it is
                    pieces[0] = pieces[0]._replace(text=capitalised(pieces[0].text))
            case Type():
                pieces = self._pieces(type_phrase(value), room)
            case Fault():
                pieces = self._pieces(Capital(_message(value)), room)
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
                _append(pieces, Piece(segment if is_ours else SPACES.sub(" ", segment)))
            elif not is_cut:
                is_cut = room.is_full
                for piece in self._pieces(values.get(segment.key, "?"), room):
                    _append(pieces, piece, self._contractions if is_ours else None)
        return _stripped(pieces)

    @cached_property
    def _contractions(self) -> dict[tuple[str, ...], str]:
        """Words that melt together where one phrase meets the next, as `von dem=vom`."""
        pairs = (pair.partition("=") for pair in self.template("contractions").split(","))
        return {tuple(apart.split()): joined.strip() for apart, _, joined in pairs}

    def legend(self, kind: Type) -> list[str]:
        """What can be typed for each choice within a type."""
        match kind:
            case Choice() | YesNo():
                return [self.choices(kind)]
            case Record():
                slots = [kind.fields[name] for name, mark in kind.forms[0] if name and not mark]
                return list(dict.fromkeys(line for part in slots for line in self.legend(part)))
            case Map():
                keys = [self.word(kind.key, at) for at in range(len(kind.key.values))]
                return [self.phrase("in_order", keys=keys), *self.legend(kind.item)]
            case List() | Maybe():
                return self.legend(kind.item)
        return []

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


ENGLISH = Wording()
