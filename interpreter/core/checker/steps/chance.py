"""Steps with dice and decks."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from ...reading.document import Node
from ...tree.ruleset import REMARKS, Deck, Die
from ...tree.types import SUM, List, Record, Type
from .. import nouns
from ..assignments import store
from ..codegen import Code
from ..reasons import reached
from ..scope import Scope
from .blocks import verb
from .results import into


@verb("roll")
def _roll(scope: Scope, step: Node) -> None:
    die = scope.symbols.use(nouns.DIE, step["roll"].text, step["roll"].place)
    count = scope.expect(step["count"], SUM) if step["count"] else "1"
    _note_remarks(scope, "dice", die.name)
    source = (
        f"roll({_own(scope, die, partial(scope.symbols.sides.dice, die))}, {count}, {step['distinct'].value is True})"
    )
    source, kind = (source, List(die.type)) if step["count"] else (source + "[0]", die.type)
    into(scope, step, source, kind, die.name)


def _own(scope: Scope, thing: Die | Deck, copies: Callable[[], Sequence[Die | Deck]]) -> str:
    sides = scope.symbols.sides
    if thing.name not in sides.own:
        return scope.symbols.program.constant(thing)
    return sides.chosen(thing.name, type(thing).__name__, copies, sides.named_in(scope.names))


def _note_remarks(scope: Scope, section: str, name: str) -> None:
    if any(scope.symbols.rules[section][name][key] for key in REMARKS):
        reached(scope, "uses", f"{section}.{name}")


def _deck(scope: Scope, node: Node) -> tuple[str, Type]:
    deck = scope.symbols.use(nouns.DECK, node.text, node.place)
    assert isinstance(deck.type, Record)
    _note_remarks(scope, "decks", deck.name)
    return _own(scope, deck, partial(scope.symbols.sides.copies, deck)), deck.type.fields["discards"]


@verb("draw", "peek")
def _draw(scope: Scope, step: Node) -> None:
    how = "keep" if step["keep"].value is True else "discard"
    if "peek" in step:
        how = "peek"
        scope.symbols.feed(scope.function.path, step["into"].text, None)
    deck, cards = _deck(scope, step["peek"] or step["draw"])
    assert isinstance(cards, List)
    count = scope.expect(step["count"], SUM) if step["count"] else "1"
    source = f"(yield from draw(d + 1, {deck}, {count}, {scope.symbols.program.constant(how)}))"
    into(scope, step, *((source, cards) if step["count"] else (f"drawn({source}, {deck})", cards.item)))


@verb("shuffle")
def _shuffle(scope: Scope, step: Node) -> None:
    node = step["shuffle"]
    if node.text in scope.symbols.rules["decks"]:
        scope.function.emit(f"shuffle({_deck(scope, node)[0]})", step)
        return
    checker, tree = scope.parsed(node)
    items = checker.check(tree)
    if not isinstance(items.type, List):
        raise checker.mismatch(items, "a deck or a list", tree)
    name, sides = re.split(r"\W", node.text)[0], scope.symbols.sides
    stream = scope.symbols.program.constant(name)
    if name in sides.own:
        stream = sides.chosen(name, "stream", lambda: [f"{bot}.{name}" for bot in sides.bots], checker.whose)
    store(checker, tree, Code(f"shuffled({stream}, {items.source})", items.type), tree, step, adds=False)
