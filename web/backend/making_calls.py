"""The calls for an Automa that is made by a form. The form is read from the rules each time, and worded here."""

import re
from collections.abc import Callable
from typing import Any, Literal, TypedDict

from interpreter.authoring.check import load_and_try
from interpreter.authoring.files import File
from interpreter.authoring.spreadsheet import read_worksheets
from interpreter.core.faults import AutomaError, Place, Report, error
from interpreter.core.reading import bounds
from interpreter.core.reading.merge import Selection
from interpreter.words.wording import Wording

from . import own_files
from .calls import call
from .cards import OwnCard, TableOfCards
from .choosing import rules_for
from .fault_views import file_name
from .forms.records import FormEdit
from .library import Listing, NewRules, free_id, listing_of
from .making.edits import Making, as_typed, tidy
from .making.outline import Outline, outline_of
from .making.start import columns_in, first_text
from .tables import ImportedTable, read_table

FACES = re.compile(r"\d+(?: *(?:[-–—,/]|\.\.) *(\d{1,2}))+")


class MadeField(TypedDict):
    """It sends its `edit`, with what is typed or ticked. `finish` only hands in the field beside it."""

    kind: Literal["name", "lines", "number", "mark", "add", "remove", "finish"]
    label: str
    value: str
    hint: str
    edit: FormEdit


class MadePart(TypedDict):
    title: str
    about: str
    rows: list[list[MadeField]]


class MadeForm(TypedDict):
    """`cards` is what leads to the card editor. The rules are not `playable` before any card is given."""

    parts: list[MadePart]
    cards: str
    playable: bool


class Made(TypedDict):
    """Nothing has changed yet: the page keeps `files`."""

    files: dict[str, str]
    listing: Listing


class NewMade(NewRules):
    """`table` has a spreadsheet's cards, for the card editor."""

    table: ImportedTable | None


def _field(kind: Any, label: str, path: str, value: object = "", key: str = "", hint: str = "") -> MadeField:
    edit: FormEdit = {"do": kind if kind in ("add", "remove") else "put", "path": path, "field": key}
    if kind == "mark":
        value = "x" if value else ""
    return {"kind": kind, "label": label, "value": str(value), "hint": hint, "edit": edit}


def _ending(outline: Outline, say: Callable[..., str]) -> list[list[MadeField]]:
    rows = [[_field("number", say("form_turns"), "turns", outline.turns.usual)]]
    for at, each in enumerate(outline.counters):
        label, limit = say("form_limit", name=each.label), "" if each.limit is None else each.limit
        rows.append([_field("number", label, f"counters.{at}", limit, "limit", "–")])
    if outline.deck:
        rows.append([_field("mark", say("form_when_empty"), "when_empty", outline.turn.loops[0].until)])
    return [*rows, [_field("mark", say("form_on_request"), "on_request", outline.ending_command)]]


def _counters(outline: Outline, say: Callable[..., str]) -> list[list[MadeField]]:
    rows = [
        [
            _field("name", say("form_counter"), f"counters.{at}", each.label, "name"),
            _field("remove", say("form_remove", name=each.label), f"counters.{at}"),
            _field("number", say("form_starts_with"), f"counters.{at}", each.start, "start"),
            _field("mark", say("form_scores"), f"counters.{at}", each.scores, "scores"),
        ]
        for at, each in enumerate(outline.counters)
    ]
    new = _field("name", say("form_new_counter"), "counters", hint=say("form_counter_hint", more=bool(rows)))
    new["edit"]["do"] = "add"
    return [*rows, [new, _field("finish", say("form_add"), "counters")]]


def _levels(outline: Outline, say: Callable[..., str]) -> list[list[MadeField]]:
    """The usual level is what the form says above, unless the author has given it values of its own."""
    rules, rows = outline.rules, []
    for at, (name, given) in enumerate(rules.levels.items()):
        path, label, values = f"levels.{at}", name.replace("_", " "), rules.settings_at(name)
        is_usual = name == rules.level and not given
        row = [_field("name", say("form_level", usual=is_usual), path, label, "name")]
        if not is_usual:
            row.append(_field("remove", say("form_remove", name=label), path))
            for key, each in enumerate(outline.counters):
                start = values.get(each.setting, each.start)
                row.append(_field("number", say("made_start", name=each.label), path, start, str(key)))
            row.append(_field("number", say("made_turns_about"), path, values[outline.turns.name], "turns"))
        rows.append(row)
    return [*rows, [_field("add", say("form_add_level"), "levels")]]


@call
def made_form(game: str, lang: str) -> MadeForm | None:
    """Null if the rules have outgrown the form."""
    outline, say = outline_of(rules_for({"game": game})), Wording(code=lang).phrase
    if not outline:
        return None
    lines = "\n".join(map(as_typed, outline.set_up_lines))
    head = [
        [_field("name", say("form_title"), "title", outline.rules.title)],
        [_field("lines", say("form_set_up"), "set_up", lines, hint=say("form_set_up_hint"))],
    ]
    parts: list[MadePart] = [{"title": "", "about": "", "rows": head}]
    for name, rows in (("counters", _counters), ("ending", _ending), ("levels", _levels)):
        parts.append({"title": say(f"form_{name}"), "about": say(f"form_{name}_about"), "rows": rows(outline, say)})
    given = 0 if outline.table.stand_in else len(outline.table.rows)
    cards = say("form_cards", deck=bool(outline.deck), any=given > 0, count=given)
    return {"parts": parts, "cards": cards, "playable": given > 0}


def _made(game: str, lang: str, keeps_names: bool, change: Callable[[Making], str]) -> Made:
    """Raises unless the new rules load, and trial games go through."""
    outline = outline_of(rules_for({"game": game}))
    if not outline:
        raise error("bad_request", where="`game`")
    path = outline.rules.merged.files[0]
    file = file_name(str(path))
    text = File(path, own_files.disk()).read_text()
    files = {file: change(Making(outline, text, lang, keeps_names)).encode()}
    with own_files.trying(files):
        rules, stuck = load_and_try(Selection(str(path)), own_files.disk())
        if errors := [fault for fault in stuck if not fault.warning]:
            raise AutomaError(*errors)
        return {"files": own_files.all_packed(files), "listing": listing_of(path, rules, [], lang)}


@call
def made_edit(game: str, edit: FormEdit, lang: str, is_built_on: bool = False) -> Made:
    """`is_built_on` says that house rules or unfinished cards name parts of it."""
    return _made(game, lang, is_built_on, lambda making: making.edited(edit))


@call
def made_cards(game: str, table: str, cards: list[OwnCard], lang: str) -> Made:
    """The rules with these for their rows."""
    own = TableOfCards(rules_for({"game": game}), table, lang)
    if not cards or any(fault["kind"] != "borrowed" for faults in own.faults(cards) for fault in faults):
        raise error("bad_request", where="`cards`")
    return _made(game, lang, False, lambda making: making.with_rows([own.cells(card) for card in cards]))


@call
def new_made(name: str, start: Literal["deck", "die"], lang: str, mark: str = "") -> NewMade:
    game = free_id(name, "automa", mark)
    files = {f"{game}.yaml": first_text(game, tidy(name), start == "die", [], lang).encode()}
    return {"game": game, "file": f"{game}.yaml", "files": own_files.all_packed(files), "table": None}


@call
def new_from_sheet(name: str, file: str, content: str, lang: str, mark: str = "") -> NewMade:
    """A column of rolls makes it a table for a die, and a cell there may give several, as `1-3` does."""
    game, sheet = free_id(name, "automa", mark), own_files.unpacked(content)
    bounds.FILE_BYTES.check(len(sheet), Place(file))
    columns = columns_in(read_worksheets(sheet, file, Report()), file)
    is_die = any(each.role == "up_to" for each in columns)
    files = {f"{game}.yaml": first_text(game, tidy(name), is_die, columns, lang).encode()}
    with own_files.trying(files):
        [data] = rules_for({"game": game}).data.values()
        table = read_table({"rules": {"game": game}, "table": data.name}, file, sheet, lang)
    for card in table["cards"]:
        for column in data.unique:
            if faces := FACES.fullmatch(card["unread"].get(column, "")):
                card["values"][column] = int(faces[1])
                del card["unread"][column]
    table["notes"] = [note for note in table["notes"] if note["id"] != "column_left_out"]
    return {"game": game, "file": f"{game}.yaml", "files": own_files.all_packed(files), "table": table}
