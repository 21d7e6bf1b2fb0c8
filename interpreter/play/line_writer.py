"""Inputs as text: as a player could type them, or in plain words for one who taps."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..core.checker.value_codec import from_plain, sample_value
from ..core.checker.value_reader import can_be_nothing
from ..core.faults import AutomaError
from ..core.messages import Message, Name, cut
from ..core.tree.looks import Looks
from ..core.tree.rules import Command, Question, Suggestions
from ..core.tree.types import TEXT, Choice, List, Map, Number, Type, YesNo, named_parts, present
from ..words.wording import Wording
from .allowed import Suggestion, allowed_now, suggested_now
from .corrections import PartName, Path, operand_at, operand_type, own_words, part_type
from .history import History, Input

LONGEST_LINE = 200
MOST_TRIED = 100  # values, for an example that the rules allow


class LineWriter:
    def __init__(self, history: History, wording: Wording) -> None:
        self.history = history
        self.rules = history.rules
        self.wording = wording

    def line(self, entry: Input, question: Question | None) -> str:
        """`question` is the one that it was given at. A line that is waiting to be redone may no longer fit that."""
        with suppress(AutomaError):
            return cut(self._line(entry, question), LONGEST_LINE)
        return ""

    def _line(self, entry: Input, question: Question | None) -> str:
        if "corrections" in entry:
            return ", ".join(map(self.correction, entry["corrections"]))
        if "command" in entry:
            command, words = self.rules.every_command.get(entry["command"]), [self.command(entry["command"])]
            for name, kind in command.parameters.items() if command else ():
                if (value := entry["arguments"].get(name)) is not None:
                    words.append(self._value(kind, from_plain(kind, value), whole_words=True))
            return " ".join(words)
        if "roll" in entry:
            return self.wording.options("word_roll")[0]
        if question and question.type and "answer" in entry:
            return self._value(question.type, from_plain(question.type, entry["answer"]))
        return self._enter()

    def correction(self, correction: Mapping[str, Any]) -> str:
        path, sign = correction["path"], correction["sign"]
        kind = operand_at(self.rules, path, sign)
        value = self._value(kind, from_plain(kind, correction["value"]), whole_words=True)
        is_tight = sign != "=" and isinstance(kind, Number) and value.isdigit()
        return f"{self.path(path)} {sign}{'' if is_tight else ' '}{value}"

    def path(self, path: Path) -> str:
        return ".".join([self.wording.name(str(path[0])), *self._steps(path)])

    def command(self, name: str) -> str:
        return self.wording.name(name)

    def _steps(self, path: Path) -> list[str]:
        kind, words = self.rules.state[str(path[0])].type, []
        for step in path[1:]:
            whole, kind = present(kind), part_type(kind, step)
            if isinstance(whole, Map):
                words.append(self.wording.word(whole.key, whole.key.values.index(str(step))))
            else:
                words.append(self.wording.name(str(step)))
        return words

    def _value(self, kind: Type, value: Any, whole_words: bool = False) -> str:
        return self.wording.example(kind, value, whole_words)

    def _enter(self) -> str:
        return self.wording.options("word_ok")[0]

    def sample_answer(self, question: Question) -> str:
        """The question's own, or else a sample, which for one number or one choice is one that the rules allow."""
        kind = question.type
        assert kind
        if question.example is not None:
            return self._value(kind, question.example)
        item, span = kind.item if isinstance(kind, List) and not kind.size else present(kind), range(0)
        if isinstance(item, Choice):
            span = range(len(item.values))
        elif isinstance(item, Number):
            span = range(sample_value(item), item.high + 1)
        values = ((each,) if isinstance(kind, List) else each for each in span[:MOST_TRIED])
        return self._value(kind, next(filter(self.history.allows, values), sample_value(kind)))

    def sample_command(self, command: Command) -> str:
        kinds, words = command.parameters.values(), [self.command(command.name)]
        for kind, value in zip(kinds, command.example or map(sample_value, kinds), strict=True):
            if value is not None:
                is_text = present(kind) is TEXT
                words.append(self.wording.word_for_word(value) if is_text else self._value(kind, value, True))
        return " ".join(words)

    def sample_correction(self, name: str) -> str:
        kind, path = present(self.rules.state[name].type), [name]
        while parts := named_parts(kind):
            path.append(next(iter(parts)))
            kind = present(parts[path[-1]])
        with suppress(AutomaError):
            operand = operand_type(kind, "+", Name(name))
            sign = "+ " if isinstance(kind, List) else "+"
            return f"{self.path(path)} {sign}{self._value(operand, sample_value(operand))}"
        return f"{self.path(path)} = {self._value(kind, sample_value(kind))}"

    def hints(self, question: Question, offers: list[str]) -> list[str]:
        """What helps to type an answer: the letters, an example, and what a bare Enter does."""
        words, kind, default = self.wording, question.type, self.history.now.default
        rows = suggested_now(self.history.machine) if question.suggests else []
        # Within a longer line, only a field's own values can be typed.
        typable = [(row, label, items) for row, label, items in rows if not (row.field and row.gives)]
        found = [self._row(row, label, items) for row, label, items in typable if not _is_a_run(row, items)]
        is_settled = any(not row.field and (row.gives or _is_in_words(row.item.type)) for row, _, _ in rows)
        found += self._legend(question, kind) if kind and not is_settled else []
        is_plain = isinstance(kind.item if isinstance(kind, List) and not kind.size else kind, Number | Choice | YesNo)
        if kind and not is_settled and (question.example is not None or not (default or is_plain)):
            found.append(words.phrase("for_example", example=self.sample_answer(question)))
        if question.die:
            found.append(words.phrase("may_roll", word=words.options("word_roll")[0]))
        enter = [words.plain(*default), *offers] if default else offers
        if enter or not kind:
            found.append(words.phrase("enter_gives", value=enter or words.phrase("go_on")))
        if offers:
            found.append(words.phrase("may_decline", word=words.options("none")[0]))
        return found

    def _row(self, row: Suggestions, label: Message | None, found: list[Suggestion]) -> str:
        items = ", ".join(self._value(row.item.type, each.item, whole_words=True) for each in found)
        name = self.wording.say(label) if label else self.wording.label(row.field)
        return f"{name}: {items}" if name else items

    def _legend(self, question: Question, kind: Type) -> list[str]:
        """A choice that `among` narrows lists only what would be accepted, unless its letters need explaining."""
        words, found = self.wording, self.wording.legend(kind)
        if question.among and _is_in_words(kind):
            if allowed := allowed_now(self.history.machine).values:
                return [", ".join(words.plain(kind, value) for value, _ in allowed)]
        if isinstance(kind, Map) and kind.key.is_a_map and isinstance(kind.item, Number) and can_be_nothing(kind.item):
            ends = dict.fromkeys(words.word(kind.key, at) for at in (0, len(kind.key.values) - 1))
            found.append(words.phrase("or_some_keys", pairs=[f"{key}: 1" for key in ends]))
        return found


def _is_in_words(kind: Type) -> bool:
    return isinstance(kind, Choice) and not any(kind.letters)


def _is_a_run(row: Suggestions, found: list[Suggestion]) -> bool:
    """One, two, three and so on are buttons worth having, but no help in typing."""
    return isinstance(row.item.type, Number) and all(each.item == at for at, each in enumerate(found, 1))


class PlainWriter(LineWriter):
    """With no letter that has to be learnt. State and commands have the labels that `looks` gives them."""

    def __init__(self, history: History, wording: Wording, looks: Looks) -> None:
        super().__init__(history, wording)
        self.looks = looks

    def path(self, path: Path) -> str:
        return " ".join([self.caption(str(path[0])), *self._steps(path)]).replace("_", " ")

    def command(self, name: str) -> str:
        return self.wording.text(self.looks.of(f"commands.{name}").label) or self.wording.label(name)

    def caption(self, name: str) -> str:
        variable, words = self.rules.state[name], self.wording
        if own := words.text(self.looks.of(f"state.{variable.path.name}").label):
            return f"{words.label(variable.bot)} {own}" if variable.bot else own
        return words.label(name).replace(".", " ")

    def effect(self, correction: Mapping[str, Any]) -> str:
        """As a player would say it."""
        if said := own_words(self.rules, correction):
            return self.wording.say(said)
        path, sign = correction["path"], correction["sign"]
        kind = operand_at(self.rules, path, sign)
        value = self._value(kind, from_plain(kind, correction["value"]))
        ids = {"+": "more", "-": "less"} if isinstance(kind, Number) else {"+": "joins", "-": "leaves"}
        return self.wording.phrase(f"effect_{ids.get(sign, 'sets')}", name=self.path(path), n=value, value=value)

    def _line(self, entry: Input, question: Question | None) -> str:
        changes = entry.get("corrections", ()) if self.looks is self.rules.looks else ()  # who typed one knows it so
        if changes and all(own_words(self.rules, each) for each in changes):
            return ", ".join(map(self.effect, changes))
        return super()._line(entry, question)

    def with_plain_names(self, phrase_id: str, values: Mapping[str, Any]) -> dict[str, Any]:
        """The values of a sentence of ours."""
        name = values.get("name")
        if isinstance(name, PartName):
            return {**values, "name": self.path(name.path)}
        if phrase_id in ("read_command", "not_now"):
            return {**values, "name": self.command(str(name))}
        if not isinstance(name, str):
            return dict(values)
        whole = name.partition("[")[0]  # the rules name a part by its formula, such as `goods[chosen]`
        return {**values, "name": self.caption(whole) if whole in self.rules.state else self.wording.label(whole)}

    def _value(self, kind: Type, value: Any, whole_words: bool = False) -> str:
        return self.wording.plain(kind, value)

    def _enter(self) -> str:
        return self.wording.phrase("go_on")
