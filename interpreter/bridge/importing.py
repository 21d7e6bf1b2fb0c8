"""Files and links that come in. They are tried out in place and taken away again; keeping them is the page's job."""

from collections.abc import Mapping

from .. import limits
from ..faults import AutomaError, Place, error
from ..reading import bounds
from ..reading.files import as_text, decode
from ..reading.search_paths import YAML_ENDINGS
from ..saves.format import as_written
from ..saves.store import MemoryStore
from ..session import session as sessions
from ..text.translations import nearest_wording
from ..tools import archives
from ..tools.aid import player_aid
from ..tools.aid.changed import only_changed
from ..tools.bundles import TOP_LINE, Bundle, is_yaml, stem
from ..tools.check import check
from . import own_files, own_tables
from .calls import call
from .changes import changes_of
from .choosing import rules_for, selection
from .fault_views import fault_view
from .import_records import Imported, ImportedRules
from .placing import Placed, Placing
from .records import RulesChoice


@call
def import_file(name: str, content: str, lang: str, beside: dict[str, str] | None = None) -> Imported:
    """Any of our files, in base64, and any that were picked with it. Rules replace the user's own of the same id."""
    files: dict[str, bytes] = {}
    for picked, packed in {name: content, **(beside or {})}.items():
        files |= _contents(picked.replace("\\", "/").rpartition("/")[2] or "file", own_files.unpacked(packed))
    saves = [each for each in files if each.lower().endswith(archives.SAVES)]
    bundle = Bundle.from_outside({each: files[each] for each in files if each not in saves}, Place(name))
    imported = _with_rules(bundle, lang, replacing=True, with_tables=True)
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
    return _with_rules(bundle, lang, replacing=False, with_tables=False)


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


def _packed(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: own_files.packed(content) for name, content in files.items()}


def _with_rules(bundle: Bundle, lang: str, replacing: bool, with_tables: bool) -> Imported:
    placed = Placing(bundle, replacing).placed if bundle.rules else {}
    files = {name: content for each in placed.values() for name, content in each.files.items()}
    used = {name for main in placed for name in bundle.files_of(main)}
    left_out = [name for name in bundle.files if name not in used]
    origins = {name: origin for each in placed.values() for name, origin in each.origins.items()}
    imported = Imported(
        rules=[], tables=[], saves=[], files={}, left_out=left_out, faults=[], drafts={}, origins=origins
    )
    with own_files.trying(files):
        for main, each in placed.items():
            if not _is_sound(each, imported):
                entry = _entry(bundle, main, each)
                return {**imported, "rules": [entry], "left_out": [], "drafts": _texts(files)}
        new_games = {each.game for each in placed.values() if each.id == each.game and each.files}
        for main, each in placed.items():
            entry = _entry(bundle, main, each)
            imported["rules"].append(_in_words(entry, lang, with_changes=each.game not in new_games))
        imported["files"] = _packed(files)
        tables = [name for name in left_out if with_tables and name.lower().endswith(archives.TABLES)]
        _add_tables(imported, {name: bundle.files[name] for name in tables}, lang, needed=len(bundle.files) == 1)
    return imported


def _is_sound(placed: Placed, imported: Imported) -> bool:
    if not placed.files:
        return True
    faults = check(selection({"game": next(iter(placed.files))}))
    imported["faults"] += [view for view in map(fault_view, faults) if view not in imported["faults"]]
    return all(fault.warning for fault in faults)


def _texts(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: decode(content) for name, content in files.items() if name.lower().endswith((*YAML_ENDINGS, ".csv"))}


def _entry(bundle: Bundle, main: str, placed: Placed) -> ImportedRules:
    return {
        "id": placed.id,
        "wanted_id": bundle.id_of(main),
        "kind": "variant" if bundle.is_variant(main) else "ruleset",
        "game": placed.game,
        "title": placed.game,
        "about": bundle.document(main)["about"].text.strip()[: limits.TEXT_LENGTH],
        "outcome": placed.outcome,
        "changes": [],
    }


def _in_words(entry: ImportedRules, lang: str, with_changes: bool) -> ImportedRules:
    """What a variant changes says little to someone who does not know its game yet."""
    rules = plain = rules_for({"game": entry["game"]})
    if entry["kind"] == "variant" and with_changes:
        rules = rules_for({"game": entry["game"], "variants": [entry["id"]]})
    wording, changes = nearest_wording(rules, lang), changes_of(plain, rules, lang)
    if rules is not plain and (aid := only_changed(player_aid(rules, wording)))["sections"]:
        entry = {**entry, "in_words": aid}
    return {**entry, "title": wording.text(rules.title), "about": wording.text(entry["about"]), "changes": changes}


def _add_tables(imported: Imported, tables: Mapping[str, bytes], lang: str, needed: bool) -> None:
    """Among other files, one that looks like no table of ours is left out. One that does must be sound."""
    slots = list(own_tables.table_slots()) if tables else []
    for name, content in tables.items():
        try:
            slot, warnings = own_tables.match(name, content, slots)
        except AutomaError as caught:
            if needed or caught.faults[0].id != "table_fits_nothing":
                raise
            continue
        slots.remove(slot)
        file = slot.file(own_tables.ending_of(content))
        choice: RulesChoice = {**slot.rules, "data": {slot.table: file}}
        with own_files.trying({file: content}):
            rules = rules_for(choice)
        wording, rows = nearest_wording(rules, lang), len(rules.data[slot.table].rows)
        title, label = wording.text(rules.title), wording.label(slot.table)
        imported["tables"].append({"rules": choice, "title": title, "label": label, "rows": rows})
        imported["files"] |= _packed({file: content})
        imported["faults"] += map(fault_view, warnings)
        imported["left_out"].remove(name)
