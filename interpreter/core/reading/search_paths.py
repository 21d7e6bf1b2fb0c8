"""Where rulesets, variants and their companions live, and which of them a file may name."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from ..faults import Place, error, unknown
from . import given
from .files import File

YAML_ENDINGS = (".yaml", ".yml")
PACKAGE = Path(__file__).resolve().parents[2]
USUAL_PLACES = ("*", "variants/*", "*/variants/*")
# What systems, editors and syncing programs leave beside a file.
SIDE_FILE = re.compile(
    r"^[.~#]|~$|^__MACOSX$|^(Thumbs\.db|desktop\.ini)$|\.(bak|tmp|swp|orig|rej|old|part|crdownload)$|:Zone\.Identifier$"
    r"|\.sync-conflict-|_conflict-\d|\(.*(conflict|konflikt|conflit).*\)|_(BACKUP|BASE|LOCAL|REMOTE)_\d+\.",
    re.IGNORECASE,
)
COPY = re.compile(r"(?:Copy of )?(.+?)(?: - \w+| cop(?:y|ia|ie)| Kopie)?(?: ?\(\d+\)| \d+| \(\w* ?copy\))?")


def shipped(folder: str) -> Path:
    """A wheel holds `rulesets` and `schema` inside the package, and a checkout beside it."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def home() -> Path:
    if chosen := os.environ.get("AUTOMA_HOME"):
        return path_to_write(chosen)
    from platformdirs import user_data_path

    return user_data_path("automa", appauthor=False)


def rule_folders() -> list[Path]:
    return [shipped("rulesets"), home() / "rulesets", home()]


def with_files(files: Mapping[str, bytes]) -> AbstractContextManager[None]:
    """Meanwhile these are the user's rules folder, and only the shipped rules are read from the disk."""
    return given.in_place_of(home() / "rulesets", files, shipped("rulesets"))


def companions(path: Path) -> Path:
    """The folder of a file's variants, examples and translations: `game.yaml` has `game/`."""
    return path.parent / path.stem


def own_folder(path: Path) -> Path:
    """A game's variants belong with the game: the own folder of `game/variants/x.yaml` is that of `game.yaml`."""
    game = path.parent.parent
    is_a_games = path.parent.name == "variants" and any(given.is_file(Path(f"{game}{end}")) for end in YAML_ENDINGS)
    return game.parent if is_a_games else path.parent


def listed(folders: Iterable[Path], patterns: Iterable[str]) -> list[Path]:
    """What the folders hold, but for side files."""
    kept = []
    for folder in folders:
        for pattern in patterns:
            try:
                paths = given.glob(folder, pattern)
            except OSError:
                continue
            depth = len(folder.parts)
            kept += [path for path in paths if not any(map(SIDE_FILE.search, path.parts[depth:]))]
    return kept


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_ENDINGS


def yaml_files(folders: Iterable[Path], patterns: Iterable[str] = USUAL_PLACES) -> list[Path]:
    return list(filter(is_yaml, listed(folders, [pattern + ".[yY]*" for pattern in patterns])))


def shared(path: Path, folders: Iterable[Path], place: Place | None = None) -> File:
    """A file that another file names: it must lie in one of these folders, or among the rulesets."""
    return File(path, (*folders, shipped("rulesets"), home(), home() / "rulesets"), place)


def companion(path: Path, of: Path, place: Place | None = None) -> File:
    """A file that is read because it lies beside the rules `of`, which may themselves be a link."""
    return shared(path, [of.parent, companions(given.real(of))], place)


def beside(rules: Path, folder: str, place: Place | None = None) -> list[File]:
    """The `variants` or `translations` of a file of rules."""
    return [companion(path, rules, place) for path in yaml_files([companions(rules) / folder], ["*"])]


def translations(rules: Path, place: Place | None = None) -> list[File]:
    """`de - Copy.yaml` beside `de.yaml` is no language."""
    files = beside(rules, "translations", place)
    stems = {file.path.stem for file in files}
    copies = {stem for stem in stems if (name := COPY.fullmatch(stem)) and name[1] != stem and name[1] in stems}
    return [file for file in files if file.path.stem not in copies]


def found(path: Path) -> File:
    """A file that a search by name came upon. A game's variants came with the game, so they may not lead out."""
    if path.parent.name != "variants" or own_folder(path) == path.parent:
        return File(path)
    games = (Path(f"{path.parent.parent}{end}") for end in YAML_ENDINGS)
    return companion(path, next(filter(given.is_file, games)))


def is_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def by_name(name: str, kind: str, files: list[Path], place: Place | None) -> Path:
    for path in files:
        if path.stem == name:
            return path
    raise unknown(kind, name, dict.fromkeys(path.stem for path in files), place)


class Names:
    """Finds rules by a name or a path from the command line, which may point anywhere. Looks through folders once."""

    def __init__(self, kind: str, first: Iterable[Path] = ()) -> None:
        self.kind = kind
        self.first = list(first)

    @cached_property
    def paths(self) -> dict[str, Path]:
        paths: dict[str, Path] = {}
        for path in yaml_files([*self.first, *rule_folders()]) + yaml_files([Path()], ["*"]):
            paths.setdefault(path.stem, path)
        return paths

    def file(self, name: str) -> File:
        if not is_path(name):
            if path := self.paths.get(given.composed(name)):
                return found(path)
            if not typed_path(name).exists():
                raise unknown(self.kind, name, self.paths, None)
        return typed_path(name)

    def portable(self, file: File) -> str:
        """What a save calls a file: a shipped one by its id, so that it is found on any machine."""
        real = file.real_path()
        is_shipped = real.is_relative_to(os.path.realpath(shipped("rulesets")))
        if is_shipped and real.stem in self.paths and given.real(self.paths[real.stem]) == real:
            return real.stem
        return str(file.path.absolute())


def variant_names(game: Path) -> Names:
    """A game's own variants come first, also the user's for a shipped game, so two games can each have one name."""
    return Names("variant", [companions(game) / "variants", home() / "rulesets" / game.stem / "variants"])


def typed_path(name: str) -> File:
    with suppress(ValueError):  # no user has such a name, and no file
        name = os.path.expanduser(name)
    return File(Path(name))


def path_to_write(name: str) -> Path:
    """A `~` that stands for no home folder is refused, or it would become a folder's name."""
    try:
        os.lstat(name)
    except ValueError:
        raise error("impossible_name", name=ascii(name)) from None
    except OSError:
        pass  # it need not exist yet
    if name.startswith("~") and os.path.expanduser(name) == name:
        raise error("no_such_home", name=name)
    return given.as_stored(typed_path(name).path)


def existing(name: str) -> Path:
    file = typed_path(name)
    file.real_path()
    return given.as_stored(file.path)


def named_by(file: Path, name: str, place: Place | None) -> File:
    """What `extends` or a data table's `file` names, from within `file`."""
    own = own_folder(file.absolute())
    if is_path(name):
        folders = (file.parent, home() / "rulesets")
        near, at_home = (shared(folder / name.replace("\\", "/"), [own], place) for folder in folders)
        return at_home if not near.exists() and at_home.exists() else near
    files = yaml_files([file.parent, own], ["*"]) + yaml_files(rule_folders())
    others = [path for path in files if path.stem == name and given.real(path) != given.real(file)]
    return shared(by_name(name, "game or variant", others or files, place), [own], place)


def moved_here(file: File) -> File:
    """A save may hold another machine's path to a file that this machine has among its rulesets."""
    _, mark, tail = str(file.path).replace("\\", "/").rpartition("/rulesets/")
    if not mark or file.exists():
        return file
    here = (shared(folder / tail, [], file.named_at) for folder in (shipped("rulesets"), home() / "rulesets"))
    return next((each for each in here if each.exists()), file)


def numbered_names(name: str, joiner: str = "-") -> Iterator[str]:
    """`name`, `name-2` and so on without end, for taking the first that is free."""
    yield name
    yield from (f"{name}{joiner}{number}" for number in count(2))
