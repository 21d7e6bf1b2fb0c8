"""What can be chosen before a game, and what has been."""

from ...compiler.sections.settings import setting_value
from ...model.ruleset import REMARKS, Ruleset, Setting
from ...text.value_codec import encode
from ...text.wording import Wording
from .records import Json, LevelView, SettingView, TableView
from .values import ValueViews


def in_force(rules: Ruleset, wording: Wording) -> list[str]:
    """The level, the variants, the settings that are not as usual, and any stand-in data."""
    level = wording.label(rules.level or "")
    lines = [wording.phrase("level", level=level)] if level else []
    for name, about in rules.merged.variants.items():
        lines.append(wording.phrase("variant", name=name, about=wording.text(about.strip()) or "-"))
    for name, setting in rules.settings.items():
        if setting.set_by:
            by = {"level": level, "command line": "--set"}.get(setting.set_by, setting.set_by)
            value = wording.plain(setting.type, rules.start[setting.slot])
            shown = wording.label(name) if setting.set_by == "level" else wording.name(name)
            sentence = "setting_beats_level" if setting.beats_level else "setting"
            lines.append(wording.phrase(sentence, name=shown, value=value, by=by, level=level))
    return lines + [wording.text(table.stand_in) for table in rules.data.values() if table.stand_in]


def _value(rules: Ruleset, setting: Setting, level: str | None) -> Json:
    return encode(setting.type, setting_value(rules.merged, setting.name, setting.type, level))


def levels_view(rules: Ruleset, wording: Wording) -> list[LevelView]:
    levels: list[LevelView] = []
    for level, node in rules.merged.rules["levels"].items():
        changed = [setting for name, setting in rules.settings.items() if name in node]
        values = {each.name: _value(rules, each, level) for each in changed}
        about = "; ".join(
            f"{_sentence(rules, each, wording) or wording.label(each.name)}: "
            + wording.plain(each.type, setting_value(rules.merged, each.name, each.type, level))
            for each in changed
        )
        levels.append({"name": level, "label": wording.label(level), "about": about, "settings": values})
    return levels


def _sentence(rules: Ruleset, setting: Setting, wording: Wording) -> str:
    return wording.text(rules.merged.rules["settings"][setting.name]["about"].text.strip())


def settings_view(rules: Ruleset, values: ValueViews) -> list[SettingView]:
    wording, views = values.wording, list[SettingView]()
    for name, setting in rules.settings.items():
        node, value = rules.merged.rules["settings"][name], rules.start[setting.slot]
        remarks = [(mark, node[mark].text.strip()) for mark in REMARKS if node[mark]]
        views.append(
            {
                "name": name,
                "label": wording.label(name),
                "look": values.look(f"settings.{name}"),
                "about": _sentence(rules, setting, wording),
                "remarks": [f"{wording.phrase('mark_' + mark)}: {wording.text(text)}" for mark, text in remarks],
                "type": values.type(setting.type, f"settings.{name}"),
                "default": _value(rules, setting, None),
                "value": encode(setting.type, value),
                "shown": values.value(setting.type, value),
                "prominent": name in rules.looks.set_up,
            }
        )
    return views


def tables_view(rules: Ruleset, wording: Wording) -> list[TableView]:
    return [
        {"name": name, "label": wording.label(name), "rows": len(table.rows), "stand_in": wording.text(table.stand_in)}
        for name, table in rules.data.items()
    ]
