"""The plain answer to `why`: the reasons for each instruction, cut down to what fits a phone's screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.engine.recorder import Said, Trace
from ...core.messages import Capital, cut, phrase
from ...core.tree.parts import Path
from ...core.tree.rules import Command
from ...core.tree.ruleset import Ruleset
from ..document import Line, Words, lines_in
from ..labels import label
from ..wording import Wording
from .facts import Facts
from .points import Point, Weight, rule_of, trail_of
from .reasons import Reasons, remarks_on
from .secrets import told_in
from .sources import Sources
from .steps import every_step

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

    @property
    def decider(self) -> Path:
        """The rule to change, for a player who dislikes this."""
        points = (each for each in self.points if each.weight in (Weight.CHOICE, Weight.WAY))
        return min(reversed(list(points)), key=lambda each: each.weight, default=self.always).rule

    @property
    def always(self) -> Point:
        return Point(Weight.WAY, phrase("reason_always"), rule_of(self.trace))

    @property
    def rules(self) -> list[Path]:
        """The rows, actions and rungs that decided."""
        trail = trail_of(self.trace)
        refused = {each.before for each in trail if each.kind == "confirmed" and not each.result}
        passed = [each for each in trail if each.kind == "test" and each.result and each not in refused]
        found = [rule_of(each) for test in passed for each in (test, *_narrowing(test.inner))]
        return found + [point.rule for point in self.points if point.weight == Weight.CHOICE]


class Why:
    def __init__(self, rules: Ruleset, wording: Wording) -> None:
        self.rules, self.wording = rules, wording
        self.facts, self.sources = Facts(rules, wording), Sources(rules)

    def is_worth_asking(self, trace: Trace | None, is_instruction: bool = False) -> bool:
        """Whether to offer `why`. This is asked of every event, so it works nothing out."""
        if trace is None or is_instruction:
            return trace is not None
        trail = trail_of(trace)
        if trace.inner or any(step.kind in DECIDING for step in trail):
            return True
        if trace.kind == "asked":
            return any(getattr(step.part, "remarks", None) for step in trail if step.kind != "phase")
        return bool(self.sources.chance(trail))

    def topic(self, heading: Words, trace: Trace, is_minor: bool = False) -> Topic:
        self.facts.told = told_in(trail_of(trace))
        return Topic(heading, trace, Reasons(self.facts, self.sources, trace).points(), is_minor)

    def begin(self) -> None:
        """Each answer has a budget of its own."""
        self.facts.evaluator.renew_budget()

    def of_events(self, events: Sequence[Said]) -> list[Topic]:
        spoken = [(said, said.trace) for said in events[-MOST_EXPLAINED:] if said.trace]
        topics = [self.topic(said.message, trace, said.kind == "note") for said, trace in spoken]
        return self.with_a_reason([topic for topic in topics if self.wording.say(topic.heading)])

    def with_a_reason(self, topics: list[Topic]) -> list[Topic]:
        """If nothing decided any of them, the last instruction is what is always done here."""
        if topics and not any(topic.is_decided for topic in topics):
            last = max(reversed(topics), key=lambda topic: not topic.is_minor)
            last.points.insert(0, self._undecided(last))
        return topics

    def _undecided(self, topic: Topic) -> Point:
        first = trail_of(topic.trace)[0].part
        if isinstance(first, Command):
            return topic.always._replace(words=phrase("reason_command", name=label(self.rules, first.path)))
        return topic.always

    def of_ending(self, last_words: Words, traces: Sequence[Trace]) -> list[Topic]:
        topics = [self.topic(last_words, trace) for trace in traces if trace.kind == "winner"]
        for topic in topics:
            for line in self.rules.sections["score"].values():
                topic.points.extend(remarks_on(self.facts, line, Weight.REMARK))
        return topics

    def answer(self, topics: Sequence[Topic]) -> list[Line]:
        """A reason that several instructions share is given once. What matters least goes first, the earliest first."""
        kept: dict[str, tuple[Topic, Point]] = {}
        for topic in sorted(topics, key=lambda each: each.is_minor):
            for point in (each for each in topic.points if each.weight != Weight.IN_FULL):
                kept.setdefault(self.wording.say(point.words), (topic, point))
        headings = {id(each): cut(self.wording.say(each.heading), LONGEST_HEADING) for each in topics}
        order = list(headings)

        def size() -> int:
            shown = {id(topic) for topic, _ in kept.values()}
            return sum(len(text) + 1 for text in (*kept, *(headings[each] for each in shown)))

        def worth(text: str) -> tuple[int, int]:
            topic, point = kept[text]
            return -point.weight - 2 * topic.is_minor, order.index(id(topic))

        for text in sorted(list(kept)[::-1], key=worth)[:-1]:
            if size() > ROOM:
                del kept[text]
        lines = []
        for topic in topics:
            points = sorted((point for of, point in kept.values() if of is topic), key=lambda each: PLACES[each.weight])
            below = [Line(self._short(Capital(each.words), LONGEST_SENTENCE), rule=each.rule) for each in points]
            lines += [Line(self._short(topic.heading, LONGEST_HEADING), below)] if below else []
        return lines

    def _short(self, words: Words, most: int) -> Words:
        text = self.wording.say(words)
        return words if len(text) <= most else cut(text, most)

    def in_full(self, traces: Sequence[Trace], topics: Iterable[Topic]) -> list[Line]:
        """Every step, with those before these traces that led to them, and then all remarks that bear on them."""
        earlier: list[Trace] = []
        remarks: dict[str, Point] = {}
        for topic in topics:
            trail = trail_of(topic.trace)
            earlier += self.sources.chance(trail) + trail
            remarks |= {point.remark: point for point in topic.points if point.remark}
        own = set(traces)
        steps = [*(each for each in dict.fromkeys(earlier) if each not in own and each.kind != "said"), *traces]
        self.facts.told = told_in([*earlier, *traces])
        lines = every_step(self.facts, steps)
        for rule in (self.rules.by_path[line.rule] for line in lines_in(*lines) if line.rule and line.source):
            remarks |= {point.remark: point for point in remarks_on(self.facts, rule, Weight.IN_FULL)}
        return lines + [Line(point.words, rule=point.rule) for point in remarks.values()]


def _narrowing(traces: Sequence[Trace]) -> list[Trace]:
    """The rungs that left fewer candidates."""
    lists = [each for each in traces if each.kind in ("among", "kept")]
    pairs = zip(lists, lists[1:], strict=False)
    return [after for before, after in pairs if after.kind == "kept" and len(after.result) < len(before.result)]
