"""The longer help that the looks give an action, a phase or a question."""

from ..faults import error, unknown
from ..model.ruleset import REMARKS, Ruleset
from ..model.types import Typed
from ..reading.document import Node
from ..reading.merge import Merged
from ..templates import BRACES, placeholders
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
