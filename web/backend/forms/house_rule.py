"""A house rule that is being worked on: its text, the rules with and without it, and which of those have forms."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from interpreter.core.faults import Report
from interpreter.core.messages import capitalised
from interpreter.core.reading.document import Node
from interpreter.core.reading.merge import borrow_rungs
from interpreter.core.reading.spans import Span
from interpreter.core.reading.variants import apply_variant, evened
from interpreter.core.tree.expressions import Field, Read, Use
from interpreter.core.tree.parts import Expr, Local, Path, Rule, Template
from interpreter.core.tree.rules import Priority, Table, Variable
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.types import YES_NO
from interpreter.core.tree.walks import walk
from interpreter.play.views.values import ValueViews
from interpreter.words import labels
from interpreter.words.formulas import Formulas
from interpreter.words.wording import Wording

from ..yaml_text import YamlText, same
from .difference import at, entries_in

SPEAKING = ("flow", "actions", "questions", "commands")
USUAL_LEVEL = Rule(Span(Node(None)), path=Path.of("default_level"))


class Said(Rule):
    """A sentence that the rules say in play. If the house rule has reworded it, `key` is how that names it."""

    speaker: Rule
    template: Template
    key: str


class Group(NamedTuple):
    section: str
    path: Path
    rules: list[Rule]
    adds: str = ""
    number: int = 0  # of a scenario


def said_in(rules: Ruleset, rewords: Mapping[str, Node]) -> Iterator[Said]:
    """Each sentence once, since `reword` changes it wherever it stands."""
    seen = {""}
    for speaker in (rule for section in SPEAKING for rule in rules.sections[section].values()):
        for number, said in enumerate(each for each in walk(speaker) if isinstance(each, Template)):
            key = said.span.node.key.text if said.span.node.key else ""
            key = key if key in rewords and rewords[key].text.strip() == said.text else ""
            if evened(key or said.text) not in seen:
                seen.add(evened(key or said.text))
                yield Said(said.span, speaker, said, key, path=Path.of("messages", *speaker.path, str(number)))


def groups_of(rules: Ruleset, rewords: Mapping[str, Node]) -> Iterator[Group]:
    """The rules that have forms, in the order in which they are shown."""

    def declared(section: str) -> list[Rule]:
        return [each for each in rules.sections[section].values() if not getattr(each, "is_implied", False)]

    state = sorted((each for each in declared("state") if isinstance(each, Variable)), key=lambda each: not each.show)
    levels = [*declared("levels"), USUAL_LEVEL] if rules.levels else []
    yield Group("settings", Path.of("settings"), declared("settings"))
    yield Group("levels", Path.of("levels"), levels, "add_level" if declared("settings") else "")
    yield Group("start", Path.of("state"), [each for each in state if not each.formula])
    for rule in declared("priorities"):
        assert isinstance(rule, Priority)
        yield Group("priorities", rule.path / "prefer", [rule, *rule.rungs], "add_rung")
    for grid in rules.grids.values():
        for number, scenario in enumerate(grid.scenarios, 1):
            yield Group("grids", scenario.path, list(scenario.rows), "add_row", number)
        yield Group("grids", grid.path / "scenarios", [grid.stuck] if grid.stuck else [], "add_scenario")
    for rule in declared("tables"):
        assert isinstance(rule, Table)
        yield Group("tables", rule.path, list(rule.rows), "add_row")
    yield from (Group(section, Path.of(section), declared(section)) for section in ("decks", "dice", "actions", "flow"))
    yield Group("terms", Path.of("terms"), [*declared("terms"), *(each for each in state if each.formula)])
    yield Group("score", Path.of("score"), declared("score"), "add_line")
    yield Group("messages", Path.of("messages"), list(said_in(rules, rewords)))


class OpenHouseRule:
    def __init__(self, base: Ruleset, rules: Ruleset, text: str, wording: Wording) -> None:
        self.base, self.rules, self.text, self.wording = base, rules, text, wording
        self.values = ValueViews(wording, rules.looks)
        self.variant = YamlText(text).root
        self.entries = list(entries_in(self.variant))
        self.groups = list(groups_of(rules, dict(self.variant["reword"].items())))
        self.shown = {rule.path: rule for group in self.groups for rule in group.rules}

    @cached_property
    def old(self) -> Any:
        """The rules without it as plain data, which is what an edit works on."""
        return self.base.merged.plain()

    @cached_property
    def new(self) -> Any:
        """With it. Its `reword` is left out, or each sentence would seem a change."""
        rules, report = Node.of(self.old), Report()
        verbs = {verb: entries.plain() for verb, entries in self.variant.items() if verb != "reword"}
        apply_variant(rules, Node.of(verbs), report)
        borrow_rungs(rules, report)
        return rules.plain()

    def is_new(self, path: Path) -> bool:
        return at(self.old, path) is None

    def differs(self, path: Path) -> bool:
        return not same(at(self.old, path), at(self.new, path))

    def sets_by_level(self, name: str) -> bool:
        """Whether it changes this setting at a level or by its default, and no `set` wins over that."""
        paths = [Path.of("settings", name, "default"), *(Path.of("levels", each, name) for each in self.rules.levels)]
        return name not in dict(self.rules.merged.settings) and any(map(self.differs, paths))

    def word(self, name: str, of: str = "") -> str:
        """One of the forms' own, perhaps before what it is said `of`."""
        return f"{self.wording.phrase('workshop_' + name.replace(' ', '_'))} {of}".rstrip()

    def label(self, path: Path) -> str:
        return self.wording.say(labels.label(self.rules, path))

    def title(self, path: Path) -> str:
        return capitalised(self.label(path))

    def name_of(self, expr: Expr, local: tuple[Local, ...] = ()) -> str:
        """For a button: nothing is filled in or spelt out, and there is no article."""
        expr, formulas = expr.bare, Formulas(self.rules, fills_in=False).within(*local)
        if isinstance(expr, Field) and expr.span.text == expr.name:
            return self.wording.say(labels.label_of_field(self.rules, expr.whole.type, expr.name))
        if isinstance(expr, Read | Use) and expr.span.text.isidentifier():
            return self.label((expr.variable if isinstance(expr, Read) else expr.rule).path)
        words = formulas.clause(expr) if expr.type is YES_NO else formulas.noun(expr)
        return self.wording.say(labels.without_article(words))
