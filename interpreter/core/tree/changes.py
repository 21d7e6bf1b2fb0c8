"""Which variants changed a rule, and so whether its author's words still hold.

It goes by what merging noted, since a save holds only the merged rules and has no other tree to compare them with.
"""

from collections.abc import Collection, Iterable

from .expressions import Field
from .parts import BECAUSE, REMARKS, Part, Path, Rule
from .rules import Setting, Variable
from .ruleset import Ruleset
from .types import Choice
from .walks import reads, worked_out

WORDS = (*BECAUSE, *REMARKS, "about", "label", "show")  # the keys that do not bear on play
# Those that say when a rule holds, what it gives or which candidate it likes.
CONDITIONS = "when needs confirm choose among is gives lowest highest favour avoid by order random".split()
PLAYER = "command line"  # stands among the variants for the settings that the player chose


def changed_by(
    rules: Ruleset, path: Path, only: Collection[str] | None = None, without: Collection[str] = ()
) -> list[str]:
    """The variants that wrote the rule at a path, or that wrote or removed any of its keys that bear on play."""
    found = []
    for change in rules.changes_at(path):
        if path.is_within(change.path):
            found += [] if change.is_removal else [change.variant]
        elif change.path.is_within(path) and change.path.name not in WORDS:
            key = change.path[len(path)]
            if key not in without and (only is None or key in only):
                found.append(change.variant)
    setting = rules.settings.get(path.name) if path.parent == ("settings",) else None
    if setting and setting.set_by not in ("", "level"):
        found.append(setting.set_by)
    return list(dict.fromkeys(found))


def changed_behind(rules: Ruleset, *parts: Part | None, shown: Collection[Rule] = ()) -> list[str]:
    """The variants that changed what these parts read, but for the settings that are `shown`."""
    found = []
    for rule in reads(*parts):
        if isinstance(rule, Setting):
            found += [] if rule in shown else changed_by(rules, rule.path)
        elif not isinstance(rule, Variable) or rule.formula:  # where state starts is no part of a condition on it
            found += changed_by(rules, rule.path, only=CONDITIONS)
            removals = (each for each in rules.changes_at(rule.path) if each.is_removal)
            found += [each.variant for each in removals if _is_row_of(each.path, rule)]
    for each in worked_out(*parts):
        if isinstance(each, Field) and isinstance(kind := each.whole.type, Choice):
            values = Path.of("types", kind.name, "values")
            found += [variant for value in kind.values for variant in changed_by(rules, values / value / each.name)]
    return list(dict.fromkeys(found))


def _is_row_of(path: Path, rule: Rule) -> bool:
    return path.name not in WORDS and path.parent in (rule.path, rule.path / "prefer")


def author_of(rules: Ruleset, path: Path) -> str:
    """The variant that wrote the words at a path. The game itself is the empty name."""
    writers = [each for each in rules.changes_at(path) if path.is_within(each.path) and not each.is_removal]
    return max(writers, key=lambda each: len(each.path)).variant if writers else ""


def is_stale(rules: Ruleset, author: str, changers: Iterable[str]) -> bool:
    """Words speak of the rules as their author saw them, before any later variant."""
    order = ["", *rules.merged.variants]
    known = order[: order.index(author) + 1] if author in order else [author]
    return any(variant not in known for variant in changers)
