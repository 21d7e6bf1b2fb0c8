"""Choosing what to play: the catalogue, a game's set-up, and the rules that a choice stands for."""

import json
from functools import cache, lru_cache
from pathlib import Path

from ..loading import load_rules
from ..model.ruleset import Ruleset
from ..reading import search_paths
from ..reading.merge import Selection
from ..session.views.set_up import levels_view, settings_view, tables_view
from ..session.views.values import ValueViews, look_view
from ..text.translations import nearest_wording
from ..tools import catalogue as catalogue_tool
from . import own_files
from .calls import call
from .fault_views import fault_view, file_name
from .records import CatalogueView, GameEntry, RulesChoice, SetUpView, VariantEntry


def selection(rules: RulesChoice, unattended: bool = False) -> Selection:
    def named(name: str) -> str:
        return str(own_files.own_path(name)) if search_paths.is_path(name) else name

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
    is_plain = not (unattended or any(value for key, value in rules.items() if key != "game"))
    if is_plain and is_shipped_game(rules["game"]):
        return _shipped(rules["game"])
    return _loaded(json.dumps(rules, sort_keys=True), unattended, own_files.version())


def is_shipped_game(game: str) -> bool:
    return any(path.stem == game for path in search_paths.yaml_files([search_paths.shipped("rulesets")], ["*"]))


@cache
def _shipped(game: str) -> Ruleset:
    """No file of the user's bears on it, and the catalogue asks for it after each change to them."""
    return load_rules(Selection(game))


@lru_cache(maxsize=6)
def _loaded(rules: str, unattended: bool, files_version: object) -> Ruleset:
    return load_rules(selection(json.loads(rules), unattended))


def _is_shipped(path: Path) -> bool:
    return path.is_relative_to(search_paths.shipped("rulesets"))


def _variants(game: catalogue_tool.ListedGame, lang: str) -> list[VariantEntry]:
    """The stand-ins of unattended play are no house rule."""
    rules = rules_for({"game": game.name})
    wording = nearest_wording(rules, lang)
    return [
        {
            "id": variant.name,
            "label": wording.name(variant.name),
            "about": wording.text(variant.about),
            "shipped": _is_shipped(variant.path),
        }
        for variant in game.variants
        if variant.name != rules.unattended
    ]


def _entry(game: catalogue_tool.ListedGame, lang: str) -> GameEntry:
    rules = rules_for({"game": game.name})
    wording = nearest_wording(rules, lang)
    return {
        "id": game.name,
        "title": wording.text(rules.title),
        "about": wording.text(rules.about),
        "look": look_view(rules.looks.of("")),
        "shipped": _is_shipped(game.path),
        "languages": game.languages,
        "variants": _variants(game, lang),
    }


@lru_cache(maxsize=1)
def _catalogue(files_version: object) -> catalogue_tool.Catalogue:
    return catalogue_tool.search(loading=True)


@call
def catalogue(lang: str) -> CatalogueView:
    found = _catalogue(own_files.version())
    return {
        "games": [_entry(game, lang) for game in found.games.values()],
        "unusable": [
            {"file": file_name(str(path)), "reason": fault.message_in(lang)} for path, fault in found.unusable.items()
        ],
    }


@call
def images_of(rules: RulesChoice) -> dict[str, str]:
    """As `images`, before a game."""
    return dict(rules_for(rules).looks.images)


@call
def set_up(rules: RulesChoice, lang: str) -> SetUpView:
    loaded = rules_for(rules)
    wording = nearest_wording(loaded, lang)
    values = ValueViews(wording, loaded.looks)
    games = _catalogue(own_files.version()).games
    game = games.get(rules["game"]) or games.get(loaded.id)
    return {
        "game": rules["game"],
        "title": wording.text(loaded.title),
        "about": wording.text(loaded.about),
        "levels": levels_view(loaded, wording),
        "level": loaded.level,
        "variants": _variants(game, lang) if game else [],
        "settings": settings_view(loaded, values),
        "tables": tables_view(loaded, wording),
        "warnings": [fault_view(fault) for fault in loaded.warnings],
    }
