"""`decks`: piles and bags to draw from."""

from collections.abc import Mapping

from ....words.catalogue import catalogue
from ...faults import error
from ...reading.document import Node
from ...tree.ruleset import Command, Deck, Variable
from ...tree.types import SUM, Choice, List, Maybe, Record, widened
from .. import nouns
from ..scope import Scope
from ..steps import steps
from ..symbols import Symbols, sound
from ..type_names import type_from
from ..value_codec import decode


def declare_deck(symbols: Symbols, name: str, node: Node) -> Deck:
    scope, cards = Scope.new(symbols, f"decks.{name}", node), sound(node["cards"])
    kind = type_from(symbols, node["of"]) if node["of"] else None
    if cards.is_mapping and kind is None:
        raise error("needs_key", cards.key_place, key="cards", other="of")
    kind = kind or widened(scope.items(cards)[1])
    if cards.is_mapping:
        scope.function.emit("c = ()")
        for written, count in cards.items():
            copies = scope.expect(count, SUM)
            with symbols.report.catching():
                key = (count.key or count).holding(written)  # in a variant, the key is a whole path
                card = symbols.program.constant(decode(kind, key))
                scope.function.emit(f"c = joined(over(c, 1), copies({card}, {copies}))", count)
    elif cards.is_list and node["of"]:
        scope.function.emit(f"c = {symbols.program.constant(decode(List(kind), cards))}")
    else:
        scope.function.emit(f"c = {scope.expect(cards, List(kind), name)}", cards)
    if quantity := node["quantity"]:
        checker, tree = scope.parsed(quantity)
        with checker.item(kind, None) as card:
            copies = checker.number(tree)
        each = f"over(c, {scope.function.cost})"
        scope.function.emit(
            f"c = joined(tuple([v for {card} in {each} for v in copies({card}, {copies})]), ())", quantity
        )
    scope.function.emit("return c")
    piles = Record("deck", {"pile": List(kind, secret=True), "discards": List(kind)}, shown=catalogue()["deck"])
    own_steps = node["when_empty"].text not in ("", "reshuffle")
    when_empty = symbols.program.function(f"decks.{name}.when_empty", node["when_empty"]).name if own_steps else None
    slot, bag, show = symbols.slot(((), ())), node["bag"].value is True, node["show"].value is True
    return Deck(name, piles, slot, show=show, fill=scope.function.close(), bag=bag, when_empty=when_empty)


def deck_when_empty(symbols: Symbols, name: str, node: Node) -> bool:
    deck = symbols.get(nouns.DECK, name)
    if deck.when_empty:
        scope = Scope(symbols, symbols.program.functions[deck.when_empty])
        steps(scope, node["when_empty"])
        scope.function.close(steps=True)
    return True


def deck_commands(symbols: Symbols, state: Mapping[str, Variable]) -> dict[str, Command]:
    """For the player. A bag has no top card, and a lone deck need not be named."""
    decks = [each for each in state.values() if isinstance(each, Deck) and not each.hidden]
    commands = {}
    for name, its_decks in (("shuffle", decks), ("peek", [deck for deck in decks if not deck.bag])):
        if its_decks and name not in symbols.rules["commands"]:
            kind = Choice("deck", [deck.name for deck in its_decks], [[] for _ in its_decks])
            takes = {"deck": kind if len(its_decks) > 1 else Maybe(kind)}
            commands[name] = Command(name, catalogue()[f"about_{name}"], takes, [], None, None, [], "")
    return commands


BUILDERS = [nouns.DECK.built_by(declare_deck), nouns.WHEN_EMPTY.built_by(deck_when_empty)]
