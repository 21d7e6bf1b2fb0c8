"""`case`: one of several lists of steps, chosen by a value or by the first condition that holds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ....words.wording import ENGLISH
from ...faults import AlreadyReportedError, error
from ...messages import Name
from ...reading.document import Node
from ...tree.actions import Actions
from ...tree.types import TEXT, YES_NO, Choice, Maybe, Number, Type, present
from ..codegen import Code
from ..reasons import as_if, own_trail, reached, step_path
from ..scope import Scope
from ..symbols import sound
from ..value_codec import decode, encode
from .blocks import else_for_otherwise, steps, verb
from .gates import refuse_question

OTHERWISE = "otherwise"
OPEN_ENDED = re.compile(r"^[<>≤≥]|^\.\.|[0-9] ?(\+|-|\.\.|or \w+)$")
MOST_LISTED = 1_000  # numbers, in one range or to be covered
RANGE = re.compile(r"(-?\d{1,18}) *(?:\.\.|-|\u2013) *(-?\d{1,18})")
Branch = tuple[Node, Node]  # what it is for, and its steps


@verb("case")
def _case(scope: Scope, step: Node) -> None:
    subject = step["case"]
    if subject.is_mapping and step["of"]:
        raise error("case_of_conditions", step["of"].key_place)
    if not subject.is_mapping and not step["of"]:
        raise error("needs_key", subject.key_place, key="case", other="of")
    if subject.broken or step["of"].broken:
        raise AlreadyReportedError()
    with own_trail(scope):
        if subject.is_mapping:
            _by_conditions(scope, *_branches(step, subject, OTHERWISE in scope.symbols.sections))
        else:
            _by_value(scope, step)


def _branches(step: Node, listed: Node, is_a_name: bool) -> tuple[list[Branch], Node]:
    """`otherwise` may stand among the cases or beside them."""
    last = None if is_a_name else listed[OTHERWISE]
    if last and step[OTHERWISE]:
        raise error("case_twice", step[OTHERWISE].key_place, value=OTHERWISE, place=last.key_place)
    branches = [(each.key or each.holding(key), each) for key, each in listed.items() if each is not last]
    for key, _ in branches:
        if key.text == "else":
            raise else_for_otherwise(key)
    return branches, last or step[OTHERWISE]


def _by_conditions(scope: Scope, branches: list[Branch], otherwise: Node) -> None:
    function, taken = scope.function, scope.symbols.program.variable()
    function.emit(f"{taken} = False")
    paths = []
    for condition, branch in branches:
        refuse_question(condition)
        with function.block(f"if not {taken}"):
            function.emit(f"{taken} = {scope.expect(condition, YES_NO)}", condition)
            paths.append(step_path(scope, replace(condition, value={"if": condition})))
            with function.block(f"if {taken}"):
                reached(scope, "if", paths[-1])
                steps(scope.inner(), branch)
    with function.block(f"if not {taken}"):
        for path in paths:
            reached(scope, "if", path, result=False)
        steps(scope.inner(), otherwise)


def _explain(scope: Scope, key: Node, subject: str, kind: Type, values: list[Any], holds: bool) -> None:
    plain = present(kind)
    if isinstance(plain, Number) and len(values) > 2 and values == list(range(values[0] or 0, (values[-1] or 0) + 1)):
        test = f"{values[0]} <= ({subject}) <= {values[-1]}"
    else:
        words = [repr(each) if plain is TEXT else Node(encode(kind, each)).text or "none" for each in values]
        test = f"({subject}) == {words[0]}" if len(words) == 1 else f"({subject}) in [{', '.join(words)}]"
    if path := as_if(scope, key, test):
        reached(scope, "if", path, holds)


def _by_value(scope: Scope, step: Node) -> None:
    function, program, report = scope.function, scope.symbols.program, scope.symbols.report
    checker, tree = scope.parsed(step["case"])
    code = checker.check(tree)
    plain, value = present(code.type), program.variable()
    if not isinstance(plain, Choice | Number) and plain not in (YES_NO, TEXT):
        raise checker.mismatch(code, "a named value, a number, or yes or no", tree)
    branches, otherwise = _branches(step, step["of"], isinstance(plain, Choice) and OTHERWISE in plain.values)
    function.emit(f"{value} = {code.source}", step["case"])
    covered: dict[Any, Node] = {}
    faults_before = len(report.faults)
    for key, branch in branches:
        with report.catching():
            for each in _values(code.type, key):
                if covered.setdefault(each, key) is not key:
                    raise error(
                        "case_twice", key.place, value=ENGLISH.plain(code.type, each), place=covered[each].place
                    )
        own = [each for each in covered if covered[each] is key]
        function.cost += 1
        with function.block(f"if {value} in {program.constant(frozenset(own))}", key):
            _explain(scope, key, step["case"].text, code.type, own, holds=True)
            steps(scope.inner(), branch)
    with function.block(f"if {value} not in {program.constant(frozenset(covered))}", step):
        if otherwise:
            _explain(scope, otherwise, step["case"].text, code.type, list(covered), holds=False)
        steps(scope.inner(), otherwise)
        if not otherwise and len(report.faults) == faults_before:
            kind = _narrowed(scope, step["case"].text, code)
            _check_covered(step, kind, covered)
            if isinstance(kind, Number):  # a later step of a loop may have put another number there
                label = program.constant(Name(checker.quote(tree)))
                function.emit(f"bounded({value}, {kind.low}, {kind.high}, {label})", step["case"])


def _values(kind: Type, key: Node) -> list[Any]:
    found: list[Any] = []
    for part in [key.text] if present(kind) is TEXT else sound(key).text.split(","):
        span = RANGE.fullmatch(part.strip()) if present(kind) is not TEXT else None
        if span is None and isinstance(present(kind), Number) and OPEN_ENDED.search(part.strip()):
            raise error("case_open_ended", key.place, text=part.strip())
        if span is None:
            found.append(decode(kind, key.holding(part.strip())))
        elif 0 <= int(span[2]) - int(span[1]) < MOST_LISTED:
            numbers = range(int(span[1]), int(span[2]) + 1)
            is_number = isinstance(present(kind), Number)
            found += numbers if is_number else [decode(kind, key.holding(str(space))) for space in numbers]
        else:
            raise error("case_range", key.place, text=part.strip(), most=MOST_LISTED)
    return found


def _narrowed(scope: Scope, name: str, code: Code) -> Type:
    """A counter, or a name that a die was rolled into, can hold any number. Only those that come up need a case."""
    if not isinstance(code.type, Number):
        return code.type
    for loop in scope.symbols.loops:
        if loop.counter == name and name not in scope.names and isinstance(loop.node["times"].value, int):
            return Number(1, loop.node["times"].value)
    if code.source not in scope.symbols.locals:
        return code.type
    spans = [each.type if isinstance(each.type, Number) else code.type for each in scope.symbols.stored[code.source]]
    return Number(min(each.low for each in spans), max(each.high for each in spans))


def _check_covered(step: Node, kind: Type, covered: dict[Any, Node]) -> None:
    plain = present(kind)
    every: Sequence[Any]
    if isinstance(plain, Choice) and not (isinstance(plain, Actions) and plain.with_values):
        every = range(len(plain.values))
    elif isinstance(plain, Number) and plain.high - plain.low < MOST_LISTED:
        every = range(plain.low, plain.high + 1)
    elif plain is YES_NO:
        every = (True, False)
    else:
        raise error("needs_key", step["case"].key_place, key="case", other=OTHERWISE)
    missing = [each for each in (*every, *[None] * isinstance(kind, Maybe)) if each not in covered]
    if missing:
        values = ", ".join(ENGLISH.plain(kind, each) for each in missing[:12])
        raise error("case_missing", step["case"].place, values=values)
