"""The instructions that only one of two courses gave, since the rules may keep no state for what they move."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.engine.recorder import Said
from ..core.messages import Message, Sentence
from ..core.tree.types import ORDINAL, Choice, List, Number, Record, Text, Typed, present
from .history import Move
from .views.events import within_reason
from .views.game import Views
from .views.records import EventView


class Instruction(NamedTuple):
    """One that counts along a row, or lists it, is true only of its own moment. `lasting` is what stays true of it."""

    said: Said
    lasting: Sentence
    text: str
    is_of_its_moment: bool
    lists_a_row: bool

    @property
    def figures(self) -> dict[str, int]:
        return {key: value for key, (kind, value) in self.lasting.values.items() if isinstance(kind, Number)}

    @property
    def step(self) -> Hashable:
        """What is done, and with which pieces."""
        figures = self.figures
        return self.lasting[0], *(value for key, (_, value) in self.lasting.values.items() if key not in figures)


def changed_instructions(views: Views, table: Sequence[Move]) -> list[EventView] | None:
    """As steps if they can all be followed from where the table stands, or else as facts. None if none differs."""
    moves = views.history.moves
    same = sum(one is other for one, other in zip(table, moves, strict=False))
    old, new = _given(views, table[same - 1 :]), _given(views, moves[same - 1 :])
    old, new = _not_in(old, new, lambda each: each.text), _not_in(new, old, lambda each: each.text)
    if not old and not new:
        return None
    gone, come = _not_in(old, new, lambda each: each.step), _not_in(new, old, lambda each: each.step)
    if any(each.is_of_its_moment for each in gone + come):  # the report shows the row itself
        told = [_fact(views, "no_longer", each) for each in gone if not each.lists_a_row]
        told += [_fact(views, "now_so", each) for each in come if not each.lists_a_row]
    else:
        told = views.events.reversed(each.text for each in gone[::-1]) + [views.events.view(each.said) for each in come]
    before, now = _not_in(old, gone, id), _not_in(new, come, id)
    for each in now:
        was = before.pop([other.step for other in before].index(each.step))
        differing = ", ".join(str(value) for key, value in was.figures.items() if value != each.figures[key])
        if not each.lists_a_row:
            told.append({"kind": "say", "text": views.wording.phrase("other_figures", text=each.text, was=differing)})
    return told


def _fact(views: Views, phrase: str, instruction: Instruction) -> EventView:
    event = views.events.view(instruction.said._replace(message=instruction.lasting))
    lead = views.wording.phrase(phrase, text="") + " "
    if "parts" in event:
        event["parts"] = [lead, *event["parts"]]
    return {**event, "text": lead + event["text"]}


def _given(views: Views, moves: Sequence[Move]) -> list[Instruction]:
    """By all but the first of the moves."""
    rows = [name for name, each in views.rules.state.items() if each.show and not isinstance(each.type, Number)]
    found: list[tuple[Said, Sentence, bool, bool]] = []
    for before, move in pairwise(moves):
        changes_a_row = any(move.after.state[name] != before.after.state[name] for name in rows)
        for said in (each for each in move.events if each.kind == "say"):
            values = said.message.values
            lists = [key for key, (kind, _) in values.items() if isinstance(kind, List) and changes_a_row]
            counts = any(kind is ORDINAL for kind, _ in values.values())
            counts = counts and (changes_a_row or any(_holds_any(before.after.state[name], values) for name in rows))
            lasting = _without_places(views, said.message) if counts else said.message
            found.append((said, lasting, counts or bool(lists), any(key in rows for key in lists)))
    worded = within_reason({"kind": "say", "text": views.wording.say(each[1])} for each in found)
    return [
        Instruction(said, lasting, event["text"], *flags)
        for (said, lasting, *flags), event in zip(found, worded, strict=False)
        if event["text"]
    ]


def _holds_any(row: Typed, values: Mapping[str, Typed]) -> bool:
    return isinstance(row.type, List) and any(
        kind == row.type.item and value in row.value for kind, value in values.values()
    )


def _without_places(views: Views, message: Sentence) -> Sentence:
    """Where a piece is named, its place is left out. Dots stand for one that the sentence may not read well without."""
    if not isinstance(message, Message):
        return message
    text, values = views.wording.text(message.text), dict(message.values)
    named = [at for at, (kind, _) in enumerate(values.values()) if isinstance(present(kind), Record | Choice | Text)]
    for at, (key, (kind, _)) in enumerate(message.values.items()):
        if kind is ORDINAL and named:
            # A translation adds the ordinal's ending.
            text = re.sub(rf"\{{{re.escape(key)}\}}[^\s,|{{}}]*", "" if at < named[-1] else "…", text)
            del values[key]
    return message._replace(text=text, values=values)


def _not_in(
    instructions: list[Instruction], others: list[Instruction], key: Callable[[Instruction], Hashable]
) -> list[Instruction]:
    unmatched, left = Counter(map(key, others)), []
    for each in instructions:
        unmatched[key(each)] -= 1
        if unmatched[key(each)] < 0:
            left.append(each)
    return left
