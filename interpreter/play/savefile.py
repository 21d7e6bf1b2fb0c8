"""A save on disk: JSON lines, each with a checksum, only ever added to. A crash cannot harm what is written."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any
from zlib import crc32

from .. import limits
from ..faults import Place, error, unknown
from ..reading import library
from ..reading.files import decode, display_name, read_bytes

SUFFIX = ".automa"
Record = dict[str, Any]


def saves_folder() -> Path:
    return library.home() / "saves"


def saved_games() -> list[Path]:
    """The latest first. A game saved elsewhere is listed through a `.link` file that holds its path."""
    found = {}
    with suppress(OSError):
        for entry in saves_folder().iterdir():
            with suppress(OSError, ValueError):
                path = Path(os.fsdecode(entry.read_bytes())) if entry.suffix == ".link" else entry
                if entry.suffix in (SUFFIX, ".link") and path.stat().st_size:
                    found[path] = path.stat().st_mtime_ns
    return sorted(found, key=found.__getitem__, reverse=True)


def find_save(name: str | None) -> Path:
    if name and os.path.isfile(name):
        return Path(name)
    games = saved_games()
    if not name and not games:
        raise error("no_saves", folder=saves_folder())
    named = [path for path in games if name in (None, path.stem, path.name)]
    named = named or [path for path in games if path.stem.startswith(f"{name}-")]
    if not named and not library.is_path(name or ""):
        raise unknown("saved game", name or "", (path.stem for path in games), None)
    return named[0] if named else library.existing(name or "")


def _line(record: Record) -> bytes:
    text = json.dumps(record, separators=(",", ":"))
    return f'{text[:-1]},"crc":{crc32(text.encode())}}}\n'.encode()


def read_records(path: Path) -> tuple[bytes, list[Record | None]]:
    """The file's bytes, and each line's record, or None where a line is not whole."""
    content = read_bytes(path, limits.SAVE_BYTES)
    records: list[Record | None] = []
    place = Place(display_name(path))
    if max(content.count(b"\n"), content.count(b"\r")) > limits.SAVE_LINES:
        raise error("limit", place, what="The number of lines in a save", most=limits.SAVE_LINES)
    for line in filter(None, map(str.strip, decode(content).split("\n"))):
        records.append(None)
        with suppress(ValueError, RecursionError, AttributeError, TypeError):
            record = json.loads(line)
            version = record.get("format")
            if len(records) == 1 and type(version) is int and version > limits.FORMAT:
                raise error("newer_format", place, found=version, known=limits.FORMAT)
            checksum = record.pop("crc", None)
            if checksum == crc32(json.dumps(record, separators=(",", ":")).encode()) and _is_shallow(record):
                records[-1] = record
    if not any(records):
        raise error("not_a_save", place)
    return content, records


def _is_shallow(record: Record) -> bool:
    level: list[Any] = [record]
    for _ in range(2 * limits.YAML_DEPTH):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [part for each in parts for part in each if isinstance(part, dict | list)]):
            return True
    return False


class SaveFile:
    """Holds the whole save in memory too, so that whatever could not be written is written at the next chance."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = bytearray()
        self._on_disk: int | None = 0  # None: the file must be replaced, not appended to
        self._lock: Any = None

    @classmethod
    def new(cls, path: Path | None, game: str) -> "SaveFile":
        if path is not None:
            save = cls(path)
            with suppress(OSError):
                if path.exists() and (not path.is_file() or path.stat().st_size):
                    raise error("save_exists", Place(display_name(path)))
                save.lock()
            return save
        for name in _numbered(f"{game}-{datetime.now():%Y%m%d-%H%M}"):
            save = cls(saves_folder() / f"{name}{SUFFIX}")
            try:
                saves_folder().mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    save.path.touch(exist_ok=False)
                    break
            except OSError:
                break  # the first write will say so
        return save

    def lock(self) -> None:
        from filelock import FileLock, Timeout

        if self._lock is None:
            real = Path(os.path.realpath(self.path))
            lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
            try:
                lock.acquire()
            except Timeout:
                raise error("save_in_use", Place(display_name(self.path))) from None
            self._lock = lock

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def adopt(self, original: bytes, records: Iterable[Record], damaged: bool) -> Path | None:
        """Go on from what was read. A damaged original is first copied, and the copy's path is given back."""
        self.content = bytearray(b"".join(map(_line, records)))
        self._on_disk = len(original) if self.content == original else None
        for name in _numbered(f"{self.path.name}.damaged") if damaged else ():
            copy = self.path.with_name(name)
            try:
                _write(copy, "xb", original)
            except FileExistsError:
                continue
            except OSError:
                self.path, self._on_disk, copy = copy.with_suffix(f".mended-{os.getpid()}"), 0, self.path
            return copy
        return None

    def append(self, *records: Record) -> None:
        """Returns once all is on the disk. Raises OSError if it is not."""
        self.content += b"".join(map(_line, records))
        if len(records) > 1 and self._on_disk:
            self._on_disk = None  # a restart's records count only together, so a crash must leave all or none
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.lock()
        size = self.path.stat().st_size if self.path.exists() else 0
        if self._on_disk is None:
            real = Path(os.path.realpath(self.path))
            _write(spare := real.with_name(f".{real.name}.new"), "wb", self.content)
            os.replace(spare, real)
        elif size != self._on_disk and not self.content.startswith(self.path.read_bytes() if size else b""):
            raise OSError(0, "another program has changed the file")
        elif size < len(self.content):
            _write(self.path, "ab", self.content[size:])
        if not self._on_disk:
            self._announce()
        self._on_disk = len(self.content)

    def _announce(self) -> None:
        with suppress(OSError):  # Windows cannot open a folder
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        if not self.path.absolute().is_relative_to(saves_folder().absolute()):
            with suppress(OSError):
                saves_folder().mkdir(parents=True, exist_ok=True)
                name = os.fsencode(os.path.abspath(self.path))
                (saves_folder() / f"{crc32(name):08x}.link").write_bytes(name)


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def _write(path: Path, mode: str, content: bytes | bytearray) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
