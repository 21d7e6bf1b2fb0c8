"""Keeping a game and bringing it back: records, the stores that hold their bytes, and the journal between them."""
