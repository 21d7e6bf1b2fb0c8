"""What can be chosen before a game, and what has been."""

from collections.abc import Sequence

from ...core.checker.value_codec import encode
from ...core.tree.changes import author_of, changed_by, is_stale
from ...core.tree.looks import USUAL_WAY
from ...core.tree.ruleset import Ruleset
from ...core.tree.types import Choice, present
from ...words.wording import Wording
from .records import LevelView, SettingView, TableView, WayView
from .values import ValueViews


def in_force(rules: Ruleset, wording: Wording) -> list[str]:
    """The level, the variants, the settings that are not as usual, and any stand-in data."""
    level = wording.label(rules.level or "")
    lines = [wording.phrase("level", level=level)] if level else []
    for name, about in rules.merged.variants.items():
        if name in rules.looks.ways:
            lines.append(wording.phrase("way", name=variant_label(rules, wording, name)))
            continue
        line = wording.phrase("variant", name=wording.variant(name), about=wording.text(about.strip()))
        lines.append(line if about.strip() else line.rstrip(": ") + ".")
    for name, setting in rules.settings.items():
        if setting.set_by:
            sources = {"level": level, "command line": wording.phrase("your_choice")}
            by = sources.get(setting.set_by) or wording.variant(setting.set_by)
            label = wording.text(rules.looks.of(f"settings.{name}").label) or wording.label(name)
            value = wording.plain(setting.type, rules.start[setting.slot])
            sentence = "setting_beats_level" if setting.beats_level else "setting"
            lines.append(wording.phrase(sentence, name=label, value=value, by=by, level=level))
    stand_ins = [wording.text(table.stand_in) for table in rules.data.values() if table.stand_in]
    return lines + of_the_bots(rules, wording) + stand_ins


def variant_label(rules: Ruleset, wording: Wording, variant: str) -> str:
    return wording.text(rules.looks.ways[variant][0]) if variant in rules.looks.ways else wording.variant(variant)


def ways_view(rules: Ruleset, wording: Wording) -> list[WayView]:
    return [
        {"variant": None if name == USUAL_WAY else name, "label": wording.text(label), "about": wording.text(about)}
        for name, (label, about) in rules.looks.ways.items()
    ]


def own_data_advice(rules: Ruleset, wording: Wording) -> list[str]:
    """For a terminal. The app has a button for it."""
    names = [name for name, table in rules.data.items() if table.stand_in and not rules.merged.choice.unattended]
    return [wording.phrase("own_data", game=rules.id, name=name) for name in names]


def of_the_bots(rules: Ruleset, wording: Wording) -> list[str]:
    """Who plays, and what each has for itself."""
    if not rules.bots or not rules.bots.own:
        return []
    kind, own = rules.bots.kind, map(wording.label, rules.bots.own)
    bots = (wording.word(kind, kind.values.index(name)) for name in rules.bots.in_play)
    return [wording.phrase("each_has_its_own", bots=", ".join(bots), names=", ".join(own))]


def levels_view(rules: Ruleset, wording: Wording) -> list[LevelView]:
    """A level's text gives what is played: with the settings that a house rule or the player has changed."""
    dials = {name for given in rules.levels.values() for name in given}
    changed = {name for name in dials if _is_changed(rules, name)}
    levels: list[LevelView] = []
    for level, given in rules.levels.items():
        played, written = rules.settings_at(level), rules.sections["levels"][level]
        shown = [setting for name, setting in rules.settings.items() if name in given or name in changed]
        about = "; ".join(
            f"{wording.text(each.about) or wording.label(each.name)}: {wording.plain(each.type, played[each.name])}"
            for each in shown
        )
        is_outdated = changed or is_stale(
            rules, author_of(rules, written.path / "about"), changed_by(rules, written.path)
        )
        words = "" if is_outdated else wording.text(written.about)
        remarks = [wording.remark(mark, text) for mark, text in written.remarks.items()]
        about = " ".join(filter(None, [words or about, *remarks]))
        values = {each.name: encode(each.type, played[each.name]) for each in shown}
        levels.append({"name": level, "label": wording.label(level), "about": about, "settings": values})
    return levels


def _is_changed(rules: Ruleset, name: str) -> bool:
    setting = rules.settings[name]
    is_redefined = any(change.path == setting.path / "default" for change in rules.changes)
    return is_redefined or setting.set_by not in ("", "level")


def _main_settings(rules: Ruleset) -> Sequence[str]:
    """Unless the looks name them, those that choose among named values, such as a faction, and that no level sets."""
    choices = [name for name, each in rules.settings.items() if isinstance(present(each.type), Choice)]
    return rules.looks.set_up or [name for name in choices if not any(name in each for each in rules.levels.values())]


def settings_view(rules: Ruleset, values: ValueViews) -> list[SettingView]:
    wording, views = values.wording, list[SettingView]()
    of_bots, idle = (rules.bots.set_up, rules.bots.idle) if rules.bots else ((), ())
    for name, setting in rules.settings.items():
        if name in idle:
            continue
        value = rules.start[setting.slot]
        views.append(
            {
                "name": name,
                "label": values.label(f"settings.{name}"),
                "look": values.look(f"settings.{name}"),
                "about": wording.about(setting) or wording.text(setting.remarks.get("unchecked", "")),
                "remarks": [wording.phrase("check_in_rulebook")] if "unchecked" in setting.remarks else [],
                "type": values.type(setting.type, f"settings.{name}"),
                "default": encode(setting.type, setting.usual),
                "value": encode(setting.type, value),
                "shown": values.value(setting.type, value),
                "prominent": name in _main_settings(rules) or name in of_bots,
            }
        )
    return views


def tables_view(rules: Ruleset, wording: Wording) -> list[TableView]:
    return [
        {"name": name, "label": wording.label(name), "rows": len(table.rows), "stand_in": wording.text(table.stand_in)}
        for name, table in rules.data.items()
    ]
