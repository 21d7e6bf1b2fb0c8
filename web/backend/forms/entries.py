"""The fewest entries of `change`, `add` and `remove` that turn one ruleset into another, written into a variant."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from interpreter.core.reading.document import Node
from interpreter.core.reading.schema import Schema, below, schema
from interpreter.core.reading.variants import WRAPPER
from interpreter.core.tree.reasons import SENTENCES

from .yaml_text import YamlText, same

SECTIONS = ("set", "change", "remove", "add", "reword")  # a rule that moves is removed, and then added
OWN_WORDS = (*SENTENCES, "about")
NAME = re.compile(r"[\w-]+")


class Entry(NamedTuple):
    section: str
    path: str
    value: Any = None


def entries_in(variant: Node) -> Iterator[Entry]:
    for section, node in variant.items():
        if section == "remove":
            yield from (Entry(section, item.text) for item in node)
        elif section in SECTIONS:
            yield from (Entry(section, path, part.plain()) for path, part in node.items())


def lies_in(path: str, above: str) -> bool:
    return f"{path}.".startswith(f"{above}.")


def at(plain: Any, path: str) -> Any:
    for name in filter(None, path.split(".")):
        plain = plain.get(name) if isinstance(plain, dict) else None
    return plain


def after(section: str) -> tuple[str, ...]:
    return SECTIONS[SECTIONS.index(section) + 1 :]


def put_entry(text: YamlText, section: str, key: str, value: Any) -> None:
    if section in text.root:
        text.put([section, key], value)
    else:
        text.put([section], {key: value}, before=after(section))


def _staying(old: list[str], new: list[str], moved: set[str]) -> list[str]:
    """The most names that are in the same order in both. Of two that changed places, the one that was `moved` goes."""
    runs: list[list[str]] = [[]]

    def worth(run: list[str]) -> tuple[int, int]:
        return len(run), -len(moved.intersection(run))

    for name in (name for name in new if name in old):
        fitting = (run for run in runs if not run or old.index(run[-1]) < old.index(name))
        runs.append([*max(fitting, key=worth), name])
    return max(runs, key=worth)


def _without_stale_words(old: Any, new: Any) -> Any:
    """Written out in a variant, the game's sentences would pass for true of a rule that has changed."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    if all(old.get(key) == new.get(key) for key in {*old, *new} - {*OWN_WORDS, "do", "then"}):
        return new
    return {key: part for key, part in new.items() if key not in OWN_WORDS or part != old.get(key)}


class _Difference:
    """Where an entry that is `written` already can say it, it does."""

    def __init__(self, written: list[Entry], touched: str) -> None:
        self.written = {(entry.section, entry.path): entry.value for entry in written}
        self.moved = {touched, *(entry.path for entry in written if entry.section == "add")}

    def between(self, old: Any, new: Any, path: str, part: Schema) -> Iterator[Entry]:
        if same(old, new):
            return
        has_paths = isinstance(old, dict) and isinstance(new, dict) and all(map(NAME.fullmatch, [*old, *new]))
        if has_paths and ("change", path) not in self.written:
            yield from self.within(old, new, path, part)
        else:
            yield Entry("change", path, new)

    def within(self, old: dict[str, Any], new: dict[str, Any], path: str, part: Schema) -> Iterator[Entry]:
        prefix, optional = f"{path}." if path else "", part.get("properties", {})
        ordered = [name for name in new if name not in optional] if part.get("x-ordered") else []
        staying = _staying(list(old), ordered, {name for name in new if prefix + name in self.moved})
        yield from (Entry("remove", prefix + name) for name in old if name not in new)
        for name, value in new.items():
            if name in old and (name in staying or name not in ordered):
                yield from self.between(old[name], value, prefix + name, below(part, name))
                continue
            if name in old:
                yield Entry("remove", prefix + name)
            place = self._place(prefix + name, name, ordered, staying) if name in ordered else {}
            value = _without_stale_words(old.get(name), value)
            is_wrapped = place or (isinstance(value, dict) and set(value) & set(WRAPPER))
            yield Entry("add", prefix + name, place | {"value": value} if is_wrapped else value)

    def _place(self, path: str, name: str, ordered: list[str], staying: list[str]) -> dict[str, str]:
        index = ordered.index(name)
        previous = ordered[index - 1] if index else None
        following = next((each for each in ordered[index + 1 :] if each in staying), None)
        is_written_so = at(self.written.get(("add", path)), "after") == previous
        if previous and (is_written_so or previous not in staying or not following):
            return {"after": previous}
        return {"before": following} if following else {}


def write_difference(text: YamlText, base: dict[str, Any], wanted: dict[str, Any], touched: str) -> None:
    """Only the entries for the rule that holds the path `touched` are looked at."""
    written = [entry for entry in entries_in(text.root) if entry.section in ("change", "add", "remove")]
    section, _, rest = touched.partition(".")
    scope = f"{section}.{rest.partition('.')[0]}" if rest else section
    if any(entry.path == section for entry in written) or below(schema("ruleset"), section).get("x-ordered"):
        scope = section
    # A variant may add to a section that the game does not have.
    is_whole = any(entry.path == section for entry in written) or not rest
    old = {section: base.get(section) or {}} if section in base or not is_whole else {}
    new = {section: wanted[section]} if section in wanted else {}
    found = _Difference(written, touched).within(old, new, "", schema("ruleset"))
    needed = [entry for entry in found if lies_in(entry.path, scope)]
    for entry in needed:
        if entry.section != "remove":
            put_entry(text, *entry)
    for entry in written:
        is_needed = any(entry[:2] == each[:2] for each in needed)
        if entry.section != "remove" and lies_in(entry.path, scope) and not is_needed:
            text.drop(entry[:2])
    removed = [entry.path for entry in needed if entry.section == "remove"]
    kept = [item.text for item in text.root["remove"] if item.text in removed or not lies_in(item.text, scope)]
    text.put_items("remove", list(dict.fromkeys([*kept, *removed])), before=after("remove"))
    _put_in_order(text, needed)


def _put_in_order(text: YamlText, needed: list[Entry]) -> None:
    """Entries are applied as they are written, so each must find what it builds on."""
    for entry in (entry for entry in needed if entry.section == "add"):
        paths, anchor = text.root["add"].keys(), f"{entry.path.rpartition('.')[0]}.{at(entry.value, 'after')}"
        if anchor in paths and paths.index(anchor) > paths.index(entry.path):
            text.move(entry[:2])
        sections = text.root.keys()
        if Entry("remove", entry.path) in needed and sections.index("add") < sections.index("remove"):
            text.move(["remove"], before=["add"])
