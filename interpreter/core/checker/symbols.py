"""What each name in a ruleset stands for. An entry is checked when first needed, so their order never matters."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from .. import effort, limits
from ..faults import AlreadyReportedError, Place, Report, error, unknown
from ..reading import bounds
from ..reading.document import Node
from ..reading.merge import Merged
from ..reading.schema import is_broken
from ..tree.actions import Actions
from ..tree.formulas import Formula
from ..tree.outline import singular
from ..tree.reasons import SENTENCES
from ..tree.ruleset import REMARKS, Site
from ..tree.types import NameList, Type
from .codegen import Code, Writer
from .nouns import ACTION, READABLE, Builder, Built, Noun
from .sides import Sides

if TYPE_CHECKING:
    from .sections.loops import Repetition

Key = tuple[Noun[Any], str]


class Symbols:
    def __init__(self, merged: Merged, report: Report, builders: Mapping[Noun[Any], Builder[Any]]) -> None:
        self.merged = merged
        self.rules = merged.rules
        self.report = report
        self.builders = builders
        self.program = Writer()
        self.start: list[Any] = []
        self.sites: list[Site] = []
        self.built: dict[Key, Any] = {}  # None for an entry that has a fault
        self.used: set[tuple[str, str]] = set()  # section and name
        self.locals_read: set[str] = set()  # their variables
        self.values_named: dict[str, set[str]] = {}  # by the name of their type
        self.parsed: dict[Node, Formula] = {}
        self.stacked: set[str] = set()  # the decks into whose pile a rule puts cards
        self.stored: dict[str, list[Code]] = {}  # what is ever put into each variable
        self.grid_starts: list[tuple[str, Code, Node]] = []
        self.locals: dict[str, tuple[str, Node]] = {}  # variable: its name, and the step that makes it
        self.sections: dict[str, str] = {}  # of two with one name, the game's own keeps it, and a variant's is at fault
        entries = [(name, section, node) for section in READABLE for name, node in self.rules[section].items()]
        for name, section, _ in sorted(entries, key=lambda entry: bool(entry[2].source.variant)):
            self.sections.setdefault(name, section)
        plain_actions = [name for name, node in self.rules["actions"].items() if not node["takes"]]
        self.action_type = Actions(
            "action",
            plain_actions,
            [[] for _ in plain_actions],
            names=plain_actions + [name for name, node in self.rules["actions"].items() if node["takes"]],
            takes=lambda name: self.get(ACTION, name).parameters,
        )
        self.tests_any_action = False  # whether `can` is given an action that is known only in play
        self.owners: dict[str, list[str]] = {}  # the types that have a value of each name
        for name, node in self.rules["types"].items():
            for value in value_names(node["values"]):
                self.owners.setdefault(value, []).append(name)
        self.phases = NameList(self.rules["flow"].keys())
        self.in_levels = _by_name(entry for _, level in self.rules["levels"].items() for entry in self.set_by(level))
        self.overrides = _by_name(merged.settings)  # like `in_levels`, the values given for each setting
        self.explained: dict[str, tuple[Node, str, dict[str, Code | None]]] = {}  # with its locals and their rule
        self.candidates: dict[str, Type] = {}  # of the priority lists and rungs
        self.spoken: dict[Node, dict[str, Formula]] = {}
        self.named_in_text: dict[Node, list[str]] = {}
        self.rung_keys: dict[str, str] = {}
        self.local_sources: dict[tuple[str, str], list[Formula | None]] = {}
        self.sides = Sides(self)
        self.loops: list[Repetition] = []
        self._implied: dict[Key, Builder[Any]] = {}
        self._kept: dict[str, Node] = {}
        self._heights: dict[Key, int] = {}  # the longest chain of entries that each one uses
        self._waiting: list[Key] = []

    def set_by(self, level: Node) -> list[tuple[str, Node]]:
        """A level's settings. Its own words are none, unless the rules have a setting of that name."""
        words = [key for key in ("about", *REMARKS) if key not in self.rules["settings"]]
        return [(name, node) for name, node in level.items() if name not in words]

    def use(self, noun: Noun[Built], name: str, place: Place | None) -> Built:
        """Like `get`, for a name that the author wrote: the entry is not reported as unused."""
        self.used.add((noun.section, name))
        return self.get(noun, name, place)

    def get(self, noun: Noun[Built], name: str, place: Place | None = None) -> Built:
        """An entry that failed raises nothing new when it is used."""
        section, key = noun.section, (noun, name)
        if name not in self.rules[section]:
            raise unknown(singular(section), name, self.rules[section].keys(), place)
        if key not in self.built:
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

    def imply(self, noun: Noun[Built], name: str, node: Node, builder: Builder[Built]) -> None:
        """Declare an entry for the author, unless the rules have it. The document that a save holds stays as it is."""
        self.used.add((noun.section, name))
        section = self.rules[noun.section]
        if name not in section:
            section = replace(section, value={**dict(section.items()), name: node})
            self.rules = replace(self.rules, value={**self.rules.value, noun.section: section})
            self._implied[noun, name] = builder
            if noun.section in READABLE:
                self.sections.setdefault(name, noun.section)

    def announce(self, noun: Noun[Built], name: str, entry: Built) -> None:
        """Make an entry known while it is still being built."""
        self.built[noun, name] = entry

    def _build(self, key: Key, node: Node) -> Any:
        effort.spend(effort.ENTRY, node.key or node)
        self._heights[key] = 0
        self._waiting.append(key)
        try:
            with self.report.catching():
                if len(self._waiting) > limits.CALL_DEPTH + 1:
                    raise bounds.RULE_DEPTH.fault(node.key_place)
                try:
                    result = None if node.broken else self._implied.get(key, self.builders[key[0]])(self, key[1], node)
                except RecursionError:
                    raise bounds.RULE_DEPTH.fault(node.key_place) from None
                if self._heights[key] > limits.CALL_DEPTH:
                    raise bounds.RULE_DEPTH.fault(node.key_place)
                return result
            return None
        finally:
            self._waiting.pop()

    def every(self, noun: Noun[Built]) -> dict[str, Built]:
        found = {}
        for name in self.rules[noun.section].keys():
            with self.report.catching():
                found[name] = self.get(noun, name)
        return found

    def slot(self, start: Any) -> int:
        self.start.append(start)
        return len(self.start) - 1

    def site(self, kind: str, path: str, node: Node, formula: str = "", whole: bool = True) -> Site:
        """A rule that holds other rules is not `whole`: a variant's change inside it marks only the inner one."""
        inner = (each for key, part in node.items() if whole and key not in SENTENCES for each in part.walk())
        changed = next((each for each in (node, *inner) if each.source.variant), None)
        mark = next((mark for mark in REMARKS if not node[mark].is_mapping and node[mark]), "printed")
        place, remark = node.key_place, node[mark].text if mark != "printed" else ""
        if mark == "printed" and self.rules["printed"].value is not True:
            mark = "none"
        if changed is not None:
            place, mark, remark = changed.key_place, "variant", changed.source.variant
        self.sites.append(Site(len(self.sites), kind, path, " ".join(formula.split()), place, mark, remark))
        self.keep_formulas(path, node)
        return self.sites[-1]

    def keep_formulas(self, path: str, node: Node) -> None:
        """The Ruleset is to have the parsed expressions of this rule. A site's are kept unasked."""
        self._kept[path] = node

    def formulas(self) -> dict[str, dict[str, Formula]]:
        return {path: self.formulas_in(node) for path, node in self._kept.items()}

    def formulas_in(self, node: Node) -> dict[str, Formula]:
        parts = node.items() if node.is_mapping else [("is", node)]
        parts += [(f"choose.{name}", choice) for name, choice in node["choose"].items()]
        # A lone step is parsed too, but it is no part of what its rule asks for.
        parts = [(key, part) for key, part in parts if key not in ("do", "else", "otherwise", "before", "after")]
        return {key: self.parsed[part] for key, part in parts if part in self.parsed}

    def feed(self, path: str, local: str, source: Formula | None) -> None:
        """`why` shows no local that may have been given something hidden."""
        self.local_sources.setdefault((path, local), []).append(source)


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


def sound(node: Node) -> Node:
    if is_broken(node):
        raise AlreadyReportedError()
    return node


def _by_name(entries: Iterable[tuple[str, Node]]) -> dict[str, list[Node]]:
    grouped: dict[str, list[Node]] = {}
    for name, node in entries:
        grouped.setdefault(name, []).append(node)
    return grouped
