"""The one door for files, links and backups. What comes in is only tried here; keeping it is the page's job."""

from collections.abc import Mapping
from contextlib import suppress

from interpreter.authoring.check import load_and_check
from interpreter.core import limits
from interpreter.core.faults import AutomaError, Place, error
from interpreter.core.reading import bounds
from interpreter.core.reading.files import as_text, decode
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.search_paths import YAML_ENDINGS, shipped
from interpreter.core.reading.yaml_events import reusing_parses
from interpreter.play import session as sessions
from interpreter.play.saves.format import as_written
from interpreter.play.saves.store import MemoryStore
from interpreter.words.aid import player_aid
from interpreter.words.aid.changed import only_changed
from interpreter.words.translations import nearest_wording

from . import archives, own_files, own_tables
from .bundles import TOP_LINE, Bundle, is_yaml, stem
from .calls import call
from .card_records import TableChoice
from .changes import changes_of
from .choosing import rules_for
from .editing import located
from .fault_views import fault_view
from .import_records import Admitted, Imported, ImportedRules
from .library import listing_of
from .placing import Placed, Placing


@call
def import_file(
    name: str, content: str, lang: str, beside: dict[str, str] | None = None, table: TableChoice | None = None
) -> Imported:
    """Any of our files, in base64, and any that were picked with it. Rules replace the user's own of the same id.

    With `table`, the file is read as that table, whatever it looks like.
    """
    if table:
        tables = [own_tables.read_table(table, name, own_files.unpacked(content), lang)]
        return Imported(rules=[], tables=tables, saves=[], files={}, left_out=[], faults=[], drafts={}, origins={})
    files: dict[str, bytes] = {}
    for picked, packed in {name: content, **(beside or {})}.items():
        files |= _contents(picked.replace("\\", "/").rpartition("/")[2] or "file", own_files.unpacked(packed))
    saves = [each for each in files if each.lower().endswith(archives.SAVES)]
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
    bundle = Bundle.from_outside(archives.from_link(link), Place("link"))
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

    def is_ours(name: str) -> bool:
        with suppress(AutomaError):
            is_small = len(own_files.received({name: files[name]})[name]) <= limits.ZIP_BYTES
            hides_shipped = is_yaml(name) and (shipped("rulesets") / name).with_suffix(".yaml").is_file()
            return is_small and not hides_shipped and name.lower().endswith(archives.ENDINGS)
        return False

    ours = own_files.received({name: files[name] for name in files if is_ours(name)})
    with own_files.trying(ours):
        listings = {name: listing_of(own_files.own_path(name), None, [], "en") for name in mains if name in ours}
    return {"refused": [name for name in files if name not in ours], "listings": listings}


def _contents(name: str, content: bytes) -> dict[str, bytes]:
    """A file is known by what it holds, since phones and Notepad change endings. It gets the ending that fits."""
    place = Place(name)
    if archives.is_zip(content) and not name.lower().endswith(".xlsx"):
        return {f"{stem(name)}/{each}": its for each, its in archives.from_zip(content, place).items()}
    text = decode(content[: limits.FILE_BYTES])
    endings: tuple[str, ...] = archives.ENDINGS
    if text.lstrip().startswith("{") and '"format"' in text[:200] and not is_yaml(name):
        endings = archives.SAVES
    elif not name.lower().endswith(archives.SAVES) and len(content) > limits.FILE_BYTES:
        raise bounds.FILE_BYTES.fault(place)
    elif TOP_LINE.search(text) and "\0" not in text:
        endings = YAML_ENDINGS
    elif content.startswith(b"PK") or "." not in name:
        endings = archives.TABLES
    if is_yaml(name):
        as_text(content, place)
    return {name if name.lower().endswith(endings) or endings is archives.ENDINGS else name + endings[0]: content}


def _save(content: bytes, tried: bool) -> str:
    """The page opens each save anyway. Among other files it is tried first, so that a fault in it changes nothing."""
    if tried:
        sessions.resume(MemoryStore(content)).close()
    return as_written(content).decode(errors="replace")


def _with_rules(bundle: Bundle, lang: str, is_picked: bool) -> Imported:
    placed = Placing(bundle, is_picked).placed if bundle.rules else {}
    files = {name: content for each in placed.values() for name, content in each.files.items()}
    needed = {name for main in placed for name in bundle.files_of(main)}
    left_out = [name for name in bundle.files if name not in needed]
    origins = {name: origin for each in placed.values() for name, origin in each.origins.items()}
    imported = Imported(
        rules=[], tables=[], saves=[], files={}, left_out=left_out, faults=[], drafts={}, origins=origins
    )
    new_games = {each.game for each in placed.values() if each.id == each.game and each.files}
    with own_files.trying(files), reusing_parses():
        for main, each in placed.items():
            entry, is_sound = _checked(each, bundle.id_of(main), lang, imported)
            if not is_sound:
                return {**imported, "rules": [entry], "left_out": [], "drafts": own_files.all_packed(files)}
            imported["rules"].append(_in_words(entry, lang, with_changes=each.game not in new_games))
        imported["files"] = own_files.all_packed(files)
        tables = [name for name in left_out if is_picked and name.lower().endswith(archives.TABLES)]
        _add_tables(imported, {name: bundle.files[name] for name in tables}, lang, needed=len(bundle.files) == 1)
    return imported


def _checked(placed: Placed, wanted_id: str, lang: str, imported: Imported) -> tuple[ImportedRules, bool]:
    """Its faults join those of `imported`. What is known already is not checked again."""
    path = located(placed.file)
    rules, faults = load_and_check(Selection(str(path))) if placed.files else (None, [])
    imported["faults"] += [view for view in map(fault_view, faults) if view not in imported["faults"]]
    is_sound = all(fault.warning for fault in faults)
    entry = ImportedRules(
        id=placed.id,
        wanted_id=wanted_id,
        file=placed.file,
        listing=listing_of(path, rules if is_sound else None, faults, lang),
        title=placed.game,
        outcome=placed.outcome,
        changes=[],
    )
    return entry, is_sound


def _in_words(entry: ImportedRules, lang: str, with_changes: bool) -> ImportedRules:
    """What a variant changes says little to someone who does not know its game yet."""
    game = entry["listing"]["game"]
    rules = plain = rules_for({"game": game})
    if entry["listing"]["kind"] == "variant" and with_changes:
        rules = rules_for({"game": game, "variants": [entry["id"]]})
    wording, changes = nearest_wording(rules, lang), changes_of(plain, rules, lang)
    if rules is not plain and (aid := only_changed(player_aid(rules, wording)))["sections"]:
        entry = {**entry, "in_words": aid}
    return {**entry, "title": wording.text(rules.title), "changes": changes}


def _add_tables(imported: Imported, tables: Mapping[str, bytes], lang: str, needed: bool) -> None:
    """Among other files, one that looks like no table of ours is left out."""
    for name, content in tables.items():
        try:
            imported["tables"].append(own_tables.read_any_table(name, content, lang, imported["tables"]))
            imported["left_out"].remove(name)
        except AutomaError as caught:
            if needed or caught.faults[0].id != "table_fits_nothing":
                raise
