"""An input as a player could have typed it, for the log."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..core.checker.value_codec import decode
from ..core.faults import AutomaError
from ..core.reading.document import Node
from ..core.tree.ruleset import Question
from ..core.tree.types import Type
from ..words.wording import cut
from .corrections import operand_at, path_name
from .history import Input
from .line_reader import LineReader


def as_typed(entry: Input, question: Question | None, reader: LineReader) -> str:
    """`question` is the one that it was given at. A line that is waiting to be redone may no longer fit that."""
    with suppress(AutomaError):
        return cut(_line(entry, question, reader), 200)
    return ""


def _line(entry: Input, question: Question | None, reader: LineReader) -> str:
    words = reader.wording
    if "corrections" in entry:
        return ", ".join(_correction(each, reader) for each in entry["corrections"])
    if "command" in entry:
        command = reader.rules.every_command.get(entry["command"])
        given = [(kind, entry["arguments"].get(name)) for name, kind in (command.parameters if command else {}).items()]
        arguments = [_spelt(kind, value, reader, whole_words=True) for kind, value in given if value is not None]
        return " ".join([words.name(entry["command"]), *arguments])
    if "roll" in entry:
        return words.options("word_roll")[0]
    if question and question.type and "answer" in entry:
        return _spelt(question.type, entry["answer"], reader)
    return words.options("word_ok")[0]


def _correction(correction: Mapping[str, Any], reader: LineReader) -> str:
    name, sign = path_name(correction["path"]), correction["sign"]
    kind = operand_at(reader.rules, correction["path"], sign)
    gap = " " if sign == "=" or isinstance(correction["value"], list) else ""
    return f"{reader.wording.name(name)} {sign}{gap}{_spelt(kind, correction['value'], reader)}"


def _spelt(kind: Type, value: Any, reader: LineReader, whole_words: bool = False) -> str:
    return reader.wording.example(kind, decode(kind, Node.of(value)), whole_words)
