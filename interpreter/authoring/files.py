"""The one door to the disk: it resolves, checks and opens a user's file, and takes it as people save it."""

import math
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..core import effort, limits
from ..core.faults import AutomaError, Place, Report, error, reason_of
from ..core.messages import phrase
from ..core.reading import bounds
from ..core.reading.schema import shipped
from ..core.reading.spans import Span

YAML_ENDINGS = (".yaml", ".yml")
USUAL_PLACES = ("*", "variants/*", "*/variants/*")
# What systems, editors and syncing programs leave beside a file.
SIDE_FILE = re.compile(
    r"^[.~#]|~$|^__MACOSX$|^(Thumbs\.db|desktop\.ini)$|\.(bak|tmp|swp|orig|rej|old|part|crdownload)$|:Zone\.Identifier$"
    r"|\.sync-conflict-|_conflict-\d|\(.*(conflict|konflikt|conflit).*\)|_(BACKUP|BASE|LOCAL|REMOTE)_\d+\.",
    re.IGNORECASE,
)
SIGNATURES = {
    b"\x89PNG": phrase("file_picture"),
    b"\xff\xd8\xff": phrase("file_picture"),
    b"GIF8": phrase("file_picture"),
    b"%PDF": phrase("file_pdf"),
    b"{\\rtf": phrase("file_rich_text"),
    b"PK\x03\x04": phrase("file_zip"),
    b"\xd0\xcf\x11\xe0": phrase("file_old_office"),
}
ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f][^\s,;]{0,20}")
# Opening neither follows a link that was put there after the check, nor waits for a pipe.
OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


def home() -> Path:
    if chosen := os.environ.get("AUTOMA_HOME"):
        return path_to_write(chosen)
    from platformdirs import user_data_path

    return user_data_path("automa", appauthor=False)


def display_name(path: Path) -> str:
    absolute = Path(os.path.abspath(path))
    return str(absolute.relative_to(Path.cwd()) if absolute.is_relative_to(Path.cwd()) else absolute)


def composed(text: str) -> str:
    """`à` is one character as it is typed, and two in a name that macOS has stored."""
    return unicodedata.normalize("NFC", text)


def as_stored(path: Path) -> Path:
    """With each name's accents as its folder has them."""
    if str(path).isascii():
        return path
    stored = Path()
    for name in path.parts:
        if not name.isascii() and not os.path.lexists(stored / name):
            with suppress(OSError, ValueError):
                name = next((each for each in os.listdir(stored) if composed(each) == composed(name)), name)
        stored /= name
    return stored


def real(path: Path) -> Path:
    """The same for all ways to one file."""
    return Path(os.path.realpath(as_stored(path)))


def typed_path(name: str) -> Path:
    with suppress(ValueError):  # no user has such a name, and no file
        name = os.path.expanduser(name)
    return Path(name)


def path_to_write(name: str) -> Path:
    """A `~` that stands for no home folder is refused, or it would become a folder's name."""
    try:
        os.lstat(name)
    except ValueError:
        raise error("impossible_name", name=ascii(name)) from None
    except OSError:
        pass  # it need not exist yet
    if name.startswith("~") and os.path.expanduser(name) == name:
        raise error("no_such_home", name=name)
    return as_stored(typed_path(name))


def numbered_names(name: str, joiner: str = "-") -> Iterator[str]:
    """`name`, `name-2` and so on without end, for taking the first that is free."""
    yield name
    yield from (f"{name}{joiner}{number}" for number in count(2))


def is_yaml(path: Path | str) -> bool:
    return str(path).lower().endswith(YAML_ENDINGS)


class Disk:
    """Where files are read. The app's are `given` by name, such as `mine/variants/x.yaml`.

    Those stand in for the user's rules folder, and then nothing else but the shipped rules is read or listed.
    They never change, so a folder is listed once. So too on the real disk if it `is_still`, as for one search.
    """

    def __init__(self, given: Mapping[str, bytes] | None = None, is_still: bool = False) -> None:
        self.is_still = is_still or given is not None
        self.given = {composed(name): content for name, content in (given or {}).items()}
        self.within = None if given is None else (real(shipped("rulesets")), real(home() / "rulesets"))
        self._found: dict[object, list[Path]] = {}

    def _is_given(self, path: Path) -> bool:
        return self.within is not None and not real(path).is_relative_to(self.within[0])

    def _name_of(self, path: Path) -> str | None:
        if self.within and (whole := real(path)).is_relative_to(self.within[1]):
            return composed(whole.relative_to(self.within[1]).as_posix())
        return None

    def content(self, path: Path) -> bytes | None:
        """Of a file that was given."""
        return self.given.get(self._name_of(path) or "")

    def exists(self, path: Path) -> bool:
        return self.content(path) is not None if self._is_given(path) else os.path.exists(as_stored(path))

    def is_file(self, path: Path) -> bool:
        return self.content(path) is not None if self._is_given(path) else os.path.isfile(as_stored(path))

    def listed(self, folders: Iterable[Path], patterns: Iterable[str]) -> list[Path]:
        """What the folders hold, but for side files. Names are composed, as rules and people write them."""
        kept = []
        for folder in folders:
            for pattern in patterns:
                with suppress(OSError):
                    paths = {folder / name for name in self._names(folder, pattern) if not _is_side_file(name)}
                    kept += sorted(paths)
        return kept

    def yaml_files(self, folders: Iterable[Path], patterns: Iterable[str] = USUAL_PLACES) -> list[Path]:
        key = tuple(folders), tuple(pattern + ".[yY]*" for pattern in patterns)
        if not self.is_still or key not in self._found:
            self._found[key] = list(filter(is_yaml, self.listed(*key)))
        return list(self._found[key])

    def _names(self, folder: Path, pattern: str) -> list[str]:
        if not self._is_given(folder):
            stored = as_stored(folder)
            return [composed(path.relative_to(stored).as_posix()) for path in stored.glob(pattern)]
        if (below := self._name_of(folder)) is None:
            return []
        start = "" if below == "." else f"{below}/"
        names = [name.removeprefix(start) for name in self.given if name.startswith(start)]
        if pattern.startswith("**/"):
            return [name for name in names if fnmatchcase(name.rpartition("/")[2], pattern.removeprefix("**/"))]
        return [name for name in names if name.count("/") == pattern.count("/") and fnmatchcase(name, pattern)]


DISK = Disk()


def _is_side_file(name: str) -> bool:
    return any(map(SIDE_FILE.search, name.split("/")))


class File(NamedTuple):
    """A user's file. A typed path may point anywhere; one that another file names must lie `within` some folders."""

    path: Path
    disk: Disk = DISK
    within: tuple[Path, ...] | None = None
    named_at: Place | None = None

    @property
    def name(self) -> str:
        return display_name(self.path)

    def real_path(self) -> Path:
        """With every link followed, so that none leads out. Whether a file exists outside is not given away."""
        fences = [folders for folders in (self.within, self.disk.within) if folders]
        # Merely resolving \\host\share makes Windows sign in to that host.
        for folders in fences if self.path.drive.startswith("\\\\") else ():
            if all(self.path.drive != folder.absolute().drive for folder in folders):
                raise self._outside(folders)
        try:
            whole = real(self.path)
        except (ValueError, OSError):
            raise self._missing() from None
        for folders in fences:
            if not any(whole.is_relative_to(real(folder)) for folder in folders):
                raise self._outside(folders)
        if not self.disk.exists(whole):
            raise self._missing()
        return whole

    def exists(self) -> bool:
        """And may be read."""
        try:
            return bool(self.real_path())
        except AutomaError:
            return False

    def _outside(self, folders: tuple[Path, ...]) -> AutomaError:
        return error("outside", self.named_at, name=self.path.name, folder=folders[-1])

    def _missing(self) -> AutomaError:
        return error("no_file", self.named_at, name=self.path.name if self.within else str(self.path))

    def read_bytes(self, most: int = limits.FILE_BYTES) -> bytes:
        path, place = self.real_path(), Place(self.name)
        content = self.disk.content(path)
        if content is None:
            content = _from_disk(path, most + 1, place)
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
            raise error("not_text", place, what=phrase("file_folder") if stat.S_ISDIR(mode) else phrase("file_device"))
        with open(os.open(path, OPEN_FLAGS), "rb") as file:
            return file.read(most)
    except OSError as problem:
        raise error("unreadable", place, reason=reason_of(problem)) from None


def as_text(content: bytes, place: Place, report: Report | None = None) -> str:
    if what := next((name for start, name in SIGNATURES.items() if content.startswith(start)), None):
        raise error("not_text", place, what=what)
    text, encoding = _decoded(content, "cp1252")
    if "\0" in text:
        raise error("not_text", place, what=phrase("file_binary"))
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


def with_texts(text: str, edits: Iterable[tuple[Span, str]]) -> str:
    """Other texts in the place of some values. Comments and line numbers stay as they are."""
    lines = text.split("\n")
    placed = {(place.line, place.column): (old.written, new) for old, new in edits if (place := old.origin)}
    for (line, column), (old, new) in sorted(placed.items(), reverse=True):
        lines[line - 1] = lines[line - 1][: column - 1] + lines[line - 1][column - 1 :].replace(old, new, 1)
    return "\n".join(lines)


def _tidy(text: str) -> str:
    text = text.replace("\ufeff", "")
    if "\r" in text:
        text = re.sub("(?<!\r)\r+\n", "\n", text).replace("\r", "\n")
    return composed(text.rstrip("\x1a"))
