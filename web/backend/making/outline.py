"""What the form shows, read from the rule tree. Rules that do more than it could show have no outline."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from interpreter.core.reading.cards import MADE
from interpreter.core.tree import expressions as e
from interpreter.core.tree import steps as s
from interpreter.core.tree.parts import Part, Path, Step
from interpreter.core.tree.rules import DataTable, Deck, Die, Phase, Setting
from interpreter.core.tree.ruleset import Ruleset
from interpreter.core.tree.types import Number
from interpreter.core.tree.walks import named_in, walk

from ..forms.difference import at

Kind = TypeVar("Kind")


class Counter(NamedTuple):
    """It is state and a column of one name. `setting` holds its start, once a level has had one of its own."""

    name: str
    label: str
    start: int
    setting: str = ""
    limit: int | None = None
    scores: bool = False


@dataclass
class Outline:
    """The texts are names in the rules, and empty for what those lack. `card` is the local that holds the drawn row."""

    rules: Ruleset
    table: DataTable
    deck: Deck | None
    die: Die | None
    card: str
    set_up: str
    turn: Phase
    end: str
    turns: Setting
    counters: list[Counter]
    ending_command: str

    @property
    def set_up_lines(self) -> list[str]:
        steps = self.rules.phases[self.set_up].body.steps if self.set_up else ()
        return [step.sentence.text for step in steps if isinstance(step, s.Say)]

    @property
    def copies(self) -> str:
        """The column."""
        return next((each.name for each in _all(e.Field, self.deck and self.deck.quantity)), "")

    @property
    def usual(self) -> dict[str, int]:
        """What a card has where nothing is said."""
        numbers = [name for name, kind in self.table.row.fields.items() if isinstance(kind, Number)]
        return {name: int(name == self.copies) for name in numbers if name not in self.table.unique}

    @property
    def when_empty(self) -> str | None:
        return f"not any({self.deck.name}.pile)" if self.deck else None

    def step_of(self, counter: Counter) -> str:
        return f"{counter.name} += {self.card}.{counter.name}"

    def limits(self) -> str | None:
        return " or ".join(f"{each.name} >= {each.limit}" for each in self.counters if each.limit is not None) or None


class _OutgrownError(Exception):
    pass


def _all(kind: type[Kind], *roots: Part | None) -> list[Kind]:
    return [each for each in walk(*roots) if isinstance(each, kind)]


def _only(found: list[Kind]) -> Kind:
    _needs(len(found) == 1)
    return found[0]


def _needs(condition: object) -> None:
    if not condition:
        raise _OutgrownError()


def outline_of(rules: Ruleset) -> Outline | None:
    try:
        _needs(not rules.merged.variants and not rules.bots)
        outline = _read(rules)
        _check_text(outline)
    except _OutgrownError:
        return None
    return outline


def _read(rules: Ruleset) -> Outline:
    phases = list(rules.phases.values())
    turn = _only([phase for phase in phases if phase.loops])
    before, after = phases[: phases.index(turn)], phases[phases.index(turn) + 1 :]
    _needs(len(before) < 2 and len(after) < 2 and not turn.when)
    _needs(all(isinstance(step, s.Say) and step.kind == "say" for phase in before for step in phase.body.steps))
    _needs(all(isinstance(step, s.Say | s.Ask | s.Draw | s.Roll | s.Assign) for step in turn.body.steps))
    table, times = _only(list(rules.data.values())), _only(list(turn.loops)).times
    card = _only([step for step in _all(s.Let, turn.body) if step.target.type is table.row])
    changed = [step.target for step in turn.body.steps if type(step) is s.Assign]
    end = after[0] if after else None
    return Outline(
        rules=rules,
        table=table,
        deck=_only(list(rules.decks)) if rules.decks else None,
        die=None if rules.decks else _only(list(rules.dice.values())),
        card=_only(_all(e.Named, card.target)).local.name,
        set_up=before[0].name if before else "",
        turn=turn,
        end=end.name if end else "",
        turns=_only([each for each in named_in(times) if isinstance(each, Setting)]),
        counters=[_counter(rules, _only(_all(e.Read, target)).variable.name, end) for target in changed],
        ending_command=next((name for name, each in rules.commands.items() if _only_ends(each.body, end)), ""),
    )


def _only_ends(body: Part | None, end: Phase | None) -> bool:
    return bool(end) and [getattr(step, "phase", "") for step in _all(Step, body)] == [end and end.name]


def _counter(rules: Ruleset, name: str, end: Phase | None) -> Counter:
    _needs(name in rules.state and isinstance(rules.state[name].type, Number))
    state, limit = rules.state[name], None
    setting = next((each for each in named_in(state.starts_as) if isinstance(each, Setting)), None)
    for test in _all(e.Compare, end and end.as_soon_as):
        if state in named_in(test.left) and isinstance(number := test.right.bare, e.Constant):
            limit = number.value
    return Counter(
        name=name,
        label=rules.looks.of(f"state.{name}").label or name.replace("_", " "),
        start=setting.usual if setting else rules.start[state.slot],
        setting=setting.name if setting else "",
        limit=limit,
        scores=name in rules.score,
    )


def _is_plain(die: Die, table: DataTable) -> bool:
    """Its faces run from 1 to the last row's number."""
    last = dict(zip(table.row.fields, table.rows[-1], strict=True)) if table.rows and table.unique else {}
    highest = last and last[table.unique[0]]
    return isinstance(highest, int) and list(die.faces) == list(range(1, highest + 1))


def _check_text(outline: Outline) -> None:
    """What the form would write over must be in the one file, and say no more than the form does."""
    written, turn = outline.rules.merged.rules, outline.turn.path
    _needs(len({entry.source.name for section in written.children() for entry in section.children()}) == 1)
    _needs(not outline.table.stand_in or len(outline.table.rows) == 1)
    plain = written.plain()
    wanted: dict[Path, Any] = {
        turn / "times": outline.turns.name,
        outline.turns.path / "default": outline.turns.usual,
        Path.of("flow", outline.end, "as_soon_as"): outline.limits(),
        outline.table.path / "file": None,
    }
    for each in outline.counters:
        wanted[Path.of("state", each.name, "start")] = each.setting or each.start
        wanted[Path.of("score", each.name)] = each.name if each.scores else None
        _needs(outline.step_of(each) in at(plain, turn / "do"))
    _needs(all(at(plain, path) == value for path, value in wanted.items()))
    _needs(at(plain, turn / "until") in (None, outline.when_empty) and isinstance(at(plain, turn / "do"), list))
    _needs(not outline.deck or at(plain, outline.deck.path / "cards") == outline.table.name)
    _needs(not outline.die or _is_plain(outline.die, outline.table))
    _needs(written["data"][outline.table.name].style != MADE)
