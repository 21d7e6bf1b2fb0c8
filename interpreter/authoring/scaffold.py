"""`automa new`: files to start from. Nothing is ever overwritten."""

import json
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from ..core.checker.value_codec import as_yaml, encode
from ..core.faults import AutomaError, Place, Report, error
from ..core.reading import images
from ..core.reading.document import Node
from ..core.reading.merge import Selection
from ..core.reading.schema import schema, shipped
from ..core.reading.yaml_reader import read_yaml
from ..core.tree.rules import GridRow, Rung, TableRow
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Map, Record
from . import search_paths
from .files import DISK, YAML_ENDINGS, Disk, as_stored, composed, display_name, is_yaml, path_to_write, real
from .gathering import load_rules, part_file

COPIED = (*YAML_ENDINGS, ".csv", ".xlsx", *images.ENDINGS)
IMAGE_NAME = re.compile(r"""(\b(?:icon|image): +)("[^"\n]*"|'[^'\n]*'|[^,}#\n]*[^,}#\s])""")
SCHEMA_LINE = re.compile(r"# yaml-language-server: \$schema=.*?(\w+)\.schema\.json\n")
# Windows keeps these names for devices, with any ending and in any folder, and these marks for itself.
NOT_ON_WINDOWS = re.compile(r'^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)|[<>:"|?*]', re.IGNORECASE)


def draft(name: str, extends: str | None, copy: str | None, disk: Disk = DISK) -> dict[Path, bytes]:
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
        return _copy(disk, load_rules(Selection(copy), disk), path)
    if extends:
        rules = load_rules(Selection(extends), disk)
        return {
            path: _variant(rules, path, extends if extends in taken else _way_to(disk, rules, path.parent)).encode()
        }
    text = Path(__file__).with_name("first_ruleset.yaml").read_text("utf-8")
    return {path: (_schema_line("ruleset") + text.replace("NAME", f'"{path.stem}"')).encode()}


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
            raise error("unwritable", Place(display_name(each)), reason=problem.strerror) from None


def _schema_line(kind: str) -> str:
    """The installed schema's own path, which works offline and wherever the file is moved on this machine."""
    if sys.platform == "emscripten":  # in a browser there is no path to give, and no `urllib` to spell it
        return ""
    return f"# yaml-language-server: $schema={(shipped('schema') / f'{kind}.schema.json').as_uri()}\n"


def _copy(disk: Disk, rules: Ruleset, path: Path) -> dict[Path, bytes]:
    source = rules.merged.files[-1]
    folder, old = search_paths.companions(source), re.escape([rules.id, *rules.merged.variants][-1])
    inside = [each for each in disk.listed([folder], ["**/*"]) if each.suffix.lower() in COPIED]
    files: dict[Path, bytes] = {}
    pictures: dict[Path, bytes] = {}
    targets = {source: path} | {each: search_paths.companions(path) / each.relative_to(folder) for each in inside}
    main_text = _with_parts(disk, source, targets)
    for original, target in targets.items():
        file = (
            search_paths.found(disk, source)
            if original == source
            else search_paths.companion(disk, original, of=source)
        )
        if not is_yaml(original):
            files[target] = file.read_bytes()
        else:
            text = SCHEMA_LINE.sub(
                lambda line: _schema_line(line[1]), main_text if original == source else file.read_text()
            )
            text = _with_images(disk, text, original, target, (folder, search_paths.companions(path)), pictures)
            files[target] = re.sub(rf"(?m)^(id|extends): *[\"']?{old}[\"']? *$", rf'\1: "{path.stem}"', text).encode()
    return files | pictures


def _with_parts(disk: Disk, source: Path, targets: dict[Path, Path]) -> str:
    """Put the parts among the `targets`, in the new game's folder, and give the main text with their new names."""
    text, main = search_paths.found(disk, source).read_text(), targets[source]
    lines = text.split("\n")
    for name in reversed(list(read_yaml("", text, Report())["include"])):
        part = part_file(disk, source, name, Report()).path
        copy = search_paths.companions(main) / part.name
        while copy in targets.values():
            copy = copy.with_stem(f"{copy.stem}-2")
        way = targets.setdefault(part, copy).relative_to(main.parent).as_posix()
        line, at = lines[name.line - 1], name.column - 1
        lines[name.line - 1] = line[:at] + line[at:].replace(name.text, way, 1)
    return "\n".join(lines)


def _with_images(
    disk: Disk, text: str, original: Path, target: Path, folders: tuple[Path, Path], copies: dict[Path, bytes]
) -> str:
    """Put a file's images among the copies, in the new game's folder, and give its text with their new names."""
    old_folder, new_folder = folders
    names: dict[str, str] = {}
    with suppress(AutomaError):  # a faulty variant is copied as it is
        names = {name: name for name in _images_in(read_yaml("", text, Report()))}
    for name in names:
        file = search_paths.named_by(disk, original, name, None)
        if not file.exists():
            continue
        picture, content = file.real_path(), file.read_bytes()
        if picture.is_relative_to(real(old_folder)):
            copy = new_folder / picture.relative_to(real(old_folder))
        else:
            copy = new_folder / picture.name
            while copies.get(copy, content) != content or disk.exists(old_folder / copy.name):
                copy = copy.with_stem(f"{copy.stem}-2")
        copies[copy] = content
        names[name] = Path(os.path.relpath(copy, target.parent)).as_posix()

    def renamed(found: re.Match[str]) -> str:
        name = found[2].strip("\"'")
        return found[0] if names.get(name, name) == name else found[1] + json.dumps(names[name], ensure_ascii=False)

    return IMAGE_NAME.sub(renamed, text)


def _images_in(document: Node) -> list[str]:
    """The images of one file of rules or one variant, which may name them at the end of a path."""
    entries = [entry for part in (document, document["add"], document["change"]) for entry in part.items()]
    looks = [Node({path.rsplit(".", 1)[-1]: node}) for path, node in entries if path.split(".")[0] == "looks"]
    return list(dict.fromkeys(node.text for node in images.image_nodes(Node(looks))))


def _way_to(disk: Disk, rules: Ruleset, folder: Path) -> str:
    """As YAML. From one drive of Windows to another there is no relative path."""
    file = rules.merged.files[-1]
    search_paths.shared(disk, file, [folder]).real_path()  # the variant may name only what lies with it
    try:
        way = Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:
        way = file.absolute().as_posix()
    return way if re.fullmatch(r"[\w./-]+", way) else json.dumps(way, ensure_ascii=False)


def _variant(rules: Ruleset, path: Path, extends: str) -> str:
    lines = [
        "# To use a line below, delete the # in front of it and keep the spaces. Then:",
        f"#   automa check {path.name}      says what is wrong, if anything",
        f"#   automa show {path.name}       prints the rules, with the path of each",
        f"#   automa play {path.name}",
        "format: 1",
        f'id: "{path.stem}"',
        f"extends: {extends}",
        "about: My house rules.",
        "",
        "set:  # settings",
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
        "change:  # replace what is at a path",
        *([f"#  {row.path}.when: {row.when.span.text}"] if row and row.when else []),
    ]
    lines += ["", "add:  # where order matters, say `before` or `after`", "#  score.head_start: 5"]
    if rung:
        parent, name = rung.path.rsplit(".", 1)
        lines += [f"#  {parent}.my_rung:", f"#    before: {name}", "#    value:", "#      favour: true"]
    lines += ["", "remove:  # take a path out", *([f"#  - {rung.path}"] if rung else [])]
    return _schema_line("variant") + "\n".join(lines) + "\n"
