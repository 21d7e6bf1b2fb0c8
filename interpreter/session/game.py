"""A game as programs see it. These names are promises, so all the rest stays behind them."""

import os
from collections.abc import Mapping
from typing import Self

from ..model.ruleset import Ruleset
from .reply import Reply
from .session import Session, begin, take_up


class Game:
    """Made by `start` or `resume`. Close it, or use `with`, to release its save."""

    def __init__(self, sitting: Session) -> None:
        self._sitting = sitting

    @property
    def reply(self) -> Reply:
        """The latest reply."""
        return self._sitting.reply

    def send(self, line: str) -> Reply:
        """Take one typed line. A line that is refused changes nothing, and the reply's `error` says why."""
        return self._sitting.send(line)

    def close(self) -> None:
        """Lets another program open the save, which holds every accepted line already. Later lines are refused."""
        self._sitting.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def start(
    rules: Ruleset, *, seed: int | None = None, lang: str = "en", save: str | os.PathLike[str] | bool = False
) -> Game:
    """Begin a game. `save` is a new file's path, True for the user's saves folder, or False for no save."""
    return Game(begin(rules, seed, lang, save))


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
    return Game(take_up(save, lang, reload, level, settings))
