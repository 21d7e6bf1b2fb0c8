"""What the player is told of a mend: what it waits for, or else how the table should now lie."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.engine.recorder import Said
from ..core.messages import Message, Sentence
from ..core.tree.looks import PALETTE
from ..core.tree.types import ORDINAL, Choice, List, Number, Record, Text, Typed, present
from .history import Move
from .revisions import Replayed
from .views.events import fitting_events, info, warnings
from .views.game import Views
from .views.records import EventView, LookView, StateView, ValueView

BRIEF = 30  # characters, for an old value that is worth repeating
MARKS: dict[str, LookView] = {
    "no_longer": {"colour": PALETTE["red"], "icon": "cross"},
    "now_so": {"colour": PALETTE["green"], "icon": "check"},
}


def report(views: Views, heading: str, table: Sequence[Move], replayed: Replayed | None = None) -> list[EventView]:
    """`table` holds the moves that the player had carried out."""
    words, events, replayed = views.wording, views.events, replayed or Replayed()
    told: list[EventView] = [{"kind": "info", "text": heading, "heads_a_mend": True}]
    for line in replayed.dropped:
        phrase = "line_dropped" if line.move.in_between else "answer_dropped"
        given = views.plain.line(line.move.input, line.occasion.at.question)
        told += warnings([words.phrase(phrase, line=given, question=line.occasion.at.text)])
    if views.revisions.unfinished:
        return fitting_events([*told, *_to_check(views, replayed.to_check), *_waiting(views)])
    told += _differences(views, table, is_sure=not replayed.to_check)
    return fitting_events([*told, *_to_check(views, replayed.to_check)]) + events.ending()


def _waiting(views: Views) -> Iterator[EventView]:
    """A new question comes with what led to it. That is not to be done now: the table is laid out once, at the end."""
    yield from info([views.wording.phrase("mend_waits")])
    if (doubt := views.revisions.doubt) and doubt.line.occasion.names_its_subject:
        yield from info([views.wording.phrase("asked_anew")])
    if not doubt:
        for event in views.events.of_move(len(views.history.moves) - 1):
            if event["kind"] == "say":
                yield {"kind": "info", "text": event["text"], "parts": event.get("parts", []), "depth": 1}


def _to_check(views: Views, numbers: list[int]) -> list[EventView]:
    """One for each question, with its latest wording."""
    moves, by_question = views.history.moves, dict[str | None, list[int]]()
    for number in (each for each in numbers if each < len(moves)):
        by_question.setdefault(moves[number].question, []).append(number)
    return info(
        views.wording.phrase("answers_kept", count=len(own), lines=own, question=moves[own[-1] - 1].after.text)
        for own in by_question.values()
    )


def _differences(views: Views, table: Sequence[Move], is_sure: bool) -> list[EventView]:
    """Only the rules know which of their state lies on the table, so the heading does not say."""
    words, state, markers = views.wording, views.state(table[-1]), {grid["name"] for grid in views.grids()}
    changed = [each for each in state if each["before"] and each["before"]["text"] != each["shown"]["text"]]
    listed = [each for each in changed if each["name"] not in markers and (each["in_picture"] or each["correctable"])]
    pieces = [_piece(views, each) for each in sorted(listed, key=lambda each: not each["in_picture"])]
    instructions = _changed_instructions(views, table)
    if is_sure and not changed and instructions is None and table[-1].after.winner == views.history.now.winner:
        return info([words.phrase("table_stays")])
    return (instructions or []) + (info([words.phrase("table_now")]) + pieces if pieces else [])


def _piece(views: Views, state: StateView) -> EventView:
    now, before = state["shown"], state["before"]
    assert before
    if now["kind"] == before["kind"] == "map":
        parts = [part for part, was in zip(now["parts"], before["parts"], strict=True) if part != was]
        now = {**now, "parts": parts, "text": ", ".join(f"{part['label']} {part['value']['text']}" for part in parts)}
    name = f"{state['caption']}: "
    is_list = state["type"]["kind"] == "list"
    is_brief = now["kind"] == "number" or (is_list and not state["in_picture"] and len(before["text"]) <= BRIEF)
    was = " " + views.wording.phrase("was_before", value=before["text"]) if is_brief else ""
    event: EventView = {"kind": "say" if state["in_picture"] or is_list else "note", "text": name + now["text"] + was}
    if views.graphical:
        drawn: list[str | ValueView] = [name, now, was]
        event["parts"], event["look"] = drawn, state["look"]
    return event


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


def _changed_instructions(views: Views, table: Sequence[Move]) -> list[EventView] | None:
    """Those that only one of the two courses gave, since the rules may keep no state for what they move.

    As steps if they can all be followed from where the table stands, or else as facts. None if none differs.
    """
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
    before = defaultdict[Hashable, deque[Instruction]](deque)
    for each in _not_in(old, gone, id):
        before[each.step].append(each)
    for each in _not_in(new, come, id):
        was = before[each.step].popleft()
        differing = ", ".join(str(value) for key, value in was.figures.items() if value != each.figures[key])
        if not each.lists_a_row:
            told.append({"kind": "say", "text": views.wording.phrase("other_figures", text=each.text, was=differing)})
    return told


def _fact(views: Views, phrase: str, instruction: Instruction) -> EventView:
    event = views.events.view(instruction.said._replace(message=instruction.lasting))
    lead = views.wording.phrase(phrase, text="") + " "
    if "parts" in event:
        event["parts"], event["look"] = [lead, *event["parts"]], MARKS[phrase]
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
    worded = fitting_events({"kind": "say", "text": views.events.text(each[1])} for each in found)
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
