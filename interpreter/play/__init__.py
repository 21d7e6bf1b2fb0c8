"""A game in play: its history, its save, typed lines and views."""
