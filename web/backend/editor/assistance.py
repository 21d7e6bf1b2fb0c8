"""What may be written at a cursor, and what the word there means: keys by the schema, and names by the rule tree.

The cursor is placed by indentation, since a text that is being typed seldom parses.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from interpreter.core.checker.functions import BUILTINS
from interpreter.core.checker.symbols import noun
from interpreter.core.faults import Place
from interpreter.core.messages import phrase
from interpreter.core.reading.schema import below, description, schema
from interpreter.core.reading.sentences import sentence_keys
from interpreter.core.tree.parts import Path, Rule
from interpreter.core.tree.rules import Question, Term
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.types import Choice, Record
from interpreter.words.document import Words

QUOTED = r""""(?:\\.|[^"\\])*"|'[^']*'"""
LEAD = re.compile(r" *(?:- +)*")
KEY = re.compile(rf"""({QUOTED}|[^\s"'{{\[#][^#:]*(?::[^\s#:][^#:]*)*):(?: +|$)""")
IN_BRACKETS = re.compile(rf"{QUOTED}|\([^()]*\)|[\w.-]+:(?= )|[][{{}},]")
PATH_LETTERS = r"\w.\-"
NAMED = "state settings terms types dice data decks places tables priorities grids actions flow questions commands"
SECTION_OF_KEY = {"ask": "questions", "roll": "dice", "try": "actions", "do": "actions", "type": "types"}
SECTION_OF_KEY |= {"level": "levels", "default_level": "levels", "phase": "flow"}


class Position(NamedTuple):
    """`keys` lead to the value that it is in, or to the mapping whose key it may be in."""

    keys: tuple[str, ...]
    may_be_key: bool
    before: str  # on its line
    after: str

    @property
    def in_comment(self) -> bool:
        return bool(re.search(r"(^|\s)#", re.sub(QUOTED, "", self.before)))

    def word(self, letters: str = r"\w") -> tuple[str, str]:
        """Its parts before and after the cursor."""
        back, on = (re.split(f"[^{letters}]", side, maxsplit=1)[0] for side in (self.before[::-1], self.after))
        return back[::-1], on


def position_in(text: str, line: int, column: int) -> Position:
    """Lines and columns count from 1."""
    *above, own = text.split("\n")[: max(line, 1)]
    before, after = own[: max(column - 1, 0)], own[max(column - 1, 0) :]
    written = [each for each in above if each.strip() and not each.lstrip().startswith("#")]
    open_keys: list[tuple[int, str]] = []
    for each in [*written, before]:
        indent = len(each) - len(LEAD.sub("", each, count=1))
        open_keys = [(depth, key) for depth, key in open_keys if depth < indent]
        if found := KEY.match(each, indent):
            open_keys.append((indent, found[1].strip("\"' ")))
    keys, rest = tuple(key for _, key in open_keys), before[found.end() if found else indent :]
    if not rest.startswith(("{", "[")):
        return Position(keys, found is None and " " not in rest, before, after)
    inner, may_be_key = _within_brackets(rest)
    return Position(keys + inner, may_be_key, before, after)


def _within_brackets(text: str) -> tuple[tuple[str, ...], bool]:
    levels: list[tuple[str, str]] = []  # each open bracket, with the key that it has come to
    for token in IN_BRACKETS.findall(text):
        if token in ("{", "["):
            levels.append((token, ""))
        elif token in ("}", "]"):
            levels = levels[:-1]
        elif levels and (token == "," or token.endswith(":")):
            levels[-1] = (levels[-1][0], token[:-1])
    return tuple(key for _, key in levels if key), levels[-1:] == [("{", "")]


class Meaning(NamedTuple):
    word: str
    role: Literal["key", "name", "path", "value", "function"]
    detail: Words = None
    about: Words = None
    place: Place | None = None


def _of_rule(rule: Rule) -> Meaning:
    detail, kind = noun(rule.path.section if len(rule.path) == 2 else "rule"), getattr(rule, "type", None)
    formula = rule.text if isinstance(rule, Question) else rule if isinstance(rule, Term) else None
    written = formula.body if formula else getattr(rule, "when", None) or getattr(rule, "needs", None)
    about = rule.about or (written.span.text[:300] if written else "")
    return Meaning(
        rule.name, "name", phrase("thing_named", name=detail, value=kind) if kind else detail, about, rule.place
    )


def _paths(rules: Ruleset, above: Path) -> Iterator[Meaning]:
    """A variant's text may name any key of the merged rules."""
    for key in rules.merged.keys(*above):
        if rule := rules.by_path.get(above / key):
            yield _of_rule(rule)._replace(word=str(rule.path), role="path")
        else:
            written = rules.merged.at(*above, key)
            about = "" if rules.merged.keys(*above, key) else written.written[:300]
            yield Meaning(str(above / key), "path", None, about, written.key.origin)
        yield from _paths(rules, above / key)


class Assistant:
    """`kind` names the file's schema. `rules` are the last that were sound, if any were."""

    def __init__(self, kind: str, rules: Ruleset | None, at: Position) -> None:
        self.at, self.kind, self.keys, self.rules = at, kind, at.keys, rules
        self.is_added = kind == "variant" and len(at.keys) == 2 and at.keys[0] == "add"
        if kind == "variant" and len(at.keys) > 1 and at.keys[0] in ("change", "add"):
            verb, path, *inner = at.keys
            if verb == "add" and inner[:1] == ["value"]:
                inner = inner[1:]
            self.kind, self.keys = "ruleset", (*Path.parse(path), *inner)
        self.part = schema(self.kind)
        for key in self.keys:
            self.part = below(self.part, key) or below(self.part.get("items", {}), key)

    def completions(self) -> tuple[str, list[Meaning]]:
        """What has been typed of the word, and all that may stand in its place."""
        if self.at.in_comment:
            return "", []
        if self._wants_path():
            return self.at.word(PATH_LETTERS)[0], self._paths()
        found: dict[str, Meaning] = {}
        for meaning in (*self._keys(), *self._values()):
            found.setdefault(meaning.word, meaning)
        return self.at.word()[0], list(found.values())

    def meaning(self) -> Meaning | None:
        if self.at.in_comment:
            return None
        if self._wants_path():
            path = Path.parse("".join(self.at.word(PATH_LETTERS)))
            above = [each for each in self._paths() if path.is_within(Path.parse(each.word))]
            return above[-1] if above else None
        word, rest = "".join(self.at.word()), self.at.after.removeprefix(self.at.word()[1])
        is_key = self.at.may_be_key and rest.startswith(":")
        candidates = (*self._keys(), *self._within(*self.keys), *self._values()) if is_key else self._values()
        return next((each for each in candidates if each.word == word), None)

    def _wants_path(self) -> bool:
        if self.kind == "examples":
            return self.keys[2:] == ("reaches",)
        if self.kind == "words":
            return self.at.may_be_key and len(self.keys) == 1
        is_changing = self.at.may_be_key and self.keys in (("change",), ("add",))
        return self.kind == "variant" and (is_changing or self.keys == ("remove",))

    def _paths(self) -> list[Meaning]:
        return list(_paths(self.rules, Path())) if self.rules else []

    def _keys(self) -> Iterator[Meaning]:
        if not self.at.may_be_key:
            return
        parts = [self.part, self.part.get("items", {})]
        if self.is_added:
            parts.append(below(below(schema("variant"), "add"), ""))
        for part in parts:
            for key, value in part.get("properties", {}).items():
                yield Meaning(key, "key", about=description(value))

    def _within(self, *names: str) -> Iterable[Meaning]:
        every = self.rules.by_path if self.rules else {}
        return (_of_rule(rule) for path, rule in every.items() if path.parent == names)

    def _values(self) -> Iterator[Meaning]:
        key, kinds = self.keys[-1] if self.keys else "", self.part.get("type", ["string"])
        is_level = self.kind == "ruleset" and len(self.keys) == 2 and self.keys[0] == "levels"
        if self.at.may_be_key and (is_level or (key == "set" and self.kind != "ruleset")):
            yield from self._within("settings")
        elif self.at.may_be_key and "string" not in kinds and key not in ("given", "names", "rolls"):
            return
        elif "enum" in self.part or kinds == "boolean":
            yield from (Meaning(str(each).lower(), "value") for each in self.part.get("enum", (True, False)))
        elif key == "then" and self.keys[0] == "grids":
            yield from self._within(*self.keys[:3])
        elif self.at.keys[:1] == ("add",) and self.at.keys[2:] in (("before",), ("after",)):
            yield from self._within(*self.keys[:-2])
        elif not self._is_in_prose(key):
            yield from self._names(SECTION_OF_KEY.get(key, ""))

    def _is_in_prose(self, key: str) -> bool:
        is_sentence = key in sentence_keys() or key in ("says", "never_says", "lines") or "texts" in self.keys[:1]
        value = self.at.before.rpartition(f"{key}: ")[2]
        return key in ("id", "extends") or (is_sentence and value.count("{") <= value.count("}"))

    def _names(self, likeliest: str) -> Iterator[Meaning]:
        for section in dict.fromkeys((likeliest, *NAMED.split())):
            yield from self._within(section)
        for name, rule in self.rules.sections["types"].items() if self.rules else ():
            kind = getattr(rule, "type", None)
            values = kind.values if isinstance(kind, Choice) else []
            fields = kind.fields if isinstance(kind, Choice | Record) else {}
            yield from (Meaning(each, "value", name, place=rule.place) for each in (*values, *fields))
        yield from (Meaning(name, "function") for name in BUILTINS)
