"""Keeps a store in step with a history. It writes nothing that could not be read again."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core import limits
from ...core.checker.value_codec import encode
from ...core.engine.game import Checkpoint
from ...core.faults import AutomaError, reason_of
from ...core.loading import collector_paused
from ...core.messages import Phrase, phrase
from ...core.reading.merge import to_record
from ...core.tree.types import Typed
from ..history import Fix, History, Input, Move, stored_names
from .checkpoints import Chain, Digests, Pieces, Texts
from .format import SAVE_FORMAT, Log, SaveRecord, as_line, past_limit, read_log
from .restore import Restored, restore
from .store import Store

NEARLY_FULL = 0.9
AFTER_SHORTENING = 0.5  # of the limits, so that it is long before the next time


class Journal:
    """Adds what is new to the store. Where that cannot be done, it writes the save anew, shorter if need be."""

    def __init__(self, store: Store, history: History, lang: str) -> None:
        self.store = store
        self.first_lang = self.lang = lang  # the first is kept for `resume`, and the other for the next session to know
        self.unsaved = False
        self._history = history
        self._records = Records(history, lang)
        self._progress: list[list[Any]] = []
        self._size = self._lines = 0
        self._can_append = False  # the store holds just what `_records` has given out
        self._has_format_1 = False  # of which no copy is kept yet
        self._has_warned = False
        self._too_large: AutomaError | None = None

    def take_over(self, content: bytes, log: Log, chain: Chain, restored: Restored) -> None:
        """Go on with a save that has been read. Nothing is written until there is a change."""
        history, records, version = self._history, self._records, (log.header or {})["format"]
        self.lang, self._progress = log.lang or self.first_lang, log.progress
        self._size, self._lines = len(content), log.lines
        is_as_written = content.isascii() and content.endswith(b"}\n") and content.count(b"\n") == log.lines
        is_whole = not log.damaged and not log.unfinished and log.rules is not None and b"\r" not in content
        self._can_append = version == SAVE_FORMAT and is_as_written and is_whole
        self._has_format_1 = version == 1 and not log.damaged
        records.chain, records.notes = chain, self._notes()
        if not log.damaged and not restored.restarted:
            records.moves, records.undone, records.fixes = [*history.moves], [*history.undone], [*history.fixes]
        if restored.reloaded:
            records.opening = [_rules_record(history)]

    def save(self, progress: Mapping[str, int]) -> list[Phrase]:
        """Write what is new, at one go. Says so when saving begins to fail, and when it works again."""
        self._progress = [list(pair) for pair in progress.items()]
        was_unsaved, size, path, notices = self.unsaved, self._size, self.store.name, list[Phrase]()
        try:
            self._write(notices)
        except (OSError, AutomaError) as problem:
            reason = reason_of(problem) if isinstance(problem, OSError) else problem.faults[0]
            self.unsaved = True
            return notices if was_unsaved else [*notices, phrase("not_saved", path=path, reason=reason)]
        self.unsaved = False
        if self._size != size and not self._has_warned and _is_past(NEARLY_FULL, self._size, self._lines):
            self._has_warned = True
            notices.append(phrase("nearly_full"))
        return [*notices, phrase("saved_again", path=path)] if was_unsaved else notices

    def _notes(self) -> SaveRecord:
        return {"lang": self.lang, "progress": self._progress}

    def _write(self, notices: list[Phrase]) -> None:
        moves, records = self._history.moves, self._records
        kept = _shared(records.moves, moves)
        if self._too_large and kept == len(records.moves) and not any(move.checkpoint for move in moves[kept:]):
            records.moves += moves[kept:]
            raise self._too_large  # only a new phase or an undo can make room
        is_same = kept == len(moves) == len(records.moves) and not records.has_other_fixes()
        if is_same and not self.unsaved and (not self._can_append or self.lang == records.notes["lang"]):
            return  # so merely opening a save does not change it
        could_append, self._can_append = self._can_append, False  # which it stays, should this be interrupted
        if could_append and (kept > records.first or not records.moves):
            news = records.news(kept, self._notes())
            content = b"".join(as_line(each if each is news[-1] else each | {"more": True}) for each in news)
            size, lines = self._size + len(content), self._lines + len(news)
            if not past_limit(size, lines):
                self._size, self._lines, self._can_append = size, lines, True
                self.store.append(content)
                return
        if self._has_format_1:
            self.store.keep_format_1()
            self._has_format_1 = False
        self._write_anew(notices)

    def _write_anew(self, notices: list[Phrase]) -> None:
        """Leaves out what was undone and, while that is still too much, the older half of the moves."""
        moves, was_first, self._too_large = self._history.moves, self._records.first, None
        starts = [0, *(at for at, move in enumerate(moves) if at and move.checkpoint)]
        first = was_first if was_first in starts else 0
        share = NEARLY_FULL
        while True:
            lines = [as_line(record) for record in self._records.whole(first, self.first_lang, self._notes())]
            size = sum(map(len, lines))
            if first == starts[-1] or not _is_past(share, size, len(lines)):
                break
            first = next((at for at in starts if at > (first + len(moves)) // 2), starts[-1])
            share = AFTER_SHORTENING
        if refusal := past_limit(size, len(lines)):
            self._too_large, self._records.first = refusal, was_first
            raise refusal
        if first > was_first:
            notices.append(phrase("shortened", count=len(moves) - 1 - first))
        write = self.store.replace if self._size else self.store.append
        self._size, self._lines, self._can_append = size, len(lines), True
        write(b"".join(lines))


def _is_past(share: float, size: int, lines: int) -> bool:
    return size > share * limits.SAVE_BYTES or lines > share * limits.SAVE_LINES


class Records:
    """A history as records. It remembers what it has given out, so that it can tell what is new."""

    def __init__(self, history: History, lang: str) -> None:
        self._history = history
        self._pieces = Pieces(Texts(history.rules.merged.plain()))
        self._digests = Digests(stored_names(history.rules))
        self._forget(0, lang)

    def _forget(self, first: int, lang: str) -> None:
        self.first = first  # the move that the save begins with, once the oldest had to go
        self.chain = Chain()
        self.moves: list[Move] = []
        self.undone: list[Input] = []
        self.fixes: list[Fix] = []
        self.notes: SaveRecord = {"lang": lang, "progress": []}
        self.opening: list[SaveRecord] = []  # the header and the rules, if they are to go before the next records

    def has_other_fixes(self) -> bool:
        """A mend that is told to leave a line out may go on by no move at all."""
        return not self.first and len(self.fixes) != len(self._history.fixes)

    def whole(self, first: int, first_lang: str, notes: SaveRecord) -> list[SaveRecord]:
        rules, seed = self._history.rules, self._history.seed
        header = {
            "format": SAVE_FORMAT,
            "title": rules.title,
            "game": rules.id,
            "seed": seed if isinstance(seed, int) else str(seed),  # chance goes by a seed's text
            "lang": first_lang,
            "choice": rules.merged.choice.plain(),
        }
        self._forget(first, first_lang)
        self.opening = [header, _rules_record(self._history)]
        return self.news(0, notes)

    def news(self, kept: int, notes: SaveRecord) -> list[SaveRecord]:
        """The moves after the first `kept`, or else where an undo has led. The last record tells what else is new."""
        history = self._history
        records = [self._move_record(at) for at in range(max(kept, self.first), len(history.moves))]
        if not records and (kept < len(self.moves) or self.has_other_fixes()):
            records.append({"at": kept - 1 - self.first})
        self.moves[kept:] = history.moves[kept:]
        # A fix may reach back past the first move of a shortened save, so that keeps no undo of a fix, and no redo.
        if records:
            self._mark_redo(records, [] if self.first else history.undone)
        last = records.pop() if records else {}
        last |= self._change_of_fixes([] if self.first else history.fixes)
        last |= {key: value for key, value in notes.items() if value != self.notes[key]}
        records, self.opening, self.notes = [*self.opening, *records, last], [], notes
        return records if last else []

    def _mark_redo(self, records: list[SaveRecord], undone: list[Input]) -> None:
        """A move that says nothing of it leaves nothing to redo."""
        same = _shared(self.undone, undone)
        if undone or "at" in records[-1]:
            for record in records:
                record["redo"] = {"keep": same, "add": undone[same:] if record is records[-1] else []}
        self.undone[same:] = undone[same:]

    def _change_of_fixes(self, fixes: list[Fix]) -> SaveRecord:
        same = _shared(self.fixes, fixes)
        if same == len(self.fixes) == len(fixes):
            return {}
        self.fixes[same:] = fixes[same:]
        added = [fix._asdict() for fix in fixes[same:]]
        waiting = [fix.pop("waiting") for fix in added]  # apart, where an earlier release passes over it
        return {"fixes": {"keep": same, "add": added} | ({"waiting": waiting} if any(waiting) else {})}

    def _move_record(self, at: int) -> SaveRecord:
        """Move 0 holds the checkpoint that it starts from, or none for a new game."""
        history, move, number = self._history, self._history.moves[at], at - self.first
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
        return self.chain.record(list(rules.phases)[checkpoint.phase], self._pieces.of(state, checkpoint.streams))


def _shared(written: Sequence[object], current: Sequence[object]) -> int:
    """How much two states of a stack have in common. Only its top changes, and never back to the same object."""
    count = min(len(written), len(current))
    while count and written[count - 1] is not current[count - 1]:
        count -= 1
    return count


def _rules_record(history: History) -> SaveRecord:
    merged = history.rules.merged
    return to_record(merged) | {"level": history.rules.level, "choice": merged.choice.plain()}


@collector_paused()
def reopen(store: Store, reload: bool, level: str | None, settings: Mapping[str, Any]) -> tuple[Restored, Journal]:
    """Another level or other settings imply a reload."""
    content = store.read()
    log = read_log(content, store.name, store.is_checked)
    chain, changes = Chain(log.checkpoints, store.is_checked), None
    if log.header and (reload or level or settings):
        changes = {"level": level or log.choice["level"], "settings": {**log.choice["settings"], **settings}}
    restored = restore(log, chain, store, changes)
    journal = Journal(store, restored.history, (log.header or {})["lang"])
    journal.take_over(content, log, chain, restored)
    if log.damaged:
        restored.notices.insert(0, phrase("damaged", count=log.damaged, path=store.keep_original()))
    return restored, journal
