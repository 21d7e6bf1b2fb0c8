"""An input that came as values, checked and written as the line reader would have written it."""

from collections.abc import Mapping
from typing import Any

from ..core.checker.value_codec import decode, encode
from ..core.faults import AutomaError, error
from ..core.reading.document import Node
from ..core.tree.ruleset import Question, Ruleset
from ..core.tree.types import Record, Type
from .corrections import operand_at
from .history import Input

MOST_CORRECTIONS = 200


def as_saved(given: Mapping[str, Any], rules: Ruleset, question: Question | None) -> Input:
    if question is None:
        raise error("game_over")
    if "corrections" in given:
        if not 1 <= len(given["corrections"]) <= MOST_CORRECTIONS:
            raise error("unfit_value")
        return {"corrections": [_correction(each, rules) for each in given["corrections"]]}
    if "command" in given:
        command = rules.every_command.get(given["command"])
        if command is None:
            raise error("not_a_command", word=given["command"][:40])
        arguments = _normal(Record(command.name, dict(command.parameters)), given["arguments"])
        return {"command": command.name, "arguments": arguments}
    if "roll" in given:
        if question.die is None:
            raise error("unfit_value")
        return {"roll": True}
    return {"answer": _normal(question.type, given["answer"]) if question.type else None}


def _correction(given: Mapping[str, Any], rules: Ruleset) -> dict[str, Any]:
    path, sign = given["path"], given["sign"]
    if not path or path[0] not in rules.state:
        raise error("no_state", word=str(path[0])[:40] if path else "")
    kind = operand_at(rules, path, sign)
    return {"path": list(path), "sign": sign, "value": _normal(kind, given["value"])}


def _normal(kind: Type, value: Any) -> Any:
    try:
        return encode(kind, decode(kind, Node.of(value)))
    except AutomaError:  # its wording is for authors, and a front end's controls give no such value
        raise error("unfit_value") from None
