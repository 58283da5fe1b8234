"""Gives a block its table or its list."""
