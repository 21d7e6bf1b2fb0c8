"""`automa new`: files to start from. Nothing is ever overwritten."""

import os
import re
import sys
from pathlib import Path

from ..core.checker.value_codec import encode
from ..core.faults import AutomaError, Place, Report, error, reason_of
from ..core.reading import images
from ..core.reading.files import RulesFile
from ..core.reading.merge import Selection
from ..core.reading.schema import schema, shipped
from ..core.reading.spans import Span
from ..core.reading.yaml_writer import as_yaml
from ..core.tree.rules import GridRow, Rung, TableRow
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Map, Record
from ..words.wording import ENGLISH, Wording
from . import search_paths
from .files import (
    DISK,
    YAML_ENDINGS,
    Disk,
    File,
    as_stored,
    composed,
    display_name,
    is_yaml,
    numbered_names,
    path_to_write,
    real,
    with_texts,
)
from .gathering import load_rules, part_file

COPIED = (*YAML_ENDINGS, ".csv", ".xlsx", *images.ENDINGS)
OUR_SENTENCE = re.compile(r"(?m)new_file_(\w+)$")
SCHEMA_LINE = re.compile(r"# yaml-language-server: \$schema=.*?(\w+)\.schema\.json\n")
# Windows keeps these names for devices, with any ending and in any folder, and these marks for itself.
NOT_ON_WINDOWS = re.compile(r'^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)|[<>:"|?*]', re.IGNORECASE)


def draft(
    name: str, extends: str | None, copy: str | None, disk: Disk = DISK, wording: Wording = ENGLISH
) -> dict[Path, bytes]:
    """The new files, the main one first."""
    path = path_to_write(name if name.endswith(YAML_ENDINGS) else name + ".yaml")
    path = path.with_name(composed(path.name))
    if not re.fullmatch(schema("ruleset")["properties"]["id"]["pattern"], path.stem) or not path.stem[0].isalpha():
        raise error("bad_name", name=path.stem)
    for part in path.parts[bool(path.anchor) :] if sys.platform == "win32" else ():
        if NOT_ON_WINDOWS.search(part):
            raise error("not_on_windows", name=part)
    taken = {each.stem for each in disk.yaml_files(search_paths.rule_folders())}
    if path.stem in taken and not os.path.lexists(as_stored(path)):
        raise error("name_in_use", name=path.stem)
    if copy:
        return _Copy(disk, load_rules(Selection(copy), disk), path).files()
    if extends:
        rules = load_rules(Selection(extends), disk)
        parent = extends if extends in taken else _way_to(disk, rules, path.parent)
        kind, text = "variant", _variant(rules, parent)
    else:
        kind, text = "ruleset", Path(__file__).with_name("first_ruleset.yaml").read_text("utf-8")
    head = [
        f"# new_file_{kind}",
        f"#   automa check {path.name}      new_file_check",
        f"#   automa show {path.name}       new_file_show",
        f"#   automa play {path.name}",
    ]
    text = OUR_SENTENCE.sub(lambda found: wording.phrase(f"new_file_{found[1]}"), "\n".join([*head, text]))
    return {path: (_schema_line(kind) + text.replace("id: NAME", f'id: "{path.stem}"', 1)).encode()}


def write(files: dict[Path, bytes]) -> None:
    for each in files:
        if os.path.lexists(as_stored(each)):
            raise error("file_exists", Place(display_name(each)))
    for each, content in files.items():
        try:
            each.parent.mkdir(parents=True, exist_ok=True)
            with each.open("xb") as file:
                file.write(content)
        except OSError as problem:
            raise error("unwritable", Place(display_name(each)), reason=reason_of(problem)) from None


def _schema_line(kind: str) -> str:
    """The installed schema's own path, which works offline and wherever the file is moved on this machine."""
    if sys.platform == "emscripten":  # in a browser there is no path to give, and no `urllib` to spell it
        return ""
    return f"# yaml-language-server: $schema={(shipped('schema') / f'{kind}.schema.json').as_uri()}\n"


class _Copy:
    """Rules under a new id. What they name comes along into their new folder, wherever it lay."""

    def __init__(self, disk: Disk, rules: Ruleset, path: Path) -> None:
        self.disk, self.path, self.folder = disk, path, search_paths.companions(path)
        self.old_id = [rules.id, *rules.merged.variants][-1]
        source = rules.merged.files[-1]
        old_folder = search_paths.companions(source)
        self.originals = [(search_paths.found(disk, source), path)]
        for each in disk.listed([old_folder], ["**/*"]):
            if each.suffix.lower() in COPIED:
                file = search_paths.companion(disk, each, of=source)
                self.originals.append((file, self.folder / each.relative_to(old_folder)))
        self.copies = {real(file.path): copy for file, copy in self.originals}

    def files(self) -> dict[Path, bytes]:
        files = {}
        for file, copy in self.originals:  # it grows on the way
            files[copy] = self._text(file, copy).encode() if is_yaml(file.path) else file.read_bytes()
        return files

    def _text(self, file: File, copy: Path) -> str:
        text = file.read_text()
        ways = [(name, os.path.relpath(self._copy_of(each), copy.parent)) for name, each in self._named_in(file, text)]
        text = with_texts(text, ((name, Path(way).as_posix()) for name, way in ways))
        text = SCHEMA_LINE.sub(lambda found: _schema_line(found[1]), text)
        return re.sub(rf"(?m)^(id|extends): *[\"']?{re.escape(self.old_id)}[\"']? *$", rf'\1: "{self.path.stem}"', text)

    def _named_in(self, file: File, text: str) -> list[tuple[Span, File]]:
        """The images and parts."""
        try:
            rules = RulesFile.read(file.name, text)
        except AutomaError:
            return []  # a faulty variant is copied as it is
        pictures = [name for name in rules.file_names() if name.written.lower().endswith(images.ENDINGS)]
        named = [(name, search_paths.named_by(self.disk, file.path, name.written, None)) for name in pictures]
        if file is self.originals[0][0]:
            named += [(name, part_file(self.disk, file.path, name, Report())) for name in rules.parts()]
        return [(name, each) for name, each in named if each.exists()]

    def _copy_of(self, file: File) -> Path:
        path = file.real_path()
        if path not in self.copies:
            names = (self.folder / f"{stem}{path.suffix}" for stem in numbered_names(path.stem))
            self.copies[path] = next(name for name in names if name not in self.copies.values())
            self.originals.append((file, self.copies[path]))
        return self.copies[path]


def _way_to(disk: Disk, rules: Ruleset, folder: Path) -> str:
    """As YAML. From one drive of Windows to another there is no relative path."""
    file = rules.merged.files[-1]
    search_paths.shared(disk, file, [folder]).real_path()  # the variant may name only what lies with it
    try:
        way = Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:
        way = file.absolute().as_posix()
    return as_yaml(way)


def _variant(rules: Ruleset, extends: str) -> str:
    lines = [
        "format: 1",
        "id: NAME",
        f"extends: {extends}",
        "about: new_file_about",
        "",
        "set:  # new_file_set",
        *(
            f"#  {name}: {as_yaml(encode(setting.type, setting.usual))}"
            for name, setting in rules.settings.items()
            if not isinstance(setting.type, Map | Record) and not setting.is_implied
        ),
    ]
    row = next((rule for rule in rules.counted if isinstance(rule, GridRow | TableRow) and rule.when), None)
    rung = next((rule for rule in rules.counted if isinstance(rule, Rung)), None)
    lines += [
        "",
        "change:  # new_file_change",
        *([f"#  {row.path}.when: {row.when.span.text}"] if row and row.when else []),
    ]
    lines += ["", "add:  # new_file_add", "#  score.head_start: 5"]
    if rung:
        parent, name = rung.path.parent, rung.name
        lines += [f"#  {parent}.my_rung:", f"#    before: {name}", "#    value:", "#      favour: true"]
    lines += ["", "remove:  # new_file_remove", *([f"#  - {rung.path}"] if rung else [])]
    return "\n".join(lines) + "\n"
