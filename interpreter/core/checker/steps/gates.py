"""`confirm`: a gate of conditions and yes-or-no questions, which may have its question's text beside it."""

import re
from dataclasses import dataclass, field, replace
from itertools import count

from ...faults import error, nearest
from ...messages import placeholders
from ...reading.document import Node
from ...reading.sentences import is_a_question
from ...tree.ruleset import Question
from ...tree.syntax import Syntax
from ...tree.types import ANY, YES_NO, Type
from .. import nouns
from ..checker import Checker
from ..codegen import packed
from ..reasons import as_if, own_trail, reached
from ..scope import Scope
from ..symbols import Symbols


def asking(checker: Checker, tree: Syntax) -> tuple[str, Question]:
    """Gives the code of what is yielded to put the question."""
    question = checker.named(tree, nouns.QUESTION)
    arguments = packed(checker.arguments(tree, question.parameters))
    return f"({checker.program.constant(question)}, {arguments})", question


def question_text(scope: Scope, rule: Node, words: Node) -> str:
    scope.explain(scope.function.path, rule)
    reached(scope, "asked", scope.function.path)
    message = scope.symbols.program.variable()
    with own_trail(scope, afresh=True):
        scope.function.emit(f"{message} = {scope.message(words)}", words)
    return message


def refuse_question(condition: Node) -> None:
    if is_a_question(condition.text) and condition.text[0].isupper() and not condition.broken:
        raise error("question_as_condition", condition.place)


def confirm(scope: Scope, node: Node, passed: str, site: int) -> None:
    """Conditions never ask, so a question about the table is a second gate, put only if the first is passed."""
    if node["question"] and "confirm" not in node:
        scope.symbols.report.error("needs_key", node["question"].key_place, key="question", other="confirm")
    if node["confirm"]:
        with scope.symbols.report.catching(), scope.function.block(f"if {passed}"):
            gate = _Gate(scope, node, scope.symbols.sites[site].path)
            source = gate.source()
            forget = "".join(f"{one} = {other} = " for one, other in gate.parts) + "None"
            scope.function.emit(forget, watched_only=True)
            scope.function.emit(f"{passed} = {source}", node["confirm"])
            answers = packed(map(packed, gate.parts))
            scope.function.emit(f"confirmed({site}, {passed}, {answers}, {scope.in_reach()})", watched_only=True)


@dataclass
class _Gate:
    """`parts` are the variables that hold each question, or each condition's path, and what came of it."""

    scope: Scope
    node: Node
    path: str
    parts: list[tuple[str, str]] = field(default_factory=list)
    own: dict[str, str] = field(default_factory=dict)  # the question whose text is here, by its name

    def source(self) -> str:
        written, text = self.node["confirm"], self.node["question"]
        if is_a_question(written.text):
            if text:
                raise error("question_unused", text.key_place)
            return self._asked(self._declare(re.findall(r"[^\W\d]\w*", self.path)[-1], written))
        if len(words := written.text.split()) > 2 and written.text[0].isupper() and not self._is_known(words[0]):
            raise error("needs_question_mark", written.place)
        source = self._joined(*self.scope.parsed(written))
        if text and not self.own:
            raise error("question_unused", text.key_place)
        return source

    def _is_known(self, word: str) -> bool:
        name, symbols = re.split(r"\W", word)[0], self.scope.symbols
        is_own = bool(self.node["question"]) or name in symbols.rules["questions"]
        return is_own or name in self.scope.names or name in symbols.sections or name in symbols.owners

    def _joined(self, checker: Checker, tree: Syntax) -> str:
        """Each question is asked only if the result still depends on it."""
        if tree.kind in ("group", "negation"):
            return f"({'not ' if tree.kind == 'negation' else ''}{self._joined(checker, tree.children[-1])})"
        if tree.kind in ("both", "either"):
            operands = [self._joined(checker, each) for each in tree.children]
            return (" and " if tree.kind == "both" else " or ").join(operands)
        name = tree.children[0].value if tree.kind in ("name", "call") else ""
        is_declared = name in checker.symbols.merged.rules["questions"]
        if not is_declared and checker.is_known(tree):
            return self._condition(checker, tree)
        if not is_declared and self.node["question"] and (name in self.own or not self.own):
            if not self.own:
                self.own[name] = self._declare(name, self.node["question"])
            return self._asked(self.own[name])
        if not is_declared:
            known = [*checker.symbols.merged.rules["questions"].keys(), *checker.names, *checker.symbols.sections]
            offer = checker.offer(tree, near) if (near := nearest(name, known)) else {}
            raise error("unknown_in_gate", checker.place(tree), name=name, near=near, **offer)
        source, question = asking(checker, tree)
        if question.type is not YES_NO:
            raise error("key_needs", checker.place(tree), needed="a yes-or-no question", found=question.type or ANY)
        return self._asked(source)

    def _variables(self) -> tuple[str, str]:
        program = self.scope.symbols.program
        self.parts.append((program.variable(), program.variable()))
        return self.parts[-1]

    def _asked(self, source: str) -> str:
        put, answer = self._variables()
        return f"({answer} := (yield ({put} := {source})))"

    def _condition(self, checker: Checker, tree: Syntax) -> str:
        source = checker.expect(tree, YES_NO).source
        path = checker.program.constant(as_if(self.scope, self.node["confirm"], checker.quote(tree)))
        put, answer = self._variables()
        return f"(({put} := {path}), ({answer} := {source}))[1]"

    def _declare(self, wanted: str, text: Node) -> str:
        """The question takes the locals that its text shows."""
        symbols = self.scope.symbols
        numbered = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
        name = next(each for each in numbered if each not in symbols.rules["questions"])
        words = {word for slot in placeholders(text.text) for word in re.findall(r"\w+", slot.key)}
        given = {local: code for local, code in self.scope.names.items() if code and local in words}
        parameters: dict[str, Type] = {local: code.type for local, code in given.items()}
        symbols.locals_read.update(code.source for code in given.values())

        def build(symbols: Symbols, name: str, node: Node) -> Question:
            scope = Scope.new(symbols, f"questions.{name}", node, parameters)
            scope.function.emit(f"return {question_text(scope, node, text)}", text)
            return Question(name, YES_NO, parameters, text.place, scope.function.close(), at_random=True)

        symbols.imply(nouns.QUESTION, name, replace(text, value={"text": text}), build)
        question = symbols.program.constant(symbols.get(nouns.QUESTION, name))
        return f"({question}, {packed(code.source for code in given.values())})"
