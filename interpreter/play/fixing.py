"""Tells when a correction should have been a mend of the line that gave the value."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ..core.checker.value_codec import decode
from ..core.reading.document import Node
from ..core.tree.types import List, Type, Typed, named_parts
from .corrections import part_type
from .history import History, Move
from .views.events import info
from .views.game import Views
from .views.records import EventView

LOOKED_BACK = 60  # lines; an older slip is past mending by hand on the table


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
