"""Prints the parse cache of the shipped rules, so that their games start in the app without building the parser."""

import json
from pathlib import Path

from interpreter.authoring import catalogue
from interpreter.core.checker.parser import CACHE
from interpreter.core.loading import load_rules
from interpreter.core.reading.merge import Selection

FOLDER = Path("parsed")

CACHE.keep_in(FOLDER)
for game in catalogue.search().games.values():
    load_rules(Selection(game.name, unattended=True))
    usual = load_rules(Selection(game.name))
    for variant in game.variants:
        if variant.name != usual.unattended:
            load_rules(Selection(game.name, [variant.name]))
print(json.dumps({path.as_posix(): path.read_text("utf-8") for path in FOLDER.iterdir()}))
