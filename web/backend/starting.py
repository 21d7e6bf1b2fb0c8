"""Texts for the editor to start from: shipped files, copies of rules, and empty forms."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from interpreter.authoring import scaffold
from interpreter.core.faults import AutomaError, Place, Report
from interpreter.core.reading import given, search_paths
from interpreter.core.reading.files import as_text
from interpreter.core.reading.yaml_events import reusing_parses
from interpreter.core.reading.yaml_reader import read_yaml

from . import own_files
from .calls import call
from .editing import located, main_file, sound_rules
from .fault_views import file_name
from .forms.yaml_text import YamlText
from .library import free_id

# What a new file says about the terminal and other editors.
NOT_FOR_THE_APP = re.compile(
    r"(?m)^# yaml-language-server:.*\n|^#   automa .*\n|(?<=spaces\.) Then:$|, and let `automa check`.*(?=\.$)"
)
HEAD = ("format", "id")
LENT = "lent"  # a folder in which no search by name looks


class Starter(TypedDict):
    file: str
    title: str
    about: str


class NewRules(TypedDict):
    """Nothing has changed yet: the page keeps `files`, which are in base64, and opens `file`."""

    game: str
    file: str
    files: dict[str, str]


@call
def shipped_files(game: str) -> list[str]:
    folder = search_paths.shipped("rulesets")
    names = [path.relative_to(folder).as_posix() for path in search_paths.yaml_files([folder], ["**/*"])]
    return sorted(name for name in names if name == f"{game}.yaml" or name.startswith(f"{game}/"))


@call
def file_text(file: str, content: str | None = None) -> str:
    """Of the `content` in base64, or else of the file. A translation that does not exist yet lists its sentences."""
    path = located(file)
    if content is not None:
        return as_text(own_files.unpacked(content), Place(file))
    if given.is_file(path):
        return search_paths.found(path).read_text()
    if path.parent.name != "translations":
        return "format: 1\n"
    sentences: list[str] = []
    with suppress(AutomaError):
        rules = sound_rules(file)
        own = str(main_file(file).absolute())
        every = list(rules.outline.sentences())
        is_variant = bool(rules.merged.variants)
        sentences = [
            text for text, place in every if not is_variant or (place and str(Path(place.file).absolute()) == own)
        ]
    lines = [f"  {json.dumps(text, ensure_ascii=False)}:\n" for text in dict.fromkeys(sentences)]
    return "format: 1\n\ntexts:\n" + "".join(lines)


@call
def starters(files: dict[str, str], lang: str) -> list[Starter]:
    """The rulesets among these texts, which are laid out as the user's files are."""
    found: list[Starter] = []
    for name in sorted(name for name in files if "/" not in name and name.endswith(".yaml")):
        head = read_yaml(name, "\n".join(re.findall(r"(?m)^(?:title|about):.*(?:\n .*)*", files[name])), Report())
        translation = files.get(f"{Path(name).stem}/translations/{lang}.yaml", "texts:")
        texts = read_yaml(name, translation, Report())["texts"]
        title, about = (texts[text].text or text for text in (head["title"].text, head["about"].text.strip()))
        found.append({"file": name, "title": title, "about": about})
    return found


@reusing_parses()
def _made(file: str, title: str, extends: str | None, copy: Path | None) -> dict[str, str]:
    files, old_title = {}, ""
    for path, content in scaffold.draft(str(own_files.own_path(file)), extends, str(copy) if copy else None).items():
        name = file_name(str(path))
        if search_paths.is_yaml(path):
            text = NOT_FOR_THE_APP.sub("", content.decode())
            if name == file:
                document = YamlText(text)
                old_title = document.root["title"].text
                document.put(["title"], title, before=[key for key in document.root.keys() if key not in HEAD])
                text = str(document)
            elif old_title and path.parent.name == "translations":
                document = YamlText(text)
                document.drop(["texts", old_title])
                text = str(document)
            content = text.encode()
        files[name] = own_files.packed(content)
    return files


@call
def new_ruleset(name: str, starter: str | None, files: dict[str, str], mark: str = "") -> NewRules:
    """A copy of the `starter` among `files`, or the small first ruleset."""
    game = free_id(name, "automa", mark)
    with own_files.trying({f"{LENT}/{each}": text.encode("utf-8", "replace") for each, text in files.items()}):
        made = _made(f"{game}.yaml", name, None, own_files.own_path(f"{LENT}/{starter}") if starter else None)
    return {"game": game, "file": f"{game}.yaml", "files": made}


@call
def new_variant(game: str, name: str, mark: str = "") -> NewRules:
    file = f"{game}/variants/{free_id(name, 'house-rule', mark)}.yaml"
    return {"game": game, "file": file, "files": _made(file, name, game, None)}


@call
def copy_shipped(file: str, name: str, mark: str = "") -> NewRules:
    """The rules that the file belongs to, under a new id. It opens at the copy of that file."""
    main = main_file(file)
    old = Path(file_name(str(main))).with_suffix("")
    new = old.with_name(free_id(f"my-{old.name}", "my", mark))
    opened = new.as_posix() + file.removeprefix(old.as_posix())
    return {"game": new.parts[0], "file": opened, "files": _made(f"{new.as_posix()}.yaml", name, None, main)}
