"""The Automa at a glance: each grid with its marker, and the state that the ruleset says to show."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import chain

from ..engine.history import Move
from ..model.ruleset import Grid, Ruleset
from ..model.types import Choice, List, Map, Number, Typed
from ..text.wording import CUT, LONGEST_VALUE, Wording, cut, fitting

LONGEST_COMPARED = 100


def is_worth_a_picture(rules: Ruleset, move: Move, before: Move) -> bool:
    """After a play on a grid. Without a grid, whenever the rules have changed something that is shown."""
    if move.after.question is None or move.input.keys() == {"corrections"}:
        return False
    if rules.grids:
        return any(trace.kind == "marker" for trace in move.traces)
    return any(each.show and move.after.state[name] != before.after.state[name] for name, each in rules.state.items())


def picture(rules: Ruleset, now: Mapping[str, Typed], before: Mapping[str, Typed], wording: Wording) -> list[str]:
    shown = [name for name, variable in rules.state.items() if variable.show]
    numbers = [name for name in shown if isinstance(now[name].type, Number)]
    lines = [line for name, grid in rules.grids.items() for line in _grid(rules, grid, now[name].value, wording)]
    if numbers:
        lines.append("  ".join(_together(f"{wording.label(name)} {now[name].value}") for name in numbers))
    others = [name for name in shown if name not in numbers and not (_is_empty(now[name]) and _is_empty(before[name]))]
    width = max((len(wording.label(name)) for name in others), default=0) + 1
    values = (f"{wording.label(name) + ':':<{width}} {_value(now[name], before[name], wording)}" for name in others)
    return list(fitting(map(cut, chain(lines, values))))


def _is_empty(shown: Typed) -> bool:
    is_count = isinstance(shown.type, Map) and isinstance(shown.type.item, Number)
    return not any(shown.value) if is_count else bool(shown.value == ())


def _together(text: str) -> str:
    """The terminal never breaks a line at a no-break space, and prints it as a plain one."""
    return text.replace(" ", "\xa0")


def _grid(rules: Ruleset, grid: Grid, at: int, wording: Wording) -> list[str]:
    places, cell = grid.marker.type, grid.cells[at]
    assert isinstance(places, Choice)
    heads = [_together(f"{number + 1} {wording.word(places, number)}") for number in range(len(grid.scenarios))]
    lines = ["  ".join(f"[{head}]" if number == cell.scenario else head for number, head in enumerate(heads))]
    if cell.row:
        actions = [wording.word(rules.action_type, action) for action in cell.row.actions]
        steps = [f"[{action}]" if step == cell.step else action for step, action in enumerate(actions)]
        lines.append(
            f"  {wording.label(cell.row.site.path.split('.')[-1])}: " + " > ".join([*steps, heads[cell.row.then]])
        )
    return lines


def _value(now: Typed, before: Typed, wording: Wording) -> str:
    kind = now.type
    if isinstance(kind, Map) and isinstance(kind.item, Number):
        counted = [f"{wording.word(kind.key, at)} {count}" for at, count in enumerate(now.value) if count]
        return ", ".join(map(_together, counted)) or wording.options("none")[0]
    if not isinstance(kind, List) or max(len(now.value), len(before.value)) > LONGEST_COMPARED:
        return wording.plain(*now)
    items = list(fitting((wording.plain(kind.item, item) for item in now.value), LONGEST_VALUE))
    if items[-1:] == [CUT]:
        return wording.plain(*now)
    changes = SequenceMatcher(None, before.value, now.value, autojunk=False).get_opcodes()
    gone = [
        (start, spot) for change, start, end, spot, _ in changes if change != "equal" for start in range(start, end)
    ]
    if len(gone) == 1 and len(now.value) == len(before.value) - 1:  # pick out the one that was just played or taken
        items.insert(gone[0][1], f"[{wording.plain(kind.item, before.value[gone[0][0]])}]")
    return ", ".join(_together(item) if len(item) < 30 else item for item in items) or wording.options("none")[0]
