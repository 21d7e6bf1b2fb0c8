"""`why` in plain words: from the trail behind an instruction to the few sentences that explain it."""
