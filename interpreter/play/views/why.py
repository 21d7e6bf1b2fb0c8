"""Which move `why` means, and its answer as events and views."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...core.engine.recorder import Trace
from ...core.messages import phrase
from ...core.tree.parts import Path
from ...words.document import Line
from ...words.why.answers import Topic, Why
from ...words.why.facts import Weight
from ..history import History, Move
from .events import fitting_events, info
from .records import EventView, StepView, WhyView
from .values import ValueViews


class WhyViews:
    def __init__(self, history: History, values: ValueViews) -> None:
        self.history, self.values, self.wording = history, values, values.wording
        self.why = Why(history.rules, values.wording)

    def plain(self, back: int = 1) -> list[EventView]:
        """Of the last move that did anything, or of one further back."""
        _, topics = self._meant(back)
        lines = self.why.answer(topics)
        choices = {each.trace: each.rule for topic in topics for each in topic.points if each.weight == Weight.CHOICE}
        if len(lines) == 1 and [rule.section for rule in choices.values()] == ["priorities"]:
            lines = [Line(None, lines[0].below)]  # it names what was chosen
        return fitting_events(self._events(lines)) or info([self.wording.phrase("nothing_decided")])

    def in_full(self, back: int = 1) -> list[EventView]:
        move, topics = self._meant(back)
        traces = [*(move.traces if move else ()), *(self.history.now.traces if back == 1 else ())]
        lines = self.why.in_full(traces, topics)
        return fitting_events(self._events(lines)) or info([self.wording.phrase("nothing_decided")])

    def view(self, number: int | None = None, event: int | None = None) -> WhyView:
        """Of one event, of a whole move or, with neither, of the waiting question."""
        self.why.facts.evaluator.renew_budget()
        traces: Sequence[Trace] = self.history.now.traces
        if number is None:
            topics = self.why.with_a_reason(self._of_question())
        elif event is None:
            traces, topics = self.history.moves[number].traces, self._of_move(self.history.moves[number])
        else:
            move = self.history.moves[number]
            said = move.events[event]
            traces = move.traces[: move.traces.index(said.trace)] + said.trace.inner if said.trace else ()
            topics = self.why.of_events([said])
        lines = self.why.answer(topics)
        if len(lines) == 1:
            lines = [Line(None, lines[0].below)]
        return {
            "reasons": fitting_events(self._events(lines, graphical=True)),
            "rules": list(dict.fromkeys(str(path) for topic in topics for path in _deciding(topic))),
            "steps": self._steps(self.why.in_full(traces, topics)),
        }

    def _meant(self, back: int) -> tuple[Move | None, list[Topic]]:
        """With the last move, what lies behind the waiting question is told too."""
        self.why.facts.evaluator.renew_budget()
        moves = (move for move in reversed(self.history.moves) if _has_done_something(move))
        move = next(islice(moves, min(back, len(self.history.moves) + 1) - 1, None), None)
        topics = self._of_move(move) if move else []
        for topic in self._of_question() if back == 1 else ():
            is_part_of_the_move = topic.trace.inner or (topic.trace.before and topic.trace.before.kind == "test")
            remarks = [point for point in topic.points if point.weight >= Weight.REMARK]
            topics.append(topic if is_part_of_the_move or not topics else topic._replace(points=remarks))
        return move, topics

    def _of_move(self, move: Move) -> list[Topic]:
        topics = self.why.of_events(move.events)
        if move.after.question is None:
            ending = [self.why.topic(move.after.last_words, each) for each in move.traces if each.kind == "winner"]
            return [each for each in topics if each.is_decided or not ending] + ending
        decisions = _decisions(move)
        return topics or [self.why.topic(None, trace) for trace in decisions[-1:]]

    def _of_question(self) -> list[Topic]:
        asked = [trace for trace in self.history.now.traces if trace.kind == "asked"]
        return [self.why.topic(phrase("why_question"), trace, is_minor=True) for trace in asked]

    def _events(self, lines: Iterable[Line], depth: int = 0, graphical: bool = False) -> Iterator[EventView]:
        for line in lines:
            if line.words:
                event: EventView = {"kind": "info", "text": self.wording.say(line.words), "depth": depth}
                if line.source:
                    event["text"] += f" [{line.source}]"
                if graphical:
                    event |= {"parts": self.values.parts(line.words), "rule": str(line.rule or "")}
                yield event
            yield from self._events(line.below, depth + bool(line.words), graphical)

    def _steps(self, lines: Iterable[Line]) -> list[StepView]:
        return [
            {
                "rule": str(line.rule or ""),
                "text": self.wording.say(line.words),
                "parts": self.values.parts(line.words),
                "steps": self._steps(line.below),
            }
            for line in lines
        ]


def _deciding(topic: Topic) -> list[Path]:
    """The actions that were under way, and the rows and rungs that led to them."""
    doing = [step.owner.path for step in topic.trace.trail if step.kind == "doing"]
    return doing + [each.rule for each in topic.points if each.weight == Weight.CHOICE or each.rule.section == "grids"]


def _decisions(move: Move) -> list[Trace]:
    return [trace for trace in move.traces if trace.kind in ("test", "confirmed", "case")]


def _has_done_something(move: Move) -> bool:
    return move.after.question is None or any(said.trace for said in move.events) or bool(_decisions(move))
