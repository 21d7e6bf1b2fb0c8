"""Every fault in a choice of rules and their translations, and in a few short trial games."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import Any, NamedTuple

from ..core import effort, loading
from ..core.engine.chance import Chance
from ..core.engine.game import Checkpoint
from ..core.engine.guessing import Guess
from ..core.engine.operations import Items
from ..core.engine.runtime import FAULTS
from ..core.faults import AutomaError, Fault, Place, Report
from ..core.loading import LoadingMachine
from ..core.messages import Label, Phrase, phrase
from ..core.reading import bounds
from ..core.reading.merge import Selection
from ..core.tree.rules import Question
from ..core.tree.ruleset import Ruleset
from .files import DISK, Disk
from .gathering import gather, load_rules
from .translations import check_translations

GAMES = 12
MOST_QUESTIONS = 500  # in one game
MOST_WORK = 1_000_000  # no game is begun after this many steps
WORK_A_QUESTION = 100
MOST_SUSPECTS = 8


class Stuck(NamedTuple):
    """`guessed` says that the game rests on an answer for which the rules have no stand-in."""

    fault: Fault
    level: str | None
    guessed: bool


def check(choice: Selection, disk: Disk = DISK) -> list[Fault]:
    """In the order of their places. The rules can be played if all are warnings."""
    return load_and_check(choice, disk)[1]


def load_and_check(choice: Selection, disk: Disk = DISK) -> tuple[Ruleset | None, list[Fault]]:
    """The rules too, if they load."""
    report = Report()
    try:
        rules, stuck = load_and_try(choice, disk)
    except AutomaError as caught:
        report.faults += caught.faults
        return None, report.in_order()
    with suppress(AutomaError), report.catching():
        report.add(*stuck, *rules.warnings)
        check_translations(rules, report, disk)
    return rules, report.in_order()


class _NoVerdictError(Exception):
    """The game ends for a reason that a player would not meet."""


class _Trial(LoadingMachine):
    def __init__(self, rules: Ruleset, stand_ins: Collection[str]) -> None:
        """`stand_ins` are the variants that only unattended play has brought in."""
        super().__init__(rules, traced=False)
        self.stand_ins = stand_ins
        self.level, self.asked, self.guessed = rules.level, 0, False

    def opening(self, chance: Chance, start: Items | None = None) -> Checkpoint:
        """The first two games begin with each die's last and first face, since a die may be rolled only once."""
        rules, values = self.rules, list(self.rules.start)
        for name, value in rules.settings_at(self.level).items():
            if not rules.bots or name not in rules.bots.set_up:  # those are compiled in
                values[rules.settings[name].slot] = value
        ends = {name: [die.faces[chance.seed - 1]] for name, die in rules.dice.items() if die.faces and chance.seed < 2}
        return super().opening(Chance(chance.seed, ends), tuple(values))

    def stand_in(self, question: Question, arguments: Items) -> Any:
        self.asked += 1
        self.budget.spend(WORK_A_QUESTION)
        if self.asked > MOST_QUESTIONS:
            raise _NoVerdictError()
        try:
            if question.lacks_stand_in:
                self.guessed = True
                with self.probing():
                    return Guess(self, question, arguments).answer()
            answer = super().stand_in(question, arguments)
        except FAULTS:
            if question.auto or question.at_random or question.lacks_stand_in:
                raise _NoVerdictError() from None
            raise
        if self.call(question.checks, answer, *arguments):  # a player would just give another
            raise _NoVerdictError()
        return answer

    def first_stuck(self) -> Stuck | None:
        """The levels take turns, unless one was chosen."""
        rules = self.rules
        levels = dict.fromkeys([rules.level, *(() if rules.merged.choice.level else rules.levels)])
        not_played = {span.file for _, span in rules.merged.changes() if span.variant in self.stand_ins}
        for seed, self.level in zip(range(max(GAMES, len(levels))), cycle(levels), strict=False):
            self.asked, self.guessed = 0, False
            try:
                with suppress(_NoVerdictError), self.located():
                    self.play_by_stand_ins(seed)
                    self.score(), self.scores()
            except AutomaError as caught:
                fault = caught.faults[0]
                fault = replace(fault, place=fault.place or (self.asking and self.asking[0].place))
                if not fault.place or fault.place.file not in not_played:
                    return Stuck(fault, self.level, self.guessed)
            self.renew_budget()
            if self.worked > MOST_WORK:
                break
        return None


def load_and_try(choice: Selection, disk: Disk = DISK) -> tuple[Ruleset, list[Fault]]:
    """Raises if the rules do not load. Otherwise gives them, with the fault at which a trial game sticks."""
    with bounds.one_load():
        rules = load_rules(choice, disk)
        return rules, _faults_in_play(choice, disk, rules)


def _faults_in_play(choice: Selection, disk: Disk, rules: Ruleset) -> list[Fault]:
    """The trial has what the load has left of the budget, and ends with it."""
    found: list[Fault] = []
    chosen = rules.merged.variants
    with suppress(effort.ExhaustedError, AutomaError):
        if rules.unattended:
            with suppress(AutomaError):  # they may need a player, or clash with the stand-ins
                rules = load_rules(replace(choice, unattended=True), disk)
        stand_ins = rules.merged.variants.keys() - chosen
        if stuck := _Trial(rules, stand_ins).first_stuck():
            fault = _worded(stuck, rules)
            # After a guess, only a change that makes the difference shows that the rules are at fault.
            found = [] if stuck.guessed else [fault]
            if change := _to_blame(stuck, rules, disk, stand_ins):
                path, place = change
                found = [Fault("sticks_by_change", place, {**fault.values, "path": path})]
    return found


def _worded(stuck: Stuck, rules: Ruleset) -> Fault:
    problem: Fault | Phrase = stuck.fault
    if stuck.level != rules.level:
        problem = phrase("at_level", problem=problem, level=Label(stuck.level or ""))
    return Fault("sticks", stuck.fault.place, {"problem": problem, "rule": stuck.fault.values["rule"]})


def _to_blame(stuck: Stuck, rules: Ruleset, disk: Disk, stand_ins: Collection[str]) -> tuple[str, Place | None] | None:
    """The entry of a variant without which that fault is gone: its path, and where it is written."""
    merged, rule = rules.merged, stuck.fault.values["rule"]
    changes = [(path, span.origin) for path, span in reversed(merged.changes()) if span.variant not in stand_ins]
    words = set(re.findall(r"\w+", f"{rule} {merged.at(*rule.split('.')).text}"))
    changes.sort(key=lambda change: not words.intersection(change[0].split(".")[1:2]))
    for path, place in changes[:MOST_SUSPECTS]:
        with suppress(AutomaError):  # the others may build on it
            without = loading.load_rules(partial(gather, merged.choice, disk, without=place))
            still = _Trial(without, stand_ins).first_stuck()
            if not still or (not stuck.guessed and still.fault.place != stuck.fault.place):
                return path, place
    return None
