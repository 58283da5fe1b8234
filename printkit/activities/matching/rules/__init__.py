"""Shuffles the two columns, and checks the result."""
