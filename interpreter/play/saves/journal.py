"""Keeps a store in step with a history. It writes nothing that could not be read again."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from ...core import limits
from ...core.checker.value_codec import encode
from ...core.engine.game import Checkpoint
from ...core.faults import AutomaError
from ...core.loading import collector_paused
from ...core.messages import Phrase, phrase
from ...core.reading.document import Node
from ...core.reading.merge import Selection, to_record
from ...core.tree.types import Typed
from ..history import Fix, History, Input, Move, stored_names
from .checkpoints import Chain, Pieces, Texts
from .format import SAVE_FORMAT, SaveRecord, as_line, past_limit, read_log
from .restore import Digests, restore
from .store import Store

NEARLY_FULL = 0.9
AFTER_SHORTENING = 0.5  # of the limits, so that it is long before the next time


class Journal:
    def __init__(self, store: Store, history: History, lang: str) -> None:
        self.first_lang = self.lang = lang  # the first is kept for `resume`, and the other for the next session to know
        self.unsaved = False
        self._store, self._history = store, history
        self._pieces = Pieces(Texts(history.rules.merged.rules.plain()))
        self._chain = Chain()
        self._digests = Digests(stored_names(history.rules))
        self._progress: list[list[Any]] = []
        self._warned = False
        # What the store holds:
        self._in_step = False  # if not, it must be written anew
        self._has_format_1 = False  # of which no copy is kept yet
        self._first = 0  # the move that it begins with, once the oldest had to go
        self._moves: list[Move] = []
        self._undone: list[Input] = []
        self._fixes: list[Fix] = []
        self._notes: SaveRecord = {"lang": lang, "progress": []}
        self._opening: list[SaveRecord] = []  # reloaded rules, which go before the next records
        self._size = self._lines = 0
        self._too_large: AutomaError | None = None

    @property
    def name(self) -> str:
        return self._store.name

    def close(self) -> None:
        self._store.close()

    def changed(self, progress: Sequence[tuple[str, Any]] | None = None) -> list[Phrase]:
        """Write what is new, at one go. Says so when saving begins to fail, and when it works again."""
        self._progress = self._progress if progress is None else [list(pair) for pair in progress]
        was_unsaved, size, notices = self.unsaved, self._size, list[Phrase]()
        try:
            self._write(notices)
        except (OSError, AutomaError) as problem:
            reason = (problem.strerror or str(problem)) if isinstance(problem, OSError) else problem.faults[0]
            self.unsaved = True
            return notices if was_unsaved else [*notices, phrase("not_saved", path=self.name, reason=reason)]
        self.unsaved = False
        if self._size != size and not self._warned and self._is_past(NEARLY_FULL, self._size, self._lines):
            self._warned = True
            notices.append(phrase("nearly_full"))
        return [*notices, phrase("saved_again", path=self.name)] if was_unsaved else notices

    def _write(self, notices: list[Phrase]) -> None:
        moves = self._history.moves
        kept = _shared(self._moves, moves)
        is_same = kept == len(moves) == len(self._moves) and not self._has_other_fixes()
        if self._too_large and kept == len(self._moves) and not any(move.checkpoint for move in moves[kept:]):
            self._moves += moves[kept:]
            raise self._too_large  # only a new phase or an undo can make room
        if is_same and not self.unsaved and (not self._in_step or self.lang == self._notes["lang"]):
            return  # so merely opening a save does not change it
        in_step, self._in_step = self._in_step, False  # which it stays, should this be interrupted
        if in_step and (kept > self._first or not self._moves):
            records = self._news(kept)
            content = b"".join(as_line(each if each is records[-1] else each | {"more": True}) for each in records)
            if not past_limit(self._size + len(content), self._lines + len(records)):
                self._size, self._lines, self._in_step = self._size + len(content), self._lines + len(records), True
                self._store.append(content)
                return
        if self._has_format_1:
            self._store.keep_format_1()
            self._has_format_1 = False
        self._write_anew(notices)

    def _has_other_fixes(self) -> bool:
        """A mend that is told to leave a line out may go on by no move at all."""
        return not self._first and len(self._fixes) != len(self._history.fixes)

    def _write_anew(self, notices: list[Phrase]) -> None:
        """Leaves out what was undone and, while that is still too much, the older half of the moves."""
        moves, was_first, self._too_large = self._history.moves, self._first, None
        starts = [0, *(at for at, move in enumerate(moves) if at and move.checkpoint)]
        first = was_first if was_first in starts else 0
        share = NEARLY_FULL
        while True:
            lines = self._whole(first)
            size = sum(map(len, lines))
            if first == starts[-1] or not self._is_past(share, size, len(lines)):
                break
            first = next((at for at in starts if at > (first + len(moves)) // 2), starts[-1])
            share = AFTER_SHORTENING
        if refusal := past_limit(size, len(lines)):
            self._too_large, self._first = refusal, was_first
            raise refusal
        if first > was_first:
            notices.append(phrase("shortened", count=len(moves) - 1 - first))
        is_new, self._size, self._lines, self._in_step = not self._size, size, len(lines), True
        (self._store.append if is_new else self._store.replace)(b"".join(lines))

    @staticmethod
    def _is_past(share: float, size: int, lines: int) -> bool:
        return size > share * limits.SAVE_BYTES or lines > share * limits.SAVE_LINES

    def _whole(self, first: int) -> list[bytes]:
        rules, seed = self._history.rules, self._history.seed
        self._first, self._chain, self._moves, self._undone, self._fixes = first, Chain(), [], [], []
        self._notes = {"lang": self.first_lang, "progress": []}
        header = {
            "format": SAVE_FORMAT,
            "title": rules.title,
            "game": rules.id,
            "seed": seed if isinstance(seed, int) else str(seed),  # chance goes by a seed's text
            "lang": self.first_lang,
            "choice": _choice_record(rules.merged.choice),
        }
        self._opening = [header, _rules_record(self._history)]
        return [as_line(record) for record in self._news(0)]

    def _news(self, kept: int) -> list[SaveRecord]:
        history, first = self._history, self._first
        records = [self._move_record(at) for at in range(max(kept, first), len(history.moves))]
        if not records and (kept < len(self._moves) or self._has_other_fixes()):
            records.append({"at": kept - 1 - first})
        self._moves[kept:] = history.moves[kept:]
        # A fix may reach back past the first move of a shortened save, so that keeps no undo of a fix, and no redo.
        undone, fixes = ([], []) if first else (history.undone, history.fixes)
        last: SaveRecord = records.pop() if records else {}
        if last and (undone or "at" in last):
            same = _shared(self._undone, undone)
            last["redo"] = {"keep": same, "add": undone[same:]}
            for record in records:
                record["redo"] = {"keep": same, "add": []}
            self._undone[same:] = undone[same:]
        elif last:
            self._undone.clear()
        if (same := _shared(self._fixes, fixes)) < max(len(self._fixes), len(fixes)):
            added = [fix._asdict() for fix in fixes[same:]]
            waiting = [fix.pop("waiting") for fix in added]  # apart, where an earlier release passes over it
            last["fixes"] = {"keep": same, "add": added} | ({"waiting": waiting} if any(waiting) else {})
            self._fixes[same:] = fixes[same:]
        notes = {"lang": self.lang, "progress": self._progress}
        last |= {key: value for key, value in notes.items() if value != self._notes[key]}
        records, self._opening, self._notes = [*self._opening, *records, last], [], notes
        return records if last else []

    def _move_record(self, at: int) -> SaveRecord:
        """Move 0 holds the checkpoint that it starts from, or none for a new game."""
        history, move, number = self._history, self._history.moves[at], at - self._first
        checkpoint = move.checkpoint if at else history.start
        record: SaveRecord = {
            "move": number,
            "question": move.question if number else None,
            "input": move.input if number else {},
            "next": move.after.question and move.after.question.name,
            "digest": self._digests.of(move),
            "checkpoint": self._checkpoint(checkpoint) if checkpoint and checkpoint is not history.opening else None,
        }
        if move.after.winner:
            record["winner"] = encode(*move.after.winner)
        if move.after.score:
            record["total"] = sum(move.after.score.values())
        return record

    def _checkpoint(self, checkpoint: Checkpoint) -> SaveRecord:
        rules = self._history.rules
        variables = {name: rules.state[name] for name in stored_names(rules)}
        state = {name: Typed(each.type, checkpoint.state[each.slot]) for name, each in variables.items()}
        return self._chain.record(list(rules.phases)[checkpoint.phase], self._pieces.of(state, checkpoint.streams))


def _shared(written: Sequence[object], current: Sequence[object]) -> int:
    """How much two states of a stack have in common. Only its top changes, and never back to the same object."""
    count = min(len(written), len(current))
    while count and written[count - 1] is not current[count - 1]:
        count -= 1
    return count


def _choice_record(choice: Selection) -> SaveRecord:
    return dict(Node.of({each.name: getattr(choice, each.name) for each in fields(Selection)}).plain())


def _rules_record(history: History) -> SaveRecord:
    merged = history.rules.merged
    return to_record(merged) | {"level": history.rules.level, "choice": _choice_record(merged.choice)}


class Reopened(NamedTuple):
    history: History
    journal: Journal
    notices: list[Phrase]
    taken_back: Sequence[Move]


def reopen(
    store: Store, reload: bool = False, level: str | None = None, settings: Mapping[str, Any] | None = None
) -> Reopened:
    """Nothing is written until the journal is told of a change. Another level or settings imply a reload."""
    try:
        return _reopen(store, reload, level, settings or {})
    except BaseException:
        store.close()
        raise


@collector_paused()
def _reopen(store: Store, reload: bool, level: str | None, settings: Mapping[str, Any]) -> Reopened:
    content = store.read()
    log = read_log(content, store.name, store.is_checked)
    chain, changes = Chain(log.checkpoints, store.is_checked), None
    if log.header and (reload or level or settings):
        changes = {"level": level or log.choice["level"], "settings": {**log.choice["settings"], **settings}}
    restored = restore(log, chain, store, changes)
    history, header, notices = restored.history, log.header or {}, restored.notices
    journal = Journal(store, history, header["lang"])
    journal.lang, journal._progress = log.lang or header["lang"], log.progress
    journal._notes = {"lang": journal.lang, "progress": log.progress}
    journal._chain, journal._size, journal._lines = chain, len(content), log.lines
    is_as_written = content.isascii() and content.endswith(b"}\n") and content.count(b"\n") == log.lines
    is_whole = not log.damaged and not log.unfinished and log.rules is not None and b"\r" not in content
    journal._in_step = header["format"] == SAVE_FORMAT and is_as_written and is_whole
    journal._has_format_1 = header["format"] == 1 and not log.damaged
    if log.damaged:
        notices.insert(0, phrase("damaged", count=log.damaged, path=store.keep_original()))
    elif not restored.restarted:
        journal._moves, journal._undone, journal._fixes = [*history.moves], [*history.undone], [*history.fixes]
    if restored.reloaded:
        journal._opening = [_rules_record(history)]
    return Reopened(history, journal, notices, restored.taken_back)
