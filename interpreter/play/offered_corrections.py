"""The corrections that a question offers. A note means what it meant in the language that it was typed in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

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


def _key(correction: Mapping[str, Any]) -> str:
    return repr([list(correction["path"]), correction["sign"], correction["value"]])


class _Entered(NamedTuple):
    """What the lines up to a move come to. It is built line by line, since going back over them would take ever longer.

    `made` counts the corrections at the waiting question, and `changes` is what they have added to each number.
    """

    move: Move
    languages: dict[str, str]  # of each note
    made: Counter[str]
    changes: Counter[Place]

    def and_then(self, move: Move, rules: Ruleset) -> "_Entered":
        corrections, changes = move.input.get("corrections", ()), Counter[Place]()
        with_notes = [typed for typed in (*corrections, move.input) if "lang" in typed]
        notes = {note: str(typed["lang"]) for typed in with_notes for note in _notes(typed)}
        known = self.languages | notes if notes else self.languages
        if not move.in_between:
            return _Entered(move, known, Counter(), changes)
        for place in (tuple(each["path"]) for each in corrections):
            old, new = (value_at(each.after.state, place) for each in (self.move, move))
            if isinstance(present(target(rules, place)[1]), Number) and None not in (old, new):
                changes[place] = new - old
        changes.update(self.changes)
        return _Entered(move, known, self.made + Counter(map(_key, corrections)), changes)


class Offers:
    def __init__(self, history: History, corrections: CorrectionReader) -> None:
        self.history = history
        self.corrections = corrections
        self.language = corrections.wording.code
        self._readers = {self.language: corrections}
        self._so_far: list[_Entered] = []  # for each move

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
        now, found = self.history.now, []
        offered = [offer for text in now.offers[:MOST_OFFERS] if text for offer in self.read(text)]
        if not offered and not (now.question and now.question.keeps):
            return [], Counter()
        entered = self._entered()
        made, changes = entered.made.copy(), entered.changes.copy()
        for text, offer in offered:
            if made[_key(offer)]:
                made[_key(offer)] -= 1
                changes[tuple(offer["path"])] -= amount_of(offer)
            else:
                found.append((text, offer))
        # A number may have been tapped up in steps, entered as a total, or changed for several notes at once.
        for place, change in changes.items():
            own = [each for each in found if tuple(each[1]["path"]) == place and amount_of(each[1])]
            for meant in (*([each] for each in own), own):
                if change and change == sum(amount_of(offer) for _, offer in meant):
                    for each in meant:
                        found.remove(each)
                    changes[place] = 0
                    break
        return found, changes

    def is_begun(self) -> bool:
        return self.history.moves[-1].in_between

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

    def _entered(self) -> _Entered:
        moves, so_far = self.history.moves, self._so_far
        while so_far and (len(so_far) > len(moves) or so_far[-1].move is not moves[len(so_far) - 1]):
            so_far.pop()
        for move in moves[len(so_far) :]:
            before = so_far[-1] if so_far else _Entered(move, {}, Counter(), Counter())
            so_far.append(before.and_then(move, self.history.rules))
        return so_far[-1]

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
        code = self._entered().languages.get(text)
        return [code] if code else [self.language, *languages(self.history.rules)]
