"""The one door for files, links and backups. What comes in is only tried here; keeping it is the page's job."""

from contextlib import suppress
from typing import TypedDict

from interpreter.authoring import bundles
from interpreter.authoring.bundles import TOP_LINE, Bundle, stem
from interpreter.authoring.check import load_and_check
from interpreter.authoring.files import YAML_ENDINGS, as_text, decode, is_yaml
from interpreter.core import limits
from interpreter.core.faults import AutomaError, Fault, Place, error
from interpreter.core.reading import bounds
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import shipped
from interpreter.core.tree.ruleset import Ruleset
from interpreter.play import session as sessions
from interpreter.play.saves.format import as_written
from interpreter.play.saves.store import MemoryStore

from . import own_files
from .calls import call
from .changes import RuleChange, changes_of
from .choosing import kept_wording, rules_for
from .fault_views import FaultView, fault_view
from .library import Listing, listing_of
from .placing import Outcome, Placed, Placing
from .sharing import from_link
from .tables import ImportedTable, TableChoice, read_any_table, read_table


class ImportedRules(TypedDict):
    """`title` is its game's. `wanted_id` is the id that it came with, which is taken if it is `renamed`."""

    id: str
    wanted_id: str
    file: str
    listing: Listing
    title: str
    outcome: Outcome
    changes: list[RuleChange]


class Imported(TypedDict):
    """What came in. Nothing has changed yet: the page keeps `files`, which are in base64, and opens the `saves`.

    If one of the `faults` is an error there is nothing to keep, and `drafts` has the files for the editor, by the names
    that the faults use. `origins` gives for such a name the one that the file came with. `left_out` are the files that
    nothing has a use for.
    """

    rules: list[ImportedRules]
    tables: list[ImportedTable]
    saves: list[str]
    files: dict[str, str]
    left_out: list[str]
    faults: list[FaultView]
    drafts: dict[str, str]
    origins: dict[str, str]


class Admitted(TypedDict):
    """`refused` are the files that no import would have let in. `listings` hold what the others say of themselves."""

    refused: list[str]
    listings: dict[str, Listing]


@call
def import_file(
    name: str, content: str, lang: str, beside: dict[str, str] | None = None, table: TableChoice | None = None
) -> Imported:
    """Any of our files, in base64, and any that were picked with it. Rules replace the user's own of the same id.

    With `table`, the file is read as that table, whatever it looks like.
    """
    if table:
        return _nothing() | {"tables": [read_table(table, name, own_files.unpacked(content), lang)]}
    files: dict[str, bytes] = {}
    for picked, packed in {name: content, **(beside or {})}.items():
        files |= _contents(picked.replace("\\", "/").rpartition("/")[2] or "file", own_files.unpacked(packed))
    saves = [each for each in files if each.lower().endswith(bundles.SAVES)]
    bundle = Bundle.from_outside({each: files[each] for each in files if each not in saves}, Place(name))
    imported = _with_rules(bundle, lang, is_picked=True)
    if imported["drafts"]:
        return imported
    imported["saves"] = [_save(files[each], tried=len(files) > 1) for each in saves]
    if not (imported["rules"] or imported["tables"] or saves):
        is_companion = any(map(is_yaml, files))
        raise error("companion_alone" if is_companion else "nothing_to_import", Place(name))
    return imported


@call
def open_link(link: str, lang: str) -> Imported:
    """What `share` made. Its rules never take the place of any that are there."""
    bundle = Bundle.from_outside(from_link(link), Place("link"))
    if not bundle.rules:
        raise error("damaged_link")
    return _with_rules(bundle, lang, is_picked=False)


@call
def import_copy(files: dict[str, str], lang: str) -> Imported:
    """Rules that were set aside, to be kept beside those that have their id now."""
    return _with_rules(Bundle.from_outside(own_files.received(files), Place("copy")), lang, is_picked=False)


@call
def admit(files: dict[str, str], mains: list[str]) -> Admitted:
    """The files of a backup. Faulty rules come in, since they are the user's work, and are loaded only later."""
    ours = {}
    for name, packed in files.items():
        with suppress(AutomaError):
            content = own_files.received({name: packed})[name]
            hides_shipped = is_yaml(name) and (shipped("rulesets") / name).with_suffix(".yaml").is_file()
            if len(content) <= limits.ZIP_BYTES and not hides_shipped and name.lower().endswith(bundles.ENDINGS):
                ours[name] = content
    with own_files.trying(ours):
        listings = {name: listing_of(own_files.own_path(name), None, [], "en") for name in mains if name in ours}
    return {"refused": [name for name in files if name not in ours], "listings": listings}


def _contents(name: str, content: bytes) -> dict[str, bytes]:
    """A file is known by what it holds, since phones and Notepad change endings. It gets the ending that fits."""
    place = Place(name)
    if bundles.is_zip(content) and not name.lower().endswith(".xlsx"):
        return {f"{stem(name)}/{each}": its for each, its in bundles.from_zip(content, place).items()}
    text = decode(content[: limits.FILE_BYTES])
    endings: tuple[str, ...] = bundles.ENDINGS
    if text.lstrip().startswith("{") and '"format"' in text[:200] and not is_yaml(name):
        endings = bundles.SAVES
    elif not name.lower().endswith(bundles.SAVES) and len(content) > limits.FILE_BYTES:
        raise bounds.FILE_BYTES.fault(place)
    elif TOP_LINE.search(text) and "\0" not in text:
        endings = YAML_ENDINGS
    elif content.startswith(b"PK") or "." not in name:
        endings = bundles.TABLES
    if is_yaml(name):
        as_text(content, place)
    return {name if name.lower().endswith(endings) or endings is bundles.ENDINGS else name + endings[0]: content}


def _save(content: bytes, tried: bool) -> str:
    """The page opens each save anyway. Among other files it is tried first, so that a fault in it changes nothing."""
    if tried:
        sessions.resume(MemoryStore(content, loader=own_files.reload_rules)).close()
    return as_written(content).decode(errors="replace")


def _nothing() -> Imported:
    return Imported(rules=[], tables=[], saves=[], files={}, left_out=[], faults=[], drafts={}, origins={})


def _with_rules(bundle: Bundle, lang: str, is_picked: bool) -> Imported:
    placed, imported = Placing(bundle, is_picked).placed if bundle.rules else {}, _nothing()
    files = {name: content for each in placed.values() for name, content in each.files.items()}
    imported["origins"] = {name: origin for each in placed.values() for name, origin in each.origins.items()}
    new_games = {each.game for each in placed.values() if each.id == each.game and each.files}
    with own_files.trying(files):
        for main, each in placed.items():
            rules, faults = _loaded(each)
            imported["faults"] += [view for view in map(fault_view, faults) if view not in imported["faults"]]
            listing = listing_of(own_files.located(each.file), rules, faults, lang)
            # What a variant changes says little to someone who does not know its game yet.
            is_to_tell = listing["kind"] == "variant" and each.game not in new_games
            entry = ImportedRules(
                id=each.id,
                wanted_id=bundle.id_of(main),
                file=each.file,
                listing=listing,
                title=kept_wording(rules, lang).text(rules.title) if rules else each.game,
                outcome=each.outcome,
                changes=changes_of(rules_for({"game": listing["game"]}), rules, lang) if rules and is_to_tell else [],
            )
            if not rules:
                return imported | {"rules": [entry], "drafts": own_files.all_packed(files)}
            imported["rules"].append(entry)
        needed = {name for main in placed for name in bundle.files_of(main)}
        imported["left_out"] = [name for name in bundle.files if name not in needed]
        imported["files"] = own_files.all_packed(files)
        if is_picked:
            _add_tables(imported, bundle, lang)
    return imported


def _loaded(placed: Placed) -> tuple[Ruleset | None, list[Fault]]:
    """The rules if they are sound. Those that are known are not checked again."""
    choice = Selection(str(own_files.located(placed.file)))
    if placed.outcome == "known":
        return own_files.load_rules(choice), []
    rules, faults = load_and_check(choice, own_files.disk())
    return rules if all(fault.warning for fault in faults) else None, faults


def _add_tables(imported: Imported, bundle: Bundle, lang: str) -> None:
    """Among other files, one that looks like no table of ours is left out."""
    for name in [name for name in imported["left_out"] if name.lower().endswith(bundles.TABLES)]:
        try:
            imported["tables"].append(read_any_table(name, bundle.files[name], lang, imported["tables"]))
            imported["left_out"].remove(name)
        except AutomaError as caught:
            if len(bundle.files) == 1 or caught.faults[0].id != "table_fits_nothing":
                raise
