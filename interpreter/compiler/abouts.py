"""The `about` sentences that rules have for the player aid."""

from collections.abc import Iterator

from ..faults import Report
from ..model.ruleset import Ruleset
from ..reading.document import Node
from .help import settings_in


def _rules_with_words(whole: Node) -> Iterator[Node]:
    for section in ("flow", "actions", "terms", "score", "priorities"):
        yield from whole[section].children()
    for priority in whole["priorities"].children():
        yield from priority["prefer"].children()
    for table in whole["tables"].children():
        yield from (row for row in table.children() if "gives" in row)


def check_abouts(rules: Ruleset, report: Report) -> None:
    """The aid is the same all through a game, so their placeholders name settings and nothing else."""
    for rule in _rules_with_words(rules.merged.rules):
        if rule["about"]:
            with report.catching():
                settings_in(rule["about"], rules)
