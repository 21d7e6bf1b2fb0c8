"""Runs examples written in YAML: given this state, these rolls and these lines, expect this."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

from ..core.checker.pieces import overridden
from ..core.checker.value_codec import decode, encode
from ..core.engine.chance import Chance
from ..core.engine.operations import offset
from ..core.faults import AutomaError, Fault, Report, error, unknown
from ..core.loading import worked_out
from ..core.messages import Phrase, phrase
from ..core.reading.document import Node
from ..core.reading.schema import validate
from ..core.reading.yaml_reader import read_yaml
from ..core.tree.changes import changed_by
from ..core.tree.parts import Rule
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import List, Map, Record, Type, Typed, blank, named_parts, present
from ..play.corrections import correct, part_type, target
from ..play.history import History
from ..play.line_reader import count_in
from ..play.session import Outcome, Session
from ..play.views.records import EventView
from ..words.layout import rules_in_play
from ..words.wording import ENGLISH
from . import search_paths
from .files import DISK, Disk, File, display_name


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
        raise error("no_examples", rules.merged.rules.span, name=rules.id, file=display_name(usual[-1]))
    path = chosen.path
    outcome, reached = Results(own_file=None if path in (file, usual[-1]) else usual[-1]), set[Rule]()
    for name, node in read_examples(chosen).items():
        faults = failures(rules, name, node, reached)
        outcome.faults += faults
        outcome.failed += bool(faults)
        outcome.passed += not faults
    outcome.unreached = [rule for rule in rules.counted if rule not in reached]
    if path in usual[1:]:  # a variant's examples need reach only what it changed
        outcome.unreached = [
            each for each in outcome.unreached if changed_by(rules, each.path, None, ("before", "after"))
        ]
    return outcome


def read_examples(source: File | Path) -> Node:
    file, report = source if isinstance(source, File) else File(source), Report()
    with report.catching():
        document = read_yaml(file.name, file.read_text(report), report)
        validate(document, "examples", report)
    report.stop_if_failed()
    return document["examples"]


def failures(rules: Ruleset, name: str, node: Node, reached: set[Rule]) -> list[Fault]:
    """Run one example, and add the rules that fired to `reached`."""
    try:
        return list(_Example(rules, name, node, reached).failures())
    except AutomaError as caught:
        return [fault if fault.place else _placed(fault, node) for fault in caught.faults]


def _placed(fault: Fault, node: Node) -> Fault:
    return Fault("example_input", node.key_place, {"reason": fault, "advice": fault.advice})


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


def _shuffled_type(rules: Ruleset, top: Node) -> Type:
    """Of the list that is shuffled under this name."""
    kinds = {name: variable.type for name, variable in rules.state.items()}
    kinds |= {deck.name: named_parts(deck.type)["discards"] for deck in rules.decks}
    kinds = {name: kind.item if isinstance(kind, Map) else kind for name, kind in kinds.items()}
    lists = {name: List(kind.item) for name, kind in kinds.items() if isinstance(kind, List)}
    return cast(Type, _entry("noun_deck_or_list", lists, top.key))


class _Example:
    def __init__(self, rules: Ruleset, name: str, node: Node, reached: set[Rule]) -> None:
        self.rules, self.name, self.node, self.reached = rules, name, node, reached
        rolls = {
            die: decode(List(_entry("noun_dice", rules.dice, faces.key).type), Node(list(faces)))
            for die, faces in node["rolls"].items()
        }
        rolls |= {f"decks.{name}": decode(_shuffled_type(rules, top), top) for name, top in node["shuffles"].items()}
        self.history = History(rules, Chance(node["seed"].value if node["seed"] else 1, rolls), self._settings())
        self.session = Session(self.history, ENGLISH)

    def _settings(self) -> tuple[Any, ...]:
        rules, start, own, level = self.rules, list(self.rules.start), self.node["set"], self.node["level"]
        for _, value in own.items():
            _entry("noun_settings", rules.settings, value.key)
        if level:
            _entry("noun_levels", rules.levels, level)
        for name, setting in rules.settings.items() if own or level else ():
            value = rules.levels.get(level.text or rules.level or "", {}).get(name, setting.usual)
            start[setting.slot] = overridden(name, setting.type, value, own[name]) if name in own else value
        return tuple(start)

    def _path(self, node: Node) -> list[str | int]:
        try:
            return self.session.reader.corrections.path(node.key.text if node.key else "")
        except AutomaError as caught:
            raise AutomaError(_placed(caught.faults[0], node)) from None

    def _begin(self) -> None:
        opening, phases = self.history.opening, {name: at for at, name in enumerate(self.rules.phases)}
        state = list(opening.state)
        for _, given in self.node["given"].items():
            kind = target(self.rules, path := self._path(given))[1]
            correct(self.rules, state, {"path": path, "sign": "=", "value": encode(kind, decode(kind, given))})
        phase = _entry("noun_flow", phases, self.node["phase"]) if self.node["phase"] else 0
        self.history.begin(opening._replace(phase=phase, state=tuple(state)))

    def _failure(self, node: Node, what: Phrase) -> Fault:
        """Examples are written against the English of a game, so what it says stays in English."""
        details = None
        if any(trace.kind == "test" or trace.inner for move in self.history.moves for trace in move.traces):
            details = phrase("last_decision", why=_indented(_texts(self.session.views.why.in_full())))
        return Fault("example_failed", node.key_place, {"name": self.name, "what": what, "details": details})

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
        lines = self.node["lines"].value or []
        said = list(self._words(Outcome(self.session.views.events.of_moves(0))))
        refusal = ""
        for line in lines:
            asked = self.history.now.question
            reply = self.session.send(line.text)
            said += self._words(reply)
            refusal = reply.refusal["text"] if reply.refusal else ""
            if refusal and not (line is lines[-1] and self.node["refuses"]):
                name = asked and asked.name
                what = phrase("line_refused", line=line.text, at_the_end=not asked, question=name, why=refusal)
                yield self._failure(line, what)
                return
        fired = {rule for rule, count in self.history.machine.fired().items() if count}
        self.reached |= fired
        if self.node["refuses"] and (not refusal or self.node["refuses"].text not in refusal):
            yield self._failure(self.node["refuses"], phrase("other_refusal", any=bool(refusal), got=refusal))
        yield from self._compare_state()
        yield from self._compare_words(_unpadded("\n".join(said)))
        for path in self.node["reaches"]:
            if _entry("noun_rule", {str(rule.path): rule for rule in self.rules.counted}, path) not in fired:
                yield self._failure(path, phrase("did_not_fire", path=path.text))

    def _at_path(self, node: Node) -> Typed:
        first, *steps = self._path(node)
        kind, actual = self.history.now.state[str(first)]
        for step in steps:
            if actual is not None:
                actual = actual[offset(actual, step) if isinstance(step, int) else list(named_parts(kind)).index(step)]
            kind = part_type(kind, step)
        return Typed(kind, actual)

    def _expected(self) -> list[tuple[Node, Typed]]:
        """What is written for each path or expression, and what it is. A condition by itself must be true."""
        expect, found, others = self.node["expect"], [], []
        conditions = [] if expect.is_mapping else [each.holding(True).named(each) for each in expect]
        for node in conditions or expect.children():
            try:
                found.append((node, self._at_path(node)))
            except AutomaError:
                others.append(node)
        values = worked_out(self.history.machine, [node.key or node for node in others]) if others else []
        return [*found, *zip(others, values, strict=True)]

    def _compare_state(self) -> Iterator[Fault]:
        now = self.history.now
        for node, (kind, actual) in self._expected():
            kind = List(kind.item) if isinstance(kind, List) else kind
            expected = decode(kind, node)
            if not _is_as_expected(kind, expected, actual):
                name = (node.key or node).text
                yield self._differs(node, name, ENGLISH.plain(kind, expected), ENGLISH.plain(kind, actual))
        plain: list[tuple[Node, Any, Any]] = [
            (self.node["asks"], phrase("the_question"), now.question and now.question.name),
            (self.node["winner"], phrase("the_winner"), now.winner and Node.of(encode(*now.winner)).text),
        ]
        if self.node["score"]:
            score = self.history.score()
            score["total"] = sum(score.values())
            for side, lines in self.history.scores().items():
                score |= {f"{side}.{name}": points for name, points in {**lines, "total": sum(lines.values())}.items()}
            for name, node in self.node["score"].items():
                plain.append((node, name, str(_entry("noun_score", score, node.key))))
        for node, what, actual in plain:
            if node and node.text != actual:
                yield self._differs(node, what, node.text, actual or "none")

    def _differs(self, node: Node, name: str | Phrase, expected: str, actual: str) -> Fault:
        return self._failure(node, phrase("not_as_expected", name=name, expected=expected, actual=actual))

    def _compare_words(self, said: str) -> Iterator[Fault]:
        at, shown = 0, _indented(said.split("\n"))
        for text in self.node["says"]:
            if (at := said.find(_unpadded(text.text), at)) < 0:
                yield self._failure(text, phrase("not_said", text=text.text, said=shown))
                break
        for text in self.node["never_says"]:
            if _unpadded(text.text) in said:
                yield self._failure(text, phrase("said_anyway", text=text.text, said=shown))


def _entry(noun: str, entries: Any, name: Node | None) -> Any:
    assert name is not None
    if name.text not in entries:
        raise unknown(phrase(noun), name.text, entries, name.place)
    return entries[name.text]
