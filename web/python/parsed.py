"""Prints what loading the shipped rules works out, so that their games start without Lark and jsonschema.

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
from interpreter.words.translations import wording_for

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
    (shipped("schema") / "passed.txt").write_text("".join(f"{digest}\n" for digest in sorted(passed())))
else:
    pickle.dump((PARSED, passed()), sys.stdout.buffer)
