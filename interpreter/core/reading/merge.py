"""A game, its variants, level, settings and data tables, merged into the one document that a save holds."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any

from .. import limits
from ..faults import Report, error, unknown
from ..messages import phrase
from . import bounds, images
from .blame import check_overlaps
from .document import Node, Source
from .files import RulesFile, Translation
from .schema import validate
from .spans import Span
from .tables import Sheet, fill_tables, make_tables
from .variants import Edit, apply_variant, drop_replaced_loops
from .words import add_words, drop_former_words

THEN = re.compile(r"\s*(?P<list>\w+)(?:\s+from\s+(?P<first>\w+))?(?:\s+to\s+(?P<last>\w+))?\s*")


@dataclass(frozen=True)
class Selection:
    """Which rules are wanted. `on_top` is one more variant, which may override the others."""

    game: str
    variants: Sequence[str] = ()
    level: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    data: Mapping[str, str] = field(default_factory=dict)
    unattended: bool = False
    on_top: str | None = None

    def plain(self) -> dict[str, Any]:
        return dict(Node.of(vars(self)).plain())


@dataclass
class Merged:
    """Only `core` reads its nodes. Others ask its methods."""

    rules: Node
    choice: Selection
    variants: dict[str, str] = field(default_factory=dict)  # id: what it is about
    settings: list[tuple[str, Node]] = field(default_factory=list)  # the last for a name wins
    translations: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # language: file names and texts
    removed: list[tuple[str, str]] = field(default_factory=list)  # path and variant
    files: list[Path] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    images: dict[str, str] = field(default_factory=dict)  # in base64
    titles: dict[str, str] = field(default_factory=dict)  # of the variants that have one
    parts: list[Path] = field(default_factory=list)  # those that the first of `files` includes

    def validate(self, report: Report) -> None:
        validate(self.rules, "ruleset", report)

    def plain(self) -> dict[str, Any]:
        return dict(self.rules.plain())

    def at(self, *path: str) -> Span:
        """It is empty if nothing stands there."""
        return Span.of(reduce(Node.__getitem__, path, self.rules))

    def keys(self, *path: str) -> list[str]:
        return reduce(Node.__getitem__, path, self.rules).keys()

    def changes(self) -> list[tuple[str, Span]]:
        """The path that each entry of a variant names, and where."""
        settings = [(f"settings.{name}", node.key or node) for name, node in self.settings if node.source.variant]
        edited = [(edit.path.text, edit.path) for edit in self.edits]
        return [(path, Span.of(node)) for path, node in edited + settings]

    def image_files(self) -> dict[str, Span]:
        """By their keys in `images`."""
        return {images.key_of(node): Span.of(node) for node in images.image_nodes(self.rules["looks"])}

    def former_sentences(self) -> set[str]:
        return {node.text.strip() for node in self.rules.walk() if node.is_former}

    def translated(self, code: str, report: Report) -> Iterator[Translation]:
        for name, text in self.translations.get(code, []):
            with report.catching():
                yield Translation(name, text, report)

    def complete(
        self, variants: Sequence[RulesFile], own: Iterable[str], read: Callable[[str, Span], Sheet], report: Report
    ) -> None:
        """With what lies beside the rules: the texts of the user's `own` translations, and the tables' files."""
        drop_former_words(self.rules, own)
        fill_tables(self.rules, variants, self.choice.data, read, report)


def merge(layers: Sequence[RulesFile], choice: Selection, report: Report) -> Merged:
    """The ruleset comes first, and each variant after those that it extends."""
    check_overlaps(layers)
    merged = Merged(layers[0].document, choice)
    late: list[tuple[str, Node]] = []
    add_words(merged.rules, report)
    borrow_rungs(merged.rules, report)
    make_tables(merged.rules)
    for layer in layers[1:]:
        variant = layer.document
        merged.edits += apply_variant(merged.rules, variant, report)
        borrow_rungs(merged.rules, report)
        make_tables(merged.rules)
        merged.variants[variant["id"].text] = variant["about"].text
        if title := variant["title"].text.strip():
            merged.titles[variant["id"].text] = title
        merged.removed += [(path.text, path.source.variant) for path in variant["remove"]]
        (late if layer.overriding else merged.settings).extend(variant["set"].items())
    drop_replaced_loops(merged.rules, report)
    merged.settings += [(name, Node.of(value)) for name, value in choice.settings.items()] + late
    return merged


def borrow_rungs(rules: Node, report: Report) -> None:
    """A priority list's `then` copies in another's rungs, so that each list's have paths and counts of their own."""
    lists, room = rules["priorities"], limits.MERGED_VALUES

    def complete(name: str, waiting: list[str]) -> None:
        nonlocal room
        node = lists[name]
        if not node["then"]:
            return
        then = node.value.pop("then")
        found = THEN.fullmatch(then.text)
        if not found:
            raise error("bad_then", then.place)
        other = found["list"]
        if other not in lists:
            raise unknown(phrase("noun_priorities"), other, [each for each in lists.keys() if each != name], then.place)
        if other in waiting:
            raise error("circle", then.place, chain=" > ".join([*waiting[waiting.index(other) :], other]))
        bounds.RULE_DEPTH.check(len(waiting), then)
        complete(other, [*waiting, other])
        if not node["prefer"]:
            node.value["prefer"] = then.holding({}).named(then.key)
        for rung in _stretch(lists[other]["prefer"].keys(), found, then) if node["prefer"].is_mapping else ():
            if rung in node["prefer"]:
                raise error("rung_twice", node["prefer"][rung].key_place, name=rung, other=other)
            node["prefer"].value[rung] = copy = _copied(lists[other]["prefer"][rung])
            room -= len(copy.walk())
            if room < 0:
                raise bounds.MERGED_VALUES.fault(then.place)

    for name in lists.keys():
        with report.catching():
            if room >= 0:
                complete(name, [name])


def _stretch(rungs: list[str], found: re.Match[str], then: Node) -> list[str]:
    if first := found["first"]:
        if first not in rungs:
            raise unknown(phrase("noun_rung_of", name=found["list"]), first, rungs, then.at(found.start("first")))
        rungs = rungs[rungs.index(first) :]
    if last := found["last"]:
        if last not in rungs:
            what = phrase("noun_rung_from", name=first) if first else phrase("noun_rung_of", name=found["list"])
            raise unknown(what, last, rungs, then.at(found.start("last")))
        rungs = rungs[: rungs.index(last) + 1]
    return rungs


def _copied(node: Node) -> Node:
    if node.is_mapping:
        return replace(node, value={key: _copied(part) for key, part in node.items()})
    return replace(node, value=[_copied(item) for item in node] if node.is_list else node.value)


def to_record(merged: Merged) -> dict[str, Any]:
    """As JSON. `places` gives the file, line and column of each value and then of its key, in the order written."""
    whole = Node({"rules": merged.rules, "settings": Node([Node({name: node}) for name, node in merged.settings])})
    sources: dict[Source, int] = {}
    places = [
        number
        for node in whole.walk()
        for each in (node, node.key or node)
        for number in (sources.setdefault(each.source, len(sources)), each.line, each.column)
    ]
    return whole.plain() | {  # type: ignore[no-any-return]
        "variants": merged.variants,
        "translations": merged.translations,
        "removed": merged.removed,
        "files": [[source.name, source.variant] for source in sources],
        "places": places,
        **({"images": merged.images} if merged.images else {}),
        **({"titles": merged.titles} if merged.titles else {}),
    }


def from_record(record: dict[str, Any], choice: Selection) -> Merged:
    """The record has the shape that schema/save.schema.json describes."""
    whole = Node.of({"rules": record["rules"], "settings": record["settings"]})
    sources = [Source(name, (), variant) for name, variant in record["files"]]
    places: Iterator[int] = (number for number in record["places"] if type(number) is int)
    for node in whole.walk():
        for each in (node, node.key or Node(None)):
            each.source = sources[next(places, 0) % len(sources)]
            each.line, each.column = next(places, 1), next(places, 1)
    settings = [entry for single in whole["settings"] for entry in single.items()]
    merged = Merged(whole["rules"], choice, record["variants"], settings, record["translations"], record["removed"])
    return replace(merged, images=record.get("images", {}), titles=record.get("titles", {}))
