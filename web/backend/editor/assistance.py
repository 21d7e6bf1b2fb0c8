"""What may be written at a position, and what the word there means: keys by the schema, and names by the outline."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from interpreter.authoring.outline import entries
from interpreter.core import limits
from interpreter.core.checker.functions import BUILTINS
from interpreter.core.faults import Place
from interpreter.core.reading.schema import Schema, below, schema
from interpreter.core.reading.sentences import sentence_keys
from interpreter.core.tree.outline import Outline
from interpreter.core.tree.ruleset import Ruleset

from .position import Position

PATH_LETTERS = r"\w.\-"
NAMED_FIRST = ("state", "settings", "terms")
NEVER_NAMED = ("looks", "bots", "checks", "score", "measures", "levels")
SECTION_OF_KEY = {
    "ask": "questions",
    "roll": "dice",
    "try": "actions",
    "do": "actions",
    "type": "types",
    "level": "levels",
    "default_level": "levels",
    "phase": "flow",
}


@dataclass(frozen=True)
class Meaning:
    word: str
    role: Literal["key", "name", "path", "value", "function"]
    detail: str = ""
    about: str = ""
    place: Place | None = None


def _of_entry(entry: Outline, word: str, role: Literal["name", "path"]) -> Meaning:
    detail = f"{entry.kind}: {entry.type}" if entry.type else entry.kind
    written = entry["about"] or entry["is"] or entry["text"] or entry["when"] or entry["needs"]
    about = written.text if entry.is_mapping else entry.text
    return Meaning(word, role, detail, about[:300], entry.key_place)


def _description(part: Schema) -> str:
    return str(part.get("description", ""))


class Assistant:
    """`kind` names the file's schema. `rules` are the last that were sound, if any were."""

    def __init__(self, kind: str, rules: Ruleset | None, at: Position) -> None:
        self.at, self.kind, self.keys = at, kind, at.keys
        self.outline = rules.outline if rules else None
        self.is_added = kind == "variant" and len(at.keys) == 2 and at.keys[0] == "add"
        if kind == "variant" and len(at.keys) > 1 and at.keys[0] in ("change", "add"):
            verb, path, *inner = at.keys
            if verb == "add" and inner[:1] == ["value"]:
                inner = inner[1:]
            self.kind, self.keys = "ruleset", (*path.split("."), *inner)
        self.part = schema(self.kind)
        for key in self.keys:
            self.part = below(self.part, key) or below(self.part.get("items", {}), key)

    def completions(self) -> tuple[str, list[Meaning]]:
        """What has been typed of the word, and all that may stand in its place."""
        if self.at.in_comment:
            return "", []
        if self._wants_path():
            return self.at.word(PATH_LETTERS)[0], list(self._paths())
        found: dict[str, Meaning] = {}
        for meaning in (*self._keys(), *self._values()):
            found.setdefault(meaning.word, meaning)
        return self.at.word()[0], list(found.values())

    def meaning(self) -> Meaning | None:
        if self.at.in_comment:
            return None
        if self._wants_path():
            path = "".join(self.at.word(PATH_LETTERS))
            above = [each for each in self._paths() if f"{path}.".startswith(f"{each.word}.")]
            return above[-1] if above else None
        word, rest = "".join(self.at.word()), self.at.after.removeprefix(self.at.word()[1])
        is_key = self.at.may_be_key and rest.startswith(":")
        candidates = (*self._keys(), *self._declared_here(), *self._values()) if is_key else self._values()
        return next((each for each in candidates if each.word == word), None)

    def _wants_path(self) -> bool:
        if self.kind == "examples":
            return self.keys[2:] == ("reaches",)
        is_changing = self.at.may_be_key and self.keys in (("change",), ("add",))
        return self.kind == "variant" and (is_changing or self.keys == ("remove",))

    def _paths(self) -> Iterator[Meaning]:
        for entry in entries(self.outline, limits.YAML_DEPTH) if self.outline else ():
            if entry.path and "[" not in entry.path:
                yield _of_entry(entry, entry.path, "path")

    def _keys(self) -> Iterator[Meaning]:
        if not self.at.may_be_key:
            return
        parts = [self.part, self.part.get("items", {})]
        if self.is_added:
            parts.append(below(below(schema("variant"), "add"), ""))
        for part in parts:
            for key, value in part.get("properties", {}).items():
                yield Meaning(key, "key", about=_description(value))

    def _children(self, *path: str) -> Iterator[Meaning]:
        entry = self.outline
        for name in path:
            entry = entry[name] if entry else None
        for child in entry.children if entry and entry.is_mapping else ():
            yield _of_entry(child, child.name, "name")

    def _declared_here(self) -> Iterator[Meaning]:
        return self._children(*self.keys) if self.kind == "ruleset" else iter(())

    def _values(self) -> Iterator[Meaning]:
        key, kinds = self.keys[-1] if self.keys else "", self.part.get("type", ["string"])
        is_level = self.kind == "ruleset" and len(self.keys) == 2 and self.keys[0] == "levels"
        if self.at.may_be_key and (is_level or (key == "set" and self.kind != "ruleset")):
            yield from self._children("settings")
        elif self.at.may_be_key and "string" not in kinds and key not in ("given", "names", "rolls"):
            return
        elif "enum" in self.part or kinds == "boolean":
            yield from (Meaning(str(each).lower(), "value") for each in self.part.get("enum", (True, False)))
        elif key == "then" and self.keys[0] == "grids":
            yield from self._children(*self.keys[:3])
        elif self.at.keys[:1] == ("add",) and self.at.keys[2:] in (("before",), ("after",)):
            yield from self._children(*self.keys[:-2])
        elif not self._is_in_prose(key):
            yield from self._names(SECTION_OF_KEY.get(key, ""))

    def _is_in_prose(self, key: str) -> bool:
        is_sentence = key in sentence_keys() or key in ("says", "never_says", "lines") or "texts" in self.keys[:1]
        value = self.at.before.rpartition(f"{key}: ")[2]
        return key in ("id", "extends") or (is_sentence and value.count("{") <= value.count("}"))

    def _names(self, likeliest: str) -> Iterator[Meaning]:
        if self.outline:
            others = [name for name in self.outline.names if name not in NEVER_NAMED]
            for section in dict.fromkeys((likeliest, *NAMED_FIRST, *others)):
                yield from self._children(section)
            for kind in self.outline["types"].children:
                for value in (*kind["values"].children, *kind["fields"].children):
                    yield Meaning(value.name or value.text, "value", kind.name, place=value.key_place)
        yield from (Meaning(name, "function") for name in BUILTINS)
