"""`places`: the lists in one of which a piece lies, so that `move` need only say where it goes."""

from typing import NamedTuple

from ..faults import error, unknown
from ..reading.document import Node
from ..tree.ruleset import Variable
from ..tree.syntax import Syntax
from ..tree.types import Choice, List, Map, Record, Type, common, present
from . import nouns
from .assignments import store
from .checker import Checker
from .codegen import Code
from .symbols import Symbols, sound


class Holder(NamedTuple):
    variable: Variable
    pieces: List
    depth: int  # how far inside it the lists lie: 1 in a deck, or in a `list of T by K`


PLACES = nouns.Noun[dict[str, Holder]]("places")


def declare_places(symbols: Symbols, name: str, node: Node) -> dict[str, Holder]:
    places: dict[str, Holder] = {}
    for entry in _remaining(symbols, sound(node)):
        place = _place(symbols, entry)
        first = next(iter(places.values()), place)
        if common(first.pieces, place.pieces) is None:
            raise error("not_a_place", entry.place, name=entry.text, needed=first.pieces, found=place.variable.type)
        if entry.text in places or _group_of(symbols, entry.text) != name:
            raise error("place_twice", entry.place, name=entry.text)
        places[entry.text] = place
    return places


def _remaining(symbols: Symbols, group: Node) -> list[Node]:
    """A list that a variant has removed is no place, and the variant need not say so."""
    removed = {path.partition(".")[2] for path, _ in symbols.merged.removed if path.startswith(("state.", "decks."))}
    return [entry for entry in group if entry.text in symbols.sections or entry.text not in removed]


def _place(symbols: Symbols, entry: Node) -> Holder:
    section = symbols.sections.get(entry.text, "")
    if section not in ("state", "decks"):
        known = [*symbols.rules["state"].keys(), *symbols.rules["decks"].keys()]
        raise unknown("list or deck", entry.text, known, entry.place)
    variable: Variable = symbols.use(nouns.READABLE[section], entry.text, entry.place)
    kind, depth = variable.type, 0
    if section == "decks" and isinstance(kind, Record):
        kind, depth = kind.fields["discards"], 1
    while isinstance(kind, Map):
        kind, depth = kind.item, depth + 1
    if variable.formula or not isinstance(kind, List) or kind.size:
        found = "worked out from others" if variable.formula else variable.type
        raise error("not_a_place", entry.place, name=entry.text, needed="a list that can grow and shrink", found=found)
    return Holder(variable, kind, depth)


def _group_of(symbols: Symbols, place: str) -> str | None:
    groups = symbols.rules["places"].items()
    return next((name for name, node in groups if place in (each.text for each in _remaining(symbols, node))), None)


def _root(tree: Syntax) -> str:
    while tree.kind in ("field", "index"):
        tree = tree.children[0]
    return tree.children[0].value if tree.kind == "name" else ""


def move_to(checker: Checker, step: Node, moved: Syntax, target: Syntax) -> None:
    """The target is a place or a part of one, a named value whose names are places, or `none`."""
    symbols, goal = checker.symbols, checker.check(target)
    if isinstance(goal.type, Record) and _root(target) in symbols.rules["decks"]:
        offer = checker.offer(target, f"{_root(target)}.discards")
        raise error("move_to_deck", checker.place(target), name=_root(target), **offer)
    names = goal.type.values if isinstance(goal.type, Choice) else [_root(target)]
    group = next(filter(None, (_group_of(symbols, name) for name in names)), None)
    if goal.source == "None":
        group = _group_for(checker, moved)
    if group is None:
        raise error("move_from_where", checker.place(target), piece=checker.quote(moved), name=checker.quote(target))
    places = symbols.use(PLACES, group, step.place)
    kind = next(iter(places.values())).pieces
    pieces, left = Code(checker.program.variable(), kind), checker.program.variable()
    items = checker.fit(checker.items(moved, kind, kind), kind, moved)
    checker.function.emit(f"{pieces.source} = {left} = {checker.weighed(items)}", step)
    # The target is worked out first, since it may read the places.
    part = target
    while part.kind in ("field", "index") and not isinstance(goal.type, Choice):
        if part.kind == "index" and isinstance(whole := checker.check(part.children[0]).type, Map):
            checker.settle(part.children[1], whole.key, step)
        part = part.children[0]
    if isinstance(goal.type, Choice):
        checker.settle(target, goal.type, step)
    for name in sorted(places, key=lambda name: name in names):  # of equal pieces, one that is not yet there is meant
        held = symbols.sides.stored(places[name].variable, checker.whose)
        checker.function.emit(f"{held}, {left} = lifted(weigh({held}), {left}, {places[name].depth})", step)
    if isinstance(goal.type, Choice):
        _put_by_name(checker, step, pieces, target, places)
    elif goal.source != "None":
        _put(checker, step, pieces, target)


def _group_for(checker: Checker, moved: Syntax) -> str | None:
    """The only places that hold such pieces."""
    kind: Type = present(checker.check(moved).type)
    fitting = []
    for name, places in checker.symbols.every(PLACES).items():
        first = next(iter(places.values()), None)
        if first and (common(first.pieces, kind) or common(first.pieces.item, kind)):
            fitting.append(name)
    return fitting[0] if len(fitting) == 1 else None


def _put(checker: Checker, step: Node, pieces: Code, target: Syntax) -> None:
    old = checker.check(target)
    if not isinstance(old.type, List) or common(old.type, pieces.type) is None:
        raise checker.mismatch(old, pieces.type, target)
    store(checker, target, checker.changed(old, "+", pieces), target, step)


def _put_by_name(checker: Checker, step: Node, pieces: Code, target: Syntax, places: dict[str, Holder]) -> None:
    """A value that names other state leaves it to the next steps to put the piece there."""
    goal = checker.check(target)
    assert isinstance(goal.type, Choice)
    for at, name in enumerate(goal.type.values):
        if name in places and not places[name].depth:
            variable = places[name].variable
            held = checker.symbols.sides.stored(variable, checker.whose)
            grown = f"joined({held}, {pieces.source})"
            if variable.sorted_by is not None:
                grown = f"sort_by(over({grown}, 2), {variable.sorted_by})"
            checker.function.emit(f"if {goal.source} == {at}: {held} = {grown}", step)
        elif name in places or name not in checker.symbols.rules["state"]:
            lists = [each for each, place in places.items() if not place.depth]
            raise error("value_is_no_place", checker.place(target), name=name, known=", ".join(lists) or "none")


BUILDERS = [PLACES.built_by(declare_places)]
