"""What programs may use. The package gives these names out, and imports this file when one is first asked for."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from ..authoring.files import path_to_write
from ..authoring.gathering import load_rules
from ..core.engine.chance import check_seed
from ..core.faults import AutomaError
from ..core.reading import bounds
from ..core.reading.merge import Selection
from ..core.tree.ruleset import Ruleset
from ..play import session as sessions
from ..words.faults import report, worded
from .reply import Reply, reply_to
from .saved_games import DiskStore

__all__ = ["AutomaError", "Game", "Reply", "Ruleset", "load", "resume", "start"]


class WordedError(AutomaError):
    """Its faults have a `message` and a `hint`, in English."""

    def __str__(self) -> str:
        return report(self.faults)


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except AutomaError as caught:
        raise WordedError(*map(worded, caught.faults)) from None


@_in_words()
def load(
    game: str | os.PathLike[str],
    *,
    variants: Iterable[str | os.PathLike[str]] = (),
    level: str | None = None,
    settings: Mapping[str, object] | None = None,
    data: Mapping[str, str | os.PathLike[str]] | None = None,
) -> Ruleset:
    """Read and check a game's rules, by name or path. Raises `AutomaError` with every fault that it finds."""
    files = {name: os.fspath(path) for name, path in (data or {}).items()}
    rules = load_rules(
        Selection(os.fspath(game), [os.fspath(each) for each in variants], level, _checked(settings), files)
    )
    return replace(rules, warnings=[worded(fault) for fault in rules.warnings])


class Game:
    """Made by `start` or `resume`. Close it, or use `with`, to release its save."""

    def __init__(self, session: sessions.Session) -> None:
        self._session = session
        self._reply = reply_to(session, session.opening)

    @property
    def reply(self) -> Reply:
        """The latest reply."""
        return self._reply

    def send(self, line: str) -> Reply:
        """Take one typed line. A line that is refused changes nothing, and the reply's `error` says why."""
        self._reply = reply_to(self._session, self._session.send(line))
        return self._reply

    def close(self) -> None:
        """Lets another program open the save, which holds every accepted line already. Later lines are refused."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


@_in_words()
def start(
    rules: Ruleset, *, seed: int | None = None, lang: str = "en", save: str | os.PathLike[str] | bool = False
) -> Game:
    """Begin a game. `save` is a new file's path, True for the user's saves folder, or False for no save."""

    def new_store() -> DiskStore | None:
        if isinstance(save, bool):
            return DiskStore.new(None, rules.id) if save else None
        return DiskStore.new(path_to_write(os.fspath(save)), rules.id)

    check_seed(seed)
    return Game(sessions.start(rules, seed, lang, new_store))


@_in_words()
def resume(
    save: str | os.PathLike[str] | None = None,
    *,
    lang: str | None = None,
    reload: bool = False,
    level: str | None = None,
    settings: Mapping[str, object] | None = None,
) -> Game:
    """Go on with a saved game, by path or name, or with the latest. `reload` reads the rules' files afresh.

    Another `level` or other `settings` imply a reload, and are kept for later ones.
    """
    settings = _checked(settings)
    return Game(sessions.resume(DiskStore.open(save), lang, reload, level, settings))


def _checked(settings: Mapping[str, object] | None) -> dict[str, object]:
    """Settings are read as their text, and Python writes out no number of more than 4,300 digits."""
    try:
        str(settings)
    except ValueError:
        raise bounds.NUMBER.fault(None) from None
    return dict(settings or {})
