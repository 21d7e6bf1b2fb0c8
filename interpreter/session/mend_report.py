"""What the player is told of a mend: what it waits for, or else how the table should now lie."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..engine.history import Move
from ..engine.recorder import Said
from ..engine.revisions import Replayed
from ..model.types import ORDINAL, List, Number
from .views.events import info, warnings, within_reason
from .views.game import Views
from .views.records import EventView, StateView, ValueView


def report(views: Views, heading: str, table: Sequence[Move], replayed: Replayed | None = None) -> list[EventView]:
    """`table` holds the moves that the player had carried out."""
    words, events, replayed = views.wording, views.events, replayed or Replayed()
    told: list[EventView] = [{"kind": "info", "text": heading, "heads_a_mend": True}]
    dropped = (words.phrase("line_dropped", line=events.in_words(line)) for line in replayed.dropped)
    told += warnings(dropped)
    if views.revisions.unfinished:
        return within_reason([*told, *_to_check(views, replayed.to_check), *_waiting(views)])
    told += _differences(views, table)
    return within_reason([*told, *_to_check(views, replayed.to_check)]) + events.ending()


def _waiting(views: Views) -> Iterator[EventView]:
    """A new question comes with what led to it. That is not to be done now: the table is laid out once, at the end."""
    yield from info([views.wording.phrase("mend_waits")])
    if not views.revisions.doubt:
        for event in views.events.of_move(len(views.history.moves) - 1):
            if event["kind"] == "say":
                yield {"kind": "info", "text": event["text"], "parts": event.get("parts", []), "depth": 1}


def _to_check(views: Views, numbers: list[int]) -> list[EventView]:
    """One for each question, with its latest wording."""
    moves, by_question = views.history.moves, dict[str | None, list[int]]()
    for number in (each for each in numbers if each < len(moves)):
        by_question.setdefault(moves[number].question, []).append(number)
    return info(
        views.wording.phrase(
            "answers_kept", count=len(own), lines=", ".join(map(str, own)), question=moves[own[-1] - 1].after.text
        )
        for own in by_question.values()
    )


def _differences(views: Views, table: Sequence[Move]) -> list[EventView]:
    markers = {grid["name"] for grid in views.grids()}
    state = [each for each in views.state(table[-1]) if each["name"] not in markers]
    shown_first = sorted(state, key=lambda each: not each["in_picture"])
    pieces = [event for each in shown_first if (event := _piece(views, each))]
    instructions = _instructions(views, table)
    if not instructions and not any(event["kind"] == "say" for event in pieces):
        return info([views.wording.phrase("table_stays")]) + pieces
    return instructions + (info([views.wording.phrase("table_now")]) + pieces if pieces else [])


def _piece(views: Views, state: StateView) -> EventView | None:
    now, before = state["shown"], state["before"]
    if before is None or before["text"] == now["text"] or not (state["in_picture"] or state["correctable"]):
        return None
    if now["kind"] == before["kind"] == "map":
        parts = [part for part, was in zip(now["parts"], before["parts"], strict=True) if part != was]
        now = {**now, "parts": parts, "text": ", ".join(f"{part['label']} {part['value']['text']}" for part in parts)}
    name = f"{state['caption'] if views.graphical else state['label']}: "
    was = " " + views.wording.phrase("was_before", value=before["text"]) if now["kind"] == "number" else ""
    event: EventView = {"kind": "say" if state["in_picture"] else "note", "text": name + now["text"] + was}
    if views.graphical:
        drawn: list[str | ValueView] = [name, now, was]
        event["parts"], event["look"] = drawn, state["look"]
    return event


def _instructions(views: Views, table: Sequence[Move]) -> list[EventView]:
    """Those that only one of the two courses gave, since the rules may keep no state for what they move.

    One that counts along a row, or lists it, is true only of its own moment, and the row is shown in its place. The
    others then cannot be followed in order either, and are told as facts.
    """
    words, moves = views.wording, views.history.moves
    same = sum(one is other for one, other in zip(table, moves, strict=False))
    old, new = _said(views, table[same - 1 :]), _said(views, moves[same - 1 :])
    gone, come = _not_in(old, new), _not_in(new, old)
    if not any(is_of_its_moment for _, is_of_its_moment in gone + come):
        return views.events.reversed(event["text"] for event, _ in gone[::-1]) + [event for event, _ in come]
    return [
        {"kind": "note", "text": words.phrase(phrase, text=event["text"])}
        for phrase, instructions in (("no_longer", gone), ("now_so", come))
        for event, is_of_its_moment in instructions
        if not is_of_its_moment
    ]


Instruction = tuple[EventView, bool]


def _said(views: Views, moves: Sequence[Move]) -> list[Instruction]:
    """By all but the first of the moves."""
    rows = [name for name, each in views.rules.state.items() if each.show and not isinstance(each.type, Number)]
    found: list[tuple[Said, bool]] = []
    for before, move in pairwise(moves):
        changes_a_row = any(move.after.state[name] != before.after.state[name] for name in rows)
        found += [(said, changes_a_row and _names_a_row(said)) for said in move.events if said.kind == "say"]
    events = within_reason(views.events.view(said) for said, _ in found)
    return [(event, is_of_its_moment) for event, (_, is_of_its_moment) in zip(events, found, strict=False)]


def _names_a_row(said: Said) -> bool:
    return any(kind is ORDINAL or isinstance(kind, List) for kind, _ in said.message.values.values())


def _not_in(instructions: list[Instruction], others: list[Instruction]) -> list[Instruction]:
    unmatched, left = Counter(event["text"] for event, _ in others), []
    for event, is_of_its_moment in instructions:
        unmatched[event["text"]] -= 1
        if unmatched[event["text"]] < 0 and event["text"]:
            left.append((event, is_of_its_moment))
    return left
