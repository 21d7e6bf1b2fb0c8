"""YAML text to nodes. Built on the parser's events, where its traps and bombs can still be seen."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from .. import limits
from ..faults import AutomaError, Place, Report, error
from ..phrases import FAST_LOADER
from .document import Node, Source

KEYWORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
WHOLE_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
KEY_AND_VALUE = re.compile(r"( *(?:- +)*[\w.-]+: +| *(?:- +)+)(\S.*?)(\s+# .*)?\s*")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
WIDE_INDENT = re.compile("^[ \xa0]+", re.MULTILINE)
MOST_REPAIRS = 20


def read_yaml(name: str, text: str, report: Report) -> Node:
    """A line that only lacks its quotes is reported and then read as if it had them, so that later faults show too."""
    lines = WIDE_INDENT.sub(lambda indent: " " * len(indent[0]), text).replace(":\xa0", ": ").split("\n")
    source = Source(name, tuple(lines))
    for number, line in enumerate(lines, 1):
        if found := UNPRINTABLE.search(line):
            raise error("control_character", Place(name, number, found.start() + 1, line), code=ascii(found[0]))
    for _ in range(MOST_REPAIRS):
        try:
            return _Builder(source, report).document("\n".join(lines))
        except yaml.MarkedYAMLError as problem:
            _repair(problem, source, lines, report)
    raise AutomaError()


def _parses(text: str) -> bool:
    try:
        return all(yaml.parse(text, FAST_LOADER))
    except yaml.YAMLError:
        return False


def _repair(problem: yaml.MarkedYAMLError, source: Source, lines: list[str], report: Report) -> None:
    marks = [mark for mark in (problem.context_mark, problem.problem_mark) if mark]
    rows = [min(mark.line, len(lines) - 1) for mark in marks]

    def place(row: int, column: int) -> Place:
        return Place(source.name, row + 1, column + 1, source.lines[row])

    for row in rows:
        if tab := re.match(r" *(\t)", lines[row]):
            raise error("tab", place(row, tab.start(1)))
        parts = KEY_AND_VALUE.fullmatch(lines[row])
        if parts and not _parses(lines[row].strip()):
            value = parts[2]
            if value[0] in "\"'" and value.count(value[0]) == 1:
                raise error("open_quote", place(row, parts.start(2)))
            if (value[0] == "[" and not re.match(r"\[[^:]*\] *[-+*\[.a-z=!]", value)) or re.match(r"\{\s*\w+:", value):
                raise error("brackets", place(row, marks[-1].column if rows[-1] == row else parts.start(2)))
            quoted = "'" + value.replace("'", "''") + "'"
            report.add(*error("needs_quotes", place(row, parts.start(2)), quoted=quoted).faults)
            lines[row] = parts[1] + quoted
            return
    for row in (*rows, rows[-1] - 1):
        if row >= 0 and (glued := re.match(r"\s*[\w.-]+(:)[^\s:]", lines[row])):
            raise error("colon_space", place(row, glued.start(1)))
    if "simple key" in (problem.context or ""):
        raise error("missing_colon", place(rows[0], marks[0].column))
    raise error("layout", place(rows[-1], marks[-1].column))


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.anchors: dict[str, Node] = {}
        self.count = 0
        self.events: Iterator[Any] = iter(())

    def document(self, text: str) -> Node:
        self.events = yaml.parse(text, FAST_LOADER)
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        documents = [node for _ in starts if (node := self._node(next(self.events), 0))]
        if not documents:
            raise error("empty_file", Place(self.source.name))
        if len(documents) > 1:
            raise error("two_documents", documents[1].place)
        return documents[0]

    def _count(self, node: Node, depth: int) -> None:
        self.count += 1
        if depth > limits.YAML_DEPTH:
            raise error("limit", node.place, what="The depth of nesting", most=limits.YAML_DEPTH)
        if self.count > limits.YAML_VALUES:
            raise error("limit", node.place, what="The number of values in a file", most=limits.YAML_VALUES)

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(None, self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        self._count(node, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise error("alias", node.place, name=event.anchor)
            return self._copy(self.anchors[event.anchor], depth)
        if event.tag:
            self.report.add(*error("tag", node.place).faults)
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(node, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.style = "flow" if event.flow_style else ""
            node.value = list(self._children(depth))
        else:
            self._mapping(node, bool(event.flow_style), depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _copy(self, node: Node, depth: int) -> Node:
        self._count(node, depth)
        if node.is_mapping:
            return replace(node, value={key: self._copy(child, depth + 1) for key, child in node.items()})
        return replace(node, value=[self._copy(item, depth + 1) for item in node] if node.is_list else node.value)

    def _scalar(self, node: Node, event: Any) -> None:
        node.value = text = event.value
        node.style = "broken" if event.tag else event.style or ""
        if len(text) > limits.TEXT_LENGTH:
            raise error("limit", node.place, what="The length of a text or an expression", most=limits.TEXT_LENGTH)
        if event.style:
            return
        if text.lower() in KEYWORDS:
            node.value = KEYWORDS[text.lower()]
        elif WHOLE_NUMBER.fullmatch(text):
            node.value = int(text)
        end = event.end_mark
        line = self.source.lines[min(end.line, len(self.source.lines) - 1)]
        if text and re.match(r" #([^\s#]| \d)", line[end.column :]):
            self.report.warn("cut_at_hash", Place(self.source.name, end.line + 1, end.column + 2, line), text=text)

    def _mapping(self, node: Node, flow: bool, depth: int) -> None:
        entries: dict[str, Node] = {}
        node.value = entries
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            value.key = key
            if key.is_mapping or key.is_list:
                self.report.add(*error("braces", key.place).faults)
                node.style = "broken"
            elif flow and not value and ":" not in self.source.lines[key.line - 1][key.column :][: len(key.text) + 1]:
                self.report.add(
                    *error("split_at_comma" if entries else "braces", (key if entries else node).place).faults
                )
                (entries[next(reversed(entries))] if entries else node).style = "broken"
            elif key.text in entries:
                first = (entries[key.text].key or key).line
                self.report.add(*error("repeated_key", key.place, key=key.text, first=first, second=key.line).faults)
            else:
                entries[key.text] = value
