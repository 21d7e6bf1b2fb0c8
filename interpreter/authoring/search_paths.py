"""Where rulesets, variants and their companions live, which of them a file may name, and whose each file is."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..core import limits
from ..core.faults import AutomaError, Place, error, unknown
from ..core.messages import Phrase, phrase
from ..core.reading.files import RulesFile
from ..core.reading.images import is_path
from ..core.reading.schema import shipped
from .files import YAML_ENDINGS, Disk, File, composed, display_name, home, is_yaml, real, typed_path

COPY = re.compile(r"(?:Copy of )?(.+?)(?: - \w+| cop(?:y|ia|ie)| Kopie)?(?: ?\(\d+\)| \d+| \(\w* ?copy\))?")


def rule_folders() -> list[Path]:
    return [shipped("rulesets"), home() / "rulesets", home()]


def companions(path: Path) -> Path:
    """The folder of a file's variants, examples and translations: `game.yaml` has `game/`."""
    return path.parent / path.stem


def _rules_of(disk: Disk, folder: Path) -> Path | None:
    """The file whose companions lie in this folder."""
    return next(filter(disk.is_file, (Path(f"{folder}{ending}") for ending in YAML_ENDINGS)), None)


def _game_above(disk: Disk, path: Path) -> Path | None:
    """`game.yaml`, for `game/variants/x.yaml`."""
    return _rules_of(disk, path.parent.parent) if path.parent.name == "variants" else None


def shared(disk: Disk, path: Path, folders: Iterable[Path], place: Place | None = None) -> File:
    """A file that another file names: it must lie in one of these folders, or among the rulesets."""
    return File(path, disk, (*folders, shipped("rulesets"), home(), home() / "rulesets"), place)


def companion(disk: Disk, path: Path, of: Path, place: Place | None = None) -> File:
    """A file that is read because it lies beside the rules `of`, which may themselves be a link."""
    return shared(disk, path, [of.parent, companions(real(of))], place)


def beside(disk: Disk, rules: Path, folder: str, place: Place | None = None) -> list[File]:
    """The `variants` or `translations` of a file of rules."""
    return [companion(disk, path, rules, place) for path in disk.yaml_files([companions(rules) / folder], ["*"])]


def translations(disk: Disk, rules: Path, place: Place | None = None) -> list[File]:
    """`de - Copy.yaml` beside `de.yaml` is no language."""
    files = beside(disk, rules, "translations", place)
    stems = {file.path.stem for file in files}
    copies = {stem for stem in stems if (name := COPY.fullmatch(stem)) and name[1] != stem and name[1] in stems}
    return [file for file in files if file.path.stem not in copies]


def found(disk: Disk, path: Path) -> File:
    """A file that a search by name came upon. A game's variants came with the game, so they may not lead out."""
    game = _game_above(disk, path)
    return companion(disk, path, game) if game else File(path, disk)


def by_name(name: str, kind: Phrase, files: list[Path], place: Place | None) -> Path:
    for path in files:
        if path.stem == name:
            return path
    raise unknown(kind, name, dict.fromkeys(path.stem for path in files), place)


def named_by(disk: Disk, file: Path, name: str, place: Place | None) -> File:
    """What `extends`, an image or a data table's `file` names. A game's variant may name what lies with the game."""
    own = (_game_above(disk, file.absolute()) or file.absolute()).parent
    if is_path(name):
        folders = (file.parent, home() / "rulesets")
        near, at_home = (shared(disk, folder / name.replace("\\", "/"), [own], place) for folder in folders)
        return at_home if not near.exists() and at_home.exists() else near
    files = disk.yaml_files([file.parent, own], ["*"]) + disk.yaml_files(rule_folders())
    others = [path for path in files if path.stem == name and real(path) != real(file)]
    return shared(disk, by_name(name, phrase("noun_game_or_variant"), others or files, place), [own], place)


def moved_here(file: File) -> File:
    """A save may hold another machine's path to a file that this machine has among its rulesets."""
    _, mark, tail = str(file.path).replace("\\", "/").rpartition("/rulesets/")
    if not mark or file.exists():
        return file
    here = (shared(file.disk, folder / tail, [], file.named_at) for folder in rule_folders()[:2])
    return next((each for each in here if each.exists()), file)


class Names:
    """Finds games, or one game's variants, by a name or a typed path. It looks through the folders once."""

    def __init__(self, disk: Disk, game: Path | None = None) -> None:
        self.disk, self.game = disk, game

    @cached_property
    def paths(self) -> dict[str, Path]:
        """A game's own variants come first, also the user's for a shipped game, so two games can each have one name."""
        own = [companions(self.game), home() / "rulesets" / self.game.stem] if self.game else []
        folders = [*(folder / "variants" for folder in own), *rule_folders()]
        paths: dict[str, Path] = {}
        for path in self.disk.yaml_files(folders) + self.disk.yaml_files([Path()], ["*"]):
            paths.setdefault(path.stem, path)
        return paths

    def file(self, name: str) -> File:
        typed = File(typed_path(name), self.disk)
        if not is_path(name):
            if path := self.paths.get(composed(name)):
                return found(self.disk, path)
            if not typed.exists():
                raise unknown(phrase("noun_variant" if self.game else "noun_game"), name, self.paths, None)
        return typed

    def portable(self, file: File) -> str:
        """What a save calls a file: a shipped one by its id, so that it is found on any machine."""
        path = file.real_path()
        is_shipped = path.is_relative_to(real(shipped("rulesets")))
        if is_shipped and path.stem in self.paths and real(self.paths[path.stem]) == path:
            return path.stem
        return str(file.path.absolute())

    def check_not_hidden(self, path: Path) -> None:
        other = self.paths.get(path.stem, path)
        if real(other) != real(path):
            raise error("name_hidden", Place(display_name(path)), stem=path.stem, other=display_name(other))


def main_file(disk: Disk, path: Path) -> Path:
    """Parts, examples, translations, tables and images belong to the rules in whose folder they lie."""
    if path.parent.name == "variants" and is_yaml(path):
        return path
    for folder in path.parents:
        if folder in rule_folders():
            break
        if main := _rules_of(disk, folder):
            return main
    return path


def rules_file(disk: Disk, path: Path) -> RulesFile:
    """Empty if it cannot be read."""
    with suppress(AutomaError):
        return RulesFile.read(path.name, found(disk, path).read_text())
    return RulesFile.saying()


def _parent(disk: Disk, path: Path) -> Path | None:
    """The rules that these extend, or these if they extend none. None if that cannot be told."""
    if path.parent == shipped("rulesets"):
        return path
    with suppress(AutomaError):
        if "extends" not in found(disk, path).read_text():  # a ruleset takes long to parse
            return path
        extends = rules_file(disk, path).text("extends")
        return named_by(disk, path, extends, None).path if extends else path
    return None


def game_of(disk: Disk, path: Path) -> str:
    """The game in whose folder a file lies or, for a variant that lies apart, the one that it extends."""
    rules = main = main_file(disk, path)
    for _ in range(limits.EXTENDS_DEPTH + 1):
        if game := _game_above(disk, rules):
            return game.stem
        parent = _parent(disk, rules)
        if parent == rules and rules.parent.name != "variants":
            return rules.stem
        if parent is None or parent == rules:
            break
        rules = parent
    return main.parent.parent.name if main.parent.name == "variants" else main.stem


def variants_by_game(disk: Disk) -> dict[str, list[str]]:
    """The ids of all that can be found by name, sound or not."""
    paths = disk.yaml_files(rule_folders())
    owned = [(game_of(disk, path), path.stem) for path in paths]
    games: dict[str, list[str]] = {game: [] for game, name in owned if game == name}
    for game, name in owned:
        if game != name and game in games:
            games[game].append(name)
    return games
