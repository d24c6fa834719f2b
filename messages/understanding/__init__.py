"""A sentence becomes a move, a choice of moves, an answer or nothing.

`tokens` lists the ways to read its words, `clause` finds who does what in each, a game guesses
the move, `remarks` tries again without what was said around it, and `verdict` decides between the
guesses. Only public facts are ever given to it.
"""
