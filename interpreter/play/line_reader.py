"""Reads a typed line as the first of these that fits: an answer, a correction, a command."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from ..core import limits
from ..core.checker.value_codec import encode, from_plain
from ..core.checker.value_reader import SUM, fold, readings
from ..core.faults import AutomaError, error, nearest
from ..core.messages import Name
from ..core.tree.rules import Command, Question
from ..core.tree.types import YES_NO, List, Number, Record, Type
from ..words.wording import Wording
from .allowed import suggested_now, usable_decks
from .correction_reader import CORRECTION, CorrectionReader
from .corrections import operand_at
from .history import History, Input, deck_names
from .line_writer import LineWriter
from .offered_corrections import Offers
from .spellings import MOST_WORDS, Spellings

BUILT_IN = ("undo", "redo", "why", "state", "score", "log", "rules", "help", "quit")
COUNTING = ("undo", "redo", "back", "log")  # these may be followed by a number
MOST_CORRECTIONS = 200


class BuiltIn(NamedTuple):
    name: str
    argument: str
    in_full: bool = False  # `why more`


Meaning = Input | BuiltIn


def count_in(argument: str, usual: int) -> int:
    """The number after `undo`, `why` or `log`."""
    if argument and not re.fullmatch("[1-9][0-9]*", argument):
        raise error("not_a_number", word=argument[:40])
    return int(argument or usual)


class LineReader:
    def __init__(self, history: History, wording: Wording) -> None:
        self.history = history
        self.rules = history.rules
        self.wording = wording
        self.writer = LineWriter(history, wording)
        self.corrections = CorrectionReader(history, wording)
        self.offers = Offers(history, self.corrections)
        self._built_ins = Spellings({name: wording.options(f"word_{name}") for name in BUILT_IN})
        self._commands = Spellings.of(self.rules.commands, wording)
        self._both = Spellings({**self._commands, **{f"/{name}": words for name, words in self._built_ins.items()}})

    def completions(self) -> list[str]:
        return [
            words[0] for names in (self._built_ins, self._commands, self.corrections.state) for words in names.values()
        ]

    def meaning(self, given: Mapping[str, Any]) -> Meaning:
        """Of a typed line, or of an input that a front end has put together from values."""
        is_typed = "line" in given or given.keys() == {"default"}
        meaning = self._read(given.get("line", "")) if is_typed else self._from_values(given)
        if isinstance(meaning, BuiltIn):
            return meaning
        if command := self.rules.deck_commands.get(meaning.get("command", "")):
            deck = meaning["arguments"].get("deck") or deck_names(command)[0]
            if deck not in usable_decks(self.rules, command):
                raise error("deck_stacked", name=Name(deck))
        return self.offers.with_language(meaning)

    def reply_to_doubt(self, given: Mapping[str, Any]) -> Meaning:
        """While a mend asks whether an old line still holds, the game's own question takes no answer."""
        if type(given.get("answer")) is bool:
            return {"answer": given["answer"]}
        with suppress(AutomaError):
            return {"answer": next(readings([YES_NO], given.get("line", "")[: limits.LINE_LENGTH], self.wording))[0]}
        with suppress(AutomaError):
            if isinstance(meaning := self.meaning(given), BuiltIn):
                return meaning
        raise error("yes_or_no_first", yes=self.wording.options("yes")[0], no=self.wording.options("no")[0])

    def _from_values(self, given: Mapping[str, Any]) -> Input:
        """Checked, and written as a typed line would be."""
        question = self.history.now.question
        if question is None:
            raise error("game_over")
        if "corrections" in given:
            if not 1 <= len(given["corrections"]) <= MOST_CORRECTIONS:
                raise error("unfit_value")
            return {
                "corrections": [
                    self._checked(each["path"], each["sign"], each["value"]) for each in given["corrections"]
                ]
            }
        if "command" in given:
            command = self.rules.every_command.get(given["command"])
            if command is None:
                raise error("not_a_command", word=given["command"][:40])
            return {"command": command.name, "arguments": _normal(_parameters(command), given["arguments"])}
        if "keep" in given:
            if not (kept := self.offers.keeping().get(given["keep"])):
                raise error("unfit_value")
            return kept[1]
        if "roll" in given:
            if question.die is None:
                raise error("unfit_value")
            return {"roll": True}
        return {"answer": _normal(question.type, given["answer"]) if question.type else None}

    def _checked(self, path: Sequence[Any], sign: str, value: Any) -> dict[str, Any]:
        if not path or path[0] not in self.rules.state:
            raise error("no_state", word=str(path[0])[:40] if path else "")
        return {"path": list(path), "sign": sign, "value": _normal(operand_at(self.rules, path, sign), value)}

    def _read(self, line: str) -> Meaning:
        if len(line) > limits.LINE_LENGTH:
            raise error("line_limit", most=limits.LINE_LENGTH)
        line = self.wording.respelt(" ".join(unicodedata.normalize("NFC", line).replace("\ufeff", "").split()))
        question, bare = self.history.now.question, line.removeprefix("/").strip()
        has_slash, not_an_answer, refusals = bare != line, None, []
        if question and not has_slash:
            try:
                return self._answer(question, line)
            except AutomaError as caught:
                not_an_answer = caught
        for way in self._other_ways(bare, has_slash):
            try:
                return way()
            except AutomaError as caught:
                refusals.append(caught)
        if refusals:
            raise refusals[0]
        if question is None:
            raise error("game_over")
        if CORRECTION.fullmatch(bare):
            return self._correction(bare)
        raise self.corrections.not_state(bare) or self._not_understood(bare.partition(" ")[0], question, not_an_answer)

    def _other_ways(self, line: str, has_slash: bool) -> Iterator[Callable[[], Meaning]]:
        """What a line may be if it is no answer. `fix` and the decks' commands give way to a ruleset's own names."""
        (word, _, rest), is_over = line.partition(" "), self.history.now.question is None
        is_fix = self._is(word, "word_fix") and not self._commands.find(word)
        is_correction = not is_over and self.corrections.fits(line)
        if is_correction and (self.corrections.state.find(word) or not self._commands.find(word)):
            yield partial(self._correction, line)
        elif not (is_fix and has_slash) and (name := self._begun_by(line, has_slash or is_over)):
            if name.startswith("/"):
                yield partial(self._built_in, name[1:], rest)
            elif not is_over:
                yield partial(self._command, self.rules.commands[name], rest)
        if is_fix:
            yield partial(BuiltIn, "fix", rest)
        if is_over:
            return
        for gap in list(islice(re.finditer("[ -]+|$", line), MOST_WORDS))[:0:-1]:  # `first player` is `first_player`
            if name := self._commands.find(re.sub("[ -]+", " ", line[: gap.start()]), 2):
                yield partial(self._command, self.rules.commands[name], line[gap.start() :].strip())
        if is_correction:
            yield partial(self._correction, line)
        if name := Spellings.of(self.rules.deck_commands, self.wording).find(word):
            yield partial(self._deck_command, self.rules.deck_commands[name], rest)

    def _begun_by(self, line: str, prefers_built_in: bool) -> str | None:
        """The command that the first word begins. One of the program's own comes with a slash."""
        word = line.partition(" ")[0]
        if prefers_built_in:
            own = self._built_ins.find(word, 2)
            return f"/{own}" if own else self._commands.find(word, 2)
        if self._is(line, "no"):
            return None
        return (self._commands if CORRECTION.fullmatch(line) else self._both).find(word, 2)

    def _answer(self, question: Question, line: str) -> Input:
        default, offered = self.history.now.default, self.offers.pending()
        if not question.type and (self._is(line, "word_ok") or self._is(line, "yes")):
            line = ""
        if self._is(line, "word_keep") and (keeping := self.offers.keeping()):
            return next(iter(keeping.values()))[1]
        if default or not question.type:
            if offered and not line:
                return {"corrections": [each for _, each in offered], "default": True}
            if not line or (offered and self._is(line, "none")):
                return {"answer": encode(*default) if default else None}
        if question.type is None:
            raise error("only_enter")
        if not line:
            raise error("no_default")
        try:
            found = self._values([question.type], line, leniently=not self.corrections.fits(line))
            values = [value for (value,) in islice(found, 1 if " " in line else 3)]
        except AutomaError:
            if question.die and Spellings({"roll": self.wording.options("word_roll")}).find(line, 2):
                return {"roll": True}
            if meant := self._suggested(question, line):
                is_item = isinstance(question.type, List)
                return {"answer": encode(question.type, (meant[0],) if is_item else meant[0])}
            raise
        # A lone `bar` may be a word's beginning or three letters: the first, unless the checks refuse it.
        if isinstance(question.type, List):
            values.sort(key=len)
        value = next(filter(self.history.allows, values), values[0]) if len(values) > 1 else values[0]
        return {"answer": encode(question.type, value)}

    def _suggested(self, question: Question, line: str) -> list[Any]:
        """The suggested answers that the line stands for."""
        meant = []
        for row, _, found in suggested_now(self.history.machine) if question.suggests else ():
            with suppress(AutomaError):
                (typed,) = next(readings([row.item.type], line, self.wording))
                meant += [each.answer for each in found if each.item == typed and row.gives and not row.field]
        return meant

    def _values(self, kinds: list[Type], text: str, leniently: bool = True) -> Iterator[tuple[Any, ...]]:
        """A sum, or a map with some of its keys, counts only if the text can be nothing else."""
        is_sum = len(kinds) == 1 and isinstance(kinds[0], Number) and bool(SUM.fullmatch(text))
        try:
            yield from readings(kinds, text, self.wording, sums=is_sum)
        except AutomaError:
            if leniently:
                with suppress(AutomaError):
                    yield from readings(kinds, text, self.wording, sums=True, some_keys=True)
                    return
            raise

    def _correction(self, line: str) -> Input:
        return {"corrections": [correction for _, correction in self.corrections.read(line)]}

    def _command(self, command: Command, text: str) -> Input:
        try:
            values = next(self._values(list(command.parameters.values()), text))
        except AutomaError as caught:
            # What the command is for may well name the one that was meant.
            reason = f"{self.wording.say(caught.faults[0])} {self.wording.about(command)}".strip()
            raise error("unreadable_answer", reason=reason, example=self.writer.sample_command(command)) from None
        return {"command": command.name, "arguments": encode(_parameters(command), values)}

    def _deck_command(self, command: Command, text: str) -> Input:
        deck = Spellings.of(deck_names(command), self.wording).find(text, 1)
        return {"command": command.name, "arguments": {"deck": deck}} if deck else self._command(command, text)

    def _built_in(self, name: str, argument: str) -> BuiltIn:
        if name == "why":
            rest = [word for word in argument.split() if not self._is(word, "word_more")]
            count_in(" ".join(rest), 1)
            return BuiltIn(name, " ".join(rest), in_full=rest != argument.split())
        word, _, number = argument.partition(" ")
        if name == "undo" and number and self._is(word, "word_to"):
            name, argument = "back", number
        if name in COUNTING:
            count_in(argument, 1)  # a bad count is refused here, so that the line may still be read as something else
        return BuiltIn(name, argument)

    def _not_understood(self, word: str, question: Question, not_an_answer: AutomaError | None) -> AutomaError:
        blamed = not_an_answer.faults[0].values if not_an_answer else {}
        if blamed.get("word", word) == word and (name := self.corrections.state.find(word)):
            return error("needs_operator", example=self.writer.sample_correction(name))
        near = nearest(word, self._both.every())
        if not_an_answer is None or (near and not blamed.get("near")):
            return error("not_a_command", word=word[:40], near=near)
        if question.type is None:
            return not_an_answer
        reason = self.wording.say(not_an_answer.faults[0])
        return error("unreadable_answer", reason=reason, example=self.writer.sample_answer(question))

    def _is(self, line: str, phrase_id: str) -> bool:
        return fold(line) in map(fold, self.wording.options(phrase_id))


def _parameters(command: Command) -> Record:
    return Record(command.name, dict(command.parameters))


def _normal(kind: Type, value: Any) -> Any:
    try:
        return encode(kind, from_plain(kind, value))
    except AutomaError:  # its wording is for authors, and a front end's controls give no such value
        raise error("unfit_value") from None
