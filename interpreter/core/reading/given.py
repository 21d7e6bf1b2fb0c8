"""Files that are given as a mapping. They stand in for a folder, so that rules can be tried without being written."""

import os
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple


class _Given(NamedTuple):
    folder: Path
    files: Mapping[str, bytes]  # by their names below the folder, with `/`
    on_disk: Path


_given: ContextVar[_Given | None] = ContextVar("given", default=None)


@contextmanager
def in_place_of(folder: Path, files: Mapping[str, bytes], on_disk: Path) -> Iterator[None]:
    """Meanwhile nothing is read or listed but these and the folder `on_disk`, not even a typed path."""
    token = _given.set(_Given(real(folder), files, real(on_disk)))
    try:
        yield
    finally:
        _given.reset(token)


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


def folders() -> list[Path] | None:
    """Those that may be read. None is any."""
    given = _given.get()
    return [given.on_disk, given.folder] if given else None


def _is_on_disk(path: Path) -> bool:
    given = _given.get()
    return not given or real(path).is_relative_to(given.on_disk)


def content(path: Path) -> bytes | None:
    given = _given.get()
    if not given or not (file := real(path)).is_relative_to(given.folder):
        return None
    name = composed(file.relative_to(given.folder).as_posix())
    spellings = (each for each in given.files if composed(each) == name)
    return given.files.get(name if name.isascii() else next(spellings, name))


def exists(path: Path) -> bool:
    return os.path.exists(as_stored(path)) if _is_on_disk(path) else content(path) is not None


def is_file(path: Path) -> bool:
    return os.path.isfile(as_stored(path)) if _is_on_disk(path) else content(path) is not None


def glob(folder: Path, pattern: str) -> list[Path]:
    """The names are composed, so that they equal those that rules and people write."""
    if _is_on_disk(folder):
        stored = as_stored(folder)
        return sorted({folder / composed(str(path.relative_to(stored))) for path in stored.glob(pattern)})
    given, below = _given.get(), real(folder)
    if not given or not below.is_relative_to(given.folder):
        return []
    start = composed("".join(f"{part}/" for part in below.relative_to(given.folder).parts))
    names = {name.removeprefix(start) for name in map(composed, given.files) if name.startswith(start)}
    return sorted(folder / name for name in names if _matches(name, pattern))


def _matches(name: str, pattern: str) -> bool:
    if pattern.startswith("**/"):
        return fnmatchcase(name.rpartition("/")[2], pattern.removeprefix("**/"))
    return name.count("/") == pattern.count("/") and fnmatchcase(name, pattern)
