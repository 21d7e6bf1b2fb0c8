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

from interpreter.core import limits
from interpreter.core.faults import AutomaError, Place, error
from interpreter.core.reading import bounds, images
from interpreter.core.reading.files import decode
from interpreter.core.reading.search_paths import SIDE_FILE, YAML_ENDINGS

LINK_FORMAT = "1"

TABLES = (".csv", ".tsv", ".xlsx", ".txt")
SAVES = (".automa",)
ENDINGS = YAML_ENDINGS + TABLES + images.ENDINGS + SAVES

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


def _opened(content: bytes, place: Place) -> zipfile.ZipFile:
    bounds.ZIP_BYTES.check(len(content), place)
    # Counted in the bytes, since merely listing a few hundred thousand entries takes seconds.
    bounds.ZIP_ENTRIES.check(content.count(b"PK\x01\x02"), place)
    try:
        return zipfile.ZipFile(io.BytesIO(content))
    except Exception:  # zipfile lets through whatever its parsing raises
        raise error("damaged_zip", place) from None


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows its console's code page."""
    if entry.flag_bits & UTF_8:
        return entry.orig_filename
    return decode(entry.orig_filename.encode("cp437"), "cp850")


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
    bounds.PACKED_FILES.check(len(wanted), place)
    return wanted


def from_zip(content: bytes, place: Place) -> dict[str, bytes]:
    """Its files by name, but for links, side files and other programs' files."""
    archive = _opened(content, place)
    entries = [entry for entry in archive.infolist() if not stat.S_ISLNK(entry.external_attr >> 16)]
    wanted = {name: entries[at] for name, at in _wanted(map(_name_of, entries), place).items()}
    bounds.UNPACKED_ZIP.check(sum(entry.file_size for entry in wanted.values()), place)
    for entry in wanted.values():
        # The other methods unpack without bound, whatever size the entry states.
        if entry.flag_bits & ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise error("locked_zip", place)
    try:
        return {name: archive.open(entry).read(entry.file_size + 1) for name, entry in wanted.items()}
    except Exception:
        raise error("damaged_zip", place) from None


def to_link(files: Mapping[str, bytes]) -> str | None:
    """None if they are too large. One stream of names, sizes and contents is far shorter than a zip."""
    stream = b"".join(f"{len(content)} {name}\n".encode() + content for name, content in sorted(files.items()))
    link = LINK_FORMAT + urlsafe_b64encode(zlib.compress(stream, 9)).decode().rstrip("=")
    is_small = len(stream) <= limits.PACKED_RULES_BYTES and len(files) <= limits.PACKED_FILES
    return link if is_small and len(link) <= limits.LINK_LENGTH else None


def from_link(link: str) -> dict[str, bytes]:
    place = Place("link")
    bounds.LINK_LENGTH.check(len(link), place)
    inflater, entries = zlib.decompressobj(), list[tuple[str, bytes]]()
    try:
        stream = inflater.decompress(urlsafe_b64decode(link[1:] + "=="), limits.PACKED_RULES_BYTES + 1)
        bounds.UNPACKED_LINK.check(len(stream), place)
        if not inflater.eof or not link.startswith(LINK_FORMAT):
            raise error("damaged_link")
        reader = io.BytesIO(stream)
        while head := reader.readline():
            size, _, name = head.decode().rstrip("\n").partition(" ")
            entries.append((name, reader.read(int(size))))
            if len(entries[-1][1]) != int(size):
                raise error("damaged_link")
            bounds.PACKED_FILES.check(len(entries), place)
    except (ValueError, OverflowError, zlib.error):
        raise error("damaged_link") from None
    return {name: entries[at][1] for name, at in _wanted((name for name, _ in entries), place).items()}
