"""Where rules from outside go among the user's files.

A ruleset is `ID.yaml` and a variant `GAME/variants/ID.yaml`. All else that either needs lies in a folder of its name,
so no two of them share a file.
"""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from interpreter.core.faults import Place
from interpreter.core.reading import given, owners, search_paths
from interpreter.core.reading.document import Node
from interpreter.core.reading.files import File, as_text

from . import own_files
from .bundles import Bundle, companions, stem
from .choosing import is_shipped_game
from .fault_views import file_name

Outcome = Literal["new", "known", "replaces", "renamed"]


@dataclass(frozen=True)
class Placed:
    """`origins` gives the name in the bundle of each of `files`, of which the rules themselves come first."""

    id: str
    game: str
    file: str
    outcome: Outcome
    files: dict[str, bytes]
    origins: dict[str, str]


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    return all(given.is_file(folder / name) and File(folder / name).read_bytes() == files[name] for name in files)


def _is_like(holder: Path, game: str | None) -> bool:
    """A ruleset too, or a variant of the same game."""
    return owners.game_of(holder) == (game or holder.stem) and holder.stem != game


def _edited(content: bytes, edits: list[tuple[Node, str]]) -> bytes:
    """Other texts in the place of some values. Comments and line numbers stay as they are."""
    edits = [(node, text) for node, text in edits if node and node.text != text]
    if not any(node.source.lines for node, _ in edits):
        return content
    lines = as_text(content, Place("")).split("\n")
    for node, text in sorted(edits, key=lambda edit: -edit[0].column):
        line, at = lines[node.line - 1], node.column - 1
        lines[node.line - 1] = line[:at] + line[at:].replace(node.text, text, 1)
    return "\n".join(lines).encode()


class Placing:
    """With `replacing`, rules take the place of the user's own of that id. Otherwise they get another id."""

    def __init__(self, bundle: Bundle, replacing: bool) -> None:
        self.bundle = bundle
        self.replacing = replacing
        self.own = search_paths.home() / "rulesets"
        self.found = search_paths.yaml_files(search_paths.rule_folders())
        self.placed: dict[str, Placed] = {}
        for main in sorted(bundle.rules, key=lambda name: len(bundle.line_of(name))):
            self.placed[main] = self._place(main)

    def _game_of(self, main: str) -> str | None:
        if not self.bundle.is_variant(main):
            return None
        if parent := self.placed.get(self.bundle.parent(main) or ""):
            return parent.game
        wanted = stem(self.bundle.document(main)["extends"].text)
        return next((owners.game_of(path) for path in self.found if path.stem == wanted), "unknown")

    def _place(self, main: str) -> Placed:
        game = self._game_of(main)
        replacement = None  # it waits, since these very rules may be here under a later id
        for id_ in search_paths.numbered_names(self.bundle.id_of(main)):
            if id_ == "variants":
                continue
            name = f"{game}/variants/{id_}.yaml" if game else f"{id_}.yaml"
            holder = self._holder(id_, game)
            is_its_like = holder is not None and _is_like(holder, game)
            if holder and is_its_like:
                name = file_name(str(holder))
            files, origins = self._moved(main, name, id_)
            if any(name in other.files or id_ == other.game for other in self.placed.values()):
                continue
            is_first_choice = id_ == self.bundle.id_of(main)
            may_replace = self.replacing and is_first_choice
            is_free = id_ not in own_files.used_ids and not any(given.exists(self.own / each) for each in files)
            if holder is None and (is_free or may_replace):
                return replacement or Placed(
                    id_, game or id_, name, "new" if is_first_choice else "renamed", files, origins
                )
            if holder and is_its_like and self._is_known(main, holder, files):
                return Placed(id_, game or id_, name, "known", {}, {})
            if holder and is_its_like and may_replace and holder.is_relative_to(self.own):
                replacement = Placed(id_, game or id_, name, "replaces", files, origins)
        raise AssertionError("there is no end to the ids")

    def _holder(self, id_: str, game: str | None) -> Path | None:
        """The file that this id leads to, or that would be hidden by it."""
        holders = [path for path in self.found if path.stem == id_]
        if game and not is_shipped_game(game):
            # The user's own game finds its variants first, so they may have the names of other games' variants.
            holders = [path for path in holders if owners.game_of(path) in (game, id_)]
        return max(holders, key=lambda path: _is_like(path, game), default=None)

    def _is_known(self, main: str, holder: Path, moved: Mapping[str, bytes]) -> bool:
        folder = posixpath.dirname(main) or "."
        beside = {posixpath.relpath(name, folder): self.bundle.files[name] for name in self.bundle.files_of(main)[1:]}
        is_nearby = not any(name.startswith("..") for name in beside)
        as_it_came = {holder.name: self.bundle.files[main], **beside}
        parent = self.bundle.parent(main)
        has_same_parent = not parent or parent not in self.placed or self.placed[parent].id == self.bundle.id_of(parent)
        return (is_nearby and has_same_parent and _holds(holder.parent, as_it_came)) or _holds(self.own, moved)

    def _moved(self, main: str, new_main: str, id_: str) -> tuple[dict[str, bytes], dict[str, str]]:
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
                (each.node, posixpath.relpath(names[each.target], posixpath.dirname(names[each.seen_from]) or "."))
                for each in bundle.mentions(name, main)
                if each.target in names
            ]
            files[new_name] = _edited(bundle.files[name], edits + (self._renamed(main, id_) if name == main else []))
        return files, {new_name: name for name, new_name in names.items()}

    def _renamed(self, main: str, id_: str) -> list[tuple[Node, str]]:
        """Rules are found by their ids here, whatever their files were called."""
        document = self.bundle.document(main)
        edits = [(document["id"], id_)] if id_ != self.bundle.id_of(main) else []
        if parent := self.placed.get(self.bundle.parent(main) or ""):
            edits.append((document["extends"], parent.id))
        elif any(path.stem == stem(document["extends"].text) for path in self.found):
            edits.append((document["extends"], stem(document["extends"].text)))
        if stand_ins := self.bundle.stand_ins(main):
            edits.append((document["unattended"], self.bundle.id_of(stand_ins)))
        return edits
