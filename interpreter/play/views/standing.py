"""Where the Automa stands: its state, and each grid with its marker."""

from collections.abc import Mapping
from typing import Any

from ...core.checker.value_codec import encode
from ...core.messages import phrase
from ...core.tree.rules import Grid, GridRow, Variable
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import Choice, List, Typed
from ...words.document import Words
from ...words.wording import Wording
from ..line_writer import PlainWriter
from .records import GridView, RowView, ScenarioView, StateView
from .values import ValueViews, look_view


def state_view(variable: Variable, now: Typed, before: Typed, values: ValueViews, plain: PlainWriter) -> StateView:
    path, kind, bot, side = f"state.{variable.path.name}", now.type, variable.bot, plain.rules.types.get("side")
    gone = _gone(before.value, now.value) if isinstance(kind, List) else None
    return {
        "name": variable.name,
        "caption": plain.caption(variable.name),
        "owner": values.value(side, side.values.index(bot)) if bot and isinstance(side, Choice) else None,
        "short_caption": values.label(path),
        "look": values.look(path),
        "type": values.type(kind, path),
        "value": encode(*now, public=True),
        "shown": values.value(*now, path),
        "in_picture": variable.show,
        "correctable": not variable.formula,
        "has_effects": bool(values.looks.of(path).on_gain or values.looks.of(path).on_loss),
        "keeps_sorted": variable.sorted_by is not None,
        "points": legend["points"] if (legend := values.help(path)) else [],
        "before": values.value(*before, path) if before != now else None,
        "gone": (gone[0], values.value(kind.item, gone[1])) if gone and isinstance(kind, List) else None,
    }


def _gone(before: tuple[Any, ...], now: tuple[Any, ...]) -> tuple[int, Any] | None:
    """The place and the item, if just one was played or taken. Of two alike, the rules take the first."""
    if len(before) != len(now) + 1:
        return None
    at = next((at for at in range(len(now), 0, -1) if before[at] != now[at - 1]), 0)
    return (at, before[at]) if before[:at] == now[:at] else None


def scenario_views(grid: Grid, rules: Ruleset, wording: Wording) -> list[ScenarioView]:
    places, name_of = grid.marker.type, rules.action_type.name_of
    assert isinstance(places, Choice)
    before_actions: dict[str, list[str]] = {}
    for cell, place in zip(grid.cells, places.values, strict=True):
        if cell.row:
            before_actions.setdefault(str(cell.row.path), []).append(place)
    scenarios: list[ScenarioView] = []
    for at, scenario in enumerate(grid.scenarios):
        row_views: list[RowView] = [
            {
                "rule": str(row.path),
                "label": wording.label(row.name),
                "condition": wording.say(_condition(row, rules)),
                "actions": [wording.word(rules.action_type, action) for action in row.actions],
                "looks": [look_view(rules.looks.of(f"actions.{name_of(action)}")) for action in row.actions],
                "places": before_actions.get(str(row.path), []),
                "then": row.then + 1,
            }
            for row in scenario.rows
        ]
        label = wording.word(places, at)
        scenarios.append({"number": at + 1, "place": places.values[at], "label": label, "rows": row_views})
    return scenarios


def _condition(row: GridRow, rules: Ruleset) -> Words:
    from ...words.formulas import Formulas  # the terminal starts without the describer
    from ...words.nouns import both

    condition = both(row.when, row.confirm)
    return Formulas(rules).clause(condition) if condition else phrase("otherwise")


def grid_view(
    grid: Grid, scenarios: list[ScenarioView], marker: str, state: Mapping[str, Typed], plain: PlainWriter
) -> GridView:
    cell = grid.cells[state[marker].value]
    return {
        "name": marker,
        "label": plain.caption(marker),
        "scenarios": scenarios,
        "scenario": cell.scenario + 1,
        "row": str(cell.row.path) if cell.row else None,
        "step": cell.step,
    }
