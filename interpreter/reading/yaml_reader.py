"""YAML text to nodes. Built on the parser's events, where its traps and bombs can still be seen."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from .. import limits
from ..faults import AutomaError, Fault, Place, Report, error
from ..phrases import FAST_LOADER
from .document import Node, Source
from .yaml_slips import diagnose, quoted

KEYWORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
WHOLE_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
SKIPPED = "\ue000"  # stands in for a value whose fault has been reported
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\ue000\ufffe\uffff]")
WIDE_INDENT = re.compile("^[ \xa0]+", re.MULTILINE)
CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # it comes along when a file is copied from a forum
MOST_REPAIRS = 20


def read_yaml(name: str, text: str, report: Report) -> Node:
    """A value that only lacks its quotes is reported and then skipped, so that later faults show too."""
    text = CODE_FENCE.sub("", text)
    lines = WIDE_INDENT.sub(lambda indent: " " * len(indent[0]), text).replace(":\xa0", ": ").split("\n")
    source = Source(name, tuple(lines))
    for number, line in enumerate(lines, 1):
        if found := UNPRINTABLE.search(line):
            raise error("control_character", Place(name, number, found.start() + 1, line), code=ascii(found[0]))
    for _ in range(MOST_REPAIRS):
        attempt = Report()
        try:
            document = _Builder(source, attempt).document("\n".join(lines))
        except yaml.MarkedYAMLError as problem:
            slips = diagnose(problem, lines)
            report.add(
                *(
                    Fault(slip.id, Place(name, slip.row + 1, slip.column + 1, source.lines[slip.row]), slip.values)
                    for slip in slips
                )
            )
            _, row, column, _, end = slips[0]
            if not end:
                break
            lines[row] = lines[row][:column] + SKIPPED.ljust(end - column) + lines[row][end:]
        else:
            report.add(*attempt.faults)
            return document
    raise AutomaError()


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.anchors: dict[str, Node] = {}
        self.count = 0
        self.characters = 0  # of what aliases repeat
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
        self.characters += len(node.value) if isinstance(node.value, str) else 0
        if self.characters > limits.FILE_BYTES:
            raise error("limit", node.place, what="A file's size with its aliases written out", most=limits.FILE_BYTES)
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
            self.report.error("tag", node.place)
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
        node.style = "broken" if event.tag or text == SKIPPED else event.style or ""
        if len(text) > limits.TEXT_LENGTH:
            raise error("limit", node.place, what="The length of a text or an expression", most=limits.TEXT_LENGTH)
        if event.style:
            return
        if text.lower() in KEYWORDS:
            node.value = KEYWORDS[text.lower()]
        elif WHOLE_NUMBER.fullmatch(text):
            node.value = int(text)
        end = event.end_mark
        if end.line >= node.line and re.match(r"\s*- ", self.source.lines[end.line]):
            line = self.source.lines[end.line]
            self.report.add(Fault("continued", Place(self.source.name, end.line + 1, line.index("-") + 1, line)))
            node.style = "broken"
        line = self.source.lines[min(end.line, len(self.source.lines) - 1)]
        if isinstance(node.value, str) and re.match(r" #([^\s#]| \d)", line[end.column :]):
            self.report.warn("cut_at_hash", Place(self.source.name, end.line + 1, end.column + 2, line), text=text)

    def _mapping(self, node: Node, flow: bool, depth: int) -> None:
        entries: dict[str, Node] = {}
        node.value = entries
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            value.key = key
            if key.is_mapping or key.is_list:
                self.report.error("braces" if key.is_mapping else "key_in_brackets", key.place)
                node.style = "broken"
            elif flow and not value and ":" not in self.source.lines[key.line - 1][key.column :][: len(key.text) + 1]:
                self._without_value(node, key)
            elif key.text in entries:
                first = (entries[key.text].key or key).line
                self.report.error("repeated_key", key.place, key=key.text, first=first, second=key.line)
            else:
                entries[key.text] = value

    def _without_value(self, mapping: Node, key: Node) -> None:
        """Between braces, YAML takes any words after a comma for a key."""
        before = next(reversed(mapping.value.values()), None)
        if glued := re.match(r"\w+(:)", key.text):
            fault, before = Fault("colon_space", key.at(glued.start(1))), None
        elif before is None or not isinstance(before.value, str | int):
            alone = self.source.lines[key.line - 1][key.column - 1 + len(key.text) :].lstrip().startswith("}")
            fault, before = (
                Fault("braces", mapping.place) if alone and not before else Fault("missing_colon", key.place),
                None,
            )
        else:
            fault = Fault("split_at_comma", key.place, {"quoted": quoted(f"{before.text}, {key.text}")})
        if (before or mapping).style != "broken":
            self.report.add(fault)
        (before or mapping).style = "broken"
