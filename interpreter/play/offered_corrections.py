"""The corrections that a question offers. A note means what it meant in the language that it was typed in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ..core.faults import AutomaError
from ..words.translations import languages, wording_for
from .correction_reader import CORRECTION, Correction, CorrectionReader
from .corrections import value_at
from .history import History, Input, Move

MOST_OFFERS = 50
Place = tuple[str | int, ...]


def _notes_in(value: Any) -> Iterator[str]:
    """The texts within an encoded value that look like corrections."""
    if isinstance(value, str) and CORRECTION.fullmatch(value):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _notes_in(part)


def _notes(typed: Mapping[str, Any]) -> list[str]:
    """Of an answer, a command or one correction."""
    return list(_notes_in([typed.get(key) for key in ("answer", "arguments", "value")]))


def _amount(correction: Mapping[str, Any]) -> int:
    """What it adds to a number."""
    value = correction["value"]
    return {"+": value, "-": -value, "=": 0}[correction["sign"]] if type(value) is int else 0


def _changes(before: Move, move: Move) -> dict[Place, int]:
    places = {tuple(correction["path"]) for correction in move.input.get("corrections", ())}
    values = {place: (value_at(before.after.state, place), value_at(move.after.state, place)) for place in places}
    return {place: new - old for place, (old, new) in values.items() if type(old) is type(new) is int}


class Offers:
    def __init__(self, history: History, corrections: CorrectionReader) -> None:
        self.history = history
        self.corrections = corrections
        self.language = corrections.wording.code
        self._readers = {self.language: corrections}

    def with_language(self, entry: Input) -> Input:
        """The input, with the language beside any note in it."""

        def marked(typed: Mapping[str, Any]) -> Mapping[str, Any]:
            return {**typed, "lang": self.language} if _notes(typed) else typed

        if "corrections" in entry:
            return {**entry, "corrections": list(map(marked, entry["corrections"]))}
        return marked(entry)

    def pending(self) -> list[tuple[str, Correction]]:
        """The pending question's offers that are corrections, less those already made at it."""
        texts = [text for text in self.history.now.offers[:MOST_OFFERS] if text and CORRECTION.fullmatch(text)]
        found = [offer for text in texts for offer in self._read(text)]
        changes = Counter[Place]()  # what the other corrections have added to each number
        for before, move in self._lines_at_the_question() if found else ():
            changes.update(_changes(before, move))
            for typed in move.input.get("corrections", ()):
                if same := next((each for each in found if each[1].items() <= typed.items()), None):
                    found.remove(same)
                    changes[tuple(typed["path"])] -= _amount(typed)
        # A number may have been tapped up in steps, entered as a total, or changed for several notes at once.
        for place, change in changes.items():
            own = [each for each in found if tuple(each[1]["path"]) == place and _amount(each[1])]
            for made in (*([each] for each in own), own):
                if change and change == sum(_amount(offer) for _, offer in made):
                    for each in made:
                        found.remove(each)
                    break
        return found

    def _lines_at_the_question(self) -> Iterator[tuple[Move, Move]]:
        """Each after the move before it, the latest first."""
        for move, before in pairwise(reversed(self.history.moves)):
            if not move.in_between:
                return
            yield before, move

    def _read(self, text: str) -> list[tuple[str, Correction]]:
        for code in self._languages_of(text):
            with suppress(AutomaError):
                if code not in self._readers:
                    self._readers[code] = CorrectionReader(self.history, wording_for(self.history.rules, code))
                found = self._readers[code].read(text)
                if code == self.language:
                    return found
                return [(self.corrections.writer.correction(correction), correction) for _, correction in found]
        return []

    def _languages_of(self, text: str) -> list[str]:
        """The rules' own texts do not say theirs, and neither do notes in the first saves."""
        for move in reversed(self.history.moves):
            for typed in (move.input, *move.input.get("corrections", ())):
                if "lang" in typed and text in _notes(typed):
                    return [str(typed["lang"])]
        return [self.language, *languages(self.history.rules)]
