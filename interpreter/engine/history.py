"""A game is its rules, its seed and its accepted inputs. Undo, redo, resume and refusal are all replay."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from ..faults import AutomaError, error, unknown
from ..language.ruleset import Question, Ruleset
from ..language.types import Record, Typed
from ..language.values import decode, encode
from ..language.wording import Message, Name, phrase
from ..reading.document import Node
from .chance import Chance
from .corrections import correct
from .machine import Checkpoint, Machine
from .notebook import Event, Trace

# One of {"answer"}, {"corrections"}, {"corrections", "default"}, {"roll"}, {"auto"} and {"command", "arguments"}.
Input = Mapping[str, Any]


@dataclass(frozen=True)
class Situation:
    """Everything that is worked out for the player after an input. It is never stored."""

    state: dict[str, Typed]
    question: Question | None = None
    text: Message | None = None
    default: Typed | None = None
    offers: tuple[str | None, ...] = ()
    traces: Sequence[Trace] = ()  # the look-ups behind the question's text
    winner: Typed | None = None
    score: dict[str, int] | None = None
    measures: dict[str, int] | None = None


@dataclass(frozen=True)
class Move:
    """An accepted input, the question that it was typed at, and what came of it. The first has no input."""

    input: Input
    question: str | None
    events: list[Event]
    traces: list[Trace]
    checkpoint: Checkpoint | None
    after: Situation
    streams: dict[str, int]


class History:
    def __init__(self, rules: Ruleset, chance: Chance, start: tuple[Any, ...] | None = None) -> None:
        self.rules = rules
        self.machine = Machine(rules)
        self.moves: list[Move] = []
        self.undone: list[Input] = []  # the next to redo is last
        with self.machine.located():
            self.opening = self.machine.opening(chance, start)

    @property
    def now(self) -> Situation:
        return self.moves[-1].after

    def begin(self, checkpoint: Checkpoint) -> Move:
        self.moves, self.undone = [], []
        with self._whole_or_not_at_all(typed=False):
            self.machine.run_from(checkpoint)
            return self._record({}, None)

    def apply(self, entry: Input) -> Move:
        question = self.now.question
        if question is None:
            raise error("game_over")
        with self._whole_or_not_at_all(typed="auto" not in entry):
            self._perform(entry)
            move = self._record(entry, question.name)
        self.undone = self.undone[:-1] if self.undone[-1:] == [entry] else []
        return move

    def undo(self) -> Move:
        if len(self.moves) == 1:
            raise error("nothing_to_undo")
        move = self.moves.pop()
        self.undone.append(move.input)
        self._rewind()
        return move

    def redo(self) -> Move:
        if not self.undone:
            raise error("nothing_to_redo")
        return self.apply(self.undone[-1])

    def allows(self, answer: Any) -> bool:
        """Whether the pending question's own checks would let this pass."""
        assert self.machine.asking
        question, arguments = self.machine.asking
        with suppress(AutomaError), self.machine.located():
            return not self.machine.call(question.checks, answer, *arguments)
        return False

    def score(self) -> dict[str, int]:
        self.machine.renew_budget()
        with self.machine.located():
            return self.machine.figures(self.rules.score)

    @contextmanager
    def _whole_or_not_at_all(self, typed: bool) -> Iterator[None]:
        machine = self.machine
        machine.notebook.turn_page()
        machine.renew_budget()
        machine.checkpoint = None
        try:
            with machine.located(typed):
                yield
        except BaseException:
            if self.moves:
                self._rewind()
            raise

    def _rewind(self) -> None:
        start = len(self.moves) - 1
        while (checkpoint := self.moves[start].checkpoint) is None:
            start -= 1
        self.machine.notebook.turn_page()
        self.machine.run_from(checkpoint)
        for move in self.moves[start + 1 :]:
            self.machine.notebook.turn_page()
            self.machine.renew_budget()
            self._perform(move.input)

    def _perform(self, entry: Input) -> None:
        machine, events = self.machine, self.machine.notebook.events
        assert machine.asking
        question = machine.asking[0]
        for correction in entry.get("corrections", ()):
            events.append(Event("read", correct(self.rules, machine.state, correction)))
        if entry.keys() == {"corrections"}:
            machine.run(None)
        elif "command" in entry:
            command = self.rules.commands.get(entry["command"])
            if command is None or (command.at and question.name not in command.at):
                raise error("not_now", name=Name(entry["command"]), about=Message(command.about if command else "", {}))
            kind = Record(command.name, dict(command.parameters))
            arguments = decode(kind, Node.of(entry["arguments"]))
            events.append(Event("read", phrase("read_command", name=Name(command.name), values=Typed(kind, arguments))))
            machine.command(command, arguments)
        else:
            if "auto" in entry:
                how, value = "stand_in", machine.stand_in()
            elif "roll" in entry and question.die:
                how, value = "rolled", machine.rolled(question)
            elif "default" in entry:
                how, value = "read", machine.default(*machine.asking)
            else:
                how, value = "read", decode(question.type, Node.of(entry.get("answer"))) if question.type else None
            if question.type and value is not None:
                events.append(Event("read", phrase(how, value=Typed(question.type, machine.budget.weigh(value)))))
            machine.answer(value)

    def _record(self, entry: Input, asked: str | None) -> Move:
        machine, notebook = self.machine, self.machine.notebook
        events, traces = notebook.events, notebook.traces
        machine.renew_budget()
        machine.check(self.rules.checks)
        state = {name: machine.value_of(name) for name in self.rules.state}
        machine.budget.weigh(
            (tuple(value for _, value in state.values()), machine.checkpoint and machine.checkpoint.state)
        )
        if machine.asking:
            question, arguments = machine.asking
            default = (
                Typed(question.type, machine.call(question.default, *arguments))
                if question.type and question.default
                else None
            )
            offers = machine.call(question.offers, *arguments)
            notebook.turn_page()
            notebook.listening = True
            text = machine.call(question.text, *arguments)
            notebook.listening = False
            after = Situation(state, question, text, default, offers or (), notebook.traces)
        else:
            measures = machine.figures(self.rules.measures) if self.rules.merged.choice.unattended else None
            after = Situation(state, winner=machine.winner, score=machine.figures(self.rules.score), measures=measures)
        self.moves.append(Move(entry, asked, events, traces, machine.checkpoint, after, dict(machine.chance.used)))
        return self.moves[-1]


def digest(move: Move, names: Collection[str]) -> str:
    """Of the named state, the random streams and the question that comes next."""
    state = {name: encode(*move.after.state[name]) for name in sorted(names) if name in move.after.state}
    content = [state, sorted(move.streams.items()), move.after.question and move.after.question.name]
    return sha256(json.dumps(content).encode()).hexdigest()[:16]


def stored_names(rules: Ruleset) -> list[str]:
    return [name for name, variable in rules.state.items() if not variable.formula]


def checkpoint_record(rules: Ruleset, checkpoint: Checkpoint) -> dict[str, Any]:
    state = {
        name: encode(rules.state[name].type, checkpoint.state[rules.state[name].slot]) for name in stored_names(rules)
    }
    return {"phase": list(rules.phases)[checkpoint.phase], "state": state, "streams": checkpoint.streams}


def checkpoint_from(history: History, record: Mapping[str, Any]) -> tuple[Checkpoint, list[str]]:
    """Goes by names, so that it also serves edited rules. Gives the names whose stored values no longer fit."""
    rules, state, unfit = history.rules, list(history.opening.state), []
    if record["phase"] not in rules.phases:
        raise unknown("phase", record["phase"], rules.phases, rules.merged.rules["flow"].key_place)
    for name in record["state"].keys() & set(stored_names(rules)):
        try:
            state[rules.state[name].slot] = decode(rules.state[name].type, Node.of(record["state"][name]))
        except AutomaError:
            unfit.append(name)
    streams = history.opening.streams | record["streams"]
    return Checkpoint(list(rules.phases).index(record["phase"]), tuple(state), streams), sorted(unfit)
