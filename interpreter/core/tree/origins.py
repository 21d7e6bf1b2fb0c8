"""Where a rule comes from and what it rests on: who changed it, which remarks bear on it, and what must stay unseen."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..messages import placeholders
from ..reading.document import Node
from .formulas import Formula, Part
from .reasons import SENTENCES, Sentence
from .ruleset import REMARKS, Ruleset
from .types import Choice, List, Record, Type, innermost

# The keys that say when a rule holds or which candidate it likes. A sentence of its own speaks of these.
CONDITIONS = {"when", "needs", "confirm", "choose", "among", "is", "if", "each", "try", "winner", "gives"}
CONDITIONS |= {"lowest", "highest", "favour", "avoid", "by", "order", "random"}
WORDS_ONLY = (*SENTENCES, *REMARKS, "about", "look", "help", "show")


class Changes(NamedTuple):
    """The variants that changed a rule, and the settings behind it that the player chose."""

    variants: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()


class Origins:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._reads: dict[str, list[str]] = {}
        self._changes: dict[str, Changes] = {}
        self._secret: dict[str | tuple[str, str], bool] = {}

    def node(self, path: str) -> Node:
        """A step has no path in the rules, so that which `why` gives it is known only to the reasons."""
        return self.rules.reasons[path].node if path in self.rules.reasons else self.rules.merged.rules.lookup(path)

    def remarks(self, path: str) -> list[tuple[str, str]]:
        node = self.node(path)
        return [(key, node[key].text.strip()) for key in REMARKS if isinstance(node[key].value, str)]

    def names_winners(self, priority: str) -> bool:
        """Whether a `winner` step goes by this list, so that those who are left at its end share the win."""
        written = (node["winner"].text for node in self.rules.merged.rules.walk() if node["winner"])
        return any(f"priorities.{text.partition('(')[0].strip()}" == priority for text in written)

    def reads(self, path: str) -> list[str]:
        """The terms, settings, state and so on that the rule's conditions read, directly or through others."""
        if path not in self._reads:
            self._reads[path] = []
            self._reads[path] = self.through(self._named_by(path))
        return self._reads[path]

    def through(self, paths: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(each for path in paths for each in (path, *self.reads(path))))

    def _named_by(self, path: str) -> Iterator[str]:
        section, _, name = path.partition(".")
        if section == "tables" and "." not in name:
            yield from (f"{path}.{row}" for row in self.node(path).keys() if f"{path}.{row}" in self.rules.reasons)
        if self._is_last_resort(path):
            rows = path.rpartition(".")[0]
            yield from (f"{rows}.{name}" for name, row in self.node(rows).items() if row["when"])
        for key, formula in self.rules.reasons[path].formulas.items() if path in self.rules.reasons else ():
            if key.partition(".")[0] in CONDITIONS:
                yield from self.named_in(formula.root)

    def _is_last_resort(self, path: str) -> bool:
        """A row that has no condition rests on those of the other rows."""
        is_row = (path.startswith("tables.") and path.count(".") == 2) or ".scenarios." in path
        return is_row and not self.node(path)["when"]

    def named_in(self, whole: Part) -> Iterator[str]:
        for part in whole.walk():
            if part.meaning not in ("", "local", "value", "builtin"):
                yield f"{part.meaning}.{part.words[0]}"
            elif part.meaning == "builtin" and part.words[0] == "ranked":
                rungs = f"priorities.{part.parts[0].ungrouped.words[0]}.prefer"
                yield from (f"{rungs}.{rung}" for rung in self.node(rungs).keys())
            elif part.kind == "name" and not part.meaning and part.text == "total":
                yield from (f"score.{line}" for line in self.rules.outline["score"].names)
            elif part.kind == "field" or (part.meaning == "local" and not part.source.isidentifier()):
                yield from self._attributes(part.words[0])

    def _attributes(self, field: str) -> Iterator[str]:
        for name, kind in self.rules.types.items():
            if isinstance(kind, Choice) and field in kind.attributes:
                yield from (f"types.{name}.values.{value}.{field}" for value in kind.values)

    def changes(self, path: str) -> Changes:
        """To the rule itself, or to anything that its conditions read."""
        if path not in self._changes:
            below = self.changes_among(self.reads(path))
            own = self._variants(path, whole=True)
            self._changes[path] = Changes(tuple(dict.fromkeys([*own, *below.variants])), below.settings)
        return self._changes[path]

    def changes_among(self, paths: Iterable[str]) -> Changes:
        variants, settings = [], []
        for path in paths:
            variants += self._variants(path)
            if self.set_by(path) == "command line":
                settings.append(path.partition(".")[2])
        return Changes(tuple(dict.fromkeys(variants)), tuple(settings))

    def set_by(self, path: str) -> str:
        section, _, name = path.partition(".")
        return self.rules.settings[name].set_by if section == "settings" else ""

    def _variants(self, path: str, whole: bool = False) -> list[str]:
        """Those that wrote or removed a condition of the rule or, if it is taken `whole`, any part of it."""
        node, section = self.node(path), path.partition(".")[0]
        keys = [key for key in node.keys() if key in CONDITIONS]
        if whole or section in ("settings", "types"):
            keys = [key for key in node.keys() if key not in (*WORDS_ONLY, "prefer", "scenarios", "before", "after")]
        if section == "state" and "is" not in node:
            return []  # where it starts is no part of a condition that reads it
        nodes = [node, *(each for key in keys for each in node[key].walk())] if node.is_mapping else node.walk()
        found = [each.source.variant for each in nodes if each]
        for gone, variant in self.rules.merged.removed:
            key = gone.removeprefix(path + ".").partition(".")[0]
            if gone.startswith(path + ".") and (key in CONDITIONS or section == "tables" or whole):
                found.append(variant)
            elif self._is_last_resort(path) and gone.rpartition(".")[0] == path.rpartition(".")[0]:
                found.append(variant)
        if self.set_by(path) in self.rules.merged.variants:
            found.append(self.set_by(path))
        return [variant for variant in found if variant]

    def known_to(self, author: str) -> set[str]:
        """The variants whose changes the author of a sentence could see. The game itself is the empty name."""
        order = ["", *self.rules.merged.variants]
        return set(order[: order.index(author) + 1] if author in order else [author])

    def sentence(self, path: str, holds: bool, is_tie: bool = False) -> Sentence | None:
        """The rule's own words, unless something has changed the rule behind their back."""
        reason = self.rules.reasons.get(path)
        sentence = reason.sentences.get("because_tie" if is_tie else SENTENCES[not holds]) if reason else None
        if sentence is None:
            return None
        author = sentence.node.source.variant
        if not self.known_to(author).issuperset(self._variants(path)):
            return None
        shown = self.through(each for formula in sentence.placeholders.values() for each in formula.uses)
        for read in self.reads(path):
            if read.startswith("settings.") and read in shown:
                continue  # the sentence follows the setting's value
            if self.set_by(read) not in ("", author) or set(self._variants(read)) - {author}:
                return None
        return sentence

    def is_secret(self, part: Part, formula: Formula) -> bool:
        """Whether its value would tell of hidden state, a hidden field or cards that lie face down."""
        if part.meaning == "builtin" and part.words[0] in ("count", "any") and _is_face_down(part.parts[0].type):
            return False
        if _is_face_down(part.type) or (part.kind == "field" and part.words[0] in _hidden_fields(part.parts[0].type)):
            return True
        if part.meaning == "local":
            return self.is_secret_local(formula.path, part.words[0])
        if part.meaning not in ("", "value", "builtin") and self.is_secret_rule(f"{part.meaning}.{part.words[0]}"):
            return True
        return any(self.is_secret(each, formula) for each in part.parts)

    def is_secret_rule(self, path: str) -> bool:
        section, _, name = path.partition(".")
        if section == "state" and self.rules.declared[name].hidden:
            return True
        if path not in self._secret:
            self._secret[path] = False
            paths = [path, *(f"{path}.{row}" for row in self.node(path).keys() if section == "tables")]
            reasons = [self.rules.reasons[each] for each in paths if each in self.rules.reasons]
            formulas = [formula for reason in reasons for formula in reason.formulas.values()]
            try:
                self._secret[path] = any(self.is_secret(formula.root, formula) for formula in formulas)
            except RecursionError:  # terms within terms, each as deep as is allowed
                self._secret[path] = True
        return self._secret[path]

    def is_secret_local(self, path: str, name: str) -> bool:
        if (path, name) not in self._secret:
            self._secret[path, name] = False
            sources = () if self._is_announced(path, name) else self.rules.local_sources.get((path, name), ())
            self._secret[path, name] = any(each is None or self._gives_secret(each, path, name) for each in sources)
        return self._secret[path, name]

    def _is_announced(self, path: str, name: str) -> bool:
        """A card that is drawn from a hidden pile is no secret once the rule tells the player of it."""
        texts = (node[key].text for node in self.node(path).walk() for key in ("say", "note") if node[key])
        return any(slot.key == name and not slot.choices for text in texts for slot in placeholders(text))

    def _gives_secret(self, formula: Formula, path: str, name: str) -> bool:
        """Of a formula that calls the rule, only the value for that parameter counts."""
        parameters = self.node(path)["takes"].keys()
        named = (part for part in formula.root.walk() if part.kind == "call" and name in parameters)
        given = [call.parts[parameters.index(name)] for call in named if f"{call.meaning}.{call.words[0]}" == path]
        return any(self.is_secret(part, formula) for part in given or [formula.root])


def _is_face_down(kind: Type | None) -> bool:
    return isinstance(kind, List) and kind.secret


def _hidden_fields(kind: Type | None) -> frozenset[str]:
    record = innermost(kind)
    return record.hidden if isinstance(record, Record) else frozenset()
