"""Which commands fit a piece that the player touches, and with which values."""

from collections.abc import Iterator
from typing import Any

from ..core.engine.machine import Machine
from ..core.tree.rules import Command, Variable
from ..core.tree.types import Choice, List, Maybe, Number, Record, Type, Typed, present
from ..core.tree.walks import reads
from .allowed import allowed_for, every_value

MOST_SPELT_OUT = 6  # values of a command's one open parameter, which then get a button each
Values = dict[str, Any]


def fillings(machine: Machine, command: Command, holder: Variable, place: int, piece: Typed) -> list[Values]:
    """The command's values for the piece at that place, from 1, of a list. Those that are still open are left out."""
    kinds = command.parameters
    for name, value in _candidates(command, holder, place, piece):
        given: Values = {other: None for other in command.among if isinstance(kinds[other], Maybe)}
        given[name] = (value,) if isinstance(kinds[name], List) else value
        allowed = allowed_for(machine, command, given)
        if name in allowed and given[name] not in allowed[name]:
            continue
        match [other for other in kinds if other not in given]:
            case [last] if 0 < len(values := allowed.get(last, every_value(kinds[last]))) <= MOST_SPELT_OUT:
                return [given | {last: each} for each in values]
        return [given]
    return []


def _candidates(command: Command, holder: Variable, place: int, piece: Typed) -> Iterator[tuple[str, Any]]:
    """With `among`, a piece counts only where that list looks: a like one that lies elsewhere is another piece."""
    holders = {holder.path, *(each.path for each in reads(holder) if isinstance(each, Variable))}
    for name, whole in command.parameters.items():
        kind = present(whole.item if isinstance(whole, List) else whole)
        if name not in command.among:
            if len(command.takes) == 1 and present(whole) is piece.type and isinstance(kind, Choice | Record):
                yield name, piece.value
        elif any(each.path in holders for each in reads(command.among[name])):
            found = list(_within(piece, kind, name))
            if not found and isinstance(kind, Number) and not kind.names:
                found = [place]
            yield from ((name, value) for value in found)


def _within(piece: Typed, wanted: Type, name: str, field: str = "") -> Iterator[Any]:
    """The piece, or those of its fields, that could be meant by a parameter of that type and name."""
    kind, value = present(piece.type), piece.value
    if value is None:
        return
    if isinstance(kind, Number) and isinstance(wanted, Number):
        if field in ("", name) or set(kind.names) & set(wanted.names):
            yield value
    elif kind is wanted:
        yield value
    elif isinstance(kind, Choice) and isinstance(wanted, Choice) and kind.name_of(value) in wanted.values:
        yield wanted.values.index(kind.name_of(value))
    elif isinstance(kind, Record):
        for (inner, part), item in zip(kind.fields.items(), value, strict=True):
            yield from _within(Typed(part, item), wanted, name, inner)
