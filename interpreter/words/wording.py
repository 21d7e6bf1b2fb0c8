"""The one renderer: sentences, values, types and faults as text in a language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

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
    segments,
    spaced,
)
from ..core.tree.actions import Actions, Call
from ..core.tree.parts import Rule
from ..core.tree.rules import Command
from ..core.tree.types import (
    ANY,
    ORDINAL,
    TEXT,
    YES_NO,
    Choice,
    GridPlaces,
    List,
    Map,
    Maybe,
    Number,
    Piles,
    Record,
    Type,
    Typed,
    YesNo,
)
from .catalogue import WORD, Language, catalogue

FULL_STOP = re.compile(r"\w[.!?]$")
SPACES = re.compile(r"(?<![\n ])  +")


class Piece(NamedTuple):
    """A stretch of text, and the value that it shows. Mere words have None."""

    text: str
    value: Any = None


class Inflected(Label):
    """A guess at an English singular or plural. A language that has no word for it shows the name as written.

    It chooses the first of two wordings if the language has the word.
    """

    written: Any

    @classmethod
    def of(cls, written: Any, form: str) -> "Inflected":
        label = cls(form)
        label.written = written
        return label


class Wording(Language):
    def pieces(self, value: Any) -> list[Piece]:
        """A sentence, or any value that may stand in one, cut where each value begins and ends."""
        return _Renderer(self).whole(value)

    def say(self, value: Any) -> str:
        return _text(self.pieces(value))

    def about(self, rule: Rule) -> str:
        """Of a setting or a command. Those that the rules need not declare have our words."""
        is_ours = not rule.body if isinstance(rule, Command) else rule.name == "bot_count" and not rule.about
        return self.phrase(f"about_{rule.name}") if is_ours else self.text(rule.about)

    def phrase(self, phrase_id: str, /, **values: Any) -> str:
        return self.say(phrase(phrase_id, **values))

    def show(self, kind: Type, value: Any) -> str:
        return self.say(Typed(kind, value))

    def plain(self, kind: Type, value: Any) -> str:
        """As `show`, but never empty."""
        return self.show(kind, value) or self.options("none")[0]

    def word(self, kind: Choice, index: int | Call) -> str:
        return self.show(kind, index) if isinstance(index, Call) else super().word(kind, index)

    def remark(self, mark: str, text: str) -> str:
        """A `ruling` or an `unchecked` fact, with its label."""
        return f"{self.phrase(f'mark_{mark}')}: {self.text(text)}"

    def footnote(self, mark: str, text: str) -> str:
        """The same, under a heading that says they are rulings."""
        return self.text(text) if mark == "ruling" else f"{self.text(text)} ({self.phrase(f'mark_{mark}')})"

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


class _Renderer:
    """Words one sentence with all that nests in it, until the room is used up."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.room = LONGEST_SHOWN  # in characters
        self.parts = 2 * LONGEST_SHOWN  # these count too, since one may come to no text at all

    @property
    def is_full(self) -> bool:
        return self.room <= 0 or self.parts <= 0

    def whole(self, value: Any) -> list[Piece]:
        return _cut_pieces(self._joined(self._pieces(value)))

    def _pieces(self, value: Any) -> list[Piece]:
        self.parts -= 1
        match value:
            case _ if self.is_full:
                return [Piece(CUT)]
            case Message():
                return self._sentence(self.language.text(value.text), value.values)
            case Phrase("the", values):
                return self._with_article(self._sentence(self.language.template("the"), values), values)
            case Phrase():
                return self._sentence(self.language.template(value.id), value.values)
            case Capital():
                pieces = self._pieces(value.value)
                return pieces if pieces and type(pieces[0].value) is str else _capitalised(pieces)
            case Type():
                return self._pieces(type_phrase(value))
            case Fault():
                pieces = self._pieces(_message(value))  # a name or a value that begins it stays as it is typed
                return pieces if pieces and pieces[0].value is not None else _capitalised(pieces)
            case Typed():
                return self._piece(self._shown(*value), value)
            case Inflected() if not self._has_form(value):
                return self._pieces(value.written)
            case Label():
                return self._piece(self.language.label(value), value)
            case Name():
                return self._piece(self.language.name(value), value)
            case list() | tuple():
                items = map(self._item, self._while_there_is_room(value))
                return [piece for item in items if item for piece in (*self._piece(", "), *item)][1:]
        return [] if value is None else self._piece(str(value), value)

    def _has_form(self, form: Inflected) -> bool:
        """`fences` may be translated as things and `fence` as an action, so the two must look like one word."""
        if self.language.code == "en" or form not in self.language.names or not isinstance(form.written, Label):
            return self.language.code == "en"
        one, many = map(self.language.name, sorted((form, form.written), key=len))
        return one[:1] == many[:1] and len(one) <= len(many) + 1

    def _with_article(self, noun: list[Piece], values: Mapping[str, Any]) -> list[Piece]:
        article, is_its_own = self.language.article(_text(noun), values["sort"], values["many"])
        if not article:
            return noun
        before = self._piece(article if article.endswith("'") else f"{article} ")
        return before + (noun if is_its_own else _capitalised(noun))

    def _piece(self, text: str, value: Any = None) -> list[Piece]:
        self.room -= len(text)
        return [Piece(text, value)] if text else []

    def _item(self, value: Any) -> list[Piece]:
        """In a list, a value of the game that is none must be seen."""
        return self._pieces(value) or self._piece(self.language.options("none")[0] if isinstance(value, Typed) else "")

    def _while_there_is_room(self, items: Iterable[Any]) -> Iterator[Any]:
        """And one more, which comes out as the mark of a cut."""
        for item in items:
            was_full = self.is_full
            yield item
            if was_full:
                return

    def _sentence(self, text: str, values: Mapping[str, Any]) -> list[Piece]:
        pieces: list[Piece] = []
        for segment in self._while_there_is_room(self._chosen(text, values)):
            if not isinstance(segment, str):
                pieces += self._pieces(values.get(segment.key, "?"))
            elif self.is_full:
                pieces.append(Piece(CUT))
            else:  # a value that comes to nothing must leave no double space
                if pieces and pieces[-1].value is not None and FULL_STOP.search(pieces[-1].text):
                    segment = segment.removeprefix(".")  # a card's text may end the sentence
                is_apart = not pieces or pieces[-1].text.endswith(" ")
                pieces += self._piece(SPACES.sub(" ", segment.lstrip(" ") if is_apart else segment))
        if pieces:
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip())
        return [piece for piece in pieces if piece.text]

    def _chosen(self, text: str, values: Mapping[str, Any]) -> Iterator[str | Placeholder]:
        """The segments of a sentence, with the wording that each `{key|one|other}` chooses in its place."""
        for segment in segments(text):
            if isinstance(segment, str) or not segment.choices:
                yield segment
            elif f"{segment.key}|0" in values:  # it is not known, so each wording is shown with its case
                for at, choice in enumerate(segment.choices):
                    if choice:
                        case = Placeholder(f"{segment.key}|{at}", [], 0)
                        yield from ("[", case, ": ", *self._chosen(choice, values), "]")
            elif isinstance(gap := values.get(segment.key), Phrase) and gap.values.get("undecided"):
                self.parts -= len(segment.choices)  # only a translation chooses here: "linken/rechten"
                yield from self._chosen("/".join(dict.fromkeys(segment.choices)), values)
            else:
                self.parts -= 1
                chooser = self._has_form(gap) if isinstance(gap, Inflected) else gap
                index = min(_choice(chooser), len(segment.choices) - 1)
                yield from self._chosen(segment.choices[index], values)

    def _joined(self, pieces: list[Piece]) -> list[Piece]:
        """Words join the words before them, and may melt into them."""
        joined = pieces[:1]
        for piece in pieces[1:]:
            if joined[-1].value is not None or (piece.value is not None and not isinstance(piece.value, Typed | Label)):
                joined.append(piece)
                continue
            before, after = joined.pop().text, piece.text
            last, first = before[:-1].rpartition(" ")[2], WORD.match(after)
            if first and before.endswith(" ") and (melted := self.language.contractions.get((last, first[0]))):
                if piece.value is None:
                    before, after = before.removesuffix(f"{last} ") + melted, after[first.end() :]
                elif (after == first[0] or isinstance(piece.value, Label)) and melted.startswith(f"{last} "):
                    after = melted.removeprefix(f"{last} ") + after[first.end() :]
            joined += [Piece(before + after)] if piece.value is None else [Piece(before), Piece(after, piece.value)]
        return joined

    def _shown(self, kind: Type, value: Any) -> str:
        """A value of the game, in a room of its own. The caller pays for the text."""
        before = self.room
        self.room = most = min(before, LONGEST_VALUE)
        text = "" if value is None else cut(self._value(kind, value), most)
        self.room = before
        return text

    def _items(self, items: Iterable[tuple[Type, Any]]) -> Iterator[str]:
        for item in self._while_there_is_room(items):
            yield _text(self._item(Typed(*item)))
            self.room -= len(", ")

    def _value(self, kind: Type, value: Any) -> str:
        language = self.language
        match kind:
            case Maybe():
                return self._value(kind.item, value)
            case YesNo():
                return language.options("yes" if value else "no")[0]
            case Actions() if isinstance(value, Call):
                given = (each for each in kind.given(value) if each[1] not in (None, ""))
                return " ".join([language.word(kind, value.action), *self._items(given)])
            case Choice():
                return language.word(kind, value)
            case List() if kind.secret:
                return _text(self._pieces(phrase("face_down", count=len(value))))
            case List():
                separator = "; " if isinstance(kind.item, List | Map) else ", "
                return separator.join(self._items((kind.item, item) for item in value)) or language.options("none")[0]
            case Map():
                parts = []
                for at, text in enumerate(self._items((kind.item, item) for item in value)):
                    parts.append((language.word(kind.key, at), text))
                    self.room -= len(parts[-1][0])
                has_commas = any("," in text for _, text in parts)
                after_key = ": " if has_commas or kind.key.is_numbered else " "
                return ("; " if has_commas else ", ").join(map(after_key.join, parts))
            case Piles():
                pile, discards = map(Typed, kind.fields.values(), value)
                return _text(self._pieces(phrase("deck", pile=pile, discards=discards)))
            case Record():
                fields = {
                    name: Typed(part, f'"{language.retold(item)}"' if part == Maybe(TEXT) and item else item)
                    for (name, part), item in zip(kind.fields.items(), value, strict=True)
                }
                every = " ".join(f"{{{name}}}" for name in fields if name not in kind.hidden)
                return _text(self._pieces(Message(kind.shown or every, fields)))
            case _ if kind is TEXT:
                return language.text(value)
        return _text(self._pieces(_ordinal(value))) if kind is ORDINAL else str(value)


class _Nth(int):
    """Chooses among wordings by their place."""


def _choice(chooser: Any) -> int:
    match chooser:
        case Typed(Choice(), index):
            return int(index or 0)
        case _Nth():
            return chooser
        case Typed(_, value):
            return bool(value != 1)
        case list():
            return len(chooser) != 1
    return bool(chooser != 1)


def _ordinal(number: int) -> Phrase:
    """The wordings are ten words, and then the figure with each of four endings."""
    ending = number % 10 if number % 10 < 4 and number // 10 % 10 != 1 else 0
    return phrase("ordinal", number=number, form=_Nth(number - 1 if 1 <= number <= 10 else 10 + ending))


def _text(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _capitalised(pieces: list[Piece]) -> list[Piece]:
    return [Piece(capitalised(text), value) for text, value in pieces[:1]] + pieces[1:]


def _cut_pieces(pieces: list[Piece]) -> list[Piece]:
    whole = _text(pieces)
    left, kept = cut(whole), list[Piece]()
    if left == whole:
        return pieces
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
        case GridPlaces():
            return phrase("type_place", many=many, name=Name(kind.name))
        case Piles():
            return phrase("type_deck", many=many)
        case Choice() | Record():
            return phrase("type_named", many=many, name=Name(kind.name), vowel=kind.name[:1] in "aeiou")
        case List() if kind.item is ANY:
            return phrase("type_empty_list", many=many)
        case List():
            return phrase("type_list", many=many, items=type_phrase(kind.item, many=True))
        case Map():
            return phrase("type_map", item=type_phrase(kind.item, many), key=Name(kind.key.name))
        case Maybe() if kind.item is ANY:
            return phrase("type_none")
        case Maybe():
            return phrase("type_maybe", item=type_phrase(kind.item, many))
        case Number():
            return phrase("type_number", many=many)
    plain = {YES_NO: "type_yes_no", TEXT: "type_text", ORDINAL: "type_ordinal"}
    return phrase(plain.get(kind, "type_nothing"), many=many)


ENGLISH = Wording()
