"""Reads a typed line as the first of these that fits: an answer, a correction, a command."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from .. import limits
from ..engine.corrections import operand_type, part_type, parts_of, target
from ..engine.history import History, Input
from ..faults import AutomaError, error, nearest
from ..language.ruleset import Command, Question, Ruleset
from ..language.typed import fold, read, readings
from ..language.types import TEXT, Choice, List, Map, Number, Record, Type, present
from ..language.values import encode, sample_value
from ..language.wording import Name, Wording

BUILT_IN = ("undo", "redo", "why", "state", "score", "log", "rules", "help", "quit")
PATH = r"[^\W\d][\w .\[\]]*?"
CORRECTION = re.compile(rf"\s*({PATH})\s*(=|[+\-−–]=?)\s*(.*)", re.DOTALL)
NEXT_CORRECTION = re.compile(rf"[;,](?=\s*{PATH}\s*[=+\-−–])")


class BuiltIn(NamedTuple):
    name: str
    argument: str


def matching(word: str, spellings: Mapping[str, Iterable[str]], shortest: int) -> str | None:
    """The one name that is spelt so, or else the one that begins so."""
    word = fold(word)
    for test in (word.__eq__, lambda spelling: len(word) >= shortest and spelling.startswith(word)):
        found = [name for name, words in spellings.items() if any(test(fold(each)) for each in words)]
        if len(found) == 1 or (found and test == word.__eq__):
            return found[0]
    return None


def count_in(argument: str, usual: int) -> int:
    """The number after `undo`, `why` or `log`."""
    if argument and not re.fullmatch("[1-9][0-9]*", argument):
        raise error("not_a_number", word=argument[:40])
    return int(argument or usual)


class LineReader:
    def __init__(self, history: History, wording: Wording) -> None:
        self.history = history
        self.rules: Ruleset = history.rules
        self.wording = wording
        self.built_in = {name: wording.options(f"word_{name}") for name in BUILT_IN}
        self.commands = self._spellings(self.rules.commands)
        self.state = self._spellings(self.rules.state)

    def _spellings(self, names: Iterable[str]) -> dict[str, list[str]]:
        return {name: [self.wording.name(name), name] for name in names}

    def _is(self, line: str, phrase_id: str) -> bool:
        return fold(line) in map(fold, self.wording.options(phrase_id))

    def read(self, line: str) -> list[Input] | BuiltIn:
        """Gives the inputs that the line may mean, the likeliest first."""
        if len(line) > limits.LINE_LENGTH:
            raise error("line_limit", most=limits.LINE_LENGTH)
        line = " ".join(unicodedata.normalize("NFC", line).replace("\ufeff", "").split())
        line = self.wording.respelt(line)
        word, _, rest = line.removeprefix("/").strip().partition(" ")
        question = self.history.now.question
        if line.startswith("/") or question is None:
            if name := matching(word, self.built_in, 2):
                return BuiltIn(name, rest)
            if question and (name := matching(word, self.commands, 2)):
                return [self._command(self.rules.commands[name], rest)]
            raise self._not_understood(word, None) if question else error("game_over")
        try:
            return self._answers(question, line)
        except AutomaError as caught:
            not_an_answer = caught
        exact = matching(word, self.commands, limits.LINE_LENGTH) and not matching(word, self.state, limits.LINE_LENGTH)
        found = CORRECTION.fullmatch(line)
        if found and not exact and (self._names_state(found[1]) or not matching(word, self.commands, 2)):
            return [{"corrections": self.corrections(line)}]
        own = {f"/{name}": words for name, words in self.built_in.items()}
        if not self._is(line, "no") and (name := matching(word, self.commands | own, 2)):
            return BuiltIn(name[1:], rest) if name in own else [self._command(self.rules.commands[name], rest)]
        raise self._not_understood(word, not_an_answer)

    def _names_state(self, path: str) -> bool:
        with suppress(AutomaError):
            return bool(self.path(path))
        return False

    def _not_understood(self, word: str, not_an_answer: AutomaError | None) -> AutomaError:
        question = self.history.now.question
        began_to_answer = not_an_answer and not_an_answer.faults[0].values.get("word", word) != word
        if not began_to_answer and (name := matching(word, self.state, limits.LINE_LENGTH)):
            return error("needs_operator", example=self.correction_example(name))
        known = [each for words in (self.commands | self.built_in).values() for each in words]
        near = nearest(word, known)
        if not_an_answer is None or question is None or (near and not not_an_answer.faults[0].values.get("near")):
            return error("not_a_command", word=word[:40], near=near)
        reason = self.wording.fault(not_an_answer.faults[0])
        return (
            error("unreadable_answer", reason=reason, example=self.example(question))
            if question.type
            else not_an_answer
        )

    def example(self, question: Question) -> str:
        """The question's own, or else a sample, which for one number or one choice is one that the rules allow."""
        kind = question.type
        assert kind
        if question.example is not None:
            return self.wording.spell(kind, question.example)
        item = kind.item if isinstance(kind, List) and not kind.size else present(kind)
        span = range(len(item.values)) if isinstance(item, Choice) else range(0)
        span = range(sample_value(item), item.high + 1) if isinstance(item, Number) else span
        values = ((each,) if isinstance(kind, List) else each for each in span[:100])
        return self.wording.spell(kind, next(filter(self.history.allows, values), sample_value(kind)))

    def correction_example(self, name: str) -> str:
        kind, path = present(self.rules.state[name].type), self.wording.name(name)
        while parts := parts_of(kind):
            part = next(iter(parts))
            path, kind = f"{path}.{self.part_names(kind)[part][0]}", present(parts[part])
        with suppress(AutomaError):
            operand = operand_type(kind, "+", Name(name))
            return (
                f"{path} {'+ ' if isinstance(kind, List) else '+'}{self.wording.spell(operand, sample_value(operand))}"
            )
        return f"{path} = {self.wording.spell(kind, sample_value(kind))}"

    def _answers(self, question: Question, line: str) -> list[Input]:
        default, offered = self.history.now.default, self.offered()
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
            # A lone `bar` may be a word's beginning or three letters: the first, unless the checks refuse it.
            found = list(islice(readings([question.type], line, self.wording), 1 if " " in line else 3))
            found.sort(key=lambda reading: len(reading[0]) if isinstance(question.type, List) else 0)
        except AutomaError:
            if question.die and matching(line, {"roll": self.wording.options("word_roll")}, 2):
                return [{"roll": True}]
            raise
        return [{"answer": encode(question.type, value)} for (value,) in found]

    def offered(self) -> list[tuple[str, dict[str, Any]]]:
        """The pending question's offers that are corrections, less those already typed at it."""
        found: list[tuple[str, dict[str, Any]]] = []
        for text in filter(None, self.history.now.offers[:50]):
            with suppress(AutomaError):
                found += zip(map(str.strip, NEXT_CORRECTION.split(text)), self.corrections(text), strict=True)
        for move in reversed(self.history.moves if found else []):
            if not move.input.keys() & {"corrections", "command"} or "default" in move.input:
                break
            for typed in move.input.get("corrections", ()):
                found = [*found[: (at := [*(each for _, each in found), typed].index(typed))], *found[at + 1 :]]
        return found

    def corrections(self, line: str) -> list[dict[str, Any]]:
        entries = []
        for part in NEXT_CORRECTION.split(line):
            found = CORRECTION.fullmatch(part)
            if not found:
                raise error("not_a_command", word=part[:40])
            path, sign, text = self.path(found[1]), found[2][0] if found[2][0] in "+=" else "-", found[3].strip()
            kind = operand_type(target(self.rules, path)[1], sign, Name(".".join(map(str, path))))
            try:
                value = () if sign == "=" and not text and isinstance(kind, List) else read(kind, text, self.wording)
            except AutomaError as caught:
                example = f"{found[1]} {sign} {self.wording.spell(kind, sample_value(kind))}"
                raise error("unreadable_answer", reason=self.wording.fault(caught.faults[0]), example=example) from None
            entries.append({"path": path, "sign": sign, "value": encode(kind, value)})
        return entries

    def path(self, text: str) -> list[str | int]:
        """`goods.red`, `goods red` and `hand[2].price` are all paths."""
        words = re.findall(r"[^\s.\[\]_]+", text)
        name, words = self._take(words, self.state, 3)
        if name is None:
            known = [each for spellings in self.state.values() for each in spellings]
            raise error(
                "no_state", word=text[:40], near=nearest(text, known) or nearest(words[0] if words else "", known)
            )
        path: list[str | int] = [name]
        kind = self.rules.state[name].type
        while words:
            step: str | int | None
            if isinstance(present(kind), List) and re.fullmatch("[0-9]{1,9}", words[0]):
                step, words = int(words[0]), words[1:]
            else:
                spellings = self.part_names(kind)
                step, words = self._take(words, spellings, 1)
                if step is None:
                    known = [each[0] for each in spellings.values()]
                    raise error(
                        "no_part", word=words[0], known=", ".join(known) or "1, 2, ...", near=nearest(words[0], known)
                    )
            path.append(step)
            kind = part_type(kind, step)
        return path

    def part_names(self, kind: Type) -> dict[str, list[str]]:
        whole = present(kind)
        if not isinstance(whole, Map):
            return self._spellings(parts_of(whole))
        words, key = self.wording, whole.key
        return {
            name: [words.word(key, at), name, *words.letters(key, at), str(at + 1)]
            for at, name in enumerate(key.values)
        }

    def _take(self, words: list[str], spellings: dict[str, list[str]], shortest: int) -> tuple[str | None, list[str]]:
        for count in range(min(len(words), 6), 0, -1):
            if name := matching(" ".join(words[:count]), spellings, shortest if count == 1 else limits.LINE_LENGTH):
                return name, words[count:]
        return None, words

    def _command(self, command: Command, text: str) -> Input:
        try:
            values = next(readings(list(command.parameters.values()), text, self.wording))
        except AutomaError as caught:
            reason = self.wording.fault(caught.faults[0])
            raise error("unreadable_answer", reason=reason, example=self.usage(command)) from None
        return {"command": command.name, "arguments": encode(Record("", dict(command.parameters)), values)}

    def usage(self, command: Command) -> str:
        if command.example is not None:
            kinds = zip(command.parameters.values(), command.example, strict=True)
        else:
            kinds = zip(command.parameters.values(), map(sample_value, command.parameters.values()), strict=True)
        spell, word_for_word = partial(self.wording.spell, whole_words=True), self.wording.formula
        given = [(kind, value) for kind, value in kinds if value is not None]
        words = [word_for_word(value) if present(kind) is TEXT else spell(kind, value) for kind, value in given]
        return " ".join([self.wording.name(command.name), *words])
