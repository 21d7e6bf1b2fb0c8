"""Files that are given as a mapping. They stand in for a folder, so that rules can be tried without being written."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
    token = _given.set(_Given(_real(folder), files, _real(on_disk)))
    try:
        yield
    finally:
        _given.reset(token)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def folders() -> list[Path] | None:
    """Those that may be read. None is any."""
    given = _given.get()
    return [given.on_disk, given.folder] if given else None


def _is_on_disk(path: Path) -> bool:
    given = _given.get()
    return not given or _real(path).is_relative_to(given.on_disk)


def content(path: Path) -> bytes | None:
    given = _given.get()
    if not given or not (real := _real(path)).is_relative_to(given.folder):
        return None
    return given.files.get(real.relative_to(given.folder).as_posix())


def exists(path: Path) -> bool:
    return os.path.exists(path) if _is_on_disk(path) else content(path) is not None


def is_file(path: Path) -> bool:
    return os.path.isfile(path) if _is_on_disk(path) else content(path) is not None


def glob(folder: Path, pattern: str) -> list[Path]:
    if _is_on_disk(folder):
        return sorted(folder.glob(pattern))
    given, real = _given.get(), _real(folder)
    if not given or not real.is_relative_to(given.folder):
        return []
    start = "".join(f"{part}/" for part in real.relative_to(given.folder).parts)
    names = (name.removeprefix(start) for name in given.files if name.startswith(start))
    return sorted(folder / name for name in names if _matches(name, pattern))


def _matches(name: str, pattern: str) -> bool:
    if pattern.startswith("**/"):
        return fnmatchcase(name.rpartition("/")[2], pattern.removeprefix("**/"))
    return name.count("/") == pattern.count("/") and fnmatchcase(name, pattern)
