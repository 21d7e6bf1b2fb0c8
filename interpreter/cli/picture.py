"""The Automa at a glance: each grid with its marker, and the state that the ruleset says to show, or its changes."""

from collections.abc import Iterator
from itertools import chain

from ..core.messages import cut, fitting
from ..play.history import Move
from ..play.views.game import Views
from ..play.views.records import GridView, PartView, StateView, ValueView

LONGEST_ITEMISED = 100
LONGEST_UNBROKEN = 30
LONGEST_REPEATED = 8  # items of a list that is shown again when one has left it


def grids(views: Views) -> list[str]:
    return list(fitting(cut(line) for grid in views.grids() for line in _grid(grid)))


def whole(views: Views) -> list[str]:
    state, nothing = views.state(views.history.moves[-1], in_picture=True), views.wording.options("none")[0]
    numbers = [each for each in state if each["type"]["kind"] == "number"]
    others = [each for each in state if each["type"]["kind"] != "number" and not _is_empty(each) and not _spaces(each)]
    lines = grids(views)
    if numbers:
        lines.append("  ".join(_together(f"{each['caption']} {each['value']}") for each in numbers))
    width = max((len(each["caption"]) for each in others), default=0) + 1
    values = (f"{each['caption'] + ':':<{width}} {_value(each) or nothing}" for each in others)
    return list(fitting(map(cut, chain(lines, values, _boards(state)))))


def changes(views: Views, since: Move) -> list[str]:
    """Where each marker stands, and only the state that has changed."""
    state, nothing = views.state(since, in_picture=True), views.wording.options("none")[0]
    changed = [(each, each["before"]) for each in state if each["before"]]
    lines = [_marker(grid) for grid in views.grids()]
    numbers = [_moved(each["caption"], each["shown"], old) for each, old in changed if old["kind"] == "number"]
    if numbers:
        lines.append("  ".join(numbers))
    others = ((each["caption"], _change(each, old)) for each, old in changed if old["kind"] != "number")
    return list(fitting(map(cut, chain(lines, (f"{label}: {text or nothing}" for label, text in others)))))


def _spaces(state: StateView) -> str:
    kind = state["type"]
    return kind.get("spaces", "") if kind["kind"] == "map" and "parts" in state["shown"] else ""


def _boards(state: list[StateView]) -> Iterator[str]:
    """A table for each map, with a row for each space that holds something."""
    for name in dict.fromkeys(filter(None, map(_spaces, state))):
        columns = [each for each in state if _spaces(each) == name]
        rows = [[name, *(each["caption"] for each in columns)]]
        for parts in zip(*(each["shown"]["parts"] for each in columns), strict=False):
            cells = [_cell(part["value"]) for part in parts]
            if any(cells):
                rows.append([parts[0]["label"], *(cell or "-" for cell in cells)])
        widths = [min(max(map(len, column)), LONGEST_UNBROKEN) for column in zip(*rows, strict=True)]
        for row in rows if len(rows) > 1 else ():
            yield "  ".join(cell.ljust(width, "\xa0") for cell, width in zip(row, widths, strict=True)).rstrip()


def _cell(value: ValueView) -> str:
    is_empty = value["kind"] == "none" or value.get("value") == 0 or value.get("parts") == []
    return "" if is_empty else value["text"]


def _moved(label: str, now: ValueView, before: ValueView) -> str:
    if now["kind"] == before["kind"] == "number":
        return _together(f"{label} {now['text']} ({int(now['value']) - int(before['value']):+})")
    return f"{label} {now['text']}"


def _change(state: StateView, before: ValueView) -> str:
    shown, gone = state["shown"], state["gone"]
    new, old = shown.get("parts", []), before.get("parts", [])
    if shown["kind"] == before["kind"] == "map":
        pairs = [(part, was) for part, was in zip(new, old, strict=True) if part["value"] != was["value"]]
        label = "{spaces} {key}:" if _spaces(state) else "{key}"
        moves = (
            _moved(label.format(spaces=_spaces(state), key=part["label"]), part["value"], was["value"])
            for part, was in pairs
        )
        return ", ".join(moves) or shown["text"]
    if shown["kind"] == "list" and 0 < len(old) < len(new) and new[: len(old)] == old:
        return "+\xa0" + _listed(_texts(new[len(old) :]))
    if gone and len(new) >= LONGEST_REPEATED:
        return "-\xa0" + gone[1]["text"]
    return _value(state)


def _together(text: str) -> str:
    """The terminal never breaks a line at a no-break space, and prints it as a plain one."""
    return text.replace(" ", "\xa0")


def _head(grid: GridView, number: int) -> str:
    return _together(f"{number} {grid['scenarios'][number - 1]['label']}")


def _whose(grid: GridView) -> str:
    """Each of several bots has a marker on one grid, called `red.turn`."""
    return f"{grid['label']}: " if "." in grid["name"] else ""


def _grid(grid: GridView) -> Iterator[str]:
    heads = {each["number"]: _head(grid, each["number"]) for each in grid["scenarios"]}
    yield _whose(grid) + "  ".join(
        f"[{head}]" if number == grid["scenario"] else head for number, head in heads.items()
    )
    if row := _row(grid):
        yield f"  {row}"


def _marker(grid: GridView) -> str:
    head, row = _head(grid, grid["scenario"]), _row(grid)
    return f"{_whose(grid)}{head}, {row}" if row else f"{grid['label']}: [{head}]"


def _row(grid: GridView) -> str | None:
    """The row that the marker is in."""
    for row in grid["scenarios"][grid["scenario"] - 1]["rows"]:
        if row["rule"] == grid["row"]:
            steps = [f"[{action}]" if step == grid["step"] else action for step, action in enumerate(row["actions"])]
            return f"{row['label']}: " + " > ".join([*steps, _head(grid, row["then"])])
    return None


def _counts(state: StateView) -> bool:
    kind = state["type"]
    return kind["kind"] == "map" and kind["item"]["kind"] == "number" and "parts" in state["shown"]


def _is_empty(state: StateView) -> bool:
    shown = state["shown"]
    if _counts(state):
        return not any(part["value"]["value"] for part in shown["parts"])
    return shown["kind"] == "list" and not shown["parts"]


def _value(state: StateView) -> str:
    shown, parts = state["shown"], state["shown"].get("parts", [])
    if _counts(state):
        counted = [f"{part['label']} {part['value']['text']}" for part in parts if part["value"]["value"]]
        return ", ".join(map(_together, counted))
    if shown["kind"] != "list" or len(parts) > LONGEST_ITEMISED:
        return shown["text"]
    items = _texts(parts)
    if state["gone"]:
        items.insert(state["gone"][0], f"[{state['gone'][1]['text']}]")
    return _listed(items)


def _texts(parts: list[PartView]) -> list[str]:
    return [part["value"]["text"] for part in parts]


def _listed(items: list[str]) -> str:
    return ", ".join(_together(item) if len(item) < LONGEST_UNBROKEN else item for item in items)
