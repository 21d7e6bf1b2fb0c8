"""The user's rules: what the page's library lists of them, their ids, and new ones to start from."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypedDict

from interpreter.authoring import scaffold, search_paths
from interpreter.authoring.bundles import stem
from interpreter.authoring.files import Disk, as_text, is_yaml, numbered_names
from interpreter.core.faults import AutomaError, Fault, Place, error
from interpreter.core.reading.files import RulesFile, read_plain
from interpreter.core.reading.merge import Selection
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.translations import nearest_wording
from interpreter.words.wording import ENGLISH, Wording

from . import own_files
from .calls import call
from .choosing import GameEntry, game_entry, variant_entry
from .fault_views import file_name, page_language
from .making.outline import outline_of
from .naming import LONGEST_NAME, words_in
from .yaml_text import YamlText

# What a new file says about the terminal and other editors.
NOT_FOR_THE_APP = re.compile(r"(?m)^# yaml-language-server:.*\n|^#   automa .*\n")
HEAD = ("format", "id")
LENT = "lent"  # a folder in which no search by name looks


class Listing(TypedDict):
    """Of one ruleset or variant of the user's. `builds_on` is an id, and a ruleset that loads has an `entry`.

    A ruleset `is_made` if the form can show it.
    """

    kind: Literal["ruleset", "variant"]
    game: str
    title: str
    about: str
    builds_on: str
    entry: GameEntry | None
    fault: str
    is_made: bool


class Starter(TypedDict):
    file: str
    title: str
    about: str


class NewRules(TypedDict):
    """Nothing has changed yet: the page keeps `files`, which are in base64, and opens `file`."""

    game: str
    file: str
    files: dict[str, str]


def free_id(name: str, otherwise: str, mark: str = "") -> str:
    """A name may have no letter that an id can hold. The page's random `mark` keeps it apart from a friend's ids."""
    found = (path.stem for path in own_files.disk().yaml_files(search_paths.rule_folders()))
    taken = {*own_files.used_ids, *found, "variants"}
    id_ = "-".join(words_in(name.lower()))[:LONGEST_NAME].strip("-")
    if not id_[:1].isalpha():
        id_ = f"{otherwise}-{id_}".strip("-")
    id_ = "-".join([id_, *words_in(mark[:LONGEST_NAME].lower())])
    return next(each for each in numbered_names(id_) if each not in taken)


def check_id(file: str, content: bytes) -> None:
    """Other rules and remembered choices name these by their id, so an edit may not change it."""
    path = own_files.own_path(file)
    name = str(path)
    written = RulesFile.read(name, as_text(content, Place(name))).at("id")
    if written.text in ("", path.stem):
        return
    if written.text != search_paths.rules_file(Disk(own_files.kept), path).at("id").text:
        raise error("id_is_fixed", written.origin, name=path.stem, **written.offer(path.stem))


def listing_of(path: Path, rules: Ruleset | None, faults: Sequence[Fault], lang: str) -> Listing:
    """Without `rules`, it has what the file itself says."""
    game, errors = search_paths.game_of(own_files.disk(), path), [fault for fault in faults if not fault.warning]
    listed = Listing(
        kind="ruleset" if game == path.stem and path.parent.name != "variants" else "variant",
        game=game,
        title=path.stem,
        about="",
        builds_on="",
        entry=None,
        is_made=bool(rules and outline_of(rules)),
        fault=Wording(code=lang).say(errors[0]) if errors else "",
    )
    if rules and not rules.merged.variants:
        entry = game_entry(path.stem, rules, lang)
        return listed | {"title": entry["title"], "about": entry["about"], "entry": entry}
    variant = variant_entry(path, nearest_wording(rules, lang) if rules else ENGLISH, path.stem)
    extends = search_paths.rules_file(own_files.disk(), path).text("extends")
    return listed | {"title": variant["label"], "about": variant["about"], "builds_on": stem(extends)}


@call
def listing(file: str, lang: str) -> Listing:
    """It loads the rules, which may take long."""
    path = own_files.own_path(file)
    try:
        rules = own_files.load_rules(Selection(str(path)))
        game = rules.merged.files[0] if rules.merged.variants else None
        search_paths.Names(own_files.disk(), game).check_not_hidden(path)
        return listing_of(path, rules, [], lang)
    except AutomaError as caught:
        return listing_of(path, None, caught.faults, lang)


@call
def starters(files: dict[str, str], lang: str) -> list[Starter]:
    """The rulesets among these texts, which are laid out as the user's files are."""
    found: list[Starter] = []
    for name in sorted(name for name in files if "/" not in name and name.endswith(".yaml")):
        head = RulesFile.read(name, "\n".join(re.findall(r"(?m)^(?:title|about):.*(?:\n .*)*", files[name])))
        translation = read_plain(files.get(f"{Path(name).stem}/translations/{lang}.yaml", "texts:"))
        texts = translation.get("texts") if isinstance(translation, dict) else None
        texts = texts if isinstance(texts, dict) else {}
        title, about = (texts.get(text) or text for text in (head.text("title"), head.text("about").strip()))
        found.append({"file": name, "title": title, "about": about})
    return found


def _made(file: str, title: str, copy: Path | None) -> dict[str, str]:
    files, old_title = {}, ""
    source, wording = str(copy) if copy else None, Wording(code=page_language.get())
    drafted = scaffold.draft(str(own_files.own_path(file)), None, source, own_files.disk(), wording)
    for path, content in drafted.items():
        name = file_name(str(path))
        if is_yaml(path):
            text = NOT_FOR_THE_APP.sub("", content.decode())
            if name == file:
                document = YamlText(text)
                old_title = document.root["title"].text
                document.put("title", title, before=[key for key in document.root.keys() if key not in HEAD])
                text = str(document)
            elif old_title and path.parent.name == "translations":
                document = YamlText(text)
                document.drop_in("texts", old_title)
                text = str(document)
            content = text.encode()
        files[name] = own_files.packed(content)
    return files


@call
def new_ruleset(name: str, starter: str | None, files: dict[str, str], mark: str = "") -> NewRules:
    """A copy of the `starter` among `files`, or the small first ruleset."""
    game = free_id(name, "automa", mark)
    with own_files.trying({f"{LENT}/{each}": text.encode("utf-8", "replace") for each, text in files.items()}):
        made = _made(f"{game}.yaml", name, own_files.own_path(f"{LENT}/{starter}") if starter else None)
    return {"game": game, "file": f"{game}.yaml", "files": made}


@call
def copy_shipped(file: str, name: str, mark: str = "") -> NewRules:
    """The rules that the file belongs to, under a new id. It opens at the copy of that file."""
    main = own_files.main_file(file)
    old = Path(file_name(str(main))).with_suffix("")
    new = old.with_name(free_id(f"my-{old.name}", "my", mark))
    opened = new.as_posix() + file.removeprefix(old.as_posix())
    return {"game": new.parts[0], "file": opened, "files": _made(f"{new.as_posix()}.yaml", name, main)}
