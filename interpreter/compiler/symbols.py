"""What each name in a ruleset stands for. An entry is checked when first needed, so their order never matters."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .. import limits
from ..faults import AutomaError, Place, Report, error, unknown
from ..model.program import Code, Function, Program
from ..model.ruleset import REMARKS, Site
from ..model.types import Choice, NameList, Type
from ..reading.document import Node
from ..reading.merge import Merged

# Each kind of thing has its own names, except that all those which an expression can read share one set.
READABLE = ("settings", "state", "decks", "data", "grids", "terms", "tables")
SINGULAR = {
    "state": "piece of state",
    "data": "data table",
    "dice": "die",
    "priorities": "priority list",
    "flow": "phase",
}
Builder = Callable[["Symbols", str, Node], Any]


class Routine(NamedTuple):
    """Something that can be called: a term, a table, an action, or one use of a priority list."""

    function: Function
    parameters: Mapping[str, Type]
    type: Type


class Symbols:
    def __init__(self, merged: Merged, report: Report, builders: Mapping[str, Builder]) -> None:
        self.merged = merged
        self.rules = merged.rules
        self.report = report
        self.builders = builders
        self.program = Program()
        self.start: list[Any] = []
        self.sites: list[Site] = []
        self.built: dict[tuple[str, str], Any] = {}
        self.used: set[tuple[str, str]] = set()
        self.stored: dict[str, list[Code]] = {}  # what is ever put into each variable
        self.grid_starts: list[tuple[str, Code, Node]] = []
        self.locals: dict[str, tuple[str, Node]] = {}  # variable: its name, and the step that makes it
        self.sections: dict[str, str] = {}  # of two with one name, the game's own keeps it, and a variant's is at fault
        entries = [(name, section, node) for section in READABLE for name, node in self.rules[section].items()]
        for name, section, _ in sorted(entries, key=lambda entry: bool(entry[2].source.variant)):
            self.sections.setdefault(name, section)
        plain_actions = [name for name, node in self.rules["actions"].items() if not node["takes"]]
        self.action_type = Choice("action", plain_actions, [[] for _ in plain_actions])
        self.owners: dict[str, list[str]] = {}  # the types that have a value of each name
        for name, node in self.rules["types"].items():
            for value in node["values"].keys() or [item.text for item in node["values"]]:
                self.owners.setdefault(value, []).append(name)
        self.phases = NameList(self.rules["flow"].keys())
        self.in_levels = _by_name(entry for _, level in self.rules["levels"].items() for entry in level.items())
        self.overrides = _by_name(merged.settings)  # like `in_levels`, the values given for each setting
        self._heights: dict[tuple[str, str], int] = {}
        self._waiting: list[tuple[str, str]] = []

    def use(self, kind: str, name: str, place: Place | None) -> Any:
        self.used.add((kind.split("/")[0], name))
        return self.get(kind, name, place)

    def get(self, kind: str, name: str, place: Place | None = None) -> Any:
        """`kind` is a section, or `section/aspect`. An entry that failed raises nothing new when it is used."""
        section, key = kind.split("/")[0], (kind, name)
        if name not in self.rules[section]:
            raise unknown(singular(section), name, self.rules[section].keys(), place)
        if key not in self.built:
            if key in self._waiting:
                chain = [each for _, each in self._waiting[self._waiting.index(key) :]]
                raise error("circle", place, chain=" > ".join([*chain, name]))
            self.built[key] = self._build(key, self.rules[section][name])
        if self.built[key] is None:
            raise AutomaError()
        if self._waiting:
            user = self._waiting[-1]
            self._heights[user] = max(self._heights[user], self._heights[key] + 1)
        return self.built[key]

    def _build(self, key: tuple[str, str], node: Node) -> Any:
        self._heights[key] = 0
        self._waiting.append(key)
        too_deep = error("limit", node.key_place, what="The depth of rules that use rules", most=limits.CALL_DEPTH)
        try:
            with self.report.catching():
                if len(self._waiting) > limits.CALL_DEPTH + 1:
                    raise too_deep
                try:
                    result = None if node.style == "broken" else self.builders[key[0]](self, key[1], node)
                except RecursionError:
                    raise too_deep from None
                if self._heights[key] > limits.CALL_DEPTH:
                    raise too_deep
                return result
            return None
        finally:
            self._waiting.pop()

    def every(self, kind: str) -> dict[str, Any]:
        found = {}
        for name in self.rules[kind.split("/")[0]].keys():
            with self.report.catching():
                found[name] = self.get(kind, name)
        return found

    def slot(self, start: Any) -> int:
        self.start.append(start)
        return len(self.start) - 1

    def site(self, kind: str, path: str, node: Node, formula: str = "", whole: bool = True) -> Site:
        """A rule that holds other rules is not `whole`: a variant's change inside it marks only the inner one."""
        changed = next((each for each in (node.walk() if whole else [node]) if each.source.variant), None)
        mark = next((mark for mark in REMARKS if not node[mark].is_mapping and node[mark]), "printed")
        place, remark = node.key_place, node[mark].text if mark != "printed" else ""
        if changed is not None:
            place, mark, remark = changed.key_place, "variant", changed.source.variant
        self.sites.append(Site(len(self.sites), kind, path, " ".join(formula.split()), place, mark, remark))
        return self.sites[-1]


def _by_name(entries: Iterable[tuple[str, Node]]) -> dict[str, list[Node]]:
    grouped: dict[str, list[Node]] = {}
    for name, node in entries:
        grouped.setdefault(name, []).append(node)
    return grouped


def singular(section: str) -> str:
    return SINGULAR.get(section, section.removesuffix("s"))
