"""Every fault in a choice of rules, in their data and in their translations."""

from contextlib import suppress

from ..faults import AutomaError, Fault, Report
from ..loading import load_rules
from ..model.ruleset import Ruleset
from ..reading.merge import Selection
from ..text.translations import check_translations


def check(choice: Selection) -> list[Fault]:
    """In the order of their places. The rules can be played if all are warnings."""
    return load_and_check(choice)[1]


def load_and_check(choice: Selection) -> tuple[Ruleset | None, list[Fault]]:
    """The rules too, if they load."""
    report = Report()
    try:
        rules = load_rules(choice)
    except AutomaError as caught:
        report.faults += caught.faults
        return None, report.in_order()
    with suppress(AutomaError), report.catching():
        report.add(*rules.warnings)
        check_translations(rules, report)
    return rules, report.in_order()
