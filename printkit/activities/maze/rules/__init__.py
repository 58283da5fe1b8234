"""The floors of mazes, the generator and the checker. Nothing here draws."""
