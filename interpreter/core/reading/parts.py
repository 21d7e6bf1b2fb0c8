"""A ruleset's `include`: the sections of other files, joined to its own so that no later stage notices."""

import os
from pathlib import Path

from .. import limits
from ..faults import AlreadyReportedError, Report, error
from . import bounds, given, search_paths
from .document import Node, Source
from .files import File, display_name
from .schema import check_format, mended
from .yaml_reader import read_yaml

ONLY_IN_THE_MAIN_FILE = ("id", "include", "extends")


def join_parts(main: Path, rules: Node, report: Report) -> dict[Source, Path]:
    """Each part's entries go after those that are there. Gives the parts, in that order."""
    if "include" not in rules:
        return {}
    named = rules.value.pop("include")
    if not named or not all(isinstance(each.value, str) and each.text for each in named):
        raise error("bad_include", named.key_place, folder=main.stem)
    if len(list(named)) > limits.PARTS:
        raise bounds.PARTS.fault(named.key_place)
    parts: dict[Source, Path] = {}
    taken = {given.real(main)}
    for name in named:
        with report.catching():
            file = part_file(main, name, report)
            if file.real_path() in taken:
                raise error("included_twice", name.place, name=name.text)
            taken.add(file.real_path())
            part = _read(file, report)
            _join(rules, part, (), report)
            parts[part.source] = file.path
    if len(parts) < len(list(named)):
        raise AlreadyReportedError()  # or else every name that the lost part declares would be a fault
    return parts


def part_file(main: Path, name: Node, report: Report) -> File:
    """A shipped ruleset that was copied without its folder still plays, with the shipped parts."""
    way = name.text.replace("\\", "/")
    file = search_paths.companion(main.parent / way, main, name.place)
    if file.exists():
        return file
    shipped = search_paths.shared(search_paths.shipped("rulesets") / way, [], name.place)
    if "/" in way and search_paths.is_yaml(shipped.path) and shipped.exists():
        report.warn("shipped_part", name.place, name=name.text, folder=shipped.path.parent, game=way.split("/")[0])
        return shipped
    for folder in (search_paths.companions(main), main.parent):
        for other in search_paths.yaml_files([folder], ["*"]):
            meant = other.relative_to(main.parent).as_posix()
            if other.stem == Path(way).stem and other != main and meant != way:
                raise error("part_elsewhere", name.place, name=name.text, meant=meant, mend=mended(name, meant))
    file.real_path()
    return file


def named_parts(main: Path, rules: Node) -> list[Path]:
    """What a file, as it was read, means to include, whether or not it can be used."""
    return [Path(os.path.abspath(main.parent / each.text.replace("\\", "/"))) for each in rules["include"]]


def refuse_a_part(file: File, document: Node) -> None:
    """A part is often the file that its author has just edited, and so the one that is typed."""
    if "id" in document:
        return
    path = Path(os.path.abspath(file.path))
    for main in search_paths.yaml_files([path.parent.parent, path.parent], ["*"]):
        with Report().catching():
            text = search_paths.companion(main, main).read_text()
            parts = named_parts(main, read_yaml("", text, Report())) if given.composed(path.name) in text else []
            if given.as_stored(path) in map(given.as_stored, parts):
                break
    else:
        return
    raise error("is_a_part", document.place, main=display_name(main))


def _read(file: File, report: Report) -> Node:
    part = read_yaml(file.name, file.read_text(report), report)
    check_format(part, "part of a ruleset")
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
