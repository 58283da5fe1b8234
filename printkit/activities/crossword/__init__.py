"""Crosswords and fill-ins from a list."""
