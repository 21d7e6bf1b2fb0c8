"""`red.coins`, `rival.hand` and `you.total`: what a side has, named from outside its turn."""

from ..tree.ruleset import Variable
from ..tree.syntax import Syntax
from ..tree.types import ANY, SUM, Type
from . import nouns
from .checker import Checker
from .codegen import Code


def side_hint(checker: Checker, base: Syntax) -> Type:
    """Before a dot, a bare `red` is the side, though a colour has that name too."""
    symbols = checker.symbols
    is_side = not checker.is_known(base) and "side" in symbols.owners.get(base.children[0], ())
    return symbols.sides.kind if is_side and (symbols.sides.bots or symbols.sides.score_by_side) else ANY


def total_of(checker: Checker, whose: str | None) -> Code:
    source, cost = checker.symbols.sides.total(whose)
    checker.function.cost += cost
    return Code(source, SUM)


def part_of_side(checker: Checker, tree: Syntax, side: Code, one: bool = True) -> Code | None:
    """Only what `one` side has can be changed."""
    symbols, sides, name = checker.symbols, checker.symbols.sides, tree.children[1].value
    if not sides.is_side(side.type):
        return None
    section = symbols.sections.get(name)
    if section is None:
        return total_of(checker, side.source) if name == "total" and symbols.rules["score"] else None
    entry = symbols.use(nouns.READABLE[section], name, checker.start(tree))
    if isinstance(entry, Variable) and not entry.formula:
        if name not in sides.own:
            return None
        if one and section != "settings":
            checker.own_parts[id(tree)] = entry
        if entry.hidden:
            checker.means(tree, section)  # so that `why` keeps it secret
        return Code(sides.stored(entry, side.source), entry.type)
    routine = symbols.get(nouns.DERIVED, name) if isinstance(entry, Variable) else entry
    if not isinstance(routine, nouns.Routine) or routine.parameters or not sides.reads_own(routine.function.name):
        return None
    checker.function.cost += routine.function.cost
    return Code(sides.called(routine.function.name, [], side.source), routine.type)
