"""The plain answer to `why`: the reasons for each instruction, cut down to what fits a phone's screen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.engine.recorder import Said, Trace
from ...core.messages import Capital, cut, phrase
from ...core.tree.parts import Path
from ...core.tree.rules import Command
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Ask
from ...core.tree.types import Typed
from ...core.tree.walks import is_about_a_bot
from ..document import Line, Words, lines_in
from ..labels import label
from ..wording import Wording
from .facts import Facts
from .points import Point, Weight, rule_of, trail_of
from .reasons import Reasons, remarks_on
from .secrets import told_in
from .sources import Sources, read_by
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
    def rules(self) -> list[Path]:
        """The rows, actions and rungs that decided."""
        trail = trail_of(self.trace)
        refused = {each.before for each in trail if each.kind == "confirmed" and not each.result}
        passed = [each for each in trail if each.kind == "test" and each.result and each not in refused]
        found = [rule_of(each) for test in passed for each in (test, *_narrowing(test.inner))]
        return found + [each.rule for each in self.points if each.weight == Weight.CHOICE or "scenarios" in each.rule]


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
        return any(not isinstance(each.part, Ask) for each in self.sources.chance(trail))

    def topic(self, heading: Words, trace: Trace, is_minor: bool = False) -> Topic:
        self.facts.told = told_in(trail_of(trace))
        return Topic(heading, trace, Reasons(self.facts, self.sources, trace).points(), is_minor)

    def begin(self) -> None:
        """Each answer has a budget of its own."""
        self.facts.evaluator.renew_budget()

    def of_events(self, events: Sequence[Said]) -> list[Topic]:
        spoken = [(said, said.trace) for said in events[-MOST_EXPLAINED:] if said.trace]
        topics = [self.topic(said.message, trace, said.kind == "note") for said, trace in spoken]
        return self.with_a_reason([topic for topic in topics if self.facts.has_words(topic.heading)])

    def with_a_reason(self, topics: list[Topic]) -> list[Topic]:
        """If nothing decided any of them, the last instruction is what is always done here."""
        if topics and not any(topic.is_decided for topic in topics):
            last = max(reversed(topics), key=lambda topic: not topic.is_minor)
            last.points.insert(0, self._undecided(last))
        return topics

    def _undecided(self, topic: Topic) -> Point:
        first, words = trail_of(topic.trace)[0].part, phrase("reason_always")
        if isinstance(first, Command):
            words = phrase("reason_command", name=label(self.rules, first.path))
        return Point(Weight.WAY, words, rule_of(topic.trace))

    def of_ending(self, last_words: Words, traces: Sequence[Trace]) -> list[Topic]:
        topics = [self.topic(last_words, trace) for trace in traces if trace.kind == "winner"]
        for topic in topics:
            for line in self.rules.sections["score"].values():
                topic.points.extend(remarks_on(self.facts, line, Weight.REMARK))
        return topics

    def answer(self, topics: Sequence[Topic]) -> list[Line]:
        """A reason that several instructions share is given once. What matters least goes first, the earliest first."""
        kept: dict[tuple[str, Trace | None], tuple[int, Point]] = {}
        for at, topic in sorted(enumerate(topics), key=lambda each: each[1].is_minor):
            worded = {self.wording.say(each.words): each for each in topic.points if each.weight != Weight.IN_FULL}
            for text, point in worded.items():
                kept.setdefault((text, point.trace), (at, point))
        headings = [self._heading(topic) for topic in topics]
        lengths = [len(self.wording.say(each)) + 1 for each in headings]

        def size() -> int:
            return sum(len(text) + 1 for text, _ in kept) + sum(lengths[at] for at in {at for at, _ in kept.values()})

        worth = {key: (-point.weight - 2 * topics[at].is_minor, at) for key, (at, point) in reversed(kept.items())}
        for key in sorted(worth, key=worth.__getitem__)[:-1]:
            if size() > ROOM:
                del kept[key]
        lines = []
        for at, heading in enumerate(headings):
            points = sorted((point for of, point in kept.values() if of == at), key=lambda each: PLACES[each.weight])
            below = [Line(self._short(Capital(each.words), LONGEST_SENTENCE), rule=each.rule) for each in points]
            lines += [Line(heading, below)] if below else []
        return lines

    def _heading(self, topic: Topic) -> Words:
        """Of several bots, it says whose turn it was, unless the instruction does."""
        heading, bots, moment = self._short(topic.heading, LONGEST_HEADING), self.rules.bots, topic.trace.moment
        if not bots or not moment or len(bots.in_play) < 2 or topic.trace.kind != "said":
            return heading
        bot = Typed(bots.kind, moment.state[bots.slot])
        read = [part for step in trail_of(topic.trace) for part in read_by(step)]
        is_its_turn = bots.kind.values[bot.value] in bots.in_play and is_about_a_bot(*read)
        if is_its_turn and bot not in topic.heading.values.values():
            return phrase("reason_for_bot", bot=bot, reason=heading)
        return heading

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
