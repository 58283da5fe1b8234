"""Linking cards into one loop, and checking the result."""
