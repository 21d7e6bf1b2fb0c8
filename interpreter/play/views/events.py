"""What happened in a game, as events."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePath
from typing import TYPE_CHECKING

from ...core.engine.recorder import Said
from ...core.faults import Fault
from ...core.messages import CUT, LONGEST_REPLY, LONGEST_SHOWN, Message, Phrase, Sentence, fitting, phrase
from ...core.tree.types import Choice, Typed
from ...words.faults import refusal
from ...words.wording import Wording
from ..history import Move
from ..line_writer import PlainWriter
from .records import EventView, RefusalView, ResultView, ScoreView
from .values import ValueViews

if TYPE_CHECKING:
    from ...words.why.answers import Why

RECENT_MOVES = 8
MOST_REMEMBERED = 500  # sentences
LONG_LIST = 5  # instructions
OUTCOMES = {"you": "you_win", "automa": "automa_wins"}


def info(texts: Iterable[str], depth: int = 0) -> list[EventView]:
    return fitting_events({"kind": "info", "text": text, "depth": depth} for text in texts)


def warnings(texts: Iterable[str]) -> list[EventView]:
    return [{"kind": "warning", "text": text} for text in texts]


def fitting_events(events: Iterable[EventView], room: int = LONGEST_REPLY) -> list[EventView]:
    """Those that fit one reply, and a mark in place of the rest. Pass a generator: no more are worded."""
    kept: list[EventView] = []
    room -= len(CUT) + 1
    for event in events:
        room -= len(event["text"]) + 2 * event.get("depth", 0) + 1
        if room < 0:
            return [*kept, {"kind": event["kind"], "text": CUT}]
        kept.append(event)
    return kept


def result_of(scores: Mapping[str, dict[str, int]], to_beat: dict[str, int], wording: Wording) -> ResultView | None:
    if "you" not in scores or len(scores) == 1:
        return None
    yours, theirs = sum(scores["you"].values()), sum(to_beat.values())
    sentence = "result_level" if yours == theirs else "result_ahead" if yours > theirs else "result_behind"
    text = wording.phrase(sentence, yours=yours, theirs=theirs, margin=abs(yours - theirs))
    return {"yours": yours, "theirs": theirs, "text": text}


def _first_of_each_rule(events: Sequence[Said]) -> dict[int, str]:
    """A rule's help goes with its first instruction or, if it gives none, with its first note."""
    first: dict[str, int] = {}
    for at, said in sorted(enumerate(events), key=lambda each: each[1].kind != "say"):
        first.setdefault(said.message.rule, at)
    return {at: rule for rule, at in first.items() if rule}


class EventViews:
    def __init__(self, plain: PlainWriter, values: ValueViews, why: "Callable[[], Why]", graphical: bool) -> None:
        self.history = plain.history
        self.wording = values.wording
        self._plain = plain
        self._values = values
        self._why = why
        self._graphical = graphical
        self._recent: dict[int, tuple[Move, list[EventView]]] = {}
        self._worded = lru_cache(MOST_REMEMBERED)(lambda text, *values: self.wording.say(Message(text, dict(values))))

    def of_moves(self, first: int) -> list[EventView]:
        """From that move to the last, and the game's end if that has come."""
        numbers = range(first, len(self.history.moves))
        return fitting_events(event for number in numbers for event in self.of_recent_move(number)) + self.ending()

    def of_move(self, number: int, backwards: bool = False) -> Iterator[EventView]:
        move = self.history.moves[number]
        with_help = _first_of_each_rule(move.events) if self._graphical else {}
        is_short = sum(said.kind == "say" for said in move.events) < LONG_LIST
        for at in range(len(move.events))[:: -1 if backwards else 1]:
            said = move.events[at]
            event = self.view(said, None if move.in_between else move.question)
            trace = said.trace if self._graphical else None
            has_room = is_short or said.message.values  # in a long list, fixed instructions go without a why
            if trace and (has_room if said.kind == "say" else self._why().is_worth_asking(trace)):
                event["why"] = (number, at)
            if at in with_help and (help_view := self._values.help(with_help[at])):
                event["help"] = help_view
            if event["text"]:
                yield event

    def of_recent_move(self, number: int) -> list[EventView]:
        """Each of the last few moves is worded once, and not again with every later line."""
        moves = self.history.moves
        if number not in self._recent or self._recent[number][0] is not moves[number]:
            self._recent = {at: each for at, each in self._recent.items() if at >= len(moves) - RECENT_MOVES}
            self._recent[number] = (moves[number], fitting_events(self.of_move(number)))
        return self._recent[number][1]

    def view(self, said: Said, answered: str | None = None) -> EventView:
        said = said._replace(message=self._as_tapped(said.message))
        event: EventView = {"kind": said.kind, "text": self.text(said.message)}
        if self._graphical:
            path = f"questions.{answered}" if answered and said.kind == "read" else ""
            event["parts"] = self._values.parts(said.message, path)
        if said.message.rule:
            event["rule"] = said.message.rule
            if self._graphical and (look := self._values.look(said.message.rule)):
                event["look"] = look
        return event

    def text(self, said: Sentence) -> str:
        """The longer a game, the more its rules repeat themselves."""
        return self._worded(said.text, *said.values.items()) if isinstance(said, Message) else self.wording.say(said)

    def _as_tapped(self, sentence: Sentence) -> Sentence:
        if self._graphical and isinstance(sentence, Phrase):
            return sentence._replace(values=self._plain.with_plain_names(sentence.id, sentence.values))
        return sentence

    def notice(self, sentence: Sentence) -> str:
        return self.wording.say(self._as_tapped(sentence))

    def refusal(self, fault: Fault) -> RefusalView:
        """A fault with a place lies in the rules. The folders of the app's files mean nothing to anyone."""
        if self._graphical:
            place = fault.place and replace(fault.place, file=PurePath(fault.place.file).name)
            fault = replace(fault, place=place, values=self._plain.with_plain_names(fault.id, fault.values))
        advice = " " + self.wording.phrase("rule_fault") if fault.place else ""
        return {"id": fault.id, "text": refusal(fault, self.wording) + advice}

    def ending(self) -> list[EventView]:
        """The app has a screen for it."""
        now, words = self.history.now, self.wording
        if now.question or self._graphical:
            return []
        measures = info(f"{words.label(name)}: {value}" for name, value in (now.measures or {}).items())
        result = self.result()
        outcome = info([result["text"], *self.tie_break()]) if result else []
        return [*measures, *self.score_tables(), *outcome, {"kind": "say", "text": self.verdict()}]

    def verdict(self) -> str:
        now = self.history.now
        own_words = OUTCOMES.get(str(now.sole_winner))
        return self.wording.phrase(own_words) if own_words else self.wording.say(now.last_words)

    def result(self) -> ResultView | None:
        return result_of(self.history.now.scores or {}, self.history.now.score or {}, self.wording)

    def tie_break(self) -> list[str]:
        """The reasons for the winner, if the totals give none."""
        result = self.result()
        if not result or result["yours"] != result["theirs"]:
            return []
        return self._why().of_the_win(self.history.moves[-1].traces)

    def scores(self) -> list[ScoreView]:
        """Rules that do not tell the sides apart score the Automa alone."""
        kind, by_side = self.history.rules.types.get("side"), self.history.scores()
        if not by_side or not isinstance(kind, Choice):
            score = self.history.score()
            return [self._score(None, phrase("score_title"), score)] if score else []
        titles = {"you": "your_score", "automa": "score_title"}
        return [
            self._score(side, phrase(titles.get(side, "score_of"), side=Typed(kind, kind.values.index(side))), lines)
            for side, lines in by_side.items()
        ]

    def _score(self, side: str | None, title: Phrase, lines: dict[str, int]) -> ScoreView:
        heading, figures = self.wording.say(title).rstrip(":"), self._values.figures(lines, "score")
        return {"side": side, "title": heading, "lines": figures, "total": sum(lines.values())}

    def score_tables(self) -> list[EventView]:
        tables: list[EventView] = []
        for score in self.scores():
            rows: list[tuple[str, str | int]] = [(line["label"], line["value"]) for line in score["lines"]]
            rows.append((self.wording.phrase("total"), score["total"]))
            tables.append({"kind": "info", "text": f"{score['title']}:", "rows": rows})
        return tables

    def taken_back(self, moves: Sequence[Move]) -> list[EventView]:
        """What no longer holds, and the instructions to reverse, the last one first."""
        words = self.wording
        said = (each for move in moves[::-1] for each in move.events[::-1] if each.kind != "note")
        events = [event for event in fitting_events(map(self.view, said)) if event["text"]]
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
        events = [event for event in fitting_events(self.of_move(number)) if event["kind"] != "read"] + self.ending()
        indented: list[EventView] = [{**event, "kind": "info", "depth": 1} for event in events]
        return info([self.wording.phrase("resumed")]) + indented if events else []
