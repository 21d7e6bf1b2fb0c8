"""Edits to a YAML text that leave the rest of it, comments included, as it was written."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from interpreter.core.faults import Report
from interpreter.core.reading.document import Node
from interpreter.core.reading.yaml_reader import read_yaml
from interpreter.core.reading.yaml_writer import as_yaml

STEP = "  "
ITEM = object()  # in the place of a value: the key is an item of a list
WIDEST = 100


def block(key: str, value: Any, indent: str, is_tight: bool = False) -> list[str]:
    """A line for each key, step and row. A short list stands on one and, if `is_tight`, so does a short entry."""
    head, inner = f"{indent}{as_yaml(key)}:", indent + STEP
    line = f"{head} {as_yaml(value)}"
    if value and isinstance(value, dict) and not (is_tight and indent and "do" not in value and len(line) <= WIDEST):
        return [head, *(each for name, part in value.items() for each in block(name, part, inner, is_tight))]
    if value and isinstance(value, list) and (len(line) > WIDEST or any(isinstance(item, dict) for item in value)):
        return [head, *(each for item in value for each in _item(item, inner, is_step=key == "do"))]
    return [line]


def _item(item: Any, indent: str, is_step: bool) -> list[str]:
    if not (is_step and item and isinstance(item, dict)):
        return [f"{indent}- {as_yaml(item)}"]
    first, *others = [line for key, part in item.items() for line in block(key, part, indent + STEP)]
    return [f"{indent}- {first.lstrip()}", *others]


def _read(file: str, text: str) -> Node:
    """A faulty text is not edited, since what was misread would be written back."""
    report, root = Report(), Node(None)
    with report.catching():
        root = read_yaml(file, text, report)
    report.stop_if_failed()
    return root


def same(one: Any, other: Any) -> bool:
    """The order of keys counts, and `true` is not 1."""
    return json.dumps(one) == json.dumps(other)


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _is_block(node: Node) -> bool:
    return bool(node.children()) and node.source.lines[node.line - 1][node.column - 1] not in "{["


def _end_of(node: Node, lines: Sequence[str]) -> int:
    """The last line of an entry or a list's item, without the comments and blank lines that follow it."""
    end, last_value = (node.key or node).line, max(each.line for each in node.walk())
    depth = len(_indent_of(lines[end - 1]))
    for at in range(end, len(lines)):
        text = lines[at].strip()
        if at < last_value or (text and len(_indent_of(lines[at])) > depth) or text in ("]", "}"):
            end = at + 1
        elif text and not text.startswith("#"):
            break
    return end


def _comments(node: Node, lines: Sequence[str]) -> list[str]:
    """For each line of an entry, its comment with the spaces before it, or else nothing."""
    texts = [each for part in node.walk() for each in (part, part.key) if each is not None]
    spans = [((each.line, each.column), each.end) for each in texts if each.end]
    found = []
    for number, line in enumerate(lines, (node.key or node).line):
        marks = (mark for mark in re.finditer(" *#", line) if not any(a <= (number, mark.end()) < b for a, b in spans))
        found.append(next((line[mark.start() :] for mark in marks), ""))
    return found


@dataclass
class _Entry:
    """A key with its value, or an item of a list. One that was dropped has no key, and leaves what was `above` it."""

    key: str | None
    value: Any
    above: list[str]  # comments and blank lines
    lines: list[str]
    comments: list[str]
    inner: list[_Entry]  # of a key at the top, which then has only its first line

    def rewrite(self, value: Any, lines: list[str]) -> None:
        """The first line keeps its comment, and any others go above it."""
        first, *others = self.comments + [each for entry in self.inner for each in entry.comments]
        self.above += [_indent_of(lines[0]) + each.strip() for each in others if each]
        self.value, self.lines, self.comments, self.inner = value, [lines[0] + first, *lines[1:]], [first], []

    def written(self) -> list[str]:
        return [*self.above, *self.lines, *(line for each in self.inner for line in each.written())]


def _find(entries: list[_Entry], key: str) -> _Entry | None:
    return next((each for each in entries if each.key == key), None)


def _indent_among(entries: list[_Entry], otherwise: str) -> str:
    return next((_indent_of(each.lines[0]) for each in entries if each.lines), otherwise)


def _insert(entries: list[_Entry], entry: _Entry, before: Sequence[str]) -> None:
    """The first entry stays first, since the top of the file belongs to it."""
    entries.insert(next((at for at, each in enumerate(entries) if at and each.key in before), len(entries)), entry)


class YamlText:
    """It edits the keys at the top, and the entries or items right below those. Any deeper value is written anew."""

    def __init__(self, text: str, file: str = "", is_tight: bool = False) -> None:
        self._file, self._is_tight = file, is_tight
        text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        if not _is_block(root := _read(file, text)):
            text = "\n".join(line for key, part in root.items() for line in block(key, part.plain(), ""))
            root = _read(file, text)
        self.rest, self._done = text.rstrip("\n").split("\n"), 0
        self.top = [self._take(node, is_section=_is_block(node)) for node in root.children()]
        del self.rest[: self._done]

    def _take(self, node: Node, is_section: bool = False) -> _Entry:
        first = (node.key or node).line - 1
        end = first + 1 if is_section else _end_of(node, self.rest)
        above, lines, self._done = self.rest[self._done : first], self.rest[first:end], end
        inner = [self._take(each) for each in node.children()] if is_section else []
        return _Entry((node.key or node).text, node.plain(), above, lines, _comments(node, lines), inner)

    def _lines(self, key: str, value: Any, indent: str) -> list[str]:
        return [f"{indent}- {as_yaml(key)}"] if value is ITEM else block(key, value, indent, self._is_tight)

    def __str__(self) -> str:
        return "\n".join([*(line for each in self.top for line in each.written()), *self.rest]) + "\n"

    @property
    def root(self) -> Node:
        return _read(self._file, str(self))

    def line_of(self, section: str, key: str) -> int:
        entry = self.root[section][key]
        return (entry.key or entry).line

    def put(self, key: str, value: Any, before: Sequence[str] = ()) -> _Entry:
        """A new key goes last, or above the first of the keys `before`."""
        if (entry := _find(self.top, key)) is None:
            _insert(self.top, entry := _Entry(key, None, [], [], [""], []), before)
        if not entry.lines or not same(entry.value, value):
            entry.rewrite(value, self._lines(key, value, _indent_among(self.top, "")))
        return entry

    def _section(self, key: str, before: Sequence[str] = ()) -> list[_Entry]:
        """Its entries. One that is new or in brackets is first given a line for each."""
        entry = _find(self.top, key) or self.put(key, {}, before)
        if not entry.inner:
            old, indent = entry.value or {}, _indent_of(entry.lines[0])
            entry.rewrite(old, [f"{indent}{key}:"])
            for name, value in old.items() if isinstance(old, dict) else ((item.text, ITEM) for item in Node.of(old)):
                entry.inner.append(_Entry(name, value, [], self._lines(name, value, indent + STEP), [""], []))
        return entry.inner

    def put_in(self, section: str, key: str, value: Any = ITEM, before: Sequence[str] = ()) -> None:
        """Without a value, the key is an item of a list. `before` places the section, if that is new."""
        entries = self._section(section, before)
        indent = _indent_among(entries, STEP)
        if (entry := _find(entries, key)) is None:
            entries.append(_Entry(key, value, [], self._lines(key, value, indent), [""], []))
        elif value is not ITEM and not same(entry.value, value):
            entry.rewrite(value, self._lines(key, value, indent))

    def drop(self, key: str) -> None:
        if entry := _find(self.top, key):
            for each in (entry, *entry.inner):
                each.key, each.lines = None, []

    def drop_in(self, section: str, key: str) -> None:
        """A section goes with its last entry."""
        entries = self._section(section)
        if entry := _find(entries, key):
            entry.key, entry.lines = None, []
        if all(each.key is None for each in entries):
            self.drop(section)

    def rename_in(self, section: str, key: str, name: str) -> None:
        if _find(self.top, section) and (entry := _find(self._section(section), key)):
            entry.key = name
            entry.rewrite(entry.value, self._lines(name, entry.value, _indent_of(entry.lines[0])))

    def put_behind(self, key: str, other: str, section: str = "") -> None:
        """If the other stands later, move the key behind it."""
        entries = self._section(section) if section else self.top
        keys = [each.key for each in entries]
        if key in keys and other in keys[keys.index(key) :]:
            entries.insert(keys.index(other), entries.pop(keys.index(key)))
