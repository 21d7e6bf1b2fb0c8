"""The stages, in order: read and merge, check against the schema, check names and types, emit."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from . import effort, limits
from .checker.ruleset import check
from .checker.symbols import complete
from .emitter.program import Program
from .engine.chance import Chance
from .engine.machine import Machine
from .faults import AlreadyReportedError, AutomaError, Fault, Report, TooManyFaultsError
from .reading import bounds
from .reading.blame import blamed
from .reading.merge import Merged
from .reading.spans import Span
from .tree.rules import Checks
from .tree.ruleset import Ruleset
from .tree.types import Typed

WORK_A_ROW = 500  # what a row's checks may cost, on top of one line's budget for the whole table
OPENINGS_TRIED = 5
STEPS_A_UNIT = 2


class LoadingMachine(Machine):
    """What it runs is paid for out of the load's budget too."""

    worked = 0

    def renew_budget(self) -> None:
        work = limits.WORK - self.budget.left
        self.worked += work
        super().renew_budget()
        effort.spend(work // STEPS_A_UNIT)

    @contextmanager
    def probing(self) -> Iterator[None]:
        self.renew_budget()
        with super().probing():
            try:
                yield
            finally:
                self.renew_budget()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading and replaying keep nearly all that they make. Searching it for garbage would double a long resume."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@collector_paused()
def load_rules(source: Merged | Callable[[Report], Merged], is_new_game: bool = False) -> Ruleset:
    """From a save, or from a function that reads and merges files. Raises with every fault that it can find."""
    report, merged = Report(), None
    # A game must resume even if it was begun before loading had a limit.
    is_saved = isinstance(source, Merged) and not source.files
    most = limits.LOAD_WORK * (limits.SAVED_RULES_FACTOR if is_saved else 1)
    with suppress(TooManyFaultsError), report.catching(), bounds.one_load(most):
        merged = source if isinstance(source, Merged) else source(report)
        merged.validate(report)
        if any(part.broken for part in merged.rules.children()) or not merged.rules["flow"]:
            raise AlreadyReportedError()
        rules, _ = check(merged, report)
        Program.of(rules, watched=True)  # Python has limits of its own
        if rules.starts:
            machine = LoadingMachine(rules)
            with machine.located():
                complete(rules, start=machine.work_out_starts())
        _check_rows(rules, report)
        if is_new_game:  # a game that has begun goes on with the rows that it has
            _check_row_counts(rules, report)
        if rules.checks and not isinstance(source, Merged):  # a save's game has begun already
            _check_opening(rules, rules.checks, report)
    report.faults = blamed(report.in_order(), merged.edits if merged else ())
    report.stop_if_failed(merged)
    complete(rules, warnings=report.in_order())
    return rules


class Expressions:
    """Some that are no part of the rules. They are checked with a copy of those, so give many at once."""

    @collector_paused()
    def __init__(self, rules: Ruleset, written: list[Span]) -> None:
        report = Report()
        with report.catching():
            copy, formulas = check(rules.merged, report, [each.node for each in written])
        report.stop_if_failed()
        self.formulas = dict(zip(written, formulas, strict=True))
        self._machine = Machine(copy)

    def values(self, written: list[Span], machine: Machine) -> list[Typed]:
        other = self._machine
        other.state[:], other.chance = machine.state, Chance(0)
        other.renew_budget()
        with other.located():
            return [Typed(self.formulas[each].type, other.call(self.formulas[each])) for each in written]


def _check_rows(rules: Ruleset, report: Report) -> None:
    """A data table's `checks` are expressions, so they can run only now."""
    checked = {name: table for name, table in rules.data.items() if table.checks}
    if not checked:
        return
    machine = LoadingMachine(rules)
    for name, table in checked.items():
        with machine.located():
            for row, node in zip(table.rows, rules.merged.rules["data"][name]["rows"], strict=True):
                left = machine.budget.left = machine.budget.left + WORK_A_ROW
                if reason := machine.call(table.checks, *row):
                    report.error("bad_row", node.place, row=node.line, reason=reason)
                effort.spend((left - machine.budget.left) // STEPS_A_UNIT, node)


def rows_needed(rules: Ruleset, name: str) -> int:
    """How many rows of a data table a game needs."""
    if not (count := rules.data[name].rows_needed):
        return 0
    machine = LoadingMachine(rules)
    with machine.located():
        return int(machine.call(count))


def _check_row_counts(rules: Ruleset, report: Report) -> None:
    for name, table in rules.data.items():
        if len(table.rows) < (needed := rows_needed(rules, name)) and not report.failed:
            node = rules.merged.rules["data"][name]
            report.error("too_few_rows", (node["rows"] or node).place, found=len(table.rows), needed=needed)


def _check_opening(rules: Ruleset, checks: Checks, report: Report) -> None:
    """A check that fails by the settings alone is a fault. One that fails in each trial opening is a warning."""
    machine = LoadingMachine(rules)
    places = {Checks(each.span, (), (each,)): each.place for each in checks.checks}
    machine.names["S"] = {setting.slot: rules.start[setting.slot] for setting in rules.settings.values()}
    failed = []
    for alone, place in places.items():
        with suppress(KeyError, AutomaError), machine.located():  # KeyError: it reads more than settings
            if reason := machine.call(alone):
                failed.append(Fault("settings_refused", place, {"reason": reason}))
    report.add(*failed)
    if report.failed:
        return
    machine.names["S"] = machine.state
    reasons = dict.fromkeys(places)
    with suppress(AutomaError), machine.located():  # any other fault is for play to report
        for seed in range(OPENINGS_TRIED):
            machine.run_from(machine.opening(Chance(seed)))
            reasons = {alone: reason for alone in reasons if (reason := machine.call(alone))}
            if not reasons:
                return
        for alone, reason in reasons.items():
            report.warn("opening_refused", places[alone], reason=reason)
