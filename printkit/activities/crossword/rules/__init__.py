"""Interlocking words, and checking the result."""
