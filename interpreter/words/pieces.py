"""What a game is played with, in words: state, settings, levels, dice, decks, types and data."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..core.messages import Capital, phrase, spaced
from ..core.tree import rules as r
from ..core.tree.expressions import Constant, Function, Listed, Rows
from ..core.tree.parts import Expr, Formula
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import NUMBER, Choice, List, Map, Number, Record, Type, Typed, innermost, present
from . import labels
from .document import Line, Words, table
from .entries import Blocks, checks, field_name, value_line
from .nouns import beside, bracketed
from .steps import StepWords, runs, tells

EMPTY = phrase("aid_empty")
MOST_ROWS = 200
MOST_STAND_INS = 24  # more are not worth the paper, since they are not the cards that lie on the table


def in_full(words: StepWords, kind: Type, value: Any) -> Words:
    """A value in which every record names its fields."""
    kind = present(kind)
    if value is None or value == ():
        return phrase("thing_nothing")
    if isinstance(kind, Record):
        fields = zip(labels.fields_of(words.rules, kind), kind.fields.values(), value, strict=True)
        return [_named(words, *field) for field in fields]
    if not isinstance(kind, List | Map) or not isinstance(innermost(kind), Record):
        return Typed(kind, value)
    if isinstance(kind, Map):
        return [_named(words, Typed(kind.key, at), kind.item, each) for at, each in enumerate(value)]
    return [bracketed(in_full(words, kind.item, each)) for each in value[:MOST_ROWS]]


def _named(words: StepWords, name: Words, kind: Type, value: Any) -> Words:
    if isinstance(present(kind), Record | List | Map):
        return beside(name, in_full(words, kind, value))
    return phrase("thing_named", name=name, value=in_full(words, kind, value))


def _table_of(words: StepWords, kind: Type, items: Sequence[Any], counts: Sequence[Words] = ()) -> Blocks:
    """A row for each, and a column for each field."""
    shown, columns = items[:MOST_ROWS], list[tuple[Words, Sequence[Words]]]()
    if counts:
        columns.append((phrase("aid_column_copies"), counts[:MOST_ROWS]))
    fields = kind.fields if isinstance(kind, Record | Choice) else {}
    if not isinstance(kind, Record):
        head = labels.kind_of(kind) if fields else phrase("aid_column_card")
        columns.append((head, [in_full(words, kind, item) for item in shown]))
    for at, (name, part) in enumerate(fields.items()):
        values = [kind.attributes[name][item] if isinstance(kind, Choice) else item[at] for item in shown]
        head = labels.label_of_field(words.rules, kind, name)
        columns.append((head, [in_full(words, part, value) for value in values]))
    rows = zip(*(map(Line, cells) for _, cells in columns), strict=True)
    more = [Line(phrase("aid_more_rows", count=len(items) - MOST_ROWS))] if items[MOST_ROWS:] else []
    return [table([head for head, _ in columns], rows), *more]


@tells(r.Variable)
def _state(words: StepWords, variable: r.Variable) -> Blocks:
    if variable.formula:
        return [value_line(words, variable.formula.body)]
    rules, kind, numbers = words.rules, variable.type, innermost(variable.type)
    if isinstance(kind, List) and words.fills_in:  # "empty (at least 2)" would be taken for its length
        numbers = None
    start = rules.start[rules.declared[variable.name].slot]
    value = in_full(words, kind, start)
    if variable.starts_as and (variable.is_own or not words.fills_in):
        value = words.noun(variable.starts_as.body)
    elif isinstance(kind, Map) and len(set(start)) == 1:
        value = phrase("aid_for_each", value=in_full(words, kind.item, start[0]), kind=labels.kind_of(kind.key))
    elif isinstance(kind, Choice) and kind.paths and labels.name_of(rules, variable) != labels.kind_of(kind):
        value = spaced(labels.kind_of(kind), value)  # "4" would be taken for a count
    elif start == ():
        value = EMPTY
    details: list[Words] = []
    if isinstance(numbers, Number) and numbers.low != NUMBER.low and (numbers.low or not words.fills_in):
        details.append(phrase("relation_at_least", other=numbers.low, open=False))
    if isinstance(numbers, Number) and numbers.high != NUMBER.high:
        details.append(phrase("relation_at_most", other=numbers.high, open=False))
    if isinstance(kind, List) and isinstance(kind.item, Record) and variable.sorted_by is not None:
        field = labels.label_of_field(rules, kind.item, list(kind.item.fields)[variable.sorted_by])
        details.append(phrase("aid_sorted_by", field=field))
    return [Line(phrase("aid_sentence", value=beside(value, details)))]


def summed_up(rules: Ruleset, state: list[Line]) -> list[Line]:
    """What much of the state has in common is said once."""
    lines, blank, floored = [], [], []
    for line in state:
        assert line.rule and isinstance(variable := rules.by_path[line.rule], r.Variable)
        value, name = line.words.values["value"], labels.name_of(rules, variable)
        floored += [name] if isinstance(kind := innermost(variable.type), Number) and kind.low == 0 else []
        is_blank = isinstance(variable.type, Number | List) and value in (Typed(variable.type, 0), EMPTY)
        if is_blank and not (line.changed_by or line.remarks):
            blank.append(name)
        else:
            lines.append(line)
    groups = {"aid_blank": blank, "aid_never_below_zero": floored}
    return lines + [Line(phrase(phrase_id, names=names)) for phrase_id, names in groups.items() if names]


@tells(r.Setting)
def _setting(words: StepWords, setting: r.Setting) -> Blocks:
    rules, bots = words.rules, words.rules.bots
    value = in_full(words, setting.type, rules.start[setting.slot])
    if bots and setting.name in bots.own_settings:
        value = []
        for name in bots.in_play:
            level = rules.start[bots.levels[name].slot]
            own = Typed(setting.type, setting.usual if level is None else bots.own_settings[setting.name][level])
            value.append(phrase("thing_named", name=Typed(bots.kind, bots.kind.values.index(name)), value=own))
    return [Line(phrase("aid_sentence", value=value))]


@tells(r.Level)
def _level(words: StepWords, level: r.Level) -> Blocks:
    rules, played = words.rules, words.rules.settings_at(level.name)
    dials = [each for each in rules.settings.values() if any(each.name in given for given in rules.levels.values())]
    named = [(labels.name_of(rules, each), in_full(words, each.type, played[each.name])) for each in dials]
    return [Line(phrase("aid_sentence", value=[spaced(*each) for each in named] or phrase("thing_nothing")))]


@tells(r.Die)
def _die(words: StepWords, die: r.Die) -> Blocks:
    faces = words.noun(die.formula.body) if die.formula else runs(die.type, die.faces)
    if isinstance(die.type, Record) and not die.formula:
        return [Line(phrase("aid_die", faces=len(die.faces))), *_table_of(words, die.type, die.faces)]
    return [Line(phrase("aid_die", faces=faces), source=die.formula.body.span.text if die.formula else "")]


@tells(r.Deck)
def _deck(words: StepWords, deck: r.Deck) -> Blocks:
    assert deck.cards
    head = [phrase("aid_deck", bag=deck.bag)]
    counted = counted_cards(words, deck.cards)
    if isinstance(rows := deck.cards.bare, Rows):
        head.append(phrase("aid_deck_rows", name=Capital(labels.name_of(words.rules, rows.table))))
    elif not counted:
        head.append(phrase("aid_deck_holds", cards=words.noun(deck.cards)))
    if deck.quantity and (column := field_name(words, deck.quantity.body)):
        head.append(phrase("aid_deck_copies_column", name=Capital(column)))
    elif deck.quantity:
        head.append(phrase("aid_deck_copies", count=_of_a_card(words, deck.quantity).noun(deck.quantity.body)))
    if deck.stacked_by:
        head.append(phrase("aid_deck_stacked", stage=_of_a_card(words, deck.stacked_by).noun(deck.stacked_by.body)))
    for phrase_id, mark in (("aid_deck_once", deck.used_once), ("aid_deck_shuffle", deck.shuffle_after)):
        if mark:
            marked = (column := field_name(words, mark.body)) and phrase("aid_deck_marked", name=Capital(column))
            head.append(phrase(phrase_id, condition=marked or _of_a_card(words, mark).clause(mark.body, sub=True)))
    if deck.when_empty is None:
        head.append(phrase("aid_reshuffle", bag=deck.bag))
    lines = [Line(spaced(*head))]
    if deck.when_empty is not None:
        lines.append(words.under(phrase("aid_when_empty"), deck.when_empty))
    return [*lines, *_table_of(words, deck.card, *zip(*counted, strict=True))] if counted else lines


def _of_a_card(words: StepWords, formula: Formula) -> StepWords:
    inner = words.within()
    inner.names[formula.parameters[0]] = phrase("aid_column_card")
    return inner


def counted_cards(words: StepWords, cards: Expr) -> list[tuple[Any, Words]]:
    """Each card with its copies, if the rules list them."""
    if isinstance(cards := cards.bare, Constant):
        return list(Counter(cards.value).items())
    if not (isinstance(cards, Function) and cards.name == "flatten" and isinstance(cards.arguments[0], Listed)):
        return []
    found = []
    for each in cards.arguments[0].items:
        if not (isinstance(each, Function) and each.name == "copies" and isinstance(each.arguments[0], Constant)):
            return []
        found.append((each.arguments[0].value, words.noun(each.arguments[1])))
    return found


@tells(r.DataTable)
def _data(words: StepWords, data: r.DataTable) -> Blocks:
    if data.stand_in and words.fills_in and len(data.rows) > MOST_STAND_INS:
        return [Line(phrase("aid_stand_ins", count=len(data.rows)))]
    return [*_table_of(words, data.row, data.rows), *([] if words.fills_in else checks(words, data.checks))]


@tells(r.NamedType)
def _type(words: StepWords, named: r.NamedType) -> Blocks:
    kind = named.type
    if isinstance(kind, Record):
        fields = zip(labels.fields_of(words.rules, kind), kind.fields.values(), strict=True)
        return [Line([beside(name, _kind(part)) for name, part in fields])]
    if not isinstance(kind, Choice):
        return [Line(_kind(kind))]
    values = range(len(kind.values))
    blocks = _table_of(words, kind, values) if kind.fields else [Line([Typed(kind, at) for at in values])]
    if not kind.paths:
        return blocks
    rows = [[Line(Typed(kind, at)), Line(Typed(List(kind), near))] for at, near in enumerate(kind.paths)]
    return [*(blocks if kind.fields else ()), table([labels.kind_of(kind), phrase("aid_column_neighbours")], rows)]


def _kind(kind: Type) -> Words:
    if isinstance(kind, Number) and kind != NUMBER:
        return phrase("call_numbers_short", a=kind.low, b=kind.high)
    return kind


@tells(r.Places)
def _places(words: StepWords, places: r.Places) -> Blocks:
    return [Line([words.name(each) for each in places.holders])]
