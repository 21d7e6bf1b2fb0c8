"""Which compiled code can fault, other than by using up the budget. Simulation leaves out only what cannot."""

import re
from collections.abc import Callable, Iterable

CALL = re.compile(r"(?<!def )\b(\w+)\(")
DIVISION = re.compile(r"(//|%) (?![1-9])")
# Any other helper counts as a risk, so that a new one cannot be overlooked. `min` of no items goes through `filled`.
HARMLESS = frozenset(
    """abs all any len max min sorted sum tuple less shared first last place last_place starting_at distinct counts
    positions keep tied split ranking over weigh spend message""".split()  # noqa: SIM905
)


class CanFault:
    def __init__(self, lines_of: Callable[[str], Iterable[str] | None]) -> None:
        """`lines_of` gives the lines of a compiled function, or None for any other name."""
        self._lines_of = lines_of
        self._known = dict.fromkeys(HARMLESS, False)

    def in_source(self, source: str) -> bool:
        return bool(DIVISION.search(source)) or any(map(self.in_function, CALL.findall(source)))

    def in_function(self, name: str) -> bool:
        if name not in self._known:
            self._known[name] = True
            if (lines := self._lines_of(name)) is not None:
                self._known[name] = any(map(self.in_source, lines))
        return self._known[name]
