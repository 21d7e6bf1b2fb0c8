"""What the parser made of texts before, kept in a file so that a start need not build the parser.

The file is JSON under a checksum, and is named for the grammar. One that is damaged, or that someone else could have
written, is passed over. Without a folder nothing is read or written: only the command and the app give one.
"""

import json
import os
import stat
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

LAYOUT = "1"  # of the entries; parser.py writes them
MOST_BYTES = 1_000_000  # the shipped games take a tenth of this


class ParseCache:
    def __init__(self, grammar: str) -> None:
        self._name = f"parsed-{sha256((LAYOUT + grammar).encode()).hexdigest()[:16]}.txt"
        self._path: Path | None = None
        self._entries: dict[str, str] = {}  # the most recently used come last
        self._has_grown = False

    def keep_in(self, folder: Path) -> None:
        self._path = folder / self._name
        with suppress(OSError, ValueError):
            self._entries = _read(self._path)

    def get(self, key: str) -> str | None:
        if key in self._entries:
            self._entries[key] = self._entries.pop(key)
        return self._entries.get(key)

    def put(self, key: str, value: str) -> None:
        if self._path:
            self._entries[key] = value
            self._has_grown = True

    def write(self) -> None:
        if not (self._path and self._has_grown):
            return
        self._has_grown = False
        while len(body := json.dumps(self._entries).encode()) > MOST_BYTES:
            self._entries = dict(list(self._entries.items())[len(self._entries) // 2 + 1 :])
        unfinished = self._path.with_suffix(f".{os.getpid()}")
        try:
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with open(unfinished, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(_checksum(body) + b"\n" + body)
            unfinished.replace(self._path)
        except OSError:  # the next start is only slower
            with suppress(OSError):
                unfinished.unlink()


def _checksum(body: bytes) -> bytes:
    return sha256(body).hexdigest().encode()


def _read(path: Path) -> dict[str, str]:
    status = path.lstat()
    is_private = os.name != "posix" or (status.st_uid == os.getuid() and not status.st_mode & 0o022)
    if not stat.S_ISREG(status.st_mode) or not is_private or status.st_size > 2 * MOST_BYTES:
        return {}
    checksum, _, body = path.read_bytes().partition(b"\n")
    return dict(json.loads(body)) if checksum == _checksum(body) else {}
