"""A game as a player meets it: typed lines in, text in a language out, and a save."""
