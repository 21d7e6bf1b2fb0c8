"""Runs a board game's paper opponent from YAML: `load` rules, `start` or `resume` a game, and `send` it lines."""

# Nothing is imported yet, not even `typing`: until the command has taken charge of Ctrl-C, it means a traceback.
TYPE_CHECKING = False

__all__ = ["AutomaError", "Game", "Reply", "Ruleset", "load", "resume", "start"]

if TYPE_CHECKING:
    from .cli.api import AutomaError, Game, Reply, Ruleset, load, resume, start
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .cli import api

        return getattr(api, name)

    def __dir__():
        return sorted([*globals(), *__all__])
