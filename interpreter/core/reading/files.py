"""The kinds of file, as the code outside `core` sees them: texts, and spans where a fault may have to be placed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..faults import AlreadyReportedError, Place, Report, error
from ..messages import phrase
from . import bounds
from .document import Node
from .schema import check_format, validate
from .sentences import sentences_in
from .spans import Span
from .yaml_reader import read_yaml

VARIANT_KEYS = {"extends", "extend", "set", "change", "add", "remove"}
ONLY_IN_THE_MAIN_FILE = ("id", "include", "extends")


def read_plain(text: str) -> Any:
    """Raises at any fault."""
    report = Report()
    document = read_yaml("", text, report)
    report.stop_if_failed()
    return document.plain()


def _spans(node: Node) -> list[Span]:
    """Of a mapping's values or a list's items. A lone value counts as a list of one."""
    return [Span.of(each) for each in (node.children() if node.is_mapping else node)]


class RulesFile:
    """A ruleset, a part or a variant, sound or not. Only one that is `overriding` may touch what another has."""

    def __init__(self, document: Node) -> None:
        self.document, self.place = document, document.place
        self.ancestors: list[RulesFile] = []
        self.overriding = False

    @classmethod
    def read(cls, name: str, text: str, report: Report | None = None) -> RulesFile:
        return cls(read_yaml(name, text, report or Report()))

    @classmethod
    def saying(cls, **keys: str) -> RulesFile:
        """In place of one that cannot be read."""
        return cls(Node.of(keys))

    def at(self, path: str) -> Span:
        return Span.of(self.document.lookup(path))

    def text(self, path: str) -> str:
        return self.document.lookup(path).text

    def keys(self, path: str = "") -> list[str]:
        return self.document.lookup(path).keys()

    @property
    def is_variant(self) -> bool:
        return "flow" not in self.document and bool(VARIANT_KEYS & {key.lower() for key in self.keys()})

    @property
    def unattended(self) -> Span:
        """What it names for unattended play, which a variant does by a change."""
        document = self.document
        return Span.of(document["add"]["unattended"] or document["change"]["unattended"] or document["unattended"])

    def parts(self) -> list[Span]:
        return [Span.of(name) for name in self.document["include"]]

    def file_names(self) -> list[Span]:
        """Each text that may name a table, an image or a part."""
        others = (node for node in self.document.walk() if node is not self.document["extends"])
        return [Span.of(node) for node in others if isinstance(node.value, str) and "." in node.value]

    def sentences(self) -> set[str]:
        return {node.text.strip() for node in sentences_in(self.document)}

    def check(self, file_stem: str, report: Report) -> None:
        """From here on, each value of a variant knows which one it came from."""
        variant = self.document
        check_format(variant, phrase("noun_ruleset_or_variant"))
        if not self.is_variant:
            return  # a ruleset is checked when it has been merged
        validate(variant, "variant", report)
        if not variant["extends"] or variant["extends"].broken:
            raise AlreadyReportedError()
        source = replace(variant.source, variant=variant["id"].text or file_stem)
        for node in variant.walk():
            node.source = (node.key or node).source = source

    def leave_out(self, place: Place) -> None:
        """The entry of a variant that stands there."""
        for verb in self.document.children():
            if verb.is_mapping:
                verb.value = {path: entry for path, entry in verb.items() if entry.key_place != place}
            elif verb.is_list or verb.place == place:
                verb.value = [path for path in verb if path.place != place]

    def include(self, folder: str, read_part: Callable[[Span], RulesFile], report: Report) -> None:
        """Each part's entries go after those that are there, so that no later stage notices."""
        if "include" not in self.document:
            return
        names, named = self.parts(), self.document.value.pop("include")
        if not named or not all(isinstance(each.value, str) and each.text for each in named):
            raise error("bad_include", named.key_place, folder=folder)
        bounds.PARTS.check(lost := len(names), named.key_place)
        for name in names:
            with report.catching():
                _join(self.document, _as_part(read_part(name).document), (), report)
                lost -= 1
        if lost:
            raise AlreadyReportedError()  # or else every name that the lost part declares would be a fault


def _as_part(part: Node) -> Node:
    check_format(part, phrase("noun_part"))
    part.value.pop("format", None)
    for key in ONLY_IN_THE_MAIN_FILE:
        if key in part:
            raise error("not_in_a_part", part[key].key_place, key=key)
    return part


def _join(whole: Node, part: Node, above: tuple[str, ...], report: Report) -> None:
    """A section may be spread over files, and so may the sections of `looks`. An entry stands whole in one."""
    for name, node in part.items():
        if name not in whole:
            whole.value[name] = node
        elif above in ((), ("looks",)) and node.is_mapping and whole[name].is_mapping:
            _join(whole[name], node, (*above, name), report)
        else:
            report.error("parts_overlap", node.key_place, path=".".join((*above, name)), first=whole[name].key_place)


class Translation:
    """Raises unless it fits its schema. A span's `key` is what it translates."""

    def __init__(self, file: str, text: str, report: Report) -> None:
        self.file, self._document = file, read_yaml(file, text, report)
        validate(self._document, "translation", report)
        if any(node.broken for node in self._document.walk()):
            raise AlreadyReportedError()
        self.plain: dict[str, Any] = self._document.plain()

    def texts(self) -> list[Span]:
        return _spans(self._document["texts"])

    def values(self, type_name: str) -> list[tuple[Span, list[Span]]]:
        """Each value of a type, with its word and letters."""
        return [(Span.of(words).key, _spans(words)) for words in self._document["values"][type_name].children()]


class Example:
    """One of a file of examples. A span that stands under a name has that for its `key`."""

    def __init__(self, node: Node) -> None:
        def one(key: str) -> Span | None:
            return Span.of(node[key]) if node[key] else None

        def listed(key: str) -> list[Span]:
            return _spans(node[key])

        self.name = Span.of(node.key or node)
        self.seed: int = node["seed"].value if node["seed"] else 1
        self.level, self.phase, self.refuses = map(one, ("level", "phase", "refuses"))
        self.asks, self.winner = map(one, ("asks", "winner"))
        self.settings, self.given, self.shuffles, self.score = map(listed, ("set", "given", "shuffles", "score"))
        self.lines, self.says, self.never_says, self.reaches = map(listed, ("lines", "says", "never_says", "reaches"))
        self.rolls = [Span.of(replace(faces, value=list(faces))) for faces in node["rolls"].children()]
        # A condition by itself must be true.
        conditions = [] if node["expect"].is_mapping else [each.holding(True).named(each) for each in node["expect"]]
        self.expect = [Span.of(each) for each in conditions or node["expect"].children()]

    @classmethod
    def all_in(cls, file: str, text: str, report: Report) -> list[Example]:
        document = read_yaml(file, text, report)
        validate(document, "examples", report)
        return [] if report.failed else [cls(node) for node in document["examples"].children()]
