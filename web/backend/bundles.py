"""Files that travel together: which of them are rulesets and variants, and what belongs to each."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from interpreter.core import limits
from interpreter.core.faults import AutomaError, Place, Report, error
from interpreter.core.reading import bounds, search_paths
from interpreter.core.reading.document import Node
from interpreter.core.reading.files import as_text
from interpreter.core.reading.yaml_reader import read_yaml

from . import archives

TOP_LINE = re.compile(r"^(format|id|extends|flow|texts|examples)\s*:[ \t\"']*([^\s\"'#]*)", re.MULTILINE)


class Mention(NamedTuple):
    """`node` names the file `target`, as seen from the folder of the file `seen_from`."""

    node: Node
    target: str
    seen_from: str


def stem(name: str) -> str:
    return PureWindowsPath(name).stem  # it may have either kind of slash


def companions(name: str) -> str:
    """What the names of a file's variants, examples and translations begin with."""
    return posixpath.splitext(name)[0] + "/"


def is_yaml(name: str) -> bool:
    return name.lower().endswith(search_paths.YAML_ENDINGS)


class Bundle:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self._folded = {name.casefold(): name for name in files}
        self._documents: dict[str, Node] = {}

    @classmethod
    def from_outside(cls, files: Mapping[str, bytes], place: Place) -> "Bundle":
        """Reading and checking rules takes time, so there is a limit to how much of it a stranger can ask for."""
        bounds.PACKED_RULES_BYTES.check(sum(len(content) for name, content in files.items() if is_yaml(name)), place)
        bundle = cls(files)
        bounds.PACKED_RULES.check(len(bundle.rules), place)
        return bundle

    def document(self, name: str) -> Node:
        if name not in self._documents:
            self._documents[name] = self._read(name) if is_yaml(name) else Node(None)
        return self._documents[name]

    def _read(self, name: str) -> Node:
        """Of a file that is no sound YAML, as much as says what it was meant to be."""
        text = ""
        try:
            text = as_text(self.files[name][: limits.FILE_BYTES], Place(name))
            return read_yaml(name, text, Report())
        except AutomaError:
            return Node.of({"format": ""} | dict(reversed(TOP_LINE.findall(text))))

    def mentions(self, name: str, main: str) -> Iterator[Mention]:
        """The tables, images and parts that one of the files of the rules `main` names."""
        document = self.document(name)
        for node in document.walk():
            if isinstance(node.value, str) and node is not document["extends"] and "." in node.value:
                for seen_from in (name, main):
                    if target := self._named(node.value, seen_from):
                        yield Mention(node, target, seen_from)
                        break

    def _named(self, path: str, seen_from: str) -> str | None:
        joined = posixpath.join(posixpath.dirname(seen_from), path.replace("\\", "/"))
        return self._folded.get(posixpath.normpath(joined).casefold())

    @cached_property
    def rules(self) -> list[str]:
        """The rulesets and variants."""
        documents = list(filter(is_yaml, self.files))
        parts = {each.target for name in documents for each in self.mentions(name, name) if each.target != name}
        folders = tuple(map(companions, documents))

        def is_rules(name: str) -> bool:
            keys = set(self.document(name).keys())
            if "extends" in keys or posixpath.basename(posixpath.dirname(name)) == "variants":
                return True
            if name in parts or name.startswith(folders) or (keys & {"texts", "examples"} and "id" not in keys):
                return False
            return len(documents) == 1 or bool(keys & {"format", "id", "flow"})

        return sorted(filter(is_rules, documents))

    def is_variant(self, main: str) -> bool:
        return "extends" in self.document(main)

    def id_of(self, main: str) -> str:
        """As a file's name can hold it."""
        wanted = self.document(main)["id"].text or stem(main)
        return re.sub(r"[^\w-]+", "-", wanted)[:80].strip("-") or "rules"

    def parent(self, main: str) -> str | None:
        """The rules that it extends, if they are here. The nearest of that name wins."""
        extends = self.document(main)["extends"].text
        others = [name for name in self.rules if name != main]
        if (by_path := self._named(extends, main)) in others:
            return by_path
        named = [name for name in others if extends and stem(extends) in (stem(name), self.id_of(name))]
        return max(named, key=lambda name: len(posixpath.commonprefix([name, main])), default=None)

    def line_of(self, main: str) -> list[str]:
        """These rules, and then those here that they extend."""
        line = [main]
        while (parent := self.parent(line[-1])) and parent not in line:
            line.append(parent)
        return line

    def variants_of(self, main: str) -> list[str]:
        return [name for name in self.rules if main in self.line_of(name)[1:]]

    def stand_ins(self, main: str) -> str | None:
        """Its variant for unattended play, if that is here."""
        wanted = self.document(main)["unattended"].text
        return next((name for name in self.variants_of(main) if stem(name) == wanted), None)

    def files_of(self, main: str) -> list[str]:
        """The file itself, its companions but for variants, and every file that these name."""
        folder = companions(main)
        others = (folder + "variants/", *(companions(name) for name in self.rules if name.startswith(folder)))
        own = [name for name in self.files if name.startswith(folder) and not name.startswith(others)]
        found = [main, *(name for name in own if name not in self.rules and not name.endswith(archives.SAVES))]
        for name in found:  # it grows on the way
            named = dict.fromkeys(each.target for each in self.mentions(name, main))
            found += [target for target in named if target not in found and target not in self.rules]
        return found

    def chief(self, as_variant: bool = False) -> list[str]:
        """What the bundle is for: its rulesets, or else the variants that no other builds on."""
        games = [name for name in self.rules if not self.is_variant(name)]
        if games and not as_variant:
            return games
        needed = {*games, *map(self.parent, self.rules), *map(self.stand_ins, games)}
        return [name for name in self.rules if name not in needed]


def rules_in_zip(name: str, as_variant: bool = False) -> str:
    """For the terminal: unpacks a zip where a save can find it again, and gives the path of its rules."""
    file = search_paths.typed_path(name)
    content, place = file.read_bytes(limits.ZIP_BYTES), Place(file.name)
    bundle = Bundle.from_outside(archives.from_zip(content, place), place)
    chief = bundle.chief(as_variant)
    if len(chief) != 1:
        raise error("zip_needs_unpacking", place, kind="variant" if as_variant else "game", count=len(chief))
    folder = search_paths.home() / ".unpacked" / sha256(content).hexdigest()[:16]
    try:
        for each, its_content in bundle.files.items():
            _put(folder / each, its_content)
    except OSError as problem:
        raise error("unwritable", Place(str(folder)), reason=problem.strerror) from None
    return str(folder / chief[0])


def _put(path: Path, content: bytes) -> None:
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
