"""One sitting at a game: it takes typed lines, saves them and replies."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .. import limits
from ..engine.chance import Chance
from ..engine.history import History, Input, Move
from ..faults import AutomaError
from ..language.ruleset import Ruleset
from ..language.values import encode
from ..language.wording import Wording
from ..reading.files import display_name
from ..reading.merge import to_record
from .lines import BuiltIn, count_in
from .narrator import Narrator, info
from .picture import is_worth_a_picture, picture
from .reply import Event, Refusal, Reply
from .savefile import Record, SaveFile, find_save, read_records
from .saves import Log, header_record, move_record, restore, sound_records
from .sheet import in_force
from .translations import languages, wording_for


class Sitting:
    reply: Reply

    def __init__(self, history: History, wording: Wording, save: SaveFile | None = None) -> None:
        self.history = history
        self.wording = wording
        self.narrator = Narrator(history, wording)
        self._save = save
        self._unsaved = False
        self.rules_failed = False
        self.closed = False

    def send(self, line: str) -> Reply:
        try:
            meaning = self.narrator.reader.read(line)
            return self._built_in(meaning) if isinstance(meaning, BuiltIn) else self._accept(meaning)
        except AutomaError as caught:
            fault = caught.faults[0]
            self.rules_failed |= fault.place is not None
            advice = " " + self.wording.phrase("rule_fault") if fault.place else ""
            return self._replying([], Refusal(fault.id, self.wording.fault(fault) + advice))

    def close(self) -> None:
        self.closed = True
        if self._save:
            self._save.close()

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
        if command.name == "undo":  # with nothing left, one try gives the reason
            count = max(1, min(count_in(command.argument, 1), len(history.moves) - 1))
            return self._replying(narrator.taken_back([history.undo() for _ in range(count)][::-1]) + self._store())
        if command.name == "redo":
            count = max(1, min(count_in(command.argument, 1), len(history.undone)))
            events = [event for _ in range(count) for event in narrator.events(history.redo()) + self._store()]
            return self._moved(history.moves[-1], events)
        if command.name == "quit":
            farewell = self._farewell()
            self.close()
            return self._replying(farewell)
        look = narrator.rules_text if command.name == "rules" else getattr(narrator, command.name)
        return self._replying(info(look(command.argument)))

    def _farewell(self) -> list[Event]:
        trouble = self._write() if self._unsaved else []
        if self._save is None:
            return []
        if self._unsaved:
            return [Event(self.wording.phrase("left_unsaved"), "warning")]
        return trouble + info([self.wording.phrase("goodbye", path=display_name(self._save.path))])

    def _store(self) -> list[Event]:
        if self._save is None:
            return []
        history, last = self.history, len(self.history.moves) - 1
        return self._write({"at": last} if history.undone else move_record(history, last))

    def _write(self, *records: Record) -> list[Event]:
        """Says so when saving begins to fail, and when it works again."""
        if self._save is None:
            return []
        was_unsaved, path = self._unsaved, display_name(self._save.path)
        try:
            self._save.append(*records)
            self._unsaved, notice = False, self.wording.phrase("saved_again", path=path)
        except (OSError, AutomaError) as problem:
            reason = problem.strerror if isinstance(problem, OSError) else problem.faults[0].message
            self._unsaved, notice = True, self.wording.phrase("not_saved", path=path, reason=reason)
        return [Event(notice, "warning")] if self._unsaved != was_unsaved else []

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


def begin(rules: Ruleset, seed: int | None, lang: str, save: str | os.PathLike[str] | bool) -> Sitting:
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    history, wording = History(rules, Chance(seed)), wording_for(rules, lang)
    move = history.begin(history.opening)
    file = None if save is False else SaveFile.new(None if save is True else Path(save), rules.id)
    sitting = Sitting(history, wording, file)
    trouble = (
        sitting._write(header_record(rules, seed, lang), to_record(rules.merged), move_record(history, 0))
        if file
        else []
    )
    sitting._replying(sitting._introduction(seed) + trouble + sitting.narrator.events(move))
    return sitting


def take_up(save: str | os.PathLike[str] | None, lang: str | None, reload: bool) -> Sitting:
    file = SaveFile(find_save(os.fspath(save) if save else None))
    try:
        read_records(file.path)  # so that no lock is left beside what is not a save
        with suppress(OSError):
            file.lock()
        return _take_up(file, lang, reload)
    except BaseException:
        file.close()
        raise


def _take_up(file: SaveFile, lang: str | None, reload: bool) -> Sitting:
    original, records = read_records(file.path)
    records = sound_records(records)
    log = Log.of(records)
    restored = restore(log, file.path, reload)
    history, header = restored.history, log.header or {}
    wording = wording_for(
        history.rules, lang or (header["lang"] if header["lang"] in languages(history.rules) else "en")
    )
    sitting, last = Sitting(history, wording, file), history.moves[-1]
    copy = file.adopt(original, filter(None, records), damaged=None in records)
    notices = [wording.phrase("damaged", count=records.count(None), path=display_name(copy))] if copy else []
    events = sitting._introduction(header["seed"])
    events += [Event(text, "warning") for text in notices + [wording.say(notice) for notice in restored.notices]]
    events += sitting.narrator.taken_back(restored.taken_back) if restored.taken_back else []
    events += sitting._write(*restored.records)
    latest = next((move for move in history.moves[::-1] if any(kind != "read" for kind, _ in move.events)), last)
    reminder = [
        event.text for event in sitting.narrator.events(latest if last.after.question else last) if event.kind != "read"
    ]
    events += info([wording.phrase("resumed"), *(f"  {line}" for line in reminder)] if reminder else [])
    sitting._replying(events, pictured=last)
    return sitting
