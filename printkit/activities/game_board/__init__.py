"""Any board of squares or hexes, from a map."""
