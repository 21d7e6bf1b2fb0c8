"""The steps that change a value: `let`, `=`, `+=`, `-=`, `move` and `into`."""

from dataclasses import replace
from typing import Literal, cast

from ..faults import error, unknown
from ..messages import phrase
from ..reading.document import Node
from ..reading.spans import Span
from ..tree.expressions import Arithmetic, Compare, Conditional, Constant, Field, Fit, Function, Index, Named, Read
from ..tree.parts import Expr, Local, Path, Step
from ..tree.rules import Deck, Places, Setting, Variable
from ..tree.steps import Assign, Let, Lift, Move
from ..tree.types import (
    ANY,
    NUMBER,
    SUM,
    YES_NO,
    Choice,
    List,
    Map,
    Number,
    Record,
    common,
    innermost,
    present,
    widened,
)
from .advice import A_LIST, counted_on, mismatch, whole_changed
from .fitting import holds_counts, list_changed, needed
from .names import named
from .parser import Syntax
from .scope import Scope
from .symbols import PLACES, READABLE, Symbols, heading, noun, sound

Sign = Literal["=", "+=", "-="]
WORKED_OUT = phrase("worked_out_from_others")


def let(scope: Scope, node: Node, name: str, value: Expr, written: Syntax) -> Let:
    kind = widened(value.type)
    if innermost(kind) is ANY:
        raise error("unknown_content", node.place, name=name)
    result, local = scope.fit(value, kind, written, name), scope.symbols.local(Span.of(node), kind, name)
    scope.bring(local)
    scope.made_in[name] = scope.block
    scope.symbols.stored[local].append(value.type)
    scope.symbols.made[local] = node
    return Let(local.span, named(local), "=", value, result)


def changeable(scope: Scope, tree: Syntax, adds: bool = True) -> Expr:
    """What a step is to change. If no step can, that is said before any advice on types."""
    target = part = scope.check(tree)
    below = None
    while isinstance(part, Fit | Index) or (isinstance(part, Field) and isinstance(part.whole.type, Record)):
        below, part = part, part.value if isinstance(part, Fit) else part.whole
    if isinstance(part, Named):
        name = part.local.name
        if below and part.local not in scope.symbols.made and name != "answer":
            raise error("only_a_copy", part.span.place, name=name, rest=tree.text[len(name) :])
    elif not isinstance(part, Read) or isinstance(part.variable, Setting) or part.variable.formula:
        section = scope.symbols.sections.get(part.span.text, "state" if "." in part.span.text else "value")
        what = WORKED_OUT if section == "state" else phrase("a_rule_of_kind", kind=noun(section))
        raise error("not_changeable", part.span.place, text=part.span.text, what=what)
    elif adds and isinstance(part.variable, Deck) and isinstance(below, Field) and below.name == "pile":
        scope.symbols.stacked.update([] if part.variable.bag else [part.variable.name])
    return target


def store(scope: Scope, target: Expr, result: Expr, written: Syntax, sign: Sign = "=") -> Assign:
    if isinstance(target, Named | Read):
        scope.symbols.stored[target.local if isinstance(target, Named) else target.variable].append(result.type)
    value = result.operands[1] if sign != "=" and isinstance(result, Arithmetic) else result
    return Assign(written.formula, target, sign, value, scope.fit(result, target.type, written, target.span.text))


def into(scope: Scope, step: Node, result: Local, usual_name: str = "") -> Assign | None:
    """A result goes into the state or local that `into` names, or else into a new local."""
    node = step["into"] or (usual_name and step.holding(usual_name))
    if not node:
        return None
    tree = scope.parsed(node)
    if tree.kind == "name" and tree.name not in scope.names and scope.symbols.sections.get(tree.name) != "state":
        return let(scope, node, tree.name, named(result), tree)
    held = scope.check(tree).type
    if not common(held, result.type) and not (isinstance(result.type, Map) and isinstance(held, List)):
        raise whole_changed(scope, tree, held, result.type)
    return store(scope, changeable(scope, tree), named(result), tree)


def assign(scope: Scope, step: Syntax) -> Assign:
    target, written, span = step.parts[0], step.parts[2], step.span
    sign = cast(Sign, step.parts[1].text)
    old = changeable(scope, target, adds=sign != "-=")
    kind = old.type
    if sign == "=":
        new = scope.check(written, kind)
        if isinstance(kind, Map) and not common(kind, new.type) and common(kind.item, new.type):
            raise whole_changed(scope, target, kind, new.type)
    elif isinstance(present(kind), List):
        items = scope.items(written, kind, present(kind))
        new = list_changed(span, needed(old), "+", items) if sign == "+=" else _less(scope, target, written, items)
        return replace(store(scope, old, new, written, sign), value=items)
    elif isinstance(kind, Map) and isinstance(present(kind.item), List):
        raise whole_changed(scope, target, kind, kind.item)
    elif holds_counts(kind) and isinstance(present(scope.check(written, kind).type), Map):
        new = scope.by_key(span, old, sign[0], written)
    elif isinstance(kind, Choice) and _is_a_number(scope, written):
        raise counted_on(step, kind)
    elif not isinstance(present(kind), Number):
        raise whole_changed(scope, target, kind, NUMBER)
    else:
        new = Arithmetic(span, SUM, (needed(old), scope.number(written)), (sign[0],))
    return store(scope, old, new, written, sign)


def _is_a_number(scope: Scope, tree: Syntax) -> bool:
    return tree.kind == "number" or (scope.is_known(tree) and isinstance(scope.check(tree).type, Number))


def _less(scope: Scope, whole: Syntax, gone: Syntax, items: Expr) -> Expr:
    """`row[3]` is taken from its own place in `row`, though an item like it may lie further left."""
    listed, item = scope.listed(whole)
    if gone.kind == "index" and gone.parts[0].text == whole.text:
        return Function(gone.span, List(item), "without", (listed, scope.number(gone.parts[1])))
    return list_changed(gone.span, listed, "-", items)


def _kept(scope: Scope, value: Expr, steps: list[Step]) -> Named:
    """Work it out here, once: what the steps go on to change does not alter it."""
    local = named(scope.symbols.local(value.span, value.type))
    steps.append(Let(value.span, local, "=", value, value))
    return local


def move(scope: Scope, step: Syntax) -> Move:
    moved, source, target = step.parts
    (old, item), (new, _) = scope.listed(source), scope.listed(target)
    for value, tree in ((old, source), (new, target)):
        if isinstance(value.type, Map) and isinstance(value.type.item, List):
            raise whole_changed(scope, tree, value.type, value.type.item)
        if not isinstance(value.type, List):
            raise mismatch(scope, value.type, A_LIST, tree)
    scope.both(List(item), new, target)
    wanted, steps = scope.items(moved, old.type, old.type), list[Step]()
    found = _kept(scope, Function(moved.span, List(item), "shared", (old, wanted)), steps)
    steps.append(store(scope, changeable(scope, source, adds=False), _less(scope, source, moved, found), moved))
    steps.append(store(scope, changeable(scope, target), list_changed(step.span, new, "+", found), moved))
    return Move(step.span, wanted, old, new, tuple(steps))


def places(symbols: Symbols, path: Path, node: Node) -> Places:
    """The lists in one of which a piece lies, so that `move` need only say where it goes."""
    holders: dict[str, Variable] = {}
    for entry in _remaining(symbols, sound(node)):
        name, section = entry.text, symbols.sections.get(entry.text, "")
        if section not in ("state", "decks"):
            known = [*symbols.rules["state"].keys(), *symbols.rules["decks"].keys()]
            raise unknown(phrase("noun_list_or_deck"), name, known, entry.place)
        holder: Variable = symbols.use(READABLE[section], name, entry.place)
        if (pieces := _lists_in(holder)[0]) is None:
            found = WORKED_OUT if holder.formula else holder.type
            raise error("not_a_place", entry.place, name=name, needed=phrase("a_growing_list"), found=found)
        first = _lists_in(next(iter(holders.values()), holder))[0]
        if first and common(first, pieces) is None:
            raise error("not_a_place", entry.place, name=name, needed=first, found=holder.type)
        if name in holders or _group_of(symbols, name) != path.name:
            raise error("place_twice", entry.place, name=name)
        holders[name] = holder
    return Places(**heading(path, node), holders=tuple(holders.values()))


def _lists_in(holder: Variable) -> tuple[List | None, int]:
    """Their type, and how far inside it they lie: 1 in a deck, or in a `list of T by K`."""
    kind, depth = (List(holder.card), 1) if isinstance(holder, Deck) else (holder.type, 0)
    while isinstance(kind, Map):
        kind, depth = kind.item, depth + 1
    return kind if isinstance(kind, List) and not kind.size and not holder.formula else None, depth


def _remaining(symbols: Symbols, group: Node) -> list[Node]:
    """A list that a variant has removed is no place, and the variant need not say so."""
    gone = [Path.parse(path) for path, _ in symbols.merged.removed]
    removed = {path.name for path in gone if path.parent in (("state",), ("decks",))}
    return [entry for entry in group if entry.text in symbols.sections or entry.text not in removed]


def _group_of(symbols: Symbols, place: str) -> str | None:
    groups = symbols.rules["places"].items()
    return next((name for name, node in groups if place in (each.text for each in _remaining(symbols, node))), None)


def _group_for(scope: Scope, moved: Syntax) -> str | None:
    """The only places that hold such pieces."""
    kind, fitting = present(scope.check(moved).type), []
    for name, group in scope.symbols.every(PLACES).items():
        pieces = _lists_in(group.holders[0])[0] if group.holders else None
        if pieces and (common(pieces, kind) or common(pieces.item, kind)):
            fitting.append(name)
    return fitting[0] if len(fitting) == 1 else None


def move_to(scope: Scope, step: Syntax) -> Move:
    """The target is a place or a part of one, a named value whose names are places, or `none`."""
    (moved, target), symbols, span = step.parts, scope.symbols, step.span
    goal, root = scope.check(target), target
    while root.kind in ("field", "index"):
        root = root.parts[0]
    if isinstance(goal.type, Record) and root.name in symbols.rules["decks"]:
        raise error("move_to_deck", target.place, name=root.name, **target.span.offer(f"{root.name}.discards"))
    names = goal.type.values if isinstance(goal.type, Choice) else [root.name]
    is_out = isinstance(goal, Constant) and goal.value is None
    group = _group_for(scope, moved) if is_out else next(filter(None, (_group_of(symbols, n) for n in names)), None)
    if group is None:
        raise error("move_from_where", target.place, piece=moved.text, name=target.text)
    holders = symbols.use(PLACES, group, span.origin).holders
    kind, steps = _lists_in(holders[0])[0], list[Step]()
    assert kind
    wanted = scope.one_or_more(moved, kind)
    pieces = _kept(scope, wanted, steps)
    left = _kept(scope, pieces, steps)
    if isinstance(goal.type, Choice):
        puts = _put_by_name(scope, pieces, _kept(scope, goal, steps), target, holders)
    elif is_out:
        puts = []
    elif isinstance(goal.type, List) and common(goal.type, kind):
        held = _with_keys_kept(scope, changeable(scope, target), steps)
        puts = [store(scope, held, list_changed(span, held, "+", pieces), target)]
    else:
        raise mismatch(scope, goal.type, kind, target)
    for holder in sorted(holders, key=lambda each: each.name in names):  # of equal pieces, one not yet there is meant
        steps.append(Lift(span, Read(span, holder.type, holder, scope.whose), left.local, _lists_in(holder)[1]))
    return Move(span, wanted, None, goal, (*steps, *puts))


def _with_keys_kept(scope: Scope, target: Expr, steps: list[Step]) -> Expr:
    """The target is worked out first, since it may read the places."""
    if isinstance(target, Index) and isinstance(target.whole.type, Map):
        target = replace(target, key=_kept(scope, target.key, steps))
    if isinstance(target, Index | Field):
        return replace(target, whole=_with_keys_kept(scope, target.whole, steps))
    return target


def _put_by_name(scope: Scope, pieces: Expr, goal: Expr, target: Syntax, holders: tuple[Variable, ...]) -> list[Assign]:
    """A value that names other state leaves it to the next steps to put the piece there."""
    assert isinstance(goal.type, Choice)
    lists, span, puts = {each.name: each for each in holders if not _lists_in(each)[1]}, goal.span, []
    for at, name in enumerate(goal.type.values):
        if name in lists:
            held = Read(span, lists[name].type, lists[name], scope.whose)
            is_meant = Compare(span, YES_NO, goal, "==", Constant(span, goal.type, at))
            result = Conditional(span, held.type, is_meant, list_changed(span, held, "+", pieces), held)
            puts.append(Assign(span, held, "=", result, result))
        elif any(each.name == name for each in holders) or name not in scope.symbols.rules["state"]:
            raise error("value_is_no_place", target.place, name=name, known=list(lists))
    return puts
