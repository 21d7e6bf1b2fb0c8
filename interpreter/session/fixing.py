"""Mending an earlier line: what that changes on the table, and when a correction should have been such a fix."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..engine.corrections import part_type
from ..engine.history import Change, History, Move
from ..model.types import List, Type, Typed, named_parts
from ..reading.document import Node
from ..text.value_codec import decode
from ..text.wording import LONGEST_SHOWN, fitting
from .line_writer import as_typed
from .views.events import info, warnings, within_reason
from .views.game import Views
from .views.records import EventView

LOOKED_BACK = 60  # lines; an older slip is past mending by hand on the table


def what_changes(change: Change, views: Views) -> list[EventView]:
    """The difference between the lines as they were and as they are. What both say stays on the table."""
    words, events = views.wording, views.events
    old = within_reason(events.view(said) for move in change.old for said in move.events if said.kind != "read")
    numbers = range(change.number, change.number + len(change.new))
    new = within_reason(event for number in numbers for event in events.of_move(number) if event["kind"] != "read")
    gone, come = _not_in(old, new), _not_in(new, old)
    told = info([words.phrase("fixed", number=change.number, line=views.typed(change.number))])
    told += [
        {"kind": "note", "text": words.phrase("no_longer", text=event["text"])}
        for event in gone
        if event["kind"] == "note"
    ]
    told += events.reversed(event["text"] for event in gone[::-1] if event["kind"] == "say") + come
    if not any(event["kind"] == "say" for event in gone + come):
        told += info([words.phrase("table_stays")])
    if change.dropped:
        lines = ", ".join(fitting(_dropped(change, views), LONGEST_SHOWN))
        told += warnings([words.phrase("lines_dropped", count=len(change.dropped), lines=lines)])
    return within_reason(told) + events.ending()


def _not_in(events: list[EventView], others: list[EventView]) -> list[EventView]:
    unmatched, left = Counter(event["text"] for event in others), []
    for event in events:
        unmatched[event["text"]] -= 1
        if unmatched[event["text"]] < 0 and event["text"]:
            left.append(event)
    return left


def _dropped(change: Change, views: Views) -> Iterator[str]:
    for at in range(len(change.old) - len(change.dropped), len(change.old)):
        typed = as_typed(change.old[at].input, change.old[at - 1].after.question, views.reader)
        yield f"{change.number + at} ({typed})"


def pointer_to_fix(views: Views) -> list[EventView]:
    """For a last line that corrected what an earlier answer gave, when the rules have acted on that since."""
    history, words = views.history, views.wording
    last = history.moves[-1]
    for correction in last.input["corrections"] if last.input.keys() == {"corrections"} else ():
        if number := _line_that_gave(history, correction):
            example = f"{words.options('word_fix')[0]} {number} {views.typed(number)}"
            return info([words.phrase("try_fix", number=number, example=example)])
    return []


def _line_that_gave(history: History, correction: Mapping[str, Any]) -> int | None:
    moves, (name, *steps) = history.moves, correction["path"]
    old, new = moves[-2].after.state[name], moves[-1].after.state[name]
    for number in range(len(moves) - 2, max(len(moves) - LOOKED_BACK, 0), -1):
        move, before = moves[number], moves[number - 1]
        if move.after.state[name] == before.after.state[name] or (answer := _answer(move, before)) is None:
            continue
        if isinstance(old.type, List):
            # An item that is merely added or taken away may be a card's effect. One that is altered was mistyped.
            altered = Counter(old.value) - Counter(new.value) if len(old.value) == len(new.value) else ()
            is_list_of_them = isinstance(answer.type, List) and answer.type.item == old.type.item
            if is_list_of_them and any(item in answer.value for item in altered):
                return number if any(each.traces for each in moves[number:-1]) else None
        elif answer.value == move.after.state[name].value and (move.question == name or answer.type == old.type):
            was_typed = _part(answer, steps) == _part(old, steps) != _part(new, steps)
            return number if was_typed and any(map(_has_acted, moves[number:-1])) else None
    return None


def _answer(move: Move, before: Move) -> Typed | None:
    question = before.after.question
    if question is None or question.type is None or move.input.get("answer") is None:
        return None
    return Typed(question.type, decode(question.type, Node.of(move.input["answer"])))


def _part(whole: Typed, steps: Sequence[str | int]) -> Any:
    kind: Type = whole.type
    value = whole.value
    for step in steps:
        if value is None or step not in named_parts(kind):  # an item of a list counts with its whole list
            break
        value, kind = value[list(named_parts(kind)).index(str(step))], part_type(kind, step)
    return value


def _has_acted(move: Move) -> bool:
    return bool(move.traces) or any(said.kind != "read" for said in move.events)
