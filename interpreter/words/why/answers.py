"""`why`, which is cut down to what fits a phone's screen, and `why more`, which is every step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import PurePath
from typing import NamedTuple

from ...core.engine.recorder import Said, Trace
from ...core.messages import BRACES, CUT, Capital, Message, Sentence, and_list, cut, phrase
from ...core.tree.parts import Rule
from ...core.tree.rules import Action, Command, Grid, GridRow, Priority, Rung, TableRow
from ...core.tree.ruleset import Ruleset
from ...core.tree.steps import Ask, If
from ...core.tree.types import List, Typed
from ...core.tree.walks import is_about_a_bot
from ..document import Line, Words, lines_in
from ..entries import rung_line
from ..nouns import beside
from ..steps import StepWords
from ..wording import Wording
from .facts import Facts, Point, Weight, all_of, found_nothing
from .reasons import Reasons
from .sources import Sources, read_by

ROOM = 560  # characters for each turn, which leaves some for a front end's indents
LONGER_WORDS = 160  # more characters, so that a translation loses nothing that decided
MOST_EXPLAINED = 20  # instructions of one move
MOST_SCREENS = 4  # for a move in which several bots act, or one acts several times
LONGEST_SENTENCE = 1000
LONGEST_HEADING, SHORT_HEADING = 250, 50
MOST_STEPS = 200
CITED = ("test", "row", "among", "kept", "ordered", "stuck")  # these say where their rule stands and whose it is
WITHIN = ("kept", "chosen", "gives", "confirmed")  # these belong to the step before them
DECIDING = {"test", "confirmed", "if", "case", "each", "try", "marker"}
PLACES = [0, 1, 1, 1, 0, 2, 2, 2]  # by weight: the choice leads, then what it passed over, the way there, the remarks


class Topic(NamedTuple):
    """An instruction, a question or a win, with its reasons. One that `is_minor` gives way to the others."""

    heading: Words
    trace: Trace
    points: list[Point]
    is_minor: bool = False

    @property
    def is_decided(self) -> bool:
        return any(point.weight < Weight.REMARK for point in self.points)


class Reason(NamedTuple):
    """A point of the topic with that number. The lower its `rank`, the sooner it gets room."""

    topic: int
    point: Point
    length: int
    rank: tuple[int, ...]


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
        is_minor &= trace.kind != "said" or all(step.kind != "repeat" for step in trace.trail)  # each turn counts
        points = Reasons(self.facts, self.sources, trace).points()
        if isinstance(first := trace.trail[0].part, Command) and trace.kind == "said":
            points.insert(0, Point(Weight.WAY, phrase("reason_command", name=self.facts.name(first)), first.path))
        for line in self.rules.sections["score"].values() if trace.kind == "winner" else ():
            points += self.facts.remarks(line, Weight.REMARK)
        return Topic(heading, trace, points, is_minor)

    def of_events(self, events: Sequence[Said]) -> list[Topic]:
        spoken = [said for said in events if said.trace and _has_words(self.wording, said.message)][-MOST_EXPLAINED:]
        topics = [self.topic(each.message, each.trace, each.kind == "note") for each in spoken if each.trace]
        return self.with_a_reason(topics)

    def of_the_win(self, traces: Sequence[Trace]) -> list[str]:
        self.facts.evaluator.renew_budget()
        points = (point for trace in traces if trace.kind == "winner" for point in self.topic(None, trace).points)
        reasons = (self.wording.say(Capital(each.words)) for each in points if each.weight < Weight.REMARK)
        return list(dict.fromkeys(reasons))

    def with_a_reason(self, topics: list[Topic]) -> list[Topic]:
        """If nothing decided any of them, the last instruction is what is always done here."""
        if topics and not any(topic.is_decided for topic in topics):
            last = max(reversed(topics), key=lambda topic: not topic.is_minor)
            last.points.insert(0, Point(Weight.WAY, phrase("reason_always"), last.trace.owner.path))
        return topics

    def answer(self, topics: Sequence[Topic]) -> list[Line]:
        """A heading only repeats an instruction, so it is cut short before a reason is left out."""
        reasons = self._reasons(topics)
        tries = {most: self._fitting(topics, reasons, most) for most in (LONGEST_HEADING, SHORT_HEADING)}
        most = max(tries, key=lambda each: sum(reason.point.weight <= Weight.EARLIER for reason in tries[each]))
        kept, lines = tries[most], []
        for at, topic in enumerate(topics):
            points = [reason.point for reason in kept if reason.topic == at]
            # A table's row is on the way, after the die that led to it.
            points.sort(key=lambda each: max(PLACES[each.weight], each.rule.section == "tables"))
            below = [Line(self._short(Capital(each.words), LONGEST_SENTENCE), rule=each.rule) for each in points]
            lines += [Line(self._heading(topic, most), below)] if below else []
        return lines

    def _reasons(self, topics: Sequence[Topic]) -> list[Reason]:
        """Each once. What matters least gives way first, and of that the earliest."""
        kept: dict[tuple[str, Trace | None], tuple[int, Point]] = {}
        for at, topic in sorted(enumerate(topics), key=lambda each: each[1].is_minor):
            worded = {self.wording.say(each.words): each for each in topic.points if each.weight != Weight.IN_FULL}
            for text, point in worded.items():
                kept.setdefault((text, point.trace), (at, point))
        choosing = {at for at, point in kept.values() if point.weight == Weight.CHOICE and not topics[at].is_minor}
        gives_way = [at not in choosing if choosing else topic.is_minor for at, topic in enumerate(topics)]
        return [
            Reason(at, point, len(text) + 1, (point.weight + 2 * gives_way[at], gives_way[at], _is_routine(point), -at))
            for (text, _), (at, point) in kept.items()
        ]

    def _fitting(self, topics: Sequence[Topic], reasons: list[Reason], longest_heading: int) -> list[Reason]:
        turns = [step.result for topic in topics for step in topic.trace.trail if step.kind == "repeat"]
        screens = min(max(1, len(self.rules.bots.in_play) if self.rules.bots else 1, *turns), MOST_SCREENS)
        room, shown, fitting = ROOM * screens, set[int](), set[int]()
        for number, reason in sorted(enumerate(reasons), key=lambda each: each[1].rank):
            room -= reason.length
            if reason.topic not in shown:
                room -= len(self.wording.say(self._heading(topics[reason.topic], longest_heading))) + 1
            may_run_over = reason.rank[0] <= Weight.WAY and self.wording.code != "en"
            if room + may_run_over * LONGER_WORDS < 0 and fitting:
                break
            shown.add(reason.topic)
            fitting.add(number)
        return [reasons[number] for number in sorted(fitting)]

    def _heading(self, topic: Topic, most: int) -> Words:
        """Of several bots, it says whose turn it was, unless the instruction does."""
        heading, bots, trace = self._short(topic.heading, most), self.rules.bots, topic.trace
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
        lines = _steps(self.facts, [*earlier, *traces], count(1))
        remarks = [point for topic in topics for point in topic.points if point.weight >= Weight.REMARK]
        for cited in (line.rule for line in lines_in(*lines) if line.rule and line.source):
            remarks += self.facts.remarks(self.rules.by_path[cited], Weight.IN_FULL)
        once_each = {self.wording.say(each.words): Line(each.words, rule=each.rule) for each in remarks}
        return [*lines, *once_each.values()]


def _is_routine(point: Point) -> bool:
    """What happens only if something is so is more of a surprise than whose turn it is."""
    return not point.trace or point.trace.kind not in ("if", "test")


def _steps(facts: Facts, traces: Sequence[Trace], numbers: Iterator[int]) -> list[Line]:
    """Each line takes a number, and they end at `MOST_STEPS`."""
    lines: list[Line] = []
    for trace in (each for each in traces if each.kind != "can"):  # the condition that asked has told a `can`
        is_spoken = trace.kind in ("said", "asked")  # what its words look up comes first
        lines += _steps(facts, trace.inner, numbers) if is_spoken else []
        words = _words(facts, trace)
        if words and (number := next(numbers)) > MOST_STEPS:
            return [*lines, Line(CUT)] if number == MOST_STEPS + 1 else lines
        inner = [] if is_spoken else _steps(facts, trace.inner, numbers)
        told = [replace(_line(facts, trace, words), below=inner)] if words else inner
        if lines and trace.kind in WITHIN and not isinstance(trace.part, If):
            told = [replace(before := lines.pop(), below=[*before.below, *told])]
        lines += told
    return lines


def _line(facts: Facts, trace: Trace, words: Words) -> Line:
    rule = trace.part
    if trace.kind not in CITED or not isinstance(rule, Rule):
        return Line(Capital(words), rule=trace.owner.path)
    whose = facts.marks(rule) or [phrase(f"mark_{kind}") for kind in rule.remarks]
    if whose or facts.rules.is_printed:
        words = beside(words, and_list(whose or [phrase("mark_printed")]))
    source = f"{PurePath(rule.place.file).name}:{rule.place.line}" if rule.place else ""
    return Line(Capital(words), rule=rule.path, source=source)


def _words(facts: Facts, trace: Trace) -> Words | None:
    part, at = trace.part, facts.at(trace)
    name = facts.name(part) if isinstance(part, Rule) else None
    match trace.kind, part:
        case "said", _:
            return phrase("step_said", text=trace.result) if _has_words(facts.wording, trace.result) else None
        case "got", _ if not isinstance(part, Ask) or part.answer.question.die:
            return facts.came_up(trace)[0]
        case "confirmed", _:
            return phrase("step_answered", reason=all_of(facts.answers(trace)), holds=trace.result)
        case "test", Action() as action:
            reason = at.clause(action.needs, trace.result) if action.needs else None
            if found_nothing(trace):  # its `needs` must not be blamed
                reason = phrase("reason_nothing")
            phrase_id = "step_action" if action.otherwise is None else "step_box"
            phrase_id = "step_action_asks" if action.confirm and trace.result else phrase_id
            return phrase(phrase_id, name=name, holds=trace.result, reason=reason, bare=not reason)
        case "test" | "row", GridRow() | TableRow() as row:
            reason = at.clause(row.when, trace.result) if row.when else None
            return phrase("step_row", name=name, holds=trace.result, reason=reason, bare=not reason)
        case "gives", TableRow() as row:
            return phrase("why_gives", result=at.unless_secret(row.gives, Typed(row.gives.type, trace.result)))
        case "marker", Grid() as grid if not grid.cells[trace.result].row:
            return phrase("why_marker", result=Typed(grid.marker.type, trace.result))
        case "stuck", _:
            return phrase("why_stuck")
        case _, Priority() | Rung():
            return _of_a_list(facts, trace, name)
    reason = facts.condition(trace)
    return phrase("step_condition", reason=reason, holds=trace.kind != "if" or trace.result) if reason else None


def _of_a_list(facts: Facts, trace: Trace, name: Words) -> Words:
    rung = trace.part if isinstance(trace.part, Rung) else None
    priority = facts.rules.by_path[rung.path.parent.parent] if rung else trace.part
    assert isinstance(priority, Priority)
    at, kind = facts.at(trace), priority.item.type
    result = at.unless_secret(priority.among, Typed(kind if trace.kind == "chosen" else List(kind), trace.result))
    if rung is None:
        return phrase(f"why_{trace.kind}", name=name, result=result)
    return phrase("step_rung", name=name, rung=rung_line(StepWords(facts.rules), rung).words, result=result)


def _has_words(wording: Wording, sentence: Sentence) -> bool:
    """A message may be huge, so it is worded only if it may come to nothing."""
    return bool(not isinstance(sentence, Message) or BRACES.sub("", sentence.text).strip() or wording.say(sentence))
