"""Runs a Ruleset. It does no input or output, and the same seed and inputs always give the same game."""
