"""A game in play: inputs come in as values or typed lines, and views go out as data."""
