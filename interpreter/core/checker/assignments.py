"""Steps that change a value: `=`, `+=`, `-=` and `move`."""

from ..faults import AutomaError, TooManyFaultsError, error
from ..reading.document import Node
from ..tree.outline import singular
from ..tree.ruleset import Deck, Variable
from ..tree.syntax import Syntax
from ..tree.types import NUMBER, SUM, Choice, List, Map, Number, Record, common, present
from . import nouns
from .advice import counted_on, whole_changed
from .checker import Checker, holds_counts
from .codegen import Code


def assign(checker: Checker, step: Node, target: Syntax, sign: str, value: Syntax) -> None:
    old = checker.check(target)
    try:
        store(checker, target, _assigned(checker, target, old, sign, value), value, step, adds=sign != "-=")
    except TooManyFaultsError:
        raise
    except AutomaError:
        # Advice on types would mislead if no step can change the target at all, so that is said instead.
        store(checker, target, old, target, step)
        raise


def _assigned(checker: Checker, target: Syntax, old: Code, sign: str, value: Syntax) -> Code:
    if sign == "=":
        new = checker.check(value, old.type)
        if isinstance(old.type, Map) and not common(old.type, new.type) and common(old.type.item, new.type):
            raise whole_changed(checker, target, old.type, new.type)
    elif isinstance(present(old.type), List):
        items = checker.items(value, old.type, present(old.type))
        new = (sign == "-=" and _less(checker, target, value)) or checker.changed(
            checker.needed(old, target), sign[0], items
        )
    elif isinstance(old.type, Map) and isinstance(present(old.type.item), List):
        raise whole_changed(checker, target, old.type, old.type.item)
    elif holds_counts(old.type) and isinstance(present(checker.check(value, old.type).type), Map):
        new = checker.by_key(old, sign[0], value)
    elif isinstance(old.type, Choice) and _is_a_number(checker, value):
        raise counted_on(checker, target, old.type, sign, value)
    elif not isinstance(present(old.type), Number):
        raise whole_changed(checker, target, old.type, NUMBER)
    else:
        new = Code(f"({checker.fit(old, SUM, target).source} {sign[0]} {checker.number(value)})", SUM)
    return new


def _is_a_number(checker: Checker, value: Syntax) -> bool:
    return value.kind == "number" or (checker.is_known(value) and isinstance(checker.check(value).type, Number))


def move(checker: Checker, step: Node, moved: Syntax, source: Syntax, target: Syntax) -> None:
    (old, item), (new, _) = checker.listed(source), checker.listed(target)
    items = Code(checker.program.variable(), List(item))
    for code, tree in ((old, source), (new, target)):
        if isinstance(code.type, Map) and isinstance(code.type.item, List):
            raise whole_changed(checker, tree, code.type, code.type.item)
        if not isinstance(code.type, List):
            raise checker.mismatch(code, "a list", tree)
    checker.both(items.type, new, target)
    wanted = checker.weighed(checker.items(moved, old.type, old.type))
    checker.function.emit(f"{items.source} = shared({checker.weighed(old)}, {wanted})", step)
    store(checker, source, _less(checker, source, moved) or checker.changed(old, "-", items), moved, step, adds=False)
    store(checker, target, checker.changed(new, "+", items), moved, step)


def _less(checker: Checker, items: Syntax, gone: Syntax) -> Code | None:
    """`row[3]` is taken from its own place in `row`, though an item like it may lie further left."""
    if gone.kind != "index" or checker.quote(gone.children[0]) != checker.quote(items):
        return None
    code, item = checker.listed(items)
    return Code(f"without(over({code.source}, 1), {checker.number(gone.children[1])})", List(item))


def store(checker: Checker, target: Syntax, value: Code, written: Syntax, step: Node, adds: bool = True) -> None:
    """Values never change in place: a store into a part builds the whole anew."""
    old = checker.check(target)
    if target.kind == "name":
        checker.symbols.stored.setdefault(old.source, []).append(value)
    source = checker.fit(value, old.type, written, checker.quote(target)).source
    whole_target, key = target, None
    while target.kind in ("field", "index") and id(target) not in checker.own_parts:
        part, (target, key) = target, target.children
        whole = checker.needed(checker.check(target), target)
        names = list(checker.fields(whole)) if isinstance(whole.type, Record | Map) else []
        if part.kind == "field" and key not in names:
            raise error("not_changeable", checker.place(part), text=checker.quote(part), what="worked out from others")
        if part.kind == "field":
            position = str(names.index(key))
        elif isinstance(whole.type, Map):
            position = checker.expect(key, whole.type.key).source
        else:
            position = f"offset({whole.source}, {checker.number(key)})"
        source = f"put({whole.source}, {position}, {source})"
    name = target.children[0].value if target.kind == "name" else ""
    section = "" if name in checker.names else checker.symbols.sections.get(name, "value")
    variable: Variable | None = checker.own_parts.get(id(target))
    if section in ("state", "decks", "grids"):
        variable = checker.symbols.get(nouns.READABLE[section], name)
    if section and (variable is None or variable.formula):
        what = "worked out from others" if variable else f"a {singular(section)}"
        raise error("not_changeable", checker.place(target), text=checker.quote(target), what=what)
    root = checker.check(target).source
    if not section and target is not whole_target and root not in checker.symbols.locals and name != "answer":
        raise error("only_a_copy", checker.place(target), name=name, rest=checker.quote(whole_target)[len(name) :])
    if adds and isinstance(variable, Deck) and key == "pile" and not variable.bag:
        checker.symbols.stacked.add(variable.declared_as)
    if variable and variable.sorted_by is not None:
        source = f"sort_by(over({source}, 2), {variable.sorted_by})"
    checker.function.emit(f"{root} = {source}", step)
