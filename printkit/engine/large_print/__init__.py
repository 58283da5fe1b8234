"""Lays out sections in large print. None of this is loaded for an ordinary build."""
