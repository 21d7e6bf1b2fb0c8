"""Where rulesets, variants and their companions live, and which of them a file may name."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..faults import Place, error, unknown

PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """A wheel holds `rulesets` and `schema` inside the package, and a checkout beside it."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def home() -> Path:
    if chosen := os.environ.get("AUTOMA_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("automa", appauthor=False)


def rule_folders() -> list[Path]:
    return [shipped("rulesets"), home() / "rulesets", home()]


def companions(path: Path) -> Path:
    """The folder of a file's variants, examples and translations: `game.yaml` has `game/`."""
    return path.parent / path.stem


def own_folder(path: Path) -> Path:
    """A game's variants belong with the game: the own folder of `game/variants/x.yaml` is that of `game.yaml`."""
    game = path.parent.parent
    is_a_games = path.parent.name == "variants" and any(os.path.isfile(f"{game}{end}") for end in (".yaml", ".yml"))
    return game.parent if is_a_games else path.parent


def yaml_files(folders: Iterable[Path], patterns: Iterable[str] = ("*", "variants/*", "*/variants/*")) -> list[Path]:
    found = []
    for folder in folders:
        for pattern in patterns:
            try:
                found += sorted(path for path in folder.glob(pattern + ".y*ml") if path.suffix in (".yaml", ".yml"))
            except OSError:
                continue
    return found


def is_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def by_name(name: str, kind: str, files: list[Path], place: Place | None) -> Path:
    for path in files:
        if path.stem == name:
            return path
    raise unknown(kind, name, dict.fromkeys(path.stem for path in files), place)


def typed(name: str, kind: str, first: Iterable[Path] = ()) -> Path:
    """A name or a path from the command line, which may point anywhere."""
    if not is_path(name):
        files = yaml_files([*first, *rule_folders()]) + yaml_files([Path()], ["*"])
        if any(path.stem == name for path in files) or not os.path.exists(name):
            return by_name(name, kind, files, None)
    return existing(name)


def existing(name: str) -> Path:
    if not os.path.exists(os.path.expanduser(name)):
        raise error("no_file", name=name)
    return Path(os.path.expanduser(name))


def confined(path: Path, folders: Iterable[Path], place: Place | None) -> Path:
    """A file that another file names. Links are followed first, so that none leads out."""
    try:
        real = Path(os.path.realpath(path))
    except ValueError:
        raise error("no_file", place, name=path.name) from None
    if not any(real.is_relative_to(os.path.realpath(folder)) for folder in [*folders, *rule_folders()]):
        raise error("outside", place, name=path.name, folder=home() / "rulesets")
    if not os.path.exists(real):
        raise error("no_file", place, name=path.name)
    return path


def named_by(file: Path, name: str, place: Place | None) -> Path:
    """What `extends` or a data table's `file` names, from within `file`."""
    own = own_folder(file.absolute())
    if is_path(name):
        beside, at_home = (folder / name.replace("\\", "/") for folder in (file.parent, home() / "rulesets"))
        return confined(at_home if os.path.exists(at_home) and not os.path.exists(beside) else beside, [own], place)
    files = yaml_files([file.parent, own], ["*"]) + yaml_files(rule_folders())
    others = [path for path in files if os.path.realpath(path) != os.path.realpath(file)]
    found = by_name(name, "game or variant", others if any(path.stem == name for path in others) else files, place)
    return confined(found, [own], place)
