"""What the player is told of a mend: what it waits for, or else how the table should now lie."""

from collections.abc import Iterator, Sequence

from .changed_instructions import changed_instructions
from .history import Move
from .revisions import Replayed
from .views.events import info, warnings, within_reason
from .views.game import Views
from .views.records import EventView, StateView, ValueView

BRIEF = 30  # characters, for an old value that is worth repeating


def report(views: Views, heading: str, table: Sequence[Move], replayed: Replayed | None = None) -> list[EventView]:
    """`table` holds the moves that the player had carried out."""
    words, events, replayed = views.wording, views.events, replayed or Replayed()
    told: list[EventView] = [{"kind": "info", "text": heading, "heads_a_mend": True}]
    for line in replayed.dropped:
        phrase = "line_dropped" if line.move.in_between else "answer_dropped"
        told += warnings([words.phrase(phrase, line=events.in_words(line), question=line.occasion.at.text)])
    if views.revisions.unfinished:
        return within_reason([*told, *_to_check(views, replayed.to_check), *_waiting(views)])
    told += _differences(views, table, is_sure=not replayed.to_check)
    return within_reason([*told, *_to_check(views, replayed.to_check)]) + events.ending()


def _waiting(views: Views) -> Iterator[EventView]:
    """A new question comes with what led to it. That is not to be done now: the table is laid out once, at the end."""
    yield from info([views.wording.phrase("mend_waits")])
    if (doubt := views.revisions.doubt) and doubt.occasion.names_its_subject:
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
        views.wording.phrase(
            "answers_kept", count=len(own), lines=", ".join(map(str, own)), question=moves[own[-1] - 1].after.text
        )
        for own in by_question.values()
    )


def _differences(views: Views, table: Sequence[Move], is_sure: bool) -> list[EventView]:
    """Only the rules know which of their state lies on the table, so the heading does not say."""
    words, state, markers = views.wording, views.state(table[-1]), {grid["name"] for grid in views.grids()}
    changed = [each for each in state if each["before"] and each["before"]["text"] != each["shown"]["text"]]
    listed = [each for each in changed if each["name"] not in markers and (each["in_picture"] or each["correctable"])]
    pieces = [_piece(views, each) for each in sorted(listed, key=lambda each: not each["in_picture"])]
    instructions = changed_instructions(views, table)
    if is_sure and not changed and instructions is None and table[-1].after.winner == views.history.now.winner:
        return info([words.phrase("table_stays")])
    return (instructions or []) + (info([words.phrase("table_now")]) + pieces if pieces else [])


def _piece(views: Views, state: StateView) -> EventView:
    now, before = state["shown"], state["before"]
    assert before
    if now["kind"] == before["kind"] == "map":
        parts = [part for part, was in zip(now["parts"], before["parts"], strict=True) if part != was]
        now = {**now, "parts": parts, "text": ", ".join(f"{part['label']} {part['value']['text']}" for part in parts)}
    name = f"{state['caption'] if views.graphical else state['label']}: "
    is_list = state["type"]["kind"] == "list"
    is_brief = now["kind"] == "number" or (is_list and not state["in_picture"] and len(before["text"]) <= BRIEF)
    was = " " + views.wording.phrase("was_before", value=before["text"]) if is_brief else ""
    event: EventView = {"kind": "say" if state["in_picture"] or is_list else "note", "text": name + now["text"] + was}
    if views.graphical:
        drawn: list[str | ValueView] = [name, now, was]
        event["parts"], event["look"] = drawn, state["look"]
    return event
