"""What comes in the box: dice, data tables and decks."""

from contextlib import suppress
from typing import Any

from .. import limits
from ..faults import AutomaError, error
from ..model.ruleset import DataTable, Deck, Die
from ..model.types import SUM, List, Number, Record, Slot, widened
from ..reading.document import Node
from ..text.value_codec import decode
from ..text.value_reader import folded
from ..text.wording import ENGLISH, phrase
from .conduct import checks
from .declarations import RANGE, evident_type, number_range, record, sound, type_from
from .scope import Scope
from .steps import steps
from .symbols import Symbols


def declare_die(symbols: Symbols, name: str, node: Node) -> Die:
    faces = sound(node)["faces"]
    if found := RANGE.fullmatch(faces.text):
        span = number_range(found, faces)
        if span.high - span.low >= limits.LIST_LENGTH:
            raise error("limit", faces.place, what="The length of a list", most=limits.LIST_LENGTH)
        return Die(name, range(span.low, span.high + 1), span)
    if not faces.is_list:
        raise error("bad_faces", faces.place)
    if node["type"]:
        kind = type_from(symbols, node["type"])
        return Die(name, decode(List(kind), faces), kind)
    values = decode(evident_type(symbols, node, "faces"), faces)
    return Die(name, values, Number(min(values), max(values)))


def data_rows(symbols: Symbols, name: str, node: Node) -> tuple[Record, tuple[Any, ...]]:
    """A row's type, and the rows. From here on, a row is typed as its first unique column alone."""
    kind, rows = record(symbols, name, node["columns"], node), []
    for unique in sound(node["unique"]):
        if unique.text not in kind.fields:
            symbols.report.unknown("column", unique.text, kind.fields, unique.place)
        else:
            _check_unique(symbols, node["rows"], kind, unique.text)
    for row in sound(node["rows"]):
        with symbols.report.catching():
            rows.append(decode(kind, row))
    for key in [key for key in node["unique"] if key.text in kind.fields][:1]:
        at = list(kind.fields).index(key.text)
        kind.forms, kind.by_key = [[Slot(key.text)]], {folded(row[at]): row for row in rows}
    return kind, tuple(rows)


def declare_data(symbols: Symbols, name: str, node: Node) -> DataTable:
    kind, rows = symbols.get("data/rows", name)
    return DataTable(
        kind, rows, checks(symbols, f"data.{name}", node["checks"], kind.fields), node["stand_in"].text.strip()
    )


def _check_unique(symbols: Symbols, rows: Node, kind: Record, column: str) -> None:
    seen: dict[Any, Node] = {}
    for row in sound(rows):
        with suppress(AutomaError):  # a bad cell is reported with its row
            value = (
                decode(kind.fields[column], row[column])
                if row.is_mapping
                else decode(kind, row)[list(kind.fields).index(column)]
            )
            if value is not None and (first := seen.setdefault(value, row)) is not row:
                shown = ENGLISH.show(kind.fields[column], value)
                symbols.report.error(
                    "repeated_cell", row[column].place, column=column, value=shown, first=first.line, second=row.line
                )


def declare_deck(symbols: Symbols, name: str, node: Node) -> Deck:
    scope, cards = Scope.new(symbols, f"decks.{name}", node), sound(node["cards"])
    kind = type_from(symbols, node["of"]) if node["of"] else None
    if cards.is_mapping and kind is None:
        raise error("needs_key", cards.key_place, key="cards", other="of")
    kind = kind or widened(scope.items(cards)[1])
    if cards.is_mapping:
        scope.function.emit("c = ()")
        for _, count in cards.items():
            copies = scope.expect(count, SUM)
            with symbols.report.catching():
                card = symbols.program.constant(decode(kind, count.key or count))
                scope.function.emit(f"c = joined(over(c, 1), copies({card}, {copies}))", count)
    elif cards.is_list and node["of"]:
        scope.function.emit(f"c = {symbols.program.constant(decode(List(kind), cards))}")
    else:
        scope.function.emit(f"c = {scope.expect(cards, List(kind), name)}", cards)
    scope.function.emit("return c")
    piles = Record(
        "deck", {"pile": List(kind, secret=True), "discards": List(kind)}, shown=phrase("deck").text
    )  # never typed
    own_steps = node["when_empty"].text not in ("", "reshuffle")
    when_empty = symbols.program.function(f"decks.{name}.when_empty", node["when_empty"]).name if own_steps else None
    slot, bag, show = symbols.slot(((), ())), node["bag"].value is True, node["show"].value is True
    return Deck(name, piles, slot, show=show, fill=scope.function.close(), bag=bag, when_empty=when_empty)


def deck_when_empty(symbols: Symbols, name: str, node: Node) -> bool:
    deck: Deck = symbols.get("decks", name)
    if deck.when_empty:
        scope = Scope(symbols, symbols.program.functions[deck.when_empty])
        steps(scope, node["when_empty"])
        scope.function.close(steps=True)
    return True
