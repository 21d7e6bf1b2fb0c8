"""A game, its variants, level, settings and data tables, merged into the one document that a save holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .. import limits
from ..faults import AlreadyReportedError, Place, Report, error, nearest
from . import bounds, search_paths
from .borrowed_rungs import borrow_rungs
from .document import Node, Source
from .files import File
from .headings import Columns
from .images import read_images
from .parts import join_parts, refuse_a_part
from .released_loops import drop_replaced_loops
from .schema import check_format, validate
from .variants import Claims, Touch, apply_variant
from .yaml_reader import read_yaml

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


@dataclass(frozen=True)
class SavedSelection(Selection):
    """A save may come from anyone, so what it names must lie `within` these folders or the rulesets. None: anywhere."""

    within: Sequence[Path] | None = ()
    place: Place | None = None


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


@dataclass(eq=False)
class _Layer:
    path: Path
    document: Node
    ancestors: list["_Layer"]
    parts: dict[Source, Path]


def _file(choice: Selection, file: File) -> File:
    if not isinstance(choice, SavedSelection):
        return file
    if choice.within is not None:
        file = search_paths.shared(file.path, choice.within, choice.place)
    return search_paths.moved_here(file)


@bounds.one_load()
def merge(choice: Selection, report: Report) -> Merged:
    layers = _Layers(report)
    games = search_paths.Names("game")
    game = _file(choice, games.file(choice.game))
    layers.take(game)
    base = layers.all[0]
    variants = search_paths.variant_names(base.path)
    chosen = [_file(choice, variants.file(name)) for name in choice.variants]
    for file in chosen:
        layers.take(file)
    stand_ins = layers.unattended() if choice.unattended else []
    on_top = _file(choice, variants.file(choice.on_top)) if choice.on_top else None
    if on_top:
        layers.take(on_top, overriding=True)
    if choice.unattended:
        layers.named_for_unattended()  # a variant on top may need a player too
    layers.check_overlaps()
    tables = {name: _file(choice, search_paths.typed_path(path)) for name, path in choice.data.items()}
    for file in tables.values():
        file.real_path()
    choice = Selection(
        games.portable(game),
        [variants.portable(file) for file in chosen],
        choice.level,
        choice.settings,
        {name: str(file.path.absolute()) for name, file in tables.items()},
        choice.unattended,
        variants.portable(on_top) if on_top else None,
    )
    merged = Merged(base.document, choice, parts=list(base.parts.values()))
    late: list[tuple[str, Node]] = []
    for layer in layers.all:
        if layer is not base:
            merged.touches += apply_variant(merged.rules, layer.document, report)
            merged.variants[layer.document["id"].text] = layer.document["about"].text
            if title := layer.document["title"].text.strip():
                merged.titles[layer.document["id"].text] = title
            merged.removed += [(path.text, path.source.variant) for path in layer.document["remove"]]
            (late if layer in layers.overriding else merged.settings).extend(layer.document["set"].items())
        borrow_rungs(merged.rules, report)
        if layer not in stand_ins:
            merged.files.append(layer.path)
        for file in search_paths.translations(layer.path, layer.document.place):
            merged.translations.setdefault(file.path.stem, []).append((file.name, file.read_text(report)))
    if base.path.resolve().parent == search_paths.shipped("rulesets").resolve():
        drop_replaced_loops(merged.rules, report)
    merged.settings += [(name, Node.of(value)) for name, value in choice.settings.items()] + late
    _load_tables(merged, layers, tables, report)
    merged.images = read_images(merged.rules["looks"], layers.paths(), report)
    return merged


class _Layers:
    """The ruleset and then its variants, each after those that it extends."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.all: list[_Layer] = []
        self.overriding: list[_Layer] = []
        self.by_file: dict[Path, _Layer] = {}
        self.by_id: dict[str, _Layer] = {}

    def paths(self) -> dict[Source, Path]:
        """Of every file, in the order of merging."""
        files = ({layer.document.source: layer.path} | layer.parts for layer in self.all)
        return {source: path for each in files for source, path in each.items()}

    def take(self, file: File, overriding: bool = False) -> None:
        known = len(self.all)
        self._take(file, [])
        self.overriding += self.all[known:] if overriding else []

    def _take(self, file: File, waiting: list[tuple[Path, Node]]) -> _Layer:
        real = file.real_path()
        if real in self.by_file:
            return self.by_file[real]
        if any(real == other for other, _ in waiting):
            raise error("extends_circle", waiting[-1][1].place, chain=", ".join(str(at.place) for _, at in waiting))
        if len(waiting) > limits.EXTENDS_DEPTH:
            raise bounds.EXTENDS_DEPTH.fault(waiting[-1][1].place)
        document = read_yaml(file.name, file.read_text(self.report), self.report)
        check_format(document, "ruleset or variant")
        refuse_a_part(file, document)
        ancestors, parts = [], {}
        if "flow" not in document and VARIANT_KEYS & {key.lower() for key in document.keys()}:
            parent = self._parent(file, document, waiting)
            ancestors = [parent, *parent.ancestors]
        elif self.all:
            place = waiting[-1][1].place if waiting else document.place
            raise error("other_game", place, game=self.all[0].document["id"].text, other=document["id"].text)
        else:
            parts = join_parts(file.path, document, self.report)
        layer = self.by_file[real] = _Layer(file.path, document, ancestors, parts)
        self.by_id.setdefault(document["id"].text, layer)
        self.all.append(layer)
        return layer

    def _parent(self, file: File, variant: Node, waiting: list[tuple[Path, Node]]) -> _Layer:
        validate(variant, "variant", self.report)
        extends = variant["extends"]
        if not extends or extends.broken:
            raise AlreadyReportedError()
        source = replace(variant.source, variant=variant["id"].text or file.path.stem)
        for node in variant.walk():
            node.source = source
            if node.key:
                node.key.source = source
        if extends.text in self.by_id:
            return self.by_id[extends.text]
        parent = search_paths.named_by(file.path, extends.text, extends.place)
        return self._take(parent, [*waiting, (file.real_path(), extends)])

    def named_for_unattended(self) -> tuple[Path, Node]:
        """The last word on `unattended`, and the file that has it. Raises if that is `false`."""
        path, named = self.all[0].path, self.all[0].document["unattended"]
        for layer in self.all[1:]:
            for change in (layer.document[part]["unattended"] for part in ("change", "add")):
                path, named = (layer.path, change) if change else (path, named)
        if named.value is False:
            raise error("never_unattended", named.place, name=named.source.variant or path.stem)
        return path, named

    def unattended(self) -> list[_Layer]:
        """Bring in the variant that the rules name for unattended play."""
        path, named = self.named_for_unattended()
        known = len(self.all)
        if isinstance(named.value, str):
            files = search_paths.yaml_files([search_paths.companions(path) / "variants", path.parent], ["*"])
            files += search_paths.yaml_files(
                [search_paths.shipped("rulesets") / self.all[0].document["id"].text / "variants"]
            )
            found = search_paths.by_name(named.text, "variant", files, named.place)
            self.take(search_paths.shared(found, [path.parent], named.place))
        return self.all[known:]

    def check_overlaps(self) -> None:
        claims = Claims()
        ids = {layer.document.source: layer.document["id"].text for layer in self.all}
        for layer in self.all[1:]:
            extended = {each.document.source for each in layer.ancestors}
            for claim, node in claims.overlaps(layer.document) if layer not in self.overriding else ():
                if claim.node.source not in extended:
                    names = {"one": ids[claim.node.source], "other": layer.document["id"].text}
                    raise error("overlap", node.place, path=claim.path, first=claim.node.place, **names)
            claims.add(layer.document)


def _load_tables(merged: Merged, layers: _Layers, typed: Mapping[str, File], report: Report) -> None:
    """Put each table's rows into the rules. It is called a stand-in for as long as it holds the stand-in's rows."""
    tables = merged.rules["data"]
    paths = layers.paths()
    order = {source: at for at, source in enumerate(paths)}
    offers: dict[str, list[Node | File]] = {}
    for name, table in tables.items():
        own = [table[key] for key in ("file", "rows") if table[key].is_list or (key == "file" and table[key])]
        if len(own) == 2 and own[0].source is own[1].source:
            report.error("does_not_go_with", own[1].key_place, key="rows", other="file")
        offers[name] = [*sorted(own, key=lambda node: order[node.source])]
    owned: list[tuple[str, Node | File]] = [
        entry for layer in layers.all[1:] for entry in layer.document["data"].items()
    ]
    for name, file in [*owned, *typed.items()]:
        if name in offers:
            offers[name].append(file)
        else:
            place = None if isinstance(file, File) else file.key_place
            report.error("no_table", place, name=name, near=nearest(name, offers), known=", ".join(offers) or "none")
    winning = {layer.document.source for layer in layers.overriding}
    for offered in offers.values():
        offered.sort(key=lambda offer: isinstance(offer, Node) and offer.source in winning)

    def rows(name: str, offer: Node | File) -> Node:
        if isinstance(offer, Node) and offer.is_list:
            return offer
        if isinstance(offer, Node) and offer.broken:
            raise AlreadyReportedError()
        file = offer if isinstance(offer, File) else search_paths.named_by(paths[offer.source], offer.text, offer.place)
        from .spreadsheet import read_rows  # most games start without a table's file

        return read_rows(file, Columns(merged.rules, name, merged.translations), report)

    for name, table in tables.items():
        if offers[name] and table["columns"].is_mapping:
            with report.catching():
                first, last = offers[name][0], offers[name][-1]
                table.value["rows"] = rows(name, last)
                ours = table["stand_in"] and isinstance(first, Node) and first.source is table["stand_in"].source
                if not ours or (first is not last and _cells(rows(name, first)) != _cells(table["rows"])):
                    table.value.pop("stand_in", None)


def _cells(rows: Node) -> set[frozenset[tuple[str, str]]]:
    return {frozenset((name, cell.text.lower()) for name, cell in row.items() if cell.text) for row in rows}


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
