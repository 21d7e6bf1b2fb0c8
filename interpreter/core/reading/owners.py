"""Whose file is this? It is told from where the file lies and what it extends, without loading any rules."""

from contextlib import suppress
from pathlib import Path

from .. import limits
from ..faults import AutomaError, Report
from . import given, search_paths
from .document import Node
from .yaml_reader import read_yaml


def main_file(path: Path) -> Path:
    """Parts, examples, translations, tables and images belong to the rules in whose folder they lie."""
    if path.parent.name == "variants" and search_paths.is_yaml(path):
        return path
    for folder in path.parents:
        if folder in search_paths.rule_folders():
            break
        for ending in search_paths.YAML_ENDINGS:
            if given.is_file(main := Path(f"{folder}{ending}")):
                return main
    return path


def document_of(path: Path) -> Node:
    """Empty if it cannot be read."""
    with suppress(AutomaError):
        return read_yaml(path.name, search_paths.found(path).read_text(), Report())
    return Node(None)


def _parent(path: Path) -> Path | None:
    """The rules that these extend, or these if they extend none. None if that cannot be told."""
    if path.parent == search_paths.shipped("rulesets"):
        return path
    with suppress(AutomaError):
        if "extends" not in search_paths.found(path).read_text():  # a ruleset takes long to parse
            return path
        extends = document_of(path)["extends"].text
        return search_paths.named_by(path, extends, None).path if extends else path
    return None


def game_of(path: Path) -> str:
    """The game in whose folder a file lies or, for a variant that lies apart, the one that it extends."""
    rules = main = main_file(path)
    for _ in range(limits.EXTENDS_DEPTH + 1):
        if search_paths.own_folder(rules) != rules.parent:
            return rules.parent.parent.name
        parent = _parent(rules)
        if parent == rules and rules.parent.name != "variants":
            return rules.stem
        if parent in (None, rules):
            break
        rules = parent or rules
    return main.parent.parent.name if main.parent.name == "variants" else main.stem


def variants_by_game() -> dict[str, list[str]]:
    """The ids of all that can be found by name, sound or not."""
    paths = search_paths.yaml_files(search_paths.rule_folders())
    owned = [(game_of(path), path.stem) for path in paths]
    games: dict[str, list[str]] = {game: [] for game, name in owned if game == name}
    for game, name in owned:
        if game != name and game in games:
            games[game].append(name)
    return games
