"""Prints the shipped rules' parsed formulas as a pickle, so that their games start in the app without Lark."""

import pickle
import sys

from interpreter.authoring import catalogue
from interpreter.authoring.gathering import load_rules
from interpreter.core.checker.parser import PARSED
from interpreter.core.reading.merge import Selection

for game in catalogue.search().games.values():
    load_rules(Selection(game.name, unattended=True))
    usual = load_rules(Selection(game.name))
    for variant in game.variants:
        if variant.name != usual.unattended:
            load_rules(Selection(game.name, [variant.name]))
pickle.dump(PARSED, sys.stdout.buffer)
