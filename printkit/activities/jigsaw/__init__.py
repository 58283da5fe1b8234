"""Jigsaws: triangles or squares whose touching edges pair a clue with its answer."""
