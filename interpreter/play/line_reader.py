"""Reads a typed line as the first of these that fits: an answer, a correction, a command."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from ..core import limits
from ..core.checker.value_codec import encode, sample_value
from ..core.checker.value_reader import SUM, fold, readings
from ..core.faults import AutomaError, error, nearest
from ..core.messages import Name
from ..core.tree.ruleset import Command, Question, Ruleset
from ..core.tree.types import TEXT, YES_NO, Choice, List, Number, Record, present
from ..words.wording import Wording
from .correcting import CORRECTION, CorrectionReader
from .deck_commands import deck_names, usable_decks
from .history import History, Input
from .inputs import as_saved
from .offers import Offers
from .spellings import MOST_WORDS, Spellings

BUILT_IN = ("undo", "redo", "why", "state", "score", "log", "rules", "help", "quit")
COUNTING = ("undo", "redo", "back", "log")  # these may be followed by a number


class BuiltIn(NamedTuple):
    name: str
    argument: str
    in_full: bool = False  # `why more`


def count_in(argument: str, usual: int) -> int:
    """The number after `undo`, `why` or `log`."""
    if argument and not re.fullmatch("[1-9][0-9]*", argument):
        raise error("not_a_number", word=argument[:40])
    return int(argument or usual)


def _built_in(name: str, argument: str, wording: Wording) -> BuiltIn:
    if name == "why":
        words, more = argument.split(), [fold(word) for word in wording.options("word_more")]
        rest = " ".join(word for word in words if fold(word) not in more)
        count_in(rest, 1)
        return BuiltIn(name, rest, in_full=len(rest.split()) < len(words))
    word, _, number = argument.partition(" ")
    if name == "undo" and number and fold(word) in map(fold, wording.options("word_to")):
        name, argument = "back", number
    if name in COUNTING:
        count_in(argument, 1)  # a bad count is refused here, so that the line may still be read as something else
    return BuiltIn(name, argument)


class LineReader:
    def __init__(self, history: History, wording: Wording) -> None:
        self.history = history
        self.rules: Ruleset = history.rules
        self.wording = wording
        self.built_in = Spellings({name: wording.options(f"word_{name}") for name in BUILT_IN})
        self.commands = Spellings.of(self.rules.commands, wording)
        self._any_command = Spellings({**self.commands, **{f"/{name}": words for name, words in self.built_in.items()}})
        self.corrections = CorrectionReader(self.rules, wording)
        self.state = self.corrections.state
        self.offers = Offers(history, self.corrections)

    def _is(self, line: str, phrase_id: str) -> bool:
        return fold(line) in map(fold, self.wording.options(phrase_id))

    def meaning(self, given: Mapping[str, Any]) -> list[Input] | BuiltIn:
        """Of a typed line, or of an input that a front end has put together from values."""
        if "line" in given or given.keys() == {"default"}:
            meaning = self.read(given.get("line", ""))
        else:
            meaning = [self.offers.with_language(as_saved(given, self.rules, self.history.now.question))]
        if isinstance(meaning, list) and (command := self.rules.deck_commands.get(meaning[0].get("command", ""))):
            deck = meaning[0]["arguments"].get("deck") or deck_names(command).values[0]
            if deck not in usable_decks(self.rules, command):
                raise error("deck_stacked", name=Name(deck))
        return meaning

    def reply_to_doubt(self, given: Mapping[str, Any]) -> list[Input] | BuiltIn:
        """While a mend asks whether an old line still holds, the game's own question takes no answer."""
        line = given.get("line", "")
        if type(given.get("answer")) is bool:
            return [{"answer": given["answer"]}]
        with suppress(AutomaError):
            return [{"answer": next(readings([YES_NO], line[: limits.LINE_LENGTH], self.wording))[0]}]
        with suppress(AutomaError):
            if isinstance(meaning := self.meaning(given), BuiltIn):
                return meaning
        raise error("yes_or_no_first", yes=self.wording.options("yes")[0], no=self.wording.options("no")[0])

    def completions(self) -> list[str]:
        return [words[0] for names in (self.built_in, self.commands, self.state) for words in names.values()]

    def read(self, line: str) -> list[Input] | BuiltIn:
        """Gives the inputs that the line may mean, the likeliest first."""
        if len(line) > limits.LINE_LENGTH:
            raise error("line_limit", most=limits.LINE_LENGTH)
        line = " ".join(unicodedata.normalize("NFC", line).replace("\ufeff", "").split())
        line = self.wording.respelt(line)
        word, _, rest = line.removeprefix("/").strip().partition(" ")
        is_fix = self._is(word, "word_fix") and not self.commands.find(word)
        if is_fix and line.startswith("/"):
            return BuiltIn("fix", rest)
        try:
            meaning = self._plainly(line)
        except AutomaError:
            if is_fix:  # it goes by its whole word and comes last, so that it takes no line from a ruleset's own names
                return BuiltIn("fix", rest)
            if not (inputs := self._freely(line) or self._deck_command(word, rest)):
                raise
            meaning = inputs
        return meaning if isinstance(meaning, BuiltIn) else list(map(self.offers.with_language, meaning))

    def _plainly(self, line: str) -> list[Input] | BuiltIn:
        word, _, rest = line.removeprefix("/").strip().partition(" ")
        question = self.history.now.question
        if line.startswith("/") or question is None:
            if name := self.built_in.find(word, 2):
                return _built_in(name, rest, self.wording)
            if question and (name := self.commands.find(word, 2)):
                return [self._command(self.rules.commands[name], rest)]
            raise self._not_understood(word, None) if question else error("game_over")
        try:
            return self._answers(question, line)
        except AutomaError as caught:
            not_an_answer = caught
        exact = self.commands.find(word) and not self.state.find(word)
        if (
            CORRECTION.fullmatch(line)
            and not exact
            and (self.corrections.fits(line) or not self.commands.find(word, 2))
        ):
            return self._corrections(line)
        if not self._is(line, "no") and (name := self._any_command.find(word, 2)):
            if name.startswith("/"):
                return _built_in(name[1:], rest, self.wording)
            return [self._command(self.rules.commands[name], rest)]
        raise self._not_understood(word, not_an_answer)

    def _freely(self, line: str) -> list[Input]:
        """The readings that count only if there is no plain one. It raises where it knows a truer reason."""
        question, bare = self.history.now.question, line.removeprefix("/").strip()
        if question is None:
            return []
        if question.type and bare == line:
            try:
                return self._values(question, line, sums=True)
            except AutomaError as caught:
                if caught.faults[0].id == "out_of_range" and SUM.fullmatch(line) and isinstance(question.type, Number):
                    raise self._unreadable(caught, self.example(question)) from None
        for gap in list(islice(re.finditer("[ -]+|$", bare), MOST_WORDS))[:0:-1]:
            if name := self.commands.find(re.sub("[ -]+", " ", bare[: gap.start()]), 2):
                return [self._command(self.rules.commands[name], bare[gap.start() :].strip())]
        if self.corrections.fits(bare):
            is_command = self.commands.find(bare.partition(" ")[0])
            with suppress(AutomaError) if is_command else nullcontext():
                return self._corrections(bare)
        elif not self.commands.find(bare.partition(" ")[0]):
            if truth := self.corrections.not_state(bare):
                raise truth
            if CORRECTION.fullmatch(bare) and not self._any_command.find(bare.partition(" ")[0], 2):
                return self._corrections(bare)
        return []

    def _deck_command(self, word: str, rest: str) -> list[Input]:
        """It goes by its whole word and comes last, so that it takes no line from a ruleset's own names."""
        name = Spellings.of(self.rules.deck_commands, self.wording).find(word)
        if name is None or self.history.now.question is None:
            return []
        command = self.rules.deck_commands[name]
        deck = Spellings.of(deck_names(command).values, self.wording).find(rest, 1) if rest else None
        return [{"command": name, "arguments": {"deck": deck}} if deck else self._command(command, rest)]

    def _corrections(self, line: str) -> list[Input]:
        return [{"corrections": [correction for _, correction in self.corrections.read(line)]}]

    def _unreadable(self, caught: AutomaError, example: str, about: str = "") -> AutomaError:
        reason = f"{self.wording.fault(caught.faults[0])} {about}".strip()
        return error("unreadable_answer", reason=reason, example=example)

    def _not_understood(self, word: str, not_an_answer: AutomaError | None) -> AutomaError:
        question = self.history.now.question
        began_to_answer = not_an_answer and not_an_answer.faults[0].values.get("word", word) != word
        if not began_to_answer and (name := self.state.find(word)):
            return error("needs_operator", example=self.corrections.example(name))
        near = nearest(word, self._any_command.every())
        if not_an_answer is None or question is None or (near and not not_an_answer.faults[0].values.get("near")):
            return error("not_a_command", word=word[:40], near=near)
        return self._unreadable(not_an_answer, self.example(question)) if question.type else not_an_answer

    def example(self, question: Question) -> str:
        """The question's own, or else a sample, which for one number or one choice is one that the rules allow."""
        kind = question.type
        assert kind
        if question.example is not None:
            return self.wording.example(kind, question.example)
        item = kind.item if isinstance(kind, List) and not kind.size else present(kind)
        span = range(len(item.values)) if isinstance(item, Choice) else range(0)
        span = range(sample_value(item), item.high + 1) if isinstance(item, Number) else span
        values = ((each,) if isinstance(kind, List) else each for each in span[:100])
        return self.wording.example(kind, next(filter(self.history.allows, values), sample_value(kind)))

    def _answers(self, question: Question, line: str) -> list[Input]:
        default, offered = self.history.now.default, self.offers.pending()
        if not question.type and (self._is(line, "word_ok") or self._is(line, "yes")):
            line = ""
        if (default or not question.type) and offered and not line:
            return [{"corrections": [each for _, each in offered], "default": True}]
        if (default or not question.type) and (not line or (offered and self._is(line, "none"))):
            return [{"answer": encode(*default) if default else None}]
        if question.type is None:
            raise error("only_enter")
        if not line:
            raise error("no_default")
        try:
            return self._values(question, line)
        except AutomaError:
            if question.die and Spellings({"roll": self.wording.options("word_roll")}).find(line, 2):
                return [{"roll": True}]
            raise

    def _values(self, question: Question, line: str, sums: bool = False) -> list[Input]:
        assert question.type
        # A lone `bar` may be a word's beginning or three letters: the first, unless the checks refuse it.
        found = list(
            islice(readings([question.type], line, self.wording, sums, some_keys=sums), 1 if " " in line else 3)
        )
        found.sort(key=lambda reading: len(reading[0]) if isinstance(question.type, List) else 0)
        return [{"answer": encode(question.type, value)} for (value,) in found]

    def _command(self, command: Command, text: str) -> Input:
        kinds = list(command.parameters.values())
        try:
            values = next(readings(kinds, text, self.wording))
        except AutomaError as caught:
            try:
                values = next(readings(kinds, text, self.wording, sums=True, some_keys=True))
            except AutomaError:
                # What the command is for may well name the one that was meant.
                raise self._unreadable(caught, self.usage(command), self.wording.text(command.about)) from None
        return {"command": command.name, "arguments": encode(Record("", dict(command.parameters)), values)}

    def usage(self, command: Command) -> str:
        if command.example is not None:
            kinds = zip(command.parameters.values(), command.example, strict=True)
        else:
            kinds = zip(command.parameters.values(), map(sample_value, command.parameters.values()), strict=True)
        spell, word_for_word = partial(self.wording.example, whole_words=True), self.wording.formula
        given = [(kind, value) for kind, value in kinds if value is not None]
        words = [word_for_word(value) if present(kind) is TEXT else spell(kind, value) for kind, value in given]
        return " ".join([self.wording.name(command.name), *words])
