"""The Automa at a glance: each grid with its marker, and the state that the ruleset says to show."""

from collections.abc import Iterator
from itertools import chain

from ..session.views.records import GridView, StateView, ValueView
from ..text.wording import cut, fitting

LONGEST_ITEMISED = 100
LONGEST_UNBROKEN = 30


def picture(grids: list[GridView], state: list[StateView], nothing: str) -> list[str]:
    """`nothing` is the language's word for it."""
    numbers = [each for each in state if each["type"]["kind"] == "number"]
    others = [each for each in state if each["type"]["kind"] != "number" and not _stays_empty(each)]
    lines = [line for grid in grids for line in _grid(grid)]
    if numbers:
        lines.append("  ".join(_together(f"{each['label']} {each['value']}") for each in numbers))
    width = max((len(each["label"]) for each in others), default=0) + 1
    values = (f"{each['label'] + ':':<{width}} {_value(each) or nothing}" for each in others)
    return list(fitting(map(cut, chain(lines, values))))


def _together(text: str) -> str:
    """The terminal never breaks a line at a no-break space, and prints it as a plain one."""
    return text.replace(" ", "\xa0")


def _grid(grid: GridView) -> Iterator[str]:
    heads = {each["number"]: _together(f"{each['number']} {each['label']}") for each in grid["scenarios"]}
    yield "  ".join(f"[{head}]" if number == grid["scenario"] else head for number, head in heads.items())
    for row in grid["scenarios"][grid["scenario"] - 1]["rows"]:
        if row["rule"] == grid["row"]:
            steps = [f"[{action}]" if step == grid["step"] else action for step, action in enumerate(row["actions"])]
            yield f"  {row['label']}: " + " > ".join([*steps, heads[row["then"]]])


def _counts(state: StateView) -> bool:
    kind = state["type"]
    return kind["kind"] == "map" and kind["item"]["kind"] == "number" and "parts" in state["shown"]


def _stays_empty(state: StateView) -> bool:
    def is_empty(value: ValueView) -> bool:
        if _counts(state):
            return not any(part["value"]["value"] for part in value["parts"])
        return value["kind"] == "list" and not value["parts"]

    return is_empty(state["shown"]) and is_empty(state["before"] or state["shown"])


def _value(state: StateView) -> str:
    shown, parts = state["shown"], state["shown"].get("parts", [])
    if _counts(state):
        counted = [f"{part['label']} {part['value']['text']}" for part in parts if part["value"]["value"]]
        return ", ".join(map(_together, counted))
    if shown["kind"] != "list" or len(parts) > LONGEST_ITEMISED:
        return shown["text"]
    items = [part["value"]["text"] for part in parts]
    if state["gone"]:
        items.insert(state["gone"][0], f"[{state['gone'][1]['text']}]")
    return ", ".join(_together(item) if len(item) < LONGEST_UNBROKEN else item for item in items)
