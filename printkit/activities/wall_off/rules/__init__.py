"""These modules generate, check and play the boards of Wall Off!, and draw nothing.

Players roll a die and draw walls between tiles to claim areas. An area is legal if it has a home (a house, in the
built-in tiles) and exactly as many kinds of tile as its tile set asks for. A lake is a connected group of tiles of one
joining kind, such as water, and no wall may split it. An answer key divides the whole board into legal areas.
"""
