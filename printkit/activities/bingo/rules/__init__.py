"""A fair deal, and how a game goes."""
