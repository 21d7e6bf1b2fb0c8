"""`settings` and `levels`: what is chosen before a game."""

from typing import Any

from ...model.ruleset import Setting
from ...model.types import Map, Type, blank
from ...reading.document import Node
from ...reading.merge import Merged
from ...text.value_codec import decode
from .. import nouns
from ..symbols import Symbols, sound
from ..type_names import evident_type


def chosen_level(symbols: Symbols) -> str | None:
    level = symbols.merged.choice.level
    return level if level is not None else symbols.rules["default_level"].text or None


def setting_value(merged: Merged, name: str, kind: Type, level: str | None, *later: Node) -> Any:
    """The default, then the level, the variants and the command line. Keys that one leaves out stay as they were."""
    overrides = [given for setting, given in merged.settings if setting == name]
    return _overridden(merged.rules, name, kind, level, [*overrides, *later])


def _overridden(rules: Node, name: str, kind: Type, level: str | None, overrides: list[Node]) -> Any:
    value, by_level = decode(kind, rules["settings"][name]["default"]), rules["levels"][level or ""]
    for given in [by_level[name], *overrides] if name in by_level else overrides:
        old, value = value, decode(kind, given.named(Node(name)))
        if isinstance(kind, Map) and given.is_mapping:
            value = tuple(value[at] if key in given else old[at] for at, key in enumerate(kind.key.values))
    return value


def declare_setting(symbols: Symbols, name: str, node: Node) -> Setting:
    kind, level = evident_type(symbols, sound(node), "default"), chosen_level(symbols)
    overrides = symbols.overrides.get(name, [])
    for given in symbols.in_levels.get(name, []) + overrides:
        with symbols.report.catching():  # a level that is not chosen is checked too
            decode(kind, given.named(Node(name)))
    value, by_level = blank(kind), name in symbols.rules["levels"][level or ""]
    with symbols.report.catching():
        value = _overridden(symbols.rules, name, kind, level, overrides)
    set_by = "level" if by_level else ""
    if overrides:
        set_by = overrides[-1].source.variant or "command line"
    return Setting(name, kind, symbols.slot(value), set_by=set_by, beats_level=by_level and bool(overrides))


BUILDERS = [nouns.SETTING.built_by(declare_setting)]
