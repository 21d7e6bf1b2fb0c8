"""Where rules from outside go among the user's files.

A ruleset is `ID.yaml` and a variant `GAME/variants/ID.yaml`. All else that either needs lies in a folder of its name,
so no two of them share a file.
"""

import posixpath
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from interpreter.authoring import search_paths
from interpreter.authoring.bundles import Bundle, companions, stem
from interpreter.authoring.files import File, as_text, home, numbered_names, with_texts
from interpreter.core.faults import Place
from interpreter.core.reading.spans import Span

from . import own_files
from .choosing import is_shipped_game
from .fault_views import file_name

Outcome = Literal["new", "known", "replaces", "renamed"]


class Placed(NamedTuple):
    """`origins` gives the name in the bundle of each of `files`, of which the rules themselves come first."""

    id: str
    game: str
    file: str
    outcome: Outcome
    files: dict[str, bytes]
    origins: dict[str, str]


def _with_texts(content: bytes, edits: list[tuple[Span, str]]) -> bytes:
    """A file that needs no edit keeps its bytes."""
    edits = [(old, new) for old, new in edits if old.file and old.written not in ("", new)]
    return with_texts(as_text(content, Place("")), edits).encode() if edits else content


class Placing:
    """With `replacing`, rules take the place of the user's own of that id. Otherwise they get another id."""

    def __init__(self, bundle: Bundle, replacing: bool) -> None:
        self.bundle = bundle
        self.replacing = replacing
        self.own, self.disk = home() / "rulesets", own_files.disk()
        self.found = self.disk.yaml_files(search_paths.rule_folders())
        self.placed: dict[str, Placed] = {}
        for main in sorted(bundle.rules, key=lambda name: len(bundle.line_of(name))):
            self.placed[main] = self._place(main)

    def _game_of(self, main: str) -> str | None:
        """None for a ruleset."""
        if not self.bundle.is_variant(main):
            return None
        if parent := self.placed.get(self.bundle.parent(main) or ""):
            return parent.game
        wanted = stem(self.bundle.document(main).text("extends"))
        return next((search_paths.game_of(self.disk, path) for path in self.found if path.stem == wanted), "unknown")

    def _place(self, main: str) -> Placed:
        """Tries `ID`, `ID-2` and so on, until one is free or leads to these very rules."""
        game, wanted = self._game_of(main), self.bundle.id_of(main)
        replacement = None  # it waits, since these very rules may be here under a later id
        for id_ in numbered_names(wanted):
            file = f"{game}/variants/{id_}.yaml" if game else f"{id_}.yaml"
            if namesake := self._namesake(id_, game):
                file = file_name(str(namesake))
            is_given_out = any(file in other.files or id_ == other.game for other in self.placed.values())
            if id_ == "variants" or is_given_out or (namesake and not self._is_same_kind(namesake, game)):
                continue
            files, origins = self._files_under(main, file, id_)
            placed = Placed(id_, game or id_, file, "new" if id_ == wanted else "renamed", files, origins)
            may_replace = self.replacing and id_ == wanted
            if namesake is None:
                was_used = id_ in own_files.used_ids or any(self.disk.exists(self.own / each) for each in files)
                if may_replace or not was_used:
                    return replacement or placed
            elif self._is_known(main, namesake, files):
                return placed._replace(outcome="known", files={}, origins={})
            elif may_replace and namesake.is_relative_to(self.own):
                replacement = placed._replace(outcome="replaces")
        raise AssertionError("there is no end to the ids")

    def _namesake(self, id_: str, game: str | None) -> Path | None:
        """The file that this id leads to, or that would be hidden by it."""
        namesakes = [path for path in self.found if path.stem == id_]
        if game and not is_shipped_game(game):
            # The user's own game finds its variants first, so they may have the names of other games' variants.
            namesakes = [path for path in namesakes if search_paths.game_of(self.disk, path) in (game, id_)]
        return max(namesakes, key=lambda path: self._is_same_kind(path, game), default=None)

    def _is_same_kind(self, namesake: Path, game: str | None) -> bool:
        """Whether it is a variant of that game or, with no game, a ruleset."""
        return search_paths.game_of(self.disk, namesake) == (game or namesake.stem) and namesake.stem != game

    def _has_all(self, folder: Path, files: Mapping[str, bytes]) -> bool:
        paths = {folder / name: content for name, content in files.items()}
        return all(self.disk.is_file(path) and File(path, self.disk).read_bytes() == paths[path] for path in paths)

    def _is_known(self, main: str, namesake: Path, moved: Mapping[str, bytes]) -> bool:
        """Whether the namesake is these rules, either as they came or as they would be kept."""
        folder = posixpath.dirname(main) or "."
        beside = {posixpath.relpath(name, folder): self.bundle.files[name] for name in self.bundle.files_of(main)[1:]}
        is_nearby = not any(name.startswith("..") for name in beside)
        as_it_came = {namesake.name: self.bundle.files[main], **beside}
        parent = self.bundle.parent(main)
        has_same_parent = not parent or parent not in self.placed or self.placed[parent].id == self.bundle.id_of(parent)
        if is_nearby and has_same_parent and self._has_all(namesake.parent, as_it_came):
            return True
        return self._has_all(self.own, moved)

    def _files_under(self, main: str, new_main: str, id_: str) -> tuple[dict[str, bytes], dict[str, str]]:
        """Its files by their new names, with the paths in them rewritten, and the old name of each."""
        bundle, names = self.bundle, {main: new_main}
        for name in bundle.files_of(main)[1:]:
            inner = name.removeprefix(companions(main))
            if inner == name:
                near = posixpath.relpath(name, posixpath.dirname(main) or ".")
                inner = "beside/" + near.replace("../", "up/")
            names[name] = companions(new_main) + inner
        files = {}
        for name, new_name in names.items():
            edits = [
                (each.name, posixpath.relpath(names[each.target], posixpath.dirname(names[each.seen_from]) or "."))
                for each in bundle.mentions(name, main)
                if each.target in names
            ]
            if name == main:
                edits += self._new_ids(main, id_)
            files[new_name] = _with_texts(bundle.files[name], edits)
        return files, {new_name: name for name, new_name in names.items()}

    def _new_ids(self, main: str, id_: str) -> list[tuple[Span, str]]:
        """Rules are found by their ids here, whatever their files were called."""
        document = self.bundle.document(main)
        edits = [(document.at("id"), id_)] if id_ != self.bundle.id_of(main) else []
        if parent := self.placed.get(self.bundle.parent(main) or ""):
            edits.append((document.at("extends"), parent.id))
        elif any(path.stem == stem(document.text("extends")) for path in self.found):
            edits.append((document.at("extends"), stem(document.text("extends"))))
        if stand_ins := self.bundle.stand_ins(main):
            edits.append((document.unattended, self.bundle.id_of(stand_ins)))
        return edits
