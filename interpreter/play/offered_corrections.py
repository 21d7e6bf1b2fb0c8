"""The corrections that a question offers. A note means what it meant in the language that it was typed in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ..core.faults import AutomaError
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import List, Number, Typed, present
from ..words.translations import languages, wording_for
from .allowed import listed_now
from .correction_reader import CORRECTION, Correction, CorrectionReader
from .corrections import amount_of, target, value_at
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


def _changes(rules: Ruleset, before: Move, move: Move) -> dict[Place, int]:
    paths = [tuple(correction["path"]) for correction in move.input.get("corrections", ())]
    places = [path for path in paths if isinstance(present(target(rules, path)[1]), Number)]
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
        return self._settled()[0]

    def reminders(self) -> list[str]:
        """Its offers that are only words."""
        return [text for text in self.history.now.offers[:MOST_OFFERS] if text and not self.read(text)]

    def _settled(self) -> tuple[list[tuple[str, Correction]], Counter[Place]]:
        """The offers that are left, and what corrections that were not offered have added to each number."""
        now, changes = self.history.now, Counter[Place]()
        found = [offer for text in now.offers[:MOST_OFFERS] if text for offer in self.read(text)]
        for before, move in self._lines_at_the_question() if found or (now.question and now.question.keeps) else ():
            changes.update(_changes(self.history.rules, before, move))
            for typed in move.input.get("corrections", ()):
                if same := next((each for each in found if each[1].items() <= typed.items()), None):
                    found.remove(same)
                    changes[tuple(typed["path"])] -= amount_of(typed)
        # A number may have been tapped up in steps, entered as a total, or changed for several notes at once.
        for place, change in changes.items():
            own = [each for each in found if tuple(each[1]["path"]) == place and amount_of(each[1])]
            for made in (*([each] for each in own), own):
                if change and change == sum(amount_of(offer) for _, offer in made):
                    for each in made:
                        found.remove(each)
                    changes[place] = 0
                    break
        return found, changes

    def is_begun(self) -> bool:
        return any(self._lines_at_the_question())

    def keeping(self) -> dict[int, tuple[Typed, Input]]:
        """By place, each piece with no note yet, and the input that keeps on it what was changed at this question."""
        now = self.history.now
        if not (now.question and (keeps := now.question.keeps)):
            return {}
        pending, changes = self._settled()
        numbers = self.history.rules.looks.of(str(now.question.path)).changes
        amounts = [(path, n) for path, n in changes.items() if n and (path[0] in numbers or not numbers)]
        made = [{"path": path, "sign": "+" if n > 0 else "-", "value": abs(n)} for path, n in amounts]
        name, found = keeps.holder.name, dict[int, tuple[Typed, Input]]()
        if not made or name not in now.state:
            return {}
        kind, pieces = now.state[name]
        assert isinstance(kind, List)
        note = {"sign": "=", "value": ", ".join(map(self.corrections.writer.correction, made))}
        places = [at for at in listed_now(self.history.machine, keeps.at) or () if 1 <= at <= len(pieces)]
        places = [at for at in places if value_at(now.state, (name, at, keeps.field)) is None]
        for at in places:
            entry: dict[str, Any] = {"corrections": [{"path": [name, at, keeps.field], **note}]}
            if len(places) == 1 and (now.default or not now.question.type):  # nothing is left to enter
                entry = {"corrections": [*(each for _, each in pending), *entry["corrections"]], "default": True}
            found[at] = (Typed(kind.item, pieces[at - 1]), entry)
        return found

    def _lines_at_the_question(self) -> Iterator[tuple[Move, Move]]:
        """Each after the move before it, the latest first."""
        for move, before in pairwise(reversed(self.history.moves)):
            if not move.in_between:
                return
            yield before, move

    def read(self, text: str) -> list[tuple[str, Correction]]:
        """Nothing, if it is only words."""
        for code in self._languages_of(text) if CORRECTION.fullmatch(text) else ():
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
