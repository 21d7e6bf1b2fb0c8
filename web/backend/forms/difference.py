"""The fewest entries of `change`, `add` and `remove` that turn one ruleset into another, written into a variant."""

import re
from bisect import insort_left
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from interpreter.core.reading.document import Node
from interpreter.core.reading.schema import Schema, below, schema
from interpreter.core.reading.variants import WRAPPER
from interpreter.core.tree.parts import BECAUSE, Path

from ..yaml_text import ITEM, YamlText, same

VERBS = ("set", "change", "remove", "add", "reword")  # a rule that moves is removed, and then added
OWN_WORDS = (*BECAUSE, "about")
NAME = re.compile(r"[\w-]+")


class Entry(NamedTuple):
    verb: str
    path: Path
    value: Any = ITEM


def entries_in(variant: Node) -> Iterator[Entry]:
    """A `set` has the path of its setting, and a `reword` that of the entry itself."""
    for verb, node in variant.items():
        if verb == "remove":
            yield from (Entry(verb, Path.parse(item.text)) for item in node)
        elif verb in ("change", "add"):
            yield from (Entry(verb, Path.parse(key), part.plain()) for key, part in node.items())
        elif verb in VERBS:
            yield from (Entry(verb, Path.of("settings" if verb == "set" else verb, key)) for key in node.keys())


def at(plain: Any, path: Path) -> Any:
    for name in path:
        plain = plain.get(name) if isinstance(plain, dict) else None
    return plain


def put_entry(text: YamlText, verb: str, key: str, value: Any) -> None:
    text.put_in(verb, key, value, before=VERBS[VERBS.index(verb) + 1 :])


def _staying(old: list[str], new: list[str], moved: set[str]) -> set[str]:
    """The most names that are in the same order in both. Of two that changed places, the one that was `moved` goes."""
    places = {name: place for place, name in enumerate(old)}
    runs: list[tuple[int, int, list[str]]] = [(0, 0, [])]  # by their length, and then less their moved names
    for name in (name for name in new if name in places):
        length, unmoved, names = next(run for run in reversed(runs) if not run[2] or places[run[2][-1]] < places[name])
        insort_left(runs, (length + 1, unmoved - (name in moved), [*names, name]), key=lambda run: run[:2])
    return set(runs[-1][2])


def _without_stale_words(old: Any, new: Any) -> Any:
    """Written out in a variant, the game's sentences would pass for true of a rule that has changed."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    if all(old.get(key) == new.get(key) for key in {*old, *new} - {*OWN_WORDS, "do", "then"}):
        return new
    return {key: part for key, part in new.items() if key not in OWN_WORDS or part != old.get(key)}


class _Difference:
    """Where an entry that is `written` already can say it, it does."""

    def __init__(self, written: list[Entry], touched: Path) -> None:
        self.written = {(entry.verb, entry.path): entry.value for entry in written}
        self.moved = {touched, *(entry.path for entry in written if entry.verb == "add")}

    def between(self, old: Any, new: Any, path: Path, part: Schema) -> Iterator[Entry]:
        if same(old, new):
            return
        has_paths = isinstance(old, dict) and isinstance(new, dict) and all(map(NAME.fullmatch, [*old, *new]))
        if has_paths and ("change", path) not in self.written:
            yield from self.within(old, new, path, part)
        else:
            yield Entry("change", path, new)

    def within(self, old: dict[str, Any], new: dict[str, Any], path: Path, part: Schema) -> Iterator[Entry]:
        ordered = [name for name in new if name not in part.get("properties", {})] if part.get("x-ordered") else []
        staying = _staying(list(old), ordered, {name for name in new if path / name in self.moved})
        places = dict(self._places(path, ordered, staying))
        yield from (Entry("remove", path / name) for name in old if name not in new)
        for name, value in new.items():
            if name in old and name not in places:
                yield from self.between(old[name], value, path / name, below(part, name))
                continue
            if name in old:
                yield Entry("remove", path / name)
            place, value = places.get(name, {}), _without_stale_words(old.get(name), value)
            is_wrapped = place or (isinstance(value, dict) and set(value) & set(WRAPPER))
            yield Entry("add", path / name, place | {"value": value} if is_wrapped else value)

    def _places(self, path: Path, ordered: list[str], staying: set[str]) -> Iterator[tuple[str, dict[str, str]]]:
        """Where each goes that does not stay."""
        following = ""
        for previous, name in reversed(list(pairwise(["", *ordered]))):
            is_written_so = at(self.written.get(("add", path / name)), Path.of("after")) == previous
            if name in staying:
                following = name
            elif previous and (is_written_so or previous not in staying or not following):
                yield name, {"after": previous}
            else:
                yield name, {"before": following} if following else {}


def write_difference(text: YamlText, base: dict[str, Any], wanted: dict[str, Any], touched: Path) -> None:
    """Only the entries for the rule that holds the path `touched` are looked at."""
    written = [entry for entry in entries_in(text.root) if entry.verb in ("change", "add", "remove")]
    section, rules = touched.section, schema("ruleset")
    is_whole = len(touched) == 1 or any(entry.path == (section,) for entry in written)
    scope = Path(touched[: 1 if is_whole or below(rules, section).get("x-ordered") else 2])
    # A variant may add to a section that the game does not have.
    old = {section: base.get(section) or {}} if section in base or not is_whole else {}
    new = {section: wanted[section]} if section in wanted else {}
    found = _Difference(written, touched).within(old, new, Path(), rules)
    needed = {(verb, path): value for verb, path, value in found if path.is_within(scope)}
    for (verb, path), value in needed.items():
        put_entry(text, verb, str(path), value)
    for verb, path, _ in written:
        if (verb, path) not in needed and path.is_within(scope):
            text.drop_in(verb, str(path))
    # Entries are applied as they are written, so each must find what it builds on.
    for path in (path for verb, path in needed if verb == "add"):
        if previous := at(needed["add", path], Path.of("after")):
            text.put_behind(str(path), f"{path.parent}.{previous}", "add")
        if ("remove", path) in needed:
            text.put_behind("add", "remove")
