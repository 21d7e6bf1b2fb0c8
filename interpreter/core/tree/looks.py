"""How a ruleset wants to be drawn. None of it bears on the rules, and all of it may be missing."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from .types import Typed

# Any two differ plainly also without the red, green or blue cones.
PALETTE = {
    "red": "#c1390d",
    "orange": "#ec8534",
    "yellow": "#ffd72d",
    "green": "#52986c",
    "teal": "#6ddced",
    "blue": "#70a3ff",
    "purple": "#7742a7",
    "pink": "#e88cb6",
    "brown": "#7b5332",
    "grey": "#6a7277",
    "black": "#38383f",
    "white": "#f7f4ee",
}


class Help(NamedTuple):
    """`settings` are the values of its placeholders."""

    text: str
    points: Sequence[str] = ()
    image: str | None = None
    settings: Mapping[str, Typed] = MappingProxyType({})


class Look(NamedTuple):
    """`usual` are the values that a number mostly has. `label` stands for its name. `show` is a question's state."""

    colour: str = ""
    icon: str = ""
    emoji: str = ""
    image: str = ""
    shape: Literal["card", "die", "token"] | None = None
    usual: Sequence[int] = ()
    help: Help | None = None
    label: str = ""
    show: Sequence[str] | None = None
    pause: str = ""
    heading: str = ""  # of the step that ends at the pause
    changes: Sequence[str] = ()  # the numbers that an effect may change at a question
    buttons: Sequence[str] = ()  # the commands that are at hand there
    on_gain: str = ""
    on_loss: str = ""

    def over(self, general: "Look") -> "Look":
        """This look, with the general one's wherever it says nothing."""
        if self is PLAIN or general is PLAIN:
            return general if self is PLAIN else self
        if self.icon or self.emoji or self.image:
            general = general._replace(icon="", emoji="", image="")
        return general._replace(**{key: value for key, value in self._asdict().items() if value or key == "show"})


PLAIN = Look()
USUAL_WAY = "usual"  # the way to play that needs no variant


class Looks(NamedTuple):
    """`by_path` goes by the paths of the rules, such as `state.coins`, `types.card.fields.price` or `actions.build`.

    The game itself has the empty path. `set_up` names the settings that matter, and `progress` the state that says how
    far a game has come. `images` has a data URL for each key that a look or a help holds. `texts` has the app's
    wording of a question, by the question's own. `turns` names the state with the round's order and the place in it.
    `ways` has the title and the help of each way to play.
    """

    by_path: Mapping[str, Look] = {}
    set_up: Sequence[str] = ()
    progress: Sequence[str] = ()
    images: Mapping[str, str] = {}
    texts: Mapping[str, str] = {}
    turns: tuple[str, str] | None = None
    ways: Mapping[str, tuple[str, str]] = {}

    def of(self, path: str) -> Look:
        return self.by_path.get(path, PLAIN)
