"""What the form knows of an Automa, and how rules say that. Rules that say it otherwise have no outline."""

import re
from dataclasses import dataclass, field
from typing import Any

from interpreter.core.tree.expressions import Named
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.steps import Let
from interpreter.core.tree.types import YES_NO, Number
from interpreter.core.tree.walks import walk
from interpreter.words.wording import ENGLISH, Wording

from .writing import Entry, as_message, holds


@dataclass(eq=False)
class Amount:
    """A number that levels can change, if it has a `setting`."""

    setting: str
    usual: int


@dataclass(eq=False)
class Counter(Amount):
    """It is state and a column of one name. The amount is its start."""

    name: str
    label: str
    cells: list[int]
    column: str = "number"
    limit: int | None = None
    scores: bool = False
    stops_at_zero: bool = False

    def steps(self, card: str) -> list[str]:
        return [f"{self.name} += {card}.{self.name}", *[_floor(self.name)] * self.stops_at_zero]


def _floor(name: str) -> str:
    return f"{name} = max(0, {name})"


@dataclass(eq=False)
class Level:
    name: str
    is_default: bool = False
    values: dict[Amount, int] = field(default_factory=dict)


class Outline:
    """Texts are names in the rules, and empty for what those lack. `card` is the local that holds the drawn row."""

    def __init__(self, rules: Ruleset, plain: dict[str, Any]) -> None:
        self.rules, self.plain, self.title = rules, plain, rules.title
        [self.table] = rules.data.values()
        [self.source] = plain.get("decks") or plain["dice"]
        self.is_deck = bool(rules.decks)
        self.copies = plain["decks"][self.source].get("quantity", "").removeprefix("it.") if self.is_deck else ""
        self._read_flow(plain["flow"])
        names = [name for name in plain.get("state", ()) if name in self.table.row.fields]
        self.counters = [self._counter(name) for name in names]
        self.levels = [Level(name, name == plain.get("default_level")) for name in rules.levels]
        for level in self.levels:
            given = rules.levels[level.name]
            level.values = {each: given[each.setting] for each in self.amounts if each.setting in given}

    def _read_flow(self, flow: dict[str, Any]) -> None:
        [self.turn] = (name for name, phase in flow.items() if "times" in phase)
        names, turn = list(flow), flow[self.turn]
        [self.set_up] = names[: names.index(self.turn)] or [""]
        [self.end] = names[names.index(self.turn) + 1 :] or [""]
        self.set_up_lines = [line for step in flow[self.set_up]["do"] for line in step.values()] if self.set_up else []
        self.turns = Amount(turn["times"], self.rules.settings[turn["times"]].usual)
        self.turn_about, self.ends_when_empty = turn.get("about"), "until" in turn
        made = (each.target for each in walk(self.rules.phases[self.turn].body) if isinstance(each, Let))
        [self.card] = (each.local.name for each in made if isinstance(each, Named) and each.type is self.table.row)
        ending = (name for name, each in self.plain.get("commands", {}).items() if each.get("do") == {"go": self.end})
        self.command = next(ending, "")

    def _counter(self, name: str) -> Counter:
        plain, start = self.plain, self.plain["state"][name]["start"]
        table, setting = plain["data"][self.table.name], "" if isinstance(start, int) else start
        limits = dict(re.findall(r"(\w+) >= (-?\d+)", plain["flow"].get(self.end, {}).get("as_soon_as", "")))
        return Counter(
            setting=setting,
            usual=self.rules.settings[setting].usual if setting else start,
            name=name,
            label=self.rules.looks.of(f"state.{name}").label or name.replace("_", " "),
            cells=[row[name] for row in table["rows"]],
            column=table["columns"][name],
            limit=int(limits[name]) if name in limits else None,
            scores=name in self.rules.score,
            stops_at_zero=_floor(name) in plain["flow"][self.turn]["do"],
        )

    @property
    def amounts(self) -> list[Amount]:
        return [*self.counters, self.turns]

    @property
    def usual(self) -> dict[str, int]:
        """What a card has where nothing is said."""
        numbers = [name for name, kind in self.table.row.fields.items() if isinstance(kind, Number)]
        return {name: int(name == self.copies) for name in numbers if name not in self.table.unique}

    def written(self, wording: Wording) -> dict[str, Any]:
        """The part of the rules that says all this. What must not be there is None."""
        say, counters = wording.phrase, self.counters
        labels = {each.name: each.label if each.label != each.name.replace("_", " ") else None for each in counters}
        looks = {name: {"label": label} for name, label in labels.items()}
        settings: dict[str, Any] = {self.turns.setting: {"default": self.turns.usual}}
        setting_looks = {}
        for each in (each for each in counters if each.setting):
            words = say("made_start", name=each.label)
            settings[each.setting] = {"default": each.usual, "about": as_message(words)}
            setting_looks[each.setting] = {"label": labels[each.name] and words}
        command = {"about": say("made_command_about"), "do": {"go": self.end}}
        marks = {name: "yes or no" for name, kind in self.table.row.fields.items() if kind is YES_NO}
        table = {
            "columns": {each.name: each.column for each in counters} | marks,
            "rows": [{each.name: each.cells[at] for each in counters} for at in range(len(self.table.rows))],
        }
        return {
            "title": self.title,
            "settings": settings,
            "default_level": next((level.name for level in self.levels if level.is_default), None),
            "levels": {
                level.name: Entry({each.setting: level.values.get(each) for each in self.amounts if each.setting})
                for level in self.levels
            },
            "state": {each.name: {"start": each.setting or each.usual, "show": True} for each in counters},
            "flow": self._flow(),
            "commands": {self.command: command} if self.command else {},
            "score": {each.name: each.name if each.scores else None for each in counters},
            "looks": {"state": looks, "types": {self.table.name: {"fields": looks}}, "settings": setting_looks},
            "data": {self.table.name: table},
        }

    def _flow(self) -> dict[str, Any]:
        set_up = {self.set_up: {"do": [{"say": line} for line in self.set_up_lines]}} if self.set_up_lines else {}
        turn = {
            "about": self.turn_about,
            "times": self.turns.setting,
            "until": f"not any({self.source}.pile)" if self.ends_when_empty else None,
            "do": [step for each in self.counters for step in each.steps(self.card)],
        }
        limits = (f"{each.name} >= {each.limit}" for each in self.counters if each.limit is not None)
        end = {"as_soon_as": " or ".join(limits) or None}
        return {**set_up, self.turn: turn, self.end: Entry(end) if self.command else end}


def _draws_from_table(outline: Outline) -> bool:
    """The deck is the whole table, or the die's faces run from 1 to the last row's number."""
    table = outline.table
    if outline.is_deck:
        return bool(outline.plain["decks"][outline.source]["cards"] == table.name)
    highest = outline.plain["data"][table.name]["rows"][-1][table.unique[0]]
    return list(outline.rules.dice[outline.source].faces) == list(range(1, highest + 1))


def outline_of(rules: Ruleset) -> Outline | None:
    """What the form would write over must be in the one file, and say no more than the form does."""
    written = rules.merged
    files = {written.at(section, name).file for section in written.keys() for name in written.keys(section)}
    if rules.merged.variants or rules.bots or len(files) > 1:
        return None
    try:
        outline = Outline(rules, written.plain())
        table = outline.table
        is_declared = written.at(*table.path).key.written == table.name  # and not made of a deck's `cards`
        is_own = is_declared and not (table.stand_in and len(table.rows) > 1)
        fits = is_own and _draws_from_table(outline) and holds(outline.plain, outline.written(ENGLISH))
    except (AttributeError, LookupError, TypeError, ValueError):  # the rules have another shape
        return None
    return outline if fits else None
