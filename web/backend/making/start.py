"""The rules that the form begins with. A spreadsheet's headings can give them their columns."""

import re
from typing import Any, NamedTuple

from interpreter.authoring.cells import NOTHING
from interpreter.authoring.spreadsheet import TITLE_ROWS, folded_heading
from interpreter.authoring.worksheets import Worksheet
from interpreter.core.checker.value_codec import MARKS
from interpreter.core.checker.value_reader import fold
from interpreter.core.faults import Place, error
from interpreter.words.wording import Wording

from ..naming import name_for, tidy
from ..yaml_text import block
from .writing import SECTIONS

MOST_COLUMNS = 30
TURNS, FACES = 10, 6
NUMBER = re.compile(r"[+−-]?\d+([.,]0+)?")
# What people call the columns that are no counters, without case, accents and signs.
HEADINGS = {
    "copies": "(n(umber|o)?of)?copies|n(umber|o)?ofcards|count|qty|quantity"
    "|anzahl|kopien|exemplare|menge|stuck|copie|quantita",
    "shuffle": ".*(shuffle|misch|mescol).*",
    "once": ".*(once|einmal|volta).*",
    "up_to": r"[dw]\d+|die|dice|(die|dice)?roll|upto|highestroll"
    "|(hochster)?wurf(el)?|augen(zahl)?|bis|dado|tiro(massimo)?|finoa",
    "number": "(card|karten?|carta)?(id|n|no|nr|num|number|nummer|numero)?",
}
TYPES = {"text": "text", "mark": "yes or no", "shuffle": "yes or no", "once": "yes or no", "copies": "number 0..99"}
TYPES |= {"up_to": "number 1..100", "number": "number", "counter": "number"}


class Column(NamedTuple):
    """`role` is one of `TYPES`."""

    heading: str
    role: str


def _filled(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def _header(sheet: Worksheet) -> int:
    """The first row that is as wide as most are. A title is narrower."""
    widths = sorted(len(_filled(row)) for row in sheet.rows if _filled(row))
    usual = widths[len(widths) // 2]
    if any(width > 1 for width in widths[len(widths) // 2 - 1 :]) and len(widths) < 4:
        usual = max(usual, 2)
    return next((at for at, row in enumerate(sheet.rows[:TITLE_ROWS]) if len(_filled(row)) >= usual), 0)


def _likelihood(sheet: Worksheet) -> tuple[bool, int, int]:
    """With the right separator, the rows are as long as their header. Commas within sentences make them ragged."""
    header, *body = sheet.rows[_header(sheet) :]
    rows = [row for row in body if _filled(row) and (sheet.name or len(row) <= len(header))]
    return not sheet.hidden, len(rows) * len(_filled(header)), len(rows)


def _role(heading: str, cells: list[str], found: list[Column]) -> str:
    """One slip does not make a column of numbers a text. The card shows it."""
    cells = [cell for cell in cells if not NOTHING.fullmatch(cell) and cell != "-"]
    are_numbers = 3 * sum(bool(NUMBER.fullmatch(cell)) for cell in cells) >= 2 * len(cells)
    are_marks = all(fold(cell) in MARKS for cell in cells)
    are_counts = not cells or any(cell[0].isdigit() for cell in cells)
    fitting = {"shuffle": are_marks, "once": are_marks, "up_to": are_counts, "copies": are_counts}
    for role, pattern in HEADINGS.items():
        is_free = all(each.role != role for each in found)
        if is_free and re.fullmatch(pattern, folded_heading(heading)) and fitting.get(role, are_numbers):
            return role
    if cells and are_numbers:
        return "counter"
    return "mark" if cells and are_marks else "text"


def columns_in(sheets: list[Worksheet], file: str) -> list[Column]:
    if not sheets:
        raise error("form_needs_headings", Place(file))
    sheet, found = max(sheets, key=_likelihood), list[Column]()
    header, *body = sheet.rows[_header(sheet) :]
    body = [row for row in body if _filled(row) and row != header]
    if not body or any(NUMBER.fullmatch(cell) for cell in _filled(header)):
        raise error("form_needs_headings", Place(file))
    for at, heading in enumerate(header[:MOST_COLUMNS]):
        if folded_heading(heading):
            cells = _filled([cell for row in body for cell in row[at : at + 1]])
            found.append(Column(tidy(heading), _role(heading, cells, found)))
    return found


def first_text(game: str, title: str, is_die: bool, columns: list[Column], lang: str) -> str:
    """Its one row stands in until the author has given any."""
    say = Wording(code=lang).phrase
    usual = ["up_to", "text"] if is_die else ["text", "copies", "shuffle", "once"]
    lacking = [Column(say(f"made_{role}"), role) for role in usual if all(each.role != role for each in columns)]
    words = ("turn", "turns", "die" if is_die else "deck", "row" if is_die else "card", "result" if is_die else "drawn")
    taken: list[str] = []
    for each in (*(column.heading for column in columns + lacking), *(say(f"made_{word}") for word in words)):
        taken.append(name_for(each, taken, say("made_column")))
    *names, turn, turns, source, table, card = taken
    named = dict(zip(names, columns + lacking, strict=True))
    by_role = {role: [name for name, each in named.items() if each.role == role] for role in TYPES}
    example: dict[str, Any] = {"text": say("made_passes"), "copies": 1, "up_to": FACES, "number": 0, "counter": 0}
    data = {
        "columns": {name: TYPES[each.role] for name, each in named.items()},
        "shown": " · ".join(f"{{{name}}}" for name in by_role["text"]),
        "stand_in": say("made_stand_in"),
        "rows": [{name: example[each.role] for name, each in named.items() if each.role in example}],
    }
    steps: list[Any] = [{"ask": say("made_your_turn")}]
    about = say("made_turn_about", die=is_die, turns=f"{{{turns}}}")
    rules: dict[str, Any] = {
        "format": 1,
        "id": game,
        "title": title,
        "settings": {turns: {"default": TURNS, "about": say("made_turns_about")}},
        "state": {name: {"start": 0, "show": True} for name in by_role["counter"]},
        "flow": {turn: {"about": about, "times": turns, "do": steps}},
        "score": {name: name for name in by_role["counter"][-1:]},
    }
    if is_die:
        [up_to] = by_role["up_to"]
        data = {"columns": data["columns"], "unique": [up_to], **data}
        rules["dice"] = {source: {"faces": f"1..{FACES}"}}
        steps += [{"roll": source, "note": say("made_rolls", die=f"{{{source}}}")}]
        steps += [f"let {card} = ({table} where {up_to} >= {source})[1]"]
    else:
        marks = {"quantity": by_role["copies"], "shuffle_after": by_role["shuffle"], "used_once": by_role["once"]}
        rules["decks"] = {source: {"cards": table, **{key: name for key, [name] in marks.items()}}}
        steps += [{"draw": source, "into": card}]
    steps += [{"say": f"{{{card}}}"}, *(f"{name} += {card}.{name}" for name in by_role["counter"])]
    labels = {name: {"label": each.heading} for name, each in named.items() if each.heading != name.replace("_", " ")}
    looks: dict[str, Any] = {"state": {name: labels[name] for name in rules["state"] if name in labels}}
    looks["types"] = labels and {table: {"fields": labels}}
    rules |= {"looks": {key: part for key, part in looks.items() if part}, "data": {table: data}}
    return "".join(
        f"{line}\n" for key in SECTIONS if rules.get(key) for line in block(key, rules[key], "", is_tight=True)
    )
