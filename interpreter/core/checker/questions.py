"""`questions`, `commands` and `checks`: what the player is asked and may report, and what must hold."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from ..faults import AutomaError, Fault, error, unknown
from ..messages import phrase
from ..reading.document import Node
from ..reading.spans import Span
from ..tree.expressions import Arithmetic, Compare, Constant, Function, Joined, Listed, Named, Not, Pass, Read
from ..tree.parts import Expr, Formula, Local, Path, Steps, types_of
from ..tree.rules import Check, Checks, Command, Keeps, Question, StandIn, Suggestions
from ..tree.steps import Let
from ..tree.types import (
    NUMBER,
    TEXT,
    YES_NO,
    Choice,
    List,
    Map,
    Maybe,
    Number,
    Record,
    Slot,
    Type,
    answer_item,
    blank,
    common,
    fixed_size,
    named_parts,
    parts,
    present,
    widened,
)
from ..tree.walks import walk
from .names import named
from .parser import parse
from .scope import Scope
from .steps import body, steps
from .symbols import DIE, QUESTION, Symbols, complete, heading, name_of, noun, sound, words_in
from .types import parameters_of, type_from
from .value_codec import decode, value_of

RANDOM = "random"
CHANGE = re.compile(r"(let|move) |[^\"']*(?<![=<>!])=(?!=)")  # how a step that is no action begins


def checks(symbols: Symbols, path: Path, node: Node, parameters: tuple[Local, ...] = ()) -> Checks | None:
    scope, found = Scope.taking(symbols, path.parent or path, parameters), []
    for name, check in node.items():
        needs, otherwise = scope.value(check["needs"], YES_NO), scope.sentence(check["else"])
        found.append(Check(**heading(path / name, check), needs=needs, otherwise=otherwise))
    return Checks(name_of(node), parameters, tuple(found)) if found else None


def _limits(
    scope: Scope, node: Node, parameters: tuple[Local, ...], lists: Mapping[str, Node], known: tuple[Local, ...] = ()
) -> Checks | None:
    """A question's or a command's checks, with the `lists` that its values come from. Those may read the `known`."""
    own, among = checks(scope.symbols, scope.path / "checks", node["checks"], parameters), {}
    for each in parameters:
        if each.name in lists and each.name not in among:
            if listed := scope.formula(lists[each.name], widened(List(answer_item(each.type))), known):
                among[each.name] = listed
    return Checks(name_of(node["among"]), parameters, own.checks if own else (), among) if among else own


def command(symbols: Symbols, path: Path, node: Node) -> Command:
    takes, questions = parameters_of(symbols, node), symbols.rules["questions"]
    for asked in node["at"]:
        if asked.text not in questions and not node["at"].broken:
            symbols.report.unknown(noun("questions"), asked.text, questions.keys(), asked.place)
    for name, listed in node["among"].items():
        if name not in types_of(takes):
            symbols.report.unknown(phrase("noun_value_of", name=path.name), name, types_of(takes), listed.key_place)
    typed = Record(path.name, types_of(takes), [[Slot(each.name) for each in takes]])
    return Command(
        **heading(path, node),
        takes=takes,
        at=[asked.text for asked in node["at"]],
        body=body(Scope.taking(symbols, path, takes), node),
        checks=_limits(Scope(symbols, path), node, takes, dict(node["among"].items())),
        example=decode(typed, node["example"]) if sound(node["example"]) else None,
    )


def question(
    symbols: Symbols, path: Path, node: Node, takes: tuple[Local, ...] | None = None, kind: Type | None = None
) -> Question:
    """One that is written where it is asked is given what it `takes`, and may be given its type."""
    is_implied, takes = takes is not None, takes or parameters_of(symbols, node)
    die = symbols.use(DIE, node["roll"].text, node["roll"].place) if sound(node["roll"]) else None
    kind = die.type if die else kind
    if node["type"]:
        kind = type_from(symbols, node["type"])
    # An answer that holds a fixed number of values is rolled with one die for each.
    if die and kind and not common(die.type, parts(kind)[0] if fixed_size(kind) else kind):
        raise error("key_needs", node["roll"].key_place, needed=phrase("one_or_more_of", type=die.type), found=kind)
    given = [key for key in ("default", "among", "suggests", "checks", "example", "auto") if node[key]]
    if kind is None and (untyped := [key for key in given if not (key == "auto" and node[key].is_list)]):
        raise AutomaError(*(Fault("needs_key", node[key].key_place, {"key": key, "other": "type"}) for key in untyped))
    scope = Scope.taking(symbols, path, takes)
    found = Question(
        **heading(path, node),
        type=kind,
        takes=takes,
        text=Formula(Span(node["text"]), takes, scope.sentence(node["text"])),
        when=scope.formula(node["when"], YES_NO, takes),
        default=scope.formula(node["default"], kind or YES_NO, takes, path.name),
        offers=scope.formula(node["offers"], List(Maybe(TEXT)), takes),
        keeps=_keeps(scope, node["keeps"], takes),
        die=die,
        is_implied=is_implied,
    )
    return _with_answers(scope, found, kind, node) if kind else found


def _keeps(scope: Scope, node: Node, takes: tuple[Local, ...]) -> Keeps | None:
    if not (at := scope.formula(node["at"], List(NUMBER), takes)):
        return None
    holder, field = scope.check(scope.parsed(node["in"])).bare, sound(node["field"]).text
    if isinstance(holder, Read) and not holder.variable.formula and isinstance(holder.type, List):
        if isinstance(item := holder.type.item, Record) and item.fields.get(field) == Maybe(TEXT):
            return Keeps(name_of(node), holder.variable, at, field)
    raise error("cannot_keep", node.key_place)


def _with_answers(scope: Scope, asked: Question, kind: Type, node: Node) -> Question:
    """`among` may hold numbers past the answer's range, which the type refuses by itself."""
    symbols, example = scope.symbols, None
    answer = symbols.local(asked.span, kind, "answer")
    own = _limits(scope, node, (answer, *asked.takes), {"answer": node["among"]}, asked.takes)
    among = own.among.get("answer") if own else None
    items, sizes = [], []
    for check in own.checks if own and isinstance(kind, List) else ():
        for part in _all_of(check.needs):
            if _only_counts(part, answer):
                sizes.append(Formula(part.span, (answer, *asked.takes), part))
            elif _holds_for_less(part, answer):
                items.append(Formula(part.span, (answer, *asked.takes), part))
    with symbols.report.catching():
        example = decode(kind, sound(node["example"]), isinstance(kind, Map)) if node["example"] else None
    asked = replace(asked, among=among, checks=own, item_checks=tuple(items), size_checks=tuple(sizes), example=example)
    listed, rows = node["suggests"], []
    for row in listed if any(each.is_mapping for each in listed) else filter(None, [listed]):
        with symbols.report.catching():
            rows.append(_suggestions(scope, row, kind, asked.takes))
    return replace(asked, suggests=tuple(rows), at_random=_is_random(scope, asked, node, kind))


def _suggestions(scope: Scope, node: Node, kind: Type, takes: tuple[Local, ...]) -> Suggestions:
    """An expression is a row that has only its `among`."""
    field, fields = node["field"].text, kind.fields if isinstance(kind, Record) else {}
    if field and field not in fields:
        raise unknown(phrase("noun_field_of", name=scope.path.name), field, fields, node["field"].place)
    wanted = present(kind.item if isinstance(kind, List) else fields.get(field, kind))
    if node["gives"]:
        among, listed = scope.listed(scope.parsed(node["among"]))
    else:
        among, listed = scope.value(node["among"] or node, List(wanted)), wanted
    item = scope.symbols.local(among.span, listed, "it")
    within, given = scope.with_item(item), (item, *takes)
    return Suggestions(
        span=Span(node),
        field=field,
        label=Formula(Span(node["label"]), takes, scope.sentence(node["label"])) if node["label"] else None,
        among=Formula(among.span, takes, among),
        item=item,
        gives=within.formula(node["gives"], wanted, given),
        text=Formula(Span(node["text"]), given, within.sentence(node["text"])) if node["text"] else None,
    )


def _all_of(condition: Expr) -> Iterator[Expr]:
    if isinstance(condition, Joined) and condition.word == "and":
        yield from (part for each in condition.conditions for part in _all_of(each))
    else:
        yield condition


def _mentions(value: Expr, answer: Local) -> int:
    return sum(isinstance(each, Named) and each.local is answer for each in walk(value))


def _given_to(value: object, *functions: str) -> Expr | None:
    return value.arguments[0] if isinstance(value, Function) and value.name in functions else None


def _only_counts(condition: Expr, answer: Local) -> bool:
    counted = (_given_to(each, "count") for each in walk(condition))
    return 0 < _mentions(condition, answer) == sum(isinstance(each, Named) and each.local is answer for each in counted)


def _holds_for_less(condition: Expr, answer: Local) -> bool:
    """Whether a list that passes still passes when items are taken out."""
    match condition:
        case Compare(sign="==", left=one, right=other):
            return _has_no_repeats(one, other, answer) or _has_no_repeats(other, one, answer)
        case Compare(sign="<=" | "<"):
            listed = _given_to(condition.left, "count")
        case Not():
            listed = _given_to(condition.condition, "any", "any_true")
        case _:
            listed = _given_to(condition, "all", "all_true")
    return listed is not None and _mentions(condition, answer) == 1 and _shrinks_with(listed, answer)


def _has_no_repeats(one: Expr, other: Expr, answer: Local) -> bool:
    """`answer == distinct(answer)`, or the same of their counts."""
    if (counted := _given_to(one, "count")) and (also_counted := _given_to(other, "count")):
        one, other = counted, also_counted
    distinct = _given_to(other, "distinct")
    is_same = distinct is not None and distinct.span.text == one.span.text
    return is_same and _mentions(one, answer) == 1 and _shrinks_with(one, answer)


def _shrinks_with(listed: Expr, answer: Local) -> bool:
    if isinstance(listed, Pass | Arithmetic):
        return _shrinks_with(listed.items if isinstance(listed, Pass) else listed.operands[0], answer)
    return isinstance(listed, Named) and listed.local is answer


def _is_random(scope: Scope, asked: Question, node: Node, kind: Type) -> bool:
    """Where the rules give the word `random` a meaning, it has that meaning."""
    is_possible, auto, whole = bool(node["among"]) or _can_be_guessed(kind), node["auto"], present(kind)
    if not auto:
        is_meant = bool(scope.symbols.rules["auto"]) or (asked.is_implied and not asked.default)
        return is_meant and is_possible and not node["roll"]
    if auto.text != RANDOM or scope.has(RANDOM) or (isinstance(whole, Choice) and RANDOM in whole.values):
        return False
    if not is_possible:
        scope.symbols.report.error("cannot_be_random", auto.place, found=kind)
    return True


def _can_be_guessed(kind: Type) -> bool:
    if isinstance(kind, Number):
        return NUMBER.low < kind.low and kind.high < NUMBER.high
    if isinstance(kind, Record):
        shown = [part for name, part in kind.fields.items() if name not in kind.hidden]
        return bool(kind.by_key) or all(map(_can_be_guessed, shown))
    return kind is not TEXT and all(map(_can_be_guessed, parts(kind)))


def stand_in(symbols: Symbols, path: Path, node: Node) -> Question:
    """The answer for unattended play: an expression, a list of values, or steps that set `answer`."""
    asked, auto = symbols.get(QUESTION, path.name), node["auto"]
    if not auto or asked.at_random:
        return asked
    scope, kind, span = Scope.taking(symbols, path / "auto", asked.takes), asked.type or YES_NO, name_of(auto)
    own: Steps = ()
    if auto.is_list and auto.value and not _lists_values(symbols, kind, auto):
        scope.bring(answer := symbols.local(span, widened(kind), "answer"))
        start = Constant(span, answer.type, () if isinstance(kind, List) else blank(kind))
        own, auto = (Let(span, named(answer), "=", start, start), *steps(scope, auto)), auto.holding("answer")
    complete(asked, auto=StandIn(span, asked.takes, own, _answer(scope, kind, auto, path.name)))
    return asked


def _lists_values(symbols: Symbols, kind: Type, auto: Node) -> bool:
    """A list that can be read as steps is steps."""
    if not isinstance(present(kind), List | Map) or any(item.is_mapping or CHANGE.match(item.text) for item in auto):
        return False
    return not all(item.text.partition("(")[0].strip() in symbols.rules["actions"] for item in auto)


def _answer(scope: Scope, kind: Type, node: Node, name: str) -> Expr:
    """An expression, a list of values, or one of those for each key or field. What is left out has its start."""
    if not node.is_mapping:
        return _written_out(scope, kind, node) or scope.value(node, kind, name)
    whole, kinds, span = present(kind), named_parts(kind), Span.of(node)
    if not isinstance(whole, Map | Record):
        raise error("key_needs", node.key_place, needed=phrase("an_answer_with_parts"), found=kind)
    for key, value in node.items():
        if key not in kinds:
            what = value_of(whole.key) if isinstance(whole, Map) else phrase("noun_field")
            raise unknown(what, key, kinds, value.key_place)
    given = {key: _answer(scope, part, node[key], key) for key, part in kinds.items() if key in node}
    values = (given.get(key) or Constant(span, part, blank(part)) for key, part in kinds.items())
    return Listed(span, whole, tuple(values))


def _written_out(scope: Scope, kind: Type, node: Node) -> Expr | None:
    """Values as `example` would have them. What uses a name of the rules is an expression."""
    is_typed = isinstance(present(kind), List | Map | Record)
    if is_typed:
        with suppress(AutomaError):
            is_typed = not parse(Span.of(node))
    if (node.is_list or is_typed) and not any(map(scope.has, words_in(node))):
        with suppress(AutomaError):
            value = decode(kind, sound(node), is_typed and isinstance(kind, Map))
            scope.symbols.used |= {("actions", word) for word in words_in(node)}
            return Constant(Span.of(node), kind, value)
    return None
