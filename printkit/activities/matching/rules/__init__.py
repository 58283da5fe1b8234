"""Mixing two columns, and checking the result."""
