"""`settings` and `levels`: what is chosen before a game."""

from typing import Any

from ...reading.document import Node
from ...tree.ruleset import Setting
from ...tree.types import Map, Type, blank
from .. import nouns
from ..symbols import Symbols, sound
from ..type_names import evident_type
from ..value_codec import decode


def chosen_level(symbols: Symbols) -> str | None:
    level = symbols.merged.choice.level
    return level if level is not None else symbols.rules["default_level"].text or None


def overridden(name: str, kind: Type, value: Any, given: Node) -> Any:
    """Keys that are left out of a map stay as they were."""
    new = decode(kind, given.named(Node(name)))
    if isinstance(kind, Map) and given.is_mapping:
        return tuple(new[at] if key in given else value[at] for at, key in enumerate(kind.key.values))
    return new


def value_at(symbols: Symbols, name: str, kind: Type, level: str | None) -> Any:
    """The default, then the level, the variants and the command line."""
    by_level, overrides = symbols.rules["levels"][level or ""], symbols.overrides.get(name, [])
    value = decode(kind, symbols.rules["settings"][name]["default"])
    for given in [by_level[name], *overrides] if name in by_level else overrides:
        value = overridden(name, kind, value, given)
    return value


def level_values(symbols: Symbols) -> dict[str, dict[str, Any]]:
    return {
        level: {
            name: value_at(symbols, name, symbols.get(nouns.SETTING, name).type, level)
            for name, _ in symbols.set_by(node)
        }
        for level, node in symbols.rules["levels"].items()
    }


def declare_setting(symbols: Symbols, name: str, node: Node, kind: Type | None = None) -> Setting:
    kind, level = kind or evident_type(symbols, sound(node), "default"), chosen_level(symbols)
    overrides = symbols.overrides.get(name, [])
    for given in symbols.in_levels.get(name, []) + overrides:
        with symbols.report.catching():  # a level that is not chosen is checked too
            decode(kind, given.named(Node(name)))
    value = usual = blank(kind)
    by_level = name in symbols.rules["levels"][level or ""]
    with symbols.report.catching():
        value = usual = value_at(symbols, name, kind, None)
        if by_level:
            value = value_at(symbols, name, kind, level)
    set_by = "level" if by_level else ""
    if overrides:
        set_by = overrides[-1].source.variant or "command line"
    return Setting(
        name,
        kind,
        symbols.slot(value),
        set_by=set_by,
        beats_level=by_level and bool(overrides),
        usual=usual,
        about=node["about"].text.strip(),
    )


BUILDERS = [nouns.SETTING.built_by(declare_setting)]
