"""Runs examples written in YAML: given this state, these rolls and these lines, expect this."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..core.checker.pieces import overridden
from ..core.checker.value_codec import encode, from_span
from ..core.engine.chance import Chance
from ..core.faults import AutomaError, Fault, Report, error, unknown
from ..core.loading import Expressions
from ..core.messages import Phrase, phrase
from ..core.reading.files import Example
from ..core.reading.spans import Span
from ..core.tree.changes import changed_by
from ..core.tree.parts import Rule
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import List, Map, Record, Type, Typed, blank, named_parts, present
from ..play.correction_reader import CorrectionReader
from ..play.corrections import correct, index_of, part_type, target
from ..play.history import History
from ..play.line_reader import count_in
from ..play.session import Outcome, Session
from ..play.views.records import EventView
from ..words.layout import rules_in_play
from ..words.wording import ENGLISH
from . import search_paths
from .files import DISK, Disk, File, display_name

Entry = TypeVar("Entry")


@dataclass
class Results:
    passed: int = 0
    failed: int = 0
    faults: list[Fault] = field(default_factory=list)
    unreached: list[Rule] = field(default_factory=list)
    own_file: Path | None = None  # where the last variant's examples would be, if others were run in their place


def run_examples(rules: Ruleset, file: Path | None = None, disk: Disk = DISK) -> Results:
    """Without a file, the examples of the last variant that has any are run, or else the game's."""
    usual = [search_paths.companions(path) / "examples.yaml" for path in rules.merged.files]
    chosen = File(file, disk) if file else None
    for path, of in zip(usual, () if file else rules.merged.files, strict=False):
        beside = search_paths.companion(disk, path, of)
        if os.path.islink(path) or beside.exists():  # one that leads out is refused when it is read, not passed over
            chosen = beside
    if chosen is None:
        raise error("no_examples", rules.merged.at().origin, name=rules.id, file=display_name(usual[-1]))
    path = chosen.path
    outcome, reached = Results(own_file=None if path in (file, usual[-1]) else usual[-1]), set[Rule]()
    examples = read_examples(chosen)
    expressions = _expressions_in(rules, examples)
    for example in examples:
        faults = failures(rules, example, reached, expressions)
        outcome.faults += faults
        outcome.failed += bool(faults)
        outcome.passed += not faults
    outcome.unreached = [rule for rule in rules.counted if rule not in reached]
    if path in usual[1:]:  # a variant's examples need reach only what it changed
        outcome.unreached = [
            each for each in outcome.unreached if changed_by(rules, each.path, None, ("before", "after"))
        ]
    return outcome


def read_examples(file: File) -> list[Example]:
    report = Report()
    with report.catching():
        examples = Example.all_in(file.name, file.read_text(report), report)
    report.stop_if_failed()
    return examples


def _expressions_in(rules: Ruleset, examples: list[Example]) -> Expressions | None:
    """All that is expected of no path. If one is faulty, each example checks its own, so that only that one fails."""
    reader, written = CorrectionReader(History(rules, Chance(1)), ENGLISH), []
    for key in (each.key for example in examples for each in example.expect):
        try:
            reader.path(key.written)
        except AutomaError:
            written.append(key)
    with suppress(AutomaError):
        return Expressions(rules, written) if written else None
    return None


def failures(rules: Ruleset, example: Example, reached: set[Rule], known: Expressions | None = None) -> list[Fault]:
    """Run one example, and add the rules that fired to `reached`."""
    try:
        return list(_Run(rules, example, reached, known).failures())
    except AutomaError as caught:
        return [fault if fault.place else _placed(fault, example.name) for fault in caught.faults]


def _placed(fault: Fault, written: Span) -> Fault:
    return Fault("example_input", written.key.origin, {"reason": fault, "advice": fault.advice})


def _texts(events: list[EventView]) -> Iterator[str]:
    for event in events:
        yield event["text"]
        yield from (f"{name} {value}" for name, value in event.get("rows", ()))


def _indented(lines: Iterable[str]) -> str:
    return "".join(f"\n    {line}" for line in lines)


def _unpadded(text: str) -> str:
    """How a front end lays its columns out is no concern of an example's."""
    return re.sub(r"(?m)^ +| +(?= )", "", text)


def _is_as_expected(kind: Type, expected: Any, actual: Any) -> bool:
    """A hidden field cannot be typed, so it counts only if the example gives it."""
    kind = present(kind)
    if expected is None or actual is None or not isinstance(kind, Record | List | Map):
        return bool(expected == actual)
    if not isinstance(kind, Record):
        return len(expected) == len(actual) and all(map(partial(_is_as_expected, kind.item), expected, actual))
    return all(
        _is_as_expected(part, one, other) or (name in kind.hidden and one == blank(part))
        for (name, part), one, other in zip(kind.fields.items(), expected, actual, strict=True)
    )


def _shuffled_type(rules: Ruleset, name: Span) -> Type:
    """Of the list that is shuffled under this name."""
    kinds = {key: variable.type for key, variable in rules.state.items()}
    kinds |= {deck.name: named_parts(deck.type)["discards"] for deck in rules.decks}
    kinds = {key: kind.item if isinstance(kind, Map) else kind for key, kind in kinds.items()}
    lists = {key: List(kind.item) for key, kind in kinds.items() if isinstance(kind, List)}
    return _entry("noun_deck_or_list", lists, name)


class _Run:
    def __init__(self, rules: Ruleset, example: Example, reached: set[Rule], known: Expressions | None) -> None:
        self.rules, self.example, self.reached, self.known = rules, example, reached, known
        rolls = {}
        for faces in example.rolls:
            rolls[faces.key.written] = from_span(List(_entry("noun_dice", rules.dice, faces.key).type), faces)
        for top in example.shuffles:
            rolls[f"decks.{top.key.written}"] = from_span(_shuffled_type(rules, top.key), top)
        self.history = History(rules, Chance(example.seed, rolls), self._settings())
        self.session = Session(self.history, ENGLISH)

    def _settings(self) -> tuple[Any, ...]:
        rules, start, level = self.rules, list(self.rules.start), self.example.level
        own = {_entry("noun_settings", rules.settings, each.key).slot: each for each in self.example.settings}
        by_level = _entry("noun_levels", rules.levels, level) if level else rules.levels.get(rules.level or "", {})
        for name, setting in rules.settings.items() if own or level else ():
            value, written = by_level.get(name, setting.usual), own.get(setting.slot)
            start[setting.slot] = overridden(name, setting.type, value, written) if written else value
        return tuple(start)

    def _path(self, written: Span) -> list[str | int]:
        try:
            return self.session.reader.corrections.path(written.key.written)
        except AutomaError as caught:
            raise AutomaError(_placed(caught.faults[0], written)) from None

    def _begin(self) -> None:
        opening, phases = self.history.opening, {name: at for at, name in enumerate(self.rules.phases)}
        state = list(opening.state)
        for given in self.example.given:
            kind = target(self.rules, path := self._path(given))[1]
            correct(self.rules, state, {"path": path, "sign": "=", "value": encode(kind, from_span(kind, given))})
        phase = _entry("noun_flow", phases, self.example.phase) if self.example.phase else 0
        self.history.begin(opening._replace(phase=phase, state=tuple(state)))

    def _failure(self, written: Span, what: Phrase) -> Fault:
        """Examples are written against the English of a game, so what it says stays in English."""
        details = None
        if any(trace.kind == "test" or trace.inner for move in self.history.moves for trace in move.traces):
            details = phrase("last_decision", why=_indented(_texts(self.session.views.why.in_full())))
        values = {"name": self.example.name.written, "what": what, "details": details}
        return Fault("example_failed", written.key.origin, values)

    def _words(self, reply: Outcome) -> Iterator[str]:
        yield from _texts(reply.events)
        if reply.look and reply.look.name == "why" and not reply.look.in_full:
            yield from _texts(self.session.views.why.in_full(count_in(reply.look.argument, 1)))
        if reply.look and reply.look.name == "rules":
            yield from self.session.views.in_force()
            yield from rules_in_play(self.rules, ENGLISH, reply.look.argument, width=sys.maxsize)
        if question := self.session.views.question():
            yield from (question["text"], " | ".join(question["hints"]))

    def failures(self) -> Iterator[Fault]:
        self._begin()
        lines, refuses = self.example.lines, self.example.refuses
        said = list(self._words(Outcome(self.session.views.events.of_moves(0))))
        refusal = ""
        for line in lines:
            asked = self.history.now.question
            reply = self.session.send(line.written)
            said += self._words(reply)
            refusal = reply.refusal["text"] if reply.refusal else ""
            if refusal and not (line is lines[-1] and refuses):
                name = asked and asked.name
                what = phrase("line_refused", line=line.written, at_the_end=not asked, question=name, why=refusal)
                yield self._failure(line, what)
                return
        fired = {rule for rule, count in self.history.machine.fired().items() if count}
        self.reached |= fired
        if refuses and (not refusal or refuses.written not in refusal):
            yield self._failure(refuses, phrase("other_refusal", any=bool(refusal), got=refusal))
        yield from self._compare_state()
        yield from self._compare_words(_unpadded("\n".join(said)))
        for path in self.example.reaches:
            if _entry("noun_rule", {str(rule.path): rule for rule in self.rules.counted}, path) not in fired:
                yield self._failure(path, phrase("did_not_fire", path=path.text))

    def _at_path(self, written: Span) -> Typed:
        first, *steps = self._path(written)
        kind, actual = self.history.now.state[str(first)]
        for step in steps:
            if actual is not None:
                actual = actual[index_of(kind, actual, step)]
            kind = part_type(kind, step)
        return Typed(kind, actual)

    def _expected(self) -> list[tuple[Span, Typed]]:
        """What is written for each path or expression, and what it is."""
        found, others = [], []
        for written in self.example.expect:
            try:
                found.append((written, self._at_path(written)))
            except AutomaError:
                others.append(written)
        if not others:
            return found
        keys, known = [written.key for written in others], self.known
        if not known or not all(key in known.formulas for key in keys):
            known = Expressions(self.rules, keys)
        return [*found, *zip(others, known.values(keys, self.history.machine), strict=True)]

    def _compare_state(self) -> Iterator[Fault]:
        now, example = self.history.now, self.example
        for written, (kind, actual) in self._expected():
            kind = List(kind.item) if isinstance(kind, List) else kind
            expected = from_span(kind, written)
            if not _is_as_expected(kind, expected, actual):
                name = written.key.written
                yield self._differs(written, name, ENGLISH.plain(kind, expected), ENGLISH.plain(kind, actual))
        texts: list[tuple[Span | None, Any, Any]] = [
            (example.asks, phrase("the_question"), now.question and now.question.name),
            (example.winner, phrase("the_winner"), now.winner and Span.of_plain(encode(*now.winner)).written),
        ]
        if example.score:
            score = self.history.score()
            score["total"] = sum(score.values())
            for side, lines in self.history.scores().items():
                score |= {f"{side}.{name}": points for name, points in {**lines, "total": sum(lines.values())}.items()}
            texts += [(each, each.key.written, str(_entry("noun_score", score, each.key))) for each in example.score]
        for text, what, actual in texts:
            if text and text.written != (actual := actual or "none"):
                yield self._differs(text, what, text.written, actual)

    def _differs(self, written: Span, name: str | Phrase, expected: str, actual: str) -> Fault:
        return self._failure(written, phrase("not_as_expected", name=name, expected=expected, actual=actual))

    def _compare_words(self, said: str) -> Iterator[Fault]:
        at, shown = 0, _indented(said.split("\n"))
        for text in self.example.says:
            if (at := said.find(_unpadded(text.written), at)) < 0:
                yield self._failure(text, phrase("not_said", text=text.written, said=shown))
                break
        for text in self.example.never_says:
            if _unpadded(text.written) in said:
                yield self._failure(text, phrase("said_anyway", text=text.written, said=shown))


def _entry(noun: str, entries: Mapping[str, Entry], name: Span) -> Entry:
    if name.written not in entries:
        raise unknown(phrase(noun), name.written, entries, name.origin)
    return entries[name.written]
