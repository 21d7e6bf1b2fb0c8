"""`why`: it reads a game's traces, and gives the describer's document.

`facts` words one trace, `reasons` says what lies behind one instruction, and `answers` fits several on a screen.
"""
