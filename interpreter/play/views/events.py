"""What happened in a game, as events."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...core.checker.value_codec import decode
from ...core.engine.recorder import Said
from ...core.messages import Message, Name
from ...core.reading.document import Node
from ...core.tree.types import Choice, Number, Typed
from ...words.wording import CUT, LONGEST_REPLY, LONGEST_SHOWN, fitting
from ..corrections import operand_at, path_name
from ..history import History, Move, Situation
from ..old_lines import OldLine
from ..reasons.answers import Answers
from .records import EventView
from .values import ValueViews

RECENT_MOVES = 8


def info(texts: Iterable[str], depth: int = 0) -> list[EventView]:
    return within_reason({"kind": "info", "text": text, "depth": depth} for text in texts)


def warnings(texts: Iterable[str]) -> list[EventView]:
    return [{"kind": "warning", "text": text} for text in texts]


def within_reason(events: Iterable[EventView], room: int = LONGEST_REPLY) -> list[EventView]:
    """Those that fit one reply, and a mark in place of the rest. Pass a generator: no more are worded."""
    kept: list[EventView] = []
    room -= len(CUT) + 1
    for event in events:
        room -= len(event["text"]) + 2 * event.get("depth", 0) + 1
        if room < 0:
            return [*kept, {"kind": event["kind"], "text": CUT}]
        kept.append(event)
    return kept


def _first_of_each_rule(events: Sequence[Said]) -> dict[int, str]:
    """A rule's help goes with its first instruction or, if it gives none, with its first note."""
    first: dict[str, int] = {}
    for at, said in sorted(enumerate(events), key=lambda each: each[1].kind != "say"):
        first.setdefault(said.message.rule, at)
    return {at: rule for rule, at in first.items() if rule}


class EventViews:
    def __init__(self, history: History, values: ValueViews, answers: Answers, graphical: bool) -> None:
        self.history = history
        self.wording = values.wording
        self._values = values
        self._answers = answers
        self._graphical = graphical
        self._recent: dict[int, tuple[Move, list[EventView]]] = {}

    def of_moves(self, first: int) -> list[EventView]:
        """From that move to the last, and the game's end if that has come."""
        numbers = range(first, len(self.history.moves))
        return within_reason(event for number in numbers for event in self.of_recent_move(number)) + self.ending()

    def of_move(self, number: int, backwards: bool = False) -> Iterator[EventView]:
        move = self.history.moves[number]
        with_help = _first_of_each_rule(move.events) if self._graphical else {}
        for at in range(len(move.events))[:: -1 if backwards else 1]:
            event = self.view(self._as_tapped(move.events[at], move))
            if self._graphical and self._answers.can_explain(move.events[at]):
                event["why"] = (number, at)
            if at in with_help and (help_view := self._values.help(with_help[at])):
                event["help"] = help_view
            if event["text"]:
                yield event

    def _as_tapped(self, said: Said, move: Move) -> Said:
        """The app calls a command by the label on its button, and not by the word that is typed."""
        name = move.input.get("command")
        if not self._graphical or said.kind != "read" or not name or said.message.values.get("name") != Name(name):
            return said
        label = self._values.own_label(f"commands.{name}")
        return (
            said._replace(message=said.message._replace(values={**said.message.values, "name": label}))
            if label
            else said
        )

    def in_words(self, line: OldLine) -> str:
        """What a line held, with no letter that has to be learnt."""
        move = line.move
        if "corrections" in move.input:
            return ", ".join(map(self._correction, move.input["corrections"]))
        read = [self._as_tapped(said, move).message.values for said in move.events if said.kind == "read"]
        parts = [self.wording.say(Message("{part}", {"part": part})) for values in read for part in values.values()]
        return " ".join(filter(None, parts)) or self.wording.options("none")[0]

    def _correction(self, correction: Mapping[str, Any]) -> str:
        path, sign = correction["path"], correction["sign"]
        kind, name = operand_at(self.history.rules, path, sign), self.wording.label(path_name(path)).replace(".", " ")
        gap = "" if sign != "=" and isinstance(kind, Number) else " "
        return f"{name} {sign}{gap}{self.wording.plain(kind, decode(kind, Node.of(correction['value'])))}"

    def of_recent_move(self, number: int) -> list[EventView]:
        """Each of the last few moves is worded once, and not again with every later line."""
        moves = self.history.moves
        if number not in self._recent or self._recent[number][0] is not moves[number]:
            self._recent = {at: each for at, each in self._recent.items() if at >= len(moves) - RECENT_MOVES}
            self._recent[number] = (moves[number], within_reason(self.of_move(number)))
        return self._recent[number][1]

    def view(self, said: Said) -> EventView:
        event: EventView = {"kind": said.kind, "text": self.wording.say(said.message)}
        if self._graphical:
            event["parts"] = self._values.parts(said.message)
        if said.message.rule:
            event["rule"] = said.message.rule
            if self._graphical and (look := self._values.look(said.message.rule)):
                event["look"] = look
        return event

    def ending(self) -> list[EventView]:
        """The app has a screen for it."""
        now, words = self.history.now, self.wording
        if now.question or self._graphical:
            return []
        measures = info(f"{words.label(name)}: {value}" for name, value in (now.measures or {}).items())
        return [
            *measures,
            *self.score_tables(now.score or {}, now.scores),
            {"kind": "say", "text": self.last_words(now)},
        ]

    def last_words(self, end: Situation) -> str:
        return self.wording.say(end.last_words)

    def titled_scores(
        self, score: dict[str, int], by_side: Mapping[str, dict[str, int]] | None
    ) -> list[tuple[str | None, str, dict[str, int]]]:
        """Each side with its heading and lines. Rules that do not tell the sides apart score the Automa alone."""
        words, kind = self.wording, self.history.rules.types.get("side")
        if not by_side or not isinstance(kind, Choice):
            return [(None, words.phrase("score_title"), score)] if score else []
        titles = {"you": "your_score", "automa": "score_title"}
        return [
            (side, words.phrase(titles.get(side, "score_of"), side=Typed(kind, kind.values.index(side))), lines)
            for side, lines in by_side.items()
        ]

    def score_tables(self, score: dict[str, int], by_side: Mapping[str, dict[str, int]] | None) -> list[EventView]:
        tables: list[EventView] = []
        for _, title, lines in self.titled_scores(score, by_side):
            rows: list[tuple[str, str | int]] = [(self.wording.label(name), points) for name, points in lines.items()]
            rows.append((self.wording.phrase("total"), sum(lines.values())))
            tables.append({"kind": "info", "text": title, "rows": rows})
        return tables

    def taken_back(self, moves: Sequence[Move]) -> list[EventView]:
        """What no longer holds, and the instructions to reverse, the last one first."""
        words = self.wording
        said = (each for move in moves[::-1] for each in move.events[::-1] if each.kind != "note")
        events = [event for event in within_reason(map(self.view, said)) if event["text"]]
        read = " ".join(event["text"] for event in events[::-1] if event["kind"] == "read")
        undone = words.phrase("undone", count=len(moves))
        heading = f"{undone} {words.phrase('undone_read', text=read)}" if read else undone
        return info([heading]) + self.reversed(event["text"] for event in events if event["kind"] == "say")

    def reversed(self, instructions: Iterable[str]) -> list[EventView]:
        texts = (self.wording.phrase("take_back", text=text) for text in instructions)
        return [{"kind": "say", "text": text} for text in fitting(texts, LONGEST_REPLY - 2 * LONGEST_SHOWN)]

    def reminder(self) -> list[EventView]:
        """For a resumed game: the last things that were said."""
        moves = self.history.moves
        number = len(moves) - 1
        while self.history.now.question and number and all(said.kind == "read" for said in moves[number].events):
            number -= 1
        events = [event for event in within_reason(self.of_move(number)) if event["kind"] != "read"] + self.ending()
        indented: list[EventView] = [{**event, "kind": "info", "depth": 1} for event in events]
        return info([self.wording.phrase("resumed")]) + indented if events else []
