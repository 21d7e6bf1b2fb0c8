"""One sitting at a game: it takes typed lines, saves them and replies."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import limits
from ..engine.chance import Chance
from ..engine.history import Change, History, Input, Move
from ..faults import AutomaError, error
from ..model.ruleset import Ruleset
from ..saves import journal as saves
from ..saves.disk import DiskStore
from ..saves.journal import Journal
from ..text.translations import changed_letters, languages, wording_for
from ..text.value_codec import encode
from ..text.wording import Message, Wording
from .line_reader import BuiltIn, count_in
from .narrator import Narrator, info
from .picture import is_worth_a_picture, picture
from .reply import Event, Refusal, Reply
from .sheet import in_force


class Session:
    reply: Reply

    def __init__(self, history: History, wording: Wording, journal: Journal | None = None) -> None:
        self.history = history
        self.wording = wording
        self.narrator = Narrator(history, wording)
        self._journal = journal
        self.rules_failed = False
        self.closed = False

    def send(self, line: str) -> Reply:
        try:
            if self.closed:
                raise error("closed")
            meaning = self.narrator.reader.read(line)
            return self._built_in(meaning) if isinstance(meaning, BuiltIn) else self._accept(meaning)
        except AutomaError as caught:
            fault = caught.faults[0]
            self.rules_failed |= fault.place is not None
            advice = " " + self.wording.phrase("rule_fault") if fault.place else ""
            return self._replying([], Refusal(fault.id, self.wording.fault(fault) + advice))

    def close(self) -> None:
        self.closed = True
        if self._journal:
            self._journal.close()

    def _accept(self, candidates: Sequence[Input]) -> Reply:
        try:
            move = self.history.apply(candidates[0])
        except AutomaError as first:
            if len(candidates) == 1 or first.faults[0].id != "refused":
                raise
            with suppress(AutomaError):
                return self._accept(candidates[1:])
            raise
        return self._moved(move, self.narrator.events(move) + self._store())

    def stand_in(self) -> Reply:
        if len(self.history.moves) > limits.UNATTENDED_QUESTIONS:
            raise self.history.machine.endless()
        return self._accept([{"auto": True}])

    def _moved(self, move: Move, events: list[Event]) -> Reply:
        before = self.history.moves[-2]
        pictured = before if is_worth_a_picture(self.history.rules, move, before) else None
        return self._replying(events, pictured=pictured)

    def _built_in(self, command: BuiltIn) -> Reply:
        narrator, history = self.narrator, self.history
        if command.name == "undo":
            return self._replying(self._told(history.undo(count_in(command.argument, 1))) + self._store())
        if command.name == "redo":
            change = history.redo(count_in(command.argument, 1))
            return self._moved(history.moves[-1], self._told(change) + self._store())
        if command.name == "quit":
            farewell = self._farewell()
            self.close()
            return self._replying(farewell)
        look = narrator.rules_text if command.name == "rules" else getattr(narrator, command.name)
        return self._replying(info(look(command.argument)))

    def _told(self, change: Change) -> list[Event]:
        taken_back = self.narrator.taken_back(change.old) if change.old else []
        return taken_back + (self.narrator.events(*change.new) if change.new else [])

    def _farewell(self) -> list[Event]:
        if self._journal is None:
            return []
        trouble = self._store()
        if self._journal.unsaved:
            return [Event(self.wording.phrase("left_unsaved"), "warning")]
        return trouble + info([self.wording.phrase("goodbye", path=self._journal.name)])

    def _store(self) -> list[Event]:
        return self._warnings(self._journal.changed() if self._journal else [])

    def _warnings(self, notices: Sequence[Message]) -> list[Event]:
        return [Event(self.wording.say(notice), "warning") for notice in notices]

    def _replying(self, events: list[Event], error: Refusal | None = None, pictured: Move | None = None) -> Reply:
        now, narrator = self.history.now, self.narrator
        self.reply = Reply(
            events=events,
            question=narrator.question(),
            state=narrator.public_state(),
            error=error,
            winner=now.winner and encode(*now.winner),
            score=dict(now.score) if now.score else None,
            total=sum(now.score.values()) if now.score else None,
            picture=picture(self.history.rules, now.state, pictured.after.state, self.wording) if pictured else [],
        )
        return self.reply

    def _introduction(self, seed: int) -> list[Event]:
        rules, words = self.history.rules, self.wording
        title = words.phrase("title", title=words.text(rules.title), seed=seed, word=words.options("word_help")[0])
        return info([title, *in_force(rules, words)])


def begin(rules: Ruleset, seed: int | None, lang: str, save: str | os.PathLike[str] | bool) -> Session:
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    history, wording = History(rules, Chance(seed)), wording_for(rules, lang)
    move = history.begin(history.opening)
    store = None if save is False else DiskStore.new(None if save is True else Path(save), rules.id)
    sitting = Session(history, wording, Journal(store, history, lang) if store else None)
    sitting._replying(sitting._introduction(seed) + sitting._store() + sitting.narrator.events(move))
    return sitting


def take_up(
    save: str | os.PathLike[str] | None,
    lang: str | None,
    reload: bool,
    level: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Session:
    taken = saves.take_up(DiskStore.open(save), reload, level, settings)
    try:
        return _take_up(taken, lang)
    except BaseException:
        taken.journal.close()
        raise


def _take_up(taken: saves.TakenUp, lang: str | None) -> Session:
    history, journal = taken.history, taken.journal
    usual = journal.first_lang if journal.first_lang in languages(history.rules) else "en"
    wording = wording_for(history.rules, lang or usual)
    sitting, last = Session(history, wording, journal), history.moves[-1]
    sitting.narrator.reader.offers.first_language = journal.first_lang
    letters, journal.lang = changed_letters(history.rules, journal.lang, wording), wording.code
    events = sitting._introduction(history.seed) + sitting._warnings(taken.notices)
    events += [Event(text, "warning") for text in letters]
    events += sitting.narrator.taken_back(taken.taken_back) if taken.taken_back else []
    events += sitting._store()
    latest = next((move for move in history.moves[::-1] if any(kind != "read" for kind, _ in move.events)), last)
    reminder = [
        event.text for event in sitting.narrator.events(latest if last.after.question else last) if event.kind != "read"
    ]
    events += info([wording.phrase("resumed"), *(f"  {line}" for line in reminder)] if reminder else [])
    sitting._replying(events, pictured=last)
    return sitting
