"""Every ruleset and variant that can be found by name, and why each of the user's other files cannot be used."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..faults import AutomaError, Fault, Place, Report, error
from . import bounds, given, search_paths
from .document import Node
from .files import display_name
from .merge import Merged, Selection, merge
from .parts import join_parts, named_parts
from .schema import validate
from .yaml_reader import read_yaml

ALMOST_YAML = re.compile(r"[.,_ ](ya?ml|yam|ymal)\b", re.IGNORECASE)
FIRST_KEY = re.compile(r"^(extends|flow):", re.MULTILINE)


@dataclass
class Survey:
    documents: dict[Path, Node] = field(default_factory=dict)  # in the order in which a name is looked up
    unusable: dict[Path, Fault] = field(default_factory=dict)


def survey(check: Callable[[Merged], object] = lambda merged: None) -> Survey:
    """`check` raises for rules that have a fault which only a later stage can see."""
    result, shipped = Survey(), search_paths.shipped("rulesets")
    findable = dict.fromkeys(search_paths.yaml_files(search_paths.rule_folders()))
    names: dict[Path | None, search_paths.Names] = {}
    parts: set[Path] = set()
    for path in findable:
        report = Report()
        try:
            file = search_paths.found(path)
            document = read_yaml(file.name, file.read_text(), report)
            parts.update(part for part in named_parts(path, document) if part != Path(os.path.abspath(path)))
            with bounds.one_load():
                join_parts(path, document, report)
            if not path.is_relative_to(shipped):
                merged = merge(Selection(str(path)), report)
                validate(merged.rules, "ruleset", report)
                report.stop_if_failed()
                check(merged)
                check_name(path, merged, names)
            result.documents[path] = document
        except AutomaError as caught:
            faults = [fault for fault in (*report.in_order(), *caught.faults) if not fault.warning]
            result.unusable[path] = faults[0]
    for path in search_paths.listed([search_paths.home(), search_paths.home() / "rulesets"], ["*", "*/*", "*/*/*"]):
        if path not in findable and not path.is_relative_to(search_paths.home() / "saves") and (fault := _astray(path)):
            result.unusable[path] = fault
    result.unusable = {path: why for path, why in result.unusable.items() if Path(os.path.abspath(path)) not in parts}
    return result


def check_name(path: Path, merged: Merged, names: dict[Path | None, search_paths.Names]) -> None:
    """`names` keeps each game's search for the next call."""
    game = merged.files[0] if merged.variants else None
    if game not in names:
        names[game] = search_paths.variant_names(game) if game else search_paths.Names("game")
    other = names[game].paths.get(path.stem, path)
    if given.real(other) != given.real(path):
        raise error("name_hidden", Place(display_name(path)), stem=path.stem, other=display_name(other))


def _astray(path: Path) -> Fault | None:
    place = Place(display_name(path))
    if search_paths.is_yaml(path):
        return (
            Fault("wrong_folder", place, {"folder": search_paths.home() / "rulesets"}) if _holds_rules(path) else None
        )
    ending = ALMOST_YAML.search(path.name)
    if (ending and given.is_file(path)) or (path.suffix.lower() in ("", ".txt") and _holds_rules(path)):
        return Fault("wrong_ending", place, {"right": f"{path.name[: ending.start()] if ending else path.stem}.yaml"})
    return None


def _holds_rules(path: Path) -> bool:
    with suppress(AutomaError):
        return bool(FIRST_KEY.search(search_paths.shared(path, []).read_text()))
    return False
