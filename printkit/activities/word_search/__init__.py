"""Word searches from a list."""
