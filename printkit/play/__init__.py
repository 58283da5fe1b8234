"""Holds the parts of a playtest that all games share: the simulation, its outcome and the report."""
