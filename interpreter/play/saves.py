"""What a save's records mean, and how a game is brought back from them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from jsonschema import Draft202012Validator

from .. import limits
from ..engine.chance import Chance
from ..engine.history import History, Move, checkpoint_from, checkpoint_record, digest, stored_names
from ..engine.machine import Checkpoint
from ..faults import AutomaError, Place, error
from ..language.ruleset import Ruleset
from ..language.wording import Message, phrase
from ..pipeline import load_rules
from ..reading import library
from ..reading.files import display_name
from ..reading.merge import Choice, from_record, to_record
from ..reading.schema import schema
from .savefile import Record, saves_folder


def header_record(rules: Ruleset, seed: int, lang: str) -> Record:
    choice = asdict(rules.merged.choice)
    return {"format": limits.FORMAT, "title": rules.title, "seed": seed, "lang": lang, "choice": choice}


def move_record(history: History, number: int, start: Checkpoint | None = None) -> Record:
    """Move 0 holds the checkpoint that it starts from, or none for a new game."""
    move = history.moves[number]
    checkpoint = move.checkpoint if number else start
    return {
        "move": number,
        "question": move.question,
        "input": move.input,
        "next": move.after.question and move.after.question.name,
        "digest": digest(move, stored_names(history.rules)),
        "checkpoint": checkpoint and checkpoint_record(history.rules, checkpoint),
    }


@dataclass
class Log:
    """A save's records with its undos worked out. A move that was damaged is None."""

    header: Record | None = None
    rules: Record | None = None
    moves: list[Record | None] = field(default_factory=list)
    at: int = 0

    @classmethod
    def of(cls, records: Sequence[Record | None]) -> "Log":
        log, rules = cls(), None
        for record in filter(None, records):
            number = record.get("move")
            if "format" in record:
                log.header = record
            elif "rules" in record:
                rules = record
                log.rules = log.rules or rules
            elif type(number) is int and 0 <= number < len(records) + 1000:
                # Reloaded rules count only once their first move is whole too.
                log.rules = rules if number == 0 else log.rules
                log.moves[number:] = [None] * (number - len(log.moves)) + [record]
                log.at = number
            elif type(record.get("at")) is int:
                log.at = max(0, min(record["at"], len(log.moves) - 1))
        return log


def sound_records(records: list[Record | None]) -> list[Record | None]:
    validator = Draft202012Validator(schema("save"))
    return [record if record and validator.is_valid(record) else None for record in records]


@dataclass
class Restored:
    history: History
    notices: list[Message] = field(default_factory=list)
    taken_back: Sequence[Move] = ()
    records: list[Record] = field(default_factory=list)  # to be appended, after a restart


def restore(log: Log, path: Path, reload: bool) -> Restored:
    if log.header is None:
        raise error("save_ruined", Place(display_name(path)))
    choice, seed = Choice(**log.header["choice"]), log.header["seed"]
    old = None
    if log.rules:
        try:
            old = History(load_rules(from_record(log.rules, choice)), Chance(seed))
        except AutomaError:
            if not reload:
                raise
    whole = old is not None and _replays(old, log)
    if old and whole and not reload:
        return Restored(old)
    history = old if old and not reload else History(load_rules(_permitted(choice, path)), Chance(seed))
    restored = _restart(history, log, stored_names((old or history).rules))
    kept = len(history.moves) + _last_checkpoint(log)
    restored.notices.insert(0, phrase("reloaded" if history is not old else "restarted"))
    if kept <= log.at:
        restored.notices.append(phrase("lines_lost", count=log.at + 1 - kept))
        restored.taken_back = old.moves[kept:] if old and whole else ()
    restored.records[:0] = [to_record(history.rules.merged)] if history is not old else []
    return restored


def _permitted(choice: Choice, save: Path) -> Choice:
    """A save that came from someone else may not send the program to files of its choosing."""
    if not save.absolute().is_relative_to(saves_folder().absolute()):
        for name in filter(None, (choice.game, *choice.variants, *choice.data.values(), choice.on_top)):
            library.confined(Path(name), [save.parent, Path.cwd()], Place(display_name(save)))
    return choice


def _follow(history: History, records: Sequence[Record | None], names: Collection[str], strict: bool) -> bool:
    """Apply recorded moves for as long as each gives what it gave then. A correction is right whatever it gives."""
    for record in records:
        question = history.now.question
        if record is None or question is None or question.name != record["question"]:
            return False
        try:
            move = history.apply(record["input"])
        except AutomaError:
            return False
        if digest(move, names) != record["digest"] and (strict or move.input.keys() != {"corrections"}):
            history.undo()
            history.undone.clear()
            return False
    return True


def _replays(history: History, log: Log) -> bool:
    first, names = (log.moves or [None])[0], stored_names(history.rules)
    with suppress(AutomaError):
        move = history.begin(
            checkpoint_from(history, first["checkpoint"])[0] if first and first["checkpoint"] else history.opening
        )
        if (not first or digest(move, names) == first["digest"]) and _follow(
            history, log.moves[1 : log.at + 1], names, True
        ):
            ahead = [*log.moves[log.at + 1 :], None]
            history.undone = [record["input"] for record in ahead[: ahead.index(None)][::-1] if record]
            return bool(log.moves)
    return False


def _last_checkpoint(log: Log) -> int:
    return max((at for at, move in enumerate(log.moves[: log.at + 1]) if move and move["checkpoint"]), default=0)


def _restart(history: History, log: Log, names: Collection[str]) -> Restored:
    """Go on from where the flow last entered a phase. Undo stops there."""
    start = _last_checkpoint(log)
    record = log.moves[start] if log.moves else None
    checkpoint, unfit = (
        checkpoint_from(history, record["checkpoint"]) if record and record["checkpoint"] else (history.opening, [])
    )
    history.begin(checkpoint)
    _follow(history, log.moves[start + 1 : log.at + 1], names, strict=False)
    gone = record["checkpoint"]["state"].keys() - history.rules.state.keys() if record and record["checkpoint"] else ()
    notices = [phrase("reset", name=name) for name in unfit] + [phrase("dropped", name=name) for name in sorted(gone)]
    return Restored(
        history, notices, records=[move_record(history, at, checkpoint) for at in range(len(history.moves))]
    )
