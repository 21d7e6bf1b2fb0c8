"""One module for each section of a ruleset. Its `BUILDERS` say how each entry is checked and compiled."""

from .. import places
from . import (
    actions,
    commands,
    data,
    decks,
    dice,
    flow,
    grids,
    priorities,
    questions,
    score,
    settings,
    state,
    tables,
    terms,
    types,
)

# An entry is built when another needs it, or else in this order.
BUILDERS = [
    *types.BUILDERS,
    *settings.BUILDERS,
    *state.BUILDERS,
    *dice.BUILDERS,
    *data.BUILDERS,
    *decks.BUILDERS,
    *places.BUILDERS,
    *terms.BUILDERS,
    *tables.BUILDERS,
    *priorities.BUILDERS,
    *grids.BUILDERS,
    *actions.BUILDERS,
    *flow.BUILDERS,
    *questions.BUILDERS,
    *commands.BUILDERS,
    *score.BUILDERS,
]
