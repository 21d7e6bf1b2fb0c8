"""The plain answer to `why`: the points of each instruction, cut down to what fits a phone's screen."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.engine.recorder import ENDS, Said, Trace
from ...core.messages import BRACES, Message, Sentence, capitalised, cut, phrase, placeholders
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import Typed
from ...words.wording import Wording
from ..history import Move, Situation
from .choices import narrowing_rungs
from .facts import Facts
from .points import Point, Weight
from .trail import LOOK_UPS, Trail, steps_of

ROOM = 560  # characters, which leaves some for a front end's indents
MOST_EXPLAINED = 12  # instructions of one move
LONGEST_SENTENCE = 1000
LONGEST_HEADING = 250
AFTER_A_QUESTION = re.compile(r"(?<=\? )\w")  # a clause that answers one begins a sentence
BEHIND_THE_QUESTION = Said("note", phrase("why_question"))


class AnswerLine(NamedTuple):
    """An instruction, or under it a reason."""

    said: Said
    is_reason: bool


class Topic(NamedTuple):
    heading: Said | None
    points: list[Point]
    steps: Sequence[Trace] = ()

    @property
    def rules(self) -> Iterable[str]:
        """The paths of the rows, actions and rungs that decided."""
        for at, step in enumerate(self.steps):
            confirmed = [each.result for each in self.steps[at + 1 : at + 2] if each.kind == "confirmed"]
            if step.kind == "test" and step.result and all(confirmed):
                yield step.site.path
                yield from narrowing_rungs(step.inner)
        yield from (point.rule for point in self.points if point.weight == Weight.MAIN or ".scenarios." in point.rule)


class Answers:
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.facts = Facts(rules, wording)
        self.wording = wording

    def _topic(self, heading: Said | None, steps: list[Trace], uses: Sequence[str] = ()) -> Topic:
        trail = Trail(self.facts, steps, uses, _shown(heading.message) if heading else ())
        points, bot = list(trail.points()), self._whose(steps)
        return Topic(heading, [self._for(bot, point) for point in points] if bot else points, trail.steps)

    def _whose(self, steps: list[Trace]) -> Typed | None:
        """With several bots, the one whose things were read."""
        bots = self.facts.rules.bots
        if bots is None or any(step.kind == "winner" for step in steps):
            return None
        for step in reversed(steps):
            if step.moment and any(f"{step.site.path}.".startswith(f"{path}.") for path in bots.own_rules):
                side = step.moment.state[bots.slot]
                return Typed(bots.kind, side) if bots.kind.values[side] in bots.in_play else None
        return None

    def _for(self, bot: Typed, point: Point) -> Point:
        if point.weight >= Weight.REMARK:
            return point
        return point._replace(words=self.facts.say("reason_for_bot", bot=bot, reason=point.words))

    def can_explain(self, said: Said) -> bool:
        if said.trail is None:
            return False
        if any(step.kind == "marker" for step in steps_of(said.trail)):
            return True
        self.facts.evaluator.renew_budget()
        return Trail(self.facts, steps_of(said.trail), said.uses).has_points()

    def of_event(self, said: Said, earlier: Sequence[Said] = ()) -> list[Topic]:
        """If it has a look-up of its own, those that led to an `earlier` instruction are left to that one."""
        self.facts.evaluator.renew_budget()
        steps = steps_of(said.trail)
        told = {id(step) for each in earlier if each.kind == "say" for step in steps_of(each.trail)}
        if any(step.kind in LOOK_UPS and id(step) not in told for step in steps):
            steps = [step for step in steps if step.kind not in LOOK_UPS or id(step) not in told]
        return [self._topic(said, steps, said.uses)]

    def of_move(self, move: Move) -> list[Topic]:
        self.facts.evaluator.renew_budget()
        told = [said for said in move.events if said.trail and self._has_words(said.message)]
        topics = [self._topic(said, steps_of(said.trail), said.uses) for said in told[-MOST_EXPLAINED:]]
        if any(point.weight == Weight.MAIN for topic in topics for point in topic.points):
            topics = [topic for topic in topics if not all(point.is_slight for point in topic.points)]
        decided = [trace for trace in move.traces if trace.depth == 0 and trace.kind not in ENDS]
        if decided and move.after.question and not any(topic.points for topic in topics):
            heading = BEHIND_THE_QUESTION if decided[-1].result is True else None
            topics.append(self._topic(heading, steps_of(decided[-1])))
        if move.after.question is None:
            topics.append(self._ending(move))
        return [topic for topic in topics if topic.points]

    def _has_words(self, message: Sentence) -> bool:
        """A message may be huge, so it is worded only if it may come to nothing."""
        shown = (each.value for each in _shown(message))
        if (
            not isinstance(message, Message)
            or BRACES.sub("", message.text).strip()
            or any(value not in (None, "") for value in shown)
        ):
            return True
        return bool(self.wording.say(message))

    def _ending(self, move: Move) -> Topic:
        winner = next((trace for trace in move.traces if trace.kind == "winner"), None)
        words = move.after.last_words
        lines = [f"score.{line}" for line in self.facts.rules.outline["score"].names]
        return self._topic(Said("say", words), steps_of(winner), lines)

    def of_question(self, now: Situation, in_full: bool = False) -> list[Topic]:
        """What its words look up, the action that waits for it, and the remarks on the rules that ask it.

        A phase's remark may be about anything in it, so it is given only `in_full`.
        """
        asked = next((trace for trace in now.traces if trace.kind == "asked"), None)
        if asked is None:
            return []
        self.facts.evaluator.renew_budget()
        steps = steps_of(asked)
        waiting = [step for step in steps[-2:] if step.kind == "test" and step.result]
        owners = [step for step in steps if step.kind in ("doing", "asked") or (in_full and step.kind == "phase")]
        look_ups: list[Trace] = [trace for trace in now.traces if trace.depth == 0 and trace is not asked]
        uses = self.facts.rules.reasons[asked.site.path].uses
        points = list(Trail(self.facts, waiting + look_ups, uses).points())
        points += [point for point in Trail(self.facts, owners).points() if point.weight >= Weight.REMARK]
        return [Topic(None, points, look_ups)] if points else []

    def remarks(self, topics: Iterable[Topic], told: str) -> list[str]:
        """All that bear on these, however long the answer gets, unless they are `told` already."""
        points = (point for topic in topics for point in topic.points if point.remark and point.remark not in told)
        return list(dict.fromkeys(self.facts.text(point.words) for point in points))

    def lines(self, topics: Sequence[Topic], room: int = ROOM) -> list[AnswerLine]:
        """A reason that several instructions share is given once. What matters least goes first, the earliest first."""
        sentences: dict[str, tuple[int, Point, Message]] = {}
        for at in sorted(range(len(topics)), key=lambda at: _is_note(topics[at])):
            for point in (each for each in topics[at].points if each.weight != Weight.IN_FULL):
                message = self._sentence(point)
                sentences.setdefault(self.wording.say(message), (at, point, message))

        topics = [topic._replace(heading=self._short(topic.heading)) for topic in topics]
        headings = [self.wording.say(topic.heading.message) if topic.heading else "" for topic in topics]

        def size() -> int:
            shown = {at for at, _, _ in sentences.values()}
            return sum(len(text) + 1 for text in (*sentences, *(headings[at] for at in shown)))

        def matters(text: str) -> tuple[int, int]:
            at, point, _ = sentences[text]
            return -point.weight - 2 * _is_note(topics[at]), at

        last_first = list(reversed(sentences))
        for text in sorted(last_first, key=matters)[:-1]:
            if size() > room:
                del sentences[text]
        return list(self._laid_out(topics, sentences.values()))

    def _short(self, heading: Said | None) -> Said | None:
        """The player has read the instruction, so the start of a long one is enough."""
        if heading is None or len(text := self.wording.say(heading.message)) <= LONGEST_HEADING:
            return heading
        return heading._replace(message=Message("{0}", {"0": cut(text, LONGEST_HEADING)}, heading.message.rule))

    def _laid_out(self, topics: Sequence[Topic], kept: Iterable[tuple[int, Point, Message]]) -> Iterable[AnswerLine]:
        """The choice leads, then what it passed over, the way there and the remarks."""
        by_topic: dict[int, list[tuple[Point, Message]]] = {}
        for at, point, message in kept:
            by_topic.setdefault(at, []).append((point, message))
        last_heading = None
        for at, points in sorted(by_topic.items()):
            points.sort(key=lambda each: (PLACES[each[0].weight], each[0].rule.startswith("tables.")))
            heading = topics[at].heading
            is_lone_choice = len(by_topic) == 1 and sum(point.is_choice for point, _ in points) == 1
            if heading and heading is not last_heading and not is_lone_choice:
                last_heading = heading
                yield AnswerLine(heading, is_reason=False)
            yield from (AnswerLine(Said("note", message), is_reason=True) for _, message in points)

    def _sentence(self, point: Point) -> Message:
        message = self.facts.message(point.words)
        text = AFTER_A_QUESTION.sub(lambda found: found[0].upper(), message.text.strip())
        if len(whole := self.wording.say(message)) > LONGEST_SENTENCE:
            return Message("{0}", {"0": cut(whole, LONGEST_SENTENCE)}, point.rule)
        return Message(capitalised(text), message.values, point.rule)


PLACES = {Weight.MAIN: 0, Weight.PASSED_OVER: 0, Weight.EARLIER: 1, Weight.WAY: 1, Weight.REMARK: 2, Weight.ASIDE: 2}


def _shown(message: Sentence) -> list[Typed]:
    if not isinstance(message, Message):
        return list(message.values.values())
    return [message.values[slot.key] for slot in placeholders(message.text) if not slot.choices]


def _is_note(topic: Topic) -> bool:
    return topic.heading is not None and topic.heading.kind == "note"
