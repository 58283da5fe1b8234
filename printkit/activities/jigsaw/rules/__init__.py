"""Chooses the pairs of a jigsaw, puts them on pieces, and solves the result."""
