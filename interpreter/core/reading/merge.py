"""A game, its variants, level, settings and data tables, merged into the one document that a save holds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..faults import AlreadyReportedError, Report, error
from .borrowed_rungs import borrow_rungs
from .document import Node, Source
from .released_loops import drop_replaced_loops
from .schema import validate
from .variants import Claims, Touch, apply_variant

VARIANT_KEYS = {"extends", "extend", "set", "change", "add", "remove"}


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


@dataclass
class Merged:
    rules: Node
    choice: Selection
    variants: dict[str, str] = field(default_factory=dict)  # id: what it is about
    settings: list[tuple[str, Node]] = field(default_factory=list)  # the last for a name wins
    translations: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # language: file names and texts
    removed: list[tuple[str, str]] = field(default_factory=list)  # path and variant
    files: list[Path] = field(default_factory=list)
    touches: list[Touch] = field(default_factory=list)
    images: dict[str, str] = field(default_factory=dict)  # in base64
    titles: dict[str, str] = field(default_factory=dict)  # of the variants that have one
    parts: list[Path] = field(default_factory=list)  # those that the first of `files` includes
    # Given a column's type, it gives a spreadsheet's cell as a rule file could have it.
    read_cell: Callable[[Any, Node], Node] = lambda kind, cell: cell


@dataclass(eq=False)
class Layer:
    """A ruleset with its parts, or a variant. Only one that is `overriding` may touch what another has touched."""

    document: Node
    ancestors: list["Layer"]
    overriding: bool = False


def is_variant(document: Node) -> bool:
    return "flow" not in document and bool(VARIANT_KEYS & {key.lower() for key in document.keys()})


def check_variant(variant: Node, file_stem: str, report: Report) -> None:
    """From here on, each of its values knows which variant it came from."""
    validate(variant, "variant", report)
    if not variant["extends"] or variant["extends"].broken:
        raise AlreadyReportedError()
    source = replace(variant.source, variant=variant["id"].text or file_stem)
    for node in variant.walk():
        node.source = source
        if node.key:
            node.key.source = source


def merge(layers: Sequence[Layer], choice: Selection, report: Report) -> Merged:
    """The ruleset comes first, and each variant after those that it extends."""
    merged = Merged(layers[0].document, choice)
    late: list[tuple[str, Node]] = []
    borrow_rungs(merged.rules, report)
    for layer in layers[1:]:
        variant = layer.document
        merged.touches += apply_variant(merged.rules, variant, report)
        borrow_rungs(merged.rules, report)
        merged.variants[variant["id"].text] = variant["about"].text
        if title := variant["title"].text.strip():
            merged.titles[variant["id"].text] = title
        merged.removed += [(path.text, path.source.variant) for path in variant["remove"]]
        (late if layer.overriding else merged.settings).extend(variant["set"].items())
    drop_replaced_loops(merged.rules, report)
    merged.settings += [(name, Node.of(value)) for name, value in choice.settings.items()] + late
    return merged


def check_overlaps(layers: Sequence[Layer]) -> None:
    claims = Claims()
    ids = {layer.document.source: layer.document["id"].text for layer in layers}
    for layer in layers[1:]:
        extended = {each.document.source for each in layer.ancestors}
        for claim, node in () if layer.overriding else claims.overlaps(layer.document):
            if claim.node.source not in extended:
                names = {"one": ids[claim.node.source], "other": layer.document["id"].text}
                raise error("overlap", node.place, path=claim.path, first=claim.node.place, **names)
        claims.add(layer.document)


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
            each.source, each.line, each.column = (
                sources[next(places, 0) % len(sources)],
                next(places, 1),
                next(places, 1),
            )
    settings = [entry for single in whole["settings"] for entry in single.items()]
    merged = Merged(whole["rules"], choice, record["variants"], settings, record["translations"], record["removed"])
    return replace(merged, images=record.get("images", {}), titles=record.get("titles", {}))
