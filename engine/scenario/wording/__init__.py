"""How players say things, a file for each family of wordings.

A `move` is what a player does, with no subject yet ("cast Shock"), and `told` has its subject. Both are tuples of
statements, as are a `story`, which joins them, and an `utterance`, which is a whole sentence.
"""
