"""YAML text to nodes. Built on the parser's events, where its traps and bombs can still be seen."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from .. import effort
from ..faults import AlreadyReportedError, Fault, Mend, Place, Report, error
from . import bounds
from .document import Node, Source
from .sentences import sentence_keys
from .yaml_hints import FILE_NAME, INDENTING_TAB, Diagnosis, diagnose, without_escapes
from .yaml_loader import events_of
from .yaml_writer import KEYWORDS, WHOLE_NUMBER, quoted

SKIPPED = "\ue000"  # stands in for a value whose fault has been reported
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\ue000\ufffe\uffff]")
WIDE_INDENT = re.compile("^[ \xa0]+", re.MULTILINE)
CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # it comes along when a file is copied from a forum
IDLE_TABS = re.compile(r"^ *\t[ \t]*(?=#|$)", re.MULTILINE)  # they indent nothing but a comment
HASH_IN_TEXT = re.compile(r" #([^\s#]| \d)| +#\d")
HASH_IN_SENTENCE = re.compile(r"(?<=\w) # [a-z]")
KEY_BEFORE = re.compile(r"\b(\w+): +$")
LOST_LETTER = re.compile(r"(?<!\\)\\[abefrv0NLP][a-z]")
MOST_REPAIRS = 20


def read_yaml(name: str, text: str, report: Report) -> Node:
    """A value that only lacks its quotes is reported and then skipped, so that later faults show too."""
    text = IDLE_TABS.sub(lambda tabs: " " * len(tabs[0]), CODE_FENCE.sub("", text))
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
            diagnoses = diagnose(problem, lines)
            report.add(*(_fault(diagnosis, source) for diagnosis in diagnoses))
            diagnosis = diagnoses[0]
            if not diagnosis.end:
                break
            row, last = diagnosis.row, diagnosis.row + diagnosis.more_rows
            before, after = lines[row][: diagnosis.column], lines[last][diagnosis.end :]
            lines[row : last + 1] = [(before + SKIPPED).ljust(diagnosis.end) + after] + [""] * diagnosis.more_rows
        else:
            report.add(*attempt.faults)
            return document
    raise AlreadyReportedError()


def _fault(diagnosis: Diagnosis, source: Source) -> Fault:
    place = Place(source.name, diagnosis.row + 1, diagnosis.column + 1, source.lines[diagnosis.row])
    if not diagnosis.mended:
        return Fault(diagnosis.id, place, diagnosis.values)
    place = replace(place, end=(diagnosis.row + diagnosis.more_rows + 1, (diagnosis.end or diagnosis.column + 1) + 1))
    return Fault(diagnosis.id, place, {**diagnosis.values, "mend": Mend(place, diagnosis.mended)})


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.anchors: dict[str, Node] = {}
        self.unused_anchors: dict[str, list[Node]] = {}  # those that may be the first word of a text
        self.count = 0
        self.in_brackets = False
        self.characters = 0  # of what aliases repeat
        self.events: Iterator[Any] = iter(())

    def document(self, text: str) -> Node:
        self.events = events_of(text)
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        documents = [node for _ in starts if (node := self._node(next(self.events), 0))]
        if not documents:
            raise error("empty_file", Place(self.source.name))
        if len(documents) > 1:
            raise error("two_documents", documents[1].place)
        for name, nodes in self.unused_anchors.items():
            for node in nodes:
                self._lost_word(name, node)
        return documents[0]

    def _line(self, node: Node) -> str:
        return "".join(self.source.lines[node.line - 1 : node.line])

    def _after(self, scalar: Node) -> str:
        line, column = scalar.end or (scalar.line, scalar.column)
        return "".join(self.source.lines[line - 1 : line])[column - 1 :].lstrip()

    def _has_colon(self, key: Node) -> bool:
        """The two parsers place a key that is left out differently."""
        return bool(key.text or key.style) and ":" in key.text + self._after(key)[:1]

    def _lost_word(self, anchor: str, node: Node) -> None:
        """`&2` is surely text. `&gift` may be a name that nothing repeats yet."""
        is_surely_text = not anchor[0].isalpha() or node.value is None
        if is_surely_text or isinstance(node.value, str):
            whole = quoted(f"&{anchor} {node.text}".strip())
            values = {"anchor": anchor, "quoted": whole, "mend": node.mend(whole)}
            self.report.add(Fault("anchor_in_text", node.place, values, warning=not is_surely_text))
            node.broken |= is_surely_text

    def _count(self, node: Node, depth: int) -> None:
        effort.spend(effort.YAML_VALUE, node)
        self.count += 1
        bounds.NESTING.check(depth, node)
        bounds.FILE_VALUES.check(self.count, node)

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(None, self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        node.in_brackets = self.in_brackets
        self._count(node, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise error("alias", node.place, name=event.anchor)
            self.unused_anchors.pop(event.anchor, None)
            return self._copy(self.anchors[event.anchor], depth)
        if event.tag:
            self.report.error("tag", node.place, mend=self._without_tag(node, event))
        self.in_brackets = getattr(event, "flow_style", False) or node.in_brackets
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(node, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.style = "flow" if event.flow_style else ""
            node.value = list(self._children(depth))
            for item in node.value:
                self._check_hash(item)
                self._check_tab(item)
        else:
            self._mapping(node, bool(event.flow_style), depth)
        self.in_brackets = node.in_brackets
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _without_tag(self, node: Node, event: Any) -> Mend | None:
        end = event.end_mark
        if not isinstance(event, yaml.ScalarEvent) or end.line + 1 != node.line:
            return None
        line = self.source.lines[end.line]
        written = line[node.column - 1 : end.column]
        key = KEY_BEFORE.search(line, max(0, node.column - 40), node.column - 1)
        if key and key[1] in sentence_keys():
            return node.mend(quoted(written), (node.line, end.column + 1))
        negated = re.fullmatch(r"! *([\w(].*)", written)
        return node.mend(f"not {negated[1]}", (node.line, end.column + 1)) if negated else None

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _copy(self, node: Node, depth: int) -> Node:
        self._count(node, depth)
        self.characters += len(node.value) if isinstance(node.value, str) else 0
        bounds.EXPANDED_FILE.check(self.characters, node)
        if node.is_mapping:
            return replace(node, value={key: self._copy(child, depth + 1) for key, child in node.items()})
        return replace(node, value=[self._copy(item, depth + 1) for item in node] if node.is_list else node.value)

    def _scalar(self, node: Node, event: Any) -> None:
        node.value = text = event.value
        node.style = event.style or ""
        node.broken = bool(event.tag) or text == SKIPPED
        bounds.SCALAR_LENGTH.check(len(text), node)
        end = event.end_mark
        node.end = (end.line + 1, end.column + 1)
        if event.style == '"' and end.line + 1 == node.line and not event.anchor:
            self._check_escapes(node, self.source.lines[end.line][node.column : end.column - 1])
        if event.style:
            return
        if event.anchor:
            self.unused_anchors.setdefault(event.anchor, []).append(node)
        if text.lower() in KEYWORDS:
            node.value = KEYWORDS[text.lower()]
        elif WHOLE_NUMBER.fullmatch(text):
            node.value = int(text)
        if node.line <= end.line < len(self.source.lines) and re.match(r"\s*- ", self.source.lines[end.line]):
            line = self.source.lines[end.line]
            self.report.add(Fault("continued", Place(self.source.name, end.line + 1, line.index("-") + 1, line)))
            node.broken = True

    def _check_escapes(self, node: Node, written: str) -> None:
        """YAML reads the `\\n` of `"decks\\new.csv"` as a line break."""
        is_file = bool(FILE_NAME.fullmatch(written)) and not node.text.isprintable() and "\\u" not in written
        if "\\" in written and (is_file or LOST_LETTER.search(written)):
            mended = without_escapes(written)
            values = {"quoted": mended, "mend": node.mend(mended)}
            is_file &= " " not in written.partition("\\")[0] or written[0].islower()
            self.report.add(Fault("backslash", node.place, values, warning=not is_file))
            node.broken |= is_file

    def _check_tab(self, item: Node) -> None:
        """It counts as one space, however wide it looks, so the lines below may not belong where they seem to."""
        line = self._line(item)
        tab = INDENTING_TAB.match(line)
        if tab and tab[1] and not line[tab.end() : item.column - 1].strip():
            self.report.warn("tab_after_dash", Place(self.source.name, item.line, tab.end(), line))

    def _check_hash(self, node: Node, key: str = "") -> None:
        """After a space, `#` begins a comment, even in the middle of a sentence."""
        if node.style or node.broken or not node.end:
            return
        number, column = node.end
        line = self.source.lines[min(number, len(self.source.lines)) - 1]
        is_sentence = key.rpartition(".")[2] in sentence_keys()
        if "#" not in line or not (is_sentence or isinstance(node.value, str)):
            return
        cut = HASH_IN_TEXT.match(line, column - 1) or (is_sentence and HASH_IN_SENTENCE.match(line, column - 1))
        if cut and node.text != SKIPPED:
            whole = quoted((node.text + line[column - 1 :]).strip())
            mend = node.mend(whole if node.text else " " + whole, (number, len(line) + 1))
            place = Place(self.source.name, number, line.index("#", column - 1) + 1, line)
            self.report.warn("cut_at_hash", place, text=node.text, mend=mend if is_sentence else None)

    def _mapping(self, node: Node, flow: bool, depth: int) -> None:
        entries: dict[str, Node] = {}
        inherited: set[str] = set()
        strays: dict[Node, list[Node]] = {}
        node.value = entries
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            self._check_hash(value, key.text)
            value.key = key
            if key.is_mapping or key.is_list:
                self.report.error("braces" if key.is_mapping else "key_in_brackets", key.place)
                node.broken = True
            elif flow and not value and not self._has_colon(key):
                self._without_value(node, key, strays)
            elif key.text == "<<" and not key.style and not key.broken:
                inherited |= self._merge(entries, value)
            elif key.text in entries and key.text not in inherited:
                first = (entries[key.text].key or key).line
                self.report.error("repeated_key", key.place, key=key.text, first=first, second=key.line)
            else:
                entries[key.text] = value
                inherited.discard(key.text)
        for value, rest in strays.items():
            whole = quoted(", ".join(each.text for each in (value, *rest)))
            self.report.error("split_at_comma", rest[0].place, quoted=whole, mend=value.mend(whole, rest[-1].end))

    def _merge(self, entries: dict[str, Node], others: Node) -> set[str]:
        """`<<` brings in the keys that are not given otherwise. Gives their names."""
        if not others or not all(other.is_mapping for other in others):
            self.report.error("bad_merge", others.key_place)
        brought = set()
        for key, value in (entry for other in others for entry in other.items()):
            if key not in entries:
                entries[key] = value
                brought.add(key)
        return brought

    def _without_value(self, mapping: Node, key: Node, strays: dict[Node, list[Node]]) -> None:
        """Between braces, YAML takes any words after a comma for a key. `strays` gathers them by their value."""
        before = next(reversed(mapping.value.values()), None)
        if before is None or not isinstance(before.value, str | int):
            alone = self._after(key).startswith("}")
            fault = Fault("braces", mapping.place) if alone and not before else Fault("missing_colon", key.place)
            if not mapping.broken:
                self.report.add(fault)
            mapping.broken = True
        else:
            if before in strays or not before.broken:
                strays.setdefault(before, []).append(key)
            before.broken = True
