"""The user's files. The page keeps them, and puts copies where the engine looks for rules."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..faults import Place, error
from ..reading import search_paths
from .calls import call

NAME_PART = re.compile(r"[^\x00-\x1f/\\:*?\"<>|.~\ud800-\udfff][^\x00-\x1f/\\:*?\"<>|\ud800-\udfff]{0,99}")
MOST_PARTS = 8
_changes = 0


def own_path(name: str) -> Path:
    """Where the file of that name lies. No name leads out of the user's rules folder."""
    parts = name.split("/")
    if len(parts) > MOST_PARTS or not all(NAME_PART.fullmatch(part) for part in parts):
        raise error("bad_file_name", name=name[:100])
    return search_paths.home().joinpath("rulesets", *parts)


def version() -> tuple[Path, int]:
    """It differs whenever the files may."""
    return search_paths.home(), _changes


def packed(content: bytes) -> str:
    return b64encode(content).decode()


def unpacked(content: str) -> bytes:
    try:
        return b64decode(content, validate=True)
    except ValueError:
        raise error("bad_request", where="a file's content") from None


def write(files: Mapping[str, bytes]) -> None:
    global _changes
    _changes += 1
    for path, (name, content) in zip([own_path(name) for name in files], files.items(), strict=True):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as problem:
            raise error("unwritable", Place(name), reason=problem.strerror) from None


@call
def put_files(files: dict[str, str]) -> None:
    """The user's files by name, such as `mine/variants/x.yaml`, in base64."""
    write({name: unpacked(content) for name, content in files.items()})


@call
def remove_files(names: list[str]) -> None:
    global _changes
    _changes += 1
    for path in [own_path(name) for name in names]:
        with suppress(OSError):  # it is gone already
            path.unlink()


@contextmanager
def on_trial(files: Mapping[str, bytes]) -> Iterator[None]:
    """These files are in place for a while, and afterwards all is as it was."""
    paths = {name: own_path(name) for name in files}
    before = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    new_folders = {folder for path in paths.values() for folder in path.parents if not folder.exists()}
    try:
        write(files)
        yield
    finally:
        remove_files([name for name in files if name not in before])
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        write(before)
