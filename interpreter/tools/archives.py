"""Several files as one: a zip, or the text of a link. Either may come from anyone."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ..faults import AutomaError, Place, error
from ..reading.search_paths import SIDE_FILE

ZIP_BYTES = 20_000_000
UNPACKED_BYTES = 20_000_000
ENTRIES = 2_000  # with folders and side files
FILES = 300
LINK_LENGTH = 100_000
LINK_UNPACKED_BYTES = 2_000_000
LINK_FORMAT = "1"

RULES = (".yaml", ".yml")
TABLES = (".csv", ".tsv", ".xlsx", ".txt")
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
SAVES = (".automa",)
ENDINGS = RULES + TABLES + IMAGES + SAVES

LEADS_OUT = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$)")
SOUND_NAME = re.compile(r"([^\x00-\x1f:/]{1,255}/){0,12}[^\x00-\x1f:/]{1,255}")
UTF_8, ENCRYPTED = 0x800, 0x1


def is_zip(content: bytes) -> bool:
    """A workbook is one too, underneath, and does not count."""
    if not content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return False
    with suppress(AutomaError):
        return "[Content_Types].xml" not in _opened(content, Place("")).namelist()
    return True


def _at_most(found: int, most: int, what: str, place: Place) -> None:
    if found > most:
        raise error("limit", place, what=what, most=most)


def _opened(content: bytes, place: Place) -> zipfile.ZipFile:
    _at_most(len(content), ZIP_BYTES, "A zip's size in bytes", place)
    # Counted in the bytes, since merely listing a few hundred thousand entries takes seconds.
    _at_most(content.count(b"PK\x01\x02"), ENTRIES, "The number of entries in a zip", place)
    try:
        return zipfile.ZipFile(io.BytesIO(content))
    except Exception:  # zipfile lets through whatever its parsing raises
        raise error("damaged_zip", place) from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows its console's code page."""
    if entry.flag_bits & UTF_8:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")
    with suppress(UnicodeDecodeError):
        return raw.decode()
    return raw.decode("cp850")


def _wanted(names: Iterable[str], place: Place) -> dict[str, int]:
    """The tidied names of the files that can be of use, each with its position."""
    wanted: dict[str, int] = {}
    folded = set()
    for at, written in enumerate(names):
        name = unicodedata.normalize("NFC", written).replace("\\", "/")
        if LEADS_OUT.search(name):
            raise error("bad_entry", place, name=ascii(name[:100])[1:-1])
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if not name.lower().endswith(ENDINGS) or any(SIDE_FILE.search(part[:255]) for part in parts):
            continue
        name = "/".join(parts)
        if not SOUND_NAME.fullmatch(name) or name.casefold() in folded:
            raise error("bad_entry", place, name=ascii(name[:100])[1:-1])
        wanted[name] = at
        folded.add(name.casefold())
    _at_most(len(wanted), FILES, "The number of files in a zip or a link", place)
    return wanted


def from_zip(content: bytes, place: Place) -> dict[str, bytes]:
    """Its files by name, but for links, side files and other programs' files."""
    archive = _opened(content, place)
    entries = [entry for entry in archive.infolist() if not stat.S_ISLNK(entry.external_attr >> 16)]
    wanted = {name: entries[at] for name, at in _wanted(map(_name_of, entries), place).items()}
    _at_most(sum(entry.file_size for entry in wanted.values()), UNPACKED_BYTES, "A zip's unpacked size in bytes", place)
    for entry in wanted.values():
        # The other methods unpack without bound, whatever size the entry states.
        if entry.flag_bits & ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise error("locked_zip", place)
    try:
        return {name: archive.open(entry).read(entry.file_size + 1) for name, entry in wanted.items()}
    except Exception:
        raise error("damaged_zip", place) from None


def to_zip(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def to_link(files: Mapping[str, bytes]) -> str | None:
    """None if they are too large. One stream of names, sizes and contents is far shorter than a zip."""
    stream = b"".join(f"{len(content)} {name}\n".encode() + content for name, content in sorted(files.items()))
    link = LINK_FORMAT + urlsafe_b64encode(zlib.compress(stream, 9)).decode().rstrip("=")
    return link if len(link) <= LINK_LENGTH and len(stream) <= LINK_UNPACKED_BYTES and len(files) <= FILES else None


def from_link(link: str) -> dict[str, bytes]:
    place = Place("link")
    _at_most(len(link), LINK_LENGTH, "A link's length", place)
    inflater, entries = zlib.decompressobj(), list[tuple[str, bytes]]()
    try:
        stream = inflater.decompress(urlsafe_b64decode(link[1:] + "=="), LINK_UNPACKED_BYTES + 1)
        _at_most(len(stream), LINK_UNPACKED_BYTES, "A link's unpacked size in bytes", place)
        if not inflater.eof or not link.startswith(LINK_FORMAT):
            raise error("damaged_link")
        reader = io.BytesIO(stream)
        while head := reader.readline():
            size, _, name = head.decode().rstrip("\n").partition(" ")
            entries.append((name, reader.read(int(size))))
            if len(entries[-1][1]) != int(size):
                raise error("damaged_link")
            _at_most(len(entries), FILES, "The number of files in a zip or a link", place)
    except (ValueError, OverflowError, zlib.error):
        raise error("damaged_link") from None
    return {name: entries[at][1] for name, at in _wanted((name for name, _ in entries), place).items()}
