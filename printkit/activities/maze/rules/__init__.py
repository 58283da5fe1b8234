"""Holds the floor plans of mazes, the generator and the checker. Nothing here draws."""
