"""Carries a change of the outline over to the rules' text, so that whatever else the author has written stays."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from ..yaml_text import YamlText, same

SECTIONS = "format id title about settings default_level levels state dice decks flow commands score looks data".split()
WORDS = ("title", "about", "label", "show")  # an author may have others than the form would write


class Entry(dict[str, Any]):
    """A mapping that stays when it is empty, as a level does."""


def as_message(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def holds(own: Any, said: Any) -> bool:
    """Whether the author's rules say this, and perhaps more."""
    if isinstance(said, dict):
        keys = (key for key, part in said.items() if key not in WORDS or isinstance(part, dict))
        return isinstance(own, dict | None) and all(holds((own or {}).get(key), said[key]) for key in keys)
    if isinstance(said, list):
        return all(map(holds, own, said)) if len(own) == len(said) else all(each in own for each in said)
    return bool(own == said)


def patched(own: Any, old: Any, new: Any) -> Any:
    """The author's rules, which hold `old`, made to hold `new`."""
    if isinstance(new, dict):
        return _patched_mapping(own or {}, old or {}, new)
    if old == new:
        return own
    if not isinstance(new, list) or old is None:
        return new
    if len(own) == len(old) == len(new):
        return list(map(patched, own, old, new))
    first = min(map(own.index, old), default=len(own))
    return [*own[:first], *new, *(each for each in own[first:] if each not in old)]


def _patched_mapping(own: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A key that has taken another's place is its new name. One that is added stands before its next in `new`."""
    names = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
    old = {names.get(key, key): part for key, part in old.items()}
    own = {names.get(key, key): part for key, part in own.items()}
    keys = [key for key in own if key in new or key not in old]
    place = len(keys)
    for key in reversed(new):
        if key in own:
            place = keys.index(key)
        else:
            keys.insert(place, key)
    found = {key: patched(own.get(key), old.get(key), new[key]) if key in new else own[key] for key in keys}
    empty = {key for key in new if found[key] in (None, {}) and not isinstance(new[key], Entry)}
    return {key: part for key, part in found.items() if key not in empty}


def rewritten(written: str, change: Callable[[Any], Any]) -> str:
    """The text, with only those entries written anew that `change` alters in its plain data."""
    text = YamlText(written, is_tight=True)
    before, after = text.root.plain(), change(text.root.plain())
    for key, entries in after.items():
        if same(entries, before.get(key)):
            continue
        if key not in before or not isinstance(entries, dict):
            text.put(key, entries, SECTIONS[SECTIONS.index(key) + 1 :])
            continue
        for name, entry in entries.items():
            text.put_in(key, name, entry)
        for name in before[key].keys() - entries.keys():
            text.drop_in(key, name)
        for earlier, name in pairwise(entries):
            text.put_behind(name, earlier, key)
    for key in before.keys() - after.keys():
        text.drop(key)
    return str(text)
