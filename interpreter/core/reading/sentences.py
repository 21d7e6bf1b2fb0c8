"""Which keys hold sentences for a player to read: those that the ruleset's schema gives as `#/$defs/sentence`.

A key is known by its name alone, since a variant's dotted paths and a file that cannot be parsed have no schema yet.
"""

import re
from collections.abc import Iterator
from functools import cache

from .document import Node
from .schema import parts_of

# Below these, a key such as `text` is just a name.
NAMED_BY_AUTHOR = ("fields", "columns", "takes", "terms", "score", "measures")
DATA = ("rows", "start", "default", "values")
# An entry of these may itself be called `start` or `score`.
RULES = ("actions", "flow", "questions", "commands", "case", "of")


@cache
def sentence_keys(listed: bool = False) -> frozenset[str]:
    """The keys of one sentence, or those of a list of them."""
    keys = (entry for _, part in parts_of("ruleset") for entry in part.get("properties", {}).items())
    held = ((key, part.get("items", {}) if listed else part) for key, part in keys if isinstance(part, dict))
    return frozenset(key for key, part in held if "is_sentence" in part)


def is_a_question(confirm: str) -> bool:
    """A `confirm` may be the question's own text. No expression ends so."""
    return confirm.rstrip().endswith("?")


def is_in_words(ask: str) -> bool:
    """An `ask` may be the question's own text too, if that is more than a name with its values."""
    return not re.fullmatch(r"\s*\w*\s*(\(.*\))?\s*|[\w-]+(\(.*)?", ask, re.DOTALL)


def holds_sentences(key: str, parent: Node) -> bool:
    """Whether the text under this key, or each text of the list there, is a sentence."""
    single, listed = sentence_keys(), sentence_keys(listed=True)
    last = key.rpartition(".")[2]
    if last == "else" and "needs" not in parent:
        return False  # a check's `else` is a sentence, and a step's holds steps
    if last in ("confirm", "until"):
        return is_a_question(parent[key].text)
    if last == "ask":
        return isinstance(parent[key].value, str) and is_in_words(parent[key].text)
    if parent[key].is_list:
        return last in listed
    return isinstance(parent[key].value, str) and (last in single or last in listed)


def sentences_in(node: Node, key: str = "") -> Iterator[Node]:
    """Of a ruleset or a variant."""
    for name, child in node.items():
        if name == "reword" and not key:
            yield from child.children()
        elif name == "levels" and not key:  # what a level sets is no sentence, even if a setting is called `about`
            words = [each for each in ("about", "ruling", "unchecked") if each not in node["settings"]]
            yield from (
                level[each] for level in child.children() for each in words if isinstance(level[each].value, str)
            )
        elif key in RULES and child.is_mapping:
            yield from sentences_in(child)
        elif key not in NAMED_BY_AUTHOR and holds_sentences(name, node):
            yield from (item for item in child if isinstance(item.value, str))
        elif name not in DATA and (key or name not in ("levels", "set")):
            yield from sentences_in(child, name.rpartition(".")[2])
    for item in node if node.is_list else ():
        yield from sentences_in(item)
