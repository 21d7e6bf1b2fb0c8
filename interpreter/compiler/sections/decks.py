"""`decks`: piles and bags to draw from."""

from ...faults import error
from ...model.ruleset import Deck
from ...model.types import SUM, List, Record, widened
from ...reading.document import Node
from ...text.value_codec import decode
from ...text.wording import phrase
from .. import nouns
from ..scope import Scope
from ..steps import steps
from ..symbols import Symbols, sound
from ..type_names import type_from


def declare_deck(symbols: Symbols, name: str, node: Node) -> Deck:
    scope, cards = Scope.new(symbols, f"decks.{name}", node), sound(node["cards"])
    kind = type_from(symbols, node["of"]) if node["of"] else None
    if cards.is_mapping and kind is None:
        raise error("needs_key", cards.key_place, key="cards", other="of")
    kind = kind or widened(scope.items(cards)[1])
    if cards.is_mapping:
        scope.function.emit("c = ()")
        for _, count in cards.items():
            copies = scope.expect(count, SUM)
            with symbols.report.catching():
                card = symbols.program.constant(decode(kind, count.key or count))
                scope.function.emit(f"c = joined(over(c, 1), copies({card}, {copies}))", count)
    elif cards.is_list and node["of"]:
        scope.function.emit(f"c = {symbols.program.constant(decode(List(kind), cards))}")
    else:
        scope.function.emit(f"c = {scope.expect(cards, List(kind), name)}", cards)
    scope.function.emit("return c")
    piles = Record("deck", {"pile": List(kind, secret=True), "discards": List(kind)}, shown=phrase("deck").text)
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


BUILDERS = [nouns.DECK.built_by(declare_deck), nouns.WHEN_EMPTY.built_by(deck_when_empty)]
