"""Edits to a YAML text that leave the rest of it, comments included, as it was written."""

import json
import re
from collections.abc import Sequence
from typing import Any

from interpreter.core.faults import Report
from interpreter.core.reading.document import Node
from interpreter.core.reading.yaml_reader import KEYWORDS, WHOLE_NUMBER, read_yaml

STEP = "  "
NEEDS_QUOTES = re.compile(r"^[^\w(]|: | #|[: ]$|[^\S ]|[\x00-\x1f]")
NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\ue000\ufffe\uffff]")


def inline(value: Any, in_brackets: bool = False) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, True)}: {inline(part, True)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    text = UNPRINTABLE.sub(" ", value)
    is_misread = text.lower() in KEYWORDS or WHOLE_NUMBER.fullmatch(text) or NEEDS_QUOTES.search(text)
    if is_misread or (in_brackets and NEEDS_QUOTES_IN_BRACKETS.search(text)):
        return json.dumps(text, ensure_ascii=False)
    return text


def block(key: str, value: Any, indent: str) -> list[str]:
    head = f"{indent}{inline(key)}:"
    if isinstance(value, dict) and value:
        return [head, *(line for name, part in value.items() for line in block(name, part, indent + STEP))]
    return [f"{head} {inline(value)}"]


def same(one: Any, other: Any) -> bool:
    """The order of keys counts, and `true` is not 1."""
    return json.dumps(one) == json.dumps(other)


def _is_block(node: Node) -> bool:
    return bool(node.children()) and node.source.lines[node.line - 1][node.column - 1] not in "{["


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


class YamlText:
    """`keys` lead from the top of the document to an entry. The text is read again after each edit."""

    def __init__(self, text: str) -> None:
        self.lines = text.removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n").split("\n")
        self.root = self._read()

    def __str__(self) -> str:
        return "\n".join(self.lines) + "\n"

    def _read(self) -> Node:
        return read_yaml("variant", str(self), Report())

    def _splice(self, first: int, end: int, lines: Sequence[str]) -> None:
        self.lines[first:end] = lines
        self.root = self._read()

    def node(self, keys: Sequence[str]) -> Node:
        node = self.root
        for key in keys:
            node = node[key]
        return node

    def _rows(self, node: Node) -> tuple[int, int]:
        """The lines of an entry or a list's item, without the comments and blank lines that follow it."""
        first = (node.key or node).line - 1
        depth, end = len(_indent_of(self.lines[first])), first + 1
        last_value = max(each.line for each in node.walk())
        for at, line in enumerate(self.lines[end:], end):
            is_deeper = len(_indent_of(line)) > depth
            if at < last_value or (is_deeper and line.strip()) or line.strip() in ("]", "}"):
                end = at + 1
            elif line.strip() and not line.lstrip().startswith("#"):
                break
        return first, end

    def _comments(self, node: Node) -> dict[int, str]:
        first, end = self._rows(node)
        texts = [each for part in node.walk() for each in (part, part.key) if each is not None and each.end]
        spans = [((each.line, each.column), each.end) for each in texts if each.end]
        found: dict[int, str] = {}
        for at in range(first, end):
            for mark in re.finditer("#", self.lines[at]):
                if not any(start <= (at + 1, mark.start() + 1) < stop for start, stop in spans):
                    found.setdefault(at, self.lines[at][mark.start() :])
        return found

    def _rewrite(self, node: Node, lines: list[str]) -> None:
        first, end = self._rows(node)
        comments = self._comments(node)
        if first in comments:
            lines[0] += "  " + comments.pop(first)
        self._splice(first, end, [*(_indent_of(lines[0]) + each for each in comments.values()), *lines])

    def put(self, keys: Sequence[str], value: Any, before: Sequence[str] = ()) -> None:
        """A new entry goes last, or above the first of the keys `before`."""
        *above, key = keys
        parent = self.node(above)
        if not _is_block(parent):
            self._rewrite_mapping(above, (parent.plain() or {}) | {key: value})
        elif key in parent:
            self._change(keys, value)
        else:
            self._insert(parent, block(key, value, self._inner_indent(parent)), before)

    def _rewrite_mapping(self, keys: Sequence[str], value: dict[str, Any]) -> None:
        if not keys:
            self._splice(0, len(self.lines), [line for key, part in value.items() for line in block(key, part, "")])
        elif keys[-1] in self.node(keys[:-1]) and _is_block(self.node(keys[:-1])):
            indent = self._inner_indent(self.node(keys[:-1]))
            self._rewrite(self.node(keys), block(keys[-1], value, indent))
        else:
            self.put(keys, value)

    def _inner_indent(self, parent: Node) -> str:
        first = next(iter(parent.children()))
        return _indent_of(self.lines[(first.key or first).line - 1])

    def _insert(self, parent: Node, lines: list[str], before: Sequence[str]) -> None:
        earlier: list[Node] = []
        for name, node in parent.items():
            if name in before and earlier:
                break
            earlier.append(node)
        at = self._rows(earlier[-1])[1]
        self._splice(at, at, lines)

    def _change(self, keys: Sequence[str], value: Any) -> None:
        node = self.node(keys)
        if same(node.plain(), value):
            return
        is_one_word = node and node.end and node.end[0] == node.line and node.style not in ("|", ">")
        if is_one_word and node.end and not isinstance(value, dict):
            line = self.lines[node.line - 1]
            self._splice(node.line - 1, node.line, [line[: node.column - 1] + inline(value) + line[node.end[1] - 1 :]])
        elif node.is_mapping and _is_block(node) and isinstance(value, dict) and value:
            names = list(value)
            for at, name in enumerate(names):
                self.put([*keys, name], value[name], before=names[at + 1 :])
            for name in node.keys():
                if name not in value:
                    self.drop([*keys, name])
            for name in names if self.node(keys).keys() != names else ():
                self.move([*keys, name])
        else:
            self._rewrite(node, block(keys[-1], value, self._inner_indent(self.node(keys[:-1]))))

    def rename(self, keys: Sequence[str], name: str) -> None:
        """The entry keeps its place and its comments."""
        key = self.node(keys).key
        if key and key.end and key.end[0] == key.line:
            line = self.lines[key.line - 1]
            self._splice(key.line - 1, key.line, [line[: key.column - 1] + inline(name) + line[key.end[1] - 1 :]])

    def drop(self, keys: Sequence[str]) -> None:
        """A mapping goes with its last entry."""
        *above, key = keys
        parent = self.node(above)
        if key not in parent:
            return
        if parent.keys() == [key] and above and not _is_block(parent):
            self.drop(above)
        elif not _is_block(parent):
            self._rewrite_mapping(above, {name: part for name, part in parent.plain().items() if name != key})
        else:
            self._splice(*self._rows(parent[key]), [])
            self._drop_if_empty(above)

    def _drop_if_empty(self, keys: Sequence[str]) -> None:
        if keys and not self.node(keys):
            at = self._rows(self.node(keys))[0]
            self._splice(at, at + 1, [])

    def move(self, keys: Sequence[str], before: Sequence[str] = ()) -> None:
        """To the end of its mapping, or above the first of the keys `before`."""
        parent = self.node(keys[:-1])
        if not _is_block(parent):
            self._rewrite_mapping(keys[:-1], parent.plain())
        if len(parent.keys()) > 1:
            first, end = self._rows(self.node(keys))
            while first and self.lines[first - 1].lstrip().startswith("#"):
                first -= 1
            lines = self.lines[first:end]
            self._splice(first, end, [])
            self._insert(self.node(keys[:-1]), lines, before)

    def put_items(self, key: str, wanted: list[str], before: Sequence[str] = ()) -> None:
        """Make a list at the top hold these texts, one a line. Those that it has stay where they are."""
        node = self.root[key]
        if [item.text for item in node] == wanted:
            return
        if not wanted:
            self.drop([key])
        elif not _is_block(node):
            lines = [f"{key}:", *(f"{STEP}- {inline(item)}" for item in wanted)]
            if key in self.root:
                self._rewrite(node, lines)
            else:
                self._insert(self.root, lines, before)
        else:
            known, end = [item.text for item in node], self._rows(node)[1]
            indent = self._inner_indent(node)
            self._splice(end, end, [f"{indent}- {inline(item)}" for item in wanted if item not in known])
            for item in reversed(node.value):
                if item.text not in wanted:
                    self._splice(item.line - 1, item.line, [])
