"""Every fault in a choice of rules, in their data and in their translations."""

from contextlib import suppress

from ..faults import AutomaError, Fault, Report
from ..loading import load_rules
from ..reading.merge import Selection
from ..text.translations import check_translations


def check(choice: Selection) -> list[Fault]:
    """In the order of their places. The rules can be played if all are warnings."""
    report = Report()
    with suppress(AutomaError), report.catching():
        try:
            rules = load_rules(choice)
        except AutomaError as caught:
            report.faults += caught.faults
        else:
            report.add(*rules.warnings)
            check_translations(rules, report)
    return report.in_order()
