"""Gathers the files that a choice of rules needs, and hands their documents to `core`."""

import os
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..core import limits, loading
from ..core.faults import AlreadyReportedError, AutomaError, Place, Report, error, listed, nearest
from ..core.messages import phrase
from ..core.reading import bounds, images
from ..core.reading.blame import check_overlaps
from ..core.reading.document import Node, Source
from ..core.reading.merge import Merged, Selection, merge
from ..core.reading.parts import join_parts
from ..core.reading.schema import check_format, shipped
from ..core.reading.spans import mended
from ..core.reading.variants import Layer, check_variant, is_variant
from ..core.reading.words import drop_former_words
from ..core.reading.yaml_reader import read_yaml
from ..core.tree.ruleset import Ruleset
from . import search_paths
from .files import DISK, Disk, File, as_stored, composed, display_name, is_yaml, real, typed_path

Rows = Node | File  # a list of them, the name of their file, or that file


def load_rules(choice: Selection, disk: Disk = DISK) -> Ruleset:
    """Raises with every fault that it can find."""
    return loading.load_rules(partial(gather, choice, disk), is_new_game=True)


def reload_rules(choice: Selection, disk: Disk, within: Sequence[Path] | None, save: str = "") -> Ruleset:
    """A save may come from anyone, so what it names must lie `within` these folders or the rulesets. None: anywhere."""

    def located(file: File) -> File:
        if within is not None:
            file = search_paths.shared(disk, file.path, within, Place(save))
        return search_paths.moved_here(file)

    return loading.load_rules(partial(gather, choice, disk, located=located))


@bounds.one_load()
def gather(
    choice: Selection, disk: Disk, report: Report, located: Callable[[File], File] = lambda file: file
) -> Merged:
    """`located` has the last word on where each file of the choice lies."""
    layers, games = _Layers(disk, report), search_paths.Names(disk)
    layers.take(game := located(games.file(choice.game)))
    variants = search_paths.Names(disk, layers.path_of(layers.all[0].document))
    chosen = [located(variants.file(name)) for name in choice.variants]
    for file in chosen:
        layers.take(file)
    stand_ins = layers.take_stand_ins() if choice.unattended else []
    on_top = located(variants.file(choice.on_top)) if choice.on_top else None
    for layer in layers.take(on_top) if on_top else ():
        layer.overriding = True
    if choice.unattended:
        layers.named_for_unattended()  # a variant on top may need a player too
    check_overlaps(layers.all)
    tables = {name: located(File(typed_path(path), disk)) for name, path in choice.data.items()}
    for file in tables.values():
        file.real_path()
    portable = replace(
        choice,
        game=games.portable(game),
        variants=[variants.portable(file) for file in chosen],
        data={name: str(file.path.absolute()) for name, file in tables.items()},
        on_top=variants.portable(on_top) if on_top else None,
    )
    merged = merge(layers.all, portable, report)
    merged.parts = layers.parts
    own_translations = []
    for layer in layers.all:
        path = layers.path_of(layer.document)
        if layer not in stand_ins:
            merged.files.append(path)
        for file in search_paths.translations(disk, path, layer.document.place):
            text = file.read_text(report)
            merged.translations.setdefault(file.path.stem, []).append((file.name, text))
            if not file.path.is_relative_to(shipped("rulesets")):
                own_translations.append(text)
    drop_former_words(merged.rules, own_translations)
    _load_tables(merged, layers, tables, report)
    _load_images(merged, layers, report)
    return merged


class _Layers:
    """The ruleset and then its variants, each after those that it extends."""

    def __init__(self, disk: Disk, report: Report) -> None:
        self.disk, self.report = disk, report
        self.all: list[Layer] = []
        self.paths: dict[Source, Path] = {}  # of every file, in the order of merging
        self.parts: list[Path] = []
        self.by_file: dict[Path, Layer] = {}
        self.by_id: dict[str, Layer] = {}

    def path_of(self, node: Node) -> Path:
        return self.paths[node.source]

    def named_by(self, name: Node) -> File:
        return search_paths.named_by(self.disk, self.path_of(name), name.text, name.place)

    def take(self, file: File) -> list[Layer]:
        """Gives the layers that are new."""
        known = len(self.all)
        self._take(file, [])
        return self.all[known:]

    def _take(self, file: File, waiting: list[tuple[Path, Node]]) -> Layer:
        """`waiting` are the variants that lead here, each with its `extends`."""
        path = file.real_path()
        if path in self.by_file:
            return self.by_file[path]
        if any(path == other for other, _ in waiting):
            raise error("extends_circle", waiting[-1][1].place, chain=", ".join(str(at.place) for _, at in waiting))
        if len(waiting) > limits.EXTENDS_DEPTH:
            raise bounds.EXTENDS_DEPTH.fault(waiting[-1][1].place)
        document = read_yaml(file.name, file.read_text(self.report), self.report)
        check_format(document, phrase("noun_ruleset_or_variant"))
        _refuse_a_part(file, document)
        ancestors, parts = [], {}
        if is_variant(document):
            check_variant(document, file.path.stem, self.report)
            extends = document["extends"]
            parent = self.by_id.get(extends.text) or self._take(
                search_paths.named_by(self.disk, file.path, extends.text, extends.place), [*waiting, (path, extends)]
            )
            ancestors = [parent, *parent.ancestors]
        elif self.all:
            place = waiting[-1][1].place if waiting else document.place
            raise error("other_game", place, game=self.all[0].document["id"].text, other=document["id"].text)
        else:
            parts = include_parts(file, document, self.report)
        self.paths |= {document.source: file.path, **parts}
        self.parts += parts.values()
        layer = self.by_file[path] = Layer(document, ancestors)
        self.by_id.setdefault(document["id"].text, layer)
        self.all.append(layer)
        return layer

    def named_for_unattended(self) -> tuple[Path, Node]:
        """The last word on `unattended`, and the file that has it. Raises if that is `false`."""
        last, named = self.all[0], self.all[0].document["unattended"]
        for layer in self.all[1:]:
            for part in ("change", "add"):
                if change := layer.document[part]["unattended"]:
                    last, named = layer, change
        path = self.path_of(last.document)
        if named.value is False:
            raise error("never_unattended", named.place, name=named.source.variant or path.stem)
        return path, named

    def take_stand_ins(self) -> list[Layer]:
        """Bring in the variant that the rules name for unattended play."""
        path, named = self.named_for_unattended()
        if not isinstance(named.value, str):
            return []
        files = self.disk.yaml_files([search_paths.companions(path) / "variants", path.parent], ["*"])
        files += self.disk.yaml_files([shipped("rulesets") / self.all[0].document["id"].text / "variants"])
        found = search_paths.by_name(named.text, phrase("noun_variant"), files, named.place)
        return self.take(search_paths.shared(self.disk, found, [path.parent], named.place))


def include_parts(main: File, rules: Node, report: Report) -> dict[Source, Path]:
    """Gives the parts that were joined to the rules, in order."""
    parts: dict[Source, Path] = {}
    taken = {real(main.path)}

    def read_part(name: Node) -> Node:
        file = part_file(main.disk, main.path, name, report)
        if file.real_path() in taken:
            raise error("included_twice", name.place, name=name.text)
        taken.add(file.real_path())
        part = read_yaml(file.name, file.read_text(report), report)
        parts[part.source] = file.path
        return part

    join_parts(rules, main.path.stem, read_part, report)
    return parts


def part_file(disk: Disk, main: Path, name: Node, report: Report) -> File:
    """A shipped ruleset that was copied without its folder still plays, with the shipped parts."""
    way = name.text.replace("\\", "/")
    file = search_paths.companion(disk, main.parent / way, main, name.place)
    if file.exists():
        return file
    ours = search_paths.shared(disk, shipped("rulesets") / way, [], name.place)
    if "/" in way and is_yaml(ours.path) and ours.exists():
        report.warn("shipped_part", name.place, name=name.text, folder=ours.path.parent, game=way.split("/")[0])
        return ours
    for folder in (search_paths.companions(main), main.parent):
        for other in disk.yaml_files([folder], ["*"]):
            meant = other.relative_to(main.parent).as_posix()
            if other.stem == Path(way).stem and other != main and meant != way:
                raise error("part_elsewhere", name.place, name=name.text, meant=meant, mend=mended(name, meant))
    file.real_path()
    return file


def named_parts(main: Path, rules: Node) -> list[Path]:
    """What a file, as it was read, means to include, whether or not it can be used."""
    return [Path(os.path.abspath(main.parent / each.text.replace("\\", "/"))) for each in rules["include"]]


def _refuse_a_part(file: File, document: Node) -> None:
    """A part is often the file that its author has just edited, and so the one that is typed."""
    if "id" in document:
        return
    path = Path(os.path.abspath(file.path))
    for main in file.disk.yaml_files([path.parent.parent, path.parent], ["*"]):
        with Report().catching():
            text = search_paths.companion(file.disk, main, main).read_text()
            parts = named_parts(main, read_yaml("", text, Report())) if composed(path.name) in text else []
            if as_stored(path) in map(as_stored, parts):
                break
    else:
        return
    raise error("is_a_part", document.place, main=display_name(main))


def _sources_of_rows(rules: Node, layers: _Layers, typed: Mapping[str, File], report: Report) -> dict[str, list[Rows]]:
    """For each data table, all that give it rows. The last wins."""
    order = {source: at for at, source in enumerate(layers.paths)}
    sources: dict[str, list[Rows]] = {}
    for name, table in rules["data"].items():
        own = [table[key] for key in ("file", "rows") if table[key].is_list or (key == "file" and table[key])]
        if len(own) == 2 and own[0].source is own[1].source:
            report.error("does_not_go_with", own[1].key_place, key="rows", other="file")
        sources[name] = [*sorted(own, key=lambda node: order[node.source])]
    later: list[tuple[str, Rows]] = [entry for layer in layers.all[1:] for entry in layer.document["data"].items()]
    for name, rows in [*later, *typed.items()]:
        if name in sources:
            sources[name].append(rows)
        else:
            place = None if isinstance(rows, File) else rows.key_place
            report.error("no_table", place, name=name, near=nearest(name, sources), known=listed(sources))
    winning = {layer.document.source for layer in layers.all if layer.overriding}
    for each in sources.values():
        each.sort(key=lambda rows: isinstance(rows, Node) and rows.source in winning)
    return sources


def _load_tables(merged: Merged, layers: _Layers, typed: Mapping[str, File], report: Report) -> None:
    """Put each table's rows into the rules. It is called a stand-in for as long as it holds the stand-in's rows."""
    sources = _sources_of_rows(merged.rules, layers, typed, report)

    def rows(name: str, source: Rows) -> Node:
        if isinstance(source, Node) and source.is_list:
            return source
        if isinstance(source, Node) and source.broken:
            raise AlreadyReportedError()
        file = source if isinstance(source, File) else layers.named_by(source)
        from .cells import CellReader  # most games start without a table's file
        from .spreadsheet import Columns, read_rows

        merged.read_cell = CellReader(merged).in_own_words
        return read_rows(file, Columns(merged.rules, name, merged.translations), report)

    for name, table in merged.rules["data"].items():
        if sources[name] and table["columns"].is_mapping:
            with report.catching():
                first, last = sources[name][0], sources[name][-1]
                table.value["rows"] = rows(name, last)
                ours = table["stand_in"] and isinstance(first, Node) and first.source is table["stand_in"].source
                if not ours or (first is not last and _cells(rows(name, first)) != _cells(table["rows"])):
                    table.value.pop("stand_in", None)


def _cells(rows: Node) -> set[frozenset[tuple[str, str]]]:
    return {frozenset((name, cell.text.lower()) for name, cell in row.items() if cell.text) for row in rows}


def _load_images(merged: Merged, layers: _Layers, report: Report) -> None:
    """One that is missing costs no game: rules are often passed on without their folder."""
    room = limits.ALL_IMAGE_BYTES
    for node in images.image_nodes(merged.rules["looks"]):
        if images.key_of(node) in merged.images:
            continue
        with report.catching():
            if content := _image(layers.named_by(node), node, report):
                merged.images[images.key_of(node)] = b64encode(content).decode()
                room -= len(content)
        bounds.IMAGES.check(len(merged.images), node)
        if room < 0:
            raise bounds.ALL_IMAGE_BYTES.fault(node.place)


def _image(file: File, node: Node, report: Report) -> bytes:
    try:
        content = file.read_bytes(limits.IMAGE_BYTES)
    except AutomaError as caught:
        if caught.faults[0].id == "limit":
            raise error("image_too_large", node.place, file=node.text, most=limits.IMAGE_BYTES) from None
        if caught.faults[0].id == "no_file":
            report.warn("no_image", node.place, file=node.text)
            return b""
        if caught.faults[0].id != "not_text":
            raise
        content = b""
    if not images.media_type(content):
        raise error("not_an_image", node.place, file=node.text)
    return content
