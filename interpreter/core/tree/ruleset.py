"""The root of the rule tree."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Any, NamedTuple

from ..faults import Fault, Place
from ..reading.merge import Merged
from ..reading.sentences import sentences_in
from . import rules as r
from .actions import Actions
from .looks import Looks
from .parts import Formula, Frozen, Path, Rule
from .types import Type
from .walks import walk


class Change(NamedTuple):
    """A variant wrote or removed what is at a path, with all below it."""

    path: Path
    variant: str
    is_removal: bool = False


class Ruleset(Frozen):
    """Rules as loaded: a game with its variants, level, settings and data. It never changes.

    `sections` has each entry as it is declared. The fields after it hold what a game is played with.
    """

    id: str
    title: str
    about: str
    is_printed: bool  # its rules are a publisher's or a sheet's, unless they say otherwise
    level: str | None
    unattended: str  # the variant that stands in for the player in simulation
    merged: Merged  # its `rules` are for saves, and for the code that edits a file
    changes: Sequence[Change]
    sections: dict[str, Mapping[str, Rule]]

    start: tuple[Any, ...]
    levels: Mapping[str, Mapping[str, Any]]
    types: Mapping[str, Type]
    settings: Mapping[str, r.Setting]
    state: Mapping[str, r.Variable]  # with markers and decks, and with each bot's copies
    starts: Sequence[r.Variable]  # those with `starts_as`, each after those that it reads
    decks: Sequence[r.Deck]
    stacked: Sequence[str]  # the decks whose order the rules decide, which a player must not shuffle
    dice: Mapping[str, r.Die]
    data: Mapping[str, r.DataTable]
    grids: Mapping[str, r.Grid]
    action_type: Actions
    actions: Mapping[str, r.Action]  # in the order of their numbers
    phases: Mapping[str, r.Phase]
    questions: Mapping[str, r.Question]
    commands: Mapping[str, r.Command]
    deck_commands: Mapping[str, r.Command]
    checks: r.Checks | None
    score: Mapping[str, Formula]  # the Automa's or the first bot's
    scores: Mapping[str, Mapping[str, Formula]]  # by side, if the rules tell them apart
    measures: Mapping[str, Formula]
    bots: r.Bots | None
    looks: Looks = field(default_factory=Looks)
    warnings: Sequence[Fault] = ()
    programs: dict[bool, Any] = field(default_factory=dict)  # the emitter's, so that all games share them

    @cached_property
    def by_path(self) -> dict[Path, Rule]:
        """Every rule, also rows, rungs and checks. Each comes before those within it."""
        found: dict[Path, Rule] = {}
        for entries in self.sections.values():
            for each in walk(*entries.values(), only_rules=True):
                if isinstance(each, Rule):
                    found.setdefault(each.path, each)
        return found

    def changes_at(self, path: Path) -> list[Change]:
        """Those at it, within it or around it, in their order."""
        around = (at for length in range(len(path)) for at in self._changes.get((path[:length], True), ()))
        return [self.changes[at] for at in sorted([*around, *self._changes.get((path, False), ())])]

    @cached_property
    def _changes(self) -> dict[tuple[tuple[str, ...], bool], list[int]]:
        """Their numbers, by a path and whether they must stand exactly there, and not also within it."""
        found: dict[tuple[tuple[str, ...], bool], list[int]] = {}
        for at, (path, _, _) in enumerate(self.changes):
            for key in [(path[:], True), *((path[:length], False) for length in range(len(path) + 1))]:
                found.setdefault(key, []).append(at)
        return found

    @cached_property
    def counted(self) -> list[Rule]:
        """The rules of which it is counted how often they fire."""
        return [rule for rule in self.by_path.values() if isinstance(rule, r.TableRow | r.Rung | r.GridRow | r.Action)]

    @cached_property
    def loops(self) -> list[r.Loop]:
        """Each comes after those that lie within it."""
        return [loop for phase in self.phases.values() for loop in phase.loops]

    @cached_property
    def sudden(self) -> list[tuple[range, Formula]]:
        """Each `as_soon_as`, after the phases that it can cut short. What comes before any loop is the set-up."""
        found = []
        for at, phase in enumerate(self.phases.values()):
            if phase.as_soon_as:
                first = min((loop.first for loop in self.loops if loop.first < at), default=0)
                found.append((range(first, at), phase.as_soon_as))
        return found

    def sentences(self) -> Iterator[tuple[str, Place | None]]:
        """All that a player may read, the looks' help included."""
        return ((node.text.strip(), node.place) for node in sentences_in(self.merged.rules))

    def settings_at(self, level: str | None) -> dict[str, Any]:
        """The value that each setting is played with at a level, or at none."""
        given = self.levels.get(level or "", {})
        return {name: given.get(name, setting.usual) for name, setting in self.settings.items()}

    @cached_property
    def declared(self) -> dict[str, r.Variable]:
        """The state by the names that the rules use. For what each bot has, it is the first bot's."""
        found: dict[str, r.Variable] = {}
        for variable in self.state.values():
            found.setdefault(variable.path.name, variable)
        return found

    @cached_property
    def every_command(self) -> dict[str, r.Command]:
        return {**self.commands, **self.deck_commands}
