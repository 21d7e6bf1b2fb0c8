"""Files that travel together, as in a zip from anyone: which of them are rules, and what belongs to each."""

import io
import posixpath
import re
import stat
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ..core import limits
from ..core.faults import AutomaError, Place, error, reason_of
from ..core.messages import phrase
from ..core.reading import bounds, images
from ..core.reading.files import RulesFile
from ..core.reading.spans import Span
from .files import SIDE_FILE, YAML_ENDINGS, File, as_text, decode, home, is_yaml, typed_path

TABLES = (".csv", ".tsv", ".xlsx", ".txt")
SAVES = (".automa",)
ENDINGS = YAML_ENDINGS + TABLES + images.ENDINGS + SAVES

TOP_LINE = re.compile(r"^(format|id|extends|flow|texts|examples)\s*:[ \t\"']*([^\s\"'#]*)", re.MULTILINE)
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


def usable_names(names: Iterable[str], place: Place) -> dict[str, int]:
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
    wanted = {name: entries[at] for name, at in usable_names(map(_name_of, entries), place).items()}
    bounds.UNPACKED_ZIP.check(sum(entry.file_size for entry in wanted.values()), place)
    for entry in wanted.values():
        # The other methods unpack without bound, whatever size the entry states.
        if entry.flag_bits & ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise error("locked_zip", place)
    try:
        return {name: archive.open(entry).read(entry.file_size + 1) for name, entry in wanted.items()}
    except Exception:
        raise error("damaged_zip", place) from None


class Mention(NamedTuple):
    """`name` names the file `target`, as seen from the folder of the file `seen_from`."""

    name: Span
    target: str
    seen_from: str


def stem(name: str) -> str:
    return PureWindowsPath(name).stem  # it may have either kind of slash


def companions(name: str) -> str:
    """What the names of a file's variants, examples and translations begin with."""
    return posixpath.splitext(name)[0] + "/"


class Bundle:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._folded = {name.casefold(): name for name in files}
        self._documents: dict[str, RulesFile] = {}

    @classmethod
    def from_outside(cls, files: Mapping[str, bytes], place: Place) -> "Bundle":
        """Reading and checking rules takes time, so there is a limit to how much of it a stranger can ask for."""
        bounds.PACKED_RULES_BYTES.check(sum(len(content) for name, content in files.items() if is_yaml(name)), place)
        bundle = cls(files)
        bounds.PACKED_RULES.check(len(bundle.rules), place)
        return bundle

    def document(self, name: str) -> RulesFile:
        if name not in self._documents:
            self._documents[name] = self._read(name) if is_yaml(name) else RulesFile.saying()
        return self._documents[name]

    def _read(self, name: str) -> RulesFile:
        """Of a file that is no sound YAML, as much as says what it was meant to be."""
        text = ""
        try:
            text = as_text(self.files[name][: limits.FILE_BYTES], Place(name))
            return RulesFile.read(name, text)
        except AutomaError:
            return RulesFile.saying(**{"format": ""} | dict(reversed(TOP_LINE.findall(text))))

    def mentions(self, name: str, main: str) -> Iterator[Mention]:
        """The tables, images and parts that one of the files of the rules `main` names."""
        for written in self.document(name).file_names():
            for seen_from in (name, main):
                if target := self._named(written.written, seen_from):
                    yield Mention(written, target, seen_from)
                    break

    def _named(self, path: str, seen_from: str) -> str | None:
        joined = posixpath.join(posixpath.dirname(seen_from), path.replace("\\", "/"))
        return self._folded.get(posixpath.normpath(joined).casefold())

    @cached_property
    def rules(self) -> list[str]:
        """The rulesets and variants."""
        documents = list(filter(is_yaml, self.files))
        parts = {each.target for name in documents for each in self.mentions(name, name) if each.target != name}
        folders = tuple(map(companions, documents))

        def is_rules(name: str) -> bool:
            keys = set(self.document(name).keys())
            if "extends" in keys or posixpath.basename(posixpath.dirname(name)) == "variants":
                return True
            if name in parts or name.startswith(folders) or (keys & {"texts", "examples"} and "id" not in keys):
                return False
            return len(documents) == 1 or bool(keys & {"format", "id", "flow"})

        return sorted(filter(is_rules, documents))

    def is_variant(self, main: str) -> bool:
        return "extends" in self.document(main).keys()

    def id_of(self, main: str) -> str:
        """As a file's name can hold it."""
        wanted = self.document(main).text("id") or stem(main)
        return re.sub(r"[^\w-]+", "-", wanted)[:80].strip("-") or "rules"

    def parent(self, main: str) -> str | None:
        """The rules that it extends, if they are here. The nearest of that name wins."""
        extends = self.document(main).text("extends")
        others = [name for name in self.rules if name != main]
        if (by_path := self._named(extends, main)) in others:
            return by_path
        named = [name for name in others if extends and stem(extends) in (stem(name), self.id_of(name))]
        return max(named, key=lambda name: len(posixpath.commonprefix([name, main])), default=None)

    def line_of(self, main: str) -> list[str]:
        """These rules, and then those here that they extend."""
        line = [main]
        while (parent := self.parent(line[-1])) and parent not in line:
            line.append(parent)
        return line

    def variants_of(self, main: str) -> list[str]:
        return [name for name in self.rules if main in self.line_of(name)[1:]]

    def stand_ins(self, main: str) -> str | None:
        """Its variant for unattended play, if that is here."""
        wanted = self.document(main).unattended.written
        return next((name for name in self.variants_of(main) if stem(name) == wanted), None)

    def files_of(self, main: str) -> list[str]:
        """The file itself, its companions but for variants, and every file that these name."""
        folder = companions(main)
        others = (folder + "variants/", *(companions(name) for name in self.rules if name.startswith(folder)))
        own = [name for name in self.files if name.startswith(folder) and not name.startswith(others)]
        found = [main, *(name for name in own if name not in self.rules and not name.endswith(SAVES))]
        for name in found:  # it grows on the way
            named = dict.fromkeys(each.target for each in self.mentions(name, main))
            found += [target for target in named if target not in found and target not in self.rules]
        return found

    def chief(self, as_variant: bool = False) -> list[str]:
        """What the bundle is for: its rulesets, or else the variants that no other builds on."""
        games = [name for name in self.rules if not self.is_variant(name)]
        if games and not as_variant:
            return games
        needed = {*games, *map(self.parent, self.rules), *map(self.stand_ins, games)}
        return [name for name in self.rules if name not in needed]


def rules_in_zip(name: str, as_variant: bool = False) -> str:
    """For the terminal: unpacks a zip where a save can find it again, and gives the path of its rules."""
    file = File(typed_path(name))
    content, place = file.read_bytes(limits.ZIP_BYTES), Place(file.name)
    bundle = Bundle.from_outside(from_zip(content, place), place)
    chief = bundle.chief(as_variant)
    if len(chief) != 1:
        raise error(
            "zip_needs_unpacking", place, kind=phrase("noun_variant" if as_variant else "noun_game"), count=len(chief)
        )
    folder = home() / ".unpacked" / sha256(content).hexdigest()[:16]
    try:
        for each, its_content in bundle.files.items():
            _put(folder / each, its_content)
    except OSError as problem:
        raise error("unwritable", Place(str(folder)), reason=reason_of(problem)) from None
    return str(folder / chief[0])


def _put(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
