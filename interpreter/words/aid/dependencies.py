"""What a rule's words stand on: the rules that they speak for, who changed those, and so whether they are stale."""

from collections.abc import Iterable, Iterator

from ...core.messages import placeholders
from ...core.reading.document import Node
from ...core.tree.formulas import Formula, Part
from ...core.tree.origins import WORDS_ONLY, Origins
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import Choice, innermost

SPOKEN_FOR = ("actions", "terms", "state", "questions", "settings", "types", "dice", "decks")  # unless with `about`
PRINTED_APART = ("prefer", "scenarios", "stuck")
BESIDE_ABOUT = ("needs", "confirm", "question", "otherwise", "before", "after")  # these get words of their own
OF_A_QUESTION = ("text", "type", "roll")  # the rest only helps the program to ask
USED_BY_NAME = {"roll": "dice", "draw": "decks", "peek": "decks", "shuffle": "decks"}


class Dependencies:
    def __init__(self, rules: Ruleset, origins: Origins) -> None:
        self.rules = rules
        self.origins = origins

    def named_in(self, whole: Part) -> Iterator[str]:
        held = {kind.name for part in whole.walk() if isinstance(kind := innermost(part.type), Choice)}
        for path in self.origins.named_in(whole):
            if not path.startswith("types.") or path.split(".")[1] in held:  # another type may have such a field too
                yield path
        for part in whole.walk():
            if part.meaning == "value" and part.type is self.rules.action_type:
                yield f"actions.{part.words[-1]}"

    def formulas_of(self, node: Node) -> list[Formula]:
        """A key may be a formula too, as that of a case is."""
        parsed = [
            self.rules.parsed[each] for each in dict.fromkeys((node.key or node, node)) if each in self.rules.parsed
        ]
        return [*parsed, *self.rules.spoken.get(node, {}).values()]

    def _nodes(self, path: str, without: Iterable[str] = ()) -> Iterator[Node]:
        """All of the rule that bears on play."""
        node, section = self.origins.node(path), path.partition(".")[0]
        keys = [key for key in node.keys() if key not in (*WORDS_ONLY, *PRINTED_APART, *without)]
        if section == "questions":
            keys = [key for key in keys if key in OF_A_QUESTION]
        elif section == "state" and path.count(".") == 1 and "is" not in node:
            return
        elif path == f"tables.{path.rpartition('.')[2]}":
            keys = []
        yield node
        for part in [node[key] for key in keys] if node.is_mapping else node.children():
            yield from part.walk()

    def named_by(self, path: str, without: Iterable[str] = ()) -> Iterator[str]:
        for node in self._nodes(path, without):
            for formula in self.formulas_of(node):
                yield from self.named_in(formula.root)
            for key, section in USED_BY_NAME.items():
                if node[key].text in self.rules.outline[section]:
                    yield f"{section}.{node[key].text}"
            if self._holds_actions(path) and node.text in self.rules.outline["actions"]:
                yield f"actions.{node.text}"

    def _holds_actions(self, path: str) -> bool:
        """Whether it is a value's attribute that names actions."""
        section, name, *_, field = [*path.split("."), ""][:5]
        kind = self.rules.types.get(name) if section == "types" else None
        return isinstance(kind, Choice) and innermost(kind.fields.get(field)) is self.rules.action_type

    def has_about(self, path: str) -> bool:
        return path.startswith(("actions.", "terms.")) and "about" in self.origins.node(path)

    def is_left_out(self, path: str) -> bool:
        about = self.about(path)
        return about is not None and about.value is False

    def covered(self, path: str, without: Iterable[str] = ()) -> list[str]:
        """What it uses, directly or through others, short of the rules that have an entry of their own."""
        found, waiting = dict[str, None](), list(self.named_by(path, without))
        for each in waiting:  # it grows
            if each not in found and each != path and each.partition(".")[0] in SPOKEN_FOR and not self.has_about(each):
                found[each] = None
                waiting += self.named_by(each)
        return list(found)

    def writers(self, path: str, without: Iterable[str] = ()) -> list[str]:
        """The variants that wrote or removed any part of it."""
        found = [node.source.variant for node in self._nodes(path, without) if node]
        for gone, variant in self.rules.merged.removed:
            if gone.startswith(f"{path}.") and gone.removeprefix(f"{path}.").partition(".")[0] not in without:
                found.append(variant)
        if self.origins.set_by(path) in self.rules.merged.variants:
            found.append(self.origins.set_by(path))
        return [variant for variant in found if variant]

    def shown_by(self, about: Node) -> list[str]:
        return [f"settings.{slot.key}" for slot in placeholders(about.text)]

    def about(self, path: str) -> Node | None:
        """The rule's own words, unless something has changed behind their back. `false` leaves the rule out."""
        about = self.origins.node(path)["about"]
        if not about or about.is_mapping:
            return None
        if any(slot.key not in self.rules.settings for slot in placeholders(about.text)):
            return None
        writers, shown = self.writers(path, (*BESIDE_ABOUT, *PRINTED_APART)), self.shown_by(about)
        for each in self.covered(path, BESIDE_ABOUT):
            if each not in shown and not (about.value is False and each.startswith("settings.")):
                writers += [*self.writers(each), self.origins.set_by(each)]
        return about if self.origins.known_to(about.source.variant).issuperset(writers) else None
