"""Choosing what to play: the catalogue, a game's set-up, and the rules that a choice stands for."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NotRequired, TypedDict

from interpreter.authoring import search_paths
from interpreter.core.reading.images import is_path
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import shipped
from interpreter.core.tree.ruleset import Ruleset
from interpreter.play.views.records import Json, LevelView, LookView, SettingView, TableView, WayView
from interpreter.play.views.set_up import levels_view, settings_view, tables_view, ways_view
from interpreter.play.views.values import ValueViews, look_view
from interpreter.words.translations import nearest_wording
from interpreter.words.wording import Wording

from . import own_files
from .calls import call


class RulesChoice(TypedDict):
    """Games and variants go by id. `data` gives each table the name of one of the user's files."""

    game: str
    variants: NotRequired[list[str]]
    level: NotRequired[str | None]
    settings: NotRequired[dict[str, Json]]
    data: NotRequired[dict[str, str]]
    on_top: NotRequired[str]


class VariantEntry(TypedDict):
    id: str
    label: str
    about: str


class GameEntry(TypedDict):
    """`image` is the data URL of its look's, and `stand_ins` the id of its variant for unattended play."""

    id: str
    title: str
    about: str
    look: LookView
    image: str
    stand_ins: str


class SetUpView(TypedDict):
    """`variants` are the shipped ones."""

    game: str
    title: str
    about: str
    ways: list[WayView]
    levels: list[LevelView]
    level: str | None
    variants: list[VariantEntry]
    settings: list[SettingView]
    tables: list[TableView]


def selection(rules: RulesChoice, unattended: bool = False) -> Selection:
    def named(name: str) -> str:
        return str(own_files.own_path(name)) if is_path(name) else name

    return Selection(
        named(rules["game"]),
        [named(name) for name in rules.get("variants", [])],
        rules.get("level"),
        rules.get("settings", {}),
        {table: str(own_files.own_path(name)) for table, name in rules.get("data", {}).items()},
        unattended,
        named(rules["on_top"]) if "on_top" in rules else None,
    )


def rules_for(rules: RulesChoice, unattended: bool = False) -> Ruleset:
    """The set-up, the game and its sheet ask for the same rules in a row, so the last few are kept."""
    chosen = {key: value for key, value in rules.items() if value or key == "game"}
    is_ours_alone = len(chosen) == 1 and not unattended and is_shipped_game(rules["game"])
    return _loaded(json.dumps(chosen, sort_keys=True), unattended, None if is_ours_alone else own_files.version())


@cache
def _shipped_games() -> dict[str, Path]:
    return {path.stem: path for path in own_files.disk().yaml_files([shipped("rulesets")], ["*"])}


def is_shipped_game(game: str) -> bool:
    return game in _shipped_games()


@lru_cache(maxsize=8)
def _loaded(rules: str, unattended: bool, files_version: object) -> Ruleset:
    return own_files.load_rules(selection(json.loads(rules), unattended))


# The same rules are worded again and again, and reading their translation takes longer than most calls.
kept_wording = lru_cache(maxsize=4)(nearest_wording)


def variant_entry(path: Path, wording: Wording, untitled: str) -> VariantEntry:
    """What the file says of itself, without loading it."""
    document = search_paths.rules_file(own_files.disk(), path)
    label = wording.text(document.text("title")) or untitled
    return {"id": path.stem, "label": label, "about": wording.text(document.text("about").strip())}


@cache
def _shipped_variants(game: str, lang: str) -> list[VariantEntry]:
    """The stand-ins of unattended play are no house rule."""
    rules = rules_for({"game": game})
    wording = kept_wording(rules, lang)
    files = search_paths.beside(own_files.disk(), _shipped_games()[game], "variants")
    paths = [file.path for file in files if file.path.stem != rules.unattended]
    return [variant_entry(path, wording, wording.name(path.stem)) for path in paths]


def game_entry(game: str, rules: Ruleset, lang: str) -> GameEntry:
    wording, look = kept_wording(rules, lang), look_view(rules.looks.of(""))
    return {
        "id": game,
        "title": wording.text(rules.title),
        "about": wording.text(rules.about),
        "look": look,
        "image": rules.looks.images.get(look.get("image") or "", ""),
        "stand_ins": rules.unattended if isinstance(rules.unattended, str) else "",
    }


@call
def catalogue(lang: str) -> list[GameEntry]:
    """The shipped games. The page's library lists the user's own."""
    return [game_entry(game, rules_for({"game": game}), lang) for game in _shipped_games()]


@call
def images_of(rules: RulesChoice) -> dict[str, str]:
    """As `images`, before a game."""
    return dict(rules_for(rules).looks.images)


@call
def set_up(rules: RulesChoice, lang: str) -> SetUpView:
    loaded = rules_for(rules)
    wording = kept_wording(loaded, lang)
    values = ValueViews(wording, loaded.looks)
    return {
        "game": rules["game"],
        "title": wording.text(loaded.title),
        "about": wording.text(loaded.about),
        "ways": ways_view(loaded, wording),
        "levels": levels_view(loaded, wording),
        "level": loaded.level,
        "variants": _shipped_variants(rules["game"], lang) if is_shipped_game(rules["game"]) else [],
        "settings": settings_view(loaded, values),
        "tables": tables_view(loaded, wording),
    }
