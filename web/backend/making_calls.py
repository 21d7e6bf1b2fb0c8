"""The calls for an Automa that is made by a form. The form is read from the rules each time."""

import re
from collections.abc import Callable
from operator import itemgetter
from typing import Any, Literal, TypedDict

from interpreter.authoring.check import load_and_try
from interpreter.authoring.files import File
from interpreter.authoring.spreadsheet import read_worksheets
from interpreter.core.checker.value_codec import encode
from interpreter.core.faults import AutomaError, Place, Report, error
from interpreter.core.reading import bounds
from interpreter.core.reading.merge import Selection
from interpreter.words.wording import ENGLISH, Wording

from . import own_files
from .calls import call
from .cards import OwnCard, TableOfCards
from .choosing import rules_for
from .fault_views import file_name
from .forms.records import FormEdit
from .library import Listing, NewRules, free_id, listing_of
from .making.form import Form, MadePart
from .making.outline import Outline, outline_of
from .making.start import columns_in, first_text
from .making.writing import patched, rewritten
from .naming import tidy
from .tables import ImportedTable, read_table

FACES = re.compile(r"\d+(?: *(?:[-–—,/]|\.\.) *(\d{1,2}))+")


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


@call
def made_form(game: str, lang: str) -> MadeForm | None:
    """Null if the rules have outgrown the form."""
    outline = outline_of(rules_for({"game": game}))
    if not outline:
        return None
    form, rows = Form(outline, lang), outline.plain["data"][outline.table.name]["rows"]
    given = 0 if outline.table.stand_in else sum(row.get(outline.copies, 1) for row in rows)
    cards = form.say("form_cards", deck=outline.is_deck, any=given > 0, count=given)
    return {"parts": form.parts, "cards": cards, "playable": given > 0}


def _outline(game: str) -> Outline:
    if outline := outline_of(rules_for({"game": game})):
        return outline
    raise error("bad_request", where="`game`")


def _made(outline: Outline, change: Callable[[Any], Any], lang: str) -> Made:
    """Raises unless the new rules load, and trial games go through."""
    path = outline.rules.merged.files[0]
    files = {file_name(str(path)): rewritten(File(path, own_files.disk()).read_text(), change).encode()}
    with own_files.trying(files):
        rules, stuck = load_and_try(Selection(str(path)), own_files.disk())
        if errors := [fault for fault in stuck if not fault.warning]:
            raise AutomaError(*errors)
        return {"files": own_files.all_packed(files), "listing": listing_of(path, rules, [], lang)}


@call
def made_edit(game: str, edit: FormEdit, lang: str, is_built_on: bool = False) -> Made:
    """`is_built_on` says that house rules or unfinished cards name parts of it."""
    outline, wording = _outline(game), Wording(code=lang)
    form, before = Form(outline, lang, is_built_on), outline.written(wording)
    form.take(edit)
    return _made(outline, lambda own: patched(own, before, outline.written(wording)), lang)


@call
def made_cards(game: str, table: str, cards: list[OwnCard], lang: str) -> Made:
    """The rules with these for their rows. A die's are looked up in order, and the last gives its faces."""
    outline = _outline(game)
    own, data, before = TableOfCards(outline.rules, table, lang), outline.table, outline.written(ENGLISH)
    if not cards or any(fault["kind"] != "borrowed" for faults in own.faults(cards) for fault in faults):
        raise error("bad_request", where="`cards`")
    rows = [{name: encode(data.row.fields[name], cell) for name, cell in own.cells(card).items()} for card in cards]
    for counter in outline.counters:
        counter.stops_at_zero = any(row[counter.name] < 0 for row in rows)

    def with_rows(rules: Any) -> Any:
        rules = patched(rules, before, outline.written(ENGLISH))
        if not outline.is_deck:
            rows.sort(key=itemgetter(data.unique[0]))
            rules["dice"][outline.source]["faces"] = f"1..{rows[-1][data.unique[0]]}"
        written = rules["data"][data.name]
        written["rows"] = [{name: cell for name, cell in row.items() if cell is not False} for row in rows]
        written.pop("stand_in", None)
        return rules

    return _made(outline, with_rows, lang)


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
