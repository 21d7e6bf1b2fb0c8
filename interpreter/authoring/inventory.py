"""The games that are at hand, their variants, levels and languages, and the files that cannot be used."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from ..core.faults import AutomaError, Fault, Place, Report
from ..core.loading import load_rules
from ..core.reading import bounds
from ..core.reading.files import RulesFile
from ..core.reading.merge import Selection
from ..core.reading.schema import shipped
from . import search_paths
from .files import DISK, Disk, display_name, home, is_yaml
from .gathering import gather, include_parts, named_parts

ALMOST_YAML = re.compile(r"[.,_ ](ya?ml|yam|ymal)\b", re.IGNORECASE)
FIRST_KEY = re.compile(r"^(extends|flow):", re.MULTILINE)


@dataclass(frozen=True)
class Variant:
    name: str
    path: Path
    extends: str
    about: str


@dataclass(frozen=True)
class ListedGame:
    name: str
    path: Path
    title: str
    levels: list[str]
    default_level: str | None
    languages: list[str]
    variants: list[Variant] = field(default_factory=list)


@dataclass(frozen=True)
class Inventory:
    """Each of the user's files is in exactly one of these."""

    games: dict[str, ListedGame]
    other_variants: list[Variant]  # their game is not among the games
    unusable: dict[Path, Fault]


def search(loading: bool = False) -> Inventory:
    """Reading a file shows many faults. `loading` the user's own shows the rest, and takes longer."""
    disk = Disk(is_still=True)
    documents, unusable = _read_all(disk, loading)
    games: dict[str, ListedGame] = {}
    for path, document in documents.items():
        if "flow" in document.keys():
            games.setdefault(path.stem, _game(path, document))
    other_variants: list[Variant] = []
    for path, document in documents.items():
        if "flow" not in document.keys():
            game = games.get(search_paths.game_of(disk, path))
            variant = Variant(path.stem, path, document.text("extends"), document.text("about").strip())
            (game.variants if game else other_variants).append(variant)
    return Inventory(games, other_variants, unusable)


def _read_all(disk: Disk, loading: bool) -> tuple[dict[Path, RulesFile], dict[Path, Fault]]:
    """The sound files, in the order in which a name is looked up, and why each of the others cannot be used."""
    documents, unusable = {}, {}
    findable = dict.fromkeys(disk.yaml_files(search_paths.rule_folders()))
    names = cache(partial(search_paths.Names, disk))
    parts: set[Path] = set()
    for path in findable:
        report = Report()
        try:
            file = search_paths.found(disk, path)
            document = RulesFile.read(file.name, file.read_text(), report)
            parts.update(part for part in named_parts(path, document) if part != Path(os.path.abspath(path)))
            with bounds.one_load():
                include_parts(file, document, report)
            if not path.is_relative_to(shipped("rulesets")):
                merged = gather(Selection(str(path)), disk, report)
                merged.validate(report)
                report.stop_if_failed()
                if loading:
                    load_rules(merged)
                names(merged.files[0] if merged.variants else None).check_not_hidden(path)
            documents[path] = document
        except AutomaError as caught:
            unusable[path] = next(fault for fault in (*report.in_order(), *caught.faults) if not fault.warning)
    for path in disk.listed([home(), home() / "rulesets"], ["*", "*/*", "*/*/*"]):
        if path not in findable and not path.is_relative_to(home() / "saves") and (fault := _astray(path)):
            unusable[path] = fault
    return documents, {path: why for path, why in unusable.items() if Path(os.path.abspath(path)) not in parts}


def _game(path: Path, document: RulesFile) -> ListedGame:
    codes = {file.path.stem for file in search_paths.translations(DISK, path)}
    title, default_level = document.text("title") or path.stem, document.text("default_level") or None
    return ListedGame(path.stem, path, title, document.keys("levels"), default_level, ["en", *sorted(codes - {"en"})])


def _astray(path: Path) -> Fault | None:
    place = Place(display_name(path))
    if is_yaml(path):
        return Fault("wrong_folder", place, {"folder": home() / "rulesets"}) if _holds_rules(path) else None
    ending = ALMOST_YAML.search(path.name)
    if (ending and DISK.is_file(path)) or (path.suffix.lower() in ("", ".txt") and _holds_rules(path)):
        return Fault("wrong_ending", place, {"right": f"{path.name[: ending.start()] if ending else path.stem}.yaml"})
    return None


def _holds_rules(path: Path) -> bool:
    with suppress(AutomaError):
        return bool(FIRST_KEY.search(search_paths.shared(DISK, path, []).read_text()))
    return False
