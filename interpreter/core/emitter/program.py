"""A ruleset's code. All that play needs is written at once, and anything else when it is first asked for.

A function is compiled when it is first called, since a game's start needs few of them.
"""

from collections.abc import Iterator
from types import CodeType

from .. import limits
from ..faults import Place, error
from ..tree.parts import Formula, Local, Part, Path, Rule
from ..tree.rules import Action, Checks, Command, Phase, Question, Scenario, StandIn, Table
from ..tree.ruleset import Ruleset
from ..tree.walks import walk
from .rules import FORMS, WITH_STEPS, RuleWriter
from .writer import Function, Line, variable

WORTH_COUNTING = 60  # a cheaper function is paid for by its callers, which saves it the counting
CALLED = (Formula, Table, Action, Scenario, Phase, Question, StandIn, Checks)


class Program(RuleWriter):
    def __init__(self, rules: Ruleset, watched: bool) -> None:
        super().__init__(rules, watched)
        self.listings: dict[str, list[Line]] = {}  # by the function's name, which is its code's file name too
        self._compiled: dict[str, CodeType] = {}
        self._functions: dict[tuple[Part, str], Function] = {}
        self._unwritten: list[tuple[Function, Part, str]] = []
        self.current = Function("", next(iter(rules.phases.values())).span, Path.of("flow"))
        for rule, part in _all_that_is_called(rules):
            self.current.path = rule.path
            self.function(part)
        if rules.checks:
            self.current.path = Path.of("checks")
            self.function(rules.checks)
        self._finish()

    @classmethod
    def of(cls, rules: Ruleset, watched: bool) -> "Program":
        if watched not in rules.programs:
            rules.programs[watched] = cls(rules, watched)
        program: Program = rules.programs[watched]
        return program

    def ready(self, part: Part, form: str = "") -> Function:
        """Its code is then in `listings`."""
        function = self.function(part, form)
        self._finish()
        return function

    def function(self, part: Part, form: str = "") -> Function:
        form = form or next(name for kind, name in FORMS if isinstance(part, kind))
        if (part, form) not in self._functions:
            function = Function(self.fresh("f"), part.span, part.path if isinstance(part, Rule) else self.current.path)
            self._functions[part, form] = function
            if form in WITH_STEPS:  # these may call each other in circles, and each pays for itself
                self._unwritten.append((function, part, form))
            else:
                self._write(function, part, form)
        return self._functions[part, form]

    def _write(self, function: Function, part: Part, form: str) -> None:
        caller, self.current = self.current, function
        try:
            parameters = [variable(each) if isinstance(each, Local) else each for each in getattr(self, form)(part)]
        except RecursionError:
            raise error("too_nested", part.span.origin) from None
        finally:
            self.current = caller
        head = [f"def {function.name}({', '.join(['d', *parameters] if form in WITH_STEPS else parameters)}):"]
        if form in WITH_STEPS:
            # `overrun` always raises. The `yield` makes a generator even of watched steps that ask nothing.
            head.append(f" B.left -= {function.cost + 10}")
            head.append(f" if B.left < 0 or d > {limits.CALL_DEPTH}: {'yield ' * self.watched}overrun()")
        elif function.cost > WORTH_COUNTING:
            head += [f" B.left -= {function.cost}", " if B.left < 0: overrun()"]
        function.toll = 1 if len(head) > 1 else function.cost
        lines = self.listings[function.name] = [Line(text, function.span, function.path) for text in head]
        lines += function.lines
        if _is_deep(lines):
            self.code(function.name)  # so that it is a fault of the load, and not of play

    def _finish(self) -> None:
        while self._unwritten:
            self._write(*self._unwritten.pop())

    def code(self, name: str) -> CodeType:
        if name not in self._compiled:
            try:
                self._compiled[name] = compile("\n".join(line.text for line in self.listings[name]), name, "exec")
            except (SyntaxError, RecursionError, MemoryError) as caught:
                raise error("too_nested", self.origin(name, getattr(caught, "lineno", None) or 1)[0]) from None
        return self._compiled[name]

    def origin(self, file_name: str, line_number: int) -> tuple[Place | None, Path]:
        line = self.listings[file_name][line_number - 1]
        return line.span.origin, line.path


def _is_deep(lines: list[Line]) -> bool:
    """Whether it comes anywhere near Python's own limits on blocks, brackets and chains of `elif`."""
    return len(lines) > 100 or any(len(line.text) > 200 or line.text.startswith(" " * 10) for line in lines)


def _all_that_is_called(rules: Ruleset) -> Iterator[tuple[Rule, Part]]:
    """In the order in which it was checked, so that writing it nests no deeper than checking did."""
    for rule in (*rules.state.values(), *(each for entries in rules.sections.values() for each in entries.values())):
        for part in walk(rule, only_rules=True):
            is_a_text = isinstance(rule, Question) and part is rule.text
            if (isinstance(part, CALLED) and not is_a_text) or (isinstance(part, Command) and part.body):
                yield rule, part
