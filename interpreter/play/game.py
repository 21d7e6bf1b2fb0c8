"""A game in progress: it takes typed lines, saves itself and replies."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from .. import limits
from ..engine.chance import Chance
from ..engine.history import History, Input, Move
from ..faults import AutomaError
from ..language.ruleset import Ruleset
from ..language.values import encode
from ..language.wording import Wording
from ..reading.files import display_name
from ..reading.merge import to_record
from .lines import BuiltIn
from .narrator import Narrator, info
from .picture import is_worth_a_picture, picture
from .reply import Event, Refusal, Reply
from .savefile import Record, SaveFile, find_save, read_records
from .saves import Log, header_record, move_record, restore, sound_records
from .sheet import in_force
from .translations import languages, wording_for


class Game:
    """Made by `start` or `resume`. `reply` is the latest reply. Close it, or use `with`, to release its save."""

    reply: Reply

    def __init__(self, history: History, wording: Wording, save: SaveFile | None = None) -> None:
        self._history = history
        self._wording = wording
        self._narrator = Narrator(history, wording)
        self._save = save
        self._unsaved = False
        self._rules_failed = False
        self._closed = False

    def send(self, line: str) -> Reply:
        """Take one typed line. A line that is refused changes nothing, and the reply's `error` says why."""
        try:
            meaning = self._narrator.reader.read(line)
            return self._built_in(meaning) if isinstance(meaning, BuiltIn) else self._accept(meaning)
        except AutomaError as caught:
            fault = caught.faults[0]
            self._rules_failed |= fault.place is not None
            text = self._wording.fault(fault) + " " + self._wording.phrase("rule_fault") * bool(fault.place)
            return self._replying([], Refusal(fault.id, text.strip()))

    def close(self) -> None:
        """Every accepted line is saved already, so this only lets another program open the save."""
        self._closed = True
        if self._save:
            self._save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _accept(self, candidates: Sequence[Input]) -> Reply:
        try:
            move = self._history.apply(candidates[0])
        except AutomaError as first:
            if len(candidates) == 1 or first.faults[0].id != "refused":
                raise
            with suppress(AutomaError):
                return self._accept(candidates[1:])
            raise
        return self._moved(move)

    def _stand_in(self) -> Reply:
        if len(self._history.moves) > limits.UNATTENDED_QUESTIONS:
            raise self._history.machine.endless()
        return self._accept([{"auto": True}])

    def _moved(self, move: Move) -> Reply:
        before = self._history.moves[-2]
        pictured = before if is_worth_a_picture(self._history.rules, move, before) else None
        return self._replying(self._narrator.events(move) + self._store(), pictured=pictured)

    def _built_in(self, command: BuiltIn) -> Reply:
        narrator = self._narrator
        if command.name == "undo":
            return self._replying(narrator.taken_back([self._history.undo()]) + self._store())
        if command.name == "redo":
            return self._moved(self._history.redo())
        if command.name == "quit":
            farewell = self._farewell()
            self.close()
            return self._replying(farewell)
        look = narrator.rules_text if command.name == "rules" else getattr(narrator, command.name)
        return self._replying(info(look(command.argument)))

    def _farewell(self) -> list[Event]:
        trouble = self._write() if self._unsaved else []
        if self._save is None or self._unsaved:
            return trouble or [Event(self._wording.phrase("left_unsaved"), "warning")] * bool(self._save)
        return trouble + info([self._wording.phrase("goodbye", path=display_name(self._save.path))])

    def _store(self) -> list[Event]:
        if self._save is None:
            return []
        history, last = self._history, len(self._history.moves) - 1
        return self._write({"at": last} if history.undone else move_record(history, last))

    def _write(self, *records: Record) -> list[Event]:
        """Says so when saving begins to fail, and when it works again."""
        if self._save is None:
            return []
        was_unsaved, path = self._unsaved, display_name(self._save.path)
        try:
            self._save.append(*records)
            self._unsaved, notice = False, self._wording.phrase("saved_again", path=path)
        except (OSError, AutomaError) as problem:
            reason = problem.strerror if isinstance(problem, OSError) else problem.faults[0].message
            self._unsaved, notice = True, self._wording.phrase("not_saved", path=path, reason=reason)
        return [Event(notice, "warning")] if self._unsaved != was_unsaved else []

    def _replying(self, events: list[Event], error: Refusal | None = None, pictured: Move | None = None) -> Reply:
        now, narrator = self._history.now, self._narrator
        self.reply = Reply(
            events=events,
            question=narrator.question(),
            state=narrator.public_state(),
            error=error,
            winner=now.winner and encode(*now.winner),
            score=dict(now.score) if now.score else None,
            total=sum(now.score.values()) if now.score else None,
            picture=picture(self._history.rules, now.state, pictured.after.state, self._wording) if pictured else [],
        )
        return self.reply

    def _introduction(self, seed: int) -> list[Event]:
        rules, words = self._history.rules, self._wording
        title = words.phrase("title", title=words.text(rules.title), seed=seed, word=words.options("word_help")[0])
        return info([title, *in_force(rules, words)])


def start(
    rules: Ruleset, *, seed: int | None = None, lang: str = "en", save: str | os.PathLike[str] | bool = False
) -> Game:
    """Begin a game. `save` is a new file's path, True for the user's saves folder, or False for no save."""
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    history, wording = History(rules, Chance(seed)), wording_for(rules, lang)
    move = history.begin(history.opening)
    file = None if save is False else SaveFile.new(None if save is True else Path(save), rules.id)
    game = Game(history, wording, file)
    trouble = (
        game._write(header_record(rules, seed, lang), to_record(rules.merged), move_record(history, 0)) if file else []
    )
    game._replying(game._introduction(seed) + trouble + game._narrator.events(move))
    return game


def resume(save: str | os.PathLike[str] | None = None, *, lang: str | None = None, reload: bool = False) -> Game:
    """Go on with a saved game, by path or name, or with the latest. `reload` reads the rules' files afresh."""
    file = SaveFile(find_save(os.fspath(save) if save else None))
    try:
        read_records(file.path)  # so that no lock is left beside what is not a save
        with suppress(OSError):
            file.lock()
        return _resume(file, lang, reload)
    except BaseException:
        file.close()
        raise


def _resume(file: SaveFile, lang: str | None, reload: bool) -> Game:
    original, records = read_records(file.path)
    records = sound_records(records)
    log = Log.of(records)
    restored = restore(log, file.path, reload)
    history, header = restored.history, log.header or {}
    wording = wording_for(
        history.rules, lang or (header["lang"] if header["lang"] in languages(history.rules) else "en")
    )
    game, last = Game(history, wording, file), history.moves[-1]
    copy = file.adopt(original, filter(None, records), damaged=None in records)
    notices = [wording.phrase("damaged", count=records.count(None), path=display_name(copy))] if copy else []
    events = game._introduction(header["seed"])
    events += [Event(text, "warning") for text in notices + [wording.say(notice) for notice in restored.notices]]
    events += game._narrator.taken_back(restored.taken_back) if restored.taken_back else []
    events += game._write(*restored.records)
    latest = next((move for move in history.moves[::-1] if any(kind != "read" for kind, _ in move.events)), last)
    reminder = [
        event.text for event in game._narrator.events(latest if last.after.question else last) if event.kind != "read"
    ]
    events += info([wording.phrase("resumed"), *(f"  {line}" for line in reminder)] if reminder else [])
    game._replying(events, pictured=last)
    return game
