"""`confirm`, with its conditions and yes-or-no questions, and the questions that are written where they are asked."""

import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from ..faults import error, nearest
from ..messages import phrase, placeholders
from ..reading.document import Node
from ..reading.sentences import is_a_question
from ..reading.spans import Span
from ..tree.expressions import Answer, Joined, Named, Not
from ..tree.parts import Expr
from ..tree.types import ANY, YES_NO, Type
from .parser import Syntax
from .scope import Scope, locals_for
from .symbols import QUESTION, words_in


def answer(scope: Scope, tree: Syntax) -> Answer:
    question = scope.entry(tree, QUESTION)
    return Answer(tree.span, question.type or ANY, question, scope.arguments(tree, question.parameters))


def confirm(scope: Scope, rule: Node, name: str) -> Expr | None:
    """Conditions never ask, so a question about the table is a second gate. `name` is for one that has only a text."""
    written, text = rule["confirm"], rule["question"]
    if text and "confirm" not in rule:
        scope.symbols.report.error("needs_key", text.key_place, key="question", other="confirm")
    if not written:
        return None
    with scope.symbols.report.catching():
        if is_a_question(written.text):
            if text:
                raise error("question_unused", text.key_place)
            return _own_question(scope, name, written)
        words = written.text.split()
        if len(words) > 2 and written.text[0].isupper() and not text and not _is_a_name(scope, words[0]):
            raise error("needs_question_mark", written.place)
        gate = _Gate(scope, text)
        whole = gate.check(scope.parsed(written))
        if text and not gate.own:
            raise error("question_unused", text.key_place)
        return whole
    return None


def _is_a_name(scope: Scope, word: str) -> bool:
    name = re.split(r"\W", word)[0]
    return scope.has(name) or name in scope.symbols.rules["questions"] or name in scope.symbols.owners


@dataclass
class _Gate:
    scope: Scope
    text: Node
    own: tuple[str, Answer] | None = None  # the question whose text is here, with its name

    def check(self, tree: Syntax) -> Expr:
        tree, scope = tree.ungrouped, self.scope
        if tree.kind == "negation":
            return Not(tree.span, YES_NO, self.check(tree.parts[1]))
        if tree.kind in ("both", "either"):
            return Joined(tree.span, YES_NO, "and" if tree.kind == "both" else "or", tuple(map(self.check, tree.parts)))
        declared = scope.symbols.merged.rules["questions"]
        if tree.name in declared:
            asked = answer(scope, tree)
            if asked.type is not YES_NO:
                raise error("key_needs", tree.place, needed=phrase("a_yes_or_no_question"), found=asked.type)
            return asked
        if scope.is_known(tree):
            return scope.expect(tree, YES_NO)
        if self.text and not self.own:
            self.own = tree.name, _own_question(scope, tree.name, self.text)
        if self.own and self.own[0] == tree.name:
            return self.own[1]
        near = nearest(tree.name, [*declared.keys(), *scope.names, *scope.symbols.sections])
        raise error("unknown_in_gate", tree.place, name=tree.name, near=near, **(tree.span.offer(near) if near else {}))


def _own_question(scope: Scope, wanted: str, text: Node) -> Answer:
    return in_place(scope, wanted, text, {"type": text.holding("yes or no")})


def in_place(scope: Scope, wanted: str, text: Node, details: dict[str, Node], kind: Type | None = None) -> Answer:
    """Declares a question, with `details` as its other keys. It takes the locals that it reads."""
    symbols = scope.symbols
    numbered = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
    name = next(each for each in numbered if each not in symbols.rules["questions"])
    words = {word for slot in placeholders(text.text) for word in re.findall(r"\w+", slot.key)}
    words |= {word for key, node in details.items() if key != "type" for word in words_in(node)}
    given = {local: value for local, value in scope.names.items() if isinstance(value, Named) and local in words}
    symbols.read.update(value.local for value in given.values())
    takes = locals_for(symbols, text, {local: value.type for local, value in given.items()})
    build: Any = symbols.builders[QUESTION]
    node = replace(text, value={"text": text, **details}, key=None)
    symbols.imply(QUESTION, name, node, partial(build, takes=takes, kind=kind))
    question = symbols.get(QUESTION, name)
    return Answer(Span.of(text), question.type or ANY, question, tuple(given.values()))
