"""Checks the names and types of a merged document, and gives the rule tree. `ruleset.py` is the way in."""
