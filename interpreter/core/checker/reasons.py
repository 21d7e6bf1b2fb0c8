"""What is kept for `why`: the trail that a watched game leaves, and the sentences that authors give their rules."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from ..faults import AutomaError
from ..reading.document import Node
from ..tree.reasons import SENTENCES, Reason, Sentence
from ..tree.ruleset import Site
from ..tree.types import YES_NO
from .codegen import Function
from .scope import Scope
from .symbols import Symbols


def reached(scope: Scope, kind: str, path: str, result: bool | str = True) -> None:
    """Leave a mark on the trail, with a result or its variable. It has a site that nothing counts."""
    site = scope.symbols.program.constant(Site(-1, kind, path, "", None, "none", ""))
    scope.function.emit(f"reached({site}, {result}, {scope.in_reach()})", watched_only=True)


def step_path(scope: Scope, step: Node) -> str:
    """A step has no name, so it goes by its rule's path and a number."""
    path = f"{scope.function.path}#{len(scope.symbols.explained)}"
    scope.explain(path, step)
    return path


def as_if(scope: Scope, place: Node, condition: str) -> str:
    """The path under which `why` tells a condition as it would an `if`. It is empty if that cannot be read."""
    node, aside = place.holding(condition), replace(scope, function=replace(scope.function, lines=[]))
    with suppress(AutomaError):
        checker, tree = aside.parsed(node)
        checker.expect(tree, YES_NO)
        return step_path(scope, replace(node, value={"if": node}))
    return ""


@contextmanager
def own_trail(scope: Scope, afresh: bool = False) -> Iterator[None]:
    """What is decided within is no reason for what comes after."""
    earlier = scope.symbols.program.variable()
    scope.function.emit(f"{earlier} = trail()", watched_only=True)
    if afresh:
        scope.function.emit("back_to(None)", watched_only=True)
    yield
    scope.function.emit(f"back_to({earlier})", watched_only=True)


def reasons(symbols: Symbols) -> dict[str, Reason]:
    """Sentences are checked last and outside the program, so they may read any rule, their own included."""
    found = {}
    for path, (node, owner, names) in list(symbols.explained.items()):
        sentences = {}
        for key in SENTENCES:
            if isinstance(node[key].value, str) and node[key].text.strip():
                scope = Scope(symbols, Function("", owner, node), dict(names))
                sentences[key] = Sentence(node[key], scope.placeholders(node[key], symbols.candidates.get(path)))
        keys, uses = symbols.rung_keys.get(path, ""), symbols.named_in_text.get(node["text"], ())
        found[path] = Reason(node, symbols.formulas_in(node), sentences, keys, uses)
    return found
