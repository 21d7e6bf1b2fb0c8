"""Phrases put together from other phrases, with the values in them kept apart so that they can be drawn."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby

from ..core.messages import BRACES, Message, placeholder
from ..core.tree.types import Choice, Typed
from .wording import Wording

Words = tuple[str | Typed, ...]
Filling = Words | str | Typed | int


class Phrases:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording

    def say(self, phrase_id: str, /, **values: Filling) -> Words:
        return self._filled(self.wording.template(phrase_id), values)

    def filled(self, source: str, values: Mapping[str, Filling]) -> Words:
        """Any message, in this language."""
        return self._filled(self.wording.text(source), values)

    def _filled(self, text: str, values: Mapping[str, Filling]) -> Words:
        done, words = 0, list[str | Typed]()
        for found in BRACES.finditer(text):
            words.append(text[done : found.start()])
            done = found.end()
            if found[1] is None:
                words.append(found[0][0])
                continue
            key, choices, *_ = placeholder(found)
            value = values.get(key, "?")
            words += self._filled(chosen_wording(value, choices), values) if choices else self._as_words(value)
        return (*words, text[done:])

    def _as_words(self, value: Filling) -> Words:
        if isinstance(value, Typed):
            return (self.wording.options("none")[0] if value.value is None else value,)
        return (str(value),) if isinstance(value, str | int) else value

    def joined(self, phrase_id: str, several: Iterable[Words]) -> Words:
        """`a, b and c`: commas, and the phrase between the last two. What repeats is said once."""
        *first, last = list({self.text(each): each for each in several if each}.values()) or [()]
        if not first:
            return last
        one = tuple(piece for each in first for piece in (", ", *each))[1:]
        return self.say(phrase_id, one=one, other=last)

    @cached_property
    def _contractions(self) -> dict[str, str]:
        pairs = (pair.partition("=") for pair in self.wording.phrase("contractions").split(","))
        return {apart.strip(): joined.strip() for apart, _, joined in pairs if apart.strip()}

    @cached_property
    def _apart(self) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, self._contractions))})\b")

    def _smoothed(self, text: str) -> str:
        if self._contractions:
            text = self._apart.sub(lambda found: self._contractions[found[0]], text)
        return text.replace("{", "{{").replace("}", "}}")

    def message(self, words: Words) -> Message:
        text, values = "", dict[str, Typed]()
        for is_text, run in groupby(words, lambda piece: isinstance(piece, str)):
            pieces = list(run)
            if is_text:
                text += self._smoothed("".join(map(str, pieces)))
            for value in pieces:
                if isinstance(value, Typed):
                    text += f"{{{len(values)}}}"
                    values[str(len(values))] = value
        return Message(text, values)

    def text(self, words: Words) -> str:
        return self.wording.say(self.message(words))


def chosen_wording(value: Filling, choices: list[str]) -> str:
    kind, chooser = value if isinstance(value, Typed) else (None, value)
    index = chooser if isinstance(kind, Choice) and isinstance(chooser, int) else int(chooser != 1)
    return choices[min(index, len(choices) - 1)]
