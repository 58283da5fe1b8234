"""Hides words in grids of letters, and checks the result."""
