"""The one reader of files, which takes them as people save them."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from .. import limits
from ..faults import Place, error

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
SIGNATURES = {
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"%PDF": "a PDF document",
    b"{\\rtf": "a rich-text document",
    b"PK\x03\x04": "an Office document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an old Office document",
}


def _as_windows_1252(bad: UnicodeError) -> tuple[str, int]:
    """Byte by byte, since a file that two editors have worked on is UTF-8 with stray letters."""
    assert isinstance(bad, UnicodeDecodeError)
    return bad.object[bad.start : bad.end].decode("cp1252", "replace"), bad.end


codecs.register_error("windows-1252", _as_windows_1252)


def display_name(path: Path) -> str:
    absolute = Path(os.path.abspath(path))
    return str(absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute)


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    place = Place(display_name(path))
    try:
        if path.is_dir():
            raise error("not_text", place, what="a folder")
        if path.exists() and not path.is_file():
            raise error("not_text", place, what="a device or a pipe")
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as problem:
        raise error("unreadable", place, reason=problem.strerror) from None
    if len(content) > most:
        raise error("limit", place, what="A file's size in bytes", most=most)
    return content


def decode(content: bytes) -> str:
    encoding = next((name for mark, name in MARKS.items() if content.startswith(mark)), None)
    start = content[:200]
    if not encoding and start.count(0) > len(start) // 3:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    text = content.decode(encoding, "replace") if encoding else content.decode("utf-8", "windows-1252")
    return unicodedata.normalize("NFC", re.sub("\r*\n|\r", "\n", text.replace("\ufeff", "")).rstrip("\x1a"))


def read_text(path: Path) -> str:
    content = read_bytes(path)
    text = decode(content)
    what = next((name for start, name in SIGNATURES.items() if content.startswith(start)), "")
    if what or "\0" in text:
        raise error("not_text", Place(display_name(path)), what=what or "a binary file")
    return text
