"""These modules make any board of squares or hexes from a map, in which a short key stands for each cell."""
