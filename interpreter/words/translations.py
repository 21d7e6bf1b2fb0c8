"""Finds a language's words for a ruleset, and checks that they are complete and current."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ..core.checker.value_reader import fold
from ..core.faults import MOST_REPORTED, AutomaError, Report, Vocabulary, unknown
from ..core.messages import phrase, placeholders
from ..core.reading.document import Node, is_broken
from ..core.reading.merge import Merged
from ..core.reading.schema import validate
from ..core.reading.yaml_reader import read_yaml
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice
from .catalogue import ids_by_english, own_languages
from .wording import Wording


def languages(rules: Ruleset | None = None) -> list[str]:
    return ["en", *sorted({*own_languages(), *(rules.merged.translations if rules else ())} - {"en"})]


def nearest_language(rules: Ruleset, code: str) -> str:
    """The wanted language may be one that neither the program nor these rules speak."""
    return code if code in languages(rules) else "en"


def _documents(merged: Merged | None, code: str, report: Report) -> Iterator[Node]:
    for name, text in merged.translations.get(code, []) if merged else ():
        with report.catching():
            document = read_yaml(name, text, report)
            validate(document, "translation", report)
            if not is_broken(document):
                yield document


def wording_for(rules: Ruleset | None, code: str) -> Wording:
    if code not in languages(rules):
        raise unknown(phrase("noun_language"), code, languages(rules), None)
    return wording_of(rules.merged if rules else None, code)


def wording_of(merged: Merged | None, code: str) -> Wording:
    report = Report()
    documents = [document.plain() for document in _documents(merged, code, report)]
    report.stop_if_failed()
    return Wording(documents, code, merged.titles if merged else None)


def best_wording(merged: Merged | None, code: str) -> Wording:
    """For faults and reports, which a faulty translation must not hide."""
    try:
        return wording_of(merged, code)
    except AutomaError:
        return Wording(code=code)


def nearest_wording(rules: Ruleset, code: str) -> Wording:
    return wording_for(rules, nearest_language(rules, code))


def for_taps(wording: Wording, rules: Ruleset) -> Wording:
    return wording.for_taps(rules.looks.texts)


def changed_letters(rules: Ruleset, earlier: str, wording: Wording) -> list[str]:
    """The notice for a change of language: what a player may type from habit, and would be read as another value."""
    if earlier == wording.code or earlier not in languages(rules):
        return []
    try:
        old = wording_for(rules, earlier)
    except AutomaError:
        return []  # a broken translation must not keep the game from going on in another language
    changes = []
    for kind in (each for each in rules.types.values() if isinstance(each, Choice)):
        now = _meanings(kind, wording)
        changes += [
            wording.phrase(
                "letter_changed", letter=typed, now=wording.word(kind, now[typed]), before=wording.word(kind, before)
            )
            for typed, before in _meanings(kind, old).items()
            if now.get(typed, before) != before
        ]
    return [wording.phrase("letters_changed", changes="; ".join(dict.fromkeys(changes)))] if changes else []


def _meanings(kind: Choice, wording: Wording) -> dict[str, int]:
    """What each word, letter and initial is read as. A word beats a letter, and a letter beats an initial."""
    indexes = range(len(kind.values))[::-1]  # of two values with one spelling, the first wins
    words = {fold(wording.word(kind, index)): index for index in indexes}
    counts = Counter(word[:1] for word in words)
    initials = {word[:1]: index for word, index in words.items() if counts[word[:1]] == 1}
    letters = {fold(letter): index for index in indexes for letter in wording.letters(kind, index)}
    return dict(sorted((initials | letters | {fold(kind.values[index]): index for index in indexes} | words).items()))


def _has_words(sentence: str) -> bool:
    return any(map(str.isalpha, _without_keys(sentence)))


def _without_keys(text: str) -> str:
    for slot in placeholders(text):
        text = text.replace("{" + slot.key, "", 1)
    return text


def compare_translations(rules: Ruleset, written: set[str], covered: Mapping[str, set[str]], report: Report) -> None:
    """`written` has the sentences of all files, in force or not. `covered` has the files that each language is for."""
    sentences = [(text, place) for text, place in rules.sentences() if _has_words(text)]
    current = {text for text, _ in sentences} | set(ids_by_english()) | set(filter(_has_words, written))
    vocabulary = Vocabulary(sorted(current))
    for code in rules.merged.translations:
        documents, files = list(_documents(rules.merged, code, report)), covered[code]
        for document in documents:
            _check_entries(document, current, vocabulary, report)
            _check_values(document, rules, report)
        wording = Wording([document.plain() for document in documents], code)
        for text, place in sentences if documents else ():
            if place and place.file in files and text not in wording.texts and text != rules.title:
                report.warn("untranslated", place, language=code, file=documents[0].source.name)
        for name, kind in rules.types.items():
            declared = rules.sections["types"][name]
            if isinstance(kind, Choice) and documents and declared.place and declared.place.file in files:
                words = [value for value in kind.values if not value.isdigit()]
                if lacking := [value for value in words if (kind.name, value) not in wording.values]:
                    report.warn(
                        "untranslated_values", declared.place, language=code, values=", ".join(lacking), name=name
                    )


def _stale(entry: Node, source: str, current: Vocabulary, report: Report) -> None:
    if len(report.faults) < MOST_REPORTED:  # a guess is dear, and a full report would drop it
        report.warn("stale_translation", entry.key_place, near=current.nearest(source))


def _check_entries(document: Node, current: set[str], vocabulary: Vocabulary, report: Report) -> None:
    for source, entry in document["texts"].items():
        if source not in current:
            _stale(entry, source, vocabulary, report)
            continue
        own = {slot.key: slot for slot in placeholders(source)}
        shown = {slot.key for slot in placeholders(source) if not slot.choices}
        for slot in placeholders(entry.text):
            if slot.key not in own:
                report.unknown(phrase("noun_placeholder"), slot.key, own, entry.at(slot.offset))
        if entry and (lacking := shown - {slot.key for slot in placeholders(entry.text)}):
            report.error("lost_placeholder", entry.place, key=min(lacking))


def _check_values(document: Node, rules: Ruleset, report: Report) -> None:
    for name, values in document["values"].items():
        kind, taken = rules.types.get(name), dict[str, str]()
        if not isinstance(kind, Choice):
            continue
        known, vocabulary = set(kind.values), Vocabulary(kind.values)
        for value, words in values.items():
            if value not in known and not rules.merged.variants:
                _stale(words, value, vocabulary, report)
            for word in words:
                if taken.setdefault(fold(word.text), value) != value:
                    report.error("same_letters", word.place, word=word.text, one=taken[fold(word.text)], other=value)
