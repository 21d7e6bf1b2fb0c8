"""`questions`: what the player is asked, and what stands in for an answer in unattended play."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from ...faults import AutomaError, Fault, error, unknown
from ...reading.document import Node
from ...tree.ruleset import Compiled, Question, Sieves
from ...tree.types import (
    NUMBER,
    TEXT,
    YES_NO,
    Choice,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Type,
    blank,
    common,
    parts,
    present,
    widened,
)
from .. import answers, nouns
from ..codegen import packed
from ..locator import Locator
from ..parser import parse
from ..scope import Scope
from ..steps import steps
from ..steps.gates import question_text
from ..symbols import Symbols, sound
from ..type_names import type_from, typed_names
from ..value_codec import decode
from .checks import checks

RANDOM = "random"
CHANGE = re.compile(r"(let|move) |[^\"']*(?<![=<>!])=(?!=)")  # how a step that is no action begins


def declare_question(symbols: Symbols, name: str, node: Node) -> Question:
    path, parameters = f"questions.{name}", typed_names(symbols, node["takes"])
    symbols.keep_formulas(path, node)
    die = symbols.use(nouns.DIE, node["roll"].text, node["roll"].place) if sound(node["roll"]) else None
    kind = die.type if die else None
    if node["type"]:
        kind = type_from(symbols, node["type"])
    if die and kind and not common(die.type, _one_roll(kind)):
        raise error("key_needs", node["roll"].key_place, needed=f"{die.type}, or a fixed number of them", found=kind)
    given = [key for key in ("default", "among", "checks", "example", "auto") if node[key]]
    if kind is None and (untyped := [key for key in given if not (key == "auto" and node[key].is_list)]):
        raise AutomaError(*(Fault("needs_key", node[key].key_place, {"key": key, "other": "type"}) for key in untyped))

    def part(key: str, compile_part: Callable[[Scope, Node], str]) -> Compiled | None:
        if not node[key]:
            return None
        scope = Scope.new(symbols, path, node, parameters)
        scope.function.emit(f"return {compile_part(scope, node[key])}", node[key])
        return scope.function.close()

    among, refusal, sieves = None, None, Sieves([], [])
    if kind:
        sieves = answers.sieves(symbols, path, node["checks"], kind, parameters)
        refusal = checks(symbols, path, node["checks"], {"answer": kind, **parameters})
    if kind and node["among"]:
        among = answers.among(symbols, path, node["among"], kind, parameters)
        refusal = answers.checked_among(symbols, among, kind, parameters, refusal)

    at_random = _is_random(symbols, node, kind, parameters) if kind else False
    example = None
    with symbols.report.catching():
        example = decode(kind, sound(node["example"]), isinstance(kind, Map)) if kind and node["example"] else None
    return Question(
        name,
        kind,
        parameters,
        node.key_place,
        text=part("text", lambda scope, words: question_text(scope, node, words)) or "",
        when=part("when", lambda scope, when: scope.expect(when, YES_NO)),
        default=part("default", lambda scope, default: scope.expect(default, kind or YES_NO, name)),
        offers=part("offers", lambda scope, offers: scope.expect(offers, List(Maybe(TEXT)))),
        among=among,
        checks=refusal,
        sieves=sieves,
        auto=symbols.program.function(f"{path}.auto", node["auto"]).name if node["auto"] and not at_random else None,
        at_random=at_random,
        die=die,
        example=example,
    )


def _is_random(symbols: Symbols, node: Node, kind: Type, parameters: Mapping[str, Type]) -> bool:
    """Where the rules give the word `random` a meaning, it has that meaning."""
    is_possible, auto = bool(node["among"]) or _can_be_guessed(kind), node["auto"]
    if not auto:
        return bool(symbols.rules["auto"]) and is_possible and not node["roll"]
    whole = present(kind)
    is_a_value = isinstance(whole, Choice) and RANDOM in whole.values
    if auto.text != RANDOM or is_a_value or RANDOM in parameters or RANDOM in symbols.sections:
        return False
    if not is_possible:
        symbols.report.error("cannot_be_random", auto.place, found=kind)
    return True


def _can_be_guessed(kind: Type) -> bool:
    if isinstance(kind, Number):
        return NUMBER.low < kind.low and kind.high < NUMBER.high
    if isinstance(kind, Record):
        shown = [part for name, part in kind.fields.items() if name not in kind.hidden]
        return bool(kind.by_key) or all(map(_can_be_guessed, shown))
    return kind is not TEXT and all(map(_can_be_guessed, parts(kind)))


def _one_roll(kind: Type) -> Type:
    """An answer that holds a fixed number of values is rolled with one die for each."""
    if isinstance(kind, Map) or (isinstance(kind, List) and kind.size):
        return kind.item
    return kind


def question_auto(symbols: Symbols, name: str, node: Node) -> bool:
    """The answer for unattended play: an expression, a list of values, or steps that set `answer`."""
    question = symbols.get(nouns.QUESTION, name)
    if question.auto:
        scope = Scope(symbols, symbols.program.functions[question.auto])
        scope.function.parameters = [scope.declare(*parameter) for parameter in question.parameters.items()]
        kind, auto = question.type or YES_NO, node["auto"]
        if auto.is_list and auto.value and not _lists_values(symbols, kind, auto):
            answer = scope.declare("answer", widened(kind))
            scope.function.emit(f"{answer} = {symbols.program.constant(() if isinstance(kind, List) else blank(kind))}")
            steps(scope, auto)
            auto = auto.holding("answer")
        scope.function.emit(f"return {_answer(scope, kind, auto, name)}", auto)
        scope.function.close(steps=True)
    return True


def _answer(scope: Scope, kind: Type, node: Node, name: str) -> str:
    """An expression, a list of values, or one of those for each key or field. What is left out has its start."""
    if not node.is_mapping:
        return _written_out(scope, kind, node) or scope.expect(node, kind, name)
    whole = present(kind)
    if not isinstance(whole, Map | Record):
        raise error("key_needs", node.key_place, needed="an answer that has keys or fields", found=kind)
    kinds = dict.fromkeys(whole.key.values, whole.item) if isinstance(whole, Map) else whole.fields
    for key, value in node.items():
        if key not in kinds:
            raise unknown(whole.key.name if isinstance(whole, Map) else "field", key, kinds, value.key_place)
    constant = scope.symbols.program.constant
    return packed(
        _answer(scope, part, node[key], key) if key in node else constant(blank(part)) for key, part in kinds.items()
    )


def _lists_values(symbols: Symbols, kind: Type, auto: Node) -> bool:
    """A list that can be read as steps is steps."""
    if not isinstance(present(kind), List | Map) or any(item.is_mapping or CHANGE.match(item.text) for item in auto):
        return False
    return not all(item.text.split("(")[0].strip() in symbols.rules["actions"] for item in auto)


def _is_an_expression(node: Node) -> bool:
    try:
        parse(node.text, Locator(node))
    except AutomaError:
        return False
    return True


def _written_out(scope: Scope, kind: Type, node: Node) -> str | None:
    """Values as `example` would have them. What uses a name of the rules is an expression."""
    words = set(re.findall(r"\w+", node.text))
    is_typed = isinstance(present(kind), List | Map | Record) and not _is_an_expression(node)
    if (node.is_list or is_typed) and not any(word in scope.names or word in scope.symbols.sections for word in words):
        with suppress(AutomaError):
            value = decode(kind, sound(node), is_typed and isinstance(kind, Map))
            scope.symbols.used |= {("actions", word) for word in words}
            return scope.symbols.program.constant(value)
    return None


BUILDERS = [nouns.QUESTION.built_by(declare_question), nouns.AUTO.built_by(question_auto)]
