"""`settings`, `levels`, `state`, `dice`, `data` and `decks`: what a game is played with."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..faults import AutomaError, error, unknown
from ..messages import phrase
from ..reading import bounds
from ..reading.document import Node
from ..reading.spans import Span
from ..reading.tables import MADE
from ..tree.expressions import Constant, Function, Listed, Pass
from ..tree.parts import Expr, Formula, Path
from ..tree.rules import DataTable, Deck, Die, Level, Setting, Variable
from ..tree.types import (
    NUMBER,
    SUM,
    YES_NO,
    Choice,
    List,
    Map,
    Number,
    Piles,
    Record,
    Slot,
    Type,
    Typed,
    blank,
    innermost,
    named_parts,
    widened,
    with_numbers,
)
from .names import named
from .questions import checks
from .rules import term
from .scope import Scope, locals_for
from .steps import steps
from .symbols import DECK, ROWS, SETTING, Symbols, complete, heading, sound, value_names, words_in
from .types import RANGE, evident_type, number_range, record, type_from
from .value_codec import decode
from .value_reader import folded


def chosen_level(symbols: Symbols) -> str | None:
    level = symbols.merged.choice.level
    return level if level is not None else symbols.rules["default_level"].text or None


def overridden(name: str, kind: Type, value: Any, written: Span) -> Any:
    """Keys that are left out of a map stay as they were."""
    given = written.node
    new = decode(kind, given.named(Node(name)))
    if isinstance(kind, Map) and given.is_mapping:
        return tuple(new[at] if key in given else value[at] for at, key in enumerate(kind.key.values))
    return new


def value_at(symbols: Symbols, name: str, kind: Type, level: str | None) -> Any:
    """The default, then the level, the variants and the command line."""
    by_level, overrides = symbols.rules["levels"][level or ""], symbols.overrides.get(name, [])
    value = decode(kind, symbols.rules["settings"][name]["default"])
    for given in [by_level[name], *overrides] if name in by_level else overrides:
        value = overridden(name, kind, value, Span.of(given))
    return value


def setting(symbols: Symbols, path: Path, node: Node, kind: Type | None = None) -> Setting:
    name, kind, level = path.name, kind or evident_type(symbols, sound(node), "default"), chosen_level(symbols)
    overrides, by_level = symbols.overrides.get(name, []), name in symbols.rules["levels"][level or ""]
    for given in symbols.in_levels.get(name, []) + overrides:
        with symbols.report.catching():  # a level that is not chosen is checked too
            decode(kind, given.named(Node(name)))
    value = usual = blank(kind)
    with symbols.report.catching():
        value = usual = value_at(symbols, name, kind, None)
        value = value_at(symbols, name, kind, level) if by_level else usual
    set_by = "level" if by_level else ""
    if overrides:
        set_by = overrides[-1].source.variant or "command line"
    return Setting(
        **heading(path, node),
        type=kind,
        slot=symbols.slot(value),
        is_own=name in symbols.own and bool(symbols.rules["levels"].keys()),
        is_implied=name not in symbols.merged.rules["settings"],
        set_by=set_by,
        beats_level=by_level and bool(overrides),
        usual=usual,
    )


def level(symbols: Symbols, path: Path, node: Node) -> Level:
    names = [name for name, _ in symbols.set_by(node)]
    values = {name: value_at(symbols, name, symbols.get(SETTING, name).type, path.name) for name in names}
    words = replace(node, value={key: part for key, part in node.items() if key not in values})
    return Level(**heading(path, words), values=values, written={name: node[name].plain() for name in values})


def state(symbols: Symbols, path: Path, node: Node) -> Variable:
    show, hidden, as_list = (sound(node)[flag].value is True for flag in ("show", "hidden", "as_list"))
    variable = Variable(**heading(path, node), type=NUMBER, show=show, hidden=hidden, is_own=path.name in symbols.own)
    if node["is"]:
        formula = term(symbols, path, node)
        return replace(variable, type=formula.type, formula=Formula(formula.span, (), formula.body))
    kind, scope = _type_of_state(symbols, path, node), Scope(symbols, path / "start")
    if as_list and isinstance(kind, Map):
        kind = replace(kind, as_list=True)
    start, order, starts_as = blank(kind), None, None
    if written := node["start"]:
        with symbols.report.catching():
            try:
                start = decode(kind, written, partial=True)
            except AutomaError:
                if not _reads_rules(symbols, written):
                    raise
                starts_as = Formula(Span(written), (), _start(scope, path.name, written, kind))
                if any(word in symbols.rules["decks"] for word in re.findall(r"(?<![.\w])\w+", written.text)):
                    raise error("start_reads_deck", written.place) from None
    if key := node["sorted_by"]:
        fields = kind.item.fields if isinstance(kind, List) and isinstance(kind.item, Record) else {}
        sortable = [field for field, part in fields.items() if isinstance(part, Number | Choice)]
        if key.text not in sortable:
            raise unknown(phrase("noun_field_to_sort_by"), key.text, sortable, key.place)
        order = at = list(fields).index(key.text)
        start = tuple(sorted(start, key=lambda item: item[at]))
    return replace(variable, type=kind, slot=symbols.slot(start), sorted_by=order, starts_as=starts_as)


def _type_of_state(symbols: Symbols, path: Path, node: Node) -> Type:
    if node["type"] or node["start"].is_mapping or not _reads_rules(symbols, node["start"]):
        plain = evident_type(symbols, node, "start")
    else:
        scope = Scope(symbols, path / "start")
        plain = widened(scope.check(scope.parsed(node["start"])).type)
    given = {end: node[key].value for end, key in (("low", "min"), ("high", "max")) if node[key]}
    if bound := node["min"] or node["max"]:
        number_range(given.get("low", NUMBER.low), given.get("high", NUMBER.high), bound)
        if not isinstance(innermost(plain), Number):
            raise error("key_needs", bound.key_place, needed=phrase("numbers"), found=plain)
    return with_numbers(plain, **given)


def _reads_rules(symbols: Symbols, start: Node) -> bool:
    return any(words_in(part) & symbols.sections.keys() for part in start.walk() if not part.children())


def _start(scope: Scope, name: str, start: Node, kind: Type) -> Expr:
    if not _reads_rules(scope.symbols, start):
        return Constant(Span.of(start), kind, decode(kind, start, partial=True) if start else blank(kind))
    if not (start.is_mapping and isinstance(kind, Map | Record)):
        return scope.value(start, kind, name)
    parts = named_parts(kind)
    for key, part in start.items():
        if key not in parts:
            raise unknown(phrase("noun_key"), key, parts, part.key_place)
    return Listed(Span.of(start), kind, tuple(_start(scope, name, start[key], part) for key, part in parts.items()))


def die(symbols: Symbols, path: Path, node: Node) -> Die:
    faces, plain = sound(node)["faces"], Die(**heading(path, node), type=NUMBER, is_own=path.name in symbols.own)
    if found := RANGE.fullmatch(faces.text):
        span = number_range(int(found[1]), int(found[2]), faces)
        bounds.LIST_LENGTH.check(span.high + 1 - span.low, faces)
        numbers = range(span.low, span.high + 1)
        if not any(value.isdigit() for value in value_names(symbols.rules["types"][node["type"].text]["values"])):
            return replace(plain, type=span, faces=numbers)
        faces = faces.holding(list(numbers))
    words = re.findall(r"[^\W\d]\w*", faces.text)
    if faces.is_list:
        try:
            kind = List(type_from(symbols, node["type"])) if node["type"] else evident_type(symbols, node, "faces")
            values = decode(kind, faces)
            item = kind.item if node["type"] and isinstance(kind, List) else Number(min(values), max(values))
            return replace(plain, type=item, faces=values)
        except AutomaError:
            if not any(word in symbols.sections for word in words):
                raise
    elif not words:
        raise error("bad_faces", faces.place)
    if ends := re.fullmatch(r"(.+?)\.\.(.+)", faces.text):
        faces = faces.holding(f"numbers({ends[1]}, {ends[2]})")
    elif re.fullmatch(r"[0-9]+ *[a-z]* *[0-9]+|d[0-9]+", faces.text) and faces.text not in symbols.sections:
        raise error("bad_faces", faces.place)
    scope = Scope(symbols, path)
    item = type_from(symbols, node["type"]) if node["type"] else widened(scope.listed(scope.parsed(faces))[1])
    return replace(plain, type=item, formula=scope.formula(faces, List(item), name=path.name))


def rows(symbols: Symbols, path: Path, node: Node) -> tuple[Record, tuple[Any, ...]]:
    """A row's type, and the rows. From here on, a row is typed as its first unique column alone, or by its text."""
    kind, found = record(symbols, path.name, node["columns"], node), []
    kind.is_row = True
    for row in node["rows"]:
        for column, cell in row.items():
            if cell.style == "cell" and (plain := cell.source.read_cell(kind.fields[column], cell.text)) != cell.text:
                row.value[column] = cell.holding(plain)
    for unique in sound(node["unique"]):
        if unique.text in kind.fields:
            _check_unique(symbols, node["rows"], kind, unique.text)
        else:
            symbols.report.unknown(phrase("noun_column"), unique.text, kind.fields, unique.place)
    for row in sound(node["rows"]):
        with symbols.report.catching():
            found.append(decode(kind, row))
    keys = ["text"] if node.style == MADE else [each.text for each in node["unique"]]
    if key := next((each for each in keys if each in kind.fields), None):
        at = list(kind.fields).index(key)
        by_key = {folded(row[at]): row for row in found}
        if node.style != MADE or len(by_key) == len(set(found)):  # cards in place may share a text
            kind.forms, kind.by_key = [[Slot(key)]], by_key
    return kind, tuple(found)


def _check_unique(symbols: Symbols, written: Node, kind: Record, column: str) -> None:
    seen: dict[Any, Node] = {}
    held, at = kind.fields[column], list(kind.fields).index(column)
    for row in sound(written):
        value = None
        with suppress(AutomaError):  # a bad cell is reported with its row
            value = decode(held, row[column]) if row.is_mapping else decode(kind, row)[at]
        if value is not None and (first := seen.setdefault(value, row)) is not row:
            values = {"column": column, "value": Typed(held, value), "first": first.line, "second": row.line}
            symbols.report.error("repeated_cell", row[column].place, **values)


def data_table(symbols: Symbols, path: Path, node: Node) -> DataTable:
    kind, found = symbols.get(ROWS, path.name)
    return DataTable(
        **heading(path, node),
        row=kind,
        rows=found,
        unique=[each.text for each in node["unique"]],
        stand_in=node["stand_in"].text.strip(),
        checks=checks(symbols, path / "checks", node["checks"], locals_for(symbols, node, kind.fields)),
        rows_needed=Scope(symbols, path / "rows_needed").formula(node["rows_needed"], NUMBER),
    )


def deck(symbols: Symbols, path: Path, node: Node) -> Deck:
    scope, written, span = Scope(symbols, path), sound(node["cards"]), Span.of(node["cards"])
    if written.is_mapping and not node["of"]:
        raise error("needs_key", written.key_place, key="cards", other="of")
    kind = type_from(symbols, node["of"]) if node["of"] else widened(scope.listed(scope.parsed(written))[1])

    def copies(card: Expr, count: Expr) -> Expr:
        return Function(count.span, List(kind), "copies", (card, count))

    if written.is_mapping:
        lists = []
        for name, count in written.items():
            number = scope.value(count, SUM)
            with symbols.report.catching():
                key = (count.key or count).holding(name)  # in a variant, the key is a whole path
                lists.append(copies(Constant(Span.of(key), kind, decode(kind, key)), number))
        cards: Expr = Function(span, List(kind), "flatten", (Listed(span, List(List(kind)), tuple(lists)),))
    elif written.is_list and node["of"]:
        cards = Constant(span, List(kind), decode(List(kind), written))
    else:
        cards = scope.value(written, List(kind), path.name)
    every, quantity = cards, None
    if node["quantity"]:
        card = symbols.local(span, kind, "it")
        quantity = Formula(span, (card,), scope.with_item(card).number(scope.parsed(node["quantity"])))
        each = Pass(quantity.body.span, List(List(kind)), card, cards, (), copies(named(card), quantity.body))
        every = Function(each.span, List(kind), "flatten", (each,))
    return Deck(
        **heading(path, node),
        type=Piles("deck", {"pile": List(kind, secret=True), "discards": List(kind)}),
        slot=symbols.slot(((), ())),
        show=node["show"].value is True,
        is_own=path.name in symbols.own,
        cards=cards,
        quantity=quantity,
        fill=Formula(every.span, (), every),
        bag=node["bag"].value is True,
    )


def deck_in_play(symbols: Symbols, path: Path, node: Node) -> Deck:
    found = symbols.get(DECK, path.name)
    card = symbols.local(found.span, found.card, "it")
    scope = Scope(symbols, path).with_item(card)
    complete(found, **{key: scope.formula(node[key], YES_NO, (card,)) for key in ("shuffle_after", "used_once")})
    if stage := node["stacked_by"]:
        if found.bag:
            raise error("does_not_go_with", stage.key_place, key="stacked_by", other="bag")
        order = scope.order_of(scope.check(scope.parsed(stage)))
        complete(found, stacked_by=scope.formula(stage, order or SUM, (card,)))
        symbols.stacked.add(path.name)
    if node["when_empty"].text not in ("", "reshuffle"):
        complete(found, when_empty=steps(Scope(symbols, path / "when_empty"), node["when_empty"]))
    return found
