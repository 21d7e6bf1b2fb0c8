"""Our own sentences by id, in one folder of messages/ for each language, and what authors' translations add.

An entry is `id: text`. A fault's is `id: [message, hint]`, and its hint has the id `ID.hint`.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import yaml

from ..core.checker.lexicon import Lexicon
from ..core.messages import placeholders
from ..core.reading.schema import descriptions
from ..core.reading.yaml_loader import FAST_LOADER

MESSAGES = Path(__file__).with_name("messages")
WORD = re.compile(r"[^\W\d]\w*")
BY_TAPS = "by_taps_"
KEYWORD = "keyword_"
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


@cache
def own_languages() -> list[str]:
    return ["en", *sorted(path.name for path in MESSAGES.iterdir() if path.is_dir() and path.name != "en")]


def _read(code: str, pattern: str) -> dict[str, str]:
    entries: dict[str, str] = {}
    for path in sorted((MESSAGES / code).glob(pattern)) if code in own_languages() else ():
        # Composing takes half as long as loading, and every start waits for it.
        root = yaml.compose(path.read_text("utf-8"), FAST_LOADER)
        for key, entry in root.value if root else ():
            texts = [entry.value] if isinstance(entry.value, str) else [each.value for each in entry.value]
            entries.update(zip((key.value, f"{key.value}.hint"), texts, strict=False))
    return entries


@cache
def catalogue(code: str = "en") -> dict[str, str]:
    """What is said in play, and may be translated by an author."""
    return _read(code, "[a-z]*.yaml")


@cache
def fault_catalogue(code: str = "en") -> dict[str, str]:
    """What is said about files. It is most of the text, so it is read only when it is needed."""
    entries = _read(code, "faults/[a-z]*.yaml")
    return entries | descriptions() if code == "en" else entries


@cache
def ids_by_english() -> dict[str, list[str]]:
    """Authors' files name our sentences by their English: today's, or that of any release."""
    ids: dict[str, list[str]] = json.loads((MESSAGES / "released.json").read_text("utf-8"))
    for phrase_id, text in catalogue().items():
        ids.setdefault(text, []).append(phrase_id)
    return ids


class Language(Lexicon):
    """The words that a language has. Whatever a translation lacks keeps the ruleset's own words, or our English."""

    def __init__(
        self, translations: Iterable[Mapping[str, Any]] = (), code: str = "en", titles: Mapping[str, str] | None = None
    ) -> None:
        super().__init__()
        self.code = code
        self.retold: Callable[[str], str] = str  # a player's note that is an effect, in words
        self.titles = titles or {}  # of the variants that have one
        self.texts: dict[str, str] = {}  # authors' sentences, by their text
        self.translated = dict[str, str]()  # ours, by id
        if code != "en":  # other languages inflect an ordinal, so their translations add its ending to the figure
            self.translated = {"ordinal": "{number}"} | catalogue(code)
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
        return self.texts.get(source, source)

    def template(self, phrase_id: str) -> str:
        """One of ours. Only a fault's hint may be missing."""
        if text := self.translated.get(phrase_id) or catalogue().get(phrase_id):
            return text
        if phrase_id.removesuffix(".hint") in catalogue():
            return ""
        text = fault_catalogue(self.code).get(phrase_id) or fault_catalogue().get(phrase_id)
        return text or ("" if phrase_id.endswith(".hint") else phrase_id)

    def for_taps(self, questions: Mapping[str, str]) -> Self:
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

    def side(self, name: str) -> str:
        return self.values.get(("side", name), [self.label(name)])[0]

    def word_for_word(self, line: str) -> str:
        """A sample of what may be typed."""
        words = {value: own[0] for (_, value), own in self.values.items()} | self.names
        return WORD.sub(lambda word: words.get(word[0], word[0]).replace(" ", "_"), line)

    @cached_property
    def _with_umlauts(self) -> dict[str, str]:
        known = [*self.names.values(), *(word for words in self.values.values() for word in words)]
        return {plain: word for word in known if (plain := word.lower().translate(UMLAUTS)) != word.lower()}

    def respelt(self, line: str) -> str:
        """Put this language's umlauts back into words that were typed without them, as `ae`."""
        return WORD.sub(lambda word: self._with_umlauts.get(word[0].lower(), word[0]), line)

    def digits(self, english: str) -> str:
        """`1,250.5` with this language's signs."""
        return english.translate(str.maketrans(".,", self.template("point_and_comma")))

    def options(self, word_id: str) -> list[str]:
        """The ways to type one of the program's words: this language's, then the English ones."""
        own = self.template(word_id).split(", ")
        return own + [word for word in catalogue()[word_id].split(", ") if word not in own and len(word) > 1]

    @cached_property
    def _articles(self) -> dict[str, str]:
        rows = (row.partition("=") for row in self.template("articles").split(","))
        return {noun: article.strip() for article, _, nouns in rows for noun in nouns.split()}

    def article(self, noun: str, sort: str, many: bool) -> tuple[str, bool]:
        """By the first word or its longest ending, and whether that is known. Else it is the words for its sort."""
        word = noun.partition(" ")[0].lower()
        for key in () if many else (word, *(f"-{word[at:]}" for at in range(len(word))[-20:])):
            if key in self._articles:
                return self._articles[key], True
        return self._articles.get(f"#{sort}{'s' * many}", ""), False

    @cached_property
    def contractions(self) -> dict[tuple[str, ...], str]:
        """Words that melt together or take a case where one phrase meets the next, as `von das=vom`."""
        pairs = (pair.partition("=") for pair in self.template("contractions").split(","))
        return {tuple(apart.split()): joined.strip() for apart, _, joined in pairs}


def _values(text: str) -> int:
    return sum(not slot.choices for slot in placeholders(text))


def _keys(text: str) -> set[str]:
    return {slot.key for slot in placeholders(text)}
