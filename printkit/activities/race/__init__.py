"""These modules make race games, in which pawns move along a track by the roll of a die.

A jump sends a pawn from one square to another. It is either drawn as a ladder or a slide, or printed in words.
"""
