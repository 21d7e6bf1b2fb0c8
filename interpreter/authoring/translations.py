"""Checks that a ruleset's translations are complete and current."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress

from ..core.checker.value_reader import fold
from ..core.faults import MOST_REPORTED, AutomaError, Report, Vocabulary
from ..core.messages import phrase, placeholders
from ..core.reading.files import RulesFile, Translation
from ..core.reading.spans import Span
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice
from ..words.catalogue import Language, ids_by_english
from . import search_paths
from .files import DISK, Disk, File, display_name


def check_translations(rules: Ruleset, report: Report, disk: Disk = DISK) -> None:
    """A game's translation also covers its parts and the variants in its folder, whether or not they are in force."""
    game, *variants = rules.merged.files
    games_own = [File(path, disk) for path in (game, *rules.merged.parts)] + search_paths.beside(disk, game, "variants")
    written: set[str] = set()
    for file in games_own + [File(path, disk) for path in variants]:
        with suppress(AutomaError):
            written |= RulesFile.read("", file.read_text()).sentences()
    covered: dict[str, set[str]] = defaultdict(set)
    for path in rules.merged.files:
        for translation in search_paths.translations(disk, path):
            names = [file.name for file in games_own] if path == game else [display_name(path)]
            covered[translation.path.stem].update(names)
    _compare(rules, written, covered, report)


def _has_words(sentence: str) -> bool:
    return any(map(str.isalpha, _without_keys(sentence)))


def _without_keys(text: str) -> str:
    for slot in placeholders(text):
        text = text.replace("{" + slot.key, "", 1)
    return text


def _texts_in(value: object) -> Iterator[str]:
    """What cards say may be translated, and need not be."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _texts_in(part)


def _compare(rules: Ruleset, written: set[str], covered: Mapping[str, set[str]], report: Report) -> None:
    """`written` has the sentences of all files, in force or not. `covered` has the files that each language is for."""
    former = rules.merged.former_sentences()  # no language needs these
    sentences = [(text, place) for text, place in rules.sentences() if _has_words(text) and text not in former]
    current = {text for text, _ in sentences} | set(ids_by_english()) | set(filter(_has_words, written))
    current.update(_texts_in(tuple(table.rows for table in rules.data.values())))
    vocabulary = Vocabulary(sorted(current))
    for code in rules.merged.translations:
        documents, files = list(rules.merged.translated(code, report)), covered[code]
        for document in documents:
            _check_entries(document, current, vocabulary, report)
            _check_values(document, rules, report)
        language = Language([document.plain for document in documents], code)
        for text, place in sentences if documents else ():
            if place and place.file in files and text not in language.texts and text != rules.title:
                report.warn("untranslated", place, language=code, file=documents[0].file)
        for name, kind in rules.types.items():
            declared = rules.sections["types"][name]
            if isinstance(kind, Choice) and documents and declared.place and declared.place.file in files:
                words = [value for value in kind.values if not value.isdigit()]
                if lacking := [value for value in words if (kind.name, value) not in language.values]:
                    report.warn(
                        "untranslated_values", declared.place, language=code, values=", ".join(lacking), name=name
                    )


def _stale(name: Span, current: Vocabulary, report: Report) -> None:
    if len(report.faults) < MOST_REPORTED:  # a guess is dear, and a full report would drop it
        report.warn("stale_translation", name.origin, near=current.nearest(name.written))


def _check_entries(document: Translation, current: set[str], vocabulary: Vocabulary, report: Report) -> None:
    for entry in document.texts():
        if entry.key.written not in current:
            _stale(entry.key, vocabulary, report)
            continue
        own, used = list(placeholders(entry.key.written)), list(placeholders(entry.written))
        keys = dict.fromkeys(slot.key for slot in own)
        for slot in used:
            if slot.key not in keys:
                report.unknown(phrase("noun_placeholder"), slot.key, keys, entry.at(slot.offset))
        lacking = {slot.key for slot in own if not slot.choices} - {slot.key for slot in used}
        if entry.written and lacking:
            report.error("lost_placeholder", entry.origin, key=min(lacking))


def _check_values(document: Translation, rules: Ruleset, report: Report) -> None:
    for name, kind in rules.types.items():
        if not isinstance(kind, Choice):
            continue
        known, vocabulary, taken = set(kind.values), Vocabulary(kind.values), dict[str, str]()
        for value, words in document.values(name):
            if value.written not in known and not rules.merged.variants:
                _stale(value, vocabulary, report)
            for word in words:
                if (first := taken.setdefault(fold(word.written), value.written)) != value.written:
                    report.error("same_letters", word.origin, word=word.written, one=first, other=value.written)
