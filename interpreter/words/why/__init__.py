"""`why`: it reads a game's traces, and gives the describer's document.

`reasons` says what lies behind one instruction, `answers` fits several on a screen, and `steps` is `why more`.
"""
