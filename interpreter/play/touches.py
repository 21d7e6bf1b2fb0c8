"""Which commands fit a piece that the player touches, and with which values."""

from collections.abc import Iterator
from typing import Any

from ..core.engine.machine import Machine
from ..core.tree.rules import Command, Variable
from ..core.tree.types import TEXT, Choice, List, Maybe, Number, Record, Type, Typed, present
from ..core.tree.walks import reads
from .allowed import allowed_for, every_value

MOST_SPELT_OUT = 6  # values of a command's one open parameter, which then get a button each
Values = dict[str, Any]


def fillings(machine: Machine, command: Command, holder: Variable, place: int, piece: Typed) -> list[Values]:
    """The command's values for the piece at that place, from 1, of a list. Those that are still open are left out."""
    kinds = command.parameters
    for name, value in _candidates(command, holder, place, piece):
        given: Values = {
            other: None for other, kind in kinds.items() if isinstance(kind, Maybe) and kind.item is not TEXT
        }
        given[name] = (value,) if isinstance(kinds[name], List) else value
        allowed = allowed_for(machine, command, given)
        if name in allowed and given[name] not in allowed[name]:
            continue
        match [other for other in kinds if other not in given]:
            case [last] if 0 < len(values := allowed.get(last, every_value(kinds[last]))) <= MOST_SPELT_OUT:
                kind = kinds[last]  # a piece is not sent to the list in which it lies
                here = [each for each in values if isinstance(kind, Choice) and kind.name_of(each) == holder.name]
                return [given | {last: each} for each in values if each not in here]
        return [given]
    return []


def _candidates(command: Command, holder: Variable, place: int, piece: Typed) -> Iterator[tuple[str, Any]]:
    """A piece counts only where `among`, or else the command, looks: a like one elsewhere is another piece."""
    holders = {holder.path, *(each.path for each in reads(holder) if isinstance(each, Variable))}
    is_subject = True  # no value before this one has to be given
    for name, whole in command.parameters.items():
        kind = present(whole.item if isinstance(whole, List) else whole)
        looking = command.among.get(name) or (command.checks or command if is_subject else None)
        if looking and any(each.path in holders for each in reads(looking)):
            found = list(_within(piece, kind, name))
            if not found and looking is not command and isinstance(kind, Number) and not kind.names:
                found = [place]
            yield from ((name, value) for value in found)
        is_subject = is_subject and isinstance(whole, Maybe)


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
