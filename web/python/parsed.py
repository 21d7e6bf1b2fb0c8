"""Prints what loading the shipped rules works out, so that their games start without the parsers and jsonschema.

The app gets it as a pickle. With `--passed` it writes schema/passed.txt, for the terminal.
"""

import pickle
import sys
from contextlib import suppress
from itertools import combinations

from interpreter.authoring import inventory
from interpreter.authoring.gathering import load_rules
from interpreter.core.checker.parser import PARSED
from interpreter.core.faults import AutomaError
from interpreter.core.reading.merge import Selection
from interpreter.core.reading.schema import passed, shipped
from interpreter.core.reading.yaml_loader import digest
from interpreter.words.catalogue import MESSAGES
from interpreter.words.translations import wording_for
from web.backend.shipped_yaml import recorded

passed().clear()
for game in inventory.search().games.values():
    load_rules(Selection(game.name, unattended=True))
    usual = load_rules(Selection(game.name))
    names = [variant.name for variant in game.variants if variant.name != usual.unattended]
    for chosen in (each for size in range(len(names) + 1) for each in combinations(names, size)):
        with suppress(AutomaError):  # some do not go together
            rules = load_rules(Selection(game.name, chosen))
            for language in game.languages:
                wording_for(rules, language)
if "--passed" in sys.argv:
    (shipped("schema") / "passed.txt").write_text("".join(f"{each}\n" for each in sorted(passed())))
else:
    paths = [*shipped("rulesets").rglob("*.yaml"), *MESSAGES.glob("*/*.yaml")]  # no start waits for the faults'
    texts = [path.read_text("utf-8") for path in sorted(paths) if path.stem != "examples"]
    pickle.dump((PARSED, passed(), {digest(text): recorded(text) for text in texts}), sys.stdout.buffer)
