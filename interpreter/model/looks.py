"""How a ruleset wants to be drawn. None of it bears on the rules, and all of it may be missing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Help(NamedTuple):
    text: str
    points: Sequence[str] = ()
    image: str | None = None


class Look(NamedTuple):
    """`usual` are the values that a number mostly has."""

    colour: str = ""
    icon: str = ""
    emoji: str = ""
    image: str = ""
    shape: Literal["card", "die", "token"] | None = None
    usual: Sequence[int] = ()
    help: Help | None = None


PLAIN = Look()


@dataclass(frozen=True)
class Looks:
    """`by_path` goes by the paths of the rules, such as `state.coins`, `types.card.fields.price` or `actions.build`.

    The game itself has the empty path. `set_up` names the settings that matter, and `progress` the state that says how
    far a game has come.
    """

    by_path: Mapping[str, Look] = field(default_factory=dict)
    set_up: Sequence[str] = ()
    progress: Sequence[str] = ()

    def of(self, path: str) -> Look:
        return self.by_path.get(path, PLAIN)
