"""Sentences that are the same all through a game: the `help` of the looks, and the `about` of a rule."""

from collections.abc import Iterator

from ..faults import Report, error, unknown
from ..messages import BRACES, placeholders
from ..reading.document import Node
from ..reading.merge import Merged
from ..tree.ruleset import REMARKS, Ruleset
from ..tree.types import Typed
from .scope import wordings_for

LEAVE_HELP_TRUE = ("auto", "before", "after", *REMARKS)  # keys of a rule that a variant may change


def changers(merged: Merged, path: str) -> set[str]:
    """The variants that have changed the rule at this path, so that help written before them may be untrue."""
    section, name = path.split(".")
    rule = merged.rules[section][name]
    parts = [each for key, part in rule.items() if key not in LEAVE_HELP_TRUE for each in part.walk()]
    removing = {variant for gone, variant in merged.removed if gone.startswith(f"{path}.")}
    return {each.source.variant for each in (rule, *parts)} | removing


def settings_in(sentence: Node, rules: Ruleset) -> dict[str, Typed]:
    """Help is the same all through a game, so its placeholders name settings and nothing else."""
    if not sentence.text.strip():
        raise error("no_value", sentence.key_place, needed="a sentence", about="Write one, or remove the entry.")
    bare = BRACES.sub(lambda found: " " * len(found[0]), sentence.text)
    if strays := [bare.index(brace) for brace in "{}" if brace in bare]:
        raise error("stray_brace", sentence.at(min(strays)))
    values = {}
    for slot in placeholders(sentence.text):
        if slot.key not in rules.settings:
            raise unknown("setting", slot.key, rules.settings, sentence.at(slot.offset))
        setting = rules.settings[slot.key]
        if slot.choices and len(slot.choices) != (needed := wordings_for(setting.type)):
            raise error("wordings", sentence.at(slot.offset), key=slot.key, found=setting.type, needed=needed or "no")
        values[slot.key] = Typed(setting.type, rules.start[setting.slot])
    return values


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


def check_about_sentences(rules: Ruleset, report: Report) -> None:
    """The aid is the same all through a game, so their placeholders name settings and nothing else."""
    for rule in _rules_with_words(rules.merged.rules):
        if rule["about"] and not _is_overtaken(rule["about"], rules):
            with report.catching():
                settings_in(rule["about"], rules)
