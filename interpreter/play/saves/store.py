"""Where a save's bytes are kept. A store knows nothing of what they mean."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ...core.faults import Place, error
from ...core.reading.merge import Selection
from ...core.tree.ruleset import Ruleset


class Store(Protocol):
    """`append` and `replace` return once all is safe. If they raise OSError or AutomaError, the store remembers what
    it was given and writes it with the next call, which may append nothing."""

    is_checked: bool  # this program wrote each record, or found that it fits the schema

    @property
    def name(self) -> str:
        """What the player knows it by."""

    def reload_rules(self, choice: Selection) -> Ruleset:
        """Read the files that the save names afresh."""

    def read(self) -> bytes: ...

    def append(self, content: bytes) -> None: ...

    def replace(self, content: bytes) -> None:
        """A crash leaves either the old whole or the new."""

    def keep_original(self) -> str:
        """Keep what was read, which is damaged and will be replaced. Gives the name that it is kept under."""

    def keep_format_1(self) -> None:
        """Keep what was read, which will be replaced by the same game in today's format. May raise OSError."""

    def close(self) -> None: ...


class News(NamedTuple):
    """Bytes to add to a copy of the save or, if `whole`, to put in its place."""

    content: bytes
    whole: bool
    was_damaged: bool  # the host keeps its copy as it was


class MemoryStore:
    """For a host that keeps the bytes itself, and asks for the `news` after each line."""

    is_checked = False

    def __init__(
        self, content: bytes = b"", name: str = "", loader: Callable[[Selection], Ruleset] | None = None
    ) -> None:
        self.name = name
        self._loader = loader
        self._was_damaged = False
        self._content = bytearray(content)
        self._told: int | None = len(content)  # None: the host's copy is no beginning of this one

    def reload_rules(self, choice: Selection) -> Ruleset:
        if self._loader is None:
            raise error("save_ruined", Place(self.name))
        return self._loader(choice)

    def read(self) -> bytes:
        return bytes(self._content)

    def append(self, content: bytes) -> None:
        self._content += content

    def replace(self, content: bytes) -> None:
        self._content, self._told = bytearray(content), None

    def keep_original(self) -> str:
        self._was_damaged = True
        return f"{self.name}.damaged"

    def keep_format_1(self) -> None:
        """Such bytes come from a file, which the player still has."""

    def close(self) -> None:
        """There is nothing to release, and the last news can still be asked for."""

    def news(self) -> News:
        news = News(bytes(self._content[self._told :]), self._told is None, self._was_damaged)
        self._told, self._was_damaged = len(self._content), False
        return news
