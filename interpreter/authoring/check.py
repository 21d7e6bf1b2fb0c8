"""Every fault in a choice of rules, in their data and translations, and in a trial game."""

from contextlib import suppress

from ..core.faults import AutomaError, Fault, Report
from ..core.reading.merge import Selection
from ..core.tree.ruleset import Ruleset
from ..words.translations import check_translations
from .trial import load_and_try


def check(choice: Selection) -> list[Fault]:
    """In the order of their places. The rules can be played if all are warnings."""
    return load_and_check(choice)[1]


def load_and_check(choice: Selection) -> tuple[Ruleset | None, list[Fault]]:
    """The rules too, if they load."""
    report = Report()
    try:
        rules, stuck = load_and_try(choice)
    except AutomaError as caught:
        report.faults += caught.faults
        return None, report.in_order()
    with suppress(AutomaError), report.catching():
        report.add(*stuck, *rules.warnings)
        check_translations(rules, report)
    return rules, report.in_order()
