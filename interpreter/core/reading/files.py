"""The one door to the disk: it resolves, checks and opens a user's file, and takes it as people save it."""

import math
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .. import effort, limits
from ..faults import AutomaError, Place, Report, error
from . import bounds, given

SIGNATURES = {
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"%PDF": "a PDF document",
    b"{\\rtf": "a rich-text document",
    b"PK\x03\x04": "an Office document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an old Office document",
}
ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f][^\s,;]{0,20}")
# Opening neither follows a link that was put there after the check, nor waits for a pipe.
OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


def display_name(path: Path) -> str:
    absolute = Path(os.path.abspath(path))
    return str(absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute)


def _lies_in(real: Path, folders: Iterable[Path]) -> bool:
    return any(real.is_relative_to(given.real(folder)) for folder in folders)


class File(NamedTuple):
    """A user's file. A typed path may point anywhere; one that another file names must lie `within` some folders."""

    path: Path
    within: tuple[Path, ...] | None = None
    named_at: Place | None = None

    @property
    def name(self) -> str:
        return display_name(self.path)

    def real_path(self) -> Path:
        """With every link followed, so that none leads out. Whether a file exists outside is not given away."""
        for folders in (self.within, given.folders()):
            # Merely resolving \\host\share makes Windows sign in to that host.
            is_remote = self.path.drive.startswith("\\\\")
            if folders and is_remote and all(self.path.drive != folder.absolute().drive for folder in folders):
                raise self._outside(folders)
        try:
            real = given.real(self.path)
        except (ValueError, OSError):
            raise self._missing() from None
        for folders in (self.within, given.folders()):
            if folders is not None and not _lies_in(real, folders):
                raise self._outside(folders)
        if not given.exists(real):
            raise self._missing()
        return real

    def exists(self) -> bool:
        """And may be read."""
        try:
            return bool(self.real_path())
        except AutomaError:
            return False

    def _outside(self, folders: Iterable[Path]) -> AutomaError:
        return error("outside", self.named_at, name=self.path.name, folder=[Path(), *folders][-1])

    def _missing(self) -> AutomaError:
        return error("no_file", self.named_at, name=self.path.name if self.within else str(self.path))

    def read_bytes(self, most: int = limits.FILE_BYTES) -> bytes:
        real, place = self.real_path(), Place(self.name)
        content = given.content(real)
        if content is None:
            content = _from_disk(real, most + 1, place)
        if len(content) > most:
            raise bounds.FILE_BYTES.at(most).fault(place)
        effort.spend(100 + len(content) // 16 + content.count(b"\n"))
        return content

    def read_text(self, report: Report | None = None) -> str:
        """`report` hears of a file that is not in Unicode."""
        return as_text(self.read_bytes(), Place(self.name), report)


def _from_disk(path: Path, most: int, place: Place) -> bytes:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            raise error("not_text", place, what="a folder" if stat.S_ISDIR(mode) else "a device or a pipe")
        with open(os.open(path, OPEN_FLAGS), "rb") as file:
            return file.read(most)
    except OSError as problem:
        raise error("unreadable", place, reason=problem.strerror) from None


def as_text(content: bytes, place: Place, report: Report | None = None) -> str:
    if what := next((name for start, name in SIGNATURES.items() if content.startswith(start)), ""):
        raise error("not_text", place, what=what)
    text, encoding = _decoded(content, "cp1252")
    if "\0" in text:
        raise error("not_text", place, what="a binary file")
    if encoding is None:
        raise error("unknown_encoding", place)
    if report and encoding == "cp1252" and (first := ACCENTED_WORD.search(text)):
        *above, before = text[: first.start()].split("\n")
        line = text.split("\n")[len(above)]
        sample = ", ".join(list(dict.fromkeys(ACCENTED_WORD.findall(text)))[:5])
        report.warn("not_unicode", Place(place.file, len(above) + 1, len(before) + 1, line), sample=sample)
    return text


def decode(content: bytes, code_page: str = "cp1252") -> str:
    """Refuses nothing, and marks what it cannot read. A text that may be stored again comes from `as_text`."""
    return _decoded(content, code_page)[0]


def _decoded(content: bytes, code_page: str) -> tuple[str, str | None]:
    """The text and its encoding. UTF-8 leaves nothing to guess, so most runs never import the library."""
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return _tidy(content.decode()), "utf_8"
    from charset_normalizer import from_bytes

    # Each further encoding makes it misread these. Without a mark, UTF-16 would fit any short text of even length.
    encodings = ["utf_8", "utf_16", "utf_32", code_page, *(["utf_16_le", "utf_16_be"] if b"\0" in content else [])]
    # Rules are full of signs, which its usual threshold takes for noise.
    match = from_bytes(content, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False).best()
    if match is None:
        return _tidy(content.decode(errors="replace")), None
    return _tidy(str(match)), match.encoding


def _tidy(text: str) -> str:
    text = re.sub("(?<!\r)\r+\n", "\n", text.replace("\ufeff", "")).replace("\r", "\n")
    return given.composed(text.rstrip("\x1a"))
