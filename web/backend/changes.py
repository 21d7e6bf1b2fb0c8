"""What variants change, rule by rule and in words, for someone who is asked to keep them."""

from collections.abc import Iterator
from typing import TypedDict

from interpreter.core.tree.reasons import SENTENCES

from interpreter.core.reading.document import Node
from interpreter.core.tree.ruleset import Ruleset
from interpreter.play.views.set_up import settings_view
from interpreter.play.views.values import ValueViews
from interpreter.words.catalogue import catalogue
from interpreter.words.plain_words import PlainWords
from interpreter.words.translations import nearest_wording

# The page has a word for each of these, so they are no part of a rule's title.
KEYS = {"when", "needs", "do", "then", "gives", "start", "is", "among", "say", "note", "text", "ruling", "order"}
CONTAINERS = {"scenarios", "prefer"}


class RuleLine(TypedDict):
    """`key` is one of the language's, such as `when`, or a name. It is empty where the text is the whole rule."""

    key: str
    text: str


class RuleChange(TypedDict):
    """One thing that a variant does. `rule` is its path, and a side is empty where there is no such rule."""

    rule: str
    section: str
    title: str
    before: list[RuleLine]
    after: list[RuleLine]


class _Words:
    """One side of a change."""

    def __init__(self, rules: Ruleset, lang: str) -> None:
        self.rules = rules
        self.wording = nearest_wording(rules, lang)
        self.plain = PlainWords(rules, self.wording)
        self.settings = {each["name"]: each for each in settings_view(rules, ValueViews(self.wording, rules.looks))}

    def lines(self, path: str) -> list[RuleLine]:
        section, _, name = path.partition(".")
        if section == "settings" and name in self.settings:
            return [{"key": "", "text": self.settings[name]["shown"]["text"]}]
        if section == "data" and name in self.rules.data:
            return [{"key": "rows", "text": str(len(self.rules.data[name].rows))}]
        key = path.rpartition(".")[2]
        return list(self._lines(path, self.rules.merged.rules.lookup(path), key if key in KEYS else ""))

    def _lines(self, path: str, node: Node, key: str) -> Iterator[RuleLine]:
        parent, _, name = path.rpartition(".")
        formulas = self.rules.formulas
        if name in SENTENCES and key != "":  # within a rule, they only say its condition again
            return
        if formula := formulas.get(parent, {}).get(name) or (not node.is_mapping and formulas.get(path, {}).get("is")):
            yield {"key": key, "text": self.plain.formula(formula)}
        elif parent.endswith(".prefer") and path in self.rules.reasons:
            yield {"key": key, "text": self.plain.text(self.plain.rung(path))}
        elif node.is_mapping:
            for inner, child in node.items():
                yield from self._lines(f"{path}.{inner}", child, inner if inner in KEYS else self.wording.label(inner))
        elif any(item.is_mapping or " " in item.text for item in node) and node.is_list:
            for item in node:
                yield from self._lines("", item, key)
        elif node:
            yield {"key": key, "text": ", ".join(map(self._word, node))}

    def _word(self, node: Node) -> str:
        text = node.text.strip()
        return self.wording.label(text) if text.isidentifier() else self.wording.text(text)

    def heading(self, path: str) -> tuple[str, str]:
        section, *names = path.split(".")
        phrase = f"section_{section}"
        kind = self.wording.phrase(phrase) if phrase in catalogue() else self.wording.label(section)
        if section == "settings" and len(names) == 1 and names[0] in self.settings:
            return kind, self.settings[names[0]]["about"] or self.wording.label(names[0])
        if names[1:] and names[-1] in KEYS:
            names.pop()
        return kind, " › ".join(self.wording.label(name) for name in names if name not in CONTAINERS)

    def place(self, path: str) -> list[RuleLine]:
        """Where a new rung or row stands decides when it counts."""
        parent, _, name = path.rpartition(".")
        names = self.rules.merged.rules.lookup(parent).keys()
        if not parent.startswith(("grids.", "tables.", "priorities.")) or name in KEYS or name not in names[:-1]:
            return []
        return [{"key": "ahead_of", "text": self.wording.label(names[names.index(name) + 1])}]


def changes_of(plain: Ruleset, changed: Ruleset, lang: str) -> list[RuleChange]:
    old, new = _Words(plain, lang), _Words(changed, lang)
    paths = [f"settings.{name}" for name, _ in changed.merged.settings]
    paths += [touch.path.text for touch in changed.merged.touches]
    kept_tables = (name for name in plain.data if name in changed.data)
    paths += [f"data.{name}" for name in kept_tables if plain.data[name].rows != changed.data[name].rows]
    changes: list[RuleChange] = []
    for path in dict.fromkeys(paths):
        before, after = old.lines(path), new.lines(path)
        section, title = new.heading(path)
        after += [] if before else new.place(path)
        changes.append({"rule": path, "section": section, "title": title, "before": before, "after": after})
    return changes
