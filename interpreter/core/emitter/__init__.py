"""Writes the rule tree as Python. `program.py` is the way in.

No word of an author's is ever in the code. It holds whole numbers, generated names (`f3`, `v7`), the engine's helpers,
S (the state), K (constants), H (how often each rule fired), B (the budget) and G (the game). So it is safe to run.

It is one walk with two settings. Watched code is suspended at each question, and leaves messages and traces.
Unattended code calls the stand-in directly and builds no message.
"""
