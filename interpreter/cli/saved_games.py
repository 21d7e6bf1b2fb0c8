"""Saves as files: finding them, locking them, and writing so that a crash cannot harm what is written."""

import os
import shutil
import sys
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any
from zlib import crc32

from ..authoring.files import DISK, File, as_stored, composed, display_name, home, numbered_names, typed_path
from ..authoring.gathering import reload_rules
from ..core import limits
from ..core.faults import Place, error, unknown
from ..core.messages import phrase
from ..core.reading.images import is_path
from ..core.reading.merge import Selection
from ..core.tree.ruleset import Ruleset
from ..play.saves.format import Summary, read_log, summary

SUFFIX = ".automa"
PAUSES = (0.01, 0.05, 0.2)  # seconds, for a virus scanner to let go of a file


def saves_folder() -> Path:
    return home() / "saves"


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
    # A folder can really be called `~`.
    for path in map(as_stored, (typed_path(name), Path(name)) if name else ()):
        if os.path.isfile(path):
            return path
    name = name and composed(name)
    games = saved_games()
    if not name and not games:
        raise error("no_saves", folder=saves_folder())
    named = [path for path in games if name in (None, *map(composed, (path.stem, path.name)))]
    named = named or [path for path in games if composed(path.stem).startswith(f"{name}-")]
    if not named and not is_path(name or ""):
        raise unknown(phrase("noun_saved_game"), name or "", (path.stem for path in games), None)
    if named:
        return named[0]
    file = File(typed_path(name or ""))
    file.real_path()
    return as_stored(file.path)


def read_save(path: Path) -> bytes:
    most = limits.FILE_BYTES  # reading sets this much memory aside, so it goes by the file's size
    with suppress(OSError):
        most = min(most + path.stat().st_size, limits.SAVE_BYTES * limits.OLD_SAVE_FACTOR)
    return File(path).read_bytes(most)


def summary_of(path: Path) -> Summary:
    return summary(read_save(path), display_name(path))


class DiskStore:
    """Holds the whole save in memory too, so that whatever could not be written is written at the next chance."""

    is_checked = False

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.abspath(path))
        self._content = bytearray()
        self._begun = self._content  # what the file is a beginning of; another object while it awaits replacing
        self._safe = 0  # how many bytes the file had when it was last known to be sound
        self._lock: Any = None
        self._lock_file: tuple[int, int] | None = None
        self._listed = False

    @classmethod
    def new(cls, path: Path | None, game: str) -> "DiskStore":
        """At `path`, or under a fresh name in the saves folder."""
        if path is not None:
            store = cls(path)
            with suppress(OSError):
                if path.exists() and (not path.is_file() or path.stat().st_size):
                    raise error("save_exists", Place(store.name))
                store._hold_lock()
            return store
        for name in numbered_names(f"{game[:80]}-{datetime.now():%Y%m%d-%H%M}"):
            store = cls(saves_folder() / f"{name}{SUFFIX}")
            try:
                saves_folder().mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    store.path.touch(exist_ok=False)
                    break
            except OSError:
                break  # the first write will say so
        return store

    @classmethod
    def open(cls, save: str | os.PathLike[str] | None) -> "DiskStore":
        """By path or name, or the latest."""
        store = cls(find_save(os.fspath(save) if save else None))
        content = read_save(store.path)
        if b'"crc"' not in content:
            read_log(content, store.name)  # so that no lock is left beside what is not a save
        with suppress(OSError):
            store._hold_lock()
        return store

    @property
    def name(self) -> str:
        try:
            return display_name(self.path)
        except OSError:  # the current folder is gone
            return str(self.path)

    def reload_rules(self, choice: Selection) -> Ruleset:
        """A save from elsewhere may come from someone else. It is never given the whole of the user's home."""
        if self._is_in_saves_folder():
            return reload_rules(choice, DISK, None, self.name)
        users = Path(os.path.realpath(os.path.expanduser("~")))
        within = [each for each in (self.path.parent, Path.cwd()) if not users.is_relative_to(os.path.realpath(each))]
        return reload_rules(choice, DISK, within, self.name)

    def read(self) -> bytes:
        content = read_save(self.path)
        self._content = self._begun = bytearray(content)
        self._safe = len(content)
        return content

    def append(self, content: bytes) -> None:
        self._content += content
        self._flush()

    def replace(self, content: bytes) -> None:
        self._content = bytearray(content)
        self._flush()

    def keep_original(self) -> str:
        for name in numbered_names(f"{self.path.name}.damaged"):
            copy = self.path.with_name(name)
            try:
                _write(copy, "xb", self._content)
                break
            except FileExistsError:
                continue
            except OSError:  # then the original stays where it is, and the game moves
                self.close()
                self.path, copy = copy.with_suffix(f".mended-{os.getpid()}{SUFFIX}"), self.path
                break
        return display_name(copy)

    def keep_format_1(self) -> None:
        copies = map(self.path.with_name, numbered_names(f"{self.path.name}.format-1"))
        copy = next(each for each in copies if not os.path.lexists(each))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        _replace(copy, self._content, like=self.path)
        _sync_folder(self.path.parent)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def _hold_lock(self) -> None:
        """A lock on a file that has been deleted keeps nobody out, so then it is taken anew."""
        from filelock import FileLock, Timeout

        if self._lock and _identity(self._lock.lock_file) == self._lock_file:
            return
        self.close()
        real = Path(os.path.realpath(self.path))
        lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise error("save_in_use", Place(self.name)) from None
        self._lock, self._lock_file = lock, _identity(lock.lock_file)

    def _flush(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._hold_lock()
        size = self.path.stat().st_size if self.path.exists() else 0
        if size and size != self._safe and not self._begun.startswith(self.path.read_bytes()):
            raise error("changed_by_another")
        is_replaced = self._begun is not self._content
        if is_replaced:
            _replace(Path(os.path.realpath(self.path)), self._content)
        else:
            _write(self.path, "ab", self._content[size:])
        self._begun, self._safe = self._content, len(self._content)
        if is_replaced or not size:
            _sync_folder(self.path.parent)
        if not (size and self._listed):
            self._list()

    def _is_in_saves_folder(self) -> bool:
        return self.path.is_relative_to(os.path.abspath(saves_folder()))

    def _list(self) -> None:
        self._listed = True
        if not self._is_in_saves_folder():
            with suppress(OSError):
                saves_folder().mkdir(parents=True, exist_ok=True)
                name = os.fsencode(self.path)
                (saves_folder() / f"{crc32(name):08x}.link").write_bytes(name)


def _identity(path: str) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_dev, status.st_ino
    return None


def _sync(descriptor: int) -> None:
    """On macOS, `fsync` leaves the bytes in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and needs no such thing
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _write(path: Path, mode: str, content: bytes | bytearray) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        _sync(file.fileno())


def _replace(path: Path, content: bytes | bytearray, like: Path | None = None) -> None:
    """Windows refuses while any program has either file open. This one never has."""
    spare = path.with_name(f".{path.name}.new")
    try:
        spare.unlink(missing_ok=True)  # it could be a link to another file
        _write(spare, "xb", content)
        with suppress(OSError):
            shutil.copymode(like or path, spare)
        for pause in PAUSES:
            with suppress(PermissionError):
                return os.replace(spare, path)
            time.sleep(pause)
        os.replace(spare, path)
    finally:
        with suppress(OSError):
            spare.unlink()
