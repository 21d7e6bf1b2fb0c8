"""Which answers a question, and which values a command, would take now, and which commands fit a touched piece.

The rules' own checks are tried, so that no rule is stated twice. Whatever cannot be told for sure is offered.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..core import limits
from ..core.checker.value_codec import sample_value
from ..core.engine.machine import Machine
from ..core.engine.operations import fitted
from ..core.engine.runtime import FAULTS
from ..core.faults import AutomaError
from ..core.messages import Message
from ..core.tree.parts import Part
from ..core.tree.rules import Command, Suggestions, Variable
from ..core.tree.ruleset import Ruleset
from ..core.tree.steps import Assign
from ..core.tree.types import (
    TEXT,
    Choice,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Type,
    Typed,
    answer_item,
    listed_values,
    present,
)
from ..core.tree.walks import locals_in, reads, walk
from .history import deck_names

MOST_TRIED = 120  # values of one type
MOST_COMBINED = 1_000  # sets of values for one command
MOST_LISTED = 500  # values from `among`
LONGEST_TRIED = 100  # items of one list
MOST_REPEATED = 12  # times that one item is tried in a list
MOST_SPELT_OUT = 6  # values of a command's one open parameter, which then get a button each
Passes = Callable[[Any], bool]
Values = dict[str, Any]


class Allowed(NamedTuple):
    """`values` are of the answer, or of the items of a list or a map, each with how often a list may hold it.

    None leaves it to the type: the rules refuse nothing, or what they refuse cannot be told value by value.
    """

    values: list[tuple[Any, int | None]] | None = None
    sizes: list[int] | None = None


def every_value(kind: Type) -> Sequence[Any]:
    """Nothing, if there are too many to try."""
    if isinstance(kind, Maybe):
        return (*values, None) if (values := every_value(kind.item)) else ()
    if isinstance(kind, Record) and not (kind.by_key or kind.hidden):
        fields = [every_value(part) for part in kind.fields.values()]
        return list(product(*fields)) if prod(map(len, fields)) <= MOST_TRIED else ()
    values = listed_values(kind) or ()
    return values if len(values) <= MOST_TRIED else ()


def _gives(machine: Machine, part: Part | None, arguments: Sequence[Any], unknown: Any) -> Any:
    """A fault, such as the end of the budget, settles nothing."""
    try:
        return machine.call(part, *arguments)
    except FAULTS:
        return unknown


def allowed_now(machine: Machine) -> Allowed:
    """At the waiting question."""
    assert machine.asking
    question, arguments = machine.asking
    kind = question.type
    assert kind
    with machine.probing():
        listed = _among(machine, question.among, kind, arguments)
        if isinstance(present(kind), Map):
            return Allowed(None if listed is None else [(value, None) for value in listed])
        if isinstance(present(kind), List):

            def passing(checks: Sequence[Part]) -> Passes:
                return lambda answer: all(_gives(machine, each, (answer, *arguments), True) for each in checks)

            return _of_list(kind, listed, passing(question.item_checks), passing(question.size_checks))
        every = every_value(present(kind))
        tried = every if listed is None else listed
        values = [each for each in tried if not _gives(machine, question.checks, (each, *arguments), None)]
    if listed is None and len(values) == len(every):
        return Allowed()
    # With no answer to give, a refusal that says why serves better than no buttons.
    return Allowed([(value, None) for value in values]) if values or isinstance(kind, Maybe) else Allowed()


class Suggestion(NamedTuple):
    item: Any
    answer: Any
    text: Message | None


def suggested_now(machine: Machine) -> list[tuple[Suggestions, Message | None, list[Suggestion]]]:
    """Each row of the waiting question that has something to offer, with its label."""
    assert machine.asking
    question, given = machine.asking
    rows = []
    with machine.probing():
        for row in question.suggests:
            with suppress(*FAULTS):
                found = []
                for item in dict.fromkeys(machine.call(row.among, *given)[:MOST_TRIED]):
                    answer = machine.call(row.gives, item, *given) if row.gives else item
                    found.append(Suggestion(item, answer, machine.call(row.text, item, *given)))
                if found:
                    rows.append((row, machine.call(row.label, *given), found))
    return rows


def listed_now(machine: Machine, formula: Part | None) -> list[Any] | None:
    """A list of the waiting question's."""
    if formula is None or not machine.asking:
        return None
    with machine.probing():
        listed = _gives(machine, formula, machine.asking[1], None)
    return None if listed is None else list(dict.fromkeys(listed))[:MOST_LISTED]


def _among(machine: Machine, among: Part | None, kind: Type, arguments: Sequence[Any]) -> dict[Any, int] | None:
    """Each value that fits the type, with how often it is there."""
    listed = _gives(machine, among, arguments, None)
    if listed is None:
        return None
    times: dict[Any, int] = {}
    for value in listed:
        try:
            machine.budget.weigh(fitted(value, answer_item(kind), ""))
        except AutomaError:
            if machine.budget.left < 0:
                return None
        else:
            times[value] = times.get(value, 0) + 1
    return times if len(times) <= MOST_LISTED else None


def _of_list(kind: Type, listed: dict[Any, int] | None, items_pass: Passes, size_passes: Passes) -> Allowed:
    """Whatever passes `items_pass` also does with fewer items, so one that fails alone fails in any company."""
    whole = present(kind)
    assert isinstance(whole, List)
    every = every_value(present(whole.item))
    is_known = listed is not None or bool(every)
    most = dict.fromkeys(every) if listed is None else listed
    times = {value: _how_often(value, most[value], items_pass) for value in most}
    values = [(value, count) for value, count in times.items() if count != 0]
    is_open = listed is None and all(count is None for count in times.values())
    longest = limits.LIST_LENGTH
    if is_known and not isinstance(whole.item, Maybe) and None not in times.values():
        longest = sum(count or 0 for count in times.values())
    sample = sample_value(whole.item)
    tried = [] if whole.size else [*range(min(longest, LONGEST_TRIED) + 1), longest]
    sizes = [size for size in dict.fromkeys(tried) if size_passes((sample,) * size)]
    # A list that may be as long as any that was tried has no length to go by.
    return Allowed(None if is_open else values, sizes if sizes and sizes[-1] < LONGEST_TRIED else None)


def _how_often(value: Any, most: int | None, passes: Passes) -> int | None:
    tried = min(most or MOST_REPEATED, MOST_REPEATED)
    if passes((value,) * tried):
        return most
    return next(count for count in range(tried) if count == tried - 1 or not passes((value,) * (count + 1)))


def is_possible(machine: Machine, command: Command) -> bool:
    """Of one that takes no values."""
    with machine.probing():
        return not _gives(machine, command.checks, (), None)


def allowed_for(machine: Machine, command: Command, given: Mapping[str, Any] = {}) -> dict[str, list[Any]]:
    """For each parameter that `among` or the checks narrow, the values with which some line would pass.

    One that is `given` is tried with that value alone.
    """
    if not command.checks:
        return {}
    kinds, read = command.parameters, locals_in(*(check.needs for check in command.checks.checks))
    with machine.probing():
        listed = {name: _among(machine, among, kinds[name], ()) for name, among in command.among.items()}
        allowed = {name: list(values) for name, values in listed.items() if values is not None}
        tried: dict[str, Sequence[Any]] = {}
        for each in command.takes:
            if each.name in given:
                tried[each.name] = [given[each.name]]
            elif each.name in allowed and not isinstance(present(each.type), List | Map):
                tried[each.name] = allowed[each.name] + ([None] if isinstance(each.type, Maybe) else [])
            elif each in read or each.name in listed:
                tried[each.name] = every_value(each.type)
        if not 0 < prod(map(len, tried.values())) <= MOST_COMBINED:
            return allowed
        samples = {name: sample_value(kind) for name, kind in kinds.items()}
        lines = [samples | dict(zip(tried, each, strict=True)) for each in product(*tried.values())]
        passing = [each for each in lines if not _gives(machine, command.checks, [*each.values()], None)]
    for name, values in tried.items():
        values, found = [each for each in values if each is not None], {each[name] for each in passing}
        if name in allowed or not found.issuperset(values):
            allowed[name] = [value for value in values if value in found]
    return allowed


def usable_decks(rules: Ruleset, command: Command) -> dict[str, int]:
    """With their places in the command's choice. Only a new line is held to this, so that any save still opens."""
    names = enumerate(deck_names(command))
    return {name: at for at, name in names if command.name != "shuffle" or name not in rules.stacked}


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
        if looking and not _only_adds(looking) and any(each.path in holders for each in reads(looking)):
            found = list(_within(piece, kind, name))
            if not found and looking is not command and isinstance(kind, Number) and not kind.names:
                found = [place]
            yield from ((name, value) for value in found)
        is_subject = is_subject and isinstance(whole, Maybe)


def _only_adds(looking: Part) -> bool:
    """A command that only adds to a list is about a new piece, and not about one that lies there."""
    steps = [each for each in walk(looking) if isinstance(each, Assign)]
    return bool(steps) and all(each.sign == "+=" and isinstance(each.target.type, List) for each in steps)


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
