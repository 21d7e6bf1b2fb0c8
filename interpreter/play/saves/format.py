"""A save's records: JSON lines, each with a checksum. schema/save.schema.json describes them.

A record of format 1 is one of format 2 as well, except that its checkpoint is always whole and has no `serial`, and
that its `at` leaves the later moves to be redone.
"""

import json
import re
from codecs import BOM_UTF8, BOM_UTF16
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import crc32

from ...core import limits
from ...core.faults import AutomaError, Place, error
from ...core.reading import bounds
from ...core.reading.schema import validator

SAVE_FORMAT = 2
DEEPEST = 4 * limits.YAML_DEPTH  # a variant can put its deepest value at the end of its longest path
LINE = re.compile(rb"[^\r\n]+")
RECORD = re.compile(rb'\{.*?,"crc":\d{1,10}\}|\{.*')
SaveRecord = dict[str, Any]


def compact(value: Any) -> str:
    """ASCII alone, so that no editor or encoding can change it. The rules read any other object as its text."""
    return json.dumps(value, separators=(",", ":"), default=str)


def as_line(record: SaveRecord) -> bytes:
    """Raises for what reading would not take."""
    text = compact(record)
    line = f'{text[:-1]},"crc":{crc32(text.encode())}}}\n'.encode()
    if _parsed(line) is None:
        raise error("not_storable")
    return line


def _parsed(line: bytes) -> SaveRecord | None:
    with suppress(ValueError, RecursionError, AttributeError, TypeError):
        record: SaveRecord = json.loads(line)
        checksum = record.pop("crc", None)
        unsummed = line[: line.rfind(b',"crc":')] + b"}"
        if (checksum == crc32(unsummed) or checksum == crc32(compact(record).encode())) and _is_shallow(record, line):
            return record
    return None


def _is_shallow(record: SaveRecord, line: bytes) -> bool:
    if line.count(b"[") + line.count(b"{") < DEEPEST:
        return True
    level: list[Any] = [record]
    for _ in range(DEEPEST):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [part for each in parts for part in each if isinstance(part, dict | list)]):
            return True
    return False


def is_sound(record: SaveRecord) -> bool:
    return bool(validator("save").is_valid(record))


def past_limit(size: int, lines: int, place: Place | None = None, times: int = 1) -> AutomaError | None:
    """The one check of a save's size, for reading and for writing."""
    if size > limits.SAVE_BYTES * times:
        return bounds.SAVE_BYTES.at(limits.SAVE_BYTES * times).fault(place)
    if lines > limits.SAVE_LINES * times:
        return bounds.SAVE_LINES.at(limits.SAVE_LINES * times).fault(place)
    return None


def as_written(content: bytes) -> bytes:
    """A save is ASCII, so an editor's encoding only adds a mark and zeros. Decoding would fail at any damage."""
    if b'"crc"' not in content:
        content = content.replace(b"\0", b"")
    return content.lstrip(BOM_UTF8 + BOM_UTF16).rstrip(b"\x1a")


def _lines(content: bytes, place: Place) -> Iterator[bytes]:
    content = as_written(content)
    first, version = LINE.search(content), None
    with suppress(ValueError, RecursionError, AttributeError):
        version = first and json.loads(first[0]).get("format")
    if type(version) is int and version > SAVE_FORMAT:
        raise error("newer_format", place, found=version, known=SAVE_FORMAT)
    # Format 1 was written without regard to the limits.
    times = limits.OLD_SAVE_FACTOR if version == 1 else 1
    if refusal := past_limit(len(content), max(content.count(b"\n"), content.count(b"\r")), place, times):
        raise refusal
    return (line for found in LINE.finditer(content) if (line := found[0].strip()))


@dataclass
class Log:
    """A save's records with their undos worked out."""

    header: SaveRecord | None = None
    rules: SaveRecord | None = None
    moves: list[SaveRecord] = field(default_factory=list)  # rising in number, with a gap where a line was damaged
    at: int = 0  # the number of the last move in force
    redo: list[SaveRecord] = field(default_factory=list)
    fixes: list[SaveRecord] = field(default_factory=list)
    checkpoints: dict[int, SaveRecord] = field(default_factory=dict)  # by serial, also those of undone moves
    lang: str | None = None  # of the latest session
    progress: list[list[Any]] = field(default_factory=list)
    lines: int = 0
    damaged: int = 0
    unfinished: bool = False  # it ends within records that count only together
    _offered_rules: SaveRecord | None = None

    @property
    def in_force(self) -> list[SaveRecord]:
        return [move for move in self.moves if move["move"] <= self.at]

    @property
    def choice(self) -> SaveRecord:
        return dict((self.rules or {}).get("choice") or (self.header or {})["choice"])

    def take(self, record: SaveRecord) -> None:
        self.lang, self.progress = record.get("lang", self.lang), record.get("progress", self.progress)
        if "format" in record:
            self.header = record
        elif "rules" in record:
            self._offered_rules = record
            self.rules = self.rules or record
        elif "move" in record:
            self._cut(record["move"])
            self.moves.append(record)
            self.at = record["move"]
            if self.at == 0:  # reloaded rules count only once their first move is whole too
                self.rules, self.fixes = self._offered_rules, []
            if "serial" in (record["checkpoint"] or ()):
                self.checkpoints[record["checkpoint"]["serial"]] = record["checkpoint"]
            _edit(self.redo, record.get("redo", {"keep": 0, "add": []}))
        elif "at" in record and "redo" in record:
            self._cut(record["at"] + 1)
            self.at = record["at"]
            _edit(self.redo, record["redo"])
        elif "at" in record:
            self.at = min(record["at"], self.moves[-1]["move"] if self.moves else 0)
        if "fixes" in record:
            edit = record["fixes"]
            for fix, waiting in zip(edit["add"], edit.get("waiting", ()), strict=False):
                fix["waiting"] = waiting
            _edit(self.fixes, edit)

    def _cut(self, number: int) -> None:
        while self.moves and self.moves[-1]["move"] >= number:
            self.moves.pop()


def _edit(stack: list[SaveRecord], edit: SaveRecord) -> None:
    """A stack that is shorter than the edit expects has lost a line, and what is left of it would be wrong."""
    del stack[edit["keep"] if edit["keep"] <= len(stack) else 0 :]
    stack += edit["add"]


def read_log(content: bytes, name: str, is_checked: bool = False) -> Log:
    """The schema is asked about each record, unless that `is_checked` already."""
    log, place, waiting = Log(), Place(name), list[SaveRecord]()
    for line in _lines(content, place):
        log.lines += 1
        found = [(line, _parsed(line))]
        if found[0][1] is None:  # it may be two whole records whose line break was hit
            log.damaged += 1
            found = [(part, _parsed(part)) for part in RECORD.findall(line)[:3]]
        for text, record in found:
            if not record or not (is_checked or is_sound(record)):
                log.damaged += record is not None and text is line
                continue
            if record.get("checkpoint") and "serial" not in record["checkpoint"]:
                record["checkpoint"] = {"line": text}  # few are ever needed, and they are large once parsed
            waiting.append(record)
            if not record.get("more"):
                for each in waiting:
                    log.take(each)
                waiting.clear()
    log.unfinished = bool(waiting)
    if not (log.header or log.rules or log.moves):
        raise error("not_a_save", place)
    return log


class Summary(NamedTuple):
    """Where a saved game stands. Format 1 did not keep `winner`, `total` and `progress`."""

    game: str
    lines: int
    question: str | None
    finished: bool
    winner: Any
    total: int | None
    progress: list[tuple[str, Any]]


def summary(content: bytes, name: str = "") -> Summary:
    """For lists: no rule is loaded or run, and only the records that are shown are checked against the schema."""
    try:
        log = read_log(content, name, is_checked=True)
        last = (log.in_force or [{}])[-1]
        shown = [log.header or {}, log.rules or {}, {"progress": log.progress}, last | {"checkpoint": None}]
    except (KeyError, TypeError, AttributeError):  # whole lines that this program did not write
        raise error("not_a_save", Place(name)) from None
    if not log.header or not all(map(is_sound, shown)):
        raise error("save_ruined", Place(name))
    return Summary(
        game=str((log.rules or {}).get("rules", {}).get("id") or log.header.get("game", "")),
        lines=log.at,
        question=last.get("next"),
        finished=bool(last) and last["next"] is None,
        winner=last.get("winner"),
        total=last.get("total"),
        progress=[(key, value) for key, value in log.progress],
    )
