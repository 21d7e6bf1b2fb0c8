"""Gathers the files that a choice of rules needs, and hands their documents to `core`."""

import os
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..core import limits, loading
from ..core.faults import AutomaError, Place, Report, error
from ..core.messages import phrase
from ..core.reading import bounds, images
from ..core.reading.files import RulesFile
from ..core.reading.merge import Merged, Selection, merge
from ..core.reading.schema import shipped
from ..core.reading.spans import Span
from ..core.reading.tables import Sheet
from ..core.tree.ruleset import Ruleset
from . import search_paths
from .files import DISK, Disk, File, as_stored, composed, display_name, is_yaml, real, typed_path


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
    choice: Selection,
    disk: Disk,
    report: Report,
    located: Callable[[File], File] = lambda file: file,
    without: Place | None = None,
) -> Merged:
    """`located` has the last word on where each file of the choice lies. `without` leaves a variant's entry out."""
    layers, games = _Layers(disk, report), search_paths.Names(disk)
    layers.take(game := located(games.file(choice.game)))
    variants = search_paths.Names(disk, layers.paths[layers.all[0]])
    chosen = [located(variants.file(name)) for name in choice.variants]
    for file in chosen:
        layers.take(file)
    stand_ins = layers.take_stand_ins() if choice.unattended else []
    on_top = located(variants.file(choice.on_top)) if choice.on_top else None
    for layer in layers.take(on_top) if on_top else ():
        layer.overriding = True
    if choice.unattended:
        layers.named_for_unattended()  # a variant on top may need a player too
    if without:
        for layer in layers.all[1:]:
            layer.leave_out(without)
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
    for layer, path in layers.paths.items():
        if layer not in stand_ins:
            merged.files.append(path)
        for file in search_paths.translations(disk, path, layer.place):
            text = file.read_text(report)
            merged.translations.setdefault(file.path.stem, []).append((file.name, text))
            if not file.path.is_relative_to(shipped("rulesets")):
                own_translations.append(text)

    def read_table(table: str, name: Span) -> Sheet:
        from .spreadsheet import read_sheet  # most games start without a table's file

        return read_sheet(layers.named_by(name) if name.file else tables[table], merged, table, report)

    merged.complete(layers.all[1:], own_translations, read_table, report)
    _load_images(merged, layers, report)
    return merged


class _Layers:
    """The ruleset and then its variants, each after those that it extends."""

    def __init__(self, disk: Disk, report: Report) -> None:
        self.disk, self.report = disk, report
        self.all: list[RulesFile] = []
        self.paths: dict[RulesFile, Path] = {}
        self.parts: list[Path] = []
        self.by_name: dict[str, Path] = {}  # as places name them, the parts too
        self.by_file: dict[Path, RulesFile] = {}
        self.by_id: dict[str, RulesFile] = {}

    def named_by(self, name: Span) -> File:
        return search_paths.named_by(self.disk, self.by_name[name.file], name.written, name.origin)

    def take(self, file: File) -> list[RulesFile]:
        """Gives the layers that are new."""
        known = len(self.all)
        self._take(file, {})
        return self.all[known:]

    def _take(self, file: File, waiting: dict[Path, Place | None]) -> RulesFile:
        """`waiting` are the variants that lead here, each with the place of its `extends`."""
        path, named_at = file.real_path(), next(reversed(waiting.values()), None)
        if path in self.by_file:
            return self.by_file[path]
        if path in waiting:
            raise error("extends_circle", named_at, chain=", ".join(map(str, waiting.values())))
        bounds.EXTENDS_DEPTH.check(len(waiting), named_at)
        layer = RulesFile.read(file.name, file.read_text(self.report), self.report)
        self.by_name[file.name] = file.path
        _refuse_a_part(file, layer)
        layer.check(file.path.stem, self.report)
        if layer.is_variant:
            extends = layer.at("extends")
            parent = self.by_id.get(extends.written)
            parent = parent or self._take(self.named_by(extends), waiting | {path: extends.origin})
            layer.ancestors = [parent, *parent.ancestors]
        elif self.all:
            place = named_at or layer.place
            raise error("other_game", place, game=self.all[0].text("id"), other=layer.text("id"))
        else:
            self.parts = include_parts(file, layer, self.report)
            self.by_name |= {display_name(part): part for part in self.parts}
        self.paths[layer], self.by_file[path] = file.path, layer
        self.by_id.setdefault(layer.text("id"), layer)
        self.all.append(layer)
        return layer

    def named_for_unattended(self) -> tuple[Path, Span]:
        """The last word on `unattended`, and the file that has it. Raises if that is `false`."""
        last = next((layer for layer in reversed(self.all) if layer.unattended.written), self.all[0])
        path, named = self.paths[last], last.unattended
        if named.written == "false":
            raise error("never_unattended", named.origin, name=named.variant or path.stem)
        return path, named

    def take_stand_ins(self) -> list[RulesFile]:
        """Bring in the variant that the rules name for unattended play."""
        path, named = self.named_for_unattended()
        if named.written in ("", "true"):
            return []
        files = self.disk.yaml_files([search_paths.companions(path) / "variants", path.parent], ["*"])
        files += self.disk.yaml_files([shipped("rulesets") / self.all[0].text("id") / "variants"])
        found = search_paths.by_name(named.written, phrase("noun_variant"), files, named.origin)
        return self.take(search_paths.shared(self.disk, found, [path.parent], named.origin))


def include_parts(main: File, rules: RulesFile, report: Report) -> list[Path]:
    """Gives the parts that were joined to the rules, in order."""
    taken = {real(main.path): main.path}

    def read_part(name: Span) -> RulesFile:
        file = part_file(main.disk, main.path, name, report)
        if file.real_path() in taken:
            raise error("included_twice", name.origin, name=name.written)
        taken[file.real_path()] = file.path
        return RulesFile.read(file.name, file.read_text(report), report)

    rules.include(main.path.stem, read_part, report)
    return list(taken.values())[1:]


def part_file(disk: Disk, main: Path, name: Span, report: Report) -> File:
    """A shipped ruleset that was copied without its folder still plays, with the shipped parts."""
    way, place = name.written.replace("\\", "/"), name.origin
    file = search_paths.companion(disk, main.parent / way, main, place)
    if file.exists():
        return file
    ours = search_paths.shared(disk, shipped("rulesets") / way, [], place)
    if "/" in way and is_yaml(ours.path) and ours.exists():
        report.warn("shipped_part", place, name=name.written, folder=ours.path.parent, game=way.split("/")[0])
        return ours
    for other in disk.yaml_files([search_paths.companions(main), main.parent], ["*"]):
        meant = other.relative_to(main.parent).as_posix()
        if other.stem == Path(way).stem and other != main and meant != way:
            raise error("part_elsewhere", place, name=name.written, meant=meant, **name.offer(meant))
    file.real_path()
    return file


def named_parts(main: Path, rules: RulesFile) -> list[Path]:
    """What a file, as it was read, means to include, whether or not it can be used."""
    return [Path(os.path.abspath(main.parent / each.written.replace("\\", "/"))) for each in rules.parts()]


def _refuse_a_part(file: File, rules: RulesFile) -> None:
    """A part is often the file that its author has just edited, and so the one that is typed."""
    path = Path(os.path.abspath(file.path))
    for main in () if "id" in rules.keys() else file.disk.yaml_files([path.parent.parent, path.parent], ["*"]):
        parts = []
        with suppress(AutomaError):
            text = search_paths.companion(file.disk, main, main).read_text()
            parts = named_parts(main, RulesFile.read("", text)) if composed(path.name) in text else []
        if as_stored(path) in map(as_stored, parts):
            raise error("is_a_part", rules.place, main=display_name(main))


def _load_images(merged: Merged, layers: _Layers, report: Report) -> None:
    """One that is missing costs no game: rules are often passed on without their folder."""
    size = 0
    for key, name in merged.image_files().items():
        with report.catching():
            if content := _image(layers.named_by(name), name, report):
                merged.images[key] = b64encode(content).decode()
                size += len(content)
        bounds.IMAGES.check(len(merged.images), name.origin)
        bounds.ALL_IMAGE_BYTES.check(size, name.origin)


def _image(file: File, name: Span, report: Report) -> bytes:
    try:
        content = file.read_bytes(limits.IMAGE_BYTES)
    except AutomaError as caught:
        if caught.faults[0].id == "limit":
            raise error("image_too_large", name.origin, file=name.written, most=limits.IMAGE_BYTES) from None
        if caught.faults[0].id == "no_file":
            report.warn("no_image", name.origin, file=name.written)
            return b""
        if caught.faults[0].id != "not_text":
            raise
        content = b""
    if not images.media_type(content):
        raise error("not_an_image", name.origin, file=name.written)
    return content
