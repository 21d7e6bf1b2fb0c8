"""What each name in a ruleset stands for. An entry is checked when first needed, so their order never matters."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Generic, TypedDict, TypeVar, cast

from .. import effort, limits
from ..faults import AlreadyReportedError, Place, Report, error, unknown
from ..messages import Phrase, phrase
from ..reading import bounds
from ..reading.document import Node, is_broken
from ..reading.merge import Merged
from ..reading.spans import Span
from ..tree import rules as r
from ..tree.actions import Actions
from ..tree.parts import REMARKS, Expr, Local, Part, Path, types_of
from ..tree.types import Choice, NameList, Record, Type

Built = TypeVar("Built")
Builder = Callable[["Symbols", Path, Node], Built]
BOT, YOU = "bot", "you"


@dataclass(frozen=True, eq=False)
class Stage(Generic[Built]):
    """What a section's entries are built into. Those that may refer to each other are built in several stages."""

    section: str


TYPE = Stage[Type]("types")
SETTING = Stage[r.Setting]("settings")
STATE = Stage[r.Variable]("state")
DIE = Stage[r.Die]("dice")
DATA = Stage[r.DataTable]("data")
ROWS = Stage[tuple[Record, tuple[Any, ...]]]("data")  # without the checks, which may name the row's type
DECK = Stage[r.Deck]("decks")
PLACES = Stage[r.Places]("places")
TERM = Stage[r.Term]("terms")
TABLE = Stage[r.Table]("tables")
PRIORITY = Stage[r.Priority]("priorities")
MARKER = Stage[r.Variable]("grids")
GRID = Stage[r.Grid]("grids")
ACTION = Stage[r.Action]("actions")  # its parameters alone
CAN = Stage[r.Action]("actions")  # with what `can` needs
QUESTION = Stage[r.Question]("questions")
SCORE_LINE = Stage[r.ScoreLine]("score")

# Each section has its own names, except that all those which an expression can read share one set.
_READABLE: list[Stage[Any]] = [SETTING, STATE, DECK, DATA, MARKER, TERM, TABLE]
READABLE = {stage.section: stage for stage in _READABLE}
Key = tuple[Stage[Any], str]


class Symbols:
    def __init__(self, merged: Merged, report: Report, builders: dict[Stage[Any], Builder[Any]]) -> None:
        self.merged, self.rules, self.report, self.builders = merged, merged.rules, report, builders
        self.start: list[Any] = []
        self.built: dict[Key, Any] = {}  # None for an entry that has a fault
        self.last: list[Callable[[], None]] = []  # checks that may read any rule, their own included
        self.sections: dict[str, str] = {}  # of two with one name, the game's own keeps it, and a variant's is at fault
        entries = [(name, section, node) for section in READABLE for name, node in self.rules[section].items()]
        for name, section, _ in sorted(entries, key=lambda entry: bool(entry[2].source.variant)):
            self.sections.setdefault(name, section)
        self.owners: dict[str, list[str]] = {}  # the types that have a value of each name
        for name, node in self.rules["types"].items():
            for value in value_names(node["values"]):
                self.owners.setdefault(value, []).append(name)
        plain = [name for name, node in self.rules["actions"].items() if not node["takes"]]
        self.action_type = Actions(
            "action",
            plain,
            [[] for _ in plain],
            names=plain + [name for name, node in self.rules["actions"].items() if node["takes"]],
            takes=lambda name: types_of(self.get(ACTION, name).parameters),
        )
        self.phases = NameList(self.rules["flow"].keys())
        self.in_levels = _by_name(entry for _, level in self.rules["levels"].items() for entry in self.set_by(level))
        self.overrides = _by_name(merged.settings)  # like `in_levels`, the values given for each setting
        self.bots: list[str] = []
        self.own: set[str] = set()  # the names of what each bot has for itself
        self.scores_by_side = any("side" in line for _, line in self.rules["score"].items())
        self.total: r.Term | None = None

        # What is noted on the way, for warnings and for what is checked last.
        self.used: set[tuple[str, str]] = set()  # section and name
        self.values_named: dict[str, set[str]] = defaultdict(set)  # by the name of their type
        self.made: dict[Local, Node] = {}  # by a step
        self.items: set[Local] = set()  # of loops and passes, if they have a name
        self.read: set[Local] = set()
        self.stored: dict[Part, list[Type]] = defaultdict(list)  # what is ever put into each variable or local
        self.stacked: set[str] = set()  # the decks into whose pile a rule puts cards
        self.grid_starts: list[tuple[str, Expr]] = []
        self.tests_any_action = False  # whether `can` is given an action that is known only in play

        self._numbers = count()
        self._implied: dict[Key, Builder[Any]] = {}
        self._heights: dict[Key, int] = {}  # the longest chain of entries that each one uses
        self._waiting: list[Key] = []

    def use(self, stage: Stage[Built], name: str, place: Place | Span | None) -> Built:
        """Like `get`, for a name that the author wrote: the entry is not reported as unused."""
        self.used.add((stage.section, name))
        return self.get(stage, name, place)

    def get(self, stage: Stage[Built], name: str, place: Place | Span | None = None) -> Built:
        """An entry that failed raises nothing new when it is used."""
        section, key = stage.section, (stage, name)
        if key not in self.built:
            place = place.at() if isinstance(place, Span) else place
            if name not in self.rules[section]:
                raise unknown(noun(section), name, self.rules[section].keys(), place)
            if key in self._waiting:
                chain = [each for _, each in self._waiting[self._waiting.index(key) :]]
                raise error("circle", place, chain=" > ".join([*chain, name]))
            self.built[key] = self._build(key, self.rules[section][name])
        if self.built[key] is None:
            raise AlreadyReportedError()
        if self._waiting:
            user = self._waiting[-1]
            self._heights[user] = max(self._heights[user], self._heights[key] + 1)
        return cast(Built, self.built[key])

    def _build(self, key: Key, node: Node) -> Any:
        effort.spend(effort.ENTRY, node.key or node)
        self._heights[key] = 0
        self._waiting.append(key)
        build, result = self._implied.get(key, self.builders[key[0]]), None
        try:
            with self.report.catching():
                if len(self._waiting) > limits.CALL_DEPTH + 1:
                    raise bounds.RULE_DEPTH.fault(node.key_place)
                try:
                    built = None if node.broken else build(self, Path.of(key[0].section, key[1]), node)
                except RecursionError:
                    raise bounds.RULE_DEPTH.fault(node.key_place) from None
                if self._heights[key] > limits.CALL_DEPTH:
                    raise bounds.RULE_DEPTH.fault(node.key_place)
                result = built
        finally:
            self._waiting.pop()
        return result

    def every(self, stage: Stage[Built]) -> dict[str, Built]:
        found = {}
        for name in self.rules[stage.section].keys():
            with self.report.catching():
                found[name] = self.get(stage, name)
        return found

    def imply(self, stage: Stage[Built], name: str, node: Node, builder: Builder[Built]) -> None:
        """Declare an entry for the author, unless the rules have it. The document that a save holds stays as it is."""
        self.used.add((stage.section, name))
        section = self.rules[stage.section]
        if name not in section:
            section = replace(section, value={**dict(section.items()), name: node})
            self.rules = replace(self.rules, value={**self.rules.value, stage.section: section})
            self._implied[stage, name] = builder
            if stage.section in READABLE:
                self.sections.setdefault(name, stage.section)

    def set_by(self, level: Node) -> list[tuple[str, Node]]:
        """A level's settings. Its own words are none, unless the rules have a setting of that name."""
        words = [key for key in ("about", *REMARKS) if key not in self.rules["settings"]]
        return [(name, node) for name, node in level.items() if name not in words]

    def slot(self, start: Any) -> int:
        self.start.append(start)
        return len(self.start) - 1

    def local(self, span: Span, kind: Type, name: str = "") -> Local:
        return Local(span, kind, name, next(self._numbers))

    @property
    def has_sides(self) -> bool:
        """Whether the rules tell the sides' things apart."""
        return bool(self.bots or self.scores_by_side)

    def is_side(self, kind: Type) -> bool:
        return self.has_sides and isinstance(kind, Choice) and kind.name == "side"

    @property
    def side(self) -> Choice:
        kind = self.use(TYPE, "side", None)
        assert isinstance(kind, Choice)
        return kind


class Heading(TypedDict):
    span: Span
    path: Path
    remarks: dict[str, str]
    about: str
    is_left_out: bool


def heading(path: Path, node: Node) -> Heading:
    """The fields that every rule has."""
    texts = {key: part.text.strip() for key, part in node.items() if isinstance(part.value, str)}
    remarks = {key: texts[key] for key in REMARKS if key in texts}
    about, is_left_out = texts.get("about", ""), node["about"].value is False
    return Heading(span=name_of(node), path=path, remarks=remarks, about=about, is_left_out=is_left_out)


def name_of(node: Node) -> Span:
    return Span.of(node.key) if node.key else Span(node)


def complete(rule: Any, **fields: Any) -> None:
    """Fill in what could not be checked before the rule itself was known."""
    vars(rule).update(fields)


def noun(section: str) -> Phrase:
    return phrase(f"noun_{section}")


def value_names(values: Node) -> list[str]:
    """A range among them, such as `1..12`, stands for each of its numbers."""
    names = values.keys()
    for item in values if not values.is_mapping else ():
        span = re.fullmatch(r"([0-9]{1,3}) ?\.\. ?([0-9]{1,3})", item.text)
        names += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [item.text]
        if len(names) > limits.LIST_LENGTH and span:
            break
    effort.spend(len(names))
    return names


def words_in(node: Node) -> set[str]:
    return set(re.findall(r"\w+", node.text))


def sound(node: Node) -> Node:
    if is_broken(node):
        raise AlreadyReportedError()
    return node


def _by_name(entries: Iterable[tuple[str, Node]]) -> dict[str, list[Node]]:
    grouped: dict[str, list[Node]] = {}
    for name, node in entries:
        grouped.setdefault(name, []).append(node)
    return grouped
