"""What a player may do with any deck, though the rules have no command for it."""

from ..core.engine.runtime import Runtime
from ..core.messages import Name, Phrase, phrase
from ..core.tree.rules import Command
from ..core.tree.ruleset import Ruleset
from ..core.tree.types import Choice, Typed, present


def deck_names(command: Command) -> Choice:
    names = present(command.parameters["deck"])
    assert isinstance(names, Choice)
    return names


def usable_decks(rules: Ruleset, command: Command) -> list[str]:
    """Only a new line is held to this, so that a save which shuffled a stacked deck still opens."""
    return [name for name in deck_names(command).values if command.name != "shuffle" or name not in rules.stacked]


def use_deck(runtime: Runtime, command: Command, chosen: int | None) -> Phrase:
    names = deck_names(command)
    deck = next(each for each in runtime.rules.decks if each.name == names.values[chosen or 0])
    if command.name == "shuffle":
        runtime.shuffle(deck)
        return phrase("deck_shuffled", name=Name(deck.name))
    pile, _ = runtime.state[deck.slot]
    if not pile:
        return phrase("no_top_card", name=Name(deck.name))
    return phrase("top_card", name=Name(deck.name), card=Typed(deck.card, runtime.budget.weigh(pile[0])))
