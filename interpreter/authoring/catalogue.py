"""The games that are at hand, their variants, levels and languages, and the files that cannot be used."""

from dataclasses import dataclass, field
from pathlib import Path

from ..core.faults import Fault
from ..core.loading import load_rules
from ..core.reading import owners, search_paths
from ..core.reading.document import Node
from ..core.reading.survey import survey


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
class Catalogue:
    """Each of the user's files is in exactly one of these."""

    games: dict[str, ListedGame]
    other_variants: list[Variant]  # their game is not among the games
    unusable: dict[Path, Fault]


def search(loading: bool = False) -> Catalogue:
    """Reading a file shows many faults. `loading` the user's own shows the rest, and takes longer."""
    found = survey(load_rules) if loading else survey()
    games: dict[str, ListedGame] = {}
    variants = []
    for path, document in found.documents.items():
        if "flow" in document:
            games.setdefault(path.stem, _game(path, document))
        else:
            variants.append(Variant(path.stem, path, document["extends"].text, document["about"].text.strip()))
    return Catalogue(games, _share_out(variants, games), found.unusable)


def _game(path: Path, document: Node) -> ListedGame:
    codes = {file.path.stem for file in search_paths.translations(path)}
    title, default_level = document["title"].text or path.stem, document["default_level"].text or None
    return ListedGame(
        path.stem, path, title, list(document["levels"].keys()), default_level, ["en", *sorted(codes - {"en"})]
    )


def _share_out(variants: list[Variant], games: dict[str, ListedGame]) -> list[Variant]:
    """Gives those left over."""
    left_over: list[Variant] = []
    for variant in variants:
        game = games.get(owners.game_of(variant.path))
        (game.variants if game else left_over).append(variant)
    return left_over


def variants_of(game: Path) -> list[Path]:
    """Those that came with it. The game may lie anywhere."""
    return [file.path for file in search_paths.beside(game, "variants")]
