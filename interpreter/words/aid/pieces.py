"""The entries that are printed only if other words name them: actions, terms and the pieces of the game."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import Any

from ...core.checker.value_codec import decode
from ...core.tree.actions import holds_actions
from ...core.tree.types import Choice, List, Record, Type, Typed, blank
from ..plain_phrases import Words
from .entries import AidWriter
from .records import AidEntry
from .sections import action, term
from .steps import steps, under
from .voice import Paragraph, spaced

MOST_LISTED = 24  # rows of a data table; a longer one is only counted


def _listed(several: list[Words], between: str = ", ") -> list[Paragraph]:
    return [Paragraph((*spaced(several, between), "."))]


def _state(aid: AidWriter, path: str) -> AidEntry | None:
    return term(aid, path) if "is" in aid.origins.node(path) else None


def _die(aid: AidWriter, path: str) -> AidEntry | None:
    die = aid.rules.declared_dice[path.partition(".")[2]]
    if die.formula:
        written = aid.origins.node(path)["faces"]
        faces = aid.value(written) if written in aid.rules.parsed else aid.written(written.text)
    elif isinstance(die.faces, range):
        faces = aid.say("plain_call_numbers", a=die.faces[0], b=die.faces[-1])
    else:
        faces = (Typed(List(die.type), tuple(die.faces)),)
    return aid.entry(path, aid.line("aid_die", faces=faces))


def _deck(aid: AidWriter, path: str) -> AidEntry | None:
    node = aid.origins.node(path)
    cards, piles = node["cards"], aid.rules.declared[path.partition(".")[2]].type
    assert isinstance(piles, Record) and isinstance(pile := piles.fields["pile"], List)
    if cards.is_mapping:
        counted = ((aid.value(n), _card(aid, pile.item, decode(pile.item, n.key or n))) for n in cards.children())
        held = spaced((aid.say("aid_copies", count=count, card=card) for count, card in counted), ", ")
    elif cards in aid.rules.parsed:
        held = aid.value(cards)
    else:
        held = spaced((_card(aid, pile.item, card) for card in decode(List(pile.item), cards)), ", ")
    lines = aid.line("aid_bag" if node["bag"].value is True else "aid_deck", cards=held)
    own_steps = [] if node["when_empty"].text == "reshuffle" else steps(aid, node["when_empty"])
    refilled = under(aid, "aid_when_empty", own_steps)
    return aid.entry(path, lines + (refilled or aid.line("aid_reshuffle")))


def _card(aid: AidWriter, kind: Type, card: Any) -> Words:
    """All that is on it, unless it is the row of a table, which has an entry of its own."""
    if isinstance(kind, Record) and kind.name in aid.rules.data:
        aid.named.append(f"data.{kind.name}")
    elif isinstance(kind, Record):
        return ("(", *_row(aid, kind, card), ")")
    return (Typed(kind, card),)


def _data(aid: AidWriter, path: str) -> AidEntry | None:
    table = aid.rules.data[path.partition(".")[2]]
    if len(table.rows) > MOST_LISTED:
        return aid.entry(path, aid.line("aid_rows", count=len(table.rows)), alone=True)
    rows = [Paragraph(_row(aid, table.row, row), closed=True) for row in table.rows]
    return aid.entry(path, rows, alone=True)


def _row(aid: AidWriter, kind: Record, row: tuple[object, ...]) -> Words:
    fields = zip(kind.fields.items(), row, strict=True)
    return spaced(
        ((aid.wording.label(name), " ", Typed(of, value)) for (name, of), value in fields if value is not None), "; "
    )


def _type(aid: AidWriter, path: str) -> AidEntry | None:
    """A choice's values in their order or, for `types.T.fields.F`, what each has in that field."""
    _, name, *rest = path.split(".")
    kind = aid.rules.types.get(name)
    if not isinstance(kind, Choice):
        return None
    values = [Typed(kind, at) for at in range(len(kind.values))]
    if not rest and kind.paths:
        beside = [(value, ": ", Typed(List(kind), kind.paths[value.value])) for value in values]
        return aid.entry(path, aid.line("aid_neighbours", spaces=spaced(beside, "; ")), alone=True)
    if not rest:
        return aid.entry(path, _listed([(value,) for value in values]), alone=True)
    field, groups = rest[-1], list[Words]()
    for held, same in groupby(values, lambda value: kind.attributes[field][value.value]):
        groups.append((*spaced(((value,) for value in same), ", "), ": ", Typed(kind.fields[field], held)))
    paths = [f"types.{name}.values.{value}.{field}" for value in kind.values]
    aid.named += [each for attribute in paths for each in aid.dependencies.named_by(attribute)]
    return aid.entry(path, _listed(groups, "; "), also=paths, alone=True)


# By the section of the rules: the section of the aid, and the entry of one path.
ON_MENTION: dict[str, tuple[str, Callable[[AidWriter, str], AidEntry | None]]] = {
    "actions": ("actions", action),
    "terms": ("terms", term),
    "state": ("terms", _state),
    "dice": ("pieces", _die),
    "decks": ("pieces", _deck),
    "data": ("pieces", _data),
    "types": ("pieces", _type),
}


def _actions_on(aid: AidWriter, path: str) -> list[str]:
    """Those that stand on the cards of a deck or a table, on a die, or in the start of some state."""
    rules = aid.rules
    match path.split("."):
        case ["data", name]:
            kind: Type = rules.data[name].row
        case ["dice", name]:
            kind = rules.declared_dice[name].type
        case ["decks" | "state", name]:
            kind = rules.declared[name].type
        case _:
            return []
    words = set(re.findall(r"\w+", aid.origins.node(path).text)) if holds_actions(kind) else ()
    return [f"actions.{action}" for action in rules.action_type.names if action in words]


def mentioned(aid: AidWriter) -> dict[str, list[AidEntry]]:
    """By the aid's section, in the order of the rules. A rule with an `about` is printed even if nothing names it."""
    outline, made = aid.rules.outline, dict[str, AidEntry | None]()
    in_order = [each.path for section in ON_MENTION for each in outline[section].children]
    aid.named += [
        path for path in in_order if aid.dependencies.has_about(path) and not aid.dependencies.is_left_out(path)
    ]
    actions = aid.rules.action_type
    aid.named += [f"actions.{actions.name_of(call)}" for call in actions.written]
    aid.named += [f"types.{name}" for name, kind in aid.rules.types.items() if isinstance(kind, Choice) and kind.paths]
    for path in aid.named:  # it grows, since an entry's words name more
        match path.split("."):
            case ["types", name, "values", _, field]:
                path = f"types.{name}.fields.{field}"
        section = path.partition(".")[0]
        if path not in made and section in ON_MENTION:
            made[path] = ON_MENTION[section][1](aid, path)
            aid.named += _actions_on(aid, path)
    places, found = {path: at for at, path in enumerate(in_order)}, dict[str, list[AidEntry]]()
    for path in sorted(made, key=lambda path: places.get(path, len(places))):
        if entry := made[path]:
            found.setdefault(ON_MENTION[path.partition(".")[0]][0], []).append(entry)
    return found


def at_the_start(aid: AidWriter) -> list[AidEntry]:
    """What does not begin empty, of the state that a player sees or that the words name."""
    starts, paths = [], []
    for name, state in aid.rules.declared.items():
        path = f"state.{name}"
        if aid.origins.node(path)["start"] and (state.show or path in aid.named):
            if (value := aid.rules.start[state.slot]) and value != blank(state.type):
                starts.append(aid.say("plain_with_value", name=aid.wording.label(name), value=Typed(state.type, value)))
                paths.append(path)
    settings = [each for path in paths for each in aid.dependencies.covered(f"{path}.start")]
    also = [*paths, *(f"{path}.start" for path in paths), *settings]
    return [aid.entry("", _listed(starts), label=aid.wording.phrase("aid_at_the_start"), also=also)] if starts else []
