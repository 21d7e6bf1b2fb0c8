"""What the page's library needs to know of the user's rules. It remembers that, so it can list them with no engine."""

from collections.abc import Sequence
from pathlib import Path

from interpreter.core.faults import AutomaError, Fault, Place, Report, error
from interpreter.core.loading import load_rules
from interpreter.core.reading import owners, search_paths
from interpreter.core.reading.files import as_text
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import mended
from interpreter.core.reading.survey import check_name
from interpreter.core.reading.yaml_events import reusing_parses
from interpreter.core.reading.yaml_reader import read_yaml
from interpreter.core.tree.ruleset import Ruleset
from interpreter.words.translations import nearest_wording

from . import own_files
from .bundles import stem
from .calls import call
from .choosing import game_entry
from .forms.edits import LONGEST_NAME, words_in
from .records import Listing


def free_id(name: str, otherwise: str, mark: str = "") -> str:
    """A name may have no letter that an id can hold. The page's random `mark` keeps it apart from a friend's ids."""
    found = (path.stem for path in search_paths.yaml_files(search_paths.rule_folders()))
    taken = {*own_files.used_ids, *found, "variants"}
    id_ = "-".join(words_in(name))[:LONGEST_NAME].strip("-")
    if not id_[:1].isalpha():
        id_ = f"{otherwise}-{id_}".strip("-")
    id_ = "-".join([id_, *words_in(mark[:LONGEST_NAME])])
    return next(each for each in search_paths.numbered_names(id_) if each not in taken)


def check_id(file: str, content: bytes) -> None:
    """Other rules and remembered choices name these by their id, so an edit may not change it."""
    path = own_files.own_path(file)
    name = str(path)
    written = read_yaml(name, as_text(content, Place(name)), Report())["id"]
    if written and written.text != path.stem:
        with own_files.as_kept():
            kept = owners.document_of(path)["id"].text
        if written.text != kept:
            raise error("id_is_fixed", written.place, name=path.stem, mend=mended(written, path.stem))


def listing_of(path: Path, rules: Ruleset | None, faults: Sequence[Fault], lang: str) -> Listing:
    """Without `rules`, it has what the file itself says."""
    game, errors = owners.game_of(path), [fault for fault in faults if not fault.warning]
    listed = Listing(
        kind="ruleset" if game == path.stem and path.parent.name != "variants" else "variant",
        game=game,
        title=path.stem,
        about="",
        builds_on="",
        entry=None,
        fault=errors[0].message_in(lang) if errors else "",
    )
    if rules and not rules.merged.variants:
        entry = game_entry(path.stem, rules, lang)
        return listed | {"title": entry["title"], "about": entry["about"], "entry": entry}
    document = owners.document_of(path)
    title, about = document["title"].text, document["about"].text.strip()
    if rules:
        wording = nearest_wording(rules, lang)
        title, about = wording.text(title), wording.text(about)
    return listed | {"title": title or path.stem, "about": about, "builds_on": stem(document["extends"].text)}


@call
def listing(file: str, lang: str) -> Listing:
    """It loads the rules, which may take long."""
    path = own_files.own_path(file)
    with reusing_parses():
        try:
            rules = load_rules(Selection(str(path)))
            check_name(path, rules.merged, {})
            return listing_of(path, rules, [], lang)
        except AutomaError as caught:
            return listing_of(path, None, caught.faults, lang)
