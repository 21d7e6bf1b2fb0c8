"""The `about` sentences that rules have for the player aid."""

from collections.abc import Iterator

from ..faults import Report
from ..model.ruleset import Ruleset
from ..reading.document import Node
from ..templates import placeholders
from .help import settings_in


def _rules_with_words(whole: Node) -> Iterator[Node]:
    for section in ("flow", "actions", "terms", "score", "priorities"):
        yield from whole[section].children()
    for priority in whole["priorities"].children():
        yield from priority["prefer"].children()
    for table in whole["tables"].children():
        yield from (row for row in table.children() if "gives" in row)


def _is_overtaken(about: Node, rules: Ruleset) -> bool:
    """A variant may remove or declare anew a setting that another file's sentence names. That is no fault of either."""
    names = [slot.key for slot in placeholders(about.text)]
    writers = {variant for gone, variant in rules.merged.removed if gone.removeprefix("settings.") in names}
    writers |= {part.source.variant for name in names for part in rules.merged.rules["settings"][name].walk()}
    return bool(writers - {"", about.source.variant})


def check_abouts(rules: Ruleset, report: Report) -> None:
    """The aid is the same all through a game, so their placeholders name settings and nothing else."""
    for rule in _rules_with_words(rules.merged.rules):
        if rule["about"] and not _is_overtaken(rule["about"], rules):
            with report.catching():
                settings_in(rule["about"], rules)
