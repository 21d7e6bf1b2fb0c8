"""The plain answer to `why`: the reasons for each instruction, cut down to what fits a phone's screen."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.engine.recorder import Said, Trace
from ...core.messages import Capital, cut, phrase
from ...core.tree.rules import Command
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Ask
from ...core.tree.types import Typed
from ...core.tree.walks import is_about_a_bot
from ..document import Line, Words, lines_in
from ..wording import Wording
from .facts import Facts, Point, Weight
from .reasons import Reasons
from .sources import Sources, read_by
from .steps import every_step, has_words

ROOM = 560  # characters, which leaves some for a front end's indents
MOST_EXPLAINED = 12  # instructions of one move
LONGEST_SENTENCE = 1000
LONGEST_HEADING = 250
DECIDING = {"test", "confirmed", "if", "case", "each", "try", "marker"}
PLACES = [0, 1, 1, 0, 1, 2, 2, 2]  # by weight: the choice leads, then what it passed over, the way there, the remarks


class Topic(NamedTuple):
    """An instruction, a question or a win, with its reasons. One that `is_minor` gives way to the others."""

    heading: Words
    trace: Trace
    points: list[Point]
    is_minor: bool = False

    @property
    def is_decided(self) -> bool:
        return any(point.weight < Weight.REMARK for point in self.points)


class Why:
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.rules, self.wording = rules, wording
        self.facts, self.sources = Facts(rules, wording), Sources(rules)

    def is_worth_asking(self, trace: Trace) -> bool:
        """Of a note or a question. It is asked of each, so it works nothing out."""
        if trace.inner or any(step.kind in DECIDING for step in trace.trail):
            return True
        if trace.kind == "asked":
            return any(step.owner.remarks for step in trace.trail if step.kind in ("asked", "doing"))
        return any(not isinstance(each.part, Ask) for each in self.sources.chance(trace.trail))

    def topic(self, heading: Words, trace: Trace, is_minor: bool = False) -> Topic:
        self.facts.secrets.tell(trace.trail)
        points = Reasons(self.facts, self.sources, trace).points()
        if isinstance(first := trace.trail[0].part, Command) and trace.kind == "said":
            points.insert(0, Point(Weight.WAY, phrase("reason_command", name=self.facts.name(first)), first.path))
        for line in self.rules.sections["score"].values() if trace.kind == "winner" else ():
            points += self.facts.remarks(line, Weight.REMARK)
        return Topic(heading, trace, points, is_minor)

    def of_events(self, events: Sequence[Said]) -> list[Topic]:
        spoken = [said for said in events if said.trace and has_words(self.wording, said.message)][-MOST_EXPLAINED:]
        topics = [self.topic(each.message, each.trace, each.kind == "note") for each in spoken if each.trace]
        return self.with_a_reason(topics)

    def with_a_reason(self, topics: list[Topic]) -> list[Topic]:
        """If nothing decided any of them, the last instruction is what is always done here."""
        if topics and not any(topic.is_decided for topic in topics):
            last = max(reversed(topics), key=lambda topic: not topic.is_minor)
            last.points.insert(0, Point(Weight.WAY, phrase("reason_always"), last.trace.owner.path))
        return topics

    def answer(self, topics: Sequence[Topic]) -> list[Line]:
        headings = [self._heading(topic) for topic in topics]
        kept = self._fitting(topics, [len(self.wording.say(each)) + 1 for each in headings])
        lines = []
        for at, heading in enumerate(headings):
            points = sorted((point for of, point in kept if of == at), key=lambda each: PLACES[each.weight])
            below = [Line(self._short(Capital(each.words), LONGEST_SENTENCE), rule=each.rule) for each in points]
            lines += [Line(heading, below)] if below else []
        return lines

    def _fitting(self, topics: Sequence[Topic], heading_lengths: Sequence[int]) -> list[tuple[int, Point]]:
        """Each reason once, with its topic's number. What matters least goes first, and of that the earliest."""
        kept: dict[tuple[str, Trace | None], tuple[int, Point]] = {}
        for at, topic in sorted(enumerate(topics), key=lambda each: each[1].is_minor):
            worded = {self.wording.say(each.words): each for each in topic.points if each.weight != Weight.IN_FULL}
            for text, point in worded.items():
                kept.setdefault((text, point.trace), (at, point))
        worth = {key: (-point.weight - 2 * topics[at].is_minor, at) for key, (at, point) in reversed(kept.items())}
        for key in sorted(worth, key=worth.__getitem__)[:-1]:
            shown = {at for at, _ in kept.values()}
            if sum(len(text) + 1 for text, _ in kept) + sum(heading_lengths[at] for at in shown) > ROOM:
                del kept[key]
        return list(kept.values())

    def _heading(self, topic: Topic) -> Words:
        """Of several bots, it says whose turn it was, unless the instruction does."""
        heading, bots, trace = self._short(topic.heading, LONGEST_HEADING), self.rules.bots, topic.trace
        if bots and bots.in_play[1:] and trace.moment and trace.kind == "said":
            bot = Typed(bots.kind, trace.moment.state[bots.slot])
            is_named = bot in trace.result.values.values() or bots.kind.values[bot.value] not in bots.in_play
            if not is_named and is_about_a_bot(*(part for step in trace.trail for part in read_by(step))):
                return phrase("reason_for_bot", bot=bot, reason=heading)
        return heading

    def _short(self, words: Words, most: int) -> Words:
        text = self.wording.say(words)
        return words if len(text) <= most else cut(text, most)

    def in_full(self, traces: Sequence[Trace], topics: Sequence[Topic]) -> list[Line]:
        """Every step, after the earlier ones that led to them, and then all remarks that bear on them."""
        led = [each for topic in topics for each in (*self.sources.chance(topic.trace.trail), *topic.trace.trail)]
        self.facts.secrets.tell([*led, *traces])
        own = set(traces)
        earlier = [each for each in dict.fromkeys(led) if each not in own and each.kind != "said"]
        lines = every_step(self.facts, [*earlier, *traces])
        remarks = [point for topic in topics for point in topic.points if point.weight >= Weight.REMARK]
        for cited in (line.rule for line in lines_in(*lines) if line.rule and line.source):
            remarks += self.facts.remarks(self.rules.by_path[cited], Weight.IN_FULL)
        once_each = {self.wording.say(each.words): Line(each.words, rule=each.rule) for each in remarks}
        return [*lines, *once_each.values()]
