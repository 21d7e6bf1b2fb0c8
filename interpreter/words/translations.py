"""Finds a language's words for a ruleset."""

from collections import Counter

from ..core.checker.value_reader import fold
from ..core.faults import AutomaError, Report, unknown
from ..core.messages import phrase
from ..core.reading.merge import Merged
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice
from .catalogue import own_languages
from .wording import Wording


def languages(rules: Ruleset | None = None) -> list[str]:
    return ["en", *sorted({*own_languages(), *(rules.merged.translations if rules else ())} - {"en"})]


def nearest_language(rules: Ruleset, code: str) -> str:
    """The wanted language may be one that neither the program nor these rules speak."""
    return code if code in languages(rules) else "en"


def wording_for(rules: Ruleset | None, code: str) -> Wording:
    if code not in languages(rules):
        raise unknown(phrase("noun_language"), code, languages(rules), None)
    return wording_of(rules.merged if rules else None, code)


def wording_of(merged: Merged | None, code: str) -> Wording:
    report = Report()
    documents = [each.plain for each in merged.translated(code, report)] if merged else []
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


def changed_letters(rules: Ruleset, earlier: str, wording: Wording) -> list[str]:
    """The notice for a change of language: what a player may type from habit, and would be read as another value."""
    if earlier == wording.code:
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
