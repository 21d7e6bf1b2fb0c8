"""A game is its rules, its seed and its accepted inputs. Going back, resume and refusal are all replay."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from ..core.checker.value_codec import from_plain
from ..core.engine.chance import Chance
from ..core.engine.game import Checkpoint
from ..core.engine.machine import Machine
from ..core.engine.recorder import Said, Trace
from ..core.faults import AutomaError, error
from ..core.messages import Message, Name, Phrase, phrase
from ..core.tree.rules import Command, Question
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, Record, Typed, present
from .corrections import correct
from .situations import Clock, Situation, Snapshot, Weights

# One of {"answer"}, {"corrections"}, {"corrections", "default"}, {"roll"}, {"auto"} and {"command", "arguments"}.
Input = Mapping[str, Any]


class Move(NamedTuple):
    """An accepted input, the question that it was typed at, and what came of it. The first has no input."""

    input: Input
    question: str | None
    events: list[Said]
    traces: list[Trace]
    checkpoint: Checkpoint | None
    after: Situation
    streams: dict[str, int]
    in_place: bool = False  # it only corrected the state, and the flow stood still

    @property
    def in_between(self) -> bool:
        """A correction or a command: it answered no question."""
        return "command" in self.input or self.input.keys() == {"corrections"}


class Fix(NamedTuple):
    """What taking a fix back needs: the inputs from line `number` on as they were, and the last line after it.

    `waiting` counts the old lines yet to be played again. Each line given meanwhile is a fix that replaces none.
    """

    number: int
    line: Input
    replaced: list[Input]
    last: int
    waiting: int = 0


class History:
    def __init__(self, rules: Ruleset, chance: Chance, start: tuple[Any, ...] | None = None) -> None:
        self.rules = rules
        self.seed = chance.seed
        self.moves: list[Move] = []  # line n is moves[n]
        self.undone: list[Input] = []  # the next to redo is last; a fix is {"fix": number, "line": input}
        self.fixes: list[Fix] = []
        self._machine = Machine(rules)
        self._weights = Weights()
        self._needs_replay = False  # the machine does not stand where the moves end
        with self._machine.located():
            self.opening = self.start = self._machine.opening(chance, start)

    @property
    def now(self) -> Situation:
        return self.moves[-1].after

    @property
    def machine(self) -> Machine:
        """It catches up only when it is needed, so any number of undos cost one replay."""
        if self._needs_replay:
            self._replay()
        return self._machine

    def begin(self, checkpoint: Checkpoint) -> Move:
        self.moves, self.undone, self.fixes, self.start, self._needs_replay = [], [], [], checkpoint, False
        with self._whole_or_not_at_all(typed=False):
            self._machine.run_from(checkpoint)
            return self._record({}, None)

    def apply(self, entry: Input) -> Move:
        question = self.now.question
        if question is None:
            raise error("game_over")
        asking, is_in_a_command = self.machine.asking, "command" in entry or len(self.machine.waiting) > 1
        try:
            with self._whole_or_not_at_all(typed="auto" not in entry):
                self._perform(entry)
                in_place = entry.keys() == {"corrections"} and self._machine.asking is asking
                return self._record(entry, question.name, in_place)
        except AutomaError as caught:
            if is_in_a_command and caught.faults[0].id in ("too_low", "too_high"):
                # The player has asked for more than there is. Without a place, that is no fault in the rules.
                raise AutomaError(replace(caught.faults[0], place=None)) from None
            raise

    def cut(self, number: int) -> list[Move]:
        """Take off the lines from `number` on."""
        cut, was_in_step, self._needs_replay = self.moves[number:], not self._needs_replay, True
        del self.moves[number:]
        if was_in_step and all(move.in_place for move in cut):
            for name in stored_names(self.rules):
                self._machine.state[self.rules.state[name].slot] = self.now.state[name].value
            self._needs_replay = False
        return cut

    def put_back(self, number: int, cut: list[Move]) -> None:
        self.moves[number:], self._needs_replay = cut, True

    def before(self, number: int) -> "History":
        """A copy that stands at the question of line `number`. Nothing that is done to it touches this game."""
        earlier, chance = copy(self), self._machine.chance
        earlier.moves, earlier.undone, earlier.fixes = self.moves[:number], [], []
        earlier._machine, earlier._needs_replay = Machine(self.rules), True
        earlier._machine.chance = Chance(chance.seed, chance.rolls)
        return earlier

    def allows(self, answer: Any) -> bool:
        """Whether the pending question's own checks would let this pass."""
        if self.now.question and not self.now.question.checks:
            return True
        assert self.machine.asking
        question, arguments = self.machine.asking
        with suppress(AutomaError), self.machine.probing(), self.machine.located():
            return not self.machine.call(question.checks, answer, *arguments)
        return False

    def score(self) -> dict[str, int]:
        self.machine.renew_budget()
        with self.machine.located():
            return self.machine.score()

    def scores(self) -> dict[str, dict[str, int]]:
        self.machine.renew_budget()
        with self.machine.located():
            return self.machine.scores()

    def need_line(self, number: int) -> None:
        if not 0 < number < len(self.moves):
            raise error("no_such_line", number=number, count=len(self.moves) - 1)

    @contextmanager
    def _whole_or_not_at_all(self, typed: bool) -> Iterator[None]:
        machine = self._machine
        machine.recorder.start_afresh()
        machine.renew_budget()
        machine.checkpoint = None
        machine.entered.clear()
        try:
            with machine.located(typed):
                yield
        except BaseException:
            self._needs_replay = bool(self.moves)
            raise

    def _replay(self) -> None:
        machine, start = self._machine, len(self.moves) - 1
        while (checkpoint := self.moves[start].checkpoint) is None:
            start -= 1
        machine.recorder.start_afresh()
        machine.run_from(checkpoint)
        for move in self.moves[start + 1 :]:
            machine.recorder.start_afresh()
            machine.renew_budget()
            self._perform(move.input)
        machine.renew_budget()
        self._needs_replay = False

    def _perform(self, entry: Input) -> None:
        machine, events = self._machine, self._machine.recorder.events
        assert machine.asking
        question = machine.asking[0]
        for correction in entry.get("corrections", ()):
            events.append(Said("read", correct(self.rules, machine.state, correction)))
        if entry.keys() == {"corrections"}:
            machine.run(None)
        elif "command" in entry:
            self._command(entry["command"], entry["arguments"], question)
        else:
            self._answer(entry, *machine.asking)

    def _command(self, name: str, given: Any, question: Question) -> None:
        machine, events, command = self._machine, self._machine.recorder.events, self.rules.every_command.get(name)
        if command is None or (command.at and question.name not in command.at):
            raise error("not_now", name=Name(name), about=Message(command.about if command else "", {}))
        kind = Record(name, dict(command.parameters))
        arguments = from_plain(kind, given)
        events.append(Said("read", phrase("read_command", name=Name(name), values=Typed(kind, arguments))))
        if name in self.rules.deck_commands:
            events.append(Said("note", _use_deck(machine, command, *arguments)))
            machine.run(None)
        else:
            machine.command(command, arguments)

    def _answer(self, entry: Input, question: Question, arguments: tuple[Any, ...]) -> None:
        machine, events = self._machine, self._machine.recorder.events
        if "auto" in entry:
            how, value = "stand_in", machine.stand_in(question, arguments)
        elif "roll" in entry and question.die:
            how, value = "rolled", machine.rolled(question)
        elif "default" in entry:
            how, value = "read", machine.default(question, arguments)
        else:
            how, value = "read", from_plain(question.type, entry.get("answer")) if question.type else None
        if question.type and value is not None:
            events.append(Said("read", phrase(how, value=Typed(question.type, machine.budget.weigh(value)))))
        machine.answer(value)

    def _record(self, entry: Input, asked: str | None, in_place: bool = False) -> Move:
        machine, recorder = self._machine, self._machine.recorder
        events, traces = recorder.events, recorder.traces
        machine.renew_budget()
        machine.check(self.rules.checks)
        state, clock = self._snapshot(), (self.now.clock if self.moves else Clock()).after(machine.entered)
        if machine.asking:
            question, arguments = machine.asking
            default = None
            if question.type and question.default:
                default = Typed(question.type, machine.call(question.default, *arguments))
            offers = machine.call(question.offers, *arguments)
            recorder.start_afresh()
            recorder.listening = True
            text = machine.call(question, *arguments)
            recorder.listening = False
            after = Situation(state, clock, question, text, default, offers or (), recorder.traces)
        else:
            measures = machine.figures(self.rules.measures) if self.rules.merged.choice.unattended else None
            score, scores = machine.score(), machine.scores()
            after = Situation(state, clock, winner=machine.winner, score=score, measures=measures, scores=scores)
        streams = dict(machine.chance.used)
        self.moves.append(Move(entry, asked, events, traces, machine.checkpoint, after, streams, in_place))
        return self.moves[-1]

    def _snapshot(self) -> Snapshot:
        """The whole state is charged to the budget, so that no line leaves more than can be shown and saved."""
        machine, variables = self._machine, self.rules.state.values()
        values = tuple(machine.call(each.formula) if each.formula else machine.state[each.slot] for each in variables)
        machine.budget.spend(3 + self._weights.of_all(values))
        if machine.checkpoint:
            machine.budget.spend(self._weights.of_all(machine.checkpoint.state))
        if not self.moves:
            return Snapshot({each.name: Typed(each.type, value) for each, value in zip(variables, values, strict=True)})
        pairs = zip(self.now.state.items(), values, strict=True)
        changes = {name: Typed(old.type, value) for (name, old), value in pairs if value is not old.value}
        return self.now.state.changed(changes)


def deck_names(command: Command) -> Sequence[str]:
    """Of a command that any deck has, though the rules do not declare it."""
    names = present(command.parameters["deck"])
    assert isinstance(names, Choice)
    return names.values


def _use_deck(machine: Machine, command: Command, chosen: int | None) -> Phrase:
    deck = next(each for each in machine.rules.decks if each.name == deck_names(command)[chosen or 0])
    if command.name == "shuffle":
        machine.shuffle(deck)
        return phrase("deck_shuffled", name=Name(deck.name))
    pile, _ = machine.state[deck.slot]
    if not pile:
        return phrase("no_top_card", name=Name(deck.name))
    return phrase("top_card", name=Name(deck.name), card=Typed(deck.card, machine.budget.weigh(pile[0])))


def stored_names(rules: Ruleset) -> list[str]:
    return [name for name, variable in rules.state.items() if not variable.formula]
