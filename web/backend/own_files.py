"""The user's files. The page keeps them, and the engine has copies in its memory."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from interpreter.authoring import gathering, search_paths
from interpreter.authoring.files import Disk, home
from interpreter.core.faults import error
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import passed, shipped
from interpreter.core.tree.ruleset import Ruleset

from .calls import call

NAME_PART = re.compile(r"[^\x00-\x1f/\\:*?\"<>|.~\ud800-\udfff][^\x00-\x1f/\\:*?\"<>|\ud800-\udfff]{0,99}")
MOST_PARTS = 8
kept: dict[str, bytes] = {}
used_ids: set[str] = set()
_trying: list[Disk] = []


def own_path(name: str) -> Path:
    """Where the file of that name lies. No name leads out of the user's rules folder."""
    parts = name.split("/")
    if len(parts) > MOST_PARTS or not all(NAME_PART.fullmatch(part) for part in parts):
        raise error("bad_file_name", name=name[:100])
    return home().joinpath("rulesets", *parts)


def located(file: str) -> Path:
    """The user's file of that name or, if there is only a shipped one, that."""
    own, ours = own_path(file), shipped("rulesets") / file
    return ours if ours.is_file() and not disk().exists(own) else own


def main_file(file: str) -> Path:
    return search_paths.main_file(disk(), located(file))


def in_force() -> Mapping[str, bytes]:
    return _trying[-1].given if _trying else kept


def disk() -> Disk:
    return _trying[-1] if _trying else Disk(kept)


def load_rules(choice: Selection) -> Ruleset:
    return gathering.load_rules(choice, disk())


def reload_rules(choice: Selection) -> Ruleset:
    """For a save whose own copy of the rules is damaged."""
    return gathering.reload_rules(choice, disk(), within=())


def version() -> object:
    """It differs whenever the files do."""
    return home(), frozenset(in_force().items())


def packed(content: bytes) -> str:
    return b64encode(content).decode()


def all_packed(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: packed(content) for name, content in files.items()}


def unpacked(content: str) -> bytes:
    try:
        return b64decode(content, validate=True)
    except ValueError:
        raise error("bad_request", where="`content`") from None


def received(files: Mapping[str, str]) -> dict[str, bytes]:
    for name in files:
        own_path(name)
    return {name: unpacked(content) for name, content in files.items()}


@call
def put_files(files: dict[str, str]) -> None:
    """The user's files by name, such as `mine/variants/x.yaml`, in base64."""
    kept.update(received(files))


@call
def put_used_ids(ids: list[str]) -> None:
    """All that the page has ever given out, also to drafts and to what is deleted. No new thing gets one of them."""
    used_ids.clear()
    used_ids.update(ids)


@call
def put_passed(digests: list[str]) -> list[str]:
    """What fitted the schema in an earlier visit needs no jsonschema now. Gives what else has fitted it."""
    passed().update(digests)
    return sorted(passed().difference(digests))


@call
def remove_files(names: list[str]) -> None:
    for name in names:
        kept.pop(name, None)


@contextmanager
def trying(files: Mapping[str, bytes]) -> Iterator[None]:
    """Meanwhile the loader sees these, over the user's other files. Nothing is written."""
    _trying.append(Disk({**in_force(), **files}))
    try:
        yield
    finally:
        _trying.pop()
