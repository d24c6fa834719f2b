"""From a sentence to an intent, using public facts only.

`slots` finds this game's names and the amounts, `mending` applies "no, the tea", and `parsing` has
the trained model cut the rest into clauses and rank what each could mean. `ranking` weighs those
meanings against the game, and `chains` joins several moves. `reader` holds the entry points.
"""
