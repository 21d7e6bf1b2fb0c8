"""Steps that tell or ask the player something."""

from functools import partial

from ...faults import error
from ...model.ruleset import Question
from ...model.types import ANY, YES_NO
from ...reading.document import Node
from .. import nouns
from ..checker import Checker, kids
from ..codegen import packed
from ..parser import Syntax
from ..scope import Scope
from .blocks import verb
from .results import into


def speak(kind: str, scope: Scope, step: Node) -> None:
    if step[kind]:
        scope.function.emit(f"{kind}({scope.message(step[kind])})", step[kind], watched_only=True)


verb("say")(partial(speak, "say"))
verb("note")(partial(speak, "note"))


def asking(checker: Checker, tree: Syntax) -> tuple[str, Question]:
    question = checker.named(tree, nouns.QUESTION)
    arguments = packed(checker.arguments(tree, question.parameters))
    return f"(yield {checker.program.constant(question)}, {arguments})", question


@verb("ask")
def _ask(scope: Scope, step: Node) -> None:
    source, question = asking(*scope.parsed(step["ask"]))
    if question.type:
        into(scope, step, source, question.type, question.name)
    elif step["into"]:
        raise error("no_answer", step["into"].place, name=question.name)
    else:
        scope.function.emit(source, step)


def confirm(scope: Scope, node: Node, passed: str, site: int) -> None:
    """Conditions never ask, so a question about the table is a second gate, put only if the first is passed."""
    if node["confirm"]:
        with scope.symbols.report.catching(), scope.function.block(f"if {passed}"):
            asked: list[tuple[str, str]] = []
            source = _yes_or_no(*scope.parsed(node["confirm"]), asked)
            scope.function.emit("".join(f"{one} = {other} = " for one, other in asked) + "None", watched_only=True)
            scope.function.emit(f"{passed} = {source}", node["confirm"])
            answers = packed(map(packed, asked))
            scope.function.emit(f"confirmed({site}, {passed}, {answers})", watched_only=True)


def _yes_or_no(checker: Checker, tree: Syntax, asked: list[tuple[str, str]]) -> str:
    """Questions may be joined by `and`, `or` and `not`. Each is asked only if the answer still depends on it.

    `asked` gets the variables that hold each question and its answer.
    """
    if tree.data in ("group", "negation"):
        return f"({'not ' if tree.data == 'negation' else ''}{_yes_or_no(checker, kids(tree)[-1], asked)})"
    if tree.data in ("both", "either"):
        operands = [_yes_or_no(checker, each, asked) for each in kids(tree)]
        return (" and " if tree.data == "both" else " or ").join(operands)
    source, question = asking(checker, tree)
    if question.type is not YES_NO:
        raise error("key_needs", checker.place(tree), needed="a yes-or-no question", found=question.type or ANY)
    put, answer = checker.program.variable(), checker.program.variable()
    asked.append((put, answer))
    return f"({answer} := (yield ({put} := {source.replace('yield ', '', 1)})))"
