"""What programs may use. The package gives these names out, and imports this file when one is first asked for."""

import os
from collections.abc import Iterable, Mapping

from .faults import AutomaError
from .loading import load_rules
from .model.ruleset import Ruleset
from .reading.merge import Selection
from .session.game import Game, resume, start
from .session.reply import Reply

__all__ = ["AutomaError", "Game", "Reply", "Ruleset", "load", "resume", "start"]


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
    return load_rules(
        Selection(os.fspath(game), [os.fspath(each) for each in variants], level, dict(settings or {}), files)
    )
