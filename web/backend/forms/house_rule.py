"""A house rule that is being worked on: its text, and the rules with and without it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from interpreter.core.faults import Fault, Report
from interpreter.core.messages import capitalised
from interpreter.core.reading.document import Node
from interpreter.core.reading.merge import borrow_rungs
from interpreter.core.reading.variants import apply_variant
from interpreter.core.tree.formulas import Part
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.aid.entries import AidWriter
from interpreter.words.plain_phrases import Words
from interpreter.words.plain_words import PlainWords
from interpreter.words.wording import Wording

from .entries import Entry, at, entries_in, lies_in
from .yaml_text import YamlText, same


def applied(base: Ruleset, text: YamlText) -> dict[str, Any]:
    """The rules with a variant's paths applied. Its `reword` is left out, or each sentence would seem a change."""
    rules, report = Node.of(base.merged.rules.plain()), Report()
    apply_variant(rules, Node.of({key: part.plain() for key, part in text.root.items() if key != "reword"}), report)
    borrow_rungs(rules, report)
    report.stop_if_failed()
    plain: dict[str, Any] = rules.plain()
    return plain


class Labels(PlainWords):
    """Words that fit on a button: a name has no quotes, and a setting no value beside it."""

    def _setting(self, part: Part) -> None:
        return None

    def _label(self, name: str, quoted: bool = False) -> Words:
        return super()._label(name)


class OpenHouseRule:
    def __init__(self, base: Ruleset, rules: Ruleset, text: str, wording: Wording, stuck: Sequence[Fault] = ()) -> None:
        self.stuck = stuck  # where a trial game could not go on
        self.base, self.rules, self.text, self.wording = base, rules, text, wording
        self.voice = AidWriter(rules, wording)
        self.labels = Labels(rules, wording)
        self.entries: list[Entry] = list(entries_in(YamlText(text).root))

    @cached_property
    def old(self) -> dict[str, Any]:
        plain: dict[str, Any] = self.base.merged.rules.plain()
        return plain

    @cached_property
    def new(self) -> dict[str, Any]:
        return applied(self.base, YamlText(self.text))

    def node(self, path: str) -> Node:
        return self.rules.merged.rules.lookup(path)

    def under(self, path: str) -> Iterator[tuple[str, Node]]:
        return ((f"{path}.{name}", node) for name, node in self.node(path).items())

    def label(self, path: str) -> str:
        return capitalised(self.wording.label(path.rpartition(".")[2]))

    def is_new(self, path: str) -> bool:
        return at(self.old, path) is None

    def differs(self, path: str) -> bool:
        return not same(at(self.old, path), at(self.new, path))

    def sets_by_level(self, name: str) -> bool:
        """Whether the house rule changes this setting at a level or by its default, and no `set` wins over that."""
        paths = [f"settings.{name}.default", *(f"levels.{level}.{name}" for level in self.rules.levels)]
        return name not in dict(self.rules.merged.settings) and any(map(self.differs, paths))

    def is_touched(self, path: str) -> bool:
        if path.startswith("settings.") and any(("set", path.partition(".")[2]) == each[:2] for each in self.entries):
            return True
        paths = (entry.path for entry in self.entries if entry.section not in ("set", "reword"))
        return self.differs(path) or any(lies_in(each, path) for each in paths)
