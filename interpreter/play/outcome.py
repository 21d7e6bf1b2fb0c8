"""What a session answers to an input. A front end asks the session's views for whatever else it shows."""

from typing import NamedTuple

from .history import Move
from .line_reader import BuiltIn
from .views.records import EventView, RefusalView


class Outcome(NamedTuple):
    """A `refusal` has changed nothing. `look` is what a typed line asked to see, for a front end that can do better
    than the events. `since` is set if the Automa's standing is worth showing: the move to compare it with."""

    events: list[EventView]
    refusal: RefusalView | None = None
    look: BuiltIn | None = None
    since: Move | None = None
